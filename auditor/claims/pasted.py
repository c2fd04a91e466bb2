"""What a line of a code block claims: a status field, a tool's summary, or a command said to have been run."""

import re

from auditor.claims.literals import looks_like_command
from auditor.claims.markdown import Line
from auditor.claims.words import Words

_SHELLS = ("", "bash", "sh", "shell", "zsh", "console", "powershell")
_OUTPUT = ("", "text", "txt", "console", "output", "plaintext", "log")
_RESULT = re.compile(
    r"[A-Z][A-Za-z_ ]{2,30}: *\S.{0,200}$|.{0,40}\b\d+ (?:pass|fail|files? changed|tests?\b).{0,120}$|[✓✔✅]"
)
_FIELD = re.compile(r"([^\W\d][\w -]{1,24}?)(?::? {2,}|: | ?\.{2,} ?)(\S.{0,80})")
_COMMIT = re.compile(r"\[\S+ (?:\(root-commit\) )?([0-9a-f]{7,40})\] |((?=\d*[a-f])[0-9a-f]{7,12}) \w")
_STATUS_ENTRY = re.compile(r"(?:[MADR]{1,2}|\?\?) +(\S+)")
_DIFFSTAT_ENTRY = re.compile(r"(\S+) +\| +\d+ [+-]+")
_SUMMARY_ITEM = re.compile(r"[-*•] [A-Z][a-z]+ed ")


def as_prose(line: Line, context: Words) -> str:
    """The sentence that the line stands for, if any."""
    command = line.text.removeprefix("$ ")
    if command != line.text and line.code in _OUTPUT:
        return ""  # the lines that it printed are the claims
    was_run = line.code in _SHELLS and context.has("ran verified checks pass")
    if was_run and looks_like_command(command) and ": " not in command:
        return f"`{command}`"
    if line.code not in _OUTPUT:
        return ""
    if commit := _COMMIT.match(line.text):
        return f"commit `{commit[1] or commit[2]}`"
    if entry := _DIFFSTAT_ENTRY.fullmatch(line.text):
        return f"`{entry[1]}`"
    if entry := _STATUS_ENTRY.fullmatch(line.text):
        return f"uncommitted `{entry[1]}`"
    text = line.text.strip("=-*• ")
    if field := _FIELD.fullmatch(text):
        return f"{field[1]}: {field[2]}"
    return text if _RESULT.match(text) or _SUMMARY_ITEM.match(line.text) else ""
