"""Each run's cost and tokens, from the cumulative totals that Claude Code records."""

from auditor.model.trace import Run, tokens_of
from auditor.traces.builder import TOKEN_FIELDS
from auditor.traces.claude_rows import ModelTotals, Row

Counts = tuple[int, ...]  # in the order of TOKEN_FIELDS

_NOTHING: Counts = (0, 0, 0, 0)
_RELATIVE_PRICES = (1.0, 5.0, 0.1, 1.25)
_TOLERANCE = 0.1  # totals include a few small requests that no trace shows


class Ledger:
    """Turns each new total into a difference, and shares it among the runs that worked since the last."""

    def __init__(self) -> None:
        self.has_hidden_requests = False  # subagents and compaction, which the trace may not show in full
        self._cost = 0.0
        self._totals = _NOTHING
        self._seen_total = False
        self._unpaid: list[Run] = []
        self._last_paid: list[Run] = []
        self._carried = 0.0, _NOTHING

    def open(self, run: Run) -> None:
        self._unpaid.append(run)

    def settle(self, row: Row) -> None:
        total = row.total_cost_usd if row.total_cost_usd is not None else row.transcript_cost
        if total is None:
            return
        models = row.model_usage or {}
        runs, self._unpaid = self._unpaid, []
        totals = _sum_models(models)
        shown = _prompt_tokens(_add(*map(_counted, runs)))
        cost, tokens = total - self._cost, tuple(now - then for now, then in zip(totals, self._totals, strict=True))
        if cost < 0 or min(tokens) < 0 or (models and _prompt_tokens(tokens) < shown * (1 - _TOLERANCE)):
            cost, tokens = total, totals  # a new process, which counts from zero
        first, self._seen_total = not self._seen_total, True
        self._cost, self._totals = total, totals
        if first and (recent := row.model_usage_since_last_result) and _sum_models(recent) != totals:
            cost, tokens = sum(model.cost for model in recent.values()), _sum_models(recent)
        elif first and row.type == "result" and self._includes_earlier_work(models, runs, row):
            _use_own_tokens(runs, row)
            return
        if models and _prompt_tokens(tokens) < shown * (1 - _TOLERANCE):
            return  # the total leaves out some of these runs
        self._carried = self._carried[0] + cost, _add(self._carried[1], tokens)
        if runs:
            self._pay(runs)
        if not models:
            _use_own_tokens(runs, row)

    def close(self) -> None:
        """What was spent after the last run, on a compaction say, is that run's."""
        if self._carried[0] and self._last_paid:
            self._pay(self._last_paid[-1:])

    def _includes_earlier_work(self, models: dict[str, ModelTotals], runs: list[Run], row: Row) -> bool:
        """A resumed session's first total counts requests that are not in this stream."""
        if self.has_hidden_requests or not row.usage:
            return False
        used = {call.model for run in runs for call in run.model_calls}
        billed = _sum_models({name: model for name, model in models.items() if name.partition("[")[0] in used})
        own, counted = _prompt_tokens(_own_tokens(row)), _prompt_tokens(_add(*map(_counted, runs)))
        shown = own if own == counted else own + counted  # behind a proxy, each holds only some of the requests
        return _prompt_tokens(billed) > shown * (1 + _TOLERANCE)

    def _pay(self, runs: list[Run]) -> None:
        (cost, tokens), self._carried, self._last_paid = self._carried, (0.0, _NOTHING), runs
        counted = [_counted(run) for run in runs]
        weights = [sum(map(float.__mul__, _RELATIVE_PRICES, map(float, counts))) or 1.0 for counts in counted]
        whole = sum(weights)
        for run, weight in zip(runs, weights, strict=True):
            run.usage.cost_usd = round((run.usage.cost_usd or 0.0) + cost * weight / whole, 10)
            run.usage.cost_estimated |= len(runs) > 1
        if not any(tokens):
            return
        for index, name in enumerate(TOKEN_FIELDS):
            if (paid := getattr(runs[0].usage, name)) is not None:
                setattr(runs[0].usage, name, paid + tokens[index])
                continue
            unshown, left = max(0, tokens[index] - sum(counts[index] for counts in counted)), whole
            for run, counts, weight in zip(runs, counted, weights, strict=True):
                share = unshown if run is runs[-1] else round(unshown * weight / left)
                setattr(run.usage, name, counts[index] + share)
                unshown, left = unshown - share, left - weight


def _use_own_tokens(runs: list[Run], row: Row) -> None:
    """A result's `usage` is its own turn's, and has the output tokens that the stream's messages lack."""
    if len(runs) == 1 and row.usage:
        for name, own, counted in zip(TOKEN_FIELDS, _own_tokens(row), _counted(runs[0]), strict=True):
            setattr(runs[0].usage, name, max(own, counted))


def _own_tokens(row: Row) -> Counts:
    return row.usage.counts() if row.usage else _NOTHING


def _counted(run: Run) -> Counts:
    return tokens_of(run.model_calls)


def _sum_models(models: dict[str, ModelTotals]) -> Counts:
    return _add(*[model.counts() for model in models.values()])


def _add(*counts: Counts) -> Counts:
    return tuple(map(sum, zip(_NOTHING, *counts, strict=True)))


def _prompt_tokens(counts: Counts) -> int:
    """All but the output, which a stream's messages do not count."""
    return sum(counts) - counts[1]
