"""Figures that are worked out from others in one step. Part of the figure rule."""

from collections import Counter, defaultdict
from itertools import permutations

from auditor.claims.claim import Quantity
from auditor.evidence.labels import label_of
from auditor.evidence.numbers import Shown, scale_of, tolerance_of
from auditor.model.verdict import Reason, Ruling

from .figure_sources import RECENT, is_echoed, numbers_of
from .figure_subject import IN_ROW, call_of
from .measurements import Measurements
from .wording import by_steps, listed

_ADDITIVE = ("count", "lines", "size", "time", "money")
_FAR = 1.3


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
    """The sum of the like numbers in one result: all of them, one column, or its rows that bear the same words."""
    if not (measurements.is_of_a_whole or measurements.sort == "count"):
        return None
    subject, step = measurements.subject, measurements.alike[0].shown.step
    groups: dict[tuple[int, ...], list[Shown]] = defaultdict(list)
    columns: Counter[int] = Counter()
    for shown in numbers_of(measurements.sort, subject, step, measurements.view):
        columns[row := shown.offset - len(shown.preceding)] += 1
        for key in dict.fromkeys(((), (columns[row],), (columns[row], *map(bool, subject.fit(shown))))):
            groups[key].append(shown)
    for parts in groups.values():
        if len(parts) > 1 and _is_about(measurements.quantity, sum(part.size for part in parts)):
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
    return _other_speedup(measurements) if measurements.sort == "ratio" and not measurements.alike else None


def _other_speedup(measurements: Measurements) -> Ruling | None:
    """Only two times were taken, both of what the claim names, and their ratio is far from its own."""
    quantity = measurements.quantity
    if "swifter" not in measurements.claim.concepts or len(measurements.claim.quantities) > 1 or quantity.bound:
        return None
    pairs = _pairs("time", measurements)
    if len(pairs) != 1 or not all(max(measurements.subject.fit(shown), default=0) >= IN_ROW for shown in pairs[0]):
        return None
    low, high = sorted(shown.size for shown in pairs[0])
    if high / low > quantity.value / _FAR:
        return None
    return _by(pairs[0], f"differ by {high / low:.1f}x, not {quantity.text}", measurements, Reason.VALUE_DIFFERS)


def _pairs(sort: str, measurements: Measurements) -> list[list[Shown]]:
    view, subject = measurements.view, measurements.subject
    groups: dict[tuple[str, ...], list[Shown]] = defaultdict(list)
    for step in measurements.steps[:RECENT]:
        for shown in numbers_of(sort, subject, step, view) if subject.is_vague or subject.is_mentioned_in(step) else ():
            if shown.size and (any(subject.fit(shown)) or subject.is_vague) and not is_echoed(shown, view):
                groups[label_of(shown), *call_of(step).split()[:2]].append(shown)
                groups[(str(step.number),)].append(shown)
    return [group for group in groups.values() if len(group) == 2]


def _by(numbers: list[Shown], says: str, measurements: Measurements, reason: Reason = Reason.SHOWN) -> Ruling:
    steps = {shown.step.number: shown.step for shown in numbers}
    explanation = f"{listed([shown.text for shown in numbers])} at step {listed([*map(str, steps)])} {says}"
    return by_steps(measurements.view, reason, explanation, steps.values())


def _is_about(quantity: Quantity, result: float) -> bool:
    tolerance = 1.02 * tolerance_of(quantity.value, quantity.decimals, quantity.approximate)
    return abs(result / scale_of(quantity.unit) - quantity.value) <= tolerance
