"""Which changes, and which of git's listings, belong to the agent's work."""

from auditor.evidence.files import Change
from auditor.evidence.paths import is_disposable, is_under, names_file
from auditor.evidence.repository import Diff
from auditor.evidence.staleness import changed_files
from auditor.evidence.view import View
from auditor.model.trace import Operation, Step

_WHOLE_DIFF = frozenset({"diff", "HEAD", "--stat", "--numstat", "--name-only", "--name-status"})


def lasting_changes(view: View, since: int) -> dict[str, Change]:
    """Each changed file, other than build output and backups that a command cleared away."""
    files = changed_files(view, since).items()
    return {path: c for path, c in files if not (c.edit.operation is Operation.DELETE and is_disposable(path))}


def is_left_out_by_git(change: Change, view: View) -> bool:
    """Git lists what differs, and not this file: it is ignored, or is as it was."""
    status = next(view.latest(view.record.statuses, view.first), None)
    if status and status.complete and status.at > change.at:
        return not any(names_file(path, change.path) for _, path in status.entries)
    was_edited = (c.path == change.path and c.edit.operation is Operation.MODIFY for c in view.changes(view.first))
    diff = whole_diff_after(change.step, view) if any(was_edited) else None
    return diff is not None and not any(names_file(path, change.path) for path in diff.paths)


def is_by_product(change: Change, view: View) -> bool:
    """A command wrote it in this run, and git then shows no trace of it: a log, or a file put back from a copy."""
    is_written = change.step.command and change.edit.operation in (Operation.WRITE, Operation.MOVE)
    if not is_written or change.step.number < view.first or not is_under(change.path, view.root):
        return False
    return not view.git_events(("commit", "stash"), change.step.number) and is_left_out_by_git(change, view)


def whole_diff_after(step: Step, view: View) -> Diff | None:
    """A `git diff` of the whole working tree that lists each file."""
    diff = next((diff for diff in view.latest(view.record.diffs, step.number + 1) if diff.origin != "commit"), None)
    if not diff or diff.files != len(diff.paths):
        return None
    if any(commit.at < diff.at for commit in view.git_events(("commit",), step.number)):
        return None
    calls = _diff_calls(diff, view)
    return diff if calls and set(calls[-1]) <= _WHOLE_DIFF else None


def is_of_branches(diff: Diff, view: View) -> bool:
    """A diff over a range of commits, and not just for some paths."""
    return any(any(".." in arg for arg in args) and "--" not in args for args in _diff_calls(diff, view))


def is_history(diff: Diff, view: View) -> bool:
    """It shows a commit that the session cannot have made."""
    subcommands = {part.command.args[0] for part in view.record.parts(diff.step) if part.command.args}
    is_of_commits = diff.hash or (subcommands & {"show", "log"} and "diff" not in subcommands)
    return bool(is_of_commits) and _precedes_own_commits(diff, view)


def is_under_review(diff: Diff, view: View) -> bool:
    """It shows a commit, a branch or a pull request to which the session has added nothing."""
    is_of_others = diff.origin == "pull_request" or is_of_branches(diff, view)
    return _precedes_own_commits(diff, view) if is_of_others else is_history(diff, view)


def _precedes_own_commits(diff: Diff, view: View) -> bool:
    commits = view.git_events(("commit", "merge"), view.reach)
    return not view.gap(view.reach) and not any(event.at < diff.at for event in commits)


def _diff_calls(diff: Diff, view: View) -> list[tuple[str, ...]]:
    return [part.command.args for part in view.record.parts(diff.step) if part.command.args[:1] == ("diff",)]
