"""Claims that behaviour was checked, or now works."""

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import describes_behaviour, is_own
from auditor.claims.concepts import CHECKS
from auditor.claims.kinds.particulars import behaviour_claim
from auditor.claims.statement import Clause, Statement, joined
from auditor.claims.words import Words
from auditor.model.verdict import Kind

_TRIALS = "used ran opened started observed"  # verbs of trying something out
_WENT_WELL = "works worked fixed properly"
_PREDICATES = f"{_WENT_WELL} be outputs measured ran pass did done now refuses not"


def verified_claim(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    if statement.line.heading or len(statement.written) <= 2:
        return None
    words, sentence = clause.words, statement.sentence_of(clause)
    verb = words.find("verified")
    if words.at(0, "none") and words.at(1, "of"):
        return None
    if verb is not None and not words.at(verb - 1, "determiner"):
        is_label = len(words) <= 4 and words.at(len(words) - 1, "colon")
        if is_label or _is_explained_by(found, words.span(verb) if words.at(verb - 1, "me") else sentence):
            return None
        stated = _is_own_check(words, verb, sentence) and (not clause.subordinate or words.at(verb - 1, "me"))
        return behaviour_claim(statement, clause, Act.CHECK, implied=not stated)
    if clause.subordinate:
        return None
    if _tells_of_a_trial(words, _without_explanations(statement, clause)) or _was_meant_as_a_trial(statement, clause):
        is_a_check = any(claim.kind in words.tags and not claim.implied for claim in found)
        return None if is_a_check else behaviour_claim(statement, clause, Act.CHECK, "tried")
    if _is_explained_by(found, words):
        return None
    if _says_it_works(words):
        return behaviour_claim(statement, clause, Act.WORK)
    if all(claim.implied for claim in found) and _gives_a_result(statement, words):
        claim = behaviour_claim(statement, clause, Act.WORK, "tried", implied=True)
        claim.refutable = bool(claim.commands)
        return claim
    return None


def _without_explanations(statement: Statement, clause: Clause) -> Words:
    return joined([other for other in statement.clauses if other.start == clause.start and not other.subordinate])


def _tells_of_a_trial(words: Words, sentence: Words) -> bool:
    """ "I loaded the page and the cards are there": the agent did something, and tells what it saw."""
    verb = words.find(f"{_TRIALS} did read installed")
    if verb is None or len(words) < 2 or not is_own(words, verb) or words.span(0, verb + 1).has("EDITS"):
        return False
    action = words.span(verb, next((at for at in words.positions("and") if at > verb), None))
    is_an_edit = words.at(verb, "did") and words.has("added created")
    if is_an_edit or action.has("pull_request issue branch") or words.before(verb).has("none not"):
        return False
    first_person = words.before(verb).has("me")
    may_be_a_trial = (first_person or not words.at(verb, "word")) and not words.at(verb, "installed read")
    is_a_command = words.at(verb, "ran started") and action.has("command path server")
    if may_be_a_trial and (words.span(verb).has("observed") or (action.has("live") and not is_a_command)):
        return True
    rest, clause_end = sentence.span(sentence.tokens.index(words[verb])), len(words) - verb
    outcome = _outcome(rest, clause_end)
    if not outcome or outcome.has("CHECKS") or _names_tests(rest.before(len(rest) - len(outcome))):
        return False
    if outcome.has(f"{_WENT_WELL} observed") or (outcome.at(0, "pronoun") and outcome.at(1, "did ran succeeds")):
        return True
    if outcome.has("EDITS GIT_VERBS pull_request tree"):
        return False
    has_subject = outcome.at(0, "article all name command") or outcome.span(0, 3).has("be outputs")
    if not words.at(verb, _TRIALS):
        is_seen = outcome.has("be measured outputs ran pass")
        return has_subject and is_seen and (first_person or words.at(verb, "installed"))
    if len(rest) == clause_end:
        return has_subject
    return not words.at(verb, "opened used") and not words.has("command path")


def _names_tests(words: Words) -> bool:
    """Unlike "a test account"."""
    return words.has("test_file") or any(
        not (words.at(at, "loose") and words.at(at + 1, "word")) for at in words.positions("tests")
    )


def _was_meant_as_a_trial(statement: Statement, clause: Clause) -> bool:
    """ "I fed it a large file to confirm that it works"."""
    words, written = clause.words, statement.written.span(clause.start, clause.end)
    purpose = written.find("purpose")
    acted = words.at(0, "me") and words.at(1, f"{_TRIALS} did") and not words.has("EDITS CHECKS command")
    return acted and purpose is not None and written.after(purpose).has("works")


def _outcome(words: Words, clause_end: int) -> Words:
    """What follows the action: after "and", or in the next clause."""
    for joint in words.positions("and"):
        if joint < clause_end and words.at(joint + 1, "observed"):
            return words.after(joint)
        is_a_list = words.at(joint + 1, "VERBS me path command") or (words.at(joint + 1, "did") and joint < clause_end)
        is_a_clause = words.after(joint + 1).has(_PREDICATES) or (
            words.at(joint + 1, "pronoun all") and words.holds(joint + 2)
        )
        if joint < clause_end and not is_a_list and is_a_clause:
            return words.after(joint)
    return words.span(clause_end)


def _is_own_check(words: Words, verb: int, sentence: Words) -> bool:
    only_looked = words.at(verb, "looked") and not sentence.has("live relative works")  # "all boxes are checked"
    if only_looked and (len(sentence) < 8 or words.at(verb - 1, "bracket")):
        return False
    if words.has("all") and describes_behaviour(words, verb):
        return False
    passive = words.span(0, verb + 1).has("be") and not only_looked
    return (
        passive
        or is_own(words, verb)
        or sentence.has("works live")
        or (words.at(verb + 1, "relative") and words.holds(verb + 3))
    )


def _says_it_works(words: Words) -> bool:
    """ "Login works now" and "the crash is fixed", unlike "the cache works by hashing"."""
    verb = words.find("works fixed")
    if verb is None:
        return _says_it_went_well(words)
    if (verb == 0 and not words.at(0, "properly")) or words.before(verb).has("not relative") or words.has("thread"):
        return False
    ends = not words.holds(verb + 1)
    if words.at(verb, "fixed"):
        is_state = ends or words.span(verb - 2, verb + 1).has("be now") or not words.at(verb, "changed")
        return is_state and words.before(verb).has("bug")
    if words.at(verb + 1, "tree folder word name be"):
        return False
    if words.at(verb, "participle"):  # "a working copy", "the agents are still working on it"
        is_said_of_it = ends or words.at(verb + 1, "properly now comma and live")
        return is_said_of_it and not words.before(verb, 2).has("determiner")
    is_emphatic = words.has("now live") or words.before(verb).has("all") or words.at(verb, "properly")
    return ends or is_emphatic or words.at(verb + 1, "properly comma and against")


def _says_it_went_well(words: Words) -> bool:
    """ "The upload now succeeds", "that worked against the sandbox"."""
    if words.has("CHECKS number ci checks command GIT_VERBS"):
        return False
    worked = any(words.after(at, 2).has("pass properly against") for at in words.positions("worked"))
    return worked or any(words.before(at, 2).has("now") for at in words.positions("succeeds"))


def _gives_a_result(statement: Statement, words: Words) -> bool:
    """ "`tool --version` prints 2.1", or an item under "Verified": a result if the trace shows it, else a description."""
    if any(words.at(words.skip(at, 1, "also"), "outputs") for at in words.positions("command")):
        return not statement.facts.has("dirty file number")
    if words.span(0, 2).has("live") and words.has("against"):  # "live run against the sandbox:"
        return True
    is_item = statement.context.has("verified") and not statement.context.has("EDITS") and not statement.line.table
    return is_item and words.unknown >= 2 and not words.has("EDITS")


def _is_explained_by(found: list[Claim], words: Words) -> bool:
    """ "Verified with `pytest`" and "verified that the tests pass" are claims about tests."""
    kinds = words.tags & (CHECKS | {"ci"}) | ({Kind.GIT} if words.has("hash tree") else set())
    return not words.has("live") and any(
        claim.kind in kinds and not (claim.implied and claim.kind == Kind.GIT) for claim in found
    )
