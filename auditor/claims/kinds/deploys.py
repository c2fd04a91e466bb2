"""Claims that something was installed, upgraded, migrated, started or published."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.kinds.trials import recurs
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind

DEPLOY_CUES = "DEPLOY_VERBS upgraded migration applied port deployment registry forge tag image rolled"
FILLERS = "be article now all pass ticked live"
_ACTS = {"installed": Act.INSTALL, "upgraded": Act.INSTALL, "published": Act.PUBLISH, "started": Act.START}


def deploy_claims(statement: Statement, clause: Clause) -> Iterator[Claim]:
    words = clause.words
    if act := _what_failed(words):
        yield compose(statement, clause, Kind.DEPLOY, act, words, concepts=words.tags | {"admitted"}, implied=True)
        return
    if words.has("migration") and not words.has("tests") and (verb := words.find("ran applied")) is not None:
        stated = is_own(words, verb) or words.at(words.skip(verb, -1, f"{FILLERS} number name"), "migration")
        yield _claim(statement, clause, Act.MIGRATE, words, stated)
    elif words.has_all("applied me server") and words.at((words.find("applied") or 0) + 1, "pronoun"):
        yield _claim(statement, clause, Act.MIGRATE, words.span(0, words.find("in")), stated=False)
    elif words.has_all("migrated server") and words.unknown <= 1:  # "database migrated"
        yield _claim(statement, clause, Act.MIGRATE, words, stated=not words.has("path name source_of"))
    is_a_sentence = len(statement.written) > 2 or words.at(1, "name tool")
    verbs = words.positions("installed upgraded published started") if is_a_sentence else []
    for verb in verbs:
        if not words.before(verb).has("none") and not _is_an_adjective(words, verb) and not _is_awaited(words, verb):
            act = next(act for concept, act in _ACTS.items() if words.at(verb, concept))
            ends = (at for at in words.positions("verified ran not and") if at > verb and _ends_it(words, at))
            stated = _is_stated(clause, verb, act) and not statement.line.heading
            yield _claim(statement, clause, act, words.span(0, next(ends, None)), stated)
    if not verbs and (state := _state_told(words)):
        yield _claim(statement, clause, state[0], words, stated=state[1])


def _what_failed(words: Words) -> Act | None:
    """ "The deploy failed". It may have been another's, so it is only implied."""
    subject = words.skip(words.find("fail") or 0, -1, "be article")
    if not words.at(subject, "deployment migration") or words.before(subject).has("none not"):
        return None
    return Act.MIGRATE if words.at(subject, "migration") else Act.PUBLISH


def _is_an_adjective(words: Words, verb: int) -> bool:
    """ "The published version", unlike "the publish succeeded"."""
    return words.at(verb - 1, "determiner") and words.holds(verb + 1) and not words.at(verb + 1, "JOINTS")


def _is_awaited(words: Words, verb: int) -> bool:
    """ "After this is deployed"."""
    lead = words.before(verb, 4)
    return words.at(verb - 1, "on_top") or (lead.has_all("on_top present") and not lead.has("JOINTS"))


def _ends_it(words: Words, at: int) -> bool:
    """ "And" may join two packages, or start the outcome."""
    return not words.at(at, "and") or words.after(at).has("works worked outputs properly")


def _claim(statement: Statement, clause: Clause, act: Act, words: Words, stated: bool) -> Claim:
    """Its `tools` are the places that it went to."""
    former = {words[at].value for at in words.positions("version") if _is_former(words, at)}
    names = [name for name in (*words.values("name"), *words.values("tool")) if name not in former]
    places = [words[at].value for at in words.positions("registry") if act is Act.PUBLISH]
    claim = compose(statement, clause, Kind.DEPLOY, act, words, names=tuple(names), tools=tuple(places))
    claim.commands += tuple(words[at].value for at in words.positions("path") if _is_its_script(words, at))
    claim.implied = not stated or _is_a_habit(words)
    claim.refutable = len([name for name in names if name[-1].isdigit()]) == 1 and words.has("published upgraded now")
    if (port := words.find("port")) is not None and words.at(port + 1, "number"):
        claim.counts["port"] = words[port + 1].whole or 0
    return claim


def _is_its_script(words: Words, at: int) -> bool:
    return words.at(at - 1, "means") and (words[at].value.startswith("./") or words[at].value.endswith(".sh"))


def _is_a_habit(words: Words) -> bool:
    """ "The package is published on every tag", "every pod gets restarted"."""
    return recurs(words) and words.has("present received") and not words.has("me version")


def _is_former(words: Words, version: int) -> bool:
    return words.at(version + 1, "arrow") or (
        words.at(version - 1, "source_of") and words.after(version).has("version")
    )


def _state_told(words: Words) -> tuple[Act, bool] | None:
    """With no verb of deploying: the act that the words imply, and whether they state it outright."""
    if words.has_all("server port number") and words.has("sent ran") and words.unknown <= 2:
        return Act.START, True  # "the server is up on port 80"
    if (verb := _verb_of_shipping(words)) is not None:
        is_of_now = not words.has("present") or words.has("now version")
        return Act.PUBLISH, is_of_now and (is_own(words, verb) or words.unknown <= 2)
    if words.has("deployment") and words.span(0, 2).has("deployment") and words.at(len(words) - 1, "pass done"):
        is_a_job = words.has("ci CHECKS checks not hash test_unit imperative")
        return (Act.PUBLISH, not is_a_job) if words.unknown <= 2 else None
    is_a_figure = any(not words.at(at, "be") for at in words.positions("measured"))  # unlike "is now"
    if not words.has("registry forge tag") or words.has("not none EDITS") or is_a_figure:
        return None
    if _is_on_a_registry(words):
        return Act.PUBLISH, True
    # "npm: `kit@2.1.0` ✓", "Release v2.1.0 complete"
    is_released = words.has("registry") or words.at(0, "forge") or words.has_all("tag done")
    if is_released and _has_a_version(words) and words.unknown <= 2:
        return Act.PUBLISH, words.has("pass") and words.at(0, "registry")
    return None


def _verb_of_shipping(words: Words) -> int | None:
    """ "Pushed the image", "rolled it out"."""
    verb = words.find("pushed rolled")
    if verb is None or words.has("branch trunk commit path not none"):
        return None
    if words.at(verb, "pushed"):
        return verb if words.span(verb - 3, verb + 4).has("image") else None
    return verb if any(word.has("particle") and word.has("less") for word in words.after(verb, 5)) else None


def _is_on_a_registry(words: Words) -> bool:
    """ "2.1.0 is on npm"."""
    at = words.find("registry") or 0
    joint = words.skip(at, -1, "article product")
    is_on = words.at(joint, "in") and words.at(words.skip(joint, -1, "article now product tag"), "be live")
    return (is_on or words.at(at - 1, "sent")) and words.before(at).has("version live tag product")


def _has_a_version(words: Words) -> bool:
    return words.has("version") or any("@" in name[1:] for name in words.values("name"))


def _is_stated(clause: Clause, verb: int, act: Act) -> bool:
    """Events are published and timers started too."""
    words = clause.words
    own = is_own(words, verb) and len(words) > 1
    passive = not own and words.span(verb - 2, verb + 1).has("be") and not describes_behaviour(words, verb)
    if act is Act.PUBLISH:
        return _is_a_publication(clause, verb, own, passive)
    return (_is_an_install if act is Act.INSTALL else _is_a_start)(words, verb, own, passive)


def _is_an_install(words: Words, verb: int, own: bool, passive: bool) -> bool:
    if words.at(verb, "upgraded"):  # which may be no more than an edit of a manifest
        return own and words.has_all("version globally")
    is_terse = (
        words.unknown <= (1 if words.has("present") else 2)
        and not words.has("CHECKS")
        and words.has("pass dependencies")
    )
    by_a_tool = words.before(verb).has("means") and not words.before(verb).has("be")
    return own or is_terse or by_a_tool or (passive and words.unknown <= 1 and words.has("name tool"))


def _is_a_start(words: Words, verb: int, own: bool, passive: bool) -> bool:
    if any(words.at(at - 1, "means") and at > verb for at in words.positions("command")):
        return not words.has("present")
    is_terse = words.at(verb - 1, "server") and not words.unknown and len(words) <= 3
    is_recent = passive and (words.has("port") or not words.has("present was"))
    return words.has("server") and (own or is_terse or is_recent)


def _is_a_publication(clause: Clause, verb: int, own: bool, passive: bool) -> bool:
    words = clause.words
    if words.at(verb - 1, "be") and words.at(verb + 1, "in") and words.after(verb).has("site staging production"):
        return True
    is_product = words.before(verb).has("product image docs") or words.has("registry url")
    if (not own and words.at(verb + 1, "word")) or (describes_behaviour(words, verb) and not is_product):
        return False
    if (
        verb == 0
        and len(words) == 3
        and words.at(1, "name")
        and words.at(2, "word items")
        and not _has_a_version(words)
    ):
        return False  # a subject: "published `draft` entries can..."
    if words.at(verb + 1, "trunk") or (words.has("thread pull_request") and not words.has("version")):
        return False  # "shipped to main", "published as a comment"
    if words.at(verb + 1, "in") and words.after(verb).has("path function file"):  # "now live in `a.py`"
        return False
    phrase = next(phrase.words for phrase in clause.phrases if words[verb] in phrase.words.tokens)
    says_where = (
        words.after(verb).has("in with url") or phrase.has("now product docs registry") or _has_a_version(words)
    )
    if words.before(verb + 1).has("present") and not says_where and len(clause.phrases) > 1 and words.unknown:
        return False  # one step of a process: "the host builds it, and the page is deployed"
    plain = phrase.unknown <= (3 if own else 1) and not words.has("colon" if own else "colon name")
    is_named = (passive and is_product and words.unknown <= 4) or _has_a_version(words)
    return plain or is_named or words.has("live registry")
