"""Claims that something was left alone."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.kinds.denials import (
    EDITED,
    confines,
    confines_a_part,
    denies_change,
    is_a_habit,
    is_of_a_period,
    is_of_no_project_file,
    is_of_something_else,
    says_unchanged,
)
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind
from auditor.packs import load_pack

TRIGGERS = "none not unchanged only all path"
_NOT_CHANGES = "FAULTS dirty staged committed pass fail"
_PREDICATES = f"{EDITED} {_NOT_CHANGES} unchanged installed read"
_GROUPS = "file tests source docs lockfile anything"
_PARTS = "word name function"


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    clauses = statement.clauses
    if _is_listed_as_unchanged(statement.context, clauses[0].words):
        yield compose(statement, clauses[0], Kind.SCOPE, Act.LEAVE, clauses[0].words)
    for index, clause in enumerate(clauses):
        if not (clause.words.has("unchanged") or (clause.words.has(EDITED) and _may_limit(clause.words))):
            continue
        for words in _statements_in(clause):
            if index and len(clause.words) <= 3 and all(word.has("path") for word in clauses[index - 1].words):
                words = clauses[index - 1].words + words  # "`a.py` — untouched"
            if claim := _claim(statement, clause, words):
                yield claim


def kinds_changed(statement: Statement) -> Iterator[str]:
    """Kinds of file said to have changed, with none of them named: "edited `a.py` and its tests"."""
    for clause in statement.clauses:
        words = clause.words
        for at in words.positions("tests docs") if words.has("EDITS") and not words.has("not none") else ():
            earlier, is_named = words.before(at), words.after(at).has("path")
            verb = max(earlier.positions("VERBS run"), default=-1)
            if words.at(verb, "EDITS") and not (
                is_named or words.after(at, 2).has("RESULTS") or words.at(at, "command")
            ):
                yield "tests" if words.at(at, "tests") else "docs"


def names_changed(statement: Statement) -> Iterator[str]:
    """Words that may name a changed file without its extension: "I updated `OrderService` and the changelog"."""
    for clause in statement.clauses:
        if clause.words.has("EDITS") and not clause.words.has("not none unchanged"):
            bare = load_pack("names", "files")["bare"].lower().split()
            yield from (word.value.lower() for word in clause.words if word.has("name") or word.value in bare)


def _may_limit(words: Words) -> bool:
    return words.has("none not only all") or any(words[at].whole == 0 for at in words.positions("number"))


def _is_listed_as_unchanged(context: Words, words: Words) -> bool:
    """Paths alone, under a heading such as "Not changed"."""
    if not (context.has("unchanged") or context.has_all("not changed")) or context.has("word"):
        return False
    return words.has("path") and all(word.has("path JOINTS") for word in words)


def _statements_in(clause: Clause) -> Iterator[Words]:
    """The clause, cut where a phrase with its own verb follows another."""
    if len(clause.words.positions(_PREDICATES)) == 1:
        yield Words([word for phrase in clause.phrases for word in phrase.words])
        return
    words = Words([])
    for phrase in clause.phrases:
        has_subject = phrase.words.has("CHECKS word path not none file me") and not phrase.words.at(0, "only")
        if has_subject and phrase.words.has(_PREDICATES) and words.has(_PREDICATES):
            yield words
            words = Words([])
        words += phrase.words
    yield words


def _claim(statement: Statement, clause: Clause, words: Words) -> Claim | None:
    denied = says_unchanged(words) or denies_change(words)
    if not (denied or words.has("only all none")):
        return None
    paths = _protected_paths(words)
    if not denied and (kind := _kind_after(words, "only")) and not paths and words.unknown <= 1:
        return compose(statement, clause, Kind.SCOPE, Act.CONFINE, words, topics=(kind,))
    if not (denied or confines(words)) or words.has_all("tree now") or (denied and words.has(_NOT_CHANGES)):
        return None
    if is_a_habit(words) or is_of_a_period(statement.sentence_of(clause)) or (denied and is_of_something_else(words)):
        return None
    act = Act.CONFINE if not denied or words.has("outside other") else Act.LEAVE
    exception = words.find("outside") or 0
    if (
        denied
        and (region := words.before(exception).values("path"))
        and (spared := words.after(exception).values("path"))
    ):
        return compose(statement, clause, Kind.SCOPE, Act.LEAVE, words, paths=region, names=spared)
    if paths:
        doubtful = words.unknown > 4 or _is_about_a_part(words) or (not denied and words.has("pull_request"))
        spares_more = any(
            words.at(at + 1, "pronoun") and not words.at(at + 2, "word file") for at in words.positions("outside")
        )  # "other than that"
        implied = spares_more or (not denied and confines_a_part(words))
        return None if doubtful else compose(statement, clause, Kind.SCOPE, act, words, paths=paths, implied=implied)
    if not denied:  # "only the docs changed"
        is_plain = words.has("tests docs") and not words.unknown and not words.has(f"name part {_NOT_CHANGES}")
        return compose(statement, clause, Kind.SCOPE, act, words) if is_plain else None
    return _denial_without_paths(statement, clause, words, act)


def _denial_without_paths(statement: Statement, clause: Clause, words: Words, act: Act) -> Claim | None:
    """ "Wrote no tests" and a bare "no changes" are not about files."""
    if (kind := _kind_after(words, "none")) and words.at((words.find("none") or 0) + 2, "changes"):
        return compose(statement, clause, Kind.SCOPE, act, words, topics=(kind,), concepts=frozenset())
    group = words.find("tests docs")
    if group is not None and not words.has("file") and _is_a_modifier(words, group):
        return None
    if is_of_no_project_file(words):
        return None
    is_of_files = words.has("file") and words.before(words.find("file") or 0).unknown <= 1
    if not words.has("changed changes unchanged file") or words.unknown > (3 if is_of_files else 1):
        return None
    if words.has("name") and not words.at((words.find("name") or 0) + 1, "file"):  # but "no `.go` files"
        return None
    stated = (
        words.has(f"{_GROUPS} other") or words.has_all("me none") or words.has_all("none was done")
    ) and not words.has("part")
    if not stated and not (words.has("touch") and words.has(f"{_GROUPS} word")):
        return None
    # "The backend is untouched" may name a folder.
    topics = _kinds_named(words)
    claim = compose(statement, clause, Kind.SCOPE, act, words, topics=topics, implied=not stated, refutable=True)
    if act is Act.LEAVE and (area := _area_named(words)):
        claim.implied, claim.names = True, (area,)
        claim.concepts |= {"area"}
    return claim


def _area_named(words: Words) -> str:
    """The word that narrows "the payment code", "the legacy tests" or "the docs for the API" to a part of them."""
    for at in words.positions("source tests docs"):
        place = at + 3 if words.at(at + 1, "with") and words.at(at + 2, "determiner") else at - 1
        if words.at(place, "word suite created") and not words.at(place, "live product project"):
            area = words[place].value.lower()
            return "" if area in load_pack("names", "files")["file_kinds"] or len(area) < 3 else area
    return ""


def _is_a_modifier(words: Words, group: int) -> bool:
    """The tests are not what is unchanged in "the test count is unchanged" and "the tests never modify fixtures"."""
    is_the_doer = words.at(group + 1, "not") and words.at(group + 2, "changes") and words.holds(group + 3)
    is_part = words.at(group + 1, "word assertions")
    return is_the_doer or words.at(group, "result") or (is_part and words.at(group, "verify"))


def _kind_after(words: Words, concept: str) -> str | None:
    """The kind of file in "no Rust changes" and "only Markdown was touched"."""
    kinds = (words[at + 1].value for at in words.positions(concept) if words.at(at + 1, "word label"))
    return next((kind for kind in kinds if kind in load_pack("names", "files")["file_kinds"]), None)


def _kinds_named(words: Words) -> tuple[str, ...]:
    """The words that say which files are meant: "workflow", "Python", `.go`."""
    places = words.positions("word name label document migration setting")
    if (file := words.find("file")) is not None:
        places = [at for at in places if at in (file - 1, words.skip(file, 1, "of article"))]
    named = (words[at].value.lower() for at in places if not words.at(at, "participle did project"))
    return tuple(name if name.isascii() else name.partition("-")[0] for name in named)  # a compound with "file"


def _protected_paths(words: Words) -> tuple[str, ...]:
    quoted = [word.value for word in words if word.has("pathlike") and not word.has("bare") and "/" in word.value]
    if paths := (*words.values("path"), *quoted):
        return paths
    if words.has("migration"):
        return "migrations/", "migrate/"
    names = [at - 1 for at in words.positions("folder") if at and not words.at(at - 1, "article other")]
    return tuple(f"{words[at].value}/" for at in names)


def _is_about_a_part(words: Words) -> bool:
    """ "The API in `a.py` is unchanged" and "no other changes to `a.py`" speak of a part of the file."""
    path = words.find("path pathlike") or 0
    earlier = words.span(words.before(path).find("none") or 0, path)  # not a label before the denial
    if words.at(path + 1, _PARTS) and (words.has("unchanged") or (words.at(path - 1, "in") and words.at(0, "none"))):
        return True
    if not words.at(path - 1, "in of") or words.has("file") or earlier.has("source"):
        return False
    if words[path].value.endswith("/"):
        return earlier.has("name function")
    return earlier.has(_PARTS) or (earlier.has("other") and not words.has("outside only"))
