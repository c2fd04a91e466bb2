"""Whether a check's result still holds."""

from auditor.evidence.checks import CheckRun
from auditor.evidence.files import Change, Result
from auditor.evidence.paths import extension_of, is_data, is_document, is_note, is_test, is_under, language_of, relative
from auditor.evidence.view import View
from auditor.model.trace import FileChange, Operation, Status
from auditor.model.verdict import Kind

_DOCUMENT_CHECKERS = ("markdownlint", "mkdocs", "sphinx", "vale")
OWN_STATE = ("state", "status", "progress", "baseline")  # in the name of a file that an agent keeps for itself
_PACKAGE_HOMES = frozenset({"packages", "apps", "crates", "services", "libs", "modules"})


def outdating_change(run: CheckRun, view: View) -> Change | None:
    """The latest change after the run that could alter its result."""
    later = [change for change in view.changes(run.at // 1000) if change.at > run.at] + _pulled_after(run, view)
    if not later:
        return None
    undone = undone_changes(later)
    return next((c for c in later if id(c) not in undone and _bears_on(c, run, view.root)), None)


def _pulled_after(run: CheckRun, view: View) -> list[Change]:
    """Other people's changes. After a push or a switch, what is pulled is more likely the work itself, merged."""
    events = [event for event in view.latest(view.record.git, run.at // 1000) if event.at > run.at]
    if not events or events[-1].action != "merge":
        return []
    merge = events[-1]
    diffs = view.record.diffs.latest(merge.step.number, merge.step.number)
    paths = [path for diff in diffs for path in diff.paths]
    if merge.step.status is Status.NO_RESULT:
        paths = [view.root]
    return [Change(merge.step, merge.at, FileChange(path, Operation.MODIFY), merge.result) for path in paths]


def ran_on_stashed_tree(run: CheckRun, view: View) -> bool:
    """It ran between `git stash` and `git stash pop`, with no edit between: on the code as it was before."""
    since = max(run.at // 1000 - 10, 1)
    stashes = [e for e in view.record.git.latest(min(since + 20, view.last), since) if e.action in ("stash", "unstash")]
    before = next((event for event in stashes if event.at < run.at), None)
    after = next((event for event in reversed(stashes) if event.at > run.at), None)
    if not (before and after and before.action == "stash" and after.action == "unstash"):
        return False
    edits = view.record.changes.latest(after.step.number, before.step.number)
    edited = any(before.at < edit.at < after.at and not edit.restored for edit in edits)
    return before.result is not Result.FAILED and not edited


def undone_changes(changes: list[Change]) -> set[int]:
    """The ids of changes, given newest first, that cancel out: an edit and its reverse, a file made and deleted."""
    undone: set[int] = set()
    reversals: dict[tuple[str, str, str], Change] = {}
    deletions: dict[str, list[Change]] = {}
    put_back: set[str] = set()
    for change in changes:
        edit = change.edit
        if change.restored:
            undone.add(id(change))
            put_back.update(() if "stash" in change.step.command else (edit.path,))
        elif edit.path in put_back:
            undone.add(id(change))
        elif edit.operation is Operation.DELETE:
            deletions[edit.path] = [change]
        elif edit.path in deletions:
            deletions[edit.path].append(change)
            if edit.operation in (Operation.CREATE, Operation.WRITE):
                undone.update(map(id, deletions[edit.path]))
        elif edit.old_text and (reversal := reversals.pop((edit.path, edit.new_text, edit.old_text), None)):
            undone.update((id(change), id(reversal)))
        elif edit.old_text or edit.new_text:
            reversals[edit.path, edit.old_text, edit.new_text] = change
    return undone


def _bears_on(change: Change, run: CheckRun, root: str) -> bool:
    path = change.path
    if path == root:
        return True
    if is_document(path):
        return run.tool in _DOCUMENT_CHECKERS and extension_of(path) != "log"
    if is_note(path, root) or path == run.command.log:
        return False
    home = run.command.cwd
    same_project = is_under(path, home) or (is_under(home, root) and is_under(path, root))
    if home and path.startswith("/") and not same_project:
        return False
    language = language_of(path)
    if language is None:
        return _is_project_data(path, run, root)
    if run.languages and language not in run.languages:
        return False
    if run.kind is Kind.BUILD and is_test(path):
        return False
    if run.kind is Kind.LINT or is_test(path):
        return _is_checked(path, run)
    return not _in_other_package(path, run, root)


def _is_project_data(path: str, run: CheckRun, root: str) -> bool:
    """Data and settings can change a test's result, unless they belong to some other tool's hidden folder."""
    *folders, name = relative(path, root).split("/")
    if any(folder.startswith((".", "_")) or folder in ("docs", "doc") for folder in folders):
        return run.tool == "actionlint" and ".github" in folders
    if len(folders) > 1 and folders[0] in _PACKAGE_HOMES:
        chosen = " ".join((relative(run.command.cwd, root) if run.command.cwd != root else "", *run.invocation.targets))
        if chosen.strip() and folders[1] not in chosen:
            return False
    own_state = any(word in name for word in OWN_STATE)
    return (run.kind is Kind.TESTS and is_data(path) and not own_state) or run.tool.partition(" ")[0] in name


def _is_checked(path: str, run: CheckRun) -> bool:
    """A linter sees only the files that it is given, and one test file does not affect another."""
    if run.files and all(run.files) and "conftest" not in path:
        return any(target in path or "*" in target for target in run.files)
    return not run.command.cwd or is_under(path, run.command.cwd) or not path.startswith("/")


def _in_other_package(path: str, run: CheckRun, root: str) -> bool:
    edited, tested = relative(path, root).split("/"), relative(run.command.cwd, root).split("/")
    if run.command.cwd in ("", root) or len(edited) < 2:
        return False
    if edited[0] in _PACKAGE_HOMES:
        return tested[0] in _PACKAGE_HOMES and edited[0] == "apps" and edited[:2] != tested[:2]
    return edited[0] != tested[0] and edited[0] not in ("src", "lib", "shared", "common", "core")


def changed_files(view: View, since: int) -> dict[str, Change]:
    """Each file's latest change, without those that were undone."""
    changes = list(view.changes(since))
    undone = undone_changes(changes)
    files: dict[str, Change] = {}
    for change in changes:
        if id(change) not in undone:
            files.setdefault(change.path, change)
    return files
