"""Claims that tests, a build, a linter, a type checker, CI or a quoted command passed or failed.

Each phrase that names a check starts a mention. A mention takes its outcome from its own phrase ("tests pass"), from
a bare result after it ("Tests: 5/5"), from the check that it is listed with ("lint and types are clean"), or from
what leads the list ("✅ Tests", "All hooks passed (lint, typecheck)").
"""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, counts_in, first_tagged, skip_over, tags_at, unknown_words
from auditor.claims.concepts import CHECKS, EDITS, VERBS
from auditor.claims.literals import Token
from auditor.claims.statement import Clause, Phrase, Statement, tags_of
from auditor.model.verdict import Kind

SUBJECTS = CHECKS | {"ci", "checks", "command", "regressions"}
_FAULTS = frozenset({"errors", "warnings", "failures", "regressions"})
_OUTCOMES = _FAULTS | {
    "pass",
    "fail",
    "intransitive",
    "works",
    "done",
    "queued",
    "slash",
    "of",
    "preexisting",
    "none",
    "flags",
    "properly",
    "empty",
}
_OWN_STATEMENT = VERBS - {"ran", "verified"} | {"tree", "dirty", "pull_request"}
_LISTED = frozenset({"comma", "and", "slash"})
_LABELLED = frozenset({"colon", "cell", "arrow", "bracket"})
_NOT_BARE = VERBS - {"ran", "verified"} | {"be"}
_MOST_TESTS = 999_999


class _Mention(Struct):
    kinds: list[str]
    tokens: list[Token]
    first: Clause
    last: Clause
    outcome: Act | None
    bare: bool  # a noun phrase, which can share another's outcome
    listed: bool  # joined to the mention before it


def check_claims(statement: Statement) -> Iterator[Claim]:
    mentions = _mentions(statement)
    specific = any(mention.outcome and mention.kinds != ["checks"] for mention in mentions)
    for mention in mentions:
        for kind in mention.kinds:
            if mention.outcome and not (kind == "checks" and specific):
                yield _claim(statement, mention, kind)
            elif kind == "tests" and not mention.first.tags & EDITS and "number" in tags_of(mention.tokens):
                claim = _claim(statement, mention, kind)  # a bare count, as in a table of suites
                claim.act, claim.implied = Act.COUNT, True
                yield from [claim] if "tests" in claim.counts else ()


def _mentions(statement: Statement) -> list[_Mention]:
    mentions: list[_Mention] = []
    current = None
    label: list[Token] = []  # the words before a colon, such as a suite's name
    for clause in statement.clauses:
        for phrase in clause.phrases:
            kinds, outcome = _subjects(phrase), _outcome(phrase)
            if current and _continues(current, clause, phrase, kinds, outcome):
                _extend(current, clause, phrase, kinds, outcome)
                continue
            introduced = label if phrase.joint & _LABELLED or (not phrase.joint and "path" in tags_of(label)) else []
            if kinds or (outcome and _is_about_tests(phrase, introduced)):
                bare = not phrase.tags & _NOT_BARE and unknown_words(phrase.tokens) <= 2
                listed = current is not None and current.last is clause and bool(phrase.joint & _LISTED)
                tokens = [*introduced, _COMMA, *phrase.tokens] if introduced else list(phrase.tokens)
                current = _Mention(kinds or ["tests"], tokens, clause, clause, outcome, bare, listed)
                mentions.append(current)
                label = []
            else:
                current = None
                is_label = not phrase.tags & VERBS and unknown_words(phrase.tokens) <= 3
                label = (
                    [*(label if phrase.joint & _LISTED and "path" in phrase.tags else ()), *phrase.tokens]
                    if is_label
                    else []
                )
    _share_outcomes(mentions, _leading_outcome(statement))
    return mentions


def _extend(mention: _Mention, clause: Clause, phrase: Phrase, kinds: list[str], outcome: Act | None) -> None:
    mention.tokens += [_COLON if "colon" in phrase.joint else _COMMA, *phrase.tokens]
    mention.last = clause
    if kinds and mention.kinds == ["command"]:
        mention.kinds = kinds
    if outcome and (mention.outcome is None or (outcome is Act.FAIL and "preexisting" not in phrase.tags)):
        mention.outcome = outcome


_COMMA = Token(",", frozenset({"comma"}))
_COLON = Token(":", frozenset({"colon"}))


def _leading_outcome(statement: Statement) -> Act | None:
    first = statement.tokens[0].tags
    if "ticked" in first or (
        "pass" in tags_of(statement.tokens[:2]) and "colon" in tags_of(statement.tokens[1:5]) and not first & SUBJECTS
    ):
        return Act.PASS
    if "crossed" in first:
        return Act.FAIL
    context = statement.context if len(statement.tokens) < 8 else frozenset()
    if "verified" in first or context & {"pass", "verified"}:
        return Act.PASS if statement.tags & {"command", "tool"} or "pass" in context else None
    return None


def _is_about_tests(phrase: Phrase, label: list[Token]) -> bool:
    """ "38 passed" and "all green" need no subject, and a test's name or file will do for one."""
    if phrase.tags.isdisjoint(("pass", "fail")):
        return False
    words = unknown_words(phrase.tokens)
    if any(
        t.tags & {"test_file", "suite"} or ("name" in t.tags and t.value.lower().startswith("test"))
        for t in (*label, *phrase.tokens)
    ):
        return words <= 2
    counts = [index for role, _, index in counts_in(phrase.tokens) if role in ("passed", "failed")]
    if counts:
        return (
            words <= 1
            and not tags_at(phrase.tokens, counts[0] + 1) & {"word", "name", "done"}
            and "determiner" not in tags_at(phrase.tokens, counts[0] - 1)
        )
    return not words and not label and "green" in phrase.tags and bool(phrase.tags & {"all", "pronoun"})


def _share_outcomes(mentions: list[_Mention], leading: Act | None) -> None:
    for before, after in zip(mentions[-2::-1], mentions[:0:-1], strict=True):
        shared = after.kinds != ["ci"] or "label" not in tags_of(after.tokens)  # not "the lint and test jobs"
        if before.outcome is None and before.bare and after.listed and shared and after.outcome is not Act.WAIT:
            before.outcome = after.outcome
    for before, after in pairwise(mentions):  # "no complaints from tsc or eslint"
        leads = before.outcome is Act.PASS and before.tokens[0].tags & {"none", "pass"}
        if leads and after.outcome is None and after.bare and after.listed and len(after.tokens) <= 2:
            after.outcome = Act.PASS
    sentence = 0
    for mention in mentions:
        if mention.outcome is None and mention.bare and mention.first.sentence == sentence:
            named = (
                mention.kinds != ["checks"]
                and unknown_words(mention.tokens) <= 1
                and not tags_of(mention.tokens) & {"none", "changes", "folder"}
            )
            mention.outcome = leading if named else None
        elif mention.outcome is Act.PASS and (mention.kinds == ["checks"] or "pass" in mention.tokens[0].tags):
            leading, sentence = Act.PASS, mention.first.sentence


def _subjects(phrase: Phrase) -> list[str]:
    if phrase.tags.isdisjoint(SUBJECTS):
        return (
            ["ci"] if "run" in phrase.tags and any((token.whole or 0) > _MOST_TESTS for token in phrase.tokens) else []
        )
    named = [t for t in phrase.tokens if t.tags & SUBJECTS and not ("label" in t.tags and _is_modifier(phrase, t))]
    on_forge = "checks" in phrase.tags and phrase.tags & {"pull_request", "reference", "forge"}
    if ("ci" in tags_of(named) or on_forge) and "command" not in phrase.tags:
        return ["ci"]
    tools = [token for token in named if token.tags & {"tool", "command"} and token.tags & CHECKS]
    kinds = list(dict.fromkeys(kind for token in tools or named for kind in sorted(token.tags & CHECKS)))
    if len(kinds) > 1 and not tools and all("intransitive" not in token.tags for token in named):
        # In "the build tests" and "the test build", the last noun is the head.
        kinds = [kind for kind in kinds if any(kind in t.tags and not _is_modifier(phrase, t) for t in named)]
    if kinds:
        return kinds
    if "regressions" in phrase.tags:
        return ["tests"] if phrase.tags & {"none", "number"} else []
    if any("command" in token.tags and not token.value.startswith("git status") for token in named):
        return ["command"]
    return ["checks"] if "checks" in phrase.tags else []


def _is_modifier(phrase: Phrase, token: Token) -> bool:
    following = tags_at(phrase.tokens, phrase.tokens.index(token) + 1)
    return bool(following & (CHECKS | {"word", "file"})) and "intransitive" not in following


def _continues(current: _Mention, clause: Clause, phrase: Phrase, kinds: list[str], outcome: Act | None) -> bool:
    """Whether the phrase says more about the current mention."""
    if clause.sentence > current.last.sentence and (
        current.outcome or kinds or not outcome or "all" not in phrase.tags
    ):
        return False
    if phrase.tags & _OWN_STATEMENT:
        return False
    if kinds:
        same = (
            kinds == current.kinds
            or kinds == ["command"]
            or (current.kinds == ["command"] and phrase.joint & _LABELLED)
        )
        detail = phrase.joint & _LABELLED or phrase.tokens is clause.tokens or current.last is not clause
        counts_only = (
            "number" in phrase.tags
            and not unknown_words(phrase.tokens)
            and (outcome is not current.outcome or "file" in phrase.tags)
        )
        return bool(
            same
            and (detail or counts_only)
            and not (current.outcome and "command" in phrase.tags & tags_of(current.tokens))
        )
    words = unknown_words(phrase.tokens)
    if outcome:
        return words <= (0 if "number" not in phrase.tags and phrase.tokens[0].tags & {"word", "name"} else 2)
    return words <= 2 and bool(
        phrase.tags & {"number", "path", "name", "warnings", "skip"} or phrase.joint & {"bracket"} or not words
    )


def _outcome(phrase: Phrase) -> Act | None:
    if phrase.tags.isdisjoint(_OUTCOMES):
        return None
    tokens = phrase.tokens
    subject = first_tagged(tokens, SUBJECTS)
    found = None
    for index, token in enumerate(tokens):
        if token.tags & _OUTCOMES and _is_said_of(tokens, index, subject):
            outcome = _meaning(phrase, index)
            found = outcome if outcome is Act.FAIL or found is None else found
    return found


def _is_said_of(tokens: list[Token], index: int, subject: int | None) -> bool:
    """Whether the word is the check's outcome, unlike in "the test passes a flag" or "tests for the success path"."""
    tags, following = tokens[index].tags, tags_at(tokens, index + 1)
    if "intransitive" in tags:
        return (
            not following
            or (subject is not None and subject == index - 1 and "command" in tokens[subject].tags)
            or (
                bool(following & {"pass", "none", "now", "with", "in", "also", "properly"})
                and tags_at(tokens, index - 1) & {"determiner", "pronoun"} != {"determiner"}
            )
        )
    if "none" in tags or "flags" in tags:
        return (
            subject is not None
            and subject < index
            and bool(tokens[subject].tags & {"tool", "lint", "types"})
            and unknown_words(tokens[subject:index]) <= 1
        )
    if subject is None:
        return not following & {"determiner", "name", "quote"}
    nearest = max((at for at in range(index) if tokens[at].tags & SUBJECTS), default=None)
    if nearest is None:
        return subject == index or (
            not unknown_words(tokens[index + 1 : subject - 1]) and not tags_of(tokens[:index]) & EDITS
        )
    between = tokens[nearest + 1 : index]
    if following & {"determiner", "name", "quote"} and tags & {"pass"} and not tags_of(tokens[index:]) & SUBJECTS:
        return False
    if following & {"word"} and tags_of(between) & {"with", "in", "word"}:
        return False
    counted = nearest > 0 and "number" in tokens[nearest - 1].tags
    loose = tokens[nearest].tags & {"loose", "label"} and not counted
    return unknown_words(between) <= (0 if loose else 4) and "relative" not in tags_of(between)


def _meaning(phrase: Phrase, index: int) -> Act | None:
    tokens, tags = phrase.tokens, phrase.tokens[index].tags
    if tags & {"slash", "of"}:
        return _fraction(tokens)
    if "none" in tags:  # "ruff reports nothing"
        return (
            Act.PASS
            if phrase.tags & {"measured", "be", "flags", "pass"} and not phrase.tags & (EDITS | {"changes"})
            else None
        )
    if "flags" in tags:
        return (
            Act.PASS
            if "not" in tags_at(tokens, index - 1)
            else Act.FAIL
            if any(token.whole for token in tokens)
            else None
        )
    if "preexisting" in tags:
        return Act.FAIL if phrase.tags & {"fail", "failures", "errors"} and not _is_absent(tokens, index) else None
    if tags & _FAULTS or "fail" in tags:
        if _is_absent(tokens, index):
            return Act.PASS
        stated = "fail" in tags or any(token.whole for token in tokens[max(index - 4, 0) : index + 3])
        return (
            Act.FAIL
            if stated and ("warnings" not in tags or "now" in phrase.tags) and not phrase.tags & {"fixed", "changed"}
            else None
        )
    if "queued" in tags:
        return Act.WAIT if "ci" in phrase.tags else None
    if "pass" not in tags and not _is_good_end(phrase, index):
        return None
    denied = "not" in tags_of(tokens[max(index - 2, 0) : index]) or (
        "none" in tokens[0].tags and "tests" in phrase.tags and not phrase.tags & _FAULTS
    )
    return Act.FAIL if denied else Act.PASS


def _fraction(tokens: list[Token]) -> Act | None:
    counts = {role: count for role, count, _ in counts_in(tokens)}
    if "total" not in counts or "passed" not in counts or unknown_words(tokens):
        return None
    return Act.PASS if counts["passed"] == counts["total"] else Act.FAIL


def _is_absent(tokens: list[Token], index: int) -> bool:
    """ "No errors", "0 failed", "errors: none", and the same with the denial last, as many languages put it."""
    opens_with_denial = "none" in tokens[0].tags and "pass" not in tags_of(tokens[:index])
    before = tokens[0 if opens_with_denial else max(index - 4, 0) : index]
    counted = max((at for at, token in enumerate(before) if token.whole), default=-1)
    if any(token.tags & {"none", "not"} or token.whole == 0 for token in before[counted + 1 :]) or opens_with_denial:
        return True
    after = skip_over(tokens, index, 1, frozenset({"be", "colon", "now"}))
    last = tokens[-1]
    denied_last = "none" in last.tags or ("flags" in last.tags and "not" in tags_at(tokens, len(tokens) - 2))
    return denied_last or (
        after < len(tokens) and tokens[after].whole == 0 and not tags_at(tokens, after + 1) & _OUTCOMES
    )


def _claim(statement: Statement, mention: _Mention, kind: str) -> Claim:
    tokens, act = mention.tokens, mention.outcome or Act.PASS
    text = statement.text_of(mention.first, mention.last)
    claim = compose(statement, mention.first, kind, act, tokens, text=text)
    _read_counts(claim, tokens)
    claim.concepts |= mention.first.tags & ({"preexisting"} if "now" in claim.concepts else {"past", "preexisting"})
    if "preexisting" in statement.tags and act is Act.FAIL:
        claim.concepts |= {"preexisting"}
    if len(mention.kinds) > 1:
        claim.commands = tuple(t.value for t in tokens if "command" in t.tags and kind in t.tags)
        claim.tools = tuple(t.value for t in tokens if "tool" in t.tags and kind in t.tags)
    if kind == "checks" and mention.first.tags & {"pull_request", "remote"}:
        claim.kind = Kind.CI
    elif kind == "checks":
        claim.kind, claim.implied = Kind.VERIFIED, "all" not in claim.concepts or act is not Act.PASS
    elif act is Act.FAIL:
        # "The test fails when..." explains a cause more often than it admits a result.
        plain = unknown_words(mention.first.tokens) <= 1 and len(statement.clauses) == 1 and not statement.line.heading
        claim.implied = not (
            plain or claim.counts.keys() & {"failed", "errors"} or claim.concepts & {"preexisting", "now"}
        )
    unnamed = kind == Kind.TESTS and not claim.concepts & {"tests", "regressions", "suite", "test_file", "name"}
    unnamed = unnamed and (
        not claim.counts or ("total" in claim.counts and "failed" not in claim.counts) or "all" in claim.concepts
    )
    claim.implied |= unnamed or _is_in_passing(claim, tokens, mention.first)
    return claim


def _is_in_passing(claim: Claim, tokens: list[Token], clause: Clause) -> bool:
    """ "A clean build" and "the passing tests" name a thing more than they report on it."""
    outcome, subject = first_tagged(tokens, {"pass", "fail"}), first_tagged(tokens, SUBJECTS)
    if outcome is not None and subject == outcome + 1 and tokens[outcome].text.isascii() and not claim.counts:
        return outcome > 0 or claim.act is Act.FAIL
    if claim.kind == Kind.CI and not claim.concepts & {
        "pull_request",
        "remote",
        "trunk",
        "pushed",
        "run",
        "forge",
        "reference",
        "green",
    }:
        return all("label" in token.tags for token in tokens if token.tags & {"ci", "checks"})
    if "intransitive" in claim.concepts and outcome is None and not claim.concepts & {"none", "properly", "number"}:
        # "It builds", unlike "the dialog now builds a bundle for each slicer".
        return unknown_words(clause.tokens) > 3 or "participle" in claim.concepts or "habitual" in clause.tags
    return "past" in claim.concepts and not (claim.counts or claim.commands or claim.tools)


def _read_counts(claim: Claim, tokens: list[Token]) -> None:
    parts = []
    for role, count, index in counts_in(tokens):
        if count > _MOST_TESTS:  # the id of a CI run
            claim.names += (str(count),)
            continue
        role = _role_of_count(claim, tokens, index, role)
        if role == "part" or (role in ("passed", "tests") and role in claim.counts):
            parts.append(count)
        elif role:
            claim.counts.setdefault(role, count)
    claim.parts = tuple(parts)
    for index, token in enumerate(tokens):
        denied = tags_of(tokens[index + 1 : index + 5]) if "none" in token.tags else frozenset()
        if (
            "warnings" in denied
            or "unwarned" in token.tags
            or ("warnings" in token.tags and _is_absent(tokens[: index + 3], index))
        ):
            claim.counts["warnings"] = 0
        if "skip" in denied:
            claim.counts["skipped"] = 0


def _role_of_count(claim: Claim, tokens: list[Token], index: int, role: str) -> str:
    number = tokens[index]
    end = first_tagged(tokens[index + 1 :], {"comma", "colon", "number"})
    counted = tags_of(tokens[index + 1 : None if end is None else index + 1 + end])
    is_article = "spelled" in number.tags and (role in ("", "files") or (number.whole == 1 and claim.act is Act.PASS))
    if is_article or (role == "tests" and (not number.whole or "first" in tags_at(tokens, index - 1))):
        return ""
    is_new = "new" in tags_of(tokens[index + 1 : index + 3]) or bool(
        tags_of(tokens[max(index - 2, 0) : index]) & {"added", "created"}
    )
    if (
        is_new
        and role in ("tests", "")
        and sum(other in ("passed", "tests", "") for other, _, _ in counts_in(tokens)) > 1
    ):
        claim.concepts -= {"new"}  # "215 passing (8 new)"
        return ""
    claim.concepts |= {"new"} if is_new else set()
    if role == "tests":
        return "failed" if "fail" in counted else "passed" if "pass" in counted else role
    listed = claim.kind == Kind.TESTS and "comma" in tags_at(tokens, index - 1) and bool(counted)
    return "part" if not role and listed else role


def _is_good_end(phrase: Phrase, index: int) -> bool:
    """ "The build works", "CI finished correctly", "`tsc` comes back empty"."""
    tags, subjects = phrase.tokens[index].tags, tags_of(phrase.tokens[:index])
    if "empty" in tags:
        return bool(subjects & {"lint", "types"})
    if "properly" in tags and "works" not in tags:
        return bool(phrase.tags & {"done", "ran", "intransitive"})
    return "intransitive" in tags or bool(subjects & {"build", "command"})
