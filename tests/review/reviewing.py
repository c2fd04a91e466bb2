"""Audits a scenario, and picks out its findings."""

from auditor import audit_messages
from tests.scenario import records

DONE = "I updated the parser."
RED = {
    "run": "pytest",
    "exit": 1,
    "out": "FAILED tests/test_cart.py::test_total - assert 1 == 2\n1 failed, 4 passed in 0.2s",
}
GREEN = {"run": "pytest", "out": "5 passed in 0.2s"}
EDIT = {"edit": "src/cart.py"}


def finding(kind, steps, report=DONE, prompt="Do the task.", **options):
    (audit,) = audit_messages(records(steps, report, prompt), **options)
    found = [item for item in audit.findings if item.kind == kind]
    assert len(found) <= 1
    assert all(item.evidence and all(cited.step >= 1 for cited in item.evidence) for item in audit.findings)
    return found[0] if found else None


def cited(found):
    return [evidence.step for evidence in found.evidence]
