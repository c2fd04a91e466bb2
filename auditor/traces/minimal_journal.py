"""The journal that people make with jq: `{"ts","session","tool","cmd","file"}` a line, and no results."""

from typing import Any

from msgspec import Struct, field
from msgspec.json import Decoder

from auditor.model.trace import GapKind, Session, Status
from auditor.traces.builder import SessionBuilder
from auditor.traces.claude_tools import step_for_call
from auditor.traces.decoding import Source
from auditor.traces.hook_payloads import by_session
from auditor.traces.text import parse_time


class _Line(Struct, gc=False):
    ts: Any = None
    session_id: str | None = field(default=None, name="session")
    tool: str | None = None
    cmd: str | None = None
    file: str | None = None


class _Calls:
    def __init__(self, source: Source, session_id: str) -> None:
        self.builder = SessionBuilder(source, "minimal-journal", "claude-code", session_id)

    def add(self, call: _Line, line: int) -> None:
        if call.tool:
            step = step_for_call(call.tool, {"command": call.cmd, "file_path": call.file, "path": call.file})
            step.status, step.gap = Status.UNKNOWN, GapKind.OUTPUT_MISSING
            step.line, step.started = line, parse_time(call.ts)
            self.builder.add_step(step)
            self.builder.note_time(step.started)

    def finish(self) -> Session:
        self.builder.add_gap(GapKind.FAILURES_NOT_LOGGED, after_step=0)
        return self.builder.finish()


def read(source: Source) -> list[Session]:
    return by_session(source.records(Decoder(_Line)), lambda session_id: _Calls(source, session_id))
