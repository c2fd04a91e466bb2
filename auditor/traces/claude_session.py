"""One Claude session, built row by row."""

from sys import intern

from auditor.model.trace import Action, Ending, GapKind, ModelCall, Session, Status, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.claude_background import BackgroundWork
from auditor.traces.claude_rows import Block, Message, Row, content_text
from auditor.traces.claude_side_files import SideFiles, SubagentFile, in_time_order
from auditor.traces.claude_subagents import Subagents
from auditor.traces.claude_tools import NO_DETAILS, Details, apply_result, step_for_call
from auditor.traces.claude_turns import Turns
from auditor.traces.decoding import Source
from auditor.traces.text import parse_time, text_of

_CALLS = ("tool_use", "server_tool_use", "mcp_tool_use")
_ANSWERED = frozenset(Status) - {Status.NO_RESULT}
_MAY_RUN_SUBAGENT = frozenset({"Agent", "Task", "Workflow", "Skill"})


class ClaudeSession:
    def __init__(self, source: Source, format: str, session_id: str) -> None:
        self.builder = SessionBuilder(source, format, "claude-code", session_id)
        self._is_stream = format != "claude-transcript"
        self._turns = Turns(self.builder, self._is_stream)
        self._background = BackgroundWork(self.builder)
        self._subagents = Subagents()
        self._side_files = SideFiles(source)
        self._side_rows = [] if self._is_stream else in_time_order(self._side_files.subagents(session_id))
        self._seen: set[int] = set()
        self._calls: dict[str, Step] = {}
        self._requests: dict[str, ModelCall] = {}
        self._structured: dict[str, object] = {}  # by call id, until the host accepts it
        self._notices: list[tuple[Row, int]] = []
        self._has_main_rows = False

    def add(self, row: Row, line: int) -> None:
        if row.type != "assistant" and row.type != "user":
            self._add_host_row(row, line)
            return
        time = parse_time(row.timestamp)
        while self._side_rows and time and self._side_rows[-1][0] < time:
            self._add_side_row(*self._side_rows.pop()[1])
        if not row.is_sidechain:
            self._has_main_rows = True
        # Without main rows, it is a subagent's own file, audited by itself.
        if row.parent_tool_use_id or (row.is_sidechain and self._has_main_rows):
            self._add_subagent_row(row, line, row.parent_tool_use_id or "", "")
        elif isinstance(message := row.message, Message) and (blocks := self._new_blocks(row, message)):
            if row.cwd and row.cwd != self.builder.cwd:
                self.builder.set_cwd(row.cwd)
            if row.type == "assistant":
                self._add_reply(row, message, blocks, line, time)
            elif not self._add_results(row, blocks, line, time, "") and (text := content_text(blocks)):
                self._turns.hear(text.lstrip(), row, time)
                self._hear_notice(text, line, time)

    def _add_host_row(self, row: Row, line: int) -> None:
        kind = row.type
        if kind == "progress":
            if row.data and isinstance(inner := row.data.message, Row):
                inner.timestamp, inner.agent_id = inner.timestamp or row.timestamp, row.data.agent_id
                self._add_subagent_row(inner, line, row.progress_parent or "", "")
        elif kind == "attachment":
            self._add_attachment(row, line)
        elif kind == "system":
            self._add_system_row(row, line)
        elif kind == "result" and self._is_new(row.uuid, (row.total_cost_usd, row.duration_ms)):
            self._turns.take_result(row, line, parse_time(row.timestamp))
            for denial in row.permission_denials or ():
                if (step := self._calls.get(denial.tool_use_id)) and step.status is Status.FAILED:
                    step.status = Status.DENIED
        elif kind == "cost-state":
            self._turns.ledger.settle(row)

    def finish(self) -> Session:
        self._drain_side_rows()
        self._deliver_notices()
        self._turns.finish()
        self._subagents.mark_missing(self.builder)
        return self.builder.finish()

    def _is_new(self, uuid: str | None, content: object = None) -> bool:
        """Resuming and joining files repeat rows. Content counts too, as scrubbed files share one uuid."""
        if not uuid:
            return True
        key = hash((uuid, content))
        if key in self._seen:
            return False
        self._seen.add(key)
        return True

    def _new_blocks(self, row: Row, message: Message) -> list[Block]:
        blocks = message.content
        if not blocks:
            return []
        if isinstance(blocks, str):
            blocks = [Block("text", blocks)]
        last = blocks[-1]
        return blocks if self._is_new(row.uuid, (message.id, last.id or last.tool_use_id or last.text)) else []

    def _add_reply(self, row: Row, message: Message, blocks: list[Block], line: int, time: float | None) -> None:
        if row.is_api_error or row.error or message.model == "<synthetic>":
            if content_text(message.content) != "No response requested.":
                self._turns.fail(time)
        else:
            self._turns.begin_message(message, row, time)
            if self._notices:
                self._deliver_notices()
            self._add_calls(row, message, blocks, line, time, None, "")
            self.builder.note_time(time)

    def _add_side_row(self, line: int, row: Row | None, file: SubagentFile | None) -> None:
        if row is None:
            self.builder.add_gap(GapKind.DAMAGED_LINE)
        elif file:
            self._add_subagent_row(row, line, file.tool_use_id, file.name)

    def _drain_side_rows(self) -> None:
        """Rows later than the main file's last, but for those of subagents that it never launched."""
        for _, (line, row, file) in reversed(self._side_rows):
            if row and file and (file.tool_use_id in self._calls or self._subagents.owner(row, file.name)):
                self._add_side_row(line, row, file)

    def _add_subagent_row(self, row: Row, line: int, call_id: str, file: str) -> None:
        message = row.message
        if not (isinstance(message, Message) and (blocks := self._new_blocks(row, message))):
            return
        owner = self._calls.get(call_id) or self._subagents.owner(row, file)
        time = parse_time(row.timestamp)
        if row.type == "user":
            self._add_results(row, blocks, line, time, file)
        elif owner or (self.builder.session.runs and any(block.type in _CALLS for block in blocks)):
            parent = self._subagents.adopt(owner).number if owner else None
            self._subagents.heard_from.add(parent or 0)
            file = file or ("" if owner else self.builder.session.source)
            self._add_calls(row, message, blocks, line, time, parent, file)

    def _add_calls(
        self,
        row: Row,
        message: Message,
        blocks: list[Block],
        line: int,
        time: float | None,
        parent: int | None,
        file: str,
    ) -> None:
        is_main = parent is None and not file
        repeated = message.id in self._requests
        self._count_request(message, time, parent)
        for block in blocks:
            if block.type == "text" and is_main:
                self._turns.say(block.text or "", line)
            elif block.type in _CALLS:
                if is_main:
                    self._turns.note_call()
                earlier = self._calls.get(block.id or "")
                if not (earlier and block.id and (repeated or earlier.status is Status.NO_RESULT)):
                    arguments = block.input if isinstance(block.input, dict) else {}
                    step = step_for_call(block.name or "", arguments, block.id or "")
                    step.cwd, step.line, step.started, step.parent, step.file = row.cwd or "", line, time, parent, file
                    self._calls[step.call_id] = self.builder.add_step(step)
                    if step.tool in _MAY_RUN_SUBAGENT:
                        self._subagents.note_call(step, text_of(arguments.get("prompt")))
                        self._turns.ledger.has_hidden_requests = True
                    elif step.tool == "StructuredOutput" and is_main:
                        self._structured[step.call_id] = block.input
            elif block.tool_use_id:  # a tool that ran on the server
                self._add_result(row, block, line, time, file)

    def _count_request(self, message: Message, time: float | None, parent: int | None) -> None:
        """Each block of a message repeats its usage, with the output count growing."""
        call = self._requests.get(message.id or "")
        if call is None:
            call = self.builder.add_model_call(ModelCall(intern(message.model or ""), parent, time))
            if message.id:
                self._requests[message.id] = call
        call.ended = time
        if message.usage:
            call.input_tokens, output, call.cache_read_tokens, call.cache_write_tokens = message.usage.counts()
            if output > call.output_tokens:
                call.output_tokens = output

    def _add_results(self, row: Row, blocks: list[Block], line: int, time: float | None, file: str) -> bool:
        found = False
        for block in blocks:
            if block.type == "tool_result":
                self._add_result(row, block, line, time, file)
                found = True
            elif found and (block.text or "").startswith("[Request interrupted") and not row.is_sidechain:
                self._turns.stop(Ending.INTERRUPTED)
        return found

    def _add_result(self, row: Row, block: Block, line: int, time: float | None, file: str) -> None:
        step = self._calls.get(block.tool_use_id or "")
        if step is None:
            if not self.builder.session.steps and not self.builder.session.gaps:
                self.builder.add_gap(GapKind.HISTORY_MISSING, line)
            return
        if step.status in _ANSWERED:
            return
        structured = row.transcript_details or row.tool_use_result
        details = structured if isinstance(structured, Details) else NO_DETAILS
        text = content_text(block.content)
        if step.tool in _MAY_RUN_SUBAGENT:
            self._end_subagent(step, details)
        apply_result(step, text, bool(block.is_error), details)
        if row.denial_kind or row.executed_input or row.tool_result_meta:
            _apply_host_notes(step, row)
        if step.parent is not None:
            step.file = file
        self.builder.set_result(step, line, time)
        if step.output_file and step.gap is GapKind.OUTPUT_CUT:
            self._side_files.load_output(step, self.builder.session.id)
        self._background.observe(step, text, details)
        if step.parent is None:
            self.builder.note_time(time)
            self._turns.note_result()
            if step.call_id in self._structured and step.status is Status.OK:
                self._turns.give_structured_report(self._structured.pop(step.call_id), line)

    def _end_subagent(self, step: Step, details: Details) -> None:
        self._subagents.note_result(step, details)
        if step.number not in self._subagents.heard_from and text_of(details.agent_id).isalnum():
            for placed in self._side_files.rows(f"agent-{details.agent_id}.jsonl"):  # where version 2.0 kept it
                self._add_side_row(*placed)

    def _hear_notice(self, text: str, line: int, time: float | None) -> None:
        if text.lstrip().startswith(("<task-notification>", "<system-reminder>")) and "<task-notification>" in text:
            self._notices.append((Row(summary=text, timestamp=time), line))
            if not self._turns.is_idle:
                self._deliver_notices()

    def _deliver_notices(self) -> None:
        """One that came between turns is a step of the run that it starts."""
        for row, line in self._notices:
            time, summary = parse_time(row.timestamp), text_of(row.summary)
            if row.task_id:
                self._background.notify(row.task_id, row.tool_use_id or "", text_of(row.status), summary, line, time)
            else:
                self._background.notify_from_text(summary, line, time)
        self._notices.clear()

    def _add_attachment(self, row: Row, line: int) -> None:
        attachment = row.attachment
        if attachment is None or row.is_sidechain:
            return
        if attachment.type == "queued_command" and self._is_new(row.uuid):
            self._hear_notice(content_text(attachment.prompt), line, parse_time(row.timestamp))
        elif attachment.type == "max_turns_reached":
            self._turns.stop(Ending.TURN_LIMIT)
        elif attachment.hook_event == "Stop" and attachment.type in ("hook_additional_context", "hook_blocking_error"):
            self._turns.send_back()

    def _add_system_row(self, row: Row, line: int) -> None:
        if row.is_sidechain or not self._is_new(row.uuid, (row.subtype, row.task_id)):
            return
        match row.subtype:
            case "init":
                self._turns.restart()
                if row.cwd:
                    self.builder.set_cwd(row.cwd)
            case "task_notification":
                self._notices.append((row, line))
                if not self._turns.is_idle:
                    self._deliver_notices()
            case "stop_hook_summary" if row.hook_context:
                self._turns.send_back()
            case "stop_hook_summary" | "turn_duration":
                self._turns.end_turn_unless_sent_back()
            case "compact_boundary":
                self._turns.note_compaction()
            case "api_retry" | "api_error":
                self._turns.note_retry()


def _apply_host_notes(step: Step, row: Row) -> None:
    note = next((note for note in row.tool_result_meta or () if note.id == step.call_id), None)
    refusal = row.denial_kind or (note and note.non_execution_kind)
    if refusal and step.status is Status.FAILED and step.exit_code is None:
        step.status = Status.INTERRUPTED if refusal in ("interrupted", "cancelled") else Status.DENIED
    if step.action is Action.SHELL and (row.executed_input or (note and note.input_changed)):
        if command := text_of((row.executed_input or {}).get("command")):
            step.command = command
        elif step.status in (Status.OK, Status.FAILED):
            # A hook ran something else in its place, so the status is not this command's.
            step.status, step.exit_code, step.gap = Status.UNKNOWN, None, step.gap or GapKind.EXIT_STATUS_MISSING
