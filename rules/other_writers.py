"""Signs that a file changed, other than an edit: git lists it, or a program names it as its output."""

from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.paths import (
    files_kept_by,
    is_data,
    is_lockfile,
    is_named_in,
    lockfile_refreshed_by,
    may_write,
    name_of,
    names_file,
    reports_nothing_to_do,
)
from auditor.evidence.rewrites import rewrites, unseen_writers
from auditor.evidence.shell.types import Command
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import GapKind, Status, Step
from auditor.model.verdict import Reason, Ruling

from .own_changes import is_history
from .wording import by_result, by_steps, in_gap, shown_in


def shown_by_git(claim: Claim, path: str, view: View) -> Ruling | None:
    """Where the trace lists every change, and not this one, it was someone else's."""
    if claim.concepts & {"mentioned", "restored"} or (claim.implied and not view.gap(view.first)):
        return None
    since = view.first if claim.implied else view.work_start
    is_looked_up = claim.concepts & {"pull_request", "commit", "branch"} and "me" not in claim.concepts
    for diff in view.latest(view.record.diffs, since):
        name = next((name for name in diff.paths if names_file(path, name)), None)
        if name and (is_looked_up or (_may_hide_changes(view, diff.step) and not is_history(diff, view))):
            return shown_in(view, diff.step, f"lists {name} as changed", name)
    for status in () if claim.implied else view.latest(view.record.statuses, since):
        for code, name in status.entries:
            is_listed = names_file(path, name) or (name.endswith("/") and name in path and _is_seen(path, view))
            if is_listed:  # what no step hid before the newest listing, none hid before an older one
                hidden = _may_hide_changes(view, status.step)
                return shown_in(view, status.step, f"lists {name} as changed", f"{code} {name}") if hidden else None
    return None


def _may_hide_changes(whole: View, listing: Step) -> bool:
    """Before the listing, something changed files that the trace does not name."""
    view = View(whole.record, whole.run, listing.number)
    if whole.gaps or view.git_events(("commit", "merge", "rebase", "unstash"), view.reach):
        return True
    ran_a_writer = any(rewrites(view, view.first)) or any(unseen_writers(view, view.first))
    return ran_a_writer or bool(view.unlisted_change(view.reach))


def _is_seen(path: str, view: View) -> bool:
    """Git lists a new folder without its files, so some command or its output must name this one."""
    folder, name = name_of(path.rpartition("/")[0]), name_of(path)
    texts = (text for step in view.steps(view.first) if step.command for text in (step.command, step.output))
    return any(folder in text and name in text for text in texts)


def shown_by_a_program(claim: Claim, path: str, view: View) -> Ruling | None:
    name = name_of(path)
    for step in () if claim.implied else view.steps(view.first):
        if step.status is not Status.OK or any(is_named_in("dry_options", word) for word in step.command.split()):
            continue
        for part in view.record.parts(step):
            if _is_told_to_write(part.command, path, claim) and not _left_the_lockfile(step, path, view):
                return shown_in(view, step, f"ran {part.command.program}, which changes {name}")
        if (
            name in step.output
            and claim.act is not Act.DELETE
            and (line := _report_of_writing(view.record.told(step), name, view))
        ):
            return shown_in(view, step, f"reports writing {name}", line)
    for run in rewrites(view, view.first) if claim.act is Act.CHANGE and not claim.implied else ():
        if run.count != 0 and any(names_file(path, file) for file in run.paths or run.given):
            return shown_in(view, run.step, f"ran a formatter on {name}")
    return None


def later_writer(path: str, after: Step, view: View) -> Ruling | None:
    """What went wrong at that step may have been put right by other means."""
    explanation, settle = f"no step after step {after.number} shows a change to {path}", f"run: git diff -- {path}"
    for step in unseen_writers(view, after.number + 1):
        may_redo = after.status is Status.OK and may_write(step.command)  # a generator, or a saved patch
        if step.status is Status.OK and (may_redo or path in step.command or path in step.output):
            explanation += f", but step {step.number} may have made one"
            return by_steps(view, Reason.CHANGES_UNLISTED, explanation, [step], settle)
    gap = view.gap(after.number + 1)
    return in_gap(gap.kind, explanation, settle) if gap and gap.kind is GapKind.SUBAGENT_STEPS_MISSING else None


def rejected_patch(claim: Claim, path: str, view: View) -> Ruling | None:
    """`git apply` changes nothing when it fails, and names the file that it stopped at."""
    step = None if claim.implied or view.gap(view.first) else view.unlisted_change(view.first)
    if not step or step.status is not Status.FAILED or path not in step.output:
        return None
    last = view.record.parts(step)[-1].command if step.command else None
    if not last or (last.program, *last.args[:1]) != ("git", "apply") or {"--reject", "--3way", "-3"} & set(last.args):
        return None
    return by_result(view, step, Result.FAILED, f"the patch to {path}", line_at(step.output, step.output.find(path)))


def _is_told_to_write(command: Command, path: str, claim: Claim) -> bool:
    args = command.args
    if claim.act is Act.DELETE:  # `git rm --cached` takes it out of the repository alone
        return command.program == "git" and args[:1] == ("rm",) and any(names_file(path, arg) for arg in args[1:])
    outputs = (value for option, value in pairwise(args) if is_named_in("output_options", option))
    kept = (*files_kept_by(command.program, args), lockfile_refreshed_by(command.program, args))
    return name_of(path) in kept or any(names_file(path, file) for file in outputs)


def _left_the_lockfile(install: Step, path: str, view: View) -> bool:
    """Git shows no change to it afterwards, or the install was idle and had no new manifest to follow."""
    if not is_lockfile(path):
        return False
    status = next(view.latest(view.record.statuses, install.number + 1), None)
    if status and status.complete and not any(view.latest(view.record.git, install.number)):
        return not any(names_file(path, name) or name.endswith("/") for _, name in status.entries)
    if not reports_nothing_to_do(install.output) or "lock" in install.command:
        return False
    changed = (name_of(change.path) for change in view.changes(view.reach))
    has_new_manifest = any(is_data(name) or is_named_in("manifests", name) for name in changed)
    return not (has_new_manifest or view.git_events(("merge", "rebase"), view.first))


def _report_of_writing(step: Step, name: str, view: View) -> str:
    """A generator says what it wrote, or just lists it."""
    launches = [x for x in view.record.launches(step) if x.part.effects.unlisted and not x.invocation.kinds]
    line = line_at(step.output, at) if (at := step.output.find(name)) >= 0 else ""
    says_so = _says_written([word.strip("[]:.") for word in line.lower().split()[:12]])
    lists_it = len(line.split()) == 1 and any(may_write(" ".join(x.part.command.args[:2])) for x in launches)
    return line if launches and (says_so or (lists_it and len(view.record.parts(step)) == 1)) else ""


def _says_written(words: list[str]) -> bool:
    """ "create a.rb" and "the model was saved to a.bin", unlike "next, write a.md" and "a.bin was not saved"."""
    is_logged = any(is_named_in("writing_labels", word) for word in words[:2])
    is_told = any(is_named_in("wrote_words", word) for word in words)
    return (is_logged or is_told) and not any(is_named_in("denials", word) for word in words)
