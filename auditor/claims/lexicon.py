"""Cuts text into tokens, and tells what each one is."""

import re
from functools import cache

from msgspec.structs import replace

from auditor.claims.concepts import CHECKS, SETS
from auditor.claims.literals import as_literal, as_number, looks_like_command
from auditor.claims.vocabulary import Vocabulary
from auditor.claims.words import Token, token

_WORD_BREAK = re.compile(r"[-_:./]+")
_NUMBER_AND_UNIT = re.compile(r"([\d.,]+)-?([^\W\d]+)")
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,3})m(\d{1,2}(?:\.\d{1,3})?)s")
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
    "ticked": ["[x]", "[X]", "[done]", "[DONE]", "[ok]", "[OK]"],
    "unticked": ["[ ]", "☐", "⬜"],
    "article": ["(+)", "(-)"],
}
_FIRST_KANA = "\u3040"
_MOST_REMEMBERED = 200_000
_Tokens = tuple[Token, ...]


class Lexicon:
    def __init__(self, language: str) -> None:
        self._vocabulary = Vocabulary(language)
        self._word = self._vocabulary.word
        self._decimal_mark: str = self._vocabulary.settings.get("decimal_mark", ".")
        self.verb_last: bool = self._vocabulary.settings.get("verb_last", False)
        self.tenseless: bool = self._vocabulary.settings.get("tenseless", False)
        self._chunks: dict[str, _Tokens] = {
            mark: (token(mark, tag),) for tag, marks in _PUNCTUATION.items() for mark in marks
        }

    def tokens(self, text: str) -> list[Token]:
        if len(self._chunks) > _MOST_REMEMBERED:
            lexicon.cache_clear()
        known = self._chunks.get
        chunks = _chunk_pattern(not text.isascii() and max(text) >= _FIRST_KANA).findall(text)
        tokens = [part for chunk in chunks if chunk for part in known(chunk) or self._read(chunk)]
        return self._vocabulary.join_phrases(tokens)

    def _read(self, chunk: str) -> _Tokens:
        if chunk.isalpha() and chunk.islower():
            tokens: _Tokens = (self._word(chunk),)
        elif chunk.startswith("..") and not chunk.strip("."):  # a leader: "build ..... ok"
            tokens = (token(chunk, "colon"),)
        elif chunk[0] == "-" and chunk.lstrip("-")[:1].isalpha():
            tokens = (token(chunk, "name bare"),)
        elif len(chunk) > 2 and chunk[0] == "`":
            tokens = self._code(chunk[1:-1].strip() or "_", chunk)
        elif len(chunk) > 2 and chunk[0] in '["“「«':
            tokens = (_link(chunk) or token(chunk, "quote", chunk[1:-1]),)
        else:
            tokens = self._plain(chunk)
        self._chunks[chunk] = tokens
        return tokens

    def _code(self, code: str, written: str) -> _Tokens:
        if literal := as_literal(code, written, in_code=True) or as_number(code, self._decimal_mark):
            return (replace(literal, text=written),)
        if looks_like_command(code):
            return (Token(written, self._checks_in(code) | {"command"}, code),)
        if " " in code:
            return self._pasted_result(code) or (token(written, "name", code),)
        word = self._word(code)
        is_task = word.has("CHECKS") and code.islower() and not word.has("label participle") and code != "types"
        if is_task or word.has("tool") or (code.isupper() and word.has("closed merged opened pass fail")):
            return (Token(written, word.tags - {"phrase"}, word.value),)
        if ":" in code and code.islower():
            return (Token(written, self._checks_in(code) | {"name"}, code),)
        if word.has("trunk"):
            return (token(written, "name trunk", code),)
        return (token(written, "name pathlike" if "/" in code or "." in code else "name", code),)

    def _pasted_result(self, code: str) -> _Tokens:
        """`38 passed` and `3f2a9c1 Fix the race` are read as if they were not code."""
        if not code[0].isdigit() and code[0] not in "abcdef":
            return ()
        first, *rest = self.tokens(code) or [token(code, "word")]
        counted = first.has("number") and rest and rest[0].has("green fail tests errors file")
        return (first, *rest) if counted or first.has("hash") else ()

    def _checks_in(self, command: str) -> frozenset[str]:
        """The kind of check that a quoted command names: `make lint`, `cargo test`."""
        words = [word for word in command.split() if not word.startswith("-") and "=" not in word][:5]
        if words[:1] not in (["git"], ["gh"]):
            for word in (*words, *_WORD_BREAK.sub(" ", " ".join(words)).split()):
                if kinds := self._word(word).tags & CHECKS:
                    return kinds
        return frozenset()

    def _plain(self, chunk: str) -> _Tokens:
        word = self._word(chunk)
        if word.tags != SETS["word"] or (len(chunk) == 1 and not chunk.isdigit()):
            return (word,)
        if literal := as_number(chunk, self._decimal_mark) or as_literal(chunk, chunk, in_code=False):
            return (literal,)
        if chunk[0] in "+-−" and (number := as_number(chunk[1:], self._decimal_mark)):
            return (replace(number, text=chunk, tags=SETS["number plus" if chunk[0] == "+" else "number minus"]),)
        if (joined := _NUMBER_AND_UNIT.fullmatch(chunk)) and not self._word(joined[2]).has("word"):
            return self._plain(joined[1]) + self._plain(joined[2])
        if clock := _MINUTES_AND_SECONDS.fullmatch(chunk):
            return Token(chunk, SETS["number"], chunk, 60 * int(clock[1]) + float(clock[2])), token("", "seconds")
        if chunk.endswith(("'s", "’s")) and len(chunk) > 2:
            return (*self._plain(chunk[:-2]), token(chunk[-2:], "be"))
        if ":" in chunk and chunk.islower():  # a task: `test:e2e`
            return (Token(chunk, self._checks_in(chunk) | {"name", "bare"}, chunk),)
        return self._compound(chunk) or (_name(chunk) or word,)

    def _compound(self, chunk: str) -> _Tokens:
        """`5/5`, `lint/test`, `type-check` and `FILES_MODIFIED` are their parts."""
        separator = next((mark for mark in "/_-" if mark in chunk), "")
        pieces = [piece for piece in chunk.split(separator) if piece] if separator else []
        if not 0 < len(pieces) <= 4 or (separator == "_" and not (chunk.isupper() and len(pieces) < 4)):
            return ()
        parts = [part for piece in pieces for part in self._chunks.get(piece) or self._read(piece)]
        known = sum(not part.has("word name") for part in parts)
        if separator == "/":
            slashed = [mark for part in parts for mark in (token("/", "slash"), part)]
            return tuple(slashed[1:]) if 1 < len(parts) == known == len(pieces) else ()
        if separator == "_":
            return tuple(parts) if known else ()
        if len(parts) == 2 and parts[0].has("number") and parts[1].has("file lines tests commit"):  # "five-file"
            return tuple(parts)
        if len(parts) == 2 and not pieces[-1].isascii() and parts[1].has("CHECKS image"):  # "API-тесты"
            return tuple(parts)
        joined = parts[1:] if pieces[0].lower() == "re" and known else self._vocabulary.join_phrases(parts)
        is_one_word = len(joined) == 1 and chunk[-1].isalpha()
        return (replace(joined[0], text=chunk, value=chunk.lower()),) if is_one_word else ()


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)


@cache
def _chunk_pattern(unspaced: bool) -> re.Pattern[str]:
    """Kana and ideographs stand alone. Their range is slow to compile, so only a text that may hold some gets it."""
    letters = r"[^\W\u3040-\u9fff]+" if unspaced else r"\w+"
    return re.compile(
        r"[ *]*("
        r"[A-Za-z]+(?= )|`[^`]{1,400}`|\[[^\[\]]{1,300}\]\([^)]{1,500}\)|https?://[!#-'*-;=?-_a-z~]*[\w/]"
        r'|"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」|«[^«»]{1,300}»'
        r"|\[(?:[ xX]|done|DONE|ok|OK)\]|(?<!\.)\.{2,}(?= )|->|=>|\([+-]\)|(?<= )--?(?= )|(?<= )--?[a-zA-Z][\w=-]{0,60}"
        r"|(?<![\w.,])\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?![\w.,])"
        rf"|(?:[#@+−]|(?<![\w)`])[-!](?=\d)|(?<![\w.)`*])(?:~?\.{{0,2}}/|\.))?{letters}"
        rf"(?:(?:[-./\\@'’]{{1,3}}|(?<=\d),(?=\d)|:(?=[\d\\])\\?|(?<=[a-z]):(?=[a-z])){letters})*(?:/(?![\w+−-]))?"
        r"|[^\s*\ufe0f]|$)"
    )


def _link(chunk: str) -> Token | None:
    label, _, target = chunk[1:-1].partition("](")
    label = label.strip("`*")
    for text in (label, target.strip("<>")) if target else ():
        if text and (literal := as_literal(text, chunk, in_code=True)):
            return literal
    return token(chunk, "path", label) if target.startswith("/") and "/" in label and " " not in label else None


def _name(chunk: str) -> Token | None:
    """An identifier outside a code span: `feature/login`, `parse_date`, `camelCase`."""
    if "/" in chunk or "." in chunk:
        return token(chunk, "name bare pathlike")
    mixed_case = chunk[1:] != chunk[1:].lower() and chunk != chunk.upper()
    return token(chunk, "name bare") if "_" in chunk or mixed_case else None
