"""Families of the vocabulary's concepts."""

CHECKS = frozenset({"tests", "build", "lint", "types"})
EDITS = frozenset({"created", "added", "changed", "deleted", "moved"})
GIT_VERBS = frozenset({"committed", "pushed", "merged", "rebased", "tagged", "staged", "stashed", "landed"})
DEPLOY_VERBS = frozenset({"installed", "published", "migrated", "started"})
VERBS = EDITS | GIT_VERBS | DEPLOY_VERBS | {"read", "ran", "verified", "opened", "closed"}
RESULTS = frozenset({"pass", "fail", "works", "fixed", "intransitive"})
MOODS = frozenset({"hedge", "future", "purpose", "condition", "unable"})
