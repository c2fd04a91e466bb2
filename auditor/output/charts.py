"""Where the marks of the page's charts go, in percent, so that they fit any width."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from auditor.history.figures import Tally
from auditor.history.trust import TrendPoint
from auditor.output.quantities import moment, score
from auditor.output.wording import counted

MOST_BARS = 40


class Bar(NamedTuple):
    centre: float
    width: float
    score: float | None
    false: bool  # a single run, with a false claim
    run: str  # the id of a single run
    label: str


class Slice(NamedTuple):
    name: str
    start: float
    width: float


def trend_bars(points: Sequence[TrendPoint]) -> list[Bar]:
    """A bar for each run, or for each stretch of runs when there are too many to tell apart."""
    size = ceil(len(points) / MOST_BARS) or 1
    stretches = [points[start : start + size] for start in range(0, len(points), size)]
    step = 100 / (len(stretches) or 1)
    return [_bar(runs, (index + 0.5) * step, min(0.6 * step, 5)) for index, runs in enumerate(stretches)]


def slices(tally: Tally) -> list[Slice]:
    counts = {"proved": tally.proved, "unsupported": tally.unsupported, "false": tally.false, "gap": tally.gaps}
    parts, start = [], 0.0
    for name, count in counts.items():
        if count:
            parts.append(Slice(name, start, 100 * count / sum(counts.values())))
            start += parts[-1].width
    return parts


def _bar(runs: Sequence[TrendPoint], centre: float, width: float) -> Bar:
    scores = [run.score for run in runs if run.score is not None]
    mean = sum(scores) / len(scores) if scores else None
    first = runs[0]
    if len(runs) > 1:
        label = f"{counted(len(runs), 'run')} from {moment(first.started)}: mean score {score(mean)}"
        return Bar(centre, width, mean, False, "", label)
    label = f"{moment(first.started)}: score {score(mean)}{', with a false claim' if first.false else ''}"
    return Bar(centre, width, mean, first.false, first.run, label)
