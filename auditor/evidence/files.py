"""The files that a step changed or read, by tool or by shell."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct

from auditor.evidence.index import moment
from auditor.evidence.paths import is_named_in
from auditor.evidence.shell.paths import resolve
from auditor.evidence.shell.types import Outcome, Part
from auditor.model.trace import Action, FileChange, Operation, Status, Step

UNFINISHED = frozenset({Status.INTERRUPTED, Status.RUNNING, Status.NO_RESULT})


class Result(StrEnum):
    """How an attempt to do something ended."""

    DONE = "done"
    FAILED = "failed"
    DENIED = "denied"
    UNKNOWN = "unknown"


class Change(Struct, gc=False):
    step: Step
    at: int
    edit: FileChange
    result: Result
    restored: bool = False  # put back as git has it; the path may be a folder

    @property
    def path(self) -> str:
        return self.edit.path

    @property
    def landed(self) -> bool:
        """It took place, or may have."""
        return self.result is Result.DONE or self.result is Result.UNKNOWN


class Read(Struct, gc=False):
    step: Step
    path: str


def result_of(step: Step, part: Part | None = None) -> Result:
    """A command whose status was hidden counts as done, as one that failed would have complained."""
    if step.status is Status.DENIED:
        return Result.DENIED
    if step.status in UNFINISHED:
        return Result.UNKNOWN
    if part is None:
        return Result.FAILED if step.status is Status.FAILED else Result.DONE
    if part.outcome in (Outcome.FAILED, Outcome.NOT_RUN):
        return Result.FAILED
    return Result.UNKNOWN if part.outcome is Outcome.SUSPECT else Result.DONE


def changes_in(step: Step, parts: list[Part], last_seen_running: int) -> Iterator[Change]:
    """`last_seen_running` is the last command whose own output shows that those before it passed."""
    for edit in step.changes:
        yield Change(step, moment(step), edit, result_of(step) if step.action is Action.EDIT else Result.DONE)
    for index, part in enumerate(parts):
        effects = part.effects
        if effects.unlisted and part.command.program == "git" and part.command.args[:1] == ("clean",):
            yield from (Change(step, moment(step, index), edit, Result.DONE) for edit in _cleaned(step, part))
        if effects.changes or effects.restores:
            result = result_of(step, part)
            if part.outcome is Outcome.SUSPECT and index < last_seen_running:
                result = Result.DONE
            for edit in effects.changes:
                yield Change(step, moment(step, index), edit, result)
            for path in effects.restores:
                yield Change(step, moment(step, index), FileChange(path, Operation.MODIFY), result, restored=True)


def _cleaned(step: Step, part: Part) -> Iterator[FileChange]:
    for line in step.output.split("\n"):
        if line.startswith("Removing "):
            yield FileChange(resolve(part.command.cwd, line.removeprefix("Removing ")), Operation.DELETE)


def reads_in(step: Step, parts: list[Part]) -> Iterator[Read]:
    if step.action is Action.READ and result_of(step) is Result.DONE:
        yield Read(step, step.path)
    for part in parts:
        opened = part.effects.reads and step.output and result_of(step, part) in (Result.DONE, Result.UNKNOWN)
        if opened and not any(is_named_in("measurers", name) for name in (part.command.program, *part.command.filters)):
            yield from (Read(step, path) for path in part.effects.reads)
