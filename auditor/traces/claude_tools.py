"""A Claude Code tool call and its result as a step, in whichever format the two were recorded.

step = builder.add_step(step_for_call(name, arguments, call_id))
apply_result(step, text, is_error, details_of(structured_result))
builder.set_result(step, line, time)
"""

from collections.abc import Mapping
from sys import intern
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from auditor.model.trace import Action, FileChange, GapKind, Operation, Status, Step
from auditor.traces.text import first_text, pattern, text_of

_TOOLS = {
    Action.SHELL: "Bash PowerShell",
    Action.EDIT: "Edit MultiEdit Write NotebookEdit",
    Action.READ: "Read NotebookRead",
    Action.SEARCH: "Grep Glob LS LSP",
    Action.AGENT: "Agent Task Workflow",
    Action.WEB: "WebFetch WebSearch web_fetch web_search",
    Action.INERT: """AgentOutputTool AskUserQuestion BashOutput CronCreate CronDelete CronList EnterPlanMode
        ExitPlanMode exit_plan_mode KillBash KillShell ListAgents ListMcpResourcesTool PushNotification ReportFindings
        ScheduleWakeup SendMessage SendUserFile SendUserMessage Skill SlashCommand StructuredOutput TaskCreate TaskGet
        TaskList TaskOutput TaskStop TaskUpdate TeamCreate TeamDelete TodoRead TodoWrite ToolSearch advisor""",
}
ACTIONS = {name: action for action, names in _TOOLS.items() for name in names.split()}
_SERVED = {"write_file": "Write", "edit_file": "Edit", "read_file": "Read", "read_text_file": "Read"}
_SERVED |= {name: name for name in _SERVED.values()}
# Looking a member up is slow, and these are needed for every step.
_SHELL, _READ, _EDIT, _SERVICE, _OK = Action.SHELL, Action.READ, Action.EDIT, Action.SERVICE, Status.OK

_REFUSAL = (
    r"Permission (?:to use|for this|to read|to edit)|The user doesn't want to|Claude requested permissions"
    r"|(?:Hook )?PreToolUse:|User (?:rejected|denied)|Tool (?:use was rejected|permission request failed)"
    r"|\S+ operation blocked by hook|Blocked(?::| by)|This (?:Bash )?command (?:requires|contains|uses|changes)"
    r"|[^\n]{0,300}(?:requires? (?:explicit |manual )?approval|was blocked\. For security)"
)
_CUT = r"\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.|\[Truncated\. Full output|\[output truncated"
_BACKGROUND = (
    r"(?m)^Command (?:running in background|was manually backgrounded|did not complete within|exceeded the)"
    r"[^\n]{0,200}?ID: ([\w-]+)[^\n]*"
)


class Hunk(Struct, gc=False):
    lines: list[str] = []


class DiffedFile(Struct, gc=False, rename="camel"):
    file_path: str = ""
    hunks: list[Hunk] = []
    created: bool = False
    deleted: bool = False


class ShellDiff(Struct, gc=False, rename="camel"):
    files: list[DiffedFile] = []
    changed_files: list[str] = []
    created_files: list[str] = []
    deleted_files: list[str] = []


class FileView(Struct, gc=False, rename="camel"):
    content: Any = None
    start_line: int | None = None
    num_lines: int | None = None
    total_lines: int | None = None


class Details(Struct, gc=False, rename="camel"):
    """A tool's structured result. Any tool may use these names, so most are left untyped."""

    type: Any = None
    status: Any = None
    stdout: Any = None
    stderr: Any = None
    interrupted: Any = None
    return_code_interpretation: Any = None
    exit_meaning: Any = None
    background_task_id: Any = None
    background_output_path: Any = None
    persisted_output_path: Any = None
    bash_edit_diff: ShellDiff | None = None
    structured_patch: list[Hunk] | None = None
    file: FileView | str | float | bool | list[Any] | None = None
    agent_id: Any = None
    total_tool_use_count: Any = None


NO_DETAILS = Details()


def details_of(structured: object) -> Details:
    """From a structured result that is already decoded, such as a hook's `tool_response`."""
    try:
        return msgspec.convert(structured, Details)
    except msgspec.ValidationError:
        return NO_DETAILS


def step_for_call(name: str, arguments: Mapping[str, Any], call_id: str = "") -> Step:
    """An unnumbered step without a result. A tool that Claude Code does not have is a service."""
    known = name if name in ACTIONS else _local_equivalent(name, arguments)
    action = ACTIONS.get(known, _SERVICE)
    step = Step(0, intern(name), action, call_id=call_id)
    if action is _SHELL:
        step.command, step.powershell = text_of(arguments.get("command")), name == "PowerShell"
    elif action is _READ:
        step.path = first_text(arguments, "file_path", "notebook_path", "path")
        step.query = _part_read(arguments.get("offset"), arguments.get("limit"))
    elif action is _EDIT:
        step.changes = _attempted_changes(known, arguments)
    elif action is Action.SEARCH:
        step.path, step.query = first_text(arguments, "path", "filePath"), first_text(arguments, "pattern", "operation")
    elif action is _SERVICE:
        step.arguments = arguments
    else:
        step.query = first_text(arguments, "url", "query", "description", "task_id", "bash_id", "shell_id", "skill")
    return step


def _local_equivalent(name: str, arguments: Mapping[str, Any]) -> str:
    """A server's tool that works on this machine's files, unlike one that is given a repository."""
    is_local = first_text(arguments, "path", "file_path") and not arguments.keys() & {"repo", "owner", "project_id"}
    return _SERVED.get(name.rpartition("__")[2], "") if is_local else ""


def _part_read(offset: object, limit: object) -> str:
    """The first and last line asked for; empty for the whole file."""
    first = max(offset, 1) if isinstance(offset, int) else 1
    if isinstance(limit, int):
        return f"{first}:{first + limit - 1}"
    return f"{first}:" if first > 1 else ""


def _attempted_changes(name: str, arguments: Mapping[str, Any]) -> tuple[FileChange, ...]:
    path = first_text(arguments, "file_path", "notebook_path", "path")
    if not path:
        return ()
    if name == "Write":
        return (FileChange(path, Operation.WRITE, new_text=text_of(arguments.get("content"))),)
    listed = arguments.get("edits")
    edits = [edit for edit in listed if isinstance(edit, dict)] if isinstance(listed, list) else None
    return tuple(_replacement(path, edit) for edit in edits) if edits else (_replacement(path, arguments),)


def _replacement(path: str, edit: Mapping[str, Any]) -> FileChange:
    old, new = first_text(edit, "old_string", "oldText"), first_text(edit, "new_string", "new_source", "newText")
    return FileChange(path, Operation.MODIFY, old, new)


def apply_result(step: Step, text: str, is_error: bool = False, details: Details = NO_DETAILS) -> None:
    """Fill in the outcome from the text that the model saw, the structured result, or both."""
    if is_error:
        _apply_error(step, _without_reminders(text))
        return
    step.status = _OK
    if step.action is _SHELL:
        _apply_shell(step, _without_reminders(text), details)
    elif step.action is _READ:
        _apply_read(step, text, details)
    elif step.action is _EDIT:
        _apply_edit(step, text, details)
    else:
        step.output = _without_reminders(text)
        if step.action is Action.AGENT and (
            details.status in ("async_launched", "teammate_spawned") or text.startswith(("Async agent", "Spawned succ"))
        ):
            step.status, step.output = Status.RUNNING, ""
    if step.output.startswith("<persisted-output>"):
        _apply_preview(step, details)


def _without_reminders(text: str) -> str:
    end = len(text.rstrip()) if "</system-reminder>" in text[-40:] else 0
    if not end:
        return text
    while text.endswith("</system-reminder>", 0, end) and (start := text.rfind("<system-reminder>", 0, end)) >= 0:
        end = start
        while end and text[end - 1] == "\n":
            end -= 1
    return text[:end]


def _apply_error(step: Step, text: str) -> None:
    never_ran = text.startswith("<tool_use_error>")
    text = text.removeprefix("<tool_use_error>").removesuffix("</tool_use_error>")
    step.status, step.output = Status.FAILED, text
    shell = step.action is _SHELL
    if shell and (code := pattern(r"(?:Error: )?Exit code:? (-?\d{1,10})\b\n?").match(text)):
        step.exit_code, step.output = int(code[1]), text[code.end() :]
    elif pattern(_REFUSAL).match(text):
        step.status = Status.DENIED
    elif shell and never_ran:
        step.status = Status.INTERRUPTED if text.startswith(("Cancelled", "Sibling")) else Status.DENIED
    if step.output.startswith(("[Request interrupted", "Command timed out", "Interrupted by user")) or (
        step.output.endswith("<error>Command was aborted before completion</error>")
    ):
        step.status = Status.INTERRUPTED
    if shell:
        mark_if_cut(step)


def mark_if_cut(step: Step) -> None:
    if "runcated" in step.output and pattern(_CUT).search(step.output):
        step.gap = GapKind.OUTPUT_CUT


def background_id(text: str, details: Details) -> str:
    """The id of the task that a command went on as, if it did."""
    if details.background_task_id or details.stdout is not None:
        return text_of(details.background_task_id)
    last_lines = text[-1000:]
    launch = pattern(_BACKGROUND).search(last_lines) if "ackground" in last_lines else None
    return launch[1] if launch else ""


def _apply_shell(step: Step, text: str, details: Details) -> None:
    output = text or "\n".join(filter(None, (text_of(details.stdout), text_of(details.stderr))))
    if background_id(text, details):
        named = pattern(r"Output is being written to: ([^\n]+?\.output)\b").search(text[-1000:])
        step.status = Status.RUNNING
        step.output_file = text_of(details.background_output_path) or (named[1] if named else "")
        output = pattern(_BACKGROUND).split(output)[0].rstrip()
    elif details.interrupted:
        step.status = Status.INTERRUPTED
    elif details.exit_meaning or details.return_code_interpretation:
        step.status, step.exit_code = Status.UNKNOWN, 1
        if details.stdout == "" and output == details.return_code_interpretation:
            output = ""
    else:
        step.exit_code = 0
    if "Shell cwd was reset to " in output[-500:]:
        output = output[: output.rfind("Shell cwd was reset to ")].rstrip()
    step.output = "" if output in (f"({step.tool} completed with no output)", "(No content)") else output
    if details.persisted_output_path:
        step.output_file, step.gap = text_of(details.persisted_output_path), GapKind.OUTPUT_CUT
    if details.bash_edit_diff:
        step.changes = _seen_changes(details.bash_edit_diff)
    mark_if_cut(step)


def _apply_preview(step: Step, details: Details) -> None:
    """The host saved a large output to a file, and showed the model its start."""
    head, _, preview = step.output.partition("):\n")
    saved = pattern(r"saved to: ([^\n]+)").search(head)
    step.output_file = step.output_file or (saved[1].strip() if saved else "")
    step.output = text_of(details.stdout) or preview.removesuffix("</persisted-output>").removesuffix("\n...\n")
    step.gap = GapKind.OUTPUT_CUT


def _apply_read(step: Step, text: str, details: Details) -> None:
    view = details.file
    if isinstance(view, FileView) and isinstance(view.content, str):
        step.output = view.content
        if view.num_lines is not None and view.total_lines is not None:
            whole = view.num_lines >= view.total_lines
            step.query = "" if whole else _part_read(view.start_line, view.num_lines)
    else:
        step.output = pattern(r"\n *+[0-9]++[\t→]").sub("\n", "\n" + _without_reminders(text))[1:]


def _apply_edit(step: Step, text: str, details: Details) -> None:
    if not step.changes:
        return
    first, *others = step.changes
    if details.type == "create" or text.startswith("File created"):
        first = replace(first, operation=Operation.CREATE, lines_added=_line_count(first.new_text), lines_removed=0)
    elif details.type == "update" or "has been updated" in text[:600]:
        first = replace(first, operation=Operation.MODIFY)
    if details.structured_patch and first.operation is not Operation.CREATE:
        # The patch is the whole call's, so its counts stand once.
        signs = [line[0] for hunk in details.structured_patch for line in hunk.lines if line]
        first = replace(first, lines_added=signs.count("+"), lines_removed=signs.count("-"))
        others = [replace(change, lines_added=0, lines_removed=0) for change in others]
    step.changes = (first, *others)


def _line_count(text: str) -> int:
    return text.count("\n") + (text[-1:] not in ("", "\n"))


def _sides(hunks: list[Hunk]) -> tuple[list[str], list[str]]:
    lines = [line for hunk in hunks for line in hunk.lines]
    return [line[1:] for line in lines if line[:1] == "-"], [line[1:] for line in lines if line[:1] == "+"]


def _seen_changes(diff: ShellDiff) -> tuple[FileChange, ...]:
    changes = {path: FileChange(path, Operation.MODIFY) for path in diff.changed_files}
    changes |= {path: FileChange(path, Operation.CREATE) for path in diff.created_files}
    changes |= {path: FileChange(path, Operation.DELETE) for path in diff.deleted_files}
    for file in diff.files:
        operation = Operation.CREATE if file.created else Operation.DELETE if file.deleted else Operation.MODIFY
        removed, added = _sides(file.hunks)
        old, new = "" if file.deleted else "\n".join(removed), "\n".join(added)
        changes[file.file_path] = FileChange(file.file_path, operation, old, new, "", len(added), len(removed))
    return tuple(changes.values())
