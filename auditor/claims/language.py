"""Which language a report is in, told by the vocabulary that knows most of its words."""

import re
from functools import cache

from auditor.packs import load_pack, pack_names

_NOT_PROSE = re.compile(r"```.*?(?:```|\Z)|`[^`\n]*`", re.DOTALL)
_WORD = re.compile(r"[\u3040-\u9fff]|(?<![./\w-])[^\W\d_\u3040-\u9fff]+(?![./_]\w)")
_SAMPLE = 2000
_PLAIN_ENGLISH = frozenset({"the", "and", "is", "are", "was", "to", "of", "with", "that", "this", "it", "now", "in"})
_FEWEST_FOREIGN = 3


@cache
def _vocabulary(name: str) -> frozenset[str]:
    pack = load_pack("languages", name)
    return frozenset(" ".join([*pack["words"].values(), *pack["numbers"]]).replace(",", "").split())


def language_of(report: str) -> tuple[str, bool]:
    """The vocabulary to read the report with, and whether that is really its language."""
    prose = _NOT_PROSE.sub(" ", report[: _SAMPLE * 5])[:_SAMPLE].lower()
    words = _WORD.findall(prose)
    foreign = " ".join(word for word in words if not word.isascii())
    if not foreign and sum(map(_PLAIN_ENGLISH.__contains__, words)) * 12 > len(words):
        return "en", True
    others = [word for word in words if word not in _vocabulary("en")]
    english = sum(len(word) > 2 for word in words if word in _vocabulary("en"))
    scores = {name: _score(name, others, foreign) for name in pack_names("languages") if name != "en"}
    best = max(scores, key=scores.__getitem__)
    unsupported = load_pack("names", "unsupported")
    marks = frozenset(unsupported["common"].split(", "))
    unknown = sum(map(marks.__contains__, others)) + _letters_seen(unsupported["letters"], foreign)
    supported = unknown < _FEWEST_FOREIGN or unknown <= max(scores[best], english // 2)
    return best if supported and scores[best] * 3 > english else "en", supported


def _score(name: str, words: list[str], foreign: str) -> int:
    known = _vocabulary(name)
    letters = load_pack("languages", name).get("letters", {})
    hits = sum(
        word in known or any(f"{word[:end]}*" in known for end in range(5, min(len(word), 12)))
        for word in words
        if word[0] < "\u0370"  # other scripts are told by their letters
    )
    return hits + _letters_seen(letters, foreign)


def _letters_seen(letters: dict[str, int], words: str) -> int:
    """Words with a letter that marks a language, each counted by that letter's weight."""
    return sum(weight * len(re.findall(f"[{span}]\\S*", words)) for span, weight in letters.items() if words)
