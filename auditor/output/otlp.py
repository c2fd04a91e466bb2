"""Spans out through OpenTelemetry: under a caller's tracer, as OTLP/JSON, or to an OTLP/HTTP endpoint.

Importing this module needs the `otlp` extra.
"""

import base64
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from urllib.parse import urlsplit

import msgspec
from google.protobuf.json_format import MessageToDict
from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, SpanLimits, TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor, SpanExportResult
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.sdk.trace.id_generator import IdGenerator
from opentelemetry.sdk.trace.sampling import ALWAYS_ON

from auditor.model.options import UsageError
from auditor.output.otlp_spans import Span, digest
from auditor.output.otlp_tracer import emit_span

BATCH_SPANS = 512


class _StableIds(IdGenerator):
    """Ids from the spans' keys, in the order in which `emit_span` starts them."""

    def __init__(self, roots: Sequence[Span]) -> None:
        self._traces = iter(roots)
        self._spans = self._walk(roots)

    def _walk(self, spans: Iterable[Span]) -> Iterator[Span]:
        for span in spans:
            yield span
            yield from self._walk(span.children)

    def generate_trace_id(self) -> int:
        return digest(next(self._traces).key, 16)

    def generate_span_id(self) -> int:
        span = next(self._spans)
        return digest(f"{span.name.partition(' ')[0]} {span.key}", 8)


def finished_spans(roots: Sequence[Span]) -> Sequence[ReadableSpan]:
    """The SDK's spans for these trees, one trace each."""
    resource = Resource.create()
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "auditor"}))
    limits = SpanLimits(max_events=SpanLimits.UNSET, max_span_attributes=SpanLimits.UNSET)
    provider = TracerProvider(
        ALWAYS_ON, resource, shutdown_on_exit=False, id_generator=_StableIds(roots), span_limits=limits
    )
    collected = InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(collected))
    tracer = provider.get_tracer("auditor")
    for root in roots:
        emit_span(root, tracer, Context())
    spans = collected.get_finished_spans()
    if roots and not spans:
        raise UsageError("OTEL_SDK_DISABLED is set, so no spans were made. Unset it to export.")
    return spans


def _batches(spans: Sequence[ReadableSpan]) -> Iterator[Sequence[ReadableSpan]]:
    return (spans[start : start + BATCH_SPANS] for start in range(0, len(spans), BATCH_SPANS))


def render_otlp(spans: Sequence[ReadableSpan]) -> str:
    """OTLP/JSON with one export request a line, as the Collector writes and reads files."""
    return "".join(msgspec.json.encode(_request(batch)).decode() + "\n" for batch in _batches(spans))


def _request(spans: Sequence[ReadableSpan]) -> dict[str, Any]:
    request: dict[str, Any] = MessageToDict(encode_spans(spans), use_integers_for_enums=True)
    for resource in request["resourceSpans"]:
        for scope in resource["scopeSpans"]:
            for span in scope["spans"]:
                # OTLP/JSON writes ids in hex, where protobuf's own mapping has base64.
                for key in span.keys() & {"traceId", "spanId", "parentSpanId"}:
                    span[key] = base64.b64decode(span[key]).hex()
    return request


def _setting(name: str) -> str:
    return os.environ.get(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or os.environ.get(f"OTEL_EXPORTER_OTLP_{name}", "")


def endpoint_name() -> str:
    """The configured endpoint, without the credentials that its URL may hold."""
    scheme, _, rest = _setting("ENDPOINT").partition("://")
    if scheme not in ("http", "https") or not rest:
        raise UsageError("Set OTEL_EXPORTER_OTLP_ENDPOINT to the receiver's URL, such as http://127.0.0.1:4318.")
    if _setting("PROTOCOL") not in ("", "http/protobuf"):
        raise UsageError("Spans are sent as http/protobuf. Set OTEL_EXPORTER_OTLP_PROTOCOL to that, or unset it.")
    try:
        return f"{scheme}://{urlsplit(_setting('ENDPOINT')).netloc.rpartition('@')[2]}"
    except ValueError as error:
        raise UsageError("The endpoint in OTEL_EXPORTER_OTLP_ENDPOINT is not a valid URL.") from error


def send(spans: Sequence[ReadableSpan]) -> None:
    """Send to the endpoint in the OTEL_* variables, with their headers, timeout and certificates."""
    # The exporter's own log would repeat each attempt, with the endpoint's credentials.
    logging.getLogger("opentelemetry").addHandler(logging.NullHandler())
    endpoint, exporter, sent = endpoint_name(), OTLPSpanExporter(), 0
    try:
        for batch in _batches(spans):
            if exporter.export(batch) is not SpanExportResult.SUCCESS:
                raise UsageError(
                    f"{endpoint} is unreachable or refused the request, after {sent} of {len(spans)} spans. "
                    "Nothing is lost: run the export again"
                )
            sent += len(batch)
    finally:
        exporter.shutdown()  # type: ignore[no-untyped-call]
