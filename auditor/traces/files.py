"""Finding trace files, opening them, and reaching the files saved beside them."""

import codecs
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import IO

from auditor.model.trace import TraceError
from auditor.traces import limits
from auditor.traces.decoding import Source, bounded_nesting

_SUFFIXES = (".jsonl", ".json", ".ndjson", ".log", ".txt", ".out")
_SIDE_FOLDERS = frozenset({"subagents", "tool-results"})
_DEPENDENCY_FOLDERS = frozenset({"node_modules", "__pycache__"})
_AGENT_FOLDERS = frozenset({".claude", ".codex"})


def find_traces(folder: str) -> list[str]:
    """The files under a folder that may be traces, in order, without sessions' side files."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_left_out(name)]
        for name in names:
            path = os.path.join(parent, name)
            if name.startswith(".") or not name.lower().removesuffix(".gz").endswith(_SUFFIXES):
                continue
            if os.path.isfile(path) and (not os.path.islink(path) or is_inside(path, folder)):
                found.append(path)
    owners = {os.path.dirname(path) for path in found if not os.path.basename(path).startswith("agent-")}
    return sorted(path for path in found if not (os.path.dirname(path) in owners and _is_subagent_file(path)))


def _is_left_out(folder: str) -> bool:
    hidden = folder.startswith(".") and folder not in _AGENT_FOLDERS
    return hidden or folder in _SIDE_FOLDERS or folder in _DEPENDENCY_FOLDERS


def _is_subagent_file(path: str) -> bool:
    """Claude Code 2.0 kept subagents' files next to the session's."""
    if not os.path.basename(path).startswith("agent-") or not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        return b'"isSidechain":true' in file.read(200).replace(b" ", b"")


def is_inside(path: str, folder: str) -> bool:
    """Whether the path is still under the folder once links are followed."""
    return os.path.realpath(path).startswith(os.path.join(os.path.realpath(folder), ""))


def file_beside(source: Source, relative: str) -> str | None:
    """The path of a readable regular file under the trace's own folder, if there is one."""
    if not source.path:
        return None
    folder = os.path.dirname(source.path)
    path = os.path.join(folder, relative)
    return path if os.path.isfile(path) and is_inside(path, folder) and os.access(path, os.R_OK) else None


@contextmanager
def open_source(path: str) -> Iterator[Source]:
    """Open a file, or standard input for "-", as UTF-8 bytes that can be read more than once."""
    try:
        with bounded_nesting(), ExitStack() as stack:
            if path == "-":
                yield Source(path, _as_utf8(_spool(_blocks(sys.stdin.buffer), stack), stack))
                return
            file: IO[bytes] = stack.enter_context(open(path, "rb", buffering=1 << 16))
            modified = os.fstat(file.fileno()).st_mtime
            if not file.seekable():
                file = _spool(_blocks(file), stack)
            yield Source(path, _as_utf8(file, stack), os.path.abspath(path), modified)
    except OSError as error:
        raise TraceError((error.strerror or str(error)).lower()) from error


def _as_utf8(file: IO[bytes], stack: ExitStack) -> IO[bytes]:
    if _first_two_bytes(file) == b"\x1f\x8b":
        file = _spool(_gunzip(file), stack)
    if _first_two_bytes(file) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        file = _spool(map(str.encode, codecs.iterdecode(_blocks(file), "utf-16", "replace")), stack)
    return file


def _first_two_bytes(file: IO[bytes]) -> bytes:
    start = file.read(2)
    file.seek(0)
    return start


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, limits.MEGABYTE), b"")


def _gunzip(file: IO[bytes]) -> Iterator[bytes]:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as unpacked:
            while block := unpacked.read(limits.MEGABYTE):
                if unpacked.tell() > max(limits.GZIP_RATIO_FROM_BYTES, limits.MAX_GZIP_RATIO * file.tell()):
                    raise TraceError(f"the gzip data expands more than {limits.MAX_GZIP_RATIO} times; unpack it first")
                yield block
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise TraceError("the gzip data is damaged or cut off") from None


def _spool(blocks: Iterable[bytes], stack: ExitStack) -> IO[bytes]:
    from tempfile import SpooledTemporaryFile

    copy = stack.enter_context(SpooledTemporaryFile(16 * limits.MEGABYTE))  # noqa: SIM115
    for block in blocks:
        copy.write(block)
        if copy.tell() > limits.MAX_UNPACKED_BYTES:
            size = limits.MAX_UNPACKED_BYTES // limits.MEGABYTE
            raise TraceError(f"packed or piped input is over the limit of {size} MB; save it as a plain file")
    copy.seek(0)
    return copy
