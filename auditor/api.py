"""Audit saved traces and SDK messages from Python."""

import os
from collections.abc import Iterable
from typing import Any

from auditor.engine import audit_sessions, check_options, with_reruns
from auditor.model.audit import Audit
from auditor.model.options import Options
from auditor.model.trace import Session
from auditor.traces import read_file, read_records

_LISTS = ("expect", "redact", "scope", "rules")


def audit_file(path: str | os.PathLike[str], **options: Any) -> list[Audit]:
    """One audit for each run in a trace file. The keywords are the fields of `Options`.

    Raises `TraceError` when the file is no trace, and `UsageError` for a wrong option. Nothing is recorded.
    """
    return _audit(read_file(os.fspath(path)), options)


def audit_messages(messages: Iterable[object], **options: Any) -> list[Audit]:
    """Like `audit_file`, for the messages that `query()` yielded, or their stream-json records."""
    return _audit(read_records(messages, "messages"), options)


def _audit(sessions: list[Session], given: dict[str, Any]) -> list[Audit]:
    for name in given.keys() & _LISTS:
        given[name] = (given[name],) if isinstance(given[name], str) else tuple(map(os.fspath, given[name]))
    given |= {name: os.fspath(given[name]) for name in ("contract", "repo") if given.get(name) is not None}
    options = Options(**given)
    check_options(options)
    options = with_reruns(options)
    return audit_sessions(sessions, options)
