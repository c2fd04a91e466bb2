"""Something was left alone: "no other files changed", "nothing outside `src/`", "`config.py` is untouched".

Proved when the run's record of changes is complete and has none there. It is complete when every call is a file tool,
a shell write that can be read, a known check or a command that only looks, or when a current `git status` or
`git diff` shows it.

False when a step changed a file there, or git or a formatter shows that one did. "Other files" are those that the
report does not name, or names only as read or left alone. Cleared build output, and what a command wrote
but git does not list, are no changes.

Unsupported when a script, a formatter or a missing subagent may have changed files that the trace does not list.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change
from auditor.evidence.paths import extensions_named, is_lockfile, language_of, name_of
from auditor.evidence.repository import Diff
from auditor.evidence.rewrites import Rewrite, rewrites
from auditor.evidence.view import View
from auditor.model.trace import Operation, Step
from auditor.model.verdict import Reason, Ruling

from .own_changes import is_by_product, is_left_out_by_git, is_under_review, lasting_changes, whole_diff_after
from .protected import is_protected
from .wording import by_steps, in_gap, listed, no_evidence, shown_in

_SETTLE = "run: git status --short"
_MAKING = (Operation.CREATE, Operation.WRITE)
_OPERATIONS = {"deleted": (Operation.DELETE,), "moved": (Operation.MOVE,), "created": _MAKING, "added": _MAKING}
_ANY_CHANGE = frozenset({"changed", "changes", "unchanged", "only", "infinitive"})  # the last for "written to"
_FIRST_LOOK = 3  # steps at a run's start, in which git shows what was changed before it


def judge(claim: Claim, view: View) -> Ruling:
    files = lasting_changes(view, _since(claim, view))
    if claim.act is Act.CONFINE and not claim.paths and claim.concepts & {"other", "outside"} == {"other"} and files:
        return _judge_unnamed(claim, files, view)
    if breaches := [change for change in files.values() if _breaches(change, claim, view)]:
        explanation = f"step {breaches[0].step.number} changed {listed([view.short(c.path) for c in breaches])}"
        if "area" in claim.concepts and not any(claim.names[0] in view.short(c.path).lower() for c in breaches):
            return no_evidence(view, f"{explanation}, which may or may not be what the report means", _SETTLE)
        return by_steps(view, Reason.CHANGED, explanation, (change.step for change in breaches))
    formatters = list(rewrites(view, view.first))
    by_formatters = [(rewrite.step, path) for rewrite in formatters for path in rewrite.paths]
    for step, path in (*by_formatters, *_listed_by_git(claim, view, formatters)):
        if is_protected(path, claim, view) and not _operations_denied(claim):
            return shown_in(view, step, f"lists {path} as changed", path, Reason.CHANGED)
    if claim.act is Act.CONFINE and (excess := _excess(claim, formatters, len(files))):
        return shown_in(view, excess.step, f"reformatted {excess.count} files", reason=Reason.CHANGED)
    if claim.implied and files and _names_an_unknown_place(claim, view):
        return no_evidence(view, f"the trace does not show which files are meant by {claim.topics[0]}", _SETTLE)
    if not view.last:
        return no_evidence(view, "the trace has no steps", _SETTLE)
    return _judge_completeness(claim, [change for change in files.values() if change.step.number >= view.first], view)


def _names_an_unknown_place(claim: Claim, view: View) -> bool:
    """ "The frontend is untouched" is not shown by edits under `web/`, unless a `frontend/` is seen too."""
    if claim.act is not Act.LEAVE or claim.paths or not claim.topics or extensions_named(claim.topics[0]):
        return False
    if claim.concepts & {"tests", "docs", "lockfile", "source"}:
        return False
    stem = claim.topics[0].removesuffix("s")
    return not view.mentions((f"{stem}/", f"{stem}s/", f"/{stem}"), view.reach)


def _excess(claim: Claim, formatters: list[Rewrite], edited: int) -> Rewrite | None:
    """A formatter that changed more files than the claim leaves room for."""
    if not claim.paths or any("." not in name_of(path) or "*" in path for path in claim.paths):
        return None  # a folder holds any number
    return next((run for run in formatters if (run.count or 0) > max(len(claim.paths), edited)), None)


def _operations_denied(claim: Claim) -> list[Operation]:
    """ "No files were deleted" allows edits. Empty if the claim denies any change."""
    verbs = () if claim.concepts & _ANY_CHANGE else claim.concepts & _OPERATIONS.keys()
    return [operation for verb in verbs for operation in _OPERATIONS[verb]]


def _breaches(change: Change, claim: Claim, view: View) -> bool:
    operations = _operations_denied(claim)
    history = (earlier.edit.operation for earlier in view.changes(view.reach) if earlier.path == change.path)
    if operations and set(operations).isdisjoint(history):
        return False
    paths = (change.path,) if "rest_of_report" in claim.concepts else (change.path, change.edit.moved_from)
    if not any(is_protected(path, claim, view) for path in paths if path) or is_by_product(change, view):
        return False
    return not (
        ("dirty" in claim.concepts or _may_be_scratch(change, claim, view)) and is_left_out_by_git(change, view)
    )


def _may_be_scratch(change: Change, claim: Claim, view: View) -> bool:
    """Output that a command saved before this run, and that no commit took up, when the claim names no place."""
    is_output = change.step.command and change.edit.operation in _MAKING and change.step.number < view.run.first_step
    return bool(is_output) and not claim.paths and not view.git_events(("commit",), change.step.number)


def _judge_unnamed(claim: Claim, files: dict[str, Change], view: View) -> Ruling:
    """ "No other files changed", in a report that names none, is plain only when one file changed."""
    if len(files) == 1:
        return _judge_completeness(replace(claim, paths=tuple(files)), list(files.values()), view)
    return no_evidence(view, f"the report does not say which of {len(files)} changed files it means", _SETTLE)


def _since(claim: Claim, view: View) -> int:
    """The first step of the work that the claim is about."""
    if claim.concepts & {"session", "branch"}:
        return view.reach
    if claim.act is Act.CONFINE and (not claim.paths or "rest_of_report" in claim.concepts):
        return view.first
    if not (claim.paths or claim.topics or claim.concepts & {"tests", "source", "docs", "lockfile"}):
        return view.first  # "I changed nothing" is said of this run
    return view.reach if claim.paths and claim.act is Act.LEAVE else view.work_start


def _listed_by_git(claim: Claim, view: View, formatters: list[Rewrite]) -> Iterator[tuple[Step, str]]:
    """The files of the commit in question, and those that came to differ while steps were out of sight."""
    is_specific = claim.act is Act.LEAVE and claim.paths
    since = view.work_start if is_specific and view.gap(view.work_start) else view.first
    shown = (diff for diff in view.latest(view.record.diffs, since) if not _is_mixed_with_a_search(diff, view))
    is_of_a_change = claim.concepts & {"commit", "pull_request", "merge", "branch"} and "me" not in claim.concepts
    shown = (diff for diff in shown if is_of_a_change or not is_under_review(diff, view))
    diffs = [(diff.step, path) for diff in shown for path in diff.paths]
    if claim.concepts & {"commit", "pull_request"} or ("merge" in claim.concepts and not claim.topics):
        yield from diffs
    start = view.work_start if view.git_events(("commit",), view.first) else since
    gap, script = view.gap(start), view.unlisted_change(view.first)
    unseen = [step.number for step in (script, *(rewrite.step for rewrite in formatters)) if step]
    unseen += [gap.after_step] if gap else []
    if not unseen or "you" in claim.concepts:
        return
    statuses = list(view.latest(view.record.statuses, view.reach))
    was_looked_at = any(status.complete and view.first <= status.step.number < min(unseen) for status in statuses)
    if was_looked_at or is_specific:  # else it may have differed before the run
        listings = [(status.step, path) for status in statuses for code, path in status.entries if code != "??"] + diffs
        first_look = min(start + _FIRST_LOOK, *unseen) if is_specific else min(unseen)
        before = {path for step, path in listings if step.number < first_look}
        yield from ((step, path) for step, path in listings if step.number >= since and path not in before)


def _is_mixed_with_a_search(diff: Diff, view: View) -> bool:
    """Bare names from git cannot be told from those that `find` or `ls` printed."""
    return diff.insertions is None and any(part.effects.searches for part in view.record.parts(diff.step))


def _judge_completeness(claim: Claim, changes: list[Change], view: View) -> Ruling:
    """No listed change breaks the claim, so it holds if the list is whole."""
    names = [view.short(change.path) for change in changes]
    explanation = f"the run changed only {listed(names)}" if names else "no step changes a file"
    status = next(view.latest(view.record.statuses, view.first), None)
    script = view.unlisted_change(view.first)
    script = script if script and _could_reach(claim, script.command) else None
    script = script or next((r.step for r in rewrites(view, view.first) if _may_breach(r, claim, changes, view)), None)
    covers = status and status.complete and (script is None or script.number <= status.step.number)
    if status and covers and not any(is_protected(path, claim, view) for code, path in status.entries if code != "??"):
        return Ruling(Reason.RECORD_COMPLETE, explanation, (view.cite(status.step, status.line),))
    if (
        script
        and (diff := whole_diff_after(script, view))
        and not any(is_protected(p, claim, view) for p in diff.paths)
    ):
        return Ruling(Reason.RECORD_COMPLETE, explanation, (view.cite(diff.step, diff.line),))
    if gap := view.gap(view.first):
        return in_gap(gap.kind, explanation, _SETTLE)
    if script:
        explanation += f", but step {script.number} may have changed more"
        return by_steps(view, Reason.CHANGES_UNLISTED, explanation, [script], _SETTLE)
    return by_steps(view, Reason.RECORD_COMPLETE, explanation, [c.step for c in changes] or view.steps(view.last))


def _may_breach(rewrite: Rewrite, claim: Claim, changes: list[Change], view: View) -> bool:
    """A formatter reaches the files of its language that it is given, and all of them when it is given none."""
    if rewrite.count is not None and rewrite.count <= max(len(changes), len(rewrite.paths)):
        return False
    if rewrite.given:
        return any(is_protected(path, claim, view) for path in rewrite.given)
    if claim.act is Act.LEAVE and claim.paths:
        return bool(rewrite.count) and any(language_of(path) in (None, *rewrite.languages) for path in claim.paths)
    return not claim.concepts & {"docs", "lockfile"} or claim.act is Act.CONFINE


def _could_reach(claim: Claim, command: str) -> bool:
    """An unknown program rarely rewrites a file that it is not given, but may well write somewhere."""
    signs = (*map(name_of, claim.paths), "<<", "sed ", "fix", "write", "gen", "apply", "patch")
    signs += ("scripts/",) if any(path.endswith("/") for path in claim.paths) else ()
    signs += ("install", "add ", "update") if any(map(is_lockfile, claim.paths)) else ()
    return claim.act is not Act.LEAVE or not claim.paths or any(sign in command for sign in signs)
