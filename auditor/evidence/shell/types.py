"""The parts of a shell call."""

from enum import StrEnum

from msgspec import Struct

from auditor.model.trace import FileChange


class Command(Struct, gc=False):
    """One simple command of a script, with its wrappers (`env`, `timeout`, `uv run`, `npx`, `python -m`) removed."""

    program: str  # without folder, `.exe` or version: "pytest", "gate.sh"
    args: tuple[str, ...]  # unquoted, with variables that the script itself set filled in
    text: str  # as written, with wrappers and without redirections
    cwd: str = ""
    launcher: str = ""  # the program as written: "./scripts/gate.sh"
    stdin: str = ""  # a here-document or here-string
    log: str = ""  # the file that its output went to, directly or through `tee`
    shown: bool = True  # whether its output, filtered or not, can reach the step's result
    piped: bool = False  # reads another command's output
    filters: tuple[str, ...] = ()  # the programs that its output passed through
    background: bool = False


class Outcome(StrEnum):
    OK = "ok"
    FAILED = "failed"
    UNKNOWN = "unknown"  # it ran, or may have, and its status was not seen
    SUSPECT = "suspect"  # one of several commands that could have failed the step
    NOT_RUN = "not_run"


class Effects(Struct, frozen=True, gc=False):
    """What one command does to files. A path may be a folder or hold a glob."""

    changes: tuple[FileChange, ...] = ()
    reads: tuple[str, ...] = ()  # files whose content it shows
    searches: tuple[str, ...] = ()  # files and folders that it searches or lists
    restores: tuple[str, ...] = ()  # put back as git has them
    unlisted: bool = False  # it may change files that cannot be named
    read_only: bool = False  # it only looks: it runs none of the project's code and changes nothing
    prints_own_text: bool = False  # its output is the agent's words: `echo`, `cat <<EOF`


class Part(Struct, gc=False):
    """A command, how it ended, and what it does to files if it runs."""

    command: Command
    outcome: Outcome
    effects: Effects
