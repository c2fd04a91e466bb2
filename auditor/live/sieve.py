"""Takes out of a step's output what no rule needs and pattern redaction could miss: files' bodies, and secrets."""

import posixpath
from bisect import bisect_right
from collections.abc import Callable, Container, Iterable
from fnmatch import fnmatchcase
from itertools import accumulate

from auditor.evidence.shell import analyse, sections
from auditor.evidence.shell.types import Part
from auditor.evidence.tools import summaries
from auditor.model.trace import Action, Status, Step

DROPPED = "~"  # stands for a line, so that their number is kept

_SECRET_FILES = [".env", ".env.*", ".env\\*", "*.env", ".envrc", "*.pem", "*.key", "*.p12", "*.pfx", "*.tfvars", "*.tfstate", "id_rsa*", "id_ed25519*", "id_ecdsa*", "*credentials*", "secrets.*", ".netrc", ".npmrc", ".pypirc", ".pgpass", "environ"]
_PAGERS = frozenset({"cat", "head", "tail", "sed", "nl", "bat", "less", "more", "tac"})
_DUMPS_VARIABLES = frozenset({"env", "set", "export", "declare", "typeset"})


def is_secret_file(path: str) -> bool:
    name = posixpath.basename(path)
    return any(fnmatchcase(name, pattern) for pattern in _SECRET_FILES)


def dropped(text: str, but: Container[str] = ()) -> str:
    return "\n".join(line if line.strip() in but else line and DROPPED for line in text.split("\n"))


class Sieve:
    """Follows a session's commands, as a file that holds a command's output is evidence."""

    def __init__(self, commands: Iterable[Step] = (), cited: Container[str] = ()) -> None:
        self._cited = cited  # lines of files that verdicts rest on
        self._commands = list(commands)

    def sift(self, step: Step) -> str | None:
        """The output to keep, or None for all of it. To be called with each finished step, in order."""
        if step.action is Action.SHELL:
            self._commands.append(step)
            return self._sift_shell(step)
        if step.status is not Status.OK:
            return None
        if step.action is Action.READ:
            cited = () if is_secret_file(step.path) else self._cited
            return None if self._is_log(step.path) else dropped(step.output, cited)
        if step.action is Action.SEARCH:
            return dropped(step.output) if is_secret_file(step.path) else _without_secret_matches(step.output)
        return None

    def _sift_shell(self, step: Step) -> str | None:
        parts = analyse(step)
        shown = [pair for pair in zip(parts, sections(step, parts), strict=True) if _can_show(pair[0])]
        secret = [span for part, span in shown if _shows_secrets(part)]
        bodies = [span for part, span in shown if self._shows_body(part)]
        if not secret and not bodies:
            return _without_secret_matches(step.output)
        others = [span for part, span in shown if not (self._shows_body(part) or _says_nothing_new(part))]
        alone = [(start, end) for start, end in bodies if not any(a < end and start < b for a, b in others)]
        # Secrets go even where other output is mixed in with them, of which only the checks' results are saved.
        runs_code = not all(part.effects.read_only or _shows_secrets(part) for part in parts)
        results = [check.offset for check in summaries(step.output)] if secret and runs_code else []
        own_words = " ".join(part.command.text for part in parts if part.effects.prints_own_text)

        def is_kept(line: str) -> bool:
            # The program's own complaint, such as "cat: x: No such file", says how it ended.
            is_complaint = line.partition(": ")[0] in _PAGERS
            return is_complaint or line in own_words or (not secret and line.strip() in self._cited)

        return _without_spans(step.output, secret + alone, results, is_kept)

    def _shows_body(self, part: Part) -> bool:
        unchanged = {part.command.program, *part.command.filters} <= _PAGERS
        return unchanged and bool(part.effects.reads) and not any(map(self._is_log, part.effects.reads))

    def _is_log(self, path: str) -> bool:
        """By name alone, as a stream does not say in which folder a command ran."""
        name = posixpath.basename(path)
        if is_secret_file(path):
            return False
        return any(
            posixpath.basename(step.output_file) == name
            or (name in step.command and any(_logs_to(part, name) for part in analyse(step)))
            for step in self._commands
        )


def _logs_to(part: Part, name: str) -> bool:
    return posixpath.basename(part.command.log) == name and not _shows_secrets(part)


def _can_show(part: Part) -> bool:
    return part.command.shown and not {"wc", "sha256sum", "md5sum"} & {*part.command.filters}


def _says_nothing_new(part: Part) -> bool:
    program = part.command.program
    return part.effects.prints_own_text or program == "cd" or (part.command.piped and program in _PAGERS)


def _shows_secrets(part: Part) -> bool:
    command = part.command
    if command.program in _DUMPS_VARIABLES:
        return all(word in ("-p", "-x", "-0") for word in command.args)
    lists_names = command.program in ("ls", "find", "stat", "test", "[", "wc")
    files = (*part.effects.reads, *part.effects.searches)
    return command.program == "printenv" or (not lists_names and any(map(is_secret_file, files)))


def _without_secret_matches(output: str) -> str | None:
    """A search through a folder names the file at the start of each matching line."""
    lines = output.split("\n")
    kept = [f"{path}:{DROPPED}" if (path := _secret_source(line)) else line for line in lines]
    return None if kept == lines else "\n".join(kept)


def _secret_source(line: str) -> str:
    path, colon, _ = line[:300].partition(":")
    return path if colon and " " not in path and is_secret_file(path) else ""


def _without_spans(output: str, spans: list[tuple[int, int]], saved: list[int], is_kept: Callable[[str], bool]) -> str:
    lines = output.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    saved_lines = {bisect_right(starts, offset) - 1 for offset in saved}
    for number, line in enumerate(lines):
        inside = any(start <= starts[number] < end for start, end in spans)
        if line and inside and number not in saved_lines and not is_kept(line):
            lines[number] = DROPPED
    return "\n".join(lines)
