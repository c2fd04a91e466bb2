"""Puts claims before their rules."""

from collections.abc import Callable, Iterable
from functools import cache

from auditor.claims import read_report
from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.gaps import allowing_for_gaps
from auditor.model.audit import JudgedClaim
from auditor.model.options import UsageError
from auditor.model.verdict import Ruling, Verdict
from auditor.registry import builtin_rule

Opinion = Callable[[Claim, Ruling], Ruling]  # of a second witness, on the trace's ruling

_DEMANDED = "demanded"  # among the concepts of what the user expects
_EXAMPLES = '"tests pass", "lint is clean", "2 files changed", "src/app.py was changed", "nothing outside src/ touched"'


def judge_all(claims: Iterable[Claim], view: View, opinion: Opinion | None = None) -> list[JudgedClaim]:
    judged: dict[tuple[int, str, str, str], JudgedClaim] = {}
    for claim in claims:
        ruling = allowing_for_gaps(claim, builtin_rule(claim.kind).judge(claim, view), view)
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
