"""One reader for each kind of claim. A later reader leaves alone what an earlier one has accounted for."""

from auditor.claims.claim import Claim
from auditor.claims.concepts import SETS
from auditor.claims.kinds import actions, checks, code, figures, file_counts, git, paths, scope
from auditor.claims.statement import Statement

# Each reader, with the concepts without which it has nothing to read.
_READERS = (
    (checks.TRIGGERS, checks.read),
    (scope.TRIGGERS, scope.read),
    (git.TRIGGERS, git.read),
    (actions.TRIGGERS, actions.read),
    ("number read", file_counts.read),
    ("path pathlike directory", paths.read),
    ("added created", code.read),
    ("number", figures.read),
)
_PASSED_ON = SETS["verified"]  # by the context: an item under "Verified" may hold no concept at all


def claims_in(statement: Statement) -> list[Claim]:
    found: list[Claim] = []
    tags = statement.facts.tags | (statement.context.tags & _PASSED_ON)
    for triggers, read in _READERS:
        if not tags.isdisjoint(SETS[triggers]):
            found += list(read(statement, found))
    return found
