"""What one command does to files, by the role that programs.yaml gives it."""

from collections.abc import Callable

from auditor.evidence.shell import files, git, inline
from auditor.evidence.shell.files import Use
from auditor.evidence.shell.paths import UNKNOWN
from auditor.evidence.shell.programs import NO_CHANGE, READ_ONLY, UNLISTED, Program, listed, programs
from auditor.evidence.shell.types import Effects
from auditor.evidence.shell.wrappers import Call

_OWN_TEXT = Effects(read_only=True, prints_own_text=True)
_SYSTEM_FOLDERS = ("/usr/", "/bin/", "/sbin/", "/opt/homebrew/", "/nix/")
_FIXED = {"looks": READ_ONLY, "harmless": NO_CHANGE, "unlisted": UNLISTED, "": UNLISTED}


def effects_of(call: Call, args: list[str], stdin: str) -> Effects:
    launcher, program = call.words[0], programs().get(call.program)
    own = (
        "/" in launcher and not launcher.startswith(_SYSTEM_FOLDERS) and "env/" not in launcher
    )  # bin/test is no `test`
    if args and (args[-1] in ("--help", "--version") or args == ["version"]) and call.program != "echo":
        runs_project = own or (len(args) > 1 and program and program.role in ("python", "node"))
        return NO_CHANGE if runs_project else READ_ONLY
    if program is None or own:
        return UNLISTED
    role = program.role
    while program.subcommands and args:
        at = _subcommand_position(program, args)
        subcommand = program.subcommands.get(args[at]) if at < len(args) else None
        if subcommand is None:
            break
        program, args, role = subcommand, args[at + 1 :], subcommand.role or role
    return _FIXED.get(role) or _ROLES[role](Use(program, args, call.cwd, stdin))


def elsewhere(effects: Effects) -> Effects:
    """The local effects of a command that runs on another machine or in a container."""
    return _OWN_TEXT if effects.prints_own_text else READ_ONLY if effects.read_only else NO_CHANGE


def _subcommand_position(program: Program, args: list[str]) -> int:
    at = 0
    while at < len(args) and args[at][:1] == "-" and args[at] not in program.subcommands:
        at += 1 + (args[at] in program.valued)
    return at


def _prints(use: Use) -> Effects:
    """`echo "$output"` shows another command's words."""
    relays = any(word[:3] in (UNKNOWN + "$(", UNKNOWN + "<(") or word[:2] == UNKNOWN + "`" for word in use.args)
    return READ_ONLY if relays else _OWN_TEXT


def _concatenates(use: Use) -> Effects:
    return _OWN_TEXT if use.stdin and not use.args else files.reads(use)


def _by_verb(use: Use) -> Effects:
    """A client of some service: `gh pr view` only looks, and `gh pr merge` changes no file."""
    return NO_CHANGE if listed("looking_verbs").isdisjoint(use.args[:2]) else READ_ONLY


_ROLES: dict[str, Callable[[Use], Effects]] = {
    "prints": _prints,
    "concatenates": _concatenates,
    "client": _by_verb,
    **files.ROLES,
    **git.ROLES,
    **inline.ROLES,
}
