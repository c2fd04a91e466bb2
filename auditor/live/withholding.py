"""Tell apart the messages that the CLI sends only because the auditor set `forward_subagent_text`."""

from claude_agent_sdk import AssistantMessage, Message, SystemMessage, ToolUseBlock, UserMessage


class ForwardedText:
    """Without that option a foreground subagent's own words are not sent, and of one inside another nothing is."""

    def __init__(self) -> None:
        self._background: set[str | None] = set()
        self._nested: set[str] = set()
        self._calls_by_task: dict[str | None, str | None] = {}

    def includes(self, message: Message) -> bool:
        """To be called with every message, in order."""
        if isinstance(message, SystemMessage):
            self._follow_task(message)
            return False
        parent = getattr(message, "parent_tool_use_id", None)
        if parent is None:
            return False
        blocks = message.content if isinstance(message, AssistantMessage) else ()
        calls = [block.id for block in blocks if isinstance(block, ToolUseBlock)]
        self._nested.update(calls)
        if parent in self._background:
            return False
        return parent in self._nested or not (calls or isinstance(message, UserMessage))

    def _follow_task(self, message: SystemMessage) -> None:
        task = message.data
        if message.subtype == "task_started":
            self._calls_by_task[task.get("task_id")] = task.get("tool_use_id")
        if task.get("is_backgrounded") or getattr(message, "patch", {}).get("is_backgrounded"):
            self._background.add(self._calls_by_task.get(task.get("task_id")))
