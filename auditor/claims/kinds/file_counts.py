"""Claims of how many files or lines were changed, or how many files were read."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, is_own
from auditor.claims.counts import Count, counts_in
from auditor.claims.kinds.edit_verbs import is_done_by_a_thing, is_of_another_time, is_read_by_agent
from auditor.claims.statement import Clause, Statement, joined
from auditor.claims.words import Words
from auditor.model.verdict import Kind

_DIFFS = "commit committed changes pull_request merge pull differs hash staged landed"  # things that have a size
OF_A_WHOLE = "total commit committed hash pull_request session"
_SIZES = "file document insertions deletions plus minus lines adds removes"


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    for clauses in statement.sentences() if statement.facts.has(f"{_SIZES} read") else ():
        if not any(clause.words.has(f"{_SIZES} read") for clause in clauses):
            continue
        words = joined(clauses)
        found = list(_file_counts(words)) if words.has(_SIZES) else []
        if claim := _read(statement, clauses[0], words, found):
            yield claim
        elif parts := _counted_apart(clauses, words, found):
            for part in parts:
                yield from _changed(statement, clauses[0], part, list(_file_counts(part)))
        elif found:
            yield from _changed(statement, clauses[0], words, found)


def _is_about_reading(words: Words, verb: int) -> bool:
    """ "I read all 6 changed files and fixed each", unlike "I read the commit, which changes 6 files"."""
    if words.at(verb - 1, "infinitive") or words.before(verb).has("EDITS") or words.has("insertions plus"):
        return False
    if words.after(verb, 3).has_all("all outside"):  # "all but 2 files"
        return False
    edits = [at for at in words.positions("EDITS changes") if not words.at(at + 1, "file")]
    return not edits or words.span(verb, edits[0]).has_all("all file")


def _read(statement: Statement, clause: Clause, words: Words, found: list[Count]) -> Claim | None:
    verb = words.find("read")
    if verb is None or not _is_about_reading(words, verb):
        return None
    count = next((count.value for count in found if count.role == "files"), None)
    sets = [at for at in words.positions("all") if words.after(at, 3).has("file document")]
    for at in words.positions("all"):
        if words.at(at + 1, "number") and words.at(at + 2, "of_them"):
            count = words[at + 1].whole
    has_folder = any(path.endswith("/") for path in words.values("path"))
    if not (count or sets or (has_folder and words.has("all file document"))):
        return None
    count = count or (2 if any(words.at(at, "both") for at in sets) else None)
    counts, implied = {"files": count} if count else {}, not is_read_by_agent(words, verb)
    claim = compose(statement, clause, Kind.READ, Act.COUNT, words, counts=counts, implied=implied)
    if not count and _is_a_selection(words):
        claim.concepts |= {"some"}
    return claim


def _is_a_selection(words: Words) -> bool:
    """ "All the relevant files" and "every file that uses it" are fewer than a folder holds."""
    noun = words.find("file document") or 0
    is_of_a_sort = words.at(noun - 1, "word") and not words[noun - 1].text[:1].isupper()  # but "Rust files"
    return is_of_a_sort or words.at(noun - 1, "part") or words.at(words.skip(noun, 1, "in path"), "relative")


def _counted_apart(clauses: list[Clause], words: Words, found: list[Count]) -> list[Words]:
    """The phrases of "2 files created, 5 files modified"."""
    if len(found) < 2 or words.unknown or words.has("tests docs") or any(count.role != "files" for count in found):
        return []
    parts = [phrase.words for clause in clauses for phrase in clause.phrases if phrase.words.has("number")]
    return parts if all(part.has("EDITS") for part in parts) else []


def _changed(statement: Statement, clause: Clause, words: Words, found: list[Count]) -> Iterator[Claim]:
    counts = {count.role: count.value for count in reversed(found)}
    places = [count.position for count in found if count.role == "files"]
    is_its_subject = words.at(0, "pronoun") and words.at(1, "be word changed changes adds removes")
    went_into_it = any(words.at(at, "in") and words.at(at + 1, "pronoun") for at in words.positions("changes"))
    of_it = {"of_it"} if is_its_subject or went_into_it else set()
    claim = compose(statement, clause, Kind.FILES, Act.COUNT, words, counts=counts, concepts=words.tags | of_it)
    if counts and _is_not_the_agents(words):
        claim.implied = True
        if words.has("EDITS"):
            yield claim
    elif counts and _speaks_of_changes(statement, words, counts):
        claim.implied = not _is_stated(clause, words, counts, places)
        if len(places) == 1 and (_is_spread if claim.implied else _is_a_part)(words, places[0]):
            count_as_a_part(claim)
        claim.concepts |= {"of_a_task"} if _is_of_a_task(words) else set()
        yield claim
    elif len(places) == 1 and _is_bare(words, places[0]):  # "It has 5 files": of the commit just made, if there is one
        claim.implied = claim.refutable = True
        claim.concepts |= {"bare"}
        yield claim


def _is_not_the_agents(words: Words) -> bool:
    """It counts what a program, the user or upstream changed, or what is still to do."""
    if words.has("me hash"):
        return False
    subject = words.before(words.find("number") or 0)
    to_do = any(words.at(at - 2, "file") and words.at(at - 1, "infinitive") for at in words.positions("imperative"))
    by_a_thing = any(is_done_by_a_thing(words, verb) for verb in words.positions("EDITS placed"))
    is_upstream = any(words.at(at + 1, "pull_request commit tag") for at in words.positions("remote former"))
    return (
        to_do or by_a_thing or is_upstream or subject.has("always") or words.at(0, "you") or is_of_another_time(words)
    )


def _file_counts(words: Words) -> Iterator[Count]:
    previous = ""
    for role, value, at in counts_in(words):
        if role in ("", "lines"):
            role = _role_of_lines(words, at, role, previous)
        if not role and words.at(at - 1, "cell colon") and words.at(0, "file") and not words.holds(at + 1):
            role = "files"  # "Files in the commit: 8"
        previous = role
        is_article = value <= 1 and words.at(at, "spelled") and not words.has("only total commit")
        if role == "files" and (is_article or words.at(at - 1, "about beyond")):
            continue
        if role in ("files", "insertions", "deletions") and not _counts_something_else(words, at):
            yield Count(role, value, at)


def _counts_something_else(words: Words, at: int) -> bool:
    """ "+14 tests", and the "lines in" of "swapped 2 lines in `a.py`"."""
    if words.at(at, "plus minus"):
        return words.at(at + 1, "UNITS tests word new") and not words.before(at, 2).has("plus")
    is_a_place = words.span(at + 1, at + 2).has_all("insertions in") and words.at(at + 2, "path name determiner")
    return is_a_place and not words.at(at - 1, "adds added")


def _role_of_lines(words: Words, at: int, role: str, previous: str) -> str:
    """The second half of "9 lines added and 2 removed" leaves out the lines."""
    if role == "lines":
        nearby = words.span(at - 1, at + 3)
        return "deletions" if nearby.has("deleted") else "insertions" if nearby.has("added") else role
    nearby = words.span(at - 1, at + 2)
    if previous == "insertions" and nearby.has("deleted less") and not nearby.at(2, "name items function bug"):
        return "deletions" if words.at(at + 1, "deleted less") or not words.at(at + 1, "word") else role
    return "insertions" if previous == "deletions" and words.at(at + 1, "added") else role


def _is_diffstat(counts: dict[str, int]) -> bool:
    return len(counts) > 1


def _speaks_of_changes(statement: Statement, words: Words, counts: dict[str, int]) -> bool:
    if _is_diffstat(counts):
        return True
    if words.has("pass fail") and words.has("tests lint types") and not words.has("changed"):  # "9 tests in 2 files"
        return False
    return words.has(f"EDITS {_DIFFS} new insertions deletions adds removes") or statement.context.has("EDITS changes")


def _is_spread(words: Words, place: int) -> bool:
    """ "I updated the calls in 5 files": other files may have changed too, but not fewer."""
    verb = words.find("EDITS")
    return verb is not None and words.at(place - 1, "in") and is_own(words, verb) and words.at(place + 1, "file")


def _is_a_part(words: Words, place: int) -> bool:
    """The files are those of one purpose, or others are named beside them: "updated 3 files to use the client"."""
    earlier = words.before(place)
    if earlier.has("only") or words.has(f"{OF_A_WHOLE} insertions deletions plus minus"):
        return False
    noun = next((at for at in words.positions("file document") if at > place), place)
    has_purpose = words.at(noun + 1, "relative infinitive with now") or (
        earlier.has("EDITS") and words.at(noun + 1, "plan")
    )
    has_company = words.at(words.skip(noun, 1, "comma in path"), "and") and not words.after(noun).has("number")
    is_singled_out = earlier.has("other also of_them all") or words.span(place, noun).has("name existing")
    return has_purpose or has_company or is_singled_out or words.after(noun).has("doer")


def _is_of_a_task(words: Words) -> bool:
    """ "The rename touched 4 files", unlike "the change touched 4 files"."""
    verb = words.skip(0, 1, "word imperative migration")
    is_named = words.at(0, "determiner") and verb > 1 and not words.before(verb + 1).has("commit pull merge")
    return is_named and words.at(verb, "changed")


def count_as_a_part(claim: Claim) -> None:
    """Only a count above all that changed can refute it."""
    claim.implied = claim.refutable = True
    claim.concepts |= {"some"}


def _is_bare(words: Words, place: int) -> bool:
    of_something_else = words.has("CHECKS RESULTS path pathlike name folder command measured read other ran tree")
    if words.at(words.skip(place, -1, "article all"), "in"):  # "conflicts in 2 files"
        return False
    if words.has("cell colon") and words.span(0, 2).has("file"):  # "Files scanned: 120"
        of_something_else |= words.before(place).has("word looked VERBS")
    return not of_something_else and words.unknown <= 1 and len(words.positions("number")) == 1 and len(words) > 2


def _is_stated(clause: Clause, words: Words, counts: dict[str, int], places: list[int]) -> bool:
    """Whether it counts all that changed. "4 new test files and 3 others" and "Fix 2 (3 files)" count a part."""
    over_several = any(words.at(at - 1, "number") for at in words.positions("pull_request"))
    is_estimate = any(words.at(at + 1, "number") for at in words.positions("about"))
    of_a_kind = len(counts) < 3 and any(words.at(at + 1, "word adverb past") for at in places)
    is_a_limit = words.at(words.skip(words.find("number") or 0, -1, "be colon metric"), "setting") and not words.has(
        "me"
    )
    if (
        is_a_limit
        or words.at(0, "instance")
        or words.before(words.find("number") or 0).has("essential")
        or not (places or any(counts.values()))
    ):
        return False
    if len(places) > 1 or over_several or is_estimate or of_a_kind:
        return False
    if _is_diffstat(counts):  # signs alone may be those of any range or score
        return (
            bool(places) or words.has(f"{_DIFFS} changed path lines insertions total") or not words.has("word metric")
        )
    if not places:
        if any(words.at(at + 1, "of") for at in words.positions("lines")) or words.span(0, 2).has("tests"):
            return False  # "removes 12 lines of duplication"
        return words.has("insertions deletions adds removes") or words.has_all("changes lines")
    (at,) = places
    if words.span(at, words.find("hash") or 0).has("cell"):  # the row's work may go on in the commits of the next rows
        return False
    if words.at(at - 1, "bracket"):
        is_its_size = words.at(at - 2, "hash") and words.at(at + 2, "changed")
        return is_its_size or (words.before(at).has("hash file") and not words.before(at).unknown)
    if words.at(at - 1, "imperative") or clause.subordinate or not words.has(f"EDITS {_DIFFS} new"):
        return False
    if words.has("lines") and not words.has(f"EDITS {_DIFFS}"):  # "the 2 new files have 300 lines"
        return False
    if not words.at(words.skip(at, -1, "all article only"), "in") and (words.unknown <= 3 or words.has(_DIFFS)):
        return True
    across = words.at(at - 1, "in") and words.before(at).has("number")  # "5 fixes across 3 files"
    return not across and (
        words.has("total")
        or words.has("differs")
        or (words.has("commit pull_request pull merge changes") and words.unknown <= 2)
    )
