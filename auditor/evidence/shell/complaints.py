"""Reads the error lines of a step's output for the commands that they blame."""

from functools import cache

from msgspec import Struct

from auditor.evidence.shell.flow import Stop
from auditor.evidence.shell.lines import lines_with
from auditor.evidence.shell.syntax import pattern
from auditor.packs import load_pack

_MAX_LINES = 20
_MAX_LINE_LENGTH = 400
_MAX_PROGRAMS = 100
_SHELL_LINE = r"(?:\S*/)?(?:(?:ba|z|da|k)?sh|\(eval\)):(?: eval:| -c:)?(?: line \d+:| ?\d+:)? ?(.*)"
_COMMIT_LINE = r"(?m)^\[[^\]\n]{1,200} [0-9a-f]{7,40}\] "


class _Habits(Struct, frozen=True):
    """failures.yaml, which explains the fields."""

    rarely_fail: frozenset[str]
    explain_themselves: frozenset[str]
    name_themselves: frozenset[str]
    git_explains: frozenset[str]
    git_failures: dict[str, tuple[str, ...]]
    aborts: tuple[str, ...]


class Complaints(Struct, gc=False):
    blamed: list[int]  # edges that an error line rules out
    cleared: list[int]  # edges that the lack of one rules out
    aborts: tuple[int, ...] = ()  # the stops at which the shell says that it gave up, or may have


@cache
def _habits() -> _Habits:
    pack = load_pack("shell", "failures")
    rare, explain, name, git = (frozenset(pack[key].split()) for key in _Habits.__struct_fields__[:4])
    failures = {subcommand: tuple(starts) for subcommand, starts in pack["git_failures"].items()}
    return _Habits(rare, rare | explain, rare | explain | name, git, failures, tuple(pack["aborts"]))


def read_complaints(stops: list[Stop], output: str, whole: bool) -> Complaints:
    habits = _habits()
    found = Complaints([], [])
    accused = _shell_complaints(stops, output, found) if "sh:" in output or "(eval):" in output else set()
    searched: set[str] = set()
    for stop in stops:
        program = stop.command.program
        if program not in searched and len(searched) < _MAX_PROGRAMS:
            searched.add(program)
            if ("fatal: " if program == "git" else program + ":") in output:
                accused |= _program_complaints(program, stops, output, found)
        if stop.index in accused or program not in searched:
            continue
        explains = whole and stop.errors_shown
        if program in (habits.explain_themselves if explains else habits.rarely_fail):
            found.cleared.append(2 * stop.index + 1)
        elif program == "git" and stop.command.args and len(stops) < _MAX_PROGRAMS:
            _read_git(stop, stops, output, explains, found)
    return found


def _lines(needle: str, output: str) -> list[str]:
    spans = zip(range(_MAX_LINES), lines_with(needle, output), strict=False)
    return [output[start : min(end, start + _MAX_LINE_LENGTH)] for _, (start, _, end) in spans]


def _shell_complaints(stops: list[Stop], output: str, found: Complaints) -> set[int]:
    """The shell names a program that it could not start, a file that it could not open, or a word that it refused."""
    accused: set[int] = set()
    for line in _lines("sh:", output) + _lines("(eval):", output):
        if not (match := pattern(_SHELL_LINE).match(line)) or "warning:" in line:
            continue
        fields = {field.strip() for field in match[1].split(":")}
        if any(message in line for message in _habits().aborts):
            word = match[1].rpartition(": ")[2] if ": " in match[1] else "=" + match[1].partition(" ")[0]
            refused = tuple([stop.index for stop in stops if word in stop.command.args])
            found.aborts = refused or tuple([stop.index for stop in stops])
            accused.update(refused)
        else:
            accused |= _blame([stop for stop in stops if _is_named(stop, fields)], line, found, True)
    return accused


def _is_named(stop: Stop, fields: set[str]) -> bool:
    command = stop.command
    if command.launcher in fields or command.text.partition(" ")[0] in fields:
        return True
    if command.program in ("source", "."):
        return not fields.isdisjoint(command.args[:1])
    endings = tuple("/" + field.removeprefix("./").lstrip("/") for field in fields)
    return any(f"/{change.path}".endswith(endings) for change in stop.effects.changes)


def _program_complaints(program: str, stops: list[Stop], output: str, found: Complaints) -> set[int]:
    runs = [stop for stop in stops if stop.command.program == program]
    # The project's own code prints such lines too, but then they seldom open or close the output.
    alone = not any(stop.effects.unlisted and stop.command.program != program for stop in stops)
    accused: set[int] = set()
    for line in _lines("fatal: " if program == "git" else program + ":", output):
        if _is_error_of(program, line):
            accused |= _blame(runs, line, found, alone or output.startswith(line) or line in output[-500:])
    return accused


def _is_error_of(program: str, line: str) -> bool:
    name, _, message = line.partition(":")
    if program == "git":
        return name == "fatal"
    if name.rpartition("/")[2] != program or " " in name:
        return False
    if program in _habits().name_themselves:
        return "warning" not in message.lower()
    return message.startswith((" error:", " command not found"))


def _blame(candidates: list[Stop], line: str, found: Complaints, trusted: bool) -> set[int]:
    """Blames the one command that the line can be about, and gives all that it may be about."""
    words = {word.strip("'\"‘’`:") for word in line.split()}
    named = [stop for stop in candidates if not words.isdisjoint(stop.command.args)]
    candidates = named or [stop for stop in candidates if stop.errors_shown] or candidates
    if len(candidates) == 1 and (named or trusted):
        found.blamed.append(2 * candidates[0].index)
    return {stop.index for stop in candidates}


def _read_git(stop: Stop, stops: list[Stop], output: str, explains: bool, found: Complaints) -> None:
    habits, subcommand = _habits(), stop.command.args[0]
    failure = succeeded = False
    for start in habits.git_failures.get(subcommand, ()):
        failure = failure or (start in output and any(line.startswith(start) for line in _lines(start, output)))
    if subcommand == "commit":
        succeeded = "] " in output and pattern(_COMMIT_LINE).search(output) is not None
    if not failure and not succeeded:
        if explains and subcommand in habits.git_explains:
            found.cleared.append(2 * stop.index + 1)
        return
    others = [other.command.args[:1] for other in stops if other is not stop and other.command.program == "git"]
    if (subcommand,) in others:
        return
    if succeeded:
        found.cleared.append(2 * stop.index + 1)
    elif subcommand != "commit" or ("status",) not in others or "husky - " in output:  # both say "nothing to commit"
        found.blamed.append(2 * stop.index)
