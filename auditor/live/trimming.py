"""Each record of a stream in two forms: whole, for the live audit, and with only what rules need, for the log."""

from collections.abc import Container
from typing import Any

from auditor.evidence.secrets import DROPPED, dropped, is_sensitive
from auditor.live.saved_output import load_saved_output
from auditor.live.shell_folder import folder_after
from auditor.live.sieve import Sieve
from auditor.model.trace import Action, GapKind, Status, Step
from auditor.traces.claude_tools import apply_result, details_of, step_for_call
from auditor.traces.decoding import Record
from auditor.traces.text import clean_output, text_of

# What is named here is kept, so that a field that the CLI adds later cannot leak.
_RESULT_FIELDS = frozenset(
    {"type", "status", "interrupted", "returnCodeInterpretation", "exitMeaning", "hiddenRunFailure", "gitOperation"}
    | {"backgroundTaskId", "backgroundOutputPath", "persistedOutputPath", "agentId", "totalToolUseCount"}
)
_SYSTEM_FIELDS = frozenset(
    {"type", "subtype", "uuid", "session_id", "timestamp", "cwd", "model", "permissionMode", "claude_code_version"}
    | {"task_id", "tool_use_id", "status", "summary", "output_file", "is_backgrounded", "attempt"}
)
_WRITTEN_TEXT = ("content", "old_string", "new_string", "edits")


class Trimmer:
    def __init__(self, cited: Container[str] = ()) -> None:
        self._calls: dict[str, Step] = {}
        self._sieve = Sieve(cited=cited)
        self._session_id = self._root = self._cwd = ""
        self.outputs_sifted = 0

    def take(self, record: Record) -> tuple[Record, Record]:
        """The whole record, with any saved output taken in, and the trimmed one. `record` is not changed."""
        self._session_id = record.get("session_id") or self._session_id
        if record.get("type") == "system":
            if record.get("subtype") == "init":
                self._cwd = text_of(record.get("cwd"))
                self._root = self._root or self._cwd
            return record, _only(record, _SYSTEM_FIELDS)
        if denials := [_only(one, {"tool_name", "tool_use_id"}) for one in record.get("permission_denials") or ()]:
            return record, record | {"permission_denials": denials}
        blocks = record.get("message", {}).get("content")
        if not isinstance(blocks, list):
            return record, record
        if record["type"] == "assistant":
            record = record | {"cwd": self._cwd}
            return record, _with_blocks(record, [self._spoken(block) for block in blocks])
        details = record.get("tool_use_result")
        whole, trimmed = record | {}, record | {"tool_use_result": _trimmed_details(details)}
        pairs = [self._result(block, whole, trimmed) for block in blocks]
        return _with_blocks(whole, [pair[0] for pair in pairs]), _with_blocks(trimmed, [pair[1] for pair in pairs])

    def _spoken(self, block: Record) -> Record:
        if block["type"] == "text":
            return block
        if block["type"] != "tool_use":
            return _only(block, {"type", "tool_use_id"})
        step = self._calls[block["id"]] = step_for_call(block["name"], block["input"], block["id"])
        step.cwd = self._cwd
        if any(is_sensitive(change.path) for change in step.changes):
            texts = {key: dropped(str(text)) for key, text in block["input"].items() if key in _WRITTEN_TEXT}
            return block | {"input": block["input"] | texts}
        return block

    def _result(self, block: Record, whole: Record, trimmed: Record) -> tuple[Record, Record]:
        """The block's two forms. The structured results of the records that hold it are brought into line."""
        step = self._calls.pop(block.get("tool_use_id", ""), None)
        text = _text(block.get("content"))
        if step is None:
            return block, block if block["type"] == "text" else block | {"content": dropped(text)}
        details = whole.get("tool_use_result")
        apply_result(step, text, bool(block.get("is_error")), details_of(details))
        step.output = clean_output(step.output)
        if not whole.get("parent_tool_use_id") and (folder := folder_after(step, text, self._root)) != step.cwd:
            self._cwd = folder
        if load_saved_output(step, self._session_id):
            text = step.output + ("\n[output truncated]" if step.gap is GapKind.OUTPUT_CUT else "")
            block = block | {"content": text}
            for record in (whole, trimmed):
                if isinstance(details, dict):
                    record["tool_use_result"] = record["tool_use_result"] | {"persistedOutputPath": None}
        if step.action is Action.EDIT:  # older versions show the edited part, and a failure repeats the text sought
            text = text.partition("\n")[0]
        if (sifted := self._sieve.sift(step)) != step.output and step.action is not Action.EDIT:
            self.outputs_sifted += 1
            text = f"Exit code {step.exit_code}\n{sifted}" if block.get("is_error") and step.exit_code else sifted
        if step.action is Action.READ and step.status is Status.OK and isinstance(details, dict) and "file" in details:
            view = _only(details["file"], {"startLine", "numLines", "totalLines"})
            trimmed["tool_use_result"]["file"] = view | {"content": sifted}
            text = ""
        return block, block | {"content": text}


def _trimmed_details(details: Any) -> Record | None:
    """A failure's is a string that repeats the result's text."""
    if not isinstance(details, dict):
        return None
    kept = _only(details, _RESULT_FIELDS)
    if "stdout" in details:
        kept["stdout"] = details["stdout"] and DROPPED
    if patch := details.get("structuredPatch"):
        kept["structuredPatch"] = _signs(patch)
    if diff := details.get("bashEditDiff"):
        kept["bashEditDiff"] = diff | {"files": list(map(_changed_lines, diff.get("files", ())))}
    return kept


def _signs(hunks: list[Record]) -> list[Record]:
    """Enough to count the lines added and removed."""
    return [{"lines": [line[0] for line in hunk["lines"] if line.startswith(("+", "-"))]} for hunk in hunks]


def _changed_lines(file: Record) -> Record:
    hunks = file.get("hunks", [])
    if file.get("deleted") or is_sensitive(file.get("filePath", "")):
        return file | {"hunks": _signs(hunks)}
    return file | {"hunks": [{"lines": [line for line in hunk["lines"] if line[:1] != " "]} for hunk in hunks]}


def _text(content: Any) -> str:
    """Without images."""
    return (
        "\n".join(part["text"] for part in content if "text" in part) if isinstance(content, list) else text_of(content)
    )


def _only(record: Record, names: frozenset[str] | set[str]) -> Record:
    return {name: value for name, value in record.items() if name in names}


def _with_blocks(record: Record, blocks: list[Record]) -> Record:
    return record | {"message": record["message"] | {"content": blocks}}
