"""Makes text from a trace harmless to print."""

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0))
_BIDIRECTIONAL = (0x061C, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_REPLACEMENTS: dict[int, str | None] = {
    **dict.fromkeys((*_CONTROLS, *range(0xD800, 0xE000), 0xFFFE, 0xFFFF), "\ufffd"),
    **dict.fromkeys((*_BIDIRECTIONAL, ord("\r"))),
    **dict.fromkeys((ord("\n"), 0x2028, 0x2029), "\n"),
    ord("\t"): " ",
}


def printable(text: str) -> str:
    """The text with its line breaks, and without control codes or marks that reorder it."""
    return text if text.isprintable() else text.translate(_REPLACEMENTS)


def one_line(text: str, limit: int | None = None) -> str:
    """Printable text on one line, of at most `limit` characters."""
    line = " ".join(printable(text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1] + "…"


def log_safe(line: str) -> str:
    """The line with anything broken up that a GitHub Actions log would obey."""
    if line.lstrip().startswith("::"):
        line = line.replace("::", ": :", 1)
    return line.replace("##[", "## [")
