"""Committed, pushed, merged: whether such a verb is said of git. Values are pushed and settings merged too."""

from auditor.claims.claim import Act
from auditor.claims.compose import describes_behaviour, is_own
from auditor.claims.kinds.forge import FILLERS, Acts
from auditor.claims.markdown import Line
from auditor.claims.statement import Clause
from auditor.claims.words import Words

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
    return not is_a_time and not words.before(at, 4).has("none")


def verb_acts(clause: Clause, line: Line) -> Acts:
    words = clause.words
    for at in words.positions("GIT_VERBS pulled"):
        if not is_told(words, at) or (words.at(at - 1, "determiner") and words.at(at + 1, "source tree word")):
            continue
        phrase = next(phrase.words for phrase in clause.phrases if any(word is words[at] for word in phrase.words))
        if acts := [act for concept, act in _VERBS.items() if concept in words[at].tags]:
            stated = not line.heading and _is_about_git(words, at, phrase)
            yield from ((act, stated) for act in acts)
        elif words.at(at, "pulled") and is_own(words, at) and phrase.has("ref remote hash"):
            yield Act.MERGE, True
        elif words.at(at, "landed") and words.has("remote trunk") and not words.has("hash pull_request"):
            yield Act.PUSH if words.has("remote") else Act.MERGE, words.unknown <= 2


def _is_about_git(words: Words, verb: int, phrase: Words) -> bool:
    if _is_adjective(words, verb, phrase) or (words.has("cell") and words.unknown > 2 and not words.has(_SURE_ANCHORS)):
        return False
    if words.at(verb, "committed pushed staged") and _ends_its_phrase(words, verb, phrase) and words.unknown <= 4:
        return not words.has("always transaction items habitual") and not (words.at(0, "all") and words.unknown > 1)
    if describes_behaviour(words, verb) and not words.has("branch commit name"):
        return False
    names_a_branch = any("/" in word.value and word.has("name") and not word.has("bare") for word in phrase)
    if names_a_branch or phrase.has(_SURE_ANCHORS) or (phrase.has(_ANCHORS) and phrase.unknown <= 2):
        return True
    if words.at(verb, "merged tagged staged"):
        return not phrase.has("word name path other")
    if words.at(verb, "pushed") and phrase.unknown and words.after(verb).has("down function"):
        return False
    opener = words.skip(verb, -1, f"{FILLERS} ticked changes")
    own = opener < 0 or words.at(opener, "and comma")
    return phrase.unknown <= (4 if own else 2) and (own or not phrase.has("name"))


def _ends_its_phrase(words: Words, verb: int, phrase: Words) -> bool:
    """What code does with data needs more words after the verb: "is pushed onto the queue"."""
    rest = phrase.after(next(at for at, word in enumerate(phrase) if word is words[verb]))
    means_prepared = words.at(verb, "staged") and phrase.has("other")
    return rest.unknown <= rest.has("you") and not rest.has("number past") and not means_prepared


def _is_adjective(words: Words, verb: int, phrase: Words) -> bool:
    """ "The committed state", "staged changes are:"."""
    opens_a_noun = words.at(verb - 1, "determiner with in word") or (verb == 0 and words.at(2, "be habitual"))
    between_words = words.at(verb - 1, "word") and words.at(verb + 1, "word") and not phrase.has(_ANCHORS)
    in_a_relative_clause = words.at(verb - 1, "was also") and words.before(verb, 3).has("relative") and verb > 3
    return (
        between_words or in_a_relative_clause or (opens_a_noun and words.at(verb + 1, "word file changes branch path"))
    )
