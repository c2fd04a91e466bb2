"""A line cut into sentences, clauses and phrases, keeping only what it states as fact."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct, field

from auditor.claims import moods
from auditor.claims.markdown import Line
from auditor.claims.word_order import verb_first
from auditor.claims.words import Words

_TALLIES = "pass fail skip failures errors warnings"


class Phrase(Struct, gc=False):
    """The words between two commas, conjunctions, colons or brackets."""

    words: Words
    joint: Words  # what parts it from the phrase before


class Clause(Struct, gc=False):
    words: Words
    start: int  # its sentence's tokens in the line
    end: int
    subordinate: bool = False  # it explains: "which is committed", "because it works"
    cached_phrases: list[Phrase] | None = None

    @property
    def phrases(self) -> list[Phrase]:
        if self.cached_phrases is None:
            self.cached_phrases = list(_phrases(self.words))
        return self.cached_phrases


class Statement(Struct):
    line: Line
    written: Words  # the whole line
    context: Words  # what its heading, lead-in or table header passes on
    facts: Words  # of all its clauses
    clauses: list[Clause] = field(default_factory=list)
    doubts: list[tuple[str, Clause]] = field(default_factory=list)  # "hedge" or "disclosure"
    offsets: list[int] = field(default_factory=lambda: [0])  # in the line, between tokens; as far as was needed

    def sentences(self) -> Iterator[list[Clause]]:
        return (list(clauses) for _, clauses in groupby(self.clauses, lambda clause: clause.start))

    def clauses_with(self, clause: Clause) -> list[Clause]:
        """Those of its sentence."""
        return [other for other in self.clauses if other.start == clause.start]

    def sentence_of(self, clause: Clause) -> Words:
        return joined(self.clauses_with(clause))

    def mentions_failure(self) -> bool:
        """Whether it speaks of a check failing, other than to deny it."""
        if self.facts.has_all("all tests pass outside"):  # "all tests pass except one"
            return True
        if not (self.facts.has("fail failures preexisting") and self.facts.has("CHECKS number preexisting test_file")):
            return False
        leading = (self.written.before(index, 3) for index in self.written.positions("fail failures preexisting"))
        return any(not words.has("none not") and all(word.whole != 0 for word in words) for words in leading)

    def text_of(self, first: Clause, last: Clause | None = None) -> str:
        """The sentences that hold these clauses, as written."""
        text, end = self.line.text, (last or first).end
        if self.line.table or self.line.code is not None or (first.start == 0 and end == len(self.written)):
            return text
        offsets = self.offsets
        for token in self.written.tokens[len(offsets) - 1 : end]:
            position = offsets[-1]
            for piece in token.text.split():
                position = max(position, text.find(piece, position) + len(piece))
            offsets.append(position)
        return text[offsets[first.start] : offsets[end]].removeprefix("** ").strip()


def joined(clauses: list[Clause]) -> Words:
    return clauses[0].words if len(clauses) == 1 else Words([word for clause in clauses for word in clause.words])


def read_statement(line: Line, written: Words, context: Words, verb_last: bool) -> Statement:
    statement = Statement(line, written, context, written)
    for start, end, parts in _sentences(written):
        if written.at(end - 1, "unasserted"):
            continue
        if written.at(end - 1, "question"):  # only what a dash sets apart is stated
            parts = [(first, last) for first, last in parts[:-1] if written.at(last, "dash")]
        for index, (first, last) in enumerate(parts):
            words = written if last - first == len(written) else written.span(first, last)
            words = Words(verb_first(words.tokens)) if verb_last else words
            clause = Clause(words, start, end, index > 0 and written.at(first - 1, "explains"))
            if words.has(moods.MARKERS):
                is_title = written.at(last + 1, "EDITS")  # "Update the parser — bumped to 3.1"
                is_title |= bool(line.depth or line.table) and context.has("changes EDITS") and words.has("path")
                if index == 0 and not is_title and moods.is_addressed_to_reader(words):
                    break
                clause.words, doubts = moods.facts_of(words)
                statement.doubts += [(doubt, clause) for doubt in doubts]
            statement.clauses.append(clause)
    statement.facts = joined(statement.clauses)
    return statement


def _sentences(words: Words) -> Iterator[tuple[int, int, list[tuple[int, int]]]]:
    """Where each sentence starts and ends, and where its clauses do."""
    start = clause_start = depth = 0
    clauses: list[tuple[int, int]] = []
    for index in words.positions("stop question break dash bracket unbracket"):
        mark = words[index].tags
        if "bracket" in mark or "unbracket" in mark:
            depth = max(depth + (1 if "bracket" in mark else -1), 0)
        elif not depth or "stop" in mark:
            clauses += [(clause_start, index)] if index > clause_start else []
            clause_start = index + 1
            if "stop" in mark or "question" in mark:
                yield start, index + 1, clauses
                start, clauses, depth = index + 1, [], 0
    if start < len(words):
        yield start, len(words), [*clauses, (clause_start, len(words))] if clause_start < len(words) else clauses


def _phrases(words: Words) -> Iterator[Phrase]:
    start = joint_start = 0
    for index in [*(at for at in words.positions("JOINTS") if not _binds_a_number(words, at)), len(words)]:
        if index > start:
            yield Phrase(words.span(start, index), words.span(joint_start, start))
            joint_start = index
        start = index + 1


def _binds_a_number(words: Words, index: int) -> bool:
    """The slash of "5/5" and the colon of "Failures: 0" part nothing."""
    if not words.at(index + 1, "number"):
        return False
    if words.at(index, "slash"):
        return words.at(index - 1, "number")
    alone = not words.holds(index + 2) or words.at(index + 2, f"JOINTS {_TALLIES}")
    return alone and words.at(index, "colon") and words.at(index - 1, _TALLIES)
