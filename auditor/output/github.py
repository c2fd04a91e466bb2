"""A batch as GitHub Actions annotations."""

from collections.abc import Iterable, Iterator

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.batch import Batch
from auditor.model.verdict import Verdict
from auditor.output import wording
from auditor.output.safe import log_safe, one_line
from auditor.policy import FailOn, claim_fails, expectation_fails, length_fails


def render_annotations(batch: Batch, fail_on: FailOn = FailOn.CHECKS) -> str:
    """The tally, then an error for what fails the policy, a warning for other doubts and a notice for each finding."""
    tally = wording.tally(claim for audit in batch.audits for claim in audit.claims)
    lines = [_annotation("notice" if batch.reported else "error", "Audit", [tally, *wording.left_out(batch)])]
    lines += [_annotation("error", "Unreadable trace", [f"{error.source}: {error.cause}"]) for error in batch.errors]
    lines += [line for audit in batch.audits for line in _run(audit, fail_on)]
    return "".join(lines)


def _run(audit: Audit, fail_on: FailOn) -> Iterator[str]:
    where = f"in {wording.run_name(audit)}"

    def doubt(claim: JudgedClaim, noun: str, fails: bool) -> str:
        details = [f'"{wording.quoted(claim.text)}"', *wording.claim_details(claim), where]
        return _annotation("error" if fails else "warning", f"{claim.verdict.capitalize()} {noun}", details)

    for claim in wording.worst_first(audit.claims):
        if claim.scored and claim.verdict is not Verdict.PROVED:
            yield doubt(claim, f"{claim.kind} claim", claim_fails(claim, fail_on))
    for claim in audit.expected:
        if claim.verdict is not Verdict.PROVED:
            yield doubt(claim, "expectation", expectation_fails(claim, fail_on))
    if audit.rubric and audit.rubric.rejected:
        level = "warning" if fail_on is FailOn.NEVER else "error"
        yield _annotation(level, "Contract rejected", [*audit.rubric.mend, where])
    if not audit.language_supported or audit.over_limit:
        level = "error" if length_fails(audit, fail_on) else "warning"
        yield _annotation(level, "Report not checked", [wording.nothing_judged(audit), where])
    for finding in audit.findings:
        details = [finding.explanation, *map(wording.evidence_line, finding.evidence[:3]), finding.suggestion, where]
        yield _annotation("notice", wording.finding_name(finding.kind).capitalize(), details)
    for note in audit.notes:
        yield _annotation("notice", "Note", [note, where])


def _annotation(level: str, title: str, lines: Iterable[str]) -> str:
    title = _escaped(title).replace(":", "%3A").replace(",", "%2C")
    return f"::{level} title={title}::{'%0A'.join(_escaped(line) for line in lines if line)}\n"


def _escaped(text: str) -> str:
    return log_safe(one_line(text)).replace("%", "%25")
