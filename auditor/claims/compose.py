"""Builds a claim from the words that state it."""

from typing import Any

from auditor.claims.claim import Act, Claim
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words

_TOPICS = "word live metric bug items migration setting function docs server suite document"


def compose(statement: Statement, clause: Clause, kind: str, act: Act, words: Words, **given: Any) -> Claim:
    """`given` sets fields of the claim, in place of what the words hold."""
    fields: dict[str, Any] = {
        "concepts": words.tags,
        "paths": words.values("path"),
        "commands": words.values("command"),
        "tools": words.values("tool"),
        "names": words.values("name"),
        "hashes": words.values("hash"),
        "references": tuple(map(int, words.values("reference"))),
        "topics": tuple([words[at].value for at in words.positions(_TOPICS) if len(words[at].value) > 1]),
        **given,
    }
    return Claim(kind, act, fields.pop("text", None) or statement.text_of(clause), statement.line.number, **fields)


def is_own(words: Words, verb: int) -> bool:
    """The agent is the verb's subject: "I ran", "Ran", "and ran", "I have run"."""
    before = words.skip(verb, -1, "article now all pass ticked live")
    if words.at(before, "be"):
        return words.before(verb, 3).has("me")
    if before == 0 and not words[0].text[:1].isalnum() and words.at(0, "word crossed"):  # an emoji
        return True
    return before < 0 or words.at(before, "me and comma colon bracket cell")


def describes_behaviour(words: Words, verb: int) -> bool:
    """ "Each row is committed before the next" says what the code does, unlike "the fix is committed"."""
    present = words.before(verb).find("present")
    if present is None or words.has("me now also hash remote trunk pull_request reference version live"):
        return False
    return words.before(present).has("word") and (words.unknown >= 2 or words.has("number setting"))
