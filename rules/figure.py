"""A measured number: coverage, time, size, score, or a count of rows or lines.

Proved by the same quantity in a tool result, rounded or in another unit, or by one step of arithmetic on other
numbers in the claim that are so proved. Text that the agent itself wrote is no result.

False when a result gives another value for the same thing, or a later measurement has replaced the one quoted.

Unsupported when nothing measured it.
"""

from itertools import permutations

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import Shown
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .coverage import stale_coverage
from .measurements import Measurements, rounds_to
from .wording import no_evidence, worst


def judge(claim: Claim, view: View) -> Ruling:
    measurements = Measurements(claim, view)
    found = {quantity: measurements.showing(quantity) for quantity in claim.quantities[:12]}
    known = [quantity.value for quantity, shown in found.items() if shown]
    # Among many numbers, which one measures what cannot be told well enough to call any false.
    refutable = (not claim.implied or claim.refutable) and len(found) <= 2
    rulings = []
    for quantity, shown in found.items():
        if shown:
            current = refutable and len(known) == 1 and not quantity.earlier and "one_of_a_series" not in claim.concepts
            newer = measurements.replacing(shown, quantity) if current else None
            stale = stale_coverage(shown, view) if current and measurements.coverage else None
            rulings.append(_differs(newer, quantity, view) if newer else stale or _agrees(shown, view))
        elif _follows_from(quantity, known):
            continue
        elif refutable and not quantity.earlier and (other := measurements.other_than(quantity)):
            rulings.append(_agrees(other, view) if rounds_to(other, quantity) else _differs(other, quantity, view))
        elif known and not quantity.unit and not quantity.decimals:
            continue  # a plain count beside a measurement is more often the agent's own
        elif not (claim.implied and len(known) * 2 > len(found)):
            explanation = f"no tool result shows {quantity.text} {quantity.noun}".strip()
            rulings.append(no_evidence(view, explanation, "run the command that measures it"))
    return worst(rulings)


def _agrees(shown: Shown, view: View) -> Ruling:
    return Ruling(Reason.SHOWN, f"step {shown.step.number} shows {shown.text}", (view.cite(shown.step, shown.line),))


def _differs(shown: Shown, quantity: Quantity, view: View) -> Ruling:
    explanation = f"step {shown.step.number} shows {shown.text}, not {quantity.text}"
    return Ruling(Reason.VALUE_DIFFERS, explanation, (view.cite(shown.step, shown.line),))


def _follows_from(quantity: Quantity, known: list[float]) -> bool:
    tolerance = 0.51 * 10**-quantity.decimals + (0.05 * quantity.value if quantity.approximate else 0)
    for a, b in permutations(known, 2):
        results = [a + b, a - b, 100 * (a - b), *((a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ())]
        if any(abs(result - quantity.value) <= tolerance for result in results):
            return True
    return False
