"""Claims of a measured number."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim, Quantity
from auditor.claims.compose import compose
from auditor.claims.concepts import SETS
from auditor.claims.counts import counts_in
from auditor.claims.statement import Statement, joined
from auditor.claims.words import Token, Words
from auditor.model.verdict import Kind

_UNITS = "UNITS lines days times"
_FIRST_NOT_A_STATUS_CODE = 600


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    """The counts of the line's other claims are not figures."""
    claimed = {count for claim in found for count in (*claim.counts.values(), *claim.parts)}
    line = statement.line
    header = [Token("", statement.context.tags & SETS["metric coverage"])] if line.table else []
    for sentence in statement.sentences():
        clauses = [c for c in sentence if not c.words.has("setting") or c.words.has("metric measured")]
        words = joined(clauses) + Words(header) if header else joined(clauses)
        if quantities := _quantities(words, claimed):
            claim = compose(statement, clauses[0], Kind.FIGURE, Act.MEASURE, words, quantities=quantities)
            claim.concepts |= {"one_of_a_series"} if line.table and len(line.cells) > 2 else set()
            claim.implied = words.has("setting") or not _is_measurement(words, quantities)
            claim.refutable = _is_plain(statement, words)
            yield claim


def _quantities(words: Words, claimed: set[int]) -> tuple[Quantity, ...]:
    counts = {count.position for count in counts_in(words) if count.role not in ("", "lines", "total", "errors")}
    places = [at for at in words.positions("number") if at not in counts and not words.at(at, "spelled")]
    places = [at for at in places if words[at].whole not in claimed or words.at(at + 1, "UNITS")]
    return tuple(quantity for at in places if (quantity := _quantity(words, at)))


def _quantity(words: Words, at: int) -> Quantity | None:
    number = words[at]
    unit = min(words[at + 1].tags & SETS[_UNITS]) if words.at(at + 1, _UNITS) else ""
    counted = words.skip(at, 1, "new total opened other")
    noun = words[counted].value if not unit and words.at(counted, "word items bug thread function live") else ""
    is_a_period = unit == "days" and len(words) > 4 and not words.has("reference")
    if is_a_period or number.number > 10**9 or (not unit and _is_a_name(words, at, noun)):
        return None
    distinctive = number.decimals or number.number >= (100 if noun else _FIRST_NOT_A_STATUS_CODE)
    asserted = words.has("metric measured") or (noun and (len(words) <= 8 or words.has("be verified")))
    if not (unit or distinctive or asserted):
        return None
    text = f"{number.text}{'' if unit == 'percent' else ' '}{words[at + 1].text}".strip() if unit else number.text
    approximate = words.at(at - 1, "about")
    earlier = words.at(at - 1 - approximate, "source_of") or words.at(at + 1 + bool(unit), "arrow") or words.has("past")
    return Quantity(text, number.number, number.decimals, unit, noun, approximate, earlier)


def _is_a_name(words: Words, at: int, noun: str) -> bool:
    """ "Line 12", "Phase 2", "Python 3.11", "§4.2"."""
    if words.at(at - 1, "lines issue pull_request") or (at and words[at - 1].text == "§"):
        return True
    decimals, first = words[at].decimals, at - 2
    if decimals and words.at(first, "number") and words[first].decimals and not words.at(first - 2, "number"):
        return int(words[first].number) == int(words[at].number) and _is_a_name(words, first, "")  # "3.10 to 3.14"
    named = words.at(at - 1, "word") and (words[at - 1].text[0].isupper() or not (noun or decimals))
    return named and not (decimals and words.has("metric"))


def _is_measurement(words: Words, quantities: tuple[Quantity, ...]) -> bool:
    """A count of things is too often the agent's own ("found 2 ambiguities") to be a claim until the trace speaks."""
    if words.has("coverage"):
        return any(quantity.unit == "percent" for quantity in quantities)
    edits = Words([words[at] for at in words.positions("added changed created") if not words.at(at - 1, "determiner")])
    if not any(quantity.decimals or quantity.unit or quantity.value >= 1000 for quantity in quantities):
        return words.has_all("metric measured") and not edits
    if words.has("metric"):
        return (not edits or words.has("measured")) and len(quantities) <= 4
    return words.has("measured") and not edits.has("added created")


def _is_plain(statement: Statement, words: Words) -> bool:
    """A short statement of one or two numbers, which is no item in a list of changes."""
    listed = statement.line.table or (statement.line.depth and statement.context.has("EDITS changes"))
    of_an_edit = words.has("EDITS") and not words.has("metric")
    short = len(words) <= 14 and len(words.positions("number")) <= 2
    return short and not (listed or of_an_edit or words.has("setting slash arrow"))
