"""What each whole number in a clause counts."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from auditor.claims.words import Words

# By concept, the most specific first.
_ROLES = {
    "file": "files",
    "insertions": "insertions",
    "deletions": "deletions",
    "xfail": "foreseen",
    "failures": "failed",
    "fail": "failed",
    "pass": "passed",
    "skip": "skipped",
    "warnings": "warnings",
    "errors": "errors",
    "assertions": "assertions",
    "tests": "tests",
    "test_unit": "tests",
    "commit": "commits",
    "lines": "lines",
    "total": "total",
}
_COUNTABLE = " ".join(_ROLES)
_REACH = 4  # words between a number and what it counts


class Count(NamedTuple):
    role: str  # "passed", "files", "insertions"; empty for a thing that the vocabulary lacks
    value: int
    position: int


def counts_in(words: Words) -> tuple[Count, ...]:
    return _remembered(words) if "number" in words.tags else ()


@lru_cache(maxsize=16)  # several readers ask about the same clause
def _remembered(words: Words) -> tuple[Count, ...]:
    return tuple(_counts(words))


def _counts(words: Words) -> Iterator[Count]:
    taken = -1
    for index in words.positions("number"):
        value = words[index].whole
        if value is None or index <= taken:
            continue
        if words.at(index, "plus minus"):
            yield Count("insertions" if words.at(index, "plus") else "deletions", value, index)
        elif (at := _denominator(words, index)) is not None:
            taken = at
            if role := _role_of_fraction(words, index, at):
                yield from (Count(role, value, index), Count("total", words[at].whole or 0, at))
        elif not words.at(index + 1, "UNITS"):
            yield Count(_role(words, index), value, index)


def _denominator(words: Words, index: int) -> int | None:
    """Where the total of "3/5" or "3 of the 5" stands."""
    at = index + 2 + words.at(index + 2, "determiner")
    if not (words.at(index + 1, "slash of") and words.holds(at)) or words.at(at, "plus minus"):
        return None
    total = words[at].whole
    return at if total is not None and total >= words[index].number else None  # "80 / 2 failed" is two counts


def _role_of_fraction(words: Words, index: int, total: int) -> str:
    role = _role_after(words, total) or _role_before(words, index)
    of_something_else = words.at(total + 1, "word name")  # "6/6 criteria passed"
    if of_something_else and role in ("", "passed", "failed") and not words.after(total, 3).has("tests"):
        return ""
    return "passed" if role in ("", "total") else role


def _role(words: Words, index: int) -> str:
    in_pairs = words.at(index - 1, "colon") and words.at(index + 2, "colon")  # "ok=4 failed=0"
    after = "" if in_pairs else _role_after(words, index)
    before = _role_before(words, index) if after in ("", "lines") else ""
    return before if before in ("insertions", "deletions") else after or before


def _role_at(words: Words, index: int) -> str:
    if not words.at(index, _COUNTABLE) or words.at(index, "command name clean"):
        return ""
    return next(role for concept, role in _ROLES.items() if concept in words[index].tags)


def _role_after(words: Words, number: int) -> str:
    for index in range(number + 1, number + 1 + _REACH):
        if role := _role_at(words, index):
            return role
        if words.at(index, "UNITS JOINTS number in with"):
            break
    return ""


def _role_before(words: Words, number: int) -> str:
    if words.at(number + 1, "word items name") or words.at(number - 1, "noun"):  # "3 comments", "Pass 2"
        return ""
    if words.at(number - 1, "adds removes"):
        return "insertions" if words.at(number - 1, "adds") else "deletions"
    for index in range(number - 1, number - 1 - _REACH, -1):
        if role := _role_at(words, index):
            return "" if role in ("commits", "lines") else role
        if not words.at(index, "colon cell be article changed created deleted all now arrow bracket"):
            break
    return ""
