"""Records a batch of files, and serves those that have not changed since without reading them."""

import os
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from importlib import import_module

import msgspec
from msgspec.structs import replace

from auditor.history.database import HistoryError, transaction
from auditor.history.store import History, open_history, to_json
from auditor.model.audit import Audit
from auditor.model.options import Options

FILES_A_TRANSACTION = 32  # few enough that a hook never waits long for its turn

FileState = tuple[str, int, int, int]


class Recorder:
    """Call `recall`, then `note` for each file that had to be audited, then `save`."""

    def __init__(self, options: Options, rules_version: int, *, timelines: bool) -> None:
        """Without `timelines`, recalled audits lack their steps and model calls, which are most of their size."""
        self.options = options
        self.timelines = timelines
        self.rules_version = rules_version
        self.stamps: dict[str, str] = {}
        self.fresh: list[tuple[str, list[Audit]]] = []
        self.problem: str | None = None

    def recall(self, sources: Iterable[str]) -> dict[str, list[Audit]]:
        """The audits of the files that are as they were when last recorded with these options."""
        if self.options.repo or self.options.rerun:  # verdicts then depend on more than files
            return {}
        # Stamped before they are read, so that a file that grows meanwhile is read again next time.
        self.stamps = _stamps(sources, self._setup())
        decode = msgspec.json.Decoder(list[Audit]).decode
        query = "SELECT CAST(audits AS BLOB) FROM files WHERE path = ? AND stamp = ?"
        known = {}
        with suppress(HistoryError), open_history() as history:  # `save` reports what is wrong
            for source, stamp in self.stamps.items():
                if row := history.connection.execute(query, (_key(source), stamp)).fetchone():
                    known[source] = decode(row[0])
        return known

    def note(self, source: str, audits: list[Audit]) -> None:
        """Saves now and then, while the workers are still busy with other files."""
        if audits and not self.problem:
            self.fresh.append((source, audits))
            if len(self.fresh) >= FILES_A_TRANSACTION:
                self.save()

    def save(self) -> str | None:
        """As `auditor.history.record`: a message if the runs could not be recorded."""
        fresh, self.fresh = self.fresh, []
        if fresh:
            try:
                with open_history(write=True) as history, transaction(history.connection):
                    for source, audits in fresh:
                        self._store(history, source, audits)
            except HistoryError as error:
                self.problem = f"not recorded: {error}"
        return self.problem

    def _store(self, history: History, source: str, audits: list[Audit]) -> None:
        history.add(audits, rename=bool(self.options.agent))
        if stamp := self.stamps.get(source):
            copies = audits if self.timelines else [replace(audit, timeline=[], model_calls=[]) for audit in audits]
            row = _key(source), stamp, to_json([audit.id for audit in audits]), msgspec.json.encode(copies)
            history.connection.execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?, CAST(? AS TEXT))", row)

    def _setup(self) -> str:
        """All but the trace that decides its audit: options, the files that they name, and the installed code."""
        named = [*self.options.rules, *filter(None, [self.options.contract]), sysconfig.get_path("purelib")]
        roots = [root for package in ("auditor", "auditor_rules") for root in import_module(package).__path__]
        code = [state for root in roots for state in _tree(root)]
        return _digest(self.rules_version, self.options, self.timelines, list(_states(named)), code)


def _stamps(sources: Iterable[str], setup: str) -> dict[str, str]:
    stamps: dict[str, str] = {}
    neighbours: dict[str, str] = {}
    for source in sources:
        folder = os.path.dirname(source)
        if folder not in neighbours:
            neighbours[folder] = _digest(_subagents_beside(folder))
        side_folder = _tree(source.rpartition(".jsonl")[0])
        stamps[source] = _digest(setup, list(_states([source])), list(side_folder), neighbours[folder])
    return stamps


def _subagents_beside(folder: str) -> list[FileState]:
    """Older versions of Claude Code keep subagents' transcripts beside the sessions."""
    try:
        names = sorted(name for name in os.listdir(folder or ".") if name.startswith("agent-"))
    except OSError:
        return []
    return list(_states(os.path.join(folder, name) for name in names))


def _tree(root: str) -> Iterator[FileState]:
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        yield from _states(os.path.join(folder, name) for name in sorted(names))


def _states(paths: Iterable[str]) -> Iterator[FileState]:
    for path in paths:
        with suppress(OSError):  # a missing file differs from a present one by being left out
            status = os.stat(path)
            yield path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _digest(*parts: object) -> str:
    return sha256(ascii(parts).encode()).hexdigest()


def _key(source: str) -> bytes:
    return os.fsencode(os.path.abspath(source))
