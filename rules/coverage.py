"""Finds in a coverage report the percentages that a claim can mean. Part of the figure rule."""

import re

from auditor.evidence.labels import label_of, spelled_out
from auditor.evidence.numbers import Shown, numbers_on
from auditor.model.trace import Step

from .figure_subject import Subject, Term, call_of, holds

_FIGURES = re.compile(r"\d ?%|\| +\d[\d.]* +\|")
_TOTAL = re.compile(r"(?i)^\W*(?:total|all files|statements|branches|functions|lines)\b|coverage")
_NO_RESULT = re.compile(r"(?i)(?:required|threshold|minimum|target|goal)\D*$|[+\[-] *$")
_MEASURES = ("stmts", "branch", "func", "line")  # Istanbul's columns
_OF_ANY_REPORT = (" cover", " stmts", " branch", " func", " line", " total", " test", " file", " package")


def reports_coverage(step: Step) -> bool:
    return "cov" in step.command or any(mark in step.output for mark in ("overage", "% Stmts", "% Lines", " Cover"))


def coverage_in(step: Step, subject: Subject) -> list[Shown]:
    """Those of the rows that the claim names, or else the totals."""
    if not reports_coverage(step):
        return []
    figures = [shown for shown in numbers_on(step, _FIGURES) if is_coverage(shown, subject)]
    terms = subject.names or own_terms(subject)
    if rows := [shown for shown in figures if holds(spelled_out(shown.line.partition("|")[0]), terms)]:
        return rows
    if subject.names and not holds(call_of(step), subject.names):
        return []
    return [shown for shown in figures if _TOTAL.search(shown.line)]


def own_terms(subject: Subject) -> list[Term]:
    """The claim's words that can name a part of the code."""
    return [term for term in subject.words if not holds("".join(term), [_OF_ANY_REPORT])]


def is_coverage(shown: Shown, subject: Subject) -> bool:
    """Of the measure that the claim names. A report with one measure counts lines or statements."""
    measure = _measure_of(shown)
    if not (shown.unit == "percent" or measure) or shown.value > 100 or _NO_RESULT.search(shown.preceding[-40:]):
        return False
    meant = [name for name in _MEASURES if subject.says(name)]
    if measure in meant or not meant:
        return True
    if {"branch", "func"}.issuperset(meant):
        return not measure and any(name in shown.step.command for name in meant)
    return not measure or (measure in ("stmts", "line") and shown.line.count("|") < 5 and "ranch" not in shown.step.output)


def _measure_of(shown: Shown) -> str:
    cells = shown.line.count("|")
    if shown.unit != "percent" and (shown.unit or not shown.following.lstrip().startswith("|")):
        return ""
    label = label_of(shown).replace("statem", "stmts")
    if measure := next((name for name in _MEASURES if name in label), ""):
        return measure
    columns = {5: _MEASURES, 3: _MEASURES[2:]}.get(cells, ())  # the head was cut off; Bun prints two columns
    return "".join(columns[shown.preceding.count("|") - 1 :][:1]) if "|" in shown.preceding and not shown.unit else ""
