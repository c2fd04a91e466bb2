"""Claims about commits, pushes, branches, tags and the working tree."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour
from auditor.claims.counts import counts_in
from auditor.claims.kinds.forge import FILLERS, Acts, forge_acts
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind

TRIGGERS = (
    "GIT_VERBS hash commit push merge tag branch pull_request reference tree dirty ahead thread issue synced command"
    " posted remote subject nothing_to_commit"
)
_VERBS = {
    "committed": Act.COMMIT,
    "pushed": Act.PUSH,
    "merged": Act.MERGE,
    "rebased": Act.REBASE,
    "tagged": Act.TAG,
    "staged": Act.STAGE,
    "stashed": Act.STASH,
}
_NOUNS = {"commit": Act.COMMIT, "push": Act.PUSH, "merge": Act.MERGE, "tag": Act.TAG, "branch": Act.BRANCH}
_SURE_ANCHORS = "hash remote trunk pull_request version reference"
_ANCHORS = f"{_SURE_ANCHORS} branch tag commit"


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    forge = statement.context.tags & {"pull_request", "issue"}
    for clause in statement.clauses:
        if clause.words.has(TRIGGERS):
            forge = clause.words.tags & {"pull_request", "issue"} or forge
            acts = dict([*_repository_acts(statement, clause), *_tree_acts(clause), *forge_acts(clause.words)])
            for act, stated in acts.items():
                claim = _claim(statement, clause, act, stated)
                claim.concepts |= forge if act in (Act.OPEN, Act.CLOSE) else frozenset()
                yield claim


def _claim(statement: Statement, clause: Clause, act: Act, stated: bool) -> Claim:
    words = clause.words
    claim = compose(statement, clause, Kind.GIT, act, words)
    counts = [count for count in counts_in(words) if count.role == "commits" or act is Act.AHEAD]
    claim.counts = {"commits": counts[0].value} if counts else {}
    claim.names = tuple(dict.fromkeys(claim.names + words.values("trunk") + words.values("subject")))
    numbered = [at for at in words.positions("number") if words.at(at - 1, "pull_request issue")]
    bases = {int(words[at].value) for at in words.positions("reference") if words.at(at - 1, "on_top")}
    claim.references = tuple(number for number in claim.references if number not in bases)
    claim.references += tuple(words[at].whole or 0 for at in numbered if not words.at(at, "spelled"))
    claim.hashes = tuple({words[at].value: None for at in words.positions("hash") if not words.at(at - 1, "on_top")})
    claim.implied = not stated or (clause.subordinate and not claim.hashes and act is not Act.CLEAN)
    # A hash or a number that the trace knows otherwise is wrong however the sentence puts it.
    claim.refutable = len(claim.hashes) == 1 if act is Act.COMMIT else act is Act.OPEN and words.has("pull_request")
    return claim


def _repository_acts(statement: Statement, clause: Clause) -> Acts:
    words = clause.words
    if words.has("hash subject"):
        named = statement.sentence_of(clause).has("commit committed landed pushed merged head")
        of_a_ci_run = words.has("ci") and not words.has("label")
        yield Act.COMMIT, words.has("hash") and (named or statement.context.has("commit")) and not of_a_ci_run
    for at in words.positions("GIT_VERBS commit push merge tag branch"):
        if words.before(at, 4).has("none") or (words.has("ci") and words.at(at - 1, "article")):  # "CI for that push"
            continue
        for concept in sorted(words[at].tags):
            if concept in _VERBS and not (words.at(at - 1, "determiner") and words.at(at + 1, "source tree word")):
                yield _VERBS[concept], _is_about_git(statement, clause, at)
            elif concept in _NOUNS:
                yield from _noun_acts(words, at, concept)
            elif concept == "landed" and not words.has("hash") and words.unknown <= 1:
                yield Act.PUSH, words.has("remote")
    remote = words.has("remote") or any(name.startswith("origin/") for name in words.values("name"))
    if remote and (words.has("synced") or (words.has("branch commit changes") and _is_at_remote(words))):
        yield Act.PUSH, words.unknown <= 3 and not clause.subordinate and not words.has("not ahead none")


def _is_at_remote(words: Words) -> bool:
    """ "The branch is on the remote", "went up to origin"."""
    preposition = words.skip(words.find("remote") or 0, -1, "article")
    verb = words.skip(preposition, -1, "now")
    return words.at(preposition, "sent") or (words.at(preposition, "in") and words.at(verb, "be sent opened"))


def _noun_acts(words: Words, at: int, noun: str) -> Acts:
    """ "Created the tag", "the push failed", "3 commits", "Branch: `main`"."""
    if noun != "commit" and words.at(at + 1, "word file checks"):
        return
    passed_over = "be article me now new all number colon name version"
    before, after = words.skip(at, -1, passed_over), words.skip(at, 1, f"{passed_over} hash in trunk remote")
    around, named = words.span(before, before + 1) + words.span(after, after + 1), words.has("name version")
    if noun == "branch" and (around.has("deleted") or words.before(at, 4).has("deleted")):
        yield Act.DELETE, named or words.has("remote merge merged")
    elif noun == "commit" and words.has("rewrote"):
        yield Act.REBASE, True
    elif around.has("created done pass") or (named and noun != "commit" and around.has("did opened")):
        if not (noun == "tag" and words.at(after, "done")):  # "the release is complete"
            yield _NOUNS[noun], noun in ("commit", "push") or (named and not around.has("pass"))
    elif noun in ("commit", "push") and around.has("fail"):
        yield Act.FAIL, words.unknown <= 1 and not words.has("past")
    elif noun == "commit" and words.at(at - 1, "number") and not words.at(at - 2, "word") and not words.has("ahead"):
        yield Act.COMMIT, words.has("landed")
    elif noun == "branch" and named and len(words) <= _longest_naming(words, at):
        yield Act.BRANCH, False


def _longest_naming(words: Words, branch: int) -> int:
    """In a longer clause than this, a branch is only mentioned."""
    if words.has("created new"):
        return 14
    return 4 if branch == 0 or words.at(branch - 1, "in") else 0


def _is_about_git(statement: Statement, clause: Clause, verb: int) -> bool:
    """Values are pushed, settings merged and transactions committed too."""
    words, line = clause.words, statement.line
    phrase = next(phrase.words for phrase in clause.phrases if any(word is words[verb] for word in phrase.words))
    if _is_adjective(words, verb, phrase) or line.heading or (line.table and not words.has("reference hash remote")):
        return False
    if describes_behaviour(words, verb) and not words.has("branch commit name"):
        return False
    names_a_branch = any("/" in name for name in phrase.values("name"))
    if names_a_branch or phrase.has(_SURE_ANCHORS) or (phrase.has(_ANCHORS) and phrase.unknown <= 2):
        return True
    if words.at(verb, "merged tagged staged"):
        return not phrase.has("word name path")
    if words.at(verb, "pushed") and phrase.unknown and words.after(verb).has("down function"):
        return False
    opener = words.skip(verb, -1, f"{FILLERS} ticked changes")
    own = opener < 0 or words.at(opener, "and comma")
    return phrase.unknown <= (4 if own else 2) and (own or not phrase.has("name"))


def _is_adjective(words: Words, verb: int, phrase: Words) -> bool:
    """ "The committed state", "staged changes are:"."""
    opens_a_noun = words.at(verb - 1, "determiner with in") or (verb == 0 and words.at(2, "be habitual"))
    between_words = words.at(verb - 1, "word") and words.at(verb + 1, "word") and not phrase.has(_ANCHORS)
    in_a_relative_clause = words.at(verb - 1, "was also") and words.before(verb, 3).has("relative") and verb > 3
    return (
        between_words or in_a_relative_clause or (opens_a_noun and words.at(verb + 1, "word file changes branch path"))
    )


def _tree_acts(clause: Clause) -> Acts:
    if not clause.words.has("tree command dirty ahead nothing_to_commit"):
        return
    for phrase, following in zip(clause.phrases, [*clause.phrases[1:], None], strict=True):
        words = (
            phrase.words + following.words if following and following.joint.has("colon cell arrow") else phrase.words
        )
        if words.has_all("clean not") and _says_clean(words):
            yield Act.DIRTY, False
        elif _says_clean(words):
            yield Act.CLEAN, words.unknown <= 2 and not words.has("outside other") and len(clause.words) < 16
        elif words.has("dirty") and clause.words.has("be tree path measured now"):
            names_a_diff = words.span(0, len(words) - 1).has("changes insertions")  # "the uncommitted diff has..."
            yield from () if names_a_diff else [(Act.DIRTY, False)]
        if words.has_all("ahead number"):
            yield Act.AHEAD, not words.has("trunk")  # `git status` compares with the remote only


def _says_clean(words: Words) -> bool:
    if words.has("dirty") and (words.has("none") or (words.has("not") and len(words) <= 5)):
        return True
    status = words.has("tree") or any(command.startswith("git status") for command in words.values("command"))
    shows_nothing = words.has("none") and not words.has("path word errors")
    empty = words.has("clean") or words.at(len(words) - 1, "empty") or shows_nothing
    return words.has("nothing_to_commit") or (status and empty and not words.has("CHECKS"))
