"""Claims about commits, pushes, branches, tags, pull requests, issues and the working tree."""

from collections.abc import Iterator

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
SUBJECTS |= {"ahead", "thread", "issue", "synced", "command", "posted"}
_VERBS = {
    "committed": Act.COMMIT,
    "pushed": Act.PUSH,
    "merged": Act.MERGE,
    "rebased": Act.REBASE,
    "tagged": Act.TAG,
    "staged": Act.STAGE,
}
_NOUNS = {"commit": Act.COMMIT, "push": Act.PUSH, "merge": Act.MERGE, "tag": Act.TAG, "branch": Act.BRANCH}
_ANCHORS = frozenset({"hash", "branch", "remote", "trunk", "pull_request", "commit", "version", "reference", "tag"})
_MADE = frozenset({"created", "done", "pass", "opened"})
_FILLERS = frozenset({"be", "article", "me", "now", "new", "all", "number", "pass", "colon"})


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
    claim.implied |= clause.subordinate and not claim.hashes
    return claim


def _repository_acts(statement: Statement, clause: Clause) -> Iterator[tuple[Act, bool]]:
    tokens, tags = clause.tokens, clause.tags
    if "hash" in tags:
        after_noun = any(
            "hash" in t.tags and tags_at(tokens, skip_over(tokens, i, -1, _FILLERS | {"bracket", "with"})) & {"commit"}
            for i, t in enumerate(tokens)
        )
        yield Act.COMMIT, after_noun or bool(tags & {"landed", "pushed", "merged", "head"})
    for index, token in enumerate(tokens):
        if "none" in tags_of(tokens[max(index - 4, 0) : index]):
            continue
        for tag in token.tags & _VERBS.keys():
            yield _VERBS[tag], _is_about_git(statement, clause, index)
        if "landed" in token.tags and "hash" not in tags and unknown_words(tokens) <= 1:
            yield Act.PUSH, False
        for tag in token.tags & _NOUNS.keys():
            around = tags_at(tokens, skip_over(tokens, index, -1, _FILLERS - {"pass"} | {"name", "version"}))
            around |= tags_at(
                tokens,
                skip_over(tokens, index, 1, _FILLERS - {"pass"} | {"name", "version", "hash", "in", "trunk", "remote"}),
            )
            if around & _MADE - {"opened"} and not tags_at(tokens, index + 1) & {"word", "file", "checks"}:
                yield (
                    _NOUNS[tag],
                    tag in ("commit", "push") or ("created" in around and bool(tags & {"name", "version"})),
                )
            elif "fail" in around and tag in ("commit", "push"):
                yield Act.FAIL, unknown_words(tokens) <= 1 and "past" not in tags
            elif tag == "commit" and "number" in tags_at(tokens, index - 1) and "ahead" not in tags:
                yield Act.COMMIT, "landed" in tags
            elif tag == "branch" and ("new" in tags_at(tokens, index - 1) or "name" in tags) and "created" in tags:
                yield Act.BRANCH, False
    if "synced" in tags and ("remote" in tags or any(token.value.startswith("origin/") for token in tokens)):
        yield Act.PUSH, "now" in tags or "be" in tags


def _is_about_git(statement: Statement, clause: Clause, index: int) -> bool:
    """Values are pushed, settings merged and transactions committed too."""
    tokens = clause.tokens
    phrase = next(phrase for phrase in clause.phrases if any(token is tokens[index] for token in phrase.tokens))
    words = unknown_words(phrase.tokens)
    attributive = tags_at(tokens, index - 1) & {"determiner", "with", "in"} and tags_at(tokens, index + 1) & {
        "word",
        "file",
        "changes",
        "branch",
    }
    attributive = attributive or (
        "word" in tags_at(tokens, index - 1) & tags_at(tokens, index + 1) and not phrase.tags & _ANCHORS
    )
    if attributive or statement.line.heading:
        return False
    if phrase.tags & _ANCHORS or any("/" in token.value and "name" in token.tags for token in phrase.tokens):
        return True
    own = not tags_at(tokens, skip_over(tokens, index, -1, _FILLERS | {"ticked"})) - {"and", "comma", "phrase"}
    if tokens[index].tags & {"merged", "tagged", "staged"}:
        return not words and "name" not in phrase.tags and "path" not in phrase.tags
    return words <= (4 if own else 2) and ("name" not in phrase.tags or own)


def _tree_acts(clause: Clause) -> Iterator[tuple[Act, bool]]:
    for phrase, following in zip(clause.phrases, [*clause.phrases[1:], None], strict=True):
        tokens = phrase.tokens + (
            following.tokens if following and following.joint & {"colon", "cell", "arrow"} else []
        )
        tags = tags_of(tokens)
        status = "tree" in tags or any(t.value.startswith("git status") for t in tokens)
        denied = bool(tags & {"none", "not"})
        if (status and "clean" in tags and not tags & {"lint", "build", "types", "tests"}) or (
            "dirty" in tags and denied
        ):
            if "clean" in tags and "not" in tags:
                yield Act.DIRTY, False
            else:
                yield Act.CLEAN, unknown_words(tokens) <= 2 and not tags & {"outside", "other"}
        elif "dirty" in tags and not tags & {"changes", "insertions"} - tags_of(tokens[-1:]):
            yield Act.DIRTY, False
        if "ahead" in tags and "number" in tags:
            yield Act.AHEAD, True


def _forge_acts(clause: Clause) -> Iterator[tuple[Act, bool]]:
    tokens, tags = clause.tokens, clause.tags
    subject = first_tagged(tokens, {"pull_request", "reference", "issue"})
    if subject is not None:
        known = bool(tags & {"pull_request", "reference"})
        passed_over = _FILLERS | {"reference", "pull_request", "issue", "name", "bracket", "unbracket", "in"}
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
            yield Act.OPEN, known or "me" in tags
        elif "closed" in around or ("closed" in tags and known):
            yield Act.CLOSE, known and "closed" in around
        elif "changed" in around and "fixed" not in around and "pull_request" in tags:
            yield Act.COMMENT, False
    if ("thread" in tags and tags & {"opened", "fixed"}) or "posted" in tags:
        yield Act.COMMENT, False


def _beside(tokens: list[Token], index: int, passed_over: frozenset[str]) -> frozenset[str]:
    before = skip_over(tokens, index, -1, passed_over - {"in"})
    if "word" in tags_at(tokens, before):
        before = skip_over(tokens, before, -1, passed_over - {"in"})
    return tags_at(tokens, before) | tags_at(tokens, skip_over(tokens, index, 1, passed_over))
