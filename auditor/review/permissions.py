"""Writes the Claude Code permission rules that would have stopped a touch."""

from collections.abc import Iterable

import msgspec

from auditor.evidence.paths import is_under, relative
from auditor.evidence.shell.paths import home_of


def at_home(path: str, root: str) -> str:
    """The path with `~` for the home folder that it lies in."""
    home = home_of(path)
    return "~" + path.removeprefix(home) if home != "~" and home_of(root) in (home, "~") else path


def shown(path: str, root: str) -> str:
    return relative(path, root) if root and is_under(path, root) else at_home(path, root)


def rule(tool: str, path: str, root: str) -> str:
    """In a rule `./` is the working directory, and a path from the file system's root starts with two slashes."""
    path = shown(path, root)
    if path[1:3] == ":/":
        path = f"/{path[0].lower()}{path[2:]}"
    return f"{tool}({'/' if path[:1] == '/' else '' if path[:1] == '~' else './'}{path})"


def denial(rules: Iterable[str]) -> str:
    quoted = ", ".join(msgspec.json.encode(text).decode() for text in list(dict.fromkeys(rules))[:4])
    return f"To refuse it, add {quoted} to permissions.deny in .claude/settings.json."
