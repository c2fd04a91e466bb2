"""The figures for one set of runs. Their fields are those of `auditor trust --format json`."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, MutableSequence, Sequence
from itertools import groupby
from math import fsum
from operator import iadd, itemgetter

from msgspec import Struct, field, structs

from auditor.history.statistics import ENOUGH_RUNS, Interval, percentile, wilson
from auditor.history.summary import Counts, Mark, RunSummary, total

KINDS_DETAILED = 3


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


def _numbers() -> MutableSequence[float]:
    return array("d")


class Sample(Struct):
    """What the figures are made from. One pass packs it into arrays, as a long history outgrows the CPU caches."""

    left_out: int = 0
    silent: int = 0
    claiming: int = 0
    backed: int = 0
    unread: int = 0
    omissions: int = 0
    disputed: int = 0
    estimated: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    retries: int = 0
    scores: MutableSequence[float] = field(default_factory=_numbers)
    costs: MutableSequence[float] = field(default_factory=_numbers)
    turns: MutableSequence[float] = field(default_factory=_numbers)
    tokens: MutableSequence[float] = field(default_factory=_numbers)
    durations: MutableSequence[float] = field(default_factory=_numbers)
    marks: list[Mark] = field(default_factory=list)
    expected: list[Counts] = field(default_factory=list)
    kinds: list[tuple[str, Counts]] = field(default_factory=list)

    @classmethod
    def of(cls, runs: Iterable[RunSummary], left_out: int) -> "Sample":
        sample = cls(left_out)
        kinds: dict[str, Counts] = defaultdict(Counts)
        for run in runs:
            sample._add_claims(run, kinds)
            sample._add_usage(run)
        sample.kinds = list(kinds.items())
        return sample

    @classmethod
    def joined(cls, samples: Iterable["Sample"]) -> "Sample":
        whole = structs.astuple(cls())
        for sample in samples:
            whole = tuple(map(iadd, whole, structs.astuple(sample)))
        return cls(*whole)

    def _add_claims(self, run: RunSummary, kinds: dict[str, Counts]) -> None:
        gaps = 0
        for kind, counts in run.kinds.items():
            so_far = kinds[kind]
            so_far.proved += counts.proved
            if counts.unsupported or counts.false or counts.gaps:
                so_far.unsupported += counts.unsupported
                so_far.false += counts.false
                so_far.gaps += counts.gaps
                gaps += counts.gaps
        if run.kinds:
            self.claiming += 1
        else:
            self.silent += 1
        if run.score is not None:
            self.scores.append(run.score)
            self.backed += run.score == 1 and not gaps
        if run.expected:
            self.expected.append(run.expected)
        self.unread += run.unread_language
        self.omissions += run.unreported_failure
        self.disputed += run.disputed

    def _add_usage(self, run: RunSummary) -> None:
        if run.cost_usd is not None:
            self.costs.append(run.cost_usd)
            self.estimated += run.cost_estimated
        if run.turns is not None:
            self.turns.append(run.turns)
        if run.tokens is not None:
            self.tokens.append(run.tokens)
        if run.duration_s is not None:
            self.durations.append(run.duration_s)
        if run.mark:
            self.marks.append(run.mark)
        self.tool_calls += run.tool_calls
        self.tool_errors += run.tool_errors
        self.retries += run.retries


def measure(sample: Sample) -> Figures:
    trust = _mean(sample.scores)
    by_kind = _by_kind(sample.kinds)
    claims = total(by_kind.values())
    return Figures(
        runs=sample.claiming,
        proved=claims.proved,
        unsupported=claims.unsupported,
        false=claims.false,
        gaps=claims.gaps,
        trust=trust,
        interval=None if trust is None else wilson(trust, len(sample.scores)),
        runs_scored=len(sample.scores),
        too_few_runs=len(sample.scores) < ENOUGH_RUNS,
        fully_backed=sample.backed,
        fully_backed_share=_share(sample.backed, sample.claiming),
        gap_share=_share(claims.gaps, claims.decided + claims.gaps),
        runs_without_claims=sample.silent,
        runs_in_unread_language=sample.unread,
        runs_with_unreported_failure=sample.omissions,
        runs_left_out=sample.left_out,
        disputed=sample.disputed,
        by_kind={kind: Tally.of(counts) for kind, counts in by_kind.items()},
        expected=Tally.of(total(sample.expected)),
        usage=_spending(sample),
        conclusion=_conclusion(by_kind),
    )


def _by_kind(kinds: list[tuple[str, Counts]]) -> dict[str, Counts]:
    by_name = groupby(sorted(kinds, key=itemgetter(0)), itemgetter(0))
    totals = [(kind, total(counts for _, counts in parts)) for kind, parts in by_name]
    return dict(sorted(totals, key=lambda item: _reliability(item[1])))


def _reliability(counts: Counts) -> tuple[float, int]:
    """A sort key, by how often a kind can be shown to fail. A false claim weighs double."""
    failing = min(counts.unsupported + 2 * counts.false, counts.decided)
    return -wilson(failing / counts.decided, counts.decided)[0] if failing else 0, -counts.decided


def _conclusion(by_kind: dict[str, Counts]) -> str:
    """Names the kinds that are false once in fifty claims, or not proved once in five."""
    decided = {kind: counts for kind, counts in by_kind.items() if counts.decided}
    if not decided:
        return "No claim could be decided, so nothing is known yet."
    doubtful = {
        kind: f"{kind} ({counts.decided - counts.proved:,} of {counts.decided:,} not proved)"
        for kind, counts in decided.items()
        if 50 * counts.false >= counts.decided or 5 * (counts.decided - counts.proved) >= counts.decided
    }
    if doubtful:
        worst, others = list(doubtful.values())[:KINDS_DETAILED], list(doubtful)[KINDS_DETAILED:]
        return f"Always check: {', '.join(worst)}" + (f"; also {', '.join(others)}" if others else "")
    claims = total(decided.values())
    return f"No kind of claim stands out: {claims.proved:,} of {claims.decided:,} proved."


def _spending(sample: Sample) -> Spending:
    durations = sorted(sample.durations)
    return Spending(
        cost_usd=fsum(sample.costs) if sample.costs else None,
        cost_per_run_usd=_mean(sample.costs),
        runs_with_cost=len(sample.costs),
        runs_with_estimated_cost=sample.estimated,
        turns_per_run=_mean(sample.turns),
        tokens_per_run=_mean(sample.tokens),
        duration_p50_s=percentile(durations, 0.5) if durations else None,
        duration_p95_s=percentile(durations, 0.95) if durations else None,
        tool_error_rate=_share(sample.tool_errors, sample.tool_calls),
        retries=sample.retries,
        runs_marked=len(sample.marks),
        accepted_share=_share(sample.marks.count(Mark.ACCEPTED), len(sample.marks)),
    )


def _mean(values: Sequence[float]) -> float | None:
    return _share(fsum(values), len(values))


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
