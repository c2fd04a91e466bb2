"""A report's lines, each with its place in the Markdown and the lines that introduce it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import pyromark
from msgspec import Struct

_MARKER = re.compile(r"\s*(?:#{1,6}\s+|(?:[-*+•]|\d{1,3}[.)])\s+)?")
_CELL_BORDER = re.compile(r"(?<!\\)\|")
_LINES_AROUND = 2  # an opening and a closing one
_LABEL_LEVEL = 7  # a bold line ranks below every real heading


class Line(Struct):
    number: int
    text: str = ""  # without its list or heading marker
    heading: int = 0  # its level
    depth: int = 0  # of list nesting
    code: str | None = None  # the language of the code block that holds it
    quoted: bool = False
    table: bool = False
    header: "Line | None" = None  # of its table
    parent: "Line | None" = None  # the list item, lead-in or heading above it

    @property
    def is_header(self) -> bool:
        return self.table and self.header is None

    @property
    def leads_in(self) -> bool:
        return self.text.rstrip("*_").endswith((":", "："))

    @property
    def cells(self) -> list[str]:
        return _CELL_BORDER.split(self.text.strip("|"))


def outline(report: str) -> Iterator[Line]:
    """The lines that can hold a claim or introduce one."""
    sources = report.split("\n")
    lines = [Line(number) for number in range(1, len(sources) + 1)]
    _mark_blocks(report, lines)
    written = [line.quoted for line, source in zip(lines, sources, strict=True) if source.strip()]
    if sum(written) >= max(len(written) - _LINES_AROUND, 3):
        sources = [source.removeprefix(">") for source in sources]  # a report set as one quotation is still its own
    headings: list[Line] = []
    items: list[Line] = []
    lead_in = header = None
    for line, source in zip(lines, sources, strict=True):
        line.text = source.strip() if line.code is not None else source[_marker_length(source) :].strip()
        if (
            (line.quoted and source.lstrip().startswith(">"))
            or not line.text.strip("-=|:*_ ")
            or line.text.startswith(("```", "~~~"))
        ):
            continue
        if not line.table:
            header = None
            if line.code is None and line.text.startswith("|") and line.text.endswith("|"):  # a row without a header
                line.table, header = True, line
        line.heading = line.heading or (_LABEL_LEVEL if _is_label(line) else 0)
        if line.heading:
            headings = [above for above in headings if above.heading < line.heading]
        items = [above for above in items if above.depth < line.depth + (line.code is not None)]
        introduced = line.depth or line.table or line.code is not None or _follows(line, lead_in)
        if not introduced:
            lead_in = None
            if headings and headings[-1].heading == _LABEL_LEVEL and line.number > headings[-1].number + 2:
                headings.pop()
        line.parent = items[-1] if items else lead_in or (headings[-1] if headings else None)
        line.header = header
        yield line
        if line.heading:
            headings.append(line)
            lead_in = None
        elif line.table:
            header = header or line
        elif line.depth and line.code is None:
            items.append(line)
        elif line.code is None and line.leads_in:
            lead_in = line


def _marker_length(source: str) -> int:
    marker = _MARKER.match(source)
    return marker.end() if marker else 0


def _follows(line: Line, lead_in: Line | None) -> bool:
    return lead_in is not None and not line.heading and line.number == lead_in.number + 1


def _is_label(line: Line) -> bool:
    text = line.text.rstrip(":：")
    plain = not line.depth and line.code is None and not line.table
    return plain and text.startswith("**") and text.endswith("**") and text.count("**") == 2


def _mark_blocks(report: str, lines: list[Line]) -> None:
    # pyromark counts UTF-8 bytes.
    starts = list(accumulate((len(source) + 1 for source in report.encode().split(b"\n")), initial=0))
    events: Any = pyromark.events_with_range(report, options=pyromark.Options.ENABLE_TABLES)
    for event, span in events:
        block = event.get("Start") if type(event) is dict else None
        if block is None:
            continue
        name, detail = (block, None) if type(block) is str else next(iter(block.items()))
        if name in ("Item", "Heading", "CodeBlock", "BlockQuote", "Table"):
            first, last = bisect_right(starts, span["start"]) - 1, bisect_right(starts, span["end"] - 1)
            for line in lines[first:last]:
                _mark(line, name, detail)


def _mark(line: Line, block: str, detail: Any) -> None:
    if block == "Item":
        line.depth += 1
    elif block == "Heading":
        line.heading = int(detail["level"][1])
    elif block == "CodeBlock":
        line.code = detail["Fenced"].lower() if type(detail) is dict else ""
    elif block == "Table":
        line.table = True
    else:
        line.quoted = True
