"""Runs and reports in formats that only list who said what."""

from collections.abc import Iterator
from contextlib import contextmanager

from auditor.model.trace import Action, Session, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.call_log import CallLog, Place
from auditor.traces.codex_records import INJECTED
from auditor.traces.text import first_text
from auditor.traces.tool_calls import Arguments

_CLOSING_TOOLS = frozenset({"finish", "submit", "final_answer", "attempt_completion", "mark_task_complete"})
_CLOSING_COMMAND = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"


class Conversation:
    """A run's report is the agent's last text, unless a call follows it that does more than close the task."""

    def __init__(self, builder: SessionBuilder) -> None:
        self.builder = builder
        self.calls = CallLog(builder)
        self._words = ""
        self._line: int | None = None
        self._answered = False  # the agent has said or done something in this run

    def user(self, text: str, place: Place) -> None:
        if self.calls.parent is not None or not text.strip() or text.startswith(INJECTED):
            return
        if self._words or not self.builder.session.runs:
            self._end_run()
            self.builder.begin_run(text, place.time)
        elif not self._answered:
            self.builder.run.prompt = f"{self.builder.run.prompt}\n\n{text}".strip()

    def assistant(self, text: str, place: Place) -> None:
        self.builder.note_time(place.time)
        if self.calls.parent is None and text.strip():
            self._words, self._line, self._answered = text, place.line, True

    def call(self, name: str, arguments: Arguments, call_id: str, place: Place) -> list[Step]:
        steps = self.calls.call(name, arguments, call_id, place)
        if self.calls.parent is None:
            self._answered = True
            if name in _CLOSING_TOOLS:
                self.assistant(first_text(arguments, "message", "answer", "result", "summary"), place)
            elif not any(_CLOSING_COMMAND in step.command for step in steps):
                self._words = ""
        return steps

    @contextmanager
    def under(self, agent: Step) -> Iterator[None]:
        """What is added inside is a subagent's: its calls are evidence and its words are not."""
        outer, self.calls.parent = self.calls.parent, agent.number
        agent.action = Action.AGENT
        self.calls.seen_agents.add(agent.number)
        yield
        self.calls.parent = outer

    def finish(self) -> Session:
        self._end_run()
        return self.builder.finish()

    def _end_run(self) -> None:
        self.builder.add_report(self._words, self._line)
        self.calls.abandon()
        self._words, self._answered = "", False
