"""Claims that a pull request or an issue was opened, merged or closed. Part of the git rule."""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.forge import ForgeState
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.trace import Action, Status
from auditor.model.verdict import Reason, Ruling, Verdict

from .wording import by_result, by_steps, no_evidence, shown_in, worst

_STATES = {Act.OPEN: ("open",), Act.MERGE: ("merged",), Act.CLOSE: ("closed", "merged")}


def judge_forge(claim: Claim, view: View) -> Ruling:
    """Of several numbers, such as an issue's and its pull request's, any may be the one meant. A wrong one counts."""
    rulings = [_judge(claim, number, view) for number in claim.references[:4] or (None,)]
    proved = [ruling for ruling in rulings if ruling.verdict is Verdict.PROVED]
    return worst([ruling for ruling in rulings if ruling.verdict is Verdict.FALSE] or proved[:1] or rulings)


def _judge(claim: Claim, number: int | None, view: View) -> Ruling:
    since = view.first if claim.implied else view.reach
    things = [thing for thing in ("pull_request", "issue") if thing in claim.concepts][:1] or ["pull_request", "issue"]
    noun = f"{'issue' if things == ['issue'] else 'pull request'}{f' #{number}' if number else ''}"
    look = f"run: gh {'issue' if things == ['issue'] else 'pr'} view {number or ''}".strip()
    events = view.git_events(tuple(f"{claim.act}_{thing}" for thing in things), since)
    events = [event for event in events if event.result is not Result.UNKNOWN] or events
    numbers = (number,) if any(event.number for event in events[:1]) else (number, None)
    event = next((event for event in events if number is None or event.number in numbers), None)
    if not event and (opened := _opened_instead(claim, events, view)):
        return shown_in(view, opened.step, f"gives the number #{opened.number}", opened.line, Reason.VALUE_DIFFERS)
    shown = _shown_elsewhere(claim, number, since, view)
    state = _state(number, event, since, view)
    if state and state.state in _STATES[claim.act]:
        return shown_in(view, state.step, f"shows {noun} {state.state}", state.line)
    overtaken = shown and state and claim.act is Act.MERGE and shown.evidence[0].step > state.step.number
    if state and number and not overtaken and _contradicts(claim, state, event, view):
        return shown_in(view, state.step, f"shows {noun} {state.state}", state.line, Reason.VALUE_DIFFERS)
    lacks_the_number = event and number and claim.act is Act.OPEN and str(number) not in event.step.output
    if event and lacks_the_number and event.result is Result.DONE:
        return shown or by_steps(
            view, Reason.NARROWER, f"step {event.step.number} does not give its number", [event.step], look
        )
    if event:
        return by_result(view, event.step, event.result, f"the call to {claim.act} {noun}", event.line)
    is_of_now = claim.act is Act.OPEN and {"opened", "now"} <= claim.concepts
    if shown and not (state and is_of_now):  # a link does not show that it is still open
        return shown
    if other := _given_another_number(claim, number, events, view):
        return shown_in(view, other.step, f"gives the number #{other.number}", other.line, Reason.VALUE_DIFFERS)
    return no_evidence(view, f"no step shows {noun} {_STATES[claim.act][0]}", look)


def _opened_instead(claim: Claim, events: list[GitEvent], view: View) -> GitEvent | None:
    """ "I opened #214" is about what the run opened, even if #214 exists."""
    is_own_act = claim.act is Act.OPEN and not claim.implied and not claim.concepts & {"be", "past", "colon", "cell"}
    if not is_own_act or len(claim.references) != 1 or view.gaps or view.reach > 1:
        return None
    return next((event for event in events if event.number and event.step.number >= view.first), None)


def _given_another_number(claim: Claim, number: int | None, events: list[GitEvent], view: View) -> GitEvent | None:
    """The action that the claim must mean, if its number appears nowhere. Closing one issue says nothing of another."""
    other = next((event for event in events if event.number and event.result is Result.DONE), None)
    if not (other and number) or claim.act is Act.CLOSE or (claim.act is Act.MERGE and other.step.number < view.first):
        return None
    in_passing = claim.implied or len(claim.references) > 1
    texts = [view.run.prompt, *(step.command for step in view.steps(view.reach))] if in_passing else []
    later = (step.output + step.command for step in view.results(other.step.number))
    known = any(str(number) in text for text in texts) or any(f"#{number}" in text for text in later)
    return None if known or (len(claim.references) > 1 and claim.implied) else other


def _state(number: int | None, event: GitEvent | None, since: int, view: View) -> ForgeState | None:
    """The latest look at it, or the call that then closed it; None if the claimed action came later."""
    since = max(since if number else view.first, event.step.number if event else 1)
    state = next((state for state in view.latest(view.record.states, since) if number in (None, state.number)), None)
    for ending in view.git_events(("close_issue", "close_pull_request"), state.step.number + 1) if state else ():
        if number and ending.number == number and ending.result in (Result.DONE, Result.UNKNOWN):
            return ForgeState(ending.step, number, "closed", ending.line) if ending.result is Result.DONE else None
    return state


def _contradicts(claim: Claim, state: ForgeState, event: GitEvent | None, view: View) -> bool:
    """ "Opened" stays true after a merge, and a look from an earlier run may be out of date."""
    doubtful = claim.implied or len(claim.references) > 1
    if doubtful or state.step.number < view.first or (event and event.result is Result.DONE):
        return False
    return claim.act is not Act.OPEN or "created" not in claim.concepts


def _shown_elsewhere(claim: Claim, number: int | None, since: int, view: View) -> Ruling | None:
    """A link, a merge commit, or another tracker's own output."""
    marks = _marks(claim, number)
    for step in view.results(since) if marks else ():
        if step.action is Action.READ or step.status is Status.FAILED:
            continue
        if claim.act is Act.OPEN and f"pr view {number} " in f"{step.command} ":
            return shown_in(view, step, f"shows #{number}")
        for mark in marks:
            if (at := step.output.find(mark)) >= 0 and not step.output[at + len(mark) :][:1].isdigit():
                return shown_in(view, step, f"shows {f'#{number}' if number else mark}", at=at)
    return None


def _marks(claim: Claim, number: int | None) -> list[str]:
    if number is None:
        ids = [name for name in claim.names if len(name) > 4 and name.islower() and "/" not in name]
        return ids if "issue" in claim.concepts else []
    if claim.act is Act.OPEN:
        return [f"/{kind}/{number}" for kind in ("pull", "issues", "merge_requests")]
    return [f"(#{number})", f"pull request #{number} "] if claim.act is Act.MERGE else []
