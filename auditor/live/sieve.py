"""Takes out of a step's output what no rule needs: secrets, and files' bodies."""

import posixpath
from collections.abc import Container, Iterable

from auditor.evidence.secrets import DROPPED, PAGERS, dropped, prints_secrets, spans_of, without_secrets, without_spans
from auditor.evidence.shell import analyse
from auditor.evidence.shell.types import Part
from auditor.model.trace import Action, Status, Step


class Sieve:
    """Follows a session's commands, as a file that holds a command's output is evidence."""

    def __init__(self, commands: Iterable[Step] = (), cited: Container[str] = ()) -> None:
        self._commands = list(commands)
        self._cited = cited  # lines of files that verdicts rest on

    def sift(self, step: Step) -> str:
        """The output to keep. To be called with each finished step, in order."""
        if step.action is Action.SHELL:
            self._commands.append(step)
        output = without_secrets(step)
        if step.action is Action.READ and step.status is Status.OK and not self._is_log(step.path):
            return dropped(output, self._cited)
        if step.action is not Action.SHELL:
            return output
        parts = analyse(step)
        bodies = spans_of(step, parts, self._shows_body)
        others = spans_of(step, parts, lambda part: not (self._shows_body(part) or _says_nothing_new(part)))
        alone = [(start, end) for start, end in bodies if not any(a < end and start < b for a, b in others)]
        if not alone:
            return output
        lines = zip(output.split("\n"), without_spans(step.output, parts, alone, self._cited).split("\n"), strict=True)
        return "\n".join(DROPPED if second == DROPPED else first for first, second in lines)

    def _shows_body(self, part: Part) -> bool:
        unchanged = {part.command.program, *part.command.filters} <= PAGERS
        return unchanged and bool(part.effects.reads) and not any(map(self._is_log, part.effects.reads))

    def _is_log(self, path: str) -> bool:
        """By name alone: where the folder is in doubt, the evidence is kept."""
        name = posixpath.basename(path)
        return any(
            posixpath.basename(step.output_file) == name
            or (name in step.command and any(_logs_to(part, name) for part in analyse(step)))
            for step in self._commands
        )


def _logs_to(part: Part, name: str) -> bool:
    return posixpath.basename(part.command.log) == name and not prints_secrets(part)


def _says_nothing_new(part: Part) -> bool:
    program = part.command.program
    return part.effects.prints_own_text or program == "cd" or (part.command.piped and program in PAGERS)
