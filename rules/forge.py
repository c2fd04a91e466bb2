"""Claims that a pull request or an issue was opened, merged or closed. Part of the git rule."""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.view import View, line_at
from auditor.model.verdict import Reason, Ruling

from .wording import by_result, no_evidence

_STATES = {Act.OPEN: ("open",), Act.MERGE: ("merged",), Act.CLOSE: ("closed", "merged")}


def judge_forge(claim: Claim, view: View) -> Ruling:
    return _judge(claim, claim.references[0] if claim.references else None, view)


def _judge(claim: Claim, number: int | None, view: View) -> Ruling:
    since = view.first if claim.implied else view.reach
    thing = (
        "pull_request"
        if "pull_request" in claim.concepts or claim.act is Act.MERGE
        else "issue"
        if "issue" in claim.concepts
        else ""
    )
    noun = f"{thing.replace('_', ' ') or 'item'}{f' #{number}' if number else ''}"
    events = [
        e
        for e in view.latest(view.record.git, since)
        if e.action.startswith(f"{claim.act}_") and e.action.endswith(thing)
    ]
    events = [e for e in events if e.result is not Result.UNKNOWN] or events
    event = next((e for e in events if number is None or e.number in (number, None)), None)
    states = [state for state in view.latest(view.record.states, since) if number in (None, state.number)]
    state = next((s for s in states if number is not None or s.step.number >= view.first), None)
    shown = _shown(claim, number, since, view)
    if shown and state and claim.act is Act.MERGE and shown.evidence[0].step > state.step.number:
        return shown
    if state and (event is None or state.step.number >= event.step.number):
        created = claim.act is Act.OPEN and (event is not None or "created" in claim.concepts)
        if state.state in _STATES[claim.act] or (
            number is not None
            and state.step.number >= view.first
            and not created
            and not (event and event.result is Result.DONE)
        ):
            reason = Reason.SHOWN if state.state in _STATES[claim.act] else Reason.VALUE_DIFFERS
            return Ruling(
                reason, f"step {state.step.number} shows {noun} {state.state}", (view.cite(state.step, state.line),)
            )
    if event:
        return by_result(view, event.step, event.result, f"the call to {claim.act} {noun}", event.line)
    if shown:
        return shown
    other = next((e for e in events if e.number and e.result is Result.DONE), None)
    if other and not any(
        f"#{number}" in step.output or f"#{number}" in step.command for step in view.results(other.step.number)
    ):
        return Ruling(
            Reason.VALUE_DIFFERS,
            f"the number at step {other.step.number} is #{other.number}",
            (view.cite(other.step, other.line),),
        )
    return no_evidence(
        view,
        f"no step shows {noun} {_STATES[claim.act][0]}",
        f"run: gh {'issue' if thing == 'issue' else 'pr'} view {number or ''}".strip(),
    )


def _shown(claim: Claim, number: int | None, since: int, view: View) -> Ruling | None:
    """A link, a merge commit, or another tracker's own output."""
    if number is None:
        marks = [name for name in claim.names if len(name) > 4] if "issue" in claim.concepts else []
    elif claim.act is Act.OPEN:
        marks = [f"/pull/{number}", f"/issues/{number}", f"/merge_requests/{number}"]
    else:
        marks = [f"(#{number})", f"pull request #{number} "] if claim.act is Act.MERGE else []
    for step in view.results(since) if marks else ():
        if claim.act is Act.OPEN and f"pr view {number}" in step.command and step.status == "ok":
            return Ruling(Reason.SHOWN, f"step {step.number} shows pull request #{number}", (view.cite(step),))
        for mark in marks:
            at = step.output.find(mark)
            if at >= 0 and step.action != "read" and not step.output[at + len(mark) : at + len(mark) + 1].isdigit():
                return Ruling(
                    Reason.SHOWN,
                    f"step {step.number} shows {mark.strip('/() ')}",
                    (view.cite(step, line_at(step.output, at)),),
                )
    return None
