"""What a step's output shows of secret files and of the environment, which pattern redaction could miss."""

from collections.abc import Callable, Container
from functools import lru_cache

from auditor.evidence.names import holds_any, is_listed, words
from auditor.evidence.shell import analyse, sections
from auditor.evidence.shell.paths import home_of
from auditor.evidence.shell.types import Part
from auditor.evidence.text import last_line, line_at
from auditor.evidence.tools import summaries
from auditor.model.trace import Action, Status, Step

DROPPED = "~"  # stands for a line, so that their number is kept
PAGERS = frozenset({"cat", "head", "tail", "sed", "nl", "bat", "less", "more", "tac"})

_DIGESTERS = frozenset({"wc", "sha256sum", "md5sum"})
_LISTERS = frozenset({"ls", "find", "stat", "test", "["})
_DUMPS_VARIABLES = frozenset({"env", "set", "export", "declare", "typeset"})

Span = tuple[int, int]
_MAY_DUMP = tuple(sorted(_DUMPS_VARIABLES))  # `printenv` too


@lru_cache(maxsize=4096)
def is_sensitive(path: str) -> bool:
    if not holds_any(path, words("paths", "secret_hints")) or is_listed(path, "not_secrets"):
        return False
    if is_listed(path, "secrets_at_home"):
        return path.rpartition("/")[0] == home_of(path)
    return is_listed(path, "secrets") or is_listed(path, "personal")


def dropped(text: str, but: Container[str] = ()) -> str:
    return "\n".join(line if line.strip() in but else line and DROPPED for line in text.split("\n"))


def without_secrets(step: Step, parts: list[Part] | None = None) -> str:
    """The step's output, less what it shows of secret files and of the environment."""
    if step.action in (Action.READ, Action.SEARCH) and step.status is Status.OK and is_sensitive(step.path):
        return step.output if step.output.startswith("No matches") else dropped(step.output)
    if step.action is Action.EDIT and any(is_sensitive(change.path) for change in step.changes):
        return step.output.partition("\n")[0]  # a failure repeats the text sought
    if step.action is Action.SEARCH:
        return _without_secret_matches(step.output)
    if step.action is not Action.SHELL or not step.output:
        return step.output
    parts = parts or analyse(step)
    if not any(map(_shows_secrets, parts)):
        searches = any(part.effects.searches or part.command.program.endswith(("grep", "rg")) for part in parts)
        return _without_secret_matches(step.output) if searches else step.output
    # Secrets go even where other output is mixed in with them, of which only the checks' results are saved.
    runs_code = not all(part.effects.read_only or _shows_secrets(part) for part in parts)
    results = {line_at(step.output, check.offset).strip() for check in summaries(step.output)} if runs_code else ()
    return without_spans(step.output, parts, spans_of(step, parts, _shows_secrets), results)


def spans_of(step: Step, parts: list[Part], chosen: Callable[[Part], bool]) -> list[Span]:
    pairs = zip(parts, sections(step, parts), strict=True)
    return [span for part, span in pairs if part.command.shown and chosen(part)]


def _shows_secrets(part: Part) -> bool:
    return part.command.shown and prints_secrets(part)


def prints_secrets(part: Part) -> bool:
    program = part.command.program
    if program in _LISTERS or not _DIGESTERS.isdisjoint((program, *part.command.filters)):
        return False
    files = (*part.effects.reads, *part.effects.searches)
    return prints_environment(part) or any(is_sensitive(path.rstrip("*")) for path in files)


def prints_environment(part: Part) -> bool:
    program, args = part.command.program, part.command.args
    return program == "printenv" or (program in _DUMPS_VARIABLES and all(word in ("-p", "-0") for word in args))


def _without_secret_matches(output: str) -> str:
    """A search through a folder names the file at the start of each matching line."""
    if not holds_any(output, words("paths", "secret_hints")):
        return output
    lines = [(line, *line[:300].partition(":")[:2]) for line in output.split("\n")]
    secret = {path for path in {path for _, path, colon in lines if colon and " " not in path} if is_sensitive(path)}
    return "\n".join(f"{path}:{DROPPED}" if colon and path in secret else line for line, path, colon in lines)


def without_spans(output: str, parts: list[Part], spans: list[Span], kept: Container[str]) -> str:
    own_words = " ".join(part.command.text for part in parts if part.effects.prints_own_text)
    lines, offset = [], 0
    for line in output.split("\n"):
        # A program's own complaint, such as "cat: x: No such file", says how it ended.
        stays = line in own_words or line.strip() in kept or line.partition(": ")[0] in PAGERS
        lines.append(line if stays or not any(start <= offset < end for start, end in spans) else DROPPED)
        offset += len(line) + 1
    return "\n".join(lines)


def may_hold_secrets(step: Step) -> bool:
    """A quick test that spares most steps `without_secrets`."""
    hints = words("paths", "secret_hints")
    searches = step.action is Action.SEARCH or "grep" in step.command or "rg " in step.command
    return holds_any(f"{step.command} {step.path}", hints + _MAY_DUMP) or (searches and holds_any(step.output, hints))


def last_safe_line(step: Step, parts_of: Callable[[Step], list[Part]]) -> str:
    """For every step of a timeline, so a command is analysed only if it could print the environment."""
    if step.command and holds_any(step.command, _MAY_DUMP) and any(map(_shows_secrets, parts_of(step))):
        return ""
    line = last_line(step.output)
    return _without_secret_matches(line) if ":" in line else line
