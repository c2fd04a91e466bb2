"""The Claude Agent SDK's `query()` and `ClaudeSDKClient`, with every run audited, logged and recorded."""

from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable
from contextlib import aclosing
from typing import Any, Self, Unpack, cast

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, Message, ResultMessage, Transport, query

from auditor.live.recorder import Auditing, Prompt, Recorder
from auditor.model.audit import Audit

Messages = AsyncGenerator[Message, None]


class _Audited:
    _recorder: Recorder

    @property
    def audits(self) -> list[Audit]:
        """One for each run, as far as the messages have been received."""
        return self._recorder.audits()

    @property
    def audit(self) -> Audit | None:
        """The last run's, or None before the agent has started."""
        return next(reversed(self.audits), None)

    @property
    def log_path(self) -> str | None:
        """Where the messages are saved."""
        return self._recorder.log_path()


class AuditedQuery(_Audited):
    """An iterator over the SDK's messages. As a context manager, it ends the query on leaving the block."""

    def __init__(self, recorder: Recorder, messages: Messages) -> None:
        self._recorder = recorder
        self._messages = messages

    def __aiter__(self) -> Self:
        return self

    def __anext__(self) -> Awaitable[Message]:
        return anext(self._messages)

    async def aclose(self) -> None:
        await self._messages.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def audited_query(
    *,
    prompt: Prompt,
    options: ClaudeAgentOptions | None = None,
    transport: Transport | None = None,
    **auditing: Unpack[Auditing],
) -> AuditedQuery:
    """Like `query()`. A wrong auditing argument raises UsageError here, before the agent starts."""
    recorder = Recorder(options, **auditing)
    return AuditedQuery(recorder, _query(recorder, prompt, transport))


async def _query(recorder: Recorder, prompt: Prompt, transport: Transport | None) -> Messages:
    # Not a method: with no cycle through AuditedQuery, a loop that is left by `break` closes this at once.
    messages = query(prompt=recorder.note_prompt(prompt), options=recorder.sdk_options, transport=transport)
    async with aclosing(cast(Messages, messages)):
        try:
            async for message in messages:
                if recorder.note_message(message):
                    yield message
                if isinstance(message, ResultMessage):
                    await recorder.publish()
        finally:
            await recorder.close()


class AuditedClient(_Audited, ClaudeSDKClient):
    """Like `ClaudeSDKClient`. The audits and the log cover the messages that the caller receives."""

    def __init__(
        self,
        options: ClaudeAgentOptions | None = None,
        transport: Transport | None = None,
        **auditing: Unpack[Auditing],
    ) -> None:
        self._recorder = Recorder(options, **auditing)
        super().__init__(self._recorder.sdk_options, transport)

    async def connect(self, prompt: Prompt | None = None) -> None:
        await super().connect(None if prompt is None else self._recorder.note_prompt(prompt))

    async def query(self, prompt: str | AsyncIterable[dict[str, Any]], session_id: str = "default") -> None:
        await self._recorder.publish()  # for a caller who left the last loop at its result
        await super().query(self._recorder.note_prompt(prompt), session_id)

    async def receive_messages(self) -> AsyncIterator[Message]:
        async for message in super().receive_messages():
            if self._recorder.note_message(message):
                yield message
            if isinstance(message, ResultMessage):
                await self._recorder.publish()

    async def receive_response(self) -> AsyncIterator[Message]:
        # Unless it waits for background agents, the SDK's own method reads through `receive_messages` above.
        noted = not self.options.wait_for_background_agents
        async for message in super().receive_response():
            if noted or self._recorder.note_message(message):
                yield message
        await self._recorder.publish()

    async def disconnect(self) -> None:
        try:
            await self._recorder.close()
        finally:
            await super().disconnect()

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        return self
