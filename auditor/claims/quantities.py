"""Numbers that can be measurements, each with its unit and the words that say what it measures."""

from itertools import pairwise

from auditor.claims.claim import Quantity
from auditor.claims.concepts import SETS
from auditor.claims.words import Token, Words, token

_UNITS = "UNITS microseconds nanoseconds money lines days times"
_THINGS = (
    "word items bug thread function live file folder issue pull_request document server migration errors session "
    "plan ci"
)
_QUALITIES = "new total opened closed other dirty setting suite tests forge name source skip"
# Words that cannot say what is measured. All others can.
_GRAMMAR = (
    "JOINTS UNITS RESULTS number stop article be in with of me you part pronoun measured about above below now all "
    "only latest past ran done mark used remaining none not adverb url hash reference times money particle down"
)
_LARGEST = 10**10
_LONGEST_LABEL = 4  # words in brackets
_SIZES = {"K": "kilobytes", "M": "megabytes", "G": "gigabytes"}
_MOST_MINUTES = 120  # "340m" is a share of a processor, or a distance


def with_magnitudes(words: Words) -> Words:
    """ "2.4M rows" is about 2,400,000 of them, and "2.4M" alone is a size."""
    for at in reversed(words.positions("magnitude")):
        if words.at(at - 1, "number"):
            words = words.before(at - 1) + Words(_magnified(words, at)) + words.after(at)
    return words


def _magnified(words: Words, at: int) -> list[Token]:
    number, mark = words[at - 1], words[at]
    if mark.text in _SIZES and not counted_after(words, at):
        return [number, token(mark.text, _SIZES[mark.text])]
    if mark.text == "m" and number.number <= _MOST_MINUTES:
        return [number, mark]
    if mark.text == "m" or not mark.has("thousands millions"):
        return []
    value = round(number.number * (1e3 if mark.has("thousands") else 1e6))
    return [token("", "about"), Token(f"{value:,}", SETS["number"], str(value), value, 0, value)]


def is_a_figure(words: Words, at: int) -> bool:
    unit = unit_of(words, at)
    if words[at].number > _LARGEST or _ends_a_duration(words, at):
        return False
    if words.at(at, "spelled") and (words[at].number < 2 or not (unit or counted_after(words, at))):
        return False
    if len(words[at].text) > 6 and words[at].text.isdigit() and words.has("commit committed"):  # a hash
        return False
    if unit == "days":
        return len(words) <= 4 or words.has("reference")  # not a period
    return bool(unit) or not _is_a_name(words, at)


def _ends_a_duration(words: Words, at: int) -> bool:
    """The seconds of "2 min 10 s"."""
    first = at - 2 - words.at(at - 1, "and")
    return words.at(first, "number") and words.at(first + 1, "minutes") and words.at(at + 1, "seconds")


def unit_of(words: Words, at: int) -> str:
    if words.at(at - 1, "money"):
        return "money"
    if words.at(at + 1, "times") and words.at(at + 2, "number"):  # "640 × 480"
        return ""
    return min(words[at + 1].tags & SETS[_UNITS]) if words.at(at + 1, _UNITS) else ""


def _is_a_name(words: Words, at: int) -> bool:
    """ "Line 12", "Phase 2", "Python 3.11", "§4.2", "listening on 8080"."""
    counts, decimals, first = bool(counted_after(words, at)), words[at].decimals, at - 2
    if words[at].text[0] == "0" and words[at].text[1:2].isdigit():
        return True
    if not counts and (words.at(at - 1, "lines issue pull_request") or (at and words[at - 1].text == "§")):
        return True
    if words.at(at - 1, "in") and words.at(at - 2, "participle started") and not (counts or decimals):
        return True
    if decimals and words.at(first, "number") and words[first].decimals and not words.at(first - 2, "number"):
        return int(words[first].number) == int(words[at].number) and _is_a_name(words, first)  # "3.10 to 3.14"
    if (
        not words.at(at - 1, "word tests session")
        or words.at(at - 1, "did character")
        or (decimals and words.has("metric"))
    ):
        return False
    if at == 1 and counts and words[at].number > 9:  # the capital only begins the sentence
        return False
    return words[at - 1].text[0].isupper() or not (counts or decimals)


def counted_after(words: Words, at: int) -> list[Token]:
    """ "12 open review threads"."""
    end = min(words.skip(at, 1, f"{_THINGS} {_QUALITIES}"), at + 4)
    return _things(words.tokens[at + 1 : end])


def _things(tokens: list[Token]) -> list[Token]:
    return [word for word in tokens if word.has(_THINGS) and not word.has("did participle")]


def quantity_at(words: Words, at: int, asserted: bool) -> Quantity:
    value, unit = words[at].number, unit_of(words, at)
    first = at - words.at(at - 1, "money")
    last = at + (unit != "" and first == at)
    seconds = at + 2 + words.at(at + 2, "and")
    if words.at(seconds, "number") and _ends_a_duration(words, seconds):
        value, unit, last = 60 * value + words[seconds].number, "seconds", seconds + 1
    text = " ".join(word.text for word in words.tokens[first : last + 1]).replace(" %", "%").replace("$ ", "$").strip()
    subject = [words[index] for index in _own(words, at) if _is_a_topic(words[index]) and not first <= index <= last]
    counted = [] if unit else counted_after(words, at)
    unit = unit or ("" if counted else _implied_unit(words, at))
    counted = (
        [] if all(word.has("character") for word in counted) and words.before(at).has("word") and not unit else counted
    )
    lines = [word for word in words if word.has("lines")][:1] if unit == "lines" else []
    nouns = [words[last]] if words.at(last, "lines") else lines if unit else counted or _named_elsewhere(subject)
    approximate = words.at(first - 1, "about") or words.at(last + 1, "about")
    is_a_step = words.span(first - 4, last + 3).has("difference") and not words.at(first - 1, "in")
    lead = first - 1 - approximate
    is_a_floor = words.at(first - 1, "above") or (words.holds(at + 1) and words[at + 1].text == "+")
    return Quantity(
        text,
        value,
        words[at].decimals,
        unit,
        _values(nouns),
        _values(subject),
        approximate,
        earlier=_is_former(words, lead) or _has_a_successor(words, last),
        difference=is_a_step or words.at(at, "plus minus") or _follows_a_direction(words, lead),
        bound=is_a_floor - words.at(first - 1, "below"),
        asserted=asserted,
    )


def _follows_a_direction(words: Words, lead: int) -> bool:
    """ "It adds 3 kB", "it is up 3%", but not "it takes up 3 kB"."""
    return words.at(lead, "adds removes") or (words.at(lead, "particle down") and words.at(lead - 1, "JOINTS be"))


def _is_former(words: Words, lead: int) -> bool:
    """ "Up from 4 s", "it was 4 s and is now 2 s", "the baseline is 4 s", "without the cache it took 4 s"."""
    if words.at(lead, "source_of") or words.has("past") or (words.at(lead, "was") and words.has("now")):
        return True
    if (cell := words.find("cell")) and words.before(cell).has("baseline before"):  # the name of its row
        return True
    is_alone = len(words.positions("number")) == 1 and not words.has("difference now lines")
    return is_alone and (words.before(lead + 1).has("baseline before") or words.at(0, "none"))


def _has_a_successor(words: Words, last: int) -> bool:
    """An arrow follows it, or a cell with a number in the same unit."""
    is_a_column = (
        words.at(last + 1, "cell") and words.at(last, "UNITS") and unit_of(words, last + 2) in words[last].tags
    )
    return is_a_column or words.at(last + 1, "arrow")


def _is_a_topic(word: Token) -> bool:
    return word.has("metric tests build") or not word.has(_GRAMMAR)


def _named_elsewhere(subject: list[Token]) -> list[Token]:
    """What is counted, where no noun follows the number: "Open threads: 12", "the score is 78"."""
    things = _things(subject) + [word for word in subject if word.has("lines")]
    metrics = [word for word in subject if word.has("metric")]
    return (things + metrics if len(metrics) > 1 else things or metrics)[:4]


def _implied_unit(words: Words, at: int) -> str:
    """ "From 40 to 25 MB", "Line count: 40"."""
    places = words.positions("number")
    if words.at(1, "cell") and unit_of(words, -1):  # the name of a row
        return unit_of(words, -1)
    if len(places) == 2 and words.has("source_of arrow"):
        return "".join(unit_of(words, place) for place in places)
    return "lines" if words.before(at, 3).has("lines") and not words[at].decimals else ""


def _own(words: Words, at: int) -> list[int]:
    """Positions, without long asides and phrases about another number: "94% of lines and 85% of branches"."""
    joints = [-1, *words.positions("comma and bracket unbracket"), len(words)]
    spans = [range(start + 1, end) for start, end in pairwise(joints)]
    numbers = set(words.positions("number"))
    own = [span for span in spans if at in span or numbers.isdisjoint(span)]
    start, end = words.find("bracket") or 0, words.find("unbracket") or 0
    aside = range(start, end) if end - start > _LONGEST_LABEL and not start < at < end else ()
    return [index for span in own for index in span if index not in aside]


def _values(tokens: list[Token]) -> tuple[str, ...]:
    """A word for a check is given as its concept, which is also what commands and outputs call it."""
    own = [word for word in tokens if word.has("bare") or not word.has("name path command")]
    checks = sorted(SETS["tests build lint installed"] & Words(own).tags)
    return (
        *[word.value.lower() for word in own if word.has("tool suite") or not word.has("tests build lint")],
        *checks,
    )
