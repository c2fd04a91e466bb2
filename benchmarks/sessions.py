"""Synthetic Claude Code sessions of a given size, in the shape that the CLI writes.

    python benchmarks/sessions.py MEGABYTES FILE

Each run searches, reads, edits and tests a Python project, sometimes through a failure, then reports. File and output
sizes are log-normal. The same size and seed give the same bytes.
"""

import json
import random
import re
import sys
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

Row = dict[str, Any]
MODEL = "claude-sonnet-4-5"
NOUNS = ["order", "invoice", "cart", "ledger", "refund", "coupon", "address", "parcel", "stock", "price", "tax", "user"]
VERBS = ["load", "save", "merge", "round", "check", "parse", "format", "split", "total", "cancel"]
IDS = re.compile(rb'("(?:uuid|parentUuid|id|tool_use_id|parentToolUseID)": ?"[^"]+)"')
SESSION_ID = re.compile(rb'("sessionId": ?")[^"]+"')


class Written(NamedTuple):
    session_id: str
    prompt_id: str
    report: str  # the last run's
    runs: int


def write_session(
    path: Path, size: int, *, root: str = "/home/dev/shop", seed: int = 0, stale: bool = False
) -> Written:
    """Append whole runs of `size` bytes in all. With `stale`, the last run edits code after its last test."""
    author = _Author(root, seed)
    runs = 0
    with path.open("a", encoding="utf-8") as file:
        while True:
            rows = list(author.work())
            lines = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
            size -= len(lines)
            runs += 1
            closing = [*(author.edit() if stale and size <= 0 else ()), author.report()]
            file.write(lines + "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in closing))
            if size <= 0:
                return Written(author.session_id, author.prompt_id, closing[-1]["message"]["content"][0]["text"], runs)


def write_run(path: Path, *, tasks: int = 1, claims: int = 1) -> None:
    """Write one run that does many runs' work, or whose report says much."""
    author = _Author("/home/dev/shop", 0)
    rows = [row for task in range(tasks) for row in list(author.work())[bool(task) :]]
    report = author.report()
    said = (f"\n- Updated `src/shop/part_{number}.py`, and its {number} tests pass." for number in range(1, claims))
    report["message"]["content"][0]["text"] += "".join(said)
    path.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in [*rows, report]))


def join_transcripts(path: Path, size: int, folder: Path, root: str | None = None) -> None:
    """Write a folder's real rows as one session, with their ids made distinct, until the file has `size` bytes."""
    transcripts = sorted(filter(_is_json_lines, folder.rglob("*.jsonl")))
    own_id = rb'\g<1>%s"' % _Author("", 0).session_id.encode()
    with path.open("wb") as file:
        if root:  # the first row's folder is the project's
            file.write(json.dumps(next(_Author(root, 0).work()) | {"uuid": "first"}).encode() + b"\n")
        for copy, transcript in enumerate(cycle(transcripts)):
            with transcript.open("rb") as lines:
                for line in lines:
                    file.write(SESSION_ID.sub(own_id, IDS.sub(rb'\1-%d"' % copy, line.rstrip())) + b"\n")
                    if file.tell() >= size:
                        return


def _is_json_lines(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b'{"'


class _Author:
    def __init__(self, root: str, seed: int) -> None:
        self.random = random.Random(seed)
        self.root = root
        self.session_id = self._id()
        self.prompt_id = ""
        self.previous: str | None = None
        self.clock = datetime(2026, 3, 2, 9, tzinfo=UTC)
        self.tests = 120
        self.module = ""

    def work(self) -> Iterator[Row]:
        self.prompt_id = self._id()
        name = self._name()
        self.module = f"src/shop/{self.random.choice(NOUNS)}_{self.random.randrange(40)}.py"
        yield self._row("user", {"role": "user", "content": f"Make {name} handle an empty list, and test it."})
        hits = "\n".join(f"{self.module}:{line * 7}:    {name}(items)" for line in range(1, self._size(8)))
        yield from self._shell(f"grep -rn {name} src | head -50", hits)
        for _ in range(self.random.randint(1, 4)):
            yield from self._read(f"src/shop/{self.random.choice(NOUNS)}_{self.random.randrange(40)}.py")
        yield from self._read(self.module)
        yield from self.edit()
        self.tests += 1
        if self.random.random() < 0.4:
            failure = f"{self._code(self._size(30))}\nFAILED tests/test_shop.py::test_{name} - AssertionError\n"
            yield from self._shell("pytest -q", f"{failure}1 failed, {self.tests - 1} passed in 2.31s", exit_code=1)
            yield from self.edit()
        yield from self._shell("ruff check .", "All checks passed!")
        yield from self._shell("pytest -q", f"{'.' * 72} [100%]\n{self.tests} passed in 2.18s")
        yield from self._shell("git status --short", f" M {self.module}")

    def edit(self) -> Iterator[Row]:
        path, old, new = f"{self.root}/{self.module}", self._code(self._size(4)), self._code(self._size(7))
        lines = [f"-{line}" for line in old.split("\n")] + [f"+{line}" for line in new.split("\n")]
        hunk = {"oldStart": 9, "oldLines": old.count("\n") + 1, "newStart": 9, "newLines": new.count("\n") + 1}
        result = {"filePath": path, "oldString": old, "newString": new, "originalFile": self._code(self._size(120))}
        result |= {"structuredPatch": [{**hunk, "lines": lines}], "userModified": False, "replaceAll": False}
        arguments = {"file_path": path, "old_string": old, "new_string": new}
        return self._call("Edit", arguments, f"The file {path} has been updated.", result)

    def report(self) -> Row:
        text = (
            f"An empty list no longer raises.\n\n## Changes\n- Updated `{self.module}` to return early.\n\n"
            f"## Checks\n- All {self.tests} tests pass.\n- Lint is clean."
        )
        return self._assistant({"type": "text", "text": text}, "end_turn")

    def _read(self, name: str) -> Iterator[Row]:
        path, count = f"{self.root}/{name}", self._size(120)
        body = self._code(count)
        shown = "\n".join(f"{number}\t{line}" for number, line in enumerate(body.split("\n"), 1))
        file = {"filePath": path, "content": body, "numLines": count, "startLine": 1, "totalLines": count}
        return self._call("Read", {"file_path": path}, shown, {"type": "text", "file": file})

    def _shell(self, command: str, output: str, exit_code: int = 0) -> Iterator[Row]:
        if exit_code:
            text = f"Exit code {exit_code}\n{output}"
            return self._call("Bash", {"command": command}, text, f"Error: {text}")
        result = {"stdout": output, "stderr": "", "interrupted": False, "isImage": False}
        return self._call("Bash", {"command": command}, output, result)

    def _call(self, tool: str, arguments: Row, text: str, result: Row | str) -> Iterator[Row]:
        call_id = f"toolu_{self._id()[-24:]}"
        yield self._assistant({"type": "tool_use", "id": call_id, "name": tool, "input": arguments}, "tool_use")
        block = {"type": "tool_result", "tool_use_id": call_id, "content": text, "is_error": isinstance(result, str)}
        yield self._row("user", {"role": "user", "content": [block]}) | {"toolUseResult": result}

    def _assistant(self, block: Row, stop_reason: str) -> Row:
        usage = {"input_tokens": 4, "cache_creation_input_tokens": self._size(900), "output_tokens": self._size(150)}
        message = {"id": f"msg_{self._id()[-24:]}", "type": "message", "role": "assistant", "model": MODEL}
        usage["cache_read_input_tokens"] = self._size(40_000)
        return self._row("assistant", {**message, "content": [block], "stop_reason": stop_reason, "usage": usage})

    def _row(self, kind: str, message: Row) -> Row:
        parent, self.previous = self.previous, self._id()
        self.clock += timedelta(seconds=self.random.uniform(0.2, 6))
        row = {"parentUuid": parent, "isSidechain": False, "type": kind, "message": message, "uuid": self.previous}
        time = self.clock.isoformat(timespec="milliseconds").replace("+00:00", "Z")
        place = {"timestamp": time, "cwd": self.root, "sessionId": self.session_id, "version": "2.1.358"}
        return row | place | ({"promptId": self.prompt_id} if kind == "user" else {})

    def _code(self, lines: int) -> str:
        return "\n".join(f'    {self._name()} = {self._name()}(items, key="{line}")' for line in range(lines))

    def _name(self) -> str:
        return f"{self.random.choice(VERBS)}_{self.random.choice(NOUNS)}"

    def _size(self, median: int) -> int:
        return max(2, round(median * self.random.lognormvariate(0, 0.6)))

    def _id(self) -> str:
        return str(uuid.UUID(int=self.random.getrandbits(128), version=4))


if __name__ == "__main__":
    written = write_session(Path(sys.argv[2]), int(float(sys.argv[1]) * 1e6))
    print(f"{written.runs} runs")
