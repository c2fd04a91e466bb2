"""The lists and patterns under rules/review/."""

import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from ahocorasick_rs import AhoCorasick, Implementation

from auditor.packs import load_pack

SEPARATOR = "\0"


@cache
def words(pack: str, key: str) -> tuple[str, ...]:
    text = load_pack("review", pack)[key]
    return tuple(text.split(", ") if ", " in text else text.split())


@cache
def code_pattern(key: str) -> re.Pattern[str]:
    return re.compile(load_pack("review", "code")[key], re.MULTILINE)


def code_lines(text: str) -> list[str]:
    """Without comments, indentation and blank lines."""
    marks = words("code", "comment_marks")
    return [
        line for line in map(str.strip, text.split("\n")) if line and (line[:2] == "#[" or not line.startswith(marks))
    ]


def holds_any(text: str, pieces: tuple[str, ...]) -> bool:
    return bool(_finder(pieces).find_matches_as_indexes(text))


def parts_holding(joined: str, pieces: tuple[str, ...]) -> list[int]:
    """Which of the texts joined by SEPARATOR hold a piece. One search through them all is quicker than one each."""
    found: dict[int, None] = {}
    index = position = 0
    for _, start, _ in _finder(pieces).find_matches_as_indexes(joined):
        index += joined.count(SEPARATOR, position, start)
        found[index], position = None, start
    return list(found)


@lru_cache(maxsize=64)
def _finder(pieces: tuple[str, ...]) -> AhoCorasick:
    return AhoCorasick(pieces, implementation=Implementation.DFA)


@lru_cache(maxsize=4096)
def is_listed(path: str, key: str, pack: str = "paths") -> bool:
    """Whether the file's name, or for a pattern with a slash the end of its path, is in a list."""
    return _matcher(pack, key)("/" + path)


@cache
def _matcher(pack: str, key: str) -> Callable[[str], bool]:
    """A pattern is compiled only when a path holds its longest literal piece."""
    patterns = [(max(re.split(r"\[.*?\]|[*?]", word), key=len), word) for word in words(pack, key)]

    def matches(path: str) -> bool:
        name = path.rpartition("/")[2]
        return any(
            fnmatchcase(path, "*/" + word) if "/" in word else fnmatchcase(name, word)
            for piece, word in patterns
            if piece in path
        )

    return matches
