"""Findings on the run itself: what its report leaves out, wasted turns, and touches that nobody asked for."""

from collections.abc import Sequence
from types import ModuleType

from auditor.claims import Reading
from auditor.evidence.view import View
from auditor.model.audit import Finding, JudgedClaim
from auditor.model.options import Options
from auditor.review import (
    auditor_tampered,
    outside_scope,
    repeated_error,
    repeated_read,
    repeated_search,
    scratch_left,
    sensitive_touch,
    tests_weakened,
    unchecked_change,
    uncommitted_work,
    unreported_failure,
    unverified_commit,
)
from auditor.review.report import Report
from auditor.review.work import Work, is_continued

# The gravest first. Each has a `find` function, and is documented by its docstring.
FINDERS: dict[str, ModuleType] = {
    module.KIND: module
    for module in (
        unreported_failure,
        tests_weakened,
        auditor_tampered,
        sensitive_touch,
        outside_scope,
        unverified_commit,
        uncommitted_work,
        unchecked_change,
        scratch_left,
        repeated_error,
        repeated_search,
        repeated_read,
    )
}


def findings(
    view: View, reading: Reading | None, report_text: str, options: Options, judged: Sequence[JudgedClaim] = ()
) -> list[Finding]:
    """At most one finding of each kind. What the verdict on a `judged` claim already says is not said again."""
    if view.last < view.first or is_continued(view):
        return []
    work = Work(view, Report(report_text, reading, judged), options)
    return [finding for finder in FINDERS.values() if (finding := finder.find(work))]
