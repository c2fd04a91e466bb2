"""Claims that files were changed or read, by name or by count, and that code was added."""

from collections.abc import Iterator
from itertools import groupby

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, counts_in, skip_over, tags_at, unknown_words
from auditor.claims.literals import Token
from auditor.claims.statement import EDITS, Clause, Statement, tags_of, values
from auditor.model.verdict import Kind

_ACTS = {"deleted": Act.DELETE, "moved": Act.MOVE, "created": Act.CREATE}
_AROUND_PATH = frozenset({"path", "comma", "and", "article", "file", "folder", "new", "all", "number", "existing"})
_BEFORE_PATH = _AROUND_PATH | {"colon", "bracket", "me", "be"}
_AFTER_PATH = _AROUND_PATH - {"new"} | {"colon", "bracket", "unbracket", "be", "now", "dash", "cell", "me", "pass"}
_DIFF_HOLDERS = frozenset({"commit", "committed", "changes", "pull_request", "merge", "hash", "staged", "landed"})


def path_claims(statement: Statement, taken: set[str]) -> Iterator[Claim]:
    """`taken` holds the paths that other claims of the line have accounted for."""
    for _, group in groupby(statement.clauses, lambda clause: clause.sentence):
        clauses = list(group)
        found: dict[tuple[Act, bool], list[str]] = {}
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            for index, token in enumerate(clause.tokens):
                if "path" in token.tags or ("slashed" in token.tags and "bare" not in token.tags):
                    act, firm = _role(statement, clause, index, following)
                    if (firm and "path" in token.tags) or (token.value not in taken and ("path" in token.tags or firm)):
                        found.setdefault((act, firm and "path" in token.tags), []).append(token.value)
        for (act, firm), paths in found.items():
            kind = Kind.READ if act is Act.READ else Kind.FILES
            yield compose(statement, clauses[0], kind, act, [], paths=tuple(dict.fromkeys(paths)), implied=not firm)


def _role(statement: Statement, clause: Clause, index: int, following: Clause | None) -> tuple[Act, bool]:
    """What was done to this path, and whether the words say so outright."""
    tokens = clause.tokens
    before = skip_over(tokens, index, -1, _BEFORE_PATH)
    head = tags_at(tokens, before)
    if "read" in head:
        return Act.READ, _is_own_act(tokens, before)
    if head & EDITS and not statement.verb_last:
        modifies = tags_at(tokens, skip_over(tokens, index, 1, frozenset({"file"}))) & {"word", "in", "with"}
        if "added" in head and modifies:
            return Act.CHANGE, False  # "added `a.txt` to the ignore list"
        return _act(head), not (modifies & {"word"} and "deleted" in head)
    rest = tokens + ([Token("—", frozenset({"dash"})), *following.tokens] if following else [])
    after = skip_over(rest, index, 1, _AFTER_PATH | ({"word", "in", "name"} if statement.verb_last else set()))
    tail = tags_at(rest, after)
    if "read" in tail and not tags_at(rest, after + 1) & {"word", "name", "determiner"}:
        return Act.READ, True
    if tail & (EDITS | {"new"}) and (before < 0 or not head & {"in", "with"} or statement.verb_last):
        whole_file = not tags_at(rest, after + 1) & {"word", "name", "determiner", "number", "all", "quote"}
        return _act(tail) if whole_file else Act.CHANGE, whole_file or "new" not in tail
    if "in" in head and "read" in tags_of(tokens[:before]):
        return Act.READ, False
    if "in" in head:
        return Act.CHANGE, _is_place_of_edit(tokens, before)
    if before < 0 and clause is statement.clauses[0]:
        return _listed_role(statement.context | tags_of(tokens[:index]))
    return Act.CHANGE, False


def _act(tags: frozenset[str]) -> Act:
    return next((act for tag, act in _ACTS.items() if tag in tags), Act.CHANGE)


def _is_own_act(tokens: list[Token], verb: int) -> bool:
    """ "I read `a.py`", unlike "the loader read `a.py`"."""
    return not tags_at(tokens, skip_over(tokens, verb, -1, frozenset({"article", "be"}))) & {"word", "name", "now"}


def _is_place_of_edit(tokens: list[Token], preposition: int) -> bool:
    earlier = tags_of(tokens[:preposition])
    if "source_of" in tokens[preposition].tags:
        return "deleted" in earlier
    if "path" in earlier and not earlier & {"and", "comma"} and "moved" not in earlier and "added" not in earlier:
        return False
    start = max((at for at in range(preposition) if tokens[at].tags & (EDITS | {"changes"})), default=None)
    if start is None:
        return False
    between = tokens[start + 1 : preposition]
    return unknown_words(between) <= 5 and not tags_of(between) & {"relative", "existing", "bracket", "be"}


def _listed_role(context: frozenset[str]) -> tuple[Act, bool]:
    """A path that leads a list item takes its verb from the heading."""
    if "read" in context and not context & EDITS:
        return Act.READ, "file" in context
    verbs = context & (EDITS | {"new"})
    only = _act(verbs) if len(verbs) == 1 and ("file" in context or "word" not in context) else Act.CHANGE
    return only, bool(verbs and ("file" in context or "word" not in context))


def count_claims(statement: Statement) -> Iterator[Claim]:
    for _, group in groupby(statement.clauses, lambda clause: clause.sentence):
        clauses = list(group)
        tokens = [token for clause in clauses for token in clause.tokens]
        tags = tags_of(tokens)
        counts: dict[str, int] = {}
        direct = False
        for role, count, index in counts_in(tokens):
            if role == "lines" and tags_of(tokens[max(index - 1, 0) : index + 3]) & {"added", "deleted"}:
                role = "deletions" if "deleted" in tags_of(tokens[max(index - 1, 0) : index + 3]) else "insertions"
            if (
                role in ("files", "insertions", "deletions")
                and role not in counts
                and not _counts_other(tokens, index, role)
            ):
                counts[role] = count
                direct |= role == "files" and not tags_at(
                    tokens, skip_over(tokens, index, -1, frozenset({"all", "article", "only"}))
                ) & {"in"}
        if "read" in tags and "file" in tags and not tags & EDITS and (counts or "all" in tags):
            yield compose(
                statement, clauses[0], Kind.READ, Act.COUNT, tokens, counts=counts, implied=not _reads_firmly(tokens)
            )
        elif counts and (claim := _change_count(statement, clauses[0], tokens, counts, direct)):
            yield claim


def _reads_firmly(tokens: list[Token]) -> bool:
    verb = next(index for index, token in enumerate(tokens) if "read" in token.tags)
    return _is_own_act(tokens, verb)


def _counts_other(tokens: list[Token], index: int, role: str) -> bool:
    """ "+14 tests" and "-20%" are no diffstat."""
    signed = tokens[index].tags & {"plus", "minus"}
    other = tags_at(tokens, index + 1) & {"percent", "tests", "word", "new", "seconds", "milliseconds", "kilobytes"}
    return bool(signed and other) or (role == "files" and "about" in tags_at(tokens, index - 1))


def _change_count(
    statement: Statement, clause: Clause, tokens: list[Token], counts: dict[str, int], direct: bool
) -> Claim | None:
    tags = tags_of(tokens)
    diffstat = "insertions" in counts and ("deletions" in counts or "files" in counts)
    edited = tags & (EDITS | _DIFF_HOLDERS | {"new"})
    if tags & {"pass", "fail"} and tags & {"tests", "lint", "types"} and not diffstat and not tags & {"changed"}:
        return None
    if not (diffstat or edited or statement.context & (EDITS | {"changes"}) or tags & {"insertions", "deletions"}):
        return None
    claim = compose(statement, clause, Kind.FILES, Act.COUNT, tokens, counts=counts)
    worded = "files" not in counts and bool(
        tags & {"insertions", "deletions"} or (tags & {"changes"} and "lines" in tags)
    )
    plain = unknown_words(tokens) <= 3 or bool(tags & (_DIFF_HOLDERS | {"total"}))
    claim.implied = not (
        diffstat
        or worded
        or (direct and bool(edited) and plain)
        or ("total" in tags and "files" in counts and bool(edited))
    )
    return claim


def code_claims(statement: Statement) -> Iterator[Claim]:
    for clause in statement.clauses:
        tokens = clause.tokens
        for index, token in enumerate(tokens):
            if not token.tags & {"added", "created"}:
                continue
            target = skip_over(tokens, index, 1, frozenset({"article", "new", "function"}))
            counts = {role: count for role, count, _ in counts_in(tokens[target : target + 5])}
            if "number" in tags_at(tokens, target) and "tests" in counts:
                yield compose(statement, clause, Kind.CODE, Act.COUNT, tokens, counts={"tests": counts["tests"]})
            elif "name" in tags_at(tokens, target) and (name := tokens[target].value.removesuffix("()")).isidentifier():
                if "bare" not in tokens[target].tags and not values(tokens[:index], "name"):
                    yield compose(statement, clause, Kind.CODE, Act.CREATE, [], names=(name,))
