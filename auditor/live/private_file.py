"""JSON Lines that only their owner can read, redacted before they touch the disk."""

import os
from typing import Any

import msgspec

from auditor.redaction import MASK, Redactor, is_distinctive

# A user's pattern for account numbers must not unpair calls from their results.
_STRUCTURE = frozenset(
    {"type", "subtype", "role", "name", "id", "uuid", "session_id", "tool_use_id", "parent_tool_use_id", "task_id"}
    | {"backgroundTaskId", "agentId", "timestamp", "ts", "session", "prompt_id", "model", "event", "tool", "status"}
)
_TOOL_ARGUMENTS = ("input", "arguments")


class RecordRedactor(Redactor):
    """Also masks a secret where it comes again without the words that gave it away."""

    def __init__(self, patterns: tuple[str, ...] = ()) -> None:
        super().__init__(patterns)
        self._secrets: list[str] = []
        self._secret_keys: dict[str, bool] = {}

    def text(self, text: str) -> str:
        data = text.encode(errors="replace")
        text = data.decode()  # without lone surrogates, which JSON in UTF-8 cannot hold
        if spans := self._spans(text):
            for start, end in spans:
                self._remember(data[start:end].decode(errors="replace"))
            text = super().text(text)
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        return text

    def value(self, value: Any, in_arguments: bool = False) -> Any:
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list | tuple):
            return [self.value(item, in_arguments) for item in value]
        if isinstance(value, dict):
            return {
                self.text(key) if in_arguments else key: self._field(key, item, in_arguments)
                for key, item in value.items()
            }
        return value

    def _field(self, key: str, item: Any, in_arguments: bool) -> Any:
        if isinstance(item, str) and item:
            if key in _STRUCTURE and not in_arguments:
                return item
            if self._names_secret(key):
                self._remember(item)
                return MASK
        return self.value(item, in_arguments or key in _TOOL_ARGUMENTS)

    def _names_secret(self, key: str) -> bool:
        if key not in self._secret_keys:
            self._secret_keys[key] = bool(Redactor()._spans(f'{key}: "s3cr3t-v4lu3"'))
        return self._secret_keys[key]

    def _remember(self, secret: str) -> None:
        if is_distinctive(secret) and "\n" not in secret and secret not in self._secrets:
            self._secrets.append(secret)


def append_line(path: str, record: dict[str, Any], redactor: RecordRedactor) -> None:
    """One write a line, so that hooks that run at once do not mix theirs, and a killed process leaves whole lines."""
    line = msgspec.json.encode(redactor.value(record)) + b"\n"
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(line)
