"""A line cut into clauses and phrases, keeping only what it states as fact."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field

from auditor.claims.concepts import CHECKS, DEPLOY_VERBS, EDITS, GIT_VERBS, MOODS, RESULTS, VERBS
from auditor.claims.literals import Token
from auditor.claims.markdown import Line
from auditor.claims.word_order import verb_first

_ACTIONS = (
    {"imperative"}
    | GIT_VERBS
    | DEPLOY_VERBS
    | {"ran", "run", "verified", "verify", "push", "commit", "merge", "read", "opened"}
)
_JOINTS = frozenset({"comma", "and", "colon", "bracket", "unbracket", "arrow", "cell", "slash"})
_SPECIAL = MOODS | {"not", "none", "imperative", "you", "skip"}
_MARKS = frozenset({"stop", "question", "break", "dash", "bracket", "unbracket"})
_TALLIES = frozenset({"pass", "fail", "skip", "failures", "errors", "warnings"})


def tags_of(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset().union(*[token.tags for token in tokens])


def values(tokens: Iterable[Token], tag: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(token.value for token in tokens if tag in token.tags))


class Phrase(Struct, gc=False):
    """The words between two commas, conjunctions, colons or brackets."""

    tokens: list[Token]
    tags: frozenset[str]
    joint: frozenset[str]  # of the tokens that part it from the phrase before


class Clause(Struct, gc=False):
    tokens: list[Token]
    tags: frozenset[str]
    sentence: int
    start: int  # its sentence's tokens in the line
    end: int
    subordinate: bool = False  # it explains: "which is committed", "because it works"
    cached_phrases: list[Phrase] | None = None

    @property
    def phrases(self) -> list[Phrase]:
        if self.cached_phrases is None:
            self.cached_phrases = list(_phrases(self.tokens))
        return self.cached_phrases


class Statement(Struct):
    line: Line
    tokens: list[Token]
    context: frozenset[str]  # the concepts of the line that introduces it
    clauses: list[Clause] = field(default_factory=list)
    tags: frozenset[str] = frozenset()  # of its clauses
    doubts: list[tuple[str, Clause]] = field(default_factory=list)  # "hedge" or "disclosure"

    def mentions_failure(self) -> bool:
        """Whether it speaks of a check failing, other than to deny it."""
        if self.tags.isdisjoint(("fail", "failures", "preexisting")):
            return False
        about_checks = self.tags & (CHECKS | {"number", "preexisting", "test_file"})
        return any(
            token.tags & {"fail", "failures", "preexisting"}
            and about_checks
            and not any(
                near.tags & {"none", "not"} or near.whole == 0 for near in self.tokens[max(index - 3, 0) : index]
            )
            for index, token in enumerate(self.tokens)
        )

    def text_of(self, first: Clause, last: Clause | None = None) -> str:
        """The sentences that hold these clauses, as written."""
        text, end = self.line.text, (last or first).end
        if self.line.table or self.line.code is not None or (first.start == 0 and end == len(self.tokens)):
            return text
        start = position = 0
        for index, token in enumerate(self.tokens[:end]):
            if index == first.start:
                start = position
            for word in token.text.split():
                position = max(position, text.find(word, position) + len(word))
        return text[start:position].removeprefix("** ").strip()


def read_statement(line: Line, tokens: list[Token], context: frozenset[str], verb_last: bool) -> Statement:
    statement = Statement(line, tokens, context)
    for number, (start, end, parts) in enumerate(_sentences(tokens)):
        if "unasserted" in tokens[end - 1].tags:
            continue
        if "question" in tokens[end - 1].tags:  # only what a dash sets apart is stated
            parts = [part for part in parts[:-1] if "dash" in tokens[part[1]].tags]
        for index, (first, last) in enumerate(parts):
            part = verb_first(tokens[first:last]) if verb_last else tokens[first:last]
            clause = Clause(part, tags_of(part), number, start, end, index > 0 and "explains" in tokens[first - 1].tags)
            if not clause.tags.isdisjoint(_SPECIAL):
                if index == 0 and _is_addressed_to_reader(part):
                    break
                _keep_facts(statement, clause)
            statement.clauses.append(clause)
    statement.tags = frozenset().union(*[clause.tags for clause in statement.clauses])
    return statement


def _sentences(tokens: list[Token]) -> Iterator[tuple[int, int, list[tuple[int, int]]]]:
    """Where each sentence starts and ends, and where its clauses do."""
    start = clause_start = depth = 0
    clauses: list[tuple[int, int]] = []
    for index, token in enumerate(tokens):
        tags = token.tags
        if tags.isdisjoint(_MARKS):
            continue
        if "bracket" in tags:
            depth += 1
        elif "unbracket" in tags:
            depth = max(depth - 1, 0)
        elif not depth or "stop" in tags:
            if index > clause_start:
                clauses.append((clause_start, index))
            clause_start = index + 1
            if "stop" in tags or "question" in tags:
                yield start, index + 1, clauses
                start, clauses, depth = index + 1, [], 0
    if start < len(tokens):
        yield start, len(tokens), [*clauses, (clause_start, len(tokens))] if clause_start < len(tokens) else clauses


def _phrases(tokens: list[Token]) -> Iterator[Phrase]:
    start, joint = 0, frozenset[str]()
    for index, token in enumerate(tokens):
        if token.tags.isdisjoint(_JOINTS) or _binds_a_number(tokens, index):
            continue
        if index > start:
            yield Phrase(tokens[start:index], tags_of(tokens[start:index]), joint)
            joint = frozenset()
        start, joint = index + 1, joint | token.tags
    if start < len(tokens):
        yield Phrase(tokens[start:], tags_of(tokens[start:]), joint)


def _binds_a_number(tokens: list[Token], index: int) -> bool:
    """The slash of "5/5" and the colon of "Failures: 0" part nothing."""
    if not 0 < index < len(tokens) - 1 or "number" not in tokens[index + 1].tags:
        return False
    if "slash" in tokens[index].tags:
        return "number" in tokens[index - 1].tags
    alone = index + 2 == len(tokens) or not tokens[index + 2].tags.isdisjoint(_JOINTS | _TALLIES)
    return alone and "colon" in tokens[index].tags and not tokens[index - 1].tags.isdisjoint(_TALLIES)


def _is_addressed_to_reader(tokens: list[Token]) -> bool:
    """An instruction or a condition opens the sentence, and governs all of it."""
    first = tokens[0].tags
    if "condition" in first:
        return not _tells_of_the_past(tokens)
    if len(tokens) == 1:
        return False
    if "infinitive" in first:  # "To deploy, run..."
        return tokens[1].tags.isdisjoint(("article", "number", "me", "adverb")) and tags_of(tokens).isdisjoint(
            ("me", "was")
        )
    noun = tokens[1].tags & (
        VERBS | RESULTS | {"colon", "number", "reference", "be", "alone"}
    )  # "Fix 1:", "Run passed"
    return "imperative" in first and not noun and not any("colon" in token.tags for token in tokens[1:3])


def _tells_of_the_past(tokens: list[Token]) -> bool:
    """ "Once the suite was green I committed" and "when I reran the tests" set no condition."""
    following = tags_of(tokens[1:6])
    return "time" in tokens[0].tags and (
        "was" in following or ("me" in following and bool(following & (VERBS | {"did"})))
    )


def _keep_facts(statement: Statement, clause: Clause) -> None:
    """Cut out what a modal, a condition or a negated action governs."""
    tokens = clause.tokens
    kept: list[Token] = []
    index = 0
    while index < len(tokens):
        mood = _mood_at(tokens, index) if tokens[index].tags & _SPECIAL else ""
        if not mood:
            kept.append(tokens[index])
            index += 1
            continue
        end = _reach(tokens, index, mood)
        subject = _take_subject(kept, mood)
        governed = tags_of(subject + tokens[index:end])
        if (mood == "hedge" and governed & (RESULTS | CHECKS | {"result", "bug", "metric", "measured"})) or (
            mood == "disclosure" and not governed & {"you"}
        ):
            statement.doubts.append((mood, clause))
        index = end
    if len(kept) < len(tokens):
        clause.tokens, clause.tags = kept, tags_of(kept)


def _mood_at(tokens: list[Token], index: int) -> str:
    tags = tokens[index].tags
    if tags & {"not", "none"} and "unchanged" not in tags:
        return _negated_mood(tokens, index)
    if "skip" in tags:
        mine = not index or "me" in tokens[index - 1].tags
        return "disclosure" if mine and tags_of(tokens) & CHECKS and "number" not in tags_of(tokens) else ""
    if "condition" in tags and _tells_of_the_past(tokens[index:]):
        return ""
    if tags & MOODS:
        return next(mood for mood in ("hedge", "condition", "purpose", "future") if mood in tags or mood == "future")
    if "you" in tags:
        return "future" if tags_of(tokens[index + 1 : index + 3]) & MOODS else ""
    after_label = index and "colon" in tokens[index - 1].tags and _is_addressed_to_reader(tokens[index:])
    return "future" if after_label else ""


def _negated_mood(tokens: list[Token], index: int) -> str:
    """ "Did not run" discloses; "did not change" and "does not pass" are claims."""
    tags = tokens[index].tags
    nearby = _same_phrase(tokens, index, 6)
    for token in nearby:
        if token.tags & (EDITS | RESULTS | {"errors", "warnings", "failures", "regressions", "dirty"}):
            break
        is_noun = "none" in tags and token.tags & {"verify", "commit", "push", "merge"}
        if (token.tags & _ACTIONS and not is_noun) or ("unable" in tags and token.tags & (CHECKS | {"purpose"})):
            return "" if "tests" in token.tags and tags_of(nearby) & RESULTS else "disclosure"
    return "future" if "unable" in tags else ""


def _same_phrase(tokens: list[Token], start: int, most: int) -> list[Token]:
    words = tokens[start : start + most]
    return words[: next((index for index, word in enumerate(words) if word.tags & _JOINTS), most)]


def _reach(tokens: list[Token], start: int, mood: str) -> int:
    """Where the words that a mood governs end: at its bracket's or cell's end, or where a new statement starts."""
    depth = 0
    for index in range(start + 1, len(tokens)):
        tags = tokens[index].tags
        depth += ("bracket" in tags) - ("unbracket" in tags)
        if depth < 0 or "cell" in tags or (mood == "purpose" and "colon" in tags and index + 1 < len(tokens)):
            return index
        following = tags_of(tokens[index + 1 : index + 2])
        if not depth and tags & {"comma", "and"} and following & ({"me", "be"} if mood == "future" else {"me"}):
            return index
        still_governed = tags_of(tokens[index + 2 : index + 3]) & {
            "imperative",
            "run",
            "verify",
            "push",
            "merge",
            "commit",
        }
        new_statement = mood == "disclosure" and tags_of(_same_phrase(tokens, index + 1, 6)) & (
            RESULTS | {"be", "only"}
        )
        if not depth and "comma" in tags and (("and" in following and not still_governed) or new_statement):
            return index
    return len(tokens)


def _take_subject(kept: list[Token], mood: str) -> list[Token]:
    """Remove the words just before a mood, unless they state something of their own."""
    ends = _JOINTS - {"colon"}
    start = next((index + 1 for index in range(len(kept) - 1, -1, -1) if kept[index].tags & ends), 0)
    subject = kept[start:]
    if tags_of(subject) & (VERBS | RESULTS | {"unchanged", "did"}) or (mood == "purpose" and subject):
        return []
    del kept[start:]
    return subject
