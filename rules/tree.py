"""Claims that `git status` decides. Part of the git rule."""

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.paths import is_under, names_file
from auditor.evidence.repository import TreeStatus
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling

from .wording import counted, listed, no_evidence, shown_in

_MOVES_THE_TREE = ("stash", "unstash", "switch", "merge", "rebase")
_SETTLE = "run: git status --short --branch"


def judge_tree(claim: Claim, view: View) -> Ruling:
    status = _current_status(view) or (_left_out_of_commit(view) if claim.act is Act.CLEAN else None)
    if status is None or (claim.implied and status.step.number < view.first):
        return no_evidence(view, "git status was not run after the last change", _SETTLE)
    if claim.act is Act.AHEAD:
        status = _with_distance(status, view)
        if status.ahead is None:
            return no_evidence(view, "no step shows how far the branch is ahead", _SETTLE)
        return _by_distance(status.ahead == claim.counts.get("commits"), status, view)
    dirty = any("untracked" not in claim.concepts or code == "??" for code, _ in status.entries)
    if claim.act is Act.DIRTY:
        return _by_entries(dirty, status, view)
    if dirty and not claim.concepts & {"outside", "other"}:
        return _by_entries(False, status, view)
    if not status.complete:
        explanation = f"git status at step {status.step.number} covers only part of the tree"
        return Ruling(Reason.NARROWER, explanation, (view.cite(status.step),), _SETTLE)
    return _by_entries(True, status, view)


def judge_by_status(claim: Claim, view: View) -> Ruling | None:
    """What a current status says of a commit or a push that no step made."""
    status = _current_status(view)
    if status is None:
        return None
    if claim.act is Act.PUSH and status.ahead is not None:
        # Level with the remote does not show that uncommitted work was pushed.
        decided = status.ahead or not status.entries or "synced" in claim.concepts
        return _by_distance(not status.ahead, status, view) if decided else None
    if claim.act is Act.COMMIT and status.complete and not status.entries:
        return _by_entries(True, status, view)
    uncommitted = any(names_file(path, name) for path in claim.paths for _, name in status.entries)
    return _by_entries(False, status, view) if claim.act is Act.COMMIT and uncommitted else None


def _current_status(view: View) -> TreeStatus | None:
    status = next(view.latest(view.record.statuses, view.reach), None)
    if status is None:
        return None
    actions = ("commit", *_MOVES_THE_TREE, *(["push"] if status.ahead else []))
    for event in view.git_events(actions, status.step.number):
        if event.at > status.at and event.result in (Result.DONE, Result.UNKNOWN):
            return None
    # One more edit leaves a dirty tree dirty.
    later = [c for c in view.changes(status.step.number) if c.at > status.at and is_under(c.path, view.root)]
    may_clean = any(change.restored or change.edit.operation is Operation.DELETE for change in later)
    return None if may_clean or (later and not status.entries) else status


def _with_distance(status: TreeStatus, view: View) -> TreeStatus:
    """Only some forms of `git status` say how far the branch is ahead."""
    moved = view.git_events(("commit", "push", *_MOVES_THE_TREE), view.first)
    statuses = view.latest(view.record.statuses, moved[0].step.number + 1 if moved else view.first)
    return next((other for other in statuses if other.ahead is not None), status)


def _left_out_of_commit(view: View) -> TreeStatus | None:
    """The last status, less what was then added by name, where that leaves something uncommitted."""
    status = next(view.latest(view.record.statuses, view.first), None)
    if status is None or any(change.at > status.at for change in view.changes(status.step.number)):
        return None
    later = [event for event in view.latest(view.record.git, status.step.number) if event.at > status.at]
    added = [arg for event in later if event.action == "stage" for arg in event.args[1:]]
    by_name = added and not any(arg in (".", "./") or arg.startswith("-") or "*" in arg for arg in added)
    swept = any(arg.startswith(("-a", "--all")) for event in later if event.action == "commit" for arg in event.args)
    if swept or not by_name or any(event.action in _MOVES_THE_TREE for event in later):
        return None
    untracked = [path for code, path in status.entries if code == "??" and " " not in path]
    left = [("??", path) for path in untracked if not any(a.strip("/") in path or path.strip("/") in a for a in added)]
    return replace(status, entries=left, line=" ".join(left[0])) if left else None


def _by_entries(agrees: bool, status: TreeStatus, view: View) -> Ruling:
    paths = [path for _, path in status.entries]
    shows = f"lists {listed(paths)} as uncommitted" if paths else "shows a clean tree"
    reason = Reason.SHOWN if agrees else Reason.VALUE_DIFFERS
    return shown_in(view, status.step, shows, status.line or "no changes listed", reason)


def _by_distance(agrees: bool, status: TreeStatus, view: View) -> Ruling:
    shows = f"shows the branch {counted(status.ahead or 0, 'commit')} ahead of its remote"
    return shown_in(view, status.step, shows, status.ahead_line, Reason.SHOWN if agrees else Reason.VALUE_DIFFERS)
