"""The trust report: which runs it covers, how they are grouped, and the gate on it."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import attrgetter

from msgspec import Struct, structs

from auditor.history.compare import Comparison, Outlier, find_outliers
from auditor.history.figures import Figures, Sample, measure
from auditor.history.merge import distinct
from auditor.history.prices import price_runs
from auditor.history.selection import EVERY_RUN, RunFilter, select
from auditor.history.statistics import ENOUGH_RUNS
from auditor.history.store import History
from auditor.history.summary import RunSummary, summarise
from auditor.model.audit import Audit
from auditor.model.options import UsageError

LAST_RUNS = 10
LISTED_RUNS = 1000  # in a trend, and on the page
MOST_GAPS = 0.3
UNNAMED = "(none)"

in_order = attrgetter("started", "number", "id")


class TrendPoint(Struct, gc=False):
    run: str
    started: float
    score: float | None
    false: bool


class Group(Figures, kw_only=True):
    name: str
    trend: list[TrendPoint]  # its latest runs with claims, oldest first


class TrustReport(Struct, kw_only=True):
    by: str
    last: int | None  # runs with claims in each group; None is all
    overall: Figures
    groups: list[Group]  # in the order that they began
    comparisons: list[Comparison]
    outliers: list[Outlier]
    runs: list[RunSummary]  # every run covered, newest first


class _Window(Struct):
    name: str
    runs: list[RunSummary]  # newest first
    left_out: int


def trust_of_audits(
    audits: Iterable[Audit], *, by: str = "agent", last: int | None = LAST_RUNS, only: RunFilter = EVERY_RUN
) -> TrustReport:
    """Trust over these audits, with no history. A run met twice counts once."""
    runs = sorted(filter(only.matches, map(summarise, distinct(audits))), key=in_order, reverse=True)
    return _report(_windows(runs, by, last), by, last)


def trust_of_history(
    history: History, *, by: str = "agent", last: int | None = LAST_RUNS, only: RunFilter = EVERY_RUN
) -> TrustReport:
    if by != "agent" or only != RunFilter(agent=only.agent):
        return _report(_windows(select(history, only), by, last), by, last)
    # The usual question is answered from the index, without reading the older runs.
    windows = [
        _window(agent, history.summaries(agent), count, last)
        for agent, count in history.runs_by_agent().items()
        if only.agent in (None, agent)
    ]
    return _report(windows, by, last)


def gate(report: TrustReport, minimum: float) -> tuple[int, str]:
    """The exit status for `--min`, and why: 1 if a group is below it, else 2 if one cannot be judged."""
    results = [_gate_group(group, minimum) for group in report.groups] or [(2, "there are no runs")]
    for status in (1, 2):
        if reasons := [reason for found, reason in results if found == status]:
            return status, "; ".join(reasons)
    return 0, ""


def _gate_group(group: Group, minimum: float) -> tuple[int, str]:
    if group.trust is None or group.too_few_runs:
        return 2, f"{group.name} has too few runs to judge ({group.runs_scored} scored, {ENOUGH_RUNS} needed)"
    if group.gap_share and group.gap_share > MOST_GAPS:
        return 2, f"gaps in the traces left {group.gap_share:.0%} of {group.name}'s claims undecided"
    if round(group.trust, 9) < minimum:
        return 1, f"trust in {group.name} is {group.trust:.4g}, below {minimum:g}"
    return 0, ""


def _windows(newest_first: Iterable[RunSummary], by: str, last: int | None) -> list[_Window]:
    key = _group_key(by)
    groups: dict[str, list[RunSummary]] = defaultdict(list)
    for run in newest_first:
        groups[key(run)].append(run)
    if by not in ("agent", "model", "day") and list(groups) == [""]:
        labels = sorted({label for run in groups[""] for label in run.labels})
        raise UsageError(
            f"no run has the label '{by}'. Group by one of: {', '.join(['agent', 'model', 'day', *labels])}"
        )
    return [_window(name, runs, len(runs), last) for name, runs in groups.items()]


def _group_key(by: str) -> Callable[[RunSummary], str]:
    if by in ("agent", "model"):
        return attrgetter(by)
    if by == "day":
        return lambda run: time.strftime("%Y-%m-%d", time.localtime(run.started))
    return lambda run: run.labels.get(by, "")


def _window(name: str, newest_first: Iterable[RunSummary], count: int, last: int | None) -> _Window:
    """The last runs that have claims, and the silent ones among and after them."""
    runs, claiming = [], 0
    for run in newest_first:
        runs.append(run)
        if run.kinds and (claiming := claiming + 1) == last:
            break
    return _Window(name or UNNAMED, runs, max(count - len(runs), 0))


def _report(windows: list[_Window], by: str, last: int | None) -> TrustReport:
    windows = sorted((window for window in windows if window.runs), key=lambda window: in_order(window.runs[-1]))
    runs = sorted(chain.from_iterable(window.runs for window in windows), key=attrgetter("started"), reverse=True)
    price_runs(runs)
    samples = [Sample.of(window.runs, window.left_out) for window in windows]
    groups = [_group(*pair) for pair in zip(windows, samples, strict=True)]
    comparisons = list(_comparisons(groups, samples))
    overall = measure(Sample.joined(samples))
    return TrustReport(
        by=by,
        last=last,
        overall=overall,
        groups=groups,
        comparisons=comparisons,
        outliers=find_outliers(runs),
        runs=runs,
    )


def _comparisons(groups: list[Group], samples: list[Sample]) -> Iterator[Comparison]:
    costs = [sorted(sample.costs) for sample in samples]
    before = 0
    for after in range(1, len(groups)):
        comparison = Comparison(groups[after].name, groups[before].name)
        comparison.weigh_trust(groups[before], groups[after])
        comparison.weigh_costs(costs[before], costs[after])
        yield comparison
        if groups[before].too_few_runs or not groups[after].too_few_runs:
            before = after


def _group(window: _Window, sample: Sample) -> Group:
    latest = list(islice((run for run in window.runs if run.kinds), LISTED_RUNS))
    trend = [
        TrendPoint(run.id, run.started, run.score, any(counts.false for counts in run.kinds.values()))
        for run in reversed(latest)
    ]
    return Group(name=window.name, trend=trend, **structs.asdict(measure(sample)))
