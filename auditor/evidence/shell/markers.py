"""Finds the lines that the script's own `echo` commands printed."""

from itertools import islice
from typing import TypeAlias

from msgspec import Struct

from auditor.evidence.shell.flow import Stop
from auditor.evidence.shell.lines import lines_with
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.syntax import pattern

_MAX_MARKERS = 200
_MAX_LINES = 1000

Line: TypeAlias = tuple[int, int, list[str]]  # its start, its end and the exit statuses in it


class Markers(Struct, gc=False):
    spans: list[tuple[int, int]]  # of the marker lines in the output, in order
    prints: tuple[tuple[int, int], ...]  # for each marker's stop, a bit for each of those lines that has its text
    banned: list[int]  # edges that a printed exit status rules out


NO_MARKERS = Markers([], (), [])


def find_markers(stops: list[Stop], output: str, whole: bool) -> Markers:
    """A marker is left out when the output cannot settle how often it was printed."""
    if len(stops) > _MAX_MARKERS:
        return NO_MARKERS
    expected: dict[str, int] = {}
    for stop in stops:
        expected[stop.marker] = expected.get(stop.marker, 0) + 1
    found = {marker: _occurrences(marker, output) for marker in expected}
    starts = {start for lines in found.values() for start, _, _ in lines}
    for marker, count in expected.items():
        lines = found[marker]
        if marker == UNKNOWN and count == 1 and lines and stops[-1].marker == marker:
            found[marker] = lines[-1:]  # a bare `echo $?` is the last of the lines that are a number
            if output[lines[-1][1] :].strip() and len(lines) > 1:
                del found[marker]
        elif len(lines) > count or (len(lines) < count and (not whole or _is_glued(marker, output, starts))):
            del found[marker]
    ordered = sorted([(start, end, marker) for marker, lines in found.items() for start, end, _ in lines])
    bits = dict.fromkeys(found, 0)
    for position, (_, _, marker) in enumerate(ordered):
        bits[marker] |= 1 << position
    prints = tuple([(stop.index, bits[stop.marker]) for stop in stops if stop.marker in bits])
    complete = {marker: lines for marker, lines in found.items() if len(lines) == expected[marker]}
    return Markers([(start, end) for start, end, _ in ordered], prints, _ruled_out(stops, complete))


def _ruled_out(stops: list[Stop], lines: dict[str, list[Line]]) -> list[int]:
    banned = []
    for stop in stops:
        if stop.probes and stop.marker in lines:
            for (zero, other), status in zip(stop.probes, lines[stop.marker].pop(0)[2], strict=False):
                banned += other if status == "0" else zero
    return banned


def _occurrences(marker: str, output: str) -> list[Line]:
    head, *tails = marker.split(UNKNOWN)
    if not head:
        numbers = islice(pattern(r"(?m)^\d").finditer(output), _MAX_LINES)
        return [line for number in numbers if (line := _read_statuses(tails, output, number.start(), number.start()))]
    lines: list[Line] = []
    for start, at, end in islice(lines_with(head, output), _MAX_LINES):
        if not tails:
            if output[start:end].strip() == head:
                lines.append((start, end, []))
        # A status may follow output that lacks a final line break, but not another marker's words.
        elif not output[start:at].strip()[-1:].isalpha() and (
            line := _read_statuses(tails, output, at, at + len(head))
        ):
            lines.append(line)
    return lines


def _read_statuses(tails: list[str], output: str, start: int, at: int) -> Line | None:
    statuses = []
    for tail in tails:
        number = pattern(r"\d{1,3}").match(output, at)
        if number is None or not output.startswith(tail, number.end()):
            return None
        statuses.append(number[0])
        at = number.end() + len(tail)
    return (start, at, statuses) if output[at : at + 1] in ("", "\n") else None


def _is_glued(marker: str, output: str, marker_starts: set[int]) -> bool:
    """Whether it may be part of a line that is no marker, as after output with no final line break."""
    head, status, _ = marker.partition(UNKNOWN)
    return not head or any(
        start not in marker_starts and at not in marker_starts and (status or output[start:end].rstrip().endswith(head))
        for start, at, end in islice(lines_with(head, output), _MAX_LINES)
    )
