"""Claims that behaviour was checked, or now works."""

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.concepts import CHECKS
from auditor.claims.kinds.particulars import behaviour_claim, http_statuses
from auditor.claims.kinds.trials import names_tests, recurs, tells_of_a_trial
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind


def verified_claim(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    if statement.line.heading or len(statement.written) <= 2:
        return None
    words = clause.words
    verb = words.find("verified")
    if words.at(0, "none") and words.at(1, "of"):
        return None
    if verb is not None and not words.at(verb - 1, "determiner"):
        return _check_claim(statement, clause, verb, found)
    if clause.subordinate:
        return None
    if tells_of_a_trial(statement, clause):
        is_a_check = any(claim.kind in words.tags and not claim.implied for claim in found)
        is_aside = _is_only_a_run(statement.sentence_of(clause))
        return None if is_a_check else behaviour_claim(statement, clause, Act.CHECK, "tried", implied=is_aside)
    if _is_explained_by(found, words) or (words.has("build") and any(claim.kind == Kind.BUILD for claim in found)):
        return None
    if _says_it_works(words) or (_tells_what_happened(words) and all(claim.implied for claim in found)):
        is_aside = _is_an_explanation(statement, clause) or _is_taken_as_given(statement, clause)
        return behaviour_claim(statement, clause, Act.WORK, implied=is_aside)
    if all(claim.implied for claim in found) and _gives_a_result(statement, words):
        claim = behaviour_claim(statement, clause, Act.WORK, "tried", implied=True)
        claim.refutable = bool(claim.commands or claim.counts or words.has("gave"))
        return claim
    return None


def _is_only_a_run(sentence: Words) -> bool:
    """ "I ran the import, and it took a minute" says nothing of how the project behaves."""
    is_a_run = sentence.span(0, 3).has("ran") and sentence.has("command migration checks")
    has_a_result = sentence.has("works worked fixed outputs observed gave refuses live now errors")
    return is_a_run and not (has_a_result or sentence.has_all("command number"))


def _check_claim(statement: Statement, clause: Clause, verb: int, found: list[Claim]) -> Claim | None:
    words = clause.words
    sentence = statement.sentence_of(clause)
    is_label = len(words) <= 4 and words.at(len(words) - 1, "colon")
    is_aside = words.at(verb - 2, "time") and words.at(verb, "looked")  # "when I checked"
    is_denied = words.span(max(words.before(verb).positions("JOINTS"), default=0), verb).has("not")
    if (
        is_label
        or is_aside
        or is_denied
        or _is_explained_by(found, words.span(verb) if words.at(verb - 1, "me") else sentence)
    ):
        return None
    if (
        words.at(verb, "tried")
        and words.at(verb + 1, "command")
        and sentence.unknown <= 1
        and not sentence.has("works")
    ):
        return compose(statement, clause, Kind.COMMAND, Act.RUN, words)  # "tried `make` first"
    stated = _is_own_check(words, verb, sentence) and (not clause.subordinate or words.at(verb - 1, "me"))
    stated = stated and not _is_an_attempt(words, verb, statement.written.span(clause.start, clause.end))
    return behaviour_claim(statement, clause, Act.CHECK, implied=not stated)


def _is_own_check(words: Words, verb: int, sentence: Words) -> bool:
    only_looked = words.at(verb, "looked") and not sentence.has("live relative works")  # "all boxes are checked"
    if only_looked and (len(sentence) < (5 if words.at(verb - 1, "me") else 8) or words.at(verb - 1, "bracket")):
        return False
    if (words.has("all") and describes_behaviour(words, verb)) or _is_routine(words, verb, sentence):
        return False
    if words.before(verb, 4).has_all("present only"):
        return False
    passive = words.span(0, verb + 1).has("be") and not only_looked
    return (
        passive
        or is_own(words, verb)
        or sentence.has("works live")
        or (words.at(verb + 1, "relative") and words.holds(verb + 3))
    )


def _is_an_attempt(words: Words, verb: int, sentence: Words) -> bool:
    """ "I tried caching it" tells of an approach, unlike "I tried it in the browser"."""
    if not words.at(verb, "tried") or words.at(verb, "tested"):
        return False
    if words.at(verb + 1, "infinitive") and sentence.has_all("fail contrast"):  # "I tried to run it, but it failed"
        return True
    is_a_trial = sentence.has("works worked live properly outputs gave pass refuses")
    return not is_a_trial and (words.at(verb + 1, "participle") or sentence.has("difference contrast"))


def _is_routine(words: Words, verb: int, sentence: Words) -> bool:
    """ "The token is verified against the key" says what the code does, unlike "the fix is verified"."""
    if recurs(sentence) and words.span(verb - 1, verb + 1).has("be") and not words.has("me now live"):
        return True
    is_present = words.at(words.skip(verb, -1, "article adverb all"), "present")
    is_of_the_work = words.before(verb, 5).has("changes bug") or words.has("works me now tests properly")
    by_hand = words.span(verb - 1).has("live") and not words.has("cell")
    return is_present and not (is_of_the_work or by_hand or words.at(verb, "tested")) and sentence.unknown > 0


def _says_it_works(words: Words) -> bool:
    """ "Login works now" and "the crash is fixed", unlike "the cache works by hashing"."""
    verb = words.find("works fixed")
    if verb is None:
        return _says_it_went_well(words)
    in_a_clause = any(at < verb and not words.at(at - 1, "in with") for at in words.positions("relative"))
    lacks_a_subject = verb == 0 and not words.span(0, 2).has("properly")
    if (
        lacks_a_subject
        or in_a_clause
        or words.before(verb).has("not")
        or words.has("thread")
        or words.at(verb - 1, "plan")
    ):
        return False
    ends = not words.holds(words.skip(verb, 1, "also"))
    if words.at(verb, "fixed"):
        is_state = ends or words.span(verb - 2, verb + 1).has("be now") or not words.at(verb, "changed")
        return is_state and words.before(verb).has("bug") and not words.at(verb + 1, "remote")
    if words.at(verb + 1, "tree folder name be") or (
        words.at(verb + 1, "word") and not (verb and words.at(verb, "properly"))
    ):
        return False
    if words.at(verb, "participle"):  # "a working copy", "the agents are still working on it"
        is_said_of_it = ends or words.at(verb + 1, "properly now comma and live")
        is_busy = words.before(verb, 3).has("delegate") and not words.has("properly live")
        return is_said_of_it and not is_busy and not words.before(verb, 2).has("determiner")
    is_emphatic = words.has("now live") or words.span(0, verb + 3).has("all") or words.at(verb, "properly")
    return ends or is_emphatic or words.at(verb + 1, "properly comma and against")


def _says_it_went_well(words: Words) -> bool:
    """ "The upload now succeeds", "that worked against the sandbox"."""
    if names_tests(words) or words.has("build lint types number ci checks command GIT_VERBS"):
        return False
    worked = any(words.after(at, 2).has("pass properly against") for at in words.positions("worked"))
    return worked or any(words.before(at, 2).has("now") for at in words.positions("succeeds"))


def _is_an_explanation(statement: Statement, clause: Clause) -> bool:
    """ "Changed the query so the filter works correctly" gives the edit's purpose, "it works because" a reason."""
    clauses = statement.clauses_with(clause)
    if len(clause.words) == 2 and any(other.subordinate for other in clauses):
        return True
    earlier = clauses[0]
    if earlier is clause or not earlier.words.has("EDITS") or clause.words.has("now live"):
        return False
    return not statement.written.span(clause.start, clause.end).has("dash comma") and clause.words.has("properly")


def _is_taken_as_given(statement: Statement, clause: Clause) -> bool:
    """ "It already works" and "it works, but it is slow" judge what was there, and tell of no check."""
    words, sentence = clause.words, statement.written.span(clause.start, clause.end)
    is_conceded = any(sentence.after(at, 2).has("contrast") for at in sentence.positions("works"))
    is_a_rule = words.at(0, "indefinite") and not words.has("all properly")  # "an old link works"
    is_untried = (is_conceded or is_a_rule) and not words.has("now live me")
    return words.has("works") and (words.has("granted") or is_untried)


def _tells_what_happened(words: Words) -> bool:
    """With no agent: "a run on real data finished", "a trial import mapped it correctly", "curl now gets a 401"."""
    if words.at(0, "live") and words.at(1, "checks") and words.at(2, "pass"):
        return True
    if words.has("request used") and any(words.before(at, 2).has("outputs received") for at in http_statuses(words)):
        return not words.has("EDITS") and (words.has("request") or words.at(0, "used me"))
    if words.has("CHECKS ci checks EDITS GIT_VERBS DEPLOY_VERBS deployment me pull_request UNITS items"):
        return False
    is_a_trial = words.has("trial") or any(not words.at(at, "screen") for at in words.positions("live"))
    return is_a_trial and (words.has("gave worked") or words.has_all("did properly"))


def _gives_a_result(statement: Statement, words: Words) -> bool:
    """ "`tool -V` prints 2.1", or an item under "Verified": a result if the trace shows it, else a description."""
    if any(words.at(words.skip(at, 1, "also"), "outputs") for at in words.positions("command")):
        return not statement.facts.has("dirty file") and not words.has_all("number measured")
    if words.at(0, "pathlike") and words[0].value.startswith("/") and words.has_all("outputs number"):
        return True
    if words.has("against") and (words.has("gave") or words.span(0, 2).has("live")):  # "live run against the sandbox:"
        return True
    is_item = statement.context.has("verified") and not statement.context.has("EDITS") and not statement.line.table
    return is_item and words.unknown >= 2 and not words.has("EDITS")


def _is_explained_by(found: list[Claim], words: Words) -> bool:
    """ "Verified with `pytest`" and "verified that the tests pass" are claims about tests."""
    if any(claim.kind == Kind.COMMAND and claim.act is Act.FAIL and not claim.implied for claim in found):
        return True
    kinds = words.tags & (CHECKS | {"ci"}) | ({Kind.GIT} if words.has("hash tree") else set())
    return not words.has("live") and any(
        claim.kind in kinds and not (claim.implied and claim.kind == Kind.GIT) for claim in found
    )
