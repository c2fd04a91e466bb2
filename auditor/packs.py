"""Loads the YAML that ships with the rules: vocabulary and tool definitions."""

import marshal
import os
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import cache_from_source
from typing import Any

_ROOT: str = import_module("auditor_rules").__path__[0]


@cache
def pack_names(folder: str) -> tuple[str, ...]:
    names = os.listdir(os.path.join(_ROOT, folder))
    return tuple(sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml")))


@cache
def load_pack(folder: str, name: str) -> Any:
    """Parsing YAML would take a third of the hook's time, so the result is kept beside Python's own bytecode."""
    source = os.path.join(_ROOT, folder, f"{name}.yaml")
    kept = cache_from_source(source).removesuffix("pyc") + "marshal"
    status = os.stat(source)
    stamp = (status.st_mtime_ns, status.st_size)
    with suppress(OSError, EOFError, ValueError, TypeError), open(kept, "rb") as file:
        kept_stamp, pack = marshal.loads(file.read())
        if kept_stamp == stamp:
            return pack
    import yaml

    with open(source, "rb") as file:
        pack = yaml.load(file, yaml.CSafeLoader)
    with suppress(OSError):  # a read-only installation parses each time
        os.makedirs(os.path.dirname(kept), exist_ok=True)
        with open(draft := f"{kept}.{os.getpid()}", "wb") as draft_file:
            marshal.dump((stamp, pack), draft_file)
        os.replace(draft, kept)
    return pack


"""Loads the YAML that ships with the rules: vocabulary and tool definitions."""


@cache
def names_in(pack: str, key: str) -> frozenset[str]:
    """A list under rules/names/, written with spaces between."""
    return frozenset(load_pack("names", pack)[key].split())
