"""A fault in the auditor is reported, and never breaks the agent's run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from auditor.model.options import UsageError
from auditor.model.trace import TraceError
from auditor.output.safe import one_line


@contextmanager
def reporting(consequence: str, report: Callable[[str], None]) -> Iterator[None]:
    """Turns an exception into one line for the user."""
    try:
        yield
    except Exception as error:
        explains_itself = isinstance(error, UsageError | TraceError | OSError)
        report(one_line(f"{consequence}: {error if explains_itself else f'{type(error).__name__}: {error}'}", 500))
