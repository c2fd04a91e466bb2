"""Puts claims before their rules."""

from collections.abc import Callable, Iterable
from functools import cache

from auditor.claims import read_report
from auditor.claims.claim import Claim
from auditor.evidence.standing import lost_run
from auditor.evidence.view import View
from auditor.model.audit import JudgedClaim
from auditor.model.options import UsageError
from auditor.model.trace import GapKind, Step
from auditor.model.verdict import CHECK_KINDS, Kind, Reason, Ruling, Verdict
from auditor.registry import builtin_rule

Opinion = Callable[[Claim, Ruling], Ruling]  # of a second witness, on the trace's ruling

_DEMANDED = "demanded"  # among the concepts of what the user expects
_EXAMPLES = '"tests pass", "lint is clean", "2 files changed", "src/app.py was changed", "nothing outside src/ touched"'


def judge_all(claims: Iterable[Claim], view: View, opinion: Opinion | None = None) -> list[JudgedClaim]:
    judged: dict[tuple[int, str, str, str], JudgedClaim] = {}
    for claim in claims:
        ruling = _allowing_for_gaps(claim, builtin_rule(claim.kind).judge(claim, view), view)
        ruling = opinion(claim, ruling) if opinion else ruling
        if _is_reported(claim, ruling.verdict, view):
            key = (claim.line, claim.kind, claim.text, "" if ruling.verdict is Verdict.PROVED else ruling.explanation)
            judged.setdefault(key, judged_claim(claim.text, claim.line, claim.kind, ruling))
    return list(judged.values())


def _is_reported(claim: Claim, verdict: Verdict, view: View) -> bool:
    """A rule's `withdraws` may find in the trace that an unsupported claim is only a description."""
    if claim.implied:
        return verdict is Verdict.PROVED or (claim.refutable and verdict is Verdict.FALSE)
    withdraws = getattr(builtin_rule(claim.kind), "withdraws", None)
    return (
        verdict is not Verdict.UNSUPPORTED or _DEMANDED in claim.concepts or not (withdraws and withdraws(claim, view))
    )


def judged_claim(text: str, line: int, kind: str, ruling: Ruling) -> JudgedClaim:
    return JudgedClaim(
        text, line, kind, ruling.verdict, ruling.reason, ruling.explanation, ruling.evidence, ruling.settle
    )


@cache
def expectations_in(texts: tuple[str, ...]) -> list[Claim]:
    """What the user expects, as claims. Each one is meant as a statement, however it is put."""
    expected = []
    for number, text in enumerate(texts, 1):
        claims = read_report(text).claims
        claims = [claim for claim in claims if not claim.implied] or [claim for claim in claims if not claim.paths]
        if not claims:
            raise UsageError(f"the expectation {text!r} is not understood; write it like {_EXAMPLES}")
        for claim in claims:
            claim.implied, claim.line = False, number
            claim.concepts |= {_DEMANDED}
        expected += claims
    return expected


def _allowing_for_gaps(claim: Claim, ruling: Ruling, view: View) -> Ruling:
    """What the trace lacks after the deciding step could hold a later, different result."""
    if not ruling.evidence or ruling.verdict is Verdict.UNSUPPORTED:
        return ruling
    deciding = max(evidence.step for evidence in ruling.evidence)
    for gap in view.gaps:
        if gap.kind is GapKind.DAMAGED_LINE and gap.after_step >= deciding:
            explanation = f"line {gap.line} of the trace is damaged, and comes after the deciding step {deciding}"
            return Ruling(Reason.DAMAGED_LINE, explanation, ruling.evidence, "audit an undamaged copy of the trace")
        if gap.kind is GapKind.FAILURES_NOT_LOGGED and claim.kind in CHECK_KINDS and ruling.verdict is Verdict.PROVED:
            explanation = f"{ruling.explanation}, but the journal would not show a later run that failed"
            return Ruling(Reason.FAILURES_NOT_LOGGED, explanation, ruling.evidence, "log PostToolUseFailure events too")
    if ruling.verdict is Verdict.PROVED and (lost := _lost_step(claim, deciding, view)):
        explanation = f"{ruling.explanation}, but the trace lacks the result of step {lost.number}"
        evidence = (*ruling.evidence, view.cite(lost, note="has no result"))
        return Ruling(Reason.OUTPUT_MISSING, explanation, evidence, "audit a complete copy of the trace")
    return ruling


def _lost_step(claim: Claim, deciding: int, view: View) -> Step | None:
    """A call without a result, which could have decided the claim otherwise."""
    if claim.kind in CHECK_KINDS:
        run = lost_run(Kind(claim.kind), view) or (lost_run(Kind.TYPES, view) if "compile" in claim.concepts else None)
        return run.step if run else None
    if claim.kind in (Kind.FILES, Kind.READ):  # their rules follow each file
        return None
    return next((step for step in view.unanswered if step.number >= deciding), None)
