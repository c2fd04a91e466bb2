"""The result in the last lines of a known check whose output no tool definition describes."""

import re

from auditor.evidence.tools.catalog import vocabulary
from auditor.evidence.tools.types import Invocation, Summary
from auditor.model.verdict import Kind

_LAST_LINES = 4
_LONGEST_LINE = 200


def last_words(output: str, invocation: Invocation) -> Summary | None:
    if len(invocation.kinds) != 1:
        return None
    (kind,) = invocation.kinds
    patterns = vocabulary().last_words
    lines = output[-_LAST_LINES * _LONGEST_LINE :].rstrip().split("\n")[-_LAST_LINES:]
    for line in reversed(lines if kind is Kind.TESTS else lines[-1:]):  # a build goes on after one part succeeds
        line = line.strip()[:_LONGEST_LINE]
        passed = _number(patterns["passed"], line) if kind is Kind.TESTS else None
        failed = _number(patterns["failed" if kind is Kind.TESTS else "faults"], line)
        if passed or (kind is not Kind.TESTS and (failed == 0 or re.search(patterns["success"], line))):
            at = output.rfind(line)
            return Summary(invocation.tool, kind, not failed, line, at, passed=passed, failed=failed or 0)
    return None


def _number(pattern: str, line: str) -> int | None:
    """The sum of the counts that the pattern finds. "No issues" is a count too."""
    found = [next(filter(None, groups), "0") for groups in re.findall(pattern, line)]
    return sum(map(int, found)) if found else None
