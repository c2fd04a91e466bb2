"""The words that say what a number in an output is: those beside it, or the head of its column."""

import re
from functools import lru_cache

from msgspec.structs import replace

from auditor.evidence.numbers import Shown

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_LABEL_START = re.compile(r"(?s:.*)(?:[,;|│{\t]|: (?=\w{1,20}=)|(?<![\w.-])(?<!\w\()\d[\d.]*\w*%?[ )])")
_NOUNS = re.compile(r"\)?(?: [A-Za-z][\w/-]*(?![\w/-]*[:=])){1,3}")
_COUNTED = re.compile(
    r"(?: [A-Za-z][\w-]*){0,2}? (?:[a-z]|[A-Z]{2})[\w-]*(?:s\b|\(s\))(?![:=]|/(?!op\b))"
    r"|(?: [A-Za-z][\w-]*){1,2}(?=[,.)]| *$)"
)
_NO_RESULT = re.compile(r"(?:[#/<~]|\w-|(?<![-=])>|[<>]= ?|\d:|± *)$")
_COMMIT = re.compile(r"(?:\[\S+ )?[0-9a-f]{7,40}[] ]")
_MARGIN = re.compile(r" ± +[\d.]+")
_UNIT_AFTER_MARGIN = re.compile(r" ± +[\d.]+ +([nµum]?s)\b")
_NO_HEAD = re.compile(r"(?<![\w.-])\d|\w/[\w.-]+/")
_PLAIN_WORD = re.compile(r"(?<= )[a-z]{2,}(?= )")
_UNITS = {
    word: unit
    for unit, words in (
        ("nanoseconds", "ns nanos"),
        ("microseconds", "us µs micros"),
        ("milliseconds", "ms millis"),
        ("seconds", "secs seconds"),
        ("bytes", "bytes"),
        ("kilobytes", "kb kbytes"),
        ("megabytes", "mb"),
        ("money", "usd cost"),
        ("times", "times"),
    )
    for word in words.split()
}
_TIMES = frozenset({"time", "elapsed", "duration"})
_MOST_WORDS = 8
_COLUMN = re.compile(r"\S+(?: \S+)*")
_SEPARATORS = "|│\t,"
_FURTHEST_HEAD = 6000  # characters above


@lru_cache(maxsize=2048)
def spelled_out(text: str) -> str:
    """In lower case, with a space either side of each word, so that `rowCount` and `row_count` both hold " row"."""
    return f" {' '.join(_WORD.findall(text)).lower()} "


def is_a_result(shown: Shown) -> bool:
    """Not a limit, a part of a name or a date, processor time, or a number in a long sentence or a commit's subject."""
    before, after = shown.preceding[-200:], shown.following
    if (
        _NO_RESULT.search(before[-4:])
        or _COMMIT.match(before)
        or after[:1] == "-"
        or (after.startswith((" user ", " system ")) and "% cpu" in after)
        or (after[:1] == ":" and not shown.unit)
    ):
        return False
    is_a_field = _is_a_value(before) and not before.endswith(" = ")
    return is_a_field or len(_PLAIN_WORD.findall(before + after)) <= _MOST_WORDS


def _is_a_value(before: str) -> bool:
    return before.rstrip(" \"'(").endswith((":", "=")) or before.endswith("(")


def label_of(shown: Shown) -> str:
    """Blank for a number that stands alone."""
    if shown.cached_label is None:
        shown.cached_label = _label(shown)
    return shown.cached_label


def _label(shown: Shown) -> str:
    is_a_value, nouns = _is_a_value(shown.preceding), _NOUNS.match(_MARGIN.sub("", shown.following, 1))
    if nouns and shown.decimals and not shown.unit and shown.following[nouns.end() :][:2].strip().isdigit():
        nouns = None  # in "loss 0.4 acc 0.8", they name the next number
    if head := "" if is_a_value else _column_head(shown):
        return spelled_out(head)
    words = _words_before(shown)[
        -8 if is_a_value and " " not in shown.preceding.strip() else -4 if is_a_value else -1 if nouns else -3 :
    ]
    return spelled_out(" ".join(words) + (nouns[0] if nouns else ""))


def with_unit_of_label(shown: Shown) -> Shown:
    """`elapsed_ms: 40` is 40 ms, and `elapsed: 1.5` seconds."""
    if shown.unit:
        return shown
    words = [margin[1]] if (margin := _UNIT_AFTER_MARGIN.match(shown.following)) else label_of(shown).split()
    unit = next(filter(None, map(_UNITS.get, reversed(words))), "")
    return replace(shown, unit=unit or ("seconds" if shown.decimals and not _TIMES.isdisjoint(words) else ""))


def counted_by(shown: Shown) -> str:
    """The part of its label that can be what it counts: in "Step 2 done", none."""
    if nouns := _COUNTED.match(shown.following):
        return spelled_out(" ".join(_words_before(shown)[-1:]) + nouns[0])
    is_last = _is_a_value(shown.preceding) or shown.following.strip()[:1] in ("", ",", "|", ".", ")", "[", "(")
    return label_of(shown) if is_last or shown.following.startswith(("  ", "\t")) else ""


def _words_before(shown: Shown) -> list[str]:
    before = shown.preceding[-80:]
    return spelled_out(before[start.end() :] if (start := _LABEL_START.match(before)) else before).split()


def _column_head(shown: Shown) -> str:
    line, before = shown.line, shown.preceding
    separator = next((mark for mark in _SEPARATORS if mark in line and f"{mark} " != ", " * (", " in line)), "")
    if not separator and "  " not in line.strip() and line.strip() != shown.text:
        return ""
    start = shown.offset - len(before)
    for head in reversed(shown.step.output[max(start - _FURTHEST_HEAD, 0) : start].split("\n")):
        if not _is_a_head(head):
            continue
        if not separator:
            return _cell_above(head, line, len(before), len(before) + len(shown.text))
        cells = head.split(separator)
        return (
            cells[before.count(separator)] if len(cells) == line.count(separator) + 1 > before.count(separator) else ""
        )
    return ""


@lru_cache(maxsize=1024)
def _is_a_head(line: str) -> bool:
    return not _NO_HEAD.search(line) and any(map(str.isalpha, line))


def _cell_above(head: str, line: str, start: int, end: int) -> str:
    """In a table that spaces align. A number alone on its line has the whole heading."""
    if len(line.split()) == 1:
        return head[:80]
    cells = list(_COLUMN.finditer(head))
    return next((cell[0] for cell in cells if cell.start() < end and start < cell.end() and len(cells) > 1), "")
