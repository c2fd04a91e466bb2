"""Which language a report is in, told by its commonest words."""

import re
from functools import cache

from auditor.packs import load_pack, pack_names

_NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`|https?://\S+|[\w-]*[./_\d][\w./-]*\w", re.DOTALL | re.ASCII)
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")
_SAMPLE = 3000
_ENGLISH_SHARE = 0.15  # of words; English prose is about a third common words
_FEWEST_FOREIGN = 3


@cache
def _common_words(folder: str, name: str) -> frozenset[str]:
    return frozenset(load_pack(folder, name)["common"].split(", "))


def language_of(report: str) -> tuple[str, bool]:
    """The vocabulary to read the report with, and whether that is really its language."""
    words = _WORD.findall(_NOT_PROSE.sub(" ", report[:_SAMPLE]).lower())

    def uses(name: str, folder: str = "languages") -> int:
        return sum(map(_common_words(folder, name).__contains__, words))

    english = uses("en")
    foreign = [word for word in words if not word.isascii()]
    if not foreign and english > _ENGLISH_SHARE * len(words):
        return "en", True
    scores = {name: uses(name) + _letters_seen(name, foreign) for name in pack_names("languages")}
    best = max(scores, key=lambda name: (scores[name] * (1 if name == "en" else 2), name == "en"))
    unknown = uses("unsupported", "names") + _letters_seen("unsupported", foreign, "names")
    if best == "en":
        unknown = max(unknown, sum(word[0] > "\u036f" for word in foreign))
    return best, unknown < _FEWEST_FOREIGN or unknown * (2 if best == "en" else 1) <= scores[best]


def _letters_seen(name: str, words: list[str], folder: str = "languages") -> int:
    """Words with a letter that marks the language, each counted by that letter's weight."""
    letters = load_pack(folder, name).get("letters", {}) if words else {}
    return sum(weight * len(re.findall(f"[{span}]\\S*", " ".join(words))) for span, weight in letters.items())
