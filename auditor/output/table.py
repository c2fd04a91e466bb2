"""Columns of text for a terminal."""

from typing import NamedTuple

from auditor.output.safe import one_line
from auditor.output.screen import cells

LONGEST_CELL = 80


class Table(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    left: tuple[int, ...] = (0,)  # the columns of words; the others hold figures

    def lines(self) -> list[str]:
        """The header's line, then a line a row."""
        rows = [[one_line(cell, LONGEST_CELL) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]

        def pad(column: int, cell: str) -> str:
            space = " " * (widths[column] - cells(cell))
            return cell + space if column in self.left else space + cell

        return ["  ".join(pad(*cell) for cell in enumerate(row)).rstrip() for row in rows]
