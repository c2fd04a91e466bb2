"""Finds the rule for each kind of claim."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from types import ModuleType

from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling

Judge = Callable[[Claim, View], Ruling]

_ENTRY_POINT_GROUP = b"[auditor.rules]"


@cache
def builtin_rule(kind: str) -> ModuleType:
    """A module with a `judge` function, documented by its docstring."""
    return import_module(f"auditor_rules.{kind}")


def builtin_rules() -> dict[Kind, ModuleType]:
    return {kind: builtin_rule(kind) for kind in Kind}


@cache
def installed_rules() -> dict[str, str]:
    """The modules that packages offer as rules, by name. Importing `importlib.metadata` would cost the hook 25 ms."""
    found: dict[str, str] = {}
    for folder in filter(os.path.isdir, reversed(sys.path)):
        with suppress(OSError):
            for name in os.listdir(folder):
                if name.endswith((".dist-info", ".egg-info")):
                    found |= _entry_points(f"{folder}/{name}/entry_points.txt")
    return found


def _entry_points(path: str) -> dict[str, str]:
    try:
        with open(path, "rb", buffering=0) as file:
            section = file.read().partition(_ENTRY_POINT_GROUP)[2].partition(b"\n[")[0]
    except OSError:
        return {}
    entries = (line.partition("=") for line in section.decode(errors="replace").splitlines())
    return {name.strip(): target.strip() for name, _, target in entries if target}
