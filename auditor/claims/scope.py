"""Claims that something was left alone."""

from collections.abc import Iterator
from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import CHECKS, EDITS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of, values
from auditor.model.verdict import Kind

_EDITED = EDITS | {"changes"}
_NOT_CHANGES = frozenset(
    {"dirty", "staged", "committed", "errors", "failures", "warnings", "regressions", "pass", "fail"}
)
_GROUPS = frozenset({"file", "tests", "source", "docs"})
_PREDICATES = _EDITED | _NOT_CHANGES | {"unchanged", "installed", "read"}


def scope_claims(statement: Statement) -> Iterator[Claim]:
    for before, clause in pairwise([None, *statement.clauses]):
        if clause and clause.tags & {"none", "not", "unchanged", "only"} and clause.tags & (_EDITED | {"unchanged"}):
            labelled = before and len(clause.tokens) <= 3 and all("path" in token.tags for token in before.tokens)
            for tokens in _statements_in(clause):
                tokens = before.tokens + tokens if before and labelled else tokens  # "`a.py` — untouched"
                claim = _scope_claim(statement, clause, tokens) or _nothing_else(statement, clause, tokens)
                if claim and (claim.refutable or not claim.implied):
                    yield claim


def _statements_in(clause: Clause) -> Iterator[list[Token]]:
    """The clause, cut where a phrase with its own verb follows another."""
    tokens: list[Token] = []
    for phrase in clause.phrases:
        has_subject = unknown_words(phrase.tokens) or phrase.tags & (CHECKS | {"path", "not", "none", "file", "me"})
        if has_subject and phrase.tags & _PREDICATES and tags_of(tokens) & _PREDICATES:
            yield tokens
            tokens = []
        tokens += phrase.tokens
    yield tokens


def _scope_claim(statement: Statement, clause: Clause, tokens: list[Token]) -> Claim | None:
    tags = tags_of(tokens)
    paths = _protected_paths(tokens)
    denied = "unchanged" in tags or _denies_change(tokens)
    if tags & _NOT_CHANGES or {"tree", "now"} <= tags or not (denied or (paths and _confines(tokens))):
        return None
    confined = not denied or bool(tags & {"outside", "other"})
    touched = tags & {"changed", "changes", "unchanged"}
    if not paths and not (touched or "file" in tags):  # "wrote no tests"
        return None
    claim = compose(statement, clause, Kind.SCOPE, Act.CONFINE if confined else Act.LEAVE, tokens, paths=paths)
    words = unknown_words(tokens)
    if paths:
        claim.implied = words > 4 or _is_about_a_part(tokens) or (not denied and "pull_request" in tags)
    elif (
        tags & (_GROUPS | {"lockfile", "anything"})
        or (confined and words <= 1)
        or (not words and "none" in tags and "name" not in tags)
    ):
        # A bare "no changes" may be about anything.
        vague = not tags & (_GROUPS | {"lockfile", "anything", "other", "me"})
        claim.implied = words > 1 or vague or bool(tags & {"name", "part"})
        claim.refutable = words <= 1 and not vague and "touch" in tags and "name" not in tags
    elif words == 1 and tags & {"touch"}:
        claim.implied, claim.refutable = True, True  # "the backend is untouched" may name a folder
    else:
        return None
    claim.implied |= "habitual" in tags and not tags & {"commit", "pull_request"}  # "it does not touch your files"
    return claim


def _protected_paths(tokens: list[Token]) -> tuple[str, ...]:
    paths = [
        t.value
        for t in tokens
        if "path" in t.tags or ("pathlike" in t.tags and "bare" not in t.tags and "/" in t.value)
    ]
    if not paths and "migration" in tags_of(tokens):
        return "migrations/", "migrate/"
    folders = [
        f"{t.value}/" for t, after in pairwise(tokens) if "folder" in after.tags and not t.tags & {"article", "other"}
    ]
    return tuple(paths or folders)


def _is_about_a_part(tokens: list[Token]) -> bool:
    """ "The API in `a.py` is unchanged" speaks of a part of the file, which an edit need not touch."""
    path = first_tagged(tokens, {"path", "pathlike"}) or 0
    things = {"word", "name", "function"}
    inside = (
        "in" in tags_at(tokens, path - 1) and tags_of(tokens[:path]) & things and "source" not in tags_of(tokens[:path])
    )
    return bool(inside or (tags_at(tokens, path + 1) & things and "unchanged" in tags_of(tokens)))


def _denies_change(tokens: list[Token]) -> bool:
    for index, token in enumerate(tokens):
        if "not" in token.tags:
            nearby = tokens[index : index + 4]
            if tags_of(nearby) & _EDITED and not tags_at(tokens, index + 1) & {"determiner", "only"}:
                return True
        if "none" in token.tags or (token.whole == 0 and "file" in tags_at(tokens, index + 1)):
            edit = first_tagged(tokens, _EDITED)
            if (
                edit is not None
                and (edit > index or index - edit <= 2)
                and "path" not in tags_of(tokens[edit:index])
                and unknown_words(tokens[index:edit]) <= 2
            ):
                return True
    return False


def _confines(tokens: list[Token]) -> bool:
    """ "Only `a.py` changed" and "I only touched `a.py`", unlike "updated `a.py` to log only errors"."""
    only = first_tagged(tokens, {"only"})
    if only is None or not tags_of(tokens) & _EDITED:
        return False
    passed_over = _EDITED | {
        "file",
        "be",
        "me",
        "in",
        "article",
        "number",
        "relative",
        "colon",
        "source",
        "folder",
        "tree",
    }
    following = skip_over(tokens, only, 1, passed_over)
    last = only == len(tokens) - 1 and "path" in tags_at(tokens, only - 1)
    if "changes" in tags_at(tokens, only + 1) and "be" in tags_at(tokens, only + 2):  # "the only edits were to..."
        return True
    return last or (
        (bool(tags_at(tokens, following) & {"path", "pathlike"}) and tokens[only].value != "just")
        or "path" in tags_at(tokens, only + 1)
    )


def _nothing_else(statement: Statement, clause: Clause, tokens: list[Token]) -> Claim | None:
    """ "I edited `a.py` and nothing else"."""
    if (
        len(tokens) > 2
        and "none" in tokens[-2].tags
        and "other" in tokens[-1].tags
        and (paths := values(tokens, "path"))
    ):
        return compose(statement, clause, Kind.SCOPE, Act.CONFINE, tokens, paths=paths)
    return None
