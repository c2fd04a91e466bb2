"""What a clause says became of one path in it."""

from enum import StrEnum

from auditor.claims.claim import Act
from auditor.claims.kinds.edit_verbs import (
    PLACING,
    is_disowned,
    is_own_edit,
    is_place_of_edit,
    is_read_by_agent,
    is_someone_elses,
)
from auditor.claims.words import Words

DEEDS = f"EDITS {PLACING} changes read did merged new now received adds removes ticked"  # no role is read without one
_LIST = "path comma and file folder all existing document"  # what may stand between paths in a list
_BEFORE = f"{_LIST} article number new colon bracket me be only migration you particle part"
_AFTER = f"{_LIST} article number colon bracket unbracket be now dash cell me pass only adverb arrow"
_A_CHANGE = "pronoun commit hash pull_request reference"


class Strength(StrEnum):
    """How plainly the words say that the file changed."""

    STATED = "stated"
    LISTED = "listed"  # it heads an item in what may be a list of changes
    MENTIONED = "mentioned"


Role = tuple[Act, Strength]
CHANGED: Role = Act.CHANGE, Strength.STATED
LISTED: Role = Act.CHANGE, Strength.LISTED
MENTIONED: Role = Act.CHANGE, Strength.MENTIONED


def head_of(words: Words, path: int) -> int:
    """The word that governs the path. In "removed the obsolete `a.py`" it lies beyond an adjective."""
    head = words.skip(path, -1, _BEFORE)
    if words.at(head, "word function named") and words.span(head, path).has("document file named"):
        verb = words.skip(head, -1, "word article function document file new")  # "wrote a helper script, `a.py`"
        if head - verb <= 5 and words.at(verb, "created added read"):
            return verb
    is_next_to_it = head == path - 1 or (head == path - 2 and words.at(path - 1, "comma"))  # "read the plan, `a.md`"
    if is_next_to_it and words.at(head, "word plan_document") and not words.at(path + 1, "word name in"):
        verb = words.skip(head, -1, "word article")
        if head - verb <= 3 and words.at(verb, "created changed deleted moved read"):
            return verb
    return head


def as_object(words: Words, path: int, head: int) -> Role | None:
    """ "Deleted `a.py`", "I read `a.py`", "the fix touches `a.py`"."""
    reading = words.find("read")
    listed_after_reading = reading is not None and reading < head and words.span(head, path).has("and")
    if words.at(head, "read") or (listed_after_reading and not words.before(path).has("EDITS")):
        return _read_by(words, reading or 0)
    has_subject = words.at(head - 1, "changes commit did hash ticked")
    if words.at(head, "changes") and has_subject and not words.at(path - 1, "colon"):
        return MENTIONED if is_disowned(words, head) else CHANGED
    if words.at(head, "adds removes") and words.at(words.skip(head, -1, "also only now comma"), _A_CHANGE):
        return None if words.at(words.skip(path, 1, _LIST), "in word name") else CHANGED
    if path == 2 and words.at(0, "EDITS") and words.at(1, "cell"):  # "| Created | `a.py` |"
        return _act(words.before(1)), Strength.STATED
    if not (words.at(head, "EDITS") or (is_own_edit(words, head) and not words.at(head, PLACING))):
        return None
    if _is_only_named(words, path, head) or is_disowned(words, head):
        return MENTIONED
    if not words.at(head, "EDITS merged") and not words.has("me"):  # an unknown verb: "parsed `a.log`"
        return LISTED
    is_of_its_content = words.at(path + 1, "colon") and words.at(path + 2, "word name") and words.at(head, "deleted")
    is_to_a_thing = words.at(path + 1, "infinitive") and not words.after(path).has("path pathlike name folder project")
    if is_of_its_content or (is_to_a_thing and words.at(head, "moved")):  # "moved `a.yml` to the new runner"
        return CHANGED
    return _act(words.span(head, head + 1)), Strength.STATED


def _is_only_named(words: Words, path: int, verb: int) -> bool:
    """ "Added `a.txt` to the ignore list", "removed the `a.py` import", "swapped `a.png` → `b.png`"."""
    if words.at(verb - 2, "in") and words.at(verb - 1, "determiner") and words.at(verb, "created"):
        return True  # "see it in the generated `a.json`"
    if words.at(path + 1, "word name setting function tests lines items metric"):
        return words.at(verb, "deleted added moved") or (words.at(path - 1, "number") and words[path - 1].whole != 1)
    onward = words.skip(path, 1, f"{_LIST} new")
    tells_why = (
        words.at(onward, "infinitive") and words.at(onward + 2, "determiner") and not words.at(onward + 1, "article")
    )
    if words.at(verb, "added deleted") and words.at(onward, "in") and not tells_why:
        return not words.at(words.skip(onward, 1, "article you"), "tree project branch commit pull_request")
    if words.at(verb, "deleted"):
        return words.at(onward + 1, "source_of")
    return words.at(verb, "replaced") and words.at(path + 1, "arrow")


def as_subject(words: Words, path: int, head: int) -> Role | None:
    """ "`a.py` was deleted", "`a.py` (new)", "`a.py` — added a flag", "`a.py` got a guard"."""
    in_a_phrase = words.at(head, "in with") and not all(word.has("be me") for word in words.before(head))
    verb = words.skip(path, 1, _AFTER)
    if words.at(verb - 1, "and") and words.at(verb, "name") and words.at(verb + 1, "be"):  # a file with no extension
        verb = words.skip(verb, 1, _AFTER)
    has_object = words.at(verb + 1, "name determiner")
    if words.at(verb, "read") and not words.at(verb, "opened") and not has_object:
        return (Act.READ, Strength.STATED) if not words.at(verb + 1, "word") or words.at(verb - 1, "me") else None
    after = words.skip(path, 1, "path comma and all")
    if (words.at(after, "received") and words.at(after + 1, "determiner")) or (words.at(after, "fixed") and head < 0):
        return CHANGED
    if words.at(head, "in") and _comes_before_its_verb(words, path, head, verb):
        return CHANGED
    if not words.at(verb, "EDITS new"):
        return _as_topic(words, path, head)
    if is_someone_elses(words, verb):
        return MENTIONED
    if in_a_phrase and not (words.at(verb, "changed") and not words.at(words.skip(verb, 1, "particle"), "name word")):
        return None
    if (
        has_object or in_a_phrase or words.at(verb + 1, "word number all quote path checks function setting")
    ):  # said of something in the file
        return LISTED if words.at(verb, "new") else CHANGED
    if words.at(verb - 1, "present") and words.at(verb, "created") and words.at(verb + 1, "in with adverb"):
        return LISTED  # "`a.h` is generated by the build"
    return _act(words.span(verb, verb + 1)), Strength.STATED


def _comes_before_its_verb(words: Words, path: int, head: int, verb: int) -> bool:
    """Word orders other than English: "the limit in `a.py` I raised", "I in `a.py` the limit changed"."""
    if words.at(verb - 1, "me") and is_own_edit(words, verb):
        return not words.before(head).has("VERBS did be")
    return head == 1 and words.at(0, "me") and words.after(path, 4).has("EDITS")


def _as_topic(words: Words, path: int, head: int) -> Role | None:
    """The file comes first and what became of it follows: "`a.py` | guard added", "`a.py` now has a guard"."""
    if (head >= 0 and not words.at(head, "ticked")) or words.has("not none"):
        return None
    if words.at(head, "ticked") and words.at(path + 1, "be") and words.at(path + 2, "determiner"):
        return CHANGED
    is_told_of = words.at(path + 2, "placed") or (words.at(path + 2, "be word") and words.at(path + 3, "determiner me"))
    if words.at(path + 1, "now") and is_told_of:
        return None if words.has("RESULTS CHECKS metric") else CHANGED
    last = words.skip(len(words), -1, "article be")
    told = words.span(path + 1, last)
    ends_with_edit = words.at(last, "EDITS") and not told.has("relative present comma path") and told.unknown <= 3
    return CHANGED if ends_with_edit else None


def as_place(words: Words, path: int, head: int) -> Role | None:
    """ "Added a flag to `a.py`", "read the parser in `a.py`", "fixed the parser (`a.py`)"."""
    if words.at(head, "in"):
        return _after_preposition(words, path, head)
    verb = words.skip(head, -1, "article word name source number part all")
    if words.at(head, "of") and words.at(verb, "read"):
        return _read_by(words, verb)
    if words.at(head, "with") and words.at(head - 1, "placed") and is_own_edit(words, head - 1):  # "did the same for"
        return CHANGED
    if words.at(head, "with") and not words.at(head, "means") and words.before(head).has_all("created pronoun"):
        return CHANGED if is_place_of_edit(words, head) else None  # "saved it there as `a.png`"
    ends_in_brackets = words.at(path - 1, "bracket") and path == len(words) - 2 and words.before(path).unknown <= 3
    is_its_place = ends_in_brackets and words.at(words.skip(-1, 1, "me also be"), "EDITS")
    joint = path - 1 - words.at(path - 1, "determiner")
    return CHANGED if (is_its_place or words.at(joint, "of")) and is_place_of_edit(words, joint) else None


def _after_preposition(words: Words, path: int, head: int) -> Role:
    verb = max(words.before(head).positions("read EDITS"), default=-1)
    if words.at(verb, "read"):
        is_direct = verb == head - 1 or (
            (words.at(head, "of") or words.at(verb - 1, "me")) and words.span(verb, head).unknown <= 2
        )
        return _read_by(words, verb) if is_direct else (Act.READ, Strength.LISTED)
    if words.at(path + 1, "in") and words.at(path + 2, "path") and not words.has("moved"):
        return MENTIONED  # "added a link to `a.md` in `b.md`"
    return CHANGED if _is_new_there(words, path, head) or is_place_of_edit(words, head) else MENTIONED


def _is_new_there(words: Words, path: int, head: int) -> bool:
    """ "It is now in `a.py`", "a new test in `a.py`", "the guard went into `a.py`"."""
    is_now = words.at(head - 1, "now") or words.at(path + 1, "now") or words.span(head, path).has("new")
    if is_now and words.at(head - 1, "be placed"):
        return True
    if words.at(head, "changes"):
        return words.at(head - 1, "word function tests")
    new = words.skip(-1, 1, "article be ticked")
    if not words.at(new, "new") or head - new > 3 or words.span(new, head).has("FAULTS bug be JOINTS"):
        return False
    is_known = words.at(new - 1, "determiner") and not words.at(new - 1, "indefinite")  # "the new test in `a.py` hangs"
    return not is_known and not words.at(path + 1, "not")


def from_heading(context: Words) -> Role:
    if context.has("read") and not context.has("EDITS"):
        return Act.READ, Strength.STATED if context.has("file") or not context.has("word") else Strength.LISTED
    plain = context.has("EDITS new changes") and (context.has("file") or context.unknown <= context.has("me"))
    if not plain or context.has("not none unchanged"):
        return LISTED
    one_verb = len(context.tags & {"created", "added", "changed", "deleted", "moved", "new", "changes"}) == 1
    is_of_contents = context.has("in") and context.has("deleted moved")  # "Removed the flag from these files:"
    return _act(context) if one_verb and not is_of_contents else Act.CHANGE, Strength.STATED


def _act(verb: Words) -> Act:
    acts = {"deleted": Act.DELETE, "moved": Act.MOVE, "created new": Act.CREATE}
    return next((act for concept, act in acts.items() if verb.has(concept)), Act.CHANGE)


def _read_by(words: Words, verb: int) -> Role:
    return Act.READ, Strength.STATED if is_read_by_agent(words, verb) else Strength.LISTED
