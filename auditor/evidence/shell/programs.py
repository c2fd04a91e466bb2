"""What is known of each program, from programs.yaml, and the effects that many of them share."""

from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from auditor.evidence.shell.paths import UNKNOWN, is_device, resolve
from auditor.evidence.shell.types import Effects
from auditor.model.trace import FileChange, Operation
from auditor.packs import load_pack

READ_ONLY = Effects(read_only=True)
UNLISTED = Effects(unlisted=True)
NO_CHANGE = Effects()


class Program(Struct):
    role: str
    valued: frozenset[str]
    subcommands: "dict[str, Program]"
    manifest: str = ""


@cache
def programs() -> dict[str, Program]:
    pack = load_pack("shell", "programs")
    table: dict[str, Program] = {}

    def entries(names: str) -> Iterable[Program]:
        for name in names.split(","):
            level = table
            for word in name.split():
                entry = level.get(word) or level.setdefault(word, Program("", frozenset(), {}))
                level = entry.subcommands
            yield entry

    for role, names in pack["roles"].items():
        for entry in entries(names):
            entry.role = role
    for names, options in pack["valued"].items():
        for entry in entries(names):
            entry.valued = frozenset(options.split())
    for manifest, names in pack["manifests"].items():
        for entry in entries(names):
            entry.role, entry.manifest = entry.role or "adds_package", manifest
    return table


@cache
def listed(name: str) -> frozenset[str]:
    """One of the plain word lists of programs.yaml."""
    return frozenset(load_pack("shell", "programs")[name].split())


def named(cwd: str, words: Iterable[str]) -> tuple[str, ...]:
    """The paths among these words that are known and are files or folders."""
    paths = [resolve(cwd, word) for word in words if not is_device(word)]
    return tuple([path for path in paths if UNKNOWN not in path])


def changing(changes: Iterable[FileChange], unlisted: bool = False) -> Effects:
    """A change whose path is not known is unlisted, unless it lies in the scratch folder."""
    known = []
    for change in changes:
        if UNKNOWN not in change.path and UNKNOWN not in change.moved_from:
            text = change.new_text
            known.append(
                change
                if UNKNOWN not in text
                else FileChange(change.path, change.operation, new_text=text.replace(UNKNOWN, ""))
            )
        elif change.path.startswith("/tmp/") and not change.moved_from:
            known.append(FileChange(change.path.partition(UNKNOWN)[0] + "*", change.operation))
        else:
            unlisted = True
    return Effects(tuple(known), unlisted=unlisted)


def each_changed(cwd: str, words: Iterable[str], operation: Operation, new_text: str = "") -> Effects:
    return changing(
        FileChange(resolve(cwd, word), operation, new_text=new_text) for word in words if not is_device(word)
    )
