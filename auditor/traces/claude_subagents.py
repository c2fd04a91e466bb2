"""Which agent step a subagent's rows ran under, and which subagents' steps the trace lacks."""

from collections import Counter

from auditor.model.trace import Action, GapKind, Status, Step
from auditor.traces.builder import SessionBuilder
from auditor.traces.claude_rows import Message, Row, content_text
from auditor.traces.claude_tools import Details


class Subagents:
    def __init__(self) -> None:
        self.heard_from: set[int] = set()
        self._launches: dict[int, Step] = {}
        self._unmatched: dict[str, list[Step]] = {}  # by the prompt that they were given
        self._waiting: dict[int, Step] = {}  # calls without a result that may be running a subagent
        self._owners: dict[str, Step] = {}  # by agent id, and by the uuid of an inline row
        self._stated_calls: dict[int, int] = {}

    def note_call(self, step: Step, prompt: str) -> None:
        self._waiting[step.number] = step
        if step.action is Action.AGENT:
            self._launches[step.number] = step
            self._unmatched.setdefault(prompt.strip(), []).append(step)

    def note_result(self, step: Step, details: Details) -> None:
        self._waiting.pop(step.number, None)
        if details.status == "forked":  # a skill that ran as a subagent
            self.adopt(step)
        if isinstance(details.agent_id, str):
            self._owners[details.agent_id] = step
        if isinstance(details.total_tool_use_count, int):
            self._stated_calls[step.number] = details.total_tool_use_count

    def adopt(self, step: Step) -> Step:
        """A call of any tool is an agent step once rows run under it."""
        if step.action is Action.INERT:
            step.action = Action.AGENT
            self._launches[step.number] = step
        return step

    def owner(self, row: Row, file: str) -> Step | None:
        """For a row that does not name its call: by its agent, the row before it, its prompt, or what is running."""
        agent = row.agent_id or file
        step = self._owners.get(agent or row.parent_uuid or "")
        if step is None and row.type == "user" and isinstance(row.message, Message):
            prompt = content_text(row.message.content).strip()
            if prompt.startswith("<teammate-message"):
                prompt = prompt.partition(">")[2].removesuffix("</teammate-message>").strip()
            if candidates := self._unmatched.get(prompt):
                step = next((it for it in candidates if it.status in (Status.NO_RESULT, Status.RUNNING)), candidates[0])
                del candidates[: candidates.index(step) + 1]
        step = step or next(reversed(self._waiting.values()), None)
        if step and (key := agent or row.uuid):
            self._owners[key] = step
        return step

    def mark_missing(self, builder: SessionBuilder) -> None:
        shown = Counter(step.parent for step in builder.session.steps) if self._launches else Counter()
        for number, step in self._launches.items():
            if number in self._stated_calls:
                missing = shown[number] < self._stated_calls[number]
            else:
                missing = number not in self.heard_from and step.status not in (Status.DENIED, Status.FAILED)
            if missing:
                step.gap = GapKind.SUBAGENT_STEPS_MISSING
                builder.add_gap(step.gap, step.line, after_step=number)
