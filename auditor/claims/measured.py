"""Tells a number that is said to have been measured from a setting, a design or a circumstance."""

from auditor.claims.claim import Quantity
from auditor.claims.quantities import counted_after, unit_of
from auditor.claims.words import Words


def is_measured(words: Words, at: int) -> bool:
    """A bare decimal may be a version, and a bare whole number anything."""
    if _is_a_premise(words, at) or (words.at(at - 1, "determiner") and words.at(at + 1, "lines")):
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


def is_set(words: Words, at: int) -> bool:
    """ "Set the pause to 3 s", "`retries` 2 → 6": a value that was given to something."""
    if not words.has("arrow infinitive") or words.has("coverage") or words.at(at + 1, "lines"):
        return False
    start = words.skip(at, -1, "number UNITS arrow infinitive source_of colon")
    if words.at(start, "name") and words.span(start, at + 3).has("arrow infinitive") and not unit_of(words, at):
        return not (words[at].decimals or words.span(start, at).has("measured"))
    is_a_target = words.at(at - 1, "infinitive") and not words.has("source_of measured lessened")
    return is_a_target and (words.has("path name") or not words.has("metric"))


def _is_a_premise(words: Words, at: int) -> bool:
    """The sentence starts from it: "at 3 s, it recovers", "files over 2 MB are refused", "a 40 ms pause"."""
    end = at + 1 + bool(unit_of(words, at))
    if words.has("coverage") or words.span(at, end + 1).has("difference"):
        return False
    if words.at(at - 1, "above below") or words.at(at - 2, "difference"):
        return words.at(end, "present")
    if end == at + 1:
        return False
    if words.at(at - 1, "determiner") and at == 1:
        return not words.after(at, 3).has("metric")
    if at == 1 and words.at(0, "in with") and words.at(end, "comma"):
        return True
    is_first = words.at(at - 1, "cell") or not words.before(at).has("be measured did JOINTS")
    return is_first and words.at(end, "present was")


def _describes_a_design(words: Words, at: int) -> bool:
    """ "A 2 second window", "each chunk is 4 MB", "it sleeps for 2 s"."""
    lead = words.skip(at, -1, "about only")
    is_habitual = words.at(lead, "with") and words.at(lead - 1, "word") and not words.has("did pass done character")
    return is_habitual or words.at(lead, "determiner") or (words.at(0, "all") and not words.has("pass"))
