"""The shell's own commands that change its state or print the agent's words."""

from auditor.evidence.shell.paths import UNKNOWN, home_of, resolve
from auditor.evidence.shell.syntax import pattern, unescape
from auditor.evidence.shell.types import Command
from auditor.evidence.shell.words import Expander, Scope

_DECLARATIONS = frozenset({"export", "local", "declare", "readonly", "typeset"})
BUILTINS = _DECLARATIONS | {
    *("cd", "pushd", "popd", "set", "read", "unset", "echo", "printf"),
    *("exit", "break", "continue", "return", "true", "false", ":"),
}


def run_builtin(program: str, args: list[str], shell: Expander) -> None:
    scope = shell.scope
    if program in ("cd", "pushd"):
        folder = args[-1] if args else home_of(shell.start)
        if program == "pushd":
            scope.folders = (*scope.folders, scope.cwd)
        scope.previous, scope.cwd = scope.cwd, scope.previous if folder == "-" else resolve(scope.cwd, folder)
    elif program == "popd" and scope.folders:
        scope.cwd, scope.folders = scope.folders[-1], scope.folders[:-1]
    elif program == "set":
        set_options(args, scope)
    elif program in _DECLARATIONS:
        for word in args:
            assign(word, scope)
    elif program in ("read", "unset"):
        for name in args:
            scope.variables.pop(name, None)


def assign(word: str, scope: Scope) -> None:
    name, equals, value = word.partition("=")
    if value[:1] == "(" and value[-1] == ")":  # an array
        value = value[1:-1].replace('"', "").replace("'", "").replace("$", UNKNOWN + "$")
    if name[-1:] == "+":
        scope.variables.pop(name[:-1], None)
    elif equals:
        scope.variables[name] = value


def set_options(args: list[str], scope: Scope) -> None:
    enabled = True
    for word in args:
        if word[:1] in ("-", "+") and word[:2] != "--":
            enabled = word[0] == "-"
            if "e" in word:
                scope.errexit = enabled
        elif word == "errexit":
            scope.errexit = enabled
        elif word == "pipefail":
            scope.pipefail = enabled


def printed_text(command: Command) -> str:
    """What `echo`, `printf` or `cat` of a here-document prints."""
    args = command.args
    if command.program == "echo":
        flags = args[0] if args and args[0] in ("-e", "-n", "-ne", "-en") else ""
        text = " ".join(args[bool(flags) :])
        return (unescape(text) if "e" in flags else text) + ("" if "n" in flags else "\n")
    if command.program != "printf":
        return command.stdin
    template, *values = (args[1:] if args[:1] == ("--",) else args) or ("",)
    first, *rest = pattern(r"%[sdb]").split(unescape(template))
    rounds = range(0, min(len(values), 256) or 1, len(rest)) if rest and len(template) < 4096 else range(1)
    values += [""] * len(rest)
    return "".join(first + "".join(values[at + n] + text for n, text in enumerate(rest)) for at in rounds)
