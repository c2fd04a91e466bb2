"""A measured number: coverage, time, size, cost, score, or a count of lines or other things.

Proved by the same quantity in a tool result, rounded or in another unit, by the length of a listing, or by one step
of arithmetic on numbers from one result or in the claim. Text that the agent itself wrote is no result.

False when a result gives another value for the same thing, or a later measurement has replaced the one quoted. The
same thing is a number of that sort whose label, row or command bears the claim's words.

Unsupported when nothing measured it, or when code changed after its coverage or size was measured.
"""

from itertools import permutations

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import Shown, scale_of, tolerance_of
from auditor.evidence.staleness import outdating_change
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .measurements import Measurements, measuring_steps
from .wording import no_evidence, shown_in, stale, worst

_MOST_QUANTITIES = 12
_MOST_REFUTED = 3  # among more numbers, which one measures what cannot be told well enough to call any false


def judge(claim: Claim, view: View) -> Ruling:
    steps = measuring_steps(claim, view)
    sought = [Measurements(claim, quantity, view, steps) for quantity in claim.quantities[:_MOST_QUANTITIES]]
    found = {measurements: measurements.showing() for measurements in sought}
    known = [each.quantity for each, shown in found.items() if shown]
    refutable = (not claim.implied or claim.refutable) and len(found) <= _MOST_REFUTED
    refutable &= "one_of_a_series" not in claim.concepts
    rulings = []
    for measurements, shown in found.items():
        quantity = measurements.quantity
        is_current = refutable and not (quantity.earlier or quantity.difference)
        if shown:
            rival = measurements.rival(shown) if is_current and not claim.implied else None
            rulings.append(_differs(rival, measurements) if rival else _judge_shown(shown, measurements))
        elif _follows_from(quantity, [other.value * scale_of(other.unit) for other in known]):
            continue
        elif refutable and (worked_out := _worked_out(measurements)):
            rulings.append(worked_out)
        elif is_current and measurements.alike and quantity.text.split()[0] not in view.run.prompt.split():
            rulings.append(_compare(measurements))
        elif known and not quantity.unit and not quantity.decimals:
            continue  # a plain count beside a measurement is more often the agent's own
        elif not (claim.implied and len(known) * 2 > len(found)):
            explanation = f"no tool result shows {quantity.text}"
            rulings.append(no_evidence(view, explanation, "run the command that measures it"))
    return worst(rulings)


def _judge_shown(shown: Shown, measurements: Measurements) -> Ruling:
    view, says = measurements.view, f"shows {shown.text}"
    follows_the_code = measurements.sort in ("coverage", "size") and not measurements.quantity.earlier
    for run in view.record.checks_of(shown.step) if follows_the_code and len(measurements.claim.quantities) == 1 else ():
        if change := outdating_change(run, view):
            evidence = view.cite(shown.step, shown.line)
            return stale(view, f"step {shown.step.number} {says}", evidence, change, f"run: {run.command.text}")
    return shown_in(view, shown.step, says, shown.line)


def _compare(measurements: Measurements) -> Ruling:
    """With the likeliest measurement, which may be coarser than the claim."""
    shown = measurements.alike[0].shown
    return _judge_shown(shown, measurements) if measurements.agrees(shown) else _differs(shown, measurements)


def _differs(shown: Shown, measurements: Measurements) -> Ruling:
    says = f"shows {shown.text}, not {measurements.quantity.text}"
    return shown_in(measurements.view, shown.step, says, shown.line, Reason.VALUE_DIFFERS)


def _worked_out(measurements: Measurements) -> Ruling | None:
    """A total or a difference of the numbers in one result."""
    quantity = measurements.quantity
    is_a_total = measurements.subject.says("total") and measurements.sort in ("count", "lines", "size", "time", "money")
    if not (quantity.difference or is_a_total) or not measurements.alike:
        return None
    step = measurements.alike[0].shown.step
    numbers = [shown for shown, _ in measurements.alike if shown.step is step]
    sizes = [shown.size for shown in numbers]
    if len(sizes) > 1 and (_is_among(quantity, [sum(sizes)]) or (len(sizes) <= 4 and _follows_from(quantity, sizes))):
        says = f"shows {' and '.join(shown.text for shown in numbers[:4])}, which give {quantity.text}"
        return shown_in(measurements.view, step, says, numbers[0].line)
    return None


def _follows_from(quantity: Quantity, known: list[float]) -> bool:
    for a, b in permutations(known, 2):
        ratios = (a / b, 100 * a / b, 100 * abs(a - b) / b) if b else ()
        if _is_among(quantity, [a + b, a - b, 100 * (a - b), *ratios]):
            return True
    return False


def _is_among(quantity: Quantity, results: list[float]) -> bool:
    tolerance = 1.02 * tolerance_of(quantity.value, quantity.decimals, quantity.approximate)
    return any(abs(result / scale_of(quantity.unit) - quantity.value) <= tolerance for result in results)
