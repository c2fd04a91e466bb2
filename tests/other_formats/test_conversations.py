"""ATIF, message lists and OpenTelemetry."""

import contextlib
import copy
import json

import pytest

from auditor.model.trace import Action, GapKind, NotATraceError, Status, TraceError
from auditor.traces import read_file
from tests.other_formats import writers
from tests.other_formats.writers import agent_span, agent_turn, export_request, read, span, tool_span, trajectory

MAKE = ("c", "bash", {"command": "make"}, "built")


def reports(session):
    return [report.text for run in session.runs for report in run.reports]


def test_atif_tool_output_in_a_step_of_its_own_is_no_report(tmp_path):
    session = read(tmp_path, trajectory([agent_turn(*MAKE) | {"observation": None}], "All tests pass"))
    assert (session.steps[0].output, reports(session)) == ("All tests pass", [])


def test_atif_keystrokes_that_share_a_screen_are_one_step(tmp_path):
    typed = json.dumps({"analysis": "Go.", "commands": [{"keystrokes": "cd a\n"}, {"keystrokes": "make\n"}]})
    turns = [{"source": "agent", "message": typed}, {"source": "user", "message": "built"}]
    session = read(tmp_path, trajectory(turns, "Done."))
    assert [(step.command, step.output) for step in session.steps] == [("cd a\nmake", "built")]
    assert reports(session) == ["Done."]


@pytest.mark.parametrize("embedded", [True, False])
def test_atif_subagent_is_evidence_when_embedded_and_a_gap_otherwise(tmp_path, embedded):
    delegating = agent_turn("t", "task", {}, "It built.", subagent_trajectory_ref=[{"trajectory_id": "sub"}])
    subagents = [trajectory([agent_turn(*MAKE)], "It built.", trajectory_id="sub")] if embedded else None
    session = read(tmp_path, trajectory([delegating], "Done.", subagent_trajectories=subagents))
    assert [step.parent for step in session.steps] == ([None, 1] if embedded else [None])
    assert [gap.kind for gap in session.gaps] == ([] if embedded else [GapKind.SUBAGENT_STEPS_MISSING])
    assert reports(session) == ["Done."]


def test_atif_totals_leave_cached_tokens_out_of_the_input(tmp_path):
    totals = {"total_prompt_tokens": 90, "total_cached_tokens": 70, "total_cost_usd": 0.5}
    usage = read(tmp_path, trajectory([], "Done.", final_metrics=totals)).runs[0].usage
    assert (usage.input_tokens, usage.cache_read_tokens, usage.cost_usd) == (20, 70, 0.5)


def test_atif_code_mode_result_is_a_python_repr(tmp_path):
    result = repr(writers.script_result('{"exit_code": 1, "output": "no"}'))
    made = agent_turn("c", "exec", {"input": 'text(await tools.exec_command({cmd: "make"}))'}, result)
    assert [(it.command, it.exit_code) for it in read(tmp_path, trajectory([made], "Done.")).steps] == [("make", 1)]


def test_atif_that_breaks_the_schema_is_refused(tmp_path):
    with pytest.raises(TraceError, match="schema"):
        read(tmp_path, {"schema_version": "ATIF-v1.7", "steps": 3})


def test_chat_report_may_be_the_closing_call_of_a_logged_response(tmp_path):
    finish = {"id": "f", "function": {"name": "finish", "arguments": '{"message": "All done."}'}}
    reply = {"role": "assistant", "content": "Wrapping up.", "tool_calls": [finish]}
    log = {"messages": [{"role": "user", "content": "Go."}], "response": {"choices": [{"message": reply}]}}
    assert reports(read(tmp_path, log)) == ["All done."]


def test_chat_that_ends_in_a_tool_result_has_no_report(tmp_path):
    messages = writers.openai([{"run": "make", "out": ""}], "")["messages"][:-1]
    messages[1]["content"] = "The build works."
    assert reports(read(tmp_path, messages)) == []


def test_chat_commands_in_code_blocks(tmp_path):
    said = ["Go.", "Build.\n```bash\nmake\n```", "<returncode>2</returncode>\n<output>\nno</output>", "It fails."]
    session = read(tmp_path, [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(said)])
    assert [(step.command, step.exit_code) for step in session.steps] == [("make", 2)]
    assert reports(session) == ["It fails."]


@pytest.mark.parametrize(("name", "status"), [("Bash", Status.OK), ("bash", Status.UNKNOWN)])
def test_only_claude_code_s_error_flag_stands_for_an_exit_status(tmp_path, name, status):
    messages = writers.anthropic([{"run": "make", "out": "x"}], "Done.", statuses=False)
    messages[1]["content"][0]["name"], messages[2]["content"][0]["is_error"] = name, False
    assert read(tmp_path, messages).steps[0].status is status


def test_otel_report_is_the_root_agent_s_and_a_subagent_s_calls_are_under_it(tmp_path):
    document = export_request(
        agent_span("root", "", 0, "Done.", end=9),
        tool_span("t", "task", {}, "It built."),
        agent_span("sub", "t", 2, "It built."),
        tool_span(*MAKE, parent="sub", start=3),
    )
    session = read(tmp_path, document)
    assert [(step.action, step.parent) for step in session.steps] == [
        (Action.AGENT, None),
        (Action.AGENT, 1),
        (Action.SHELL, 2),
    ]
    assert (reports(session), session.gaps) == (["Done."], [])


def test_otel_tool_content_may_come_from_the_model_s_messages(tmp_path):
    parts = [
        {"type": "tool_call", "id": "c", "arguments": {"command": "make"}},
        {"type": "tool_call_response", "id": "c", "response": "built"},
    ]
    chat = span("m", "", 5, {"gen_ai.operation.name": "chat", "gen_ai.input.messages": json.dumps([{"parts": parts}])})
    tool = span(
        "t", "", 1, {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "bash", "gen_ai.tool.call.id": "c"}
    )
    assert [(step.command, step.output) for step in read(tmp_path, [chat, tool]).steps] == [("make", "built")]


def test_otel_traces_of_one_conversation_are_one_session(tmp_path):
    spans = [agent_span("root", "", start, text, trace=text) for start, text in enumerate(["One.", "Two."])]
    for root in spans:
        root["attributes"].append({"key": "gen_ai.conversation.id", "value": {"stringValue": "talk"}})
    assert reports(read(tmp_path, export_request(*spans))) == ["One.", "Two."]


def test_spans_of_something_else_are_refused(tmp_path):
    with pytest.raises(NotATraceError, match="none of an agent"):
        read(tmp_path, export_request(span("a", "", 0, {"http.method": "GET"})))


def places(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


@pytest.mark.parametrize("write", writers.ALL[1:])
def test_a_value_of_the_wrong_type_never_crashes_a_reader(tmp_path, write):
    original = write([{"run": "make", "out": "built"}, {"edit": "a.py"}], "Done.")
    still_read = 0
    for *path, key in places(original):
        for odd in (None, 7, "", [], [None], {"a": {}}):
            holder = document = copy.deepcopy(original)
            for part in path:
                holder = holder[part]
            holder[key] = odd
            with contextlib.suppress(TraceError):
                still_read += len(read_file(writers.save(tmp_path, document)))
    assert still_read
