"""The figures for one set of runs. Their fields are those of `auditor trust --format json`."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum

from msgspec import Struct

from auditor.history.statistics import ENOUGH_RUNS, Interval, percentile, wilson
from auditor.history.summary import Counts, Mark, RunSummary, total


class Tally(Struct):
    proved: int
    unsupported: int
    false: int
    gaps: int  # undecided because the trace is incomplete; in no other count

    @classmethod
    def of(cls, counts: Counts) -> "Tally":
        return cls(counts.proved, counts.unsupported, counts.false, counts.gaps)

    @property
    def decided(self) -> int:
        return self.proved + self.unsupported + self.false


class Spending(Struct):
    """Over the runs with claims and without. A figure is over the runs that have it, and None if none does."""

    cost_usd: float | None
    cost_per_run_usd: float | None
    runs_with_cost: int
    runs_with_estimated_cost: int
    turns_per_run: float | None
    tokens_per_run: float | None
    duration_p50_s: float | None
    duration_p95_s: float | None
    tool_error_rate: float | None
    retries: int
    runs_marked: int
    accepted_share: float | None


class Figures(Struct, kw_only=True):
    runs: int  # that have claims
    proved: int
    unsupported: int
    false: int
    gaps: int
    trust: float | None
    interval: Interval | None
    runs_scored: int  # that have a decided claim
    too_few_runs: bool
    fully_backed: int
    fully_backed_share: float | None
    gap_share: float | None
    runs_without_claims: int
    runs_in_unread_language: int
    runs_with_unreported_failure: int
    runs_left_out: int  # older than these
    disputed: int
    by_kind: dict[str, Tally]  # the least reliable first
    expected: Tally
    usage: Spending
    conclusion: str

    @property
    def claims(self) -> Tally:
        return Tally(self.proved, self.unsupported, self.false, self.gaps)


def measure(runs: Sequence[RunSummary], left_out: int) -> Figures:
    claiming = [run for run in runs if run.kinds]
    scores = [run.score for run in claiming if run.score is not None]
    trust = _mean(scores)
    by_kind = _by_kind(claiming)
    claims = total(by_kind.values())
    backed = sum(run.score == 1 and not any(counts.gaps for counts in run.kinds.values()) for run in claiming)
    return Figures(
        runs=len(claiming),
        proved=claims.proved,
        unsupported=claims.unsupported,
        false=claims.false,
        gaps=claims.gaps,
        trust=trust,
        interval=None if trust is None else wilson(trust, len(scores)),
        runs_scored=len(scores),
        too_few_runs=len(scores) < ENOUGH_RUNS,
        fully_backed=backed,
        fully_backed_share=_share(backed, len(claiming)),
        gap_share=_share(claims.gaps, claims.decided + claims.gaps),
        runs_without_claims=len(runs) - len(claiming),
        runs_in_unread_language=sum(run.unread_language for run in runs),
        runs_with_unreported_failure=sum(run.unreported_failure for run in runs),
        runs_left_out=left_out,
        disputed=sum(run.disputed for run in runs),
        by_kind={kind: Tally.of(counts) for kind, counts in by_kind.items()},
        expected=Tally.of(total(run.expected for run in runs if run.expected)),
        usage=_spending(runs),
        conclusion=_conclusion(by_kind),
    )


def costs(runs: Sequence[RunSummary]) -> list[float]:
    return [run.cost_usd for run in runs if run.cost_usd is not None]


def _by_kind(runs: Sequence[RunSummary]) -> dict[str, Counts]:
    parts: dict[str, list[Counts]] = defaultdict(list)
    for run in runs:
        for kind, counts in run.kinds.items():
            parts[kind].append(counts)
    totals = {kind: total(counts) for kind, counts in sorted(parts.items())}
    return dict(sorted(totals.items(), key=lambda item: _reliability(item[1])))


def _reliability(counts: Counts) -> tuple[float, float, int]:
    if not counts.decided:
        return 0, 1, 0
    return -counts.false / counts.decided, counts.proved / counts.decided, -counts.decided


def _conclusion(by_kind: dict[str, Counts]) -> str:
    """Names the kinds that are false once in fifty claims, or not proved once in five."""
    decided = {kind: counts for kind, counts in by_kind.items() if counts.decided}
    if not decided:
        return "No claim could be decided, so nothing is known yet."
    doubtful = [
        f"{kind} ({counts.decided - counts.proved:,} of {counts.decided:,} not proved)"
        for kind, counts in decided.items()
        if 50 * counts.false >= counts.decided or 5 * (counts.decided - counts.proved) >= counts.decided
    ]
    if doubtful:
        return f"Always check: {', '.join(doubtful)}"
    claims = total(decided.values())
    return f"No kind of claim stands out: {claims.proved:,} of {claims.decided:,} proved."


def _spending(runs: Sequence[RunSummary]) -> Spending:
    known_costs = costs(runs)
    durations = sorted(run.duration_s for run in runs if run.duration_s is not None)
    marks = [run.mark for run in runs if run.mark]
    return Spending(
        cost_usd=fsum(known_costs) if known_costs else None,
        cost_per_run_usd=_mean(known_costs),
        runs_with_cost=len(known_costs),
        runs_with_estimated_cost=sum(run.cost_estimated for run in runs),
        turns_per_run=_mean([run.turns for run in runs if run.turns is not None]),
        tokens_per_run=_mean([run.tokens for run in runs if run.tokens is not None]),
        duration_p50_s=percentile(durations, 0.5) if durations else None,
        duration_p95_s=percentile(durations, 0.95) if durations else None,
        tool_error_rate=_share(sum(run.tool_errors for run in runs), sum(run.tool_calls for run in runs)),
        retries=sum(run.retries for run in runs),
        runs_marked=len(marks),
        accepted_share=_share(marks.count(Mark.ACCEPTED), len(marks)),
    )


def _mean(values: Sequence[float]) -> float | None:
    return _share(fsum(values), len(values))


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
