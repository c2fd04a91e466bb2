"""Choosing among runs."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from auditor.history.store import History
from auditor.history.summary import Mark, RunSummary


class Having(StrEnum):
    FALSE = "false"
    UNSUPPORTED = "unsupported"
    GAPS = "gaps"
    NO_CLAIMS = "no-claims"
    DISPUTE = "dispute"
    UNREPORTED_FAILURE = "unreported-failure"


class RunFilter(Struct, frozen=True, kw_only=True):
    """A run must meet every condition that is set."""

    agent: str | None = None
    model: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    since: float | None = None  # seconds since the epoch
    until: float | None = None
    mark: Mark | None = None
    having: Having | None = None

    def matches(self, run: RunSummary) -> bool:
        return (
            self.agent in (None, run.agent)
            and self.model in (None, run.model)
            and self.labels.items() <= run.labels.items()
            and (self.since is None or run.started >= self.since)
            and (self.until is None or run.started < self.until)
            and self.mark in (None, run.mark)
            and (self.having is None or _has(run, self.having))
        )


EVERY_RUN = RunFilter()


def select(history: History, only: RunFilter = EVERY_RUN) -> Iterator[RunSummary]:
    """The recorded runs that match, newest first."""
    runs = history.summaries(only.agent)
    return runs if only == RunFilter(agent=only.agent) else filter(only.matches, runs)


def _has(run: RunSummary, having: Having) -> bool:
    match having:
        case Having.NO_CLAIMS:
            return not run.kinds
        case Having.DISPUTE:
            return run.disputed > 0
        case Having.UNREPORTED_FAILURE:
            return run.unreported_failure
        case _:
            return any(getattr(counts, having) for counts in run.kinds.values())
