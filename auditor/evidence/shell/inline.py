"""The effects of scripts written in the command itself. They are read, never run."""

from collections.abc import Callable

from msgspec import Struct, field
from msgspec.structs import replace

from auditor.evidence.shell.files import Use, edited
from auditor.evidence.shell.options import split_options, value_of
from auditor.evidence.shell.paths import UNKNOWN, is_device, resolve
from auditor.evidence.shell.programs import NO_CHANGE, UNLISTED, changing, listed, named
from auditor.evidence.shell.syntax import pattern
from auditor.evidence.shell.types import Effects
from auditor.model.trace import FileChange, Operation

_MAX_LENGTH = 100_000

_PYTHON_IMPORT = r"from ([\w.]++) import |import ([\w., ]++)"
_STRING = r"""(?:'[^'\n]*+'|"[^"\n]*+"|`[^`\n$]*+`)"""
_LITERAL = rf"{_STRING}|\[(?:\s*+{_STRING}\s*+,?)++\s*+\]"
_ARGUMENT = rf"\s*+(?:({_STRING}|[\w$]++)\s*+[,)])?"
_NODE_CALL = rf"\b(Bun\.\w++|Deno\.\w++|\w++)\((?={_ARGUMENT}{_ARGUMENT})"
_NODE_BINDING = rf"(?<![\w$.])([\w$]++)(?:\s*+=(?![=>])|\s++of\b)\s*+(?:({_LITERAL}|[\w$]++)[ \t]*+(?:[;,)\n]|\Z))?"
_NODE_IMPORT = rf"(?:require\(|import\(|from |import )\s*+({_STRING})"
_NODE_OPERATIONS = {"writes": Operation.WRITE, "appends": Operation.MODIFY, "deletes": Operation.DELETE}


class Accesses(Struct):
    """What a script does, with paths as it gives them."""

    changes: list[FileChange] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    unlisted: bool = False
    self_contained: bool = True  # it uses neither the project's code nor the network


def _effects(script: str, cwd: str, scan: Callable[[str], Accesses]) -> Effects:
    if not script or len(script) > _MAX_LENGTH:
        return UNLISTED
    found = scan(script)
    reads = named(cwd, dict.fromkeys(found.reads))
    changes = {}
    for change in found.changes:
        if not is_device(change.path):
            path, source = resolve(cwd, change.path), change.moved_from and resolve(cwd, change.moved_from)
            operation = Operation.MODIFY if change.operation is Operation.WRITE and path in reads else change.operation
            changes[path, operation] = replace(change, path=path, operation=operation, moved_from=source)
    effects = changing(changes.values(), found.unlisted)
    looks = found.self_contained and not changes and not found.unlisted
    return replace(effects, reads=reads, read_only=looks)


def _python(use: Use) -> Effects:
    options, operands = use.split()
    if "-c" not in options and operands[:1] not in ([], ["-"]):
        return UNLISTED
    return _effects(options.get("-c", use.stdin), use.cwd, _scan_python)


def _scan_python(script: str) -> Accesses:
    found = Accesses()
    if any(word in script for word in listed("python_file_words")):
        from auditor.evidence.shell.python_source import scan_python  # `ast` is slow to import

        found = scan_python(script)
    for package, modules in pattern(_PYTHON_IMPORT).findall(script):
        for module in [package] if package else modules.split(","):
            found.self_contained &= module.strip().partition(" ")[0].partition(".")[0] in listed("plain_modules")
    return found


def _node(use: Use) -> Effects:
    options, operands = use.split()
    script = value_of(options, "-e", "--eval", "-p", "--print")
    if script is None and operands[:1] in ([], ["-"]):
        script = use.stdin
    return _effects(script or "", use.cwd, _scan_node)


def _scan_node(script: str) -> Accesses:
    modules = {name[1:-1].removeprefix("node:") for name in pattern(_NODE_IMPORT).findall(script)}
    found = Accesses(unlisted="child_process" in modules or "$`" in script)
    found.self_contained = "fetch(" not in script and all(
        name in listed("plain_modules") or name.endswith(".json") for name in modules
    )
    kinds = {name: kind for kind in (*_NODE_OPERATIONS, "reads", "moves", "copies") for name in listed(f"node_{kind}")}
    calls = [call for call in pattern(_NODE_CALL).findall(script) if call[0] in kinds]
    values: dict[str, list[str]] = {}

    def paths(argument: str) -> list[str]:
        return [text[1:-1] for text in pattern(_STRING).findall(argument)] or values.get(argument, [UNKNOWN])

    for name, value in pattern(_NODE_BINDING).findall(script) if calls else ():
        values[name] = (values.get(name, []) + paths(value))[:64]
    for function, first, second in calls[:200]:
        kind = kinds[function]
        if kind == "reads":
            found.reads += paths(first)
        elif kind in _NODE_OPERATIONS:
            found.changes += [FileChange(path, _NODE_OPERATIONS[kind]) for path in paths(first)]
        else:
            found.changes += transfers(paths(first), paths(second), kind == "moves")
    found.unlisted |= len(calls) > 200
    return found


def transfers(sources: list[str], targets: list[str], moves: bool) -> list[FileChange]:
    if not moves:
        return [FileChange(target, Operation.WRITE) for target in targets]
    if len(sources) != len(targets):
        return [FileChange(UNKNOWN, Operation.MOVE)]
    return [FileChange(new, Operation.MOVE, moved_from=old) for old, new in zip(sources, targets, strict=True)]


def _perl(use: Use) -> Effects:
    args = [word.partition(".")[0] if word[:1] == "-" else word for word in use.args]  # drops the suffix of -pi.bak
    options, operands = split_options(args, use.program.valued)
    script = value_of(options, "-e", "-E")
    if "-i" in options:
        return edited(use, operands, script or "")
    filters = (
        script
        and options.keys() & {"-n", "-p"}
        and not any(word in script for word in ("open", "system", "`", "File."))
    )
    return Effects(reads=named(use.cwd, operands), read_only=True) if filters else UNLISTED


def _sources(use: Use) -> Effects:
    """Loading an environment changes nothing; any other file is a script."""
    return NO_CHANGE if use.args and use.args[0].endswith(tuple(listed("environment_files"))) else UNLISTED


ROLES: dict[str, Callable[[Use], Effects]] = {"python": _python, "node": _node, "perl": _perl, "sources": _sources}
