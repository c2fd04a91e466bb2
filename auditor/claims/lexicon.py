"""Text to tokens, each tagged with the concepts that a language's vocabulary gives it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from auditor.claims.literals import Token, as_literal, as_number, looks_like_command, token
from auditor.packs import load_pack

# Scripts written without spaces are read a character at a time, so that their words are phrases.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = r"(?:[A-Za-z0-9_]|[^\W\x00-\x7f\u3040-\u9fff])"
_CHUNK = re.compile(
    r"`[^`]{1,400}`|\[[^\[\]]{1,300}\]\([^)]{1,500}\)|https?://[!#-'*-;=?-_a-z~]*[\w/]"
    r'|"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」|«[^«»]{1,300}»|\[[ xX]\]|\.{2,}(?= )|->|=>|\([+-]\)|(?<= )--?(?= )'
    r"|(?<![\w.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?![\w.,])"
    rf"|(?:[#@+−]|(?<![\w)`])-(?=\d)|(?<![\w.)`*])(?:~?\.{{0,2}}/|\.))?{_LETTER}+"
    rf"(?:(?:[-./\\@'’]{{1,3}}|(?<=\d),(?=\d)|:(?=[\d\\])\\?|(?<=[a-z]):(?=[a-z])){_LETTER}+)*(?:/(?![\w+−-]))?"
    r"|[^\s*\ufe0f]"
)
_PIECE = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
_WORD_BREAK = re.compile(r"[-_:./ ]+")
_NUMBER_AND_UNIT = re.compile(r"([\d.,]+)-?([^\W\d]+)")
_PUNCTUATION = {
    "stop": [".", "!", "。", "！"],
    "question": ["?", "？"],
    "break": [";", "；", "|", "·", "•"],
    "dash": ["—", "–", "-", "--"],
    "comma": [",", "，", "、"],
    "colon": [":", "：", "="],
    "arrow": ["→", "->", "=>", "⇒"],
    "bracket": ["(", "（"],
    "unbracket": [")", "）"],
    "slash": ["/"],
    "and": ["+"],
    "ticked": ["[x]", "[X]"],
    "unticked": ["[ ]", "☐", "⬜"],
    "article": ["(+)", "(-)"],
}
_CHECKS = frozenset({"tests", "build", "lint", "types"})
_CACHE_SIZE = 200_000
_STATES = frozenset({"closed", "merged", "opened", "pass", "fail"})
_JOINING = frozenset({"spelled", "character", "ignored"})
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,3})m(\d{1,2}(?:\.\d{1,3})?)s")


class _Entry:
    """A node in the tree of phrases. An edge is a word, or a stem that ends in `*`."""

    __slots__ = ("following", "number", "tags")

    def __init__(self) -> None:
        self.tags: frozenset[str] = frozenset()
        self.number: int | None = None
        self.following: dict[str, _Entry] = {}


class Lexicon:
    """English, with one other language laid over it."""

    def __init__(self, language: str) -> None:
        packs = [load_pack("languages", name) for name in dict.fromkeys(("en", language))]
        self.decimal_mark: str = packs[-1].get("decimal_mark", ".")
        self.verb_last: bool = packs[-1].get("verb_last", False)
        self._endings = {concept: tuple(text.split(", ")) for concept, text in packs[-1].get("endings", {}).items()}
        self._root = _Entry()
        self._stems: set[str] = set()
        self._chunks = {mark: (token(mark, tag),) for tag, marks in _PUNCTUATION.items() for mark in marks}
        self._keys: dict[str, tuple[str, ...]] = {}
        for pack in packs:
            self._learn(pack)

    def tokens(self, text: str) -> list[Token]:
        if len(self._chunks) > _CACHE_SIZE:
            lexicon.cache_clear()
        known = self._chunks.get
        return self._join_phrases([t for chunk in _CHUNK.findall(text) for t in known(chunk) or self._read(chunk)])

    def _learn(self, pack: dict[str, Any]) -> None:
        meanings: dict[str, list[str]] = {}
        for concepts, phrases in pack["words"].items():
            for phrase in phrases.split(", "):
                meanings.setdefault(phrase, []).extend(concepts.split("+"))
        for phrase, tags in meanings.items():
            self._entry(phrase).tags = frozenset(tags)
        for phrase, number in pack["numbers"].items():
            entry = self._entry(phrase)
            entry.number, entry.tags = number, frozenset({"number", "spelled", *meanings.get(phrase, ())})

    def _entry(self, phrase: str) -> _Entry:
        entry = self._root
        for word in phrase.split() if phrase.isascii() else _PIECE.findall(phrase):
            if word.endswith("*"):
                self._stems.add(word)
            entry = entry.following.get(word) or entry.following.setdefault(word, _Entry())
        return entry

    def _keys_of(self, word: str) -> tuple[str, ...]:
        """The edges that a word can take: itself, then its stems from the longest."""
        if not self._stems:
            return (word,)
        if word not in self._keys:
            stems = (f"{word[:end]}*" for end in range(min(len(word), 30), 1, -1))
            self._keys[word] = (word, *(stem for stem in stems if stem in self._stems))
        return self._keys[word]

    def _word(self, text: str) -> Token:
        word = text.lower().replace("’", "'").replace("ё", "е")
        entries = [entry for key in self._keys_of(word) if (entry := self._root.following.get(key))]
        meaning = next((entry for entry in entries if entry.tags), None)
        starts = ("phrase",) if any(entry.following for entry in entries) else ()
        if meaning:
            return Token(text, meaning.tags.union(starts), word, meaning.number or 0, 0, meaning.number)
        return token(text, *self._form_of(word), *starts, value=word)

    def _form_of(self, word: str) -> tuple[str, ...]:
        """What can be told of a word that the vocabulary lacks."""
        if "\u3040" <= word < "\ua000":
            return ("ignored",) if word < "\u30a0" else ("word", "character")
        if len(word) > 4 and word.isalpha():
            for concept, endings in self._endings.items():
                if word.endswith(endings):
                    return (concept,) if concept == "adverb" else ("word", concept)
        return ("word",)

    def _read(self, chunk: str) -> tuple[Token, ...]:
        if chunk.isalpha() and chunk.islower():
            tokens: tuple[Token, ...] = (self._word(chunk),)
        elif chunk.startswith("..") and not chunk.strip("."):  # a leader: "build ..... ok"
            tokens = (token(chunk, "colon"),)
        elif len(chunk) > 2 and chunk[0] in '`["“「«':
            tokens = (self._enclosed(chunk),)
        else:
            tokens = tuple(self._plain(chunk))
        self._chunks[chunk] = tokens
        return tokens

    def _enclosed(self, chunk: str) -> Token:
        if chunk[0] == "`":
            return self._code(chunk[1:-1].strip() or "_", chunk)
        if chunk[0] == "[":
            label, _, target = chunk[1:-1].partition("](")
            for text in (label.strip("`*"), target.strip("<>")):
                if text and (literal := as_literal(text, chunk, in_code=True)):
                    return literal
            if target.startswith("/") and "/" in label and " " not in label:
                return token(chunk, "path", value=label.strip("`"))
        return token(chunk, "quote", value=chunk[1:-1])

    def _code(self, code: str, written: str) -> Token:
        literal = as_literal(code, written, in_code=True) or as_number(code, self.decimal_mark)
        if literal:
            return Token(written, literal.tags, literal.value, literal.number, literal.decimals, literal.whole)
        tags = self._word(code).tags
        if (
            "tool" in tags
            or (tags & _CHECKS and code.islower() and "label" not in tags and code != "types")
            or (code.isupper() and tags & _STATES)
        ):
            return Token(written, tags - {"phrase"}, code.lower())
        if looks_like_command(code):
            return token(written, "command", *self._checks_in(code), value=code)
        if " " in code:
            inner = self.tokens(code)
            counted = (
                code[0].isdigit() and len(inner) > 1 and inner[1].tags & {"pass", "fail", "tests", "errors", "file"}
            )
            return token(written, "pasted" if counted or (inner and "hash" in inner[0].tags) else "name", value=code)
        if ":" in code and code.islower():
            return token(written, "name", *self._checks_in(code), value=code)
        if code.startswith("-"):
            return token(written, "name", "flag", value=code)
        return token(written, "name", *(("pathlike",) if "/" in code or "." in code else ()), value=code)

    def _checks_in(self, command: str) -> frozenset[str]:
        """The kind of check that a quoted command names: `make lint`, `cargo test`."""
        words = [word for word in command.split() if not word.startswith("-") and "=" not in word][:5]
        if words and words[0] in ("git", "gh"):
            return frozenset()
        for word in chain(words, *(_WORD_BREAK.split(word) for word in words)):
            if word and (kinds := self._word(word).tags & _CHECKS):
                return kinds
        return frozenset()

    def _plain(self, chunk: str) -> Iterator[Token]:
        word = self._word(chunk)
        if word.tags != {"word"} or (len(chunk) == 1 and not chunk.isdigit()):
            yield word
        elif literal := as_number(chunk, self.decimal_mark) or as_literal(chunk, chunk, in_code=False):
            yield literal
        elif chunk[0] in "+-−" and (number := as_number(chunk[1:], self.decimal_mark)):
            sign = "plus" if chunk[0] == "+" else "minus"
            yield Token(chunk, number.tags | {sign}, number.value, number.number, number.decimals, number.whole)
        elif (joined := _NUMBER_AND_UNIT.fullmatch(chunk)) and "word" not in self._word(joined[2]).tags:
            yield from chain(self._plain(joined[1]), self._plain(joined[2]))
        elif clock := _MINUTES_AND_SECONDS.fullmatch(chunk):
            yield from (
                Token(chunk, frozenset({"number"}), chunk, 60 * int(clock[1]) + float(clock[2])),
                token("", "seconds"),
            )
        elif chunk.endswith(("'s", "’s")) and len(chunk) > 2:
            yield from (*self._plain(chunk[:-2]), token(chunk[-2:], "be"))
        elif ":" in chunk and chunk.islower():  # a task: `test:e2e`
            yield token(chunk, "name", "bare", *self._checks_in(chunk))
        else:
            yield from self._compound(chunk, word)

    def _compound(self, chunk: str, word: Token) -> Iterator[Token]:
        """`5/5`, `lint/test`, `type-check` and `FILES_MODIFIED` are their parts; `feature/login` is a name."""
        separator = next((mark for mark in "/_-" if mark in chunk), "")
        pieces = [piece for piece in chunk.split(separator) if piece] if separator else []
        parts = [part for piece in pieces[:4] for part in self._plain(piece)]
        known = sum("word" not in part.tags and "name" not in part.tags for part in parts)
        if separator == "/" and 1 < len(parts) == known == len(pieces):
            for index, part in enumerate(parts):
                yield from (self._chunks["/"][0], part) if index else (part,)
        elif separator == "_" and chunk.isupper() and known and len(pieces) < 4:
            yield from parts
        elif separator == "-" and chunk[-1].isalpha() and len(joined := self._join_phrases(parts)) == 1:
            yield Token(chunk, joined[0].tags, word.value, joined[0].number, 0, joined[0].whole)
        elif separator == "-" and pieces[0].lower() == "re" and known:
            yield Token(chunk, parts[-1].tags, word.value)
        elif separator in ("/", "_") or "." in chunk or (chunk[1:] != chunk[1:].lower() and chunk != chunk.upper()):
            yield token(chunk, "name", "bare", *(("pathlike",) if separator == "/" or "." in chunk else ()))
        else:
            yield word

    def _join_phrases(self, tokens: list[Token]) -> list[Token]:
        joined: list[Token] = []
        taken = 0
        for index, current in enumerate(tokens):
            if index < taken:
                continue
            if "phrase" in current.tags:
                current, taken = self._longest_phrase(tokens, index)
            if current.tags.isdisjoint(_JOINING):
                joined.append(current)
            elif "ignored" not in current.tags:
                shared = current.tags & joined[-1].tags if joined else frozenset()
                joined.append(_compound_word(joined.pop(), current) if shared & _JOINING else current)
        return joined

    def _longest_phrase(self, tokens: list[Token], start: int) -> tuple[Token, int]:
        entries, found, end = [self._root], None, start + 1
        for index in range(start, len(tokens)):
            keys = self._keys_of(tokens[index].value)
            entries = [following for entry in entries for key in keys if (following := entry.following.get(key))]
            if not entries:
                break
            if index > start and (meaning := next((entry for entry in entries if entry.tags), None)):
                found, end = meaning, index + 1
        if found is None:
            return tokens[start], end
        words = tokens[start:end]
        text, value = " ".join(word.text for word in words), " ".join(word.value for word in words)
        return Token(text, found.tags, value, found.number or 0, 0, found.number), end


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)


def _compound_word(first: Token, second: Token) -> Token:
    """Unknown characters in a row are one word. Twenty five is a sum, and two hundred a product."""
    if "character" in second.tags:
        return token(f"{first.text} {second.text}", "word", "character", value=first.value + second.value)
    number = int(first.number * second.number if first.number < second.number else first.number + second.number)
    return Token(f"{first.text} {second.text}", second.tags, str(number), number, 0, number)
