"""The fields that are read from a Claude transcript or stream. Decoding skips all others."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from auditor.traces.claude_tools import Details

Structured = Details | str | float | bool | list[Any] | None  # only Claude Code's own tools give details
Count = Annotated[int, Meta(ge=0, le=2**53)] | None


class Block(Struct, gc=False):
    type: str = ""
    text: str | None = None
    id: str | None = None
    name: str | None = None
    input: Any = None
    tool_use_id: str | None = None
    content: "str | list[Block | str] | Block | None" = None
    is_error: bool | None = None


class Tokens(Struct, gc=False):
    input_tokens: Count = None
    output_tokens: Count = None
    cache_read_input_tokens: Count = None
    cache_creation_input_tokens: Count = None

    def counts(self) -> tuple[int, int, int, int]:
        read, written = self.cache_read_input_tokens, self.cache_creation_input_tokens
        return self.input_tokens or 0, self.output_tokens or 0, read or 0, written or 0


class ModelTotals(Tokens, gc=False, rename="camel"):
    input_tokens: Count = None
    output_tokens: Count = None
    cache_read_input_tokens: Count = None
    cache_creation_input_tokens: Count = None
    cost: float = field(default=0.0, name="costUSD")


class Message(Struct, gc=False):
    content: str | list[Block] | None = None
    id: str | None = None
    model: str | None = None
    stop_reason: str | None = None
    usage: Tokens | None = None


class Attachment(Struct, gc=False, rename="camel"):
    type: str = ""
    prompt: str | list[Block] | None = None
    hook_event: str | None = None


class Progress(Struct, gc=False, rename="camel"):
    type: str = ""
    message: "Row | str | None" = None
    agent_id: str | None = None


class ResultNote(Struct, gc=False):
    id: str = ""
    non_execution_kind: str | None = None
    input_changed: bool | None = None


class Denial(Struct, gc=False):
    tool_use_id: str = ""


class Row(Struct, gc=False):
    """A transcript spells its fields in camel case, and a stream in snake case."""

    # The commonest, in the order in which they are written, as the decoder looks for each from the one before.
    parent_uuid: str | None = field(default=None, name="parentUuid")
    is_sidechain: bool | None = field(default=None, name="isSidechain")
    cwd: str | None = None
    transcript_session: str | None = field(default=None, name="sessionId")
    type: str = ""
    data: Progress | None = None
    progress_parent: str | None = field(default=None, name="parentToolUseID")
    message: Message | str | None = None
    uuid: str | None = None
    timestamp: str | float | None = None
    transcript_details: Structured = field(default=None, name="toolUseResult")

    subtype: str | None = None
    error: Any = None
    logical_parent_uuid: str | None = field(default=None, name="logicalParentUuid")
    agent_id: str | None = field(default=None, name="agentId")
    is_meta: bool | None = field(default=None, name="isMeta")
    is_compact_summary: bool | None = field(default=None, name="isCompactSummary")
    is_api_error: bool | None = field(default=None, name="isApiErrorMessage")
    denial_kind: str | None = field(default=None, name="toolDenialKind")
    executed_input: dict[str, Any] | None = field(default=None, name="executedInput")
    attachment: Attachment | None = None
    hook_context: list[Any] | None = field(default=None, name="hookAdditionalContext")
    transcript_cost: float | None = field(default=None, name="totalCostUSD")

    session_id: str | None = None
    parent_tool_use_id: str | None = None
    is_synthetic: bool | None = field(default=None, name="isSynthetic")
    tool_use_result: Structured = None
    tool_result_meta: list[ResultNote] | None = None
    task_id: str | None = None
    tool_use_id: str | None = None
    status: Any = None
    summary: Any = None

    result: Any = None
    structured_output: Any = None
    is_error: bool | None = None
    num_turns: int | None = None
    duration_ms: float | None = None
    terminal_reason: str | None = None
    permission_denials: list[Denial] | None = None
    total_cost_usd: float | None = None
    usage: Tokens | None = None
    model_usage: dict[str, ModelTotals] | None = field(default=None, name="modelUsage")
    model_usage_since_last_result: dict[str, ModelTotals] | None = None

    # The first record of the live wrapper's log.
    version: Any = None
    agent: Any = None
    labels: Any = None


def content_text(content: str | list[Block] | list[Block | str] | Block | None) -> str:
    """The text of a message or a tool result, without its images."""
    if isinstance(content, str):
        return content
    if isinstance(content, list):
        return "\n".join(filter(None, [part if isinstance(part, str) else part.text for part in content]))
    return (content.text or "") if content else ""
