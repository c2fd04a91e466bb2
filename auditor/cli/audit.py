"""`auditor audit`."""

import os
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from auditor.cli.inputs import latest_session, parse_labels, read_report, spare_inputs
from auditor.cli.progress import progress_bar
from auditor.cli.streams import Output, complain, complain_of, screen_for, write_output
from auditor.model.batch import Batch
from auditor.model.options import Options, UsageError
from auditor.policy import FailOn, audit_fails
from auditor.settings import load_settings

if TYPE_CHECKING:
    from auditor.history.recorder import Recorder


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"
    JUNIT = "junit"
    GITHUB = "github"


_JUDGING, _HISTORY, _BATCHES = "What to hold the run to", "History", "Many files"


def audit(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="[PATH]...", help="Trace files, folders, or - for standard input.", show_default=False),
    ] = None,
    format: Annotated[
        Format, Option("--format", "-f", metavar="FORMAT", help=f"One of {', '.join(Format)}.")
    ] = Format.TEXT,
    output: Output = None,
    last: Annotated[bool, Option("--last", help="Audit only the last run of each session.")] = False,
    everything: Annotated[bool, Option("--all", help="Show every run and claim in full, however many.")] = False,
    report: Annotated[str | None, Option(metavar="FILE", help="Take the last run's report from this file.")] = None,
    fail_on: Annotated[
        FailOn | None,
        Option(
            metavar="POLICY",
            help="What makes the exit status 1: checks (the default), false, unsupported or never.",
            rich_help_panel=_JUDGING,
        ),
    ] = None,
    expect: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help='A claim of your own, such as "tests pass". Repeatable.', rich_help_panel=_JUDGING),
    ] = None,
    contract: Annotated[
        str | None, Option(metavar="FILE", help="Grade the run against this contract.", rich_help_panel=_JUDGING)
    ] = None,
    rerun: Annotated[
        bool, Option("--rerun", help="Run the contract's check commands again.", rich_help_panel=_JUDGING)
    ] = False,
    repo: Annotated[
        str | None, Option(metavar="DIR", help="Check claims against this git repository.", rich_help_panel=_JUDGING)
    ] = None,
    base: Annotated[
        str | None, Option(metavar="REF", help="The commit that the run started from.", rich_help_panel=_JUDGING)
    ] = None,
    rules: Annotated[
        list[str] | None, Option(metavar="FILE", help="Rules of your own. Repeatable.", rich_help_panel=_JUDGING)
    ] = None,
    no_record: Annotated[
        bool, Option("--no-record", help="Leave the history alone.", rich_help_panel=_HISTORY)
    ] = False,
    agent: Annotated[str, Option(metavar="NAME", help="The agent's name.", rich_help_panel=_HISTORY)] = "",
    label: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="A label to group by. Repeatable.", rich_help_panel=_HISTORY)
    ] = None,
    jobs: Annotated[
        int | None,
        Option(
            "--jobs",
            "-j",
            min=1,
            metavar="N",
            help="Processes to use; by default the cores, for large input.",
            rich_help_panel=_BATCHES,
        ),
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Send the work to this Dask scheduler.", rich_help_panel=_BATCHES)
    ] = None,
) -> None:
    """Judge each claim of an agent's report against its trace.

    With no path, audits this project's latest Claude Code session.
    """
    from auditor.batch import audit_paths
    from auditor.engine import check_options

    paths = paths or [latest_session()]
    _check_call(paths, output, report)
    settings = load_settings()
    options = settings.options(
        agent=agent,
        labels=parse_labels(label or []),
        expect=tuple(expect or ()),
        report=None if report is None else read_report(report),
        last=1 if last else None,
        timeline=not no_record or format is Format.HTML,
        rules=tuple(map(os.path.abspath, rules or ())),
        contract=contract and os.path.abspath(contract),
        repo=repo and os.path.abspath(repo),
        base=base,
        rerun=rerun,
    )
    check_options(options)
    recorder = None if no_record else _recorder(options, format)
    with progress_bar() as progress:
        batch = audit_paths(paths, options, jobs=jobs, scheduler=scheduler, progress=progress, recorder=recorder)
    spare_inputs({audit.source for audit in batch.audits}, output)  # those found in a folder
    fail_on = fail_on or settings.fail_on
    if recorder and (problem := recorder.save()):
        complain(problem)
    write_output(_render(batch, format, fail_on, everything, output), output)
    _name_problems(batch)
    raise typer.Exit(exit_status(batch, fail_on))


def exit_status(batch: Batch, fail_on: FailOn) -> int:
    if any(audit_fails(audit, fail_on) for audit in batch.audits):
        return 1
    return 2 if batch.errors or not batch.reported else 0


def _check_call(paths: list[str], output: str | None, report: str | None) -> None:
    if [*paths, report].count("-") > 1:
        raise UsageError("standard input (-) can be read only once")
    spare_inputs([*paths, report or "-"], output)


def _recorder(options: Options, format: Format) -> "Recorder":
    from auditor.engine import RULES_VERSION
    from auditor.history.recorder import Recorder

    return Recorder(options, RULES_VERSION, timelines=format is Format.HTML)


def _render(batch: Batch, format: Format, fail_on: FailOn, everything: bool, output: str | None) -> str | bytes:
    match format:
        case Format.TEXT:
            from auditor.output.summary import render_batch

            return render_batch(batch, fail_on, screen_for(output), everything)
        case Format.JSON:
            from auditor.output.json_v1 import render_json

            return render_json(batch, fail_on)
        case Format.MARKDOWN:
            from auditor.output.markdown import render_markdown

            return render_markdown(batch, fail_on)
        case Format.HTML:
            from auditor.output.html import render_audits

            return render_audits(batch.audits)
        case Format.JUNIT:
            from auditor.output.junit import render_junit

            return render_junit(batch, fail_on)
        case Format.GITHUB:
            from auditor.output.github import render_annotations

            return render_annotations(batch, fail_on)


def _name_problems(batch: Batch) -> None:
    complain_of(batch.errors)
    if batch.reported:
        return
    if damaged := [gap.line for audit in batch.audits for gap in audit.gaps if gap.kind == "damaged_line"]:
        complain(f"nothing to audit: no run ended with a report, and the JSON at line {damaged[-1]} is damaged.")
    elif batch.audits:
        complain("nothing to audit: no run ended with a report. If you have the report, pass it with --report FILE.")
    elif len(batch.skipped) == 1:
        complain(f"nothing to audit: {batch.skipped[0].source}: {batch.skipped[0].cause}")
    elif batch.skipped:
        complain(f"nothing to audit: none of the {len(batch.skipped)} files found is a trace")
