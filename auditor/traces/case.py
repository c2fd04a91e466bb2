"""A case that `auditor export --format case` wrote: one run in the shared model, with the verdicts that it had."""

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace

from auditor.model.trace import Session, TraceError
from auditor.model.verdict import Reason, Verdict
from auditor.traces.decoding import Source

CASE_VERSION = 1


class CaseVerdict(Struct, frozen=True):
    text: str
    line: int
    kind: str
    verdict: Verdict
    reason: Reason


class Case(Struct):
    auditor_case: int
    verdicts: list[CaseVerdict]
    session: Session


def read(source: Source) -> list[Session]:
    sessions = []
    for line, case in source.records(Decoder(Case)):
        if case is None or case.auditor_case != CASE_VERSION or not _is_consistent(case.session):
            raise TraceError(f"the case at line {line} is damaged, misnumbered or from a newer version of auditor")
        sessions.append(replace(case.session, source=source.name, format="case", modified=source.modified))
    return sessions


def _is_consistent(session: Session) -> bool:
    """People edit cases by hand."""
    count = len(session.steps)
    for number, step in enumerate(session.steps, 1):
        if step.number != number or not all(0 < link < number for link in (step.resumes, step.parent) if link):
            return False
    ends = [end for run in session.runs for end in (run.last_step, *(report.after_step for report in run.reports))]
    return all(0 <= end <= count for end in ends) and all(0 < run.first_step <= count + 1 for run in session.runs)
