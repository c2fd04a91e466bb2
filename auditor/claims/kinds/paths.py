"""Claims that a named file was changed or read."""

from collections.abc import Iterator
from enum import StrEnum

from auditor.claims.claim import Act, Claim
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words, token
from auditor.model.verdict import Kind

_LIST = "path comma and file folder all existing document"  # what may stand between paths in a list
_BEFORE = f"{_LIST} article number new colon bracket me be only migration"
_AFTER = f"{_LIST} article number colon bracket unbracket be now dash cell me pass only"
_DASH = Words([token("—", "dash")])


class Strength(StrEnum):
    """How plainly the words say that the file changed."""

    STATED = "stated"
    LISTED = "listed"  # it heads an item in what may be a list of changes
    MENTIONED = "mentioned"


_Role = tuple[Act, Strength]


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    scopes = [c for c in found if c.kind == Kind.SCOPE and (c.act is Act.LEAVE or "outside" in c.concepts)]
    left_alone = {path for claim in scopes for path in claim.paths}
    others = [claim for claim in found if claim.act is not Act.COUNT or claim.kind != Kind.FILES]
    taken = {name for claim in others for name in (*claim.paths, *claim.commands, *claim.names)}
    grouped: dict[tuple[int, _Role], tuple[Clause, dict[str, None]]] = {}
    for clause, path, (act, strength) in _roles(statement):
        if path not in left_alone and (strength is Strength.STATED or path not in taken):
            grouped.setdefault((clause.start, (act, strength)), (clause, {}))[1][path] = None
    for (_, (act, strength)), (clause, paths) in grouped.items():
        kind, text = Kind.READ if act is Act.READ else Kind.FILES, statement.text_of(clause)
        concepts, implied = (
            frozenset({strength}) | clause.words.tags & {"restored", "added"},
            strength is not Strength.STATED,
        )
        yield Claim(kind, act, text, statement.line.number, concepts, paths=tuple(paths), implied=implied)


def _roles(statement: Statement) -> Iterator[tuple[Clause, str, _Role]]:
    labelled = False  # "`a.py`: added `b.txt` to the list" changes only the first
    for clauses in statement.sentences():
        measures = any(
            c.words.has("number") and c.words.has("metric measured lines kilobytes megabytes") for c in clauses
        )
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            words, leads = clause.words, False
            for index in words.positions("path pathlike"):
                act, strength = _role(statement, clause, index, following)
                is_folder = words[index].value.endswith("/")
                doubtful = words.at(index, "pathlike") or clause.subordinate or (labelled and act is not Act.READ)
                if strength is Strength.STATED and (doubtful or (is_folder and act is Act.CHANGE)):
                    strength = Strength.LISTED
                is_subject = (
                    strength is Strength.LISTED and words.holds(index + 1) and not words.at(index + 1, "JOINTS path")
                )
                in_passing = strength is Strength.MENTIONED or (is_subject and not is_folder and not words.has("EDITS"))
                if not (in_passing and (is_folder or measures)):
                    yield clause, words[index].value, (act, strength)
                leads |= clause is statement.clauses[0] and _is_label(words, index)
                labelled |= leads and words.at(index + 1, "colon")
            labelled |= leads


def _is_label(words: Words, path: int) -> bool:
    ends = not words.holds(path + 1) or words.at(path + 1, "colon bracket cell")
    return ends and path <= 3 and words.at(path, "path") and not words.before(path).has("EDITS in read")


def _role(statement: Statement, clause: Clause, path: int, following: Clause | None) -> _Role:
    words = clause.words
    head = _head(words, path)
    if role := _role_from_verb_before(words, path, head):
        return role
    in_a_phrase = words.at(head, "in with") and not all(word.has("be me") for word in words.before(head))
    if role := _role_from_verb_after(words + _DASH + following.words if following else words, path, in_a_phrase):
        return role
    if words.at(head, "of") and words.at(reading := words.skip(head, -1, "article word name source number"), "read"):
        return Act.READ, _if_read_by_agent(words, reading)
    if words.at(head, "in") and words.at(head - 1, "read"):
        return Act.READ, _if_read_by_agent(words, head - 1)
    if words.at(path - 1, "of") and _is_place_of_edit(words, path - 1):
        return Act.CHANGE, Strength.STATED
    if words.at(head, "in") and words.before(head).has("read"):
        return Act.READ, Strength.LISTED
    if words.at(head, "in"):
        return Act.CHANGE, Strength.STATED if _is_place_of_edit(words, head) else Strength.MENTIONED
    if clause is statement.clauses[0] and (head < 0 or words.at(head, "ticked")):
        return _role_from_heading(statement.context + words.before(path))
    set_apart = words.at(head, "cell") or words.at(path - 1, "bracket") or _is_label(words, path)
    return Act.CHANGE, Strength.LISTED if set_apart else Strength.MENTIONED


def _head(words: Words, path: int) -> int:
    """The word that governs the path. In "removed the obsolete `a.py`" it lies beyond an adjective."""
    head = words.skip(path, -1, _BEFORE)
    is_next_to_it = head == path - 1 or (head == path - 2 and words.at(path - 1, "comma"))  # "read the plan, `a.md`"
    if is_next_to_it and words.at(head, "word plan_document") and not words.at(path + 1, "word name in"):
        verb = words.skip(head, -1, "word article")
        if head - verb <= 3 and words.at(verb, "created changed deleted moved read"):
            return verb
    return head


def _role_from_verb_before(words: Words, path: int, head: int) -> _Role | None:
    reading = words.find("read")
    listed_after_reading = reading is not None and reading < head and words.span(head, path).has("and")
    if words.at(head, "read") or (listed_after_reading and not words.before(path).has("EDITS")):
        return Act.READ, _if_read_by_agent(words, reading or 0)
    if not (words.at(head, "EDITS") or (words.at(head, "did") and _is_own_edit(words, head))):
        return None
    goes_elsewhere = words.at(head, "added") and words.at(words.skip(path, 1, f"{_LIST} new"), "in")
    is_modifier = words.at(path + 1, "word") and (words.at(head, "deleted added") or words.at(path - 1, "number"))
    is_a_value = words.at(head, "replaced") and words.at(path + 1, "arrow")  # "swapped `a.png` → `b.png`"
    if goes_elsewhere or is_modifier or is_a_value:  # "added `a.txt` to the ignore list", "removed the `a.py` import"
        return Act.CHANGE, Strength.MENTIONED
    return _act(words.span(head, head + 1)), Strength.STATED


def _role_from_verb_after(words: Words, path: int, in_a_phrase: bool) -> _Role | None:
    """ "`a.py` was deleted", "`a.py` (new)", "`a.py` — added a flag", "`a.py` got a guard"."""
    verb = words.skip(path, 1, _AFTER)
    has_object = words.at(verb + 1, "name determiner")
    if words.at(verb, "read") and not words.at(verb, "opened") and not has_object:
        return (Act.READ, Strength.STATED) if not words.at(verb + 1, "word") or words.at(verb - 1, "me") else None
    if words.at(path + 1, "received") and words.at(path + 2, "determiner"):
        return Act.CHANGE, Strength.STATED
    passive = words.at(path + 1, "be") and words.at(verb, "changed") and not words.at(verb + 1, "name word")
    if not words.at(verb, "EDITS new") or (in_a_phrase and not passive):
        return None
    if has_object or words.at(verb + 1, "word number all quote path"):  # said of something in the file
        return Act.CHANGE, Strength.LISTED if words.at(verb, "new") else Strength.STATED
    return _act(words.span(verb, verb + 1)), Strength.STATED


def _role_from_heading(context: Words) -> _Role:
    if context.has("read") and not context.has("EDITS"):
        return Act.READ, Strength.STATED if context.has("file") else Strength.LISTED
    plain = context.has("EDITS new") and (context.has("file") or not context.has("word"))
    one_verb = len(context.tags & {"created", "added", "changed", "deleted", "moved", "new"}) == 1
    return _act(context) if plain and one_verb else Act.CHANGE, Strength.STATED if plain else Strength.LISTED


def _act(verb: Words) -> Act:
    acts = {"deleted": Act.DELETE, "moved": Act.MOVE, "created new": Act.CREATE}
    return next((act for concept, act in acts.items() if verb.has(concept)), Act.CHANGE)


def is_read_by_agent(words: Words, verb: int) -> bool:
    """ "I read `a.py`", unlike "the loader read `a.py`"."""
    is_under_way = verb == 0 and words.at(verb, "gerund")
    return not is_under_way and not words.at(words.skip(verb, -1, "article be"), "word name now")


def _if_read_by_agent(words: Words, verb: int) -> Strength:
    return Strength.STATED if is_read_by_agent(words, verb) else Strength.LISTED


def _is_own_edit(words: Words, verb: int) -> bool:
    """The agent did something to a file, with a verb that the vocabulary lacks: verbs of looking are all listed."""
    mine = verb == 0 or words.at(words.skip(verb, -1, "also be adverb"), "me ticked")
    return mine and words.at(verb, "did merged") and not words.at(verb + 1, "with")


def _is_place_of_edit(words: Words, preposition: int) -> bool:
    """ "Added a flag to `a.py`", unlike "added a badge linking to `a.md`"."""
    earlier = words.before(preposition)
    if words.at(preposition - 1, "participle") or words.at(0, "imperative"):
        return False
    if words.at(preposition, "source_of"):
        return earlier.has("deleted")
    if earlier.has("path") and not earlier.has("and comma moved added"):
        return False
    verbs = earlier.positions("EDITS changes did merged")
    verbs = [verb for verb in verbs if words.at(verb, "EDITS changes") or _is_own_edit(words, verb)]
    between = words.span(verbs[-1] + 1, preposition) if verbs else None
    return between is not None and between.unknown <= 5 and not between.has("relative existing bracket be")
