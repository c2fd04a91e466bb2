"""Numbers in a step's output, with their units."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product

from msgspec import Struct

from auditor.evidence.text import line_at
from auditor.model.trace import Step

# Each unit's dimension, and its size there.
SCALES = {
    "percent": ("share", 1.0),
    "money": ("money", 1.0),
    "times": ("ratio", 1.0),
    "nanoseconds": ("time", 1e-9),
    "microseconds": ("time", 1e-6),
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
    r"(?=[\d$])(?<![\w.])(?<!\d,)(?:(?P<clock>(?:(\d{1,3})h ?)?(\d{1,3}) ?m(?:in)? ?(\d{1,2}(?:\.\d{1,9})?) ?s\b)"
    r"|(?P<money>\$)?(?P<whole>\d{1,3}(?:,\d{3})+(?!\d)|\d{1,15})"
    r"(?P<fraction>\.\d{1,17}|,(?:\d{1,2}(?![,\d])|\d{4,9}(?= [A-Za-z])))?(?!\d|\.\d)"
    r"(?: ?(?:(?P<percent>%)|(?P<nanoseconds>ns\b)|(?P<microseconds>[µμu]s\b)|(?P<milliseconds>ms\b|мс\b|毫秒|ミリ秒)"
    r"|(?P<seconds>(?:s|secs?|[Ss]econds?|[Ss]egundos?|detik|сек(?:унд.?)?)\b|秒)"
    r"|(?P<minutes>m(?:in(?:ute)?s?)?\b)|(?P<hours>h(?:ours?)?\b)"
    r"|(?P<bytes>bytes\b|B\b)|(?P<kilobytes>[kK]i?B?\b)|(?P<megabytes>Mi?B?\b)|(?P<gigabytes>Gi?B?\b)"
    r"|(?P<times>[x×](?! ?\d)(?!\w)))(?!=)|(?![A-Za-z_])))"
)
_CLOCK = re.compile(r"m(?:in)? ?\d{1,2}(?:\.\d{1,9})? ?s\b")
_MINUTES = re.compile(r"\d ?m(?:in)? $")
_MOST_PLACES = 50  # in one output
_MOST_LINES = 60
_MOST_ON_A_LINE = 16
SCANNED = 20_000  # characters of an output, where every number is read


class Shown(Struct, gc=False):
    step: Step
    text: str
    value: float
    decimals: int
    unit: str
    offset: int
    cached_label: str | None = None

    @property
    def line(self) -> str:
        return line_at(self.step.output, self.offset)

    @property
    def preceding(self) -> str:
        """Its line, up to it."""
        return self.step.output[max(self.offset - 1000, 0) : self.offset].rpartition("\n")[2]

    @property
    def following(self) -> str:
        """Its line, after it."""
        end = self.offset + len(self.text)
        return self.step.output[end : end + 200].partition("\n")[0]

    @property
    def size(self) -> float:
        """In the base unit of its dimension."""
        return self.value * scale_of(self.unit)


def _shown(step: Step, match: re.Match[str]) -> Shown:
    if match["clock"]:
        seconds = 3600 * int(match[2] or 0) + 60 * int(match[3]) + float(match[4])
        return Shown(step, match[0], seconds, len(match[4].partition(".")[2]), "seconds", match.start())
    whole, fraction = match["whole"].replace(",", ""), (match["fraction"] or ".")[1:]
    unit = "money" if match["money"] else match.lastgroup if match.lastgroup in SCALES else ""
    return Shown(step, match[0], float(f"{whole}.{fraction}"), len(fraction), unit or "", match.start())


def numbers_in(step: Step, start: int, end: int) -> Iterator[Shown]:
    return (_shown(step, match) for match in _NUMBER.finditer(step.output, start, end))


def numbers_on(step: Step, mark: re.Pattern[str], reach: int = SCANNED) -> Iterator[Shown]:
    """Those on the last lines where the pattern is found."""
    return numbers_around(step, map(re.Match.start, mark.finditer(step.output, max(len(step.output) - reach, 0))))


@lru_cache(maxsize=128)
def lowered_end(output: str, reach: int) -> str:
    return output[-reach:].replace("İ", "I").lower()  # that letter alone would change the length


def places_of(pieces: Iterable[str], step: Step, reach: int = SCANNED) -> list[int]:
    """The last places where the output has one of these, in any case."""
    text, places = lowered_end(step.output, reach), []
    for piece in pieces:
        at = len(text)
        for _ in range(_MOST_LINES):
            if (at := text.rfind(piece, 0, at)) < 0:
                break
            places.append(at + len(step.output) - len(text))
    return sorted(places)


def numbers_around(step: Step, places: Iterable[int]) -> Iterator[Shown]:
    """Those on the last lines that hold these places, which are in order."""
    output, end = step.output, -1
    spans: deque[tuple[int, int]] = deque(maxlen=_MOST_LINES)
    for at in places:
        if at > end:
            end = line_end if (line_end := output.find("\n", at, at + 300)) >= 0 else at + 300
            spans.append((max(output.rfind("\n", max(at - 300, 0), at) + 1, at - 300), end))
    for span in spans:
        yield from islice(numbers_in(step, *span), _MOST_ON_A_LINE)


def numbers_near(steps: list[Step], value: float, decimals: int, unit: str, approximate: bool) -> Iterator[Shown]:
    """Numbers that round to the value, in its own unit, in another of the same dimension, or in none."""
    ranges = _ranges(value, decimals, unit, approximate)
    for step, (shown_unit, may_be_bare, low, high, starts) in product(steps, ranges):
        for start in starts:
            for shown in _numbers_starting(step, start) if start in step.output else ():
                if low <= shown.value <= high and (shown.unit == shown_unit or (may_be_bare and not shown.unit)):
                    yield shown
        if shown_unit == "seconds" and high >= 60:
            yield from (n for n in numbers_on(step, _CLOCK) if n.unit == shown_unit and low <= n.value <= high)


def tolerance_of(value: float, decimals: int, approximate: bool) -> float:
    """How far a value may lie from one so written."""
    return max(0.5001 / 10.0**decimals, 0.06 * value if approximate else 0)


def _ranges(
    value: float, decimals: int, unit: str, approximate: bool
) -> list[tuple[str, bool, float, float, list[str]]]:
    tolerance = tolerance_of(value, decimals, approximate) if decimals or approximate or unit in SCALES else 0
    ranges = []
    for shown_unit, factor in _conversions(unit):
        low, high = (value - tolerance) * factor, (value + tolerance) * factor
        if factor < 1 and high < 1 and unit != "percent" and shown_unit != "seconds":
            continue  # no tool prints 0.2 minutes
        may_be_bare = (
            factor == 1 or high > 1000 or unit == "percent" or (unit, shown_unit) == ("milliseconds", "seconds")
        )
        ranges.append((shown_unit, may_be_bare, low, high, sorted(_leading_digits(low, high))))
    return ranges


def _numbers_starting(step: Step, digits: str) -> Iterator[Shown]:
    at = -1
    for _ in range(_MOST_PLACES):
        if (at := step.output.find(digits, at + 1)) < 0:
            break
        match = _NUMBER.match(step.output, at - (step.output[at - 1 : at] == "$"))
        if match and not _MINUTES.search(step.output, max(at - 6, 0), at):
            yield _shown(step, match)


def _conversions(unit: str) -> Iterator[tuple[str, float]]:
    yield (unit if unit in SCALES else ""), 1.0
    if unit == "percent":
        yield "", 0.01
    elif unit in SCALES:
        dimension, size = SCALES[unit]
        for other, (other_dimension, other_size) in SCALES.items():
            if (
                other_dimension == dimension
                and other != unit
                and 1e-4 < size / other_size < (1e10 if other == "bytes" else 1e5)
            ):
                yield other, size / other_size
        if dimension == "size" and unit != "bytes":
            yield "bytes", 1024 ** (len(str(int(size))) // 3)
            yield "kilobytes", 1024 ** (len(str(int(size))) // 3 - 1)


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
