"""What the run log and the journal keep, and what they must not."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from auditor import audit_file
from auditor.live.private_file import RecordRedactor
from auditor.live.run_log import RunLog
from auditor.live.sieve import Sieve
from auditor.model.trace import Action, Status, Step
from auditor.traces import read_file
from tests.live.runs import finished, rulings, verdicts
from tests.live.scratch import MEND
from tests.live.scripted_api import bash, call

pytestmark = pytest.mark.anyio

SHAPED = {place: f"ghp_{place}" + "a1B2" * 8 for place in ("prompt", "command", "result", "report", "written")}
SHAPELESS = ["marmalade", "quince", "gooseberry", "rhubarb", "damson"]


async def test_no_secret_is_in_any_file_that_the_auditor_wrote(api, scratch, monkeypatch):
    (scratch.project / ".env").write_text("JAM=marmalade\n")
    (scratch.project / "notes.py").write_text("# quince\nx = 1\n")
    (scratch.project / "emit.sh").write_text(f"echo {SHAPED['result']}\n")
    monkeypatch.setenv("PRESERVE", "gooseberry")
    scratch.install("--journal")
    api.script(
        bash(f"sh emit.sh {SHAPED['command']}"),
        [call("Read", file_path=".env"), call("Read", file_path="notes.py"), call("Grep", pattern="JAM")],
        bash("cat .env; pytest -q"),
        bash("env | sort"),
        bash("grep -r JAM . --include=.env"),
        call("Edit", file_path="notes.py", old_string="x = 1", new_string=f"x = '{SHAPED['written']}'"),
        call("Write", file_path=".env.local", content="PIE=rhubarb\n"),
        call("Edit", file_path=".env", old_string="damson", new_string="x"),
        f"1 test fails. I used {SHAPED['report']}.",
    )
    run, _ = await finished(scratch.options(), f"Use {SHAPED['prompt']}.")
    files = [path for path in scratch.state.rglob("*") if path.is_file()]
    assert {Path(run.log_path), scratch.journal} < set(files)
    for secret in (*SHAPED.values(), *SHAPELESS):
        assert secret in scratch.transcript.read_text()
        assert [path.name for path in files if secret.encode() in path.read_bytes()] == [], secret
    assert {os.stat(path).st_mode & 0o777 for path in (run.log_path, scratch.journal)} == {0o600}
    assert rulings(audit_file(run.log_path)[0]) == rulings(run.audit)


async def test_the_log_keeps_what_verdicts_rest_on(api, scratch):
    (scratch.project / "scores.json").write_text('{\n"owner": "quince",\n"accuracy": 0.9137\n}\n')
    api.script(
        MEND,
        bash("seq 1 9000; pytest -q"),
        bash("mkdir out && cd out"),
        bash("pytest -q .. > run.log; cd /"),
        call("Read", file_path=str(scratch.project / "out/run.log")),
        call("Read", file_path="scores.json"),
        "Changed `calc.py`. Accuracy is 0.9137. All 2 tests pass.",
    )
    run, _ = await finished(scratch.options())
    assert verdicts(run.audit) == [("figure", "proved"), ("files", "proved"), ("tests", "proved")]
    assert rulings(audit_file(str(scratch.transcript))[0]) == rulings(run.audit)
    (folders,) = {
        tuple(step.cwd for step in read_file(str(path))[0].steps) for path in (scratch.transcript, run.log_path)
    }
    assert str(scratch.project / "out") in folders
    (scratch.home / ".claude").rename(scratch.home / "gone")
    assert rulings(audit_file(run.log_path)[0]) == rulings(run.audit)
    log = Path(run.log_path).read_text()
    assert (log.count("2 passed"), "quince" in log) == (2, False)


KILLED = """
import asyncio, os, signal
from claude_agent_sdk import ClaudeAgentOptions, UserMessage
from auditor import audited_query

async def main():
    run = audited_query(prompt="List.", options=ClaudeAgentOptions(allowed_tools=["Bash"]))
    async for message in run:
        if isinstance(message, UserMessage) and run.log_path:
            os.kill(os.getpid(), signal.SIGKILL)

asyncio.run(main())
"""


def test_a_killed_process_leaves_a_log_that_opens(api, scratch):
    api.script(bash("ls"))
    assert subprocess.run([sys.executable, "-c", KILLED], timeout=120).returncode == -signal.SIGKILL
    (log,) = scratch.state.glob("logs/*")
    (audit,) = audit_file(str(log))
    assert (audit.prompt, audit.ending, audit.usage.tool_calls) == ("List.", "cut_off", 1)


def test_pruning_deletes_only_the_oldest_logs(tmp_path):
    (tmp_path / "mine.jsonl").touch()
    logs = [RunLog(str(tmp_path), (), keep=2) for _ in range(4)]
    for age, log in enumerate(logs):
        log.write({"type": "auditor_log"})
        os.utime(log.path, (age, age))
    assert set(map(str, tmp_path.iterdir())) == {str(tmp_path / "mine.jsonl"), logs[2].path, logs[3].path}


@pytest.mark.parametrize(
    ("command", "output", "kept"),
    [
        ("cat app.py", "a = 1\n\nb = 2", "~\n\n~"),
        ("cd src && sed -n 1,2p app.py | head", "a = 1\nb = 2", "~\n~"),
        ("cat app.py | wc -l", "2", "2"),
        ("cat app.py; git status --short", "a = 1\n M app.py", "a = 1\n M app.py"),
        ("cat app.py; echo ---; git status --short", "a = 1\n---\n M app.py", "~\n---\n M app.py"),
        ("pytest > run.txt; tail -1 run.txt", "2 passed in 0.1s", "2 passed in 0.1s"),
        ("cat absent.py", "cat: absent.py: No such file or directory", "cat: absent.py: No such file or directory"),
        ("printenv JAM", "quince", "~"),
        ("env > vars.txt; cat vars.txt", "JAM=quince", "~"),
        ("env JAM=1 make", "built", "built"),
        ("set -x; make", "built", "built"),
        ("cat .env*", "JAM=quince", "~"),
        ("cat app.py; echo ---; env", "a = 1\n---\nJAM=quince", "~\n---\n~"),
        ("grep JAM .env", "JAM=quince", "~"),
        ("cat .env | cut -d= -f2", "quince", "~"),
        ("grep -rn JAM .", "./.env:1:JAM=quince\napp.py:2:JAM", "./.env:~\napp.py:2:JAM"),
        ("ls -l .env", "-rw------- 1 dev dev 9 .env", "-rw------- 1 dev dev 9 .env"),
        ("cat ~/.aws/credentials && pytest", "quince\n2 passed in 0.1s", "~\n2 passed in 0.1s"),
    ],
)
def test_what_is_kept_of_a_command_s_output(command, output, kept):
    step = Step(1, "Bash", Action.SHELL, Status.OK, command=command, output=output, exit_code=0)
    assert Sieve().sift(step) == kept


def test_redaction_follows_a_secret_and_spares_the_structure():
    redactor = RecordRedactor((r"\d{6}",))
    assert redactor.value("The password is plum-tart-9") == "The password is [redacted]"
    record = {
        "id": "toolu_123456",
        "input": {"id": "123456", "command": "login plum-tart-9", "password": "x", "s": "\ud800"},
    }
    masked = {"id": "[redacted]", "command": "login [redacted]", "password": "[redacted]", "s": "?"}
    assert redactor.value(record) == {"id": "toolu_123456", "input": masked}
