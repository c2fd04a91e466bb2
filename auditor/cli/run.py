"""`auditor run`."""

import sys
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from auditor.cli.inputs import parse_labels
from auditor.cli.streams import complain, screen_for, write_output
from auditor.model.batch import Batch
from auditor.model.options import UsageError
from auditor.policy import FailOn
from auditor.settings import load_settings

if TYPE_CHECKING:
    from auditor.sdk import AuditedQuery

_AGENT, _AUDIT, _KEPT = "The agent", "The audit", "What is kept"
_INTERRUPTED = 130


class Permissions(StrEnum):
    DEFAULT = "default"
    ACCEPT_EDITS = "acceptEdits"
    DONT_ASK = "dontAsk"
    PLAN = "plan"
    BYPASS = "bypassPermissions"


def run(
    prompt: Annotated[str, Argument(help="The task, or - to read it from standard input.")],
    model: Annotated[str | None, Option(metavar="NAME", help="The model to use.", rich_help_panel=_AGENT)] = None,
    allow: Annotated[
        list[str] | None,
        Option(metavar="TOOL", help='Allow Edit, say, or "Bash(pytest:*)". Repeatable.', rich_help_panel=_AGENT),
    ] = None,
    permission_mode: Annotated[
        Permissions | None, Option(help="A call that would need asking is refused.", rich_help_panel=_AGENT)
    ] = None,
    max_turns: Annotated[int | None, Option(min=1, metavar="N", help="A turn limit.", rich_help_panel=_AGENT)] = None,
    max_budget: Annotated[
        float | None, Option(min=0, metavar="USD", help="A cost limit.", rich_help_panel=_AGENT)
    ] = None,
    gate: Annotated[
        bool, Option("--gate", help="Send the agent back once if its report fails.", rich_help_panel=_AUDIT)
    ] = False,
    expect: Annotated[
        list[str] | None, Option(metavar="TEXT", help="A claim of your own. Repeatable.", rich_help_panel=_AUDIT)
    ] = None,
    fail_on: Annotated[
        FailOn | None, Option(help="What fails a report.", show_default="checks", rich_help_panel=_AUDIT)
    ] = None,
    json: Annotated[bool, Option("--json", help="Print only the audit, as JSON.", rich_help_panel=_AUDIT)] = False,
    quiet: Annotated[bool, Option("--quiet", "-q", help="Show no progress.", rich_help_panel=_AUDIT)] = False,
    agent: Annotated[str, Option(metavar="NAME", help="The agent's name.", rich_help_panel=_KEPT)] = "",
    label: Annotated[
        list[str] | None, Option(metavar="KEY=VALUE", help="A label to group by. Repeatable.", rich_help_panel=_KEPT)
    ] = None,
    no_record: Annotated[bool, Option("--no-record", help="Leave the history alone.", rich_help_panel=_KEPT)] = False,
    no_log: Annotated[bool, Option("--no-log", help="Save no run log.", rich_help_panel=_KEPT)] = False,
    keep_logs: Annotated[
        int | None, Option(min=1, metavar="N", help="Delete all but the newest logs.", rich_help_panel=_KEPT)
    ] = None,
) -> None:
    """Run a Claude agent in this folder, and audit its report."""
    from claude_agent_sdk import ClaudeAgentOptions

    from auditor.cli.audit import exit_status
    from auditor.sdk import audited_query

    prompt = sys.stdin.read() if prompt == "-" else prompt
    if not prompt.strip():
        raise UsageError("the prompt is empty")
    fail_on = fail_on or load_settings().fail_on
    options = ClaudeAgentOptions(
        system_prompt={"type": "preset", "preset": "claude_code"},
        model=model,
        allowed_tools=allow or [],
        permission_mode=permission_mode.value if permission_mode else None,
        max_turns=max_turns,
        max_budget_usd=max_budget,
    )
    query = audited_query(
        prompt=prompt,
        options=options,
        gate=gate,
        expect=expect or (),
        fail_on=fail_on,
        agent=agent,
        labels=parse_labels(label or []),
        record=not no_record,
        log=not no_log,
        keep_logs=keep_logs,
        quiet=True,
    )
    trouble = _drive(query, quiet)
    batch = Batch(audits=query.audits)
    _print(batch, fail_on, json)
    raise typer.Exit(exit_status(batch, fail_on) if trouble is None else trouble)


def _drive(query: "AuditedQuery", quiet: bool) -> int | None:
    """Returns an exit status if the run did not reach its end."""
    import anyio
    from claude_agent_sdk import ClaudeSDKError

    from auditor.live.progress import Progress

    async def follow() -> None:
        progress = Progress(load_settings().redact)
        async with query:
            async for message in query:
                for line in () if quiet else progress.lines(message):
                    print(line, file=sys.stderr)

    try:
        anyio.run(follow)
    except ClaudeSDKError as error:
        complain(str(error))
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return None


def _print(batch: Batch, fail_on: FailOn, json: bool) -> None:
    from auditor.output.json_v1 import render_json
    from auditor.output.safe import printable
    from auditor.output.summary import render_batch

    if json:
        write_output(render_json(batch, fail_on))
    elif batch.audits:
        if report := batch.audits[-1].report:
            print(f"\n{printable(report)}\n")
        print(render_batch(batch, fail_on, screen_for()))
