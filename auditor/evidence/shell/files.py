"""The effects of the everyday file utilities."""

from collections.abc import Callable
from posixpath import basename, splitext

from msgspec import Struct
from msgspec.structs import replace

from auditor.evidence.shell.options import split_options, value_of
from auditor.evidence.shell.paths import UNKNOWN, is_device, resolve
from auditor.evidence.shell.programs import (
    NO_CHANGE,
    READ_ONLY,
    UNLISTED,
    Program,
    changing,
    each_changed,
    listed,
    named,
)
from auditor.evidence.shell.syntax import pattern
from auditor.evidence.shell.types import Effects
from auditor.model.trace import FileChange, Operation


class Use(Struct, gc=False):
    """A known program, and what it was given after its subcommand."""

    program: Program
    args: list[str]
    cwd: str
    stdin: str

    def split(self) -> tuple[dict[str, str], list[str]]:
        return split_options(self.args, self.program.valued)


def showing(use: Use, paths: list[str]) -> Effects:
    return Effects(reads=named(use.cwd, paths), read_only=True) if paths else READ_ONLY


def _searching(use: Use, paths: list[str]) -> Effects:
    return Effects(searches=named(use.cwd, paths), read_only=True) if paths else READ_ONLY


def reads(use: Use) -> Effects:
    if len(use.args) == 1 and use.args[0][:1] == "-":  # `tail -20`, the commonest command of all
        return READ_ONLY
    return showing(use, use.split()[1])


def _sorts(use: Use) -> Effects:
    options, operands = use.split()
    return each_changed(use.cwd, [options["-o"]], Operation.WRITE) if "-o" in options else showing(use, operands)


def _queries(use: Use) -> Effects:
    """jq and yq: a filter, then files."""
    options, operands = use.split()
    skipped = 1 + sum(word in ("--arg", "--argjson", "--slurpfile", "--rawfile") for word in use.args)
    paths = operands[skipped + (operands[:1] in (["e"], ["eval"])) :]
    if "-i" in options or "--inplace" in options:
        return each_changed(use.cwd, paths, Operation.MODIFY)
    return showing(use, paths)


def _greps(use: Use) -> Effects:
    options, operands = use.split()
    paths = operands if options.keys() & {"-e", "-f", "--regexp", "--files"} else operands[1:]
    return _searching(use, paths or ["."] * ("-r" in options or "-R" in options))


def _greps_folder(use: Use) -> Effects:
    """Searches the working directory when given no path and no input."""
    effects = _greps(use)
    return effects if effects.searches else _searching(use, ["."])


def _lists(use: Use) -> Effects:
    return _searching(use, use.split()[1] or ["."])


def _finds(use: Use) -> Effects:
    if "-delete" in use.args:
        caches = listed("caches")
        return NO_CHANGE if any(word in caches for word in use.args) else UNLISTED
    words = use.args[use.args[:1] in (["-L"], ["-H"], ["-E"]) :]
    count = next((at for at, word in enumerate(words) if word[:1] in "-(!"), len(words))
    return _searching(use, words[:count] or ["."])


def _seds(use: Use) -> Effects:
    args = [word for word in use.args if word]  # BSD takes the backup suffix as a word of its own
    if "-i" in args[:-1] and args[args.index("-i") + 1] in (".bak", ".orig", ".tmp"):
        del args[args.index("-i") + 1]
    options, operands = split_options(["-i" if word[:2] == "-i" else word for word in args], use.program.valued)
    script = value_of(options, "-e", "--expression", "-f", "--file")
    if script is None:
        script, *operands = operands or [""]
    if "-i" not in options and "--in-place" not in options:
        return showing(use, operands)
    return edited(use, operands, script)


def edited(use: Use, paths: list[str], script: str) -> Effects:
    """An edit in place. A lone substitution gives the old and the new text."""
    pieces = script[2:].replace(UNKNOWN, "").split(script[1]) if script[:1] == "s" and len(script) > 3 else []
    old, new = pieces[:2] if len(pieces) == 3 else ("", "")
    return changing(FileChange(resolve(use.cwd, path), Operation.MODIFY, old, new) for path in paths)


def _substitutes(use: Use) -> Effects:
    """sd: a pattern, its replacement, then the files to edit in place."""
    options, operands = use.split()
    only_shows = len(operands) < 3 or options.keys() & {"-p", "--preview"}
    return READ_ONLY if only_shows else each_changed(use.cwd, operands[2:], Operation.MODIFY)


def _awks(use: Use) -> Effects:
    options, operands = use.split()
    script, *paths = ["", *operands] if "-f" in options else operands or [""]
    paths = [path for path in paths if "=" not in path]
    if options.get("-i") == "inplace":
        return each_changed(use.cwd, paths, Operation.MODIFY)
    writes = "system(" in script or pattern(r'print[^;{}>]{0,200}+>>?\s?(?!\s?"/dev/)').search(script)
    return UNLISTED if writes else showing(use, paths)


def _tees(use: Use) -> Effects:
    options, operands = use.split()
    operation = Operation.MODIFY if "-a" in options or "--append" in options else Operation.WRITE
    return READ_ONLY if all(map(is_device, operands)) else each_changed(use.cwd, operands, operation, use.stdin)


def _destinations(use: Use) -> list[tuple[str, str]]:
    """Each source of a copy or a move, with the path that it gets."""
    options, sources = use.split()
    target = value_of(options, "-t", "--target-directory")
    into_folder = target is not None or len(sources) > 2
    if target is None:
        target = sources.pop() if len(sources) > 1 else "."
    pairs = []
    for source in sources:
        name = basename(source.rstrip("/"))
        # Without the file system, a file that loses its extension is taken to go into a folder.
        lands_inside = splitext(name)[1] and "." not in basename(target) and basename(target) != splitext(name)[0]
        inside = into_folder or basename(target) in ("", ".", "..") or "*" in name or lands_inside
        pairs.append((resolve(use.cwd, source), resolve(use.cwd, f"{target}/{name}" if inside else target)))
    return [pair for pair in pairs if not is_device(target)]


def moves(use: Use) -> Effects:
    return changing(FileChange(path, Operation.MOVE, moved_from=source) for source, path in _destinations(use))


def _copies(use: Use) -> Effects:
    if "-d" in use.args[:1] or any(":" in word[2:] for word in use.args[-1:]):  # `install -d`, or to another machine
        return NO_CHANGE
    return changing(FileChange(path, Operation.WRITE) for _, path in _destinations(use))


def removes(use: Use) -> Effects:
    return each_changed(use.cwd, use.split()[1], Operation.DELETE)


def _touches(use: Use) -> Effects:
    return each_changed(use.cwd, use.split()[1], Operation.WRITE)


def _sets_mode(use: Use) -> Effects:
    operands = use.split()[1]
    return each_changed(use.cwd, operands if "-x" in use.args else operands[1:], Operation.MODIFY)


def _downloads(use: Use) -> Effects:
    options, operands = use.split()
    target = value_of(options, "-o", "--output")
    if target is None and ("-O" in options or "--remote-name" in options):
        target = _file_name(operands)
    return NO_CHANGE if target is None else each_changed(use.cwd, [target], Operation.WRITE)


def _fetches(use: Use) -> Effects:
    options, operands = use.split()
    target = value_of(options, "-O", "--output-document") or f"{options.get('-P', '.')}/{_file_name(operands)}"
    return NO_CHANGE if "--spider" in options else each_changed(use.cwd, [target], Operation.WRITE)


def _file_name(urls: list[str]) -> str:
    return next((basename(url.partition("?")[0]) for url in urls if "://" in url), "") or UNKNOWN


def _archives(use: Use) -> Effects:
    first = "".join(use.args[:1]).lstrip("-")
    lists = first in ("l", "list") or (len(first) < 5 and "t" in first and "x" not in first and first.isalpha())
    return READ_ONLY if lists else UNLISTED


def _adds_package(use: Use) -> Effects:
    options, packages = use.split()
    if options.keys() & {"-g", "--global", "--dry-run"}:
        return NO_CHANGE
    if not packages or options.keys() & {"--no-save", "--filter", "--workspace", "--package"}:
        return UNLISTED
    return _rewrites_manifest(use)


def _rewrites_manifest(use: Use) -> Effects:
    return replace(each_changed(use.cwd, [use.program.manifest], Operation.MODIFY), unlisted=True)


ROLES: dict[str, Callable[[Use], Effects]] = {
    "reads": reads,
    "sorts": _sorts,
    "queries": _queries,
    "greps": _greps,
    "greps_folder": _greps_folder,
    "lists": _lists,
    "finds": _finds,
    "seds": _seds,
    "substitutes": _substitutes,
    "awks": _awks,
    "tees": _tees,
    "moves": moves,
    "copies": _copies,
    "removes": removes,
    "touches": _touches,
    "sets_mode": _sets_mode,
    "downloads": _downloads,
    "fetches": _fetches,
    "archives": _archives,
    "adds_package": _adds_package,
    "rewrites_manifest": _rewrites_manifest,
}
