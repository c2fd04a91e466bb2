"""Signs that a file changed, other than an edit: git lists it, or a program names it as its output."""

from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.paths import files_kept_by, is_named_in, may_write, name_of, names_file
from auditor.evidence.repository import Diff
from auditor.evidence.rewrites import rewrites
from auditor.evidence.shell.types import Command
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Status, Step
from auditor.model.verdict import Ruling

from .wording import by_result, shown_in


def shown_by_git(claim: Claim, path: str, view: View) -> Ruling | None:
    """Where the trace lists every change, and not this one, it was someone else's."""
    if claim.concepts & {"mentioned", "restored"} or (claim.implied and not view.gap(view.first)):
        return None
    since = view.first if claim.implied else view.work_start
    for diff in view.latest(view.record.diffs, since):
        name = next((name for name in diff.paths if names_file(path, name)), None)
        if name and _may_hide_changes(view, diff.step) and not _is_history(diff, view):
            return shown_in(view, diff.step, f"lists {name} as changed", name)
    for status in () if claim.implied else view.latest(view.record.statuses, since):
        for code, name in status.entries:
            is_listed = names_file(path, name) or (name.endswith("/") and name in path and _is_seen(path, view))
            if is_listed and _may_hide_changes(view, status.step):
                return shown_in(view, status.step, f"lists {name} as changed", f"{code} {name}")
    return None


def _may_hide_changes(whole: View, listing: Step) -> bool:
    """Before the listing, something changed files that the trace does not name."""
    view = View(whole.record, whole.run, listing.number)
    brought_in = view.git_events(("commit", "merge", "rebase", "unstash"), view.reach)
    return bool(whole.gaps or brought_in or view.unlisted_change(view.reach) or any(rewrites(view, view.first)))


def _is_history(diff: Diff, view: View) -> bool:
    """It shows a commit that the session cannot have made."""
    subcommands = {part.command.args[0] for part in view.record.parts(diff.step) if part.command.args}
    if not (diff.hash or (subcommands & {"show", "log"} and "diff" not in subcommands)) or view.gap(view.reach):
        return False
    return not any(event.at < diff.at for event in view.git_events(("commit", "merge"), view.reach))


def _is_seen(path: str, view: View) -> bool:
    """Git lists a new folder without its files, so some command or its output must name this one."""
    folder, name = name_of(path.rpartition("/")[0]), name_of(path)
    texts = (text for step in view.steps(view.first) if step.command for text in (step.command, step.output))
    return any(folder in text and name in text for text in texts)


def shown_by_a_program(claim: Claim, path: str, view: View) -> Ruling | None:
    name = name_of(path)
    for step in () if claim.implied else view.steps(view.first):
        if step.status is not Status.OK:
            continue
        for part in view.record.parts(step):
            if _is_told_to_write(part.command, path, claim):
                return shown_in(view, step, f"ran {part.command.program}, which changes {name}")
        if name in step.output and claim.act is not Act.DELETE and (line := _report_of_writing(step, name, view)):
            return shown_in(view, step, f"reports writing {name}", line)
    for run in rewrites(view, view.first) if claim.act is Act.CHANGE and not claim.implied else ():
        if run.count != 0 and any(names_file(path, file) for file in run.paths or run.given):
            return shown_in(view, run.step, f"ran a formatter on {name}")
    return None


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
    return name_of(path) in files_kept_by(command.program, args) or any(names_file(path, file) for file in outputs)


def _report_of_writing(step: Step, name: str, view: View) -> str:
    """A generator says what it wrote, or just lists it."""
    launches = [x for x in view.record.launches(step) if x.part.effects.unlisted and not x.invocation.kinds]
    line = line_at(step.output, step.output.find(name))
    says_so = any(is_named_in("wrote_words", word.strip("[]:")) for word in line.partition(name)[0].lower().split()[:2])
    lists_it = len(line.split()) == 1 and any(may_write(" ".join(x.part.command.args[:2])) for x in launches)
    return line if launches and (says_so or (lists_it and len(view.record.parts(step)) == 1)) else ""
