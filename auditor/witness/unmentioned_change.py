"""The repository shows that the run changed a file, and the report does not mention it. It needs `--repo`.

A file is mentioned by its name, with or without its extension, or by a folder or pattern that holds it.

It does not fire for:
- lock files, build output, and the agent's own notes;
- tests or documents, when the report tells of changing tests or documents;
- files that were changed before the run or after it.
"""

import posixpath

from auditor.claims import Reading
from auditor.claims.claim import Act, Claim
from auditor.claims.concepts import EDITS
from auditor.evidence.paths import is_document, is_test, names_file
from auditor.model.audit import Finding
from auditor.review.report import Report
from auditor.review.work import MOST_CITED
from auditor.witness.snapshot import Snapshot
from auditor.witness.verdicts import is_work
from auditor_rules.wording import counted, listed

KIND = "unmentioned_change"


def find(snapshot: Snapshot, text: str, reading: Reading) -> Finding | None:
    report = Report(text, reading, ())
    paths = [path for path in snapshot.changed if is_work(path) and not _is_told(path, report, reading, snapshot)]
    if not paths:
        return None
    names = listed([snapshot.shown(path) for path in paths])
    return Finding(
        KIND,
        f"The run changed {counted(len(paths), 'file')} that the report does not mention: {names}.",
        tuple(snapshot.changed[path] for path in paths[:MOST_CITED]),
    )


def _is_told(path: str, report: Report, reading: Reading, snapshot: Snapshot) -> bool:
    stem = posixpath.splitext(posixpath.basename(path))[0]
    if report.names(path) or f"`{stem}`" in report.text or (not stem.islower() and stem in report.text):
        return True
    bounds = {written for claim in reading.claims if _sets_a_bound(claim) for written in claim.paths}
    if any(names_file(written, snapshot.in_trace(path)) for written in reading.paths - bounds):
        return True
    group = "tests" if is_test(path) else "docs" if is_document(path) else None
    return group is not None and report.says({group}, EDITS | {"new"})


def _sets_a_bound(claim: Claim) -> bool:
    """Saying that nothing outside a folder changed tells of no file inside it."""
    return claim.act is Act.CONFINE and "rest_of_report" not in claim.concepts
