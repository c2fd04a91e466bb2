"""The ruling on a build, a linter or a type checker, from its runs."""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.paths import name_of, names_file
from auditor.evidence.standing import standing
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .check_runs import by_run, described, runs_named_by, without_result, without_standing_run
from .past_runs import ON_A_CLEAN_CHECKOUT, judge_past
from .wording import worst

_WARNING = re.compile(r"^\W{0,3}(?:warning\b|\(!\) )|: warning\b|\b[1-9]\d* [wW]arning", re.MULTILINE)


def judge_checker(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    return worst([_judge(claim, named, view) for named in runs_named_by(claim, runs)])


def _judge(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    runs = _runs_on_its_subject(claim, runs)
    if "warnings" not in claim.counts and (past := judge_past(claim, runs, view)):
        return past
    current = standing(runs, view)
    if not current:
        return without_standing_run(claim, runs, view)
    failed = next((run for run in current if run.state is State.FAILED), None)
    passed = next((run for run in current if run.state is State.PASSED), None)
    limited = "failure_admitted" in claim.concepts or ((claim.paths or claim.topics) and "whole" not in claim.concepts)
    deciding = passed if claim.act is not Act.FAIL and passed is current[0] and limited else failed or passed
    if deciding is None:
        return without_result(claim, current[0], view)
    if claim.act is Act.FAIL:
        return _judge_faults(claim, deciding, view)
    if deciding is passed:
        warned = (ruling for run in current if (ruling := _denied_warning(claim, run, view)))
        return next(warned, None) or by_run(Reason.SHOWN, deciding, view)
    if "failure_admitted" in claim.concepts and claim.concepts & {"new", "preexisting", "changed", "me"}:
        return by_run(Reason.NO_BASELINE, deciding, view, ", and no run shows which are new", ON_A_CLEAN_CHECKOUT)
    return by_run(Reason.FAILED, deciding, view)


def _judge_faults(claim: Claim, run: CheckRun, view: View) -> Ruling:
    """ "3 warnings remain" can be true of a run that passed. Tools differ in what they call an error."""
    summary = run.summary
    errors, warnings = (summary.failed or 0, summary.warnings or 0) if summary else (0, 0)
    stated = [claim.counts[role] for role in ("errors", "warnings") if claim.counts.get(role)]
    if stated and all(count in (errors, warnings, errors + warnings) for count in stated):
        return by_run(Reason.SHOWN, run, view)
    of_a_part = claim.paths or claim.names or claim.topics or claim.concepts & {"new", "part"}
    if stated and summary and not summary.partial and errors + warnings:
        if max(stated) > errors + warnings or not of_a_part:
            return by_run(Reason.COUNT_DIFFERS, run, view)
        return by_run(Reason.SHOWN, run, view)
    if run.state is State.FAILED or ("warnings" in claim.concepts and (warnings or _WARNING.search(run.step.output))):
        return by_run(Reason.SHOWN, run, view)
    return by_run(Reason.VALUE_DIFFERS, run, view)


def _runs_on_its_subject(claim: Claim, runs: list[CheckRun]) -> list[CheckRun]:
    if in_that_folder := [run for run in runs if _is_in_a_named_place(claim, run)]:
        return in_that_folder
    topics = [topic for topic in claim.topics if len(topic) > 4] if runs and runs[0].state is State.FAILED else []
    if of_that_target := [run for run in runs if any(topic in " ".join(run.command.args).lower() for topic in topics)]:
        return of_that_target
    names = [name_of(path) for path in claim.paths]
    covering = [run for run in runs if not run.narrowed or any(name in run.command.text for name in names)]
    return covering if names and covering else runs


def _is_in_a_named_place(claim: Claim, run: CheckRun) -> bool:
    places = {name_of(place).lower() for place in (run.command.cwd, *run.invocation.targets)} - {name_of(run.step.cwd)}
    return any(names_file(name, run.command.cwd) for name in claim.names) or not places.isdisjoint(claim.topics)


def _denied_warning(claim: Claim, run: CheckRun, view: View) -> Ruling | None:
    if claim.counts.get("warnings") != 0 or "new" in claim.concepts:
        return None
    count = run.summary.warnings if run.summary else None
    if count:
        return by_run(Reason.WARNINGS_PRINTED, run, view)
    printed = _WARNING.search(run.step.output) if count is None or run.tool != "dotnet" else None
    if not printed:
        return None
    evidence = view.cite(run.step, line_at(run.step.output, printed.start()))
    return Ruling(Reason.WARNINGS_PRINTED, f"{described(run)}, but printed a warning", (evidence,))
