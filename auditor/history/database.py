"""Opening the history's SQLite file: permissions, the schema and its migrations."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from auditor.model.options import UsageError

FILE_NAME = "history.db"
APPLICATION_ID = 0x41554454  # "AUDT"
BUSY_TIMEOUT_S = 30.0

# MIGRATIONS[n] takes a database from version n to n + 1. Append to it; never edit a released entry.
MIGRATIONS: Sequence[Sequence[str]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE runs (
            id TEXT PRIMARY KEY, agent TEXT NOT NULL, started REAL NOT NULL, number INTEGER NOT NULL,
            summary TEXT NOT NULL)""",
        "CREATE INDEX runs_by_time ON runs (started, number, id)",
        "CREATE INDEX runs_by_agent ON runs (agent, started, number, id)",
        "CREATE TABLE audits (run TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, audit TEXT NOT NULL)",
        """CREATE TABLE marks (
            run TEXT PRIMARY KEY REFERENCES runs ON DELETE CASCADE, mark TEXT NOT NULL, reason TEXT NOT NULL,
            at REAL NOT NULL)""",
        """CREATE TABLE disputes (
            run TEXT NOT NULL REFERENCES runs ON DELETE CASCADE, kind TEXT NOT NULL, text TEXT NOT NULL,
            claim TEXT NOT NULL, reason TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (run, kind, text))""",
        "CREATE TABLE files (path BLOB PRIMARY KEY, stamp TEXT NOT NULL, runs TEXT NOT NULL, audits TEXT NOT NULL)",
    ),
]


class HistoryError(UsageError):
    """The history cannot be read or written. The message is one line that names the cause."""


def connect(path: str, *, write: bool) -> sqlite3.Connection:
    """A connection to a history of the current version. Reading one that does not exist creates nothing."""
    if write:
        _create_private(path)
    connection = _open(path)
    try:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")
        if _version(connection, path) < len(MIGRATIONS):
            _migrate(connection, path)
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """Take the write lock before reading, so that a merge cannot miss another writer's row."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def explain(error: Exception, path: str) -> HistoryError:
    if isinstance(error, OSError):
        return HistoryError(f"cannot write {path}: {error.strerror or error}")
    if isinstance(error, sqlite3.OperationalError | UnicodeError):
        return HistoryError(f"cannot use {path}: {error}")
    return HistoryError(f"{path} is damaged ({error}). It was left as it is: move it aside to start a new history")


def _create_private(path: str) -> None:
    # SQLite gives its -wal and -shm files the mode of this one. An existing file is not opened here, as closing a
    # descriptor would drop the locks that other threads of this process hold on it.
    if not os.path.exists(path):
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))


def _open(path: str) -> sqlite3.Connection:
    if not os.path.exists(path):
        return sqlite3.connect(":memory:", isolation_level=None)
    if os.access(os.path.dirname(path) or ".", os.W_OK) or os.path.exists(f"{path}-wal"):
        return sqlite3.connect(path, timeout=BUSY_TIMEOUT_S, isolation_level=None)
    from pathlib import Path

    # In a read-only folder SQLite cannot make the side files that even a reader of a WAL database needs.
    return sqlite3.connect(f"{Path(path).absolute().as_uri()}?immutable=1", uri=True, isolation_level=None)


def _version(connection: sqlite3.Connection, path: str) -> int:
    version, application, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise HistoryError(f"{path} is another program's database. It was left as it is: move it, or set AUDITOR_HOME")
    if version > len(MIGRATIONS):
        raise HistoryError(
            f"{path} was written by a newer auditor (history version {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It was left as it is: upgrade auditor"
        )
    return int(version)


def _migrate(connection: sqlite3.Connection, path: str) -> None:
    connection.execute("PRAGMA page_size = 16384")  # about one audit; only a new file takes it
    _use_wal(connection)
    with transaction(connection):
        for statements in MIGRATIONS[_version(connection, path) :]:  # another process may have got here first
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _use_wal(connection: sqlite3.Connection) -> None:
    # Changing the journal mode fails at once when another process holds a lock, whatever the busy timeout.
    deadline = time.monotonic() + BUSY_TIMEOUT_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
        else:
            return
