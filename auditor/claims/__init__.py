"""Report text to typed claims. This layer never sees the trace."""

from collections.abc import Iterator

from msgspec import Struct, field

from auditor.claims import actions, checks, git
from auditor.claims.claim import Act, Claim
from auditor.claims.figures import figure_claims
from auditor.claims.files import code_claims, count_claims, path_claims
from auditor.claims.language import language_of
from auditor.claims.lexicon import lexicon
from auditor.claims.scope import scope_claims
from auditor.claims.sections import statements_of
from auditor.claims.statement import Statement
from auditor.model.audit import Unconfirmed
from auditor.model.verdict import CHECK_KINDS, Kind


class Reading(Struct):
    language_supported: bool = True
    claims: list[Claim] = field(default_factory=list)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    paths: set[str] = field(default_factory=set)  # every file that the report names
    admits_failure: bool = False


def read_report(report: str) -> Reading:
    language, supported = language_of(report)
    reading = Reading(supported)
    for statement in statements_of(report, lexicon(language)):
        reading.claims += _claims_in(statement) if statement.clauses else ()
        doubts = {statement.text_of(clause): kind for kind, clause in statement.doubts}
        reading.unconfirmed += (Unconfirmed(text, statement.line.number, kind) for text, kind in doubts.items())
        reading.paths.update(token.value for token in statement.tokens if "path" in token.tags)
        reading.admits_failure |= statement.mentions_failure()
    reading.claims = list(_without_repeated_mentions(reading.claims))
    for claim in reading.claims:
        _add_report_context(claim, reading)
    return reading


def _add_report_context(claim: Claim, reading: Reading) -> None:
    if reading.admits_failure and claim.kind in CHECK_KINDS:
        claim.concepts |= {"failure_admitted"}
    if "files" in claim.counts and any(
        other.counts.get("files") and other.concepts & {"created", "new", "added"} for other in reading.claims
    ):
        claim.concepts |= {"new_counted_apart"}
    if claim.hashes and all(other.hashes in ((), claim.hashes) for other in reading.claims):
        claim.concepts |= {"only_hash"}
    if claim.act is Act.CONFINE and not claim.paths:  # "no other files": none but those that the report names
        claim.paths = tuple(sorted(reading.paths))
        claim.concepts |= {"rest_of_report"}


def _claims_in(statement: Statement) -> Iterator[Claim]:
    tags = statement.tags
    found: list[Claim] = []
    if tags & checks.SUBJECTS or tags & {"pass", "fail"}:
        found += checks.check_claims(statement)
    if tags & {"none", "not", "unchanged", "only"}:
        found += scope_claims(statement)
    if tags & git.SUBJECTS:
        found += git.git_claims(statement)
    if tags & actions.SUBJECTS:
        found += list(actions.action_claims(statement, found))
    if "command" in tags and not found and (claim := actions.listed_command_claim(statement)):
        found.append(claim)
    if "number" in tags or "read" in tags:
        found += count_claims(statement)
    if tags & {"path", "pathlike"}:
        found += _unless_left_alone(statement, found)
    if tags & {"added", "created"}:
        found += code_claims(statement)
    if "number" in tags:
        found += list(figure_claims(statement, found))
    return iter(found)


def _unless_left_alone(statement: Statement, found: list[Claim]) -> list[Claim]:
    left_alone = {
        path
        for claim in found
        if claim.kind == Kind.SCOPE and (claim.act is Act.LEAVE or "outside" in claim.concepts)
        for path in claim.paths
    }
    taken = {
        path
        for claim in found
        if claim.act is not Act.COUNT or claim.kind != Kind.FILES
        for path in (*claim.paths, *claim.commands, *claim.names)
    }
    claims = list(path_claims(statement, taken))
    for claim in claims:
        claim.paths = tuple(path for path in claim.paths if path not in left_alone)
    return [claim for claim in claims if claim.paths]


def _without_repeated_mentions(claims: list[Claim]) -> Iterator[Claim]:
    """The first mention of a file or a pull request may say what became of it; later ones only refer to it."""
    named: set[object] = set()
    for claim in claims:
        names: set[object] = (
            {path.rpartition("/")[2] for path in claim.paths} if claim.kind == Kind.FILES else {*claim.references}
        )
        passing = "mentioned" in claim.concepts or (claim.implied and claim.act is Act.OPEN)
        if not (passing and names and names <= named):
            yield claim
        named |= names
