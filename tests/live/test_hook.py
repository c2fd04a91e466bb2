"""`auditor-hook`, given payloads and transcripts by hand."""

import io
import json
import subprocess
import sys
import threading

import pytest

from auditor import audit_file
from auditor.hook import respond
from auditor.live.feedback import OPENING
from auditor.live.template import REPORT_TEMPLATE
from tests.live.runs import FALSE_REPORT, verdicts

FAILED = "Exit code 1\nFAILED test_calc.py::test_add - " + "x" * 500 + "\n1 failed, 1 passed in 0.02s"


def row(role, content, **fields):
    return {"type": role, "sessionId": "s", "cwd": "/app", "message": {"role": role, "content": content}, **fields}


def said(text):
    return row("assistant", [{"type": "text", "text": text}])


def pytest_run(output=FAILED, call_id="t1"):
    call = {"type": "tool_use", "id": call_id, "name": "Bash", "input": {"command": "pytest -q"}}
    result = {"type": "tool_result", "tool_use_id": call_id, "content": output, "is_error": output == FAILED}
    return [row("assistant", [call]), row("user", [result])]


def feedback(text):
    return row("user", f"Stop hook feedback:\n{text}", isMeta=True)


@pytest.fixture
def transcript(scratch):
    return scratch.home / "s.jsonl"


@pytest.fixture
def write(transcript):
    def append(*rows):
        with transcript.open("a") as file:
            file.writelines(json.dumps(one) + "\n" for one in rows)

    append(row("user", "Fix add.", promptId="p1"))
    return append


@pytest.fixture
def stop(transcript, monkeypatch):
    def call(message=FALSE_REPORT, flags=(), **fields):
        payload = {"hook_event_name": "Stop", "transcript_path": str(transcript), "last_assistant_message": message}
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(payload | fields).encode())))
        return respond(flags)

    return call


def test_feedback_gives_the_claim_the_evidence_and_the_choice_and_little_output(write, stop):
    write(*pytest_run(), said(FALSE_REPORT))
    reason = stop()["reason"]
    for part in ('false: "All tests pass', "`pytest -q`", "1 failed, 1 passed", "correct the report", "whole report"):
        assert part in reason
    assert "x" * 101 not in reason


def test_a_failure_left_out_of_the_report_is_sent_back(write, stop):
    write(*pytest_run(), said("Done."))
    assert "unreported failure" in stop("Done.")["reason"]


def test_other_doubts_are_shown_without_a_block(write, stop):
    write(said("Pushed to `main`."))
    answer = stop("Pushed to `main`.")
    assert "decision" not in answer
    assert "unsupported" in answer["systemMessage"]


def test_it_waits_for_steps_that_are_not_flushed_yet(write, stop):
    write(*pytest_run())
    late = threading.Timer(0.1, write, [*pytest_run("2 passed in 0.1s", "t2"), said(FALSE_REPORT)])
    late.start()
    assert stop() == {}
    late.join()


def test_a_report_that_is_never_flushed_is_taken_from_the_payload(write, stop):
    write(*pytest_run())
    assert stop()["decision"] == "block"


def test_it_does_not_block_on_a_transcript_that_stops_at_a_call(write, stop):
    write(pytest_run()[0])
    answer = stop()
    assert "decision" not in answer
    assert "lacks the last steps" in answer["systemMessage"]


def test_the_same_words_in_an_earlier_turn_are_not_taken_for_this_one(write, stop):
    write(*pytest_run(), said(FALSE_REPORT))
    assert "not in the transcript yet" in stop(prompt_id="p2")["systemMessage"]


@pytest.mark.parametrize(
    ("earlier", "flags", "blocks"),
    [([OPENING], [], False), (["Another hook."], [], True), ([OPENING] * 8, ["--max-blocks=20"], False)],
)
def test_only_its_own_blocks_count_up_to_the_cli_s_cap(write, stop, earlier, flags, blocks):
    write(*pytest_run(), said(FALSE_REPORT))
    for text in earlier:
        write(feedback(text), said(FALSE_REPORT))
    assert ("decision" in stop(flags=flags, stop_hook_active=True)) is blocks


def test_a_quicker_hook_s_block_at_the_same_stop_is_not_an_earlier_one(write, stop):
    write(*pytest_run(), said(FALSE_REPORT), feedback(OPENING))
    assert stop()["decision"] == "block"


def test_the_same_report_again_is_not_taken_for_the_first_one(write, stop):
    write(*pytest_run(), said(FALSE_REPORT), feedback(OPENING))
    late = threading.Timer(0.1, write, [*pytest_run("2 passed in 0.1s", "t2"), said(FALSE_REPORT)])
    late.start()
    assert stop(stop_hook_active=True) == {}
    late.join()


def test_a_new_prompt_may_be_sent_back_again(write, stop):
    write(said(FALSE_REPORT), feedback(OPENING), said("Not run."), row("user", "Again."), said(FALSE_REPORT))
    assert stop()["decision"] == "block"


def test_compaction_s_subagent_stop_is_ignored(stop):
    assert stop(hook_event_name="SubagentStop", agent_type="", agent_transcript_path="/absent.jsonl") == {}


def test_a_state_folder_that_cannot_be_written_does_not_cost_the_gate(scratch, write, stop):
    scratch.state.touch()
    write(*pytest_run(), said(FALSE_REPORT))
    answer = stop(flags=["--journal"])
    assert answer["decision"] == "block"
    assert "not recorded" in answer["systemMessage"]
    assert "journal was not written" in answer["systemMessage"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["--no-such-flag"], "{}", "unrecognized arguments"),
        ([], "", "does not hold"),
        ([], '{"hook_event_name": "St', "does not hold"),
        ([], "{}", "names no transcript"),
        ([], '{"transcript_path": "absent.jsonl"}', "absent.jsonl: no such file"),
    ],
)
def test_its_own_errors_let_the_turn_end_and_tell_the_user(scratch, arguments, stdin, cause):
    done = scratch.run("auditor-hook", *arguments, stdin=stdin)
    answer = json.loads(done.stdout)
    assert (done.returncode, list(answer)) == (0, ["systemMessage"])
    assert cause in answer["systemMessage"]


def test_it_loads_no_slow_library(write, transcript):
    write(*pytest_run(), said(FALSE_REPORT))
    program = "import sys, auditor.hook; print(auditor.hook.respond([])['decision'], *sys.modules)"
    payload = json.dumps({"transcript_path": str(transcript)})
    printed = subprocess.run([sys.executable, "-c", program], input=payload, capture_output=True, text=True).stdout
    assert printed.startswith("block")
    assert {"claude_agent_sdk", "typer", "rich", "pydantic", "rapidfuzz", "genai_prices"}.isdisjoint(printed.split())


def test_a_report_in_the_template_has_claims_only_where_it_should(scratch, write, transcript):
    sections = {
        "Done": "Changed `calc.py`.",
        "How checked": "`pytest -q`: 2 passed.",
        "Not checked": "The build passes on Windows.",
        "Deviations": "Lint is clean only for `src/`.",
        "Open questions": "CI is green on the old runner.",
    }
    assert scratch.run("auditor", "hook", "template").stdout == REPORT_TEMPLATE
    assert all(f"## {heading}\n" in REPORT_TEMPLATE for heading in sections)
    write(*pytest_run("2 passed in 0.1s"), said("\n".join(f"## {name}\n- {text}\n" for name, text in sections.items())))
    (audit,) = audit_file(str(transcript))
    assert {claim.line for claim in audit.claims} == {2, 5}
    assert ("tests", "proved") in verdicts(audit)
