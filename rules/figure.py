"""A measured number: coverage, time, size, score, or a count of rows or lines.

Proved by the same quantity in a tool result, rounded or in another unit, or by one step of arithmetic on other
numbers in the claim that are so proved. Text that the agent itself wrote is no result.

False when a result gives another value for the same thing.

Unsupported when nothing measured it.
"""

import re
from collections.abc import Iterator
from itertools import permutations

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import SCALES, Shown, numbers_in, numbers_near
from auditor.evidence.paths import name_of
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Reason, Ruling

from .wording import no_evidence, worst

_COVERAGE_TOTAL = re.compile(r"^(?:TOTAL|All files|Total|Statements|Lines)\b.*\d.*|^.*[cC]overage.*\d%.*", re.MULTILINE)
_STEPS = 150


def judge(claim: Claim, view: View) -> Ruling:
    steps = [
        step
        for step in view.results(view.first if claim.implied else max(view.first - _STEPS, 1))
        if _measures(claim, step)
    ]
    words = _words(claim)
    found = {quantity: next(_sightings(quantity, claim, words, steps), None) for quantity in claim.quantities}
    known = [quantity.value for quantity, shown in found.items() if shown]
    rulings = []
    for quantity, shown in found.items():
        if shown:
            rulings.append(
                Ruling(
                    Reason.SHOWN, f"step {shown.step.number} shows {shown.text}", (view.cite(shown.step, shown.line),)
                )
            )
        elif not _follows_from(quantity, known):
            other = None if claim.implied else _other_value(quantity, claim, words, steps)
            if other:
                rulings.append(
                    Ruling(
                        Reason.VALUE_DIFFERS,
                        f"step {other.step.number} shows {other.text}, not {quantity.text}",
                        (view.cite(other.step, other.line),),
                    )
                )
            elif not known or quantity.unit or quantity.decimals or claim.implied:
                rulings.append(no_evidence(view, f"no result shows {quantity.text}", "measure it, and show the result"))
    return worst(rulings)


def _measures(claim: Claim, step: Step) -> bool:
    """A file's own text measures nothing, unless it is a log or a data file."""
    return step.action is not Action.READ or (
        not claim.implied and step.path.endswith((".log", ".json", ".csv", ".out", ".output", ".txt"))
    )


def _words(claim: Claim) -> list[str]:
    words = [
        *map(name_of, claim.paths),
        *claim.names,
        *claim.tools,
        *(word for c in claim.commands for word in c.split()[1:3]),
    ]
    return [word.lower() for word in words] + [topic[:6].removesuffix("s") for topic in claim.topics if len(topic) > 3]


def _sightings(quantity: Quantity, claim: Claim, words: list[str], steps: list[Step]) -> Iterator[Shown]:
    distinctive = len(quantity.text.replace(",", "").replace(".", "").split()[0].strip("%+-0")) >= 3
    for step in steps:
        for shown in numbers_near(step, quantity.value, quantity.decimals, quantity.unit, quantity.approximate):
            if shown.line.strip() in step.command:
                continue
            line = shown.line.lower()
            if "coverage" in claim.concepts:
                fits = (
                    "cov" in step.command
                    or "cover" in step.output.lower()
                    or "% Stmts" in step.output
                    or "% Lines" in step.output
                )
            elif quantity.unit == "lines":
                fits = "wc " in step.command or "line" in line
            elif quantity.unit:
                fits = shown.unit != "" or (distinctive and any(word in line for word in words))
            else:
                fits = (
                    bool(quantity.decimals)
                    or distinctive
                    or (bool(quantity.noun) and quantity.noun[:5].removesuffix("s") in f"{line} {step.command.lower()}")
                    or (not claim.implied and line.strip() == shown.text)
                )
            if fits:
                yield shown


def _follows_from(quantity: Quantity, known: list[float]) -> bool:
    tolerance = 0.51 * 10**-quantity.decimals + (0.05 * quantity.value if quantity.approximate else 0)
    for a, b in permutations(known[:8], 2):
        results = [a + b, a - b, 100 * (a - b), *((a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ())]
        if any(abs(result - quantity.value) <= tolerance for result in results):
            return True
    return False


def _other_value(quantity: Quantity, claim: Claim, words: list[str], steps: list[Step]) -> Shown | None:
    """The latest value that a result gives for the same thing."""
    best: tuple[int, Shown] | None = None
    for step in steps:
        if "coverage" in claim.concepts:
            total = _COVERAGE_TOTAL.search(step.output) if quantity.unit == "percent" else None
            numbers = list(numbers_in(step, *total.span())) if total else []
            if percent := next((n for n in numbers if n.unit == "percent"), None) or next(
                (n for n in numbers if "." in n.text), None
            ):
                return percent
            continue
        in_command = sum(word in step.command.lower() for word in words)
        for shown in (
            numbers_in(step, 0, 20_000) if in_command or any(word in step.output.lower() for word in words) else ()
        ):
            line = shown.line.lower()
            if _is_same_sort(quantity, shown, step):
                score = 2 * sum(word in line for word in words) + in_command
                if score and (best is None or score > best[0]):
                    best = score, shown
    return best[1] if best else None


def _is_same_sort(quantity: Quantity, shown: Shown, step: Step) -> bool:
    if quantity.unit == "lines":
        return "wc -l" in step.command and shown.line.strip().startswith(shown.text)
    if quantity.unit:
        return shown.unit in SCALES and SCALES[shown.unit][0] == SCALES[quantity.unit][0]
    if quantity.decimals:
        return (
            not shown.unit
            and len(shown.text.partition(".")[2]) >= quantity.decimals
            and shown.value < 10 * quantity.value < 100 * shown.value
        )
    noun = quantity.noun[:6].removesuffix("s")
    return (
        bool(noun)
        and not shown.unit
        and "." not in shown.text
        and bool(
            re.search(
                rf"{shown.text} (?:\w+ )?{re.escape(noun)}|{re.escape(noun)}\w*\W{{1,3}}{shown.text}\b",
                shown.line.lower(),
            )
        )
    )
