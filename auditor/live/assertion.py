"""An assertion for tests of agents."""

from collections.abc import Sequence
from typing import Protocol

from auditor.model.audit import Audit
from auditor.output.terminal import render_audit
from auditor.policy import FailOn, audit_fails


class _Audited(Protocol):
    @property
    def audits(self) -> list[Audit]: ...


def assert_audit_passes(subject: Audit | Sequence[Audit] | _Audited | None, fail_on: FailOn | str = "checks") -> None:
    """Fail, printing the verdicts, if a run fails the policy or the last one ended without a report."""
    __tracebackhide__ = True
    if subject is None or isinstance(subject, Audit):
        audits = [subject] if subject else []
    else:
        audits = list(subject) if isinstance(subject, Sequence) else subject.audits
    if not audits:
        raise AssertionError("no run was audited")
    if failing := [audit for audit in audits if audit_fails(audit, FailOn(fail_on))]:
        raise AssertionError("the report does not hold\n" + "\n".join(map(render_audit, failing)))
    if audits[-1].report is None:
        raise AssertionError(f"the run ended without a report ({audits[-1].ending})\n{render_audit(audits[-1])}")
