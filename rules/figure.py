"""A measured number: coverage, time, size, cost, score, or a count of lines or other things.

Proved by the same quantity in a tool result, rounded or in another unit, by the length of a listing, or by one step
of arithmetic on measured numbers. Text that the agent itself wrote is no result.

False when a result gives another value for the same thing, or a later measurement has replaced the one quoted. The
same thing is a number of that sort whose label, row or command bears the claim's words. A value that the user gave,
or that the agent set in code, is never false.

Unsupported when nothing measured it, or when what was measured has changed since. An unmeasured value that the user
gave, or that stands in source code, describes a setting, and is left out unless it is told as a result.
"""

from collections.abc import Sequence

from auditor.claims.claim import Claim, Quantity
from auditor.claims.measured import is_counted_by_a_program
from auditor.evidence.files import Change
from auditor.evidence.numbers import Shown
from auditor.evidence.staleness import outdating_change
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .figure_arithmetic import follows_from, worked_out
from .figure_settings import is_in_prompt, is_in_source
from .figure_sources import results_for
from .figure_subject import Subject
from .measurements import Measurements
from .wording import no_evidence, shown_in, stale, worst

_SETTLE = "run the command that measures it"
_MOST_QUANTITIES = 12
_MOST_REFUTED = 3  # among more numbers, which one measures what cannot be told well enough to call any false
_LONGEST_SIMPLE_COMMAND = 200


def judge(claim: Claim, view: View) -> Ruling:
    steps = results_for(claim, view)
    sought = [Measurements(claim, quantity, view, steps) for quantity in _chief_quantities(claim)]
    found = {measurements: measurements.showing() for measurements in sought}
    known = [measurements.quantity for measurements, shown in found.items() if shown]
    taken = [shown for shown in found.values() if shown]
    rulings = []
    for measurements, shown in found.items():
        quantity = measurements.quantity
        if shown:
            current = _current(shown, measurements)
            current = shown if _is_among(current, taken) else current
            rulings.append(_compare(current, measurements, agrees=current is shown or measurements.agrees(current)))
        elif follows_from(quantity, known):
            continue
        elif ruling := _judge_unseen(measurements, taken):
            rulings.append(ruling)
        elif not _is_incidental(quantity, claim, known):
            explanation = f"no tool result shows {quantity.text}"
            rulings.append(no_evidence(view, explanation, _SETTLE))
    return worst(rulings) if rulings else no_evidence(view, "no tool result shows those numbers", _SETTLE)


def _chief_quantities(claim: Claim) -> Sequence[Quantity]:
    if len(claim.quantities) <= _MOST_QUANTITIES:
        return claim.quantities
    return sorted(claim.quantities, key=lambda quantity: not quantity.asserted)[:_MOST_QUANTITIES]


def withdraws(claim: Claim, view: View) -> bool:
    """Whether a figure that nothing measured only repeats a setting, or the user's words."""
    concepts = claim.concepts
    is_news = bool(concepts & {"now", "source_of", "arrow"})
    is_observed = "measured" in concepts and not concepts & {"ongoing", "source_of"}
    is_past = "was" in concepts or ("did" in concepts and "present" not in concepts)  # not "is delayed by"
    if is_observed or is_past or (is_news and "metric" in concepts) or concepts & {"coverage", "rate"}:
        return False
    present = [quantity for quantity in _chief_quantities(claim) if quantity.asserted and not quantity.earlier]
    return bool(present) and all(
        (is_in_prompt(quantity, view) and not is_news) or is_in_source(quantity, Subject(claim, quantity, view), view)
        for quantity in present
    )


def _is_among(shown: Shown, taken: list[Shown]) -> bool:
    """A measurement that bears out one of a claim's numbers does not refute another."""
    return any(other.step is shown.step and other.offset == shown.offset for other in taken)


def _is_incidental(quantity: Quantity, claim: Claim, known: list[Quantity]) -> bool:
    """A plain count beside a measurement is more often the agent's own."""
    if not (claim.implied or quantity.asserted) and any(other.asserted for other in claim.quantities):
        return True
    is_a_count = not (quantity.unit or quantity.decimals or quantity.asserted or is_counted_by_a_program(quantity))
    return bool(known) and (is_a_count or (claim.implied and len(known) * 2 > len(claim.quantities)))


def _is_refutable(measurements: Measurements) -> bool:
    claim, quantity = measurements.claim, measurements.quantity
    is_a_step = quantity.difference and measurements.sort != "ratio"
    is_one_of_many = len(claim.quantities) > _MOST_REFUTED or "one_of_a_series" in claim.concepts
    is_former = quantity.earlier and not _is_former_length(measurements)
    return measurements.is_sure and not (is_former or is_a_step or is_one_of_many or _is_of_a_part(measurements))


def _is_of_a_part(measurements: Measurements) -> bool:
    """A measure of the whole says nothing of one function, of "the others", or of "the two slowest together"."""
    if measurements.sort not in ("lines", "time", "size"):
        return False
    is_worked_out = measurements.picks_one and (measurements.is_of_a_whole or measurements.quantity.approximate)
    is_worked_out &= "first" not in measurements.claim.concepts
    return is_worked_out or bool(measurements.claim.concepts & {"portion", "function", "other"})


def _is_former_length(measurements: Measurements) -> bool:
    """Of a file that was counted only before the work on it."""
    claim, view = measurements.claim, measurements.view
    if measurements.sort != "lines" or len(claim.paths) != 1 or len(claim.quantities) > 1 or not measurements.alike:
        return False
    counted = [measured.shown.step.number for measured in measurements.alike]
    edited = [change.step.number for change in view.changes() if claim.paths[0] in change.path]
    return bool(edited) and max(counted) < min(edited)


def _current(shown: Shown, measurements: Measurements) -> Shown:
    """The value is in a result, but may belong to another row, or have been measured again."""
    if not _is_refutable(measurements) or measurements.quantity.bound:
        return shown
    later = measurements.likeliest() if _change_to_subject(shown, measurements) else None
    if later and later.step.number > shown.step.number:
        return later
    return measurements.rival(shown) or shown


def _judge_unseen(measurements: Measurements, taken: list[Shown]) -> Ruling | None:
    if not measurements.is_sure:
        return None
    if ruling := worked_out(measurements):
        return ruling
    if not (other := measurements.likeliest() if _is_refutable(measurements) else None):
        return None
    agrees = measurements.agrees(other)
    is_untied = not agrees and (_is_among(other, taken) or _is_given(measurements))
    return None if is_untied else _compare(other, measurements, agrees)


def _is_given(measurements: Measurements) -> bool:
    quantity, view = measurements.quantity, measurements.view
    may_be_set = (
        measurements.sort != "coverage" and "did" not in measurements.claim.concepts and not quantity.approximate
    )
    return is_in_prompt(quantity, view) or (may_be_set and is_in_source(quantity, measurements.subject, view))


def _compare(shown: Shown, measurements: Measurements, agrees: bool) -> Ruling:
    view, says = measurements.view, f"shows {shown.text}"
    if change := _change_to_subject(shown, measurements) or (_change_to_code(shown, measurements) if agrees else None):
        evidence = view.cite(shown.step, shown.line)
        return stale(view, f"step {shown.step.number} {says}", evidence, change, "measure it again")
    if agrees:
        return shown_in(view, shown.step, says, shown.line)
    return shown_in(view, shown.step, f"{says}, not {measurements.quantity.text}", shown.line, Reason.VALUE_DIFFERS)


def _change_to_code(shown: Shown, measurements: Measurements) -> Change | None:
    """Coverage and the size of a build follow the code."""
    claim, view = measurements.claim, measurements.view
    if measurements.sort not in ("coverage", "size") or measurements.quantity.earlier or "nested" in claim.concepts:
        return None
    return next(filter(None, (outdating_change(run, view) for run in view.record.checks_of(shown.step))), None)


def _change_to_subject(shown: Shown, measurements: Measurements) -> Change | None:
    """A later change to the file or folder that was measured."""
    view, command = measurements.view, shown.step.command
    is_past = measurements.quantity.earlier or "was" in measurements.claim.concepts
    if is_past or measurements.sort not in ("lines", "size", "count"):
        return None
    by_command = (
        not any(map(str.isalpha, shown.line if shown.offset else "")) and len(command) < _LONGEST_SIMPLE_COMMAND
    )
    measured = f"{command} {shown.step.path}" if by_command else shown.line
    is_one_off = measurements.sort == "count" and abs(shown.value - measurements.quantity.value) == 1
    for change in view.changes(shown.step.number + 1):
        path = view.short(change.path)
        if is_one_off or path in measured or ("/" in path and f"{path.rpartition('/')[0]}/*" in measured):
            return change
    return None
