"""`auditor show`."""

import os
from contextlib import suppress
from typing import Annotated

from msgspec.structs import replace
from typer import Argument, Option

from auditor.cli.inputs import latest_session
from auditor.cli.streams import screen_for, write_output
from auditor.engine import audit_session, check_options
from auditor.evidence.record import Record
from auditor.evidence.secrets import prints_environment, without_secrets
from auditor.evidence.view import View
from auditor.history import iter_audits, load_audit
from auditor.model.audit import Audit
from auditor.model.options import Options, UsageError
from auditor.model.trace import Action, Run, Session, Status, Step, TraceError
from auditor.output.tree import Section, render_run, render_step
from auditor.redaction import Redactor
from auditor.review.sensitive_touch import may_show_secrets
from auditor.settings import load_settings
from auditor.traces import read_file

_WITHHELD = "[withheld: this step touches a file of secrets, or prints the environment]"


def show(
    what: Annotated[
        str | None,
        Argument(
            metavar="[TRACE|RUN]", help="A trace file, -, or the start of a recorded run's id.", show_default=False
        ),
    ] = None,
    run: Annotated[
        int | None, Option("--run", min=1, metavar="N", help="Which run of the file.", show_default="the last")
    ] = None,
    step: Annotated[int | None, Option("--step", "-s", min=1, metavar="N", help="Open this step in full.")] = None,
    only: Annotated[Section | None, Option(help="Show one part, however long.")] = None,
) -> None:
    """Show one run as a tree of steps, with the commands run and the files most edited.

    With no argument, shows the newest recorded run, or else this project's latest Claude Code session.
    """
    options = load_settings().options(timeline=True)
    check_options(options)
    audit, session = _find(what, run, step, options)
    redactor, screen = Redactor(options.redact), screen_for()
    if step is None:
        edits = _edits(audit, session, redactor)
        write_output(render_run(audit, edits, len(session.runs) if session else None, only, screen))
    elif session is None:
        raise UsageError(f"the history keeps only an outline of each step, and {audit.source} no longer holds this run")
    elif step > len(session.steps):
        raise UsageError(f"there is no step {step}: the session has {len(session.steps):,}")
    else:
        opened = _without_secrets(session.steps[step - 1], Record(session))
        write_output(render_step(opened, audit, redactor.text, screen))


def _find(what: str | None, run: int | None, step: int | None, options: Options) -> tuple[Audit, Session | None]:
    """The audit to show, and its session if the trace is at hand."""
    if what is None:
        newest = None if run else next(iter_audits(last=1), None)
        return (newest, _session_of(newest)) if newest else _from_file(latest_session(), run, step, options)
    if os.path.isdir(what):
        raise UsageError(f"{what} is a folder: name one trace in it, or a run that `auditor runs` lists")
    if what == "-" or os.path.exists(what) or "/" in what or what.endswith((".json", ".jsonl")):
        return _from_file(what, run, step, options)
    if run:
        raise UsageError(f"--run chooses among the runs of a file, and there is no file {what}")
    audit = load_audit(what)
    return audit, _session_of(audit)


def _from_file(path: str, number: int | None, step: int | None, options: Options) -> tuple[Audit, Session]:
    try:
        runs = [(session, at) for session in read_file(path) for at in range(len(session.runs))]
    except TraceError as error:
        raise UsageError(f"{path}: {error}") from None
    if not runs or (number or 0) > len(runs):
        raise UsageError(f"{path} has {'no run' if not runs else f'no run {number}: its last is run {len(runs)}'}")
    holding = [(session, at) for session, at in runs if step and _holds(session.runs[at], step)]
    session, at = runs[number - 1] if number else (holding or runs)[-1]
    return audit_session(replace(session, runs=session.runs[: at + 1]), replace(options, last=1))[0], session


def _holds(run: Run, step: int) -> bool:
    return run.first_step <= step <= run.last_step


def _session_of(audit: Audit) -> Session | None:
    """The recorded run's trace, if it is still there and numbers its steps as the record does."""
    if os.path.isfile(audit.source):
        with suppress(TraceError):
            for session in read_file(audit.source):
                for run in session.runs:
                    if run.id == audit.id and all(_holds(run, step.number) for step in audit.timeline):
                        return session
    return None


def _edits(audit: Audit, session: Session | None, redactor: Redactor) -> list[tuple[str, int]]:
    """Each changed file with its step. Only the trace tells what commands changed."""
    if session is None:
        return [(path, step.number) for step in audit.timeline if step.status is Status.OK for path in step.files]
    run = next(run for run in session.runs if run.id == audit.id)
    view = View(Record(session), run, run.last_step)
    changes = [change for change in view.changes(view.first) if not change.restored]
    return [(redactor.text(view.short(change.path)), change.step.number) for change in reversed(changes)]


def _without_secrets(step: Step, record: Record) -> Step:
    """Patterns cannot tell every secret, so what comes from a file of secrets is left out whole."""
    if any(map(prints_environment, record.parts(step))) or may_show_secrets(step, record):
        changes = tuple(replace(edit, old_text="", new_text="") for edit in step.changes)
        return replace(step, output=_WITHHELD, changes=changes, command=step.command.partition("\n")[0])
    # Sifted as a search, it loses only the matching lines that name such a file.
    return replace(step, output=without_secrets(replace(step, action=Action.SEARCH, status=Status.OK, path="")))
