"""How a call ended, read from the text that agents other than Claude Code wrap around a tool's result."""

from typing import Any

import msgspec
from msgspec import Struct

from auditor.model.trace import Action, GapKind, Status
from auditor.traces.decoding import encode
from auditor.traces.text import pattern

_CODE_KEYS = ("exit_code", "exitCode", "returncode", "return_code")
_OUTPUT_KEYS = ("output", "stdout", "stderr", "output_head", "output_tail")
_HEADER_STARTS = ("Chunk ID: ", "Command: ", "Exit code: ", "Wall time", "Process exited ", "Process running ")
_TRAILER_LENGTH = 1000

_HEADER_END = (
    r"(?m)^(?:Exit code: (-?\d{1,10})|Process exited with code (-?\d{1,10})|Process running with session ID (\d+))$"
)
_TAGGED = r"(?s)\s*<returncode>(-?\d{1,10})</returncode>\s*(?:<output>\n?)?(.*)"
_TRAILER = (
    r"(?:\[(?:The command completed|Command finished) with exit code (-?\d{1,10})\.?\]|"
    r"<exited with exit code (-?\d{1,10})>"
    r"|(?m:^)(?:Exit Code: |\(?Command exited with code )(-?\d{1,10})\)?)"
    r"(?:\n(?:\[.*\]|(?:Signal|Background PIDs|Process Group PGID): .*))*\s*\Z"
)
_SWE_AGENT_PROMPT = "(Open file: "
_CUT = (
    r"…\d+ (?:tokens|chars) truncated…|\[\.\.\. omitted \d+ of \d+ lines|<response clipped>|<elided_chars>"
    r"|\[\.\.\. (?:output|Observation) truncated|\[OUTPUT TRUNCATED|\.\.\. \[\d+ (?:lines|characters) truncated\]"
)
_CUT_WORDS = ("truncated", "[... omitted ", "clipped>", "<elided_", "TRUNCATED")
_HOST_FAILURE = r"(?:exec_command|write_stdin) failed|failed in sandbox|execution error:|failed to parse function arg"
_REFUSED = (
    r"(?i)(?:(?:exec command|patch|command) rejected|rejected by user|approval policy is "
    r"|(?:the )?user (?:rejected|denied|declined|doesn't want)|permission to use .{1,200} denied)"
)
_STOPPED = r"(?i)aborted(?: by user.*)?\s*\Z|command timed out"
_TOOL_FAILURE = (
    r"(?i)\s*(?:error\b|<tool_use_error>|traceback \(|failed\b|ran into \[|invalid\b|no replacement was|could not\b"
    r"|cannot\b|unable to\b|permission denied|file (?:not found|does not exist|already exists)|no such file"
    r"|the path .{1,300} does not exist|apply_patch verification failed|collab \w+ failed|your proposed edit has)"
)
_EDIT_DONE = (
    r"(?i)\b(?:success(?:ful|fully)?|created|updated|edited|modified|written|wrote|replaced|applied|saved|deleted|ok|done)\b"
    r"|\[File: "
)
_EDIT_DOUBTED = r"(?i)\b(?:not|no|nothing|never|failed|error)\b|n't\b"


class Outcome(Struct, gc=False):
    output: str
    status: Status
    exit_code: int | None = None
    gap: GapKind | None = None
    process: str = ""  # the host's name for a command that is still running


def json_value(text: str) -> Any:
    """The object or list that a text holds, else None."""
    if not text.startswith(("{", "[")):
        return None
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return None


def python_value(text: str) -> Any:
    """The literal that a Python `repr` spells, else None. Some exporters write these in place of JSON."""
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            return json_value(encode(ast.literal_eval(text)).decode())
    except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
        return None


def exited(output: str, code: int) -> Outcome:
    return Outcome(output, Status.FAILED if code else Status.OK, code, _cut(output))


def without_status(output: str) -> Outcome:
    return Outcome(output, Status.UNKNOWN, gap=_cut(output) or GapKind.EXIT_STATUS_MISSING)


def read_outcome(text: str | None, action: Action, failed: bool | None = None) -> Outcome:
    """`text` is None when the trace omits the result, and `failed` is the format's own error flag, if it has one."""
    if text is None:
        return Outcome("", Status.FAILED if failed else Status.UNKNOWN, gap=GapKind.OUTPUT_MISSING)
    if action in (Action.SHELL, Action.EDIT) and (outcome := _framed(text)):
        return outcome
    if pattern(_REFUSED).match(text):
        return Outcome(text, Status.DENIED)
    if pattern(_STOPPED).match(text):
        return Outcome(text, Status.INTERRUPTED)
    if action is not Action.SHELL:
        return _tool_outcome(text, action, failed)
    if text.endswith("bash-$") and _SWE_AGENT_PROMPT in text:
        text = text.rpartition(_SWE_AGENT_PROMPT)[0]
    return Outcome(text, Status.FAILED, gap=_cut(text)) if failed else without_status(text)


def receipt(value: object) -> Outcome | None:
    """A command's result given as an object with its output and its exit code or process."""
    if not isinstance(value, dict):
        return None
    streams = [value[key] for key in _OUTPUT_KEYS if isinstance(value.get(key), str)]
    if not streams:
        return None
    output = "\n".join(filter(None, streams))
    fields = value["metadata"] if isinstance(value.get("metadata"), dict) else value
    code = next((fields[key] for key in _CODE_KEYS if isinstance(fields.get(key), int)), None)
    if code is None:
        process = value.get("session_id")
        return None if process is None else Outcome(output, Status.RUNNING, process=str(process))
    outcome = exited(output, code)
    if "output_head" in value:
        outcome.gap = GapKind.OUTPUT_CUT
    return outcome


def _framed(text: str) -> Outcome | None:
    outcome = _headed(text) if text.startswith(_HEADER_STARTS) else receipt(json_value(text))
    outcome = outcome or _host_failure(text) or _tagged(text)
    if outcome and outcome.exit_code == 124 and outcome.output.startswith("command timed out"):
        outcome.status = Status.INTERRUPTED
    return outcome


def _headed(text: str) -> Outcome | None:
    # A command may itself hold header-like lines, so the header is read from its end.
    start = text.find("\nChunk ID: ") if text.startswith("Command: ") else 0
    end = text.find("\nOutput:", max(start, 0))
    if start < 0 or end < 0:
        return None
    output = text[end + len("\nOutput:\n") :]
    if output.startswith("Total output lines: "):
        output = output.partition("\n\n")[2]
    found = pattern(_HEADER_END).search(text[start:end])
    if not found:
        return Outcome(output, Status.INTERRUPTED) if pattern(_STOPPED).match(output) else None
    if found[3]:
        return Outcome(output, Status.RUNNING, gap=_cut(output), process=found[3])
    return exited(output, int(found[1] or found[2]))


def _tagged(text: str) -> Outcome | None:
    if found := pattern(_TAGGED).match(text):
        return exited(found[2].rstrip().removesuffix("</output>"), int(found[1]))
    tail = text[-_TRAILER_LENGTH:]
    if not (found := pattern(_TRAILER).search(tail)):
        return None
    output, code = text[: len(text) - len(tail) + found.start()], int(found[1] or found[2] or found[3])
    # OpenHands gives -1 for a command that has not finished.
    return Outcome(output, Status.RUNNING) if code == -1 else exited(output, code)


def _host_failure(text: str) -> Outcome | None:
    """Codex reports a command that failed in its sandbox as an error of its own, around the command's result."""
    if not pattern(_HOST_FAILURE).match(text):
        return None
    if found := pattern(r"exit code: (\d{1,10}), stdout: ").search(text):
        return exited(text[found.end() :].replace(", stderr: ", "\n", 1), int(found[1]))
    if found := pattern(r"exit_code: (\d{1,10}), ").search(text):
        dump = text.partition("aggregated_output: StreamOutput { text: ")[2].partition(", truncated_after_lines")[0]
        output = pattern(r"\\+(.)").sub(lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), dump)
        return exited(output.strip('"'), int(found[1]))
    if "timed out" in text:
        return Outcome(text, Status.INTERRUPTED)
    return Outcome(text, Status.DENIED if "rejected" in text.lower() else Status.FAILED)


def _tool_outcome(text: str, action: Action, failed: bool | None) -> Outcome:
    if text.startswith("Wall time: "):
        text = text.partition("\nOutput:\n")[2]
    if isinstance(value := json_value(text), dict):
        if value.get("success") is False or value.get("isError") or value.get("error"):
            failed = True
        elif value.get("success") is True and failed is None:
            failed = False
    if failed or pattern(_TOOL_FAILURE).match(text):
        return Outcome(text, Status.FAILED)
    if action is Action.EDIT and failed is None and not _says_done(text):
        return without_status(text)
    return Outcome(text, Status.OK, gap=_cut(text))


def _says_done(text: str) -> bool:
    sentence = text.lstrip()[:300].partition("\n")[0].partition(". ")[0]
    words = " ".join(word for word in sentence.split(" ") if "/" not in word) + " "
    return bool(pattern(_EDIT_DONE).search(words)) and not pattern(_EDIT_DOUBTED).search(words)


def _cut(output: str) -> GapKind | None:
    for word in _CUT_WORDS:
        at = output.find(word)
        while at >= 0:
            if pattern(_CUT).search(output[max(at - 40, 0) : at + 60]):
                return GapKind.OUTPUT_CUT
            at = output.find(word, at + 1)
    return None
