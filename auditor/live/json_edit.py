"""Add a value to JSON text, or take one out, leaving every other byte as its author wrote it."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

_SEPARATORS = re.compile(r"[\s,:]*")
_FIRST_INDENT = re.compile(r"\n([ \t]+)")


class _Member(NamedTuple):
    key: str | int
    start: int
    value: int
    end: int


def append(text: str, keys: Sequence[str], item: object) -> str:
    """Append to the list under `keys`, making the objects and the list that are missing."""
    container = text.index("{")
    for depth, key in enumerate(keys):
        member = _find(text, container, key)
        if member is None:
            value: object = [item]
            for inner in reversed(keys[depth + 1 :]):
                value = {inner: value}
            return _insert(text, container, depth, f"{json.dumps(key)}: ", value)
        container = member.value
    return _insert(text, container, len(keys), "", item)


def remove(text: str, path: Sequence[str | int]) -> str:
    """Remove the value at `path`, and each container that held nothing else, short of the outermost."""
    container = text.index("{")
    for key in path[:-1]:
        parent = _find(text, container, key)
        assert parent is not None
        container = parent.value
    members, close = _members(text, container)
    if len(members) == 1:
        return remove(text, path[:-1]) if len(path) > 1 else text[: container + 1] + text[close:]
    index = max(place for place, member in enumerate(members) if member.key == path[-1])
    if index == 0:
        return text[: members[0].start] + text[members[1].start :]
    return text[: members[index - 1].end] + text[members[index].end :]


def _insert(text: str, container: int, depth: int, label: str, value: object) -> str:
    indent = match[1] if (match := _FIRST_INDENT.search(text)) else "  "
    newline = "\r\n" if "\r\n" in text else "\n"
    margin = newline + indent * (depth + 1)
    addition = margin + label + json.dumps(value, indent=indent, ensure_ascii=False).replace("\n", margin)
    members, close = _members(text, container)
    if members:
        return f"{text[: members[-1].end]},{addition}{text[members[-1].end :]}"
    return text[: container + 1] + addition + newline + indent * depth + text[close:]


def _find(text: str, container: int, key: str | int) -> _Member | None:
    return {member.key: member for member in _members(text, container)[0]}.get(key)


def _members(text: str, container: int) -> tuple[list[_Member], int]:
    """The members of the object or list that opens at `container`, and where it closes."""
    decode = json.JSONDecoder().raw_decode
    members: list[_Member] = []
    start = _skip(text, container + 1)
    while text[start] not in "]}":
        key, value = len(members), start
        if text[container] == "{":
            key, after_key = decode(text, start)
            value = _skip(text, after_key)
        end = decode(text, value)[1]
        members.append(_Member(key, start, value, end))
        start = _skip(text, end)
    return members, start


def _skip(text: str, position: int) -> int:
    match = _SEPARATORS.match(text, position)
    return match.end() if match else position
