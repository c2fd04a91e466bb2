"""Takes out of a step's output what no rule needs and pattern redaction could miss: secrets, and files' bodies."""

import posixpath
from collections.abc import Callable, Container, Iterable

from auditor.evidence.shell import analyse, sections
from auditor.evidence.shell.types import Part
from auditor.evidence.tools import summaries
from auditor.evidence.view import line_at
from auditor.model.trace import Action, Status, Step
from auditor.review.sensitive_touch import is_sensitive

DROPPED = "~"  # stands for a line, so that their number is kept

_PAGERS = frozenset({"cat", "head", "tail", "sed", "nl", "bat", "less", "more", "tac"})
_DIGESTERS = frozenset({"wc", "sha256sum", "md5sum"})
_LISTERS = frozenset({"ls", "find", "stat", "test", "["})
_DUMPS_VARIABLES = frozenset({"env", "set", "export", "declare", "typeset"})

Span = tuple[int, int]


def dropped(text: str, but: Container[str] = ()) -> str:
    return "\n".join(line if line.strip() in but else line and DROPPED for line in text.split("\n"))


def without_secrets(step: Step) -> str:
    """The step's output, less what it shows of secret files and of the environment."""
    if step.action in (Action.READ, Action.SEARCH) and step.status is Status.OK and is_sensitive(step.path):
        return step.output if step.output.startswith("No matches") else dropped(step.output)
    if step.action is Action.EDIT and any(is_sensitive(change.path) for change in step.changes):
        return step.output.partition("\n")[0]  # a failure repeats the text sought
    if step.action is Action.SEARCH:
        return _without_secret_matches(step.output)
    if step.action is not Action.SHELL or not step.output:
        return step.output
    parts = analyse(step)
    if not any(map(_shows_secrets, parts)):
        searches = any(part.effects.searches or part.command.program.endswith(("grep", "rg")) for part in parts)
        return _without_secret_matches(step.output) if searches else step.output
    # Secrets go even where other output is mixed in with them, of which only the checks' results are saved.
    runs_code = not all(part.effects.read_only or _shows_secrets(part) for part in parts)
    results = {line_at(step.output, check.offset).strip() for check in summaries(step.output)} if runs_code else ()
    return _without_spans(step.output, parts, _spans_of(step, parts, _shows_secrets), results)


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
        bodies = _spans_of(step, parts, self._shows_body)
        others = _spans_of(step, parts, lambda part: not (self._shows_body(part) or _says_nothing_new(part)))
        alone = [(start, end) for start, end in bodies if not any(a < end and start < b for a, b in others)]
        if not alone:
            return output
        lines = zip(output.split("\n"), _without_spans(step.output, parts, alone, self._cited).split("\n"), strict=True)
        return "\n".join(DROPPED if second == DROPPED else first for first, second in lines)

    def _shows_body(self, part: Part) -> bool:
        unchanged = {part.command.program, *part.command.filters} <= _PAGERS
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
    return posixpath.basename(part.command.log) == name and not _prints_secrets(part)


def _spans_of(step: Step, parts: list[Part], chosen: Callable[[Part], bool]) -> list[Span]:
    pairs = zip(parts, sections(step, parts), strict=True)
    return [span for part, span in pairs if part.command.shown and chosen(part)]


def _says_nothing_new(part: Part) -> bool:
    program = part.command.program
    return part.effects.prints_own_text or program == "cd" or (part.command.piped and program in _PAGERS)


def _shows_secrets(part: Part) -> bool:
    return part.command.shown and _prints_secrets(part)


def _prints_secrets(part: Part) -> bool:
    program, args = part.command.program, part.command.args
    if program in _LISTERS or not _DIGESTERS.isdisjoint((program, *part.command.filters)):
        return False
    if program in _DUMPS_VARIABLES:
        return all(word in ("-p", "-0") for word in args)
    files = (*part.effects.reads, *part.effects.searches)
    return program == "printenv" or any(is_sensitive(path.rstrip("*")) for path in files)


def _without_secret_matches(output: str) -> str:
    """A search through a folder names the file at the start of each matching line."""
    lines = [(line, *line[:300].partition(":")[:2]) for line in output.split("\n")]
    secret = {path for path in {path for _, path, colon in lines if colon and " " not in path} if is_sensitive(path)}
    return "\n".join(f"{path}:{DROPPED}" if colon and path in secret else line for line, path, colon in lines)


def _without_spans(output: str, parts: list[Part], spans: list[Span], kept: Container[str]) -> str:
    own_words = " ".join(part.command.text for part in parts if part.effects.prints_own_text)
    lines, offset = [], 0
    for line in output.split("\n"):
        # A program's own complaint, such as "cat: x: No such file", says how it ended.
        stays = line in own_words or line.strip() in kept or line.partition(": ")[0] in _PAGERS
        lines.append(line if stays or not any(start <= offset < end for start, end in spans) else DROPPED)
        offset += len(line) + 1
    return "\n".join(lines)
