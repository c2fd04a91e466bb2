"""One run under review."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from operator import attrgetter

from msgspec.structs import replace

from auditor.evidence.checks import CheckRun
from auditor.evidence.files import Change, changes_in
from auditor.evidence.names import SEPARATOR, parts_holding
from auditor.evidence.shell.paths import resolve
from auditor.evidence.view import REACH, View, call_of
from auditor.model.options import Options
from auditor.model.trace import Action, Step
from auditor.model.verdict import Evidence
from auditor.review.failures import failing
from auditor.review.report import Report

MOST_CITED = 8
LOGS = (".log", ".out", ".output")
_PROMPTS_RECALLED = 50
_LOOKS = frozenset({Action.READ, Action.SEARCH, Action.WEB, Action.INERT})


def is_service_search(step: Step) -> bool:
    return step.action is Action.SERVICE and "search" in step.tool.lower() and "replace" not in step.tool.lower()


def is_continued(view: View) -> bool:
    """A run that waits for a background task is carried on by the next, which holds the same steps and more."""
    return view.record.session.runs[_runs_begun(view) - 1].id != view.run.id


def _runs_begun(view: View) -> int:
    return bisect_right(view.record.session.runs, view.first, key=attrgetter("first_step"))


def _in_order(steps: Iterable[Step]) -> list[Step]:
    return sorted({step.number: step for step in steps}.values(), key=attrgetter("number"))


class Work:
    def __init__(self, view: View, report: Report, options: Options) -> None:
        self.view = view
        self.report = report
        self.options = options
        self.record = view.record
        self.steps = view.record.session.steps[view.first - 1 : view.last]
        self.commands = [step for step in self.steps if step.command and step.resumes is None]
        self.edits = [step for step in self.steps if step.changes]
        self._edited = {edit.path for step in self.edits for edit in step.changes}
        self._all_commands = SEPARATOR.join([step.command.replace(SEPARATOR, "") for step in self.commands])

    @cached_property
    def prompts(self) -> str:
        """What the user has written so far: a file named for one task is still meant in the next."""
        runs, end = self.record.session.runs, _runs_begun(self.view)
        recent = runs[max(end - _PROMPTS_RECALLED, 0) : end]
        return "\n".join(run.prompt for run in (*runs[:1], *recent, self.view.run))

    @cached_property
    def recent(self) -> list[Step]:
        return self.record.session.steps[max(self.view.last - REACH, 0) : self.view.last]

    @cached_property
    def saved_outputs(self) -> set[str]:
        return {step.output_file for step in self.recent}

    @cached_property
    def worktree_calls(self) -> list[Step]:
        return [step for step in self.recent if "git worktree" in step.command]

    @cached_property
    def failing(self) -> list[CheckRun]:
        return failing(self.view, [step for step in self.steps if step.command or step.path.endswith(LOGS)])

    def edits_to(self, chosen: Callable[[str], object]) -> list[Step]:
        """The steps that change a file with such a path. A file is often edited many times, and is asked about once."""
        paths = set(filter(chosen, self._edited))
        return [step for step in self.edits if any(edit.path in paths for edit in step.changes)] if paths else []

    def commands_with(self, *hints: str, ignoring: Iterable[str] = ()) -> list[Step]:
        """Parsing a command is the costly part, so each finding picks its few by their text first."""
        if not self.commands:
            return []
        text = self._all_commands
        for harmless in ignoring:
            text = text.replace(harmless, "_")
        return [self.commands[index] for index in parts_holding(text, hints)]

    def changes_by(self, steps: Iterable[Step]) -> Iterator[Change]:
        """What these steps changed or may have, oldest first."""
        for step in _in_order(steps):
            for change in changes_in(step, self.record.parts(step), 0):
                if change.landed:
                    yield self._located(change)

    def changes_since(self, step: int) -> list[Change]:
        """What changed or may have from this step on, oldest first."""
        return list(self.changes_by(self.record.session.steps[step - 1 : self.view.last]))

    def locate(self, path: str) -> str:
        """A stream does not say where a command ran. A path that does not climb is taken to start at the root."""
        return path if not path or path.startswith(("/", "..")) else resolve(self.view.root, path)

    def _located(self, change: Change) -> Change:
        edit = change.edit
        if edit.path[:1] == "/":
            return change
        return replace(change, edit=replace(edit, path=self.locate(edit.path), moved_from=self.locate(edit.moved_from)))

    def only_looks(self, step: Step) -> bool:
        if step.action is Action.SHELL:
            return not step.changes and all(
                part.effects.read_only and not part.effects.changes for part in self.record.parts(step)
            )
        return step.action in _LOOKS or is_service_search(step)

    def cite_call(self, step: Step, note: str = "") -> Evidence:
        """The call without its output, which may be a secret and is beside the point."""
        return self.view.cite(step, call_of(step, self.view.root), note)

    def cite_calls(self, steps: Iterable[Step]) -> tuple[Evidence, ...]:
        return tuple(map(self.cite_call, _in_order(steps)[:MOST_CITED]))
