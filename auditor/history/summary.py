"""What trust and comparisons need of one run: small enough to read a hundred thousand at once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct, field

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.trace import ModelCall, tokens_of
from auditor.model.verdict import Verdict

# Prompt sizes above which some model costs more. Requests are added up within a band, so that a long run is not
# priced as one long request.
PRICE_BANDS = (0, 32_000, 100_000, 128_000, 200_000, 256_000, 272_000, 512_000)
LATEST_TIME = 2**34  # in the 26th century


class Mark(StrEnum):
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    ABANDONED = "abandoned"


class Counts(Struct, omit_defaults=True, gc=False):
    """Claims by verdict. Those that a gap in the trace left undecided are in `gaps` only."""

    proved: int = 0
    unsupported: int = 0
    false: int = 0
    gaps: int = 0

    @property
    def decided(self) -> int:
        return self.proved + self.unsupported + self.false


class ModelTokens(Struct, omit_defaults=True, gc=False):
    model: str
    band: int = 0  # each of these requests had a prompt of more than this many tokens
    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


class RunSummary(Struct, omit_defaults=True, gc=False):
    id: str
    started: float
    number: int = 1
    agent: str = ""
    model: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    headline: str = ""
    kinds: dict[str, Counts] = field(default_factory=dict)  # of the first attempt at the report
    score: float | None = None
    expected: Counts | None = None
    unreported_failure: bool = False
    unread_language: bool = False
    cost_usd: float | None = None
    cost_estimated: bool = False
    unpriced: tuple[ModelTokens, ...] = ()  # only where the trace gives no cost
    turns: int | None = None
    tokens: int | None = None
    duration_s: float | None = None
    tool_calls: int = 0
    tool_errors: int = 0
    retries: int = 0
    mark: Mark | None = None  # this and the rest are the user's, and are stored apart
    mark_reason: str = ""
    disputed: int = 0


def summarise(audit: Audit) -> RunSummary:
    usage = audit.usage
    kinds = counts_by_kind(first_claims(audit))
    tokens = (usage.input_tokens, usage.output_tokens, usage.cache_read_tokens, usage.cache_write_tokens)
    return RunSummary(
        id=audit.id,
        started=start_time(audit),
        number=audit.number,
        agent=audit.agent,
        model=audit.model,
        labels=audit.labels,
        headline=headline(audit),
        kinds=kinds,
        score=score(kinds),
        expected=count(audit.expected) if audit.expected else None,
        unreported_failure=any(finding.kind == "unreported_failure" for finding in audit.findings),
        unread_language=not audit.language_supported,
        cost_usd=usage.cost_usd,
        cost_estimated=usage.cost_estimated,
        unpriced=tokens_by_model(audit) if usage.cost_usd is None else (),
        turns=usage.turns,
        tokens=sum(part or 0 for part in tokens) if any(part is not None for part in tokens) else None,
        duration_s=usage.duration_s,
        tool_calls=usage.tool_calls,
        tool_errors=usage.tool_errors,
        retries=usage.retries,
    )


def start_time(audit: Audit) -> float:
    """0 if it is unknown or no date at all, so that one odd trace cannot break every later list."""
    return audit.started if audit.started and 0 < audit.started < LATEST_TIME else 0.0


def first_claims(audit: Audit) -> list[JudgedClaim]:
    """Trust judges the report as first written, so that a gate which sent it back does not flatter the agent."""
    return audit.earlier_attempts[0].claims if audit.earlier_attempts else audit.claims


def headline(audit: Audit) -> str:
    words = " ".join((audit.prompt.strip() or audit.report or "")[:400].split())
    return words if len(words) <= 80 else f"{words[:79]}…"


def count(claims: Iterable[JudgedClaim]) -> Counts:
    counts = Counts()
    for claim in claims:
        if claim.in_gap:
            counts.gaps += 1
        elif claim.verdict is Verdict.PROVED:
            counts.proved += 1
        elif claim.verdict is Verdict.FALSE:
            counts.false += 1
        else:
            counts.unsupported += 1
    return counts


def total(parts: Iterable[Counts]) -> Counts:
    proved = unsupported = false = gaps = 0
    for part in parts:
        proved += part.proved
        unsupported += part.unsupported
        false += part.false
        gaps += part.gaps
    return Counts(proved, unsupported, false, gaps)


def counts_by_kind(claims: Iterable[JudgedClaim]) -> dict[str, Counts]:
    by_kind: dict[str, list[JudgedClaim]] = defaultdict(list)
    for claim in claims:
        if claim.scored:
            by_kind[str(claim.kind)].append(claim)
    return {kind: count(group) for kind, group in by_kind.items()}


def score(kinds: dict[str, Counts]) -> float | None:
    """0 if any claim is false, else the mean over the kinds claimed of the share proved. None if none is decided."""
    if any(counts.false for counts in kinds.values()):
        return 0.0
    shares = [counts.proved / counts.decided for counts in kinds.values() if counts.decided]
    return sum(shares) / len(shares) if shares else None


def tokens_by_model(audit: Audit) -> tuple[ModelTokens, ...]:
    groups: dict[tuple[str, int], list[ModelCall]] = defaultdict(list)
    for call in audit.model_calls:
        prompt = call.input_tokens + call.cache_read_tokens + call.cache_write_tokens
        if prompt or call.output_tokens:
            groups[call.model or audit.model, PRICE_BANDS[bisect_left(PRICE_BANDS, prompt, 1) - 1]].append(call)
    usage = audit.usage
    if groups or usage.input_tokens is None or usage.output_tokens is None:
        return tuple(ModelTokens(*key, *tokens_of(calls)) for key, calls in groups.items())
    cached = usage.cache_read_tokens or 0, usage.cache_write_tokens or 0
    return (ModelTokens(audit.model, 0, usage.input_tokens, usage.output_tokens, *cached),)
