"""Claude Code transcripts and stream-json logs, which differ in little but spelling."""

from collections.abc import Iterable

from auditor.model.trace import GapKind, Session, TraceError
from auditor.traces.claude_rows import Row
from auditor.traces.claude_session import ClaudeSession
from auditor.traces.claude_side_files import ROW
from auditor.traces.decoding import Source
from auditor.traces.text import text_of

LOG_VERSION = 1

_READ_TYPES = frozenset({"user", "assistant", "system", "result", "attachment", "cost-state"})
_BULKY_AND_UNREAD = (b'{"type":"stream_event"', b'{"type":"api-request', b'{"type":"file-history-')


def read(source: Source) -> list[Session]:
    return read_rows(source, source.records(ROW, skip=_BULKY_AND_UNREAD), "claude-stream")


def read_rows(source: Source, rows: Iterable[tuple[int, Row | None]], stream_format: str) -> list[Session]:
    sorter = _Sorter(source, stream_format)
    sorter.sort(rows)
    found, header = sorter.finish(), sorter.header
    sessions = [session for session in found if session.runs]
    damaged = [gap.line for session in found for gap in session.gaps if gap.kind is GapKind.DAMAGED_LINE]
    if damaged and not sessions:
        raise TraceError(f"no message can be read: line {damaged[0]} is damaged or cut off")
    for session in sessions:
        session.agent = text_of(header.agent) or session.agent
        if isinstance(header.labels, dict):
            session.labels = {name: str(value) for name, value in header.labels.items()}
    return sessions


def _checked(header: Row) -> Row:
    if header.version != LOG_VERSION:
        raise TraceError(
            f"this log has format version {header.version!r:.20}, and this auditor reads {LOG_VERSION}; upgrade auditor"
        )
    return header


class _Sorter:
    """Sends each row to its session. A file may join several, even line by line."""

    def __init__(self, source: Source, stream_format: str) -> None:
        self.header = Row()
        self._source = source
        self._stream_format = stream_format
        self._sessions: list[ClaudeSession] = []
        self._by_id: dict[str | None, ClaudeSession] = {}
        self._current: ClaudeSession | None = None
        self._uuids: set[int] = set()  # hashed; a row that follows one of them continues the session under a new id
        self._held: list[tuple[Row | None, int]] = []  # until a row names the session

    def sort(self, rows: Iterable[tuple[int, Row | None]]) -> None:
        known, held, uuids = self._by_id, self._held, self._uuids
        for line, row in rows:
            if row is None:
                self._note_damage(line)
            elif row.type in _READ_TYPES or (row.type == "progress" and row.data and row.data.type == "agent_progress"):
                if session := known.get(row.transcript_session or row.session_id) or self._place(row, line):
                    if held:
                        self._release(session)
                    self._current = session
                    uuids.add(hash(row.uuid))
                    session.add(row, line)
            elif row.type == "progress":
                uuids.add(hash(row.uuid))
            elif row.type == "auditor_log":
                self.header = _checked(row)

    def _place(self, row: Row, line: int) -> ClaudeSession | None:
        """The session of a row that names a new one, or none. Without a result, the row is held."""
        session_id = row.transcript_session or row.session_id
        if session_id and session_id != "default":
            self._by_id[session_id] = session = self._open(session_id, row)
            return session
        if self._current and not self._held and not _is_prompt(row):
            return self._current
        self._held.append((row, line))
        if row.type == "assistant":
            self._release(self._current or self._open("", row))
        return None

    def _note_damage(self, line: int) -> None:
        if self._current is None or self._held:
            self._held.append((None, line))
        else:
            self._current.builder.add_gap(GapKind.DAMAGED_LINE, line)

    def finish(self) -> list[Session]:
        if self._held:
            self._release(self._current or self._open("", self._held[0][0] or Row()))
        return [session.finish() for session in self._sessions]

    def _open(self, session_id: str, row: Row) -> ClaudeSession:
        current, parent = self._current, row.parent_uuid or row.logical_parent_uuid
        if current and not current.builder.session.id:
            current.builder.session.id = session_id
        elif not (current and ((parent and hash(parent) in self._uuids) or row.is_sidechain or row.parent_tool_use_id)):
            is_transcript = row.transcript_session or row.is_sidechain is not None
            current = ClaudeSession(
                self._source, "claude-transcript" if is_transcript else self._stream_format, session_id
            )
            self._sessions.append(current)
            self._uuids.clear()
        return current

    def _release(self, session: ClaudeSession) -> None:
        self._current = session
        for row, line in self._held:
            if row is None:
                session.builder.add_gap(GapKind.DAMAGED_LINE, line)
            else:
                session.add(row, line)
        self._held.clear()


def _is_prompt(row: Row) -> bool:
    """A prompt is logged before the host has said which session it starts."""
    return row.type == "user" and isinstance(getattr(row.message, "content", None), str)
