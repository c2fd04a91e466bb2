"""Finds in a coverage report the percentage that a claim means. Part of the figure rule."""

import re

from auditor.claims.claim import Claim
from auditor.evidence.numbers import Shown, lines_in, numbers_in
from auditor.model.trace import Step

_TOTAL = re.compile(
    r"^ *(?:TOTAL|All files|[Tt]otal|Statements|Branches|Functions|Lines)\b.*\d.*"
    r"|^(?!.*threshold).*[cC]overage.*\d ?%.*",
    re.MULTILINE,
)
_GOAL = re.compile(r"(?i)(?:required|threshold|minimum)\D*$")
# Each measure's word in a summary, and its column in Istanbul's table.
_MEASURES = {"of_branches": ("branch", 1), "of_functions": ("func", 2)}


def reports_coverage(step: Step) -> bool:
    return "cov" in step.command or any(mark in step.output for mark in ("overage", "% Stmts", "% Lines", " Cover"))


def shows_coverage(shown: Shown, claim: Claim, names: list[str], words: list[str]) -> bool:
    is_a_goal = _GOAL.search(shown.preceding[-40:])
    if is_a_goal or not (reports_coverage(shown.step) and _is_that_measure(shown, claim)):
        return False
    line = shown.line.lower()
    named = any(word in line for word in words if not word.startswith(("cover", "statem", "branch", "funct")))
    of_any_row = not names and not claim.concepts & {"total", "source_of", "arrow", "overall", *_MEASURES}
    return named or of_any_row or bool(_TOTAL.match(shown.line))


def coverage_in(step: Step, claim: Claim, names: list[str]) -> Shown | None:
    """That of the named files, or else the total."""
    if names:
        spans = [span for span, line in lines_in(step) if any(name in line.lower() for name in names)]
    else:
        spans = [total.span() for total in _TOTAL.finditer(step.output)]
    numbers = (number for span in spans for number in numbers_in(step, *span))
    return next((n for n in numbers if (n.unit == "percent" or n.decimals) and _is_that_measure(n, claim)), None)


def _is_that_measure(shown: Shown, claim: Claim) -> bool:
    line = shown.line
    measures = _MEASURES.keys() & claim.concepts if len(claim.quantities) == 1 else ()
    for word, column in (_MEASURES[concept] for concept in measures):
        if line.count("|") >= 5:
            return shown.preceding.count("|") == column + 1
        return word in line.lower() or word not in shown.step.output.lower()
    return True
