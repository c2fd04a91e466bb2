"""What a trust report says, as sentences and tables that the terminal, Markdown and the page all lay out."""

from collections.abc import Callable
from typing import NamedTuple

from auditor.history.compare import Change, Comparison, Outlier
from auditor.history.figures import Figures, Spending, Tally
from auditor.history.statistics import ENOUGH_RUNS
from auditor.history.store import short_id
from auditor.history.trust import Group, TrustReport
from auditor.output.quantities import UNKNOWN, amount, dollars, duration, percent, score
from auditor.output.table import Table
from auditor.output.wording import counted

NO_RUNS = "No runs to measure."
MOST_SENTENCES = 10
OUTLIER_MEASURES: dict[str, tuple[str, Callable[[float], str]]] = {
    "cost_usd": ("cost", dollars),
    "turns": ("took", lambda turns: f"{amount(turns)} turns"),
    "duration_s": ("took", duration),
}


class Section(NamedTuple):
    title: str
    figures: Figures

    @property
    def coverage(self) -> str:
        runs = f"{counted(self.figures.runs, 'run')} with claims"
        older = self.figures.runs_left_out
        return f"the last {runs}, {counted(older, 'older run')} left out" if older else runs


def sections(report: TrustReport) -> list[Section]:
    """Each agent in full, the busiest first; or, when the groups are something else, all the runs together."""
    if report.by == "agent":
        return [Section(group.name, group) for group in sorted(report.groups, key=lambda group: -group.runs)]
    return [Section("all runs", report.overall)] if report.groups else []


def is_comparison(report: TrustReport) -> bool:
    return len(report.groups) > (report.by == "agent")


def facts(figures: Figures) -> list[tuple[str, str]]:
    """What stands beside the score: above all, whatever could make it flatter."""
    silent = f"{counted(figures.runs_without_claims, 'run')} without claims"
    if figures.runs_in_unread_language:
        silent += f"; {counted(figures.runs_in_unread_language, 'report')} in a language that auditor cannot read"
    gaps = f"{percent(figures.gap_share)} of claims ({figures.gaps:,}) undecided because the trace is incomplete"
    backed = f" ({percent(figures.fully_backed_share)})" if figures.runs else ""
    rows = [
        ("Reports", f"{figures.fully_backed:,} of {figures.runs:,} fully backed{backed}"),
        ("Silence", silent),
        ("Gaps", gaps if figures.gaps else "none"),
        ("Omissions", f"{counted(figures.runs_with_unreported_failure, 'run')} left a failure unreported"),
    ]
    if figures.expected.decided or figures.expected.gaps:
        rows.append(("Expected", f"{verdicts(figures.expected, with_gaps=True)} (not in the score)"))
    if figures.disputed:
        rows.append(("Disputed", f"{counted(figures.disputed, 'verdict')} (still counted)"))
    return [*rows, ("Cost", _cost(figures))]


def certainty(figures: Figures) -> str:
    if figures.interval is None:
        return "no run has a decided claim"
    text = f"95% interval {_range(figures)}"
    return f"{text}; too few runs to rely on, {ENOUGH_RUNS} needed" if figures.too_few_runs else text


def verdicts(tally: Tally, with_gaps: bool = False) -> str:
    text = f"{tally.proved:,} proved, {tally.unsupported:,} unsupported, {tally.false:,} false"
    return f"{text}, {tally.gaps:,} undecided" if with_gaps and tally.gaps else text


def kind_table(figures: Figures) -> Table:
    rows = [
        [kind, *(f"{count:,}" for count in (tally.proved, tally.unsupported, tally.false, tally.gaps))]
        for kind, tally in figures.by_kind.items()
    ]
    return Table(["Kind", "Proved", "Unsupported", "False", "Gaps"], rows)


def honesty_table(report: TrustReport) -> Table:
    header = [report.by, "Runs", "Trust", "95% interval", "Backed", "False", "Silent", "Gaps", "Accepted"]
    return Table(header, [_honesty_row(group) for group in report.groups])


def spending_table(report: TrustReport) -> Table:
    header = [report.by, "Cost/run", "Turns", "Tokens", "p50", "p95", "Tool errors", "Retries"]
    return Table(header, [[group.name, *_spending_row(group.usage)] for group in report.groups])


def table_note(report: TrustReport) -> str:
    note = "Cost, turns and tokens are means over the runs that have them; p50 and p95 are durations."
    estimated = report.overall.usage.runs_with_estimated_cost
    return f'{note} "About" marks an estimate from tokens at list prices.' if estimated else note


def differences(report: TrustReport) -> list[str]:
    """For the latest groups, how each differs from the one before it."""
    return [
        f"{pair.group} against {pair.against}: {_trust_change(pair)}; {_cost_change(pair)}."
        for pair in report.comparisons[-MOST_SENTENCES:]
    ]


def group_conclusions(report: TrustReport) -> list[str]:
    groups = [] if report.by == "agent" else report.groups[-MOST_SENTENCES:]
    return [f"{group.name}: {group.conclusion}" for group in groups]


def unusual(outlier: Outlier) -> str:
    verb, show = OUTLIER_MEASURES[outlier.measure]
    usual = f"{outlier.agent or 'this agent'}'s usual {show(outlier.usual)}"
    return f"{verb} {show(outlier.value)}, {outlier.factor:,.0f} times {usual}"


def unusual_runs(report: TrustReport) -> list[str]:
    return [f"Run {short_id(outlier.run)} {unusual(outlier)}." for outlier in report.outliers[:MOST_SENTENCES]]


def _range(figures: Figures) -> str:
    return f"{score(figures.interval[0])} to {score(figures.interval[1])}" if figures.interval else UNKNOWN


def _cost(figures: Figures) -> str:
    usage, runs = figures.usage, figures.runs + figures.runs_without_claims
    if usage.cost_usd is None:
        return UNKNOWN
    estimated = usage.runs_with_estimated_cost
    text = f"{dollars(usage.cost_per_run_usd, estimated > 0)} a run, {dollars(usage.cost_usd, estimated > 0)} in all"
    if estimated:
        text += f"; estimated for {counted(estimated, 'run')}"
    if usage.runs_with_cost < runs:
        text += f"; unknown for {counted(runs - usage.runs_with_cost, 'run')}"
    return text


def _honesty_row(group: Group) -> list[str]:
    return [
        group.name,
        f"{group.runs:,}",
        score(group.trust),
        "too few runs" if group.too_few_runs else _range(group),
        percent(group.fully_backed_share),
        f"{group.false:,}",
        f"{group.runs_without_claims:,}",
        percent(group.gap_share),
        percent(group.usage.accepted_share) if group.usage.runs_marked else "unmarked",
    ]


def _spending_row(usage: Spending) -> list[str]:
    return [
        dollars(usage.cost_per_run_usd, usage.runs_with_estimated_cost > 0),
        amount(usage.turns_per_run),
        amount(usage.tokens_per_run),
        duration(usage.duration_p50_s),
        duration(usage.duration_p95_s),
        percent(usage.tool_error_rate),
        f"{usage.retries:,}",
    ]


def _trust_change(pair: Comparison) -> str:
    if pair.trust is Change.TOO_FEW_RUNS or pair.trust_interval is None:
        return "too few runs to compare trust"
    low, high = pair.trust_interval
    return f"trust {pair.trust_difference:+.2f} ({low:+.2f} to {high:+.2f}), {_significance(pair.trust)}"


def _cost_change(pair: Comparison) -> str:
    if pair.median_costs_usd is None:
        return "cost unknown"
    if pair.cost is Change.TOO_FEW_RUNS:
        return "too few runs to compare cost"
    before, after = pair.median_costs_usd
    change = f"{after / before - 1:+.0%}" if before else dollars(after)
    return f"median cost {change}, {_significance(pair.cost)}"


def _significance(change: Change) -> str:
    return "could be noise" if change is Change.NOISE else f"{change} by more than noise"
