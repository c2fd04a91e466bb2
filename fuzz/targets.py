"""What is fuzzed. Each target takes bytes, and raises only when it has found a fault."""

import io
from contextlib import suppress

from auditor import audit_messages
from auditor.engine import audit_sessions
from auditor.model.options import Options
from auditor.model.trace import TraceError
from auditor.output.terminal import render_audit
from auditor.traces.decoding import Source, bounded_nesting
from auditor.traces.formats import read_source
from tests.properties.samples import REPORT, STEPS
from tests.scenario import records

SEPARATOR = "\n~~~\n"  # between a command and its output
_EVERY_KIND = (
    f"{REPORT}\n- The build succeeds and types check.\n- Pushed to `main`, opened PR #4, and CI is green.\n"
    "- I read `a.py`, deleted `b.py` and ran `make all`.\n- 2 files changed, none outside `src/`.\n"
    "- Deployed to staging.\n- Coverage is 91%.\n- The working tree is clean."
)


def readers(data: bytes) -> None:
    sessions = []
    with suppress(TraceError), bounded_nesting():
        sessions = read_source(Source("fuzz", io.BytesIO(data)))
    for audit in audit_sessions(sessions, Options(timeline=True)):
        render_audit(audit).encode()


def shell(data: bytes) -> None:
    """The first byte picks the shell and the exit status."""
    command, _, output = data[1:].decode(errors="replace").partition(SEPARATOR)
    choice = sum(data[:1])
    step = {"tool": "PowerShell" if choice % 8 > 5 else "Bash", "input": {"command": command}, "out": output}
    audit_messages(records([STEPS[0], step | {"exit": choice % 2}], _EVERY_KIND), timeline=True)


def claims(data: bytes) -> None:
    for audit in audit_messages(records(STEPS, data.decode(errors="replace"))):
        render_audit(audit).encode()


TARGETS = {"readers": readers, "shell": shell, "claims": claims}
