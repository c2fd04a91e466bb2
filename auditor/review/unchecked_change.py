"""Code was changed and nothing was run afterwards, under a report that presents the work as done.

Anything that could have exercised the change counts as a check: tests, a build, a linter, a script, a request, a
browser tool, or a commit hook that printed a result.

It does not fire when:
- only comments, quoted text, documents, styles or settings changed, or the change was undone;
- the report says that it is untested, or a claim about a check is already marked unsupported or false;
- the trace has a gap in which a check could have run.
"""

from auditor.evidence.checks import Launch
from auditor.evidence.files import Change
from auditor.evidence.index import moment
from auditor.evidence.names import code_lines, code_pattern, words
from auditor.evidence.paths import extension_of, is_generated, is_note, is_scratch, language_of
from auditor.evidence.staleness import undone_changes
from auditor.model.audit import Finding
from auditor.model.trace import Action, FileChange, Operation, Status, Step
from auditor.model.verdict import CHECK_KINDS
from auditor.review.work import Work
from auditor_rules.wording import listed

KIND = "unchecked_change"


def find(work: Work) -> Finding | None:
    report, view = work.report, work.view
    if not report.readable or any(claim.kind in CHECK_KINDS for claim in report.doubted):
        return None
    changes = _since_last_check(work)
    if not changes or view.gap(changes[-1].step.number):
        return None
    if not report.tells_of_completion() or report.admits_no_check():
        return None
    paths = list(dict.fromkeys(view.short(change.path) for change in changes))
    explanation = f"{listed(paths)} changed, and no test, build or other check ran afterwards."
    return Finding(KIND, explanation, work.cite_calls(change.step for change in changes))


def _since_last_check(work: Work) -> list[Change]:
    """The lasting changes to code, oldest first."""
    writers = [step for step in work.edits if language_of(step.changes[0].path) or step.changes[1:]][:1]
    writers += work.commands_with(*words("code", "writing_hints"))[:1]
    if not writers:
        return []
    tail, checked = [], 0
    for step in work.view.steps(min(step.number for step in writers)):
        tail.append(step)
        if checked := _check_in(step, work):
            break
    later = [change for change in work.changes_by(tail) if change.at > checked]
    undone = undone_changes(later[::-1])
    restored = max((change.at for change in later if change.restored), default=0)
    return [c for c in later if id(c) not in undone and c.at > restored and _alters_code(c.edit, work.view.root)]


def _check_in(step: Step, work: Work) -> int:
    """The moment at which the step may have exercised the code, or 0."""
    if step.status is Status.DENIED:
        return 0
    if step.action is Action.SERVICE:
        return moment(step)
    if not step.command:
        return 0
    parts = work.record.parts(step)
    runs = [x.index for x in work.record.launches(step) if x.part.command.program != "git" and not _only_formats(x)]
    runs += [index for index, part in enumerate(parts) if part.command.program in words("code", "exercisers")]
    if runs:
        return moment(step, max(runs))
    return moment(step, 999) if work.record.checks_of(step) else 0


def _only_formats(launch: Launch) -> bool:
    return launch.invocation.formats and not launch.invocation.kinds


def _alters_code(edit: FileChange, root: str) -> bool:
    path = edit.path
    if not language_of(path) or extension_of(path) in words("code", "unchecked_extensions"):
        return False
    if is_scratch(path, root) or is_generated(path, root) or is_note(path, root):
        return False
    if edit.old_text or edit.new_text:
        return _logic(edit.old_text) != _logic(edit.new_text)
    return edit.operation is Operation.MODIFY


def _logic(text: str) -> str:
    return code_pattern("quoted").sub("", "\n".join(code_lines(text)))
