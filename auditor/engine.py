"""The one way from a session to its audits. It prints and stores nothing."""

from msgspec.structs import replace

from auditor.claims import read_report
from auditor.evidence.record import Record
from auditor.evidence.view import View, call_of, last_line
from auditor.judging import expectations_in, judge_all, judge_report
from auditor.model.audit import Attempt, Audit, StepOutline
from auditor.model.options import Options
from auditor.model.trace import Action, Ending, Report, Run, Session, Step
from auditor.redaction import Redactor
from auditor.review import findings
from auditor.review.sensitive_touch import may_show_secrets

# Raise it when a change to the rules can change a verdict: the history then prefers the newer audit.
RULES_VERSION = 1


def check_options(options: Options) -> None:
    """Raise UsageError now for what would fail on every run."""
    expectations_in(options.expect)
    Redactor(options.redact)


def audit_session(session: Session, options: Options) -> list[Audit]:
    runs = list(enumerate(session.runs, 1))
    if options.report is not None and runs:
        number, run = runs[-1]
        given = Report(options.report.replace("\r\n", "\n").strip(), run.last_step)
        runs[-1] = number, replace(run, reports=[given], ending=Ending.REPORTED)
    record, redactor = Record(session), Redactor(options.redact)
    chosen = runs[-options.last :] if options.last else runs
    return [redactor.audit(_audit_run(record, run, number, options)) for number, run in chosen]


def _audit_run(record: Record, run: Run, number: int, options: Options) -> Audit:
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
        audit.claims, audit.unconfirmed = judge_report(reading, view), reading.unconfirmed
    audit.findings = findings(view, reading, audit.report or "", options, audit.claims)
    for attempt in reports:
        claims = judge_report(read_report(attempt.text), View(record, run, attempt.after_step))
        audit.earlier_attempts.append(Attempt(attempt.text, claims))
    audit.expected = judge_all(expectations_in(options.expect), view)
    if options.timeline:
        audit.timeline = [_outline(step, record) for step in session.steps[run.first_step - 1 : run.last_step]]
        audit.model_calls = run.model_calls
    return audit


def _outline(step: Step, record: Record) -> StepOutline:
    return StepOutline(
        step.number,
        step.tool,
        step.action,
        step.status,
        call_of(step, record.session.root),
        "" if step.action is Action.READ or may_show_secrets(step, record) else last_line(step.output),
        not step.output and step.gap is None and step.action is not Action.EDIT,
        step.parent,
        step.started,
        step.ended,
        step.tokens,
        tuple(change.path for change in step.changes),
        step.resumes,
    )
