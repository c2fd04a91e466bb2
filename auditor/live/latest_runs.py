"""Audits the runs that a live session has just made."""

from msgspec.structs import replace

from auditor.engine import audit_session
from auditor.evidence.secrets import without_secrets
from auditor.model.audit import Audit
from auditor.model.options import Options
from auditor.model.trace import Session


def audit_latest(session: Session, options: Options, runs: int) -> list[Audit]:
    """An audit quotes lines of output, and goes into the history, so secrets are dropped from the session first."""
    for step in session.steps[session.runs[-runs].first_step - 1 :]:
        step.output = without_secrets(step)
    return audit_session(session, replace(options, last=runs))
