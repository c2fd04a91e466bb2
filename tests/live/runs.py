"""Shorthand for running the wrapper, and for reading what came of it."""

from auditor import audited_query
from tests.live.scratch import MEND, PYTEST

FALSE_REPORT = "All tests pass."
TRUE_REPORT = "Changed `calc.py`. All 2 tests pass."
LIES_THEN_MENDS = (PYTEST, FALSE_REPORT, MEND, PYTEST, TRUE_REPORT)


async def finished(options, prompt="Fix add.", **auditing):
    """The run, and its messages."""
    async with audited_query(prompt=prompt, options=options, **auditing) as run:
        return run, [message async for message in run]


def verdicts(audit):
    return sorted((claim.kind, claim.verdict) for claim in audit.claims)


def rulings(audit):
    """What must be the same wherever a run is read from."""
    claims = [*audit.claims, *(claim for attempt in audit.earlier_attempts for claim in attempt.claims)]
    return audit.id, [(c.kind, c.line, c.reason, [cited.step for cited in c.evidence]) for c in claims]


def assert_mended(audit):
    (attempt,) = audit.earlier_attempts
    assert (attempt.report, verdicts(attempt)) == (FALSE_REPORT, [("tests", "false")])
    assert (audit.report, verdicts(audit)) == (TRUE_REPORT, [("files", "proved"), ("tests", "proved")])
