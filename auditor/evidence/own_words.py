"""Lines of an output that the agent wrote itself, and that therefore show nothing."""

import re

from auditor.evidence.shell.types import Part
from auditor.model.trace import Session, Step

_CONDITIONS = ("&&", "||", "then", "else")
_REMEMBERED_STEPS = 100
_SUBJECT = re.compile(
    r"^(\[[^\]\n]{1,120} [0-9a-f]{7,40}\]"  # as `git commit` prints it
    r"|[*| ]{0,20}[0-9a-f]{7,40}(?: \([^)\n]{1,300}\))?) .*",  # as `git log --oneline` does
    re.MULTILINE,
)
_SHORTEST = 8  # a shorter line is found in any text
_BEFORE_THE_WORDS = re.compile(r" *(?:\d+[\t→]|\[[^\]]{1,120}\] |[0-9a-f]{7,40} )?")  # a line number, or a commit


def without_echoes(output: str, step: Step, parts: list[Part]) -> str:
    """Those that close the output. Earlier ones head what follows, and one after `&&` tells how a command ended."""
    echoed = {
        line.strip()
        for at, part in enumerate(parts)
        if part.effects.prints_own_text and not (at and _depends_on(parts[at - 1], part, step))
        for line in " ".join(part.command.args).split("\n")
    }
    lines = output.rstrip().split("\n") if echoed else []
    kept = len(lines)
    while kept and lines[kept - 1].strip() in echoed:
        kept -= 1
    return output if kept == len(lines) else "\n".join(lines[:kept])


def _depends_on(before: Part, echo: Part, step: Step) -> bool:
    return before.command.program != "cd" and step.command.partition(echo.command.text)[0].rstrip().endswith(
        _CONDITIONS
    )


def without_subjects(output: str) -> str:
    """Git's lines about commits, less what their authors called them."""
    return _SUBJECT.sub(r"\1", output)


def is_own_line(line: str, step: Step, session: Session) -> bool:
    """The agent wrote it lately: in a command, such as a commit's subject, or into a file that is now read back."""
    words = _BEFORE_THE_WORDS.sub("", line, 1).strip()
    if len(words) < _SHORTEST or not any(map(str.isalpha, words)):
        return False
    recent = session.steps[max(step.number - _REMEMBERED_STEPS, 0) : step.number]
    return any(words in each.command or any(words in edit.new_text for edit in each.changes) for each in recent)
