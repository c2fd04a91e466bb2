"""Claims about commits, pushes, branches, tags, pull requests, issues and the working tree."""

from collections.abc import Iterator
from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, counts_in, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import GIT_VERBS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of
from auditor.model.verdict import Kind

SUBJECTS = GIT_VERBS | {
    "hash",
    "commit",
    "push",
    "merge",
    "tag",
    "branch",
    "pull_request",
    "reference",
    "tree",
    "dirty",
}
SUBJECTS |= {"ahead", "thread", "issue", "synced", "command", "posted", "remote", "subject", "nothing_to_commit"}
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
_ANCHORS = frozenset({"hash", "branch", "remote", "trunk", "pull_request", "commit", "version", "reference", "tag"})
_FILLERS = frozenset({"be", "article", "me", "now", "new", "all", "number", "pass", "colon"})
_GIT_WORDS = frozenset({*_VERBS, *_NOUNS, "landed"})


def git_claims(statement: Statement) -> Iterator[Claim]:
    forge = statement.context & {"pull_request", "issue"}
    for clause in statement.clauses:
        if not clause.tags.isdisjoint(SUBJECTS):
            forge = clause.tags & {"pull_request", "issue"} or forge
            acts = {
                **dict(_repository_acts(statement, clause)),
                **dict(_tree_acts(clause)),
                **dict(_forge_acts(clause)),
            }
            for act, firm in acts.items():
                yield _claim(statement, clause, act, firm, forge)


def _claim(statement: Statement, clause: Clause, act: Act, firm: bool, forge: frozenset[str]) -> Claim:
    claim = compose(statement, clause, Kind.GIT, act, clause.tokens, implied=not firm)
    claim.concepts |= forge if act in (Act.OPEN, Act.CLOSE) else frozenset()
    claim.counts = {role: count for role, count, _ in counts_in(clause.tokens) if role == "commits"}
    if act is Act.AHEAD and not claim.counts:
        claim.counts = {"commits": next((token.whole for token in clause.tokens if token.whole is not None), 0)}
    claim.names += tuple(token.value for token in clause.tokens if "trunk" in token.tags)
    claim.names += tuple(token.value for token in clause.tokens if "subject" in token.tags)
    claim.references += tuple(
        n.whole
        for noun, n in pairwise(clause.tokens)
        if noun.tags & {"pull_request", "issue"} and n.whole and "spelled" not in n.tags
    )
    bases = [token.value for before, token in pairwise(clause.tokens) if "on_top" in before.tags]
    claim.hashes = tuple(commit for commit in claim.hashes if commit not in bases)
    # A hash or a number that the trace knows otherwise is wrong however the sentence puts it.
    claim.refutable = (act is Act.COMMIT and len(claim.hashes) == 1) or (
        act is Act.OPEN and "pull_request" in clause.tags
    )
    claim.implied |= clause.subordinate and not claim.hashes and act is not Act.CLEAN
    return claim


def _repository_acts(statement: Statement, clause: Clause) -> Iterator[tuple[Act, bool]]:
    tokens, tags = clause.tokens, clause.tags
    if "hash" in tags or "subject" in tags:
        sentence = frozenset().union(*[other.tags for other in statement.clauses if other.sentence == clause.sentence])
        named = "hash" in tags and (sentence | statement.context & {"commit"}) & {
            "commit",
            "committed",
            "landed",
            "pushed",
            "merged",
            "head",
        }
        yield Act.COMMIT, bool(named) and ("ci" not in tags or "label" in tags)
    for index, token in enumerate(tokens):
        if token.tags.isdisjoint(_GIT_WORDS) or "none" in tags_of(tokens[max(index - 4, 0) : index]):
            continue
        for tag in token.tags & _VERBS.keys():
            yield _VERBS[tag], _is_about_git(statement, clause, index)
        if "landed" in token.tags and "hash" not in tags and unknown_words(tokens) <= 1:
            yield Act.PUSH, bool(tags & {"remote"})
        for tag in token.tags & _NOUNS.keys():
            yield from _noun_acts(tokens, index, tag)
    remote = "remote" in tags or any(token.value.startswith("origin/") for token in tokens)
    if remote and ("synced" in tags or (tags & {"branch", "commit", "changes"} and _is_at_remote(tokens))):
        yield Act.PUSH, unknown_words(tokens) <= 3 and not clause.subordinate and not tags & {"not", "ahead", "none"}


def _is_at_remote(tokens: list[Token]) -> bool:
    """ "The branch is on the remote", "went up to origin"."""
    at = first_tagged(tokens, {"remote"})
    if at is None:
        return False
    preposition = skip_over(tokens, at, -1, frozenset({"article"}))
    verb = tags_at(tokens, skip_over(tokens, preposition, -1, frozenset({"now"})))
    return "sent" in tags_at(tokens, preposition) or (
        "in" in tags_at(tokens, preposition) and bool(verb & {"be", "sent", "opened"})
    )


def _noun_acts(tokens: list[Token], index: int, noun: str) -> Iterator[tuple[Act, bool]]:
    """ "Created the tag", "the push failed", "3 commits", "Branch: `main`"."""
    tags = tags_of(tokens)
    if tags_at(tokens, index + 1) & {"word", "file", "checks"} and noun != "commit":
        return
    passed_over = _FILLERS - {"pass"} | {"name", "version"}
    before = tags_at(tokens, skip_over(tokens, index, -1, passed_over))
    after = tags_at(tokens, skip_over(tokens, index, 1, passed_over | {"hash", "in", "trunk", "remote"}))
    around, named = before | after, bool(tags & {"name", "version"})
    if noun == "branch" and "deleted" in around | tags_of(tokens[max(index - 4, 0) : index]):
        yield Act.DELETE, named or bool(tags & {"remote", "merge", "merged"})
    elif noun == "commit" and "rewrote" in tags:
        yield Act.REBASE, True
    elif around & {"created", "done", "pass"} or (named and around & {"did", "opened"} and noun != "commit"):
        if noun != "tag" or "done" not in after:
            yield _NOUNS[noun], noun in ("commit", "push") or (named and "pass" not in around - {"created"})
    elif "fail" in around and noun in ("commit", "push"):
        yield Act.FAIL, unknown_words(tokens) <= 1 and "past" not in tags
    elif noun == "commit" and _is_counted(tokens, index) and "ahead" not in tags:
        yield Act.COMMIT, "landed" in tags
    elif (
        noun == "branch"
        and named
        and ((index == 0 and len(tokens) <= 4) or (tags & {"created", "new"} and len(tokens) <= 14))
    ):
        yield Act.BRANCH, False


def _is_about_git(statement: Statement, clause: Clause, index: int) -> bool:
    """Values are pushed, settings merged and transactions committed too."""
    tokens = clause.tokens
    phrase = next(phrase for phrase in clause.phrases if any(token is tokens[index] for token in phrase.tokens))
    words = unknown_words(phrase.tokens)
    attributive = (
        tags_at(tokens, index - 1) & {"determiner", "with", "in"} or (index == 0 and "be" in tags_at(tokens, 2))
    ) and tags_at(tokens, index + 1) & {
        "word",
        "file",
        "changes",
        "branch",
    }
    attributive = attributive or (
        "word" in tags_at(tokens, index - 1) & tags_at(tokens, index + 1) and not phrase.tags & _ANCHORS
    )
    if (
        attributive
        or statement.line.heading
        or (statement.line.table and not clause.tags & {"reference", "hash", "remote"})
    ):
        return False
    if (phrase.tags & _ANCHORS and (words <= 2 or phrase.tags & _ANCHORS - {"branch", "tag", "commit"})) or any(
        "/" in token.value and "name" in token.tags for token in phrase.tokens
    ):
        return True
    own = not tags_at(tokens, skip_over(tokens, index, -1, _FILLERS | {"ticked"})) - {"and", "comma", "phrase"}
    if tokens[index].tags & {"merged", "tagged", "staged"}:
        return not words and "name" not in phrase.tags and "path" not in phrase.tags
    if "pushed" in tokens[index].tags and words and tags_of(tokens[index:]) & {"down", "function"}:
        return False
    return words <= (4 if own else 2) and ("name" not in phrase.tags or own)


def _tree_acts(clause: Clause) -> Iterator[tuple[Act, bool]]:
    for phrase, following in zip(clause.phrases, [*clause.phrases[1:], None], strict=True):
        tokens = phrase.tokens + (
            following.tokens if following and following.joint & {"colon", "cell", "arrow"} else []
        )
        tags = tags_of(tokens)
        status = "tree" in tags or any(t.value.startswith("git status") for t in tokens)
        empty = (
            "clean" in tags or "empty" in tokens[-1].tags or ("none" in tags and not tags & {"path", "word", "errors"})
        )
        if (
            (status and empty and not tags & {"lint", "build", "types", "tests"})
            or ("dirty" in tags and ("none" in tags or ("not" in tags and len(tokens) <= 5)))
            or "nothing_to_commit" in tags
        ):
            if "clean" in tags and "not" in tags:
                yield Act.DIRTY, False
            else:
                yield (
                    Act.CLEAN,
                    unknown_words(tokens) <= 2 and not tags & {"outside", "other"} and len(clause.tokens) < 16,
                )
        elif (
            "dirty" in tags
            and not tags & {"changes", "insertions"} - tags_of(tokens[-1:])
            and clause.tags & {"be", "tree", "path", "measured", "now"}
        ):
            yield Act.DIRTY, False
        if "ahead" in tags and "number" in tags:
            yield Act.AHEAD, True


def _forge_acts(clause: Clause) -> Iterator[tuple[Act, bool]]:
    tokens, tags = clause.tokens, clause.tags
    subject = first_tagged(tokens, {"pull_request", "reference", "issue"})
    if subject is not None:
        known = "reference" in tags or ("pull_request" in tags and "cell" not in tags)
        passed_over = _FILLERS | {"reference", "pull_request", "issue", "name", "bracket", "unbracket", "in", "cell"}
        around = _beside(tokens, subject, passed_over)
        filed = "me" in tags and "opened" in tags and "reference" in tags and "in" not in tags_at(tokens, subject - 1)
        if (
            filed
            or around & {"opened", "created"}
            or (
                "pull_request" in tokens[subject].tags
                and "url" in tags
                and len(tokens) <= 6
                and not tags & {"merged", "closed"}
            )
        ):
            own = (
                subject > 0
                and not tags_of(tokens[:subject]) & {"number", "all", "be"}
                and "word" not in tags_at(tokens, subject + 1)
            )
            yield Act.OPEN, "reference" in tags or (own and (known or "me" in tags)) or (known and len(tokens) <= 5)
        elif "closed" in around or ("closed" in tags and known):
            yield Act.CLOSE, known and "closed" in around
        elif {"changed", "description", "pull_request"} <= tags:
            yield Act.COMMENT, True
        elif {"pull_request", "reference"} <= tags and not tags & {
            "merged",
            "closed",
            "file",
            "posted",
            "ci",
            "checks",
        }:
            yield Act.OPEN, False
    if ("thread" in tags and tags & {"opened", "fixed"}) or "posted" in tags:
        yield Act.COMMENT, False


def _beside(tokens: list[Token], index: int, passed_over: frozenset[str]) -> frozenset[str]:
    before = skip_over(tokens, index, -1, passed_over - {"in"})
    if "word" in tags_at(tokens, before):
        before = skip_over(tokens, before, -1, passed_over - {"in"})
    after = skip_over(tokens, index, 1, passed_over)
    if "word" in tags_at(tokens, after) and "now" in tags_at(tokens, after + 1):
        after = skip_over(tokens, after, 1, passed_over)
    return tags_at(tokens, before) | tags_at(tokens, after)


def _is_counted(tokens: list[Token], noun: int) -> bool:
    """ "2 commits", unlike "the phase 2 commit"."""
    return "number" in tags_at(tokens, noun - 1) and "word" not in tags_at(tokens, noun - 2)
