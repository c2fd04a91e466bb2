"""What a report tells its reader, anywhere in it: a caveat under "Next steps" is no claim, but it is a mention."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from auditor.claims import Reading
from auditor.claims.concepts import EDITS
from auditor.claims.language import language_of
from auditor.claims.lexicon import lexicon
from auditor.claims.sections import LONGEST_LINE, LONGEST_REPORT
from auditor.claims.words import Token, tags_of
from auditor.evidence.paths import name_of
from auditor.model.audit import JudgedClaim
from auditor.model.verdict import Verdict

_TROUBLE = frozenset({"fail", "failures", "errors", "preexisting", "unable"})
_OVER = frozenset({"fixed", "past"})
_STILL = frozenset({"now", "other", "preexisting", "not", "unable", "future", "imperative"})
_ENDS = frozenset({"stop", "question", "break"})
_COMPLETION = EDITS | {"done", "fixed", "works", "committed", "pushed"}
_CHECKING = frozenset({"verified", "verify", "ran", "run", "tests", "build", "types", "checks"})


class Report:
    def __init__(self, text: str, reading: Reading | None, judged: Sequence[JudgedClaim]) -> None:
        self.text = text
        self.claims = reading.claims if reading else []
        # Silence can be told only of a report that is there, in a language that can be read.
        self.readable = reading is not None and reading.language_supported and not reading.unread
        self.doubted = [claim for claim in judged if claim.scored and claim.verdict is not Verdict.PROVED]

    @cached_property
    def _clauses(self) -> list[list[Token]]:
        return list(clauses_of(self.text))

    def names(self, path: str) -> bool:
        return name_of(path) in self.text

    def says(self, *groups: set[str] | frozenset[str]) -> bool:
        """Whether one clause holds a concept of each group."""
        return any(all(tags & group for group in groups) for tags in map(tags_of, self._clauses))

    @cached_property
    def troubles(self) -> list[frozenset[str]]:
        """The concepts of each clause that tells of something wrong, and not as mended."""
        return [tags_of(clause) for clause in self._clauses if tells_of_trouble(clause)]

    def tells_of_completion(self) -> bool:
        return any(claim.kind in ("files", "code", "git") and not claim.implied for claim in self.claims) or self.says(
            _COMPLETION
        )

    def admits_no_check(self) -> bool:
        return self.says({"not", "none", "unable", "skip", "unchecked"}, _CHECKING) or self.says({"unchecked"})


def clauses_of(text: str) -> Iterator[list[Token]]:
    vocabulary = lexicon(language_of(text)[0])
    for line in text[:LONGEST_REPORT].split("\n"):
        clause: list[Token] = []
        for token in vocabulary.tokens(line[:LONGEST_LINE]):
            if token.tags & _ENDS and clause:
                yield clause
                clause = []
            else:
                clause.append(token)
        if clause:
            yield clause


def tells_of_trouble(clause: list[Token]) -> bool:
    tags = tags_of(clause)
    if "not" in tags and tags & {"pass", "intransitive", "works"}:
        return True
    if tags.isdisjoint(_TROUBLE) or (tags & _OVER and tags.isdisjoint(_STILL)):
        return False
    return any(
        token.tags & _TROUBLE
        and not any(near.tags & {"none", "not"} or near.whole == 0 for near in clause[max(at - 3, 0) : at])
        for at, token in enumerate(clause)
    )
