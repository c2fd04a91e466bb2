"""Measure how long `audited_query()` holds a message before yielding it.

    python benchmarks/wrapper.py

A synthetic session is replayed through the real SDK from a transport in memory, with a pause before each message as in
a live run. The time from the transport to the caller's loop is taken for `query()` and for `audited_query()` with its
defaults (the log on, the history on).
"""

import asyncio
import json
import os
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path
from typing import Any

from claude_agent_sdk import Transport, query
from sessions import write_session

from auditor import audited_query

PAUSE_S = 0.003
ROUNDS = 30  # short and in turn, so that a change in the load on the machine falls on both


class Replay(Transport):
    def __init__(self, frames: list[dict[str, Any]]) -> None:
        self.frames = frames
        self.requests: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self.sent_at = 0.0

    async def write(self, data: str) -> None:
        self.requests.put_nowait(json.loads(data))

    async def read_messages(self) -> AsyncIterator[dict[str, Any]]:
        answer = {"subtype": "success", "request_id": (await self.requests.get())["request_id"], "response": {}}
        yield {"type": "control_response", "response": answer}
        await self.requests.get()  # the prompt
        for frame in self.frames:
            await asyncio.sleep(PAUSE_S)
            self.sent_at = time.perf_counter()
            yield frame

    async def connect(self) -> None: ...

    async def close(self) -> None: ...

    async def end_input(self) -> None: ...

    def is_ready(self) -> bool:
        return True


def frames_of(transcript: Path) -> list[dict[str, Any]]:
    """The transcript's calls and results as the stream of one long run."""
    rows = [json.loads(line) for line in transcript.read_text().splitlines()]
    return [
        {"type": row["type"], "message": row["message"], "uuid": row["uuid"], "session_id": row["sessionId"]}
        | {"tool_use_result": row.get("toolUseResult")}
        for row in rows
        if not isinstance(row["message"]["content"], str)
    ]


async def delays_us(start: Callable[..., AsyncIterator[object]], frames: list[dict[str, Any]]) -> list[float]:
    replay = Replay(frames)
    return [(time.perf_counter() - replay.sent_at) * 1e6 async for _ in start(prompt="Go.", transport=replay)]


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["AUDITOR_HOME"] = folder
        write_session(Path(folder, "session.jsonl"), 200_000)
        frames = frames_of(Path(folder, "session.jsonl"))
        plain, audited = [], []
        for _ in range(ROUNDS):
            plain += await delays_us(query, frames)
            audited += await delays_us(partial(audited_query, quiet=True), frames)
    print(f"{len(audited)} messages, transport to caller, in µs\n{'':18}{'median':>8}{'p90':>8}")
    rows = {"query()": statistics.quantiles(plain, n=10), "audited_query()": statistics.quantiles(audited, n=10)}
    rows["added"] = [ours - theirs for theirs, ours in zip(*rows.values(), strict=True)]
    for name, deciles in rows.items():
        print(f"{name:18}{deciles[4]:8.1f}{deciles[8]:8.1f}")


if __name__ == "__main__":
    asyncio.run(main())
