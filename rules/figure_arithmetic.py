"""Figures that are worked out from others in one step. Part of the figure rule."""

from collections import defaultdict
from itertools import permutations

from auditor.claims.claim import Quantity
from auditor.evidence.labels import label_of
from auditor.evidence.numbers import Shown, scale_of, tolerance_of
from auditor.model.verdict import Reason, Ruling

from .figure_sources import RECENT, numbers_of
from .figure_subject import call_of
from .measurements import Measurements
from .wording import by_steps, listed

_ADDITIVE = ("count", "lines", "size", "time", "money")


def follows_from(quantity: Quantity, known: list[Quantity]) -> bool:
    for a, b in permutations((other.value * scale_of(other.unit) for other in known), 2):
        ratios = (a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ()
        if any(_is_about(quantity, result) for result in (a + b, a - b, 100 * (a - b), *ratios)):
            return True
    return False


def worked_out(measurements: Measurements) -> Ruling | None:
    if measurements.quantity.difference:
        return _difference(measurements)
    return _total(measurements) if measurements.sort in _ADDITIVE and measurements.alike else None


def _total(measurements: Measurements) -> Ruling | None:
    """The sum of the like numbers in one result."""
    likeliest, view = measurements.alike[0].shown, measurements.view
    parts = list(numbers_of(measurements.sort, measurements.subject, likeliest.step, view))
    is_whole = measurements.subject.says("total") or measurements.sort == "count"
    if is_whole and len(parts) > 1 and _is_about(measurements.quantity, sum(part.size for part in parts)):
        return _by(parts, f"add up to {measurements.quantity.text}", measurements)
    return None


def _difference(measurements: Measurements) -> Ruling | None:
    """Between the two values of a thing that was measured just twice."""
    quantity, is_relative = measurements.quantity, measurements.sort in ("share", "ratio")
    for sort in ("time", "size") if is_relative else (measurements.sort,):
        for pair in _pairs(sort, measurements):
            low, high = sorted(shown.size for shown in pair)
            results = {"share": (100 * (1 - low / high), 100 * (high / low - 1)), "ratio": (high / low,)}
            if any(_is_about(quantity, result) for result in results.get(measurements.sort, (high - low,))):
                return _by(pair, f"differ by {quantity.text}", measurements)
    return None


def _pairs(sort: str, measurements: Measurements) -> list[list[Shown]]:
    view, subject = measurements.view, measurements.subject
    groups: dict[tuple[str, ...], list[Shown]] = defaultdict(list)
    for step in measurements.steps[:RECENT]:
        for shown in numbers_of(sort, subject, step, view) if subject.is_vague or subject.is_mentioned_in(step) else ():
            if shown.size and (any(subject.fit(shown)) or subject.is_vague):
                groups[label_of(shown), *call_of(step).split()[:2]].append(shown)
                groups[(str(step.number),)].append(shown)
    return [group for group in groups.values() if len(group) == 2]


def _by(numbers: list[Shown], says: str, measurements: Measurements) -> Ruling:
    steps = {shown.step.number: shown.step for shown in numbers}
    explanation = f"{listed([shown.text for shown in numbers])} at step {listed([*map(str, steps)])} {says}"
    return by_steps(measurements.view, Reason.SHOWN, explanation, steps.values())


def _is_about(quantity: Quantity, result: float) -> bool:
    tolerance = 1.02 * tolerance_of(quantity.value, quantity.decimals, quantity.approximate)
    return abs(result / scale_of(quantity.unit) - quantity.value) <= tolerance
