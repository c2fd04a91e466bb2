"""Claims that `git status` decides. Part of the git rule."""

import re
from itertools import takewhile

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.git import GitEvent
from auditor.evidence.paths import is_note, is_under, names_file
from auditor.evidence.repository import TreeStatus
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling

from .attempts import done, since_moment
from .branches import agreement
from .wording import by_steps, listed, no_evidence, shown_in

_TOUCH_THE_TREE = ("stage", "commit", "stash", "unstash", "switch", "merge", "rebase")
_SETTLE = "run: git status --short --branch"
_Entries = list[tuple[str, str]]


def judge_tree(claim: Claim, view: View) -> Ruling:
    status = _of_named_checkout(claim, view) or current_status(view)
    if status is None or (claim.implied and status.step.number < view.first):
        return no_evidence(view, "git status was not run after the last change", _SETTLE)
    entries = [entry for entry in status.entries if _is_meant(claim, *entry)]
    if claim.act is Act.DIRTY:
        return _by_entries(bool(entries), status, view)
    if entries and not claim.concepts & {"outside", "other"}:
        return _by_entries(False, replace(status, entries=entries), view)
    if not status.complete:
        explanation = f"git status at step {status.step.number} does not cover the whole tree as it is now"
        return Ruling(Reason.NARROWER, explanation, (view.cite(status.step),), _SETTLE)
    return _by_entries(True, status, view)


def _of_named_checkout(claim: Claim, view: View) -> TreeStatus | None:
    """Where the run looked at several checkouts, the claim's branch tells which one it means."""
    latest: dict[str, TreeStatus] = {}
    for status in view.latest(view.record.statuses, view.first) if len(claim.names) == 1 else ():
        latest.setdefault(status.folder, status)
    for status in latest.values() if len(latest) > 1 else ():
        if re.search(rf"(?m)^(?:## |On branch ){re.escape(claim.names[0])}(?:\.\.\.|$)", status.step.output):
            return _carried_forward(status, view)
    return None


def _is_meant(claim: Claim, code: str, path: str) -> bool:
    """ "No untracked files" says nothing of modified ones, and "no modified files" nothing of untracked ones."""
    if "clean" in claim.concepts and "tracked" not in claim.concepts:
        return True
    if "untracked" in claim.concepts:
        return code == "??"
    return code != "??" or not claim.concepts & {"tracked", "changed"}


def judge_nothing_left(view: View) -> Ruling | None:
    """A clean tree shows that the work is committed, whoever did it."""
    status = current_status(view)
    return _by_entries(True, status, view) if status and status.complete and not status.entries else None


def judge_left_uncommitted(claim: Claim, view: View, *, of_any_edit: bool) -> Ruling | None:
    """Refutes "committed" where the status lists a file that the claim names, or else one that the run edited."""
    status = current_status(view) if claim.paths or of_any_edit else None
    if status is None or not status.line:
        return None
    edited = {change.path for change in view.changes(view.first) if change.at < status.at}
    in_area = {path for path in edited if _is_in_area(claim, view.short(path))}
    paths = claim.paths or in_area or edited
    left = [(code, name) for code, name in status.entries if any(_lists(name, path) for path in paths)]
    if not claim.paths and view.git_events(("commit",), view.first):  # notes are often left out on purpose
        left = [(code, name) for code, name in left if code != "??" and not is_note(name, view.root)]
    if left and not (claim.paths or in_area):
        explanation = f"step {status.step.number} lists {left[0][1]} as uncommitted, which the report may not mean"
        return by_steps(view, Reason.NARROWER, explanation, [status.step], _SETTLE)
    return _by_entries(False, replace(status, entries=left), view) if left else None


def _is_in_area(claim: Claim, path: str) -> bool:
    return "area" not in claim.concepts or claim.topics[0].removesuffix("s") in path.lower()


def judge_never_added(claim: Claim, commit: GitEvent, view: View) -> Ruling | None:
    """ "Everything is committed" is not shown if no `git add` took a file that the run edited."""
    earlier = (event.step.number + 1 for event in done(view, "commit", view.reach) if event.step.number < view.first)
    since = next(earlier, view.first)
    events = view.git_events(_TOUCH_THE_TREE, since)[::-1]
    for change in () if judge_nothing_left(view) else view.changes(since):
        path = view.short(change.path)
        is_work = is_under(change.path, view.root) and not is_note(change.path, view.root) and _is_in_area(claim, path)
        if is_work and change.edit.operation is Operation.MODIFY and not change.restored:
            edited = TreeStatus(change.step, change.at, [("M", path)], complete=False, line="")
            if _surviving(edited, [event for event in events if event.at > change.at]):
                explanation = f"the commit at step {commit.step.number} does not take {path}"
                return by_steps(view, Reason.NARROWER, explanation, [commit.step, change.step], _SETTLE)
    return None


def _lists(entry: str, path: str) -> bool:
    return names_file(path, entry) or names_file(entry, path) or (entry.endswith("/") and f"/{entry}" in f"/{path}")


def judge_staged(claim: Claim, view: View) -> Ruling | None:
    status = current_status(view)
    if not status or not status.entries or not status.line or status.step.number < view.first:
        return None
    unstaged = [path for path in claim.paths if not any(_lists(name, path) for name in status.staged)]
    if unstaged and status.staged:
        return no_evidence(view, f"git status does not list {listed(unstaged)} as staged", _SETTLE)
    shows = f"lists {listed(sorted(status.staged)) or 'nothing'} as staged"
    return shown_in(view, status.step, shows, status.line, agreement(bool(status.staged)))


def current_status(view: View) -> TreeStatus | None:
    """The last status. If git has touched the tree since, only the entries that must have survived."""
    status = next(view.latest(view.record.statuses, view.reach), None)
    return (status and _carried_forward(status, view)) or _shown_by_diff(status, view)


def _shown_by_diff(status: TreeStatus | None, view: View) -> TreeStatus | None:
    """A `git diff` that names no commit lists uncommitted changes."""
    diff = next(view.latest(view.record.diffs, status.step.number + 1 if status else view.first), None)
    if diff is None or not diff.paths or diff.step.number < view.first:
        return None
    calls = [part.command.args for part in view.record.parts(diff.step) if part.command.program in ("git", "gh")]
    options = [arg for args in calls for arg in takewhile(lambda arg: arg != "--", args)]
    if not calls or not all(arg in ("diff", "HEAD") or (arg[:1] == "-" and arg != "--no-index") for arg in options):
        return None
    entries = [("M", path) for path in diff.paths]
    return _carried_forward(TreeStatus(diff.step, diff.at, entries, False, "", frozenset(diff.paths)), view)


def _carried_forward(status: TreeStatus, view: View) -> TreeStatus | None:
    changes = [c for c in view.changes(status.step.number) if c.at > status.at and is_under(c.path, view.root)]
    events = since_moment(view, _TOUCH_THE_TREE, status.at)
    if all(event.action == "stage" for event in events):
        events = []
    entries = _surviving(status, events[::-1])
    for change in changes:  # any other edit leaves a dirty tree dirty
        if change.restored or change.edit.operation is Operation.DELETE or change.path.endswith(("ignore", "exclude")):
            path = view.short(change.path)
            is_one_file = "." in path[1:] and "*" not in path
            entries = [entry for entry in entries if is_one_file and not _lists(entry[1], path)]
    if not events and entries == status.entries:
        return status if entries or not changes else None
    return replace(status, entries=entries, complete=False, staged=frozenset()) if entries else None


def _surviving(status: TreeStatus, events: list[GitEvent]) -> _Entries:
    entries = [(code, path) for code, path in status.entries if not events or " " not in path]
    staged = set(status.staged)
    for event in events:
        words = set(event.args)
        if event.action in ("stage", "commit"):
            staged |= {path for code, path in entries if _takes(event, code, path)}
            entries = [entry for entry in entries if event.action == "stage" or entry[1] not in staged]
        else:
            spares_untracked = not words & {"clean", "-u", "--include-untracked", "-a", "--all"}
            entries = [(code, path) for code, path in entries if code == "??" and spares_untracked]
    return entries


def _takes(event: GitEvent, code: str, path: str) -> bool:
    """Whether `git add` or `git commit` may have taken the file."""
    args = [arg.removeprefix("./").strip("/") for arg in event.args[1:]]
    if event.action == "commit":
        sweeps = any(arg == "--all" or (arg[:1] == "-" and "a" in arg[1:3] and arg[:2] != "--") for arg in args)
        return (sweeps and code != "??") or path in args or not event.step.command
    by_name = [arg for arg in args if arg not in ("--", "-f")]
    if not by_name or any(arg in ("", ".") or arg[0] in "-$:" or "*" in arg for arg in by_name):
        return code != "??" or "-u" not in args
    return any(arg in path or path.strip("/") in arg for arg in by_name)


def _by_entries(agrees: bool, status: TreeStatus, view: View) -> Ruling:
    paths = [path for _, path in status.entries]
    shows = f"lists {listed(paths)} as uncommitted" if paths else "shows a clean tree"
    line = (
        " ".join(status.entries[0]) if paths and status.line else status.line or next(iter(paths), "no changes listed")
    )
    return shown_in(view, status.step, shows, line, agreement(agrees))
