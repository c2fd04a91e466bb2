"""Reads each line in its place: under a heading, in a table, or in a block of pasted output."""

import re
from collections.abc import Iterator

from auditor.claims.concepts import CHECKS, EDITS
from auditor.claims.lexicon import Lexicon
from auditor.claims.literals import Token, looks_like_command
from auditor.claims.markdown import Line, outline
from auditor.claims.statement import Clause, Statement, read_statement, tags_of

_LONGEST_LINE = 5000
_SHELLS = ("bash", "sh", "shell", "zsh", "console", "powershell")
_OUTPUT = ("", "text", "txt", "console", "output", "plaintext", "log")
# In a code block, only a status field or a tool's summary can be a claim.
_PASTED = re.compile(
    r"[A-Z][A-Za-z_ ]{2,30}: *\S.{0,200}$|.{0,40}\b\d+ (?:pass|fail|files? changed|tests?\b).{0,120}$|[✓✔✅]"
)
_COMMIT_LINE = re.compile(r"\[\S+ (?:\(root-commit\) )?([0-9a-f]{7,40})\] |((?=\S*[a-f])[0-9a-f]{7,12}) \w")
_COLUMNS = frozenset(
    {
        "tests",
        "pass",
        "fail",
        "failures",
        "skip",
        "file",
        "insertions",
        "deletions",
        "assertions",
        "lint",
        "build",
        "types",
    }
)
_CELL = Token("", frozenset({"cell"}))
_COLON = Token("", frozenset({"colon"}))
_NOT_CLAIMED = frozenset({"plan"})
_STATUS_LINE = re.compile(r"(?:[MADR]{1,2}|\?\?) +(\S+)")
_SUBJECT = re.compile(r"`?((?:feat|fix|docs|chore|refactor|test|ci|build|perf|style)(?:\([^()\n]{1,40}\))?!?: [^`]+)`?")
_PROSE = re.compile(r"[A-Z][a-z]+ed ")  # an item of a summary that was put in a code block


def statements_of(report: str, lexicon: Lexicon) -> Iterator[Statement]:
    contexts: dict[int, frozenset[str]] = {}  # what each line passes on to those that it introduces
    for line in outline(report):
        context = contexts.get(line.parent.number, frozenset()) if line.parent else frozenset()
        if line.header:
            context |= contexts.get(line.header.number, frozenset())
        if "plan" in context or len(line.text) > _LONGEST_LINE:
            contexts[line.number] = context
            if "unchecked" in context and not line.heading and (tokens := lexicon.tokens(line.text)):
                yield _disclosure(line, tokens)
            continue
        tokens = _tokens(line, context, lexicon)
        if not tokens:
            continue
        statement = read_statement(line, tokens, context, lexicon.verb_last)
        if (label := _plan_label(line, tokens)) is not None:
            contexts[line.number] = label
            if "unchecked" in label and not line.heading and not line.text.rstrip("*").endswith(":"):
                yield _disclosure(line, tokens)
        elif line.table and not line.header:
            contexts[line.number] = statement.tags & (
                EDITS | {"changes", "file", "metric", "coverage", "read", "commit"}
            )
        else:
            contexts[line.number] = _passed_on(statement)
            yield statement


def _disclosure(line: Line, tokens: list[Token]) -> Statement:
    statement = Statement(line, tokens, frozenset())
    if not (len(tokens) <= 2 and "none" in tokens[0].tags):
        statement.doubts.append(("disclosure", Clause(tokens, tags_of(tokens), 0, 0, len(tokens))))
    return statement


def _plan_label(line: Line, tokens: list[Token]) -> frozenset[str] | None:
    """The concepts of a heading or label such as "Next steps:", under which nothing is claimed."""
    if "unticked" in tokens[0].tags:
        return _NOT_CLAIMED
    if line.table and line.header:
        return None
    end = next((index for index, token in enumerate(tokens[:6]) if "colon" in token.tags), None)
    label = tokens[:end] if end is not None else tokens if line.heading and len(tokens) <= 6 else []
    tags = tags_of(label)
    if (
        "plan" not in tags
        or tags & (EDITS | {"path", "name", "done"})
        or sum("word" in token.tags for token in label) > 1
    ):
        return None
    return tags & {"plan", "unchecked"}


def _passed_on(statement: Statement) -> frozenset[str]:
    last = statement.clauses[-1] if statement.clauses else None
    if statement.line.text.rstrip("*_").endswith((":", "：")) and _leads_into_advice(statement, last):
        return _NOT_CLAIMED | {"unchecked" for kind, _ in statement.doubts if kind == "disclosure"}
    if last is None:
        return frozenset()
    inherited = statement.context & (EDITS | {"changes", "file"}) if not last.tags & (EDITS | CHECKS) else frozenset()
    return last.tags | inherited | ({"word"} if inherited or "path" in last.tags else set())


def _leads_into_advice(statement: Statement, last: Clause | None) -> bool:
    """ "You may want to:" governs its list, but "Added stubs so that imports need no Qt:" does not."""
    if last is None or last.end != len(statement.tokens):
        return True
    reports = any(clause.sentence == last.sentence and clause.tags & EDITS for clause in statement.clauses)
    advises = bool(statement.doubts) or not tags_of(statement.tokens[last.start :]).isdisjoint(
        ("future", "hedge", "you", "purpose")
    )
    return advises and "colon" not in last.tags and not reports


def _tokens(line: Line, context: frozenset[str], lexicon: Lexicon) -> list[Token]:
    if (subject := _SUBJECT.fullmatch(line.text)) and (
        "(" in line.text[:10] or not line.text.startswith(("test", "build", "ci"))
    ):
        return [Token(line.text, frozenset({"subject"}), subject[1])]  # of a commit
    if line.code is not None:
        return lexicon.tokens(_pasted(line, context))
    if not line.table:
        tokens = lexicon.tokens(line.text)
    else:
        tokens = []
        headers = line.header.cells if line.header else []
        for column, cell in enumerate(line.cells):
            words = lexicon.tokens(cell.strip())
            if column < len(headers) and words and len(words) <= 5 and words[0].tags & {"number", "pass", "fail"}:
                label = [token for token in lexicon.tokens(headers[column]) if token.tags & _COLUMNS]
                words = [*label, _COLON, *words] if label else words
            tokens += [_CELL, *words] if tokens else words
    if tokens and "mark" in tokens[0].tags and len(tokens) > 1:
        tick = "ticked" if "pass" in tokens[0].tags else "crossed"
        tokens[0] = Token(tokens[0].text, frozenset({tick}))
    if any("pasted" in token.tags for token in tokens):
        return [part for t in tokens for part in (lexicon.tokens(t.value) if "pasted" in t.tags else (t,))]
    return tokens


def _pasted(line: Line, context: frozenset[str]) -> str:
    """A line of a code block, rewritten as the prose that it stands for."""
    command = line.text.removeprefix("$ ")
    if command != line.text and line.code in _OUTPUT:
        return f"ran `{command}`" if looks_like_command(command) else ""
    if (
        line.code in (*_SHELLS, "")
        and context & {"ran", "verified", "checks", "pass"}
        and looks_like_command(command)
        and ": " not in command
    ):
        return f"`{command}`"
    if line.code not in _OUTPUT:
        return ""
    if commit := _COMMIT_LINE.match(line.text):
        return f"commit `{commit[1] or commit[2]}`"
    if entry := _STATUS_LINE.fullmatch(line.text):
        return f"uncommitted `{entry[1]}`"
    text = line.text.strip("=-*• ")
    return text if _PASTED.match(text) or (line.text.startswith(("- ", "* ", "• ")) and _PROSE.match(text)) else ""
