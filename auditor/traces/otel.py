"""OpenTelemetry traces with GenAI or OpenInference spans. Each trace is a run."""

from typing import Any

from auditor.model.trace import Action, GapKind, ModelCall, NotATraceError, Session
from auditor.traces.builder import SessionBuilder
from auditor.traces.call_log import CallLog, Place
from auditor.traces.decoding import RECORD, Source, encode
from auditor.traces.otel_messages import input_prompt, output_text, tool_content
from auditor.traces.otel_spans import Span, spans_in
from auditor.traces.text import first_text, readable
from auditor.traces.tool_calls import Arguments, as_arguments, content_text
from auditor.traces.tool_results import json_value, python_value

_AGENT, _MODEL, _TOOL = "agent", "model", "tool"
_KINDS = {
    **dict.fromkeys(("invoke_agent", "AGENT"), _AGENT),
    **dict.fromkeys(("chat", "text_completion", "generate_content", "call_llm", "LLM"), _MODEL),
    **dict.fromkeys(("execute_tool", "TOOL"), _TOOL),
}
_KIND = ("gen_ai.operation.name", "openinference.span.kind", "llm.request.type")
_TOOL_NAME = ("gen_ai.tool.name", "tool.name", "tool_name")
_ARGUMENTS = ("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gcp.vertex.agent.tool_call_args", "input.value")
_RESULT = ("gen_ai.tool.call.result", "gen_ai.output", "gcp.vertex.agent.tool_response", "output.value")
_MODEL_NAME = ("gen_ai.response.model", "gen_ai.request.model", "llm.model_name", "model")
_INPUT_TOKENS = ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt")
_OUTPUT_TOKENS = ("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion")
_CACHE_READ = (
    "gen_ai.usage.cache_read.input_tokens",
    "gen_ai.usage.cache_read_input_tokens",
    "llm.token_count.prompt_details.cache_read",
)
_CACHE_WRITE = ("gen_ai.usage.cache_creation.input_tokens", "llm.token_count.prompt_details.cache_write")


def read(source: Source) -> list[Session]:
    traces: dict[str, dict[str, Span]] = {}
    damaged = []
    for line, record in source.records(RECORD):
        if record is None:
            damaged.append(line)
        for span in spans_in(record or {}, line):
            traces.setdefault(span.trace, {})[span.id] = span
    builders: dict[str, SessionBuilder] = {}
    for trace in sorted(map(_Trace, traces.values()), key=lambda trace: trace.spans[0].start or 0):
        if any(map(_kind, trace.spans)):
            key = trace.attribute("gen_ai.conversation.id", "session.id") or trace.spans[0].trace
            if key not in builders:
                builders[key] = SessionBuilder(source, "otlp", trace.attribute("gen_ai.agent.name", "agent.name"), key)
            trace.add_runs(builders[key], damaged[:1])
    if not builders:
        raise NotATraceError("holds OpenTelemetry spans, but none of an agent, a model or a tool")
    return [builder.finish() for builder in builders.values()]


def _kind(span: Span) -> str:
    if span.name in ("claude_code.tool", "claude_code.llm_request"):
        return _TOOL if span.name.endswith("tool") else _MODEL
    return _KINDS.get(first_text(span.attributes, *_KIND), "")


class _Trace:
    def __init__(self, by_id: dict[str, Span]) -> None:
        self.spans = sorted(by_id.values(), key=lambda span: (span.start or 0, -(span.end or 0)))
        self._children: dict[str, list[Span]] = {}
        for span in self.spans:
            self._children.setdefault(span.parent if span.parent in by_id else "", []).append(span)

    def attribute(self, *names: str) -> str:
        return next(filter(None, (first_text(span.attributes, *names) for span in self.spans)), "")

    def add_runs(self, builder: SessionBuilder, damaged: list[int]) -> None:
        """Agent spans that each have a prompt and an answer are a run each. Otherwise the whole trace is one."""
        roots = self._children.get("", [])
        tops = [top for root in roots for top in self._outermost(root)]
        separate = len(tops) > 1 and all(_is_whole_run(top) for top in tops)
        for group in [[top] for top in tops] if separate else [roots]:
            _Run(builder, self._children, group).add(damaged)

    def _outermost(self, span: Span) -> list[Span]:
        if _kind(span):
            return [span]
        return [top for child in self._children.get(span.id, ()) for top in self._outermost(child)]


def _is_whole_run(span: Span) -> bool:
    return span.attributes.get("gen_ai.operation.name") == "invoke_agent" and bool(input_prompt(span.attributes))


class _Run:
    def __init__(self, builder: SessionBuilder, children: dict[str, list[Span]], roots: list[Span]) -> None:
        self._builder, self._children, self._calls = builder, children, CallLog(builder)
        self._work: list[tuple[Span, str, Span | None]] = []  # each span, its kind, and the subagent that it is under
        self._agent: Span | None = None
        self._replies: list[Span] = []
        self._agent_steps: dict[str, int] = {}
        self._delegating: set[str] = set()
        for root in roots:
            self._visit(root, None, False)
        self._work.sort(key=lambda entry: entry[0].start or 0)

    def _visit(self, span: Span, owner: Span | None, in_model: bool) -> None:
        kind = _kind(span)
        if kind == _AGENT and not self._is_subagent(span, owner):
            self._agent, kind = self._agent or span, ""
        if kind == _MODEL and owner is None:
            self._replies.append(span)
        # Two layers of instrumentation may each record one request.
        if kind and not (kind == _MODEL and in_model):
            self._work.append((span, kind, owner))
            if owner and kind != _MODEL:
                self._delegating.add(owner.id)
        inner = span if kind in (_AGENT, _TOOL) else owner
        for child in self._children.get(span.id, ()):
            self._visit(child, inner, kind == _MODEL or (in_model and not kind))

    def _is_subagent(self, span: Span, owner: Span | None) -> bool:
        """Frameworks wrap one agent in several spans, so a nested one is a subagent only once the agent has begun."""
        if "gen_ai.operation.name" not in span.attributes:
            return False
        return owner is not None or (self._agent is not None and bool(self._work) and span.parent != self._agent.parent)

    def add(self, damaged: list[int]) -> None:
        speakers = [*filter(None, [self._agent]), *sorted(self._replies, key=lambda span: span.start or 0)]
        spans = [*speakers, *(span for span, _, _ in self._work)]
        if not spans:
            return
        prompt = next(filter(None, (input_prompt(span.attributes) for span in speakers)), "")
        run = self._builder.begin_run(prompt, min(filter(None, (span.start for span in spans)), default=None))
        run.id = f"{spans[0].trace}-{spans[0].id}"
        recorded = tool_content([span.attributes for span in spans])
        for span, kind, owner in self._work:
            self._calls.parent = self._agent_steps.get(owner.id) if owner else None
            if kind == _MODEL:
                call = _model_call(span, self._calls.parent)
                if not (run.model_calls and _is_same_request(run.model_calls[-1], call)):
                    self._builder.add_model_call(call)
            else:
                self._add_call(span, kind, recorded)
        for line in damaged:
            self._builder.add_gap(GapKind.DAMAGED_LINE, line)
        self._builder.note_time(max(filter(None, (span.end for span in spans)), default=None))
        self._add_report()

    def _add_call(self, span: Span, kind: str, recorded: dict[str, dict[str, Any]]) -> None:
        attributes = span.attributes
        known = recorded.get(first_text(attributes, "gen_ai.tool.call.id", "tool_call.id", "tool.id"), {})
        name = "agent" if kind == _AGENT else first_text(attributes, *_TOOL_NAME) or span.name
        arguments = _first(attributes, _ARGUMENTS, known.get("arguments"))
        steps = self._calls.call(name, _arguments(arguments), span.id, Place(span.line, span.start))
        if steps and (span.id in self._delegating or self._children.get(span.id)):
            self._agent_steps[span.id] = steps[0].number
            self._calls.seen_agents.add(steps[0].number)
            if span.id in self._delegating:
                steps[0].action = Action.AGENT
        result = _first(attributes, _RESULT, known.get("result"))
        # An OK span says that the tool returned, which a failed command or edit also does.
        self._calls.result(span.id, _result(result), Place(span.line, span.end), span.failed or None)
        if arguments is None and kind == _TOOL and any(step.action is Action.SERVICE for step in steps):
            self._builder.add_gap(GapKind.OUTPUT_MISSING, span.line)  # it could have been any command

    def _add_report(self) -> None:
        last_call = max(
            (span.start or 0 for span, kind, owner in self._work if kind != _MODEL and not owner), default=0
        )
        closing = [span for span in self._replies if (span.start or 0) >= last_call]
        closing.sort(key=lambda span: span.end or 0, reverse=True)
        for span in [*filter(None, [self._agent]), *closing]:
            if text := output_text(span.attributes):
                self._builder.add_report(readable(json_value(text)) or text, span.line)
                return


def _first(attributes: dict[str, Any], names: tuple[str, ...], default: Any = None) -> Any:
    return next((attributes[name] for name in names if name in attributes), default)


def _arguments(value: object) -> Arguments:
    return as_arguments(python_value(value) or value if isinstance(value, str) and value.startswith("{'") else value)


def _result(value: object) -> str | None:
    if value is None:
        return None
    parsed = json_value(value) if isinstance(value, str) else value
    match parsed:
        case {"content": list(parts)} | list(parts) if text := content_text(parts):
            return text
    return value if isinstance(value, str) else encode(value).decode()


def _model_call(span: Span, parent: int | None) -> ModelCall:
    read, written, cached, stored = (
        int(count) if (count := str(_first(span.attributes, names, ""))[:15]).isdecimal() else 0
        for names in (_INPUT_TOKENS, _OUTPUT_TOKENS, _CACHE_READ, _CACHE_WRITE)
    )
    model, fresh = first_text(span.attributes, *_MODEL_NAME), max(read - cached - stored, 0)
    return ModelCall(model, parent, span.start, span.end, fresh, written, cached, stored)


def _is_same_request(outer: ModelCall, inner: ModelCall) -> bool:
    """A framework and its client library may each record a request, without nesting the two spans."""
    counts = [(call.parent, call.input_tokens, call.output_tokens) for call in (outer, inner)]
    return counts[0] == counts[1] and inner.ended is not None and inner.ended < (outer.ended or 0)
