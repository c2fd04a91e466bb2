"""Claims of a measured number."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim, Quantity
from auditor.claims.compose import compose
from auditor.claims.concepts import SETS
from auditor.claims.counts import Count, counts_in
from auditor.claims.measured import is_a_census, is_a_generality, is_chosen, is_measured, is_set
from auditor.claims.quantities import counted_after, is_a_figure, quantity_at, unit_of, with_magnitudes
from auditor.claims.statement import Clause, Statement, joined
from auditor.claims.words import Token, Words
from auditor.model.verdict import CHECK_KINDS, Kind

_FIRST_NOT_A_STATUS_CODE = 600
_LONGEST_PLAIN = 16  # words
_OWN_WORK = "EDITS GIT_VERBS pass fail fixed verified me"


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    """The counts of the line's other claims are not figures."""
    stated = [claim for claim in found if not claim.implied or claim.kind in CHECK_KINDS]
    claimed = {count for claim in stated for count in _counts_of(claim)}
    for sentence in statement.sentences():
        words = with_magnitudes(_without_limits(statement, sentence))
        if not words.has("number") or (words.has("instance") and not words.has("did was")):
            continue
        places = [at for at in words.positions("number") if words[at].whole not in claimed or words.at(at + 1, "UNITS")]
        plain = bool(places) and _is_plain(statement, words)
        if quantities := _quantities(statement, words, places, plain):
            claim = compose(statement, sentence[0], Kind.FIGURE, Act.MEASURE, words, quantities=quantities)
            claim.names = _names(words)
            claim.concepts |= _layout(statement)
            is_elsewhere = _is_from_elsewhere(words) or _tells_a_rule(sentence, words)
            is_stated = _is_measurement(words, quantities) or (plain and _tells_a_census(words, quantities))
            claim.implied = is_elsewhere or _sets_a_limit(words) or not is_stated
            claim.refutable = plain and not is_elsewhere and any(quantity.asserted for quantity in quantities)
            yield claim


def _counts_of(claim: Claim) -> list[int]:
    """A claim of a check has its status codes, but not what the check counted."""
    parts = (part for part in claim.parts if claim.kind != Kind.VERIFIED or part < _FIRST_NOT_A_STATUS_CODE)
    return [*claim.counts.values(), *parts]


def _quantities(statement: Statement, words: Words, places: list[int], plain: bool) -> tuple[Quantity, ...]:
    """The tests that discard the most numbers for the least work come first."""
    tallies = [at for at in places if _states_a_count(statement, words, at)] if plain else []
    places = [at for at in places if at in tallies or _stands_out(words, at)]
    if not (places := [at for at in places if is_a_figure(words, at) and not is_set(words, at)]):
        return ()
    others = {count.position for count in counts_in(words) if _is_of_another_kind(words, count)}
    return tuple(quantity_at(words, at, at in tallies or is_measured(words, at)) for at in places if at not in others)


def _is_from_elsewhere(words: Words) -> bool:
    """What is usual or published, or what the reader pays, saw or is to expect, is seldom in the trace."""
    is_advice = words.at(0, "imperative") and words.at(1, "determiner about")
    is_usual = words.has("routinely") and not words.has("did was me")
    is_cited = words.at(words.skip(-1, 1, "article"), "publication")
    return (
        is_advice or is_usual or is_cited or words.has_all("you money") or (words.at(0, "you") and words.has("UNITS"))
    )


def _tells_a_rule(sentence: list[Clause], words: Words) -> bool:
    """What the code turns away, or what follows from a setting: "the timeout is 5 s, which leaves 2 s"."""
    if words.has("did was") or words.has_all("metric measured"):
        return False
    is_a_consequence = len(sentence) > 1 and sentence[-1].words.has("ongoing") and _sets_a_limit(sentence[0].words)
    return is_a_consequence or words.has("refuses")


def _names(words: Words) -> tuple[str, ...]:
    """What a measurement must bear to be of the same thing: code spans, and a suite such as "e2e"."""
    return tuple(
        word.value for word in words if (word.has("name") and not word.has("bare")) or word.tags >= SETS["suite tests"]
    )


def _layout(statement: Statement) -> set[str]:
    """A cell among many, or an item under a heading that names what it is about."""
    line = statement.line
    if line.table:
        return {"one_of_a_series"} if len(line.cells) > 2 else set()
    return {"nested"} if line.depth and statement.context.has("name path") else set()


def _without_limits(statement: Statement, sentence: list[Clause]) -> Words:
    """In a table, with what its header says is measured."""
    words = joined(sentence)
    if words.has("setting"):
        parts = (_without_aside_on_a_limit(clause.words) for clause in sentence)
        words = Words(
            [word for part in parts if not _sets_a_limit(part) or part.has("metric measured") for word in part]
        )
    header = statement.context.tags & SETS["metric coverage"] if statement.line.table else None
    return Words([*words, Token("", header)]) if header else words


def _without_aside_on_a_limit(words: Words) -> Words:
    """ "91% (target: 80%)"."""
    start, end = words.find("bracket"), words.find("unbracket")
    if start is None or end is None or not words.span(start, end).has("setting"):
        return words
    return words.before(start) + words.after(end)


def _sets_a_limit(words: Words) -> bool:
    """ "A timeout of 5 s", but not "12 default rules" or "3x faster than the default"."""
    if not words.has("setting") or words.has_all("times difference"):
        return False
    return any(not _describes_things(words, at) for at in words.positions("setting"))


def _describes_things(words: Words, at: int) -> bool:
    """Between a number and its noun, or after both."""
    if at == len(words) - 1:
        return words.at(at - 2, "number") and words.at(at - 1, "word")
    return words.at(at - 1, "number") and words.at(at + 1, "word")


def _is_of_another_kind(words: Words, count: Count) -> bool:
    """Tests, commits and changed lines have their own rules."""
    role, _, at = count
    if role == "skipped":
        return words.has("tests pass") or not counted_after(words, at)
    if role == "total":
        return words.at(at - 1, "slash of")
    if role == "files":
        return words.has("commit committed")
    return role not in ("", "lines", "errors")


def _states_a_count(statement: Statement, words: Words, at: int) -> bool:
    """The count is what the sentence says ("it lists 12 routes", "Routes: 12"), and is not of the agent's own work."""
    line, lead = statement.line, words.skip(at, -1, "about only now above below")
    if line.heading or line.leads_in or words[at].decimals or unit_of(words, at) or words.at(at + 1, "and of"):
        return False
    in_passing = words.at(lead, "all determiner part") or words.before(at).has("bracket")
    if in_passing or (words.has(_OWN_WORK) and not _has_its_own_subject(words, lead) and not _is_bulk(words)):
        return False
    if not counted_after(words, at):
        is_led_to = words.at(lead, "colon cell total arrow be file items character") or words.has("measured")
        return (at == len(words) - 1 and is_led_to) or words.span(at - 1, at + 2).has("measured remaining")
    if words.at(lead, "colon"):  # without a full stop, more often one group in the agent's own breakdown
        return _is_bulk(words) or (words.skip(at, 1, "word file name items") == len(words) and line.text.endswith("."))
    if lead < 0:
        return words.has("be measured now remaining") or _is_bulk(words)
    follows_a_verb = words.at(lead, "word EDITS total") and not words.has("bracket colon")
    return follows_a_verb or words.has("be measured did used done skip now remaining")


def _has_its_own_subject(words: Words, verb: int) -> bool:
    """ "It added", "the export wrote"."""
    return words.at(verb, "EDITS") and words.at(verb - 1, "pronoun word imperative") and not words.has("me")


def _is_bulk(words: Words) -> bool:
    """Nobody does hundreds of things by hand: "updated 1,200 accounts" is a program's count."""
    places = (at for at in words.positions("number") if words[at].number >= 100 and counted_after(words, at))
    return not words.has("tests file pass fail") and any(not words[at].decimals for at in places)


def _stands_out(words: Words, at: int) -> bool:
    """In running prose, a small whole number is seldom a measurement."""
    if unit_of(words, at) or words[at].decimals:
        return True
    if words.at(at, "spelled") or words.at(at + 1, "file"):
        return False
    if words[at].number >= _FIRST_NOT_A_STATUS_CODE or words.has("metric measured rate"):
        return True
    return words[at].number >= (100 if words.at(at - 1, "all") else 10) and bool(counted_after(words, at))


def _is_measurement(words: Words, quantities: tuple[Quantity, ...]) -> bool:
    """A count of things is too often the agent's own ("found 2 ambiguities") to be a claim until the trace speaks."""
    if words.has("coverage"):
        return any(quantity.unit == "percent" and quantity.asserted for quantity in quantities)
    if is_a_generality(words, quantities) or (words.has("lines") and words.has("function portion")):
        return False
    is_prose = len(words) > 2 * _LONGEST_PLAIN and not words.has_all("metric measured")
    if is_prose or not any(quantity.asserted or quantity.value >= 1000 for quantity in quantities):
        return False
    if all(map(is_chosen, quantities)) and not (words.has("did was") or _has_a_verb_of_measure(words)):
        return False
    if words.has("money") and len(words.positions("number")) > 1 and not words.has("did was total metric"):
        return False  # a price list, or a worked example
    edits = Words([words[at] for at in words.positions("added changed created") if _is_a_verb(words, at)])
    if not any(quantity.decimals or quantity.unit or quantity.value >= 1000 for quantity in quantities):
        is_in_figures = any(quantity.text[:1].isdigit() for quantity in quantities)
        return is_in_figures and (words.has_all("metric measured") or words.has("rate")) and not edits
    is_a_comparison = not words.has("source_of arrow") and words.has("cell") and len(quantities) > 1
    is_a_comparison &= all(quantity.unit in SETS["UNITS"] for quantity in quantities)
    is_in_passing = len(words) > _LONGEST_PLAIN or words.at(len(words) - 1, "comma")
    if is_in_passing and not words.has("measured source_of arrow cell now was"):
        return False
    if is_a_comparison or words.has("metric rate"):
        return (not edits or words.has("measured")) and len(quantities) <= 4
    return words.has("measured") and not edits.has("added created")


def _has_a_verb_of_measure(words: Words) -> bool:
    """Near enough to a number to be about it."""
    return any(words.span(at - 6, at + 7).has("measured") for at in words.positions("number"))


def _tells_a_census(words: Words, quantities: tuple[Quantity, ...]) -> bool:
    return words.has("items lines") and not words.at(0, "indefinite") and all(map(is_a_census, quantities))


def _is_a_verb(words: Words, at: int) -> bool:
    """ "The generated file" describes."""
    return not (words.at(at - 1, "determiner") or words.at(at + 1, "be"))


def _is_plain(statement: Statement, words: Words) -> bool:
    """A short statement of one or two numbers, which is no item in a list of changes."""
    line, numbers = statement.line, len(words.positions("number"))
    if len(words) > _LONGEST_PLAIN or numbers > 2 - words.has("arrow") or words.has("slash") or _sets_a_limit(words):
        return False
    if line.table:
        return len(line.cells) == 2 and numbers == 1 and not statement.context.has("EDITS changes")
    edits = [at for at in words.positions("EDITS") if _is_a_verb(words, at) and not _has_its_own_subject(words, at)]
    of_an_edit = (
        (edits or words.at(0, "done"))
        and not (words.has("metric") or words.has_all("now lines"))
        and not words.at(len(words) - 2, "arrow")
        and not _is_bulk(words)
    )
    return not (of_an_edit or (line.depth and statement.context.has("EDITS changes")))
