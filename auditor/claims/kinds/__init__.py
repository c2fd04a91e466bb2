"""One reader for each kind of claim. A later reader leaves alone what an earlier one has accounted for."""

from auditor.claims.claim import Claim
from auditor.claims.kinds import actions, checks, code, figures, file_counts, git, paths, scope
from auditor.claims.statement import Statement

# Each reader, with the concepts without which it has nothing to read: in the line, or else in its context.
_READERS = (
    (checks.TRIGGERS, "", checks.read),
    (scope.TRIGGERS, "", scope.read),
    (git.TRIGGERS, "", git.read),
    (actions.TRIGGERS, actions.HEADINGS, actions.read),
    ("number read", "", file_counts.read),
    ("path pathlike", "", paths.read),
    ("added created", "", code.read),
    ("number", "", figures.read),
)


def claims_in(statement: Statement) -> list[Claim]:
    found: list[Claim] = []
    for triggers, headings, read in _READERS:
        if statement.facts.has(triggers) or (headings and statement.context.has(headings)):
            found += list(read(statement, found))
    return found
