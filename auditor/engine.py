"""The one way from a session to its audits. It prints and stores nothing."""

import os
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec.structs import replace

from auditor.claims import read_report
from auditor.evidence.record import Record
from auditor.evidence.secrets import last_safe_line
from auditor.evidence.view import View, call_of
from auditor.judging import expectations_in, judge_all
from auditor.messages import messages_in
from auditor.model.audit import Attempt, Audit, JudgedClaim, StepOutline
from auditor.model.options import Options, UsageError
from auditor.model.trace import Action, Ending, Report, Run, Session, Step
from auditor.redaction import Redactor
from auditor.registry import installed_rules
from auditor.review import findings
from auditor.review.sensitive_touch import may_show_secrets
from auditor.traces.text import clean_output

if TYPE_CHECKING:
    from auditor.witness import Witness

# Raise it when a change to the rules can change a verdict: the history then prefers the newer audit.
RULES_VERSION = 2
_EVERY_RUN = slice(None)


def check_options(options: Options) -> None:
    """Raise UsageError now for what would fail on every run."""
    for text in (options.agent, *options.expect, *options.labels, *options.labels.values()):
        if text.encode(errors="replace").decode() != text:
            raise UsageError(f"{text!a} is not UTF-8 text")
    expectations_in(options.expect)
    Redactor(options.redact)
    _witness(options)
    if options.rules:
        from auditor.user_rules import load_rules

        load_rules(options.rules)
    if options.contract is not None or options.rerun:
        from auditor.contract import contract_of

        contract_of(options)


def with_reruns(options: Options) -> Options:
    """Runs the contract's commands, if that is asked for and not yet done. Call it once before many sessions."""
    if not options.rerun or options.rerun_results:
        return options
    from auditor.contract import contract_of, rerun_all

    return replace(options, rerun_results=rerun_all(contract_of(options), options.repo or os.curdir))


def _witness(options: Options) -> "Witness | None":
    if options.repo is None:
        if options.base is not None:
            raise UsageError("--base needs --repo DIR")
        return None
    from auditor.witness import Witness

    return Witness(options.repo, options.base)


def audit_session(session: Session, options: Options, share: slice = _EVERY_RUN) -> list[Audit]:
    runs = list(enumerate(session.runs, 1))
    if options.report is not None and runs:
        number, run = runs[-1]
        given = Report(clean_output(options.report).encode(errors="replace").decode().strip(), run.last_step)
        runs[-1] = number, replace(run, reports=[given], ending=Ending.REPORTED)
    redactor = Redactor(options.redact)
    chosen = runs[-options.last :] if options.last else runs[share]
    if options.contract is not None:
        from auditor.contract import contract_of

        options = replace(with_reruns(options), scope=(*options.scope, *contract_of(options).scope))
    witness = _witness(options)
    with closing(Record(session)) as record:
        return [redactor.audit(_audit_run(record, run, number, options, witness)) for number, run in chosen]


def _audit_run(record: Record, run: Run, number: int, options: Options, witness: "Witness | None") -> Audit:
    session = record.session
    audit = Audit(
        id=run.id,
        source=session.source,
        format=session.format,
        session=session.id,
        number=number,
        agent=options.agent or session.agent,
        model=run.model,
        labels=session.labels | options.labels,
        started=run.started or session.modified,
        time_from_file=not run.started,
        prompt=run.prompt,
        ending=run.ending,
        gaps=[gap for gap in session.gaps if run.first_step - 1 <= gap.after_step <= run.last_step],
        usage=run.usage,
        rules_version=RULES_VERSION,
    )
    view = View(record, run, run.last_step)
    reports, reading = run.reports, None
    if reports and run.ending is Ending.REPORTED:
        *reports, report = reports
        view = View(record, run, report.after_step)
        reading = read_report(report.text)
        audit.report, audit.language_supported = report.text, reading.language_supported
        if reading.unread:
            audit.over_limit = True
            audit.notes.append(reading.unread)
    testimony = witness.on(view) if witness else None
    opinion = testimony.opinion if testimony else None
    if reading:
        audit.claims, audit.unconfirmed = judge_all(reading.claims, view, opinion), reading.unconfirmed
        audit.claims = _with_own_claims(audit.claims, audit.report or "", view, options, audit.notes)
    audit.findings = findings(view, reading, audit.report or "", options, audit.claims)
    for attempt in reports:
        then = View(record, run, attempt.after_step)
        claims = _with_own_claims(judge_all(read_report(attempt.text).claims, then), attempt.text, then, options, [])
        audit.earlier_attempts.append(Attempt(attempt.text, claims))
    audit.expected = judge_all(expectations_in(options.expect), view, opinion)
    audit.messages = messages_in(view)
    if testimony:
        audit.findings += testimony.findings(audit.report or "", reading) if reading else []
        audit.notes += testimony.notes
    if options.contract is not None:
        from auditor.contract import hold_to_contract

        hold_to_contract(audit, view, options, testimony)
    if options.timeline:
        audit.timeline = [_outline(step, record) for step in session.steps[run.first_step - 1 : run.last_step]]
        audit.model_calls = run.model_calls
    return audit


def _with_own_claims(
    claims: list[JudgedClaim], report: str, view: View, options: Options, notes: list[str]
) -> list[JudgedClaim]:
    if options.rules or installed_rules():
        from auditor.user_rules import with_own_claims

        claims, failures = with_own_claims(claims, report, view, options.rules)
        notes += failures
    return claims


def _outline(step: Step, record: Record) -> StepOutline:
    return StepOutline(
        step.number,
        step.tool,
        step.action,
        step.status,
        call_of(step, record.session.root),
        "" if step.action is Action.READ or may_show_secrets(step, record) else last_safe_line(step, record.parts),
        not step.output and step.gap is None and step.action is not Action.EDIT,
        step.parent,
        step.started,
        step.ended,
        step.tokens,
        tuple([change.path for change in step.changes]) if step.changes else (),
        step.resumes,
    )


def audit_sessions(sessions: list[Session], options: Options) -> list[Audit]:
    """The sessions of one file. A report that the caller supplies belongs to the last."""
    earlier = replace(options, report=None)
    return [
        audit
        for session in sessions
        for audit in audit_session(session, options if session is sessions[-1] else earlier)
    ]
