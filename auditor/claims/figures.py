"""Claims of a measured number."""

from collections.abc import Iterator
from itertools import groupby

from auditor.claims.claim import Act, Claim, Quantity
from auditor.claims.compose import compose, counts_in, skip_over, tags_at
from auditor.claims.literals import Token
from auditor.claims.statement import Statement, tags_of
from auditor.model.verdict import Kind

_UNITS = frozenset(
    {"percent", "milliseconds", "seconds", "minutes", "hours", "bytes", "kilobytes", "megabytes", "gigabytes", "lines"}
)
_NAMES_NOT_COUNTS = frozenset({"name", "path", "reference", "version", "lines", "issue", "pull_request"})
_NOUNS = frozenset({"word", "items", "bug", "thread", "function", "live"})


def figure_claims(statement: Statement, judged: list[Claim]) -> Iterator[Claim]:
    """`judged` holds the line's other claims, whose counts are not figures."""
    claimed = {count for claim in judged for count in (*claim.counts.values(), *claim.parts)}
    header = statement.context if statement.line.table else frozenset()
    for _, group in groupby(statement.clauses, lambda clause: clause.sentence):
        clauses = [clause for clause in group if "setting" not in clause.tags or "coverage" in clause.tags]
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
            claim.concepts = tags
            claim.implied = not _is_measurement(tags, quantities)
            yield claim


def _quantity(tokens: list[Token], index: int, tags: frozenset[str]) -> Quantity | None:
    token, before, after = tokens[index], tags_at(tokens, index - 1), tags_at(tokens, index + 1)
    unit = next(iter(after & _UNITS), "")
    if "spelled" in token.tags or (not unit and before & {"lines", "issue", "pull_request"}):
        return None
    noun_at = skip_over(tokens, index, 1, frozenset({"new", "total", "opened", "other"}))
    noun = tokens[noun_at].value if not unit and tags_at(tokens, noun_at) & _NOUNS else ""
    # "Phase 2" and "step 3" are labels.
    if (
        not unit
        and not token.decimals
        and index
        and "word" in before
        and (tokens[index - 1].text[0].isupper() or not noun)
    ):
        return None
    if not (unit or noun or token.decimals or tags & {"metric", "measured"}):
        return None
    text = f"{token.text}{'' if unit == 'percent' else ' '}{tokens[index + 1].text}" if unit else token.text
    return Quantity(text, token.number, token.decimals, unit, noun, "about" in before)


def _is_measurement(tags: frozenset[str], quantities: list[Quantity]) -> bool:
    units = {quantity.unit for quantity in quantities}
    if "coverage" in tags:
        return "percent" in units
    if "metric" in tags and any(quantity.decimals or quantity.unit for quantity in quantities):
        return not tags & {"added", "changed", "created"} or "measured" in tags
    return "measured" in tags and not tags & {"added", "created", "now"}
