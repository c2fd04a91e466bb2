"""Codex's code mode, where one JavaScript program calls the tools. The program is scanned, never run."""

import re
from typing import Any

from auditor.model.trace import Action, GapKind, Status, Step
from auditor.traces.tool_calls import content_text
from auditor.traces.tool_results import Outcome, json_value, python_value, read_outcome, receipt, without_status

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


def prints_own_words(script: str) -> bool:
    """Whether it prints a text that it spells out itself, which must not pass for a command's output."""
    return bool(re.search(r"""\b(?:text|console\.log)\(\s*(?:"[^"]*+"|'[^']*+'|`[^`$]*+`)\s*\)""", script))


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


def script_outcomes(steps: list[Step], content: object, own_words: bool) -> tuple[str, list[Outcome]]:
    """The cell that the script is still running in, if it is, and the outcome of each of its calls."""
    parts = [content_text(part) for part in _parts(content)] or [""]
    header, _, first = parts[0].partition("\nOutput:\n")
    printed = [piece for piece in (first, *parts[1:]) if piece]
    if running := re.match(r"Script running with cell ID (\S+)", header):
        shown = "\n".join(printed) if len(steps) == 1 else ""
        return running[1], [Outcome(shown, Status.RUNNING) for _ in steps]
    if header.startswith(("Script terminated", "aborted")):
        return "", [Outcome("", Status.INTERRUPTED) for _ in steps]
    completed = header.startswith("Script completed")
    # `apply_patch` resolves to an empty object, and throws when it fails.
    printed = [piece for piece in printed if piece.strip() != "{}"]
    commands = sum(step.action is Action.SHELL for step in steps)
    others = any(step.action in (Action.SERVICE, Action.WEB, Action.READ) for step in steps)
    alone = completed and not others and not own_words
    outcomes = iter(_command_outcomes(printed, commands, alone))
    text, only = "\n".join(printed), len(steps) == 1
    return "", [next(outcomes) if s.action is Action.SHELL else _tool_outcome(s, text, completed, only) for s in steps]


def _parts(content: object) -> list[Any]:
    if isinstance(content, str) and content.startswith("[{"):
        content = json_value(content) or python_value(content) or content
    return content if isinstance(content, list) else [content]


def _missing() -> Outcome:
    return Outcome("", Status.UNKNOWN, gap=GapKind.OUTPUT_MISSING)


def _tool_outcome(step: Step, printed: str, completed: bool, only: bool) -> Outcome:
    if step.action is Action.EDIT and "apply_patch verification failed" in printed:
        return Outcome(printed, Status.FAILED) if only else without_status("")
    if step.gap or not (completed or only):
        return _missing()
    return Outcome(printed if only else "", Status.OK if completed else Status.FAILED)


def _command_outcomes(printed: list[str], commands: int, alone: bool) -> list[Outcome]:
    """What a script printed, shared out among its commands. `alone` means that nothing else could have printed it."""
    receipts = [outcome for piece in printed for outcome in _receipts(json_value(piece.strip()))]
    if len(receipts) == commands:
        return receipts
    if alone and printed and not receipts and commands in (1, len(printed)):
        pieces = ["\n".join(printed)] if commands == 1 else printed
        return [read_outcome(piece, Action.SHELL) for piece in pieces]
    return [_missing() for _ in range(commands)]


def _receipts(value: object, depth: int = 3) -> list[Outcome]:
    if outcome := receipt(value):
        return [outcome]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [outcome for item in inner for outcome in _receipts(item, depth - 1)] if depth else []
