"""What can be had from text that is not one clean record: glued, torn, prefixed, indented or printed."""

import json
import re
from collections.abc import Iterator

from auditor.traces import limits
from auditor.traces.decoding import Record, too_large

_JSON = json.JSONDecoder(strict=False)
_SEPARATORS = re.compile(r"[\s,\[\]\ufeff\x1e]*")
_OBJECT_START = re.compile(r'\{\s*"')
_PRINTED = re.compile(r"\b[A-Z][A-Za-z]{0,40}Message\(\w+=|^\{'(?:type|content|subtype)': ")
_MAX_TEARS = 8  # in one line; each costs a pass over it


def gather_indented(number: int, line: bytes, following: Iterator[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """The line itself, or the whole pretty-printed object that it opens."""
    while line.strip() in (b"{", b"[{"):
        start, text, depth = number, bytearray(line), _indent(line)
        for number, line in following:  # noqa: B007, B020
            if _indent(line) <= depth and line.lstrip().startswith(b"{"):
                break  # the next record: this one was torn
            text += line
            if len(text) > limits.MAX_RECORD_BYTES:
                raise too_large(f"the record at line {start}")
            if _indent(line) <= depth and line.lstrip().startswith(b"}"):
                line = b"{" if line.rstrip().endswith(b"{") else b""
                text = text.rstrip().removesuffix(b"{")
                break
        else:
            line = b""
        yield start, bytes(text)
    if line:
        yield number, line


def _indent(line: bytes) -> int:
    return len(line) - len(line.lstrip())


def salvage(data: bytes) -> Iterator[Record | None]:
    """The records in a line, and None for each torn one. A log line gives nothing."""
    for text in re.split("\0+", data.decode(errors="replace")):
        text = text.strip().lstrip("\ufeff")
        opening = _OBJECT_START.search(text)
        prefix = text[: opening.start()] if opening else text
        if '":' in prefix and text.endswith("}") and not _PRINTED.search(prefix[:200]):
            yield None  # the tail of a record
        elif printed := _PRINTED.search(prefix[:200]):
            from auditor.traces.printed import parse_printed

            yield parse_printed(text[printed.start() :])
        elif opening:
            after_log_text = not _SEPARATORS.fullmatch(prefix)
            found = list(_objects(text, opening.start()))
            yield from filter(None, found) if after_log_text and not text.startswith('{"type"', len(prefix)) else found
        elif text == "{":
            yield None


def _objects(text: str, position: int) -> Iterator[Record | None]:
    tears = 0
    while text.startswith("{", position):
        try:
            record, end = _JSON.raw_decode(text, position)
        except ValueError as error:
            if not tears:
                yield None
            tears += 1
            # A record written over a tear starts just before the point where the torn one stops making sense.
            stop = getattr(error, "pos", position)
            position = text.find('{"', max(position + 1, stop - 2))
            if position < 0 or tears > _MAX_TEARS:
                return
            continue
        gap = _SEPARATORS.match(text, end)
        position = gap.end() if gap else end
        if tears and text[end : end + 1] not in ("", "{"):
            return  # an object nested in the torn record
        yield record
