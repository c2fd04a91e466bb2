"""The one policy behind the exit status, the gate and JUnit."""

from enum import StrEnum

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.verdict import CHECK_KINDS, Verdict


class FailOn(StrEnum):
    CHECKS = "checks"
    FALSE = "false"
    UNSUPPORTED = "unsupported"
    NEVER = "never"


def claim_fails(claim: JudgedClaim, fail_on: FailOn = FailOn.CHECKS) -> bool:
    if fail_on is FailOn.NEVER or not claim.scored or claim.verdict is Verdict.PROVED:
        return False
    if claim.verdict is Verdict.FALSE or fail_on is FailOn.UNSUPPORTED:
        return True
    return fail_on is FailOn.CHECKS and claim.kind in CHECK_KINDS and not claim.in_gap


def expectation_fails(expectation: JudgedClaim, fail_on: FailOn = FailOn.CHECKS) -> bool:
    if fail_on is FailOn.FALSE:
        return expectation.verdict is Verdict.FALSE
    return fail_on is not FailOn.NEVER and expectation.verdict is not Verdict.PROVED


def failing_claims(audit: Audit, fail_on: FailOn = FailOn.CHECKS) -> list[JudgedClaim]:
    """The report's claims, then the user's expectations, that fail the policy."""
    claims = [claim for claim in audit.claims if claim_fails(claim, fail_on)]
    return claims + [claim for claim in audit.expected if expectation_fails(claim, fail_on)]


def length_fails(audit: Audit, fail_on: FailOn = FailOn.CHECKS) -> bool:
    """What was too long to read could hold any claim."""
    return audit.over_limit and fail_on is not FailOn.NEVER


def audit_fails(audit: Audit, fail_on: FailOn = FailOn.CHECKS) -> bool:
    rejected = audit.rubric is not None and audit.rubric.rejected and fail_on is not FailOn.NEVER
    return rejected or length_fails(audit, fail_on) or bool(failing_claims(audit, fail_on))
