"""A line for each thing that a running agent does."""

from collections.abc import Iterator

from claude_agent_sdk import AssistantMessage, Message, TextBlock, ToolResultBlock, ToolUseBlock, UserMessage

from auditor.live.feedback import OPENING
from auditor.output.safe import log_safe, one_line
from auditor.redaction import Redactor
from auditor.traces.claude_tools import step_for_call

_WIDTH = 100


class Progress:
    def __init__(self, patterns: tuple[str, ...]) -> None:
        self._redactor = Redactor(patterns)

    def lines(self, message: Message) -> Iterator[str]:
        if isinstance(message, AssistantMessage | UserMessage) and isinstance(message.content, list):
            for block in message.content:
                if text := _describe(block):
                    indent = "  " * (bool(message.parent_tool_use_id) + (not isinstance(block, ToolUseBlock)))
                    yield indent + log_safe(one_line(self._redactor.text(text), _WIDTH))


def _describe(block: object) -> str:
    match block:
        case ToolUseBlock(name=name, input=arguments):
            step = step_for_call(name, arguments)
            target = step.changes[0].path if step.changes else step.command or step.path or step.query
            return f"{name} {target}"
        case ToolResultBlock(is_error=True, content=str(text)):
            return "failed: " + text.removeprefix("<tool_use_error>").partition("\n")[0]
        case TextBlock(text=text) if OPENING in text:
            return "sent back: " + text.partition(OPENING)[2].strip().partition("\n")[0].removeprefix("- ")
    return ""
