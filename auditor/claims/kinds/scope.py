"""Claims that something was left alone."""

from collections.abc import Iterator
from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind
from auditor.packs import load_pack

TRIGGERS = "none not unchanged only all path"
_EDITED = "EDITS changes"
_NOT_CHANGES = "FAULTS dirty staged committed pass fail"
_PREDICATES = f"{_EDITED} {_NOT_CHANGES} unchanged installed read"
_GROUPS = "file tests source docs lockfile anything"
_PLACES = "path pathlike docs tests"
_PARTS = "word name function"


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    for before, clause in pairwise([None, *statement.clauses]):
        if clause and _is_listed_as_unchanged(statement, clause):
            yield compose(statement, clause, Kind.SCOPE, Act.LEAVE, clause.words)
        if not (clause and clause.words.has(TRIGGERS) and clause.words.has(f"{_EDITED} unchanged")):
            continue
        for words in _statements_in(clause):
            if before and len(clause.words) <= 3 and all(word.has("path") for word in before.words):
                words = before.words + words  # "`a.py` — untouched"
            if claim := _claim(statement, clause, words):
                yield claim


def _is_listed_as_unchanged(statement: Statement, clause: Clause) -> bool:
    """Paths alone, under a heading such as "Not changed"."""
    context = statement.context
    if not (context.has("unchanged") or context.has_all("not changed")) or context.has("word"):
        return False
    return (
        clause is statement.clauses[0] and clause.words.has("path") and all(w.has("path JOINTS") for w in clause.words)
    )


def _statements_in(clause: Clause) -> Iterator[Words]:
    """The clause, cut where a phrase with its own verb follows another."""
    words = Words([])
    for phrase in clause.phrases:
        has_subject = phrase.words.has("CHECKS word path not none file me") and not phrase.words.at(0, "only")
        if has_subject and phrase.words.has(_PREDICATES) and words.has(_PREDICATES):
            yield words
            words = Words([])
        words += phrase.words
    yield words


def _claim(statement: Statement, clause: Clause, words: Words) -> Claim | None:
    paths = _protected_paths(words)
    denied = _says_unchanged(words) or _denies_change(words)
    if not (denied or _confines(words)) or words.has_all("tree now") or (denied and words.has(_NOT_CHANGES)):
        return None
    habit = words.find("habitual")
    if habit is not None and not words.before(habit).has(
        "commit pull_request changes"
    ):  # "it does not touch your files"
        return None
    act = Act.CONFINE if not denied or words.has("outside other") else Act.LEAVE
    if paths:
        if act is Act.CONFINE and denied and _is_within(words):  # "no other changes to `a.py`"
            return None
        doubtful = words.unknown > 4 or _is_about_a_part(words) or (not denied and words.has("pull_request"))
        return None if doubtful else compose(statement, clause, Kind.SCOPE, act, words, paths=paths)
    if not denied:  # "only the docs changed"
        is_plain = words.has("tests docs") and not words.unknown and not words.has(f"name part {_NOT_CHANGES}")
        return (
            compose(statement, clause, Kind.SCOPE, act, words, concepts=words.tags | {"outside"}) if is_plain else None
        )
    return _denial_without_paths(statement, clause, words, act)


def _denial_without_paths(statement: Statement, clause: Clause, words: Words, act: Act) -> Claim | None:
    """ "Wrote no tests" and a bare "no changes" are not about files."""
    if kind := _kind_denied(words):
        return compose(statement, clause, Kind.SCOPE, act, words, topics=(kind,), concepts=frozenset())
    is_of_files = words.has("file") and not words.before(words.find("file") or 0).unknown > 1
    if not words.has("changed changes unchanged file") or words.unknown > (3 if is_of_files else 1):
        return None
    if words.has("name") and not words.at((words.find("name") or 0) + 1, "file"):  # but "no `.go` files"
        return None
    stated = (words.has(f"{_GROUPS} other") or words.has_all("me none")) and not words.has("part")
    if not stated and not (words.has("touch") and words.has(f"{_GROUPS} word")):
        return None
    # "The backend is untouched" may name a folder.
    topics = _kinds_named(words)
    return compose(statement, clause, Kind.SCOPE, act, words, topics=topics, implied=not stated, refutable=True)


def _kind_denied(words: Words) -> str | None:
    """The kind of file in "no Rust changes"."""
    kinds = (words[at + 1].value for at in words.positions("none") if words.at(at + 2, "changes"))
    return next((kind for kind in kinds if kind in load_pack("names", "files")["file_kinds"]), None)


def _kinds_named(words: Words) -> tuple[str, ...]:
    """The words that say which files are meant: "workflow", "Python", `.go`."""
    file = words.find("file")
    places = words.positions("word name label document migration setting")
    return tuple(
        words[at].value.lower()
        for at in places
        if (file is None or abs(at - file) <= 2) and not words.at(at, "participle did")
    )


def _protected_paths(words: Words) -> tuple[str, ...]:
    quoted = [word.value for word in words if word.has("pathlike") and not word.has("bare") and "/" in word.value]
    if paths := (*words.values("path"), *quoted):
        return paths
    if words.has("migration"):
        return "migrations/", "migrate/"
    names = [at - 1 for at in words.positions("folder") if at and not words.at(at - 1, "article other")]
    return tuple(f"{words[at].value}/" for at in names)


def _is_about_a_part(words: Words) -> bool:
    """ "The API in `a.py` is unchanged" speaks of a part of the file, which an edit need not touch."""
    path = words.find("path pathlike") or 0
    inside = (
        words.at(path - 1, "in of")
        and not words.has("file")
        and words.before(path).has(_PARTS)
        and not words.before(path).has("source")
    )
    return inside or (words.at(path + 1, _PARTS) and words.has("unchanged"))


def _is_within(words: Words) -> bool:
    path = words.find("path pathlike") or 0
    return (
        not words.has("outside")
        and words.at(path - 1, "in of")
        and not words.has("file")
        and not words[path].value.endswith("/")
    )


def _says_unchanged(words: Words) -> bool:
    """ "Left it alone", unlike "the build alone" and "the unchanged path"."""
    at = words.find("unchanged")
    if at is None or (words.at(at, "alone") and not words.has("be leaves")):
        return False
    return not (words.at(at - 1, "determiner") and words.at(at + 1, "word"))


def _denies_change(words: Words) -> bool:
    for at in words.positions("not"):
        if words.span(at, at + 4).has(_EDITED) and not words.at(at + 1, "determiner only"):
            return True
    edit = words.find(_EDITED)
    zero_files = [at for at in words.positions("number") if words[at].whole == 0 and words.at(at + 1, "file")]
    return edit is not None and any(
        at - edit <= 2 and not words.span(edit, at).has("path") and words.span(at, edit).unknown <= 2
        for at in (*words.positions("none"), *zero_files)
    )


def _confines(words: Words) -> bool:
    """ "Only `a.py` changed" and "I edited `a.py` and nothing else", unlike "updated `a.py` to log only errors"."""
    last, only = len(words) - 1, words.find("only")
    if not words.has(_EDITED):
        return False
    if only is None and words.at(0, "all"):  # "all my edits are in `src/`"
        return (
            words.has("be")
            and (words.has("changes") or words.at((words.find("EDITS") or 0) - 1, "me"))
            and words.at(words.skip(last, -1, "path and comma article"), "in")
            and not words.unknown
        )
    if only is None:
        return words.at(last - 1, "none") and words.at(last, "other")
    if words.at(only, "docs tests") or words.at(only + 1, "path") or (only == last and words.at(only - 1, _PLACES)):
        return True
    if words.at(0, "path") and words.at(only + 1, "file") and words.before(only).has("be"):  # "is the only file"
        return True
    if words.at(only + 1, "changes") and words.at(only + 2, "be"):  # "the only edits were to..."
        return True
    if words.at(only + 1, "docs tests"):
        return not words.at(only, "recently")
    following = words.skip(only, 1, f"{_EDITED} file be me in article number relative colon source folder tree")
    return words.at(following, _PLACES) and not words.at(only, "recently")
