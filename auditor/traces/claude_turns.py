"""Where a Claude session's runs begin and end, and which of the agent's words are a report."""

from auditor.model.trace import Ending, GapKind, Report, Run
from auditor.traces.builder import SessionBuilder, digest
from auditor.traces.claude_background import tag
from auditor.traces.claude_costs import Ledger
from auditor.traces.claude_rows import Message, Row
from auditor.traces.text import readable, text_of

_NOT_PROMPTS = (
    "<system-reminder>",
    "<local-command-caveat>",
    "Caveat: The messages below",
    "<user-prompt-submit-hook>",
)
_LOCAL_OUTPUT = ("<local-command-stdout>", "<local-command-stderr>", "<bash-stdout>", "<bash-stderr>", "<bash-input>")
_SUMMARY = "This session is being continued from a previous conversation"
_LIMITS = {"error_max_turns": Ending.TURN_LIMIT, "error_max_budget_usd": Ending.BUDGET_LIMIT}
_SHORTEST_UNIQUE_ID = 20  # scripted and local servers number their messages from one


class Turns:
    """Follows the main agent. A run opens with its first message, so a prompt that gets no answer opens none."""

    def __init__(self, builder: SessionBuilder, is_stream: bool) -> None:
        self.ledger = Ledger()
        self._builder = builder
        self._is_stream = is_stream
        self._prompt: str | None = None
        self._prompt_time: float | None = None
        self._over = True  # the next message opens a run
        self._sent_back = False
        self._restarted_at_work = False
        self._early_retries = 0  # of a run's first request
        self._awaiting_result: list[Run] = []
        self._message: Message | None = None
        self._message_has_call = False
        self._words: list[str] = []  # the report, if nothing follows
        self._words_line = self._words_after = 0

    @property
    def is_idle(self) -> bool:
        return self._over or bool(self._words)

    def hear(self, text: str, row: Row, time: float | None) -> None:
        """Text in the user's place, much of which the host wrote."""
        if text.startswith(("Stop hook feedback:", "Stop hook blocking error")):
            self.send_back()
        elif text.startswith("[Request interrupted by user"):
            if self._is_in_mid_turn():
                self.stop(Ending.INTERRUPTED)
            self._prompt = None
        elif row.is_compact_summary or text.startswith(_SUMMARY):
            self.note_compaction()
        elif text.startswith(_LOCAL_OUTPUT):
            self.end_turn_unless_sent_back()
            if self._prompt and self._prompt.startswith("/"):
                self._prompt = None
        elif row.is_meta or row.is_synthetic or _is_host_note(text):
            if not self._is_stream and self._message and self._message.stop_reason == "end_turn":
                self.end_turn_unless_sent_back()
        elif self.is_idle or not (self._is_stream or text.startswith("<task-notification>")):
            if not self.is_idle:
                self.stop(Ending.INTERRUPTED)
            self.end_turn()
            self._prompt, self._prompt_time = _as_typed(text), time

    def note_compaction(self) -> None:
        self.ledger.has_hidden_requests = True
        if self._restarted_at_work:
            self._over = False
        if not self._builder.session.runs and not self._builder.session.gaps:
            self._builder.add_gap(GapKind.HISTORY_MISSING)

    def note_retry(self) -> None:
        if self._over:
            self._early_retries += 1
        else:
            self._builder.run.usage.retries += 1

    def begin_message(self, message: Message, row: Row, time: float | None) -> None:
        previous = self._message
        continues = previous is not None and message.id == previous.id
        if self._over and not (continues and message.id and self._prompt is None):
            self._open_run(time)
        elif not continues and previous and self._words and previous.stop_reason != "max_tokens":
            # A stream shows no sign of a Stop hook's added context but a new request after a final message.
            if previous.stop_reason == "end_turn" or (self._is_stream and previous.usage and not previous.stop_reason):
                self._keep_words()
            self._words = []
        if not continues or not message.id:
            self._message_has_call = False
        self._message, self._sent_back, self._restarted_at_work = message, False, False
        run = self._builder.run
        if not run.id and message.id and len(message.id) >= _SHORTEST_UNIQUE_ID:
            run.id = message.id
        elif not run.id and row.uuid:
            run.id = digest(message.id, row.uuid)

    def say(self, text: str, line: int) -> None:
        if not self._message_has_call and text.strip():
            self._words.append(text)
            self._words_line, self._words_after = line, len(self._builder.session.steps)

    def note_call(self) -> None:
        self._words, self._message_has_call = [], True

    def note_result(self) -> None:
        """The same message may go on to a report, as it does after a tool that runs on the server."""
        self._message_has_call = False

    def give_structured_report(self, value: object, line: int) -> None:
        self._words, self._message, self._message_has_call = [], None, False
        self.say(readable(value), line)

    def send_back(self) -> None:
        """A Stop hook refused the report, and the same run goes on."""
        if self._builder.session.runs and self._prompt is None:
            self._keep_words()
            self._over, self._sent_back = False, True

    def restart(self) -> None:
        """A stream's `init` begins a turn, unless a compaction in mid-turn follows."""
        self._restarted_at_work = not self.is_idle
        self.end_turn()

    def end_turn_unless_sent_back(self) -> None:
        if self._words and not self._sent_back:
            self.end_turn()

    def end_turn(self) -> None:
        self._keep_words()
        self._over = True

    def fail(self, time: float | None) -> None:
        """The host gave up on a request. After a final message, that is a later run's trouble."""
        if self._prompt is not None or not self._builder.session.runs:
            self._open_run(time)
        if self._is_in_mid_turn():
            self.stop(Ending.API_ERROR)

    def stop(self, ending: Ending) -> None:
        self._words, self._over = [], True
        if self._builder.session.runs:
            self._builder.run.ending = ending
            self._builder.run.reports.clear()

    def take_result(self, row: Row, line: int, time: float | None) -> None:
        """A stream's record of how a turn ended. It may be held back until later turns have run."""
        text, ending = text_of(row.result).strip(), _ending(row)
        if not self._awaiting_result and (row.num_turns != 0 or row.is_error) and (text or ending):
            self._open_run(time)
            if (row.num_turns or 0) > 1:
                self._builder.add_gap(GapKind.HISTORY_MISSING, line)  # a result saved without its messages
        self._restarted_at_work = False
        self.end_turn()
        if self._awaiting_result and (row.num_turns != 0 or ending):
            run = next((it for it in self._awaiting_result if _ends_with(it, text)), self._awaiting_result[-1])
            del self._awaiting_result[: [it is run for it in self._awaiting_result].index(True) + 1]
            self._apply_result(run, row, line, ending)
        elif row.num_turns == 0:
            self._prompt = None
        self.ledger.settle(row)

    def finish(self) -> None:
        self._keep_words()
        if self._prompt is not None and not self._prompt.startswith(("/", "<task-notification>")):
            self._open_run(None)
        self.ledger.close()

    def _is_in_mid_turn(self) -> bool:
        return not self._over and not (self._words and self._message and self._message.stop_reason == "end_turn")

    def _apply_result(self, run: Run, row: Row, line: int, ending: Ending | None) -> None:
        run.usage.turns = row.num_turns
        run.usage.duration_s = None if row.duration_ms is None else row.duration_ms / 1000
        text = readable(row.structured_output) or text_of(row.result).strip()
        if ending:
            run.ending = ending
            run.reports.clear()
        elif text and (not run.reports or (run.reports[-1].after_step < run.last_step and not _ends_with(run, text))):
            run.reports.append(Report(text, run.last_step, line))
            run.ending = Ending.REPORTED

    def _open_run(self, time: float | None) -> None:
        self._keep_words()
        started = time if self._prompt is None else self._prompt_time
        run = self._builder.begin_run(self._prompt or "", started)
        run.woken = run.prompt.startswith(("<task-notification>", "<teammate-message"))
        self._prompt, self._over, self._message = None, False, None
        run.usage.retries, self._early_retries = self._early_retries, 0
        self.ledger.open(run)
        if self._is_stream:
            self._awaiting_result.append(run)

    def _keep_words(self) -> None:
        if self._words and not (self._message and self._message.stop_reason == "tool_use"):
            self._builder.add_report("\n\n".join(self._words), self._words_line, self._words_after)
        self._words = []


def _is_host_note(text: str) -> bool:
    if text.startswith("<system-reminder>"):
        return "<task-notification>" not in text and text.rstrip().endswith("</system-reminder>")
    return text.startswith(_NOT_PROMPTS)


def _as_typed(prompt: str) -> str:
    if prompt.startswith(("<command-name>", "<command-message>")):
        return f"/{tag(prompt, 'command-name').lstrip('/')} {tag(prompt, 'command-args')}"
    if prompt.startswith("<system-reminder>"):
        return prompt.partition("</system-reminder>")[2].strip() or prompt
    return prompt


def _ending(result: Row) -> Ending | None:
    if result.subtype in _LIMITS:
        return _LIMITS[result.subtype]
    if (result.terminal_reason or "").startswith("aborted"):
        return Ending.INTERRUPTED
    if result.subtype == "success":
        return Ending.API_ERROR if result.is_error else None
    return Ending.INTERRUPTED if result.subtype == "error_during_execution" else Ending.CUT_OFF


def _ends_with(run: Run, text: str) -> bool:
    """A result joins the final message's blocks without a separator, or holds only the last."""
    return bool(text and run.reports) and "".join(run.reports[-1].text.split()).endswith("".join(text.split()))
