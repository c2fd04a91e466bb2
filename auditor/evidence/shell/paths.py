"""Turns the words of a command into paths."""

from functools import lru_cache
from posixpath import normpath

from auditor.evidence.shell.syntax import pattern

# Precedes a variable or substitution whose value is not known, so that a `$` in a file's name is not taken for one.
UNKNOWN = "\0"


def resolve(cwd: str, path: str) -> str:
    if path[1:3] == ":\\":
        path = path.replace("\\", "/")
    if path[:1] == "/":
        if cwd[1:2] == ":" and path[2:3] == "/":  # Git Bash writes C:/ as /c/
            path = f"{path[1].upper()}:{path[2:]}"
    elif cwd and path[1:3] != ":/" and path[:1] not in ("~", UNKNOWN):
        path = f"{cwd.rstrip('/')}/{path}"
    return normpath(path) if "/." in path or "//" in path or path[-1:] == "/" or path[:2] == "./" else path


def is_device(path: str) -> bool:
    return path.startswith(("/dev/", "/proc/")) or path in ("-", "", "NUL", "nul")


def home_of(cwd: str) -> str:
    """The home folder that `cwd` lies in, else `~`."""
    match = pattern(r"(?:[A-Za-z]:)?/(?:Users|home)/[^/]+|/root(?![^/])").match(cwd)
    return match[0] if match else "~"


@lru_cache(maxsize=512)
def program_name(launcher: str) -> str:
    """Without folder, `.exe` or version."""
    name = launcher.replace("\\", "/").rpartition("/")[2]
    name = name.partition("@")[0].partition("==")[0].removesuffix(".exe").removesuffix(".cmd") or name
    versioned = name[-1:].isdigit() and pattern(
        r"(python|pypy|pip|ruby|php|perl|node|[a-z+-]+(?=-))-?[\d.]+"
    ).fullmatch(name)
    return versioned[1] if versioned else name
