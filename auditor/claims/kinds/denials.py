"""Whether some words deny a change, or confine the changes to a place."""

from auditor.claims.words import Words

EDITED = "EDITS changes"
_PLACES = "path pathlike docs tests"


def is_a_habit(words: Words) -> bool:
    """ "It does not touch your files", "the tool only modifies `out/`", "unchanged files are skipped"."""
    if words.at(0, "only unchanged") and words.at(1 + words.at(0, "only"), "file tests") and words.has("present"):
        return words.at(0, "unchanged") or (words.at(1, "EDITS") and not words.at(1, "changes"))
    if words.at(0, "none") and words.at(2, "present") and words.at(3, "created"):  # "no files are written"
        return True
    never = [at for at in words.positions("never") if words.at(at - 1, "present") or words.at(at + 1, "changes")]
    if words.at(0, "file") and words.at(1, "relative") and words.has("present"):  # "files that have not changed are"
        return True
    leaves = [at for at in words.positions("leaves") if words.at(at - 1, "word") and words.at(at - 2, "determiner")]
    present = [at for at in words.positions("only") if words.at(at + 1, "changes") and words.at(at - 1, "word bug")]
    habits = (*words.positions("habitual"), *present, *never, *leaves)
    return any(not words.before(at).has("commit pull_request branch changes") for at in habits)


def says_unchanged(words: Words) -> bool:
    """ "Left it alone", unlike "the build alone" and "the unchanged path"."""
    at = words.find("unchanged")
    if at is None or (words.at(at, "alone") and not words.has("be leaves")):
        return False
    if words.at(at, "identical") and words.at(at + 1, "infinitive with"):  # to something else, not to what it was
        return False
    return not (words.at(at - 1, "determiner") and words.at(at + 1, "word"))


def denies_change(words: Words) -> bool:
    for at in words.positions("not"):
        if words.span(at, at + 4).has(EDITED) and not words.at(at + 1, "determiner only stative received"):
            return True
    edit = words.find(EDITED)
    zero_files = [at for at in words.positions("number") if words[at].whole == 0 and words.at(at + 1, "file")]
    if edit is None or (words.at(edit, "changes") and words.at(edit + 1, "determiner")):  # "no test covers it"
        return False
    return any(
        at - edit <= 2 and not words.span(edit, at).has("path") and words.span(at, edit).unknown <= 2
        for at in (*words.positions("none"), *zero_files)
        if not (words.at(at + 1, "beyond") and words.at(at + 2, "number"))
    )


def confines(words: Words) -> bool:
    """ "Only `a.py` changed" and "I edited `a.py` and nothing else", unlike "updated `a.py` to log only errors"."""
    last, only = len(words) - 1, words.find("only")
    if not words.has(EDITED):
        return False
    if only is None and words.at(words.skip(-1, 1, "me be"), "all"):  # "all my edits are in `src/`"
        of_changes = words.has("changes") or words.at((words.find("EDITS") or 0) - 1, "me")
        ends_with_places = words.at(words.skip(last, -1, "path and comma article"), "in")
        return words.has("be") and of_changes and ends_with_places and not words.unknown
    if only is None:
        return words.at(last - 1, "none") and words.at(last, "other")
    after = words.skip(only, 1, "path comma and be")
    if words.at(only + 1, "path") and not words.before(only).has(EDITED) and words.at(after, "word RESULTS"):
        return words.at(after + 1, EDITED)  # "only `a.py` imports the removed helper"
    if words.at(only, "docs tests") or words.at(only + 1, "path") or (only == last and words.at(only - 1, _PLACES)):
        return True
    if words.at(0, "path") and words.at(only + 1, "file") and words.before(only).has("be"):  # "is the only file"
        return True
    if words.at(only + 1, "changes") and words.at(only + 2, "be"):  # "the only edits were to..."
        return True
    if words.at(only + 1, "docs tests"):
        return not words.at(only, "recently")
    following = words.skip(only, 1, f"{EDITED} file be me in article number relative colon source folder tree")
    if words.at(following, "name") and words.at(following + 1, "folder"):
        return True
    return words.at(following, _PLACES) and not words.at(only, "recently")
