"""Everything that a session's steps show, indexed."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

from msgspec.structs import replace

from auditor.evidence.checks import CheckRun, Launch, checks_in, checks_in_log, launches_in
from auditor.evidence.files import Change, changes_in, reads_in
from auditor.evidence.forge import ci_results_in, states_in
from auditor.evidence.git import git_events_in
from auditor.evidence.index import F, Index
from auditor.evidence.own_words import without_echoes
from auditor.evidence.paths import is_generated, is_scratch, is_under, name_of
from auditor.evidence.repository import diffs_in, statuses_in
from auditor.evidence.secrets import may_hold_secrets, without_secrets
from auditor.evidence.shell import analyse, folder_after
from auditor.evidence.shell.types import Outcome, Part
from auditor.model.trace import Action, Run, Session, Status, Step

_LOG_REACH = 200  # steps between a command and the reading of its log
_NO_PARTS: list[Part] = []


class Record:
    def __init__(self, session: Session) -> None:
        self.session = session
        _follow_folders(session)
        self._parts: dict[int, list[Part]] = {}
        self._launches: dict[int, list[Launch]] = {}
        self._checks: dict[int, list[CheckRun]] = {}
        self._told: dict[int, Step] = {}
        self.checks = Index.of(session.steps, self.checks_of)
        self.changes = Index.of(session.steps, self._changes_of)
        self.work = self.changes.where(self._is_work)
        self.reads = Index.of(session.steps, lambda step: reads_in(step, self.parts(step)))
        self.git = self._index_of_forge_calls(git_events_in)
        self.statuses = self._index_of_forge_calls(statuses_in)
        self.diffs = self._index_of_forge_calls(diffs_in)
        self.states = self._index_of_forge_calls(lambda step, parts: states_in(self.told(step), parts))
        self.ci = self._index_of_forge_calls(lambda step, parts: ci_results_in(self.told(step), parts))

    def close(self) -> None:
        """The indexes refer back to it, which would keep the session in memory until the next garbage collection."""
        vars(self).clear()

    def parts(self, step: Step) -> list[Part]:
        """The commands of a shell step."""
        if not step.command:
            return _NO_PARTS
        parts = self._parts.get(step.number)
        if parts is None:
            parts = self._parts[step.number] = analyse(step)
        return parts

    def told(self, step: Step) -> Step:
        """The step with only what its tools told: no secret, which a ruling could repeat, and nothing echoed."""
        told = self._told.get(step.number)
        if told is None:
            output = without_secrets(step, self.parts(step)) if may_hold_secrets(step) else step.output
            if "echo" in step.command or "printf" in step.command:
                output = without_echoes(output, step, self.parts(step))
            told = self._told[step.number] = step if output == step.output else replace(step, output=output)
        return told

    def task_start(self, run: Run) -> int:
        """The first step of the work that a report covers. A run woken by a background result goes on from the last."""
        return self._task_starts.get(run.id, run.first_step)

    @cached_property
    def _task_starts(self) -> dict[str, int]:
        starts: dict[str, int] = {}
        for earlier, run in pairwise(self.session.runs):
            opening = self.session.steps[run.first_step - 1 : min(run.first_step, run.last_step)]
            if run.woken or (opening and opening[0].resumes and not opening[0].call_id):
                starts[run.id] = max(starts.get(earlier.id, earlier.first_step), run.first_step - _LOG_REACH)
        return starts

    def launches(self, step: Step) -> list[Launch]:
        """The commands of a step that run a check or an unknown program."""
        launches = self._launches.get(step.number)
        if launches is None:
            launches = self._launches[step.number] = launches_in(self.parts(step))
        return launches

    def checks_of(self, step: Step) -> list[CheckRun]:
        if step.action is not Action.SHELL and step.action is not Action.READ:
            return []
        checks = self._checks.get(step.number)
        if checks is None:
            checks = self._checks[step.number] = list(self._derive_checks(step))
        return checks

    def _derive_checks(self, step: Step) -> Iterator[CheckRun]:
        if step.action is Action.SHELL and (launches := self.launches(step)):
            yield from checks_in(step, self.parts(step), launches)
        elif step.output and (logged := self.logged_by(step)):
            yield from checks_in_log(step, *logged)

    def logged_by(self, step: Step) -> tuple[Step, Launch] | None:
        """The command whose log this step reads. A file that the agent wrote itself is no log."""
        looked_at = [step.path]
        for part in self.parts(step):
            looked_at += part.effects.reads + part.effects.searches
        for path in looked_at:
            may_be_log = path.endswith((".log", ".out", ".output", ".txt")) or "tmp/" in path
            if may_be_log and (found := self._writer_of(path, step.number)):
                return found
        return None

    @cached_property
    def _loggers(self) -> list[Step]:
        """The steps whose output may have gone to a file."""
        commands = (step for step in self.session.steps if step.command)
        return [s for s in commands if s.output_file or ">" in s.command or "tee" in s.command or s.powershell]

    def _writer_of(self, log: str, before: int) -> tuple[Step, Launch] | None:
        name = name_of(log)
        start, end = (bisect_left(self._loggers, at, key=attrgetter("number")) for at in (before - _LOG_REACH, before))
        naming = [step for step in self._loggers[start:end] if name in step.command or name in step.output_file]
        for step in reversed(self.session.steps[naming[0].number - 1 : before - 1] if naming else ()):
            hosted = name_of(step.output_file) == name
            if step.resumes is None and (hosted or name in step.command):
                if launches := [x for x in self.launches(step) if hosted or x.part.command.log == log]:
                    return step, next((x for x in reversed(launches) if x.invocation.kinds), launches[-1])
                if any(edit.path == log for part in self.parts(step) for edit in part.effects.changes):
                    break
            if any(edit.path == log for edit in step.changes):
                break
        return None

    def _changes_of(self, step: Step) -> Iterable[Change]:
        parts = _NO_PARTS if step.resumes else self.parts(step)
        if not parts and not step.changes:
            return ()
        doubtful = Outcome.SUSPECT in [part.outcome for part in parts]
        last_seen = max((run.at % 1000 for run in self.checks_of(step) if run.summary), default=0) if doubtful else 0
        return changes_in(step, parts, last_seen)

    def _is_work(self, change: Change) -> bool:
        path, root = change.path, self.session.root
        return change.landed and not is_scratch(path, root) and not is_generated(path, root)

    def _index_of_forge_calls(self, derive: Callable[[Step, list[Part]], Iterable[F]]) -> Index[F]:
        def facts(step: Step) -> Iterable[F]:
            command = step.command
            calls = "git" in command or "gh " in command or "glab " in command or step.action is Action.SERVICE
            return derive(step, self.parts(step)) if calls else ()

        return Index.of(self.session.steps, facts)


def _follow_folders(session: Session) -> None:
    """Where the trace does not say where a command ran, `cd` lasts from call to call, inside the project."""
    folder = session.root
    for step in session.steps:
        if step.command and not step.cwd:
            step.cwd = session.steps[step.resumes - 1].cwd if step.resumes else session.root if step.parent else folder
            if "cd " in step.command and not step.parent and step.status in (Status.OK, Status.UNKNOWN):
                moved = folder_after(step)
                inside = session.root and is_under(moved, session.root) and moved.isprintable()
                folder = moved if inside else session.root
