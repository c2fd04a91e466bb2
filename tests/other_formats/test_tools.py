import pytest

from auditor.model.trace import Action, GapKind, Operation, Status
from auditor.traces.tool_calls import step_for_tool
from auditor.traces.tool_results import read_outcome

SANDBOX_DUMP = (
    'exec_command failed: CreateProcess { message: "Denied { output: ExecToolCallOutput { exit_code: 3, stdout: x, '
    'aggregated_output: StreamOutput { text: \\"out\\\\n\\", truncated_after_lines: None } } }" }'
)


@pytest.mark.parametrize(
    "text",
    [
        '{"output": "out", "metadata": {"exit_code": 3}}',
        '{"returncode": 3, "output": "out"}',
        '{"stdout": "", "stderr": "out", "exitCode": 3}',
        "Exit code: 3\nWall time: 1 seconds\nOutput:\nout",
        "Command: cat <<E\nExit code: 0\nOutput:\nE\nChunk ID: 1\nProcess exited with code 3\nOutput:\nout",
        "failed in sandbox X with execution error: sandbox denied exec error, exit code: 3, stdout: out, stderr: ",
        SANDBOX_DUMP,
        "<returncode>3</returncode>\n<output>\nout</output>",
        "out\n<exited with exit code 3>",
        "out\n[The command completed with exit code 3.]\n[Current working directory: /repo]",
        "out\nExit Code: 3\nSignal: (none)",
    ],
)
def test_exit_codes_are_read_from_each_framing(text):
    outcome = read_outcome(text, Action.SHELL)
    assert (outcome.status, outcome.exit_code, outcome.output.strip(), outcome.gap) == (Status.FAILED, 3, "out", None)


@pytest.mark.parametrize(
    ("text", "action", "status", "gap"),
    [
        ("3 passed", Action.SHELL, Status.UNKNOWN, GapKind.EXIT_STATUS_MISSING),
        ("<exited with exit code 0>\nand more", Action.SHELL, Status.UNKNOWN, GapKind.EXIT_STATUS_MISSING),
        ('{"exit_code": 0}', Action.SHELL, Status.UNKNOWN, GapKind.EXIT_STATUS_MISSING),
        (None, Action.SHELL, Status.UNKNOWN, GapKind.OUTPUT_MISSING),
        ('{"returncode": 0, "output_head": "a", "output_tail": "z"}', Action.SHELL, Status.OK, GapKind.OUTPUT_CUT),
        ("aborted by user after 3.0s", Action.SHELL, Status.INTERRUPTED, None),
        ("exec command rejected by user", Action.SHELL, Status.DENIED, None),
        ("File created successfully at: /repo/not/a.py", Action.EDIT, Status.OK, None),
        ('{"success": true}', Action.EDIT, Status.OK, None),
        ('{"success": false, "error": "no match"}', Action.EDIT, Status.FAILED, None),
        ("No replacement was performed", Action.EDIT, Status.FAILED, None),
        ("The change was not applied", Action.EDIT, Status.UNKNOWN, GapKind.EXIT_STATUS_MISSING),
        ("Hmm", Action.EDIT, Status.UNKNOWN, GapKind.EXIT_STATUS_MISSING),
        ("Error: no such file", Action.READ, Status.FAILED, None),
    ],
)
def test_results_without_an_exit_code(text, action, status, gap):
    outcome = read_outcome(text, action)
    assert (outcome.status, outcome.gap) == (status, gap)


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("run_shell_command", {"command": "make", "directory": "a"}, {"command": "make", "cwd": "a"}),
        ("shell", {"command": ["git", "commit", "-m", "a b"]}, {"command": "git commit -m 'a b'"}),
        ("shell", {"command": ["powershell.exe", "-Command", "dir"]}, {"command": "dir", "powershell": True}),
        ("bash_command", {"keystrokes": "make\n"}, {"command": "make"}),
        ("readFile", {"filePath": "a", "offset": 5, "limit": 2}, {"action": Action.READ, "query": "5:6"}),
        ("file_editor", {"command": "view", "path": "a", "view_range": [1, -1]}, {"action": Action.READ, "query": ""}),
        ("grep", {"pattern": "x", "path": "src"}, {"action": Action.SEARCH, "query": "x", "path": "src"}),
        ("write_file", {"text": "no path"}, {"action": Action.SERVICE}),
        ("deploy", {"to": "prod"}, {"action": Action.SERVICE, "arguments": {"to": "prod"}}),
    ],
)
def test_common_tools(name, arguments, expected):
    step = step_for_tool(name, arguments)
    assert {field: getattr(step, field) for field in expected} == expected


@pytest.mark.parametrize(
    ("name", "arguments", "operation"),
    [
        ("write", {"filePath": "a", "content": "x"}, Operation.WRITE),
        ("edit", {"filePath": "a", "oldString": "x", "newString": "y"}, Operation.MODIFY),
        ("delete_file", {"target_file": "a"}, Operation.DELETE),
        ("move_file", {"source": "b", "destination": "a"}, Operation.MOVE),
    ],
)
def test_common_file_tools(name, arguments, operation):
    assert [(change.path, change.operation) for change in step_for_tool(name, arguments).changes] == [("a", operation)]
