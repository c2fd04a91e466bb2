"""Claims that something was installed, upgraded, migrated, started or published."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind

FILLERS = "be article now all pass ticked live"
_ACTS = {"installed": Act.INSTALL, "upgraded": Act.INSTALL, "published": Act.PUBLISH, "started": Act.START}


def deploy_claims(statement: Statement, clause: Clause) -> Iterator[Claim]:
    words = clause.words
    if words.has("migration") and not words.has("tests") and (verb := words.find("ran applied")) is not None:
        stated = is_own(words, verb) or words.at(words.skip(verb, -1, f"{FILLERS} number name"), "migration")
        yield _claim(statement, clause, Act.MIGRATE, words, stated)
    verbs = words.positions(" ".join(_ACTS)) if len(statement.written) > 2 else []
    for verb in verbs:
        if not words.before(verb).has("none") and not _is_an_adjective(words, verb):
            act = next(act for concept, act in _ACTS.items() if words.at(verb, concept))
            end = next(
                (at for at in words.positions("verified ran not and") if at > verb and _ends_it(words, at)), None
            )
            stated = _is_deploy(clause, verb, act) and not statement.line.heading
            yield _claim(statement, clause, act, words.span(0, end), stated)
    if not verbs and words.has_all("server port number") and words.has("sent ran") and words.unknown <= 2:
        yield _claim(statement, clause, Act.START, words, stated=True)  # "the server is up on port 80"
    if not verbs and words.has("registry forge tag") and not words.has("not none EDITS measured"):
        yield from _release(statement, clause)


def _is_an_adjective(words: Words, verb: int) -> bool:
    """ "The published version", unlike "the publish succeeded"."""
    return words.at(verb - 1, "determiner") and words.holds(verb + 1) and not words.at(verb + 1, "JOINTS")


def _ends_it(words: Words, at: int) -> bool:
    """ "And" may join two packages, or start the outcome."""
    return not words.at(at, "and") or words.after(at).has("works worked outputs properly")


def _claim(statement: Statement, clause: Clause, act: Act, words: Words, stated: bool) -> Claim:
    """Its `tools` are the places that it went to."""
    former = {words[at].value for at in words.positions("version") if _is_former(words, at)}
    names = [name for name in (*words.values("name"), *words.values("tool")) if name not in former]
    places = [words[at].value for at in words.positions("registry") if act is Act.PUBLISH]
    claim = compose(statement, clause, Kind.DEPLOY, act, words, names=tuple(names), tools=tuple(places))
    claim.implied = not stated
    claim.refutable = len([name for name in names if name[-1].isdigit()]) == 1 and words.has("published upgraded now")
    if (port := words.find("port")) is not None and words.at(port + 1, "number"):
        claim.counts["port"] = words[port + 1].whole or 0
    return claim


def _is_former(words: Words, version: int) -> bool:
    return words.at(version + 1, "arrow") or (
        words.at(version - 1, "source_of") and words.after(version).has("version")
    )


def _release(statement: Statement, clause: Clause) -> Iterator[Claim]:
    """With no verb of publishing: "2.1.0 is on npm", "npm: `kit@2.1.0` ✓", "Release v2.1.0 complete"."""
    words = clause.words
    versioned = words.has("version") or any("@" in name[1:] for name in words.values("name"))
    is_there = any(
        words.at(at - 1, "in") and words.at(words.skip(at - 1, -1, "article now product"), "be live")
        for at in words.positions("registry")
    )
    if is_there and words.before(words.find("registry") or 0).has("version live tag product"):
        yield _claim(statement, clause, Act.PUBLISH, words, stated=True)
    elif (
        versioned
        and words.unknown <= 2
        and (words.has("registry") or words.at(0, "forge") or words.has_all("tag done"))
    ):
        yield _claim(statement, clause, Act.PUBLISH, words, stated=words.has("pass") and words.at(0, "registry"))


def _is_deploy(clause: Clause, verb: int, act: Act) -> bool:
    """Events are published and timers started too."""
    words = clause.words
    own = is_own(words, verb) and len(words) > 1
    is_passive = not own and words.span(verb - 2, verb + 1).has("be") and not describes_behaviour(words, verb)
    if words.at(verb, "upgraded"):  # which may be no more than an edit of a manifest
        return own and words.has_all("version globally")
    if act is Act.INSTALL:
        is_terse = words.unknown <= 2 and not words.has("CHECKS") and words.has("pass dependencies")
        by_a_tool = words.before(verb).has("means") and not words.before(verb).has("be")
        return own or is_terse or by_a_tool or (is_passive and words.unknown <= 1 and words.has("name tool"))
    if act is Act.START and any(words.at(at - 1, "means") and at > verb for at in words.positions("command")):
        return not words.has("present")
    if act is Act.START:
        return words.has("server") and (own or (is_passive and (words.has("port") or not words.has("present was"))))
    is_adjective = not own and words.at(verb + 1, "word")
    is_product = words.before(verb).has("product image docs") or words.has("registry url")
    if (
        is_adjective
        or words.has("thread")
        or (describes_behaviour(words, verb) and not is_product)
        or words.at(verb + 1, "trunk")
    ):  # "shipped to main"
        return False
    if words.at(verb + 1, "in") and words.after(verb).has("path function file"):  # "now live in `a.py`"
        return False
    phrase = next(phrase.words for phrase in clause.phrases if words[verb] in phrase.words.tokens)
    plain = phrase.unknown <= (3 if own else 1) and not words.has("colon" if own else "colon name")
    return (
        plain
        or (is_passive and is_product and words.unknown <= 4)
        or words.has("version live registry")
        or any("@" in name[1:] for name in words.values("name"))
    )
