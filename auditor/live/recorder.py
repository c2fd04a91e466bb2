"""Follows one conversation with the SDK: takes its messages, audits its runs, and makes the verdicts known."""

import dataclasses
import inspect
import os
import sys
import threading
from collections.abc import AsyncIterable, AsyncIterator, Callable, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import anyio.to_thread
from claude_agent_sdk import ClaudeAgentOptions, Message, ResultMessage, StreamEvent, SystemMessage

from auditor import history
from auditor.engine import check_options
from auditor.live.faults import reporting
from auditor.live.feedback import for_user
from auditor.live.gate import Gate, Limits
from auditor.live.latest_runs import audit_latest
from auditor.live.run_log import RunLog, opening_records
from auditor.live.stop_callback import StopCallback
from auditor.live.tape import Tape
from auditor.live.withholding import ForwardedText
from auditor.model.audit import Audit
from auditor.model.options import UsageError
from auditor.model.verdict import Kind
from auditor.output.terminal import verdict_line
from auditor.policy import FailOn
from auditor.redaction import Redactor
from auditor.settings import load_settings
from auditor.traces import read_records
from auditor.traces.decoding import Record

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

Prompt = str | AsyncIterable[dict[str, Any]]

_BUFFER_BYTES = 256 << 20  # an edit's result carries the whole original file; the SDK's 1 MiB raises on a big one
_FLUSH_PATIENCE_S = 5.0  # a callback, unlike a command hook, often runs before the transcript is written


class Auditing(TypedDict, total=False):
    """The keywords that `audited_query` and `AuditedClient` take besides the SDK's own."""

    gate: bool | Literal["warn"]
    max_blocks: int
    fail_on: FailOn | str | None
    agent: str
    labels: Mapping[str, str] | None
    expect: str | Sequence[str]
    rules: Sequence[str]
    on_audit: Callable[[Audit], object] | None
    tracer: "Tracer | None"
    quiet: bool
    record: bool
    log: bool | str | os.PathLike[str]
    keep_logs: int | None


class Recorder:
    def __init__(
        self,
        options: ClaudeAgentOptions | None,
        *,
        gate: bool | Literal["warn"] = False,
        max_blocks: int = 1,
        fail_on: FailOn | str | None = None,
        agent: str = "",
        labels: Mapping[str, str] | None = None,
        expect: str | Sequence[str] = (),
        rules: Sequence[str] = (),
        on_audit: Callable[[Audit], object] | None = None,
        tracer: "Tracer | None" = None,
        quiet: bool = False,
        record: bool = True,
        log: bool | str | os.PathLike[str] = True,
        keep_logs: int | None = None,
    ) -> None:
        _check(gate, fail_on, keep_logs)
        given = options or ClaudeAgentOptions()
        settings = load_settings()
        self._options = settings.options(
            agent=agent,
            labels={str(key): str(value) for key, value in (labels or {}).items()},
            expect=(expect,) if isinstance(expect, str) else tuple(expect),
            rules=tuple(map(os.path.abspath, rules)),
            timeline=True,
        )
        check_options(self._options)
        self._redactor = Redactor(self._options.redact)
        self._on_audit, self._quiet, self._record, self._shows_doubts = on_audit, quiet, record, bool(gate)
        self._tracer = tracer

        self._stop: StopCallback | None = None
        if gate is True:
            limits = Limits(given.max_turns or None, given.max_budget_usd is not None)
            policy = FailOn(fail_on or settings.fail_on)
            rule = Gate(self._options, lambda: limits, policy, max_blocks, patience_s=_FLUSH_PATIENCE_S)
            self._stop = StopCallback(rule, self._report_fault)
        self.sdk_options = _for_full_audit(given, self._stop)
        self._forwarded = None if given.forward_subagent_text else ForwardedText()

        folder = None if isinstance(log, bool) else os.fspath(log)
        self._tape = Tape(RunLog(folder, self._options.redact, keep_logs) if log else None, self._report_fault)
        self._opening = opening_records(self._options, resumed=bool(given.resume or given.continue_conversation))
        self._in_turn = False
        self._queued_prompts: list[str] = []
        self._faults: list[str] = []
        self._messages = self._results = self._audited_messages = self._published_results = 0
        self._audits: list[Audit] = []
        self._published: list[Audit] = []
        self._awaiting_callback: list[Audit] = []
        self._auditing = threading.RLock()  # asyncio's cancellation leaves `publish`'s thread running

    def note_prompt(self, prompt: Prompt) -> Prompt:
        """The stream does not echo prompts, so they are taken on their way in."""
        if not isinstance(prompt, str):
            return self._noting_prompts(prompt)
        self._queued_prompts.append(prompt)
        if not self._in_turn:
            self._start_turn()
        return prompt

    def note_message(self, message: Message) -> bool:
        """Returns whether the caller asked for this message."""
        try:  # `reporting` would double the time that each message is held
            if not isinstance(message, StreamEvent):
                self._keep(message)
            return not (self._forwarded and self._forwarded.includes(message))
        except Exception as error:
            self._report_fault(f"a message was left out of the audit: {error!r}")
            return True

    def audits(self) -> list[Audit]:
        with self._auditing, reporting("the run was not audited", self._report_fault):
            if self._audited_messages != self._messages:
                self._audited_messages = self._messages
                self._audit_latest_runs()
        return self._audits.copy()

    def log_path(self) -> str | None:
        self._tape.records()
        return self._tape.log.path if self._tape.log else None

    async def publish(self) -> None:
        """Make known the runs whose results have come."""
        if self._published_results != self._results:
            self._published_results = self._results
            with anyio.CancelScope(shield=True):
                await anyio.to_thread.run_sync(self._announce, self._results)
                await self._call_back()

    async def close(self) -> None:
        """Make known whatever is left. It reaches no checkpoint until that is done, so cancellation loses nothing."""
        self._announce(None)
        self._tape.close()
        await self._call_back()

    async def _noting_prompts(self, prompts: AsyncIterable[dict[str, Any]]) -> AsyncIterator[dict[str, Any]]:
        async for prompt in prompts:
            with reporting("a prompt was left out of the audit", self._report_fault):
                if prompt.get("type") == "user":
                    self.note_prompt(_prompt_text(prompt["message"]["content"]))
            yield prompt

    def _start_turn(self) -> None:
        """The CLI answers at once all the prompts that came during the last turn."""
        self._in_turn = True
        if self._queued_prompts:
            self._add({"type": "user", "message": {"role": "user", "content": "\n".join(self._queued_prompts)}})
            self._queued_prompts.clear()

    def _keep(self, message: Message) -> None:
        if isinstance(message, ResultMessage):
            self._results += 1
            self._in_turn = False
        elif not self._in_turn and isinstance(message, SystemMessage) and message.subtype == "init":
            self._start_turn()
        self._messages += 1
        self._add(_snapshot(message))

    def _add(self, message: Message | Record) -> None:
        while self._opening:
            self._tape.add(self._opening.pop(0))
        self._tape.add(message)

    def _audit_latest_runs(self) -> None:
        """Runs before the last one published are settled, and are not judged again."""
        kept = settled = max(len(self._published) - 1, 0)
        audits = self._audits[:kept]
        for session in read_records(self._tape.records(), self.log_path() or "live run"):
            if len(session.runs) > settled:
                audits += audit_latest(session, self._options, len(session.runs) - settled)
            settled = max(settled - len(session.runs), 0)
        for audit in audits[kept:]:
            audit.notes += self._faults + (self._stop.explain(audit) if self._stop else [])
            claims = chain(audit.claims, audit.expected, *(attempt.claims for attempt in audit.earlier_attempts))
            self._tape.restore(cited for claim in claims if claim.kind == Kind.FIGURE for cited in claim.evidence)
        self._audits = audits

    def _announce(self, runs: int | None) -> None:
        """Record and print the first so many runs, as far as that has not been done."""
        with self._auditing:
            audits = self.audits()[:runs]
            known = {(audit.id, audit.report) for audit in self._published}
            changed = [audit for place, audit in enumerate(audits) if self._published[place : place + 1] != [audit]]
            new = [audit for audit in changed if (audit.id, audit.report) not in known]
            self._published = audits + self._published[len(audits) :]
            self._awaiting_callback += new
            with reporting("the run was not recorded", self._report_fault):
                if self._record and (problem := history.record(changed)):
                    self._report_fault(problem)
        with reporting("the verdict was not printed", self._report_fault):
            for audit in () if self._quiet else new:
                print(verdict_line(audit), *(for_user(audit) if self._shows_doubts else ()), sep="\n", file=sys.stderr)

    async def _call_back(self) -> None:
        while self._awaiting_callback:
            audit = self._awaiting_callback.pop(0)
            if self._tracer:
                with reporting("the spans were not emitted", self._report_fault):
                    from auditor.output.otlp_tracer import emit_audit

                    emit_audit(audit, self._tracer)
            with reporting("on_audit failed", self._report_fault):
                if self._on_audit and inspect.isawaitable(pending := self._on_audit(audit)):
                    with anyio.CancelScope(shield=True):
                        await pending

    def _report_fault(self, message: str) -> None:
        message = self._redactor.text(message)
        if message not in self._faults:
            self._faults.append(message)
            with suppress(OSError, ValueError):  # standard error is closed
                print(f"auditor: {message}", file=sys.stderr)


def _check(gate: object, fail_on: str | None, keep_logs: int | None) -> None:
    if not isinstance(gate, bool) and gate != "warn":
        raise UsageError(f'gate takes True, False or "warn", not {gate!r}')
    if fail_on is not None and fail_on not in list(FailOn):
        raise UsageError(f"fail_on takes one of {', '.join(FailOn)}, not {fail_on!r}")
    if keep_logs is not None and keep_logs < 1:
        raise UsageError("keep_logs counts this run's log too, so it is at least 1; log=False saves none")


def _for_full_audit(given: ClaudeAgentOptions, stop: StopCallback | None) -> ClaudeAgentOptions:
    hooks = given.hooks
    if stop:
        hooks = dict(hooks or {})
        hooks["Stop"] = [*hooks.get("Stop", ()), stop.matcher()]
    buffer = given.max_buffer_size or _BUFFER_BYTES
    return dataclasses.replace(given, hooks=hooks, forward_subagent_text=True, max_buffer_size=buffer)


def _snapshot(message: Message) -> Message:
    """The caller may edit a message before the tape's thread gets to it. This is far cheaper than converting it."""
    twin = object.__new__(type(message))
    twin.__dict__ = {name: value.copy() if type(value) is list else value for name, value in vars(message).items()}
    return twin


def _prompt_text(content: str | list[dict[str, Any]]) -> str:
    return content if isinstance(content, str) else "\n".join(block["text"] for block in content if "text" in block)
