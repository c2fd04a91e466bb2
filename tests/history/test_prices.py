from datetime import UTC, datetime

import pytest
from genai_prices import Usage as Tokens
from genai_prices import calc_price

from auditor.history import record
from auditor.history.prices import estimate
from auditor.model.trace import ModelCall, Usage
from tests.history.runs import claims, run

SONNET = "claude-sonnet-4-5"


def call(model, fresh, output, read=0, write=0):
    return ModelCall(model, None, None, None, fresh, output, read, write)


@pytest.mark.parametrize(
    "calls",
    [
        [call(SONNET, 10, 500, 90_000, 4000)] * 5,
        [call(SONNET, 10, 500, 250_000), call(SONNET, 200_000, 1)],
        [call(SONNET, 10, 500), call("claude-haiku-4-5-20251001", 7000, 300, 100, 200)],
        [call("gpt-5", 1000, 2000, 30_000), call("gemini-2.5-pro", 300_000, 100)],
    ],
)
def test_an_estimate_equals_pricing_each_request_with_the_library(calls):
    audit = run(1, model_calls=calls)
    expected = 0
    for one in calls:
        prompt = one.input_tokens + one.cache_read_tokens + one.cache_write_tokens
        cached = {"cache_read_tokens": one.cache_read_tokens, "cache_write_tokens": one.cache_write_tokens}
        tokens = Tokens(input_tokens=prompt, output_tokens=one.output_tokens, **cached)
        when = datetime.fromtimestamp(audit.started, UTC)
        expected += calc_price(tokens, one.model, genai_request_timestamp=when).total_price
    assert estimate(audit) == pytest.approx(float(expected))


@pytest.mark.parametrize(
    "fields",
    [
        {"model": SONNET},
        {"model": "", "usage": Usage(input_tokens=5, output_tokens=5)},
        {"model_calls": [call(SONNET, 10, 10), call("home-grown", 10, 10)]},
    ],
)
def test_unknown_tokens_or_an_unknown_model_give_no_estimate(fields):
    assert estimate(run(1, **fields)) is None


def test_trust_says_which_costs_are_estimated_or_unknown(cli):
    usages = [Usage(1.0, input_tokens=9, output_tokens=9), Usage(input_tokens=500_000, output_tokens=100_000), Usage()]
    record([run(n, claims(tests="P"), model=f"anthropic/{SONNET}", usage=usage) for n, usage in enumerate(usages)])
    assert "about $2.00 a run, about $4.00 in all; estimated for 1 run; unknown for 1 run" in cli("trust")[1]
