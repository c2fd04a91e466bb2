"""Claims that files were changed or read, by name or by count, and that code was added."""

from collections.abc import Iterator
from itertools import groupby

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, counts_in, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import EDITS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of, values
from auditor.model.verdict import Kind

_ACTS = {"deleted": Act.DELETE, "moved": Act.MOVE, "created": Act.CREATE}
_AROUND_PATH = frozenset(
    {"path", "comma", "and", "article", "file", "folder", "new", "all", "number", "existing", "document"}
)
_BEFORE_PATH = _AROUND_PATH | {"colon", "bracket", "me", "be", "only"}
_AFTER_PATH = _AROUND_PATH - {"new"} | {
    "colon",
    "bracket",
    "unbracket",
    "be",
    "now",
    "dash",
    "cell",
    "me",
    "pass",
    "only",
}
_DIFF_HOLDERS = frozenset({"commit", "committed", "changes", "pull_request", "merge", "hash", "staged", "landed"})
_STATED = "stated"  # the words say that the file changed
_LISTED = "listed"  # it heads an item in what may be a list of changes
_MENTIONED = "mentioned"
_DASH = Token("—", frozenset({"dash"}))


def path_claims(statement: Statement, taken: set[str]) -> Iterator[Claim]:
    """`taken` holds the paths that other claims of the line have accounted for."""
    subject_seen = False  # "`a.py`: added `b.txt` to the list" changes only the first
    for _, group in groupby(statement.clauses, lambda clause: clause.sentence):
        clauses = list(group)
        found: dict[tuple[Act, str], list[str]] = {}
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            leads = False
            for index, token in enumerate(clause.tokens):
                if token.tags.isdisjoint(("path", "pathlike")):
                    continue
                act, strength = _role(statement, clause, index, following)
                leads |= clause is statement.clauses[0] and _is_label(clause, index)
                doubtful = "path" not in token.tags or (subject_seen and act is not Act.READ) or clause.subordinate
                if strength == _STATED and (doubtful or (token.value.endswith("/") and act is Act.CHANGE)):
                    strength = _LISTED
                if strength == _STATED or (
                    token.value not in taken and not (strength == _MENTIONED and token.value.endswith("/"))
                ):
                    found.setdefault((act, strength), []).append(token.value)
                subject_seen |= leads and "colon" in tags_at(clause.tokens, index + 1)
            subject_seen |= leads
        for (act, strength), paths in found.items():
            if strength != _MENTIONED or _speaks_of_work(clauses):
                kind, concepts = Kind.READ if act is Act.READ else Kind.FILES, frozenset({strength})
                named = tuple(dict.fromkeys(paths))
                yield compose(
                    statement, clauses[0], kind, act, [], paths=named, concepts=concepts, implied=strength != _STATED
                )


def _is_label(clause: Clause, index: int) -> bool:
    ends = not tags_at(clause.tokens, index + 1) - {"colon", "bracket", "cell"}
    return (
        ends
        and "path" in clause.tokens[index].tags
        and index <= 3
        and not tags_of(clause.tokens[:index]) & (EDITS | {"in", "read"})
    )


def _speaks_of_work(clauses: list[Clause]) -> bool:
    return not any(
        "number" in clause.tags and clause.tags & {"metric", "measured", "lines", "kilobytes", "megabytes"}
        for clause in clauses
    )


def _role(statement: Statement, clause: Clause, index: int, following: Clause | None) -> tuple[Act, str]:
    """What was done to this path, and how plainly the words say so."""
    tokens = clause.tokens
    before = skip_over(tokens, index, -1, _BEFORE_PATH)
    if "word" in tags_at(tokens, before) and _has_adjectives(tokens, before, index):
        before = skip_over(tokens, before, -1, _BEFORE_PATH | {"word"})
    head = tags_at(tokens, before)
    if "read" in head or (
        "and" in tags_of(tokens[before:index])
        and "read" in tags_of(tokens[:before])
        and not tags_of(tokens[:index]) & EDITS
    ):
        return Act.READ, _STATED if _is_own_act(tokens, first_tagged(tokens, {"read"}) or 0) else _LISTED
    if head & EDITS or ("did" in head and _is_own_edit(tokens, before)):
        beyond = tags_at(tokens, skip_over(tokens, index, 1, _AROUND_PATH - {"article", "number"}))
        is_content = ("added" in head and "in" in beyond) or (
            "word" in tags_at(tokens, index + 1)
            and ("deleted" in head or "added" in head or "number" in tags_at(tokens, index - 1))
        )
        return (Act.CHANGE, _MENTIONED) if is_content else (_act(head), _STATED)
    if said := _said_after(
        clause,
        index,
        following,
        free=not tags_of(tokens[: max(before, 0)]) - {"be", "me", "phrase"} or not head & {"in", "with"},
    ):
        return said
    if "in" in head and "read" in tags_at(tokens, before - 1):
        return Act.READ, _STATED if _is_own_act(tokens, before - 1) else _LISTED
    if "of" in tags_at(tokens, index - 1) and _is_place_of_edit(tokens, index - 1):
        return Act.CHANGE, _STATED
    if "in" in head and "read" in tags_of(tokens[:before]):
        return Act.READ, _LISTED
    if "in" in head:
        return Act.CHANGE, _STATED if _is_place_of_edit(tokens, before) else _MENTIONED
    if clause is statement.clauses[0] and (before < 0 or "ticked" in head):
        return _listed_role(statement.context | tags_of(tokens[:index]))
    return Act.CHANGE, _LISTED if "cell" in head or "bracket" in tags_at(tokens, index - 1) or _is_label(
        clause, index
    ) else _MENTIONED


def _said_after(clause: Clause, index: int, following: Clause | None, *, free: bool) -> tuple[Act, str] | None:
    """ "`a.py` was deleted", "`a.py` (new)", "`a.py` — added a flag"."""
    rest = [*clause.tokens, _DASH, *following.tokens] if following else clause.tokens
    after = skip_over(rest, index, 1, _AFTER_PATH)
    tail, beyond = tags_at(rest, after), tags_at(rest, after + 1)
    if (
        "read" in tail
        and not beyond & {"name", "determiner"}
        and ("word" not in beyond or "me" in tags_at(rest, after - 1))
    ):
        return Act.READ, _STATED
    if "received" in tags_at(rest, index + 1) and "determiner" in tags_at(rest, index + 2):
        return Act.CHANGE, _STATED
    passive = "be" in tags_at(rest, index + 1) and "changed" in tail and not beyond & {"name", "word"}
    if not (tail & (EDITS | {"new"}) and (free or passive)):
        return None
    whole_file = not beyond & {"word", "name", "determiner", "number", "all", "quote", "path"}
    return _act(tail) if whole_file else Act.CHANGE, _STATED if whole_file or "new" not in tail else _LISTED


def _act(tags: frozenset[str]) -> Act:
    return next((act for tag, act in _ACTS.items() if tag in tags), Act.CHANGE)


def _is_own_act(tokens: list[Token], verb: int) -> bool:
    """ "I read `a.py`", unlike "the loader read `a.py`"."""
    return not tags_at(tokens, skip_over(tokens, verb, -1, frozenset({"article", "be"}))) & {"word", "name", "now"}


def _is_place_of_edit(tokens: list[Token], preposition: int) -> bool:
    earlier = tags_of(tokens[:preposition])
    if (
        "participle" in tags_at(tokens, preposition - 1) or "imperative" in tokens[0].tags
    ):  # "a badge linking to `a.md`"
        return False
    if "source_of" in tokens[preposition].tags:
        return "deleted" in earlier
    if "path" in earlier and not earlier & {"and", "comma"} and "moved" not in earlier and "added" not in earlier:
        return False
    verbs = [at for at in range(preposition) if tokens[at].tags & (EDITS | {"changes"}) or _is_own_edit(tokens, at)]
    start = max(verbs, default=None)
    if start is None:
        return False
    between = tokens[start + 1 : preposition]
    return unknown_words(between) <= 5 and not tags_of(between) & {"relative", "existing", "bracket", "be"}


def _listed_role(context: frozenset[str]) -> tuple[Act, str]:
    """A path that leads a list item takes its verb from the heading."""
    if "read" in context and not context & EDITS:
        return Act.READ, _STATED if "file" in context else _LISTED
    verbs = context & (EDITS | {"new"})
    plain = "file" in context or "word" not in context
    return _act(verbs) if len(verbs) == 1 and plain else Act.CHANGE, _STATED if verbs and plain else _LISTED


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
        if "read" in tags and tags & {"file", "document"} and not tags & EDITS and (counts or _reads_all(tokens)):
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
    article = (
        role == "files"
        and tokens[index].whole in (0, 1)
        and "spelled" in tokens[index].tags
        and not tags_of(tokens) & {"only", "total", "commit"}
    )
    return article or bool(signed and other) or (role == "files" and "about" in tags_at(tokens, index - 1))


def _change_count(
    statement: Statement, clause: Clause, tokens: list[Token], counts: dict[str, int], direct: bool
) -> Claim | None:
    """`direct` is whether the files are what changed ("5 files changed"), not where ("renamed it in 5 files")."""
    tags = tags_of(tokens)
    diffstat = "insertions" in counts and ("deletions" in counts or "files" in counts)
    edited = bool(tags & (EDITS | _DIFF_HOLDERS | {"new"}))
    if tags & {"pass", "fail"} and tags & {"tests", "lint", "types"} and not diffstat and "changed" not in tags:
        return None
    if not (diffstat or edited or statement.context & (EDITS | {"changes"}) or tags & {"insertions", "deletions"}):
        return None
    places = [index for role, _, index in counts_in(tokens) if role == "files"]
    # "4 new test files and 3 others", "7 executor files": each counts only a part.
    of_a_part = (
        len(places) > 1
        or "about" in tags
        or any(tags_at(tokens, index + 1) & {"word", "adverb", "past"} for index in places)
    )
    aside = any(
        "bracket" in tags_at(tokens, index - 1) or "imperative" in tags_at(tokens, index - 1) for index in places
    )
    of_a_part |= aside and not diffstat
    if not places:
        stated = bool(tags & {"insertions", "deletions", "adds"} or {"changes", "lines"} <= tags)
    else:
        plain = unknown_words(tokens) <= 3 or bool(tags & _DIFF_HOLDERS)
        across = any("in" in tags_at(tokens, index - 1) and "number" in tags_of(tokens[:index]) for index in places)
        whole = not across and (
            "total" in tags or (bool(tags & {"commit", "pull_request", "changes"}) and unknown_words(tokens) <= 2)
        )
        stated = edited and not clause.subordinate and (whole or (direct and plain))
    return compose(
        statement, clause, Kind.FILES, Act.COUNT, tokens, counts=counts, implied=of_a_part or not (diffstat or stated)
    )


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
                described = "bare" in tokens[target].tags or bool(values(tokens[:index], "name"))
                yield compose(statement, clause, Kind.CODE, Act.CREATE, [], names=(name,), implied=described)


def _has_adjectives(tokens: list[Token], word: int, path: int) -> bool:
    """ "Removed the obsolete `a.py`": a verb, a word or two, and then the path ends the phrase."""
    verb = skip_over(tokens, word, -1, frozenset({"word", "article"}))
    ends = not tags_at(tokens, path + 1) & {"word", "name", "in"}
    return (
        ends and path - word == 1 and word - verb <= 3 and bool(tags_at(tokens, verb) & (EDITS - {"added"} | {"read"}))
    )


def _is_own_edit(tokens: list[Token], verb: int) -> bool:
    """The agent did something to a file, with a verb that the vocabulary lacks: verbs of looking are all listed."""
    opener = tags_at(tokens, skip_over(tokens, verb, -1, frozenset({"also", "be", "adverb"})))
    return (
        bool(tokens[verb].tags & {"did", "merged"})
        and (verb == 0 or bool(opener & {"me", "ticked"}))
        and "with" not in tags_at(tokens, verb + 1)
    )


def _reads_all(tokens: list[Token]) -> bool:
    return any(
        "all" in token.tags and tags_of(tokens[index + 1 : index + 4]) & {"file", "document"}
        for index, token in enumerate(tokens)
    ) or any(token.value.endswith("/") for token in tokens)
