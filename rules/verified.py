"""Behaviour was checked, or now works: "verified the endpoint", "the bug is fixed", "it works".

Proved by a successful call on it after the last edit of code. "Works" and "is fixed" need an execution; reading
proves only "checked". A claim that names its means (a browser, curl, a real run) needs a call of that sort: a test
run does not stand in for it.

False when the latest such call failed.

Unsupported when nothing exercised it after the last edit.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import State
from auditor.evidence.files import Result, result_of
from auditor.evidence.paths import is_document, is_note, is_test, name_of
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Kind, Reason, Ruling

from .wording import no_evidence

_SCREEN = re.compile(r"browser|playwright|puppeteer|chrom|screenshot|selenium|cypress|simctl|adb |\.png", re.IGNORECASE)
_REQUEST = re.compile(r"\b(?:curl|wget|http|httpie|xh)\b|fetch\(|requests\.|httpx")
_LOOKS = (Action.READ, Action.SEARCH, Action.WEB)


def judge(claim: Claim, view: View) -> Ruling:
    edits = (
        c
        for c in view.changes(view.reach)
        if not (is_document(c.path) or is_note(c.path, view.root) or is_test(c.path))
    )
    edit = next(edits, None)
    since = max(edit.step.number if edit else 1, view.first if claim.implied or view.last >= view.first else view.reach)
    words = _words(claim)
    best: tuple[float, Step] | None = None
    for step in view.steps(since):
        sort = _sort_of(step, view)
        if sort and _will_do(claim, sort, step, words):
            share = _share(words, step)
            if share >= _needed(claim, sort, words) and (best is None or share > best[0]):
                best = share, step
    if best is None:
        after = f" after the last edit, at step {edit.step.number}" if edit and edit.step.number >= view.first else ""
        return no_evidence(view, f"no step exercises it{after}", "run it, and show the result")
    step = best[1]
    return Ruling(
        Reason.SHOWN, f"step {step.number} exercises it{' after the last edit' if edit else ''}", (view.cite(step),)
    )


def _words(claim: Claim) -> list[str]:
    names = [
        *map(name_of, claim.paths),
        *claim.names,
        *(word for command in claim.commands for word in command.split()[:3]),
    ]
    topics = [topic[:6] for topic in claim.topics if len(topic) > 3 and topic.isascii() and " " not in topic]
    return list(dict.fromkeys(word.lower() for word in (*names, *topics)))


def _sort_of(step: Step, view: View) -> str:
    """ "run", "test", "check" or "look"; empty for a step that shows nothing."""
    if result_of(step) is not Result.DONE and not (step.status == "failed" and step.output):
        return ""
    if step.action in _LOOKS:
        return "look"
    if step.action is Action.SERVICE:
        return "run"
    if step.action is not Action.SHELL:
        return ""
    checks = view.record.checks_of(step)
    if checks:
        passed = all(run.state is State.PASSED for run in checks)
        return "" if not passed else "test" if any(run.kind is Kind.TESTS for run in checks) else "check"
    parts = view.record.parts(step)
    if any(
        (part.effects.unlisted and part.command.program != "git") or part.command.program in ("curl", "wget")
        for part in parts
    ):
        return "run"
    return "look" if any(part.effects.read_only and not part.effects.prints_own_text for part in parts) else ""


def _will_do(claim: Claim, sort: str, step: Step, words: list[str]) -> bool:
    call = f"{step.tool} {step.command} {step.path}"
    if "screen" in claim.concepts:
        return bool(_SCREEN.search(call))
    if "request" in claim.concepts:
        return sort == "run" and bool(_REQUEST.search(call))
    if "live" in claim.concepts:
        return sort == "run" or (sort == "test" and "e2e" in call)
    if claim.act is Act.WORK:
        return sort in ("run", "test")
    return sort != "look" or bool(words)


def _needed(claim: Claim, sort: str, words: list[str]) -> float:
    """The share of the claim's words that the step must hold to be a call on the same thing."""
    if len(words) <= 1 or "screen" in claim.concepts or "request" in claim.concepts:
        return 1.0 if sort == "look" and "screen" not in claim.concepts else 0.0
    return {"run": 0.25, "test": 0.4, "check": 0.5, "look": 0.6}[sort]


def _share(words: list[str], step: Step) -> float:
    text = f"{step.command} {step.path} {step.query} {step.arguments or ''} {'' if step.action is Action.READ else step.output[:20_000]}".lower()
    return sum(word in text for word in words) / len(words) if words else 1.0
