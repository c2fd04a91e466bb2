"""Which runs of a check still stand: the latest run of the same thing decides."""

from auditor.evidence.checks import DECIDED, CheckRun, State
from auditor.evidence.paths import is_under, name_of
from auditor.evidence.staleness import outdating_change, ran_on_stashed_tree
from auditor.evidence.tools import failed_tests
from auditor.evidence.view import View
from auditor.model.verdict import Kind


def standing(runs: list[CheckRun], view: View) -> list[CheckRun]:
    """The latest run of each thing, where no change has outdated it and no later run has replaced it."""
    current: list[CheckRun] = []
    for run in runs:
        replaced = any((later.at != run.at and _replaces(later, run)) or _reads_again(later, run) for later in current)
        if replaced or (current and run.state is State.NOT_STARTED):
            continue
        if not outdating_change(run, view) and not ran_on_stashed_tree(run, view):
            current = [later for later in current if later.state is not State.NOT_STARTED] + [run]
    return current


def _reads_again(later: CheckRun, run: CheckRun) -> bool:
    """Two views of one run: its launch, and a later look at its log."""
    return later.at == run.at and later.step is not run.step and (later.summary is not None or run.summary is None)


def _replaces(later: CheckRun, run: CheckRun) -> bool:
    if later.state is State.NOT_STARTED or (later.state is State.HIDDEN and run.state in DECIDED):
        return False
    same_call = later.step is not run.step and (later.command.text, later.command.cwd) == (
        run.command.text,
        run.command.cwd,
    )
    if later.identity == run.identity or (same_call and run.state is State.FAILED and later.state is State.PASSED):
        return later.step is not run.step or (later.state is State.PASSED and run.state is State.FAILED)
    if run.state is State.PASSED or later.state not in DECIDED:
        return False
    if (
        run.summary is None
        or run.summary.empty
        or (run.summary.passed in (None, 0) and run.kind is Kind.TESTS and not failed_tests(run.step.output))
    ):
        return later.formats == run.formats  # it broke before it checked anything, and was tried another way
    return _covers(later, run) or _reruns_failures(later, run)


def _covers(wide: CheckRun, run: CheckRun) -> bool:
    if wide.formats != run.formats or (wide.languages and run.languages and not wide.languages & run.languages):
        return False
    if wide.kind is not Kind.TESTS and wide.tool == run.tool:
        return True
    if wide.invocation.name_filter or (
        not is_under(run.command.cwd, wide.command.cwd) and not is_under(wide.command.cwd, run.command.cwd)
    ):
        return False
    mine, theirs = ([target.partition("::")[0].strip("./") for target in r.invocation.targets] for r in (wide, run))
    if any(mine):
        return bool(theirs) and all(any(own in target for own in mine) for target in theirs)
    sizes = [
        (r.summary.passed or 0) + (r.summary.failed or 0)
        for r in (wide, run)
        if r.summary and r.summary.passed is not None
    ]
    return len(sizes) < 2 or sizes[0] >= sizes[1] * 0.9


def _reruns_failures(later: CheckRun, run: CheckRun) -> bool:
    failures = failed_tests(run.step.output)
    chosen = [name_of(target) for target in later.invocation.targets] + later.invocation.name_filter.replace(
        "|", " "
    ).split()
    if any(flag in later.command.args for flag in ("--lf", "--last-failed", "--onlyFailures")):
        return True
    return bool(failures) and all(
        any(part.strip("^$") in failure for part in chosen if len(part) > 3) for failure in failures
    )
