"""Numbers in a step's output, with their units."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from auditor.evidence.text import line_at
from auditor.model.trace import Step

# Each unit's dimension, and its size there.
SCALES = {
    "percent": ("share", 1.0),
    "milliseconds": ("time", 0.001),
    "seconds": ("time", 1.0),
    "minutes": ("time", 60.0),
    "hours": ("time", 3600.0),
    "bytes": ("size", 1.0),
    "kilobytes": ("size", 1e3),
    "megabytes": ("size", 1e6),
    "gigabytes": ("size", 1e9),
}
_NUMBER = re.compile(
    r"(?<![\w.])(?<!\d,)(\d{1,3}(?:,\d{3})+(?!\d)|\d{1,15})(\.\d{1,17})?(?![\d]|\.\d)"
    r"(?: ?(?:(?P<percent>%)|(?P<milliseconds>ms\b)|(?P<seconds>s(?:ec(?:ond)?s?)?\b)"
    r"|(?P<minutes>m(?:in(?:ute)?s?)?\b)|(?P<hours>h(?:ours?)?\b)|(?P<bytes>bytes\b|B\b)|(?P<kilobytes>[kK]i?B?\b)"
    r"|(?P<megabytes>Mi?B?\b)|(?P<gigabytes>Gi?B?\b))|(?![A-Za-z_]))"
)
_MOST_PLACES = 50  # in one output
SCANNED = 20_000  # characters of an output, where every number is read


class Shown(Struct, gc=False):
    step: Step
    text: str
    value: float
    decimals: int
    unit: str
    offset: int

    @property
    def line(self) -> str:
        return line_at(self.step.output, self.offset)

    @property
    def preceding(self) -> str:
        """Its line, up to it."""
        return self.step.output[max(self.offset - 1000, 0) : self.offset].rpartition("\n")[2]

    @property
    def place(self) -> int:
        """How many numbers come before it on its line."""
        return len(_NUMBER.findall(self.preceding))

    @property
    def line_span(self) -> tuple[int, int]:
        start = self.offset - len(self.preceding)
        return start, start + len(self.line)


def _shown(step: Step, match: re.Match[str]) -> Shown:
    whole, fraction = match[1].replace(",", ""), match[2] or "."
    return Shown(step, match[0], float(whole + fraction), len(fraction) - 1, match.lastgroup or "", match.start())


def lines_in(step: Step) -> Iterator[tuple[tuple[int, int], str]]:
    """Each line with its span."""
    at = 0
    for line in step.output[:SCANNED].split("\n"):
        yield (at, at + len(line)), line
        at += len(line) + 1


def numbers_in(step: Step, start: int, end: int) -> Iterator[Shown]:
    return (_shown(step, match) for match in _NUMBER.finditer(step.output, start, end))


def numbers_near(step: Step, value: float, decimals: int, unit: str, approximate: bool) -> Iterator[Shown]:
    """Numbers that round to the value, in its own unit, in another of the same dimension, or in none."""
    for shown_unit, may_be_bare, low, high, starts in _ranges(value, decimals, unit, approximate):
        for start in starts:
            for shown in _numbers_starting(step, start) if start in step.output else ():
                if low <= shown.value <= high and (shown.unit == shown_unit or (may_be_bare and not shown.unit)):
                    yield shown


@lru_cache(maxsize=64)
def _ranges(
    value: float, decimals: int, unit: str, approximate: bool
) -> list[tuple[str, bool, float, float, list[str]]]:
    tolerance = (0.5001 * 10**-decimals if decimals or unit in SCALES else 0) + (0.05 * value if approximate else 0)
    ranges = []
    for shown_unit, factor in _conversions(unit):
        low, high = (value - tolerance) * factor, (value + tolerance) * factor
        may_be_bare = factor == 1 or high > 1000 or unit == "percent"
        ranges.append((shown_unit, may_be_bare, low, high, sorted(_leading_digits(low, high))))
    return ranges


def _numbers_starting(step: Step, digits: str) -> Iterator[Shown]:
    at = -1
    for _ in range(_MOST_PLACES):
        if (at := step.output.find(digits, at + 1)) < 0:
            break
        if match := _NUMBER.match(step.output, at):
            yield _shown(step, match)


def _conversions(unit: str) -> Iterator[tuple[str, float]]:
    yield (unit if unit in SCALES else ""), 1.0
    if unit == "percent":
        yield "", 0.01
    elif unit in SCALES:
        dimension, size = SCALES[unit]
        for other, (other_dimension, other_size) in SCALES.items():
            if other_dimension == dimension and other != unit:
                yield other, size / other_size
        if dimension == "size" and unit != "bytes":
            yield "bytes", 1024 ** (len(str(int(size))) // 3)


def _leading_digits(low: float, high: float) -> set[str]:
    """How a number in the range can begin, which a plain text search finds far faster than a pattern."""
    if high < 1:
        return {f"{low:.6f}"[:3], f"{high:.6f}"[:3]} if low > 0.01 else set()
    first, last = int(max(low, 0)), int(high)
    if last - first <= 2:
        return {form for number in range(first, last + 1) for form in (str(number), f"{number:,}")}
    return {form[:2] for number in (first, (first + last) // 2, last) for form in (str(number), f"{number:,}")}


def dimension_of(unit: str) -> str:
    return SCALES[unit][0] if unit in SCALES else ""


def scale_of(unit: str) -> float:
    return SCALES[unit][1] if unit in SCALES else 1.0
