"""Finds the lines of an output that some tool's definition describes."""

import re
from collections.abc import Iterator
from functools import cache

from ahocorasick_rs import AhoCorasick, Implementation
from msgspec import Struct

from auditor.evidence.tools.catalog import Line, Tool, tools, vocabulary

# Patterns see only this much of a line, which keeps the time linear in the output whatever they are.
_LONGEST_LINE = 400


class Form(Struct, eq=False):
    """A line of the catalog, with its pattern once that is needed."""

    name: str
    tool: Tool
    line: Line
    rank: int
    pattern: re.Pattern[str] | None = None


class Hit(Struct, gc=False):
    form: Form
    groups: dict[str, str]
    text: str
    offset: int
    stream: str  # the prefix that tells apart the interleaved outputs of parallel tasks


@cache
def _index() -> tuple[AhoCorasick, list[list[Form]]]:
    anchored: dict[str, list[Form]] = {}
    ordered = sorted(tools().items(), key=lambda item: item[1].fallback)
    for rank, (name, tool, line) in enumerate((name, tool, line) for name, tool in ordered for line in tool.output):
        form = Form(name, tool, line, rank)
        for anchor in [line.at] if isinstance(line.at, str) else line.at:
            anchored.setdefault(anchor, []).append(form)
    return AhoCorasick(list(anchored), implementation=Implementation.ContiguousNFA), list(anchored.values())


@cache
def _forms(anchors: frozenset[int]) -> list[Form]:
    forms = _index()[1]
    return sorted({form for anchor in anchors for form in forms[anchor]}, key=lambda form: form.rank)


@cache
def _prefix() -> re.Pattern[str]:
    return re.compile("|".join(vocabulary().prefixes))


def hits(output: str) -> list[Hit]:
    text = output
    if "\x1b" in text or "\r" in text or "^[[" in text:
        text = re.sub(r"(?:\x1b|\^\[)\[[0-9;?]{0,30}[A-Za-z]|\r(?=\n)", "", text)
    found = [hit for start, line, anchors in _candidates(text + "\n") if (hit := _match(line, start, anchors))]
    if found and len(text) != len(output):
        _restore_offsets(found, text, output)
    return found


def _candidates(text: str) -> Iterator[tuple[int, str, list[int]]]:
    """Each line that holds an anchor, with its offset and its anchors."""
    start, end = 0, -1
    anchors: list[int] = []
    for anchor, at, _ in _index()[0].find_matches_as_indexes(text, overlapping=True):
        if at > end:
            if anchors:
                yield start, text[start:end], anchors
            start, end, anchors = text.rfind("\n", 0, at) + 1, text.find("\n", at), []
        anchors.append(anchor)
    if anchors:
        yield start, text[start:end], anchors


def _match(line: str, offset: int, anchors: list[int]) -> Hit | None:
    forms = _forms(frozenset(anchors))
    whole = line.rpartition("\r")[2].strip()[:_LONGEST_LINE]
    body, stream = whole, ""
    while True:
        for form in forms:
            if form.pattern is None:
                form.pattern = re.compile(form.line.match)
            if match := form.pattern.match(body):
                return Hit(form, match.groupdict(""), whole, offset, stream)
        prefix = _prefix().match(body)
        if prefix is None:
            return None
        stream += prefix[prefix.lastindex] if prefix.lastindex else ""
        body = body[prefix.end() :].lstrip()


def _restore_offsets(found: list[Hit], cleaned: str, output: str) -> None:
    """Taking out colour codes moved the lines, but kept their number."""
    seen = offset = 0
    for hit in found:
        for _ in range(cleaned.count("\n", seen, hit.offset)):
            offset = output.index("\n", offset) + 1
        seen, hit.offset = hit.offset, offset
