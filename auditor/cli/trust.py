"""`auditor trust`."""

from enum import StrEnum
from typing import Annotated

import typer
from typer import Argument, Option

from auditor.cli import filters
from auditor.cli.inputs import spare_inputs
from auditor.cli.progress import progress_bar
from auditor.cli.streams import Output, complain, complain_of, screen_for, write_output
from auditor.history.merge import distinct
from auditor.history.store import open_history
from auditor.history.trust import LAST_RUNS, LISTED_RUNS, TrustReport, gate, trust_of_audits, trust_of_history
from auditor.model.audit import Audit
from auditor.model.batch import Batch
from auditor.model.options import UsageError
from auditor.output.trust import render_trust, render_trust_json, render_trust_markdown
from auditor.output.wording import counted
from auditor.settings import load_settings


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"


def trust(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="[PATH]...", help="Traces to measure, in place of the history.", show_default=False),
    ] = None,
    last: Annotated[
        int | None,
        Option(
            min=0,
            metavar="N",
            help="Runs with claims to cover in each group; 0 is all.",
            show_default=f"{LAST_RUNS}, or all with --by",
        ),
    ] = None,
    by: Annotated[
        str | None, Option(metavar="KEY", help="Compare groups: agent, model, day, or the key of a label.")
    ] = None,
    minimum: Annotated[
        float | None,
        Option("--min", metavar="SCORE", help="Exit 1 if trust is below this, from 0 to 1; 2 if it cannot be told."),
    ] = None,
    format: Annotated[Format, Option("--format", "-f", help="How to print the report.")] = Format.TEXT,
    output: Output = None,
    agent: filters.Agent = None,
    model: filters.Model = None,
    label: filters.Labels = None,
    since: filters.Since = None,
    before: filters.Before = None,
) -> None:
    """Show how far an agent's reports can be believed, and which claims to check yourself."""
    if minimum is not None and not 0 <= minimum <= 1:
        raise UsageError(f"--min takes a score from 0 to 1, such as 0.8, not {minimum:g}")
    only = filters.run_filter(agent, model, label, since, before)
    last = LAST_RUNS if last is None and by is None else last or None
    batch = _audit(paths) if paths else Batch()
    if paths:
        spare_inputs({*paths, *(audit.source for audit in batch.audits)}, output)
        audits = distinct(batch.audits)
        report = trust_of_audits(audits, by=by or "agent", last=last, only=only)
    else:
        with open_history() as history:
            report = trust_of_history(history, by=by or "agent", last=last, only=only)
            audits = list(history.audits(report.runs[:LISTED_RUNS])) if format is Format.HTML else []
    write_output(_render(report, audits, format, output) + "\n", output)
    status, reason = (0, "") if minimum is None else gate(report, minimum)
    if not report.groups:
        hint = "" if paths else " `auditor audit PATH` records runs; `auditor trust PATH` needs no history."
        status, reason = 2, f"found no runs to measure.{hint}"
    if reason:
        complain(reason)
    raise typer.Exit(status or (2 if batch.errors else 0))


def _audit(paths: list[str]) -> Batch:
    from auditor.batch import audit_paths

    with progress_bar() as progress:
        # The timeline brings the model calls, which price a run whose trace has no cost.
        batch = audit_paths(paths, load_settings().options(timeline=True), progress=progress)
    complain_of(batch.errors)
    if batch.skipped:
        first = batch.skipped[0]
        complain(f"left out {counted(len(batch.skipped), 'path')} with no trace, first {first.source}: {first.cause}")
    return batch


def _render(report: TrustReport, audits: list[Audit], format: Format, output: str | None) -> str:
    match format:
        case Format.TEXT:
            return render_trust(report, screen_for(output))
        case Format.JSON:
            return render_trust_json(report)
        case Format.MARKDOWN:
            return render_trust_markdown(report)
        case Format.HTML:
            from auditor.output.html import render_trust_page

            return render_trust_page(report, audits)
