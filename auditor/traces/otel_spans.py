"""Spans out of OpenTelemetry JSON: OTLP, Tempo's batches, and the Python SDK's own dumps."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from auditor.traces.decoding import Record
from auditor.traces.text import parse_time, text_of

CONTAINERS = (
    *("resourceSpans", "resource_spans", "batches"),
    *("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "spans"),
)


class Span(Struct, gc=False):
    trace: str
    id: str
    parent: str
    name: str
    start: float | None
    end: float | None
    failed: bool | None  # None when the status is unset
    attributes: dict[str, Any]
    line: int | None


def spans_in(record: Record, line: int | None) -> Iterator[Span]:
    for key in CONTAINERS:
        if isinstance(inner := record.get(key), list):
            for item in inner:
                if isinstance(item, dict):
                    yield from spans_in(item, line)
            return
    ids = record["context"] if isinstance(record.get("context"), dict) else record
    if not (span_id := _field(ids, "spanId", "span_id")):
        return
    parent = record["parent"].get("span_id") if isinstance(record.get("parent"), dict) else None
    parent = parent or _field(record, "parentSpanId", "parent_span_id", "parent_id")
    attributes = _attributes(record.get("attributes"))
    yield Span(
        str(_field(ids, "traceId", "trace_id")),
        str(span_id),
        str(parent),
        text_of(record.get("name")),
        _time(_field(record, "startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime")),
        _time(_field(record, "endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime")),
        True if attributes.get("error.type") else _failed(record.get("status") or record),
        attributes,
        line,
    )


def _field(record: Record, *names: str) -> Any:
    return next((record[name] for name in names if record.get(name)), "")


def _time(value: object) -> float | None:
    match value:
        case [int(seconds), int(nanoseconds)]:
            return parse_time(seconds * 1000 + nanoseconds // 10**6) if 0 < seconds < 10**11 else None
        case str() if value.isascii() and value.isdigit() and len(value) < 21:
            return _time(int(value))
        case int() | float() if 1e17 < value < 1e20:
            return value / 1e9
    return parse_time(value)


def _failed(status: object) -> bool | None:
    code = str(_field(status, "code", "status_code") if isinstance(status, dict) else status).upper()
    return True if code.endswith(("2", "ERROR")) else False if code.endswith(("1", "OK")) else None


def _attributes(listed: object) -> dict[str, Any]:
    if isinstance(listed, list):
        return {str(pair.get("key")): _value(pair.get("value")) for pair in listed if isinstance(pair, dict)}
    return listed if isinstance(listed, dict) else {}


def _value(wrapped: object) -> Any:
    match wrapped:
        case {"arrayValue": {"values": list(values)}} | {"array_value": {"values": list(values)}}:
            return [_value(value) for value in values]
        case {"kvlistValue": {"values": pairs}} | {"kvlist_value": {"values": pairs}}:
            return _attributes(pairs)
        case dict():
            return next(iter(wrapped.values()), None)
    return wrapped
