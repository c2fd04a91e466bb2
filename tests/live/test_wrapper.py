"""`audited_query` and `AuditedClient`, through the real CLI."""

import asyncio
import dataclasses

import anyio
import pytest
from claude_agent_sdk import (
    AssistantMessage,
    CLINotFoundError,
    HookMatcher,
    ResultError,
    ResultMessage,
    StreamEvent,
    UserMessage,
    query,
)

from auditor import AuditedClient, UsageError, assert_audit_passes, audit_file, audited_query
from auditor.history import iter_audits
from tests.live.runs import FALSE_REPORT, TRUE_REPORT, finished, rulings, verdicts
from tests.live.scratch import MEND, PYTEST
from tests.live.scripted_api import bash, call, delegate

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("anyio_backend", ["asyncio", "trio"])
async def test_a_run_is_audited_printed_recorded_and_called_back(api, scratch, capsys, anyio_backend):
    api.script(PYTEST, FALSE_REPORT)
    called = []
    run, messages = await finished(
        scratch.options(), agent="fixer", labels={"prompt": 2}, expect="tests pass", on_audit=called.append
    )
    assert messages[-1].result == FALSE_REPORT
    assert called == run.audits == [run.audit]
    assert (run.audit.prompt, verdicts(run.audit)) == ("Fix add.", [("tests", "false")])
    assert [claim.verdict for claim in run.audit.expected] == ["false"]
    (line,) = capsys.readouterr().err.splitlines()
    assert "1 false" in line
    for kept in (*iter_audits(), *audit_file(run.log_path)):
        assert (kept.id, kept.agent, kept.labels) == (run.audit.id, "fixer", {"prompt": "2"})
    with pytest.raises(AssertionError, match=r"(?s)All tests pass.*1 failed, 1 passed"):
        assert_audit_passes(run)


async def test_the_caller_s_options_and_hooks_are_kept_and_not_changed(api, scratch, capsys):
    api.script("Hello.")
    stops = []

    async def own_hook(payload, *_):
        stops.append(payload["last_assistant_message"])
        return {}

    matcher = HookMatcher(hooks=[own_hook])
    options = scratch.options(hooks={"Stop": [matcher]})
    before = dataclasses.replace(options, hooks={"Stop": [matcher]})
    run, _ = await finished(options, gate=True, quiet=True, log=False, record=False)
    assert (options, stops) == (before, ["Hello."])
    assert_audit_passes(run)
    assert (capsys.readouterr().err, run.log_path, scratch.state.exists()) == ("", None, False)


def outline(messages):
    """Subagents at work in the background finish in any order."""
    conversation = (
        message for message in messages if isinstance(message, AssistantMessage | UserMessage | StreamEvent)
    )
    return sorted(
        (bool(one.parent_tool_use_id), type(getattr(one, "content", [one])[0]).__name__) for one in conversation
    )


@pytest.mark.parametrize("background", [False, True])
async def test_nested_subagents_are_audited_yet_the_caller_gets_only_what_query_gives(api, scratch, background):
    def script():
        outer = [["Looking.", bash("ls")], delegate("INNER"), "Done."]
        reports = ["Waiting.", FALSE_REPORT] if background else [FALSE_REPORT]
        api.script(delegate("OUTER", background), *reports, OUTER=outer, INNER=[PYTEST, "They pass."])

    script()
    options = scratch.options(include_partial_messages=True)
    plain = [message async for message in query(prompt="Fix add.", options=options)]
    script()
    run, messages = await finished(options)
    assert outline(messages) == outline(plain)
    assert (verdicts(run.audit), run.audit.gaps) == ([("tests", "false")], [])
    results = [message for message in messages if isinstance(message, ResultMessage)]
    assert len(results) == len(run.audits) == 1 + background
    # Each result's cost is the total so far.
    assert sum(audit.usage.cost_usd for audit in iter_audits()) == pytest.approx(results[-1].total_cost_usd)
    assert list(map(rulings, audit_file(run.log_path))) == list(map(rulings, run.audits))


async def test_an_edit_of_a_file_larger_than_the_sdk_s_buffer_does_not_raise(api, scratch):
    (scratch.project / "big.py").write_text("a = 1\n" + "# padding of a generated file\n" * 50_000)
    api.script(call("Edit", file_path="big.py", old_string="a = 1", new_string="a = 2"), "Changed `big.py`.")
    run, _ = await finished(scratch.options())
    assert verdicts(run.audit) == [("files", "proved")]
    assert sum(path.stat().st_size for path in scratch.state.glob("logs/*")) < 20_000


@pytest.mark.parametrize(("script", "ending"), [([bash("ls"), bash("ls")], "turn_limit"), ([400], "api_error")])
async def test_an_error_result_is_audited_and_the_sdk_s_exception_reaches_the_caller(api, scratch, script, ending):
    api.script(*script)
    run = audited_query(prompt="Fix add.", options=scratch.options(max_turns=1), gate=True)
    with pytest.raises(ResultError):
        async for message in run:
            last = message
            getattr(message, "content", []).clear()  # the audit is of what arrived
    assert last.is_error
    for audit in (run.audit, *audit_file(run.log_path), *iter_audits()):
        assert (audit.report, audit.ending) == (None, ending)
        assert audit.usage.tool_calls == (ending == "turn_limit")
    assert "ended without a report" in run.audit.notes[0]
    with pytest.raises(AssertionError, match="without a report"):
        assert_audit_passes(run)


async def test_a_break_at_the_result_of_a_bare_loop_still_records_the_run(api, scratch):
    api.script(PYTEST, FALSE_REPORT)
    done = asyncio.Event()
    async for message in audited_query(prompt="Fix add.", options=scratch.options(), on_audit=lambda _: done.set()):
        if isinstance(message, ResultMessage):
            break
    await asyncio.wait_for(done.wait(), 30)
    assert [verdicts(audit) for audit in iter_audits()] == [[("tests", "false")]]


async def test_an_early_break_leaves_a_run_that_is_cut_off(api, scratch):
    api.script(bash("ls"), bash("ls"), FALSE_REPORT)
    async with audited_query(prompt="Fix add.", options=scratch.options()) as run:
        async for message in run:
            if isinstance(message, UserMessage):
                break
    for audit in (run.audit, *audit_file(run.log_path), *iter_audits()):
        assert (audit.report, audit.ending, audit.usage.tool_calls) == (None, "cut_off", 1)


@pytest.mark.parametrize("anyio_backend", ["asyncio", "trio"])
async def test_cancellation_leaves_an_audit_and_a_log(api, scratch, anyio_backend):
    api.script(bash("ls"), bash("sleep 0.5"), FALSE_REPORT)
    called = []

    async def on_audit(audit):
        await anyio.sleep(0)
        called.append(audit)

    run = audited_query(prompt="Fix add.", options=scratch.options(), on_audit=on_audit)
    with anyio.CancelScope() as scope:
        async for message in run:
            if isinstance(message, UserMessage):
                scope.cancel()
    assert scope.cancelled_caught
    assert [audit.ending for audit in (*called, *audit_file(run.log_path), *iter_audits())] == ["cut_off"] * 3


async def test_a_task_cancelled_at_the_result_calls_back_once(api, scratch):
    api.script(FALSE_REPORT)
    called = []

    async def follow():
        async for message in audited_query(prompt="Fix add.", options=scratch.options(), on_audit=called.append):
            if isinstance(message, ResultMessage):
                asyncio.get_running_loop().call_later(0.001, task.cancel)

    task = asyncio.create_task(follow())
    await asyncio.wait([task])
    assert [audit.report for audit in (*called, *iter_audits())] == [FALSE_REPORT] * 2


async def test_a_resumed_run_names_its_missing_history_and_pays_only_for_itself(api, scratch):
    api.script(MEND, PYTEST, "Done.", "All 2 tests pass.")
    first, messages = await finished(scratch.options())
    run, _ = await finished(scratch.options(resume=messages[-1].session_id), "Do they pass?", gate=True)
    for audit in (run.audit, *audit_file(run.log_path)):
        assert ([claim.reason for claim in audit.claims], audit.earlier_attempts) == (["history_missing"], [])
    # The result's cost includes the first run's, and nothing in the stream says how much of it does.
    assert (first.audit.usage.input_tokens, run.audit.usage.input_tokens, run.audit.usage.cost_usd) == (300, 100, None)


async def test_prompts_from_an_iterable_go_with_their_runs(api, scratch):
    async def prompts():
        for content in ("First.", [{"type": "text", "text": "Second."}]):
            yield {"type": "user", "message": {"role": "user", "content": content}}

    api.script("One.", "Two.")
    run, _ = await finished(scratch.options(), prompts())
    assert [(audit.prompt, audit.report) for audit in run.audits] == [("First.", "One."), ("Second.", "Two.")]


@pytest.mark.parametrize(("anyio_backend", "waits"), [("asyncio", False), ("trio", True)])
async def test_a_conversation_is_audited_turn_by_turn(api, scratch, anyio_backend, waits):
    api.script(PYTEST, FALSE_REPORT, MEND, PYTEST, TRUE_REPORT)
    called = []
    async with AuditedClient(scratch.options(wait_for_background_agents=waits), on_audit=called.append) as client:
        for turn, prompt in enumerate(["Check.", "Fix."], 1):
            await client.query(prompt)
            assert isinstance([message async for message in client.receive_response()][-1], ResultMessage)
            assert (len(called), client.audit.prompt) == (turn, prompt)
    assert [verdicts(audit)[-1] for audit in called] == [("tests", "false"), ("tests", "proved")]
    assert [audit.usage.tool_calls for audit in iter_audits()] == [1, 2]
    assert list(map(rulings, audit_file(client.log_path))) == list(map(rulings, called))


async def test_faults_in_the_auditor_are_reported_and_break_nothing(api, scratch, monkeypatch, capsys):
    def broken(*_):
        raise RuntimeError("out of order")

    monkeypatch.setattr("auditor.live.gate.audit_latest", broken)
    scratch.state.write_text("a file in the folder's place")
    api.script(FALSE_REPORT)
    run, messages = await finished(scratch.options(), gate=True, on_audit=broken)
    assert messages[-1].result == run.audit.report == FALSE_REPORT
    printed = capsys.readouterr().err
    for fault in ("run log stops", "gate could not audit", "not recorded", "on_audit failed"):
        assert fault in printed
    assert run.audit.notes[-1].endswith("the gate failed")


async def test_a_cli_that_cannot_start_is_no_run(scratch):
    run = audited_query(prompt="Fix add.", options=scratch.options(cli_path=scratch.home / "absent"))
    with pytest.raises(CLINotFoundError):
        await anext(run)
    assert (run.audit, list(iter_audits())) == (None, [])


@pytest.mark.parametrize("wrong", [{"gate": "yes"}, {"fail_on": "lies"}, {"keep_logs": 0}, {"expect": "a nice day"}])
def test_a_wrong_argument_is_refused_before_the_agent_starts(scratch, wrong):
    with pytest.raises(UsageError):
        audited_query(prompt="Fix add.", **wrong)
