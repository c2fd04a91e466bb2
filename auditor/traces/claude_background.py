"""Commands that Claude Code left running, and the later steps that show how they went."""

from auditor.model.trace import Action, Status, Step
from auditor.traces.builder import SessionBuilder, continue_step
from auditor.traces.claude_tools import Details, background_id, mark_if_cut
from auditor.traces.text import pattern

_STATES = {"completed": Status.OK, "failed": Status.FAILED, "killed": Status.INTERRUPTED, "stopped": Status.INTERRUPTED}
_RUNNING = Status.RUNNING  # looking a member up is slow, and this one is needed for every result
_POLLS = ("TaskOutput", "BashOutput", "AgentOutputTool")


def tag(text: str, name: str) -> str:
    """The content of the first such element. The host does not escape what it wraps, so this is no XML."""
    return text.partition(f"<{name}>")[2].partition(f"</{name}>")[0].strip()


class BackgroundWork:
    def __init__(self, builder: SessionBuilder) -> None:
        self._builder = builder
        self._launches: dict[str, Step] = {}  # by task id, call id and output file
        self._outcomes: dict[int, tuple[Status, int | None]] = {}  # by the launch's number

    def observe(self, step: Step, text: str, details: Details) -> None:
        """Call it with each result, after `set_result`: it notes launches, and rewrites a look at one."""
        if step.status is _RUNNING and step.action is Action.SHELL:
            for key in filter(None, (background_id(text, details), step.call_id, step.output_file)):
                self._launches[key] = step
        elif self._launches and step.status is Status.OK:
            if step.action is Action.READ and (launch := self._launches.get(step.path)):
                self._read(step, launch)
            elif step.tool in _POLLS and (launch := self._launches.get(step.query)):
                self._poll(step, launch)

    def notify(self, task_id: str, call_id: str, state: str, summary: str, line: int, time: float | None) -> None:
        launch = self._launches.get(task_id) or self._launches.get(call_id)
        if launch and state in _STATES:
            step = self._builder.resume(launch, "TaskNotification", line, time)
            code = pattern(r"exit code (-?\d{1,10})\)?$").search(summary)
            self._settle(step, launch, state, code[1] if code else "")
            self._builder.set_result(step, line, time)

    def notify_from_text(self, text: str, line: int, time: float | None) -> None:
        for notice in text.split("<task-notification>")[1:]:
            task_id, call_id = tag(notice, "task-id"), tag(notice, "tool-use-id")
            if (launch := self._launches.get(task_id)) and not launch.output_file:
                launch.output_file = tag(notice, "output-file").replace("\\", "/")
                self._launches[launch.output_file or task_id] = launch
            self.notify(task_id, call_id, tag(notice, "status"), tag(notice, "summary"), line, time)

    def _read(self, step: Step, launch: Step) -> None:
        ending = pattern(r"\[exited with code (-?\d{1,10})\]\s*$").search(step.output, max(0, len(step.output) - 60))
        if ending:
            step.output = step.output[: ending.start()].rstrip()
        self._settle(continue_step(step, launch), launch, "", ending[1] if ending else "")

    def _poll(self, step: Step, launch: Step) -> None:
        text = step.output
        header = pattern("<(?:output|stdout|stderr)>").split(text, 1)[0]
        step.output = "\n".join(filter(None, (tag(text, name) for name in ("output", "stdout", "stderr"))))
        self._settle(continue_step(step, launch), launch, tag(header, "status"), tag(header, "exit_code"))
        mark_if_cut(step)

    def _settle(self, step: Step, launch: Step, state: str, code: str) -> None:
        exit_code = int(code) if pattern(r"-?[0-9]{1,10}").fullmatch(code) else None
        status = _STATES.get(state)
        if exit_code is not None and status is not Status.INTERRUPTED:
            status = Status.FAILED if exit_code else Status.OK
        if status:
            self._outcomes[launch.number] = status, exit_code
        step.status, step.exit_code = self._outcomes.get(launch.number, (Status.RUNNING, None))
