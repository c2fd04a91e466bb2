"""Claims of a measured number."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim, Quantity
from auditor.claims.compose import compose
from auditor.claims.concepts import SETS
from auditor.claims.counts import counts_in
from auditor.claims.quantities import counted_after, is_a_figure, quantity_at, unit_of
from auditor.claims.statement import Statement
from auditor.claims.words import Token, Words
from auditor.model.verdict import CHECK_KINDS, Kind

_FIRST_NOT_A_STATUS_CODE = 600
_LONGEST_PLAIN = 16  # words
_OWN_WORK = "EDITS GIT_VERBS pass fail fixed verified me"


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    """The counts of the line's other claims are not figures."""
    stated = [claim for claim in found if not claim.implied or claim.kind in CHECK_KINDS]
    claimed = {count for claim in stated for count in (*claim.counts.values(), *claim.parts)}
    line = statement.line
    header = [Token("", statement.context.tags & SETS["metric coverage"])] if line.table else []
    for sentence in statement.sentences():
        parts = [_without_aside_on_a_limit(clause.words) for clause in sentence]
        parts = [part for part in parts if not _sets_a_limit(part) or part.has("metric measured")]
        words = Words([word for part in parts for word in part] + header)
        if not (places := _places(words, claimed)):
            continue
        plain = _is_plain(statement, words)
        tallies = [at for at in places if plain and _states_a_count(statement, words, at)]
        places = [at for at in places if at in tallies or _stands_out(words, at)]
        if not (quantities := tuple(quantity_at(words, at, at in tallies or _is_measured(words, at)) for at in places)):
            continue
        names = tuple(words[at].value for at in words.positions("name") if not words.at(at, "bare"))
        names += tuple(words[at].value for at in words.positions("suite") if words.at(at, "tests"))
        claim = compose(statement, sentence[0], Kind.FIGURE, Act.MEASURE, words, quantities=quantities, names=names)
        claim.concepts |= {"one_of_a_series"} if line.table and len(line.cells) > 2 else set()
        claim.concepts |= {"nested"} if line.depth and line.parent and statement.context.has("name path") else set()
        claim.implied = _sets_a_limit(words) or not _is_measurement(words, quantities)
        claim.refutable = plain and any(quantity.asserted for quantity in quantities)
        yield claim


def _without_aside_on_a_limit(words: Words) -> Words:
    """ "91% (target: 80%)"."""
    start, end = words.find("bracket"), words.find("unbracket")
    if start is None or end is None or not words.span(start, end).has("setting"):
        return words
    return words.before(start) + words.after(end)


def _sets_a_limit(words: Words) -> bool:
    """ "A timeout of 5 s", but not "12 default rules"."""
    return any(not words.at(at - 1, "number") or not words.at(at + 1, "word") for at in words.positions("setting"))


def _places(words: Words, claimed: set[int]) -> list[int]:
    """Of the numbers that can be figures."""
    tallied = set()
    for role, _, at in counts_in(words):
        of_lines = role == "insertions" and words.at(at + 2, "total")  # "in total" is not "lines in"
        if role not in ("", "lines", "errors", "files") and not of_lines and (role != "total" or words.at(at - 1, "slash of")):
            tallied |= set() if role == "skipped" and not words.has("tests pass") and counted_after(words, at) else {at}
    places = [at for at in words.positions("number") if at not in tallied and is_a_figure(words, at)]
    return [at for at in places if words[at].whole not in claimed or words.at(at + 1, "UNITS")]


def _states_a_count(statement: Statement, words: Words, at: int) -> bool:
    """The count is what the sentence says ("it lists 12 routes", "Routes: 12"), and is not of the agent's own work."""
    line, lead = statement.line, words.skip(at, -1, "about only now")
    if line.heading or line.leads_in or words[at].decimals or unit_of(words, at) or words.at(at + 1, "and of"):
        return False
    if words.at(lead, "all determiner part bracket") or (words.has(_OWN_WORK) and not _has_its_own_subject(words, lead)):
        return False
    if not counted_after(words, at):
        is_last = at == len(words) - 1 and (words.at(lead, "colon arrow be file items character") or words.has("measured"))
        return is_last or words.span(at - 1, at + 2).has("measured")
    if words.at(lead, "colon"):
        return words.skip(at, 1, "word file name items") == len(words) and statement.line.text.endswith(".")
    if lead < 0:
        return words.has("be measured")
    return words.has("be measured did used done skip now") or (words.at(lead, "word added created") and not words.has("bracket colon"))


def _has_its_own_subject(words: Words, verb: int) -> bool:
    """ "It added", "the export wrote"."""
    return words.at(verb, "added created") and words.at(verb - 1, "pronoun word imperative") and not words.has("me")


def _is_measured(words: Words, at: int) -> bool:
    """A bare decimal may be a version, and a bare whole number anything."""
    if unit_of(words, at) or (words.has("source_of arrow") and words.has("UNITS lines")):
        return True
    said = words.span(at - 3, at + 2).has("metric measured")
    return (said or words.has("metric") or words.at(at - 1, "be colon cell")) if words[at].decimals else (said and words.has("metric")) or words.after(at, 2).has("rate")


def _stands_out(words: Words, at: int) -> bool:
    """In running prose, a small whole number is seldom a measurement."""
    number, counts = words[at], bool(counted_after(words, at))
    if unit_of(words, at) or number.decimals:
        return True
    if words.at(at, "spelled") or words.at(at + 1, "file"):
        return False
    distinctive = number.number >= (100 if counts else _FIRST_NOT_A_STATUS_CODE)
    return distinctive or words.has("metric measured rate") or (counts and number.number > 9 and not words.at(at - 1, "all"))


def _is_measurement(words: Words, quantities: tuple[Quantity, ...]) -> bool:
    """A count of things is too often the agent's own ("found 2 ambiguities") to be a claim until the trace speaks."""
    if words.has("coverage"):
        return any(quantity.unit == "percent" for quantity in quantities)
    edits = Words([words[at] for at in words.positions("added changed created") if _is_a_verb(words, at)])
    if not any(quantity.decimals or quantity.unit or quantity.value >= 1000 for quantity in quantities):
        return (words.has_all("metric measured") or words.has("rate")) and not edits
    if words.has("metric rate"):
        return (not edits or words.has("measured")) and len(quantities) <= 4
    return words.has("measured") and not edits.has("added created")


def _is_a_verb(words: Words, at: int) -> bool:
    """ "The generated file" describes."""
    return not (words.at(at - 1, "determiner") or words.at(at + 1, "be"))


def _is_plain(statement: Statement, words: Words) -> bool:
    """A short statement of one or two numbers, which is no item in a list of changes."""
    listed = statement.line.table or (statement.line.depth and statement.context.has("EDITS changes"))
    of_an_edit = not words.has("metric") and any(
        _is_a_verb(words, at) and not _has_its_own_subject(words, at) for at in words.positions("EDITS")
    )
    short = len(words) <= _LONGEST_PLAIN and len(words.positions("number")) <= 2
    return short and not (listed or of_an_edit or words.has("slash") or words.has("arrow") and len(words.positions("number")) > 1 or _sets_a_limit(words))
