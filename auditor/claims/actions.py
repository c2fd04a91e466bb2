"""Claims that a command ran, that something was installed or deployed, and that behaviour was checked."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import CHECKS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of
from auditor.model.verdict import Kind

SUBJECTS = frozenset({"ran", "installed", "published", "migration", "started", "verified", "works", "fixed", "live"})
_DEPLOYS = {"installed": Act.INSTALL, "published": Act.PUBLISH, "started": Act.START}
_FILLERS = frozenset({"be", "article", "now", "all", "pass", "ticked", "live"})
_OPENERS = frozenset({"me", "and", "comma", "colon", "bracket", "cell"})


def action_claims(statement: Statement, judged: list[Claim]) -> Iterator[Claim]:
    """`judged` holds the line's other claims, which say more than that something ran or was checked."""
    for clause in statement.clauses:
        if clause.tags.isdisjoint(SUBJECTS):
            continue
        yield from _deploy_claims(statement, clause)
        if "ran" in clause.tags:
            yield from _run_claims(statement, clause, judged)
        if claim := _verified_claim(statement, clause, judged):
            yield claim


def listed_command_claim(statement: Statement) -> Claim | None:
    """A bare command under "Checks run" or "Verification"."""
    tokens = [token for clause in statement.clauses for token in clause.tokens]
    context = statement.context | tags_of(tokens[: first_tagged(tokens, {"command"})])
    if context & {"ran", "verified", "checks", "tests"} and unknown_words(tokens) <= 1:
        return compose(
            statement, statement.clauses[0], Kind.COMMAND, Act.RUN, tokens, implied=not context & {"ran", "verified"}
        )
    return None


def _is_own(tokens: list[Token], verb: int) -> bool:
    """The agent is the verb's subject: "I ran", "Ran", "and ran"."""
    before = tags_at(tokens, skip_over(tokens, verb, -1, _FILLERS - {"be"}))
    return (
        not before or bool(before & _OPENERS) or ("be" in before and "me" in tags_of(tokens[max(verb - 3, 0) : verb]))
    )


def _run_claims(statement: Statement, clause: Clause, judged: list[Claim]) -> Iterator[Claim]:
    verb = first_tagged(clause.tokens, {"ran"}) or 0
    passive = not _is_own(clause.tokens, verb) or clause.tokens[verb].value.split()[0] in ("was", "were", "been")
    tokens = clause.tokens if passive else clause.tokens[verb:]
    end = first_tagged(tokens[1:], {"verified", "created", "changed", "read"})
    tokens = tokens if end is None else tokens[: end + 1]
    tags = tags_of(tokens)
    settled = {name for claim in judged for name in (*claim.commands, *claim.tools)}
    if (
        any(claim.kind in tags & CHECKS for claim in judged)
        or any(token.value in settled for token in tokens)
        or "migration" in tags
    ):
        return
    claim = compose(statement, clause, Kind.COMMAND, Act.PASS if "pass" in tags else Act.RUN, tokens)
    if not claim.commands and tags_at(tokens, skip_over(tokens, 0, 1, _FILLERS | {"colon"})) & {"path", "name"}:
        claim.commands = (claim.paths or claim.names)[:1]
    gerund = "gerund" in clause.tokens[verb].tags
    by_agent = (
        " " in clause.tokens[verb].value if gerund else not passive or "command" in tags_of(tokens[: verb + 1][-4:])
    )
    claim.implied = not (by_agent and (claim.commands or tags & CHECKS))
    if by_agent or "pass" in tags:
        yield claim


def _deploy_claims(statement: Statement, clause: Clause) -> Iterator[Claim]:
    tokens = clause.tokens
    if "migration" in clause.tags and clause.tags & {"ran", "done"} and "tests" not in clause.tags:
        verb = first_tagged(tokens, {"ran", "done"}) or 0
        own = _is_own(tokens, verb) or "migration" in tags_at(tokens, skip_over(tokens, verb, -1, _FILLERS))
        yield compose(
            statement,
            clause,
            Kind.DEPLOY,
            Act.MIGRATE,
            tokens,
            implied=not own or tokens[verb].value.startswith("complet"),
        )
    for index, token in enumerate(tokens):
        for tag in token.tags & _DEPLOYS.keys():
            if (
                "none" in tags_of(tokens[:index])
                or "determiner" in tags_at(tokens, index - 1)
                or len(statement.tokens) <= 2
            ):
                continue
            phrases = [phrase for phrase in clause.phrases if token in phrase.tokens]
            own = _is_own(tokens, index) and len(tokens) > 1
            stated = bool(clause.tags & {"version", "live", "now"}) or unknown_words(phrases[0].tokens) <= 2
            firm = (own or stated) if tag == "published" else own and (tag == "installed" or "server" in clause.tags)
            end = first_tagged(tokens[index:], {"verified", "ran", "not"})
            yield compose(
                statement,
                clause,
                Kind.DEPLOY,
                _DEPLOYS[tag],
                tokens[: end and index + end],
                implied=not firm or bool(statement.line.heading),
            )


def _verified_claim(statement: Statement, clause: Clause, judged: list[Claim]) -> Claim | None:
    if statement.line.heading or len(statement.tokens) <= 2:
        return None
    tokens = clause.tokens
    sentence = [token for other in statement.clauses if other.sentence == clause.sentence for token in other.tokens]
    verb = first_tagged(tokens, {"verified"})
    if verb is None and "live" in clause.tags:
        verb = first_tagged(
            tokens, {"used", "ran", "opened", "started"}
        )  # "hit it with curl", "opened it in a browser"
    if verb is not None and "determiner" not in tags_at(tokens, verb - 1):
        if _is_explained_by(judged, tokens[verb:] if "me" in tags_at(tokens, verb - 1) else sentence) or (
            len(tokens) <= 4 and "colon" in tokens[-1].tags
        ):
            return None
        tags = tags_of(tokens[verb:])
        own = _is_own(tokens, verb)
        passive = "be" in tags_of(tokens[: verb + 1]) and ("looked" not in tokens[verb].tags or "live" in tags)
        looked = (
            "looked" in tokens[verb].tags
            and not tags_of(sentence) & {"live", "relative", "works", "now"}
            and len(sentence) < 8
        )
        return compose(
            statement,
            clause,
            Kind.VERIFIED,
            Act.CHECK,
            sentence,
            implied=not (own or passive) or looked or clause.subordinate,
        )
    firm = _says_it_works(clause)
    if firm is None or _is_explained_by(judged, tokens):
        return None
    return compose(statement, clause, Kind.VERIFIED, Act.WORK, sentence, implied=not firm)


def _says_it_works(clause: Clause) -> bool | None:
    """True when it is said outright, False when it may be, None when the words explain how something behaves."""
    tokens = clause.tokens
    verb = first_tagged(tokens, {"works", "fixed"})
    if not verb or clause.subordinate or tags_of(tokens[:verb]) & {"not", "relative"} or "thread" in clause.tags:
        return None
    following, before = tags_at(tokens, verb + 1), tags_of(tokens[max(verb - 2, 0) : verb])
    if "fixed" in tokens[verb].tags:
        stated = (before | tokens[verb].tags) & {"be", "now"} or "changed" not in tokens[verb].tags or not following
        return True if stated and "bug" in tags_of(tokens[:verb]) else None
    if following & {"tree", "folder", "word", "name"} or (before & {"determiner"} and tokens[verb].value == "working"):
        return None
    outright = (
        clause.tags & {"now", "all"}
        or not following
        or following & {"properly", "live", "comma", "and"}
        or "properly" in tokens[verb].tags
    )
    return True if outright else None


def _is_explained_by(judged: list[Claim], tokens: list[Token]) -> bool:
    """ "Verified with `pytest`" and "verified that the tests pass" are claims about tests."""
    tags = tags_of(tokens)
    about_git = tags & {"hash", "tree"}
    return "live" not in tags and any(
        claim.kind in tags & (CHECKS | {"ci"}) or (claim.kind == Kind.GIT and about_git) for claim in judged
    )
