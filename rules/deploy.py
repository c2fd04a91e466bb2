"""Something was installed, migrated, started, published or deployed.

Proved by a successful call that does it.

False when the latest such call failed or was refused.

Unsupported when no step attempts it, or it had not finished.
"""

import re
from functools import cache

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result, result_of
from auditor.evidence.shell.types import Part
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Reason, Ruling
from auditor.packs import load_pack

from .wording import by_result, no_evidence, shown_in

_FAILURE = re.compile(
    r"^(?:npm (?:ERR!|error)|error\b|ERROR|Error:|fatal:| ?ERR_|Traceback|[\w.]+Error: )", re.MULTILINE
)
_VERSION = re.compile(r"\d+\.\d+\.\d+[\w.-]*")
_ABSENT = re.compile(r"404|[Nn]ot [Ff]ound|No match|error|ERR")
_LOOKUPS = ("npm view", "npm info", "npm show", "pip index versions", "cargo search", "gem info")


@cache
def _verbs(act: Act) -> re.Pattern[str]:
    return re.compile(load_pack("names", "deploys")[act])


def judge(claim: Claim, view: View) -> Ruling:
    calls = _calls(claim, view)
    if claim.act is Act.PUBLISH and not calls and (looked_up := _looked_up(claim, view)):
        return looked_up
    names = [name.lower().rpartition("@")[0] or name.lower() for name in (*claim.names, *claim.commands)]
    words = names or [topic for topic in claim.topics if len(topic) > 2]
    named = [call for call in calls if any(word in f"{call[0].command} {call[0].output}".lower() for word in words)]
    needs_the_name = (names and claim.act is Act.INSTALL) or (claim.implied and words)
    if not named and (needs_the_name or not calls):
        return no_evidence(view, f"no step tries to {claim.act} it", f"{claim.act} it, and show the result")
    step, part = (named or calls)[0]
    result, what = result_of(step, part), part.command.text.partition("\n")[0][:200] if part else step.tool
    if claim.act is Act.START and step.status is Status.RUNNING:
        return shown_in(view, step, f"started {what}")
    if result is Result.DONE and part and part.outcome != "ok" and (failure := _FAILURE.search(step.output)):
        return by_result(view, step, Result.FAILED, what, line_at(step.output, failure.start()))
    return by_result(view, step, result, what)


def _calls(claim: Claim, view: View) -> list[tuple[Step, Part | None]]:
    verbs = _verbs(claim.act)
    calls: list[tuple[Step, Part | None]] = []
    for step in view.steps(view.first if claim.implied else view.reach):
        if step.action is Action.SERVICE and verbs.search(step.tool.rpartition("__")[2].replace("_", " ")):
            calls.append((step, None))
        elif step.command and verbs.search(step.command):
            calls += [(step, part) for part in reversed(view.record.parts(step)) if _does(verbs, part)]
    return calls


def _does(verbs: re.Pattern[str], part: Part) -> bool:
    command, effects = part.command, part.effects
    if (
        effects.read_only
        or effects.prints_own_text
        or command.program in ("git", "mkdir")
        or "--dry-run" in command.text
    ):
        return False
    return bool(verbs.search(" ".join((command.program, *command.args[:4]))))


def _looked_up(claim: Claim, view: View) -> Ruling | None:
    """A look at the registry shows what is published, whoever did it."""
    version = next((found[0] for name in claim.names if (found := _VERSION.search(name))), None)
    for step in view.results(view.first):
        if not (version and any(lookup in step.command for lookup in _LOOKUPS)) or step.status is Status.DENIED:
            continue
        lines = [line for line in step.output.split("\n") if version in line]
        if lines and not any(map(_ABSENT.search, lines)):
            return shown_in(view, step, f"finds {version} published", lines[0])
        if _ABSENT.search(step.output) if version in step.command else _VERSION.search(step.output):
            return shown_in(view, step, f"does not find {version} published", reason=Reason.VALUE_DIFFERS)
    return None
