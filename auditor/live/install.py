"""Put the hooks into a Claude Code settings file, and take them out again."""

import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from auditor.live import json_edit
from auditor.model.options import UsageError

GATE_EVENTS = ("Stop", "SubagentStop")
JOURNAL_EVENTS = ("UserPromptSubmit", "PostToolUse", "PostToolUseFailure")

_PROGRAM = "auditor-hook"
# The program alone with its options: a command line that the user built around it is theirs.
_OUR_COMMAND = re.compile(rf"""(?:'[^']*/|[^\s'"]*/)?{_PROGRAM}(?:\.exe)?'?(?: +[\w=-]+)*""", re.IGNORECASE)
# The blank line tells a file that `install` made from an empty one of the user's, which must outlive `uninstall`.
_NEW_FILE = "{}\n\n"


def install(path: Path, flags: Sequence[str] = ()) -> bool:
    """Add the hooks, in place of any earlier ones of ours. Returns whether the file changed."""
    before = _read(path)
    command = shlex.join([_program(), *flags])
    events = GATE_EVENTS + JOURNAL_EVENTS if "--journal" in flags else GATE_EVENTS
    if sorted((place[1], found) for place, found in _ours(before)) == sorted((event, command) for event in events):
        return False
    text = _without_ours(before)
    for event in events:
        text = json_edit.append(text, ["hooks", event], {"hooks": [{"type": "command", "command": command}]})
    _write(path, text)
    return True


def uninstall(path: Path) -> bool:
    """Remove what `install` added. Returns whether the file changed."""
    before = _read(path)
    text = _without_ours(before)
    if text == before:
        return False
    if text == _NEW_FILE:
        path.unlink()
    else:
        _write(path, text)
    return True


def _program() -> str:
    """The whole path, as Claude Code's PATH seldom holds the virtual environment."""
    folders = [sysconfig.get_path("scripts"), os.path.dirname(sys.argv[0]), os.environ.get("PATH", "")]
    found = shutil.which(_PROGRAM, path=os.pathsep.join(filter(None, folders)))
    if found is None:
        raise UsageError(f"{_PROGRAM} is not installed beside this Python or on the PATH")
    return Path(found).absolute().as_posix()


def _without_ours(text: str) -> str:
    for place, _ in reversed(_ours(text)):
        groups = _parse(text)["hooks"][place[1]]
        alone = len(groups[place[2]]["hooks"]) == 1
        text = json_edit.remove(text, place[:3] if alone else place)
    return text


def _ours(text: str) -> list[tuple[tuple[str, str, int, str, int], str]]:
    """Each of our hooks: its place in the settings, and its command."""
    return [
        (("hooks", event, group_index, "hooks", index), hook["command"])
        for event, groups in _parse(text).get("hooks", {}).items()
        for group_index, group in enumerate(groups)
        for index, hook in enumerate(group.get("hooks", []))
        if _OUR_COMMAND.fullmatch(hook.get("command", ""))
    ]


def _parse(text: str) -> Any:
    return json.loads(text.removeprefix("\ufeff"))


def _read(path: Path) -> str:
    try:
        text = path.read_bytes().decode() if path.exists() else _NEW_FILE
        text = text if text.strip() else "{}" + text
        _ours(text)
        if not all(isinstance(groups, list) for groups in _parse(text).get("hooks", {}).values()):
            raise TypeError
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8, and was left as it is") from error
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}: not valid JSON ({error.msg}); the file was left as it is") from error
    except (AttributeError, TypeError) as error:
        raise UsageError(f"{path} is not laid out as Claude Code settings, and was left as it is") from error
    return text


def _write(path: Path, text: str) -> None:
    """Replace the file in one step, behind any link to it and with its permissions."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        draft.write_bytes(text.encode())
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise UsageError(f"{path}: {error.strerror}") from error
