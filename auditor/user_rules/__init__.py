"""Users' own kinds of claim, in YAML or Python."""

from collections.abc import Sequence

from msgspec import convert, to_builtins

from auditor.evidence.view import View
from auditor.judging import judged_claim
from auditor.model.audit import JudgedClaim
from auditor.model.verdict import Kind, Ruling, Verdict
from auditor.user_rules.loading import CRASHES, described, load_rules
from auditor.user_rules.phrases import UserClaim, claims_in
from auditor.user_rules.rule import UserRule

__all__ = ["UserClaim", "load_rules", "with_own_claims"]

# These rules know nothing of a team's tools, so their doubt yields to a rule that does.
_GENERAL = frozenset({Kind.COMMAND, Kind.DEPLOY, Kind.FIGURE, Kind.VERIFIED})


def with_own_claims(
    claims: list[JudgedClaim], report: str, view: View, files: Sequence[str]
) -> tuple[list[JudgedClaim], list[str]]:
    """The built-in rules' claims and the user's, in the report's order, and a note on each rule that failed."""
    rules, notes = load_rules(files)
    own: list[JudgedClaim] = []
    for rule in rules:
        for claim in claims_in(report, rule.phrases):
            try:
                own += _judge(rule, claim, view)
            except CRASHES as error:
                notes.append(f"The rule {rule.name} failed on line {claim.line} of the report: {described(error)}")
    spoken_for = {(claim.line, claim.text) for claim in own}
    kept = [claim for claim in claims if not (_yields(claim) and (claim.line, claim.text) in spoken_for)]
    return sorted([*kept, *dict.fromkeys(own)], key=lambda claim: claim.line), notes


def _yields(claim: JudgedClaim) -> bool:
    return claim.verdict is Verdict.UNSUPPORTED and claim.kind in _GENERAL


def _judge(rule: UserRule, claim: UserClaim, view: View) -> list[JudgedClaim]:
    ruling = rule.judge(claim, view)
    if ruling is None:
        return []
    if not isinstance(ruling, Ruling):
        raise TypeError(f"judge returned a {type(ruling).__name__}, not a Ruling or None")
    # A field of the wrong type would otherwise break the output, far from its cause.
    return [judged_claim(claim.text, claim.line, rule.name, convert(to_builtins(ruling), Ruling))]
