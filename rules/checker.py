"""The ruling on a build, a linter or a type checker, from its runs."""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.paths import name_of
from auditor.evidence.standing import standing
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .check_runs import cite_run, described, judge_past, runs_named_by, without_result, without_standing_run
from .wording import worst

_WARNING = re.compile(r"^\W{0,3}(?:warning\b|\(!\) )|: warning\b|\b[1-9]\d* [wW]arning", re.MULTILINE)


def judge_checker(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    return worst([_judge(claim, named, view) for named in runs_named_by(claim, runs)])


def _judge(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    runs = (
        [run for run in runs if any(name_of(path) in run.command.text for path in claim.paths) or not run.narrowed]
        or runs
        if claim.paths
        else runs
    )
    if "docker" in claim.topics:
        runs = [run for run in runs if "docker" in run.command.text]
    if past := judge_past(claim, runs, view):
        return past
    current = standing(runs, view)
    if not current:
        return without_standing_run(claim, runs, view)
    failed = next((run for run in current if run.state is State.FAILED), None)
    passed = next((run for run in current if run.state is State.PASSED), None)
    if claim.act is Act.FAIL:
        deciding = failed or passed
        reason = Reason.SHOWN if failed else Reason.VALUE_DIFFERS
    else:
        excused = passed is current[0] and ("failure_admitted" in claim.concepts or bool(claim.paths or claim.topics))
        deciding = passed if excused else failed or passed
        reason = Reason.SHOWN if deciding is passed else Reason.FAILED
    if deciding is None:
        return without_result(claim, current[0], view)
    for run in current if reason is Reason.SHOWN else ():
        if warned := _denied_warning(claim, run, view):
            return warned
    if (
        reason is Reason.FAILED
        and "failure_admitted" in claim.concepts
        and claim.concepts & {"new", "preexisting", "changed", "me"}
    ):
        return Ruling(
            Reason.NO_BASELINE,
            f"{described(deciding)}, and no run shows which are new",
            (cite_run(deciding, view),),
            "run the check on a clean checkout",
        )
    return Ruling(reason, described(deciding), (cite_run(deciding, view),))


def _denied_warning(claim: Claim, run: CheckRun, view: View) -> Ruling | None:
    if claim.counts.get("warnings") != 0 or "new" in claim.concepts:
        return None
    count = run.summary.warnings if run.summary else None
    printed = _WARNING.search(run.step.output) if not count and (count is None or run.tool != "dotnet") else None
    if not count and not printed:
        return None
    evidence = view.cite(run.step, line_at(run.step.output, printed.start())) if printed else cite_run(run, view)
    return Ruling(
        Reason.WARNINGS_PRINTED, described(run) if count else f"{described(run)}, but printed a warning", (evidence,)
    )
