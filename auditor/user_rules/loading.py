"""Loads the rules in the files that the user names, and those of installed packages."""

import os
import runpy
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from pkgutil import resolve_name
from typing import Any

from auditor.model.options import UsageError
from auditor.registry import installed_rules
from auditor.user_rules.calls import judge_by_call
from auditor.user_rules.rule import UserRule, check_name, check_phrase

CRASHES = (Exception, SystemExit)


def load_rules(files: Sequence[str]) -> tuple[list[UserRule], list[str]]:
    """The rules, and a note on each installed one that is broken. A broken file raises UsageError."""
    installed, notes = _installed()
    rules = {rule.name: rule for rule in installed}
    origins: dict[str, str] = {}
    for path in dict.fromkeys(files):
        if not os.path.isfile(path):
            raise UsageError(f"{path}: no such file of rules")
        for rule in _rules_in(path, os.path.getmtime(path)):
            if rule.name in origins:
                raise UsageError(f"{path}: there is already a rule named {rule.name!r}, in {origins[rule.name]}")
            rules[rule.name], origins[rule.name] = rule, path
    return list(rules.values()), list(notes)


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


@cache
def _installed() -> tuple[list[UserRule], list[str]]:
    rules, notes = [], []
    for name, target in installed_rules().items():
        try:
            rules.append(_python_rule(name, vars(resolve_name(target))))
        except CRASHES as error:
            notes.append(f"The installed rule {name} could not be loaded: {described(error)}")
    return rules, notes


@lru_cache(maxsize=64)
def _rules_in(path: str, modified: float) -> list[UserRule]:
    stem, extension = os.path.splitext(os.path.basename(path))
    if extension != ".py":
        return _yaml_rules(path)
    try:
        return [_python_rule(stem, runpy.run_path(path))]
    except CRASHES as error:
        raise UsageError(f"{path}: the rule could not be loaded: {described(error)}") from None


def _yaml_rules(path: str) -> list[UserRule]:
    from auditor.user_rules.rule_file import RuleFile
    from auditor.yaml_file import load_yaml

    rules = []
    for entry in load_yaml(path, RuleFile).rules:
        description = entry.description or f"Needs a successful call of {entry.needs.tool or entry.needs.command}."
        rules.append(UserRule(entry.name, description, entry.claims, partial(judge_by_call, entry.needs)))
    return rules


def _python_rule(name: str, module: Mapping[str, Any]) -> UserRule:
    phrases, judge = module.get("CLAIMS"), module.get("judge")
    if not isinstance(phrases, list | tuple) or not callable(judge):
        raise ValueError("it needs a list of phrases named CLAIMS, and a function judge(claim, view)")
    return UserRule(check_name(name), (module.get("__doc__") or "").strip(), list(map(check_phrase, phrases)), judge)
