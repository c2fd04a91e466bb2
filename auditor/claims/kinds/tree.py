"""What a clause says of the working tree, and of the branch's distance from its remote."""

from auditor.claims.claim import Act
from auditor.claims.kinds.forge import Acts
from auditor.claims.statement import Clause
from auditor.claims.words import Words


def tree_acts(clause: Clause) -> Acts:
    if not clause.words.has("tree command dirty ahead behind nothing_to_commit"):
        return
    for phrase, following in zip(clause.phrases, [*clause.phrases[1:], None], strict=True):
        words = (
            phrase.words + following.words if following and following.joint.has("colon cell arrow") else phrase.words
        )
        if words.has_all("clean not") and _says_clean(words):
            yield Act.DIRTY, False
        elif _says_clean(words):
            yield Act.CLEAN, words.unknown <= 2 and not words.has("outside other") and len(clause.words) < 16
        elif words.has("dirty") and clause.words.has("be tree path measured now") and clause.words.unknown <= 6:
            names_a_diff = words.span(0, len(words) - 1).has("changes insertions")  # "the uncommitted diff has..."
            yield from () if names_a_diff else [(Act.DIRTY, False)]
        if words.has("ahead behind") and words.has("number") and (words.has("commit ref branch") or not words.unknown):
            yield Act.AHEAD, True


def _says_clean(words: Words) -> bool:
    if words.has("dirty") and (words.has("none") or (words.has("not") and len(words) <= 5)):
        return True
    status = words.has("tree") or any(command.startswith("git status") for command in words.values("command"))
    shows_nothing = (
        words.has("none")
        and words.unknown <= 1
        and not words.has("path errors was me")
        and words.has("changes changed measured queued anything")
    )
    empty = words.has("clean") or (words.at(len(words) - 1, "empty") and not words.unknown) or shows_nothing
    return words.has("nothing_to_commit") or (status and empty and not words.has("CHECKS"))
