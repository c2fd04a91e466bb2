"""Logs of the payloads that Claude Code hands to hooks, whichever events their owner chose to keep."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar

from msgspec import Struct
from msgspec.json import Decoder

from auditor.model.trace import Action, Ending, GapKind, Session, Status, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.claude_background import BackgroundWork
from auditor.traces.claude_tools import NO_DETAILS, Details, apply_result, details_of, step_for_call
from auditor.traces.decoding import Source, encode
from auditor.traces.text import parse_time, text_of

NOTIFICATION = "<task-notification>"

_SHOWS_FAILURES = frozenset({"PostToolUseFailure", "PostToolBatch", "PreToolUse"})


class Payload(Struct, gc=False):
    hook_event_name: str = "PostToolUse"
    session_id: str | None = None
    prompt_id: str | None = None
    agent_id: str | None = None
    cwd: str | None = None
    model: Any = None
    timestamp: Any = None  # which many loggers add
    prompt: str | None = None
    last_assistant_message: str | None = None
    tool_name: str = ""
    tool_use_id: str | None = None
    tool_input: dict[str, Any] | None = None
    tool_response: Any = None
    error: Any = None
    is_interrupt: bool | None = None
    tool_calls: "list[Payload]" = []

    def call(self) -> Step:
        step = step_for_call(self.tool_name, self.tool_input or {}, self.tool_use_id or "")
        step.cwd = self.cwd or ""
        return step

    def apply(self, step: Step) -> Details:
        """Fill in the outcome that a PostToolUse or PostToolUseFailure payload gives."""
        if self.hook_event_name == "PostToolUseFailure":
            apply_result(step, text_of(self.error), is_error=True)
            step.status = Status.INTERRUPTED if self.is_interrupt else step.status
        elif self.tool_response is None:
            step.status, step.gap = Status.UNKNOWN, GapKind.OUTPUT_MISSING
        else:
            details = details_of(self.tool_response)
            has_own_fields = step.action in (Action.SHELL, Action.EDIT, Action.READ) and details is not NO_DETAILS
            apply_result(step, "" if has_own_fields else _as_text(self.tool_response), details=details)
            return details
        return NO_DETAILS


def _as_text(response: Any) -> str:
    match response:
        case str():
            return response
        case {"content": str() | list() as content} | {"result": str() as content} | {"text": str() as content}:
            return _as_text(content)
        case {"filenames": list() as items} | (list() as items):
            return "\n".join(map(_as_text, items))
    return encode(response).decode()


class HookSession:
    """One session, from events in the order in which its hooks fired."""

    def __init__(self, source: Source, format: str, session_id: str) -> None:
        self.builder = SessionBuilder(source, format, "claude-code", session_id)
        self._background = BackgroundWork(self.builder)
        self._agents: dict[str, Step] = {}
        self._open_agent_calls: list[Step] = []
        self._prompt_id: str | None = None

    def enter(self, cwd: str | None, prompt_id: str | None, time: float | None) -> None:
        """Call it with each event but a prompt. A log without prompts still shows where a new one began."""
        if cwd:
            self.builder.set_cwd(cwd)
        if prompt_id and self._prompt_id not in (None, prompt_id):
            self.builder.begin_run("", time)
        self._prompt_id = prompt_id or self._prompt_id
        self.builder.note_time(time)

    def hear(self, prompt: str, line: int, time: float | None) -> None:
        is_notice = prompt.lstrip().startswith(NOTIFICATION)
        self._prompt_id = None
        if not is_notice or self.has_reported():
            self.builder.begin_run(prompt, time)
        if is_notice:
            self._background.notify_from_text(prompt, line, time)

    def has_reported(self) -> bool:
        reports = self.builder.run.reports
        return bool(reports) and reports[-1].after_step == len(self.builder.session.steps)

    def begin(self, step: Step, agent_id: str | None) -> Step:
        step.parent = self._agent(agent_id).number if agent_id else None
        if step.action is Action.AGENT:
            self._open_agent_calls.append(step)
        return self.builder.add_step(step)

    def end(self, step: Step, details: Details, agent_id: str | None, line: int, time: float | None) -> None:
        """Add a step with its outcome, or give the outcome to the step that stood for it."""
        launched = text_of(details.agent_id)
        if not step.number and (standing := self._agents.get(launched)) and not standing.call_id:
            standing.call_id, standing.query, standing.status = step.call_id, step.query, step.status
            step = standing
        elif not step.number:
            self.begin(step, agent_id)
        if step.action is Action.AGENT:
            self._open_agent_calls = [call for call in self._open_agent_calls if call is not step]
            if launched:
                self._agents[launched] = step
        self.builder.set_result(step, line, time)
        self._background.observe(step, "", details)

    def _agent(self, agent_id: str) -> Step:
        """A subagent's steps are logged before the result of the call that started it."""
        if agent_id not in self._agents:
            calls = self._open_agent_calls
            self._agents[agent_id] = calls.pop(0) if calls else self.builder.add_step(Step(0, "Agent", Action.AGENT))
        return self._agents[agent_id]


class _PayloadSession(HookSession):
    def __init__(self, source: Source, session_id: str) -> None:
        super().__init__(source, "claude-hooks", session_id)
        self._events: set[str] = set()
        self._waiting: dict[object, Step] = {}
        self._answered: set[str | None] = set()

    def add(self, payload: Payload, line: int) -> None:
        event, time = payload.hook_event_name, parse_time(payload.timestamp)
        self._events.add(event)
        if event == "UserPromptSubmit":
            self.hear(payload.prompt or "", line, time)
        elif payload.tool_name or event in ("PostToolBatch", "Stop", "StopFailure"):
            self.enter(payload.cwd, None if payload.agent_id else payload.prompt_id, time)
            self.builder.run.model = self.builder.run.model or text_of(payload.model)
            self._add_work(payload, line, time)

    def finish(self) -> Session:
        if not self._events & {"PostToolUse", "PostToolBatch"}:
            for step in self._waiting.values():
                step.status, step.gap = Status.UNKNOWN, GapKind.OUTPUT_MISSING
        if not self._events & _SHOWS_FAILURES:
            for run in self.builder.session.runs:
                self.builder.add_gap(GapKind.FAILURES_NOT_LOGGED, after_step=run.first_step - 1)
        return self.builder.finish()

    def _add_work(self, payload: Payload, line: int, time: float | None) -> None:
        match payload.hook_event_name:
            case "Stop":
                self.builder.add_report(payload.last_assistant_message or "", line)
            case "StopFailure":
                self.builder.run.ending = Ending.API_ERROR
            case "PreToolUse":
                step = self._waiting[_key(payload)] = self.begin(payload.call(), payload.agent_id)
                step.line, step.started = line, time
            case "PostToolUse" | "PostToolUseFailure":
                step = self._take_call(payload)
                self.end(step, payload.apply(step), payload.agent_id, line, time)
            case "PostToolBatch":
                for call in payload.tool_calls:
                    if call.tool_use_id not in self._answered:
                        step = self._take_call(call)
                        _apply_unflagged(step, _as_text(call.tool_response or ""))
                        self.end(step, NO_DETAILS, payload.agent_id, line, time)

    def _take_call(self, payload: Payload) -> Step:
        self._answered.add(payload.tool_use_id)
        ran = payload.call()
        step = self._waiting.pop(_key(payload), ran)
        step.command = ran.command  # another hook may have rewritten it
        return step


def _key(payload: Payload) -> object:
    return payload.tool_use_id or (payload.tool_name, encode(payload.tool_input))


def _apply_unflagged(step: Step, text: str) -> None:
    """PostToolBatch, the only event for a refused call, does not say whether its text is an error."""
    apply_result(step, text, is_error=True)
    if step.status is Status.FAILED and step.exit_code is None and not text.startswith("<tool_use_error>"):
        apply_result(step, text)


class _OfSession(Protocol):
    @property
    def session_id(self) -> str | None: ...


Entry = TypeVar("Entry", bound=_OfSession, contravariant=True)


class _Collector(Protocol[Entry]):
    builder: SessionBuilder

    def add(self, entry: Entry, line: int, /) -> None: ...

    def finish(self) -> Session: ...


def by_session(entries: Iterable[tuple[int, Entry | None]], start: Callable[[str], _Collector[Entry]]) -> list[Session]:
    """Sessions that run at once share a log, so a damaged line may belong to any of them."""
    sessions: dict[str, _Collector[Entry]] = {}
    for line, entry in entries:
        if entry is None:
            for session in sessions.values():
                session.builder.add_gap(GapKind.DAMAGED_LINE, line)
            continue
        name = entry.session_id or ""
        # Last comes the session that was last at work.
        session = sessions[name] = sessions.pop(name) if name in sessions else start(name)
        session.add(entry, line)
    return [session.finish() for session in sessions.values() if session.builder.session.runs]


def read(source: Source) -> list[Session]:
    return by_session(source.records(Decoder(Payload)), lambda session_id: _PayloadSession(source, session_id))
