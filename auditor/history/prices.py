"""Cost estimates for runs whose trace has tokens but no cost, from the price list that genai-prices bundles.

That package is slow to import, so it is loaded by the first estimate. Nothing here uses the network.
"""

import time
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING

from auditor.history.summary import ModelTokens, RunSummary, start_time, tokens_by_model
from auditor.model.audit import Audit

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice

DAY_S = 86_400

Rates = tuple[float, float, float, float]  # dollars a token: input, output, cache read, cache write

_rates_by_price: dict[tuple[int, int], Rates] = {}


def estimate(audit: Audit) -> float | None:
    """What the run's tokens cost at list prices, or None if its tokens or one of its models are unknown."""
    return _price(tokens_by_model(audit), start_time(audit))


def price_runs(runs: Iterable[RunSummary]) -> None:
    for run in runs:
        if run.unpriced and run.cost_usd is None:
            run.cost_usd = _price(run.unpriced, run.started)
            run.cost_estimated = run.cost_usd is not None


def _price(parts: tuple[ModelTokens, ...], started: float) -> float | None:
    if not parts:
        return None
    day = int((started or time.time()) // DAY_S)
    cost = 0.0
    for tokens in parts:
        rates = _rates_on(day, tokens.model, tokens.band)
        if rates is None:
            return None
        fresh, output, read, write = rates
        cost += tokens.input * fresh + tokens.output * output + tokens.cache_read * read + tokens.cache_write * write
    return cost


@cache
def _rates_on(day: int, name: str, band: int) -> Rates | None:
    model = _find_model(name)
    noon = datetime.fromtimestamp((day + 0.5) * DAY_S, UTC)
    return _rates(model.get_prices(noon), band) if model else None


@cache
def _find_model(name: str) -> "ModelInfo | None":
    if not name:
        return None
    from genai_prices import Usage, calc_price

    try:
        return calc_price(Usage(), name.rpartition("/")[2]).model  # "openai/gpt-5" is how gateways write it
    except LookupError:
        return None


def _rates(price: "ModelPrice", band: int) -> Rates:
    """Within a band a price is linear, so four sample requests replace a slow library call for every run."""
    key = id(price), band  # prices are not hashable, and live as long as the cached models
    if key not in _rates_by_price:
        from genai_prices import Usage

        size = band + 1000

        def cost(**more: int) -> float:
            return float(price.calc_price(Usage(input_tokens=size, **more))["total_price"]) / size

        fresh = cost()
        output = cost(output_tokens=size) - fresh
        _rates_by_price[key] = fresh, output, cost(cache_read_tokens=size), cost(cache_write_tokens=size)
    return _rates_by_price[key]
