"""The fields of Codex's records that the readers use. Everything else is skipped undecoded."""

from typing import Any

from msgspec import Raw, Struct

# Codex sends these to the model in the user's name.
INJECTED = (
    "<environment_context>",
    "<user_instructions>",
    "# AGENTS.md instructions",
    "<turn_aborted>",
    "<subagent_notification>",
    "<skill>",
    "<user_shell_command>",
    "<user_action>",
    "<hook_prompt",
)


class Tokens(Struct, gc=False):
    input_tokens: int = 0  # the cached ones included
    cached_input_tokens: int = 0
    output_tokens: int = 0


class TokenInfo(Struct, gc=False):
    total_token_usage: Tokens | None = None
    last_token_usage: Tokens | None = None


class Item(Struct, gc=False):
    """A rollout line's payload. The record types share these names, not always with one meaning."""

    type: str = ""
    id: Any = None
    call_id: Any = None
    name: Any = None
    namespace: Any = None
    role: Any = None
    phase: Any = None
    content: Any = None
    message: Any = None
    last_agent_message: Any = None
    arguments: Any = None
    input: Any = None
    action: Any = None
    output: Any = None
    exit_code: Any = None
    aggregated_output: Raw = Raw(b"null")
    item: Any = None
    turn_id: Any = None
    cwd: Any = None
    model: Any = None
    info: TokenInfo | None = None


class Line(Item, gc=False):
    """Before version 0.34 a line was the item itself."""

    timestamp: Any = None
    payload: Item | None = None
    session: Item | None = None
    items: list[Item] | None = None
