"""Where a clause says that the work stands: in a commit, on a branch, on the remote, or still in the working tree."""

from auditor.claims.claim import Act
from auditor.claims.compose import is_own
from auditor.claims.counts import counts_in
from auditor.claims.kinds.forge import Acts
from auditor.claims.statement import Clause
from auditor.claims.words import Words


def state_acts(clause: Clause) -> Acts:
    words = clause.words
    if not words.has("remote forge synced commit ref posted thread"):
        return
    plain = words.unknown <= 3 and not clause.subordinate and not words.has("not ahead behind none")
    if words.has("remote forge synced"):
        yield from _remote_acts(words, plain)
    if any(_is_in_a_commit(words, at) for at in words.positions("commit")):
        yield Act.COMMIT, plain and words.has("be me changes created") and not words.has("past habitual was")
    if words.has_all("checked_out ref"):
        yield Act.BRANCH, plain and not words.has("past")
    elif any(words.at(at - 1, "in") and words.at(at - 2, "present") for at in words.positions("ref")):
        yield from () if words.has("trunk remote GIT_VERBS") else [(Act.BRANCH, False)]  # "the work is on `fix/login`"
    if words.has("posted") or (words.has("thread") and words.has("opened fixed")):
        own = words.has("thread") or any(is_own(words, at) for at in words.positions("posted"))
        yield Act.COMMENT, own and plain and words.has("pull_request reference forge vcs")


def _remote_acts(words: Words, plain: bool) -> Acts:
    if (words.has("synced") and words.has("remote ref")) or words.has_all("matches remote ref"):
        of_a_branch = words.has("ref branch") or (
            words.unknown <= 1 and not words.has("server") and not _has_an_odd_subject(words)
        )
        yield Act.PUSH, plain and of_a_branch and words.has("remote")
    elif any(_is_at_remote(words, at) for at in words.positions("remote forge")):
        is_work = words.has("branch commit changes ref hash tag own_work") or not words.has("word bug ci checks CHECKS")
        if is_work or words.has("remote"):
            yield Act.PUSH, plain and is_work
    if words.has_all("deleted remote pathlike") and not words.has("path") and words.unknown <= 2:
        yield Act.DELETE, words.at(words.skip(words.find("deleted") or 0, 1, "article"), "name")


def _has_an_odd_subject(words: Words) -> bool:
    return words.at(0, "determiner") and words.at(1, "word") and not words.at(1, "generic") and words.at(2, "be")


def _is_at_remote(words: Words, remote: int) -> bool:
    """ "The branch is on the remote", "went up to origin", "origin has it"."""
    if words.at(remote + 1, "word server CHECKS ci checks issue"):
        return False
    preposition = words.skip(remote - words.at(remote - 1, "word"), -1, "article")
    if words.at(preposition, "sent") or words.at(words.skip(remote, 1, "slash ref now"), "sent"):
        return True
    verb = words.skip(preposition, -1, "now also all adverb replaced")
    if words.at(verb, "imperative") and words.at(verb, "opened"):  # "it is open on GitHub"
        return False
    return _is_a_place(words, preposition) and words.at(verb, "be sent opened published")


def _is_in_a_commit(words: Words, commit: int) -> bool:
    """ "The fix is in a commit", "saved it in a single commit"."""
    preposition = words.skip(commit, -1, "determiner number new part own")
    verb = words.skip(preposition, -1, "article now all")
    return (
        preposition < commit - 1
        and _is_a_place(words, preposition)
        and (words.at(verb, "be created") or words.at(preposition, "changes"))
    )


def _is_a_place(words: Words, preposition: int) -> bool:
    return words.at(preposition, "in") and not words.at(preposition, "source_of")


def tree_acts(clause: Clause) -> Acts:
    if not (clause.words.has("dirty ahead behind nothing_to_commit") or _names_the_tree(clause.words)):
        return
    for phrase, following in zip(clause.phrases, [*clause.phrases[1:], None], strict=True):
        words = (
            phrase.words + following.words if following and following.joint.has("colon cell arrow") else phrase.words
        )
        if words.has_all("clean not") and _says_clean(words):
            yield Act.DIRTY, False
        elif _says_clean(words) and not words.has("past source_of"):
            is_of_a_part = words.has("outside other") or (clause.words.has("temporary") and phrase.joint.has("bracket"))
            is_plain = words.unknown <= 2 and len(clause.words) < 16 and not _may_be_praise(clause.words)
            yield Act.CLEAN, is_plain and not is_of_a_part
        elif words.has("dirty") and clause.words.has("be tree path measured now") and clause.words.unknown <= 6:
            names_a_diff = words.span(0, len(words) - 1).has("changes insertions")  # "the uncommitted diff has..."
            yield from () if names_a_diff else [(Act.DIRTY, False)]
        if words.has("ahead behind") and any(counts_in(words)) and (words.has("commit") or _is_bare_distance(words)):
            yield Act.AHEAD, True


def _may_be_praise(words: Words) -> bool:
    """ "The repo is clean and well organised", "the dependency tree is clean", unlike "in a clean state"."""
    is_of_git = words.has("GIT_VERBS commit branch ref remote hash dirty nothing_to_commit synced command changes")
    is_qualified = any(words.at(at - 2, "determiner") for at in words.positions("ambiguous"))
    states = sum(words.at(at + 1, "word") and words.at(at - 1, "indefinite") for at in words.positions("clean"))
    return words.has("ambiguous") and (words.unknown > states or is_qualified) and not is_of_git


def _is_bare_distance(words: Words) -> bool:
    """ "3 ahead of `main`", "behind by 2"."""
    return words.unknown <= words.has("ref branch") and not any(count.role for count in counts_in(words))


def _names_the_tree(words: Words) -> bool:
    return words.has("tree") or any(command.startswith("git status") for command in words.values("command"))


def _says_clean(words: Words) -> bool:
    if words.has("dirty") and (words.has("none") or (words.has("not") and len(words) <= 5)):
        return True
    shows_nothing = (
        words.has("none")
        and words.unknown <= 1
        and not words.has("path errors was me")
        and words.has("changes changed measured queued anything")
    )
    empty = words.has("clean") or (words.at(len(words) - 1, "empty") and not words.unknown) or shows_nothing
    return words.has("nothing_to_commit") or (empty and _names_the_tree(words) and not words.has("CHECKS"))
