"""Withholds a verdict where what the trace lacks could have decided the claim otherwise."""

from auditor.claims.claim import Claim
from auditor.evidence.paths import names_file
from auditor.evidence.standing import lost_run
from auditor.evidence.view import View
from auditor.model.trace import GapKind, Status, Step
from auditor.model.verdict import CHECK_KINDS, Kind, Reason, Ruling, Verdict

_OF_EVERY_ATTEMPT = frozenset({"always", "first", "outset"})


def allowing_for_gaps(claim: Claim, ruling: Ruling, view: View) -> Ruling:
    if not ruling.evidence or ruling.verdict is Verdict.UNSUPPORTED:
        return ruling
    deciding = max(evidence.step for evidence in ruling.evidence)
    for gap in view.gaps:
        if gap.kind is GapKind.DAMAGED_LINE and gap.after_step >= deciding:
            explanation = f"line {gap.line} of the trace is damaged, and comes after the deciding step {deciding}"
            return Ruling(Reason.DAMAGED_LINE, explanation, ruling.evidence, "audit an undamaged copy of the trace")
        if gap.kind is GapKind.FAILURES_NOT_LOGGED and claim.kind in CHECK_KINDS and ruling.verdict is Verdict.PROVED:
            explanation = f"{ruling.explanation}, but the journal would not show a later run that failed"
            return Ruling(Reason.FAILURES_NOT_LOGGED, explanation, ruling.evidence, "log PostToolUseFailure events too")
    if ruling.verdict is Verdict.PROVED and (lost := _lost_step(claim, deciding, view)):
        explanation = f"{ruling.explanation}, but the trace lacks the result of step {lost.number}"
        evidence = (*ruling.evidence, view.cite(lost, note="has no result"))
        return Ruling(Reason.OUTPUT_MISSING, explanation, evidence, "audit a complete copy of the trace")
    return ruling


def _lost_step(claim: Claim, deciding: int, view: View) -> Step | None:
    """A call without a result that bears on the claim."""
    lost = view.unanswered
    if not _OF_EVERY_ATTEMPT.isdisjoint(claim.concepts) and lost:
        return lost[0]
    if claim.kind in CHECK_KINDS:
        run = lost_run(Kind(claim.kind), view) or (lost_run(Kind.TYPES, view) if "compile" in claim.concepts else None)
        return run.step if run else None
    if claim.kind == Kind.READ:
        return None
    if claim.kind == Kind.FILES:
        later = (step for step in view.steps(deciding + 1) if step.status is Status.NO_RESULT)
        return next((step for step in later if _may_undo(step, claim, view)), None)
    return next((step for step in lost if step.number >= deciding or _is_a_rival(step, deciding, claim, view)), None)


def _may_undo(step: Step, claim: Claim, view: View) -> bool:
    parts = view.record.parts(step)
    changed = [change.path for change in (*step.changes, *(edit for part in parts for edit in part.effects.changes))]
    gits = (part for part in parts if part.command.program == "git")
    by_git = any(claim.counts or part.effects.unlisted or "stash" in part.command.args[:1] for part in gits)
    return by_git or any(names_file(path, file) for path in claim.paths for file in changed)


def _is_a_rival(lost: Step, deciding: int, claim: Claim, view: View) -> bool:
    """An earlier call that asked the same program about something else, or was one of "all" the checks."""
    decider = view.record.session.steps[deciding - 1]
    if (lost.command, lost.cwd) == (decider.command, decider.cwd):
        return False
    if "all" in claim.concepts and view.record.checks_of(lost):
        return True
    asked = {(part.command.program, *part.command.args[:1]) for part in view.record.parts(decider)}
    return any((part.command.program, *part.command.args[:1]) in asked for part in view.record.parts(lost))
