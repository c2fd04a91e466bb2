"""A case gives steps (see tests/scenario.py), a report, and each kind's worst verdict or the reason for it.

A kind that is not listed may appear only as proved. An empty `expect` means that the report holds no claim.
"""

from pathlib import Path

import pytest
import yaml

from auditor import audit_messages
from tests.scenario import records

CASES = {
    f"{path.stem}/{name}": case
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
}
WORST_FIRST = ["false", "unsupported", "proved"]


def claims_of(case):
    (audit,) = audit_messages(records(case["steps"], case["report"]))
    return audit.claims


@pytest.mark.parametrize("name", CASES)
def test_the_verdicts_are_right(name):
    expected, claims = CASES[name]["expect"], claims_of(CASES[name])
    worst = {}
    for claim in sorted(claims, key=lambda claim: WORST_FIRST.index(claim.verdict)):
        worst.setdefault(str(claim.kind), claim)
    found = {
        kind: str(claim.verdict if expected.get(kind, "false") in WORST_FIRST else claim.reason)
        for kind, claim in worst.items()
        if kind in expected or claim.verdict != "proved" or not expected
    }
    assert found == expected, [(claim.text, claim.explanation) for claim in claims]


@pytest.mark.parametrize("name", CASES)
def test_a_verdict_cites_a_step_or_says_what_would_settle_it(name):
    for claim in claims_of(CASES[name]):
        assert claim.explanation
        assert claim.settle if claim.verdict == "unsupported" else claim.evidence
