"""`auditor export`."""

from enum import StrEnum
from typing import Annotated

import typer
from msgspec.structs import replace
from typer import Argument, Option

from auditor.cli import filters
from auditor.cli.inputs import spare_inputs
from auditor.cli.streams import Output, complain, complain_of, write_output
from auditor.history import RunFilter
from auditor.history.merge import distinct
from auditor.history.prices import estimate, price_runs
from auditor.history.selection import select
from auditor.history.store import open_history
from auditor.history.summary import RunSummary, summarise
from auditor.model.audit import Audit
from auditor.model.options import UsageError
from auditor.output.csv import render_runs_csv
from auditor.output.otlp_spans import sample, session_spans
from auditor.output.wording import counted
from auditor.redaction import Redactor
from auditor.settings import load_settings


class Format(StrEnum):
    OTLP = "otlp"
    CSV = "csv"
    CASE = "case"


_OTLP = "OTLP"


def export(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="[PATH]...", help="Traces to export in place of the history.", show_default=False),
    ] = None,
    format: Annotated[Format, Option("--format", "-f", help="Spans, a row a run, or one run as a case.")] = Format.OTLP,
    output: Output = None,
    send: Annotated[
        bool, Option("--send", help="Send to the endpoint in the OTEL_* variables.", rich_help_panel=_OTLP)
    ] = False,
    tool_content: Annotated[
        bool, Option("--tool-content", help="Include tools' arguments and results.", rich_help_panel=_OTLP)
    ] = False,
    rate: Annotated[
        float,
        Option(
            "--sample", min=0, max=1, metavar="RATE", help="The share of clean runs to keep.", rich_help_panel=_OTLP
        ),
    ] = 1,
    run: Annotated[
        str | None, Option(metavar="ID", help="Only the run whose id starts so.", rich_help_panel=filters.PANEL)
    ] = None,
    last: Annotated[
        int | None, Option(min=1, metavar="N", help="Only the newest runs.", rich_help_panel=filters.PANEL)
    ] = None,
    agent: filters.Agent = None,
    model: filters.Model = None,
    label: filters.Labels = None,
    since: filters.Since = None,
    before: filters.Before = None,
) -> None:
    """Export runs as OpenTelemetry spans or CSV, or one run as a small redacted case with its verdicts.

    With no path, exports the history. A case is made of the newest run chosen that has a report.
    """
    if format is not Format.OTLP and (send or tool_content or rate != 1):
        raise UsageError("--send, --tool-content and --sample belong to --format otlp")
    only = filters.run_filter(agent, model, label, since, before)
    audits, complete = _from_traces(paths, output, run, only) if paths else (None, True)
    runs = _recorded(run, only) if audits is None else [summarise(audit) for audit in audits.values()]
    runs = runs[:last]
    if not runs:
        raise UsageError("nothing to export: no run was found. `auditor runs` lists the recorded ones")
    if format is Format.CSV:
        price_runs(runs)
        write_output(render_runs_csv(runs), output)
    elif format is Format.CASE:
        _write_case(runs, audits, output)
    else:
        _write_spans(sample(_whole(runs[::-1], audits), rate), output, send, tool_content)
    raise typer.Exit(0 if complete else 2)


def _from_traces(
    paths: list[str], output: str | None, run: str | None, only: RunFilter
) -> tuple[dict[str, Audit], bool]:
    """The chosen runs by id, newest first, and whether every file could be read."""
    from auditor.batch import audit_paths

    batch = audit_paths(paths, load_settings().options(timeline=True))
    spare_inputs([*paths, *(audit.source for audit in batch.audits)], output)
    complain_of(batch.errors)
    chosen = [it for it in distinct(batch.audits) if it.id.startswith(run or "") and only.matches(summarise(it))]
    chosen.sort(key=lambda audit: (audit.started or 0, audit.number))
    return {audit.id: audit for audit in reversed(chosen)}, not batch.errors


def _recorded(run: str | None, only: RunFilter) -> list[RunSummary]:
    with open_history() as history:
        run_id = None if run is None else history.resolve(run)
        return [summary for summary in select(history, only) if run_id in (None, summary.id)]


def _whole(runs: list[RunSummary], audits: dict[str, Audit] | None) -> list[Audit]:
    if audits is not None:
        return [audits[run.id] for run in runs]
    # The user may have added patterns since the runs were recorded.
    redactor = Redactor(load_settings().redact)
    with open_history() as history:
        return [redactor.audit(audit) for audit in history.audits(runs)]


def _write_case(runs: list[RunSummary], audits: dict[str, Audit] | None, output: str | None) -> None:
    from auditor.cases import make_case

    audit = next((audit for run in runs for audit in _whole([run], audits) if audit.report), None)
    if audit is None:
        raise UsageError("nothing to export: a case needs a run that ended with a report")
    spare_inputs([audit.source], output)
    case, faithful = make_case(audit, load_settings().options())
    write_output(case, output)
    if not faithful:
        complain("auditing this case gives other verdicts: its trace is gone, or redaction or the rules changed them")


def _write_spans(audits: list[Audit], output: str | None, send: bool, tool_content: bool) -> None:
    try:
        from auditor.output import otlp
    except ModuleNotFoundError:
        raise UsageError("OTLP needs an extra: pip install 'auditor[otlp]'") from None

    endpoint = otlp.endpoint_name() if send else None
    spans = otlp.finished_spans(session_spans(map(_priced, audits), tool_content=tool_content))
    if output or not send:
        write_output(otlp.render_otlp(spans), output)
    if send:
        otlp.send(spans)
        complain(f"sent {counted(len(audits), 'run')} ({counted(len(spans), 'span')}) to {endpoint}")


def _priced(audit: Audit) -> Audit:
    if audit.usage.cost_usd is not None or (cost := estimate(audit)) is None:
        return audit
    return replace(audit, usage=replace(audit.usage, cost_usd=cost, cost_estimated=True))
