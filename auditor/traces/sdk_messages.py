"""Claude Agent SDK messages, as objects or dumped, turned back into the stream's records.

Messages are told apart by their fields, so the SDK is never imported.
"""

from collections.abc import Iterator, Mapping

import msgspec

from auditor.model.trace import Session
from auditor.traces.claude import read_rows
from auditor.traces.claude_rows import Row
from auditor.traces.decoding import RECORD, Record, Source

_CLASS_TAGS = ("__class__", "__type__", "_type")
_API_FIELDS = {"message_id": "id", "model": "model", "usage": "usage", "stop_reason": "stop_reason"}


def read(source: Source) -> list[Session]:
    return read_rows(source, _rows(source), "claude-sdk")


def _rows(source: Source) -> Iterator[tuple[int, Row | None]]:
    for line, dumped in source.records(RECORD):
        try:
            yield line, None if dumped is None else msgspec.convert(to_record(dumped), Row, strict=False)
        except msgspec.ValidationError:
            if dumped and source.belongs(dumped):
                yield line, None


def to_record(message: object) -> Record:
    """The stream-json record of an SDK message or its dump. Any other dict is returned as it is."""
    fields = _fields(message)
    if "subtype" in fields and isinstance(fields.get("data"), dict):
        return {"type": "system", "subtype": fields["subtype"], **fields["data"]}
    if "subtype" in fields and "num_turns" in fields:
        if "model_usage" in fields:
            fields["modelUsage"] = fields.pop("model_usage")
        if fields.get("deferred_tool_use"):
            fields["deferred_tool_use"] = _fields(fields["deferred_tool_use"])
        return fields | {"type": "result"}
    if "content" in fields and "role" not in fields and _is_conversation(message, fields):
        role = "assistant" if "model" in fields else "user"
        content = fields.pop("content")
        body = {name: fields.pop(field) for field, name in _API_FIELDS.items() if field in fields}
        body |= {"role": role, "content": list(map(_block, content)) if isinstance(content, list) else content}
        return fields | {"type": role, "message": body}
    if isinstance(message, Mapping) or "type" in fields:
        return fields
    if "rate_limit_info" in fields:
        return fields | {"type": "rate_limit_event", "rate_limit_info": _fields(fields["rate_limit_info"])}
    return fields | {"type": "stream_event" if "event" in fields else type(message).__name__}


def _is_conversation(message: object, fields: Record) -> bool:
    if "type" in fields:
        return str(fields["type"]).lower().removesuffix("message") in ("user", "assistant") and "message" not in fields
    is_dump = "model" in fields or "parent_tool_use_id" in fields or isinstance(fields["content"], list)
    return is_dump or not isinstance(message, Mapping)


def _fields(value: object) -> Record:
    items = value if isinstance(value, Mapping) else getattr(value, "__dict__", {})
    return {name: item for name, item in items.items() if name not in _CLASS_TAGS}


def _block(block: object) -> Record:
    fields = _fields(block)
    if "tool_use_id" in fields:
        kind = "tool_result"
    elif "input" in fields:
        kind = "tool_use"
    else:
        kind = next((name for name in ("text", "thinking") if name in fields), fields.get("type", "unknown"))
    return fields | {"type": kind}
