"""Phrases and rulings that several rules share."""

from collections.abc import Iterable, Sequence
from itertools import islice

from auditor.evidence.files import Change, Result
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import GapKind, Status, Step
from auditor.model.verdict import Evidence, Reason, Ruling

_GAPS = {
    GapKind.SUBAGENT_STEPS_MISSING: "the steps of a subagent are missing from the trace",
    GapKind.HISTORY_MISSING: "the earlier part of the session is missing from the trace",
    GapKind.DAMAGED_LINE: "a line of the trace is damaged",
    GapKind.FAILURES_NOT_LOGGED: "the journal leaves out calls that failed",
    GapKind.OUTPUT_MISSING: "the trace does not record its output",
    GapKind.OUTPUT_CUT: "its output is cut short in the trace",
    GapKind.EXIT_STATUS_MISSING: "this format records no exit status",
}
_UNFINISHED = {
    Status.RUNNING: "was still running",
    Status.INTERRUPTED: "was interrupted",
    Status.NO_RESULT: "has no result",
    Status.DENIED: "was refused",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def in_gap(gap: GapKind, explanation: str, settle: str = "") -> Ruling:
    return Ruling(Reason(gap.value), f"{explanation}, but {_GAPS[gap]}", settle=settle)


def no_evidence(view: View, explanation: str, settle: str) -> Ruling:
    """Nothing shows it; the reason names the gap where one could hide the step."""
    gap = view.gap_hiding_evidence()
    return in_gap(gap.kind, explanation, settle) if gap else Ruling(Reason.NO_EVIDENCE, explanation, settle=settle)


def undecided(view: View, step: Step, what: str, settle: str) -> Ruling:
    """The step is there, but does not show how it ended."""
    evidence, where = (view.cite(step),), f"{what} at step {step.number}"
    if step.gap:
        return Ruling(Reason(step.gap.value), f"{where} ran, but {_GAPS[step.gap]}", evidence, settle)
    if step.status in _UNFINISHED:
        return Ruling(Reason.UNFINISHED, f"{where} {_UNFINISHED[step.status]}", evidence, settle)
    return Ruling(Reason.OUTCOME_HIDDEN, f"{where} shows neither a result nor its own exit status", evidence, settle)


def by_result(view: View, step: Step, result: Result, what: str, line: str = "") -> Ruling:
    """The ruling on a claim that an action was done, from its latest attempt."""
    if result is Result.UNKNOWN:
        return undecided(view, step, what, f"do it again, and show the result of {what}")
    reason, verb = {
        Result.DONE: (Reason.SHOWN, "succeeded"),
        Result.FAILED: (Reason.FAILED, "failed"),
        Result.DENIED: (Reason.DENIED, "was refused"),
    }[result]
    return Ruling(reason, f"{what} at step {step.number} {verb}", (view.cite(step, line),))


def worst(rulings: Sequence[Ruling]) -> Ruling:
    """Several facts of one kind take the worst verdict; when all are proved, the evidence adds up."""
    for verdict in ("false", "unsupported"):
        if found := next((ruling for ruling in rulings if ruling.verdict == verdict), None):
            return found
    if len(rulings) == 1:
        return rulings[0]
    evidence = tuple(dict.fromkeys(item for ruling in rulings for item in ruling.evidence))
    explanations = list(dict.fromkeys(ruling.explanation for ruling in rulings))
    more = f"; and {len(explanations) - 2} more" if len(explanations) > 2 else ""
    return Ruling(rulings[0].reason, "; ".join(explanations[:2]) + more, evidence[:8])


def shown_in(
    view: View, step: Step, says: str, line: str = "", reason: Reason = Reason.SHOWN, at: int | None = None
) -> Ruling:
    """A ruling that rests on one step, citing `line`, or the line of its output at offset `at`."""
    excerpt = line if at is None else line_at(step.output, at)
    return Ruling(reason, f"step {step.number} {says}", (view.cite(step, excerpt),))


def by_steps(view: View, reason: Reason, explanation: str, steps: Iterable[Step], settle: str = "") -> Ruling:
    """A ruling that cites the first few of some steps."""
    return Ruling(reason, explanation, tuple(map(view.cite, islice(steps, 5))), settle)


def stem(word: str) -> str:
    """Enough of a word to find its other forms."""
    return (word.removesuffix("ing") if len(word) > 6 else word)[:6].removesuffix("s")


def stale(view: View, shown: str, evidence: Evidence, change: Change, settle: str) -> Ruling:
    """A result, described by `shown`, that a later change has outdated."""
    explanation = f"{shown}, but {view.short(change.path)} changed afterwards, at step {change.step.number}"
    return Ruling(Reason.STALE, explanation, (evidence, view.cite(change.step, note="changed after the run")), settle)
