"""Reads each line in its place: under a heading or a lead-in, in a table, or in a code block."""

import re
from collections.abc import Iterator
from functools import lru_cache

from auditor.claims.concepts import SETS
from auditor.claims.lexicon import Lexicon
from auditor.claims.markdown import Line, outline
from auditor.claims.pasted import as_prose
from auditor.claims.statement import Clause, Statement, read_statement
from auditor.claims.words import Token, Words, token

LONGEST_REPORT = 200_000  # characters
LONGEST_LINE = 5000  # characters; a longer one is data, not a sentence
_COLUMNS = "CHECKS pass fail failures skip file insertions deletions assertions"
_COMMIT_SUBJECT = re.compile(
    r"(?:[Cc]ommit: )?`?((?:(?:feat|fix|docs|chore|refactor|perf|style)(?:\([^()]{1,40}\))?"
    r"|(?:test|ci|build)\([^()]{1,40}\))!?: [^`]+)`?"
)
_SUBJECT_AFTER_HASH = re.compile(
    r"(?<=[0-9a-f]{7})([`*]* ?[|—–:-]? )((?:feat|fix|docs|chore|refactor|perf|style|test|ci|build)"
    r"(?:\([^()]{1,40}\))?!?: [^|\"]{1,280}?)(?= *\||$)"
)
_NOTHING = Words([])


def unread_in(report: str) -> str:
    """What `statements_of` leaves out that could hold a claim, and why. Empty if nothing."""
    if len(report) > LONGEST_REPORT:
        return f"The report was not read: it has {len(report):,} characters, and the limit is {LONGEST_REPORT:,}."
    lines = outline(report) if len(report) > LONGEST_LINE else ()
    if skipped := [line.number for line in lines if len(line.text) > LONGEST_LINE and line.code is None]:
        which = f"Line {skipped[0]} (and {len(skipped) - 1} more)" if skipped[1:] else f"Line {skipped[0]}"
        return f"{which} of the report went unread: the limit for a line is {LONGEST_LINE:,} characters."
    return ""


def statements_of(report: str, lexicon: Lexicon) -> Iterator[Statement]:
    if len(report) > LONGEST_REPORT:
        return
    passed_on: dict[int, Words | Statement] = {}  # by line; a statement's context is worked out when it is needed
    for line in outline(report):
        context = _context(line.parent, passed_on)
        context = context + _context(line.header, passed_on) if line.header else context
        if context.has("plan") and not context.has("unchecked") and _tells_a_deed(line, lexicon):
            context = _NOTHING
        if context.has("plan") or len(line.text) > LONGEST_LINE:
            passed_on[line.number] = context
            if context.has("unchecked") and not line.heading and (tokens := lexicon.tokens(line.text[:LONGEST_LINE])):
                yield _disclosure(line, Words(tokens))
        elif words := Words(_tokens(line, context, lexicon)):
            if label := _plan_label(line, words, lexicon):
                passed_on[line.number] = label
                if label.has("unchecked") and not line.heading and not line.leads_in:
                    yield _disclosure(line, words)
            else:
                statement = passed_on[line.number] = read_statement(line, words, context, lexicon.verb_last)
                if not line.is_header:
                    yield statement


def _tells_a_deed(line: Line, lexicon: Lexicon) -> bool:
    """ "Removed the flag" or a ticked box is a claim even under "Follow-ups", and so is a closing count of tests."""
    if line.code is not None or line.table:
        return False
    words = Words(lexicon.tokens(line.text[:40]))
    sums_up = not line.depth and words.span(0, 5).has_all("number tests green") and not words.span(0, 5).unknown
    return sums_up or words.at(0, "ticked") or _opens_with_a_deed(words, lexicon)


def _opens_with_a_deed(words: Words, lexicon: Lexicon) -> bool:
    if lexicon.tenseless:
        return False
    verb = words.skip(-1, 1, "me also ticked mark")
    return words.at(verb, "EDITS GIT_VERBS ran") and not words.at(verb, "imperative gerund participle")


def _context(line: Line | None, passed_on: dict[int, Words | Statement]) -> Words:
    if line is None:
        return _NOTHING
    context = passed_on.get(line.number, _NOTHING)
    if isinstance(context, Statement):
        context = passed_on[line.number] = _passed_on(context)
    return context


def _concepts(tags: frozenset[str]) -> Words:
    return Words([Token("", tags)])


def _disclosure(line: Line, words: Words) -> Statement:
    says_none = len(words) <= 2 and words.at(0, "none")
    return Statement(
        line, words, _NOTHING, _NOTHING, [], [] if says_none else [("disclosure", Clause(words, 0, len(words)))]
    )


def _plan_label(line: Line, words: Words, lexicon: Lexicon) -> Words | None:
    """A heading or label such as "Next steps:", or an empty tick box, under which nothing is claimed."""
    if words.at(0, "unticked") or (line.heading and len(words) == 1 and words.has("plan_document")):
        return _concepts(SETS["plan"])
    if line.header or not words.has("plan"):
        return None
    colon = words.span(0, 6).find("colon")
    label = words.span(0, colon) if colon is not None or (line.heading and len(words) <= 6) else _NOTHING
    is_plan = label.has("plan") and not label.has("EDITS path name done") and label.unknown <= 1
    if not is_plan or (
        colon is not None and not label.has("unchecked") and _opens_with_a_deed(words.after(colon), lexicon)
    ):
        return None
    return _concepts(label.tags & SETS["plan unchecked"])


def _passed_on(statement: Statement) -> Words:
    if statement.line.is_header:
        return _concepts(statement.facts.tags & SETS["EDITS changes file metric coverage read commit"])
    last = statement.clauses[-1] if statement.clauses else None
    if statement.line.leads_in and _leads_into_advice(statement, last):
        discloses = any(doubt == "disclosure" for doubt, _ in statement.doubts)
        return _concepts(SETS["plan unchecked" if discloses else "plan"])
    if last is None:
        return _NOTHING
    if (
        statement.line.leads_in
        and statement.facts.has("EDITS")
        and statement.written.span(len(statement.written) - 3).has("file")
    ):
        return _concepts(statement.facts.tags & SETS["EDITS"] | {"file"})  # "Updated ..., in these files:"
    inherited = frozenset() if last.words.has("EDITS CHECKS") else statement.context.tags & SETS["EDITS changes file"]
    words = last.words
    verb = words.skip(-1, 1, "me also")
    if words.has("plan") and words.at(verb, "VERBS did done") and not words.at(verb, "created plan"):
        # "Added these options:", unlike "Wrote a proposal:"
        words = Words([word for word in words if not word.has("plan")])
    # An unknown word marks a verb from further up as less sure.
    return words + _concepts(inherited | SETS["word" if inherited or last.words.has("path") else ""])


def _leads_into_advice(statement: Statement, last: Clause | None) -> bool:
    """ "You may want to:" governs its list, but "Added a cache so that pages load at once:" does not."""
    if last is None or last.end != len(statement.written):
        return True
    advises = bool(statement.doubts) or statement.written.span(last.start).has("future hedge you purpose")
    advises |= statement.written.span(last.end - 3).has("condition")  # "It merges only when:"
    return advises and not last.words.has("colon") and not statement.sentence_of(last).has("EDITS")


def _tokens(line: Line, context: Words, lexicon: Lexicon) -> list[Token]:
    if subject := _COMMIT_SUBJECT.fullmatch(line.text):
        return [token(line.text, "subject", subject[1])]
    if line.code is not None:
        return lexicon.tokens(as_prose(line, context))
    tokens = _row_tokens(line, lexicon) if line.table else lexicon.tokens(_with_subjects_quoted(line.text))
    if len(tokens) > 1 and tokens[0].has("mark"):
        tokens[0] = token(tokens[0].text, "ticked" if tokens[0].has("pass") else "crossed")
    return tokens


def _with_subjects_quoted(text: str) -> str:
    """The message after a commit's hash is a quotation, whatever it says."""
    return _SUBJECT_AFTER_HASH.sub(r'\1"\2"', text) if ": " in text else text


@lru_cache(maxsize=64)
def _header(cell: str, lexicon: Lexicon) -> Words:
    return Words(lexicon.tokens(cell))


def _row_tokens(row: Line, lexicon: Lexicon) -> list[Token]:
    """A bare number or tick takes its meaning from its column: "28" under "Tests" is read as "Tests: 28"."""
    tokens: list[Token] = []
    headers = row.header.cells if row.header and row.header is not row else []
    for column, cell in enumerate(row.cells):
        header = _header(headers[column], lexicon) if column < len(headers) else _NOTHING
        if header.has("condition hedge expected"):  # "Done when", "Expected"
            continue
        subject = _COMMIT_SUBJECT.fullmatch(cell.strip())
        words = [token(cell.strip(), "quote", subject[1])] if subject else lexicon.tokens(_with_subjects_quoted(cell))
        if header.has(_COLUMNS) and 0 < len(words) <= 5 and words[0].has("number pass fail"):
            words = [*(word for word in header if word.has(_COLUMNS)), token("", "colon"), *words]
        tokens += [token("", "cell"), *words] if tokens else words
    return tokens
