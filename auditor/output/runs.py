"""Lists of recorded runs, and of one run's disputes."""

from collections.abc import Sequence

import msgspec

from auditor.history.store import Dispute, short_id
from auditor.history.summary import RunSummary, total
from auditor.model.audit import JudgedClaim
from auditor.output.csv import run_record
from auditor.output.quantities import dollars, moment, score
from auditor.output.safe import log_safe
from auditor.output.screen import MARGIN, Screen, cells
from auditor.output.table import Table
from auditor.output.terminal import COLOURS

SCHEMA = 1


def render_runs(runs: Sequence[RunSummary], more: bool, screen: Screen) -> str:
    if not runs:
        return "No recorded run matches. `auditor audit PATH` records runs.\n"
    columns = {
        "Run": [short_id(run.id) for run in runs],
        "Started": [moment(run.started) for run in runs],
        "Agent": [run.agent for run in runs] if len({run.agent for run in runs}) > 1 else [],
        "Score": [score(run.score) if run.score is not None else "-" for run in runs],
        "Claims": [_claims(run) for run in runs],
        "Cost": [dollars(run.cost_usd, run.cost_estimated) for run in runs],
        "Mark": [", ".join(filter(None, (run.mark, "disputed" * bool(run.disputed)))) for run in runs],
    }
    shown = {name: column for name, column in columns.items() if any(column)}
    left = tuple(index for index, name in enumerate(shown) if name not in ("Score", "Cost"))
    table = Table(list(shown), [list(row) for row in zip(*shown.values(), strict=True)], left).lines()
    width = max(map(cells, table)) + 2
    header, *lines = (
        log_safe(line + " " * (width - cells(line)) + screen.clip(prompt, indent=width)).rstrip()
        for line, prompt in zip(table, ["Prompt", *(run.headline for run in runs)], strict=True)
    )
    key = "✓ proved, ? unsupported, ✗ false, … undecided in a gap." + " `--last 0` lists older runs too." * more
    return "\n".join([screen.paint(header, "dim"), *lines, "", *screen.wrap(key, "dim"), ""])


def render_runs_json(runs: Sequence[RunSummary]) -> str:
    document = {"schema": SCHEMA, "runs": [run_record(run) | {"labels": run.labels} for run in runs]}
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def claim_lines(claims: Sequence[JudgedClaim], disputes: Sequence[Dispute], screen: Screen) -> list[str]:
    reasons = {(item.claim.kind, item.claim.text): item.reason or "no reason given" for item in disputes}
    lines = []
    for number, claim in enumerate(claims, 1):
        lines += screen.row(
            f"{number:>2} {claim.verdict}"[: MARGIN - 1], COLOURS[claim.verdict], claim.text, "", claim.kind
        )
        if reason := reasons.get((claim.kind, claim.text)):
            lines += screen.wrap(f"Disputed: {reason}", "cyan", MARGIN)
    return lines or ["This run has no claims."]


def _claims(run: RunSummary) -> str:
    counts = total(run.kinds.values())
    parts = zip("✓?✗…", (counts.proved, counts.unsupported, counts.false, counts.gaps), strict=True)
    return " ".join(f"{sign}{number}" for sign, number in parts if number) or "none"
