"""The Agent Trajectory Interchange Format (ATIF) that Harbor writes, versions 1.0 to 1.8."""

from typing import Any

from msgspec import Struct
from msgspec.json import Decoder

from auditor.model.trace import Action, GapKind, ModelCall, Session, Step, TraceError
from auditor.traces.builder import SessionBuilder
from auditor.traces.call_log import Place
from auditor.traces.conversation import Conversation
from auditor.traces.decoding import Source
from auditor.traces.text import parse_time, text_of
from auditor.traces.tool_calls import as_arguments, content_text
from auditor.traces.tool_results import json_value

Extra = dict[str, Any] | None


class Agent(Struct):
    name: str = ""
    model_name: str | None = None
    extra: Extra = None


class ToolCall(Struct):
    function_name: str
    tool_call_id: str = ""
    arguments: Any = None


class SubagentTrajectoryRef(Struct):
    trajectory_id: str | None = None


class ObservationResult(Struct):
    source_call_id: str | None = None
    content: Any = None
    subagent_trajectory_ref: list[SubagentTrajectoryRef] | None = None
    extra: Extra = None


class Observation(Struct):
    results: list[ObservationResult] = []


class Metrics(Struct):
    prompt_tokens: int | None = None  # the cached ones included
    completion_tokens: int | None = None
    cached_tokens: int | None = None
    cost_usd: float | None = None


class FinalMetrics(Struct):
    total_prompt_tokens: int | None = None
    total_completion_tokens: int | None = None
    total_cached_tokens: int | None = None
    total_cost_usd: float | None = None


class Turn(Struct):
    """What the format calls a step."""

    source: str
    timestamp: str | None = None
    model_name: str | None = None
    message: Any = None
    tool_calls: list[ToolCall] | None = None
    observation: Observation | None = None
    metrics: Metrics | None = None
    is_copied_context: bool | None = None


class Trajectory(Struct):
    agent: Agent
    steps: list[Turn]
    session_id: str | None = None
    trajectory_id: str | None = None
    final_metrics: FinalMetrics | None = None
    subagent_trajectories: list["Trajectory"] | None = None


def read(source: Source) -> list[Session]:
    sessions = []
    for line, trajectory in source.records(Decoder(Trajectory)):
        if trajectory is None:
            raise TraceError(f"the ATIF trajectory at line {line} is damaged, or does not fit the format's schema")
        builder = SessionBuilder(source, "atif", trajectory.agent.name, trajectory.session_id or "")
        if folder := text_of((trajectory.agent.extra or {}).get("cwd")):
            builder.set_cwd(folder)
        conversation = Conversation(builder)
        _Walk(conversation, trajectory).read()
        if len(builder.session.runs) == 1 and trajectory.final_metrics:
            _set_totals(builder, trajectory.final_metrics)
        sessions.append(conversation.finish())
    return [session for session in sessions if session.runs]


def _set_totals(builder: SessionBuilder, totals: FinalMetrics) -> None:
    usage = builder.run.usage
    if totals.total_prompt_tokens is not None:
        usage.input_tokens = max(totals.total_prompt_tokens - (totals.total_cached_tokens or 0), 0)
    usage.output_tokens, usage.cache_read_tokens = totals.total_completion_tokens, totals.total_cached_tokens
    usage.cost_usd = totals.total_cost_usd or usage.cost_usd


class _Walk:
    """Through one trajectory: the agent's, or a subagent's under the step that started it."""

    def __init__(self, conversation: Conversation, trajectory: Trajectory) -> None:
        self._conversation, self._trajectory = conversation, trajectory
        self._builder, self._calls = conversation.builder, conversation.calls
        self._subagents = {sub.trajectory_id: sub for sub in trajectory.subagent_trajectories or ()}
        self._unanswered: list[str] = []

    def read(self) -> None:
        for turn in self._trajectory.steps:
            place, text = Place(None, parse_time(turn.timestamp)), content_text(turn.message)
            if turn.is_copied_context:
                if not self._builder.session.steps and not self._builder.session.gaps:
                    self._builder.add_gap(GapKind.HISTORY_MISSING)
            elif self._is_late_result(turn):
                self._calls.result(self._unanswered.pop(0), text, place)
            elif turn.source == "user":
                self._conversation.user(text, place)
            elif turn.source == "agent":
                self._add_agent_turn(turn, text, place)

    def _is_late_result(self, turn: Turn) -> bool:
        """Some agents record a tool's output as the message of the next step, which is then no report."""
        return bool(self._unanswered) and turn.source != "system" and not turn.tool_calls and not turn.metrics

    def _add_agent_turn(self, turn: Turn, text: str, place: Place) -> None:
        self._count(turn, place)
        calls = turn.tool_calls or _calls_in_message(text)
        self._conversation.assistant(text if turn.tool_calls or not calls else "", place)
        results = turn.observation.results if turn.observation else []
        if len(calls) > 1 and len(results) <= 1 and all(call.function_name == "bash_command" for call in calls):
            calls = [_typed_together(calls)]
        made: dict[str, list[Step]] = {}
        for number, call in enumerate(calls):
            call_id = call.tool_call_id or f"{len(self._builder.session.steps)}.{number}"
            made[call_id] = self._conversation.call(call.function_name, as_arguments(call.arguments), call_id, place)
        for result in results:
            call_id = result.source_call_id or next(iter(made), "")
            steps = made.pop(call_id, [])
            self._add_subagents(result, steps)
            if call_id:
                self._calls.result(call_id, result.content, place, _error_flag(result))
        self._unanswered = [] if results else list(made)
        for call_id in made if results else ():
            self._calls.result(call_id, None, place)

    def _add_subagents(self, result: ObservationResult, steps: list[Step]) -> None:
        for reference in result.subagent_trajectory_ref or ():
            subagent = self._subagents.pop(reference.trajectory_id, None)
            if subagent and steps:
                with self._conversation.under(steps[0]):
                    _Walk(self._conversation, subagent).read()
            elif not steps or steps[0].action is not Action.AGENT:
                self._builder.add_gap(GapKind.SUBAGENT_STEPS_MISSING)

    def _count(self, turn: Turn, place: Place) -> None:
        metrics, model = turn.metrics or Metrics(), turn.model_name or self._trajectory.agent.model_name or ""
        cached = metrics.cached_tokens or 0
        fresh, output = max((metrics.prompt_tokens or 0) - cached, 0), metrics.completion_tokens or 0
        call = ModelCall(model, self._calls.parent, place.time, place.time, fresh, output, cached)
        self._builder.add_model_call(call)
        if metrics.cost_usd is not None:
            self._builder.run.usage.cost_usd = (self._builder.run.usage.cost_usd or 0) + metrics.cost_usd


def _error_flag(result: ObservationResult) -> bool | None:
    extra = result.extra or {}
    flags = (extra.get("tool_result_is_error"), extra.get("is_error"))
    return next((flag for flag in flags if isinstance(flag, bool)), None)


def _calls_in_message(text: str) -> list[ToolCall]:
    """Terminus, in its raw form, writes its commands as JSON in the message."""
    reply = json_value(text.strip())
    commands = reply.get("commands") if isinstance(reply, dict) else None
    return [ToolCall("bash_command", "", command) for command in commands] if isinstance(commands, list) else []


def _typed_together(calls: list[ToolCall]) -> ToolCall:
    """Keystrokes that share one view of the screen are one script."""
    lines = (text_of(as_arguments(call.arguments).get("keystrokes")).rstrip("\n") for call in calls)
    return ToolCall("bash_command", calls[0].tool_call_id, {"keystrokes": "\n".join(lines)})
