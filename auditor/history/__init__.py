"""The record of audited runs, and the trust that it shows.

Importing this is cheap, as the Stop hook records a run. Statistics and prices are in their own modules.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from auditor.history.database import HistoryError, transaction
from auditor.history.selection import EVERY_RUN, RunFilter, select
from auditor.history.store import open_history, short_id
from auditor.model.audit import Audit

__all__ = ["HistoryError", "RunFilter", "iter_audits", "load_audit", "record", "short_id"]


def record(audits: Iterable[Audit]) -> str | None:
    """Store the runs. Returns a message if that could not be done, so that it never costs the audit.

    Audit with `Options.timeline` for the history to keep each run's steps and model calls.
    """
    pending = list(audits)
    if not pending:
        return None
    try:
        with open_history(write=True) as history, transaction(history.connection):
            history.add(pending)
    except HistoryError as error:
        return f"not recorded: {error}"
    return None


def load_audit(prefix: str) -> Audit:
    """The recorded run whose short id or id starts so. Raises UsageError for none or several, and HistoryError."""
    with open_history() as history:
        return history.find(prefix)


def iter_audits(only: RunFilter = EVERY_RUN, last: int | None = None) -> Iterator[Audit]:
    """The recorded runs that match, or the `last` of them, oldest first. Raises HistoryError."""
    with open_history() as history:
        yield from history.audits(reversed(list(islice(select(history, only), last))))
