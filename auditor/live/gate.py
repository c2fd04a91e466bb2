"""Audit a report at a Stop event, and decide whether to send the agent back.

The gate reads the CLI's transcript, not the message stream, as Stop fires however far behind the caller's iterator is.
"""

import os
import time
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from auditor.live import feedback
from auditor.live.latest_runs import audit_latest
from auditor.live.prompt_state import PromptState, read_prompt_state
from auditor.model.audit import Audit
from auditor.model.options import Options
from auditor.model.trace import Ending, Report, Session, TraceError
from auditor.policy import FailOn
from auditor.traces import read_file

NOT_SENT_BACK = "the agent was not sent back: "

_TURNS_TO_MEND = 3  # an edit, a check and the report
_COST_MARGIN = 2  # later requests carry a longer conversation
_MOST_BLOCKS_IN_A_ROW = 8  # the CLI overrides the next one and loses the report
_POLL_S = 0.01


class Limits(Struct, frozen=True):
    """What the CLI was started with."""

    max_turns: int | None = None
    has_budget: bool = False


class Decision(Struct, frozen=True):
    audit: Audit
    feedback: str = ""  # for the agent, when it is sent back
    obstacle: str = ""  # why it is not, although its report fails


class Stop(Struct, frozen=True):
    """A Stop or SubagentStop payload."""

    hook_event_name: str = "Stop"
    session_id: str | None = None
    prompt_id: str | None = None
    transcript_path: str | None = None
    agent_transcript_path: str | None = None
    agent_type: str | None = None
    stop_hook_active: bool = False
    last_assistant_message: str | None = None
    earlier_blocks: int = 0  # of this prompt, where the caller has counted them

    @property
    def of_subagent(self) -> bool:
        return self.hook_event_name == "SubagentStop"

    @property
    def message(self) -> str:
        return (self.last_assistant_message or "").strip()

    def is_missing_from(self, state: PromptState) -> bool:
        """Whether even the prompt is still to be written. A background subagent outlives the one that started it."""
        return not self.of_subagent and len({state.prompt_id, self.prompt_id} - {None}) > 1

    def is_written_in(self, state: PromptState) -> bool:
        # An agent that is sent back may say the same again, so the words alone do not tell.
        if self.is_missing_from(state) or len(state.feedback) < max(self.earlier_blocks, self.stop_hook_active):
            return False
        if state.said_last is None:
            return state.structured and not state.awaits_result and not self.message
        return state.said_last.endswith(self.message) or self.message.endswith(state.said_last)


class Gate(Struct, frozen=True):
    options: Options
    limits: Callable[[], Limits]  # asked only before a block
    fail_on: FailOn = FailOn.CHECKS
    max_blocks: int = 1
    warn: bool = False
    patience_s: float = 1.0  # how long to wait for the transcript to be flushed

    def review(self, payload: Mapping[str, Any]) -> Decision | None:
        """None when there is nothing to judge. Raises TraceError when the transcript cannot be read."""
        stop = msgspec.convert(payload, Stop)
        if stop.of_subagent and (stop.agent_type == "" or not stop.agent_transcript_path):
            return None  # compaction fires SubagentStop too
        path = os.path.expanduser((stop.agent_transcript_path if stop.of_subagent else stop.transcript_path) or "")
        if not path:
            raise TraceError("the hook's payload names no transcript")
        state = self._await_flush(path, stop)
        session = _read_session(path, stop)
        if not stop.is_written_in(state) and stop.message:
            if stop.is_missing_from(state):
                raise TraceError(f"{path}: this turn is not in the transcript yet")
            _supply_report(session, stop.message)
            state.requests.add("the one that is not written yet")
            state.feedback += state.later_feedback
        (audit,) = audit_latest(session, self.options, 1)
        if not feedback.objections(audit, self.fail_on):
            return Decision(audit)
        limits = Limits() if self.warn else self.limits()
        turns_left = None if limits.max_turns is None or stop.of_subagent else limits.max_turns - len(state.requests)
        if obstacle := self._obstacle(state, stop) or _shortage(state, audit, limits, turns_left):
            audit.notes.append(NOT_SENT_BACK + obstacle)
            return Decision(audit, obstacle=obstacle)
        return Decision(audit, feedback.for_agent(audit, self.fail_on, turns_left))

    def _await_flush(self, path: str, stop: Stop) -> PromptState:
        deadline = time.monotonic() + self.patience_s
        while True:
            state = read_prompt_state(path, stop.of_subagent) if os.path.isfile(path) else PromptState()
            if stop.is_written_in(state) or time.monotonic() > deadline:
                return state
            time.sleep(_POLL_S)

    def _obstacle(self, state: PromptState, stop: Stop) -> str:
        blocks = max(stop.earlier_blocks, sum(feedback.OPENING in text for text in state.feedback))
        if stop.stop_hook_active and not state.feedback:
            blocks = self.max_blocks  # they cannot be counted, so risk no loop
        if self.warn:
            return "the gate only warns"
        if state.awaits_result or stop.is_missing_from(state):
            return "the transcript still lacks the last steps"
        if state.structured:
            return "the CLI ignores a block after structured output"
        if blocks >= self.max_blocks or len(state.feedback) >= _MOST_BLOCKS_IN_A_ROW:
            return "it has had all the tries allowed for one prompt"
        return ""


def _read_session(path: str, stop: Stop) -> Session:
    try:
        sessions = read_file(path)
    except TraceError as error:
        raise TraceError(f"{path}: {error}") from error
    return next((session for session in sessions if session.id == stop.session_id), sessions[-1])


def _supply_report(session: Session, text: str) -> None:
    run = session.runs[-1]
    if not run.reports or (run.reports[-1].text, run.reports[-1].after_step) != (text, len(session.steps)):
        run.reports.append(Report(text, len(session.steps)))
    run.ending = Ending.REPORTED


def _shortage(state: PromptState, audit: Audit, limits: Limits, turns_left: int | None) -> str:
    """A block that runs into a limit turns a finished run into an error with no report."""
    if turns_left is not None and turns_left < _TURNS_TO_MEND:
        return f"max_turns leaves {max(turns_left, 0)} of the {_TURNS_TO_MEND} turns that it may need"
    if not limits.has_budget and not state.budget_left:
        return ""
    cost = _request_cost(state, audit)
    if cost is None or not state.budget_left:
        return "the run has a budget, and what is left of it is not known"
    # The CLI's last figure is from before the request that wrote the report.
    if state.budget_left[0] - cost < _TURNS_TO_MEND * cost * _COST_MARGIN:
        return "too little of the budget is left"
    return ""


def _request_cost(state: PromptState, audit: Audit) -> float | None:
    if costs := [earlier - later for later, earlier in pairwise(state.budget_left)]:
        return max(costs[:_TURNS_TO_MEND])
    from auditor.history.prices import estimate

    return estimate(audit)
