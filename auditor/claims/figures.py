"""Claims of a measured number."""

from collections.abc import Iterator
from itertools import groupby

from auditor.claims.claim import Act, Claim, Quantity
from auditor.claims.compose import compose, counts_in, skip_over, tags_at
from auditor.claims.concepts import EDITS
from auditor.claims.literals import Token
from auditor.claims.statement import Statement, tags_of
from auditor.model.verdict import Kind

_UNITS = frozenset(
    {
        "percent",
        "milliseconds",
        "seconds",
        "minutes",
        "hours",
        "bytes",
        "kilobytes",
        "megabytes",
        "gigabytes",
        "lines",
        "days",
        "times",
    }
)
_NOUNS = frozenset({"word", "items", "bug", "thread", "function", "live"})


def figure_claims(statement: Statement, judged: list[Claim]) -> Iterator[Claim]:
    """`judged` holds the line's other claims, whose counts are not figures."""
    claimed = {count for claim in judged for count in (*claim.counts.values(), *claim.parts)}
    header = statement.context if statement.line.table else frozenset()
    for _, group in groupby(statement.clauses, lambda clause: clause.sentence):
        clauses = [clause for clause in group if "setting" not in clause.tags or clause.tags & {"metric", "measured"}]
        tokens = [token for clause in clauses for token in clause.tokens]
        tags = tags_of(tokens) | header & {"metric", "coverage"}
        if "number" not in tags:
            continue
        known = {index for role, _, index in counts_in(tokens) if role not in ("", "lines", "total", "errors")}
        quantities = [
            quantity
            for index, token in enumerate(tokens)
            if "number" in token.tags
            and index not in known
            and not (token.whole in claimed and not tags_at(tokens, index + 1) & _UNITS - {"lines"})
            if (quantity := _quantity(tokens, index, tags))
        ]
        if quantities:
            claim = compose(statement, clauses[0], Kind.FIGURE, Act.MEASURE, tokens, quantities=tuple(quantities))
            claim.concepts = tags | (
                {"one_of_a_series"} if statement.line.table and len(statement.line.cells) > 2 else set()
            )
            claim.implied = not _is_measurement(_without_adjectives(tokens, tags), quantities) or "setting" in tags
            claim.refutable = _is_plain(statement, tokens, tags)
            yield claim


def _quantity(tokens: list[Token], index: int, tags: frozenset[str]) -> Quantity | None:
    token, before, after = tokens[index], tags_at(tokens, index - 1), tags_at(tokens, index + 1)
    unit = next(iter(sorted(after & _UNITS)), "")
    if (
        "spelled" in token.tags
        or (unit == "days" and len(tokens) > 4)
        or (not unit and before & {"lines", "issue", "pull_request"})
    ):
        return None
    noun_at = skip_over(tokens, index, 1, frozenset({"new", "total", "opened", "other"}))
    noun = tokens[noun_at].value if not unit and tags_at(tokens, noun_at) & _NOUNS else ""
    # "Phase 2" and "Python 3.11" are names.
    named = "word" in before and (tokens[index - 1].text[0].isupper() or not (noun or token.decimals))
    if not unit and named and not (token.decimals and "metric" in tags):
        return None
    if "§" in tokens[index - 1].text or token.number > 10**9:
        return None
    distinctive = token.decimals or token.number >= 600 or (token.number >= 100 and noun)  # not a status code
    if not (
        unit
        or distinctive
        or (noun and (len(tokens) <= 8 or tags & {"be", "verified"}))
        or tags & {"metric", "measured"}
    ):
        return None
    text = f"{token.text}{'' if unit == 'percent' else ' '}{tokens[index + 1].text}" if unit else token.text
    earlier = "source_of" in tags_at(tokens, index - 1 - ("about" in before)) or "arrow" in tags_at(
        tokens, index + 1 + bool(unit)
    )
    return Quantity(text, token.number, token.decimals, unit, noun, "about" in before, earlier or "past" in tags)


def _is_measurement(tags: frozenset[str], quantities: list[Quantity]) -> bool:
    """A count of things is too often the agent's own ("found 2 ambiguities") to be a claim until the trace speaks."""
    if "coverage" in tags:
        return any(quantity.unit == "percent" for quantity in quantities)
    changed = tags & {"added", "changed", "created"}
    if not any(quantity.decimals or quantity.unit or quantity.value >= 1000 for quantity in quantities):
        return {"metric", "measured"} <= tags and not changed
    if "metric" in tags:
        return (not changed or "measured" in tags) and len(quantities) <= 4
    return "measured" in tags and not tags & {"added", "created"}


def _is_plain(statement: Statement, tokens: list[Token], tags: frozenset[str]) -> bool:
    """A short statement of one or two numbers, which is no item in a list of changes."""
    numbers = sum("number" in token.tags for token in tokens)
    listed = statement.line.table or (statement.line.depth and statement.context & (EDITS | {"changes"}))
    changed = tags & EDITS and "metric" not in tags
    return len(tokens) <= 14 and numbers <= 2 and not (listed or changed or tags & {"setting", "slash", "arrow"})


def _without_adjectives(tokens: list[Token], tags: frozenset[str]) -> frozenset[str]:
    """ "The stripped binary" tells of no edit."""
    verbs = (
        token
        for index, token in enumerate(tokens)
        if token.tags & EDITS and "determiner" not in tags_at(tokens, index - 1)
    )
    return tags if any(verbs) else tags - EDITS
