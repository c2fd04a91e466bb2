"""Trace files and SDK messages in, sessions out. Only this package knows a vendor's fields and tool names."""

import io
from collections.abc import Iterable

from auditor.model.trace import Session
from auditor.traces.decoding import Source, bounded_nesting, encode
from auditor.traces.files import find_traces, open_source
from auditor.traces.formats import read_source

__all__ = ["find_traces", "read_file", "read_records"]


def read_file(path: str) -> list[Session]:
    """The sessions in a file, or on standard input for "-". A TraceError names the cause, not the file."""
    with open_source(path) as source:
        return read_source(source)


def read_records(records: Iterable[object], source: str) -> list[Session]:
    """The sessions in SDK message objects or plain dicts. A step's `line` is its record's position, from 1."""
    from auditor.traces.sdk_messages import to_record

    with bounded_nesting():
        lines = b"\n".join(encode(to_record(record)) for record in records)
        return read_source(Source(source, io.BytesIO(lines)))
