"""Which language a report is in, told by the vocabulary that knows most of its words."""

import re
from functools import cache, lru_cache

from auditor.packs import load_pack, pack_names

_CODE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)
_WORD = r"(?<![./\w-])[^\W\d_]+(?![./_]\w)|[^\W\x00-\u303f]"  # plain English never needs it compiled
_SAMPLE = 1500  # characters of prose
_ENGLISH = (" the ", " and ", " is ", " are ", " was ", " to ", " of ", " with ", " that ", " this ", " now ", " in ")
_CHARACTERS_AN_ENGLISH_WORD = 80  # plain English has one of those far more often than this
_FEWEST_FOREIGN = 3
_FIRST_NON_LATIN, _FIRST_UNSPACED = "\u0370", "\u3040"


def language_of(report: str) -> tuple[str, bool]:
    """The vocabulary to read the report with, and whether that is really its language."""
    prose = _CODE.sub(" ", report[: _SAMPLE * 5])[:_SAMPLE].lower()
    letters = [] if prose.isascii() else [letter for letter in set(prose) if letter > "\x7f" and letter.isalpha()]
    if not letters and sum(map(prose.count, _ENGLISH)) * _CHARACTERS_AN_ENGLISH_WORD > len(prose):
        return "en", True
    words = re.findall(_WORD, prose)
    scores = dict.fromkeys(("unsupported", *pack_names("languages")), 0.0)
    for word in words:
        for name in _languages_with(word) if word[0] < _FIRST_NON_LATIN else ():
            scores[name] += 1
    for letter in letters:
        # A word of an alphabet has several letters, where a character is much of a word.
        share = 0.2 if _FIRST_NON_LATIN <= letter < _FIRST_UNSPACED else 1
        for name, weight in _languages_marked_by(letter):
            scores[name] += weight * prose.count(letter) * share
    english, unknown = scores.pop("en"), scores.pop("unsupported")
    best = max(scores, key=scores.__getitem__)
    supported = unknown < _FEWEST_FOREIGN or unknown <= max(scores[best], english // 2)
    return best if supported and scores[best] * 3 > english else "en", supported


@lru_cache(maxsize=20_000)
def _languages_with(word: str) -> tuple[str, ...]:
    if word in _vocabulary("en"):
        return ("en",) if len(word) > 2 else ()
    forms = {word, *(f"{word[:end]}*" for end in range(5, min(len(word), 12)))}
    return tuple(name for name in ("unsupported", *pack_names("languages")) if not forms.isdisjoint(_vocabulary(name)))


@cache
def _vocabulary(name: str) -> frozenset[str]:
    if name == "unsupported":
        return frozenset(load_pack("names", name)["common"].split(", "))
    pack = load_pack("languages", name)
    return frozenset(" ".join([*pack["words"].values(), *pack["numbers"]]).replace(",", "").split())


@cache
def _languages_marked_by(letter: str) -> tuple[tuple[str, int], ...]:
    return tuple((name, weight) for name, pattern, weight in _marks() if pattern.match(letter))


@cache
def _marks() -> list[tuple[str, re.Pattern[str], int]]:
    packs = {name: load_pack("languages", name) for name in pack_names("languages")}
    packs["unsupported"] = load_pack("names", "unsupported")
    return [
        (name, re.compile(f"[{letters}]"), weight)
        for name, pack in packs.items()
        for letters, weight in pack.get("letters", {}).items()
    ]
