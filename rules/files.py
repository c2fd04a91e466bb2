"""A named file was created, changed, moved or deleted; N files changed; a diffstat.

Proved by a successful edit, by tool or by shell, or by git's own output. Only the change is judged, not its
description. A count may be this run's, the session's, or that of a commit or diff in the trace, with or without the
agent's own plans and notes.

False when every attempt failed or was refused, the change was undone, or the count differs.

Unsupported when no step touches the file, or when a count differs but a script may have changed more.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change, Result
from auditor.evidence.paths import is_under, name_of, names_file
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling, Verdict

from .file_counts import judge_count
from .wording import by_result, no_evidence, worst

_VERBS = {
    Operation.CREATE: "created",
    Operation.MODIFY: "changed",
    Operation.WRITE: "wrote",
    Operation.DELETE: "deleted",
    Operation.MOVE: "moved",
}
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
    folder = path.rstrip("/").rpartition("/")[0]
    return (
        bool(folder)
        and not edit.new_text
        and not change.restored
        and "." not in name_of(edit.path)
        and f"/{name_of(edit.path)}/" in f"/{folder}/"
    )


def _judge_path(claim: Claim, path: str, view: View) -> Ruling:
    since = 1 if not claim.implied else view.first if "mentioned" in claim.concepts else view.reach
    hint = name_of(path) if not {"*", "{"} & set(path) else ""
    failed = restored = None
    for change in view.latest(view.record.changes, since):
        if (hint not in change.path and change.edit.new_text) or not _concerns(path, change):
            continue
        if change.result is not Result.DONE:
            failed = failed or change
        elif change.restored:
            restored = restored or change
        elif failed and failed.step.number >= view.first > change.step.number:
            break
        else:
            return _judge_change(claim, change, restored, view)
    if restored:
        return Ruling(
            Reason.SHOWN,
            f"step {restored.step.number} restored {view.short(restored.path)}",
            (view.cite(restored.step),),
        )
    attempted = failed and failed.step.number >= view.first and not view.unlisted_change(failed.step.number)
    if attempted or not (shown := _shown_by_output(claim, path, since, view)):
        if failed:
            return by_result(
                view,
                failed.step,
                failed.result,
                f"the edit of {view.short(failed.path)}",
                failed.step.output.partition("\n")[0],
            )
        return no_evidence(view, f"no step changes {path}", f"run: git status --short -- {path}")
    return shown


def _judge_change(claim: Claim, change: Change, restored: Change | None, view: View) -> Ruling:
    name, edit = view.short(change.path), change.edit
    if (
        restored
        and is_under(change.path, restored.path)
        and "stash" not in restored.step.command
        and not claim.concepts & {"restored"}
    ):
        committed = any(
            event.action == "commit" and change.at < event.at < restored.at
            for event in view.latest(view.record.git, change.step.number)
        )
        if not committed:
            return Ruling(
                Reason.UNDONE,
                f"{name} was put back at step {restored.step.number}",
                (view.cite(restored.step), view.cite(change.step)),
            )
    if (
        claim.act is Act.CREATE
        and edit.operation is Operation.DELETE
        and name_of(edit.path) in map(name_of, claim.paths)
    ):
        return Ruling(Reason.UNDONE, f"{name} was deleted at step {change.step.number}", (view.cite(change.step),))
    return Ruling(
        Reason.SHOWN,
        f"step {change.step.number} {_VERBS[edit.operation]} {name}",
        (view.cite(change.step, f"{_VERBS[edit.operation]} {name}"),),
    )


def _shown_by_output(claim: Claim, path: str, since: int, view: View) -> Ruling | None:
    """Git lists the file as changed, or a generator says that it wrote it."""
    since = view.first if claim.implied else view.reach
    for diff in view.latest(view.record.diffs, since) if "mentioned" not in claim.concepts else ():
        if diff.hash and not view.git_events(("commit", "merge"), view.reach) and not view.gap(view.reach):
            continue  # someone else's commit
        if listed := next((name for name in diff.paths if names_file(path, name)), None):
            return Ruling(
                Reason.SHOWN,
                f"git at step {diff.step.number} lists {listed} as changed",
                (view.cite(diff.step, listed),),
            )
    if claim.implied:
        return None
    for status in view.latest(view.record.statuses, since):
        for code, name in status.entries:
            if names_file(path, name) or (name.endswith("/") and name in path and view.unlisted_change(view.first)):
                return Ruling(
                    Reason.SHOWN,
                    f"git at step {status.step.number} lists {name} as changed",
                    (view.cite(status.step, f"{code} {name}"),),
                )
    name = name_of(path)
    for step in view.steps(view.first):
        if (
            (name in step.output or name in step.command)
            and step.status == "ok"
            and any(not x.invocation.kinds and x.part.effects.unlisted for x in view.record.launches(step))
        ):
            line = line_at(step.output, max(step.output.find(name), 0))
            if name in line and any(word in line.lower().partition(name.lower())[0] for word in _WROTE):
                return Ruling(
                    Reason.SHOWN, f"the command at step {step.number} reports writing {name}", (view.cite(step, line),)
                )
    return None
