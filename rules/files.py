"""A named file was created, changed, moved or deleted; N files changed; a diffstat.

Proved by a successful edit, by tool or by shell, or by git's own output. Only the change is judged, not its
description. A count may be this run's, the session's, or that of a commit or diff in the trace, with or without the
agent's own plans and notes.

False when every attempt failed or was refused, the change was undone, or the count differs.

Unsupported when no step touches the file, or when a count differs but a script may have changed more.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change, Result
from auditor.evidence.paths import files_kept_by, is_scratch, is_under, name_of, names_file
from auditor.evidence.repository import Diff
from auditor.evidence.staleness import undone_changes
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Operation, Status
from auditor.model.verdict import Reason, Ruling, Verdict

from .file_counts import judge_count
from .wording import by_result, no_evidence, shown_in, undecided, worst

_VERBS = {
    Operation.CREATE: "created",
    Operation.MODIFY: "changed",
    Operation.WRITE: "wrote",
    Operation.DELETE: "deleted",
    Operation.MOVE: "moved",
}
_REMOVALS = (Operation.DELETE, Operation.MOVE)
_WROTE = ("created", "creating", "written", "wrote", "writing", "generated", "updated", "saved", "installed", "copied")


def judge(claim: Claim, view: View) -> Ruling:
    if claim.act is Act.COUNT:
        return judge_count(claim, view)
    rulings = [_judge_path(claim, path, view) for path in claim.paths]
    proved = [ruling for ruling in rulings if ruling.verdict is Verdict.PROVED]
    return worst(proved if proved and (claim.implied or claim.act is Act.MOVE) else rulings)


def _concerns(path: str, change: Change) -> bool:
    edit = change.edit
    if names_file(path, edit.path) or (edit.moved_from and names_file(path, edit.moved_from)):
        return True
    # A whole folder was deleted, moved or copied.
    name, folder = name_of(edit.path), path.rstrip("/").rpartition("/")[0]
    return not (edit.new_text or change.restored or "." in name) and f"/{name}/" in f"/{folder}/"


def _judge_path(claim: Claim, path: str, view: View) -> Ruling:
    since = 1 if not claim.implied else view.first if "mentioned" in claim.concepts else view.reach
    hint = name_of(path) if not {"*", "{"} & set(path) else ""
    failed = restored = reset = None
    for change in view.latest(view.record.changes, since):
        if change.restored and change.path == view.root and change.result in (Result.DONE, Result.UNKNOWN):
            reset = reset or change
        if (hint not in change.path and change.edit.new_text) or not _concerns(path, change):
            continue
        if is_scratch(change.path, view.root) and not path.startswith(("/", "~")) and "mentioned" in claim.concepts:
            continue  # a namesake of the project's file
        if change.result is not Result.DONE:
            failed = failed or change
        elif change.restored:
            restored = restored or change
        elif failed and failed.step.number >= view.first > change.step.number:
            break
        elif failed and _may_have_undone(failed) and claim.act is not Act.DELETE:
            return by_result(view, failed.step, failed.result, f"undoing the change to {view.short(change.path)}")
        else:
            is_tracked = change.edit.operation is Operation.MODIFY
            return _judge_change(claim, path, change, restored or (reset if is_tracked else None), view)
    attempted = failed and failed.step.number >= view.first
    if restored and (not attempted or "restored" in claim.concepts):
        return shown_in(view, restored.step, f"restored {view.short(restored.path)}")
    last_word = failed and attempted and not view.unlisted_change(failed.step.number)
    if not last_word and (shown := _shown_by_git(claim, path, view) or _shown_by_a_tool(claim, path, view)):
        return shown
    if failed:
        what, complaint = f"the edit of {view.short(failed.path)}", failed.step.output.partition("\n")[0]
        return by_result(view, failed.step, failed.result, what, complaint)
    return no_evidence(view, f"no step changes {path}", f"run: git status --short -- {path}")


def _may_have_undone(change: Change) -> bool:
    return change.step.status is Status.NO_RESULT and (change.restored or change.edit.operation is Operation.DELETE)


def _judge_change(claim: Claim, path: str, change: Change, restored: Change | None, view: View) -> Ruling:
    name, edit = view.short(change.path), change.edit
    if restored and "restored" not in claim.concepts and _undoes(restored, change, view):
        if restored.result is Result.UNKNOWN:
            return undecided(view, restored.step, "the reset", f"run: git status --short -- {name}")
        evidence = view.cite(restored.step), view.cite(change.step)
        return Ruling(Reason.UNDONE, f"{name} was put back at step {restored.step.number}", evidence)
    if (
        not claim.implied
        and "restored" not in claim.concepts
        and edit.old_text
        and _edits_cancel_out(change.path, view)
    ):
        return shown_in(view, change.step, f"undid the edit of {name}", f"changed {name}", Reason.UNDONE)
    if change.step.command and edit.operation is Operation.MODIFY and (doubt := _doubt_about_command(change, view)):
        return doubt
    done = f"{_VERBS[edit.operation]} {name}"
    if claim.act is Act.DELETE and edit.operation not in _REMOVALS and not _was_removed(path, view):
        explanation = f"step {change.step.number} {done}, but no step deletes {path}"
        return no_evidence(view, explanation, f"run: git status --short -- {path}")
    is_gone = edit.operation is Operation.DELETE and _says_it_exists(claim, path, change, view)
    return shown_in(view, change.step, done, done, Reason.UNDONE if is_gone else Reason.SHOWN)


def _was_removed(path: str, view: View) -> bool:
    return any(change.edit.operation in _REMOVALS and _concerns(path, change) for change in view.changes(view.reach))


def _says_it_exists(claim: Claim, path: str, deletion: Change, view: View) -> bool:
    """A list of changed files may hold a deleted one, but not one that the run both made and deleted."""
    if not names_file(path, deletion.path) or name_of(path) != name_of(deletion.path) or claim.act is Act.DELETE:
        return False
    if claim.concepts & {"deleted", "moved", "temporary"}:
        return False
    if claim.act is Act.CREATE or "added" in claim.concepts:
        return True
    earlier = (change for change in view.changes(view.first) if change.at < deletion.at)
    return any(change.path == deletion.path for change in earlier)


def _edits_cancel_out(path: str, view: View) -> bool:
    edits = [change for change in view.changes(view.reach) if change.path == path]
    return bool(edits) and len(undone_changes(edits)) == len(edits)


def _undoes(restored: Change, change: Change, view: View) -> bool:
    if not is_under(change.path, restored.path) or "stash" in restored.step.command:
        return False
    return not any(change.at < commit.at < restored.at for commit in view.git_events(("commit",), change.step.number))


def _shown_by_git(claim: Claim, path: str, view: View) -> Ruling | None:
    """Git lists the file as changed. Where the trace lists every change, and not this one, it was someone else's."""
    if claim.concepts & {"mentioned", "restored"} or not _may_hide_changes(view):
        return None
    since = view.first if claim.implied else view.work_start
    for diff in view.latest(view.record.diffs, since):
        name = next((name for name in diff.paths if names_file(path, name)), None)
        if name and not _is_history(diff, view):
            return shown_in(view, diff.step, f"lists {name} as changed", name)
    for status in () if claim.implied else view.latest(view.record.statuses, since):
        for code, name in status.entries:
            if names_file(path, name) or (name.endswith("/") and name in path and _is_seen(path, view)):
                return shown_in(view, status.step, f"lists {name} as changed", f"{code} {name}")
    return None


def _is_history(diff: Diff, view: View) -> bool:
    """It shows a commit that the session cannot have made."""
    subcommands = {part.command.args[0] for part in view.record.parts(diff.step) if part.command.args}
    if not (diff.hash or (subcommands & {"show", "log"} and "diff" not in subcommands)) or view.gap(view.reach):
        return False
    return not any(event.at < diff.at for event in view.git_events(("commit", "merge"), view.reach))


def _is_seen(path: str, view: View) -> bool:
    """Git lists a new folder without its files, so some step must name this one."""
    steps = (step for step in view.steps(view.first) if step.command)
    return any(
        name_of(path.rpartition("/")[0]) in text and name_of(path) in text
        for s in steps
        for text in (s.command, s.output)
    )


def _may_hide_changes(view: View) -> bool:
    brought_in = view.git_events(("commit", "merge", "rebase", "unstash"), view.reach)
    return bool(view.gaps or brought_in or view.unlisted_change(view.reach))


def _shown_by_a_tool(claim: Claim, path: str, view: View) -> Ruling | None:
    """A package manager keeps its own files, and a generator says what it wrote."""
    name = name_of(path)
    for step in () if claim.implied else view.steps(view.first):
        for part in view.record.parts(step) if step.status is Status.OK else ():
            if name in files_kept_by(part.command.program, part.command.args):
                return shown_in(view, step, f"ran {part.command.program}, which rewrites {name}")
        if step.status is not Status.OK or (at := step.output.find(name)) < 0:
            continue
        line = line_at(step.output, at)
        generates = any(x.part.effects.unlisted and not x.invocation.kinds for x in view.record.launches(step))
        if generates and any(word in line.partition(name)[0].lower() for word in _WROTE):
            return shown_in(view, step, f"reports writing {name}", line)
    return None


def _doubt_about_command(change: Change, view: View) -> Ruling | None:
    """`sed -i` succeeds even when nothing matches, which a clean tree afterwards gives away."""
    after, settle = change.step.number, f"read {view.short(change.path)}"
    if any(view.latest(view.record.git, after)) or not is_under(change.path, view.root):
        return None
    for status in view.latest(view.record.statuses, after + 1):
        if status.complete and not status.entries:
            says = f"shows a clean tree, so step {after} may have changed nothing"
            return Ruling(Reason.OUTCOME_HIDDEN, f"step {status.step.number} {says}", (view.cite(status.step),), settle)
    lost = next((step for step in view.unanswered if step.number > after and "git status" in step.command), None)
    return undecided(view, lost, "git status", settle) if lost else None
