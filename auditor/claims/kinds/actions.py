"""Claims that a command ran, or that something was installed, migrated, started or published."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.concepts import CHECKS
from auditor.claims.kinds.verified import verified_claim
from auditor.claims.statement import Clause, Statement
from auditor.model.verdict import Kind

TRIGGERS = "DEPLOY_VERBS ran migration verified works fixed live me command observed now worked properly"
_DEPLOYS = {"installed": Act.INSTALL, "published": Act.PUBLISH, "started": Act.START}
_FILLERS = "be article now all pass ticked live"


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    """The line's claims about checks say more than that something ran, and come first."""
    claims: list[Claim] = []
    for clause in statement.clauses:
        if clause.words.has(TRIGGERS):
            claims += _clause_claims(statement, clause, found)
    if statement.facts.has("command") and not found and not claims:
        claims += _listed_command(statement)
    return iter(claims)


def _clause_claims(statement: Statement, clause: Clause, found: list[Claim]) -> list[Claim]:
    deploys, verified = list(_deploys(statement, clause)), verified_claim(statement, clause, found)
    command = None
    if clause.words.has("ran"):
        command = _run(statement, clause, found)
    elif clause.words.has("command") and not (verified or deploys):
        command = _means(statement, clause, found)
    if command and verified and clause.words.has("verified"):
        command.implied = True
    return [*deploys, *filter(None, (command, verified))]


def _listed_command(statement: Statement) -> Iterator[Claim]:
    """A bare command under "Checks run" or "Verification"."""
    words = statement.facts
    context = statement.context + words.span(0, words.find("command"))
    if context.has("ran verified checks tests") and words.unknown <= 1:
        implied = not context.has("ran verified")
        yield compose(statement, statement.clauses[0], Kind.COMMAND, Act.RUN, words, implied=implied)


def _run(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    verb = clause.words.find("ran") or 0
    active = is_own(clause.words, verb) and not clause.words.at(verb, "be")
    words = clause.words.span(verb) if active else clause.words
    words = words.span(0, next((at for at in words.positions("verified created changed read") if at), None))
    settled = {name for claim in found if claim.kind != Kind.GIT for name in (*claim.commands, *claim.tools)}
    has_result = any(claim.kind in words.tags & CHECKS for claim in found) or any(w.value in settled for w in words)
    if clause.words.at(verb, "gerund"):
        by_agent = clause.words.at(verb, "means")  # "by running"
    else:
        by_agent = (
            active or words.span(verb - 3, verb + 1).has("command") or (verb == 1 and words[0].value.startswith("./"))
        )
    if has_result or words.has("migration") or words.at(1, "none") or not (by_agent or words.has("pass")):
        return None
    claim = compose(statement, clause, Kind.COMMAND, Act.PASS if words.has("pass properly always") else Act.RUN, words)
    if not claim.commands and words.at(words.skip(0, 1, f"{_FILLERS} colon"), "path name"):
        claim.commands = (claim.paths or claim.names)[:1]
    elif not claim.commands and by_agent and not active:
        claim.commands = claim.paths[:1]
    claim.implied = not (by_agent and (claim.commands or words.has("CHECKS")))
    return claim


def _means(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    """ "Sorted the list with `sort -u`"."""
    words = clause.words
    verb, at = words.find("VERBS did done used"), words.find("command") or 0
    if verb is None or verb > at or not (words.at(at - 1, "means") or (words.at(verb, "used") and at == verb + 1)):
        return None
    if words.span(verb, at).has("relative fail"):  # "added a note that it fails with `no such file`"
        return None
    terse = at == len(words) - 1 and len(words) < 10 and not words.at(verb - 1, "be")
    if not (terse or is_own(words, verb)) or any(words[at].value in c.commands and not c.implied for c in found):
        return None
    implied = words.at(verb, "replaced") or words.has("path")  # "replaced it with `make test`"
    return compose(statement, clause, Kind.COMMAND, Act.PASS, words, commands=(words[at].value,), implied=implied)


def _deploys(statement: Statement, clause: Clause) -> Iterator[Claim]:
    words = clause.words
    if words.has("migration") and not words.has("tests") and (verb := words.find("ran applied")) is not None:
        stated = is_own(words, verb) or words.at(words.skip(verb, -1, f"{_FILLERS} number name"), "migration")
        yield compose(statement, clause, Kind.DEPLOY, Act.MIGRATE, words, implied=not stated)
    for verb in words.positions("installed published started") if len(statement.written) > 2 else ():
        if not words.before(verb).has("none") and not words.at(verb - 1, "determiner"):
            act = next(act for concept, act in _DEPLOYS.items() if words.at(verb, concept))
            end = next((at for at in words.positions("verified ran not") if at > verb), None)
            stated = _is_deploy(clause, verb, act) and not statement.line.heading
            yield compose(statement, clause, Kind.DEPLOY, act, words.span(0, end), implied=not stated)


def _is_deploy(clause: Clause, verb: int, act: Act) -> bool:
    """Events are published and timers started too."""
    words = clause.words
    own = is_own(words, verb) and len(words) > 1
    if act is not Act.PUBLISH:
        is_terse = act is Act.INSTALL and words.unknown <= 1 and words.has("pass") and not words.has("CHECKS")
        return is_terse or (own and (act is Act.INSTALL or words.has("server")))
    is_adjective = not own and words.at(verb + 1, "word")
    if is_adjective or describes_behaviour(words, verb) or words.at(verb + 1, "trunk"):  # "shipped to main"
        return False
    if words.at(verb + 1, "in") and words.after(verb).has("path function file"):  # "now live in `a.py`"
        return False
    phrase = next(phrase.words for phrase in clause.phrases if words[verb] in phrase.words.tokens)
    plain = phrase.unknown <= (3 if own else 1) and not words.has("colon" if own else "colon name")
    return plain or words.has("version live registry")
