"""Finds in a coverage report the percentages that a claim can mean. Part of the figure rule."""

import re
from collections.abc import Iterator

from auditor.claims.claim import Claim
from auditor.evidence.labels import is_a_result, label_of, spelled_out
from auditor.evidence.numbers import Shown, numbers_around, numbers_on, places_of
from auditor.model.trace import Step

from .figure_subject import Subject, Term, call_of, holds, pieces_of

_TOTAL = (
    r"(?m)^[^\w\n]{0,8}(?:TOTAL|[Tt]otal|All files|Statements|Branches|Functions|[Ll]ines)\b(?!\.\w)|overage\b(?![./-])"
    r"|% \| Total$"
)
_LONGEST_REPORT = 200_000
_NO_RESULT = re.compile(r"(?i)(?:required|threshold|minimum|target|goal)\D*$|thresholds\b[^.;]*$|[+\[-] *$")
_MEASURES = ("stmt", "branch", "func", "line")  # Istanbul's columns
_LLVM_MEASURES = ("stmt", "func", "line", "branch")
_OF_ANY_REPORT = (" cover", " stmt", " branch", " func", " line", " total", " test", " file", " package", " row")


def reports_coverage(step: Step) -> bool:
    return "cov" in step.command or any(
        mark in step.output for mark in ("overage", "% Stmts", "% Lines", " Cover", "All files", "100.00 |")
    )


def coverage_in(step: Step, subject: Subject) -> list[Shown]:
    """Those of the rows that the claim names, or else the totals."""
    if not reports_coverage(step):
        return []
    if rows := list(_of_named_rows(step, subject)):
        return rows
    totals = numbers_on(step, re.compile(_TOTAL), _LONGEST_REPORT) if _is_all_of(step, subject) else ()
    return [shown for shown in totals if _is_coverage(shown, subject)]


def shows_coverage(shown: Shown, subject: Subject, claim: Claim) -> bool:
    """Any row will do for a part of the code that the claim describes, but no row names."""
    if not (reports_coverage(shown.step) and _is_coverage(shown, subject)):
        return False
    if holds(_row_name(shown), subject.names or _own_terms(subject)):
        return True
    is_of_all = subject.says("total") or ("overall" in claim.concepts and not shown.decimals)
    is_of_a_part = (bool(_own_terms(subject)) or "nested" in claim.concepts) and not (is_of_all or subject.names)
    is_the_total = re.search(_TOTAL, shown.line) and _is_all_of(shown.step, subject)
    return bool(is_of_a_part or is_the_total) and not any(_of_named_rows(shown.step, subject))


def _is_all_of(step: Step, subject: Subject) -> bool:
    """The total of a run is that of a file only if the run was of that file."""
    return not subject.names or holds(call_of(step), subject.names)


def _row_name(shown: Shown) -> str:
    first, _, rest = shown.line.partition("|")
    return spelled_out(rest if first.strip() == shown.text else first)  # Mix puts the name last


def _of_named_rows(step: Step, subject: Subject) -> Iterator[Shown]:
    terms = subject.names or _own_terms(subject)
    numbers = numbers_around(step, places_of(pieces_of(terms), step, _LONGEST_REPORT))
    return (shown for shown in numbers if holds(_row_name(shown), terms) and _is_coverage(shown, subject))


def _own_terms(subject: Subject) -> list[Term]:
    """The claim's words that can name a part of the code."""
    return [term for term in subject.words if not holds("".join(term), [_OF_ANY_REPORT])]


def _is_coverage(shown: Shown, subject: Subject) -> bool:
    """Of the measure that the claim names. A report with one measure counts lines or statements."""
    if shown.value > 100 or not ((measure := _measure_of(shown)) or shown.unit == "percent"):
        return False
    if _NO_RESULT.search(shown.preceding[-60:]) or not is_a_result(shown):
        return False
    meant = [name for name in _MEASURES if subject.says(name)]
    if measure in meant or not meant:
        return True
    if {"branch", "func"}.issuperset(meant):
        return not measure and any(name in shown.step.command for name in meant)
    is_the_only_one = shown.line.count("|") < 3 and "ranch" not in shown.step.output
    return not measure or (measure in ("stmt", "line") and is_the_only_one)


def _measure_of(shown: Shown) -> str:
    cells = shown.line.count("|")
    if shown.unit != "percent" and (shown.unit or not shown.following.lstrip().startswith("|")):
        return ""
    if "Missed Regions" in shown.step.output:
        return "".join(_LLVM_MEASURES[shown.preceding.count("%") :][:1])
    label = label_of(shown).replace("statem", "stmt")
    if measure := next((name for name in _MEASURES if name in label), ""):
        return measure
    columns = {5: _MEASURES, 3: _MEASURES[2:]}.get(cells, ())  # the head was cut off; Bun prints two columns
    return "".join(columns[shown.preceding.count("|") - 1 :][:1]) if "|" in shown.preceding and not shown.unit else ""
