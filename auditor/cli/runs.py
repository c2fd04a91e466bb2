"""`auditor runs`."""

from enum import StrEnum
from itertools import islice
from typing import Annotated

import typer
from typer import Argument, Option

from auditor.cli import filters
from auditor.cli.streams import Output, complain, screen_for, write_output
from auditor.history.prices import price_runs
from auditor.history.selection import Having, select
from auditor.history.store import History, open_history, short_id
from auditor.history.summary import Mark
from auditor.model.audit import Audit, JudgedClaim
from auditor.model.options import UsageError
from auditor.output.csv import render_runs_csv
from auditor.output.runs import claim_lines, render_runs, render_runs_json
from auditor.output.safe import one_line
from auditor.output.wording import counted
from auditor.redaction import Redactor
from auditor.settings import load_settings

LISTED = 20

app = typer.Typer()

RunId = Annotated[str, Argument(metavar="RUN", help="A run's id, or the start of it.", show_default=False)]
Why = Annotated[str, Option("--reason", "-r", metavar="TEXT", help="Why.")]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


@app.callback(invoke_without_command=True)
def runs(
    context: typer.Context,
    last: Annotated[
        int | None,
        Option(min=0, metavar="N", help="How many to list; 0 is all.", show_default=f"{LISTED} as text, else all"),
    ] = None,
    format: Annotated[Format, Option("--format", "-f", help="How to print the list.")] = Format.TEXT,
    output: Output = None,
    agent: filters.Agent = None,
    model: filters.Model = None,
    label: filters.Labels = None,
    since: filters.Since = None,
    before: filters.Before = None,
    marked: Annotated[Mark | None, Option(help="Only runs with this mark.", rich_help_panel=filters.PANEL)] = None,
    having: Annotated[
        Having | None, Option("--with", help="Only runs that have this.", rich_help_panel=filters.PANEL)
    ] = None,
) -> None:
    """List the recorded runs, newest first; or mark, dispute or delete them."""
    if context.invoked_subcommand:
        return
    only = filters.run_filter(agent, model, label, since, before, marked, having)
    limit = LISTED if last is None and format is Format.TEXT else last or None
    with open_history() as history:
        matching = select(history, only)
        listed, more = list(islice(matching, limit)), next(matching, None) is not None
    price_runs(listed)
    if format is Format.TEXT:
        write_output(render_runs(listed, more, screen_for(output)), output)
    else:
        write_output(render_runs_csv(listed) if format is Format.CSV else render_runs_json(listed), output)


@app.command()
def mark(run: RunId, outcome: Annotated[Mark, Argument(show_default=False)], reason: Why = "") -> None:
    """Record what became of a run's work."""
    with open_history() as history:
        run_id = history.resolve(run)
        history.mark(run_id, outcome, _redacted(reason))
    print(f"Marked {short_id(run_id)} {outcome}.")


@app.command()
def unmark(run: RunId) -> None:
    """Remove a run's mark."""
    with open_history() as history:
        run_id = history.resolve(run)
        history.unmark(run_id)
    print(f"{short_id(run_id)} has no mark now.")


@app.command()
def dispute(
    run: RunId,
    claim: Annotated[
        str | None,
        Argument(help="The claim's number, or words from it. Leave it out to list the claims.", show_default=False),
    ] = None,
    reason: Why = "",
    withdraw: Annotated[bool, Option("--withdraw", help="Take the dispute back.")] = False,
) -> None:
    """Record that you disagree with a verdict."""
    with open_history() as history:
        audit = history.find(run)
        claims = _disputable(audit, history)
        if claim is None:
            print("\n".join(claim_lines(claims, history.disputes(audit.id), screen_for())))
            if reason or withdraw:
                complain("name the claim, by its number or by words from it")
                raise typer.Exit(2)
            return
        chosen = _choose(claims, claim, audit)
        if not withdraw:
            history.dispute(audit.id, chosen, _redacted(reason))
        elif not history.withdraw(audit.id, chosen):
            raise UsageError("that claim's verdict is not disputed")
    print(f'{"No longer disputed" if withdraw else "Disputed"}: "{one_line(chosen.text, 80)}" is {chosen.verdict}.')


@app.command()
def delete(
    ids: Annotated[list[str], Argument(metavar="RUN...", help="Ids, or the start of each.", show_default=False)],
) -> None:
    """Remove runs from the history, with their marks and disputes. Their traces are not touched."""
    with open_history() as history:
        run_ids = {history.resolve(prefix) for prefix in ids}
        history.delete(run_ids)
    print(f"Deleted {counted(len(run_ids), 'run')}.")


def _disputable(audit: Audit, history: History) -> list[JudgedClaim]:
    """The report's claims, the run's other verdicts, and disputed claims that newer rules no longer find."""
    others = [claim for attempt in audit.earlier_attempts for claim in attempt.claims]
    others += [claim for message in audit.messages for claim in message.claims]
    claims: dict[tuple[str, str], JudgedClaim] = {}
    for claim in (*audit.claims, *audit.expected, *others, *(item.claim for item in history.disputes(audit.id))):
        claims.setdefault((claim.kind, claim.text), claim)
    return list(claims.values())


def _choose(claims: list[JudgedClaim], wanted: str, audit: Audit) -> JudgedClaim:
    if wanted.isdecimal():
        found = [claim for number, claim in enumerate(claims, 1) if str(number) == wanted]
    else:
        found = [claim for claim in claims if wanted.casefold() in claim.text.casefold()]
    if len(found) != 1:
        problem = f"{len(found)} claims match" if found else "no claim matches"
        raise UsageError(f"{problem} {wanted!r}. `auditor runs dispute {short_id(audit.id)}` lists them by number")
    return found[0]


def _redacted(reason: str) -> str:
    return Redactor(load_settings().redact).text(one_line(reason))
