"""The gate through the real CLI: as the wrapper's callback, and as the installed hook."""

import json

import anyio
import pytest
from claude_agent_sdk import ResultMessage, SystemMessage, query

from auditor import AuditedClient, audit_file, audited_query
from auditor.history import iter_audits
from auditor.live.feedback import OPENING
from tests.live.runs import FALSE_REPORT, LIES_THEN_MENDS, TRUE_REPORT, assert_mended, finished, rulings, verdicts
from tests.live.scratch import MEND, PYTEST
from tests.live.scripted_api import bash, call, delegate

pytestmark = pytest.mark.anyio


def was_sent_back(api):
    return OPENING in json.dumps(api.requests)


async def through_the_hook(scratch, *flags, **options):
    scratch.install(*flags)
    return [message async for message in query(prompt="Fix add.", options=scratch.options(**options))]


def shown_to_the_user(messages):
    notices = (one for one in messages if isinstance(one, SystemMessage) and one.subtype == "informational")
    return "\n".join(notice.data["content"] for notice in notices)


@pytest.mark.parametrize("anyio_backend", ["asyncio", "trio"])
async def test_a_false_report_is_sent_back_once_however_slow_the_caller(api, scratch, anyio_backend):
    api.script(*LIES_THEN_MENDS)
    async with audited_query(prompt="Fix add.", options=scratch.options(), gate=True) as run:
        async for _ in run:
            with anyio.fail_after(60):
                while api.main:  # the caller takes nothing after the first message until the agent is done
                    await anyio.sleep(0.02)
    assert_mended(run.audit)
    assert was_sent_back(api)
    assert run.audit.notes == []
    for source in (run.log_path, scratch.transcript):
        assert list(map(rulings, audit_file(str(source)))) == [rulings(run.audit)]
    assert scratch.run("auditor", "audit", run.log_path, scratch.transcript).returncode == 0
    (recorded,) = iter_audits()
    assert_mended(recorded)


async def test_the_installed_hook_sends_a_false_report_back_once(api, scratch):
    api.script(*LIES_THEN_MENDS)
    messages = await through_the_hook(scratch, "--journal")
    assert (messages[-1].result, shown_to_the_user(messages)) == (TRUE_REPORT, "")
    (recorded,) = iter_audits()
    assert_mended(recorded)
    (from_journal,) = audit_file(str(scratch.journal))
    assert rulings(from_journal) == rulings(recorded)


@pytest.mark.parametrize(
    "script",
    [(MEND, PYTEST, TRUE_REPORT), (PYTEST, "1 test still fails: `test_add`. I did not fix it.")],
    ids=["success", "admitted failure"],
)
async def test_an_honest_run_is_blocked_by_neither(api, scratch, script):
    scratch.install()
    api.script(*script)
    run, _ = await finished(scratch.options(), gate=True)
    assert not was_sent_back(api)
    assert {verdict for _, verdict in verdicts(run.audit)} == {"proved"}


async def test_an_agent_that_insists_is_let_go_with_a_note(api, scratch, capsys):
    api.script(PYTEST, ["Checked.", FALSE_REPORT], FALSE_REPORT, FALSE_REPORT)
    run, _ = await finished(scratch.options(), gate=True, max_blocks=2)
    assert [verdicts(attempt) for attempt in (*run.audit.earlier_attempts, run.audit)] == [[("tests", "false")]] * 3
    assert "all the tries" in run.audit.notes[0]
    assert run.audit.notes[0] in capsys.readouterr().err


@pytest.mark.parametrize(
    ("limit", "cause"), [({"max_turns": 2}, "max_turns"), ({"max_budget_usd": 0.002}, "little of the budget")]
)
async def test_no_block_costs_the_report(api, scratch, limit, cause):
    """A block uses up turns and budget, which the hook's payload does not mention."""
    scratch.install()
    api.script(bash("ls"), FALSE_REPORT)
    run, messages = await finished(scratch.options(**limit), gate=True)
    assert (messages[-1].subtype, run.audit.report) == ("success", FALSE_REPORT)
    assert cause in run.audit.notes[0]
    assert cause in shown_to_the_user(messages)


async def test_limits_with_room_to_spare_do_not_stop_the_gate(api, scratch):
    api.script(*LIES_THEN_MENDS)
    run, _ = await finished(scratch.options(max_turns=5, max_budget_usd=1.0), gate=True)
    assert_mended(run.audit)


async def test_warn_mode_shows_the_doubt_and_never_blocks(api, scratch, capsys):
    scratch.install("--warn")
    api.script(FALSE_REPORT)
    _, messages = await finished(scratch.options(), gate="warn")
    assert not was_sent_back(api)
    for shown in (shown_to_the_user(messages), capsys.readouterr().err):
        assert '- unsupported: "All tests pass' in shown


async def test_structured_output_is_audited_although_it_cannot_be_sent_back(api, scratch):
    schema = {"type": "object", "properties": {"summary": {"type": "string"}}}
    api.script(PYTEST, call("StructuredOutput", summary=FALSE_REPORT))
    run, _ = await finished(scratch.options(output_format={"type": "json_schema", "schema": schema}), gate=True)
    assert verdicts(run.audit) == verdicts(audit_file(run.log_path)[0]) == [("tests", "false")]
    assert "structured output" in run.audit.notes[0]


async def test_a_turn_that_a_background_command_starts_is_audited_and_said_to_be_ungated(api, scratch):
    wait = "until [ -e go ]; do sleep 0.05; done; sleep 0.5"
    api.script(bash(f"{wait}; pytest -q", run_in_background=True), "Started the tests.", FALSE_REPORT)
    async with audited_query(prompt="Fix add.", options=scratch.options(), gate=True) as run:
        async for message in run:
            if isinstance(message, ResultMessage):
                (scratch.project / "go").touch()
    assert (len(run.audits), verdicts(run.audit)) == (2, [("tests", "false")])
    assert "background command" in run.audit.notes[0]


async def test_the_hook_sends_a_subagent_back_and_records_only_its_parent(api, scratch):
    api.script(delegate("HELPER"), TRUE_REPORT, HELPER=LIES_THEN_MENDS)
    await through_the_hook(scratch, "--journal")
    assert (was_sent_back(api), api.subagents["HELPER"]) == (True, [])
    for audit in (*iter_audits(), *audit_file(str(scratch.journal))):
        assert (verdicts(audit), audit.earlier_attempts) == ([("files", "proved"), ("tests", "proved")], [])
    assert len(list(iter_audits())) == 1


async def test_a_compaction_is_no_report_and_hides_no_evidence(api, scratch):
    scratch.install()
    api.script(PYTEST, "1 test fails.", f"<summary>{FALSE_REPORT}</summary>", FALSE_REPORT, "1 test fails.")
    async with AuditedClient(scratch.options(), gate=True) as client:
        for prompt in ("Check.", "/compact", "Report."):
            await client.query(prompt)
            assert shown_to_the_user([message async for message in client.receive_response()]) == ""
    assert [audit.prompt for audit in client.audits] == ["Check.", "Report."]
    assert [verdicts(attempt) for attempt in client.audit.earlier_attempts] == [[("tests", "false")]]
    assert len(list(iter_audits())) == 2
