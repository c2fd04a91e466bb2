"""What a user's rule is, whether YAML or Python wrote it."""

import re
from collections.abc import Callable

from msgspec import Struct

from auditor.evidence.view import View
from auditor.model.verdict import Kind, Ruling
from auditor.user_rules.phrases import UserClaim, compiled


class UserRule(Struct, frozen=True):
    name: str  # the kind of its claims
    description: str
    phrases: list[str]
    judge: Callable[[UserClaim, View], Ruling | None]


def check_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]{0,39}", name):
        raise ValueError(f"{name!r} is no name for a rule; use up to 40 letters, digits, - and _")
    if name in list(Kind):
        raise ValueError(f"{name!r} is a built-in kind of claim; choose another name")
    return name


def check_phrase(phrase: str) -> str:
    compiled(phrase)
    return phrase
