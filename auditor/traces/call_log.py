"""Pairs tool calls with their results, and follows the commands that outlive their call."""

from msgspec import Struct

from auditor.model.trace import Action, GapKind, Status, Step
from auditor.traces import claude_tools
from auditor.traces.builder import SessionBuilder, continue_step
from auditor.traces.patch import APPLIED
from auditor.traces.text import first_text, pattern
from auditor.traces.tool_calls import Arguments, content_text, step_for_tool
from auditor.traces.tool_results import Outcome, read_outcome


class Place(Struct, frozen=True, gc=False):
    """Where and when the trace records something."""

    line: int | None = None
    time: float | None = None


class _Call(Struct, gc=False):
    steps: list[Step]
    script: str = ""


class CallLog:
    def __init__(self, builder: SessionBuilder) -> None:
        self.builder = builder
        self.parent: int | None = None  # the agent step that the next calls run under
        self.seen_agents: set[int] = set()  # the agent steps whose own steps are in the trace
        self._open_file = ""  # SWE-agent edits the file that it last opened
        self._waiting: dict[str, _Call] = {}
        self._processes: dict[str, Step] = {}
        self._looks: dict[int, list[Step]] = {}  # at each command that is still running
        self._cells: dict[str, _Call] = {}
        self._unnamed = 0

    def call(self, name: str, arguments: Arguments, call_id: str, place: Place) -> list[Step]:
        """The steps of one call: several for a script."""
        if not call_id or call_id in self._waiting:
            self._unnamed += 1
            call_id = f"{call_id}#{self._unnamed}"
        script = first_text(arguments, "input") if name == "exec" else ""
        if "tools." in script:
            call = _Call(self._script_steps(script), script)
        elif name == "wait" and (cell := self._cells.pop(str(arguments.get("cell_id")), None)):
            call = _Call([self._later_look(step) for step in cell.steps], cell.script)
        else:
            call = _Call([self._step(name, arguments)])
        self._waiting[call_id] = call
        for step in call.steps:
            if not step.number:
                step.call_id, step.line, step.started, step.parent = call_id, place.line, place.time, self.parent
                self.builder.add_step(step)
        self.builder.note_time(place.time)
        return call.steps

    def result(self, call_id: str, content: object, place: Place, failed: bool | None = None) -> list[Step]:
        """Settle the call of that id or, with no id, the oldest that waits. A `content` of None was not recorded."""
        call = self._waiting.pop(call_id or next(iter(self._waiting), ""), None)
        if call is None:
            return []
        self.builder.note_time(place.time)
        if call.script:
            self._settle_script(call, content, place)
        else:
            self._settle_call(call.steps[0], None if content is None else content_text(content), place, failed)
        return call.steps

    def abandon(self) -> None:
        """The calls that still wait will get no result."""
        self._waiting.clear()

    def settle(self, step: Step, outcome: Outcome, place: Place) -> None:
        step.status, step.output, step.exit_code = outcome.status, outcome.output, outcome.exit_code
        step.gap = outcome.gap
        self._gather_output(step)
        if outcome.process and step.tool != "write_stdin":
            self._processes[outcome.process] = self._origin(step)
        if step.action is Action.SHELL and APPLIED not in step.output:
            step.changes = ()
        self.builder.set_result(step, place.line, place.time)
        if step.action is Action.AGENT and step.status is not Status.FAILED and step.number not in self.seen_agents:
            self.builder.add_gap(GapKind.SUBAGENT_STEPS_MISSING, place.line, step.number)

    def end_unseen(self, running: Step, outcome: Outcome, place: Place) -> None:
        """Add the exit and whole output of a command, unless the agent has seen it end."""
        if self._looks.pop(running.number, None):
            self.settle(self.builder.resume(running, running.tool, place.line, place.time), outcome, place)

    def _gather_output(self, step: Step) -> None:
        """The look that ends a command holds all its output, as an exit code says nothing of the last part alone."""
        origin = step.resumes or step.number
        if step.status is Status.RUNNING:
            self._looks.setdefault(origin, []).append(step)
        elif step.resumes and (looks := self._looks.pop(origin, None)):
            step.output = "".join(look.output for look in (*looks, step))
            step.gap = next(filter(None, (look.gap for look in (step, *looks))), None)

    def _step(self, name: str, arguments: Arguments) -> Step:
        if name == "write_stdin" and (running := self._processes.get(str(arguments.get("session_id")))):
            return continue_step(Step(0, name, Action.SHELL), running)
        if name in ("edit", "insert") and self._open_file and arguments.keys() & {"search", "text", "replacement_text"}:
            arguments = {"path": self._open_file, **arguments}
        return step_for_tool(name, arguments)

    def _settle_call(self, step: Step, text: str | None, place: Place, failed: bool | None) -> None:
        if text is not None and failed is not None and step.tool in claude_tools.ACTIONS and step.tool.istitle():
            # Claude Code's own tools, whose error flag is exact.
            claude_tools.apply_result(step, text, failed)
            return self.settle(step, Outcome(step.output, step.status, step.exit_code, step.gap), place)
        if text and text.endswith("bash-$") and (shown := pattern(r"\(Open file: (/.*)\)\s").search(text[-2000:])):
            self._open_file = shown[1]
        outcome = read_outcome(text, step.action, failed)
        if step.resumes is not None and outcome.status is Status.FAILED and outcome.exit_code is None:
            outcome = Outcome("", Status.RUNNING)  # the look failed, which says nothing of the command
        return self.settle(step, outcome, place)

    def _script_steps(self, script: str) -> list[Step]:
        from auditor.traces.codex_script import script_calls

        return [
            Step(0, name, Action.SERVICE, arguments={"script": script}, gap=GapKind.OUTPUT_MISSING)
            if arguments is None
            else self._step(name, arguments)
            for name, arguments in script_calls(script)
        ]

    def _later_look(self, step: Step) -> Step:
        """A waiting script's commands are resumed; its other calls just get their result late."""
        if step.action is not Action.SHELL:
            return step
        return continue_step(Step(0, "wait", Action.SHELL), self._origin(step))

    def _origin(self, step: Step) -> Step:
        return self.builder.session.steps[(step.resumes or step.number) - 1]

    def _settle_script(self, call: _Call, content: object, place: Place) -> None:
        from auditor.traces.codex_script import prints_own_words, script_outcomes

        cell, outcomes = script_outcomes(call.steps, content, prints_own_words(call.script))
        if cell:
            self._cells[cell] = call
        for step, outcome in zip(call.steps, outcomes, strict=True):
            if step.gap and step.action is Action.SERVICE:
                self.builder.add_gap(GapKind.OUTPUT_MISSING, place.line)  # it could have been any command
            self.settle(step, outcome, place)
