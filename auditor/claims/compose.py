"""Builds a claim from the tokens that state it."""

from collections.abc import Iterator
from typing import Any

from auditor.claims.claim import Act, Claim
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of, values

_TOPICS = frozenset(
    {
        "word",
        "live",
        "metric",
        "bug",
        "items",
        "migration",
        "setting",
        "function",
        "docs",
        "server",
        "suite",
        "document",
    }
)
# What a number can count, the most specific first.
_COUNTED = {
    "file": "files",
    "insertions": "insertions",
    "deletions": "deletions",
    "failures": "failed",
    "fail": "failed",
    "pass": "passed",
    "skip": "skipped",
    "warnings": "warnings",
    "errors": "errors",
    "assertions": "assertions",
    "tests": "tests",
    "test_unit": "tests",
    "passes": "passed",
    "commit": "commits",
    "lines": "lines",
    "total": "total",
}
_UNITS = frozenset({"percent", "milliseconds", "seconds", "minutes", "hours", "bytes", "kilobytes", "megabytes"})
_ENDS_COUNT = _UNITS | {
    "number",
    "comma",
    "and",
    "colon",
    "bracket",
    "unbracket",
    "arrow",
    "cell",
    "slash",
    "in",
    "with",
}
_BEFORE_COUNT = frozenset({"colon", "be", "article", "changed", "created", "deleted", "all", "now", "arrow", "bracket"})


def compose(statement: Statement, clause: Clause, kind: str, act: Act, tokens: list[Token], **given: Any) -> Claim:
    claim = Claim(kind, act, given.pop("text", None) or statement.text_of(clause), statement.line.number)
    tags = claim.concepts = tags_of(tokens)
    for attribute, tag in (("paths", "path"), ("commands", "command"), ("tools", "tool"), ("hashes", "hash")):
        if tag in tags:
            setattr(claim, attribute, values(tokens, tag))
    claim.names = values(tokens, "name") if "name" in tags else ()
    claim.references = tuple(map(int, values(tokens, "reference"))) if "reference" in tags else ()
    claim.topics = tuple(t.value for t in tokens if len(t.value) > 1 and t.tags & _TOPICS)
    for attribute, value in given.items():
        setattr(claim, attribute, value)
    return claim


def counts_in(tokens: list[Token]) -> Iterator[tuple[str, int, int]]:
    """Each whole number with what it counts ("" when that is not a known thing) and its position."""
    skip = -1
    for index, token in enumerate(tokens):
        if token.whole is None or index <= skip:
            continue
        if token.tags & {"plus", "minus"}:
            yield "insertions" if "plus" in token.tags else "deletions", token.whole, index
        elif (whole := _denominator(tokens, index)) is not None:
            skip = index + 2
            counted = _counted_after(tokens, skip) or _counted_before(tokens, index)
            counted = (
                ""
                if counted in ("passed", "failed")
                and tags_at(tokens, skip + 1) & {"word", "name"}
                and "tests" not in tags_of(tokens[skip:][:4])
                else counted
            )
            if counted or not tags_at(tokens, skip + 1) & {"word", "name"}:  # not "6/6 criteria"
                yield "passed" if counted in ("", "total") else counted, token.whole, index
                yield "total", whole, skip
        elif not (index + 1 < len(tokens) and tokens[index + 1].tags & _UNITS):
            labelled = (
                index > 1 and "colon" in tokens[index - 1].tags and "colon" in tags_at(tokens, index + 2)
            )  # "ok=4 failed=0"
            after = "" if labelled else _counted_after(tokens, index)
            before = _counted_before(tokens, index) if after in ("", "lines") else ""
            yield before if before in ("insertions", "deletions") else after or before, token.whole, index


def _denominator(tokens: list[Token], index: int) -> int | None:
    if index + 2 < len(tokens) and tokens[index + 1].tags & {"slash", "of"}:
        whole = tokens[index + 2]
        # "570 / 3 failed" is two counts, not a fraction.
        if whole.whole is not None and whole.whole >= tokens[index].number and not whole.tags & {"plus", "minus"}:
            return whole.whole
    return None


def _counted(token: Token) -> str:
    if token.tags.isdisjoint(_COUNTED) or token.tags & {"command", "name", "clean"}:
        return ""
    return next(counted for tag, counted in _COUNTED.items() if tag in token.tags)


def _counted_after(tokens: list[Token], index: int) -> str:
    for token in tokens[index + 1 : index + 5]:
        if counted := _counted(token):
            return counted
        if not token.tags.isdisjoint(_ENDS_COUNT):
            break
    return ""


def _counted_before(tokens: list[Token], index: int) -> str:
    if index + 1 < len(tokens) and tokens[index + 1].tags & {"word", "items", "name"}:
        return ""
    if index and (signed := tokens[index - 1].tags & {"adds", "removes"}):
        return "insertions" if "adds" in signed else "deletions"
    if index and "noun" in tokens[index - 1].tags:  # "Pass 2"
        return ""
    for token in reversed(tokens[max(index - 4, 0) : index]):
        if counted := _counted(token):
            return "" if counted in ("commits", "lines") else counted
        if token.tags.isdisjoint(_BEFORE_COUNT):
            break
    return ""


def unknown_words(tokens: list[Token]) -> int:
    return sum("word" in token.tags for token in tokens)


def tags_at(tokens: list[Token], index: int) -> frozenset[str]:
    return tokens[index].tags if 0 <= index < len(tokens) else frozenset()


def first_tagged(tokens: list[Token], tags: frozenset[str] | set[str]) -> int | None:
    return next((index for index, token in enumerate(tokens) if not token.tags.isdisjoint(tags)), None)


def skip_over(tokens: list[Token], index: int, step: int, passed_over: frozenset[str]) -> int:
    """The position of the nearest token in that direction that is none of these; it may lie just outside the list."""
    index += step
    while 0 <= index < len(tokens) and not tokens[index].tags.isdisjoint(passed_over):
        index += step
    return index
