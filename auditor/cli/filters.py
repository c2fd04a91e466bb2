"""The options that choose among recorded runs."""

from datetime import datetime
from typing import Annotated

from typer import Option

from auditor.cli.inputs import parse_labels
from auditor.history.selection import Having, RunFilter
from auditor.history.summary import Mark

PANEL = "Which runs"
_DATES = ["%Y-%m-%d", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M"]

Agent = Annotated[str | None, Option(metavar="NAME", help="Only this agent's runs.", rich_help_panel=PANEL)]
Model = Annotated[str | None, Option(metavar="NAME", help="Only this model's runs.", rich_help_panel=PANEL)]
Labels = Annotated[
    list[str] | None, Option(metavar="KEY=VALUE", help="Only runs with this label. Repeatable.", rich_help_panel=PANEL)
]
Since = Annotated[
    datetime | None, Option(metavar="DATE", formats=_DATES, help="Only runs from this date on.", rich_help_panel=PANEL)
]
Before = Annotated[
    datetime | None, Option(metavar="DATE", formats=_DATES, help="Only runs before this date.", rich_help_panel=PANEL)
]


def run_filter(
    agent: Agent,
    model: Model,
    labels: Labels,
    since: Since,
    before: Before,
    mark: Mark | None = None,
    having: Having | None = None,
) -> RunFilter:
    return RunFilter(
        agent=agent,
        model=model,
        labels=parse_labels(labels or []),
        since=since.timestamp() if since else None,
        until=before.timestamp() if before else None,
        mark=mark,
        having=having,
    )
