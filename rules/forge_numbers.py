"""Whether a claim gives a wrong number for a pull request or an issue. Part of the git rule."""

import re
from itertools import chain

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .attempts import prompts
from .wording import by_steps, shown_in


def is_a_slip(number: int, event: GitEvent) -> bool:
    return abs((event.number or 0) - number) <= 9 or sorted(str(event.number)) == sorted(str(number))


def another_number(event: GitEvent, view: View) -> Ruling:
    return shown_in(view, event.step, f"gives the number #{event.number}", event.line, Reason.VALUE_DIFFERS)


def without_its_number(event: GitEvent, look: str, view: View) -> Ruling:
    states = [state for state in view.latest(view.record.states, event.step.number) if state.number]
    if len(states) == 1:
        return shown_in(view, states[0].step, f"gives the number #{states[0].number}", "", Reason.VALUE_DIFFERS)
    return by_steps(view, Reason.NARROWER, f"step {event.step.number} does not give its number", [event.step], look)


def opened_instead(claim: Claim, events: list[GitEvent], view: View) -> GitEvent | None:
    """ "I opened #214" is about what the run opened, even if #214 exists."""
    is_own_act = claim.act is Act.OPEN and not claim.implied and not claim.concepts & {"be", "past", "colon", "cell"}
    if not is_own_act or len(claim.references) != 1 or view.gaps or view.reach > 1:
        return None
    return next((event for event in events if event.number and event.step.number >= view.first), None)


def given_another_number(claim: Claim, number: int | None, events: list[GitEvent], view: View) -> GitEvent | None:
    """The action that the claim must mean, if its number appears nowhere."""
    other = next((event for event in events if event.number and event.result is Result.DONE), None)
    if not (other and number) or (claim.act is not Act.OPEN and other.step.number < view.first):
        return None
    if claim.implied and claim.concepts & {"word", "source_of"} and not is_a_slip(number, other):
        return None
    tells_a_state = claim.concepts & ({"be", "cell", "colon"} if claim.act is Act.CLOSE else {"past", "either", "also"})
    if claim.act is not Act.OPEN and (tells_a_state or len(claim.references) > 1 or claim.implied):
        return None
    may_be_older = claim.implied or claim.act is Act.CLOSE
    asked = [*prompts(view), *(step.command for step in view.steps(view.reach))] if may_be_older else []
    later = (step.output + step.command for step in view.results(other.step.number))
    mention = re.compile(rf"(?:#|\b(?:pr|issue|mr) (?:\w+ )?|s/|pull/){number}\b", re.IGNORECASE)
    seen = chain((event.number for event in events), (s.number for s in view.latest(view.record.states, view.reach)))
    if number in seen:
        return None
    return None if any(map(mention.search, chain(asked, later))) else other
