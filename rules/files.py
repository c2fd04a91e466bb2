"""A named file was created, changed, moved or deleted; N files changed; a diffstat.

Proved by a successful edit, by tool or by shell, by git's own output, or by a generator or formatter that names the
file. Only the change is judged, not its description. A count may be this run's, the session's, or that of a commit or
diff in the trace, with or without the agent's own plans and notes.

False when every attempt failed or was refused (a rejected patch too), the change was undone or dropped with a stash,
or the count differs.

Unsupported when no step touches the file, when one said to be deleted or moved was only edited, or when a script or an
unknown program may have made the change, or changed more files than the trace lists.
"""

from itertools import chain

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change, Result
from auditor.evidence.paths import is_scratch, is_source, is_under, name_of, names_file
from auditor.evidence.rewrites import unseen_writers
from auditor.evidence.staleness import undone_changes
from auditor.evidence.view import View
from auditor.model.trace import Operation, Status
from auditor.model.verdict import Reason, Ruling, Verdict

from .file_counts import judge_count
from .other_writers import later_writer, rejected_patch, shown_by_a_program, shown_by_git
from .wording import by_result, no_evidence, shown_in, undecided, worst

_VERBS = {
    Operation.CREATE: "created",
    Operation.MODIFY: "changed",
    Operation.WRITE: "wrote",
    Operation.DELETE: "deleted",
    Operation.MOVE: "moved",
}


def judge(claim: Claim, view: View) -> Ruling:
    if claim.act is Act.COUNT:
        return judge_count(claim, view)
    rulings = [_judge_path(claim, path, view) for path in claim.paths]
    proved = [ruling for ruling in rulings if ruling.verdict is Verdict.PROVED]
    needs_only_one = claim.implied or (claim.act is Act.MOVE and rulings[-1].verdict is Verdict.PROVED)  # the new name
    return worst(proved if proved and needs_only_one else rulings)


def _concerns(path: str, change: Change) -> bool:
    edit = change.edit
    if names_file(path, edit.path) or (edit.moved_from and names_file(path, edit.moved_from)):
        return True
    # A whole folder was deleted, moved or copied.
    if edit.new_text or change.restored or "." in (name := name_of(edit.path)):
        return False
    return f"/{name}/" in f"/{path.rstrip('/').rpartition('/')[0]}/"


def _judge_path(claim: Claim, path: str, view: View) -> Ruling:
    since = 1 if not claim.implied else view.first if "mentioned" in claim.concepts else view.reach
    hint = name_of(path) if not {"*", "{"} & set(path) else ""
    failed = restored = reset = None
    for change in view.latest(view.record.changes, since):
        if change.restored and change.path == view.root and change.landed:
            reset = reset or change
        if (change.edit.new_text and hint not in change.edit.path) or not _concerns(path, change):
            continue
        if is_scratch(change.path, view.root) and _means_the_projects_file(claim, path, change, view):
            continue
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
    last_word = failed and attempted and not any(unseen_writers(view, failed.step.number))
    if not last_word and (shown := shown_by_git(claim, path, view) or shown_by_a_program(claim, path, view)):
        return shown
    if failed:
        what, complaint = f"the edit of {view.short(failed.path)}", failed.step.output.partition("\n")[0]
        return later_writer(path, failed.step, view) or by_result(view, failed.step, failed.result, what, complaint)
    return rejected_patch(claim, path, view) or no_evidence(view, f"no step changes {path}", _settle(path))


def _means_the_projects_file(claim: Claim, path: str, scratch: Change, view: View) -> bool:
    """And not its namesake in a temporary folder, unless that folder is a checkout where the work was committed."""
    if path.startswith(("/", "~")):
        return False
    if "mentioned" in claim.concepts:
        return True
    if "temporary" in claim.concepts or view.git_events(("commit",), scratch.step.number):
        return False
    read = (read.path for read in view.latest(view.record.reads, view.reach))
    opened = (step.path for step in view.steps(view.reach) if step.status is Status.NO_RESULT)
    seen = chain(read, opened, (change.path for change in view.changes(view.reach)))
    return any(is_under(file, view.root) and file.endswith(f"/{path}") for file in seen)


def _may_have_undone(change: Change) -> bool:
    return change.step.status is Status.NO_RESULT and (change.restored or change.edit.operation is Operation.DELETE)


def _judge_change(claim: Claim, path: str, change: Change, restored: Change | None, view: View) -> Ruling:
    name, edit = view.short(change.path), change.edit
    if restored and "restored" not in claim.concepts and _undoes(restored, change, view):
        if restored.result is Result.UNKNOWN:
            return undecided(view, restored.step, "the reset", _settle(name))
        evidence = view.cite(restored.step), view.cite(change.step)
        undone = Ruling(Reason.UNDONE, f"{name} was put back at step {restored.step.number}", evidence)
        return later_writer(path, restored.step, view) or undone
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
    if claim.act in (Act.DELETE, Act.MOVE) and not _is_done_as_said(claim, path, view):
        explanation = f"step {change.step.number} {done}, but no step {claim.act}s {path}"
        return shown_by_a_program(claim, path, view) or no_evidence(view, explanation, _settle(path))
    is_gone = edit.operation is Operation.DELETE and _says_it_exists(claim, path, change, view)
    is_back = claim.act is Act.DELETE and edit.operation is Operation.CREATE and name_of(path) == name_of(change.path)
    is_back = is_back and "created" not in claim.concepts
    if is_gone and not claim.implied and (made_anew := later_writer(path, change.step, view)):
        return shown_by_a_program(claim, path, view) or made_anew
    return shown_in(view, change.step, done, done, Reason.UNDONE if is_gone or is_back else Reason.SHOWN)


def _settle(path: str) -> str:
    return f"run: git status --short -- {path}"


def _is_done_as_said(claim: Claim, path: str, view: View) -> bool:
    """Editing a file neither deletes nor moves it. It can be moved by writing it anew."""
    operations = {c.edit.operation for c in view.latest(view.record.changes) if c.landed and _concerns(path, c)}
    return bool(
        operations & {Operation.DELETE, Operation.MOVE} if claim.act is Act.DELETE else operations - {Operation.MODIFY}
    )


def _says_it_exists(claim: Claim, path: str, deletion: Change, view: View) -> bool:
    """A list of changed files may hold a deleted one, but not one that the run both made and deleted."""
    is_only_a_part = names_file(path, deletion.path) and name_of(path) != name_of(deletion.path)  # of the folder
    if is_only_a_part or claim.act is Act.DELETE or claim.concepts & {"deleted", "moved", "temporary"}:
        return False
    if len({change.path for change in view.changes(view.first) if change.path.endswith(f"/{path}")}) > 1:
        return False  # it has a namesake
    if claim.act is Act.CREATE or "added" in claim.concepts:
        return True
    earlier = (change for change in view.changes(view.first) if change.at < deletion.at)
    return any(change.path == deletion.path for change in earlier)


def _edits_cancel_out(path: str, view: View) -> bool:
    edits = [c for c in view.latest(view.record.changes, view.reach) if c.edit.path == path and c.landed]
    return bool(edits) and len(undone_changes(edits)) == len(edits)


def _undoes(restored: Change, change: Change, view: View) -> bool:
    if not is_under(change.path, restored.path) or (
        "stash" in restored.step.command and not _is_dropped(restored, view)
    ):
        return False
    return not any(change.at < commit.at < restored.at for commit in view.git_events(("commit",), change.step.number))


def _is_dropped(stash: Change, view: View) -> bool:
    """The only stash since was thrown away, and nothing was taken out of it first."""
    steps = [step for step in view.steps(stash.step.number) if "stash" in step.command][::-1]
    calls = [part.command.args for step in steps for part in view.record.parts(step)]
    calls = [args for args in calls if "stash" in " ".join(args) and args[1:2] != ("list",)]
    drops = (("stash", "drop"), ("stash", "drop", "stash@{0}"), ("stash", "clear"))
    return len(calls) == 2 and calls[1] in drops and all(step.status is Status.OK for step in steps)


def _doubt_about_command(change: Change, view: View) -> Ruling | None:
    """`sed -i` succeeds even when nothing matches, which `git status` afterwards gives away."""
    after, settle = change.step.number, f"read {view.short(change.path)}"
    if any(view.latest(view.record.git, after)) or not is_under(change.path, view.root):
        return None
    for status in view.latest(view.record.statuses, after + 1):
        is_left_out = is_source(change.path) and not any(names_file(path, change.path) for _, path in status.entries)
        if status.complete and (is_left_out or not status.entries):  # settings may be ignored by git
            says = f"does not list {view.short(change.path)}, so step {after} may have changed nothing"
            return Ruling(Reason.OUTCOME_HIDDEN, f"step {status.step.number} {says}", (view.cite(status.step),), settle)
    lost = next((step for step in view.unanswered if step.number > after and "git status" in step.command), None)
    return undecided(view, lost, "git status", settle) if lost else None
