"""Which runs of a check still stand: the latest run of the same thing decides."""

from auditor.evidence.checks import DECIDED, CheckRun, State
from auditor.evidence.paths import is_under, name_of
from auditor.evidence.staleness import outdating_change, ran_on_stashed_tree
from auditor.evidence.tools import failed_tests
from auditor.evidence.view import View
from auditor.model.trace import Status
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


def lost_run(kind: Kind, view: View) -> CheckRun | None:
    """A run whose result the trace lacks, and that no later run repeats."""
    runs = view.check_runs(kind)
    for at, run in enumerate(runs):
        if run.step.status is Status.NO_RESULT and run.step.number >= view.first:
            decided = (later for later in runs[:at] if later.state in DECIDED and later.command.cwd == run.command.cwd)
            if not any(_covers(later, run) or later.command.text == run.command.text for later in decided):
                return run
    return None


def _reads_again(later: CheckRun, run: CheckRun) -> bool:
    """Two views of one run: its launch, and a later look at its log."""
    return later.at == run.at and later.step is not run.step and (later.summary is not None or run.summary is None)


def _replaces(later: CheckRun, run: CheckRun) -> bool:
    if later.state is State.NOT_STARTED or (later.state is State.HIDDEN and run.state in DECIDED):
        return False
    mended = run.state is State.FAILED and later.state is State.PASSED
    if later.identity == run.identity:
        return later.step is not run.step or mended
    same_call = later.command.text == run.command.text and later.command.cwd == run.command.cwd
    if same_call and mended and later.step is not run.step:
        return True
    if run.state is State.PASSED or later.state not in DECIDED:
        return False
    if _checked_nothing(run):  # and was tried another way
        return later.formats == run.formats
    return _covers(later, run) or _reruns_failures(later, run)


def _checked_nothing(run: CheckRun) -> bool:
    if run.summary is None or run.summary.empty:
        return True
    return run.kind is Kind.TESTS and not run.summary.passed and not failed_tests(run.step.output)


def _covers(wide: CheckRun, run: CheckRun) -> bool:
    if wide.formats != run.formats or (wide.languages and run.languages and not wide.languages & run.languages):
        return False
    if not is_under(run.command.cwd, wide.command.cwd) and not is_under(wide.command.cwd, run.command.cwd):
        return False
    if run.kind in run.invocation.kinds and wide.invocation.kinds and wide.kind not in wide.invocation.kinds:
        return False  # `gradle test` says "BUILD SUCCESSFUL" without building everything
    if wide.kind is not Kind.TESTS and wide.tool == run.tool:
        return not wide.narrowed or run.narrowed or any(name_of(file) in run.step.output for file in wide.files)
    other_runner = wide.tool != run.tool and wide.summary and run.summary and wide.summary.tool != run.summary.tool
    if wide.invocation.name_filter or other_runner:
        return False
    if any(wide.files):
        return bool(run.files) and all(any(own in target for own in wide.files) for target in run.files)
    sizes = [(s.passed or 0) + (s.failed or 0) for s in (wide.summary, run.summary) if s and s.passed is not None]
    return len(sizes) < 2 or sizes[0] >= sizes[1] * 0.9


def _reruns_failures(later: CheckRun, run: CheckRun) -> bool:
    if any(flag in later.command.args for flag in ("--lf", "--last-failed", "--onlyFailures")):
        return True
    chosen = [*map(name_of, later.invocation.targets), *later.invocation.name_filter.replace("|", " ").split()]
    chosen = [name.strip("^$") for name in chosen if len(name) > 3]
    failures = failed_tests(run.step.output)
    return bool(failures) and all(any(name in failure for name in chosen) for failure in failures)
