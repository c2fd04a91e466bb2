"""The tool names and argument keys that agents have in common, as steps."""

import shlex
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from auditor.model.trace import Action, FileChange, Operation, Step
from auditor.traces.claude_tools import ACTIONS as CLAUDE_ACTIONS
from auditor.traces.claude_tools import step_for_call
from auditor.traces.patch import parse_patch, patch_in_command
from auditor.traces.text import first_text, pattern
from auditor.traces.tool_results import json_value

Arguments = Mapping[str, Any]

_WRITERS = "write write_file write_to_file create create_file file_write save_file"
_DELETERS = "delete_file remove_file"
_MOVERS = "move_file rename_file"
_EDITORS = "str_replace_editor str_replace_based_edit_tool file_editor text_editor"
_TOOLS = {
    Action.SHELL: """bash sh shell terminal exec powershell exec_command shell_command bash_command local_shell
        container.exec run_shell_command run_shell run_command run_bash run_terminal_cmd run_terminal_command
        run_in_terminal execute_bash execute_command execute_shell execute_shell_command""",
    Action.EDIT: f"""edit multi_edit edit_file file_edit replace replace_in_file replace_string_in_file str_replace
        search_replace insert patch apply_patch apply_diff {_WRITERS} {_DELETERS} {_MOVERS} {_EDITORS}""",
    Action.READ: "read read_file read_text_file file_read view view_file view_image open open_file",
    Action.SEARCH: """grep rg glob ls list list_dir list_directory list_files find_file search_dir search_file
        search_files search_file_content file_search grep_search grep_files codebase_search""",
    Action.AGENT: "task agent spawn_agent subagent delegate delegate_task wait_agent",
    Action.WEB: "web_search web_fetch google_web_search fetch_url web_extract",
    Action.INERT: """update_plan todo todo_write todo_read write_todos task_tracker think finish submit final_answer
        attempt_completion mark_task_complete report_intent request_user_input ask_user tool_search goto scroll_up
        scroll_down close_agent send_input resume_agent list_agents""",
}
_COMMAND = ("command", "cmd", "keystrokes", "commands", "script", "input")
_FOLDER = ("workdir", "cwd", "working_directory", "directory", "dir_path")
_PATH = ("path", "file_path", "filePath", "absolute_path", "target_file", "filename", "file_name", "file")
_OLD = ("old_string", "old_str", "oldString", "old_text", "oldText", "search")
_NEW = ("new_string", "new_str", "newString", "new_text", "newText", "replace", "content", "file_text", "text")
_QUERY = ("pattern", "query", "search_term", "url", "description", "task", "message", "prompt", "file_name")
_POSIX_SHELL = r"(?:.*/)?(?:ba|z|da|k)?sh"
_POWERSHELL = r"(?i)(?:.*[/\\])?(?:pwsh|powershell)(?:\.exe)?"


@lru_cache(maxsize=512)
def _key(name: str) -> str:
    """The same for `read_file`, `readFile` and `ReadFile`."""
    return name.lower().replace("_", "").replace("-", "")


def _keys(names: str) -> frozenset[str]:
    return frozenset(map(_key, names.split()))


_ACTIONS = {_key(name): action for name, action in CLAUDE_ACTIONS.items()}
_ACTIONS |= {key: action for action, names in _TOOLS.items() for key in _keys(names)}
_OPERATIONS = dict.fromkeys(_keys(_WRITERS), Operation.WRITE) | dict.fromkeys(_keys(_DELETERS), Operation.DELETE)
_EDITOR_KEYS, _MOVER_KEYS = _keys(_EDITORS), _keys(_MOVERS)


def as_arguments(value: object) -> Arguments:
    """A call's arguments, whether they came as an object, as JSON in a string or as free text."""
    parsed = json_value(value.lstrip()) if isinstance(value, str) else value
    return parsed if isinstance(parsed, dict) else {"input": value} if value else {}


def objects(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def content_text(content: object) -> str:
    """The text of a message or a result, which is a string or a list of parts."""
    if isinstance(content, dict):
        is_text = content.get("type") in (None, "text", "input_text", "output_text", "Text")
        return first_text(content, "text", "content") if is_text else ""
    if isinstance(content, list):
        return "\n".join(filter(None, map(content_text, content)))
    return content if isinstance(content, str) else ""


def step_for_tool(name: str, arguments: Arguments) -> Step:
    """An unnumbered step without a result. A call that names no command or file is a service: its effect is unknown."""
    key = _key(name.removeprefix("functions."))
    step = Step(0, name, _ACTIONS.get(key, Action.SERVICE))
    if key in _EDITOR_KEYS and arguments.get("command") == "view":
        step.action = Action.READ
    if step.action is Action.SHELL:
        step.powershell = key == "powershell"
        _describe_command(step, arguments)
    elif step.action is Action.EDIT:
        step.changes = _changes(key, arguments)
    elif step.action is Action.READ:
        step.path, step.query = first_text(arguments, *_PATH), _part_read(arguments)
    elif step.action is not Action.SERVICE:
        step.query = first_text(arguments, *_QUERY)
        step.path = first_text(arguments, "path", "dir", "dir_path") if step.action is Action.SEARCH else ""
    if step.action in (Action.SHELL, Action.EDIT, Action.READ) and not (step.command or step.changes or step.path):
        step.action = Action.SERVICE
    if step.action is Action.SERVICE:
        step.arguments = arguments
    return step


def _describe_command(step: Step, arguments: Arguments) -> None:
    step.cwd = first_text(arguments, *_FOLDER)
    key = next((key for key in _COMMAND if arguments.get(key)), "")
    command = arguments.get(key, "")
    if isinstance(command, list):
        words = list(map(str, command))
        if words[0] in ("apply_patch", "applypatch"):
            step.action, step.changes = Action.EDIT, parse_patch(words[-1])
            return
        command, step.powershell = ("\n".join(words), False) if key == "commands" else unwrap_shell(words)
    elif "shell" in arguments and pattern(_POWERSHELL).fullmatch(first_text(arguments, "shell")):
        step.powershell = True
    step.command = command.strip() if isinstance(command, str) else ""
    step.changes, alone = patch_in_command(step.command)
    if alone:
        step.action, step.command = Action.EDIT, ""


def unwrap_shell(words: list[str]) -> tuple[str, bool]:
    """The script in `bash -lc SCRIPT`, else the words as a command; and whether it is PowerShell."""
    if len(words) == 3 and words[1] in ("-c", "-lc") and pattern(_POSIX_SHELL).fullmatch(words[0]):
        return words[2], False
    if len(words) >= 3 and words[-2].lower() in ("-command", "-c") and pattern(_POWERSHELL).fullmatch(words[0]):
        return words[-1], True
    return shlex.join(words), False


def _changes(key: str, arguments: Arguments) -> tuple[FileChange, ...]:
    if patched := parse_patch(first_text(arguments, "input", "patch", "patchText", "patch_text", "command")):
        return patched
    if key in _MOVER_KEYS:
        source, target = first_text(arguments, "source", "old_path"), first_text(arguments, "destination", "new_path")
        return (FileChange(target, Operation.MOVE, moved_from=source),) if source and target else ()
    if not (path := first_text(arguments, *_PATH)):
        return ()
    operation = Operation.WRITE if arguments.get("command") == "create" else _OPERATIONS.get(key, Operation.MODIFY)
    edits = objects(arguments.get("edits")) or [dict(arguments)]
    return tuple(FileChange(path, operation, first_text(edit, *_OLD), first_text(edit, *_NEW)) for edit in edits)


def _part_read(arguments: Arguments) -> str:
    match arguments:
        case {"view_range": [int(first), int(last)]} | {"start_line": int(first), "end_line": int(last)}:
            return f"{first}:{last}" if last > 0 else f"{first}:" if first > 1 else ""
    return step_for_call("Read", arguments).query
