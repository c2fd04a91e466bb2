"""Report text to typed claims. This layer never sees the trace."""

from collections.abc import Iterator

from msgspec import Struct, field

from auditor.claims.claim import Act, Claim
from auditor.claims.concepts import SETS
from auditor.claims.kinds import claims_in
from auditor.claims.kinds.file_counts import OF_A_WHOLE, count_as_a_part
from auditor.claims.kinds.scope import kinds_changed, names_changed
from auditor.claims.language import language_of
from auditor.claims.lexicon import lexicon
from auditor.claims.sections import statements_of, unread_in
from auditor.claims.statement import Statement
from auditor.model.audit import Unconfirmed
from auditor.model.verdict import CHECK_KINDS, Kind


class Reading(Struct):
    language_supported: bool = True
    claims: list[Claim] = field(default_factory=list)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    paths: set[str] = field(default_factory=set)  # every file that the report names
    admits_failure: bool = False
    unread: str = ""  # what was over a limit, as a sentence


def read_report(report: str) -> Reading:
    language, supported = language_of(report)
    reading = Reading(supported, unread=unread_in(report))
    statements = list(statements_of(report, lexicon(language)))
    for statement in statements:
        reading.claims += claims_in(statement)
        if statement.doubts:
            doubts = {statement.text_of(clause): kind for kind, clause in statement.doubts}
            reading.unconfirmed += (Unconfirmed(text, statement.line.number, kind) for text, kind in doubts.items())
        reading.paths.update(statement.written.values("path"))
        reading.admits_failure |= statement.mentions_failure()
    reading.claims = list(_without_repeated_mentions(reading.claims))
    _add_report_context(reading)
    _count_parts_apart(reading.claims, statements)
    _name_the_rest(reading, statements)
    return reading


def _without_repeated_mentions(claims: list[Claim]) -> Iterator[Claim]:
    """The first mention of a file or a pull request may say what became of it; later ones only refer to it."""
    named: set[object] = set()
    for claim in claims:
        files = [path.rpartition("/")[2] for path in claim.paths]
        names = set[object](files if claim.kind == Kind.FILES else claim.references)
        in_passing = "mentioned" in claim.concepts or (claim.implied and claim.act is Act.OPEN)
        if not (in_passing and names and names <= named):
            yield claim
        named |= names


def _add_report_context(reading: Reading) -> None:
    """Some claims mean more or less for what the rest of the report says."""
    claims = reading.claims
    counts_new_files = any("files" in claim.counts and claim.concepts & {"created", "new", "added"} for claim in claims)
    hashes = {claim.hashes for claim in claims if claim.hashes}
    names_a_request = any(claim.kind == Kind.GIT and "pull_request" in claim.concepts for claim in claims)
    for claim in claims:
        if (
            names_a_request
            and claim.kind == Kind.VERIFIED
            and claim.concepts >= {"part", "checks"}
            and not claim.topics
        ):
            claim.kind, claim.implied = Kind.CI, False  # "its checks are green"
        if not reading.language_supported:  # its negations and hedges were not understood
            claim.implied, claim.refutable = True, False
        if reading.admits_failure and claim.kind in CHECK_KINDS:
            claim.concepts |= {"failure_admitted"}
        if counts_new_files and "files" in claim.counts:
            claim.concepts |= {"new_counted_apart"}
        if len(hashes) == 1 and claim.hashes:
            claim.concepts |= {"only_hash"}
        elif len(hashes) == 1 and claim.kind == Kind.FILES and "commit" in claim.concepts:  # "that commit has 2 files"
            (claim.hashes,) = hashes


def _count_parts_apart(claims: list[Claim], statements: list[Statement]) -> None:
    """A report that says "N files changed" of each step or module, or of one task among others, gives no total."""
    counts = [claim for claim in claims if claim.kind == Kind.FILES and claim.counts.keys() == {"files"}]
    plain = [c for c in counts if not c.implied and "changed" in c.concepts and not c.concepts & SETS[OF_A_WHOLE]]
    if len({claim.counts["files"] for claim in plain}) > 1:
        for claim in plain:
            count_as_a_part(claim)
    for claim in counts:
        if "of_a_task" in claim.concepts and not claim.concepts & SETS[OF_A_WHOLE] and _tells_of_more(statements):
            count_as_a_part(claim)


def _tells_of_more(statements: list[Statement]) -> bool:
    told = (clause.words for statement in statements for clause in statement.clauses)
    return any(words.has("EDITS fixed") and not words.has("number not none") for words in told)


def _name_the_rest(reading: Reading, statements: list[Statement]) -> None:
    """ "No other files" means none but those that the report owns up to, by name or as "its tests"."""
    unbounded = [claim for claim in reading.claims if claim.act is Act.CONFINE and not claim.paths]
    if not unbounded:
        return
    stated = [claim for claim in reading.claims if not claim.implied]
    spared = {path for claim in stated if claim.act in (Act.READ, Act.LEAVE) for path in claim.paths}
    spared -= {path for claim in reading.claims if claim.kind == Kind.FILES for path in claim.paths}
    paths = tuple(sorted(reading.paths - spared))
    kinds = {f"and_{kind}" for statement in statements for kind in kinds_changed(statement)}
    names = tuple(name for statement in statements for name in names_changed(statement))
    for claim in unbounded:
        claim.paths, claim.names = paths, names
        claim.concepts |= {"rest_of_report", *kinds}
