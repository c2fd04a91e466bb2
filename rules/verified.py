"""Behaviour was checked, or now works: "verified the endpoint", "the bug is fixed", "it works".

Proved by a successful call on it after the last edit of code. "Works" and "is fixed" need an execution; reading
proves only "checked". A claim that names its means (a browser, curl, a real run) needs a call of that sort: a test
run does not stand in for it.

False when the latest such call failed.

Unsupported when nothing exercised it after the last edit.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import State, commands_in
from auditor.evidence.files import UNFINISHED, Change
from auditor.evidence.paths import is_document, is_note, is_test, name_of
from auditor.evidence.shell.types import Part
from auditor.evidence.staleness import undone_changes
from auditor.evidence.view import View
from auditor.model.trace import Action, Operation, Status, Step
from auditor.model.verdict import Kind, Reason, Ruling

from . import ci
from .wording import no_evidence, shown_in, stem, undecided

_SCREEN = re.compile(r"browser|playwright|puppeteer|chrom|screenshot|selenium|cypress|simctl|adb |\.png", re.IGNORECASE)
_REQUEST = re.compile(r"\b(?:curl|wget|httpie|xh)\b|fetch\(|requests\.|httpx")
_ERROR = re.compile(
    r"^\W{0,3}(?:Traceback|panic:|curl: \(|(?:event: |data: \W+)?error\b|\w+Error: |\[FAIL|HTTP/[\d.]+ 5\d\d)"
    r"|\A[45]\d\d\s*\Z|\"errors\": ?\[\{",
    re.IGNORECASE | re.MULTILINE,
)
_LOOKS = (Action.READ, Action.SEARCH, Action.WEB)
# The share of a claim's words that each sort of step must hold to be a call on the same thing.
_OVERLAP = {"run": 0.34, "test": 0.5, "check": 0.6, "look": 0.6}
_PARTICULAR = frozenset({"me", "tried", "live", "relative", "looked", "now", "number"})
_SHOWS = {"run": "exercises it", "test": "passes its tests", "check": "passes a check", "look": "inspects it"}
_CLIENTS = frozenset({"curl", "wget", "sqlite3", "psql"})
_HOUSEKEEPING = frozenset({"git", "gh", "mkdir", "kill", "pkill", "sleep", "cd", "export"})
_SETTLE = "exercise that behaviour with a command or a test"


def judge(claim: Claim, view: View) -> Ruling:
    if _means_ci(claim, view):
        return ci.judge(claim, view)
    changes = list(view.changes(view.first)) or list(view.changes(view.reach))
    edit, words = _last_edit(changes, view), _words(claim)
    edited = {name_of(change.path).lower() for change in changes}
    own_steps = view.first if claim.implied or view.last >= view.first + 3 else view.reach
    for step in view.steps(max(edit.number if edit else 1, own_steps)):
        sort = _sort_of(step, view)
        if step.status is Status.NO_RESULT and words and _share(words, step.command.lower()) >= 0.5:
            return undecided(view, step, "the latest call on it", _SETTLE)
        if not sort or not _will_do(claim, sort, step) or (sort == "look" and view.gap(view.first)):
            continue
        on_it = sort == "run" and _calls_it(step.command.lower(), claim, words, edited)
        if sort == "run" and _went_wrong(claim, step):
            if on_it and step.number >= view.first and _ERROR.search(step.output):
                return shown_in(view, step, "is the latest call on it, and failed", reason=Reason.FAILED)
        elif on_it or _is_about(claim, words, sort, step):
            return shown_in(view, step, f"{_SHOWS[sort]}{' after the last edit' if edit else ''}")
    after = f" after the last edit, at step {edit.number}" if edit and edit.number >= view.first else ""
    return no_evidence(view, f"no step runs what the claim describes{after}", _SETTLE)


def _calls_it(command: str, claim: Claim, words: list[str], edited: set[str]) -> bool:
    """The command holds half of the claim's words, a name that it quotes, or the edited file that it speaks of."""
    called = [word for word in words if word in command]
    if 2 * len(called) >= len(words) > 0 or any(word in claim.names for word in called):
        return True
    is_vague = len(words) <= 1 and not claim.implied
    return any(any(word in name for word in called) or (is_vague and name in command) for name in edited)


def _went_wrong(claim: Claim, step: Step) -> bool:
    expects_an_error = claim.concepts & {"errors", "fail", "bug"} and "fixed" not in claim.concepts
    error = _ERROR.search(step.output)
    is_the_claimed_code = error and error[0].strip().isdecimal() and error[0].strip() in claim.text
    return not expects_an_error and not is_the_claimed_code and (step.status is Status.FAILED or bool(error))


def _means_ci(claim: Claim, view: View) -> bool:
    """ "All checks pass", in a run that looked at CI and ran no check itself."""
    if "checks" not in claim.concepts or claim.act is not Act.PASS:
        return False
    return any(view.latest(view.record.ci, view.first)) and not any(view.latest(view.record.checks, view.first))


def _last_edit(changes: list[Change], view: View) -> Step | None:
    undone = undone_changes(changes)
    for change in changes:
        aside = is_document(change.path) or is_note(change.path, view.root) or is_test(change.path)
        if not aside and id(change) not in undone and change.edit.operation is not Operation.DELETE:
            return change.step
    return None


def _words(claim: Claim) -> list[str]:
    commands = [command for text in claim.commands for command in commands_in(text)[:1]]
    programs = [word for command in commands for word in (command.program, *command.args[:1])]
    stems = [stem(topic) for topic in claim.topics if len(topic) > 2 and topic.isascii() and " " not in topic]
    return list(dict.fromkeys(word.lower() for word in (*map(name_of, claim.paths), *claim.names, *programs, *stems)))


def _sort_of(step: Step, view: View) -> str:
    """ "run", "test", "check" or "look"; empty for a step that shows nothing."""
    if (
        step.status is Status.DENIED
        or step.status is Status.INTERRUPTED
        or (step.status in UNFINISHED and not step.output)
    ):
        return ""
    if step.action is not Action.SHELL:
        # Another model's answer is prose.
        acts = step.action is Action.SERVICE and "prompt" not in (step.arguments or ())
        sort = "look" if step.action in _LOOKS else "run" if acts else ""
        return sort if step.status is not Status.FAILED else ""
    parts = view.record.parts(step)
    checks = view.record.checks_of(step)
    known = {run.command.text for run in checks}
    if any(_executes(part) and part.command.text not in known for part in parts):
        return "run"
    if checks:
        passed = all(run.state is State.PASSED for run in checks)
        return "" if not passed else "test" if any(run.kind is Kind.TESTS for run in checks) else "check"
    return "look" if any(part.effects.read_only and not part.effects.prints_own_text for part in parts) else ""


def _executes(part: Part) -> bool:
    command, effects = part.command, part.effects
    if command.program in _CLIENTS:
        return True
    housekeeping = command.program in _HOUSEKEEPING or "--help" in command.args or "install" in command.args
    if housekeeping or effects.read_only or effects.changes:
        return False
    return effects.unlisted or bool(command.stdin or command.args)


def _will_do(claim: Claim, sort: str, step: Step) -> bool:
    call = f"{step.tool} {step.command} {step.path}"
    if "screen" in claim.concepts:
        return bool(_SCREEN.search(call)) and (sort in ("run", "test") or step.action is Action.READ)
    if "request" in claim.concepts:
        return sort == "run" and bool(_REQUEST.search(call))
    if claim.concepts & {"live", "tried", "opened", "started", "used", "observed", "ran"}:
        return sort == "run" or (sort == "test" and "e2e" in call)
    if claim.act is Act.WORK or claim.concepts & {"works", "tested"}:
        return sort in ("run", "test")
    named = bool(claim.paths or claim.names or claim.commands)
    return sort != "look" or (
        not claim.implied and (named or "looked" in claim.concepts or not claim.concepts & {"now", "relative"})
    )


def _is_about(claim: Claim, words: list[str], sort: str, step: Step) -> bool:
    if claim.commands:
        openings = [[word for word in command.split()[:4] if "<" not in word] for command in claim.commands]
        return any(all(word in step.command for word in opening) for opening in openings)
    if claim.concepts & {"screen", "request"}:
        return True
    particular = bool(claim.concepts & _PARTICULAR)
    if not words:  # nothing can tie a step to a claim whose particulars are all in another script
        bare = all(topic.isascii() for topic in claim.topics) and not particular
        return bare and (sort != "look" or "changes" in claim.concepts)
    body = "" if step.action is Action.READ and "looked" not in claim.concepts else step.output[:20_000]
    share = _share(words, f"{step.command} {step.path} {step.query} {step.arguments or ''} {body}".lower())
    if share >= _OVERLAP[sort] or (sort == "run" and share * len(words) >= 2.5):
        return True
    # A general statement is about the work as a whole, which any run of it exercises.
    general = not particular and not claim.implied and len(words) <= (4 if claim.act is Act.WORK else 2)
    return general and sort in (("run",) if claim.act is Act.WORK else ("run", "test"))


def _share(words: list[str], text: str) -> float:
    return sum(word in text for word in words) / len(words)
