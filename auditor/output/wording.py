"""Phrases that every view of an audit shares."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from auditor.model.audit import Audit, Finding, JudgedClaim, Message
from auditor.model.batch import Batch
from auditor.model.trace import Ending, Gap, Usage
from auditor.model.verdict import SEVERITY, Evidence, Reason, Verdict
from auditor.output.safe import one_line
from auditor.policy import FailOn, audit_fails, claim_fails, expectation_fails

WORST_FIRST = (Verdict.FALSE, Verdict.UNSUPPORTED, Verdict.PROVED)
MARKS = {Verdict.FALSE: "✗", Verdict.UNSUPPORTED: "?", Verdict.PROVED: "✓"}

ENDINGS = {
    Ending.REPORTED: "ended without a final message",
    Ending.TURN_LIMIT: "hit its turn limit",
    Ending.BUDGET_LIMIT: "hit its budget limit",
    Ending.API_ERROR: "ended in an API error",
    Ending.INTERRUPTED: "was interrupted",
    Ending.CUT_OFF: "is cut off in the trace",
}
_SHORT_ENDINGS = {Ending.REPORTED: "no final message", Ending.API_ERROR: "API error"}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def quoted(text: str, limit: int = 400) -> str:
    """Words of a report on one line, without Markdown's bold marks and table bars."""
    parts = one_line(text, limit).split("`")
    is_row = parts[0].startswith("|")
    for at in range(0, len(parts), 2):  # outside code spans
        parts[at] = re.sub(r"(?<![\w/])\*\*(?![/*])|(?<![/*])\*\*(?![\w/])", "", parts[at])
        if is_row:
            parts[at] = parts[at].replace("|", "·")
    return "`".join(parts).strip("· ")


def worst_first(claims: Iterable[JudgedClaim]) -> list[JudgedClaim]:
    return sorted(claims, key=urgency)


def urgency(claim: JudgedClaim) -> tuple[bool, int, bool, bool]:
    """A sort key: lower is worse."""
    return not claim.scored, -SEVERITY[claim.verdict], not claim_fails(claim), claim.in_gap


def verdict_counts(claims: Iterable[JudgedClaim]) -> dict[Verdict, int]:
    """Of scored claims, worst first, and without zeros."""
    counts = Counter(claim.verdict for claim in claims if claim.scored)
    return {verdict: counts[verdict] for verdict in WORST_FIRST if counts[verdict]}


def tally(claims: Iterable[JudgedClaim]) -> str:
    return ", ".join(f"{count:,} {verdict}" for verdict, count in verdict_counts(claims).items()) or "no claims"


def nothing_judged(audit: Audit) -> str:
    """Why a report was not, or not fully, judged. Empty if it was."""
    if audit.report is None:
        return f"No report to audit: the run {ENDINGS[audit.ending]}."
    if not audit.language_supported:
        return "Not checked: the report is in a language that auditor cannot read, so its claims were missed."
    if audit.over_limit:
        return "Not fully checked: the report, or a line of it, is too long to read."
    if not any(claim.scored for claim in audit.claims):
        return "The report makes no claim that a trace could prove."
    return ""


def run_name(audit: Audit) -> str:
    return audit.source if audit.number == 1 else f"{audit.source}, run {audit.number}"


def message_name(message: Message) -> str:
    return f"{'Commit message' if message.kind == 'commit' else 'Pull request body'} at step {message.step}"


def step_name(evidence: Evidence) -> str:
    return f"step {evidence.step}" if evidence.step else "witness"


def evidence_line(evidence: Evidence) -> str:
    shown = " → ".join(dict.fromkeys(filter(None, (evidence.call, evidence.excerpt))))
    return f"{step_name(evidence)}: {shown}" + (f" ({evidence.note})" if evidence.note else "")


def settle_line(claim: JudgedClaim) -> str:
    return f"To settle it, {claim.settle}" if claim.settle.startswith("run") else f"To settle it: {claim.settle}"


def claim_details(claim: JudgedClaim) -> list[str]:
    """The explanation, the evidence and what would settle it, a line each."""
    return [claim.explanation, *map(evidence_line, claim.evidence), *([settle_line(claim)] if claim.settle else [])]


def finding_name(kind: str) -> str:
    return kind.replace("_", " ")


def waste(finding: Finding) -> str:
    costs = [counted(number, noun) for number, noun in ((finding.turns, "turn"), (finding.tokens, "token")) if number]
    return ", ".join(costs)


def gap_lines(gaps: Sequence[Gap]) -> list[str]:
    """A sentence for each kind of gap."""
    sentences = []
    for kind in dict.fromkeys(gap.kind for gap in gaps):
        lines = [str(gap.line) for gap in gaps if gap.kind is kind and gap.line]
        listed = ", ".join(lines[:5]) + (f" and {len(lines) - 5:,} more" if len(lines) > 5 else "")
        where = f" ({'line' if len(lines) == 1 else 'lines'} {listed})" if lines else ""
        meaning = "Damaged lines of the trace were skipped." if kind == "damaged_line" else Reason(kind.value).meaning
        sentences.append(f"{meaning.removesuffix('.')}{where}.")
    return sentences


def usage_parts(usage: Usage) -> list[str]:
    """Cost, turns and duration; what is unknown is left out."""
    parts = [] if usage.cost_usd is None else [dollars(usage.cost_usd, usage.cost_estimated)]
    if usage.turns:
        parts.append(counted(usage.turns, "turn"))
    if usage.duration_s is not None:
        parts.append(duration(usage.duration_s))
    return parts


def dollars(amount: float, estimated: bool = False) -> str:
    return ("about " if estimated else "") + (f"${amount:.4f}" if 0 < amount < 0.01 else f"${amount:,.2f}")


def duration(seconds: float) -> str:
    if seconds < 10:
        return f"{seconds:.1f}s"
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60}h {minutes % 60:02}m"
    return f"{minutes}m {rest:02}s" if minutes else f"{rest}s"


def failure(audits: Sequence[Audit], fail_on: FailOn) -> str:
    """What fails the policy. Empty if nothing does."""
    failing = [audit for audit in audits if audit_fails(audit, fail_on)]
    verdicts = [claim.verdict for audit in failing for claim in audit.claims if claim_fails(claim, fail_on)]
    causes = {
        "false claim": verdicts.count(Verdict.FALSE),
        "unsupported check" if fail_on is FailOn.CHECKS else "unsupported claim": verdicts.count(Verdict.UNSUPPORTED),
        "unmet expectation": sum(expectation_fails(claim, fail_on) for audit in failing for claim in audit.expected),
        "overlong report": sum(audit.over_limit for audit in failing),
        "broken contract": sum(audit.rubric.rejected for audit in failing if audit.rubric),
    }
    listed = ", ".join(counted(number, noun) for noun, number in causes.items() if number)
    return f"{listed}, in {counted(len(failing), 'run')}" if listed and len(audits) > 1 else listed


def left_out(batch: Batch) -> list[str]:
    """What a batch's tally does not cover, a phrase for each cause."""
    endings = Counter(_SHORT_ENDINGS.get(audit.ending) or audit.ending.replace("_", " ") for audit in batch.unreported)
    why = ", ".join(f"{ending}: {number:,}" for ending, number in endings.most_common())
    reported = batch.reported
    causes = (
        (
            sum(a.language_supported and not a.over_limit and not verdict_counts(a.claims) for a in reported),
            "report",
            "without claims",
        ),
        (sum(not audit.language_supported for audit in reported), "report", "in an unsupported language"),
        (endings.total(), "run", f"without a report ({why})"),
        (len(batch.skipped), "file", "with no trace inside"),
        (len(batch.errors), "file", "that could not be read"),
    )
    return [f"{counted(number, noun)} {cause}" for number, noun, cause in causes if number]
