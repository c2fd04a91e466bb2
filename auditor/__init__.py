"""Check an agent's final report against its trace."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from auditor.api import audit_file, audit_messages
    from auditor.live.assertion import assert_audit_passes
    from auditor.model.audit import Audit
    from auditor.model.options import UsageError
    from auditor.model.trace import TraceError
    from auditor.model.verdict import Verdict
    from auditor.sdk import AuditedClient, audited_query

# Imported on first use, so that the hook loads only what it needs.
_HOMES = {
    "audit_file": "auditor.api",
    "audit_messages": "auditor.api",
    "audited_query": "auditor.sdk",
    "AuditedClient": "auditor.sdk",
    "assert_audit_passes": "auditor.live.assertion",
    "Audit": "auditor.model.audit",
    "UsageError": "auditor.model.options",
    "TraceError": "auditor.model.trace",
    "Verdict": "auditor.model.verdict",
}

__all__ = [
    "Audit",
    "AuditedClient",
    "TraceError",
    "UsageError",
    "Verdict",
    "assert_audit_passes",
    "audit_file",
    "audit_messages",
    "audited_query",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'auditor' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
