"""Bytes to typed records, whatever the layout: JSON Lines, one array, or pretty-printed documents."""

import codecs
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from typing import IO, Any, TypeVar

import msgspec
from msgspec.json import Decoder

from auditor.model.trace import TraceError
from auditor.traces import limits

T = TypeVar("T")
Record = dict[str, Any]

RECORD = Decoder(Record)
_UNDECODABLE = (msgspec.DecodeError, UnicodeDecodeError)


def encode(value: object) -> bytes:
    """Compact JSON. A lone surrogate becomes "?", and an object of another type its text."""
    try:
        return msgspec.json.encode(value, enc_hook=str)
    except (UnicodeEncodeError, TypeError):
        import json

        return json.dumps(value, ensure_ascii=False, default=str, skipkeys=True).encode(errors="replace")


class Source:
    """One input. `records` may be called again, and starts from the top each time."""

    def __init__(self, name: str, file: IO[bytes], path: str = "", modified: float | None = None) -> None:
        self.name = name
        self.path = path  # absolute; empty unless it is a file on disk
        self.modified = modified
        self.belongs: Callable[[Record], object] = bool  # tells the format's records from JSON log lines
        self._file = file

    def records(self, decoder: Decoder[T], skip: tuple[bytes, ...] = ()) -> Iterator[tuple[int, T | None]]:
        """Each record with its line number; None stands for a damaged one.

        An array gives its elements. Log lines and blank lines give nothing, nor do lines that start with one
        of `skip` and have no message glued on. A record of the format that does not fit the decoder's type
        counts as damaged.
        """
        if self._document is not None:
            for number, text in self._document:
                yield from self._decode_slowly(number, text, decoder)
            return
        self._rewind()
        lines = enumerate(iter(partial(self._file.readline, limits.MAX_RECORD_BYTES + 1), b""), 1)
        decode = decoder.decode
        last_record, longest = 0, limits.MAX_RECORD_BYTES
        for number, line in lines:
            if len(line) > longest:
                raise too_large(f"line {number}")
            if line.startswith(skip) and line.find(b'"role"') < 0 and line.find(b'}{"') < 0:
                last_record = number
                continue
            try:
                record = decode(line)
            except _UNDECODABLE:
                if number - last_record > limits.MAX_LINES_WITHOUT_RECORD:
                    raise TraceError(
                        f"over {limits.MAX_LINES_WITHOUT_RECORD:,} lines in a row hold no record"
                    ) from None
                for found in self._decode_odd_line(number, line, lines, decoder):
                    last_record = number
                    yield found
            else:
                last_record = number
                yield number, record

    def is_blank(self) -> bool:
        self._rewind()
        return not self._file.read(4096).strip() and not self._file.read(1)

    def _rewind(self) -> None:
        self._file.seek(0)
        if self._file.read(3) != codecs.BOM_UTF8:
            self._file.seek(0)

    @cached_property
    def _document(self) -> list[tuple[int, bytes]] | None:
        """The records of a file that is one array, or one object spread over lines."""
        self._rewind()
        start = self._file.read(4096).lstrip()
        if start.startswith(b"["):
            if not start[1:].lstrip().startswith(b"{"):
                return None
        elif not start.startswith(b"{") or not self._first_record_is_spread():
            return None
        if self._file.seek(0, os.SEEK_END) > limits.MAX_RECORD_BYTES:
            return None
        self._rewind()
        data = self._file.read()
        try:
            found = msgspec.json.decode(data, type=list[msgspec.Raw] if start[:1] == b"[" else msgspec.Raw)
        except _UNDECODABLE:
            return None
        return list(_located(found if isinstance(found, list) else [found], data))

    def _first_record_is_spread(self) -> bool:
        self._rewind()
        first = next(filter(bytes.strip, iter(partial(self._file.readline, limits.MEGABYTE), b"")))
        return first.endswith(b"\n") and first.rstrip().endswith((b"{", b"[", b",", b":"))

    def _decode_odd_line(
        self, number: int, line: bytes, following: Iterator[tuple[int, bytes]], decoder: Decoder[T]
    ) -> Iterator[tuple[int, T | None]]:
        if b"{" not in line and b"(" not in line and b"}" not in line:
            return
        from auditor.traces.recovery import gather_indented

        for start, text in gather_indented(number, line, following):
            yield from self._decode_slowly(start, text, decoder)

    def _decode_slowly(self, number: int, text: bytes, decoder: Decoder[T]) -> Iterator[tuple[int, T | None]]:
        try:
            yield number, decoder.decode(text)
        except _UNDECODABLE:
            from auditor.traces.recovery import salvage

            for record in salvage(text):
                try:
                    yield number, None if record is None else decoder.decode(encode(record))
                except msgspec.DecodeError:
                    if record and self.belongs(record):
                        yield number, None


@contextmanager
def bounded_nesting() -> Iterator[None]:
    try:
        yield
    except RecursionError:
        raise TraceError("a record is nested too deeply (the limit is about 900 levels)") from None


def too_large(what: str) -> TraceError:
    return TraceError(f"{what} is over the limit of {limits.MAX_RECORD_BYTES // limits.MEGABYTE} MB")


def _located(elements: list[msgspec.Raw], data: bytes) -> Iterator[tuple[int, bytes]]:
    number, counted, searched = 1, 0, 0
    for element in elements:
        text = bytes(element)
        start = data.find(text[:16], searched)
        number += data.count(b"\n", counted, start)
        counted, searched = start, start + len(text)
        yield number, text
