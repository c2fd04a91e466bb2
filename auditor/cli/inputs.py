"""Turns arguments into what a command needs."""

import os
import re
import sys
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from auditor.model.options import UsageError
from auditor.settings import git_checkout, project_root


def parse_labels(pairs: list[str]) -> dict[str, str]:
    labels = {}
    for pair in pairs:
        key, sign, value = pair.partition("=")
        if not key or not sign:
            raise UsageError(f"--label takes KEY=VALUE, such as prompt=v2, not {pair!r}")
        labels[key] = value
    return labels


def read_report(path: str) -> str:
    from auditor.claims.sections import LONGEST_REPORT

    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            data = file.read(4 * LONGEST_REPORT + 1)  # a character takes up to four bytes
        if len(data) > 4 * LONGEST_REPORT:
            raise UsageError(f"{path}: the report is over the limit of {LONGEST_REPORT:,} characters")
        text = data.decode("utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path}: the report is not UTF-8 text; save it as UTF-8") from None
    if not text.strip():
        raise UsageError(f"{path}: the report is empty")
    return text


def latest_session() -> str:
    """The newest Claude Code transcript of the current folder or, failing that, of its project."""
    projects = claude_folder() / "projects"
    root = project_root()
    for folder in filter(None, (os.getcwd(), git_checkout(), root)):
        transcripts = projects.joinpath(re.sub(r"[^A-Za-z0-9]", "-", folder)).glob("*.jsonl")
        # Older versions keep subagents' transcripts beside the sessions.
        if sessions := [path for path in transcripts if not path.name.startswith("agent-")]:
            return str(max(sessions, key=os.path.getmtime))
    raise UsageError(f"no Claude Code session of {root} is in {projects}. Name a trace, or try `auditor demo`.")


def spare_inputs(inputs: Iterable[str], output: str | None) -> None:
    if output and os.path.isfile(output):
        files = filter(os.path.isfile, inputs)
        if any(os.path.samefile(output, file) for file in files):
            raise UsageError(f"--output {output} would overwrite an input")


def claude_folder() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")
