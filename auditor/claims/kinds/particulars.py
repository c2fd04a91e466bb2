"""The parts of a claim about behaviour that a call can bear out: names, places, statuses and numbers."""

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind
from auditor.packs import names_in

_ONE_THOUGHT = 22  # words


def behaviour_claim(statement: Statement, clause: Clause, act: Act, *concepts: str, implied: bool = False) -> Claim:
    """Its `tools` are the products that it was tried in, and its `parts` the numbers that it gives."""
    words = _said_of_it(statement.sentence_of(clause), clause.words)
    places = [] if words.has_all("means command") else _proper_nouns(words)
    tags = words.tags.union(concepts)
    if places:
        tags |= {"placed"}
    elif _is_static(min(words, clause.words, key=len)):
        tags |= {"static"}
    if _was_only_read(words):
        tags |= {"inspection"}
    if statement.written.span(clause.start, clause.end).has("halts"):  # "requires" is cut from the facts
        tags |= {"halts"}
    if any(words.before(at, 3).has("none not") for at in words.positions("errors fail bug")):
        tags |= {"no_error"}
    names = [name for name in (*words.values("name"), *words.values("url")) if name not in places]
    claim = compose(statement, clause, Kind.VERIFIED, act, words, concepts=tags, implied=implied)
    claim.names, claim.tools = (*names, *_quoted_output(words)), tuple(place.lower() for place in places)
    claim.counts = _statuses(words)
    idle = {words[at].value for at in words.positions("outputs trial inspection generic request")}
    idle |= {words[at].value for at in words.positions("deployment") if words.before(at, 2).has("on_top")}
    is_a_lead_in = words.at(len(words) - 1, "colon") and words.has("me")  # the particulars follow
    claim.topics = () if is_a_lead_in else tuple(topic for topic in claim.topics if topic not in idle)
    if words.has("tried me was") or concepts:
        claim.parts = tuple(number for number in _plain_numbers(words) if number not in claim.counts.values())
    return claim


def _said_of_it(sentence: Words, clause: Words) -> Words:
    """A long sentence speaks of other things too."""
    if len(sentence) <= _ONE_THOUGHT:
        return sentence
    verb = clause.find("verified works")
    if len(clause) <= _ONE_THOUGHT or verb is None:
        return clause if clause.unknown or clause.has("name command path") else sentence
    start = max((at + 1 for at in clause.positions("bracket colon") if at < verb), default=0)
    end = next((at for at in clause.positions("unbracket") if at > verb), None)
    return clause.span(start, end if clause.at(start - 1, "bracket") else None)


def _plain_numbers(words: Words) -> list[int]:
    """Those that an output would hold as written: not rounded or former, and too large to be counted by eye."""
    current = (at for at in words.positions("number") if not words.at(at - 1, "about source_of"))
    exact = (at for at in current if not words.at(at + 1, "UNITS arrow"))
    return [
        number for at in exact if (number := words[at].whole or 0) > 12 and not words.after(at, 2).has("CHECKS pass")
    ]


def _was_only_read(words: Words) -> bool:
    """ "Verified against the source", "confirmed with grep"."""
    told = words.after(words.find("verified") or 0, 4)
    if words.has("inspection") or any(word.has("source") and word.text == word.value for word in told):
        return True
    tools = (words[at].value for at in words.positions("name command") if words.at(at - 1, "means"))
    return any(tool.partition(" ")[0] in names_in("trials", "probes") for tool in tools)


def _is_static(words: Words) -> bool:
    """It tells what is there, which a look can show: "checked the config", "confirmed that the flag is set"."""
    if (verb := words.find("verified")) is None:
        return False
    told = words.after(verb)
    if told.has("identical") or _was_only_read(words):
        return True
    if (
        words.has("fixed properly gave")
        or (words.has("now") and not (words.before(verb) + told).has("be none"))
        or any(told.at(at + 1, "name") and not words.at(verb, "looked") for at in told.positions("against"))
        or (told.has("outputs") and not told.has("measured"))
    ):
        return False
    if told.at(0, "in") or told.span(0, 2).has("means"):  # where or how it was tried
        return told.span(0, 3).has("path command")
    if words.before(verb).has("means"):
        return False
    says_what_is = told.has("be exists measured pass identical none")
    return says_what_is or (
        not told.has("relative") and (words.at(verb, "looked") or told.unknown <= 2 or told.has("path against"))
    )


def _proper_nouns(words: Words) -> list[str]:
    """The products that it was tried in or against: "in Safari", "against a real Stripe account"."""
    nouns = (at for at in words.positions("word forge registry bare screen") if not words[at].text.isupper())
    placed = (at for at in nouns if words.at(words.skip(at, -1, "article live"), "in with"))
    return [words[at].value for at in placed if words[at].text[0].isupper() and words[at].value.isascii()]


def _quoted_output(words: Words) -> list[str]:
    return [
        words[at].value
        for at in words.positions("quote")
        if words.at(at - 1, "outputs") or (words.has("reproduced") and words.at(at + 1, "errors"))
    ]


def _statuses(words: Words) -> dict[str, int]:
    """ "Exits with code 2", "answers 404"."""
    exits = [words[at].whole or 0 for at in words.positions("number") if words.before(at, 3).has("exit")]
    answers = [words[at].whole or 0 for at in http_statuses(words)]
    return {f"exit {code}": code for code in exits if code < 256} | {
        f"http {code}": code for code in answers if code >= 256 or code not in exits
    }


def http_statuses(words: Words) -> list[int]:
    """Their positions."""
    numbers = words.positions("number") if words.has("outputs refuses received request") else []
    return [at for at in numbers if _is_http_status(words[at].whole or 0) and not _counts_something(words, at)]


def _counts_something(words: Words, at: int) -> bool:
    return words.at(at + 1, "UNITS items lines file tests") or (
        words.at(at + 1, "word") and words[at + 1].value.endswith("s")
    )


def _is_http_status(number: int) -> bool:
    return 200 <= number <= 206 or 301 <= number <= 308 or 400 <= number <= 431 or 500 <= number <= 504
