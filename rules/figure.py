"""A measured number: coverage, time, size, score, or a count of rows or lines.

Proved by the same quantity in a tool result, rounded or in another unit, or by one step of arithmetic on other
numbers in the claim that are so proved. Text that the agent itself wrote is no result.

False when a result gives another value for the same thing, or a later measurement has replaced the one quoted.

Unsupported when nothing measured it.
"""

from itertools import permutations

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import Shown, dimension_of
from auditor.evidence.staleness import outdating_change
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .measurements import Measurements, rounds_to
from .wording import no_evidence, shown_in, stale, worst


def judge(claim: Claim, view: View) -> Ruling:
    measurements = Measurements(claim, view)
    found = {quantity: measurements.showing(quantity) for quantity in claim.quantities[:12]}
    known = [quantity.value for quantity, shown in found.items() if shown]
    # Among many numbers, which one measures what cannot be told well enough to call any false.
    refutable = (not claim.implied or claim.refutable) and len(found) <= 2 and "one_of_a_series" not in claim.concepts
    rulings = []
    for quantity, shown in found.items():
        if shown:
            alone = refutable and len(known) == 1 and not quantity.earlier
            rulings.append(_judge_shown(shown, quantity, measurements) if alone else _agrees(shown, view))
        elif _follows_from(quantity, known):
            continue
        elif refutable and not quantity.earlier and (other := measurements.other_than(quantity)):
            rulings.append(_compare(other, quantity, view))
        elif known and not quantity.unit and not quantity.decimals:
            continue  # a plain count beside a measurement is more often the agent's own
        elif not (claim.implied and len(known) * 2 > len(found)):
            explanation = f"no tool result shows {quantity.text} {quantity.noun}".strip()
            rulings.append(no_evidence(view, explanation, "run the command that measures it"))
    return worst(rulings)


def _judge_shown(shown: Shown, quantity: Quantity, measurements: Measurements) -> Ruling:
    """The value is in a result, but may belong to another row, or be out of date."""
    view = measurements.view
    other = measurements.replacing(shown, quantity) or measurements.rival(shown, quantity)
    if other := other or measurements.neighbour(shown):
        return _compare(other, quantity, view)
    follows_the_code = measurements.coverage or dimension_of(quantity.unit) == "size"
    for run in view.record.checks_of(shown.step) if follows_the_code else ():
        if change := outdating_change(run, view):
            says, evidence = f"step {shown.step.number} shows {shown.text}", view.cite(shown.step, shown.line)
            return stale(view, says, evidence, change, f"run: {run.command.text}")
    return _agrees(shown, view)


def _compare(shown: Shown, quantity: Quantity, view: View) -> Ruling:
    if rounds_to(shown, quantity):
        return _agrees(shown, view)
    return shown_in(view, shown.step, f"shows {shown.text}, not {quantity.text}", shown.line, Reason.VALUE_DIFFERS)


def _agrees(shown: Shown, view: View) -> Ruling:
    return shown_in(view, shown.step, f"shows {shown.text}", shown.line)


def _follows_from(quantity: Quantity, known: list[float]) -> bool:
    tolerance = 0.51 * 10**-quantity.decimals + (0.05 * quantity.value if quantity.approximate else 0)
    for a, b in permutations(known, 2):
        results = [a + b, a - b, 100 * (a - b), *((a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ())]
        if any(abs(result - quantity.value) <= tolerance for result in results):
            return True
    return False
