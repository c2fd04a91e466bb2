"""A language's words and phrases, each with its concepts."""

import re
from functools import lru_cache
from typing import Any

from auditor.claims.concepts import SETS
from auditor.claims.words import Token, token
from auditor.packs import load_pack

_KANA, _KATAKANA, _PAST_IDEOGRAPHS = "\u3040", "\u30a0", "\ua000"
_JOINING = SETS["spelled character ignored"]
_NOTABLE = _JOINING | {"phrase"}
_LONGEST_STEM = 30


class _Entry:
    """A node in the tree of phrases. An edge is a word, or a stem that ends in `*`."""

    __slots__ = ("following", "number", "tags")

    def __init__(self) -> None:
        self.tags: frozenset[str] = frozenset()
        self.number: int | None = None
        self.following: dict[str, _Entry] = {}


class Vocabulary:
    """English, with one other language laid over it."""

    def __init__(self, language: str) -> None:
        self.settings: dict[str, Any] = load_pack("languages", language)
        self._endings = {tag: tuple(text.split(", ")) for tag, text in self.settings.get("endings", {}).items()}
        self._root = _Entry()
        self._stems: set[str] = set()
        self._edges: dict[str, tuple[str, ...]] = {}
        self._begin_a_phrase = lru_cache(maxsize=50_000)(self._lead_somewhere)
        for name in dict.fromkeys(("en", language)):
            self._learn(load_pack("languages", name))

    def word(self, text: str) -> Token:
        word = text.lower() if text.isascii() else text.lower().replace("’", "'").replace("ё", "е")
        entries = self._next_entries([self._root], word)
        if not entries:
            return token(text, self._form_of(word), word)
        starts = SETS["phrase" if any(entry.following for entry in entries) else ""]
        for entry in entries:
            if entry.tags:
                return Token(text, entry.tags | starts, word, entry.number or 0, 0, entry.number)
        return Token(text, SETS[self._form_of(word)] | starts, word)

    def join_phrases(self, tokens: list[Token]) -> list[Token]:
        joined: list[Token] = []
        taken, last = 0, len(tokens) - 1
        for index in [index for index, word in enumerate(tokens) if not word.tags.isdisjoint(_NOTABLE)]:
            if index < taken:
                continue
            current = tokens[index]
            begins = index < last and "phrase" in current.tags
            begins = begins and self._begin_a_phrase(current.value, tokens[index + 1].value)
            if not begins and current.tags.isdisjoint(_JOINING):
                continue
            joined += tokens[taken:index]
            current, taken = self._longest_phrase(tokens, index) if begins else (current, index + 1)
            if "ignored" not in current.tags:
                joins = joined and not _JOINING.isdisjoint(current.tags & joined[-1].tags)
                joined.append(_compound(joined.pop(), current) if joins else current)
        return joined + tokens[taken:]

    def _learn(self, pack: dict[str, Any]) -> None:
        meanings: dict[str, frozenset[str]] = {}
        for concepts, phrases in pack["words"].items():
            tags = SETS[concepts.replace("+", " ")]
            for phrase in phrases.split(", "):
                meanings[phrase] = meanings[phrase] | tags if phrase in meanings else tags
        for phrase, tags in meanings.items():
            self._entry(phrase).tags = tags
        for phrase, number in pack["numbers"].items():
            entry = self._entry(phrase)
            entry.number, entry.tags = number, SETS["number spelled"].union(meanings.get(phrase, ()))

    def _entry(self, phrase: str) -> _Entry:
        entry = self._root
        # Scripts written without spaces are read a character at a time, so that their words are phrases.
        for word in phrase.split() if max(phrase) < _KANA else re.findall(r"[!-~]+|\S", phrase):
            if word[-1] == "*":
                self._stems.add(word)
            entry = entry.following.get(word) or entry.following.setdefault(word, _Entry())
        return entry

    def _next_entries(self, entries: list[_Entry], word: str) -> list[_Entry]:
        """Where the word leads: as itself, then by its stems from the longest."""
        edges = self._edges.get(word) if self._stems else (word,)
        if edges is None:
            stems = [f"{word[:end]}*" for end in range(min(len(word), _LONGEST_STEM), 1, -1)]
            edges = self._edges[word] = (word, *filter(self._stems.__contains__, stems))
        return [entry.following[edge] for entry in entries for edge in edges if edge in entry.following]

    def _lead_somewhere(self, first: str, second: str) -> bool:
        return bool(self._next_entries(self._next_entries([self._root], first), second))

    def _form_of(self, word: str) -> str:
        """What can be told of a word that the vocabulary lacks."""
        if _KANA <= word < _PAST_IDEOGRAPHS:
            return "ignored" if word < _KATAKANA else "word character"
        if len(word) > 4 and word.isalpha():
            for concept, endings in self._endings.items():
                if word.endswith(endings):
                    return concept if concept == "adverb" else f"word {concept}"
        return "word"

    def _longest_phrase(self, tokens: list[Token], start: int) -> tuple[Token, int]:
        entries, found, end = self._next_entries([self._root], tokens[start].value), None, start + 1
        for index in range(start + 1, len(tokens)):
            if not (entries := self._next_entries(entries, tokens[index].value)):
                break
            if meaning := next((entry for entry in entries if entry.tags), None):
                found, end = meaning, index + 1
        if found is None:
            return tokens[start], end
        words = tokens[start:end]
        text, value = " ".join([word.text for word in words]), " ".join([word.value for word in words])
        return Token(text, found.tags, value, found.number or 0, 0, found.number), end


def _compound(first: Token, second: Token) -> Token:
    """Unknown characters in a row are one word. Twenty five is a sum, and two hundred a product."""
    text = f"{first.text} {second.text}"
    if "character" in second.tags:
        return token(text, "word character", first.value + second.value)
    number = int(first.number * second.number if first.number < second.number else first.number + second.number)
    return Token(text, second.tags, str(number), number, 0, number)
