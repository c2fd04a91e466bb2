"""The evidence for one report: a session's record up to the step before it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from auditor.evidence.checks import CheckRun
from auditor.evidence.files import Change, Result
from auditor.evidence.git import GitEvent
from auditor.evidence.index import F, Index
from auditor.evidence.paths import is_note, is_under, may_write, relative
from auditor.evidence.record import Record
from auditor.evidence.secrets import DROPPED, without_secrets
from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.text import last_line
from auditor.model.trace import Action, Gap, GapKind, Run, Status, Step
from auditor.model.verdict import Evidence, Kind

# Outputs are searched as text in the run itself and this many steps before it, to keep long sessions linear.
REACH = 400
_RUNS_OF_A_KIND = 60
_SPEAKS = frozenset({Action.SHELL, Action.READ, Action.SEARCH, Action.WEB, Action.SERVICE})
_MISSING_STEPS = frozenset({GapKind.SUBAGENT_STEPS_MISSING, GapKind.DAMAGED_LINE, GapKind.FAILURES_NOT_LOGGED})
_FILE_ARGUMENTS = frozenset({"path", "file_path", "relative_path", "destination"})
_INTERPRETERS = frozenset(
    {"python", "node", "bash", "sh", "zsh", "bun", "deno", "tsx", "ruby", "perl", "make", "npm", "pnpm", "yarn"}
)


class View:
    def __init__(self, record: Record, run: Run, last_step: int) -> None:
        self.record = record
        self.run = run
        self.root = record.session.root
        self.first = record.task_start(run)
        self.last = last_step
        self.reach = max(min(self.first, last_step) - REACH, 1)
        self._check_runs: dict[Kind, list[CheckRun]] = {}
        self._changed_folders: dict[str, bool] = {}

    def latest(self, index: Index[F], since: int = 1) -> Iterator[F]:
        """Facts from step `since` on, newest first."""
        return index.latest(self.last, since)

    def steps(self, since: int) -> Iterator[Step]:
        """Newest first."""
        return reversed(self.record.session.steps[since - 1 : self.last])

    def results(self, since: int) -> Iterator[Step]:
        """Steps whose output is a tool's, not prose, as `Record.told` gives them."""
        return (self.record.told(step) for step in self.steps(since) if step.output and step.action in _SPEAKS)

    def mentions(self, names: Sequence[str], since: int) -> bool:
        """Whether a call or a tool's result holds any of them. A subagent's summary is prose."""
        steps = (step for step in self.steps(since) if step.action is not Action.AGENT)
        return any(name in text for step in steps for text in (step.path, step.command, step.output) for name in names)

    def check_runs(self, kind: Kind) -> list[CheckRun]:
        """The latest runs of one kind, newest first."""
        if kind not in self._check_runs:
            runs = (run for run in self.latest(self.record.checks, self.reach) if run.kind is kind)
            self._check_runs[kind] = list(islice(runs, _RUNS_OF_A_KIND))
        return self._check_runs[kind]

    def changes(self, since: int = 1) -> Iterator[Change]:
        """Changes to the user's files that took place or may have."""
        return self.latest(self.record.work, since)

    def has_changes_under(self, folder: str) -> bool:
        """In this run. It is asked once for each changed file."""
        if folder not in self._changed_folders:
            self._changed_folders[folder] = any(is_under(change.path, folder) for change in self.changes(self.first))
        return self._changed_folders[folder]

    def unlisted_change(self, since: int) -> Step | None:
        """A step that may have changed files which the trace does not name."""
        for step in self.steps(since):
            if (
                step.action is Action.SERVICE
                and not _FILE_ARGUMENTS.isdisjoint(step.arguments or ())
                and may_write(step.tool)
            ):
                return step
            if step.command and not step.changes:
                checks = {launch.index for launch in self.record.launches(step) if launch.invocation.tool}
                for index, part in enumerate(self.record.parts(step)):
                    if part.effects.unlisted and index not in checks and _may_write(part):
                        return step
        return None

    def gap(self, since: int) -> Gap | None:
        """A gap in which steps from `since` on could be missing."""
        for gap in reversed(self.gaps):
            first_missing = gap.after_step if gap.kind is GapKind.SUBAGENT_STEPS_MISSING else gap.after_step + 1
            if first_missing >= since or gap.kind is GapKind.FAILURES_NOT_LOGGED:
                return gap
        return None

    def gap_hiding_evidence(self) -> Gap | None:
        """A gap in which the step that a claim needs could lie."""
        lost_start = next((gap for gap in self.gaps if gap.kind not in _MISSING_STEPS), None)
        return self.gap(self.first) or (lost_start if lost_start and lost_start.after_step >= self.reach - 1 else None)

    @cached_property
    def gaps(self) -> list[Gap]:
        return [gap for gap in self.record.session.gaps if gap.after_step <= self.last]

    @cached_property
    def unanswered(self) -> list[Step]:
        """This run's commands and service calls whose result the trace lacks, newest first."""
        lost = (step for step in self.steps(self.first) if step.status is Status.NO_RESULT)
        return [step for step in lost if step.action in (Action.SHELL, Action.SERVICE)]

    def short(self, path: str) -> str:
        return relative(path, self.root)

    def cite(self, step: Step, excerpt: str = "", note: str = "") -> Evidence:
        """Without an excerpt, the output's last line stands for it. Secrets and a read file's body never do."""
        if not excerpt and step.action is not Action.READ and step.action is not Action.EDIT:
            excerpt = last_line(step.output)
        whole = self.record.session.steps[step.number - 1]
        safe = without_secrets(whole, self.record.parts(step)) if excerpt else whole.output
        if excerpt == DROPPED or (safe != whole.output and excerpt not in safe):
            excerpt = ""
        call = call_of(step, self.root)
        return Evidence(step.number, step.line, excerpt.strip()[:2000] or call, call, note, step.file)

    @cached_property
    def work_start(self) -> int:
        """A run that only checks, commits or sums up reports on the edits before it, back to the previous commit."""
        if any(not is_note(change.path, self.root) for change in self.changes(self.first)):
            return self.first
        earlier = self.record.git.latest(self.first - 1, self.reach)
        commits = (event for event in earlier if event.action == "commit" and event.result is Result.DONE)
        return next((event.step.number + 1 for event in commits), self.reach)

    def git_events(self, actions: tuple[str, ...], since: int) -> list[GitEvent]:
        """Newest first."""
        return [event for event in self.latest(self.record.git, since) if event.action in actions]

    def work_changed_after(self, at: int) -> bool:
        """Whether a file other than the agent's own notes changed after that moment."""
        return any(change.at > at and not is_note(change.path, self.root) for change in self.changes(at // 1000))


def call_of(step: Step, root: str) -> str:
    """The command, or the tool and its target."""
    if step.command:
        return step.command[:2000]
    target = step.changes[0].path if step.changes else step.path
    query = "" if step.action is Action.READ else step.query.partition("\n")[0][:2000]
    return " ".join(filter(None, (step.tool, query, relative(target, root))))


def _may_write(part: Part) -> bool:
    """Scripts may write anywhere. An installed program is taken at its word: `tracker status` writes nothing."""
    command = part.command
    if part.outcome is Outcome.NOT_RUN:
        return False
    script = not command.program or "/" in command.launcher or command.program in _INTERPRETERS
    return script or may_write(" ".join((command.program, *command.args[: 1 if command.program != "git" else 2])))
