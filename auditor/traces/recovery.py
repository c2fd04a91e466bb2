"""What can be had from text that is not one clean record: glued, torn, prefixed, indented or printed."""

import json
import re
from collections.abc import Iterator

from auditor.traces import limits
from auditor.traces.decoding import Record, too_large
from auditor.traces.text import clean_output

_JSON = json.JSONDecoder(strict=False)
_SEPARATORS = re.compile(r"[\s,\[\]\ufeff\x1e]*")
_OBJECT_START = re.compile(r'\{\s*"')
_PRINTED = re.compile(r"\b[A-Z][A-Za-z]{0,40}Message\(\w+=|^\{'(?:type|content|subtype)': ")
_INSIDE_JSON = re.compile(r'":\S|"[}\]]|","')
_NO_WORDS = re.compile(r"[\W\dTZ]*")  # what precedes a record: nothing, or a CI log's time
_MAX_FAILURES = 32  # in one line; each costs a pass over it


def gather_indented(number: int, line: bytes, following: Iterator[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """The line itself, or the whole pretty-printed object that it opens."""
    while line.strip() in (b"{", b"[{"):
        start, text, depth = number, bytearray(line), _indent(line)
        for number, line in following:  # noqa: B007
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
        text = (clean_output(text) if "\x1b" in text else text).strip().lstrip("\ufeff")
        opening = _OBJECT_START.search(text)
        prefix = text[: opening.start()] if opening else text
        if printed := _PRINTED.search(prefix[:200]):
            from auditor.traces.printed import parse_printed

            yield parse_printed(text[printed.start() :])
        elif text == "{" or (text.endswith("}") and _INSIDE_JSON.search(prefix)):
            yield None  # a record's first byte, or its tail
        elif opening:
            found = _objects(text, 0 if prefix == "{" else opening.start())
            yield from found if _NO_WORDS.fullmatch(prefix) else filter(None, found)


def _objects(text: str, position: int) -> Iterator[Record | None]:
    failures = 0
    while text.startswith("{", position) and failures <= _MAX_FAILURES:
        try:
            record, end = _JSON.raw_decode(text, position)
        except ValueError:
            if not failures:
                yield None
            failures += 1
            position = _next_object(text, position + 1)
            continue
        if failures and text[end : end + 1] not in ("", "{"):
            position = _next_object(text, end)  # that one was nested in the torn record
            continue
        yield record
        separators = _SEPARATORS.match(text, end)
        position = separators.end() if separators else end


def _next_object(text: str, start: int) -> int:
    found = text.find('{"', start)
    return len(text) if found < 0 else found
