import json
from dataclasses import asdict

import claude_agent_sdk as sdk
import pytest

from auditor.model.trace import GapKind
from auditor.traces import read_file, read_records
from auditor.traces.sdk_messages import to_record
from tests.traces.claude_records import reports

MESSAGE_ID = "msg_01AbCdEfGhIjKlMnOpQrSt"
MESSAGES = [
    sdk.SystemMessage("init", {"type": "system", "subtype": "init", "cwd": "/repo", "session_id": "s"}),
    sdk.AssistantMessage([sdk.ThinkingBlock("Hm.", "x")], "model", message_id=MESSAGE_ID),
    sdk.AssistantMessage(
        [sdk.ToolUseBlock("1", "Bash", {"command": 'echo {"a": -1}'})], "model", message_id=MESSAGE_ID
    ),
    sdk.StreamEvent("u", "s", {"type": "message_stop"}),
    sdk.UserMessage([sdk.ToolResultBlock("1", "Exit code 1\nit's ✗ \ud83d", True)]),
    sdk.AssistantMessage([sdk.TextBlock("It fails.")], "model"),
    sdk.ResultMessage("success", 1500, 10, False, 2, "s", total_cost_usd=0.25, result="It fails."),
]
DUMPS = {
    "asdict": lambda message: json.dumps(asdict(message)),
    "tagged": lambda message: json.dumps({"__class__": type(message).__name__, **asdict(message)}),
    "typed": lambda message: json.dumps({"type": type(message).__name__, **asdict(message)}),
    "record": lambda message: json.dumps(to_record(message)),
    "print": repr,
    "logged": lambda message: f"INFO got {message}",
}


def assert_is_the_run(sessions):
    (session,) = sessions
    (step,), (run,) = session.steps, session.runs
    assert (session.root, reports(session)) == ("/repo", [["It fails."]])
    assert (step.command, step.exit_code, step.output) == ('echo {"a": -1}', 1, "it's ✗ ?")
    assert (run.id, run.usage.cost_usd, run.usage.duration_s, session.gaps) == (MESSAGE_ID, 0.25, 1.5, [])


def test_objects():
    assert_is_the_run(read_records(iter(MESSAGES), "live"))


@pytest.mark.parametrize("dump", DUMPS)
def test_dumps(tmp_path, dump):
    path = tmp_path / "dump.txt"
    path.write_text("Starting (pid 1)\n" + "\n".join(map(DUMPS[dump], MESSAGES)), encoding="utf-8")
    assert_is_the_run(read_file(str(path)))


def test_printed_text_is_never_run(tmp_path):
    marker = tmp_path / "ran"
    lines = [*map(repr, MESSAGES), f"UserMessage(content=open({str(marker)!r}, 'w'))", "UserMessage(content=[Tool"]
    path = tmp_path / "dump.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    (session,) = read_file(str(path))
    assert not marker.exists()
    assert (session.gaps[-1].kind, session.gaps[-1].line) == (GapKind.DAMAGED_LINE, 9)
