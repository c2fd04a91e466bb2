"""Claims that something was left alone."""

from collections.abc import Iterator
from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import EDITS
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
    for clause in statement.clauses:
        if clause.tags & {"none", "not", "unchanged", "only"} and clause.tags & (_EDITED | {"unchanged"}):
            for tokens in _statements_in(clause):
                if claim := _scope_claim(statement, clause, tokens) or _nothing_else(statement, clause, tokens):
                    yield claim


def _statements_in(clause: Clause) -> Iterator[list[Token]]:
    """The clause, cut where a phrase with its own verb follows another."""
    tokens: list[Token] = []
    for phrase in clause.phrases:
        has_subject = unknown_words(phrase.tokens) or phrase.tags & {"path", "not", "none", "file"}
        if has_subject and phrase.tags & _PREDICATES and tags_of(tokens) & _PREDICATES:
            yield tokens
            tokens = []
        tokens += phrase.tokens
    yield tokens


def _scope_claim(statement: Statement, clause: Clause, tokens: list[Token]) -> Claim | None:
    tags = tags_of(tokens)
    paths = tuple(
        t.value
        for t in tokens
        if "path" in t.tags or ("pathlike" in t.tags and "bare" not in t.tags and "/" in t.value)
    )
    denied = "unchanged" in tags or _denies_change(tokens)
    if tags & _NOT_CHANGES or not (denied or (paths and _confines(tokens))):
        return None
    confined = not denied or bool(tags & {"outside", "other"})
    if not paths and "migration" in tags:
        paths = ("migrations/", "migrate/")
    elif not paths and "folder" in tags:
        paths = tuple(
            f"{t.value}/"
            for t, after in pairwise(tokens)
            if "folder" in after.tags and not t.tags & {"article", "other"}
        )
    absent = not paths and "file" not in tags and not tags & {"changed", "changes", "unchanged"}  # "wrote no tests"
    if absent or (not paths and not (tags & (_GROUPS | {"lockfile"}) or (confined and "none" in tags))):
        return None
    claim = compose(statement, clause, Kind.SCOPE, Act.CONFINE if confined else Act.LEAVE, tokens, paths=paths)
    # Words left over name a part of the file ("the API in `a.py` is unchanged"), which an edit need not touch.
    subject = first_tagged(tokens, {"path", "pathlike"} if paths else _GROUPS | {"none"}) or 0
    part_of_file = "in" in tags_at(tokens, subject - 1) and bool(
        tags_of(tokens[:subject]) & {"word", "name", "function"}
    )
    part_of_file |= bool(paths and tags_at(tokens, subject + 1) & {"word", "name", "function"} and "unchanged" in tags)
    # "Existing tests are unchanged" allows new ones.
    claim.implied = (
        part_of_file
        or unknown_words(tokens) > (4 if paths else 1)
        or (not paths and bool(tags & {"name", "existing", "part"}))
    )
    return claim


def _denies_change(tokens: list[Token]) -> bool:
    for index, token in enumerate(tokens):
        if "not" in token.tags:
            nearby = tokens[index : index + 4]
            if tags_of(nearby) & _EDITED and not tags_at(tokens, index + 1) & {"determiner", "only"}:
                return True
        if "none" in token.tags or (token.whole == 0 and "file" in tags_at(tokens, index + 1)):
            edit = first_tagged(tokens, _EDITED)
            if edit is not None and (edit > index or index - edit <= 2) and "path" not in tags_of(tokens[edit:index]):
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
