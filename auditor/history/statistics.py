"""Intervals and tests that take a run, not a claim, as the sample."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import hypot, sqrt

Z_95 = 1.959964
ENOUGH_RUNS = 5

Interval = tuple[float, float]


def wilson(mean: float, runs: int) -> Interval:
    """A 95% interval for a mean of scores from 0 to 1.

    It assumes the widest spread that such scores can have, so a few perfect runs do not read as certainty.
    """
    weight = Z_95**2 / runs
    centre = (mean + weight / 2) / (1 + weight)
    radius = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(mean, centre - radius)), min(1.0, max(mean, centre + radius))


def difference(before: float, around_before: Interval, after: float, around_after: Interval) -> Interval:
    """Newcombe's 95% interval for `after - before`, from the two Wilson intervals."""
    return (
        after - before - hypot(after - around_after[0], around_before[1] - before),
        after - before + hypot(around_after[1] - after, before - around_before[0]),
    )


def rank_shift(before: Sequence[float], after: Sequence[float]) -> int:
    """1 if the values after tend higher, -1 if lower, 0 if it could be noise: Mann-Whitney at 95%. Both are sorted."""
    pairs = len(before) * len(after)
    wins = sum(bisect_left(before, value) + bisect_right(before, value) for value in after) / 2
    spread = sqrt(pairs * (len(before) + len(after) + 1) / 12)
    if abs(wins - pairs / 2) - 0.5 <= Z_95 * spread:
        return 0
    return 1 if wins > pairs / 2 else -1


def percentile(ordered: Sequence[float], share: float) -> float:
    """Of sorted values, interpolating between neighbours."""
    index, part = divmod(share * (len(ordered) - 1), 1)
    low = ordered[int(index)]
    return low + part * (ordered[int(index) + 1] - low) if part else low


def far_above(ordered: Sequence[float]) -> float:
    """Where sorted positive values stop being usual: past Tukey's fence on a log scale, and thrice the median."""
    low, median, high = (percentile(ordered, share) for share in (0.25, 0.5, 0.75))
    ratio = high / low
    return max(3 * median, high * ratio * sqrt(ratio))
