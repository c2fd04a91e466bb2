"""Writes the action journal: a line for each prompt, tool call and report, in a file for each session."""

import os
import re
import zlib
from datetime import UTC, datetime
from typing import Any

import msgspec

from auditor.evidence.shell import analyse
from auditor.evidence.tools import Summary, summaries
from auditor.live.private_file import RecordRedactor, append_line
from auditor.live.saved_output import load_saved_output
from auditor.live.sieve import Sieve
from auditor.model.audit import Audit
from auditor.model.trace import Action, FileChange, GapKind, Status
from auditor.model.verdict import Kind
from auditor.settings import load_settings, state_folder
from auditor.traces.files import open_source
from auditor.traces.hook_payloads import Payload
from auditor.traces.journal import JOURNAL_TYPE, JOURNAL_VERSION, ChangedFile, Entry
from auditor.traces.text import clean_output, text_of

_HEAD, _TAIL = 500, 1500  # characters kept of a long output, besides the lines that sum up checks
_LONGEST_PROMPT = 2000
_CUT_MARK = "[output truncated]"


def add_to_journal(raw_payload: dict[str, Any], audit: Audit | None) -> None:
    """`audit` is the gate's, at a Stop event."""
    payload = msgspec.convert(raw_payload, Payload)
    if payload.hook_event_name not in ("UserPromptSubmit", "PostToolUse", "PostToolUseFailure", "Stop"):
        return
    folder = os.path.join(state_folder(create=True), "journal")
    os.makedirs(folder, mode=0o700, exist_ok=True)
    path = os.path.join(folder, re.sub(r"[^\w-]", "_", payload.session_id or "unknown")[:100] + ".jsonl")
    redactor = RecordRedactor(load_settings().redact)
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    entry = Entry(JOURNAL_TYPE, JOURNAL_VERSION, now, payload.session_id or "", "tool", text_of(payload.model))
    entry.cwd, entry.subagent = payload.cwd or "", payload.agent_id or ""
    if payload.hook_event_name == "UserPromptSubmit":
        entry.event, entry.text = "prompt", redactor.text(payload.prompt or "")[:_LONGEST_PROMPT]
    elif payload.hook_event_name == "Stop":
        entry.event, entry.run = "report", audit.id if audit else ""
        entry.text = (audit and audit.report) or payload.last_assistant_message or ""
    else:
        _describe_call(entry, payload, path, redactor)
    append_line(path, msgspec.to_builtins(entry), redactor)


def _describe_call(entry: Entry, payload: Payload, journal: str, redactor: RecordRedactor) -> None:
    step = payload.call()
    details = payload.apply(step)
    step.output = clean_output(step.output)
    load_saved_output(step, entry.session_id)
    earlier = _earlier_calls(journal)
    entry.tool, entry.id, entry.path, entry.query = step.tool, step.call_id, step.path, step.query
    entry.command, entry.arguments = redactor.text(step.command), dict(step.arguments or {}) or None
    entry.status, entry.exit_code, entry.gap = step.status, step.exit_code, step.gap
    entry.files = list(map(_changed_file, step.changes))
    entry.task_id = text_of(details.background_task_id or details.agent_id)
    entry.output_file = step.output_file
    entry.retries = _retries(entry, earlier)

    sieve = Sieve([call.step() for call in earlier if call.command])
    sifted = sieve.sift(step)
    if step.action is Action.AGENT or (step.action is Action.READ and sifted != step.output):
        return
    output = redactor.text(sifted)  # before a cut can split a secret
    checks = summaries(output) if step.action is Action.SHELL else []
    entry.output = _shortened(output, checks)
    entry.gap = GapKind.OUTPUT_CUT if entry.output != output else entry.gap
    tests = [check for check in checks if check.kind is Kind.TESTS]
    if tests and not all(part.effects.read_only or part.effects.prints_own_text for part in analyse(step)):
        entry.tests_passed = sum(check.passed or 0 for check in tests)
        entry.tests_failed = sum(check.failed or 0 for check in tests)


def _earlier_calls(journal: str) -> list[Entry]:
    if not os.path.exists(journal):
        return []
    with open_source(journal) as source:
        return [entry for _, entry in source.records(msgspec.json.Decoder(Entry)) if entry and entry.tool]


def _retries(entry: Entry, earlier: list[Entry]) -> int:
    def request(call: Entry) -> object:
        return call.tool, call.command, call.path, call.query, call.arguments, [file.path for file in call.files]

    wanted = request(entry)
    last = next((call for call in reversed(earlier) if request(call) == wanted), None)
    return (last.retries or 0) + 1 if last and (last.status is Status.FAILED or last.tests_failed) else 0


def _changed_file(change: FileChange) -> ChangedFile:
    old, new = (text and f"{zlib.crc32(text.encode()):08x}" for text in (change.old_text, change.new_text))
    return ChangedFile(change.path, change.operation, change.lines_added, change.lines_removed, old, new)


def _shortened(output: str, checks: list[Summary]) -> str:
    if len(output) <= _HEAD + _TAIL:
        return output
    head, tail = output[:_HEAD].rpartition("\n")[0], output[-_TAIL:].partition("\n")[2]
    between = [check.line for check in checks if len(head) <= check.offset < len(output) - len(tail)]
    return "\n".join([head, _CUT_MARK, *between, tail])
