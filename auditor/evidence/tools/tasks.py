"""What the name of a task or script says about it."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from auditor.evidence.tools.catalog import by_word, vocabulary
from auditor.model.verdict import Kind

_KINDS = {"tests": Kind.TESTS, "lint": Kind.LINT, "types": Kind.TYPES, "build": Kind.BUILD}


class Task(Struct, frozen=True, gc=False):
    kinds: frozenset[Kind]
    formats: bool = False
    rewrites: bool = False


@cache
def _meanings() -> dict[str, str]:
    return by_word(vocabulary().task_words)


def _meanings_in(name: str) -> list[str]:
    found = [word.lower() for word in re.findall(r"[A-Z]?[a-z0-9]+|[A-Z0-9]+(?![a-z])", name)]
    return [_meanings().get(word, "") for word in found]


def read_task(name: str, options: set[str]) -> Task | None:
    return _read_task(name, "--check" in options, not options.isdisjoint(("--fix", "--write")))


@lru_cache(maxsize=1024)
def _read_task(name: str, checks: bool, fixes: bool) -> Task | None:
    meanings = _meanings_in(name)
    if "never" in meanings or meanings[:1] == ["action"] or (meanings[:1] == ["fix"] and "" in meanings):
        return None
    if "suite" in meanings and "" not in meanings:
        meanings.append("tests")
    checks = checks or "check" in meanings
    fixes = fixes or "fix" in meanings
    named = [_KINDS[meaning] for meaning in meanings if meaning in _KINDS]
    if "format" in meanings and Kind.TESTS not in named:
        if checks or named:
            return Task(frozenset(named or [Kind.LINT]), formats=checks, rewrites=fixes or not checks)
        return Task(frozenset(), formats=True, rewrites=True)
    if "joiner" not in meanings:
        named = _main_kind(named)
    if named or checks:
        return Task(frozenset(named), rewrites=fixes and Kind.TESTS not in named)
    return Task(frozenset(), rewrites=True) if meanings == ["fix"] else None


def _main_kind(named: list[Kind]) -> list[Kind]:
    """`build:test` builds and `lint:tests` lints, but `test:types` and `lint:types` check types."""
    if Kind.TYPES in named and named[0] is not Kind.BUILD:
        return [Kind.TYPES]
    return [Kind.LINT] if Kind.LINT in named else named[:1]


def read_script(stem: str, options: set[str], shell: bool) -> Task | None:
    """Stricter than a task, since `build_index.py` and `check_prices.py` are programs that do work of their own."""
    task = read_task(stem, options)
    if task is None or "" not in _meanings_in(stem) or Kind.TESTS in task.kinds:
        return task
    return task if shell and task.kinds else None
