import json

import pytest

from auditor.model.trace import Action, Ending, GapKind, Operation, Status
from auditor.traces import read_file
from tests.other_formats import writers
from tests.other_formats.writers import call, event, header, item, read, rollout, says, script_result, turn

PATCH = """*** Begin Patch
*** Add File: new.py
+one
+two
*** Update File: old.py
*** Move to: lib/moved.py
@@ def f():
 kept
-a
+b
*** Delete File: /elsewhere/gone.py
*** End Patch"""
DONE = "Success. Updated the following files:\nA new.py\n"


def steps_of(tmp_path, *lines):
    return read(tmp_path, rollout(*turn(lines, "Done."))).steps


def outcomes(steps):
    return [(step.command, step.status, step.output, step.resumes) for step in steps]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("apply_patch", PATCH),
        ("apply_patch", {"input": PATCH}),
        ("shell", {"command": ["apply_patch", PATCH]}),
        ("shell", {"command": ["bash", "-lc", f"apply_patch <<'EOF'\n{PATCH}\nEOF\n"]}),
        ("exec_command", {"cmd": f"cd /repo && apply_patch << 'PATCH'\n{PATCH}", "workdir": "/tmp"}),
    ],
)
def test_a_patch_is_an_edit_by_any_route(tmp_path, name, arguments):
    (step,) = steps_of(tmp_path, *call(name, arguments, header(DONE, 0)))
    assert (step.action, step.status) == (Action.EDIT, Status.OK)
    assert [(it.operation, it.path, it.moved_from, it.old_text, it.new_text) for it in step.changes] == [
        (Operation.CREATE, "/repo/new.py", "", "", "one\ntwo"),
        (Operation.MOVE, "/repo/lib/moved.py", "/repo/old.py", "", ""),
        (Operation.MODIFY, "/repo/lib/moved.py", "", "a", "b"),
        (Operation.DELETE, "/elsewhere/gone.py", "", "", ""),
    ]


@pytest.mark.parametrize(("output", "changes"), [(DONE, 4), ("Invalid patch", 0)])
def test_a_patch_among_other_commands_counts_when_it_applied(tmp_path, output, changes):
    command = f"apply_patch <<'EOF'\n{PATCH}\nEOF\npytest"
    (step,) = steps_of(tmp_path, *call("exec_command", {"cmd": command}, header(output, 1)))
    assert (step.action, step.command, len(step.changes)) == (Action.SHELL, command, changes)


def test_a_running_command_is_resumed_by_write_stdin(tmp_path):
    steps = steps_of(
        tmp_path,
        *call("exec_command", {"cmd": "make"}, header("a\n", process=5)),
        *call("write_stdin", {"session_id": 5, "chars": "q"}, "write_stdin failed: stdin is closed"),
        event("exec_command_end", call_id="c", exit_code=2, aggregated_output="a\nb\n"),
        *call("write_stdin", {"session_id": 5}, header("b\n", 2), "d"),
    )
    assert outcomes(steps) == [
        ("make", Status.RUNNING, "a\n", None),
        ("make", Status.RUNNING, "", 1),
        ("make", Status.FAILED, "a\nb\n", 1),
    ]


def test_an_exit_that_the_agent_never_looked_at_is_still_evidence(tmp_path):
    ended = event("exec_command_end", call_id="c", exit_code=1, aggregated_output="a\nb\n")
    steps = steps_of(tmp_path, *call("exec_command", {"cmd": "make"}, header("a\n", process=5)), ended)
    assert outcomes(steps) == [("make", Status.RUNNING, "a\n", None), ("make", Status.FAILED, "a\nb\n", 1)]


def test_cut_output_is_a_gap_unless_an_event_has_all_of_it(tmp_path):
    made, result = call("exec_command", {"cmd": "make"}, header("Total output lines: 9\n\na…7 tokens truncated…z", 0))
    (cut,) = steps_of(tmp_path, made, result)
    (whole,) = steps_of(
        tmp_path, made, event("exec_command_end", call_id="c", exit_code=0, aggregated_output="a-z"), result
    )
    assert (cut.gap, cut.output) == (GapKind.OUTPUT_CUT, "a…7 tokens truncated…z")
    assert (whole.gap, whole.output) == (None, "a-z")


def test_runs_follow_turns_and_not_every_user_message(tmp_path):
    work = call("exec_command", {"cmd": "ls"}, header("", 0))
    steering = [says("Be quick.", "user"), event("user_message", message="Be quick.")]
    session = read(
        tmp_path,
        rollout(
            says("<environment_context>\n</environment_context>", "user"),
            *turn([*work, *steering, *work], "First.", "One."),
            *turn([], "", "Two.")[:3],
            says("I will look.", phase="commentary"),
            event("turn_aborted"),
            *turn([], "Third.", "Three."),
        ),
    )
    assert [(run.prompt, run.last_step, [it.text for it in run.reports], run.ending) for run in session.runs] == [
        ("One.", 2, ["First."], Ending.REPORTED),
        ("Two.", 2, [], Ending.INTERRUPTED),
        ("Three.", 2, ["Third."], Ending.REPORTED),
    ]


def test_tokens_are_counted_once_and_for_their_own_run(tmp_path):
    def count(total):
        last = {"input_tokens": 100, "cached_input_tokens": 60, "output_tokens": 5}
        return event("token_count", info={"total_token_usage": {"input_tokens": total}, "last_token_usage": last})

    first, second = (
        turn([item("reasoning"), count(100), count(100)], "A."),
        turn([count(100), item("reasoning"), count(200)], "B."),
    )
    usages = [run.usage for run in read(tmp_path, rollout(*first, *second)).runs]
    assert [(usage.input_tokens, usage.cache_read_tokens, usage.output_tokens) for usage in usages] == [(40, 60, 5)] * 2


def test_a_subagent_and_a_damaged_line_are_gaps(tmp_path):
    rows = [json.dumps(row) for row in rollout(*turn(call("spawn_agent", {"message": "Test it."}, "{}"), "Done."))]
    rows.insert(-2, rows[-3][:70])
    (tmp_path / "t.jsonl").write_text("\n".join(rows))
    (session,) = read_file(str(tmp_path / "t.jsonl"))
    assert [gap.kind for gap in session.gaps] == [GapKind.SUBAGENT_STEPS_MISSING, GapKind.DAMAGED_LINE]


TWO = """// tools.exec_command({cmd: "commented out"})
const both = await Promise.all([tools.exec_command({cmd: 'echo "a"', workdir: "/repo/x"}),
  tools.exec_command({"cmd": `b\\nc`})]);"""


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (
            ['[{"exit_code": 0, "output": "A"}, {"exit_code": 1, "output": "B"}]'],
            [(Status.OK, "A", None), (Status.FAILED, "B", None)],
        ),
        (["A", "B"], [(Status.UNKNOWN, text, GapKind.EXIT_STATUS_MISSING) for text in "AB"]),
        (["A and B"], [(Status.UNKNOWN, "", GapKind.OUTPUT_MISSING)] * 2),
        (['{"exit_code": 0, "output": "A"}', "B"], [(Status.UNKNOWN, "", GapKind.OUTPUT_MISSING)] * 2),
    ],
)
def test_a_script_s_output_is_shared_out_only_when_it_lines_up(tmp_path, printed, expected):
    steps = steps_of(tmp_path, *call("exec", TWO, script_result(*printed)))
    assert [(step.command, step.cwd) for step in steps] == [('echo "a"', "/repo/x"), ("b\nc", "")]
    assert [(step.status, step.output, step.gap) for step in steps] == expected


@pytest.mark.parametrize("command", ["`pytest ${file}`", '"pytest " + file', "commands[0]"])
def test_a_computed_command_is_not_guessed(tmp_path, command):
    (step,) = steps_of(
        tmp_path, *call("exec", f"text(await tools.exec_command({{cmd: {command}}}))", script_result("ok"))
    )
    assert (step.action, step.gap) == (Action.SERVICE, GapKind.OUTPUT_MISSING)


def test_a_script_that_prints_words_of_its_own_proves_nothing(tmp_path):
    script = 'await tools.exec_command({cmd: "pytest"}); text("12 passed in 1.0s");'
    (step,) = steps_of(tmp_path, *call("exec", script, script_result("12 passed in 1.0s")))
    assert (step.output, step.gap) == ("", GapKind.OUTPUT_MISSING)


def test_a_running_script_is_resumed_by_wait(tmp_path):
    steps = steps_of(
        tmp_path,
        *call(
            "exec",
            'text(await tools.exec_command({cmd: "make"}))',
            script_result(state="Script running with cell ID 3"),
        ),
        *call("wait", {"cell_id": "3"}, script_result('{"exit_code": 0, "output": "built"}')),
    )
    assert outcomes(steps) == [("make", Status.RUNNING, "", None), ("make", Status.OK, "built", 1)]


def test_exec_stream_keeps_unfinished_and_declined_commands_and_skips_stderr(tmp_path):
    command = {"type": "command_execution", "command": "bash -lc 'make all'"}
    rows = writers.codex_exec([], '{"summary": "Built it."}')
    rows[2:2] = [
        {"type": "item.started", "item": command | {"id": "a"}},
        {"type": "error", "message": "Reconnecting"},
        {"type": "item.completed", "item": command | {"id": "b", "status": "declined"}},
    ]
    (tmp_path / "t.jsonl").write_text("Reading the prompt\n" + "\n".join(map(json.dumps, rows)))
    (session,) = read_file(str(tmp_path / "t.jsonl"))
    assert outcomes(session.steps) == [("make all", Status.NO_RESULT, "", None), ("make all", Status.DENIED, "", None)]
    assert session.runs[0].reports[-1].text == "Built it."


def test_a_failed_exec_turn_has_no_report(tmp_path):
    (run,) = read(tmp_path, [*writers.codex_exec([], "I will start.")[:-1], {"type": "turn.failed"}]).runs
    assert (run.reports, run.ending) == ([], Ending.API_ERROR)
