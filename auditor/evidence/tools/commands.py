"""Tells which check a command runs, from its program and arguments."""

import posixpath
from functools import cache, lru_cache

from msgspec.structs import replace

from auditor.evidence.shell.programs import programs
from auditor.evidence.shell.types import Command
from auditor.evidence.tools.arguments import Arguments, parse, paths, suffix
from auditor.evidence.tools.catalog import Tool, by_word, kinds, tools, vocabulary, words
from auditor.evidence.tools.tasks import Task, read_script, read_task
from auditor.evidence.tools.types import Invocation
from auditor.model.verdict import Kind

# What follows a task's or script's name goes to an unknown runner, so it is read by the common conventions.
_FORWARDED = "forwarded arguments"


def recognise(command: Command) -> Invocation | None:
    """The check that a command runs, or None if it is no check."""
    invocation = _recognise(command.program, command.args, command.launcher)
    if invocation and (scopes := _scopes_of_wrapper(command)):
        return replace(invocation, targets=(*scopes, *invocation.targets))
    return invocation


def _scopes_of_wrapper(command: Command) -> list[str]:
    """The package in `pnpm --filter api exec vitest`."""
    wrapper, *args = command.text.partition(f" {command.launcher or command.program}")[0].split() or [""]
    known = _programs().get(wrapper) if args and wrapper != command.program else None
    return parse(tuple(args), known[0][2]).scopes if known else []


@cache
def _programs() -> dict[str, list[tuple[list[str], str, Tool]]]:
    """For each program, its tools with their subcommands, the most specific first."""
    index: dict[str, list[tuple[list[str], str, Tool]]] = {}
    for name, tool in tools().items():
        for phrase in tool.run:
            program, *subcommands = phrase.split()
            index.setdefault(program, []).append((subcommands, name, tool))
    for entries in index.values():
        entries.sort(key=lambda entry: (-len(entry[0]), not entry[2].needs))
    return index


@cache
def _languages() -> dict[str, str]:
    return by_word(vocabulary().suffixes)


@lru_cache(maxsize=2048)
def _recognise(program: str, args: tuple[str, ...], launcher: str = "") -> Invocation | None:
    # `./build` is the project's own script, while `.venv/bin/pytest` and `./gradlew` are the tools.
    if "/" in launcher and "bin/" not in launcher and (script := _script(launcher, args)):
        return script
    for subcommands, name, tool in _programs().get(program, ()):
        parsed = parse(args, tool)
        if parsed.operands[: len(subcommands)] != subcommands or (tool.needs and not parsed.has(tool.needs)):
            continue
        if parsed.options & (words(vocabulary().never) - words(tool.needs)) or parsed.has(tool.never):
            return None
        del parsed.operands[: len(subcommands)], parsed.positions[: len(subcommands)]
        if tool.operands in ("task", "tasks"):
            return _tasks(" ".join([program, *subcommands]), tool, parsed, args)
        return _direct(name, tool, parsed)
    if program in vocabulary().interpreters:
        return _interpreted(program, args)
    if "/" in launcher or ("." in program and suffix(program) in _languages()):
        return _script(launcher or program, args)
    return _guessed(program, args)


def _guessed(program: str, args: tuple[str, ...]) -> Invocation | None:
    """`buf lint`, `dbt test`, `tflint`."""
    known = programs().get(program)
    if not program or (known and known.role not in ("", "unlisted", "client")) or words(vocabulary().never) & set(args):
        return None
    name = "lint" if program.endswith("lint") else next((arg for arg in args if arg[:1] != "-"), "")
    if name not in words(vocabulary().subcommands) or not (task := read_task(name, set(args))):
        return None
    tool = program if program.endswith("lint") else f"{program} {name}"
    return Invocation(tool, task.kinds, silent=Kind.LINT in task.kinds, wrapper=True, guessed=True)


def _shown(shown: frozenset[Kind], tool: Tool, parsed: Arguments) -> frozenset[Kind]:
    for options, instead in tool.when.items():
        if parsed.has(options):
            shown = kinds(instead)
    for options, dropped in tool.drops.items():
        if parsed.has(options):
            shown -= kinds(dropped)
    return shown


def _direct(name: str, tool: Tool, parsed: Arguments) -> Invocation | None:
    if parsed.operands and parsed.operands[0] in words(tool.never):
        return None
    rewrites = parsed.has(tool.writes) or bool(tool.checks and not parsed.has(tool.checks))
    shown = frozenset() if rewrites and tool.formats else _shown(kinds(tool.kinds), tool, parsed)
    invocation = Invocation(
        name, shown, words(tool.languages), silent=tool.silent, formats=tool.formats, rewrites=rewrites
    )
    return _select(replace(invocation, wrapper=tool.wrapper), tool, parsed)


def _select(invocation: Invocation, tool: Tool, parsed: Arguments) -> Invocation:
    """Adds what the arguments say about the breadth of the run."""
    operands = [] if tool.operands == "none" else paths(parsed.operands)
    filters = [value for value in parsed.filters if value not in ("", ".", ".*") and not value.startswith("not ")]
    if tool.operands == "names":
        filters, operands = filters + operands, []
    elif tool.operands == "patterns":
        filters += [operand for operand in operands if _is_pattern(operand)]
        operands = [operand for operand in operands if not _is_pattern(operand)]
    targets = (*invocation.targets, *parsed.scopes, *operands)
    narrowed = bool(filters) or parsed.has(tool.narrows) or any(map(_is_narrow, operands))
    return replace(invocation, targets=targets, narrowed=invocation.narrowed or narrowed, name_filter=" ".join(filters))


def _is_pattern(operand: str) -> bool:
    """JavaScript runners take any part of a file's name where others take a path."""
    return not ("/" in operand or "." in operand or "*" in operand or operand in words(vocabulary().folders))


def _is_narrow(target: str) -> bool:
    """Whether it names a file, a test module or a single test. `tests/*.py` is as wide as its folder."""
    name = posixpath.basename(target)
    if name.startswith(("*", "test_*")):
        return False
    if "::" in target or suffix(name) in _languages() or name.endswith((".test", ".spec")):
        return True
    return any(piece.startswith("test_") or piece.endswith("_test") for piece in name.split("."))


def _tasks(runner: str, tool: Tool, parsed: Arguments, args: tuple[str, ...]) -> Invocation | None:
    if tool.operands == "task" and parsed.operands:
        names, rest = parsed.operands[:1], args[parsed.positions[0] + 1 :]
        if tool.launches and _is_launched(names[0], tool):
            launched = _recognise(posixpath.basename(names[0]), rest, names[0])
            return launched and replace(launched, targets=(*_own_scopes(tool, parsed, args), *launched.targets))
        scopes, forwarded = parsed.scopes, tuple(arg for arg in rest if arg not in parsed.scopes)
    else:
        cut = args.index("--") if "--" in args else len(args)
        operands = [operand for operand, at in zip(parsed.operands, parsed.positions, strict=True) if at < cut]
        names = parsed.tasks or paths(operands) or [""]
        scopes, forwarded = parsed.scopes, args[cut + 1 :]
        if not parsed.tasks and len(names) > 1:
            forwarded += tuple(name for name in names[1:] if "/" in name or _is_narrow(name))
            names = [name for name in names if name not in forwarded]
    found = {name: task for name in names if (task := _task(name, tool, parsed))}
    if not found:
        return None
    invocation = Invocation(
        " ".join([runner, *found]).strip(),
        _shown(frozenset().union(*(task.kinds for task in found.values())), tool, parsed),
        words(tool.languages),
        tuple(scopes),
        narrowed=bool(parsed.filters),
        formats=all(task.formats for task in found.values()),
        rewrites=any(task.rewrites for task in found.values()),
        wrapper=True,
    )
    invocation = _forward(invocation, tuple(arg for arg in forwarded if arg not in words(tool.scopes)))
    return replace(invocation, name_filter=" ".join(parsed.filters)) if parsed.filters else invocation


def _is_launched(name: str, runner: Tool) -> bool:
    """`pnpm vitest` and `bun x.ts` start a program, while `pnpm build` runs a task."""
    known = _programs().get(name, ())
    return suffix(name) in _languages() or any(tool.languages in ("", runner.languages) for _, _, tool in known)


def _own_scopes(tool: Tool, parsed: Arguments, args: tuple[str, ...]) -> list[str]:
    return parse(args[: parsed.positions[0]], tool).scopes


def _task(name: str, tool: Tool, parsed: Arguments) -> Task | None:
    if name in tool.tasks:
        return Task(kinds(tool.tasks[name]))
    own_name = name.rpartition(":")[2] if name.startswith(":") else name  # Gradle's `:module:task`
    return None if name in words(tool.never) else read_task(own_name, parsed.options)


def _forward(invocation: Invocation, args: tuple[str, ...], paths_only: bool = False) -> Invocation:
    conventions = tools()[_FORWARDED]
    parsed = parse(args, conventions)
    # After an unknown option, or given to a script, a bare word is more likely a setting than a pattern.
    parsed.operands = [
        operand
        for operand, at in zip(parsed.operands, parsed.positions, strict=True)
        if operand != "run" and not (_is_pattern(operand) and (paths_only or _follows_option(args, at)))
    ]
    return _select(invocation, conventions, parsed)


def _follows_option(args: tuple[str, ...], at: int) -> bool:
    return at > 0 and args[at - 1].startswith("-") and args[at - 1] not in ("--", "--run") and "=" not in args[at - 1]


def _interpreted(program: str, args: tuple[str, ...]) -> Invocation | None:
    for position, arg in enumerate(args):
        if arg in words(vocabulary().interpreters[program]):
            return None
        if not arg.startswith("-") and suffix(arg) in _languages():
            return _recognise(posixpath.basename(arg), args[position + 1 :], arg)
    return None


def _script(path: str, args: tuple[str, ...]) -> Invocation | None:
    name = posixpath.basename(path)
    language = _languages().get(suffix(name), "")
    stem = name.rpartition(".")[0] if language else name
    shell = language in ("", "shell")
    parsed = parse(args, tools()[_FORWARDED])
    task = read_script(stem, parsed.options, shell)
    if task is None or parsed.has(vocabulary().never):
        return None
    # `test_parser.py` is one file of tests, while `run_tests.py` runs them all.
    single = Kind.TESTS in task.kinds and (_is_narrow(stem) or (not shell and stem.startswith("test-")))
    invocation = Invocation(
        name,
        task.kinds,
        frozenset() if shell else frozenset([language]),
        (path,) if single else (),
        narrowed=single,
        formats=task.formats,
        rewrites=task.rewrites,
        wrapper=True,
    )
    return _forward(invocation, args, paths_only=True)
