"""Where a command's words go."""

import os
import shutil
import sys
from collections.abc import Iterable
from typing import Annotated

from typer import Option

from auditor.model.batch import Unread
from auditor.model.options import UsageError
from auditor.output.safe import log_safe, printable
from auditor.output.screen import Screen

_WIDEST = 110  # longer lines are hard to read
Output = Annotated[str | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]


def complain(message: str) -> None:
    for line in printable(message).splitlines():
        print(f"auditor: {log_safe(line)}", file=sys.stderr)


def write_output(document: str | bytes, path: str | None = None) -> None:
    """Writes a document as UTF-8 to a file, or to standard output."""
    data = document.encode(errors="replace") if isinstance(document, str) else document
    if path is None or path == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        with open(path, "wb") as file:
            file.write(data)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def screen_for(path: str | None = None) -> Screen:
    """The width and colour that suit standard output, or a file."""
    if path not in (None, "-"):
        return Screen()
    capable = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    colour = not os.environ.get("NO_COLOR") and (capable or bool(os.environ.get("FORCE_COLOR")))
    columns = shutil.get_terminal_size((Screen().width, 0)).columns
    return Screen(min(max(columns, 40), _WIDEST), colour)


def complain_of(errors: Iterable[Unread]) -> None:
    for error in errors:
        complain(f"{error.source}: {error.cause}")
