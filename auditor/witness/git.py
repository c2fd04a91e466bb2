"""Reads a repository through git, without letting its configuration run a program or changing it."""

import os
import subprocess
from functools import cached_property

from msgspec import Struct

from auditor.model.options import UsageError

Lines = dict[str, tuple[int, int]]  # added and removed, by path from the top of the repository

_TIME_LIMIT_S = 120
_SETTINGS = {
    "core.fsmonitor": "false",
    "core.hooksPath": os.devnull,
    "log.showSignature": "false",
    "diff.autoRefreshIndex": "false",
}
_ENVIRONMENT = {
    "GIT_OPTIONAL_LOCKS": "0",
    "GIT_NO_LAZY_FETCH": "1",
    "GIT_ALLOW_PROTOCOL": "",  # stops the lazy fetch of a git too old for the switch above
    "GIT_TERMINAL_PROMPT": "0",
    "LC_ALL": "C",
}
# A git too old to take settings from the environment refuses this option, and so never runs without them.
_NEEDS_2_31 = "--config-env=auditor.locale=LC_ALL"
_FILTER_OFF = {"clean": "", "smudge": "", "process": "", "required": "false"}
# To tell whether a submodule is dirty, git would run in it, under its configuration.
_NO_SUBMODULES = "--ignore-submodules=dirty"
_NUMSTAT = ("--numstat", "-z", "-M", "--no-ext-diff", "--no-textconv", _NO_SUBMODULES)


class GitError(UsageError):
    """Git could not answer."""


class Move(Struct, frozen=True):
    """An entry of HEAD's reflog."""

    commit: str
    time: int
    action: str  # "commit (amend)", "checkout", "reset"


class Repository:
    def __init__(self, folder: str) -> None:
        self.top = self.folder = os.path.realpath(folder)
        self._settings = dict(_SETTINGS)
        if not os.path.isdir(folder):
            raise GitError("no such folder")
        self.top = self._git("rev-parse", "--show-toplevel").removesuffix("\n")
        for key in self._git("config", "--list", "--name-only", "-z").split("\0"):
            if key.startswith("filter."):
                self._settings |= {f"{key.rpartition('.')[0]}.{name}": off for name, off in _FILTER_OFF.items()}

    def commit_named(self, name: str) -> str | None:
        """The full hash. Only what this returns is passed on to other commands."""
        if name.startswith(("-", "^")) or "\0" in name:
            return None
        found = self._git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}", may_fail=True)
        return found.strip() or None

    @cached_property
    def moves(self) -> list[Move]:
        """Oldest first."""
        listing = self._git("log", "-g", "-z", "--date=unix", "--format=%H %gd %gs", "HEAD", "--", may_fail=True)
        entries = (entry.split(" ", 2) for entry in reversed(listing.split("\0")) if entry)
        return [Move(commit, int(when[6:-1]), text.partition(":")[0]) for commit, when, text in entries]

    @cached_property
    def status(self) -> dict[str, str]:
        """Git's two-letter code for each uncommitted path."""
        fields = iter(self._git("status", "--porcelain", "-z", "-uall", "--renames", _NO_SUBMODULES).split("\0"))
        entries = {}
        for entry in filter(None, fields):
            entries[entry[3:]] = entry[:2]
            if "R" in entry[:2] or "C" in entry[:2]:
                next(fields)  # its former name
        return entries

    @cached_property
    def tracked(self) -> list[str]:
        return self._git("ls-files", "-z").split("\0")[:-1]

    def lines_of(self, commit: str) -> Lines:
        return _lines(self._git("diff-tree", "-r", "--root", "--no-commit-id", *_NUMSTAT, commit, "--"))

    def lines_between(self, base: str, tip: str | None) -> Lines:
        """Up to the working tree when there is no `tip`. Untracked files are not counted."""
        if tip:
            return _lines(self._git("diff-tree", "-r", *_NUMSTAT, base, tip, "--"))
        found = _lines(self._git("diff-index", *_NUMSTAT, base, "--"))
        # The index is not refreshed, so a file that was only touched may be listed too.
        changed = self.status.keys() | self.lines_between(base, "HEAD").keys()
        return {path: lines for path, lines in found.items() if path in changed}

    def changed_at(self, path: str) -> float:
        """When the file was last written or renamed; for a missing one, its nearest folder."""
        place = os.path.join(self.top, path)
        while not os.path.lexists(place):
            place = os.path.dirname(place)
        status = os.lstat(place)
        return max(status.st_mtime, status.st_ctime)

    def _git(self, *arguments: str, may_fail: bool = False) -> str:
        # A hook that calls us has GIT_DIR and the like set, for a repository that may be another.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment |= _ENVIRONMENT | {"GIT_CONFIG_COUNT": str(len(self._settings))}
        for index, (key, value) in enumerate(self._settings.items()):  # unlike -c, this takes any filter's name
            environment |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
        command = ["git", "--no-pager", _NEEDS_2_31, "-C", self.top, *arguments]
        try:
            done = subprocess.run(
                command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIME_LIMIT_S
            )
        except FileNotFoundError:
            raise GitError("git is not installed") from None
        except subprocess.TimeoutExpired:
            raise GitError(f"git {arguments[0]} took more than {_TIME_LIMIT_S} s") from None
        if done.returncode and not may_fail:
            raise GitError(done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: "))
        return os.fsdecode(done.stdout)


def _lines(numstat: str) -> Lines:
    lines: Lines = {}
    fields = iter(numstat.split("\0"))
    for entry in filter(None, fields):
        added, removed, path = entry.split("\t", 2)
        if not path:  # a rename: the old name and the new follow
            _, path = next(fields), next(fields)
        lines[path] = (0, 0) if added == "-" else (int(added), int(removed))
    return lines
