"""An audit as a tree of spans in the GenAI semantic conventions. Needs no OpenTelemetry package."""

import hashlib
import time
from collections.abc import Iterable

import msgspec
from msgspec import Struct, field

from auditor.model.audit import Audit, JudgedClaim, StepOutline
from auditor.model.trace import Action, Ending, ModelCall, Status, Usage
from auditor.model.verdict import CHECK_KINDS, Verdict
from auditor.policy import audit_fails

Attributes = dict[str, str | bool | int | float | list[str] | list[int] | None]

ERROR_STATUSES = frozenset({Status.FAILED, Status.DENIED, Status.INTERRUPTED})
PROVIDERS = {"claude": "anthropic", "gpt": "openai", "codex": "openai", "gemini": "gcp.gemini", "mistral": "mistral_ai"}


class Span(Struct):
    key: str  # the same in every export of this span, so that a receiver can tell a repeat
    name: str
    start: float
    end: float
    attributes: Attributes
    error: str = ""
    client: bool = False
    events: list[tuple[str, Attributes]] = field(default_factory=list)
    children: list["Span"] = field(default_factory=list)


def digest(key: str, size: int) -> int:
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:size])


def is_clean(audit: Audit) -> bool:
    unproved = any(claim.verdict is not Verdict.PROVED for claim in (*audit.claims, *audit.expected))
    errors = audit.usage.tool_errors or any(step.status in ERROR_STATUSES for step in audit.timeline)
    sent_back = bool(audit.earlier_attempts)
    return not (unproved or errors or sent_back or audit.ending is not Ending.REPORTED or audit_fails(audit))


def sample(audits: Iterable[Audit], rate: float) -> list[Audit]:
    """Thin the clean runs to a share, choosing by id so that every export keeps the same ones."""
    return [audit for audit in audits if not is_clean(audit) or digest(audit.id, 4) < rate * 2**32]


def session_spans(audits: Iterable[Audit], *, tool_content: bool = False) -> list[Span]:
    """One root for each session, over its runs."""
    sessions: dict[str, dict[str, Audit]] = {}
    for audit in audits:
        sessions.setdefault(audit.session or audit.source, {})[audit.id] = audit
    roots = []
    for key, by_id in sessions.items():
        first = next(iter(by_id.values()))
        runs = [run_span(audit, tool_content=tool_content) for audit in by_id.values()]
        start, end = min(run.start for run in runs), max(run.end for run in runs)
        attributes: Attributes = {"gen_ai.conversation.id": first.session or None, "auditor.source": first.source}
        roots.append(Span(key, f"session {first.agent}".strip(), start, end, attributes, children=runs))
    return roots


def run_span(audit: Audit, *, tool_content: bool = False) -> Span:
    start, end = _extent(audit)
    name = f"invoke_agent {audit.agent}".strip()
    run = Span(audit.id, name, start, end, _run_attributes(audit), _run_error(audit))
    checks = {e.step: c.kind for c in audit.claims if c.kind in CHECK_KINDS for e in c.evidence[:1]}
    by_step: dict[int | None, Span] = {}
    for step in audit.timeline:
        span = by_step[step.number] = _step_span(run, step, tool_content)
        span.attributes["auditor.check.kind"] = checks.get(step.number) if step.action is Action.SHELL else None
    for step in audit.timeline:
        nested = step.parent is not None and step.parent < step.number
        (by_step.get(step.parent, run) if nested else run).children.append(by_step[step.number])
    for number, call in enumerate(audit.model_calls):
        by_step.get(call.parent, run).children.append(_model_span(run, number, call))
    for number, claim in enumerate((*audit.claims, *audit.expected)):
        result = _evaluation(claim, tool_content) | {"auditor.claim.expected": number >= len(audit.claims)}
        error = claim.reason.value if claim.verdict is Verdict.FALSE else ""
        run.events.append(("gen_ai.evaluation.result", result))
        run.children.append(
            Span(f"{run.key}/{number}", f"check {claim.kind}: {claim.verdict}", end, end, result, error)
        )
    run.events += [("auditor.finding", {"auditor.finding.kind": finding.kind}) for finding in audit.findings]
    return run


def _extent(audit: Audit) -> tuple[float, float]:
    parts: list[StepOutline | ModelCall] = [*audit.timeline, *audit.model_calls]
    times = [moment for part in parts for moment in (part.started, part.ended) if moment is not None]
    start = min(times, default=time.time()) if audit.started is None else min([audit.started, *times])
    return start, max([start + (audit.usage.duration_s or 0), *times])


def _times(part: StepOutline | ModelCall, run: Span) -> tuple[float, float]:
    start = part.started or part.ended or run.start
    return start, max(start, part.ended or start)


def _run_error(audit: Audit) -> str:
    if audit.ending is not Ending.REPORTED:
        return audit.ending.value
    return "audit_failed" if audit_fails(audit) else ""


def _provider(model: str) -> str | None:
    return next((provider for family, provider in PROVIDERS.items() if family in model.lower()), None)


def _tokens(usage: Usage | ModelCall) -> Attributes:
    cached = (usage.cache_read_tokens or 0) + (usage.cache_write_tokens or 0)
    return {
        # The conventions count cached tokens as input.
        "gen_ai.usage.input_tokens": None if usage.input_tokens is None else usage.input_tokens + cached,
        "gen_ai.usage.output_tokens": usage.output_tokens,
        "gen_ai.usage.cache_read.input_tokens": usage.cache_read_tokens,
        "gen_ai.usage.cache_creation.input_tokens": usage.cache_write_tokens,
    }


def _messages(role: str, text: str | None, **more: str) -> str | None:
    message = {"role": role, "parts": [{"type": "text", "content": text}], **more}
    return msgspec.json.encode([message]).decode() if text else None


def _run_attributes(audit: Audit) -> Attributes:
    usage = audit.usage
    return {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.provider.name": _provider(audit.model or audit.agent),
        "gen_ai.agent.name": audit.agent or None,
        "gen_ai.conversation.id": audit.session or None,
        "gen_ai.request.model": audit.model or None,
        "gen_ai.input.messages": _messages("user", audit.prompt),
        "gen_ai.output.messages": _messages("assistant", audit.report, finish_reason="stop"),
        **_tokens(usage),
        "auditor.run.id": audit.id,
        "auditor.run.number": audit.number,
        "auditor.run.ending": audit.ending.value,
        "auditor.run.attempts": len(audit.earlier_attempts) + 1,
        "auditor.run.gaps": sorted({gap.kind.value for gap in audit.gaps}) or None,
        "auditor.cost.usd": usage.cost_usd,
        "auditor.cost.estimated": None if usage.cost_usd is None else usage.cost_estimated,
        "auditor.turns": usage.turns,
        "auditor.tool.calls": usage.tool_calls,
        "auditor.tool.errors": usage.tool_errors,
        "auditor.retries": usage.retries,
        **{f"auditor.claims.{verdict}": audit.count(verdict) for verdict in Verdict},
        **{f"auditor.label.{name}": value for name, value in audit.labels.items()},
    }


def _step_span(run: Span, step: StepOutline, tool_content: bool) -> Span:
    operation, subject = ("invoke_agent", "agent") if step.action is Action.AGENT else ("execute_tool", "tool")
    attributes: Attributes = {
        "gen_ai.operation.name": operation,
        f"gen_ai.{subject}.name": step.tool,
        "auditor.step.number": step.number,
        "auditor.step.action": step.action.value,
        "auditor.step.status": step.status.value,
    }
    if tool_content:
        attributes |= {"gen_ai.tool.call.arguments": step.call, "gen_ai.tool.call.result": step.result or None}
    error = step.status.value if step.status in ERROR_STATUSES else ""
    return Span(f"{run.key}/step/{step.number}", f"{operation} {step.tool}", *_times(step, run), attributes, error)


def _model_span(run: Span, number: int, call: ModelCall) -> Span:
    attributes: Attributes = {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": _provider(call.model),
        "gen_ai.request.model": call.model or None,
        **_tokens(call),
    }
    return Span(f"{run.key}/chat/{number}", f"chat {call.model}".strip(), *_times(call, run), attributes, client=True)


def _evaluation(claim: JudgedClaim, tool_content: bool) -> Attributes:
    return {
        "gen_ai.evaluation.name": str(claim.kind),
        "gen_ai.evaluation.score.label": claim.verdict.value,
        "gen_ai.evaluation.score.value": None if claim.in_gap else float(claim.verdict is Verdict.PROVED),
        # An explanation may quote a command or its output.
        "gen_ai.evaluation.explanation": claim.explanation if tool_content else claim.reason.meaning,
        "auditor.claim.text": claim.text,
        "auditor.claim.line": claim.line,
        "auditor.claim.reason": claim.reason.value,
        "auditor.claim.steps": [evidence.step for evidence in claim.evidence] or None,
    }
