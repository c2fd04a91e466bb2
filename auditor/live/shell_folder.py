"""The folder that the agent's shell is in, which the transcript gives with each call and the stream does not."""

from auditor.evidence.shell import analyse
from auditor.model.trace import Action, Status, Step


def folder_after(step: Step, result_text: str, root: str) -> str:
    """A `cd` lasts if its command succeeds in the foreground. The CLI says so when it undoes one."""
    if step.action is not Action.SHELL or step.status is not Status.OK or step.powershell:
        return step.cwd
    if "Shell cwd was reset to " in result_text[-500:]:
        return root
    if "cd" not in step.command and "pushd" not in step.command:
        return step.cwd
    parts = analyse(Step(0, step.tool, step.action, command=f"{step.command}\npwd", cwd=step.cwd))
    return parts[-1].command.cwd if parts else step.cwd
