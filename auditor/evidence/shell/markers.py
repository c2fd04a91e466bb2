"""Finds the lines that the script's own `echo` commands printed."""

from collections import Counter

from msgspec import Struct

from auditor.evidence.shell.flow import Stop
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.syntax import pattern

_MAX_MARKERS = 200


class Markers(Struct, gc=False):
    spans: list[tuple[int, int]]  # of the marker lines in the output, in order
    prints: tuple[tuple[int, int], ...]  # for each marker's stop, a bit for each of those lines that has its text
    banned: list[int]  # edges that a printed exit status rules out


def find_markers(stops: list[Stop], output: str, whole: bool) -> Markers:
    """A marker is left out when the output cannot settle how often it was printed."""
    stops = stops[:_MAX_MARKERS]
    expected = Counter([stop.marker for stop in stops])
    found = {marker: _occurrences(marker, output) for marker in expected}
    starts = {start for lines in found.values() for start, _, _ in lines}
    for marker, count in expected.items():
        lines = found[marker]
        if marker == UNKNOWN and count == 1 and lines and not output[lines[-1][1] :].strip():
            found[marker] = lines[-1:]  # a bare `echo $?` that ends the output
        elif len(lines) > count or (len(lines) < count and (not whole or _is_glued(marker, output, starts))):
            del found[marker]
    ordered = sorted((start, end, marker) for marker, lines in found.items() for start, end, _ in lines)
    bits = dict.fromkeys(found, 0)
    for position, (_, _, marker) in enumerate(ordered):
        bits[marker] |= 1 << position
    banned = []
    statuses = {marker: iter(lines) for marker, lines in found.items() if len(lines) == expected[marker]}
    for stop in stops:
        if stop.probes and stop.marker in statuses:
            for (zero, other), status in zip(stop.probes, next(statuses[stop.marker])[2], strict=False):
                banned += other if status == "0" else zero
    prints = tuple([(stop.index, bits[stop.marker]) for stop in stops if stop.marker in bits])
    return Markers([(start, end) for start, end, _ in ordered], prints, banned)


def _occurrences(marker: str, output: str) -> list[tuple[int, int, list[str]]]:
    """Each line that is the marker: its start, its end and the statuses in it."""
    head, *tails = marker.split(UNKNOWN)
    lines: list[tuple[int, int, list[str]]] = []
    if not head:
        candidates = [match.start() for match in pattern(r"(?m)^\d{1,3}\b").finditer(output)]
        return [line for at in candidates if (line := _read_statuses(tails, output, at, at))]
    end = 0
    while len(lines) <= _MAX_MARKERS and (at := output.find(head, end)) >= 0:
        start, end = output.rfind("\n", 0, at) + 1, output.find("\n", at) % (len(output) + 1)
        if tails:  # it may follow output that lacks a final line break
            if not output[start:at][-1:].isalpha() and (line := _read_statuses(tails, output, at, at + len(head))):
                lines.append(line)
        elif output[start:end].strip() == head:
            lines.append((start, end, []))
    return lines


def _read_statuses(tails: list[str], output: str, start: int, at: int) -> tuple[int, int, list[str]] | None:
    statuses = []
    for tail in tails:
        number = pattern(r"\d{1,3}").match(output, at)
        if number is None or not output.startswith(tail, number.end()):
            return None
        statuses.append(number[0])
        at = number.end() + len(tail)
    return (start, at, statuses) if output[at : at + 1] in ("", "\n") else None


def _is_glued(marker: str, output: str, marker_starts: set[int]) -> bool:
    """Whether its text also stands in a line that is no marker, as after output with no final line break."""
    head, end = marker.partition(UNKNOWN)[0], 0
    while head and (at := output.find(head, end)) >= 0:
        start, end = output.rfind("\n", 0, at) + 1, output.find("\n", at) % (len(output) + 1)
        if start not in marker_starts and at not in marker_starts:
            if UNKNOWN in marker or output[start:end].rstrip().endswith(head) or not marker_starts:
                return UNKNOWN in marker or output[start:end].rstrip().endswith(head)
    return not head
