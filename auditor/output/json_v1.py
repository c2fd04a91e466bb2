"""Version 1 of the JSON output. Fields may be added; none is removed or changes its meaning.

These types are apart from the internal ones, so that those can change. `python -m auditor.output.json_v1` prints the
schema.
"""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from auditor.model.audit import Audit
from auditor.model.batch import Batch
from auditor.model.verdict import Verdict
from auditor.policy import FailOn, audit_fails

Line = Annotated[int, Meta(description="From 1, in the report with its outer white space stripped.")]


class Evidence(Struct):
    """A step of the trace. Step 0 is a witness outside it: the repository, or a check run again."""

    step: int
    source_line: int | None
    excerpt: str
    call: str
    note: str
    file: Annotated[str, Meta(description="A subagent's file, when source_line counts in that.")]


class Claim(Struct):
    """A statement as written, and its verdict. `auditor rules` lists the kinds and the reasons."""

    text: str
    line: Line
    kind: str
    verdict: Annotated[str, Meta(extra_json_schema={"enum": ["proved", "unsupported", "false"]})]
    reason: str
    explanation: str
    evidence: list[Evidence]
    settle: Annotated[str, Meta(description="What would settle an unsupported claim.")]
    scored: Annotated[bool, Meta(description="Whether it counts in the tally, the policy and trust.")]
    in_gap: Annotated[bool, Meta(description="Undecided because the trace is incomplete.")]


class Unconfirmed(Struct):
    """A hedged result or a disclosure, which is never scored."""

    text: str
    line: Line
    kind: str


class Finding(Struct):
    """A fact about the run that no claim covers, with the turns and tokens that it wasted."""

    kind: str
    explanation: str
    evidence: list[Evidence]
    suggestion: str
    turns: int | None
    tokens: int | None


class Attempt(Struct):
    """A report that a Stop hook sent back."""

    report: str
    claims: list[Claim]


class Message(Struct):
    """A commit message or pull request body, audited as of the step that wrote it."""

    kind: str
    step: int
    text: str
    claims: list[Claim]


class Grade(Struct):
    aspect: str
    letter: str
    explanation: str
    evidence: list[Evidence]


class Rubric(Struct):
    grades: list[Grade]
    rejected: bool
    mend: list[str]


class Gap(Struct):
    """A part of the run that the trace lacks."""

    kind: str
    after_step: int
    line: int | None


class Usage(Struct):
    """One run's share, subagents included. Null is unknown."""

    cost_usd: float | None
    cost_estimated: bool
    turns: int | None
    duration_s: float | None
    input_tokens: int | None
    output_tokens: int | None
    cache_read_tokens: int | None
    cache_write_tokens: int | None
    tool_calls: int
    tool_errors: int
    retries: int


class Run(Struct):
    """One prompt and the work up to the agent's final message. `ending` says why a report is null."""

    id: str
    source: str
    format: str
    session: str
    number: int
    agent: str
    model: str
    labels: dict[str, str]
    started: Annotated[float | None, Meta(description="Seconds since the epoch.")]
    prompt: str
    report: str | None
    ending: str
    language_supported: bool
    claims: list[Claim]
    unconfirmed: list[Unconfirmed]
    expected: list[Claim]
    findings: list[Finding]
    earlier_attempts: list[Attempt]
    messages: list[Message]
    rubric: Rubric | None
    gaps: list[Gap]
    usage: Usage
    notes: list[str]
    rules_version: int
    fails: Annotated[bool, Meta(description="Whether the run fails the policy.")] = False


class Unread(Struct):
    source: str
    cause: str


class Summary(Struct):
    """Totals over `runs`, of scored claims. `failing` also counts runs without a report."""

    files: int
    runs: int
    proved: int
    unsupported: int
    false: int
    failing: int
    fail_on: str


class Output(Struct):
    """What `auditor audit --format json` prints."""

    schema: Literal[1]
    summary: Summary
    runs: Annotated[list[Run], Meta(description="The runs that have a report, in the order of the input.")]
    runs_without_report: list[Run]
    skipped: Annotated[list[Unread], Meta(description="Files in a folder that are not traces.")]
    errors: Annotated[list[Unread], Meta(description="Files that could not be read.")]


def to_run(audit: Audit, fail_on: FailOn = FailOn.CHECKS) -> Run:
    run = msgspec.convert(audit, Run, from_attributes=True)
    run.fails = audit_fails(audit, fail_on)
    return run


def render_json(batch: Batch, fail_on: FailOn = FailOn.CHECKS) -> bytes:
    reported = batch.reported
    runs = [to_run(audit, fail_on) for audit in reported]
    without_report = [to_run(audit, fail_on) for audit in batch.unreported]
    summary = Summary(
        files=batch.files,
        runs=len(runs),
        failing=sum(run.fails for run in runs + without_report),
        fail_on=fail_on.value,
        **{verdict.value: sum(audit.count(verdict) for audit in reported) for verdict in Verdict},
    )
    skipped, errors = msgspec.convert((batch.skipped, batch.errors), list[list[Unread]], from_attributes=True)
    return _pretty(Output(1, summary, runs, without_report, skipped, errors))


def render_schema() -> bytes:
    return _pretty({"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(Output))


def _pretty(value: Any) -> bytes:
    data = msgspec.json.format(msgspec.json.encode(value), indent=2) + b"\n"
    data = data.replace(b"##[", b"##\\u005b")  # a CI log obeys this anywhere in a line
    # JSON leaves the C1 controls unescaped, and some terminals obey them.
    return re.sub(rb"\xc2[\x80-\x9f]", lambda match: b"\\u%04x" % match[0][1], data)


if __name__ == "__main__":
    print(render_schema().decode(), end="")
