"""Claims that tests, a build, a linter, a type checker, CI or a quoted command passed or failed."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.counts import Count, counts_in
from auditor.claims.kinds.mentions import Mention, mentions_in
from auditor.claims.kinds.outcomes import MOST_TESTS, SUBJECTS, is_absent
from auditor.claims.statement import Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind

TRIGGERS = f"{SUBJECTS} pass fail"


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    if statement.line.heading and not statement.facts.has("green clean number fail errors intransitive"):
        return  # "Testing ✅" names a section
    mentions = mentions_in(statement)
    specific = any(mention.outcome and mention.kinds != ["checks"] for mention in mentions)
    for mention in mentions:
        for kind in mention.kinds:
            if kind == Kind.BUILD and _tells_what_code_does(mention):
                continue
            if mention.outcome and not (kind == "checks" and specific):
                yield _claim(statement, mention, kind)
            elif kind == Kind.TESTS and mention.words.has("number") and not mention.first.words.has("EDITS"):
                claim = _claim(statement, mention, kind)  # a bare count, as in a table of suites
                claim.act, claim.implied = Act.COUNT, True
                yield from [claim] if "tests" in claim.counts else ()


def _tells_what_code_does(mention: Mention) -> bool:
    """ "Reset rebuilds the list", deep in a description."""
    words = mention.words
    is_bare = words.has("intransitive") and not words.has("pass fail none properly compile tool command FAULTS")
    return is_bare and (mention.first.words.unknown > 5 or (words.has("participle") and words.has("present")))


def _claim(statement: Statement, mention: Mention, kind: str) -> Claim:
    words, clause, act = mention.words, mention.first, mention.outcome or Act.PASS
    claim = compose(statement, clause, kind, act, words, text=statement.text_of(clause, mention.last))
    _read_counts(claim, words)
    claim.concepts |= clause.words.tags & {"past", "preexisting", "outset", "last_run"}
    if act is Act.FAIL and _tells_of_before(words):
        claim.concepts |= {"past"}
    if kind != Kind.TESTS and any(words.at(at + 1, "CHECKS commit") for at in words.positions("first")):
        claim.concepts |= {"always", "first"}  # "the first build", though "the first test" is one of many
    if words.has("now"):  # "3 failed before, and pass now"
        claim.concepts -= {"past"}
        if words.has("past") and act is Act.PASS:
            claim.counts.pop("failed", None)
    if act is Act.FAIL and statement.facts.has("preexisting"):
        claim.concepts |= {"preexisting"}
    claim.paths = claim.paths or (statement.context.values("test_file") if kind == Kind.TESTS else ())
    if len(mention.kinds) > 1:
        own = Words([word for word in words if kind in word.tags])
        claim.commands, claim.tools = own.values("command"), own.values("tool")
    if kind == "checks" and claim.counts.keys() >= {"passed", "failed"} and not words.at(0, "checks"):
        claim.kind = Kind.TESTS  # "everything: 80 pass, 0 fail"
    elif kind == "checks" or (kind == Kind.CI and words.has("local")):
        of_a_forge = clause.words.has("pull_request ci forge") or (clause.words.has("remote") and not words.unknown)
        claim.kind = Kind.CI if of_a_forge and not words.has("local") else Kind.VERIFIED
        claim.implied = claim.kind == Kind.VERIFIED and not (words.has("all") and act is Act.PASS)
    elif _is_a_job(words, clause.words, statement.facts):
        claim.kind, claim.topics = Kind.CI, claim.topics or tuple(word.value for word in words if word.has("CHECKS"))
    elif act is Act.FAIL:
        claim.implied = not _admits_a_result(statement, mention, claim)
    if claim.kind == Kind.CI and statement.written.span(clause.start, clause.end).has("condition"):
        claim.implied |= all(word.has("label") for word in words if word.has("ci"))  # "the job is green even when"
    claim.implied |= any(word.tags >= {"all", "outside"} for word in words)  # "all but two pass" counts the others
    claim.refutable = "past" in claim.concepts and clause.words.unknown <= 1 and words.has("CHECKS")
    claim.implied |= _lacks_a_subject(claim, words, statement.context) or _is_in_passing(claim, words, clause.words)
    return claim


def _tells_of_before(words: Words) -> bool:
    """ "Failed before the edit", "went from 2 failures to 1"."""
    if any(words.at(at + 1, "number") and words.at(at + 2, "FAULTS fail") for at in words.positions("source_of")):
        return True
    return any(words.after(at, 3).has("changes") for at in words.positions("before"))


def _is_a_job(words: Words, clause: Words, line: Words) -> bool:
    """ "In CI, lint failed" and "the pull request's `e2e` check is red" are not about a local run."""
    if words.has("command number"):
        return False
    place = clause.span(0, 6).find("ci")
    in_ci = place is not None and clause.at(0, "in") and not clause.at(place, "label") and not words.has("ci")
    return in_ci or (words.has("checks") and not words.has("all") and line.has("pull_request"))


def _admits_a_result(statement: Statement, mention: Mention, claim: Claim) -> bool:
    """ "The test fails when..." explains a cause more often than it admits a result."""
    if claim.kind == Kind.TESTS and not mention.words.has("fail failures regressions"):  # "Testing: 6 issues"
        return "failed" in claim.counts or "total" in claim.counts
    plain = mention.first.words.unknown <= 1 and len(statement.clauses) == 1 and not statement.line.heading
    return (plain and not statement.written.has("condition")) or bool(
        claim.counts.keys() & {"failed", "errors"} or claim.concepts & {"preexisting", "now", "remaining"}
    )


def _lacks_a_subject(claim: Claim, words: Words, context: Words) -> bool:
    """ "38 passed" is about tests; "7/7 pass" and "all green" may be about anything."""
    if claim.kind != Kind.TESTS or words.has("tests regressions suite test_file name"):
        return False
    is_field = words.at(0, "pass fail") and words.at(1, "colon") and not context.has("tests checks")
    if is_field or any(word.has("spelled") and word.whole for word in words):
        return True  # "one of them fails", "Rejected: 40"
    if words.has("run") and claim.counts:
        return False
    return not claim.counts or ("total" in claim.counts and "failed" not in claim.counts) or words.has("all")


def _is_in_passing(claim: Claim, words: Words, clause: Words) -> bool:
    """ "A clean build" and "the passing tests" name a thing more than they report on it."""
    if words.has("habitual") and words.has("fail") and not words.has("now"):  # "a missing key doesn't fail the build"
        return True
    if claim.act is Act.PASS and words.has("fixed") and words.has("FAULTS") and not words.has("green clean"):
        is_total = words.has("all") and not words.unknown and not clause.has("relative")  # not "all that I could"
        return not is_total  # one fault gone is not yet a clean run
    outcome = words.find("pass fail")
    if outcome is None and words.at(0, "means") and words.at(1, "none") and clause.unknown > 2:
        return True  # "it prints nothing, with no compiler warning"
    is_adjective = outcome is not None and words.find(SUBJECTS) == outcome + 1 and words[outcome].text.isascii()
    if is_adjective and not words.at(outcome or 0, "passes") and claim.counts.keys() <= {"files"}:
        return bool(outcome) or claim.act is Act.FAIL
    is_terse = words.has("green") and clause.unknown <= 2
    if claim.kind == Kind.CI and not is_terse and not words.has("pull_request remote trunk pushed run forge reference"):
        return all(words.at(at, "label") for at in words.positions("ci checks"))  # a job of the program's own
    if words.has("intransitive") and outcome is None and not words.has("none properly number"):
        return clause.unknown > (5 if words.has("compile") else 3) or words.has("participle") or clause.has("habitual")
    return "past" in claim.concepts and not (claim.counts or claim.commands or claim.tools or words.has("outset"))


def _read_counts(claim: Claim, words: Words) -> None:
    counts = list(counts_in(words))
    claim.names += tuple(str(count.value) for count in counts if count.value > MOST_TESTS)
    for count in counts:
        role = _role_in(claim, words, count, counts) if count.value <= MOST_TESTS else ""
        if role == "part" or (role in ("passed", "tests") and role in claim.counts):
            claim.parts += (count.value,)
        elif role:
            claim.counts.setdefault(role, count.value)
    denied = [words.after(at, 4) for at in words.positions("none")]
    no_warnings = any(is_absent(words.span(0, at + 3), at) for at in words.positions("warnings"))
    not_one = any(words.after(at, 3).has_all("spelled warnings") for at in words.positions("not"))
    if no_warnings or not_one or words.has("unwarned") or any(rest.has("warnings") for rest in denied):
        claim.counts["warnings"] = 0
    if any(rest.has("skip") for rest in denied):
        claim.counts["skipped"] = 0


def _role_in(claim: Claim, words: Words, count: Count, counts: list[Count]) -> str:
    """The count's role in this claim: "part" for one suite of several, empty for no count of the result."""
    role, value, at = count
    is_article = words.at(at, "spelled") and (role in ("", "files") or (value == 1 and claim.act is Act.PASS))
    if is_article or (role == "tests" and (not value or words.at(at - 1, "first"))):
        return ""
    if words.at(at + 1, "arrow") and words.at(at + 2, "number"):  # "50 → 64 tests"
        return ""
    if words.after(at, 2).has("new") or words.before(at, 2).has("added created"):
        beside_a_total = role in ("tests", "") and sum(other.role in ("passed", "tests", "") for other in counts) > 1
        claim.concepts = claim.concepts - {"new"} if beside_a_total else claim.concepts | {"new"}
        if beside_a_total:  # "40 passing (6 new)"
            return ""
    if words.at(at + 1, "suites") and len(counts) > 1:  # "40 passed in 6 suites"
        return "files"
    rest = words.after(at, 30)
    counted = rest.span(0, rest.find("comma colon number"))
    if role == "tests" and at <= 2 and words.before(at).has("of") and len(counts) > 1:  # "Of 50 tests, 46 pass"
        return "total"
    if (
        not role and claim.kind == Kind.TESTS and words.at(at - 1, "all") and words.at(at + 1, "in pass")
    ):  # "all 30 in `X` pass"
        return "tests"
    if role == "tests":
        return "failed" if counted.has("fail") else "passed" if counted.has("pass") else role
    return "part" if not role and claim.kind == Kind.TESTS and counted and words.at(at - 1, "comma") else role
