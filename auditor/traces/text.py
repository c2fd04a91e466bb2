"""Text, paths and times in the form that the model promises."""

import posixpath
import re
from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache, lru_cache

_EPOCH, _NAIVE_EPOCH = datetime(1970, 1, 1, tzinfo=UTC), datetime(1970, 1, 1)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Compiled on first use, so that a short-lived process pays only for what it meets."""
    return re.compile(source)


def clean_output(text: str) -> str:
    """Without ANSI codes. A carriage return ends a line."""
    if "\x1b" in text:
        text = pattern(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?").sub("", text)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text


@lru_cache(maxsize=4096)
def normalise_path(path: str, cwd: str = "") -> str:
    """With forward slashes, and absolute if `cwd` is."""
    if not path:
        return ""
    path = path.removeprefix("\\\\?\\").replace("\\", "/")
    if _has_drive(cwd) and path[:1] == path[2:3] == "/":
        path = f"{path[1]}:{path[2:]}"  # as Git Bash spells a drive
    if _has_drive(path):
        return path[:2].upper() + posixpath.normpath(path[2:])
    if cwd and not path.startswith(("/", "~")):
        return normalise_path(f"{cwd.rstrip('/')}/{path}")
    return posixpath.normpath(path)


def _has_drive(path: str) -> bool:
    return path[1:3] == ":/" and path[0].isalpha()


def parse_time(value: object) -> float | None:
    """Seconds since the epoch, from ISO 8601 (UTC unless it says otherwise), seconds or milliseconds."""
    if isinstance(value, str):
        try:
            moment = datetime.fromisoformat(value)
        except ValueError:
            return None
        return (moment - (_EPOCH if moment.tzinfo else _NAIVE_EPOCH)).total_seconds()  # twice as fast as `timestamp`
    if isinstance(value, int | float) and 0 < value < 1e14:
        return value / 1000 if value > 1e11 else float(value)
    return None


def text_of(value: object) -> str:
    """A field that should be a string, and may be anything."""
    return value if isinstance(value, str) else ""


def first_text(fields: Mapping[str, object], *keys: str) -> str:
    for key in keys:
        if isinstance(value := fields.get(key), str) and value:
            return value
    return ""


def readable(value: object) -> str:
    """A structured report as text: its strings, a paragraph a field and a bullet a list item."""
    if isinstance(value, dict):
        return "\n\n".join(filter(None, map(readable, value.values())))
    if isinstance(value, list):
        return "\n".join(
            "- " + item.replace("\n\n", "\n").replace("\n", "\n  ") for item in map(readable, value) if item
        )
    return text_of(value).strip()
