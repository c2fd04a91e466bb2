"""Finds the rule for each kind of claim."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType

from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling

Judge = Callable[[Claim, View], Ruling]


@cache
def builtin_rule(kind: str) -> ModuleType:
    """A module with a `judge` function, documented by its docstring."""
    return import_module(f"auditor_rules.{kind}")


def builtin_rules() -> dict[Kind, ModuleType]:
    return {kind: builtin_rule(kind) for kind in Kind}
