"""Reads the error lines of a step's output for the commands that they blame."""

from functools import cache

from msgspec import Struct

from auditor.evidence.shell.flow import Stop
from auditor.evidence.shell.syntax import pattern
from auditor.packs import load_pack

_MAX_LINES = 20
_MAX_LINE_LENGTH = 400
_SHELL_PREFIX = r"(?:(?:\S*/)?(?:\w{0,2}sh|\(eval\)):(?: eval:)?(?: line \d+:| ?\d+:)? ?)?"
_NOT_STARTED = (
    r"(?i)(?:command )?not found|no such file or directory$|permission denied$|(?:line \d+: )?error:|no module named"
)


class _Habits(Struct, frozen=True):
    explain_themselves: frozenset[str]
    name_themselves: frozenset[str]
    git_failed: dict[str, list[str]]
    git_explains: frozenset[str]


@cache
def _habits() -> _Habits:
    pack = load_pack("shell", "failures")
    explain = frozenset(pack["explain_themselves"].split())
    git = pack["git"]
    return _Habits(
        explain,
        explain.union(pack["name_themselves"].split()),
        git["failed"],
        frozenset(git["explain_themselves"].split()),
    )


def read_complaints(stops: list[Stop], output: str) -> tuple[list[int], list[int]]:
    """The edges ruled out by an error line, and those ruled out by the lack of one."""
    habits = _habits()
    blamed: list[int] = []
    cleared: list[int] = []
    complaints: dict[str, list[str]] = {}
    for stop in stops:
        program = stop.command.program
        lines = complaints.get(program)
        if lines is None:
            lines = complaints[program] = _error_lines(program, output) if len(complaints) < 100 else []
            if lines:
                blamed += _blame([each for each in stops if each.command.program == program], lines)
        if not lines and stop.errors_shown:
            if program in habits.explain_themselves or (program == "git" and _subcommand(stop) in habits.git_explains):
                cleared.append(2 * stop.index + 1)
    return blamed, cleared


def _subcommand(stop: Stop) -> str:
    return stop.command.args[0] if stop.command.args else ""


def _lines_with(needle: str, output: str) -> list[str]:
    lines: list[str] = []
    end = 0
    while len(lines) < _MAX_LINES and (at := output.find(needle, end)) >= 0:
        start, end = output.rfind("\n", 0, at) + 1, output.find("\n", at) % (len(output) + 1)
        lines.append(output[start : min(end, start + _MAX_LINE_LENGTH)])
    return lines


def _error_lines(program: str, output: str) -> list[str]:
    if program == "git":
        return [line for line in _lines_with("fatal: ", output) + _lines_with("error: ", output) if line[5:7] == ": "]
    if not program or program not in output:
        return []
    lines = [line for line in _lines_with(f"{program}:", output) if _names(program, line)]
    if " not found: " in output or "directory: " in output:  # zsh puts the name last
        endings = (f"command not found: {program}", f"/{program}")
        lines += [
            line
            for line in _lines_with(program, output)
            if line.endswith(endings) and line.startswith(("zsh:", "(eval):"))
        ]
    return lines


def _names(program: str, line: str) -> bool:
    prefix = pattern(_SHELL_PREFIX).match(line)
    name, _, message = line[prefix.end() if prefix else 0 :].partition(":")
    if name.rpartition("/")[2] != program or " " in name:
        return False
    if program in _habits().name_themselves:
        return "warning" not in message.lower()
    return pattern(_NOT_STARTED).match(message.lstrip()) is not None


def _blame(stops: list[Stop], lines: list[str]) -> list[int]:
    """Of several runs of one program, a line blames the only one whose argument it names."""
    blamed = []
    for line in lines:
        candidates = [stop for stop in stops if stop.errors_shown]
        if len(candidates) > 1:
            words = {word.strip("'\"‘’`:") for word in line.split()}
            candidates = [stop for stop in candidates if not words.isdisjoint(stop.command.args)]
        if len(candidates) == 1:
            blamed.append(2 * candidates[0].index)
    return blamed
