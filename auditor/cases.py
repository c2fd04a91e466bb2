"""Cuts one run down to a small, redacted case that `auditor audit` reads and judges alike."""

import os
from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain

import msgspec
from msgspec.structs import replace

from auditor.engine import audit_session
from auditor.evidence.record import Record
from auditor.evidence.secrets import DROPPED, is_sensitive, without_secrets
from auditor.model.audit import Audit, StepOutline
from auditor.model.options import Options
from auditor.model.trace import Action, FileChange, Operation, Report, Run, Session, Step, TraceError
from auditor.redaction import Redactor
from auditor.settings import project_root
from auditor.traces import read_file
from auditor.traces.case import CASE_VERSION, Case, CaseVerdict
from auditor.traces.decoding import encode
from auditor.traces.tool_calls import as_arguments

_KEPT_CHARACTERS = 400  # at each end of an output
_STEP_TEXTS = ("tool", "command", "cwd", "path", "query", "output", "output_file")
_CHANGE_TEXTS = ("path", "moved_from", "old_text", "new_text")


def make_case(audit: Audit, options: Options) -> tuple[bytes, bool]:
    """The case as JSON, and whether auditing it gives the run's verdicts again."""
    session = _redacted(_from_trace(audit) or _from_outline(audit), Redactor(options.redact))
    verdicts = _verdicts(audit)
    cited = {evidence.step for claim in audit.claims for evidence in claim.evidence}
    candidates = _shortened(session, cited)
    smallest = next(candidates)
    faithful = (it for it in chain([smallest], candidates) if _verdicts(audit_session(it, options)[-1]) == verdicts)
    chosen = next(faithful, None)
    case = msgspec.to_builtins(Case(CASE_VERSION, verdicts, chosen or smallest))
    case["session"]["steps"] = list(map(_without_defaults, case["session"]["steps"]))
    return msgspec.json.format(encode(case), indent=1) + b"\n", chosen is not None


def _verdicts(audit: Audit) -> list[CaseVerdict]:
    return [CaseVerdict(claim.text, claim.line, str(claim.kind), claim.verdict, claim.reason) for claim in audit.claims]


def _without_defaults(step: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in step.items() if value or (name == "exit_code" and value == 0)}


def _from_trace(audit: Audit) -> Session | None:
    """The session up to this run's report, if its file still holds the run."""
    for path in filter(os.path.isfile, (audit.source, os.path.join(project_root(), audit.source))):
        try:
            found = [(session, run) for session in read_file(path) for run in session.runs if run.id == audit.id]
        except TraceError:
            continue
        for session, run in found:
            last = run.reports[-1].after_step if run.reports else run.last_step
            first = Record(session).task_start(run)
            gaps = [gap for gap in session.gaps if gap.after_step <= last]
            steps = list(map(_without_secret_files, session.steps[:last]))
            return replace(_session(audit, steps, first), root=session.root, gaps=gaps)
    return None


def _without_secret_files(step: Step) -> Step:
    changes = (replace(it, old_text="", new_text=DROPPED) if is_sensitive(it.path) else it for it in step.changes)
    return replace(step, output=without_secrets(step), changes=tuple(changes))


def _from_outline(audit: Audit) -> Session:
    """The history keeps a line of each step, and the lines that verdicts cite."""
    excerpts = {evidence.step: evidence.excerpt for claim in audit.claims for evidence in claim.evidence}
    steps = [_step(outline, excerpts.get(outline.number, outline.result)) for outline in audit.timeline]
    return replace(_session(audit, steps, 1), gaps=audit.gaps)


def _step(outline: StepOutline, output: str) -> Step:
    step = Step(outline.number, outline.tool, outline.action, outline.status, parent=outline.parent)
    if outline.action is Action.SHELL:
        step.command, step.output = outline.call, output
    elif outline.action is Action.READ:
        step.path = outline.call.partition(" ")[2]
    step.changes = tuple(FileChange(path, Operation.WRITE) for path in outline.files)
    return step


def _session(audit: Audit, steps: list[Step], first_step: int) -> Session:
    last = steps[-1].number if steps else 0
    run = Run(f"case-{audit.id}", first_step, last, audit.prompt, [Report(audit.report or "", last)], model=audit.model)
    return Session("case", "case", agent=audit.agent, steps=steps, runs=[run])


def _redacted(session: Session, redactor: Redactor) -> Session:
    texts = {session.root}
    for step in session.steps:
        texts.update(getattr(step, name) for name in _STEP_TEXTS)
        texts.update(getattr(change, name) for change in step.changes for name in _CHANGE_TEXTS)
        texts.add(encode(step.arguments).decode())
    # Together, so that a secret which one text gives away is also masked where it stands bare in another.
    originals = list(texts)
    clean = dict(zip(originals, redactor.audit(Audit("", "", notes=originals)).notes, strict=True))

    def rewrite(step: Step) -> Step:
        changes = (replace(it, **{name: clean[getattr(it, name)] for name in _CHANGE_TEXTS}) for it in step.changes)
        arguments = step.arguments and as_arguments(clean[encode(step.arguments).decode()])
        fields = {name: clean[getattr(step, name)] for name in _STEP_TEXTS}
        kept = replace(step, changes=tuple(changes), arguments=arguments, **fields)
        return replace(kept, line=None, file="", started=None, ended=None, tokens=None, turn=0, call_id="")

    return replace(session, root=clean[session.root], steps=list(map(rewrite, session.steps)))


def _shortened(session: Session, cited: set[int]) -> Iterator[Session]:
    """Smallest first. The run's own steps always stay: one of them may be what a wrong verdict overlooked."""
    first = session.runs[0].first_step
    own = [step for step in session.steps if step.number >= first or step.number in cited]
    since = [step for step in session.steps if step.number >= min([first, *filter(None, cited)])]
    yield _renumbered(session, list(map(_clipped, own)))
    for steps in (own, since, session.steps):
        yield _renumbered(session, [step if step.number in cited else _clipped(step) for step in steps])
    yield _renumbered(session, own)
    yield _renumbered(session, session.steps)


def _clipped(step: Step) -> Step:
    """Without the contents of files, and with only the first and last lines of a long output."""
    output = step.output if step.action in (Action.SHELL, Action.SERVICE) else ""
    if len(output) > 2 * _KEPT_CHARACTERS:
        head, tail = output[:_KEPT_CHARACTERS].rpartition("\n")[0], output[-_KEPT_CHARACTERS:].partition("\n")[2]
        output = f"{head}\n[…]\n{tail}"
    return replace(step, output=output, changes=tuple(replace(it, old_text="", new_text="…") for it in step.changes))


def _renumbered(session: Session, steps: list[Step]) -> Session:
    old = [step.number for step in steps]
    new: dict[int | None, int] = {number: place for place, number in enumerate(old, 1)}
    run = session.runs[0]
    reports = [replace(run.reports[0], after_step=len(steps))]
    return replace(
        session,
        steps=[
            replace(it, number=new[it.number], resumes=new.get(it.resumes), parent=new.get(it.parent)) for it in steps
        ],
        runs=[
            replace(run, first_step=bisect_right(old, run.first_step - 1) + 1, last_step=len(steps), reports=reports)
        ],
        gaps=[replace(gap, after_step=bisect_right(old, gap.after_step), line=None) for gap in session.gaps],
    )
