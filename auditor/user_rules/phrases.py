"""Finds a rule's phrases in what a report states as fact."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import re2
from msgspec import Struct

from auditor.claims.language import language_of
from auditor.claims.lexicon import Lexicon, lexicon
from auditor.claims.sections import statements_of
from auditor.claims.words import tags_of

_PIECE = re.compile(r"(\{\w+\}|\.\.\.|\([^()|]*(?:\|[^()|]*)+\)|\s+)")
_MARKUP = str.maketrans("", "", "*`")
_EDGE = r"[^0-9A-Za-z_]"  # scripts without spaces have no word's edge to look for
_NEGATIONS = frozenset({"not", "none"})


class UserClaim(Struct, frozen=True):
    """A sentence in which one of a rule's phrases stands."""

    text: str
    line: int
    fields: dict[str, str]  # what each `{name}` of the phrase stood for


@cache
def compiled(phrase: str) -> Any:
    """Raises ValueError for a phrase that cannot be meant."""
    pieces = [piece for piece in _PIECE.split(phrase.strip().translate(_MARKUP)) if piece]
    fields = [piece for piece in pieces if piece[0] == "{"]
    if not any(piece.strip() and piece != "..." and piece not in fields for piece in pieces):
        raise ValueError(f"the phrase {phrase!r} has no words of its own")
    if len(set(fields)) < len(fields) or any(set(piece) & set("{}|") for piece in pieces if not _PIECE.match(piece)):
        raise ValueError(f"in {phrase!r}, write each field once as {{name}}, and choices as (one|other)")
    body = "".join(map(_pattern_of, pieces)).replace(r"\s+(?:\S+\s+){0,6}?\s+", r"\s+(?:\S+\s+){0,6}?")
    return re2.compile(rf"(?i)(?:^|{_EDGE})({body})(?:{_EDGE}|$)")


def _pattern_of(piece: str) -> str:
    if not _PIECE.fullmatch(piece):
        return re.escape(piece)
    if piece[0] == "{":
        return rf"(?P<{piece[1:-1]}>\S+)"
    if piece[0] == "(":
        choices = (r"\s+".join(map(re.escape, choice.split())) for choice in piece[1:-1].split("|"))
        return f"(?:{'|'.join(choices)})"
    return r"(?:\S+\s+){0,6}?" if piece == "..." else r"\s+"


def claims_in(report: str, phrases: Sequence[str]) -> Iterator[UserClaim]:
    plain = report.translate(_MARKUP)
    if not (phrases := [phrase for phrase in phrases if compiled(phrase).search(plain)]):
        return
    vocabulary = lexicon(language_of(report)[0])
    for statement in statements_of(report, vocabulary):
        for clauses in statement.sentences():
            # A clause keeps only its facts: no plan, condition or hedge.
            facts = " ".join(token.text for clause in clauses for token in clause.words if token.text[:1] not in '"“')
            sentence = statement.text_of(clauses[0], clauses[-1])
            for fields in _stated(sentence.translate(_MARKUP), facts.lower(), phrases, vocabulary):
                yield UserClaim(sentence, statement.line.number, fields)


def _stated(sentence: str, facts: str, phrases: Sequence[str], vocabulary: Lexicon) -> list[dict[str, str]]:
    """Where phrases overlap, the one with the most fields is meant."""
    taken: list[tuple[int, int]] = []
    found = []
    for phrase in sorted(phrases, key=lambda phrase: -phrase.count("{")):
        for match in compiled(phrase).finditer(sentence):
            start, end = match.span(1)
            own_words = set(re.findall(r"\w+", match[1].lower())) & set(re.findall(r"\w+", phrase.lower()))
            if any(start < other_end and other_start < end for other_start, other_end in taken):
                continue
            lead = re.split(r"[,;:(]| but | and ", sentence[:start])[-1]
            negations = tags_of(vocabulary.tokens(lead + match[1])) - tags_of(vocabulary.tokens(phrase))
            if negations.isdisjoint(_NEGATIONS) and all(word in facts for word in own_words):
                taken.append((start, end))
                found.append({name: value.strip("\"'“”‘’()[].,;:!") for name, value in match.groupdict().items()})
    return found
