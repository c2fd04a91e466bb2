"""The records of a live conversation, kept and logged on a thread of their own, so no message waits for the disk."""

import threading
import time
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import partial
from queue import SimpleQueue

from auditor.live.faults import reporting
from auditor.live.run_log import RunLog
from auditor.live.trimming import Trimmer
from auditor.model.verdict import Evidence
from auditor.traces.decoding import Record
from auditor.traces.sdk_messages import to_record


class Tape:
    """A record's place here is its line in the log."""

    def __init__(self, log: RunLog | None, report_fault: Callable[[str], None]) -> None:
        self.log = log
        self._logging = True
        self._report_fault = report_fault
        self._trimmer = Trimmer()
        self._records: list[Record] = []
        self._sifted_lines: set[int | None] = set()
        self._cited: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._worker: threading.Thread | None = None

    def add(self, message: object) -> None:
        self._submit(partial(self._keep, message, time.time()))

    def records(self) -> list[Record]:
        """All that was added, by which time it is in the log too."""
        if self._worker is not None:
            caught_up = threading.Event()
            self._submit(caught_up.set)
            caught_up.wait()
        return self._records.copy()

    def restore(self, evidence: Iterable[Evidence]) -> None:
        """Put back the dropped lines that verdicts turned out to rest on."""
        if lines := {cited.excerpt for cited in evidence if cited.source_line in self._sifted_lines} - self._cited:
            self._cited |= lines
            self._submit(self._rewrite)

    def close(self) -> None:
        if self._worker is not None:
            self._jobs.put(None)
            self._worker.join()
            self._worker = None

    def _submit(self, job: Callable[[], None]) -> None:
        if self._worker is None:
            self._worker = threading.Thread(target=self._work, name="auditor-log", daemon=True)
            self._worker.start()
        self._jobs.put(job)

    def _work(self) -> None:
        while job := self._jobs.get():
            with reporting("the run log stops here", self._stop_logging):
                job()

    def _keep(self, message: object, arrived: float) -> None:
        # The SDK's objects drop the CLI's own times.
        record = {
            **to_record(message),
            "timestamp": datetime.fromtimestamp(arrived, UTC).isoformat(timespec="milliseconds"),
        }
        self._records.append(record)
        sifted_before = self._trimmer.outputs_sifted
        self._records[-1], trimmed = self._trimmer.take(record)
        if self._trimmer.outputs_sifted > sifted_before:
            self._sifted_lines.add(len(self._records))
        if self.log and self._logging:
            self.log.write(trimmed)

    def _rewrite(self) -> None:
        if self.log and self._logging:
            trimmer = Trimmer(self._cited)
            self.log.rewrite(trimmer.take(record)[1] for record in self._records)

    def _stop_logging(self, message: str) -> None:
        """A log that went on after a hole would give wrong verdicts; one that ends reads as cut off."""
        self._logging = False
        self._report_fault(message)
