"""Committed, pushed, merged: whether such a verb is said of git. Values are pushed and settings merged too."""

from auditor.claims.claim import Act
from auditor.claims.compose import describes_behaviour, is_own
from auditor.claims.kinds.forge import FILLERS, Acts, is_denied
from auditor.claims.markdown import Line
from auditor.claims.statement import Clause
from auditor.claims.words import Token, Words

_VERBS = {
    "committed": Act.COMMIT,
    "pushed": Act.PUSH,
    "merged": Act.MERGE,
    "rebased": Act.REBASE,
    "tagged": Act.TAG,
    "staged": Act.STAGE,
    "stashed": Act.STASH,
}
_SURE_ANCHORS = "hash remote ref pull_request version reference forge"
_ANCHORS = f"{_SURE_ANCHORS} branch tag commit"


def is_told(words: Words, at: int) -> bool:
    """Unlike what is denied, or only gives a time: "before I committed", "CI for that push"."""
    is_a_time = words.at(at - 1, "past") or (words.before(at).has("ci checks") and words.at(at - 1, "article merge"))
    return not (is_a_time or is_denied(words, at) or words.before(at, 4).has("none"))


def verb_acts(clause: Clause, line: Line) -> Acts:
    words = clause.words
    if line.heading and not words.has(_SURE_ANCHORS):  # what stands under it makes the claims
        return
    for at in words.positions("GIT_VERBS pulled"):
        if not is_told(words, at) or (words.at(at - 1, "determiner") and words.at(at + 1, "source tree word")):
            continue
        phrase = next(phrase.words for phrase in clause.phrases if any(word is words[at] for word in phrase.words))
        if acts := [act for concept, act in _VERBS.items() if concept in words[at].tags]:
            stated = not line.heading and _is_about_git(words, at, phrase)
            yield from ((act, stated) for act in acts)
        elif words.at(at, "pulled") and is_own(words, at) and phrase.has("ref remote hash"):
            yield Act.MERGE, True
        elif (
            words.at(at, "landed")
            and words.has("remote trunk")
            and not (words.has("hash") or phrase.has("pull_request"))
        ):
            yield Act.PUSH if words.has("remote") else Act.MERGE, words.unknown <= 2


def _is_about_git(words: Words, verb: int, phrase: Words) -> bool:
    if _is_adjective(words, verb, phrase) or (words.has("cell") and words.unknown > 2 and not words.has(_SURE_ANCHORS)):
        return False
    if words.at(words.skip(verb, -1, "be also adverb"), "you others delegate") and not words.has("hash reference"):
        return False
    if _is_done_to_data(words, verb, phrase) or _is_of_other_work(words, verb, phrase):
        return False
    if words.at(verb, "committed pushed staged") and _ends_its_phrase(words, verb, phrase) and words.unknown <= 4:
        return not words.has("always transaction items habitual") and not (words.at(0, "all") and words.unknown > 1)
    if describes_behaviour(words, verb) and not words.has("branch commit name"):
        return False
    names_a_branch = any("/" in word.value and word.has("name") and not word.has("bare") for word in phrase)
    if names_a_branch or phrase.has(_SURE_ANCHORS) or (phrase.has(_ANCHORS) and phrase.unknown <= 2):
        return True
    if words.at(verb, "merged tagged staged"):
        return not phrase.has("word name path other tree")
    if words.at(verb, "pushed") and phrase.unknown and words.after(verb).has("down function"):
        return False
    opener = words.skip(verb, -1, f"{FILLERS} ticked changes")
    own = opener < 0 or words.at(opener, "and comma")
    return phrase.unknown <= (4 if own else 2) and (own or not phrase.has("name"))


def _rest_of(phrase: Words, verb: Token) -> Words:
    return phrase.after(next(at for at, word in enumerate(phrase) if word is verb))


def _is_done_to_data(words: Words, verb: int, phrase: Words) -> bool:
    """It is done to data, or goes on to a place or a manner that is not git's: "is pushed to the registry"."""
    rest = _rest_of(phrase, words[verb])
    remotes = [at for at in phrase.positions("remote") if not phrase.at(at + 1, "word document server setting")]
    if phrase.has("hash ref pull_request reference forge commit") or rest.has("branch tag") or remotes:
        return False
    if rest.has("registry data_store") or any("git " not in command for command in rest.values("command")):
        return True
    before = words.before(verb)
    is_habit = before.has("present") and not words.has("me also") and (before.has("word") or not words.has("now"))
    goes_on = (
        rest.at(0, "in with only before word") and rest.has("word server document first ci") and not rest.has("you")
    )
    if is_habit and goes_on:
        return True
    if is_own(words, verb):
        shares_an_image = (
            words.at(verb - 1, "and") and before.has("image") and not (len(rest) or before.has("committed"))
        )
        return (
            shares_an_image
            or rest.span(0, 2).has("image")
            or (words.at(verb, "stashed rebased") and _has_an_odd_object(rest))
        )
    return (words.before(verb, 3) + rest.span(0, 2)).has("transaction items image deployment")


def _is_of_other_work(words: Words, verb: int, phrase: Words) -> bool:
    """ "The previous work is committed", "everything else is", or a file that "is committed to the repo"."""
    if words.at(verb, "merged") and words.at(verb + 1, "remote") and words.at(verb - 1, "was") and not words.has("ref"):
        return True  # "it was merged upstream"
    if words.at(verb, "kept_in_git"):
        return not words.has("changes all own_work now")
    if not words.at(verb, "committed") or is_own(words, verb) or words.has("hash"):
        return False
    is_tracked = words.at(verb - 1, "present") and words.at(verb + 1, "in") and words.at(verb + 3, "tree")
    if words.has("path"):
        return is_tracked and not words.has("now")
    is_a_fixture = words.at(verb - 1, "present") and words.at(verb - 2, "lockfile file") and not words.has("pushed now")
    return is_a_fixture or (is_tracked and phrase.unknown > 0) or words.before(verb, 5).has("former other past")


def _has_an_odd_object(rest: Words) -> bool:
    """ "Stashed the token", unlike "stashed your local changes"."""
    return rest.at(0, "determiner") and rest.at(1, "word") and not rest.has("changes own_work file path name")


def _ends_its_phrase(words: Words, verb: int, phrase: Words) -> bool:
    """What code does with data needs more words after the verb: "is pushed onto the queue"."""
    rest = _rest_of(phrase, words[verb])
    means_prepared = words.at(verb, "staged") and phrase.has("other tree")
    return rest.unknown <= rest.has("you") and not rest.has("number past") and not means_prepared


def _is_adjective(words: Words, verb: int, phrase: Words) -> bool:
    """ "The committed state", "staged changes are:"."""
    opens_a_noun = words.at(verb - 1, "determiner with in word adds removes changes") or (
        verb == 0 and words.at(2, "be habitual")
    )
    counts_branches = words.at(verb - 1, "number") and words.after(verb, 2).has("branch") and verb > 1
    between_words = words.at(verb - 1, "word") and words.at(verb + 1, "word") and not phrase.has(_ANCHORS)
    qualifies = words.at(verb - 1, "with") or (words.at(verb - 1, "pronoun") and words.at(verb - 2, "branch commit"))
    in_a_relative_clause = words.at(verb - 1, "be also") and words.before(verb, 3).has("relative") and verb > 3
    return (
        between_words
        or counts_branches
        or qualifies
        or in_a_relative_clause
        or (opens_a_noun and words.at(verb + 1, "word file changes branch path"))
    )
