"""One record from two sightings of the same run."""

from collections.abc import Iterable

from msgspec import structs

from auditor.model.audit import Audit
from auditor.model.trace import Usage

# What a reader calls the agent when the user has not named it.
PRODUCT_NAMES = frozenset({"", "claude-code", "codex"})


def merge(stored: Audit, seen: Audit) -> Audit:
    """The better source's verdicts, with whatever only the other one knew."""
    across_formats = stored.format != seen.format
    seen_wins = _merit(seen, across_formats) >= _merit(stored, across_formats)
    best, other = (seen, stored) if seen_wins else (stored, seen)
    dated = min(stored, seen, key=lambda audit: (audit.started is None, audit.time_from_file))
    asked = {expectation.text for expectation in best.expected}
    return structs.replace(
        best,
        agent=stored.agent if seen.agent in PRODUCT_NAMES and stored.agent else seen.agent,
        model=best.model or other.model,
        prompt=best.prompt or other.prompt,
        labels=stored.labels | seen.labels,
        started=dated.started,
        time_from_file=dated.time_from_file,
        expected=best.expected + [expectation for expectation in other.expected if expectation.text not in asked],
        rubric=best.rubric or other.rubric,
        usage=_merge_usage(best.usage, other.usage),
        # Another format may number the steps differently.
        timeline=best.timeline or ([] if across_formats else other.timeline),
        model_calls=best.model_calls or other.model_calls,
    )


def distinct(audits: Iterable[Audit]) -> list[Audit]:
    """The audits with each run once, as the history would hold them."""
    by_id: dict[str, Audit] = {}
    for audit in audits:
        by_id[audit.id] = merge(by_id[audit.id], audit) if audit.id in by_id else audit
    return list(by_id.values())


def _merit(audit: Audit, across_formats: bool) -> tuple[int, ...]:
    """A source that stops before the run's last report lacks the most; then fewer gaps win, then newer rules."""
    reports = len(audit.earlier_attempts) + (audit.report is not None)
    # Within one format, more undecided claims come from other rules, not from a poorer source.
    undecided = sum(claim.in_gap for claim in audit.claims) if across_formats else 0
    return reports, -len(audit.gaps) - undecided, audit.rules_version, audit.usage.tool_calls


def _merge_usage(best: Usage, other: Usage) -> Usage:
    known = {name: value for name, value in structs.asdict(best).items() if value is not None}
    priced = min(best, other, key=lambda usage: (usage.cost_usd is None, usage.cost_estimated))
    known |= {"cost_usd": priced.cost_usd, "cost_estimated": priced.cost_estimated}
    return structs.replace(other, **known | {"retries": max(best.retries, other.retries)})
