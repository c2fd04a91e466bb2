"""Finds the command behind `env`, `timeout`, `uv run`, `npx`, `docker exec` and the like."""

from functools import cache

from msgspec import Struct

from auditor.evidence.shell.paths import UNKNOWN, program_name, resolve
from auditor.packs import load_pack

_MAX_WRAPPERS = 12


class _Wrapper(Struct, frozen=True):
    """An entry of wrappers.yaml, which explains the fields."""

    wraps: bool
    valued: frozenset[str]
    folder: frozenset[str]
    starts: frozenset[str]
    script: frozenset[str]
    unless: frozenset[str]
    operands: int
    traits: frozenset[str]
    subcommands: "dict[str, _Wrapper]"


class Call(Struct, gc=False):
    words: list[str]  # the launcher, then its arguments
    program: str
    cwd: str
    script: str | None = None  # shell text that runs in its place
    remote: bool = False


def unwrap(words: list[str], cwd: str) -> Call:
    call = Call(words, program_name(words[0]), cwd)
    wrappers = _wrappers()
    for _ in range(_MAX_WRAPPERS):
        wrapper = wrappers.get(call.program)
        if wrapper is None or not _strip(call, wrapper):
            break
    return call


def is_assignment(word: str) -> bool:
    name, equals, _ = word.partition("=")
    return bool(equals) and name.removesuffix("+").isidentifier()


def _strip(call: Call, wrapper: _Wrapper) -> bool:
    """Removes one wrapper, and says whether another may follow."""
    words, index, operands = call.words, 1, wrapper.operands
    while index < len(words):
        word = words[index]
        index += 1
        if word[:1] == "-":
            name, equals, value = word.partition("=")
            if name in wrapper.unless or (word == "--" and not wrapper.wraps and not wrapper.starts):
                return False
            if name in wrapper.starts or (word == "--" and wrapper.wraps and not operands):
                return _enter(call, wrapper, words[index:])
            if name in wrapper.script or ("shell" in wrapper.traits and word[1:2] != "-" and word[-1] == "c"):
                return _hand_over(call, wrapper, words[index : index + 1])
            if name in wrapper.valued and not equals:
                value = "".join(words[index : index + 1])
                index += 1
            if name in wrapper.folder:
                call.cwd = resolve(call.cwd, value)
        elif word in wrapper.subcommands:
            wrapper = wrapper.subcommands[word]
            operands = wrapper.operands
        elif operands:
            operands -= 1
        elif wrapper.wraps:
            if not is_assignment(word) or "==" in word:
                return _enter(call, wrapper, words[index - 1 :])
        elif "bare" in wrapper.traits:
            call.words = [words[0], *words[index - 1 :]]
            break
        elif "scans" not in wrapper.traits:
            break
    return False


def _enter(call: Call, wrapper: _Wrapper, words: list[str]) -> bool:
    if not words:
        return False
    if "joins" in wrapper.traits:
        return _hand_over(call, wrapper, words)
    if "appends" in wrapper.traits:
        words = [word.replace("{}", UNKNOWN + "{}") for word in words] if "{}" in "".join(words) else [*words, UNKNOWN]
    call.words, call.program = words, program_name(words[0])
    call.remote |= "remote" in wrapper.traits
    return True


def _hand_over(call: Call, wrapper: _Wrapper, words: list[str]) -> bool:
    call.script = " ".join(words).replace(UNKNOWN + "{}", "$_").replace(UNKNOWN, "") if words else None
    call.remote |= "remote" in wrapper.traits
    return False


@cache
def _wrappers() -> dict[str, _Wrapper]:
    table: dict[str, _Wrapper] = {}
    for names, entry in load_pack("shell", "wrappers").items():
        sets = {key: frozenset(str(value).split()) for key, value in (entry or {}).items()}
        valued, folder, starts, script, unless, traits = (
            sets.get(key, frozenset()) for key in ("valued", "folder", "starts", "script", "unless", "is")
        )
        wraps = not starts and traits.isdisjoint(("tool", "bare", "shell", "scans"))
        operands = (entry or {}).get("operands", 0)
        for name in names.split(", "):
            *parents, last = name.split()
            level = table
            for parent in parents:
                level = level[parent].subcommands
            level[last] = _Wrapper(wraps, valued | folder, folder, starts, script, unless, operands, traits, {})
    return table
