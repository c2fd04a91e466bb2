"""Checks that are told as a story, with no verb of checking: "I loaded the page and the cards are there"."""

from auditor.claims.compose import is_own
from auditor.claims.statement import Clause, Statement, joined
from auditor.claims.words import Words

_TRIALS = "used ran opened started observed"  # verbs of trying something out
_WENT_WELL = "works worked fixed properly"
_PREDICATES = f"{_WENT_WELL} be outputs measured ran pass did done now refuses not"


def tells_of_a_trial(statement: Statement, clause: Clause) -> bool:
    words = clause.words
    verb = words.find(f"{_TRIALS} did read installed")
    if verb is None or len(words) < 2 or words.span(0, verb if words.at(verb, "started") else verb + 1).has("EDITS"):
        return False
    if words.at(verb, "imperative") and not words.before(verb).has("me"):
        return False
    if not is_own(words, verb):
        return (
            words.at(verb, "used") and words.at(verb - 1, "live") and words.at(0, "in means")
        )  # the subject is left out
    action = words.span(verb, next((at for at in words.positions("and") if at > verb), None))
    is_an_edit = words.at(verb, "did") and words.has("added created")
    if is_an_edit or action.has("pull_request issue branch") or words.before(verb).has("none not"):
        return False
    return (
        _is_hands_on(words, verb, action)
        or _has_that_aim(statement, clause)
        or _has_an_outcome(statement, clause, verb)
    )


def names_tests(words: Words) -> bool:
    """Unlike "a test account"."""
    only_qualify = all(words.at(at, "loose") and words.at(at + 1, "word") for at in words.positions("tests"))
    return words.has("test_file") or not only_qualify


def recurs(words: Words) -> bool:
    """ "Automatically", "on every push": it may tell what the project does, and not what the agent did."""
    return words.has("habit always") or any(words.at(at, "all") for at in words.positions("setting"))


def denies_errors(words: Words) -> bool:
    return any(words.at(at - 1, "none") for at in words.positions("errors"))


def _is_hands_on(words: Words, verb: int, action: Words) -> bool:
    """ "Clicked through it in the browser", "ran it and saw the banner"."""
    if words.at(verb, "read") and not words.at(verb, "opened"):
        return action.has_all("in screen") and not action.has("path source")
    if words.at(verb, "installed") or (words.at(verb, "word") and not words.before(verb).has("me")):
        return False
    is_a_command = words.at(verb, "ran started") and action.has("command path server")
    looked = words.span(verb).has("observed") or (words.at(verb, _TRIALS) and words.has_all("read screen"))
    is_a_place = any(not action.at(at - 1, "infinitive") for at in action.positions("live"))  # unlike "to staging"
    return looked or (is_a_place and not is_a_command)


def _has_that_aim(statement: Statement, clause: Clause) -> bool:
    """ "I fed it a large file to confirm that it works"."""
    if not statement.written.has_all("to_check works") or clause.words.has("EDITS CHECKS command"):
        return False
    written = statement.written.span(clause.start, clause.end)
    return any(written.after(at).has("works") for at in written.positions("to_check"))


def _has_an_outcome(statement: Statement, clause: Clause, verb: int) -> bool:
    words = clause.words
    sentence = joined([other for other in statement.clauses_with(clause) if not other.subordinate])
    rest, clause_end = sentence.span(sentence.tokens.index(words[verb])), len(words) - verb
    outcome = _outcome(rest, clause_end)
    if not outcome or outcome.has("CHECKS") or names_tests(rest.before(len(rest) - len(outcome))):
        return False
    if words.at(verb, _TRIALS) and denies_errors(outcome) and not words.has("command path"):
        return True
    if outcome.at(0, "received") and words.at(verb, "used did") and words.before(verb).has("me"):
        return not outcome.has("FAULTS fail not")  # "and got a receipt back"
    if outcome.has(f"{_WENT_WELL} observed") or (outcome.at(0, "pronoun") and outcome.at(1, "did ran succeeds gave")):
        return True
    if outcome.has("EDITS GIT_VERBS pull_request tree"):
        return False
    has_subject = outcome.at(0, "article all name command") or outcome.span(0, 3).has("be outputs")
    if not words.at(verb, _TRIALS):
        is_seen = outcome.has("measured outputs ran pass") or (
            outcome.has("be") and (words.has("means") or not words.has("path name"))
        )
        return has_subject and is_seen and (words.before(verb).has("me") or words.at(verb, "installed"))
    if len(rest) == clause_end:
        return has_subject
    return not words.at(verb, "opened used") and not words.has("command path")


def _is_what_appeared(action: Words, following: Words) -> bool:
    """ "I loaded the page and the logos line up": a new subject after a trial, whatever its verb."""
    is_a_trial = action.at(0, "used ran") and not action.has("command path name CHECKS")
    return is_a_trial and following.at(0, "determiner only") and len(following) >= 5


def _outcome(words: Words, clause_end: int) -> Words:
    """What follows the action: after "and" or a comma, or in the next clause."""
    for joint in words.span(0, clause_end).positions("and comma"):
        following = words.after(joint)
        if words.at(joint, "comma") and not (denies_errors(following) and following.at(0, "word")):
            continue
        is_a_list = following.at(0, "VERBS me path command did")
        is_a_clause = (
            following.span(1).has(f"{_PREDICATES} errors")
            or (following.at(0, "pronoun all") and following.holds(1))
            or _is_what_appeared(words.span(0, joint), following)
        )
        if following.at(0, "observed received") or (is_a_clause and not is_a_list):
            return following
    return words.span(clause_end)
