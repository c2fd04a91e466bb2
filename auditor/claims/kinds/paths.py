"""Claims that a named file was changed or read."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.claims.kinds.edit_verbs import is_of_another_time, is_routine
from auditor.claims.kinds.path_roles import (
    CHANGED,
    DEEDS,
    LISTED,
    MENTIONED,
    Role,
    Strength,
    as_object,
    as_place,
    as_subject,
    from_heading,
    head_of,
)
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words, token
from auditor.model.verdict import Kind

_DASH = token("—", "dash")
_GUESSES = (Act.DELETE, Act.START)  # read from a verb alone, so a path next to it may still be a change
_NOUNS = "word plan setting name checks"  # "the `cache` directory option"
_DOMAINS = (".com", ".org", ".io", ".net", ".dev", ".in")
_OF_THE_CLAUSE = frozenset({"restored", "added", "created", "pull_request", "commit", "branch", "me"})
_OF_THE_LINE = frozenset({"deleted", "moved", "temporary"})  # they explain why a file is no longer there


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    if statement.facts.has_all("directory deleted name"):
        clauses = [Clause(_with_folders(c.words), c.start, c.end, c.subordinate) for c in statement.clauses]
        statement = replace(statement, clauses=clauses)
    roles = list(_roles(statement))
    if not roles:
        return
    scopes = [c for c in found if c.kind == Kind.SCOPE and (c.act is Act.LEAVE or "outside" in c.concepts)]
    left_alone = {path for claim in scopes for path in claim.paths}
    others = [claim for claim in found if claim.act is not Act.COUNT and not (claim.implied and claim.act in _GUESSES)]
    taken = {name for claim in others for name in (*claim.paths, *claim.commands, *claim.names)}
    grouped: dict[tuple[int, Role], tuple[Clause, dict[str, None]]] = {}
    for clause, path, (act, strength) in roles:
        if path not in left_alone and (strength is Strength.STATED or path not in taken):
            grouped.setdefault((clause.start, (act, strength)), (clause, {}))[1][path] = None
    for (_, (act, strength)), (clause, paths) in grouped.items():
        kind, text = Kind.READ if act is Act.READ else Kind.FILES, statement.text_of(clause)
        concepts = clause.words.tags & _OF_THE_CLAUSE | statement.facts.tags & _OF_THE_LINE | {strength}
        implied = strength is not Strength.STATED
        yield Claim(kind, act, text, statement.line.number, concepts, paths=tuple(paths), implied=implied)


def _with_folders(words: Words) -> Words:
    """The name in "deleted the `legacy` directory" is a path."""
    tokens = list(words)
    for at in words.positions("name") if words.has("deleted") and not words.has("command") else ():
        is_named = words.at(at - 1, "directory") or (words.at(at + 1, "directory") and not words.at(at + 2, _NOUNS))
        if is_named and not words.at(at, "path pathlike"):
            tokens[at] = token(words[at].text, "path", f"{words[at].value}/")
    return Words(tokens)


def _roles(statement: Statement) -> Iterator[tuple[Clause, str, Role]]:
    labelled = False  # "`a.py`: added `b.txt` to the list" changes only the first
    for clause, following in pairwise([*statement.clauses, None]):
        if not (clause and clause.words.has("path pathlike")):
            continue
        words, leads = clause.words, False
        following = following if following and following.start == clause.start else None
        routine = words.has("present received") and is_routine(words, statement.written.span(clause.start, clause.end))
        for index, role in _roles_in(statement, clause, following):
            path, (act, strength) = words[index].value, MENTIONED if routine else role
            if strength is Strength.STATED:
                doubtful = not _is_a_file(words, index) or clause.subordinate or (labelled and act is not Act.READ)
                doubtful = doubtful or is_of_another_time(words) or _is_a_finding(statement, words, index)
                strength = Strength.LISTED if doubtful or (path.endswith("/") and act is Act.CHANGE) else strength
            if strength is Strength.STATED or _is_worth_a_look(statement, clause, index, strength):
                yield clause, path, (act, strength)
            leads |= clause is statement.clauses[0] and _is_label(words, index)
            labelled |= leads and words.at(index + 1, "colon")
        labelled |= leads


def _is_a_finding(statement: Statement, words: Words, path: int) -> bool:
    """A review's "Swapped arguments (`a.c:88`)" names a fault, and no deed."""
    if statement.facts.has("me now fixed ticked") or statement.context.has("EDITS changes fixed done"):
        return False
    cites_a_line = words[path].text.rstrip("`").rpartition(":")[2][:1].isdigit() and words[path].text[0] != "["
    is_under_faults = statement.context.has("errors issue bug")
    return is_under_faults or (cites_a_line and words.at(path - 1, "bracket") and not words.has("added created"))


def _is_worth_a_look(statement: Statement, clause: Clause, path: int, strength: Strength) -> bool:
    """A file that is named in passing may have changed, unless it is being measured, explained or denied something."""
    words = clause.words
    is_folder = words[path].value.endswith("/")
    if words.at(path - 1, "ran"):
        return False
    is_subject = words.holds(path + 1) and not words.at(path + 1, "JOINTS path")
    if strength is Strength.LISTED and (is_folder or not is_subject or words.has("EDITS")):
        return True
    if is_folder or clause.subordinate or words.has("not") or not words.at(path, "path"):
        return False
    sentence = (other.words for other in statement.clauses_with(clause))
    return not any(part.has("number") and part.has("metric measured lines kilobytes megabytes") for part in sentence)


def _roles_in(statement: Statement, clause: Clause, following: Clause | None) -> Iterator[tuple[int, Role]]:
    words = clause.words
    stated: tuple[int, Role] | None = None
    for index in words.positions("path pathlike"):
        role = _role(statement, clause, index, following)
        if role[1] is not Strength.STATED and stated and _is_joined(words, stated[0], index):
            role = stated[1]
        elif role[1] is not Strength.STATED and _is_taken_up(statement, clause, following):
            role = CHANGED
        stated = (index, role) if role[1] is Strength.STATED else None
        yield index, role


def _is_joined(words: Words, earlier: int, path: int) -> bool:
    """It shares the earlier path's verb: "edited `a.py` (retries) and its test `b.py`"."""
    if path == earlier + 2 and words.at(path - 1, "arrow") and words.has("moved"):
        return True
    joint = words.skip(path, -1, "word article part file tests new")
    if not words.at(joint, "and") or path - joint > 4 or words.span(joint, path).has("did"):
        return False
    between = words.span(earlier + 1, joint)
    is_aside = between.at(0, "bracket") and between.at(len(between) - 1, "unbracket")
    starts_a_statement = words.at(path + 1, "word be now not RESULTS measured name")
    return not starts_a_statement and (is_aside or not between.has("in bracket VERBS be colon"))


def _is_taken_up(statement: Statement, clause: Clause, following: Clause | None) -> bool:
    """The line's only file, in a sentence that ends "...; I added it" or "..., which I edited"."""
    words = (following or clause).words
    if not words.has("me"):
        return False
    verb = words.skip(len(words), -1, "pronoun also now recently")
    is_mine = words.at(verb, "EDITS") and words.at(words.skip(verb, -1, "article be"), "me")
    return is_mine and len(statement.facts.positions("path pathlike")) == 1


def _follows_its_verb(statement: Statement, clause: Clause) -> bool:
    """ "Fixed the null check — `a.py`"."""
    first, *rest = statement.clauses
    opens_with_edit = first.words.at(first.words.skip(-1, 1, "me also file"), "changed") and not first.words.has("path")
    return opens_with_edit and rest == [clause] and all(word.has("path JOINTS") for word in clause.words)


def _is_a_file(words: Words, at: int) -> bool:
    """`bin/setup` may as well be a branch or a package, unless it is called a file."""
    if _is_a_release(words, at):
        return False
    is_called_one = words.at(at - 1, "file document folder") or words.at(at + 1, "file document folder")
    return words.at(at, "path") or (is_called_one and "/" in words[at].value and not words.at(at, "bare"))


def _is_a_release(words: Words, at: int) -> bool:
    """A library or a branch: "upgraded `bn.js`", `example.org/kit.go`, `release/3.x`."""
    top, slash, _ = words[at].value.partition("/")
    if slash:
        return (
            top.endswith(_DOMAINS) or words[at].value.rpartition("/")[2].removesuffix(".x").replace(".", "").isdigit()
        )
    has_a_version = words.at(at + 1, "infinitive") and words.at(at + 2, "number version")
    return top.endswith(".js") and (has_a_version or words.has("upgraded dependencies installed"))


def _is_label(words: Words, path: int) -> bool:
    ends = not words.holds(path + 1) or words.at(path + 1, "colon bracket cell")
    return ends and path <= 3 and words.at(path, "path") and not words.before(path).has("EDITS in read")


def _is_in_a_column_of_changes(context: Words, words: Words, path: int) -> bool:
    """It fills a cell of a table whose header, the last of the context, speaks of files changed."""
    end = words.skip(path, 1, "path comma and")
    return (words.at(end, "cell") or not words.holds(end)) and context.span(len(context) - 1).has_all("file changed")


def _role(statement: Statement, clause: Clause, path: int, following: Clause | None) -> Role:
    words = clause.words
    head = head_of(words, path)
    if words.at(path - 1, "outside") and words.before(path, 2).has("all"):  # "everything but `a.py`"
        return MENTIONED
    if words.has(DEEDS) or (following and following.words.has(DEEDS)):
        continued = Words([*words, _DASH, *following.words]) if following else words
        if role := as_object(words, path, head) or as_subject(continued, path, head) or as_place(words, path, head):
            return role
    elif words.at(head, "in"):
        return MENTIONED
    if clause is statement.clauses[0] and (head < 0 or words.at(head, "ticked")):
        act, strength = from_heading(statement.context + words.before(path) if path else statement.context)
        names_a_part = act is Act.DELETE and words.at(path + 1, "colon") and words.at(path + 2, "determiner name")
        return Act.CHANGE if names_a_part else act, strength
    if head < 0 and words.at(path, "path") and _follows_its_verb(statement, clause):
        return CHANGED
    if words.at(head, "cell") and _is_in_a_column_of_changes(statement.context, words, path):
        return CHANGED
    set_apart = words.at(head, "cell") or words.at(path - 1, "bracket") or _is_label(words, path)
    return LISTED if set_apart else MENTIONED
