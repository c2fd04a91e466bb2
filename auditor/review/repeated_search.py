"""The same search, or nearly the same, was made again and found the same.

It covers the search tools, services' search tools, web searches, and commands that do nothing but search. A command
must be the same word for word. A web search counts whatever it finds. A search that found nothing may be reworded once.

It does not fire when:
- the results differ, or anything could have changed in between;
- another agent made the first search, or that was more than 20 steps earlier;
- there are fewer than three repeats, and they make up less than a twentieth of the run.
"""

from itertools import chain

from auditor.model.audit import Finding
from auditor.model.trace import Action, Status, Step
from auditor.review.repeats import Repeat, are_worth_telling, between, nearly_equal, one_each, times, twins, waste
from auditor.review.work import Work, is_service_search

KIND = "repeated_search"

_ASKING = frozenset({Action.SEARCH, Action.SERVICE, Action.WEB})
_FINISHED = (Status.OK, Status.UNKNOWN)
_SEARCHERS = ("grep ", "rg ", "find ", "fd ", "ls ")
_SHORT_ANSWER = 60


def find(work: Work) -> Finding | None:
    local = [step for step in work.steps if step.action in _ASKING]
    web = [step for step in local if step.action is Action.WEB and step.status is Status.OK]
    local = [step for step in local if step.action is Action.SEARCH or is_service_search(step)]
    local += work.commands_with(*_SEARCHERS)
    local = [step for step in local if step.status in _FINISHED]
    if len(local) < 2 and len(web) < 2:
        return None
    pairs = chain(
        twins(sorted(local, key=lambda step: step.number)),
        twins([step for step in web if "://" not in step.query], by_output=False),
    )
    repeats = _without_second_tries(one_each(repeat for repeat in pairs if _is_idle(repeat, work)))
    if not are_worth_telling(repeats, work):
        return None
    explanation = f"A search was repeated {times(len(repeats))}, in the same or nearly the same words."
    return waste(KIND, explanation, repeats, work)


def _is_idle(repeat: Repeat, work: Work) -> bool:
    first, again = repeat.first, repeat.again
    if (first.tool, first.path, first.cwd, first.command) != (again.tool, again.path, again.cwd, again.command):
        return False
    if again.command and not any(part.effects.searches for part in work.record.parts(again)):
        return False
    return all(map(work.only_looks, (*between(repeat, work), again))) and nearly_equal(_asked(first), _asked(again))


def _asked(step: Step) -> str:
    return " ".join(map(str, step.arguments.values())) if step.arguments else step.query


def _without_second_tries(repeats: list[Repeat]) -> list[Repeat]:
    repeated = {repeat.again.number for repeat in repeats}
    followed = {repeat.first.number for repeat in repeats}
    return [
        repeat
        for repeat in repeats
        if repeat.first.number in repeated
        or repeat.again.number in followed
        or _asked(repeat.first) == _asked(repeat.again)
        or not _found_nothing(repeat.again)
    ]


def _found_nothing(step: Step) -> bool:
    return (
        step.action is not Action.WEB
        and len(step.output) < _SHORT_ANSWER
        and not any(mark in step.output.rstrip(".") for mark in "/:.")
    )
