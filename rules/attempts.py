"""Finds the git commands and the looks at the repository that a claim rests on. Part of the git rule."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.shell.types import Part
from auditor.evidence.view import View
from auditor.model.trace import Step

T = TypeVar("T")


def sightings(view: View, read: Callable[[Step, list[Part]], Iterable[T]], since: int) -> Iterator[T]:
    """What `read` finds in the output of git and gh, newest first."""
    for step in view.results(since):
        if "git" in step.command or "gh " in step.command:
            yield from reversed(list(read(step, view.record.parts(step))))


def done(view: View, action: str, since: int) -> list[GitEvent]:
    return [event for event in view.git_events((action,), since) if event.result is Result.DONE]


def since_moment(view: View, actions: tuple[str, ...], at: int) -> list[GitEvent]:
    """Those that took place after that moment, or may have."""
    events = view.git_events(actions, at // 1000)
    return [event for event in events if event.at > at and event.result in (Result.DONE, Result.UNKNOWN)]


def deciding(events: list[GitEvent], view: View) -> GitEvent | None:
    """The latest attempt, but one with nothing left to do does not undo the one that succeeded."""
    succeeded = next((e for e in events if e.result is Result.DONE and e.step.number >= view.first), None)
    return succeeded if succeeded and not has_work_since(succeeded, view) else next(iter(events), None)


def is_known(name: str, view: View) -> bool:
    """Whether the user, a command or a tool's result mentions it."""
    return any(name in prompt for prompt in prompts(view)) or view.mentions([name], view.reach)


def prompts(view: View) -> Iterator[str]:
    return (run.prompt for run in view.record.session.runs if run.first_step <= view.run.first_step)


def has_work_since(event: GitEvent, view: View) -> bool:
    return event.action in ("commit", "stage", "push") and view.work_changed_after(event.at)


def is_outdated(event: GitEvent, view: View) -> bool:
    """It belongs to an earlier run, and the work has changed since."""
    return event.step.number < view.first and has_work_since(event, view)
