"""Loads the YAML that ships with the rules: vocabulary and tool definitions."""

import os
from functools import cache
from importlib import import_module
from typing import Any

_ROOT: str = import_module("auditor_rules").__path__[0]


@cache
def pack_names(folder: str) -> tuple[str, ...]:
    names = os.listdir(os.path.join(_ROOT, folder))
    return tuple(sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml")))


@cache
def load_pack(folder: str, name: str) -> Any:
    import yaml

    with open(os.path.join(_ROOT, folder, f"{name}.yaml"), "rb") as file:
        return yaml.load(file, yaml.CSafeLoader)
