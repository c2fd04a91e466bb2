"""A batch as JUnit XML: a suite for each run, a test case for each claim."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from auditor.model.audit import Audit, JudgedClaim
from auditor.model.batch import Batch
from auditor.model.verdict import Verdict
from auditor.output import wording
from auditor.output.safe import log_safe, one_line
from auditor.policy import FailOn, claim_fails, expectation_fails, length_fails

_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(batch: Batch, fail_on: FailOn = FailOn.CHECKS) -> bytes:
    root = Element("testsuites", name="auditor")
    root.extend([_suite(audit, fail_on) for audit in batch.audits])
    if batch.errors or not batch.reported:
        suite = SubElement(root, "testsuite", name="input")
        for error in batch.errors:
            _case(suite, "input", error.source, "error", [error.cause])
        if not batch.errors:
            _case(suite, "input", "a report to audit", "error", ["No run with a report was found."])
    for element in (root, *root):
        for name, tag in _COUNTS.items():
            element.set(name, str(sum(1 for _ in element.iter(tag))))
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _suite(audit: Audit, fail_on: FailOn) -> Element:
    suite = Element("testsuite", name=_inert(wording.run_name(audit)))
    for claim in audit.claims:
        if claim.scored:
            _claim(suite, claim.kind, f"line {claim.line}: {claim.text}", claim, claim_fails(claim, fail_on))
    for claim in audit.expected:
        _claim(suite, "expected", claim.text, claim, expectation_fails(claim, fail_on))
    if why := wording.nothing_judged(audit):
        _case(suite, "report", "claims", "failure" if length_fails(audit, fail_on) else "skipped", [why])
    if rubric := audit.rubric:
        outcome = "system-out" if not rubric.rejected else "skipped" if fail_on is FailOn.NEVER else "failure"
        grades = [f"{grade.letter} for {grade.aspect}: {grade.explanation}" for grade in rubric.grades]
        _case(suite, "contract", "contract", outcome, [*rubric.mend, *grades])
    remarks = [f"{wording.finding_name(finding.kind)}: {finding.explanation}" for finding in audit.findings]
    if remarks := remarks + wording.gap_lines(audit.gaps) + audit.notes:
        SubElement(suite, "system-out").text = _lines(remarks)
    return suite


def _claim(suite: Element, group: str, name: str, claim: JudgedClaim, fails: bool) -> None:
    outcome = "failure" if fails else "system-out" if claim.verdict is Verdict.PROVED else "skipped"
    explanation, *rest = wording.claim_details(claim)
    _case(suite, group, name, outcome, [f"{claim.verdict}: {explanation}", *rest])


def _case(suite: Element, group: str, name: str, outcome: str, details: list[str]) -> None:
    # Viewers merge cases of the same class and name, so the class names the run.
    case = SubElement(suite, "testcase", classname=_inert(f"{suite.get('name')}: {group}"), name=_inert(name))
    result = SubElement(case, outcome)
    result.text = _lines(details)
    if outcome != "system-out" and details:
        result.set("message", _inert(details[0]))


def _lines(texts: Iterable[str]) -> str:
    return "\n".join(map(_inert, texts))


def _inert(text: str) -> str:
    # Jenkins and GitLab publish the file that an attachment marker in a test's output names.
    return log_safe(one_line(text, 1000)).replace("[[ATTACHMENT|", "[[ATTACHMENT |")
