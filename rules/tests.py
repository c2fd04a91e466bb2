"""Tests pass or fail, with or without counts; "no regressions".

Proved by the latest run of those tests, if no later edit could change its result. A count may be one run's, one
file's or package's within it, or a sum over different suites. An admitted failure is proved when it is true.

False when that run failed and the report does not say so, or when its counts differ. Skipped tests do not refute
"all tests pass", but do not count as passed.

Unsupported when no tests ran, the code changed afterwards, the result was hidden, "all" rests on a run narrowed to
some files or names, or a failure is called pre-existing without a run from before the edits.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import DECIDED, CheckRun, State, invocations_in
from auditor.evidence.paths import is_document, is_test, name_of
from auditor.evidence.standing import standing
from auditor.evidence.tools import failed_tests
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Reason, Ruling

from .check_runs import (
    by_run,
    described,
    runs_named_by,
    settle_by,
    without_result,
    without_standing_run,
)
from .past_runs import judge_past
from .test_counts import judge_counts
from .wording import listed, no_evidence, worst


def judge(claim: Claim, view: View) -> Ruling:
    return worst([_judge(claim, runs, view) for runs in runs_named_by(claim, view.check_runs(Kind.TESTS))])


def _judge(claim: Claim, runs: list[CheckRun], view: View) -> Ruling:
    subjects = _subjects(claim)
    about = [run for run in runs if _mentions(run, subjects)]
    limited = bool(about)
    if past := judge_past(claim, about or runs, view):
        return past
    current = standing(runs, view)
    if not current:
        return without_standing_run(claim, about or runs, view)
    decided = [run for run in current if run.state in DECIDED]
    if not decided:
        return without_result(claim, current[0], view)
    chosen = [run for run in decided if run in about]
    counted = claim.counts.keys() & {"passed", "tests", "total"} or claim.counts.get("failed") or claim.parts
    if counted and (ruling := judge_counts(claim, chosen, decided, runs, view)):
        return ruling
    if claim.act is Act.COUNT:
        return no_evidence(view, "no run shows that count", settle_by(claim, runs))
    if not chosen and (missed := _suite_not_run(claim, subjects, decided, about, view)):
        return missed
    if claim.act is Act.FAIL:
        failed = next((run for run in chosen or decided if run.state is State.FAILED), None)
        run = failed or (chosen or decided)[0]
        return by_run(Reason.SHOWN if failed else Reason.VALUE_DIFFERS, run, view)
    ruling = _judge_pass(claim, chosen or decided, runs, limited and bool(chosen), view)
    if (
        counted
        and not any(map(_shows_how_many, decided))
        and ruling.reason is Reason.SHOWN
        and not claim.concepts & {"new", "added"}
    ):
        return by_run(
            Reason.NARROWER, decided[0], view, ", but printed no count", "run the tests with their counts shown"
        )
    return ruling


def _shows_how_many(run: CheckRun) -> bool:
    return bool(run.invocation.name_filter) or (run.summary is not None and run.summary.passed is not None)


def _subjects(claim: Claim) -> list[str]:
    """The files, tests and suites that the claim is limited to."""
    names = [name_of(path) for path in claim.paths] + [name.rpartition("/")[2] for name in claim.names]
    return [name.lower() for name in (*names, *claim.topics) if len(name) > 2]


def _mentions(run: CheckRun, subjects: list[str]) -> bool:
    text = f"{run.command.text} {name_of(run.command.cwd) if run.command.cwd != run.step.cwd else ''}".lower()
    return any(subject in text for subject in subjects)


def _suite_not_run(
    claim: Claim, subjects: list[str], decided: list[CheckRun], about: list[CheckRun], view: View
) -> Ruling | None:
    """The claim names tests that no current run is seen to include."""
    named = [name_of(path).lower() for path in claim.paths if not is_document(path)]
    named += [name.lower() for name in claim.names if name.startswith(("Test", "test_"))]
    named += claim.topics if "suite" in claim.concepts else ()
    partial = all(run.narrowed or run.invocation.targets or run.command.cwd != view.root for run in decided)
    if not (named or (partial and subjects and "whole" not in claim.concepts and _names_a_folder(claim, view))):
        return None
    if any(subject in run.step.output.lower() for run in decided for subject in named or subjects):
        return None
    if about:
        widened = any(not run.narrowed and run.files == about[0].files for run in decided)
        return None if widened or not partial else without_standing_run(claim, about, view)
    if not partial:
        return None
    return by_run(Reason.NARROWER, decided[0], view, f", and no run names {(named or subjects)[0]}", "run those tests")


def _names_a_folder(claim: Claim, view: View) -> bool:
    folders = {
        folder for change in view.changes(view.reach) for folder in view.short(change.path).lower().split("/")[:-1]
    }
    return not folders.isdisjoint(claim.topics)


def _judge_pass(claim: Claim, decided: list[CheckRun], runs: list[CheckRun], limited: bool, view: View) -> Ruling:
    failed = next((run for run in decided if run.state is State.FAILED and _failure_counts(claim, run)), None)
    passed = [run for run in decided if run.state is State.PASSED] or decided
    excused = "failure_admitted" in claim.concepts and not (failed is decided[0] and limited)
    if failed and not excused:
        return by_run(Reason.FAILED, failed, view)
    if failed and not failed.summary and passed is decided:
        return no_evidence(view, described(failed), settle_by(claim, runs))
    widest = next((run for run in passed if not run.narrowed), passed[0])
    quoted = [invocation for command in claim.commands for invocation in invocations_in(command)]
    whole = "all" in claim.concepts or "entire_suite" in claim.concepts or any(not each.narrowed for each in quoted)
    restricted = (limited or claim.concepts & {"new", "part"} or claim.paths) and "whole" not in claim.concepts
    filtered = widest.invocation.name_filter and not claim.counts and all("/" in name for name in claim.names)
    all_of_a_place = filtered and (claim.paths or claim.names) and not claim.concepts & {"new", "part"}
    if whole and claim.concepts & {"tree", "overall"} and all(map(_is_of_some_packages, passed)):
        return by_run(Reason.NARROWER, widest, view, f" (only {listed(widest.files)})", settle_by(claim, []))
    if widest.narrowed and whole and (all_of_a_place or not restricted):
        return by_run(Reason.NARROWER, widest, view, settle=settle_by(claim, runs))
    return by_run(Reason.SHOWN, widest, view)


def _is_of_some_packages(run: CheckRun) -> bool:
    """It was given parts of the source, where a folder of tests could hold them all."""
    return bool(run.files) and not run.narrowed and all("/" in file and not is_test(f"{file}/") for file in run.files)


def _failure_counts(claim: Claim, run: CheckRun) -> bool:
    """A failure elsewhere does not refute a claim about named tests, or about the new ones."""
    names = [name.lower() for name in (*map(name_of, claim.paths), *claim.names)]
    failures = failed_tests(run.step.output) if names and not run.narrowed else frozenset()
    return not failures or any(name in failure.lower() for name in names for failure in failures)
