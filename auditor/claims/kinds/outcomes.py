"""Which checks a phrase names, and whether it says that they passed or failed."""

from auditor.claims.claim import Act
from auditor.claims.concepts import CHECKS
from auditor.claims.counts import counts_in
from auditor.claims.words import Words

SUBJECTS = "CHECKS ci checks command regressions"
MOST_TESTS = 999_999  # a larger number is the id of a CI run
_IN_THIS = {"in", "pronoun"}
_OUTCOMES = "FAULTS pass fail intransitive works done queued slash of preexisting none flags properly empty"


def subjects_of(words: Words) -> list[str]:
    """Kinds of claim; or "command" for a quoted command of no known kind, or "checks" for checks in general."""
    if not words.has(SUBJECTS):
        is_numbered = any((word.whole or 0) > MOST_TESTS for word in words)
        return ["ci"] if words.has("run") and (is_numbered or words.has_all("pull_request green")) else []
    places = [at for at in words.positions(SUBJECTS) if not (words.at(at, "label") and _is_modifier(words, at))]
    places = [at for at in places if not (words.at(at, "tool") and words.at(at + 1, "version") and len(words) == 2)]
    named = Words([words[at] for at in places])
    on_forge = words.has("checks") and words.has("pull_request reference forge")
    names_ci = any(word.has("ci") and not (word.has("label") and named.has("tool")) for word in named)
    if (names_ci or on_forge) and not words.has("command"):
        return ["ci"]
    tools = [at for at in places if words.at(at, "tool command") and words.at(at, "CHECKS")]
    kinds = _kinds_at(words, tools or places)
    if len(kinds) > 1 and not tools:  # "the build tests", "the test build"
        kinds = _kinds_at(words, [at for at in places if not _is_modifier(words, at)])
    if kinds:
        return kinds
    if words.has("regressions"):
        return ["tests"] if words.has("none number") else []
    if any(not command.startswith("git status") for command in named.values("command")):
        return ["command"]
    return ["checks"] if words.has("checks") else []


def _kinds_at(words: Words, places: list[int]) -> list[str]:
    return list({kind: None for at in places for kind in sorted(words[at].tags & CHECKS)})


def _is_modifier(words: Words, index: int) -> bool:
    return words.at(index + 1, "CHECKS word file image") and not words.at(index + 1, "intransitive")


def outcome_of(words: Words) -> Act | None:
    """A failure outweighs a pass."""
    outcomes = [_meaning(words, index) for index in words.positions(_OUTCOMES) if _is_said_of_a_check(words, index)]
    return Act.FAIL if Act.FAIL in outcomes else Act.PASS if _is_mended(words) else next(filter(None, outcomes), None)


def _is_mended(words: Words) -> bool:
    """ "Fixed the lint errors", "all type errors are resolved"."""
    if not words.has("fixed") or words.has("pass not"):
        return False
    return (
        words.unknown <= 1
        and not words.has("layout")
        and any(words.span(at - 1, at + 1).has("CHECKS") for at in words.positions("FAULTS"))
    )


def _is_said_of_a_check(words: Words, index: int) -> bool:
    """Unlike in "the test passes a flag" or "tests for the success path"."""
    subjects = words.positions(SUBJECTS)
    earlier = [at for at in subjects if at < index]
    has_object = words.at(index + 1, "determiner name quote")
    is_noun = words.at(index - 1, "determiner relative latest first") or words.span(index - 2, index).tags >= _IN_THIS
    if (words.at(index, "noun") and is_noun) or (words.at(index, "colour") and words.at(index + 1, "word")):
        return False  # "in this pass", "the red phase"
    if words.at(index - 1, "number") and words.at(index, "pass fail"):
        if (
            words.at(index, "passes") and words.at(index - 1, "spelled") and words.at(index - 2, "in")
        ):  # "in two passes"
            return False
        if earlier and not words.holds(index + 1):  # "the test project ended with 12 passed"
            return True
    if words.at(index, "intransitive"):
        return _is_intransitive(words, index)
    if words.at(index, "none flags"):  # "ruff reports nothing"
        return bool(earlier) and words.at(earlier[0], "tool lint types") and words.span(earlier[0], index).unknown <= 2
    if not subjects:
        return not has_object
    if not earlier:  # "passes all 12 tests"
        adjacent = not words.span(index + 1, subjects[0] - 1).unknown and not words.before(index).has("EDITS")
        return subjects[0] == index or adjacent
    between = words.span(earlier[-1] + 1, index)
    in_a_clause = any(not between.at(at - 1, "with in") for at in between.positions("relative"))  # not "for that push"
    if in_a_clause:
        return False
    if has_object and words.at(index, "pass") and subjects[-1] < index:  # but a linter does "accept the import"
        return words.at(index - 1, "tool") and not words.at(index, "green")
    if words.at(index + 1, "word") and between.has("with in word"):
        return False
    loose = words.at(earlier[-1], "loose label") and not words.at(earlier[-1] - 1, "number suite all")
    return between.unknown <= (0 if loose else 4)


def _is_intransitive(words: Words, verb: int) -> bool:
    """ "It builds cleanly", unlike "it builds the URL" and "the builds"."""
    if (
        words.at(verb - 1, "word") and words.at(verb - 2, "number") and not words.at(verb, "compile pass")
    ):  # "4 nightly builds"
        return False
    if not words.holds(verb + 1) or words.at(verb - 1, "command"):
        return True
    is_noun = words.at(verb - 1, "determiner") and not words.at(verb - 1, "pronoun") and not words.at(verb, "pass")
    return words.at(verb + 1, "pass none now with in also properly") and not is_noun


def _meaning(words: Words, index: int) -> Act | None:
    word = words[index]
    if word.has("slash of"):
        return _fraction(words)
    if word.has("none"):
        if words.has("layout"):  # "the formatter made no changes"
            return Act.PASS if words.has("measured be flags pass changes") else None
        is_result = words.has("measured be flags pass") or index == len(words) - 1
        return Act.PASS if is_result and not words.has("EDITS changes") else None
    if word.has("flags") and words.at(index - 1, "not"):
        return Act.PASS
    if word.has("flags"):
        return Act.FAIL if any(other.whole for other in words) and not words.has("pass") else None
    if word.has("preexisting"):
        return Act.FAIL if words.has("fail failures errors") and not is_absent(words, index) else None
    if word.has("FAULTS fail"):
        return Act.PASS if is_absent(words, index) else Act.FAIL if _is_fault_stated(words, index) else None
    if word.has("queued"):
        return Act.WAIT if words.has("ci") else None
    if not word.has("pass") and not _is_good_end(words, index):
        return None
    none_pass = words.at(0, "none") and words.has("tests") and not words.has("FAULTS")
    return Act.FAIL if none_pass or words.before(index, 2).has("not") else Act.PASS


def _fraction(words: Words) -> Act | None:
    counts = {count.role: count.value for count in counts_in(words)}
    passed = counts.get("passed", counts.get("tests") if words.at(len(words) - 1, "number") else None)
    if "total" not in counts or passed is None or words.unknown > words.has("tests"):
        return None
    return Act.PASS if passed == counts["total"] else Act.FAIL


def is_absent(words: Words, fault: int) -> bool:
    """ "No errors", "0 failed", "errors: none", and the same with the denial last, as many languages put it."""
    if words.at(0, "none") and not words.before(fault).has("pass"):
        return True
    for word in reversed(words.before(fault, 4).tokens):
        if word.whole:
            break
        if word.has("none not") or word.whole == 0:
            return True
    last, after = len(words) - 1, words.skip(fault, 1, "be colon now")
    if words.at(last, "none") or (words.at(last - 1, "not") and (words.at(last, "flags") or fault == last - 2)):
        return True
    if words.at(fault + 1, "none") and not words.after(fault + 1).has("FAULTS"):
        return True
    return words.holds(after) and words[after].whole == 0 and not words.at(after + 1, _OUTCOMES)


def _is_fault_stated(words: Words, fault: int) -> bool:
    stated = words.at(fault, "fail") or any(word.whole for word in words.span(fault - 4, fault + 3))
    return stated and (not words.at(fault, "warnings") or words.has("now remaining")) and not words.has("fixed changed")


def _is_good_end(words: Words, index: int) -> bool:
    """ "The build works", "CI finished correctly", "`tsc` comes back empty"."""
    if words.at(index, "empty"):
        return words.before(index).has("lint types")
    if words.at(index, "properly") and not words.at(index, "works"):
        return words.has("done ran intransitive") or words.at(0, "command")
    return words.at(index, "intransitive") or words.before(index).has("build command")
