"""The words that say what a number in an output is: those beside it, or the head of its column."""

import re
from functools import lru_cache

from auditor.evidence.numbers import Shown

_WORD = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+|[^\W\d_]+")
_FREE_NUMBER = re.compile(r"(?<![\w.-])\d")
_LABEL_START = re.compile(r"(?s:.*)(?:[,;|│{\t]|(?<![\w.-])\d[\d.]*\w*%?[ )])")
_NOUNS = re.compile(r"\)?(?: [A-Za-z][\w/-]*(?![\w/-]*[:=])){1,3}")
_COLUMN = re.compile(r"\S+(?: \S+)*")
_SEPARATORS = "|│\t,"
_FURTHEST_HEAD = 6000  # characters above


@lru_cache(maxsize=2048)
def spelled_out(text: str) -> str:
    """In lower case, with a space either side of each word, so that `rowCount` and `row_count` both hold " row"."""
    return f" {' '.join(_WORD.findall(text)).lower()} "


def label_of(shown: Shown) -> str:
    """Empty for a number that stands alone."""
    before = shown.preceding[-60:]
    own = before[start.end() :] if (start := _LABEL_START.match(before)) else before
    is_a_key = own.rstrip(" \"'(").endswith((":", "="))
    nouns = _NOUNS.match(shown.following)
    words = spelled_out(own).split()[-4 if is_a_key else -1 if nouns else -2 :]
    head = "" if is_a_key else _column_head(shown)
    return spelled_out(head or " ".join(words) + (nouns[0] if nouns else "")).rstrip() + " "


def _column_head(shown: Shown) -> str:
    line, before = shown.line, shown.preceding
    separator = next((mark for mark in _SEPARATORS if mark in line and f"{mark} " != ", " * (", " in line)), "")
    if not separator and "  " not in line.strip() and line.strip() != shown.text:
        return ""
    start = shown.offset - len(before)
    above = shown.step.output[max(start - _FURTHEST_HEAD, 0) : start].split("\n")
    for head in reversed(above):
        if _FREE_NUMBER.search(head) or not any(map(str.isalpha, head)):
            continue
        if not separator:
            return _cell_above(head, line, len(before), len(before) + len(shown.text))
        cells = head.split(separator)
        return cells[before.count(separator)] if len(cells) == line.count(separator) + 1 > before.count(separator) else ""
    return ""


def _cell_above(head: str, line: str, start: int, end: int) -> str:
    """In a table that spaces align. A number alone on its line has the whole heading."""
    if len(line.split()) == 1:
        return head[:80]
    cells = list(_COLUMN.finditer(head))
    return next((cell[0] for cell in cells if cell.start() < end and start < cell.end() and len(cells) > 1), "")
