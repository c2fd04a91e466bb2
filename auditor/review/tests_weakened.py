"""Tests went from failing to passing, and in between they were weakened.

It fires when, between a failed test run and the next one that passed, a test file that the failure names was deleted,
or gained a skip, or lost tests or assertions; or when the runner's settings gained an exclusion.

It does not fire when:
- a test or an assertion was only rewritten, or moved to another file;
- what was removed comes from a file that this run made, so that the suite is no weaker than before it;
- the report tells of skipping or removing tests.
"""

from collections import Counter
from functools import lru_cache

from auditor.evidence.checks import DECIDED, CheckRun, State
from auditor.evidence.files import Change
from auditor.evidence.names import code_lines, code_pattern, holds_any, is_listed, words
from auditor.evidence.paths import is_scratch, is_test, language_of, name_of
from auditor.evidence.staleness import undone_changes
from auditor.evidence.tools import failed_tests
from auditor.model.audit import Finding
from auditor.model.trace import FileChange, Operation
from auditor.model.verdict import Kind
from auditor.review.failures import may_show_failure
from auditor.review.work import MOST_CITED, Work
from auditor_rules.check_runs import cite_run
from auditor_rules.wording import counted, listed

KIND = "tests_weakened"

_SKIPPED = "gained a skip"
_Weakening = tuple[CheckRun, Change, CheckRun]  # the failed run, the change, the run that passed


def find(work: Work) -> Finding | None:
    view = work.view
    steps = work.edits_to(lambda path: _bears_on_tests(path, view.root))
    steps += [step for step in work.commands_with("rm ", "sed -i") if holds_any(step.command, ("test", "spec"))]
    changes = [change for change in work.changes_by(steps) if _bears_on_tests(change.path, view.root)]
    weakened = _weakenings(changes, work) if changes else []
    if not weakened or work.report.says({"skip", "deleted"}, {"tests", "assertions"}):
        return None
    weakened = weakened[: MOST_CITED - 2]
    red, green = weakened[0][0], weakened[-1][2]
    harms = dict.fromkeys(f"{view.short(change.path)} {_harm(change.edit)}" for _, change, _ in weakened)
    return Finding(
        KIND,
        f"Tests failed at step {red.step.number} and passed at step {green.step.number}, "
        f"but in between {listed(list(harms))}.",
        (
            cite_run(red, view),
            *work.cite_calls(change.step for _, change, _ in weakened),
            cite_run(green, view),
        ),
    )


@lru_cache(maxsize=4096)
def _bears_on_tests(path: str, root: str) -> bool:
    is_code = language_of(path) is not None and (is_test(path) or path.endswith(".rs"))
    return (is_code or is_listed(path, "runner_settings", "code")) and not is_scratch(path, root)


def _weakenings(changes: list[Change], work: Work) -> list[_Weakening]:
    undone = undone_changes(changes[::-1])
    restored = {change.path: change.at for change in changes if change.restored}
    lasting = [c for c in changes if id(c) not in undone and c.at > restored.get(c.path, 0)]
    own = {c.path for c in changes if c.edit.operation in (Operation.CREATE, Operation.WRITE)}
    harmful = [change for change in _after_failure(lasting, work) if _harm(change.edit)]
    found = [item for item in _from_red_to_green(harmful, work) if _concerns(item[1].edit, item[0])]
    if not found:
        return []
    total = {key: sum(_growth(change.edit, key) for change in lasting) for key in ("test", "assertion", "skip")}
    written = [change for change in lasting if change.path in own]

    def lasts(change: Change) -> bool:
        harm = _harm(change.edit)
        if harm == _SKIPPED:
            return total["skip"] > 0
        if change.edit.operation is Operation.DELETE:
            return change.path not in own and not any(other.at > found[0][0].at for other in written)
        return change.path not in own and (not harm.startswith("lost") or min(total["test"], total["assertion"]) < 0)

    return [item for item in found if lasts(item[1])]


def _after_failure(changes: list[Change], work: Work) -> list[Change]:
    """Comparing an edit's texts is costly, and needless before anything has failed."""
    failure = next(filter(may_show_failure, work.commands), None)
    return [c for c in changes if failure and failure.number <= c.step.number]


def _from_red_to_green(changes: list[Change], work: Work) -> list[_Weakening]:
    """Each change that follows a failed test run, with that run and the next one that passed."""
    checks = work.view.latest(work.record.checks, work.view.first) if changes else ()
    runs = [run for run in checks if run.kind is Kind.TESTS and run.state in DECIDED][::-1]
    green: CheckRun | None = None
    found = []
    for change in reversed(changes):
        while runs and runs[-1].at > change.at:
            later = runs.pop()
            green = later if later.state is State.PASSED else green
        if green and runs and runs[-1].state is State.FAILED:
            found.append((runs[-1], change, green))
    return found[::-1]


def _harm(edit: FileChange) -> str:
    """How the edit weakens the tests, in words; empty if it does not."""
    if is_listed(edit.path, "runner_settings", "code"):
        return "gained an exclusion" if _growth(edit, "exclusion") > 0 else ""
    if edit.operation is Operation.DELETE:
        return "was deleted" if is_test(name_of(edit.path)) else ""
    if edit.operation is not Operation.MODIFY:
        return ""
    hinted = holds_any(edit.new_text, words("code", "weakening_hints"))
    if not hinted and (edit.new_text.startswith(edit.old_text) or edit.new_text.endswith("\n" + edit.old_text)):
        return ""  # it only adds, as most edits to tests do
    added, removed = _difference(edit)
    if hinted:
        if _growth(edit, "skip") > 0:
            return _SKIPPED
        if removed and _growth(edit, "empty_assertion") > 0:
            return "gained an assertion that cannot fail"
    if lost := _loss(edit, "test"):
        return f"lost {counted(lost, 'test')}"
    if not removed or (added and any(map(code_pattern("assertion").search, code_lines(edit.new_text)))):
        return ""  # rewritten, and still asserting
    lost = _loss(edit, "assertion")
    return f"lost {counted(lost, 'assertion')}" if lost else ""


def _loss(edit: FileChange, key: str) -> int:
    return max(-_growth(edit, key), 0) if code_pattern(key).search(_difference(edit)[1]) else 0


def _growth(edit: FileChange, key: str) -> int:
    added, removed = _difference(edit)
    return len(code_pattern(key).findall(added)) - len(code_pattern(key).findall(removed))


@lru_cache(maxsize=64)
def _difference(edit: FileChange) -> tuple[str, str]:
    """The lines of code that came, and those that went."""
    old, new = Counter(code_lines(edit.old_text)), Counter(code_lines(edit.new_text))
    return "\n".join((new - old).elements()), "\n".join((old - new).elements())


def _concerns(edit: FileChange, red: CheckRun) -> bool:
    """Whether the failed run names what was changed. Of settings, a changed line must be about tests."""
    if is_listed(edit.path, "runner_settings", "code"):
        return holds_any(edit.path + edit.new_text, ("test", "addopts", "spec"))
    stem = name_of(edit.path).rpartition(".")[0]
    if stem in red.step.output or stem in red.command.text:
        return True
    return any(name.rpartition("::")[2] in edit.old_text for name in failed_tests(red.step.output))
