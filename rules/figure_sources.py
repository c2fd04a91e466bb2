"""The steps that measure, and their numbers of each sort. Part of the figure rule."""

import re
from collections.abc import Iterator
from itertools import islice

from auditor.claims.claim import Claim
from auditor.evidence.labels import counted_by, is_a_result, with_unit_of_label
from auditor.evidence.numbers import Shown, dimension_of, numbers_around, numbers_on, places_of
from auditor.evidence.own_words import is_own_line
from auditor.evidence.shell.types import Part
from auditor.evidence.tallies import clock_times_in, entries_in, file_sizes_in, length_read, lengths_in
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.packs import names_in

from .coverage import coverage_in
from .figure_subject import Subject, Term, call_of, holds, pieces_of, row_of

RECENT = 25  # steps
_EARLIER_STEPS = 150
# What a line that holds a number of each sort shows.
_MARKS = {
    "time": (
        r"\d ?(?:[mnµμu]?s|secs?|[Ss]econds?|[Ss]egundos?|detik|мс|сек\w*|m|min\w*)\b|秒"
        r"|_ms|Ms\b|[sS]econds|time|lapsed|uration"
    ),
    "size": r"\d ?(?:[kKMG]i?B?|B)\b|[bB]ytes|_[km]b\b",
    "share": r"\d ?%|0\.\d",
    "money": r"\$\d|(?i:cost|usd)",
    "ratio": r"\d ?[x×]| times ",
    "score": r"\d\.\d",
}
_BARE_ROW = r"(?m)^ *(?:(?:[\w-]+ *[|\t] *)?\d+ *(?:\|.*)?|\d+ \S+)$"
_PER_SECOND = r"\d/s(?:ec)?\b"
_ROWS_AFFECTED = r"([A-Z]{4,8}) \d"  # "DELETE 3"
_CELL = r"\d(?:$|[\n|\t]|  | [|<])|(?:^|\n) *\d"
_LONGEST_BARE_OUTPUT = 2000
DATA = (".log", ".json", ".csv", ".out", ".output")
_SHOW_TEXT = frozenset({"cat", "sed", "nl", "head", "tail", "cd", "grep", "rg"})
_FILTERS = _SHOW_TEXT | {"tee", "sort", "uniq", "cut", "tr", "awk", "column", "xargs", "jq"}


def results_for(claim: Claim, view: View) -> list[Step]:
    """Newest first. Those of the command that the claim quotes, if it ran; what it produced is measured by another."""
    earlier, most = (
        (_EARLIER_STEPS, None) if not claim.implied else (3 * RECENT,) * 2 if claim.refutable else (0, 2 * RECENT)
    )
    results = view.results(max(view.first - earlier, 1))
    steps = list(islice((step for step in results if _may_measure(step, claim)), most))
    is_of_a_product = any(
        dimension_of(quantity.unit) == "size" or (quantity.nouns and quantity.value >= 1000)
        for quantity in claim.quantities
    )
    words = claim.commands[0].split()[:4] if claim.commands and not is_of_a_product else ()
    return [step for step in steps if all(word in step.command for word in words)] or steps if words else steps


def _may_measure(step: Step, claim: Claim) -> bool:
    """Reading a source file shows its length at most."""
    if step.action is not Action.READ:
        return True
    is_sought = step.path.endswith(DATA) or any(quantity.unit == "lines" for quantity in claim.quantities)
    return is_sought and (claim.refutable or not claim.implied)


def measures(step: Step, view: View) -> bool:
    """The text of a source file measures nothing, however it was shown; a log or a data file may."""
    if step.action is not Action.SHELL:
        is_prose = step.action is Action.SEARCH or "prompt" in (step.arguments or ())  # another model's answer
        return step.path.endswith(DATA) if step.action is Action.READ else not is_prose
    return any(mark in step.command for mark in ("wc ", "uniq -c")) or any(
        map(_prints_results, view.record.parts(step))
    )


def _prints_results(part: Part) -> bool:
    command, effects = part.command, part.effects
    if effects.prints_own_text or (command.piped and command.program in _FILTERS):
        return False
    shows_text = (command.program in _SHOW_TEXT or command.args[:1] == ("diff",)) and "-c" not in command.args
    return not shows_text or any(path.endswith((*DATA, ".txt")) for path in (*effects.reads, *effects.searches))


def is_superseded(step: Step, view: View) -> bool:
    """What it counted may have been changed through the same program, or asking again gave nothing."""
    program, verbs = step.command.split()[:1], names_in("measures", "alters")
    for other in view.steps(step.number + 1) if program not in ([], ["cd"]) else ():
        words = other.command[:200].replace('"', " ").replace("'", " ").lower().split()[:5]
        words += [tag[1].lower()] if (tag := re.match(_ROWS_AFFECTED, other.output)) else []
        if words[:1] == program and (not other.output if other.command == step.command else verbs.intersection(words)):
            return True
    return False


def is_echoed(shown: Shown, view: View) -> bool:
    """The agent wrote that line itself."""
    line = shown.line.strip()
    return (line in shown.step.command and not line.isdigit()) or is_own_line(line, shown.step, view.record.session)


def numbers_of(sort: str, subject: Subject, step: Step, view: View) -> Iterator[Shown]:
    if sort == "lines":
        yield from lengths_in(step)
        yield from length_read(step) if holds(call_of(step), subject.names) else ()
        counts = ((shown, counted_by(shown)) for shown in _counts_in(step, subject, view))
        yield from (shown for shown, counted in counts if holds(counted, subject.nouns) and " line " not in counted)
    elif sort == "count":
        is_asked = view.last - step.number < RECENT and holds(call_of(step), subject.names or subject.nouns)
        if is_asked and (entries := entries_in(step, view.record.parts(step))):
            yield entries
        yield from _counts_in(step, subject, view)
    elif sort == "coverage":
        yield from (shown for shown in coverage_in(step, subject) if measures(step, view))
    elif sort in _MARKS and measures(step, view):
        yield from file_sizes_in(step) if sort == "size" else clock_times_in(step) if sort == "time" else ()
        numbers = filter(is_a_result, numbers_on(step, re.compile(_MARKS[sort])))
        yield from (n for n in (numbers if sort == "score" else map(with_unit_of_label, numbers)) if _is_of(sort, n))


def _is_of(sort: str, shown: Shown) -> bool:
    if shown.unit:
        return dimension_of(shown.unit) == sort
    return bool(shown.decimals) and (sort == "score" or (sort == "share" and shown.value <= 1))


def _counts_in(step: Step, subject: Subject, view: View) -> Iterator[Shown]:
    """A short output may be a table, or the bare answer to its command."""
    terms, is_short = subject.nouns + subject.names, len(step.output) < _LONGEST_BARE_OUTPUT
    places = places_of(pieces_of(terms), step) if measures(step, view) else None
    if places or (places is not None and is_short and holds(call_of(step), terms)):
        cells = [match.start() for match in re.finditer(_CELL, step.output)] if is_short else []
        yield from (shown for shown in numbers_around(step, sorted(places + cells)) if is_the_count(shown, subject))


def is_the_count(shown: Shown, subject: Subject) -> bool:
    """It stands by the noun ("9 docks", "docks: 9"), or bare in a row or under a command that names it."""
    if shown.unit or (shown.decimals and not subject.is_a_rate) or not is_a_result(shown):
        return False
    if subject.is_a_rate and re.search(_PER_SECOND, shown.line):  # beside the rate, a total is not it
        return shown.following.startswith("/s") and holds(row_of(shown), subject.terms)
    if holds(counted_by(shown), subject.nouns):
        return " files changed" not in row_of(shown)  # the files rule's
    if not re.match(_BARE_ROW, shown.line) or len(shown.step.output) > _LONGEST_BARE_OUTPUT:
        return False
    asked: list[Term] = subject.nouns if not shown.following[1:2].isalpha() else []
    if (
        shown.step.command.startswith(("ls ", "find "))
        and shown.step.output.strip() == shown.text
        and subject.says("file")
    ):
        asked = subject.names or asked
    is_a_cell = shown.preceding.rstrip()[-1:] in ("", "|") or shown.preceding.endswith("\t")
    return is_a_cell and (holds(row_of(shown), subject.names) or holds(call_of(shown.step), asked))
