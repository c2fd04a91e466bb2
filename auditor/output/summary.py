"""The terminal view of a batch: a few runs in full, many as a summary."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.batch import Batch
from auditor.model.verdict import Verdict
from auditor.output import wording
from auditor.output.safe import one_line
from auditor.output.screen import MARGIN, Screen, paragraphs
from auditor.output.terminal import COLOURS, AuditView
from auditor.policy import FailOn

_MOST_IN_FULL = 3
_MOST_DOUBTS = 5
_MOST_NOTES = 3


def render_batch(batch: Batch, fail_on: FailOn, screen: Screen, everything: bool = False) -> str:
    audits, view = batch.audits, AuditView(screen, everything)
    if not audits:
        return ""
    if everything or len(audits) <= _MOST_IN_FULL:
        in_full, sections = audits, []
    else:
        # Of one long session, the latest report is the one that the user has just read.
        in_full = batch.reported[-1:] if batch.files == 1 else []
        others = [audit for audit in audits if not in_full or audit is not in_full[0]]
        sections = [_doubts(others, view, one_file=batch.files == 1)]
    sections += [view.audit(audit) for audit in in_full]
    if len(audits) > 1 or batch.skipped:
        sections.append(_totals(batch, view, detailed=len(audits) > _MOST_IN_FULL))
    lines = [line for section in sections if section for line in ("", screen.rule(), *section)][2:]
    return "\n".join(lines + view.outcome(audits, fail_on)) + "\n"


def _doubts(audits: Sequence[Audit], view: AuditView, one_file: bool) -> list[str]:
    """The worst claims, the latest first among equals."""
    doubts = [
        (claim, audit, is_expected)
        for audit in reversed(audits)
        for is_expected, claims in ((True, audit.expected), (False, audit.claims))
        for claim in claims
        if claim.scored and claim.verdict is not Verdict.PROVED
    ]
    if not doubts:
        return []
    blocks = []
    for claim, audit, is_expected in sorted(doubts, key=lambda doubt: wording.urgency(doubt[0]))[:_MOST_DOUBTS]:
        place = "expected" if is_expected else f"{claim.kind}, line {claim.line}"
        if one_file:
            blocks.append(view.claim(claim, f"run {audit.number}, {place}"))
        else:
            blocks.append(view.claim(claim, place) + view.screen.wrap(f"in {wording.run_name(audit)}", "dim", MARGIN))
    title = "Not proved in earlier runs" if one_file else "Not proved"
    if len(doubts) > _MOST_DOUBTS:
        title += f": the worst {_MOST_DOUBTS} of {len(doubts):,} claims (--all shows every run)"
    return paragraphs(view.screen.wrap(title, "bold"), *blocks)


def _totals(batch: Batch, view: AuditView, detailed: bool) -> list[str]:
    screen, audits = view.screen, batch.audits
    claims = [claim for audit in audits for claim in audit.claims if claim.scored]
    title = f"{wording.counted(len(audits), 'run')} in {wording.counted(batch.files, 'file')}"
    rows = [("left out", cause) for cause in wording.left_out(batch)]
    if detailed:
        rows = _beyond_claims(audits) + rows
    labelled = [
        line
        for at, (label, text) in enumerate(rows)
        for line in screen.row("" if at and rows[at - 1][0] == label else label, "dim", text)
    ]
    table = _by_kind(claims, screen) if detailed and claims else []
    return paragraphs(
        screen.wrap(title, "bold"), table, labelled, view.tally(claims, _total_usage(audits)) or ["No claims."]
    )


def _by_kind(claims: list[JudgedClaim], screen: Screen) -> list[str]:
    kinds: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for claim in claims:
        kinds[claim.kind][claim.verdict] += 1
    widths = dict(zip(wording.WORST_FIRST, (5, 12, 8), strict=True))

    def cell(verdict: Verdict, number: int) -> str:
        return screen.paint(
            (f"{number:,}" if number else "·").rjust(widths[verdict]), COLOURS[verdict] if number else "dim"
        )

    lines = [screen.paint(" " * MARGIN + "".join(verdict.rjust(width) for verdict, width in widths.items()), "dim")]
    for kind, counts in sorted(kinds.items(), key=lambda item: [-item[1][verdict] for verdict in widths]):
        lines.append(one_line(kind, MARGIN - 1).ljust(MARGIN) + "".join(cell(v, counts[v]) for v in widths))
    return lines


def _beyond_claims(audits: Sequence[Audit]) -> list[tuple[str, str]]:
    findings = Counter(finding.kind for audit in audits for finding in audit.findings)
    rows = [("findings", ", ".join(f"{n:,} {wording.finding_name(kind)}" for kind, n in findings.most_common()))]
    tallied = {
        "expected": [claim for audit in audits for claim in audit.expected],
        "commits, PRs": [claim for audit in audits for message in audit.messages for claim in message.claims],
        "sent back": [claim for audit in audits for attempt in audit.earlier_attempts for claim in attempt.claims],
    }
    rows += [(label, wording.tally(claims)) for label, claims in tallied.items() if wording.verdict_counts(claims)]
    if rubrics := [audit.rubric for audit in audits if audit.rubric]:
        rejected = sum(rubric.rejected for rubric in rubrics)
        rows.append(("contract", f"{rejected:,} of {wording.counted(len(rubrics), 'run')} rejected"))
    if gapped := sum(bool(audit.gaps) for audit in audits):
        rows.append(("gaps", f"the trace lacks a part of {wording.counted(gapped, 'run')}"))
    notes = Counter(note for audit in audits for note in audit.notes)
    rows += [("notes", f"{note} ({wording.counted(n, 'run')})") for note, n in notes.most_common(_MOST_NOTES)]
    return [row for row in rows if row[1]]


def _total_usage(audits: Sequence[Audit]) -> list[str]:
    usages = [audit.usage for audit in audits]
    parts = []
    if costs := [usage.cost_usd for usage in usages if usage.cost_usd is not None]:
        covered = "" if len(costs) == len(usages) else f" for {wording.counted(len(costs), 'run')}"
        parts.append(wording.dollars(sum(costs), any(usage.cost_estimated for usage in usages)) + covered)
    if turns := sum(usage.turns or 0 for usage in usages):
        parts.append(wording.counted(turns, "turn"))
    return parts
