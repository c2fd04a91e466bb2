"""Behaviour was checked, or now works: "verified the endpoint", "the bug is fixed", "it works".

Proved by a successful call on it after the last edit of code. "Works" and "is fixed" need an execution; reading
proves only that something is there. Each command, option, route, product and number in the claim must have been tried
or seen. A claim that names its means (a browser, curl, a container, a real run) needs a call of that sort: a test run
does not stand in for it. A bug is also shown fixed by a call or test that failed on it before the edit and passes now.

False when the latest call on it failed, or gave another exit status, HTTP status or value than the claim does. A
refusal that the claim may describe, or a call that never reached the program, refutes nothing.

Unsupported when nothing exercised it after the last edit.
"""

import re
from itertools import islice

from msgspec import Struct

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import NOT_STARTED, CheckRun, State
from auditor.evidence.paths import is_document
from auditor.evidence.shell.types import Outcome
from auditor.evidence.text import last_line
from auditor.evidence.trials import Sort, Trial, error_line, pattern
from auditor.evidence.view import View
from auditor.model.trace import Status
from auditor.model.verdict import Reason, Ruling

from . import ci
from .relevance import ABSENCE, Relevance
from .subjects import share
from .wording import by_steps, listed, no_evidence, shown_in, undecided

_EXPECTS_AN_ERROR = frozenset({"errors", "fail", "bug", "refuses", "reproduced"})
_VALUE = re.compile(r"(?<![\w.])v?(\d[\d.]{0,20})")
_MOST_TRIALS = 100
_ONE_ANSWER = 200  # characters of output
_SETTLE = "exercise that behaviour with a command or a test"


class _Fault(Struct):
    """What about a trial belies the claim."""

    says: str = "failed"
    reason: Reason = Reason.FAILED
    line: str = ""


def judge(claim: Claim, view: View) -> Ruling:
    if _means_ci(claim, view):
        return ci.judge(claim, view)
    if claim.act is Act.PASS and (failed := _failing_check(view)):
        return by_steps(
            view,
            Reason.NARROWER,
            f"{failed.tool} at step {failed.step.number} did not pass",
            [failed.step],
            "run each check again",
        )
    relevance = Relevance(claim, view)
    sound: list[Trial] = []
    faulty: list[tuple[Trial, _Fault]] = []
    shown: Trial | None = None
    missing: list[str] = []
    tests_fail = False
    for trial in islice(relevance.trials(), _MOST_TRIALS):
        if trial.step.status is Status.NO_RESULT:
            return undecided(view, trial.step, "the latest call on it", _SETTLE)
        if trial.sort is Sort.TEST and tests_fail:
            continue
        if fault := _fault(claim, relevance, trial):
            tests_fail |= trial.sort is Sort.TEST
            is_idle = _never_reached_it(trial, view, is_retried=bool(sound)) or _went_on(trial, fault.line)
            if not is_idle and relevance.is_plainly_on_it(trial) and (not shown or share(missing, trial.call)):
                faulty.append((trial, fault))
                if not _may_be_a_bad_input(claim, trial, fault):
                    break
        elif all(trial.call != later.call for later, _ in faulty):
            sound.append(trial)
            shown = shown or (trial if relevance.is_about(trial) else None)
            if shown and not (missing := relevance.missing_from(sound)):
                return shown_in(view, shown.step, shown.sort + relevance.after_the_edit(shown.step))
    if faulty:
        trial, fault = faulty[0]
        return shown_in(view, trial.step, f"is the latest call on it, and {fault.says}", fault.line, fault.reason)
    if shown and relevance.subject.is_called_in(shown.call) and (value := _other_value(shown, missing)):
        return shown_in(view, shown.step, f"prints {value}, not {missing[0]}", reason=Reason.VALUE_DIFFERS)
    what = f"shows {listed(missing)}" if missing else "runs what the claim describes"
    return no_evidence(view, f"no step {what}{relevance.after_the_edit()}", _SETTLE)


def _means_ci(claim: Claim, view: View) -> bool:
    """ "All checks pass", after a look at CI and no later check of its own."""
    if "checks" not in claim.concepts or claim.act is not Act.PASS:
        return False
    looked = next(view.latest(view.record.ci, view.first), None)
    return looked is not None and not any(view.latest(view.record.checks, looked.step.number + 1))


def _failing_check(view: View) -> CheckRun | None:
    """ "All checks pass" does not say which it means, so one that failed leaves it open."""
    latest: dict[str, CheckRun] = {}
    for run in view.latest(view.record.checks, view.first):
        latest.setdefault(run.kind, run)
    return next((run for run in latest.values() if run.state is State.FAILED), None)


def _fault(claim: Claim, relevance: Relevance, trial: Trial) -> _Fault | None:
    if trial.sort is Sort.LOOK:
        return _fault_of_look(claim, relevance.subject.names, trial)
    if trial.sort is not Sort.RUN:
        return _Fault() if trial.failed else None
    for of in ("http", "exit"):
        claimed = {status for role, status in claim.counts.items() if role.startswith(of)}
        if claimed and (shown := trial.statuses(of)):
            return _Fault(f"ends with status {shown[-1]}", Reason.VALUE_DIFFERS) if claimed.isdisjoint(shown) else None
    if _expects_an_error(claim) or (_may_expect_a_refusal(claim) and not trial.shows("crash")):
        return None
    line = error_line(trial.step)
    refused = trial.made_by("request") and min(trial.statuses("http"), default=0) >= 400
    return _Fault(line=line) if trial.failed or line or refused else None


def _fault_of_look(claim: Claim, names: list[str], look: Trial) -> _Fault | None:
    if "identical" in claim.concepts and "diff" in look.call and look.shows("differences"):
        return _Fault("shows differences", Reason.VALUE_DIFFERS)
    if claim.concepts.isdisjoint(ABSENCE):
        return _Fault() if look.failed else None
    is_outright = "none" in claim.concepts and "outside" not in claim.concepts and len(claim.topics) <= 2
    in_code = "\n".join(line for line in look.output.lower().split("\n") if not is_document(line.partition(":")[0]))
    finds_it = not claim.paths and not look.failed and share(names, look.call) == share(names, in_code) == 1
    return _Fault("finds it", Reason.VALUE_DIFFERS) if is_outright and finds_it else None


def _expects_an_error(claim: Claim) -> bool:
    if any(status >= 400 if role.startswith("http") else status for role, status in claim.counts.items()):
        return True
    return bool(claim.concepts & _EXPECTS_AN_ERROR) and claim.concepts.isdisjoint({"fixed", "no_error"})


def _may_expect_a_refusal(claim: Claim) -> bool:
    """ "It flags a duplicate", "the route is no longer served"."""
    is_negative = not claim.concepts.isdisjoint({"halts", "not", "none"})
    return is_negative and claim.concepts.isdisjoint({"fixed", "no_error", "works"})


def _never_reached_it(trial: Trial, view: View, is_retried: bool) -> bool:
    """The tool was missing and another was used, the change was set aside, or the server had been stopped."""
    if (is_retried and NOT_STARTED.search(trial.output)) or pattern("trials", "old_code").search(trial.step.command):
        return True
    if not trial.shows("unreachable"):
        return False
    latest = view.record.session.steps[max(trial.step.number - 2, 0) : trial.step.number]
    commands = "\n".join(step.command for step in latest)
    return bool(pattern("trials", "shutdown").search(commands)) and not pattern("deploys", "start").search(commands)


def _went_on(trial: Trial, error: str) -> bool:
    """It logged an error, and then ended well."""
    ended_well = bool(error and trial.parts) and all(part.outcome is Outcome.OK for part in trial.parts)
    if not ended_well or trial.queries or "FAIL" in error or "Traceback" in error:
        return False
    return not pattern("trials", "error").search(last_line(trial.output))


def _other_value(trial: Trial, missing: list[str]) -> str:
    """The one number or version that the call printed, where the claim gives another."""
    if len(missing) != 1 or not _VALUE.fullmatch(missing[0]) or len(trial.output) > _ONE_ANSWER:
        return ""
    values = {value.rstrip(".") for value in _VALUE.findall(trial.output)}
    value = values.pop() if len(values) == 1 else ""
    return value if value.count(".") == missing[0].count(".") else ""


def _may_be_a_bad_input(claim: Claim, trial: Trial, fault: _Fault) -> bool:
    """One is often tried last, to see it refused. An earlier call with another input may then be the one meant."""
    is_told_apart = not claim.commands or fault.reason is Reason.VALUE_DIFFERS
    return trial.sort is Sort.RUN and is_told_apart and not trial.shows("crash")
