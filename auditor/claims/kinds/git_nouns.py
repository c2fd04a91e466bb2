"""What is said of a commit, a push, a branch or a tag: "created the tag", "the push failed", "Branch: `main`"."""

from auditor.claims.claim import Act
from auditor.claims.compose import is_own
from auditor.claims.kinds.forge import Acts
from auditor.claims.kinds.git_verbs import is_told
from auditor.claims.statement import Clause
from auditor.claims.words import Words

_OPERATIONS = {"push": Act.PUSH, "merge": Act.MERGE, "rebase": Act.REBASE}
_PASSED_OVER = "be article me now new all number colon cell arrow name version forge part"


def noun_acts(clause: Clause) -> Acts:
    words = clause.words
    for at in words.positions("commit push merge rebase tag branch"):
        if not is_told(words, at) or (not words.at(at, "commit") and words.at(at + 1, "word file checks")):
            continue
        around = _around(words, at)
        if words.at(at, "commit"):
            yield from _commit_acts(words, at, around)
        elif words.at(at, "tag"):
            yield from _tag_acts(words, at, around)
        elif words.at(at, "branch"):
            yield from _branch_acts(words, at, around)
        for noun, act in _OPERATIONS.items():
            if words.at(at, noun) and _took_place(words, at, around):
                yield act, noun != "merge" or not words.unknown or words.has("ref")
        if words.at(at, "commit push") and around.has("fail"):
            yield Act.FAIL, words.unknown <= 1 and not words.has("past")


def _around(words: Words, noun: int) -> Words:
    """The noun, and the nearest word that says something on each side of it."""
    before, after = words.skip(noun, -1, _PASSED_OVER), words.skip(noun, 1, f"{_PASSED_OVER} hash in trunk remote")
    if words.at(after, "word") and words.at(after - 1, "in"):  # "a commit in billing was made"
        after = words.skip(after, 1, _PASSED_OVER)
    if words.at(before, "word") and words.at(before - 1, "determiner"):  # "made a small commit"
        before = words.skip(before, -1, _PASSED_OVER)
    return Words([words[at] for at in (before, noun, after) if words.holds(at)])


def _took_place(words: Words, noun: int, around: Words) -> bool:
    is_subject = not words.at(words.skip(noun, -1, "article new word"), "in with")  # unlike "tests for the push pass"
    return around.has("created done") or (around.has("pass") and is_subject and not around.has("former"))


def _commit_acts(words: Words, at: int, around: Words) -> Acts:
    counter, before = words.skip(at, -1, "new"), words.skip(at, -1, "article latest")
    is_numbered = words.at(counter - 1, "word") and not words.before(counter, 4).has("branch push pull_request pronoun")
    if words.has("rewrote") and not words.at(at - 1, "rewrote"):
        yield Act.REBASE, True
    elif _took_place(words, at, around) or (around.at(0, "added") and not words.at(at + 1, "word setting hash")):
        yield Act.COMMIT, not (words.has("present") and words.has("adverb always"))  # "commits are made nightly"
    elif (
        words.at(counter, "number") and not is_numbered and not words.has("ahead behind setting")
    ):  # not "phase 2 commit"
        yield Act.COMMIT, words.has("landed")
    elif words.at(before, "restored") and is_own(words, before):
        yield Act.COMMIT, words.unknown <= 1


def _tag_acts(words: Words, at: int, around: Words) -> Acts:
    named = words.has("ref version vcs")
    if words.at(at, "url"):
        yield Act.TAG, False
    elif words.has_all("latest version") and words.unknown <= 1:
        yield Act.TAG, True
    elif around.has("created") or (named and around.has("did opened")) or around.at(0, "done"):
        yield Act.TAG, named
    elif words.has("version") and words.at(at + 1, "colon cell be") and len(words) <= 6:
        yield Act.TAG, False


def _is_kept(words: Words, branch: int) -> bool:
    """ "I kept the `fix/login` branch", "branch `fix/login` is still there"."""
    verb, after = words.skip(branch, -1, "article ref you project"), words.skip(branch, 1, "ref")
    is_still_there = words.at(after, "present") and words.at(after + 1, "now") and words.at(after + 2, "article")
    return is_still_there or (words.at(verb, "be") and words.at(verb - 1, "me") and not words.has("GIT_VERBS"))


def _branch_acts(words: Words, at: int, around: Words) -> Acts:
    named = words.has("ref version vcs")
    preposition = words.skip(at, -1, "article new ref")
    deleted = (around + words.before(at, 4)).has("deleted") or words.after(at, 4).has_all("deleted be name")
    if deleted and not words.at(preposition, "in"):
        yield Act.DELETE, named or (words.has("remote merge merged pathlike") and words.unknown <= 2)
    elif around.has("created done") or (named and around.has("did opened")):
        yield Act.BRANCH, named
    elif words.has("ref") and _is_kept(words, at):
        yield Act.BRANCH, words.unknown <= 3
    elif words.has("ref") and (words.has("created new") or words.at(preposition, "in")) and len(words) <= 14:
        is_placed = words.at(words.skip(preposition, -1, "now also all"), "be")  # "the work is on branch `x`"
        yield Act.BRANCH, is_placed and words.unknown <= 1 and not words.has("past not")
    elif words.has("ref") and at <= 1 and len(words) <= 5 and not words.has("pull_request"):
        yield Act.BRANCH, False
