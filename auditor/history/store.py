"""The recorded runs, with the user's marks and disputes."""

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from zlib import crc32

import msgspec
from msgspec import Struct

from auditor.history.database import FILE_NAME, HistoryError, connect, explain, transaction
from auditor.history.merge import merge
from auditor.history.summary import Mark, RunSummary, start_time, summarise
from auditor.model.audit import Audit, JudgedClaim
from auditor.model.options import UsageError
from auditor.settings import state_folder


def short_id(run_id: str) -> str:
    """The id that lists show. Traces' own ids will not do, as many begin alike: `msg_01`, or with the time."""
    return f"{crc32(run_id.encode()):08x}"


class Dispute(Struct, frozen=True):
    claim: JudgedClaim  # as it was judged when it was disputed
    reason: str


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def add(self, audits: Iterable[Audit], rename: bool = True) -> None:
        """Store each run, merged with its earlier record. Call it inside a transaction.

        Without `rename`, a recorded run keeps the name of its agent.
        """
        for audit in audits:
            self._add(audit, rename)

    def _add(self, audit: Audit, rename: bool) -> None:
        if stored := self.audit(audit.id):
            audit = merge(
                stored, audit if rename else msgspec.structs.replace(audit, agent=stored.agent or audit.agent)
            )
            if audit == stored:
                return
        elif audit.started is None:
            audit = msgspec.structs.replace(audit, started=time.time(), time_from_file=True)
        self.connection.execute(
            """INSERT INTO runs VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
            agent = excluded.agent, started = excluded.started, number = excluded.number, summary = excluded.summary""",
            (audit.id, audit.agent, start_time(audit), audit.number, to_json(summarise(audit))),
        )
        row = audit.id, msgspec.json.encode(audit)  # as a string it would be copied twice more, and may be megabytes
        self.connection.execute("INSERT OR REPLACE INTO audits VALUES (?, CAST(? AS TEXT))", row)

    def audit(self, run_id: str) -> Audit | None:
        row = self.connection.execute("SELECT audit FROM audits WHERE run = ?", (run_id,)).fetchone()
        return msgspec.json.decode(row[0], type=Audit) if row else None

    def audits(self, runs: Iterable[RunSummary]) -> Iterator[Audit]:
        """The whole audits of these runs, but for any that was deleted meanwhile."""
        return (audit for run in runs if (audit := self.audit(run.id)))

    def resolve(self, prefix: str) -> str:
        """The id of the one run that has this id, or whose short id or id starts so."""
        if self.connection.execute("SELECT 1 FROM runs WHERE id = ?", (prefix,)).fetchone():
            return prefix
        ids: list[str] = [row[0] for row in self.connection.execute("SELECT id FROM runs")]
        found = [run for run in ids if short_id(run).startswith(prefix)] or [
            run for run in ids if run.startswith(prefix)
        ]
        if not prefix or not found:
            raise UsageError(f"no recorded run has an id that starts with '{prefix}'. `auditor runs` lists them")
        if len(found) > 1:
            some = ", ".join(f"{short_id(run)} ({run})" for run in found[:4])
            raise UsageError(f"several runs' ids start with '{prefix}', such as {some}. Give more of it")
        return found[0]

    def find(self, prefix: str) -> Audit:
        if audit := self.audit(self.resolve(prefix)):
            return audit
        raise HistoryError(f"the history has lost the audit of run {prefix}. Delete the run and audit it again")

    def runs_by_agent(self) -> dict[str, int]:
        return dict(self.connection.execute("SELECT agent, count(*) FROM runs GROUP BY agent"))

    def summaries(self, agent: str | None = None) -> Iterator[RunSummary]:
        """Newest first, and read only as far as the caller goes."""
        decode = msgspec.json.Decoder(RunSummary).decode
        rows = self.connection.execute(
            f"""SELECT summary, mark, marks.reason FROM runs LEFT JOIN marks ON run = id
            {"" if agent is None else "WHERE agent = :agent"} ORDER BY started DESC, number DESC, id DESC""",
            {"agent": agent},
        )
        disputed = dict(self.connection.execute("SELECT run, count(*) FROM disputes GROUP BY run"))
        for text, mark, reason in rows:
            run = decode(text)
            if mark:
                run.mark, run.mark_reason = msgspec.convert(mark, Mark), reason
            if run.id in disputed:
                run.disputed = disputed[run.id]
            yield run

    def mark(self, run_id: str, mark: Mark, reason: str = "") -> None:
        self.connection.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)", (run_id, mark, reason, time.time()))

    def unmark(self, run_id: str) -> None:
        self.connection.execute("DELETE FROM marks WHERE run = ?", (run_id,))

    def dispute(self, run_id: str, claim: JudgedClaim, reason: str = "") -> None:
        """Kept by the claim's words and kind, which a later audit finds again wherever it numbers the claim."""
        row = run_id, claim.kind, claim.text, to_json(claim), reason, time.time()
        self.connection.execute("INSERT OR REPLACE INTO disputes VALUES (?, ?, ?, ?, ?, ?)", row)

    def withdraw(self, run_id: str, claim: JudgedClaim) -> bool:
        query = "DELETE FROM disputes WHERE run = ? AND kind = ? AND text = ?"
        return self.connection.execute(query, (run_id, claim.kind, claim.text)).rowcount > 0

    def disputes(self, run_id: str) -> list[Dispute]:
        rows = self.connection.execute("SELECT claim, reason FROM disputes WHERE run = ? ORDER BY at", (run_id,))
        return [Dispute(msgspec.json.decode(claim, type=JudgedClaim), reason) for claim, reason in rows]

    def delete(self, run_ids: Iterable[str]) -> None:
        """Remove the runs, with their marks and disputes and the copies kept for unchanged files."""
        doomed = "(SELECT value FROM json_each(:ids))"
        ids = {"ids": to_json(list(run_ids))}
        with transaction(self.connection):
            self.connection.execute(f"DELETE FROM runs WHERE id IN {doomed}", ids)
            self.connection.execute(
                f"DELETE FROM files WHERE EXISTS (SELECT 1 FROM json_each(files.runs) WHERE value IN {doomed})", ids
            )


@contextmanager
def open_history(*, write: bool = False) -> Iterator[History]:
    """This project's history. Whatever goes wrong with its file is raised as a HistoryError."""
    path = os.path.join(state_folder(create=False), FILE_NAME)
    try:
        try:
            state_folder(create=write)
            connection = connect(path, write=write)
        except OSError as error:
            raise explain(error, path) from error
        with closing(connection):
            yield History(connection)
    except (sqlite3.Error, msgspec.DecodeError, UnicodeEncodeError) as error:
        raise explain(error, path) from error


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
