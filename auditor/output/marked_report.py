"""A report cut into pieces, so that a page can mark each claim where it stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import pyromark

from auditor.model.audit import JudgedClaim
from auditor.model.verdict import SEVERITY

Span = tuple[int, int]  # in UTF-8 bytes, as pyromark counts

STYLES = {"Code": "code", "Strong": "strong", "Heading": "strong", "CodeBlock": "block", "Table": "block"}


class Piece(NamedTuple):
    text: str
    styles: str  # CSS classes for the Markdown around it


class Passage(NamedTuple):
    pieces: list[Piece]
    claim: int | None  # the index of the claim that it links to: the worst, where several share these words
    ending: list[int]  # the claims that end with it


def mark_report(report: str, claims: Sequence[JudgedClaim]) -> list[Passage]:
    """The pieces' texts join to the report. A claim that is not found from its line on is left unmarked."""
    source = report.encode()
    opening: dict[int, list[int | str]] = defaultdict(list)
    closing: dict[int, list[int | str]] = defaultdict(list)
    layers: list[tuple[int | str, Span]] = [*_claim_spans(source, claims), *_style_spans(report, source)]
    for layer, (start, end) in layers:
        opening[start].append(layer)
        closing[end].append(layer)
    passages: list[Passage] = []
    active: list[int | str] = []
    for start, end in pairwise(sorted({0, len(source), *opening, *closing})):
        active += opening[start]
        covering = [layer for layer in active if isinstance(layer, int)]
        worst = max(covering, key=lambda index: SEVERITY[claims[index].verdict], default=None)
        if not passages or passages[-1].claim != worst or passages[-1].ending:
            passages.append(Passage([], worst, []))
        styles = " ".join(sorted({layer for layer in active if isinstance(layer, str)}))
        passages[-1].pieces.append(Piece(source[start:end].decode(), styles))
        for layer in closing[end]:
            active.remove(layer)
            if isinstance(layer, int):
                passages[-1].ending.append(layer)
    return passages


def _claim_spans(source: bytes, claims: Sequence[JudgedClaim]) -> Iterator[tuple[int, Span]]:
    line_starts = [0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
    taken: dict[tuple[int, bytes, str], int] = {}  # the same claim twice on a line is at two places
    for index, claim in enumerate(claims):
        text = claim.text.encode()
        if not text or not 0 < claim.line < len(line_starts):
            continue
        key = claim.line, text, claim.kind
        line_start, line_end = line_starts[claim.line - 1 : claim.line + 1]
        start = source.find(text, taken.get(key, line_start), line_end + len(text) - 1)
        if start < 0:
            start = source.find(text, line_start)
        if start >= 0:
            taken[key] = start + len(text)
            yield index, (start, start + len(text))


def _style_spans(report: str, source: bytes) -> Iterator[tuple[str, Span]]:
    """Emphasis, code and tables. The marks that only ask for a style get the class `syntax`."""
    for event, place in pyromark.events_with_range(report, options=pyromark.Options.ENABLE_TABLES):
        start, end = place["start"], place["end"]
        name = _element(event)
        style = STYLES.get(name)
        if not style or start == end:
            continue
        yield style, (start, end)
        text = source[start:end]
        width = {"Strong": 2, "Code": len(text) - len(text.lstrip(b"`"))}.get(name, 0)
        if width:
            yield from (("syntax", (start, start + width)), ("syntax", (end - width, end)))
        elif name == "Heading" and text.startswith(b"#"):
            yield "syntax", (start, end - len(text.lstrip(b"#").lstrip(b" ")))


def _element(event: object) -> str:
    """The name of the Markdown element that an event begins, if it begins one."""
    if not isinstance(event, dict):
        return ""
    tag = event.get("Start", event)
    return str(tag if isinstance(tag, str) else next(iter(tag)))
