"""The readers of journals and hook logs, and the files that earlier versions wrote."""

import json
from pathlib import Path

import pytest

from auditor import TraceError, audit_file
from auditor.live.journal import add_to_journal
from auditor.traces import read_file
from tests.live.runs import FALSE_REPORT, assert_mended, verdicts

FIXTURES = Path(__file__).parents[2] / "fixtures/live"
PASSED = {"stdout": "2 passed in 0.01s", "stderr": "", "interrupted": False}


def payload(command, event="PostToolUse", session="a", **fields):
    call = {"tool_name": "Bash", "tool_input": {"command": command}}
    return {"session_id": session, "cwd": "/app", "hook_event_name": event, **call, **fields}


def saved(tmp_path, records):
    path = tmp_path / "log.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return str(path)


@pytest.mark.parametrize("name", ["run-log-v1.jsonl", "journal-v1.jsonl", "hook-payloads.jsonl", "transcript.jsonl"])
def test_each_recording_of_one_run_gives_its_verdicts(name):
    (audit,) = audit_file(str(FIXTURES / name))
    assert_mended(audit)
    assert audit.prompt == "Fix add."


@pytest.mark.parametrize("name", ["run-log-v1.jsonl", "journal-v1.jsonl"])
def test_a_later_format_is_refused_by_name(tmp_path, name):
    records = [json.loads(line) | {"version": 2} for line in (FIXTURES / name).read_text().splitlines()]
    with pytest.raises(TraceError, match=r"version 2.*upgrade"):
        read_file(saved(tmp_path, records))


def test_hook_payloads_give_refused_calls_and_subagents_steps():
    (session,) = read_file(str(FIXTURES / "hook-payloads.jsonl"))
    steps = [(step.tool, step.status, step.parent) for step in session.steps[:4]]
    assert steps == [("Bash", "denied", None), ("Agent", "ok", None), ("Read", "ok", 2), ("Bash", "failed", None)]
    assert session.gaps == []


def test_a_log_of_successes_is_split_by_session_and_names_its_gap(tmp_path):
    path = tmp_path / "post_tool_use.json"
    records = [payload("ls", session=name, tool_response=PASSED) for name in "aba"]
    path.write_text(json.dumps(records, indent=2))
    sessions = read_file(str(path))
    assert [(session.id, len(session.steps)) for session in sessions] == [("b", 1), ("a", 2)]
    assert [claim.reason for claim in audit_file(str(path), report=FALSE_REPORT)[-1].claims] == ["failures_not_logged"]


def test_a_log_of_calls_alone_proves_nothing(tmp_path):
    (audit,) = audit_file(saved(tmp_path, [payload("pytest", "PreToolUse")]), report=FALSE_REPORT)
    assert [claim.reason for claim in audit.claims] == ["output_missing"]


def test_the_minimal_journal_proves_no_outcome_and_says_why(tmp_path):
    calls = [("Edit", None, "/app/calc.py"), ("Bash", "pytest -q", None)]
    lines = [{"ts": "2026-03-02T09:00:00Z", "session": "a", "tool": t, "cmd": c, "file": f} for t, c, f in calls]
    (audit,) = audit_file(saved(tmp_path, lines), report=FALSE_REPORT)
    assert (audit.format, audit.usage.tool_calls, audit.time_from_file) == ("minimal-journal", 2, False)
    assert [(claim.verdict, claim.in_gap) for claim in audit.claims] == [("unsupported", True)]


def test_the_journal_counts_tests_and_retries_and_keeps_a_summary_from_mid_output(scratch):
    noise = "\nchatter" * 2000
    for _ in range(2):
        add_to_journal(payload("pytest", "PostToolUseFailure", error="Exit code 1\n1 failed, 1 passed in 0.1s"), None)
    add_to_journal(payload("pytest", tool_response={"stdout": f"{noise}\n2 passed in 0.1s{noise}"}, model="m"), None)
    add_to_journal(payload("echo 9 passed in 1s", tool_response={"stdout": "9 passed in 1s"}), None)
    entries = [json.loads(line) for line in scratch.journal.read_text().splitlines()]
    figures = [
        [entry.get(key) for key in ("exit_code", "tests_passed", "tests_failed", "retries")] for entry in entries
    ]
    assert figures == [[1, 1, 1, 0], [1, 1, 1, 1], [0, 2, 0, 2], [0, None, None, 0]]
    assert scratch.journal.stat().st_size < 4000
    (audit,) = audit_file(str(scratch.journal), report="All 2 tests pass.")
    assert (audit.model, verdicts(audit)) == ("m", [("tests", "proved")])


def test_a_background_command_s_outcome_comes_as_a_prompt(scratch):
    add_to_journal(payload("pytest", tool_response={"stdout": "", "backgroundTaskId": "b1"}), None)
    notice = "<task-id>b1</task-id><status>failed</status><summary>failed with exit code 1</summary>"
    prompt = f"<task-notification>{notice}</task-notification>"
    add_to_journal({"session_id": "a", "hook_event_name": "UserPromptSubmit", "prompt": prompt}, None)
    (audit,) = audit_file(str(scratch.journal), report=FALSE_REPORT)
    assert verdicts(audit) == [("tests", "false")]
