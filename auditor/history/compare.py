"""Whether two groups of runs really differ, and which runs are far from their agent's usual."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from heapq import nlargest
from operator import attrgetter
from typing import Any

from msgspec import Struct

from auditor.history.figures import Figures
from auditor.history.statistics import ENOUGH_RUNS, Interval, difference, far_above, percentile, rank_shift
from auditor.history.summary import RunSummary

MOST_OUTLIERS = 20
MEASURES = ("cost_usd", "turns", "duration_s")


class Change(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    NOISE = "noise"
    TOO_FEW_RUNS = "too_few_runs"


class Comparison(Struct):
    """A group against the one that began before it, passing over any with too few runs."""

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
    by_agent: dict[str, list[Any]] = defaultdict(list)
    read = attrgetter("id", *MEASURES)
    for run in runs:
        by_agent[run.agent] += read(run)  # flat, since a tuple a run would keep the garbage collector busy
    found = []
    width = 1 + len(MEASURES)
    for agent, cells in by_agent.items():
        for column, measure in enumerate(MEASURES, 1):
            values = cells[column::width]
            found += [Outlier(cells[at * width], agent, measure, values[at], usual) for at, usual in _far_out(values)]
    worst = {outlier.run: outlier for outlier in sorted(found, key=attrgetter("factor"))}
    return nlargest(MOST_OUTLIERS, worst.values(), key=attrgetter("factor"))


def _far_out(values: Sequence[float | None]) -> list[tuple[int, float]]:
    """The index of each unusual value, with the median."""
    ordered = sorted(array("d", [value for value in values if value and value > 0]))  # packed, they sort faster
    if len(ordered) < ENOUGH_RUNS:
        return []
    limit, usual = far_above(ordered), percentile(ordered, 0.5)
    return [(index, usual) for index, value in enumerate(values) if value and value > limit]


def _change(sign: int) -> Change:
    return (Change.NOISE, Change.HIGHER, Change.LOWER)[sign]
