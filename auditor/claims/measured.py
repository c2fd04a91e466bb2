"""Tells a number that is said to have been measured from a setting, a design or a circumstance."""

from auditor.claims.claim import Quantity
from auditor.claims.quantities import counted_after, unit_of
from auditor.claims.words import Words


def is_measured(words: Words, at: int) -> bool:
    """A bare decimal may be a version, and a bare whole number anything."""
    if _is_a_premise(words, at) or (words.at(at - 1, "determiner") and words.at(at + 1, "lines")):
        return False
    if _bounds_a_range(words, at) and not words.has("did was measured"):
        return False
    if unit := unit_of(words, at):
        if unit == "percent" and words[at].number == 100 and not words.has("metric"):  # a figure of speech
            return False
        return words.has("metric measured") or not _describes_a_design(words, at)
    if words.has("source_of arrow") and words.has("UNITS lines"):
        return True
    is_said = (words if at == len(words) - 1 else words.span(at - 3, at + 2)).has("metric measured")
    if words[at].decimals:
        is_a_version = at > 1 and words.at(at - 1, "word") and words[at - 1].text.istitle() and words.at(at - 2, "with")
        return not is_a_version and (is_said or words.has("metric") or words.at(at - 1, "be colon cell"))
    is_its_value = words[at].number >= 1000 or (is_said and not counted_after(words, at))
    return (is_its_value and words.has("metric")) or words.after(at, 2).has("rate")


def is_chosen(quantity: Quantity) -> bool:
    """People choose round numbers, and powers of two. A measurement is seldom one, unless it is called rough."""
    if quantity.decimals or quantity.approximate or quantity.unit in ("lines", "percent"):
        return False
    whole = int(quantity.value)
    return whole >= 10 and (len(str(whole).rstrip("0")) == 1 or whole.bit_count() == 1)


def is_a_generality(words: Words, quantities: tuple[Quantity, ...]) -> bool:
    """What things take or cost as a rule: "each entry costs 24 bytes", "setup takes about 10 minutes"."""
    if not words.has("ongoing") or words.has("now was me rate command name"):
        return False
    is_a_range = any(words.at(at + 1, "infinitive") and words.at(at + 2, "number") for at in words.positions("number"))
    is_a_guess = all(not quantity.decimals and quantity.value % 5 == 0 for quantity in quantities)
    is_of_any = words.at(0, "indefinite") and not words.at(1, "whole of")
    return is_a_range or is_of_any or (is_a_guess and not words.has("metric CHECKS path"))


def is_a_census(quantity: Quantity) -> bool:
    return quantity.asserted and bool(quantity.nouns) and is_counted_by_a_program(quantity)


def is_counted_by_a_program(quantity: Quantity) -> bool:
    """Only a program counts thousands of things, and only by counting does one come to an uneven number."""
    is_uneven = quantity.value % 100 != 0 and not (is_chosen(quantity) or quantity.approximate)
    is_a_year = quantity.text.isdigit() and 1970 < quantity.value < 2100
    return quantity.value >= 1000 and is_uneven and not is_a_year


def is_set(words: Words, at: int) -> bool:
    """ "Set the pause to 3 s", "`retries` 2 → 6": a value that was given to something."""
    if not words.has("arrow infinitive") or words.has("coverage") or words.at(at + 1, "lines"):
        return False
    start = words.skip(at, -1, "number UNITS arrow infinitive source_of colon")
    if words.at(start, "name") and words.span(start, at + 3).has("arrow infinitive") and not unit_of(words, at):
        return not (words[at].decimals or words.span(start, at).has("measured"))
    is_a_target = words.at(at - 1, "infinitive") and not words.has("source_of measured lessened")
    return is_a_target and (words.has("path name") or not words.has("metric"))


def _bounds_a_range(words: Words, at: int) -> bool:
    """Of plain numbers: "accepts 1-4096"."""
    last = at + words.at(at + 1, "number")
    return words.at(last - 1, "number") and not (unit_of(words, last) or words[at].decimals)


def _is_a_premise(words: Words, at: int) -> bool:
    """The sentence starts from it: "at 3 s, it recovers", "files over 2 MB are refused", "a 40 ms pause"."""
    end = at + 1 + bool(unit_of(words, at))
    if words.has("coverage"):
        return _is_yet_to_cover(words, at)
    if words.span(at, end + 1).has("difference"):
        return False
    if words.at(at - 1, "above below") or words.at(at - 2, "difference"):
        return words.at(end, "present")
    if end == at + 1:
        return False
    if words.at(at - 1, "determiner") and at == words.skip(-1, 1, "now") + 1:
        return not words.after(at, 3).has("metric")
    if at == 1 and words.at(0, "in with") and words.at(end, "comma"):
        return True
    is_first = words.at(at - 1, "cell") or not words.before(at).has("be measured did JOINTS")
    return is_first and words.at(end, "present was")


def _is_yet_to_cover(words: Words, at: int) -> bool:
    """ "The remaining 9%", "the gap to 90%", "9% has no coverage"."""
    if len(words.positions("number")) == 1 and any(words.at(it - 1, "none") for it in words.positions("coverage")):
        return True
    has_moved = words.has("source_of measured did EDITS particle now me") or len(words.positions("number")) > 1
    return words.at(at - 1, "other") or (words.at(at - 1, "infinitive") and words.has("present") and not has_moved)


def _describes_a_design(words: Words, at: int) -> bool:
    """ "A 2 second window", "each chunk is 4 MB", "it sleeps for 2 s"."""
    lead = words.skip(at, -1, "about only")
    is_habitual = words.at(lead, "with") and words.at(lead - 1, "word") and not words.has("did pass done character")
    return is_habitual or words.at(lead, "determiner") or (words.at(0, "all") and not words.has("pass"))
