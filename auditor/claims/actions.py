"""Claims that a command ran, that something was installed or deployed, and that behaviour was checked."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import CHECKS, EDITS, VERBS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Statement, tags_of
from auditor.model.verdict import Kind

SUBJECTS = frozenset(
    {
        "ran",
        "installed",
        "published",
        "migration",
        "started",
        "verified",
        "works",
        "fixed",
        "live",
        "me",
        "command",
        "observed",
        "now",
        "worked",
        "properly",
    }
)
_DEPLOYS = {"installed": Act.INSTALL, "published": Act.PUBLISH, "started": Act.START}
_FILLERS = frozenset({"be", "article", "now", "all", "pass", "ticked", "live"})
_OPENERS = frozenset({"me", "and", "comma", "colon", "bracket", "cell"})


def action_claims(statement: Statement, judged: list[Claim]) -> Iterator[Claim]:
    """`judged` holds the line's other claims, which say more than that something ran or was checked."""
    for clause in statement.clauses:
        if clause.tags.isdisjoint(SUBJECTS):
            continue
        claims = list(_deploy_claims(statement, clause))
        verified = _verified_claim(statement, clause, judged)
        if "ran" in clause.tags:
            claims += _run_claims(statement, clause, judged)
        elif "command" in clause.tags and not (verified or claims):
            claims += _means_claims(statement, clause, judged)
        for claim in claims:
            claim.implied |= claim.kind == Kind.COMMAND and verified is not None and "verified" in clause.tags
        yield from claims
        if verified:
            yield verified


def _means_claims(statement: Statement, clause: Clause, judged: list[Claim]) -> Iterator[Claim]:
    """ "Made it executable with `chmod +x`"."""
    tokens = clause.tokens
    verb, command = first_tagged(tokens, VERBS | {"did", "done", "used"}), first_tagged(tokens, {"command"}) or 0
    if (
        verb is None
        or not (
            _is_own(tokens, verb)
            or (command == len(tokens) - 1 and len(tokens) < 10 and "be" not in tags_at(tokens, verb - 1))
        )
        or any(tokens[command].value in claim.commands and not claim.implied for claim in judged)
    ):
        return
    if verb < command and (
        "means" in tags_at(tokens, command - 1) or ("used" in tokens[verb].tags and command == verb + 1)
    ):
        rewrites = "replaced" in tokens[verb].tags  # "replaced it with `make test`"
        yield compose(
            statement,
            clause,
            Kind.COMMAND,
            Act.PASS,
            tokens,
            commands=(tokens[command].value,),
            implied=rewrites or "path" in clause.tags,
        )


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
    settled = {name for claim in judged if claim.kind != Kind.GIT for name in (*claim.commands, *claim.tools)}
    if (
        any(claim.kind in tags & CHECKS for claim in judged)
        or any(token.value in settled for token in tokens)
        or "migration" in tags
    ):
        return
    claim = compose(
        statement, clause, Kind.COMMAND, Act.PASS if tags & {"pass", "properly", "always"} else Act.RUN, tokens
    )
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
    if (
        "migration" in clause.tags
        and "tests" not in clause.tags
        and (verb := first_tagged(tokens, {"ran", "applied"})) is not None
    ):
        own = _is_own(tokens, verb) or "migration" in tags_at(
            tokens, skip_over(tokens, verb, -1, _FILLERS | {"number", "name"})
        )
        yield compose(statement, clause, Kind.DEPLOY, Act.MIGRATE, tokens, implied=not own)
    for index, token in enumerate(tokens) if len(statement.tokens) > 2 else ():
        for tag in token.tags & _DEPLOYS.keys():
            if "none" not in tags_of(tokens[:index]) and "determiner" not in tags_at(tokens, index - 1):
                end = first_tagged(tokens[index:], {"verified", "ran", "not"})
                firm = _is_deploy(clause, index, tag) and not statement.line.heading
                yield compose(
                    statement, clause, Kind.DEPLOY, _DEPLOYS[tag], tokens[: end and index + end], implied=not firm
                )


def _is_deploy(clause: Clause, verb: int, tag: str) -> bool:
    """Events are published and timers started too."""
    tokens = clause.tokens
    own = _is_own(tokens, verb) and len(tokens) > 1
    if tag != "published":
        return own and (tag == "installed" or "server" in clause.tags)
    phrase = next(phrase for phrase in clause.phrases if tokens[verb] in phrase.tokens)
    if tags_at(tokens, verb + 1) & {"in"} and tags_of(tokens[verb:]) & {
        "path",
        "function",
        "file",
    }:  # "now live in `a.py`"
        return False
    placed = bool(clause.tags & {"version", "live", "registry"})
    return placed or (
        unknown_words(phrase.tokens) <= (3 if own else 1)
        and "colon" not in clause.tags
        and (own or "name" not in clause.tags)
    )


def _verified_claim(statement: Statement, clause: Clause, judged: list[Claim]) -> Claim | None:
    if statement.line.heading or len(statement.tokens) <= 2:
        return None
    tokens = clause.tokens
    sentence = [token for other in statement.clauses if other.sentence == clause.sentence for token in other.tokens]
    verb = first_tagged(tokens, {"verified"})
    if (
        verb is None
        and (verb := _trial(tokens, sentence)) is not None
        and any(not claim.implied for claim in judged if claim.kind in tags_of(tokens))
    ):
        return None
    if verb is not None and "determiner" not in tags_at(tokens, verb - 1):
        label = len(tokens) <= 4 and "colon" in tokens[-1].tags
        if label or _is_explained_by(judged, tokens[verb:] if "me" in tags_at(tokens, verb - 1) else sentence):
            return None
        claim = compose(statement, clause, Kind.VERIFIED, Act.CHECK, sentence)
        claim.concepts |= set() if "verified" in tokens[verb].tags else {"tried"}
        claim.implied = clause.subordinate or not _is_own_check(tokens, verb, sentence)
        return claim
    firm = _says_it_works(clause)
    if firm is None or _is_explained_by(judged, tokens):
        return None
    return compose(statement, clause, Kind.VERIFIED, Act.WORK, sentence, implied=not firm)


def _trial(tokens: list[Token], sentence: list[Token]) -> int | None:
    """The verb of "I loaded the page and the cards are there": the agent did something, and tells what it saw."""
    verb = first_tagged(tokens, {"used", "ran", "opened", "started", "did", "read", "observed", "installed"})
    if (
        verb is None
        or not _is_own(tokens, verb)
        or tags_of(tokens[: verb + 1]) & EDITS
        or tags_of(tokens) & {"pull_request", "issue", "branch"}
    ):
        return None
    said, mine = tokens[verb].tags, "me" in tags_of(tokens[:verb]) or "word" not in tokens[verb].tags
    if mine and not said & {"started", "installed", "read"} and tags_of(tokens[verb:]) & {"observed", "live"}:
        return verb
    rest = sentence[sentence.index(tokens[verb]) :]
    joint = first_tagged(rest, {"and"})
    if (
        joint is None
        or tags_at(rest, joint + 1) & (VERBS | {"did", "me", "path"})
        or tags_of(rest[:joint]) & {"path", "tests"}
    ):
        return None
    outcome = tags_of(rest[joint:])
    went_well = outcome & {"works", "worked", "fixed", "properly"} or {"pronoun", "did"} <= tags_of(
        rest[joint + 1 : joint + 3]
    )
    told = "me" in tags_of(tokens[:verb]) and outcome & {"be", "measured", "ran", "pass"}
    return verb if (went_well or told) and not outcome & (CHECKS | {"number"}) else None


def _is_own_check(tokens: list[Token], verb: int, sentence: list[Token]) -> bool:
    tags = tags_of(sentence)
    only_looked = "looked" in tokens[verb].tags and not tags & {"live", "relative", "works"}
    if only_looked and (len(sentence) < 8 or "bracket" in tags_at(tokens, verb - 1)):
        return False
    passive = "be" in tags_of(tokens[: verb + 1]) and not only_looked
    return passive or _is_own(tokens, verb) or bool(tags & {"works", "live"})


def _says_it_works(clause: Clause) -> bool | None:
    """True when it is said outright, False when it may be, None when the words explain how something behaves."""
    tokens = clause.tokens
    verb = first_tagged(tokens, {"works", "fixed"})
    if verb is None and "now" in clause.tags and not clause.tags & (CHECKS | {"number", "ci", "checks", "command"}):
        succeeds = first_tagged(tokens, {"succeeds"})
        return True if succeeds and "now" in tags_at(tokens, succeeds - 1) and not clause.subordinate else None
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
        or following & {"properly", "comma", "and"}
        or "live" in clause.tags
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
