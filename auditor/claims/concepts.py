"""Sets of the vocabulary's concepts, written as names with spaces between. A name in capitals is a family."""

CHECKS = frozenset({"tests", "build", "lint", "types"})
EDITS = frozenset({"created", "added", "changed", "deleted", "moved"})
GIT_VERBS = frozenset({"committed", "pushed", "merged", "rebased", "tagged", "staged", "stashed", "landed"})
DEPLOY_VERBS = frozenset({"installed", "published", "migrated", "started"})
VERBS = EDITS | GIT_VERBS | DEPLOY_VERBS | {"read", "ran", "verified", "opened", "closed"}
RESULTS = frozenset({"pass", "fail", "works", "fixed", "intransitive"})
FAULTS = frozenset({"errors", "warnings", "failures", "regressions"})
MOODS = frozenset({"hedge", "future", "purpose", "condition", "unable"})
JOINTS = frozenset({"comma", "and", "colon", "bracket", "unbracket", "arrow", "cell", "slash"})
TIMES = frozenset({"milliseconds", "seconds", "minutes", "hours"})
UNITS = TIMES | {"percent", "bytes", "kilobytes", "megabytes", "gigabytes"}


class _Sets(dict[str, frozenset[str]]):
    def __missing__(self, names: str) -> frozenset[str]:
        self[names] = frozenset[str]().union(*(self[name] if name.isupper() else {name} for name in names.split()))
        return self[names]


SETS = _Sets(
    CHECKS=CHECKS,
    EDITS=EDITS,
    GIT_VERBS=GIT_VERBS,
    DEPLOY_VERBS=DEPLOY_VERBS,
    VERBS=VERBS,
    RESULTS=RESULTS,
    FAULTS=FAULTS,
    MOODS=MOODS,
    JOINTS=JOINTS,
    UNITS=UNITS,
)
