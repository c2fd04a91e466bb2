"""Counts that a result shows without naming them: the length of a file, and of a listing."""

import re
from collections.abc import Iterator
from itertools import islice

import msgspec
from msgspec.structs import replace

from auditor.evidence.labels import is_a_result
from auditor.evidence.numbers import SCANNED, Shown, numbers_on
from auditor.evidence.shell.types import Part
from auditor.model.trace import Action, Status, Step
from auditor.packs import names_in

_COUNTED_LINES = re.compile(r"^ *\d+(?: +\d+){0,2}(?: \S+)? *$", re.MULTILINE)
_DIFFSTAT = re.compile(r"\| +\d+ (?:\++|-+)$|1 file changed, \d+ \w+\(.\)$", re.MULTILINE)
_NAMED_LINES = re.compile(r"\d lines\b|\b[Ll]ines\"?[:=] *\d+(?![\d.%])")
_INSERTIONS_AND_DELETIONS = re.compile(r"(\d{1,9}) insertions?\(\+\), (\d{1,9}) deletion")
_LISTED_FILE = re.compile(r"^-r[\w@+.-]{8,9} +\d+ \S+ +\S+ +(\d{1,15}) ", re.MULTILINE)
_CLOCK_TIME = re.compile(
    r"(?:[Tt]ime|[Ee]lapsed|Duration|ss\)):? {1,4}((\d{1,2}):(\d\d(?:\.\d{1,6})?))(?![:\d]| ?[AaPp][Mm])"
)
_SECONDS = re.compile(r":\d\d(?<=[ \d]\d:\d\d)")  # far faster to find
_TIMED_BY_ZSH = re.compile(r"% cpu ((?:(\d{1,2}):)?(\d{1,2}\.\d{1,3})) total")
_PRINT_BYTES = ("wc -c", "du -b", "du -sb", "stat -c", "stat -f")
_MOST_LINES_READ = 2000  # a read tool stops there
_NUMBERED_LINE = re.compile(r" *(\d{1,9})[\t→]")


def lengths_in(step: Step) -> Iterator[Shown]:
    """Numbers of lines: from `wc`, a diffstat, a numbered print of a whole file, or so called."""
    if "wc " in step.command and _counts_lines(step):
        yield from (n for n in numbers_on(step, _COUNTED_LINES) if not n.preceding.strip())
    if "git" in step.command:
        for shown in numbers_on(step, _DIFFSTAT):
            if shown.preceding.rstrip().endswith(("|", "changed,")):
                yield shown
    if step.action is Action.SHELL:
        for shown in numbers_on(step, _NAMED_LINES) if "ines" in step.output else ():
            if (shown.following.startswith(" lines") or "ines" in shown.preceding[-10:]) and is_a_result(shown):
                yield shown
    if step.command.startswith(("nl ", "cat -n ")) and "|" not in step.command:
        yield from _last_line_number(step)


def length_read(step: Step) -> Iterator[Shown]:
    """That of a file which was read to its end."""
    if step.action is Action.READ and not (step.query or step.gap):
        yield from (shown for shown in _last_line_number(step) if shown.value < _MOST_LINES_READ)


def _last_line_number(step: Step) -> Iterator[Shown]:
    last = step.output.rstrip("\n").rfind("\n") + 1
    if match := _NUMBERED_LINE.match(step.output, last):
        length = int(match[1]) - (not step.output[match.end() :].strip())  # the final newline may be numbered too
        yield Shown(step, str(length), length, 0, "", match.start(1))


def file_sizes_in(step: Step) -> Iterator[Shown]:
    """Bytes printed without a unit, by `ls -l`, `wc -c`, `du -b` or `stat`."""
    if "ls " in step.command:
        for match in islice(_LISTED_FILE.finditer(step.output, 0, SCANNED), 60):
            yield Shown(step, match[1], int(match[1]), 0, "bytes", match.start(1))
    if any(map(step.command.__contains__, _PRINT_BYTES)):
        yield from (replace(n, unit="bytes") for n in numbers_on(step, _COUNTED_LINES) if not n.preceding.strip())


def clock_times_in(step: Step) -> Iterator[Shown]:
    """Durations written as minutes and seconds: "Total time: 01:34"."""
    pattern = _TIMED_BY_ZSH if "% cpu " in step.output else _CLOCK_TIME
    start = max(len(step.output) - SCANNED, 0)
    if pattern is _CLOCK_TIME and not _SECONDS.search(step.output, start):
        return
    for match in pattern.finditer(step.output, start):
        seconds = 60 * int(match[2] or 0) + float(match[3])
        yield Shown(step, match[1], seconds, len(match[3].partition(".")[2]), "seconds", match.start(1))


def _counts_lines(step: Step) -> bool:
    return "wc -l" in step.command or "wc -" not in step.command


def net_lines_in(step: Step) -> Iterator[Shown]:
    """By how many lines a diff makes the code longer or shorter."""
    for match in _INSERTIONS_AND_DELETIONS.finditer(step.output[-SCANNED:] if "git" in step.command else ""):
        net = abs(int(match[1]) - int(match[2]))
        yield Shown(step, f"a net {net}", net, 0, "", match.start() + max(len(step.output) - SCANNED, 0))


def entries_in(step: Step, parts: list[Part]) -> Shown | None:
    """How many things a listing holds, when the output is that one listing, whole."""
    if step.gap or step.status is not Status.OK or len(step.output) > SCANNED:
        return None
    commands = [part.command for part in parts if part.command.program != "cd"]
    if step.action is not Action.SEARCH:
        if not commands or any(not command.piped or command.program in ("head", "tail") for command in commands[1:]):
            return None
        if names_in("measures", "listings").isdisjoint((commands[0].program, *commands[0].args)):
            return None
    count = _length_of_array(step.output) if step.output.lstrip()[:1] in "[{" else _rows(step.output)
    return Shown(step, f"a list of {count}", count, 0, "", 0) if count else None


def _length_of_array(output: str) -> int:
    try:
        return len(msgspec.json.decode(output, type=list[msgspec.Raw]))
    except (msgspec.DecodeError, RecursionError):
        return 0


def _rows(output: str) -> int:
    """Zero where the lines are not one for each thing."""
    rows = output.strip().split("\n")
    rows = rows[1:] if rows[0].isupper() or rows[0].startswith(("total ", "Found ")) else rows
    rows = [row for row in rows if not row.endswith((" .", " .."))]
    uneven = any(not row.strip() or row.endswith(":") for row in rows) or len({row.count("\t") for row in rows}) > 1
    return 0 if uneven or (len(rows) == 1 and (" " in rows[0] or rows[0].isdigit())) else len(rows)
