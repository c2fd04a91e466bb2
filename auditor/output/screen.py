"""Lays out lines for a terminal: a label in the margin, and wrapped text beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from auditor.output.safe import log_safe, one_line

MARGIN = 15

_NARROW_SIGNS = frozenset("…→✓✗—–’")  # so common that they should not cost the import of a table of widths
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "magenta": "35", "cyan": "36"}


class Screen(NamedTuple):
    """All text passes through `wrap` or `clip`, which make it printable; only `paint` adds control codes."""

    width: int = 100
    colour: bool = False

    def paint(self, text: str, style: str) -> str:
        if not (self.colour and style and text):
            return text
        return f"\x1b[{';'.join(_STYLES[name] for name in style.split())}m{text}\x1b[0m"

    def wrap(self, text: str, style: str = "", indent: int = 0, most: int | None = None) -> list[str]:
        lines = list(_wrapped(one_line(text), self.width - indent))
        if most and len(lines) > most:
            lines[most - 1 :] = [Screen(self.width).clip(" ".join(lines[most - 1 :]), indent=indent)]
        return [" " * indent + self.paint(log_safe(line), style) for line in lines]

    def clip(self, text: str, style: str = "", indent: int = 0) -> str:
        """The text cut to the room that is left after `indent` columns."""
        line, room = log_safe(one_line(text)), max(self.width - indent, 8)
        if cells(line) > room:
            line = line[: _fitting(line, room - 1)].rstrip() + "…"
        return self.paint(line, style)

    def row(self, label: str, label_style: str, text: str, style: str = "", aside: str = "") -> list[str]:
        """`aside` is set at the right edge of the text's last line, or under it."""
        lines = self.wrap(text, style, MARGIN) or [" " * MARGIN]
        if aside := self.clip(aside, indent=MARGIN, style="dim"):
            room = self.width - cells(_unpainted(lines[-1])) - cells(_unpainted(aside))
            if room >= 2:
                lines[-1] += " " * room + aside
            else:
                lines.append(" " * (self.width - cells(_unpainted(aside))) + aside)
        label = label[: _fitting(label, MARGIN - 1)]
        lines[0] = self.paint(label, label_style) + lines[0][cells(label) :]
        return lines

    def rule(self) -> str:
        return self.paint("─" * self.width, "dim")


def cells(text: str) -> int:
    """The columns that text takes."""
    if text.isascii() or max(set(text) - _NARROW_SIGNS, default="") < "\u0300":
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def paragraphs(*blocks: list[str]) -> list[str]:
    """The blocks that are not empty, with a blank line between them."""
    return [line for block in blocks if block for line in ("", *block)][1:]


def _unpainted(line: str) -> str:
    first, *painted = line.split("\x1b[")
    return first + "".join(part.partition("m")[2] for part in painted)


def _fitting(text: str, room: int) -> int:
    """How many of the first characters fit."""
    count = min(len(text), room)
    while count > 1 and (excess := cells(text[:count]) - room) > 0:
        count -= (excess + 1) // 2
    return max(count, 1)


def _wrapped(text: str, room: int) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = start + _fitting(text[start : start + room], room)
        if end < len(text) and (space := text.rfind(" ", start + room // 4, end + 1)) > start:
            end = space
        yield text[start:end]
        start = end + text.startswith(" ", end)
