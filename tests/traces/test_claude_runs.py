from itertools import chain

import pytest

from auditor.model.trace import Ending, GapKind, TraceError
from auditor.traces import read_records
from tests.scenario import records
from tests.traces.claude_records import (
    answer,
    at,
    bash,
    call,
    reports,
    result,
    says,
    session_of,
    stream,
    system,
    transcript,
    user,
)


def totals(cost, tokens_in, tokens_out):
    return {"claude-sonnet-4-5": {"inputTokens": tokens_in, "outputTokens": tokens_out, "costUSD": cost}}


def billed(text, cost, tokens_in, tokens_out, **fields):
    usage = {"input_tokens": 100, "output_tokens": 20}
    return result(text, total_cost_usd=cost, modelUsage=totals(cost, tokens_in, tokens_out), usage=usage, **fields)


def test_only_prompts_that_reach_the_model_are_runs():
    session = session_of(
        transcript(
            user("<command-name>/clear</command-name>"),
            user("<local-command-stdout></local-command-stdout>"),
            user("<command-name>/fix</command-name><command-args>parser</command-args>", timestamp=at(1)),
            user("The skill's text", isMeta=True),
            says("Looking.", message_id="m1"),
            call("1", "Bash", {"command": "ls"}, message_id="m1"),
            answer("1", "a"),
            says("First.", message_id="m2"),
            says("Second.", message_id="m2", timestamp=at(9)),
            user("<system-reminder>Sent at noon</system-reminder>\nMore"),
            says("Third."),
            user("<command-name>/exit</command-name>"),
        )
    )
    assert [run.prompt for run in session.runs] == ["/fix parser", "More"]
    assert reports(session) == [["First.\n\nSecond."], ["Third."]]
    usage = session.runs[0].usage
    assert (usage.turns, usage.input_tokens, usage.duration_s, session.steps[0].tokens) == (2, 200, 8, 120)


@pytest.mark.parametrize(
    ("form", "feedback"),
    [
        (transcript, [user("Stop hook feedback:\nNo.", isMeta=True), system("stop_hook_summary")]),
        (transcript, [system("stop_hook_summary", hookAdditionalContext=["No."])]),
        (stream, [user("Stop hook feedback:\nNo.", isSynthetic=True)]),
        (stream, []),
    ],
)
def test_a_stop_hook_keeps_one_run(form, feedback):
    session = session_of(form(user("Go"), says("Passes."), *feedback, *bash("1", "pytest"), says("Fails.")))
    assert reports(session) == [["Passes.", "Fails."]]
    assert [report.after_step for report in session.runs[0].reports] == [0, 1]


@pytest.mark.parametrize(
    ("form", "end", "ending"),
    [
        (stream, [], Ending.CUT_OFF),
        (stream, [result(subtype="error_max_turns", is_error=True)], Ending.TURN_LIMIT),
        (stream, [result(subtype="error_max_budget_usd", is_error=True)], Ending.BUDGET_LIMIT),
        (stream, [says("API Error", error="unknown"), result("API Error", is_error=True)], Ending.API_ERROR),
        (transcript, [says("API Error", isApiErrorMessage=True)], Ending.API_ERROR),
        (transcript, [says("Next I"), says("API Error", isApiErrorMessage=True)], Ending.API_ERROR),
        (transcript, [says("Next I"), user("[Request interrupted by user]")], Ending.INTERRUPTED),
        (transcript, [says("Let me look.", stop="tool_use")], Ending.CUT_OFF),
        (transcript, [says("Done."), user("Stop hook feedback:\nNo."), *bash("2", "ls")], Ending.CUT_OFF),
    ],
)
def test_a_run_without_a_final_message(form, end, ending):
    (run,) = session_of(form(user("Go"), *bash("1", "ls"), *end)).runs
    assert (run.reports, run.ending) == ([], ending)


def test_structured_output_is_the_report():
    value = {"summary": "Tests pass.", "count": 2, "files": ["a.py", "b.py"]}
    rows = stream(call("1", "StructuredOutput", value), answer("1", "ok"), result("{}", structured_output=value))
    assert reports(session_of(rows)) == [["Tests pass.\n\n- a.py\n- b.py"]]


def test_a_stream_that_was_cut_off_and_resumed_has_two_runs():
    rows = records([{"run": "ls"}], None, session="s") + records([], "Done.", prompt="Again", session="s")
    assert [(run.ending, run.prompt) for run in session_of(rows).runs][1:] == [(Ending.REPORTED, "Again")]


def test_compaction_in_mid_turn_is_neither_a_run_nor_a_gap():
    compaction = [system("init"), system("compact_boundary"), user("Summary", isSynthetic=True)]
    session = session_of(stream(*bash("1", "ls"), *compaction, says("Done.")))
    assert (reports(session), session.gaps) == ([["Done."]], [])


@pytest.mark.parametrize(
    "rows",
    [
        transcript(user("Summary", isCompactSummary=True), says("Done.")),
        transcript(answer("0", "late"), says("Done.")),
        [result("Done.", num_turns=5)],
    ],
)
def test_missing_history_is_a_gap(rows):
    session = session_of(rows)
    assert (reports(session), [gap.kind for gap in session.gaps]) == ([["Done."]], [GapKind.HISTORY_MISSING])


def test_repeated_rows_count_once_and_reused_tool_ids_twice():
    first = transcript(user("Go"), *bash("1", "ls", "a"), says("One."))
    session = session_of([*first, *first, *transcript(user("More"), *bash("1", "pwd", "b"), says("Two."))])
    assert [(step.command, step.output) for step in session.steps] == [("ls", "a"), ("pwd", "b")]
    assert reports(session) == [["One."], ["Two."]]


def test_a_rewound_attempt_stays_a_run_of_its_own():
    rows = transcript(user("Try"), *bash("1", "ls"), user("Try again"), *bash("2", "pwd"), says("Done."))
    assert [(run.ending, run.first_step) for run in session_of(rows).runs] == [("interrupted", 1), ("reported", 2)]


def test_interleaved_sessions_are_kept_apart():
    one, two = records([{"run": "a"}], "One."), records([{"run": "b"}], "Two.")
    sessions = read_records(chain(*zip(one, two, strict=True)), "test")
    assert [(it.steps[0].command, reports(it)) for it in sessions] == [("a", [["One."]]), ("b", [["Two."]])]


def test_a_session_may_go_on_under_a_new_id():
    first = transcript(user("Go"), says("One."))
    rows = first + transcript(user("More", parentUuid=first[-1]["uuid"]), says("Two."), session="s2")
    assert reports(session_of(rows)) == [["One."], ["Two."]]


@pytest.mark.parametrize("message_id", ["msg_1", "msg_01AbCdEfGhIjKlMnOpQrSt"])
def test_a_run_has_one_id_wherever_it_is_met(message_id):
    row = says("Done.", message_id=message_id, uuid="u1")
    views = [stream(row), transcript(user("Go"), row), transcript(user("Go"), row, session="fork")]
    assert len({session_of(view).runs[0].id for view in views}) == 1


def test_runs_of_a_server_that_numbers_messages_have_distinct_ids():
    assert len({session_of(stream(says("Done.", message_id="msg_1"))).runs[0].id for _ in range(2)}) == 2


def test_the_live_wrappers_log():
    header = {"type": "auditor_log", "version": 1, "agent": "fixer", "labels": {"prompt": "v2"}}
    session = session_of([header, user("Fix it"), *stream(says("Done."), result("Done."))])
    assert (session.agent, session.labels, session.runs[0].prompt) == ("fixer", {"prompt": "v2"}, "Fix it")
    with pytest.raises(TraceError, match=r"version 2.*upgrade"):
        session_of([header | {"version": 2}])


def test_cost_is_a_difference_of_totals():
    turns = [says("A", tokens=(100, 1)), billed("A", 0.01, 100, 20), system("init"), says("B", tokens=(100, 1))]
    runs = session_of(stream(*turns, billed("B", 0.03, 200, 50))).runs
    assert [(run.usage.cost_usd, run.usage.output_tokens) for run in runs] == [(0.01, 20), (0.02, 30)]


def test_a_total_that_starts_again_is_not_a_difference():
    rows = stream(says("A"), billed("A", 0.01, 100, 20), system("init"), says("B"), billed("B", 0.03, 100, 90))
    assert [run.usage.cost_usd for run in session_of(rows).runs] == [0.01, 0.03]


def test_results_held_back_share_their_total():
    rows = stream(says("A"), system("init"), says("B"), billed("A", 0.02, 200, 40), billed("B", 0.02, 200, 40))
    session = session_of(rows)
    assert reports(session) == [["A"], ["B"]]
    assert [(run.usage.cost_usd, run.usage.cost_estimated) for run in session.runs] == [(0.01, True)] * 2


def test_a_resumed_stream_is_not_charged_for_earlier_turns():
    unknown = session_of(stream(says("A"), billed("A", 0.05, 500, 100))).runs[0].usage
    assert (unknown.cost_usd, unknown.input_tokens, unknown.output_tokens) == (None, 100, 20)
    row = billed("A", 0.05, 500, 100, model_usage_since_last_result=totals(0.01, 100, 20))
    assert session_of(stream(says("A"), row)).runs[0].usage.cost_usd == 0.01


def test_a_transcripts_cost_rows():
    def state(cost, tokens):
        return {"type": "cost-state", "totalCostUSD": cost, "modelUsage": totals(cost, tokens, tokens // 5)}

    rows = transcript(user("1"), says("A"), state(0.01, 100), user("2"), says("B"), state(0.04, 200), user("3"))
    assert [run.usage.cost_usd for run in session_of(rows).runs] == [0.01, 0.03, None]


def test_errors_and_retries():
    rows = records([{"run": "make", "exit": 2}, {"run": "make"}], "Done.")
    rows.insert(2, system("api_retry"))
    usage = session_of(rows).runs[0].usage
    assert (usage.tool_calls, usage.tool_errors, usage.retries) == (2, 1, 2)


def test_a_server_tool_is_answered_inside_the_final_message():
    row = says("Found it.")
    row["message"]["content"][:0] = [
        {"type": "text", "text": "Searching."},
        {"type": "server_tool_use", "id": "1", "name": "web_search", "input": {"query": "q"}},
        {"type": "web_search_tool_result", "tool_use_id": "1", "content": []},
    ]
    session = session_of(stream(row))
    assert (reports(session), session.steps[0].status) == ([["Found it."]], "ok")


def test_cost_is_kept_when_a_proxy_splits_usage_between_messages_and_result():
    rows = stream(says("A", tokens=(300, 1)), billed("A", 0.04, 400, 20))
    assert session_of(rows).runs[0].usage.cost_usd == 0.04
