"""Codex's session files ("rollouts"), from the single documents of 2025 to code mode."""

from collections.abc import Callable

import msgspec
from msgspec import Raw
from msgspec.json import Decoder

from auditor.model.trace import Action, Ending, GapKind, ModelCall, Session, Status, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.call_log import CallLog, Place
from auditor.traces.codex_records import INJECTED, Item, Line, Tokens
from auditor.traces.decoding import Source, encode
from auditor.traces.text import parse_time, pattern, text_of
from auditor.traces.tool_calls import as_arguments, content_text
from auditor.traces.tool_results import Outcome, exited

_LINE = Decoder(Line)
_UNTIMED = frozenset({"token_count", "agent_message", "turn_context"})  # frequent, and their times are not used


def read(source: Source) -> list[Session]:
    rollouts = [_Rollout(source)]
    for number, line in source.records(_LINE):
        rollout = rollouts[-1]
        if line is None:
            rollout.builder.add_gap(GapKind.DAMAGED_LINE, number)
        elif line.items is not None:
            rollout.begin_session(line.session or line, Place(number))
            for item in line.items:
                if handler := _HANDLERS.get(item.type):
                    handler(rollout, item, Place(number))
        else:
            item = line.payload or line
            kind = item.type or line.type or ("session_meta" if line.id else "")
            if kind == "session_meta" and rollout.is_another_session(item):
                rollouts.append(rollout := _Rollout(source))
            if handler := _HANDLERS.get(kind):
                handler(rollout, item, Place(number, None if kind in _UNTIMED else parse_time(line.timestamp)))
    return [session for rollout in rollouts if (session := rollout.finish()).runs]


class _Rollout:
    def __init__(self, source: Source) -> None:
        self.builder = SessionBuilder(source, "codex-rollout", "codex")
        self._calls = CallLog(self.builder)
        self._model = self._turn_id = ""
        self._in_turn = False  # between the events that start and end a turn, which old versions lack
        self._run_open = False
        self._message: tuple[str, int | None, int] | None = None  # the turn's last words so far, their line and step
        self._message_is_final = False
        self._request: ModelCall | None = None
        self._idle_since: float | None = None
        self._total = Tokens()
        self._running: dict[str, Step] = {}
        self._exits: dict[str, tuple[int, Raw, Place]] = {}

    def is_another_session(self, header: Item) -> bool:
        """Files may be joined. A fork repeats its parent's header at once, and a resumed session its own."""
        return bool(self.builder.session.runs) and header.id != self.builder.session.id

    def finish(self) -> Session:
        self._end_run()
        return self.builder.finish()

    def begin_session(self, item: Item, place: Place) -> None:
        self.builder.session.id = self.builder.session.id or text_of(item.id)
        self.set_context(item, place)

    def set_context(self, item: Item, place: Place) -> None:
        self._model = text_of(item.model) or self._model
        if folder := text_of(item.cwd):
            self.builder.set_cwd(folder)

    def begin_turn(self, item: Item, place: Place) -> None:
        self._end_run()
        self._in_turn, self._turn_id = True, text_of(item.turn_id)

    def end_turn(self, item: Item, place: Place) -> None:
        if self._run_open:
            self.builder.note_time(place.time)
            last = text_of(item.last_agent_message)
            if item.type == "turn_aborted":
                self.builder.run.ending = Ending.INTERRUPTED
            elif last and not self._message:
                self._message = last, place.line, len(self.builder.session.steps)
            self._message_is_final |= bool(last)
        self._end_run()
        self._in_turn = False

    def note_error(self, item: Item, place: Place) -> None:
        if self._run_open and not self._message_is_final:
            self.builder.run.ending = Ending.API_ERROR

    def note_compaction(self, item: Item, place: Place) -> None:
        if not self.builder.session.steps:
            self.builder.add_gap(GapKind.HISTORY_MISSING, place.line)

    def add_prompt(self, item: Item, place: Place) -> None:
        """A prompt is recorded twice, as a message and as an event."""
        text = (text_of(item.message) or content_text(item.content)).strip()
        if text.startswith(INJECTED):
            if not self.builder.cwd and (folder := pattern(r"<cwd>([^<]+)</cwd>").search(text)):
                self.builder.set_cwd(folder[1])
            return
        if self._run_open and not self._message_is_final:
            run = self.builder.run
            untouched = run.last_step < run.first_step and not self._message
            if untouched and (item.type == "user_message" or not run.prompt):
                run.prompt = text
            if untouched or self._in_turn:
                return  # the repeat, or words that steer the turn under way
        self._end_run()
        self._begin_run(text, place)

    def add_message(self, item: Item, place: Place) -> None:
        if item.role == "user":
            self.add_prompt(item, place)
        elif item.role in ("assistant", None) and (text := text_of(item.message) or content_text(item.content)):
            if item.role:
                self.note_request(item, place)
            if self._run_open:
                self._add_unseen_exits()
                self._message = text, place.line, len(self.builder.session.steps)
                self._message_is_final = item.phase != "commentary"

    def add_completed_item(self, item: Item, place: Place) -> None:
        match item.item:
            case {"type": "UserMessage", "content": content}:
                self.add_prompt(Item("user_message", content=content), place)
            case {"type": "CommandExecution", "id": call_id, "exit_code": int(code), "aggregated_output": output}:
                self.note_exit(Item(call_id=call_id, exit_code=code, aggregated_output=Raw(encode(output))), place)

    def note_request(self, item: Item, place: Place) -> None:
        """The model produced something."""
        if not self._run_open:
            self._begin_run("", place)
        if self._request is None:
            self._request = self.builder.add_model_call(ModelCall(self._model, started=self._idle_since))
        self._request.ended = place.time
        self.builder.note_time(place.time)

    def count_tokens(self, item: Item, place: Place) -> None:
        """The total runs over the session, and is often repeated."""
        total = item.info and item.info.total_token_usage
        if not item.info or not total or total == self._total:
            return
        self._total, used = total, item.info.last_token_usage
        if used and self.builder.session.runs and (calls := self.builder.run.model_calls):
            calls[-1].input_tokens += max(used.input_tokens - used.cached_input_tokens, 0)
            calls[-1].cache_read_tokens += used.cached_input_tokens
            calls[-1].output_tokens += used.output_tokens

    def add_call(self, item: Item, place: Place) -> None:
        self.note_request(item, place)
        self._message, self._message_is_final = None, False
        name = text_of(item.name) or item.type.removesuffix("_call")
        if text_of(item.namespace).startswith("mcp__"):
            name = f"{item.namespace.rstrip('_')}__{name.lstrip('_')}"
        call_id = text_of(item.call_id) or text_of(item.id) or f"line {place.line}"
        arguments = as_arguments(item.arguments or item.input or item.action)
        self._calls.call(name, arguments, call_id, place)
        if name == "web_search":  # the server runs it, and keeps the result
            self._calls.result(call_id, "", place)

    def add_result(self, item: Item, place: Place) -> None:
        self._request, self._idle_since = None, place.time
        call_id, output = text_of(item.call_id) or text_of(item.id), item.output
        if isinstance(output, dict):
            output = output["content"] if "content" in output else encode(output).decode()
        for step in self._calls.result(call_id, output or "", place):
            if step.status is Status.RUNNING and step.resumes is None:
                self._running[call_id] = step
            elif (ended := self._exits.pop(call_id, None)) and step.action is Action.SHELL and step.gap:
                self._calls.settle(step, _exit_outcome(*ended[:2]), place)

    def note_exit(self, item: Item, place: Place) -> None:
        """Some versions record each command's exit and whole output, whether or not the model saw them."""
        if isinstance(item.exit_code, int):
            self._exits[text_of(item.call_id)] = item.exit_code, item.aggregated_output, place

    def _add_unseen_exits(self) -> None:
        """Give an outcome to each command that has ended since the agent last looked at it."""
        for call_id, (code, output, place) in self._exits.items():
            if running := self._running.pop(call_id, None):
                self._calls.end_unseen(running, _exit_outcome(code, output), place)
        self._exits.clear()

    def _begin_run(self, prompt: str, place: Place) -> None:
        self.builder.begin_run(prompt, place.time).id = self._turn_id if self._turn_id != "REDACTED" else ""
        self._run_open, self._turn_id, self._idle_since = True, "", place.time

    def _end_run(self) -> None:
        if self._message and self._message_is_final:
            self.builder.add_report(*self._message)
        self._run_open, self._message, self._message_is_final, self._request = False, None, False, None


def _exit_outcome(code: int, output: Raw) -> Outcome:
    try:
        return exited(text_of(msgspec.json.decode(output)), code)
    except ValueError:
        return Outcome("", exited("", code).status, code, GapKind.OUTPUT_MISSING)


_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call")
_HANDLERS: dict[str, Callable[[_Rollout, Item, Place], None]] = {
    "session_meta": _Rollout.begin_session,
    "turn_context": _Rollout.set_context,
    "compacted": _Rollout.note_compaction,
    "user_message": _Rollout.add_prompt,
    "item_completed": _Rollout.add_completed_item,
    "reasoning": _Rollout.note_request,
    "token_count": _Rollout.count_tokens,
    "exec_command_end": _Rollout.note_exit,
    "error": _Rollout.note_error,
    **dict.fromkeys(("task_started", "turn_started"), _Rollout.begin_turn),
    **dict.fromkeys(("task_complete", "turn_complete", "turn_aborted"), _Rollout.end_turn),
    **dict.fromkeys(("message", "agent_message"), _Rollout.add_message),
    **dict.fromkeys(_CALLS, _Rollout.add_call),
    **dict.fromkeys((f"{call}_output" for call in _CALLS), _Rollout.add_result),
}
