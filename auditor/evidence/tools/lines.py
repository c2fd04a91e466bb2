"""Finds the lines of an output that some tool's definition describes."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import count

from ahocorasick_rs import AhoCorasick, Implementation
from msgspec import Struct

from auditor.evidence.tools.catalog import Line, Tool, by_word, tools, vocabulary

# Patterns see only this much of a line, which keeps the time linear in the output whatever they are.
_LONGEST_LINE = 400
_MOST_PREFIXES = 4
# How `gh run view --log` spells out the colour codes of a job.
_SPELT_ESCAPE = "^[["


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
    counts: dict[str, int]  # the line's numbers, by the field that they add to
    text: str
    offset: int
    stream: str  # the prefix that tells apart the interleaved outputs of parallel tasks

    @property
    def is_fault(self) -> bool:
        return self.form.line.role == "failed"

    @property
    def fails(self) -> bool:
        counts = self.counts
        return bool(
            self.form.line.fails or self.groups.get("fails") or counts.get("failed") or counts.get("files_failed")
        )


@cache
def _index() -> tuple[AhoCorasick, list[list[Form]]]:
    anchored: dict[str, list[Form]] = {}
    ranks = count()
    for name, tool in tools().items():
        for line in tool.output:
            form = Form(name, tool, line, next(ranks))
            for anchor in [line.at] if isinstance(line.at, str) else line.at:
                anchored.setdefault(anchor, []).append(form)
    # A DFA searches faster, but takes a megabyte of output to repay its building.
    return AhoCorasick(list(anchored), implementation=Implementation.ContiguousNFA), list(anchored.values())


@lru_cache(maxsize=4096)
def _forms(anchors: tuple[int, ...], last_tool: str) -> list[Form]:
    """The forms to try, in order. Where tools print the same line, it goes to the one last heard from."""
    forms = {
        form: None
        for anchor in anchors
        for form in _index()[1][anchor]
        if not form.line.follows or form.name == last_tool
    }
    return sorted(forms, key=lambda form: (form.tool.fallback, _doubt(form, last_tool), form.rank))


def _doubt(form: Form, last_tool: str) -> int:
    if not form.line.weak:
        return 1
    return 0 if form.name == last_tool and form.line.role == "end" else 2


@cache
def _prefix() -> re.Pattern[str]:
    return re.compile("|".join(vocabulary().prefixes))


@cache
def _fields() -> dict[str, str]:
    return by_word(vocabulary().count_words)


def hits(output: str, expected_tool: str = "") -> list[Hit]:
    text = output + "\n"
    found = []
    for start, (end, anchors) in _candidates(text):
        if hit := _match(text[start:end].strip(), start, _forms(tuple(anchors), expected_tool)):
            found.append(hit)
            if not hit.form.line.weak:
                expected_tool = hit.form.name
    return found


def _candidates(text: str) -> Iterable[tuple[int, tuple[int, dict[int, None]]]]:
    """The start, end and anchors of each line that holds any."""
    lines: dict[int, tuple[int, dict[int, None]]] = {}
    end = -1
    for anchor, at, _ in _index()[0].find_matches_as_indexes(text, overlapping=True):
        if at > end:
            end, anchors = lines[text.rfind("\n", 0, at) + 1] = text.find("\n", at), {}
        anchors[anchor] = None
    return lines.items()


def _match(line: str, offset: int, forms: list[Form]) -> Hit | None:
    if _SPELT_ESCAPE in line:
        line = re.sub(r"\^\[\[[0-9;]{0,30}m", "", line)
    body = line = line[:_LONGEST_LINE]
    stream = ""
    for _ in range(_MOST_PREFIXES + 1):
        for form in forms:
            if form.pattern is None:
                form.pattern = re.compile(form.line.match)
            if match := form.pattern.match(body):
                groups = match.groupdict("")
                return Hit(form, groups, _counts(groups, form.line), line, offset, stream)
        prefix = _prefix().match(body)
        if prefix is None:
            return None
        stream += prefix[prefix.lastindex] if prefix.lastindex else ""
        body = body[prefix.end() :].lstrip()
    return None


@lru_cache(maxsize=1024)
def _listed(counts: str) -> list[tuple[str, str]]:
    text = counts.lower()
    if text[:1].isdecimal():
        return [(word, number) for number, word in re.findall(r"(\d+) +(?:tests? (?=[a-z]))?([a-z]+)", text)]
    return re.findall(r"([a-z]+)[:= ] *(\d+)", text)


def _counts(groups: dict[str, str], line: Line) -> dict[str, int]:
    """Numbers come from groups named after a count, and from lists such as `3 passed, 1 failed` or `Passed: 3`."""
    counts: dict[str, int] = {}
    fields = _fields()
    pairs = [*groups.items(), *_listed(groups["counts"])] if "counts" in groups else groups.items()
    for word, number in pairs:
        if word in fields and number.isdecimal() and len(number) < 16:
            field = fields[word]
            if line.files:
                field = "files" if field == "total" else f"files_{field}"
            counts[field] = counts.get(field, 0) + int(number)
    return counts
