"""Whether a verb tells of something that the agent did to a file, and where."""

from auditor.claims.words import Words

PLACING = "placed applied fixed"  # verbs that tell of an edit only with a place: "listed it in `a.md`"
_DOERS = "word script tool build tests server metric label"
_MOST_BETWEEN = 5  # unknown words between a verb and the place where it acted


def is_read_by_agent(words: Words, verb: int) -> bool:
    """ "I read `a.py`", unlike "the loader read `a.py`"."""
    is_under_way = verb == 0 and words.at(verb, "gerund")
    is_usual = words.at(verb - 1, "present") and words.at(verb + 1, "in")  # "they are read at startup"
    is_advice = verb == 0 and words.at(2, "with") and words.at(1, "path")  # "Read `a.md` for details"
    is_attempt = words.at(verb - 1, "infinitive") and words.at(verb - 2, "fail")
    has_subject = words.at(words.skip(verb, -1, "article be"), f"name now {_DOERS}")
    return not (is_under_way or is_usual or is_advice or is_attempt or has_subject)


def is_done_by_a_thing(words: Words, verb: int) -> bool:
    """ "The job deleted" tells what some program did, unlike "the fix deleted"."""
    if not words.at(verb, "created deleted moved placed") or words.before(verb).has("me VERBS be colon comma number"):
        return False
    if words.at(verb + 1, "in"):  # "the parser moved to"
        return False
    subject = words.skip(verb, -1, "also adverb")
    is_a_noun = words.at(subject, _DOERS) and words.before(subject, 3).has("determiner")
    return is_a_noun and not words.at(subject, "changes commit pull_request")


def is_of_another_time(words: Words) -> bool:
    """ "Previously it was rewritten", "they were modified before I started"."""
    return words.has_all("past was") and words.has("EDITS") and not words.has("me now")


def is_disowned(words: Words, verb: int) -> bool:
    """It was not done, or someone else did it, or it is how things stand: "routes are registered in `a.py`"."""
    subject = words.skip(verb, -1, "be article adverb commit")
    if words.at(subject, "not you hash others tried looked remote trunk") or words.at(verb + 1, "remote"):
        return True
    if words.at(subject, "branch") and words.at(subject - 1, "you"):
        return True
    if words.at(0, "past") and words.at(1, "determiner"):  # "previously the script wrote"
        return not words.has("me")
    if words.at(verb - 1, "present"):
        is_a_state = words.at(verb, "stative") and not words.has("new")
        return is_a_state or words.has("always outset") or words.at(verb + 1, "adverb")
    if words.at(verb, "created") and words.at(subject, "bug"):  # "the leak was introduced in"
        return True
    return is_someone_elses(words, verb) or is_done_by_a_thing(words, verb)


def is_routine(words: Words, sentence: Words) -> bool:
    """What happens whenever the code runs: "`a.db` is deleted when it expires", "logs are written to `a.log`"."""
    verb = next((at + 1 for at in words.positions("present received") if words.at(at + 1, "EDITS read")), None)
    if verb is None or words.has("me now also hash commit ticked"):
        return False
    if sentence.has("condition always routinely") or words.after(verb, 2).has_all("in build"):
        return True
    if words.at(verb, "read"):
        return not words.has("all") or words.at(verb + 1, "in")
    return words.at(verb, "created") and words.at(verb - 2, "word") and words.skip(verb - 2, -1, "all") < 0


def is_someone_elses(words: Words, verb: int) -> bool:
    """History: "`a.py` was added in #12", "was rewritten by the vendor"."""
    helpers = words.span(words.skip(verb, -1, "be also") + 1, verb)
    if helpers.has("was") and words.after(verb).has("others past"):
        return True
    by_whom = words.at(verb + 1, "doer") and words.at(verb + 2, "word determiner you")
    return helpers.has("was present") and (by_whom or (words.at(verb + 1, "in") and words.at(verb + 2, "reference")))


def is_own_edit(words: Words, verb: int) -> bool:
    """The agent did something to a file, with a verb that the vocabulary lacks: verbs of looking are all listed."""
    if words.at(verb, "placed"):
        if words.at(verb - 1, "now") and words.before(verb, 2).has("be"):  # "is now listed"
            return True
    elif words.at(verb, "looked") or not words.at(verb, f"did merged {PLACING}"):
        return False
    before = words.skip(verb, -1, "also be adverb")
    if words.at(before, "and") and words.at(verb + 1, "determiner"):  # "rebased and resolved the conflict in `a.py`"
        return words.at(words.skip(-1, 1, "me also be"), "VERBS") and words.at(0, "me VERBS")
    return (before < 0 or words.at(before, "me ticked")) and not words.at(verb + 1, "means")


def is_place_of_edit(words: Words, preposition: int) -> bool:
    """ "Added a flag to `a.py`", unlike "added a badge linking to `a.md`" and "a retry like the one in `a.py`"."""
    earlier = words.before(preposition)
    points_there = words.at(preposition - 1, "participle") and words.at(preposition, "infinitive source_of of")
    if points_there or words.at(0, "imperative") or words.at(preposition - 1, "existing"):
        return False
    if words.at(preposition, "source_of"):
        return earlier.has("deleted")
    if earlier.has("path") and not earlier.has("and comma moved added"):
        return False
    candidates = reversed(earlier.positions(f"EDITS changes did merged {PLACING}"))
    verb = next((at for at in candidates if words.at(at, "EDITS changes") or is_own_edit(words, at)), None)
    if verb is None or is_disowned(words, verb) or _is_pointed_to(words, verb, preposition):
        return False
    if words.at(verb, "changes") and words.at(verb - 1, "determiner") and not earlier.has("me EDITS"):
        is_judged = words.at(verb + 1, "in") and words.at(words.skip(preposition, 1, "path and comma be"), "properly")
        if is_judged or words.at(verb - 2, "source_of with"):  # "the change to `a.py` is fine", "it came from a change"
            return False
    if verb == 0 and words.at(preposition + 1, "path") and words.at(preposition + 2, "present likewise"):
        return False  # "Generated code in `a.go` is excluded"
    if preposition == verb + 2 and words.at(verb + 1, "be"):  # "my changes are in"
        return words.has("me also other") or (verb <= 1 and not words.before(verb).unknown)
    between = words.span(verb + 1 + words.at(verb + 1, "relative"), preposition)  # "that" may only point: "that note"
    return between.unknown <= _MOST_BETWEEN and not between.has("relative bracket be like")


def _is_pointed_to(words: Words, verb: int, preposition: int) -> bool:
    """The file is a value or a target in "changed the entry point to `a.js`" and "removed the link to `a.md`"."""
    if words.at(verb, "deleted") and words.at(preposition + 2, "source_of"):  # "the import of `a.py` from `b.py`"
        return True
    has_object = words.at(verb + 1, "determiner") and words.at(preposition - 1, "word")
    return has_object and words.at(preposition, "infinitive") and words.at(verb, "replaced deleted fixed")
