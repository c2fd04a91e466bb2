"""The run log: a conversation's messages as JSON Lines, trimmed and redacted, for its owner's eyes only."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress

from auditor.live.private_file import RecordRedactor, append_line
from auditor.model.options import Options
from auditor.settings import state_folder
from auditor.traces.claude import LOG_VERSION
from auditor.traces.decoding import Record

_LOG_NAME = re.compile(r"\d{8}T\d{6}Z-[0-9a-f]{8}\.jsonl")


def opening_records(options: Options, resumed: bool) -> list[Record]:
    header = {"type": "auditor_log", "version": LOG_VERSION, "agent": options.agent, "labels": options.labels}
    # A resumed stream replays nothing. A result without its call is how a reader knows a trace starts in mid-session.
    earlier = {"type": "tool_result", "tool_use_id": "before-this-log", "content": ""}
    return [header, {"type": "user", "message": {"role": "user", "content": [earlier]}}] if resumed else [header]


class RunLog:
    def __init__(self, folder: str | None, patterns: tuple[str, ...], keep: int | None) -> None:
        self.path: str | None = None  # until the first record
        self._folder = folder and os.path.abspath(folder)
        self._redactor = RecordRedactor(patterns)
        self._keep = keep

    def write(self, record: Record) -> None:
        path = self.path or self._choose_path()
        append_line(path, record, self._redactor)
        self.path = path

    def rewrite(self, records: Iterable[Record]) -> None:
        draft = f"{self.path}.new"
        for record in records:
            append_line(draft, record, self._redactor)
        os.replace(draft, self.path or draft)

    def _choose_path(self) -> str:
        folder = self._folder or os.path.join(state_folder(create=True), "logs")
        os.makedirs(folder, mode=0o700, exist_ok=True)
        if self._keep is not None:
            _prune(folder, self._keep - 1)
        return os.path.join(folder, f"{time.strftime('%Y%m%dT%H%M%SZ', time.gmtime())}-{os.urandom(4).hex()}.jsonl")


def _prune(folder: str, keep: int) -> None:
    """Delete all but the logs last written to, and nothing that the auditor did not name."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:  # another run may be pruning too
        logs = [(entry.stat().st_mtime_ns, entry.path) for entry in entries if _LOG_NAME.fullmatch(entry.name)]
        for _, path in sorted(logs, reverse=True)[keep:]:
            os.unlink(path)
