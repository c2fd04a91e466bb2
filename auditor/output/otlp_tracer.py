"""An audit's spans under a tracer of the caller's. Needs only opentelemetry-api."""

from typing import Any

from opentelemetry.context import Context
from opentelemetry.trace import SpanKind, StatusCode, Tracer, set_span_in_context

from auditor.model.audit import Audit
from auditor.output.otlp_spans import Attributes, Span, run_span


def emit_audit(audit: Audit, tracer: Tracer, *, tool_content: bool = False) -> None:
    """Emit a run's spans under the current span. Steps need an audit made with a timeline."""
    emit_span(run_span(audit, tool_content=tool_content), tracer, None)


def emit_span(span: Span, tracer: Tracer, context: Context | None) -> None:
    kind = SpanKind.CLIENT if span.client else SpanKind.INTERNAL
    attributes = _known(span.attributes | {"error.type": span.error or None})
    live = tracer.start_span(span.name, context, kind, attributes, start_time=_nanoseconds(span.start))
    if span.error:
        live.set_status(StatusCode.ERROR, span.error)
    for name, values in span.events:
        live.add_event(name, _known(values), _nanoseconds(span.end))
    inside = set_span_in_context(live, context)
    for child in span.children:
        emit_span(child, tracer, inside)
    live.end(_nanoseconds(span.end))


def _known(attributes: Attributes) -> dict[str, Any]:
    return {key: value for key, value in attributes.items() if value is not None}


def _nanoseconds(seconds: float) -> int:
    # A float holds today's times to a microsecond; finer digits would be noise.
    return max(0, round(seconds * 1e6)) * 1000
