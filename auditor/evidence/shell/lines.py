"""Finds lines in a step's output without splitting it."""

from collections.abc import Iterator


def lines_with(needle: str, output: str) -> Iterator[tuple[int, int, int]]:
    """For each line that holds the needle: the line's start, the needle's, and the line's end."""
    end = -1
    while (at := output.find(needle, end + 1)) >= 0:
        end = output.find("\n", at) % (len(output) + 1)
        yield output.rfind("\n", 0, at) + 1, at, end
