"""Where a command's words go."""

import sys

from auditor.model.options import UsageError
from auditor.output.safe import printable


def complain(message: str) -> None:
    for line in printable(message).splitlines():
        print(f"auditor: {line}", file=sys.stderr)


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
