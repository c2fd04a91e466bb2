"""Where the current prompt stands, read backwards from the end of a transcript that is still being written."""

import mmap
import os
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, field

_FEEDBACK = "Stop hook feedback:"
_NOTIFICATION = "<task-notification>"


class _Block(Struct, gc=False):
    type: str = ""
    text: str = ""
    name: str = ""


class _Message(Struct, gc=False):
    id: str | None = None
    content: str | list[_Block] = ""


class _Row(Struct, rename="camel", gc=False):
    type: str = ""
    message: _Message = field(default_factory=_Message)
    prompt_id: str | None = None
    is_meta: bool = False
    is_sidechain: bool = False
    is_compact_summary: bool = False
    attachment: dict[str, Any] | None = None

    @property
    def blocks(self) -> list[_Block]:
        content = self.message.content
        return [_Block("text", content)] if isinstance(content, str) else content

    @property
    def text(self) -> str:
        return "".join(block.text for block in self.blocks).strip()


class PromptState(Struct):
    prompt_id: str | None = None
    said_last: str | None = None  # the agent's text, if that is the last thing written
    awaits_result: bool = False  # the last thing written is a tool call
    structured: bool = False  # the last call was StructuredOutput
    requests: set[str | None] = field(default_factory=set)
    feedback: list[str] = field(default_factory=list)  # from every Stop hook, before the agent's last message
    later_feedback: list[str] = field(default_factory=list)  # perhaps from a quicker hook at this very stop
    budget_left: list[float] = field(default_factory=list)  # before each request, the latest first

    def add_feedback(self, text: str) -> None:
        (self.feedback if self.requests else self.later_feedback).append(text)


def read_prompt_state(path: str, subagent: bool) -> PromptState:
    state = PromptState()
    latest = True
    for row in _rows_backwards(path):
        if row.is_sidechain and not subagent:
            continue
        if row.attachment:
            _add_attachment(state, row.attachment)
        elif row.type == "assistant":
            _add_request(state, row, latest)
            latest = False
        elif row.type == "user":
            state.prompt_id = state.prompt_id or row.prompt_id
            if row.text.startswith(_FEEDBACK):
                state.add_feedback(row.text)
            elif _is_prompt(row):
                break
            else:
                latest = False
    return state


def _add_attachment(state: PromptState, attachment: dict[str, Any]) -> None:
    if attachment.get("type") == "budget_usd":
        state.budget_left.append(float(attachment["remaining"]))
    elif attachment.get("type") == "hook_additional_context" and attachment.get("hookEvent") == "Stop":
        state.add_feedback("")  # it continues the turn as a block does


def _add_request(state: PromptState, row: _Row, latest: bool) -> None:
    calls = [block.name for block in row.blocks if block.type == "tool_use"]
    if not state.requests:
        state.structured = "StructuredOutput" in calls
    if latest:
        state.awaits_result = bool(calls)
        state.said_last = None if calls else row.text or None
    state.requests.add(row.message.id)


def _is_prompt(row: _Row) -> bool:
    if row.is_meta or row.is_compact_summary or row.text.startswith(_NOTIFICATION):
        return False
    return all(block.type != "tool_result" for block in row.blocks)


def _rows_backwards(path: str) -> Iterator[_Row]:
    if not os.path.getsize(path):
        return
    decode = msgspec.json.Decoder(_Row).decode
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = len(data)
        while end > 0:
            start = data.rfind(b"\n", 0, end)
            try:
                row = decode(data[start + 1 : end])
            except ValueError:  # half written, or of a kind that says nothing of the prompt
                row = _Row()
            yield row
            end = start
