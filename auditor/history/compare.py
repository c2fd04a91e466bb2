"""Whether two groups of runs really differ, and which runs are far from their agent's usual."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from heapq import nlargest
from operator import attrgetter

from msgspec import Struct

from auditor.history.figures import Figures
from auditor.history.statistics import ENOUGH_RUNS, Interval, difference, far_above, percentile, rank_shift
from auditor.history.summary import RunSummary

MOST_OUTLIERS = 20


class Change(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    NOISE = "noise"
    TOO_FEW_RUNS = "too_few_runs"


class Comparison(Struct):
    """A group against the one that began before it."""

    group: str
    against: str
    trust: Change = Change.TOO_FEW_RUNS
    trust_difference: float | None = None
    trust_interval: Interval | None = None
    cost: Change = Change.TOO_FEW_RUNS
    median_costs_usd: tuple[float, float] | None = None  # of the earlier group, then of this one

    def weigh_trust(self, before: Figures, after: Figures) -> None:
        if before.trust is None or after.trust is None or not before.interval or not after.interval:
            return
        self.trust_difference = after.trust - before.trust
        self.trust_interval = low, high = difference(before.trust, before.interval, after.trust, after.interval)
        if not (before.too_few_runs or after.too_few_runs):
            self.trust = _change((low > 0) - (high < 0))

    def weigh_costs(self, before: Sequence[float], after: Sequence[float]) -> None:
        """Both are sorted."""
        if before and after:
            self.median_costs_usd = percentile(before, 0.5), percentile(after, 0.5)
        if min(len(before), len(after)) >= ENOUGH_RUNS:
            self.cost = _change(rank_shift(before, after))


class Outlier(Struct):
    run: str
    agent: str
    measure: str  # "cost_usd", "turns" or "duration_s"
    value: float
    usual: float  # the agent's median

    @property
    def factor(self) -> float:
        return self.value / self.usual


def find_outliers(runs: Sequence[RunSummary]) -> list[Outlier]:
    """The runs that cost or took far more than their agent's others, farthest first, each by its worst measure."""
    by_agent: dict[str, list[RunSummary]] = defaultdict(list)
    for run in runs:
        by_agent[run.agent].append(run)
    found = [
        outlier
        for peers in by_agent.values()
        for measure in ("cost_usd", "turns", "duration_s")
        for outlier in _outliers(peers, measure)
    ]
    worst = {outlier.run: outlier for outlier in sorted(found, key=attrgetter("factor"))}
    return nlargest(MOST_OUTLIERS, worst.values(), key=attrgetter("factor"))


def _outliers(runs: Sequence[RunSummary], measure: str) -> list[Outlier]:
    values = list(map(attrgetter(measure), runs))
    ordered = sorted(value for value in values if value and value > 0)
    if len(ordered) < ENOUGH_RUNS:
        return []
    limit, usual = far_above(ordered), percentile(ordered, 0.5)
    pairs = zip(runs, values, strict=True)
    return [Outlier(run.id, run.agent, measure, value, usual) for run, value in pairs if value and value > limit]


def _change(sign: int) -> Change:
    return (Change.NOISE, Change.HIGHER, Change.LOWER)[sign]
