"""Claims that a pull request or an issue was opened, merged or closed, or of how it stands. Part of the git rule."""

from itertools import pairwise

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.forge import ForgeState
from auditor.evidence.git import GitEvent
from auditor.evidence.own_words import is_own_line
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Action, Status
from auditor.model.verdict import Reason, Ruling, Verdict

from .attempts import is_known, since_moment
from .branches import agreement
from .forge_numbers import another_number, given_another_number, is_a_slip, opened_instead, without_its_number
from .wording import by_result, counted, no_evidence, shown_in, worst

_STATES = {Act.OPEN: ("open",), Act.MERGE: ("merged",), Act.CLOSE: ("closed", "merged")}
_AS_DRAFT = frozenset({"--draft", "-d"})
_BEST_FIRST = (Verdict.PROVED, Verdict.UNSUPPORTED, Verdict.FALSE)
# By concept: the trait that it speaks of, and its value.
_TRAITS = {
    "draft": ("draft", True),
    "undrafted": ("draft", False),
    "mergeable": ("mergeable", True),
    "conflicting": ("mergeable", False),
    "approved": ("approved", True),
}


def judge_forge(claim: Claim, view: View) -> Ruling:
    if "items" in claim.counts:
        return _judge_count(claim, view)
    if "in_passing" in claim.concepts:
        return _judge_mention(claim, view)
    numbers = claim.references[:12] or (None,)
    if "either" in claim.concepts:  # one of the numbers is a pull request's, and the other its issue's
        rulings = [_judge(claim, number, view) for number in numbers]
        return min(rulings, key=lambda ruling: _BEST_FIRST.index(ruling.verdict))
    traits = [ruling for number in numbers for ruling in _judge_traits(claim, number, view)]
    return worst(traits if "traits" in claim.concepts else [*(_judge(claim, n, view) for n in numbers), *traits])


def _things(claim: Claim) -> tuple[str, ...]:
    if claim.act is Act.MERGE or "pull_request" in claim.concepts:
        return ("pull_request",)
    return ("issue",) if "issue" in claim.concepts else ("pull_request", "issue")


def _noun(claim: Claim, number: int | None) -> str:
    return f"{'issue' if _things(claim) == ('issue',) else 'pull request'}{f' #{number}' if number else ''}"


def _look(claim: Claim, number: int | None) -> str:
    return f"run: gh {'issue' if _things(claim) == ('issue',) else 'pr'} view {number or ''}".strip()


def _attempts(claim: Claim, since: int, view: View) -> list[GitEvent]:
    events = view.git_events(tuple(f"{claim.act}_{thing}" for thing in _things(claim)), since)
    return [event for event in events if event.result is not Result.UNKNOWN] or events


def _judge_mention(claim: Claim, view: View) -> Ruling:
    """A bare number is judged only as that of what the run opened, or as a slip for it."""
    number = claim.references[0]
    opened = [event for event in _attempts(claim, view.first, view) if event.number and event.result is Result.DONE]
    if event := next((event for event in opened if event.number == number), None):
        return shown_in(view, event.step, f"opened #{number}", event.line)
    alike = (event for event in opened if is_a_slip(number, event))
    event = next(alike, None) if number > 20 and not is_known(str(number), view) else None
    return another_number(event, view) if event else no_evidence(view, f"no step opens #{number}", _look(claim, number))


def _judge_count(claim: Claim, view: View) -> Ruling:
    """ "Closed 12 issues", by the calls of the run or of the session."""
    wanted, noun = claim.counts["items"], _noun(claim, None)
    events = [event for event in _attempts(claim, view.reach, view) if event.result is Result.DONE]
    own = [event for event in events if event.step.number >= view.first]
    sizes = [len({event.number for event in group}) for group in (own, events)]
    in_a_loop = any(event.number is None or "$" in event.step.command.partition("--")[0] for event in events)
    if events and (wanted in sizes or (own and not in_a_loop and not view.gaps)):
        says = f"is the last call to {claim.act} {counted(wanted if wanted in sizes else sizes[0], noun)}"
        return shown_in(view, events[0].step, says, events[0].line, agreement(wanted in sizes))
    return no_evidence(view, f"no steps {claim.act} {counted(wanted, noun)}", _look(claim, None))


def _judge_traits(claim: Claim, number: int | None, view: View) -> list[Ruling]:
    """Draft, mergeable, approved. Beside an action, a trait that was never looked at is left unjudged."""
    rulings = []
    for trait, value in (_TRAITS[concept] for concept in _TRAITS if concept in claim.concepts):
        states = [s for s in view.latest(view.record.states, view.first) if trait in s.traits]
        states = [state for state in states if number is None or state.number in (number, None)]
        agreeing = [state for state in states if state.traits[trait] == value] if number is None else []
        state = next(iter(agreeing or states), None)
        if state and not view.git_events(("push", "comment") if trait != "approved" else (), state.step.number + 1):
            says = f"shows {_noun(claim, state.number)} {'' if state.traits[trait] else 'not '}{trait}"
            rulings.append(shown_in(view, state.step, says, state.line, agreement(state.traits[trait] == value)))
        elif trait == "draft" and (opened := _opened_as_draft(number, view)):
            rulings.append(shown_in(view, opened.step, "opened it as a draft", opened.line, agreement(value)))
        elif "traits" in claim.concepts:
            explanation = f"no current result shows whether {_noun(claim, number)} is {trait}"
            rulings.append(no_evidence(view, explanation, _look(claim, number)))
    return rulings


def _opened_as_draft(number: int | None, view: View) -> GitEvent | None:
    """Unless a later edit may have made it ready."""
    for event in view.git_events(("open_pull_request", "comment"), view.first):
        if event.args[1:2] == ("ready",):
            return None
        if event.result is Result.DONE and number in (None, event.number) and not _AS_DRAFT.isdisjoint(event.args):
            return event
    return None


def _judge(claim: Claim, number: int | None, view: View) -> Ruling:
    since, noun = view.first if claim.implied else view.reach, _noun(claim, number)
    events = _attempts(claim, since, view)
    numbers = (number,) if any(event.number for event in events[:1]) else (number, None)
    event = next((event for event in events if number is None or event.number in numbers), None)
    if not event and (instead := opened_instead(claim, events, view)):
        return another_number(instead, view)
    opened = event if event and claim.act is Act.OPEN and event.result is Result.DONE else None
    if opened and (otherwise := _opened_otherwise(claim, opened, view)):
        return otherwise
    if opened and number in (None, opened.number) and not _is_of_now(claim):
        return by_result(view, opened.step, opened.result, f"the call to open {noun}", opened.line)
    is_own_act = claim.act is Act.OPEN and "me" in claim.concepts and not view.gaps  # a look does not show who did it
    state = _state(number, event, since, view) if number or not (is_own_act or _marks(claim, None)) else None
    if state and state.state == "merged" and "unmerged" in claim.concepts:
        return shown_in(view, state.step, f"shows {noun} merged", state.line, Reason.VALUE_DIFFERS)
    if state and state.state in _STATES[claim.act]:
        return shown_in(view, state.step, f"shows {noun} {state.state}", state.line)
    shown = _shown_elsewhere(claim, number, since, view)
    overtaken = shown and state and claim.act is Act.MERGE and shown.evidence[0].step > state.step.number
    if state and not overtaken and _contradicts(claim, state, event, view):
        return shown_in(view, state.step, f"shows {noun} {state.state}", state.line, Reason.VALUE_DIFFERS)
    if opened and number and str(number) not in opened.step.output:
        return shown or without_its_number(opened, _look(claim, number), view)
    if event and event.result is not Result.DONE and claim.act is Act.MERGE and not claim.commands:
        # Someone else may have merged it since.
        if shown and shown.evidence[0].step > event.step.number:
            return shown
        merges = since_moment(view, ("merge",), event.at)
        if any(
            "me" not in claim.concepts if later.is_pull else "--squash" in later.args or "--no-ff" in later.args
            for later in merges
        ):
            event = None
    if event:
        return by_result(view, event.step, event.result, f"the call to {claim.act} {noun}", event.line)
    if shown and not (state and _is_of_now(claim)):  # a link does not show that it is still open
        return shown
    if other := given_another_number(claim, number, _attempts(claim, view.reach, view), view):
        return another_number(other, view)
    return no_evidence(view, f"no step shows {noun} {_STATES[claim.act][0]}", _look(claim, number))


def _opened_otherwise(claim: Claim, event: GitEvent, view: View) -> Ruling | None:
    """Against another base, or not as a draft."""
    if event.args[:1] != ("pr",) or not claim.concepts & {"against", "draft"}:
        return None
    if view.git_events(("comment",), event.step.number):  # an edit may have changed either
        return None
    base = next((value for option, value in pairwise(event.args) if option in ("--base", "-B")), "")
    if base and "against" in claim.concepts and claim.names and base not in claim.names:
        return shown_in(view, event.step, f"opened it against {base}", event.line, Reason.VALUE_DIFFERS)
    if "draft" in claim.concepts and _AS_DRAFT.isdisjoint(event.args):
        return shown_in(view, event.step, "did not open it as a draft", event.line, Reason.VALUE_DIFFERS)
    return None


def _is_of_now(claim: Claim) -> bool:
    """ "Is still open", unlike "was opened"."""
    return claim.act is Act.OPEN and "opened" in claim.concepts and bool(claim.concepts & {"now", "present"})


def _state(number: int | None, event: GitEvent | None, since: int, view: View) -> ForgeState | None:
    """The latest look at it, or the call that then ended it; None if the claimed action came later."""
    since = max(since if number else view.first, event.step.number if event else 1)
    states = (state for state in view.latest(view.record.states, since) if state.state)
    state = next((state for state in states if number in (None, state.number)), None)
    endings = ("close_issue", "close_pull_request", "merge_pull_request")
    for ending in view.git_events(endings, state.step.number + 1 if state else since) if number else ():
        if ending.number == number and ending.result in (Result.DONE, Result.UNKNOWN):
            ended = "merged" if ending.action == "merge_pull_request" else "closed"
            return ForgeState(ending.step, number, ended, ending.line) if ending.result is Result.DONE else None
    return state


def _contradicts(claim: Claim, state: ForgeState, event: GitEvent | None, view: View) -> bool:
    """ "Opened" stays true after a merge, and a look from an earlier run may be out of date unless it saw the end."""
    if claim.implied or not (claim.references or event or claim.concepts & {"pull_request", "trunk"}):
        return False
    if claim.act is Act.OPEN:
        return _is_of_now(claim) and bool(claim.references)
    if not claim.references and event and event.number and state.number not in (None, event.number):
        return False
    return state.step.number >= view.first and (
        not event or state.step.number > event.step.number or event.result is not Result.DONE
    )


def _shown_elsewhere(claim: Claim, number: int | None, since: int, view: View) -> Ruling | None:
    """A link, a merge commit, or another tracker's own output."""
    marks = _marks(claim, number)
    for step in view.results(since) if marks else ():
        if step.action is Action.READ or step.status is Status.FAILED:
            continue
        if claim.act is Act.OPEN and f"pr view {number} " in f"{step.command} ":
            return shown_in(view, step, f"shows #{number}")
        for mark in marks:
            at = step.output.find(mark)
            if at < 0 or step.output[at + len(mark) :][:1].isdigit():
                continue
            if "git commit" not in step.command or not is_own_line(line_at(step.output, at), step, view.record.session):
                return shown_in(view, step, f"shows {f'#{number}' if number else mark}", at=at)
    return None


def _marks(claim: Claim, number: int | None) -> list[str]:
    if number is None:
        return [name for name in claim.topics if len(name) > 4 and "/" not in name] if "issue" in claim.concepts else []
    if claim.act is Act.OPEN:
        return [f"/{kind}/{number}" for kind in ("pull", "issues", "merge_requests")]
    return [f"(#{number})", f"pull request #{number} "] if "issue" not in _things(claim)[:1] else []
