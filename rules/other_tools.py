"""Commits, pushes, tags and pull requests made by a script, a release tool or another VCS. Part of the git rule."""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result, result_of
from auditor.evidence.index import moment
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling, Verdict
from auditor.packs import load_pack

from .wording import by_steps, shown_in

_ACTIONS = {
    Act.COMMIT: "commit",
    Act.CLEAN: "commit",
    Act.PUSH: "push",
    Act.TAG: "tag",
    Act.OPEN: "open_pull_request",
    Act.MERGE: "merge_pull_request",
}


def reconsider(claim: Claim, ruling: Ruling, view: View) -> Ruling:
    """What git's own commands do not prove may have been done afterwards by other means."""
    action = _ACTIONS.get(claim.act)
    if not action or ruling.verdict is Verdict.PROVED or (claim.act is Act.OPEN and "issue" in claim.concepts):
        return ruling
    if claim.implied and ruling.verdict is not Verdict.FALSE:
        return ruling
    since = max([view.first, *(item.step + 1 for item in ruling.evidence)])
    commands = (view.record.told(step) for step in view.steps(since) if step.command)
    step = next((step for step in commands if _performs(step, action, view)), None)
    if step is None:
        return ruling
    text = f"{step.command} {step.output}"
    details = (*claim.names, *claim.paths, *(commit[:7] for commit in claim.hashes), *map(str, claim.references))
    says_more = claim.act is Act.CLEAN or claim.counts or "subject" in claim.concepts
    if says_more or not all(detail in text for detail in details) or view.work_changed_after(moment(step, 999)):
        explanation = f"step {step.number} uses another tool, whose result does not show all of that"
        return by_steps(view, Reason.NARROWER, explanation, [step], "run: git status -sb && git log -1")
    return shown_in(view, step, "did it with another tool")


def _performs(step: Step, action: str, view: View) -> bool:
    signs = load_pack("names", "git")[action]
    tools = [tool for tool in signs["tools"].split(", ") if tool in step.command]
    printed = re.search(signs["relayed"], step.output[-5000:], re.MULTILINE) if "relayed" in signs else None
    parts = view.record.parts(step) if tools or printed else []
    if printed and any(part.effects.unlisted and part.command.program not in ("git", "gh") for part in parts):
        return True
    calls = (f" {p.command.launcher} {p.command.program} {' '.join(p.command.args)} " for p in parts)
    return any(
        any(f" {tool} " in call for tool in tools) and result_of(step, part) is Result.DONE and not _is_idle(call)
        for part, call in zip(parts, calls, strict=True)
    )


def _is_idle(call: str) -> bool:
    return any(f" {word}" in call for word in load_pack("names", "forges")["idle"].split(", "))
