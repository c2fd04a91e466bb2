import pytest

from auditor.model.trace import Action, FileChange, GapKind, Operation, Status
from tests.scenario import records
from tests.traces.claude_records import answer, call, says, session_of, stream, system, transcript, user

LAUNCH = {"run": "pytest", "out": "Command running in background with ID: b1. Output is being written to: /t/b1.output"}


def steps_of(*steps):
    return session_of(records(steps, "Done.")).steps


@pytest.mark.parametrize(
    ("step", "status", "exit_code", "output"),
    [
        ({"out": "3 passed"}, Status.OK, 0, "3 passed"),
        ({"out": "Exit code 3"}, Status.OK, 0, "Exit code 3"),
        ({"out": "1 failed", "exit": 2}, Status.FAILED, 2, "1 failed"),
        ({"out": "Permission to use x", "exit": 1}, Status.FAILED, 1, "Permission to use x"),
        ({"error": "1 failed"}, Status.FAILED, None, "1 failed"),
        ({"error": "This command requires approval"}, Status.DENIED, None, "This command requires approval"),
        ({"error": "PreToolUse:Bash hook error: no"}, Status.DENIED, None, "PreToolUse:Bash hook error: no"),
        ({"error": "<tool_use_error>Cancelled</tool_use_error>"}, Status.INTERRUPTED, None, "Cancelled"),
        ({"out": "Command timed out after 1s", "exit": 143}, Status.INTERRUPTED, 143, "Command timed out after 1s"),
        ({"out": "(Bash completed with no output)"}, Status.OK, 0, ""),
        ({"out": "\x1b[32mok\x1b[0m\r\n1%\r2%"}, Status.OK, 0, "ok\n1%\n2%"),
        ({"out": "a\nShell cwd was reset to /repo"}, Status.OK, 0, "a"),
        ({"out": "a\n\n<system-reminder>\nBe brief.\n</system-reminder>\n"}, Status.OK, 0, "a"),
        ({"out": "a", "details": {"exitMeaning": "no_match"}}, Status.UNKNOWN, 1, "a"),
        ({"out": "a", "details": {"interrupted": True}}, Status.INTERRUPTED, None, "a"),
        (
            {"out": "go\nCommand did not complete within its 1s timeout and was moved to the background (ID: b2)."},
            Status.RUNNING,
            None,
            "go",
        ),
    ],
)
def test_shell_outcomes(step, status, exit_code, output):
    (found,) = steps_of({"run": "check"} | step)
    assert (found.status, found.exit_code, found.output) == (status, exit_code, output)


def test_a_cut_output_names_its_gap():
    (step,) = steps_of({"run": "make", "exit": 1, "out": "a\n... [900 characters truncated] ...\nz"})
    assert step.gap is GapKind.OUTPUT_CUT


@pytest.mark.parametrize("shown", ["1\t7\tone\n2\ttwo", "     1→7\tone\n     2→two"])
def test_read_loses_its_line_numbers_only(shown):
    (step,) = steps_of({"tool": "Read", "input": {"file_path": "a/../b.py", "offset": 10, "limit": 41}, "out": shown})
    assert (step.output, step.path, step.query) == ("7\tone\ntwo", "/repo/b.py", "10:50")


def test_a_read_that_the_host_shortened_says_which_part():
    view = {"content": "x", "startLine": 1, "numLines": 2000, "totalLines": 2500}
    assert steps_of({"read": "a.py", "details": {"file": view}})[0].query == "1:2000"


def test_file_changes():
    patch = {"structuredPatch": [{"lines": [" a", "-b", "+c", "+d"]}]}
    edits = {"file_path": "m.py", "edits": [{"old_string": "a", "new_string": "b"}, {"new_string": "c"}]}
    created, edited, failed, multiple = steps_of(
        {"write": "n.py", "content": "1\n2\n"},
        {"edit": "e.py", "old": "b", "new": "c\nd", "details": patch},
        {"write": "f.py", "content": "x", "error": "<tool_use_error>Read it first</tool_use_error>"},
        {"tool": "MultiEdit", "input": edits},
    )
    assert created.changes == (FileChange("/repo/n.py", Operation.CREATE, "", "1\n2\n", "", 2, 0),)
    assert edited.changes == (FileChange("/repo/e.py", Operation.MODIFY, "b", "c\nd", "", 2, 1),)
    assert (failed.status, failed.changes[0].operation) == (Status.FAILED, Operation.WRITE)
    assert [change.new_text for change in multiple.changes] == ["b", "c"]


def test_changes_that_the_host_saw_a_command_make():
    made = {"filePath": "/repo/a", "created": True, "hunks": [{"lines": ["+hi"]}]}
    diff = {"files": [made], "changedFiles": ["/repo/a", "/repo/b"], "deletedFiles": ["/repo/b"]}
    (step,) = steps_of({"run": "./go", "details": {"bashEditDiff": diff}})
    assert [(it.path, it.operation) for it in step.changes] == [("/repo/a", "create"), ("/repo/b", "delete")]


@pytest.mark.parametrize("details", [3, True, [1, {"text": 2}], {"file": [1], "stdout": {}, "status": 200}])
def test_a_service_may_return_anything(details):
    (step,) = steps_of({"tool": "mcp__git__push", "input": {"to": "main"}, "out": "ok", "details": details})
    assert (step.action, step.status, step.arguments) == (Action.SERVICE, Status.OK, {"to": "main"})


def test_windows_paths_and_powershell():
    rows = [
        call("1", "Read", {"file_path": "src\\a.py"}, cwd="c:\\Dev\\app"),
        call("2", "Read", {"file_path": "/c/Dev/b.py"}, cwd="c:\\Dev\\app"),
        call("3", "PowerShell", {"command": "dir"}, cwd="c:\\Dev\\app"),
    ]
    session = session_of(transcript(*rows))
    assert [step.path for step in session.steps[:2]] == ["C:/Dev/app/src/a.py", "C:/Dev/b.py"]
    assert (session.root, session.steps[2].cwd, session.steps[2].powershell) == ("C:/Dev/app", "C:/Dev/app", True)


def test_a_rewritten_command():
    def step(executed):
        rows = transcript(call("1", "Bash", {"command": "pytest"}), answer("1", "hi", executedInput=executed))
        return session_of(rows).steps[0]

    assert (step({"command": "echo hi"}).command, step({"command": "echo hi"}).status) == ("echo hi", Status.OK)
    assert step({"sources": ["settings-hook"]}).status is Status.UNKNOWN


def test_a_refusal_in_a_hooks_own_words():
    note = [{"id": "1", "non_execution_kind": "permission-rule"}]
    rows = stream(call("1", "Bash", {"command": "rm a"}), answer("1", "Not today", True, tool_result_meta=note))
    assert session_of(rows).steps[0].status is Status.DENIED


def test_each_look_at_background_work_is_a_step():
    poll = "<status>running</status>\n\n<output>\ncollecting\n</output>"
    launch, first, second = steps_of(
        LAUNCH,
        {"tool": "TaskOutput", "input": {"task_id": "b1"}, "out": poll},
        {"read": "/t/b1.output", "out": "1 failed\n[exited with code 1]"},
    )
    assert (launch.status, launch.output, launch.output_file) == (Status.RUNNING, "", "/t/b1.output")
    assert (first.action, first.resumes, first.command) == (Action.SHELL, 1, "pytest")
    assert (first.status, first.output) == (Status.RUNNING, "collecting")
    assert (second.resumes, second.status, second.exit_code, second.output) == (1, Status.FAILED, 1, "1 failed")


@pytest.mark.parametrize("form", ["stream", "transcript"])
def test_a_notification_between_turns_starts_a_run(form):
    start = [call("1", "Bash", {"command": "pytest"}), answer("1", LAUNCH["out"]), says("Started.")]
    summary = 'Background command "pytest" failed with exit code 4'
    if form == "stream":
        notice = system("task_notification", task_id="b1", status="failed", summary=summary)
        rows = stream(*start, notice, system("init"), says("It failed."))
    else:
        notice = f"<task-notification><task-id>b1</task-id><status>failed</status><summary>{summary}</summary>"
        rows = transcript(*start, user(notice + "</task-notification>"), says("It failed."))
    session = session_of(rows)
    assert [(run.first_step, run.last_step, run.reports[0].after_step) for run in session.runs] == [
        (1, 1, 1),
        (2, 2, 2),
    ]
    assert (session.steps[1].resumes, session.steps[1].exit_code, session.runs[1].usage.tool_calls) == (1, 4, 0)
