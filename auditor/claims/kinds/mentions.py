"""Gathers the phrases that speak of one check.

Each phrase that names a check starts a mention. A mention takes its outcome from its own phrase ("tests pass"), from
a bare result after it ("Tests: 5/5"), from the check that it is listed with ("lint and types are clean"), or from
what leads the list ("✅ Tests", "All hooks passed (lint, typecheck)").
"""

from itertools import pairwise

from msgspec import Struct

from auditor.claims.claim import Act
from auditor.claims.counts import counts_in
from auditor.claims.kinds.outcomes import SUBJECTS, outcome_of, subjects_of
from auditor.claims.statement import Clause, Phrase, Statement
from auditor.claims.words import Words, token

_LISTED = "comma and slash"
_LABELLED = "colon cell arrow bracket"
_OTHER_VERBS = "EDITS GIT_VERBS DEPLOY_VERBS read opened closed"
_COMMA, _COLON, _NOTHING = Words([token(",", "comma")]), Words([token(":", "colon")]), Words([])


class Mention(Struct):
    kinds: list[str]
    words: Words
    first: Clause
    last: Clause
    outcome: Act | None
    bare: bool  # a noun phrase, which can share another's outcome
    listed: bool  # joined to the mention before it


def mentions_in(statement: Statement) -> list[Mention]:
    mentions: list[Mention] = []
    current = None
    label = _NOTHING  # the words before a colon, such as a suite's name
    for clause in statement.clauses:
        for phrase in clause.phrases:
            words, joint = phrase.words, phrase.joint
            kinds = subjects_of(words)
            outcome = outcome_of(words) if kinds or current or words.has("pass fail") else None
            if current and _continues(current, clause, phrase, kinds, outcome):
                _extend(current, clause, phrase, kinds, outcome)
                continue
            names_it = label.has("test_file") or (label.has("path") and not words.has("command"))
            introduced = label if joint.has(_LABELLED) or (not joint and names_it) else _NOTHING
            if kinds or (outcome and _is_about_tests(words, introduced)):
                bare = not words.has(f"{_OTHER_VERBS} be") and words.unknown <= 2
                listed = current is not None and current.last is clause and joint.has(_LISTED)
                words = introduced + _COMMA + words if introduced else words
                current, label = Mention(kinds or ["tests"], words, clause, clause, outcome, bare, listed), _NOTHING
                mentions.append(current)
            else:
                current, label = None, _as_label(phrase, label)
    _share_outcomes(mentions)
    _lead_outcomes(mentions, _leading_outcome(statement) if mentions else None)
    return mentions


def _as_label(phrase: Phrase, earlier: Words) -> Words:
    if phrase.words.has("VERBS") or phrase.words.unknown > 3:
        return _NOTHING
    return earlier + phrase.words if phrase.joint.has(_LISTED) and phrase.words.has("path") else phrase.words


def _is_about_tests(words: Words, label: Words) -> bool:
    """ "38 passed" and "all green" need no subject, and a test's name or file will do for one."""
    if not words.has("pass fail"):
        return False
    named = label + words
    if (
        named.has("test_file suite")
        or (words.has("passes") and words.has("folder"))
        or any(map(names_tests, named.values("name")))
    ):
        return words.unknown <= 2
    for count in counts_in(words):
        if count.role in ("passed", "failed"):
            of_other_things = words.at(count.position + 1, "word name done") or words.at(
                count.position - 1, "determiner"
            )
            return words.unknown <= 1 and not of_other_things and not words.at(count.position + 1, "colour")
    return not words.unknown and not label and words.has("green") and words.has("all pronoun")


def names_tests(name: str) -> bool:
    return name.lower().startswith("test") or name.endswith(("Test", "Tests", "Spec", "_test", "_spec"))


def _continues(current: Mention, clause: Clause, phrase: Phrase, kinds: list[str], outcome: Act | None) -> bool:
    """Whether the phrase says more about the current mention."""
    words = phrase.words
    sums_up = outcome and not current.outcome and not kinds and words.has("all")  # "19 tests. All pass."
    sums_up = sums_up and not current.words.has("label")
    another_verb = words.has(f"{_OTHER_VERBS} tree dirty pull_request") and not words.has_all("flags none")
    if (clause.start > current.last.start and not sums_up) or another_verb:
        return False
    if outcome is Act.FAIL and current.outcome is Act.PASS and words.has("past") and not current.words.has("past"):
        return False  # "all pass now; 2 were failing"
    if kinds:
        return _names_the_same(current, clause, phrase, kinds, outcome)
    if outcome:
        return words.unknown <= (0 if words.at(0, "word name") and not words.has("number") else 2)
    is_detail = words.has("number path name warnings skip") or phrase.joint.has("bracket")
    is_detail |= current.outcome is None and phrase.joint.has("colon cell") and current.words.has("tool")
    return words.unknown <= (2 if is_detail else 0)


def _names_the_same(current: Mention, clause: Clause, phrase: Phrase, kinds: list[str], outcome: Act | None) -> bool:
    words, labelled = phrase.words, phrase.joint.has(_LABELLED)
    if kinds == ["checks"] and labelled and current.outcome is None and len(current.words) <= 2:
        return True  # "ruff: all checks passed"
    if kinds not in (current.kinds, ["command"]) and not (current.kinds == ["command"] and labelled):
        return False
    if current.outcome and (words.has("preexisting") or (words.has("command") and current.words.has("command"))):
        return False
    counts_only = words.has("number") and not words.unknown and (outcome is not current.outcome or words.has("file"))
    return labelled or counts_only or current.last is not clause


def _extend(mention: Mention, clause: Clause, phrase: Phrase, kinds: list[str], outcome: Act | None) -> None:
    joint = _COLON if phrase.joint.has("colon") else phrase.joint if phrase.joint.has("arrow") else _COMMA
    mention.words += joint + phrase.words
    mention.last = clause
    if kinds and mention.kinds in (["command"], ["checks"]):
        mention.kinds = kinds
    if outcome is None and phrase.words.has("preexisting") and mention.words.has("failures errors"):
        outcome = Act.FAIL  # "the failure (`x`) is pre-existing"
    outweighs = phrase.words.has("now") or (outcome is Act.FAIL and not phrase.words.has("preexisting"))
    if outcome and (mention.outcome is None or outweighs):
        mention.outcome = outcome


def _share_outcomes(mentions: list[Mention]) -> None:
    for after, before in pairwise(reversed(mentions)):
        names_jobs = after.kinds == ["ci"] and after.words.has("label")  # "the lint and test jobs passed"
        own = names_jobs or after.outcome is Act.WAIT or (after.outcome is Act.FAIL and after.words.has("number"))
        if before.outcome is None and before.bare and after.listed and not own:
            before.outcome = after.outcome
    for at, mention in enumerate(mentions):  # "and so does the build"
        words = mention.words
        ends_in_also = at and mention.listed and len(words) <= 3 and words.at(len(words) - 1, "also")
        if mention.outcome is None and (ends_in_also or (words.has("likewise") and words.unknown <= 3)):
            mention.outcome = mentions[at - 1].outcome if at else Act.PASS
    for before, after in pairwise(mentions):  # "no complaints from tsc or eslint"
        verb_first = before.words.before(before.words.find(SUBJECTS) or 0).has(
            "passes"
        )  # "it passes the tests and lint"
        leads = before.outcome is Act.PASS and (verb_first or before.words.at(0, "none pass likewise"))
        if leads and after.outcome is None and after.bare and after.listed and len(after.words) <= 2:
            after.outcome = Act.PASS


def _lead_outcomes(mentions: list[Mention], leading: Act | None) -> None:
    sentence = 0
    for mention in mentions:
        words = mention.words
        if mention.outcome is None and mention.bare and mention.first.start == sentence:
            of_other_things = words.has("none changes folder") or (words.has("file") and not words.has("number"))
            only_a_name = mention.kinds != ["checks"] and words.unknown <= 1 and not of_other_things
            mention.outcome = leading if only_a_name else None
        elif mention.outcome is Act.PASS and (mention.kinds == ["checks"] or words.at(0, "pass")):
            leading, sentence = Act.PASS, mention.first.start


def _leading_outcome(statement: Statement) -> Act | None:
    line = statement.written
    is_label = line.span(0, 2).has("pass") and line.span(1, 5).has("colon") and not line.at(0, SUBJECTS)
    if is_label or line.at(0, "ticked crossed"):
        return Act.FAIL if line.at(0, "crossed") else Act.PASS
    context = statement.context if len(line) < 8 else _NOTHING
    verified = (line.at(0, "verified") or context.has("verified")) and statement.facts.has("command tool")
    return Act.PASS if verified or context.has("pass") else None
