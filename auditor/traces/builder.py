"""Assembles a session from prompts, calls, results, reports and usage, for the reader of any format."""

from functools import cached_property

from msgspec.structs import replace

from auditor.model.trace import (
    Action,
    Ending,
    FileChange,
    Gap,
    GapKind,
    ModelCall,
    Report,
    Run,
    Session,
    Status,
    Step,
    tokens_of,
)
from auditor.traces.decoding import Source, encode
from auditor.traces.text import clean_output, normalise_path

TOKEN_FIELDS = ("input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
_ERRORS = (Status.FAILED, Status.DENIED)


class SessionBuilder:
    """Call its methods in the order in which things happened, then `finish`.

    A reader may set what it knows directly on `session`, `run` and `run.usage`. Whatever is still unset at
    `finish` (the run's id, model, tokens, turns and duration) is worked out from the steps and model calls.
    """

    def __init__(self, source: Source, format: str, agent: str = "", session_id: str = "") -> None:
        self.session = Session(source.name, format, session_id, agent, modified=source.modified)
        self.cwd = ""
        self._turn = 0
        self._unclaimed_call: ModelCall | None = None
        self._first_steps: list[tuple[Step, ModelCall]] = []
        self._last_times: list[float | None] = []

    @cached_property
    def run(self) -> Run:
        """The current run. Work that comes before any prompt opens one."""
        return self.begin_run()

    def set_cwd(self, folder: str) -> None:
        """Relative paths are resolved against it from now on. The first is the project's root."""
        self.cwd = normalise_path(folder)
        self.session.root = self.session.root or self.cwd

    def begin_run(self, prompt: str = "", time: float | None = None) -> Run:
        done = len(self.session.steps)
        self.run = run = Run("", done + 1, done, prompt.strip(), ending=Ending.CUT_OFF, started=time)
        self.session.runs.append(run)
        self._last_times.append(time)
        return run

    def note_time(self, time: float | None) -> None:
        """The current run was at work at this time."""
        if time is not None:
            if not self._last_times or self._last_times[-1] is None:
                run = self.run
                run.started = run.started or time
            self._last_times[-1] = time

    def add_model_call(self, call: ModelCall) -> ModelCall:
        """The steps added next were made by this request. Its counts may still be raised until `finish`."""
        self.run.model_calls.append(call)
        self._turn += 1
        self._unclaimed_call = call
        return call

    def add_step(self, step: Step) -> Step:
        """Number a step (pass 0) and normalise its paths. Its result may be on it, or come by `set_result`."""
        run, steps = self.run, self.session.steps
        steps.append(step)
        run.last_step = step.number = len(steps)
        step.turn = self._turn
        if self._unclaimed_call and step.resumes is None:
            self._first_steps.append((step, self._unclaimed_call))
            self._unclaimed_call = None
        if step.cwd:
            step.cwd = normalise_path(step.cwd, self.cwd)
        self._tidy(step)
        return step

    def set_result(self, step: Step, line: int | None = None, time: float | None = None) -> None:
        """Call it once the step's status, output and changes are filled in."""
        step.line = line or step.line
        step.ended = time
        self._tidy(step)

    def resume(self, running: Step, tool: str, line: int | None = None, time: float | None = None) -> Step:
        """A new step for a later look at background work. Fill in what was seen, then call `set_result`."""
        step = Step(0, tool, Action.SHELL, Status.RUNNING, line=line, started=time, parent=running.parent)
        return self.add_step(continue_step(step, running))

    def add_report(self, text: str, line: int | None = None, after_step: int | None = None) -> None:
        """An attempt at the current run's report. By default every step so far is its evidence."""
        if text := (clean_output(text) if "\x1b" in text else text).strip():
            self.run.reports.append(Report(text, len(self.session.steps) if after_step is None else after_step, line))
            self.run.ending = Ending.REPORTED

    def add_gap(self, kind: GapKind, line: int | None = None, after_step: int | None = None) -> None:
        self.session.gaps.append(Gap(kind, len(self.session.steps) if after_step is None else after_step, line))

    def finish(self) -> Session:
        for step, call in self._first_steps:
            step.tokens = call.input_tokens + call.cache_write_tokens + call.output_tokens or None
        for run, last_time in zip(self.session.runs, self._last_times, strict=True):
            steps = self.session.steps[run.first_step - 1 : run.last_step]
            _drop_overtaken_reports(run, steps)
            _count_calls(run, steps)
            _count_model_use(run)
            if run.usage.duration_s is None and run.started is not None and (last_time or 0) > run.started:
                run.usage.duration_s = round((last_time or 0) - run.started, 3)
            if not run.id:
                calls = [(step.call_id, step.command, step.path, step.output[:200]) for step in steps]
                run.id = digest(self.session.id, run.first_step, run.started, run.prompt, calls, run.reports[:1])
        self.session.gaps.sort(key=lambda gap: gap.after_step)
        return self.session

    def _tidy(self, step: Step) -> None:
        folder = step.cwd or self.cwd
        if step.output:
            step.output = clean_output(step.output)
        if step.path:
            step.path = normalise_path(step.path, folder)
        if step.output_file:
            step.output_file = normalise_path(step.output_file, folder)
        for change in step.changes:
            if change.moved_from or change.path != normalise_path(change.path, folder):
                step.changes = tuple(_located(change, folder) for change in step.changes)
                break


def _located(change: FileChange, folder: str) -> FileChange:
    path = normalise_path(change.path, folder)
    return replace(change, path=path, moved_from=normalise_path(change.moved_from, folder))


def continue_step(step: Step, running: Step) -> Step:
    """Make a step the later output or outcome of a command that was left running."""
    step.action, step.resumes, step.path, step.query, step.arguments = Action.SHELL, running.number, "", "", None
    step.command, step.powershell, step.cwd = running.command, running.powershell, running.cwd
    step.output_file = running.output_file
    return step


def digest(*parts: object) -> str:
    """An id for a run that has none of its own."""
    from hashlib import blake2b

    return blake2b(encode(parts), digest_size=12).hexdigest()


def _drop_overtaken_reports(run: Run, steps: list[Step]) -> None:
    """A run that went back to work and never finished has no report."""
    if not run.reports:
        return
    later = steps[max(0, run.reports[-1].after_step - run.first_step + 1) :]
    if any(step.parent is None and step.resumes is None and not step.file for step in later):
        run.reports.clear()
        if run.ending is Ending.REPORTED:
            run.ending = Ending.CUT_OFF


def _count_calls(run: Run, steps: list[Step]) -> None:
    calls = [step for step in steps if step.resumes is None or step.call_id]  # the others are notifications
    usage = run.usage
    usage.tool_calls += len(calls)
    last_failed: dict[int | None, Step] = {}
    for step in calls:
        if last_failed and (failed := last_failed.pop(step.parent, None)) and _request(failed) == _request(step):
            usage.retries += 1
        if step.status in _ERRORS and step.resumes is None:
            usage.tool_errors += 1
            last_failed[step.parent] = step


def _request(step: Step) -> object:
    edits = [(change.path, change.old_text, change.new_text) for change in step.changes]
    return step.tool, step.command, step.path, step.query, step.arguments, edits


def _count_model_use(run: Run) -> None:
    own = [call for call in run.model_calls if call.parent is None]
    if own:
        run.model = run.model or own[-1].model
        run.usage.turns = run.usage.turns or len(own)
    tokens = tokens_of(run.model_calls)
    if any(tokens[:2]):
        for name, count in zip(TOKEN_FIELDS, tokens, strict=True):
            if getattr(run.usage, name) is None:
                setattr(run.usage, name, count)
