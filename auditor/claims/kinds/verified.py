"""Claims that behaviour was checked, or now works."""

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.concepts import CHECKS
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind


def verified_claim(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    if statement.line.heading or len(statement.written) <= 2:
        return None
    words, sentence = clause.words, statement.sentence_of(clause)
    verb = words.find("verified")
    if verb is None:
        verb = _trial(words, sentence)
        if verb is not None and any(claim.kind in words.tags and not claim.implied for claim in found):
            return None
    if verb is None or words.at(verb - 1, "determiner"):
        works = not clause.subordinate and _says_it_works(words) and not _is_explained_by(found, words)
        return compose(statement, clause, Kind.VERIFIED, Act.WORK, sentence) if works else None
    is_label = len(words) <= 4 and words.at(len(words) - 1, "colon")
    if is_label or _is_explained_by(found, words.span(verb) if words.at(verb - 1, "me") else sentence):
        return None
    concepts = sentence.tags if words.at(verb, "verified") else sentence.tags | {"tried"}
    implied = clause.subordinate or not _is_own_check(words, verb, sentence)
    return compose(statement, clause, Kind.VERIFIED, Act.CHECK, sentence, concepts=concepts, implied=implied)


def _trial(words: Words, sentence: Words) -> int | None:
    """The verb of "I loaded the page and the cards are there": the agent did something, and tells what it saw."""
    verb = words.find("used ran opened started did read observed installed")
    if verb is None or not is_own(words, verb) or words.span(0, verb + 1).has("EDITS"):
        return None
    if words.has("pull_request issue branch"):
        return None
    first_person = words.before(verb).has("me")
    known = first_person or not words.at(verb, "word")
    if known and not words.at(verb, "started installed read") and words.span(verb).has("observed live"):
        return verb
    return verb if _tells_the_outcome(sentence.span(sentence.tokens.index(words[verb])), first_person) else None


def _tells_the_outcome(words: Words, first_person: bool) -> bool:
    joint = words.find("and")
    if joint is None or words.at(joint + 1, "VERBS did me path") or words.before(joint).has("path tests"):
        return False
    outcome = words.after(joint)
    went_well = outcome.has("works worked fixed properly") or outcome.span(0, 2).has_all("pronoun did")
    return (went_well or (first_person and outcome.has("be measured ran pass"))) and not outcome.has("CHECKS number")


def _is_own_check(words: Words, verb: int, sentence: Words) -> bool:
    only_looked = words.at(verb, "looked") and not sentence.has("live relative works")  # "all boxes are checked"
    if only_looked and (len(sentence) < 8 or words.at(verb - 1, "bracket")):
        return False
    if words.has("all") and describes_behaviour(words, verb):
        return False
    passive = words.span(0, verb + 1).has("be") and not only_looked
    return passive or is_own(words, verb) or sentence.has("works live")


def _says_it_works(words: Words) -> bool:
    """ "Login works now" and "the crash is fixed", unlike "the cache works by hashing"."""
    verb = words.find("works fixed")
    if verb is None:
        now_succeeds = any(words.at(at - 1, "now") for at in words.positions("succeeds"))
        return now_succeeds and not words.has("CHECKS number ci checks command")
    if verb == 0 or words.before(verb).has("not relative") or words.has("thread"):
        return False
    ends = not words.holds(verb + 1)
    if words.at(verb, "fixed"):
        is_state = ends or words.span(verb - 2, verb + 1).has("be now") or not words.at(verb, "changed")
        return is_state and words.before(verb).has("bug")
    if words.at(verb + 1, "tree folder word name") or (
        words.at(verb, "participle") and words.before(verb, 2).has("determiner")
    ):
        return False
    return ends or words.has("now all live") or words.at(verb, "properly") or words.at(verb + 1, "properly comma and")


def _is_explained_by(found: list[Claim], words: Words) -> bool:
    """ "Verified with `pytest`" and "verified that the tests pass" are claims about tests."""
    kinds = words.tags & (CHECKS | {"ci"}) | ({Kind.GIT} if words.has("hash tree") else set())
    return not words.has("live") and any(claim.kind in kinds for claim in found)
