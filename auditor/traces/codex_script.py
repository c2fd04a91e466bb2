"""Codex's code mode, where one JavaScript program calls the tools. The program is scanned, never run."""

import re
from typing import Any

from auditor.model.trace import GapKind, Status
from auditor.traces.tool_results import Outcome, json_value, receipt, without_status

# An unclosed string or comment runs to the end, which keeps the scan linear.
_TOKEN = r"""(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?|[\w$]+|\S"""
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_QUOTES = ("'", '"', "`")
_VALUE_ENDS = frozenset(",;)}") | {"const", "let", "var", "await", "text"}
_MAX_ARGUMENT_TOKENS = 200


def script_calls(script: str) -> list[tuple[str, dict[str, Any] | None]]:
    """Each `tools.name(...)` with its literal arguments; None for arguments that the program computes."""
    tokens = [token for token in re.findall(_TOKEN, script) if not token.startswith(("//", "/*"))] + [";"] * 5
    constants: dict[str, str] = {}
    calls = []
    for at, token in enumerate(tokens):
        if token in ("const", "let") and tokens[at + 2] == "=":
            if (value := _literal(tokens, at + 3, constants)) is not None:
                constants[tokens[at + 1]] = value
        elif token == "tools" and tokens[at + 1] == "." and tokens[at + 3] == "(":
            calls.append((tokens[at + 2], _arguments(tokens, at + 4, constants)))
    return calls


def _arguments(tokens: list[str], at: int, constants: dict[str, str]) -> dict[str, Any] | None:
    if tokens[at] != "{":
        text = _literal(tokens, at, constants)
        return None if text is None else {"input": text}
    arguments: dict[str, Any] = {}
    depth = 0
    for index in range(at, min(at + _MAX_ARGUMENT_TOKENS, len(tokens) - 4)):
        depth += (tokens[index] in "{[(") - (tokens[index] in "}])")
        if depth == 0:
            break
        if depth == 1 and tokens[index] in "{," and tokens[index + 1] != "}":
            value_at = index + 3 if tokens[index + 2] == ":" else index + 1
            arguments[tokens[index + 1].strip("\"'")] = _literal(tokens, value_at, constants)
    computed = any(arguments.get(key, "") is None for key in ("cmd", "command"))
    return None if computed else arguments


def _literal(tokens: list[str], at: int, constants: dict[str, str]) -> str | None:
    token = tokens[at]
    if tokens[at + 1] not in _VALUE_ENDS:
        return None
    if not token.startswith(_QUOTES):
        return token if token.isdigit() else constants.get(token)
    if token.startswith("`") and re.search(r"(?<!\\)\$\{", token):
        return None
    return re.sub(r"(?s)\\(u(?![dD][89a-fA-F])[0-9a-fA-F]{4}|.)", _unescape, token[1:-1])


def _unescape(escape: re.Match[str]) -> str:
    return chr(int(escape[1][1:], 16)) if len(escape[1]) > 1 else _ESCAPES.get(escape[1], escape[1])


def split_result(parts: list[str]) -> tuple[str, list[str]]:
    """A script's state, such as "Script completed", and the pieces that it printed."""
    header, _, first = (parts[0] if parts else "").partition("\nOutput:\n")
    return header.partition("\n")[0], [first, *parts[1:]] if first else parts[1:]


def command_outcomes(printed: list[str], commands: int) -> list[Outcome]:
    """What a finished script printed, shared out among its commands where that can be done with certainty."""
    receipts = [outcome for piece in printed for outcome in _receipts(json_value(piece.strip()))]
    if len(receipts) == commands:
        return receipts
    if commands == 1 and printed:
        return [without_status("\n".join(printed))]
    if len(printed) == commands:
        return [without_status(piece) for piece in printed]
    return [Outcome("", Status.UNKNOWN, gap=GapKind.OUTPUT_MISSING) for _ in range(commands)]


def _receipts(value: object, depth: int = 3) -> list[Outcome]:
    if outcome := receipt(value):
        return [outcome]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [outcome for item in inner for outcome in _receipts(item, depth - 1)] if depth else []
