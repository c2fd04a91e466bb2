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
    present = [at for at in words.positions("only") if words.at(at + 1, "changes") and words.at(at - 1, "word bug now")]
    habits = (*words.positions("habitual"), *present, *never, *leaves)
    return any(not words.before(at).has("commit pull_request branch changes") for at in habits)


def is_of_something_else(words: Words) -> bool:
    """ "The formatter left 9 files unchanged", "`a.py` was not changed by the upgrade", "the source of the data"."""
    by_whom = any(words.at(at + 1, "determiner") and words.at(at + 2, "word tool") for at in words.positions("doer"))
    is_a_tally = any(words[at].whole and words.at(at + 2, "unchanged") for at in words.positions("number"))
    is_an_origin = any(words.at(at + 1, "of") and words.at(at - 1, "determiner") for at in words.positions("source"))
    doers = (at - 1 for at in words.positions("changed") if words.at(at + 1, "none"))  # "the second run changed no"
    by_whom |= any(words.at(at, "run tool script") and not words.at(at - 1, "pronoun") for at in doers)
    return by_whom or is_a_tally or (is_an_origin and not words.has("path"))


def is_of_a_period(sentence: Words) -> bool:
    """ "No changes after the commit" and "nothing changed since the last run" leave the earlier work out."""
    return sentence.has("last_run") or any(sentence.after(at, 2).has("commit") for at in sentence.positions("on_top"))


def confines_a_part(words: Words) -> bool:
    """ "For the second bug I only changed `a.py`", "only `a.py` has logic changes"."""
    has_a_setting = words.at(0, "in with") and words.at(1, "determiner") and words.has("me")
    last = len(words) - 1
    of_a_sort = (words.at(last, "changes") and words.at(last - 1, "word live")) or words.at(last, "generic")
    return has_a_setting or (words.at(1, "path") and of_a_sort)


def is_of_no_project_file(words: Words) -> bool:
    """ "No changes to the cluster" names a place that is no file, and "no log file was created" a program's output."""
    last = len(words) - 1
    is_elsewhere = words.at(last, "word server live") and words.at(words.skip(last, -1, "determiner"), "in")
    is_output = words.at(0, "none") and words.at(1, "word") and words.at(2, "file") and words.at(last, "created")
    return is_output or (is_elsewhere and words.has("none") and not words.has("file tests source docs"))


def says_unchanged(words: Words) -> bool:
    """ "Left it alone", unlike "the build alone" and "the unchanged path"."""
    at = words.find("unchanged")
    if at is None or (words.at(at, "alone") and not words.before(at).has("be leaves")):
        return False
    if words.at(at, "identical") and words.at(at + 1, "infinitive with"):  # to something else, not to what it was
        return False
    return not (words.at(at - 1, "determiner") and words.at(at + 1, "word"))


def denies_change(words: Words) -> bool:
    for at in words.positions("not"):
        if words.span(at, at + 4).has(EDITED) and not words.at(at + 1, "determiner only stative received"):
            return True
    edit = words.find(EDITED)
    zero_files = [at for at in words.positions("number") if words[at].whole == 0 and words.at(at + 1, "file changes")]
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
    if words.at(only + 1, "path") and words.at(after - 1, "present") and words.at(after, "placed"):
        return False  # "only `bin/` is copied into the image"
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
