"""A progress bar for audits of many files."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

_REDRAW_S = 0.1


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """Gives a function to call with the files done and the files in all. Quick work shows no bar."""
    if not sys.stderr.isatty():
        yield None
        return
    with ExitStack() as stack:
        draw = None
        due = monotonic() + 2 * _REDRAW_S

        def advance(done: int, total: int) -> None:
            nonlocal draw, due
            if done < total and monotonic() >= due:
                draw = draw or stack.enter_context(_bar(total))
                draw(done)
                due = monotonic() + _REDRAW_S

        yield advance


@contextmanager
def _bar(total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    columns = ("Auditing", BarColumn(), MofNCompleteColumn(), "files")
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)
