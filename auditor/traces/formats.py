"""Tells a format from its content, and hands the input to that format's reader."""

from collections.abc import Callable
from importlib import import_module
from itertools import islice

from auditor.model.trace import NotATraceError, Session
from auditor.traces import limits
from auditor.traces.decoding import RECORD, Record, Source


def _is_claude_row(record: Record) -> bool:
    match record:
        case {"type": "user" | "assistant", "message": {"content": _}} | {"type": "auditor_log"}:
            return True
        case {"type": "system", "subtype": "init"} | {"type": "result", "subtype": str()}:
            return "data" not in record
    return False


def _is_sdk_dump(record: Record) -> bool:
    match record:
        case {"subtype": str(), "data": dict()} | {"subtype": str(), "num_turns": int()}:
            return True
        case {"content": list(), "model": str()} | {"content": _, "parent_tool_use_id": _}:
            return "role" not in record
    return False


def _is_codex_line(record: Record) -> bool:
    match record:
        case {"type": "session_meta" | "response_item" | "event_msg" | "turn_context", "payload": dict()}:
            return True
        case {"record_type": "state"} | {"session": {"id": _}, "items": list()}:
            return True
        case {"id": str(), "timestamp": str(), "instructions": _}:
            return True
    return False


def _is_codex_event(record: Record) -> bool:
    match record:
        case {"type": "thread.started", "thread_id": _} | {"type": "session.created", "session_id": _}:
            return True
        case {"type": "turn.started"} | {"type": "item.started" | "item.completed", "item": dict()}:
            return True
    return False


def _is_trajectory(record: Record) -> bool:
    return str(record.get("schema_version")).startswith("ATIF")


def _is_spans(record: Record) -> bool:
    match record:
        case {"resourceSpans": list()} | {"resource_spans": list()} | {"scopeSpans": list()}:
            return True
        case {"batches": [{"resource": _}, *_]} | {"spans": [{"attributes": _}, *_]}:
            return True
        case {"spanId": _} | {"span_id": _} | {"context": {"span_id": _}}:
            return "attributes" in record and "name" in record
    return False


def _is_chat(record: Record) -> bool:
    match record:
        case {"messages": [{"role": str()}, *_]} | {"history": [{"role": str()}, *_]}:
            return True
        case {"role": "system" | "developer" | "user" | "assistant", "content": _}:
            return True
    return False


# A module of this package with `read(source: Source) -> list[Session]`, and the test for one of its records.
# The first record that passes a test decides. A reader is imported only when it is needed.
READERS: tuple[tuple[str, Callable[[Record], bool]], ...] = (
    ("claude", _is_claude_row),
    ("sdk_messages", _is_sdk_dump),
    ("codex_rollout", _is_codex_line),
    ("codex_exec", _is_codex_event),
    ("atif", _is_trajectory),
    ("otel", _is_spans),
    ("chat", _is_chat),
    ("journal", lambda record: record.get("type") == "auditor_journal"),
    ("hook_payloads", lambda record: "hook_event_name" in record or {"tool_name", "tool_input"} <= record.keys()),
    ("minimal_journal", lambda record: {"ts", "session", "tool"} <= record.keys()),
    ("case", lambda record: "auditor_case" in record),
)


def read_source(source: Source) -> list[Session]:
    module, source.belongs = _detect(source)
    sessions: list[Session] = import_module(f"auditor.traces.{module}").read(source)
    if not sessions:
        raise NotATraceError("holds no prompt, tool call or message")
    return sessions


def _detect(source: Source) -> tuple[str, Callable[[Record], bool]]:
    damaged = None
    for line, record in islice(source.records(RECORD), limits.MAX_RECORDS_BEFORE_FORMAT):
        if record is None:
            damaged = damaged or line
            continue
        for reader in READERS:
            if reader[1](record):
                return reader
    if source.is_blank():
        raise NotATraceError("is empty")
    if damaged:
        raise NotATraceError(f"not a trace in a known format: the JSON at line {damaged} is damaged or cut off")
    raise NotATraceError("not a trace in a known format")
