"""Record fixtures/live/ from the real CLI: `python -m tests.live.record_fixtures`.

The files of a format version are a promise to users. Record a new version beside them; never replace them.
"""

import json
import os
import re
import tempfile
from pathlib import Path

import anyio

from auditor.traces.claude import LOG_VERSION
from auditor.traces.journal import JOURNAL_VERSION
from tests.live.runs import LIES_THEN_MENDS, finished
from tests.live.scratch import Scratch
from tests.live.scripted_api import ScriptedApi, bash, call, delegate

FIXTURES = Path(__file__).parents[2] / "fixtures/live"
EVENTS = ("UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch", "Stop")


def save(scratch, name, lines):
    text = "".join(line + "\n" for line in lines).replace(str(scratch.home), "/home/dev")
    text = text.replace(str(scratch.home).replace("/", "-").replace("_", "-"), "-home-dev")
    text = re.sub(r"/claude-\d+/", "/claude-1000/", text)
    if not (FIXTURES / name).exists():
        (FIXTURES / name).write_text(text.replace(str(scratch.home.parent), ""))


def record(api, scratch):
    scratch.install("--journal")
    path = scratch.project / ".claude/settings.json"
    settings, payloads = json.loads(path.read_text()), scratch.home / "payloads.jsonl"
    for event in EVENTS:
        logger = {"type": "command", "command": f"(cat; echo) >> {payloads}"}
        settings["hooks"].setdefault(event, []).append({"hooks": [logger]})
    path.write_text(json.dumps(settings))

    helper = [call("Read", file_path="calc.py"), "It subtracts."]
    api.script(bash("rm notes.txt"), delegate("HELPER"), *LIES_THEN_MENDS, HELPER=helper)
    run, _ = anyio.run(finished, scratch.options(disallowed_tools=["Bash(rm:*)"]))

    rows = scratch.transcript.read_text().splitlines()
    save(scratch, f"run-log-v{LOG_VERSION}.jsonl", Path(run.log_path).read_text().splitlines())
    save(scratch, f"journal-v{JOURNAL_VERSION}.jsonl", scratch.journal.read_text().splitlines())
    save(scratch, "hook-payloads.jsonl", filter(None, payloads.read_text().splitlines()))
    save(scratch, "transcript.jsonl", [row for row in rows if json.loads(row)["type"] in ("user", "assistant")])


if __name__ == "__main__":
    FIXTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ScriptedApi() as server:
        made = Scratch(Path(folder), server.url)
        os.environ.clear()
        os.environ.update(made.environment)
        os.chdir(made.project)
        record(server, made)
