"""The event stream of `codex exec --json`. It has no prompt, model or times."""

import shlex
from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from auditor.model.trace import Action, Ending, FileChange, GapKind, Operation, Session, Status, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.codex_records import Tokens
from auditor.traces.decoding import Source
from auditor.traces.text import readable, text_of
from auditor.traces.tool_calls import as_arguments, content_text, step_for_tool
from auditor.traces.tool_results import Outcome, exited, json_value, without_status

_OPERATIONS = {"add": Operation.CREATE, "delete": Operation.DELETE}
_STATUSES = {"completed": Status.OK, "failed": Status.FAILED, "declined": Status.DENIED, "in_progress": Status.RUNNING}


class _Change(Struct, gc=False):
    path: str
    kind: Any = None


class _Item(Struct, gc=False):
    id: str = ""
    type: str = ""
    item_type: str = ""  # September 2025
    text: str = ""
    command: str = ""
    aggregated_output: str | None = None
    exit_code: int | None = None
    status: str = "completed"
    changes: list[_Change] = []
    server: str = ""
    tool: str = ""
    query: str = ""
    arguments: Any = None
    result: Any = None


class _Event(Struct, gc=False):
    type: str
    thread_id: str = ""
    session_id: str = ""
    item: _Item | None = None
    usage: Tokens | None = None


def read(source: Source) -> list[Session]:
    threads: list[_Thread] = []
    for line, event in source.records(Decoder(_Event)):
        thread_id = event.thread_id or event.session_id if event else ""
        if not threads or (thread_id and threads[-1].builder.session.id not in ("", thread_id)):
            threads.append(_Thread(SessionBuilder(source, "codex-exec", "codex")))
        threads[-1].add(event, line)
    return [session for thread in threads if (session := thread.finish()).runs]


class _Thread:
    def __init__(self, builder: SessionBuilder) -> None:
        self.builder = builder
        self._steps: dict[str, Step] = {}
        self._message: tuple[str, int, int] | None = None
        self._has_turn_events = False

    def add(self, event: _Event | None, line: int) -> None:
        if event is None:
            self.builder.add_gap(GapKind.DAMAGED_LINE, line)
        elif event.item:
            self._add_item(event.item, event.type == "item.completed", line)
        elif event.type in ("thread.started", "session.created"):
            self.builder.session.id = event.thread_id or event.session_id
        elif event.type == "turn.started":
            self.builder.begin_run()
            self._steps, self._message, self._has_turn_events = {}, None, True
        elif event.type == "turn.failed":
            self.builder.run.ending = Ending.API_ERROR
        elif event.type == "turn.completed":
            self._complete_turn(event.usage)

    def finish(self) -> Session:
        if not self._has_turn_events:
            self._complete_turn(None)
        return self.builder.finish()

    def _complete_turn(self, tokens: Tokens | None) -> None:
        if self._message:
            text, line, after_step = self._message
            # With an output schema the report is JSON.
            self.builder.add_report(readable(json_value(text)) or text, line, after_step)
            self._message = None
        if tokens:
            usage = self.builder.run.usage
            usage.input_tokens = max(tokens.input_tokens - tokens.cached_input_tokens, 0)
            usage.cache_read_tokens, usage.output_tokens = tokens.cached_input_tokens, tokens.output_tokens

    def _add_item(self, item: _Item, completed: bool, line: int) -> None:
        kind = item.type or item.item_type
        if kind in ("agent_message", "assistant_message"):
            self._message = item.text, line, len(self.builder.session.steps)
            return
        step = self._steps.pop(item.id, None)
        if step is None:
            if (step := _step(kind, item)) is None:
                return
            step.call_id, step.line = item.id, line
            self.builder.add_step(step)
        if not completed:
            self._steps[item.id] = step
            return
        outcome = _outcome(kind, item)
        step.status, step.output, step.exit_code, step.gap = outcome.status, outcome.output, item.exit_code, outcome.gap
        self.builder.set_result(step, line)
        if step.action is Action.AGENT:
            self.builder.add_gap(GapKind.SUBAGENT_STEPS_MISSING, line)


def _step(kind: str, item: _Item) -> Step | None:
    match kind:
        case "command_execution":
            return step_for_tool("shell", {"command": _words(item.command)})
        case "file_change":
            changes = (FileChange(c.path, _OPERATIONS.get(text_of(c.kind), Operation.MODIFY)) for c in item.changes)
            return Step(0, "apply_patch", Action.EDIT, changes=tuple(changes))
        case "mcp_tool_call":
            return Step(0, f"mcp__{item.server}__{item.tool}", Action.SERVICE, arguments=as_arguments(item.arguments))
        case "web_search":
            return Step(0, kind, Action.WEB, query=item.query)
        case "collab_tool_call":
            return Step(0, item.tool, Action.AGENT)
    return None


def _words(command: str) -> list[str] | str:
    """The stream quotes the whole `bash -lc SCRIPT` as one line."""
    if not any(flag in command[:200] for flag in (" -lc ", " -c ", " -Command ")):
        return command
    try:
        words = shlex.split(command)
    except ValueError:
        return command
    return (
        words
        if len(words) > 2 and words[-2] in ("-lc", "-c", "-Command") and words[0].endswith(("sh", "shell", ".exe"))
        else command
    )


def _outcome(kind: str, item: _Item) -> Outcome:
    status, output = _STATUSES.get(item.status, Status.UNKNOWN), item.aggregated_output or ""
    if kind != "command_execution":
        return Outcome(content_text(item.result.get("content")) if isinstance(item.result, dict) else "", status)
    if item.exit_code is not None and status is not Status.DENIED:
        return exited(output, item.exit_code)
    return without_status(output) if status is Status.OK else Outcome(output, status)
