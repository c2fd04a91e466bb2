"""A call failed, was made again with nothing changed, and failed in the same way.

Errors are the same when their text is, apart from figures such as times.

It does not fire when:
- a file was changed or another command acted in between, or the call sleeps to wait for something;
- another agent made the first call, or that was more than 20 steps earlier;
- there are fewer than three repeats, and they make up less than a twentieth of the run.
"""

from collections.abc import Iterator

from auditor.model.audit import Finding
from auditor.model.trace import Status, Step
from auditor.review.repeats import WINDOW, Repeat, are_worth_telling, between, in_one_turn, times, waste
from auditor.review.work import Work

KIND = "repeated_error"

_FAILURES = frozenset({Status.FAILED, Status.DENIED})


def find(work: Work) -> Finding | None:
    repeats = list(_repeats(work))
    if not are_worth_telling(repeats, work):
        return None
    explanation = f"A call that had failed was repeated {times(len(repeats))} with nothing changed, and failed alike."
    return waste(KIND, explanation, repeats, work, quote=True)


def _repeats(work: Work) -> Iterator[Repeat]:
    latest: dict[tuple[object, ...], Step] = {}
    for step in [step for step in work.steps if step.status in _FAILURES and step.output and not step.resumes]:
        call = step.parent, step.tool, step.command, step.cwd, step.path, step.query, step.changes, repr(step.arguments)
        first, latest[call] = latest.get(call), step
        if first and step.number - first.number <= WINDOW and not in_one_turn(first, step):
            repeat = Repeat(first, step)
            if "sleep " not in step.command and _same_error(first, step) and _nothing_changed(repeat, work):
                yield repeat


def _same_error(first: Step, again: Step) -> bool:
    return _without_figures(first.output) == _without_figures(again.output)


def _without_figures(text: str) -> bytes:
    return text.encode(errors="replace").translate(None, b"0123456789")


def _nothing_changed(repeat: Repeat, work: Work) -> bool:
    steps = between(repeat, work)
    return all(step.status is Status.DENIED or work.only_looks(step) or _failed_edit(step) for step in steps)


def _failed_edit(step: Step) -> bool:
    return bool(step.changes) and not step.command and step.status is Status.FAILED
