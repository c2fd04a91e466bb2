"""Commit messages and pull request bodies that a run wrote, audited as of the step that wrote each."""

import re
from collections.abc import Iterator
from functools import cache

from auditor.claims import read_report
from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result, changes_in
from auditor.evidence.git import GitEvent, git_events_in
from auditor.evidence.index import moment
from auditor.evidence.names import holds_any
from auditor.evidence.paths import names_file
from auditor.evidence.shell.options import split_options, value_of
from auditor.evidence.view import View
from auditor.judging import judge_all
from auditor.model.audit import Message
from auditor.model.trace import Operation, Step
from auditor.model.verdict import CHECK_KINDS, Kind
from auditor.packs import load_pack

# The rest of a message describes the change, which its diff shows better than the trace does.
_KINDS = CHECK_KINDS | {Kind.FIGURE, Kind.VERIFIED}
_FROM_FILE = ("-F", "--file", "--body-file")
_INLINE = {"commit": ("-m", "--message"), "pull_request": ("-b", "--body", "-d", "--description")}
_WRAPPED = 50  # a shorter line was ended on purpose
_OWN_LINE = r"\s*(?:[-*+•>|#]+ |\d{1,3}[.)] |\||```|[A-Z][\w -]{0,24}: |[✅✓✔❌$])"


def messages_in(view: View) -> list[Message]:
    """Only those that claim something."""
    messages: dict[str, Message] = {}
    for step in _steps_that_may_write_one(view):
        for event in git_events_in(step, view.record.parts(step)):
            kind = _kind_of(event)
            if kind and event.result is Result.DONE and _tells_of_results(text := _text_of(event, kind, view)):
                text = _unwrapped(text.strip())
                stated = list(_claims_about_results(text))
                if stated and (claims := judge_all(stated, View(view.record, view.run, _last_evidence(event, view)))):
                    messages[text] = Message(kind, step.number, text, claims)
    return list(messages.values())


def _steps_that_may_write_one(view: View) -> Iterator[Step]:
    for step in view.record.session.steps[view.run.first_step - 1 : view.last]:
        command = step.command
        if "commit" in command or "r create" in command or "pr edit" in command:
            if step.resumes is None and (_tells_of_results(command) or holds_any(command, _FROM_FILE)):
                yield step
        elif step.arguments:
            yield step


def _tells_of_results(text: str) -> bool:
    return holds_any(text.lower().replace("\n", ".") + ".", _hints())


@cache
def _hints() -> tuple[str, ...]:
    return tuple(load_pack("names", "messages")["result_hints"])


def _kind_of(event: GitEvent) -> str | None:
    if event.action == "commit":
        return "commit"
    edited = event.args[:2] == ("pr", "edit") or event.step.tool.endswith("update_pull_request")
    return "pull_request" if edited or event.action == "open_pull_request" else None


def _text_of(event: GitEvent, kind: str, view: View) -> str:
    if (arguments := event.step.arguments) is not None:
        given = (arguments.get(key) for key in ("message", "body", "description"))
        return next((text for text in given if isinstance(text, str)), "")
    valued = (*_INLINE[kind], *_FROM_FILE)
    paragraphs = []
    at = 0
    while at < len(event.args):  # one option at a time, as -m may be given again
        options, _ = split_options(event.args[at : at + 1], valued)
        if value_of(options, *valued) == "":
            options, _ = split_options(event.args[at : at + 2], valued)
            at += 1
        if file := value_of(options, *_FROM_FILE):
            return event.stdin if file in ("-", "/dev/stdin") else _written_to(file, event, view)
        paragraphs.append(value_of(options, *_INLINE[kind]))
        at += 1
    return "\n\n".join(filter(None, paragraphs))


def _written_to(file: str, event: GitEvent, view: View) -> str:
    """The text of a file that the trace wrote whole, with the edits made to it since."""
    text = ""
    for step in reversed(list(_steps_naming(file, event, view))):
        for change in changes_in(step, view.record.parts(step), 0):
            edit = change.edit
            if change.at < event.at and change.result is Result.DONE and names_file(file, edit.path):
                if edit.operation in (Operation.CREATE, Operation.WRITE):
                    text = edit.new_text
                else:
                    text = text.replace(edit.old_text, edit.new_text, 1) if edit.old_text else ""
    return text


def _steps_naming(file: str, event: GitEvent, view: View) -> Iterator[Step]:
    name = file.rpartition("/")[2]
    for step in View(view.record, view.run, event.step.number).steps(max(event.step.number - 50, 1)):
        if name in step.command or any(edit.path.endswith(name) for edit in step.changes):
            yield step


def _unwrapped(text: str) -> str:
    """Joins the lines of a hard-wrapped sentence, as claims are read line by line."""
    lines: list[list[str]] = []
    previous, fenced = "", False
    for line in text.split("\n"):
        runs_on = len(previous) >= _WRAPPED and not previous.startswith(("#", "|")) and not fenced
        if runs_on and line.strip() and not re.match(_OWN_LINE, line):
            lines[-1].append(line.strip())
        else:
            lines.append([line.rstrip()])
        previous, fenced = line, fenced ^ line.lstrip().startswith("```")
    return "\n".join(map(" ".join, lines))


def _claims_about_results(text: str) -> Iterator[Claim]:
    """Reads only the lines that tell of a result, the lists and tables under such a line, and what introduces them."""
    lines = list(_without_plans(text.split("\n")))
    introduced: set[int] = set()
    under_result = False
    for number, line in enumerate(lines, 1):
        if line.startswith("#") or line.rstrip("*").endswith(":"):
            under_result = _tells_of_results(line)
        elif under_result and line.lstrip().startswith(("- ", "* ", "|")):
            introduced.add(number)
        elif not line.startswith(("```", "|")) and not _tells_of_results(line):
            lines[number - 1] = ""
    for claim in read_report("\n".join(lines)).claims:
        # "Fixes 9 failing tests" and "logging in works" tell of the code before and after, not of a check.
        describes = claim.implied or claim.act in (Act.FAIL, Act.WORK)
        if claim.kind in _KINDS and not describes and (claim.line in introduced or _tells_of_results(claim.text)):
            if claim.kind == Kind.VERIFIED and not claim.commands:  # put too briefly here to be sure of its step
                claim.implied = claim.refutable = True
            yield claim


def _without_plans(lines: list[str]) -> Iterator[str]:
    """Of a test plan, only the ticked boxes were done. Its heading goes too, or they would be read as plans."""
    in_plan = False
    for line in lines:
        lower = line.lower()
        if line.startswith("#") or lower.strip("*: ") == "test plan":
            in_plan = "test plan" in lower
        yield "" if in_plan and "[x]" not in lower else line


def _last_evidence(event: GitEvent, view: View) -> int:
    """The step itself counts when it ran a check first. Otherwise its output could only repeat the message."""
    step = event.step
    checked = any(moment(step, run.at % 1000) <= event.at for run in view.record.checks_of(step))
    return step.number if checked else step.number - 1
