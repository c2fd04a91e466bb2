"""Claims of how many files or lines were changed, or how many files were read."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.counts import Count, counts_in
from auditor.claims.kinds.paths import is_read_by_agent
from auditor.claims.statement import Clause, Statement, joined
from auditor.claims.words import Words
from auditor.model.verdict import Kind

_DIFFS = "commit committed changes pull_request merge hash staged landed"  # things that have a size


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    for clauses in statement.sentences():
        words = joined(clauses)
        all_of_a_folder = words.has_all("read all") and any(path.endswith("/") for path in words.values("path"))
        if not all_of_a_folder and not words.has("file document insertions deletions plus minus lines adds removes"):
            continue
        found = list(_file_counts(words))
        counts = {count.role: count.value for count in reversed(found)}
        verb = words.find("read")
        of_a_set = all_of_a_folder or (words.has("file document") and (counts or _says_all(words)))
        if verb is not None and of_a_set and not words.has("EDITS"):
            implied = not is_read_by_agent(words, verb)
            yield compose(statement, clauses[0], Kind.READ, Act.COUNT, words, counts=counts, implied=implied)
        elif counts and _speaks_of_changes(statement, words, counts):
            implied = not _is_stated(clauses[0], words, counts, [c.position for c in found if c.role == "files"])
            yield compose(statement, clauses[0], Kind.FILES, Act.COUNT, words, counts=counts, implied=implied)


def _file_counts(words: Words) -> Iterator[Count]:
    for role, value, at in counts_in(words):
        nearby = words.span(at - 1, at + 3)
        if role == "lines" and nearby.has("added deleted"):
            role = "deletions" if nearby.has("deleted") else "insertions"
        is_article = value <= 1 and words.at(at, "spelled") and not words.has("only total commit")
        if role == "files" and (is_article or words.at(at - 1, "about")):
            continue
        of_other_things = words.at(at, "plus minus") and words.at(at + 1, "UNITS tests word new")  # "+14 tests"
        if role in ("files", "insertions", "deletions") and not of_other_things:
            yield Count(role, value, at)


def _says_all(words: Words) -> bool:
    in_a_folder = any(path.endswith("/") for path in words.values("path"))
    return in_a_folder or any(words.after(at, 3).has("file document") for at in words.positions("all"))


def _is_diffstat(counts: dict[str, int]) -> bool:
    return "insertions" in counts and len(counts) > 1


def _speaks_of_changes(statement: Statement, words: Words, counts: dict[str, int]) -> bool:
    if _is_diffstat(counts):
        return True
    if words.has("pass fail") and words.has("tests lint types") and not words.has("changed"):  # "9 tests in 2 files"
        return False
    return words.has(f"EDITS {_DIFFS} new insertions deletions") or statement.context.has("EDITS changes")


def _is_stated(clause: Clause, words: Words, counts: dict[str, int], places: list[int]) -> bool:
    """Whether it counts all that changed. "4 new test files and 3 others" and "Fix 2 (3 files)" count a part."""
    over_several = any(words.at(at - 1, "number") for at in words.positions("pull_request"))
    if (
        len(places) > 1
        or over_several
        or words.has("about")
        or any(words.at(at + 1, "word adverb past") for at in places)
    ):
        return False
    if _is_diffstat(counts):
        return True
    if not places:
        return words.has("insertions deletions adds") or words.has_all("changes lines")
    (at,) = places
    if words.at(at - 1, "bracket imperative") or clause.subordinate or not words.has(f"EDITS {_DIFFS} new"):
        return False
    if not words.at(words.skip(at, -1, "all article only"), "in") and (words.unknown <= 3 or words.has(_DIFFS)):
        return True
    across = words.at(at - 1, "in") and words.before(at).has("number")  # "5 fixes across 3 files"
    return not across and (words.has("total") or (words.has("commit pull_request changes") and words.unknown <= 2))
