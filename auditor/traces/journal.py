"""The action journal that `auditor-hook --journal` keeps: its format, and its reader."""

from typing import Any

from msgspec import Struct, field
from msgspec.json import Decoder

from auditor.model.trace import FileChange, GapKind, Operation, Session, Status, Step, TraceError
from auditor.traces.claude_tools import Details, step_for_call
from auditor.traces.decoding import Source
from auditor.traces.hook_payloads import HookSession, by_session
from auditor.traces.text import parse_time

JOURNAL_TYPE = "auditor_journal"
JOURNAL_VERSION = 1


class ChangedFile(Struct, omit_defaults=True):
    path: str
    operation: Operation
    lines_added: int | None = None
    lines_removed: int | None = None
    # Checksums of the text replaced and its replacement, by which an edit that undoes another is known.
    old: str = ""
    new: str = ""


class Entry(Struct, omit_defaults=True):
    """Every line names the format, as hooks that run at once cannot agree on who writes a header."""

    type: str = ""
    version: Any = None
    ts: str = ""
    session_id: str = field(default="", name="session")
    event: str = ""  # "prompt", "tool" or "report"
    model: str = ""
    cwd: str = ""
    subagent: str = ""  # the one that made the call
    text: str = ""  # of a prompt or a report
    run: str = ""  # with a report: the run's id in the history

    tool: str = ""
    id: str = ""
    command: str = ""
    path: str = ""
    query: str = ""
    arguments: dict[str, Any] | None = None
    status: Status = Status.NO_RESULT
    exit_code: int | None = None
    tests_passed: int | None = None
    tests_failed: int | None = None
    files: list[ChangedFile] = []
    retries: int | None = None  # failures of the same call since it last succeeded
    output: str = ""
    gap: GapKind | None = None
    output_file: str = ""
    task_id: str = ""  # of the background command or the subagent that the call started

    def step(self) -> Step:
        step = step_for_call(self.tool, self.arguments or {}, self.id)
        step.command, step.path, step.query, step.cwd = self.command, self.path, self.query, self.cwd
        step.status, step.exit_code, step.gap = self.status, self.exit_code, self.gap
        step.output, step.output_file = self.output, self.output_file
        step.changes = tuple(
            FileChange(file.path, file.operation, file.old, file.new, "", file.lines_added, file.lines_removed)
            for file in self.files
        )
        return step


class _JournalSession(HookSession):
    def add(self, entry: Entry, line: int) -> None:
        if entry.type != JOURNAL_TYPE:
            return
        if entry.version != JOURNAL_VERSION:
            raise TraceError(
                f"this journal has format version {entry.version!r:.20}, and this auditor reads {JOURNAL_VERSION}; "
                "upgrade auditor"
            )
        time = parse_time(entry.ts)
        if entry.event == "prompt":
            self.hear(entry.text, line, time)
            return
        self.enter(entry.cwd, None, time)
        run = self.builder.run
        if entry.event == "report":
            self.builder.add_report(entry.text, line)
            run.id = entry.run or run.id
        elif entry.event == "tool":
            started = Details(background_task_id=entry.task_id, agent_id=entry.task_id)
            self.end(entry.step(), started, entry.subagent, line, time)
        if not entry.subagent:
            run.model = entry.model or run.model

    def finish(self) -> Session:
        return self.builder.finish()


def read(source: Source) -> list[Session]:
    entries = source.records(Decoder(Entry))
    return by_session(entries, lambda session_id: _JournalSession(source, "auditor-journal", session_id))
