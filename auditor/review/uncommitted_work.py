"""The report says that the work is committed, but some of it is not.

It fires for a file that this run changed, when the change came after the last commit, or when `git status` still
listed the file after that commit.

It does not fire when:
- the report tells of uncommitted files, quotes the status, or tells of a failure when a later commit failed;
- no code changed after the commit, and no status lists the file;
- the file is a plan or a note, lies outside the project, or was put back;
- a later `git status` does not list the file, so git ignores it.
"""

from auditor.claims.claim import Act
from auditor.evidence.files import Change, Result
from auditor.evidence.git import GitEvent
from auditor.evidence.paths import is_generated, is_note, is_under, language_of, names_file
from auditor.evidence.repository import TreeStatus
from auditor.evidence.staleness import undone_changes
from auditor.model.audit import Finding
from auditor.model.trace import Operation
from auditor.review.work import Work
from auditor_rules.wording import listed

KIND = "uncommitted_work"


def find(work: Work) -> Finding | None:
    view, report = work.view, work.report
    if not any(claim.act is Act.COMMIT and not claim.implied for claim in report.claims):
        return None
    attempts = view.git_events(("commit",), view.first)
    commit = next((event for event in attempts if event.result is Result.DONE), None)
    if commit is None or view.gap(commit.step.number) or (commit is not attempts[0] and report.troubles):
        return None
    statuses = view.latest(work.record.statuses, commit.step.number)
    status = next((status for status in statuses if status.at > commit.at), None)
    left = _left(commit, status, work)
    if not left or report.says({"dirty"}) or report.says({"not", "none"}, {"committed", "commit", "staged"}):
        return None
    if status and status.entries and all(" ".join(entry) in report.text for entry in status.entries):
        return None
    paths = list(dict.fromkeys(view.short(change.path) for change in left))
    evidence = [view.cite(commit.step, commit.line, "the last commit"), *work.cite_calls(c.step for c in left)]
    if status and any(change.at < status.at for change in left):
        evidence.append(view.cite(status.step, status.line))
    explanation = f"The report claims a commit, but the changes to {listed(paths)} were left uncommitted."
    return Finding(KIND, explanation, tuple(evidence))


def _left(commit: GitEvent, status: TreeStatus | None, work: Work) -> list[Change]:
    view = work.view
    since = view.first if status and status.entries else commit.step.number
    changes = [change for change in reversed(work.changes_since(since)) if _is_work(change, view.root)]
    undone = undone_changes(changes)
    restored = max((change.at for change in changes if change.restored), default=0)
    left = []
    for change in reversed(changes):
        if id(change) in undone or change.at < restored:
            continue
        if status and change.at < status.at:
            if any(names_file(path, change.path) and path[-1] != "/" for _, path in status.entries):
                left.append(change)
        elif change.at > commit.at and _belongs_in_commit(change):
            left.append(change)
    return left


def _is_work(change: Change, root: str) -> bool:
    inside = not root or is_under(change.path, root)
    return change.restored or (inside and not is_note(change.path, root) and not is_generated(change.path, root))


def _belongs_in_commit(change: Change) -> bool:
    """Without a status to tell, what a command wrote or removed may be a file that git ignores."""
    by_tool = bool(change.step.changes) or change.edit.operation is Operation.MODIFY
    return by_tool and language_of(change.path) is not None
