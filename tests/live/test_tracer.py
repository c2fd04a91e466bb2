"""The wrapper's spans under the caller's tracer."""

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.live.runs import FALSE_REPORT, finished
from tests.live.scratch import PYTEST

pytestmark = pytest.mark.anyio


async def test_a_run_is_emitted_once_under_the_caller_s_current_span(api, scratch):
    api.script(PYTEST, FALSE_REPORT)
    provider, collected = TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(collected))
    tracer = provider.get_tracer("shop")
    with tracer.start_as_current_span("job") as job:
        await finished(scratch.options(), agent="fixer", tracer=tracer)
    spans = collected.get_finished_spans()
    (run,) = (span for span in spans if span.name == "invoke_agent fixer")
    children = {span.name: span for span in spans if span.parent == run.context}
    assert run.parent == job.get_span_context()
    assert children["execute_tool Bash"].attributes["auditor.check.kind"] == "tests"
    assert children["check tests: false"].attributes["gen_ai.evaluation.score.label"] == "false"
