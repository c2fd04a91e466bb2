"""The files that Claude Code saves beside a transcript: subagents' rows and large outputs."""

import heapq
import os
import posixpath
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.json import Decoder

from auditor.model.trace import Step, TraceError
from auditor.traces import limits
from auditor.traces.claude_rows import Row
from auditor.traces.decoding import Source
from auditor.traces.files import file_beside, is_inside, open_source
from auditor.traces.text import clean_output, parse_time

ROW = Decoder(Row, strict=False)  # tools that rewrite JSON turn 5 into 5.0 or "5"


class SubagentFile(Struct, rename="camel"):
    name: str = ""  # relative to the trace's folder
    tool_use_id: str = ""


Placed = tuple[int, Row | None, SubagentFile | None]  # the line, the row unless damaged, and its file unless the main


class SideFiles:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._stem = os.path.splitext(os.path.basename(source.path).removesuffix(".gz"))[0]

    def subagents(self, session_id: str) -> list[list[Placed]]:
        """The rows of each file under the session's `subagents` folder."""
        if not self._source.path:
            return []
        base = os.path.dirname(self._source.path)
        for owner in self._owners(session_id):
            folder = os.path.join(base, owner, "subagents")
            if os.path.isdir(folder) and is_inside(folder, base):
                paths = [os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names]
                rows = (self.rows(os.path.relpath(path, base)) for path in sorted(paths) if _is_rows_file(path))
                return list(filter(None, rows))
        return []

    def rows(self, name: str) -> list[Placed]:
        """A file that cannot be read gives no rows, so that its subagent counts as missing."""
        path = file_beside(self._source, name)
        if path is None:
            return []
        file = SubagentFile(name.replace(os.sep, "/"), self._launching_call(name))
        try:
            with open_source(path) as source:
                records = source.records(ROW)
                return [(line, row, file) for line, row in records if not row or row.type in ("user", "assistant")]
        except TraceError:
            return []

    def load_output(self, step: Step, session_id: str) -> None:
        """Only the saved file's name is taken from the trace. It is looked for in the session's own folder."""
        name = posixpath.basename(step.output_file)
        for owner in self._owners(session_id):
            if path := file_beside(self._source, os.path.join(owner, "tool-results", name)):
                with open(path, "rb") as file:
                    half = limits.MAX_SAVED_OUTPUT_BYTES // 2
                    if os.path.getsize(path) <= 2 * half:
                        data, step.gap = file.read(), None
                    else:
                        start = file.read(half)
                        file.seek(-half, os.SEEK_END)
                        data = start + b"\n" + file.read()
                step.output = clean_output(data.decode(errors="replace"))
                return

    def _owners(self, session_id: str) -> list[str]:
        """A renamed transcript's folder may still have the session's id for its name."""
        return [self._stem, session_id] if session_id.replace("-", "").isalnum() else [self._stem]

    def _launching_call(self, name: str) -> str:
        path = file_beside(self._source, name.removesuffix(".gz").removesuffix(".jsonl") + ".meta.json")
        if path is None:
            return ""
        with open(path, "rb") as file:
            try:
                return msgspec.json.decode(file.read(limits.MEGABYTE), type=SubagentFile).tool_use_id
            except (msgspec.DecodeError, UnicodeDecodeError):
                return ""


def _is_rows_file(path: str) -> bool:
    return os.path.basename(path).startswith("agent-") and path.endswith((".jsonl", ".jsonl.gz"))


def in_time_order(files: Iterable[list[Placed]]) -> list[tuple[float, Placed]]:
    """Several files' rows merged, latest first, with each file's own order kept."""
    return list(heapq.merge(*map(_timed, files), key=lambda timed: timed[0]))[::-1]


def _timed(rows: list[Placed]) -> Iterator[tuple[float, Placed]]:
    time = 0.0
    for placed in rows:
        time = (parse_time(placed[1].timestamp) if placed[1] else None) or time
        yield time, placed
