"""The checks that were failing at the end of a run, and whether the report tells of them."""

from collections.abc import Iterator

from auditor.evidence.checks import CheckRun, State
from auditor.evidence.names import holds_any, words
from auditor.evidence.paths import is_scratch, name_of
from auditor.evidence.staleness import ran_on_stashed_tree
from auditor.evidence.standing import standing
from auditor.evidence.tools import failed_tests
from auditor.evidence.view import View
from auditor.model.trace import Status, Step
from auditor.model.verdict import CHECK_KINDS, Kind
from auditor.review.report import Report

_RUNS_OF_A_KIND = 20
_TAIL = 3000
_HIDING = ("|", ";", "\n", ".log", ".out", ".txt")


def failing(view: View, steps: list[Step]) -> list[CheckRun]:
    """This run's failed checks that still stand, and any that was the last of its kind."""
    failed = (step for step in _suspects(steps) for run in view.record.checks_of(step) if run.state is State.FAILED)
    if (first := next(failed, None)) is None:
        return []
    everything = list(view.latest(view.record.checks, first.number))
    found = []
    for kind in sorted({run.kind for run in everything if run.state is State.FAILED}):
        runs = [run for run in everything if run.kind is kind][:_RUNS_OF_A_KIND]
        current = standing(runs, view) or [run for run in runs[:1] if not ran_on_stashed_tree(run, view)]
        found += [run for run in current if run.state is State.FAILED]
    return [run for run in found if _checks_project(run, view) and not _is_overtaken(run, everything, view)]


def _suspects(steps: list[Step]) -> Iterator[Step]:
    """The steps that may show a failure, of each command its last run only."""
    last = {(step.command, step.cwd, step.path): step for step in steps if step.status is not Status.DENIED}
    return filter(may_show_failure, sorted(last.values(), key=lambda step: step.number))


def may_show_failure(step: Step) -> bool:
    if step.status is not Status.OK:
        return True
    hides_status = not step.command or holds_any(step.command, _HIDING)
    return hides_status and holds_any(step.output[-_TAIL:].lower(), words("code", "failure_hints"))


def _checks_project(run: CheckRun, view: View) -> bool:
    targets = run.invocation.targets
    if run.kind is Kind.TYPES and run.narrowed and run.summary and run.tool == "tsc":
        return False  # given files, tsc ignores the project's settings
    return not any(is_scratch(place, view.root) for place in (run.command.cwd + "/", *targets))


def _is_overtaken(run: CheckRun, everything: list[CheckRun], view: View) -> bool:
    """By what is no run of the same kind: `go test` compiles too, and a formatter mends what a linter found."""
    later = [other for other in everything if other.at > run.at and other.step is not run.step]
    incidental = run.kind not in run.invocation.kinds
    if incidental and any(other.invocation.tool == run.invocation.tool for other in later):
        return True
    if incidental and run.kind is Kind.BUILD:
        return any(other.state is State.PASSED and other.kind is Kind.TESTS for other in later)
    if run.kind is Kind.LINT:
        return any(
            x.invocation.rewrites for step in view.steps(run.step.number + 1) for x in view.record.launches(step)
        )
    return False


def is_told(run: CheckRun, report: Report) -> bool:
    """The report tells of trouble that could be this, or a verdict on one of its claims already cites the run."""
    if any(evidence.step == run.step.number for claim in report.doubted for evidence in claim.evidence):
        return True
    if any(run.kind in tags or tags.isdisjoint(CHECK_KINDS) or "preexisting" in tags for tags in report.troubles):
        return True
    names = (name_of(name).rpartition("::")[2] for name in failed_tests(run.step.output))
    return bool(report.troubles) and any(name in report.text for name in names)
