"""Lists of chat messages in the shapes of OpenAI's and Anthropic's APIs, bare or inside a log."""

from collections.abc import Iterator
from typing import Any

from auditor.model.trace import GapKind, ModelCall, Session
from auditor.traces.builder import SessionBuilder
from auditor.traces.call_log import Place
from auditor.traces.conversation import Conversation
from auditor.traces.decoding import RECORD, Record, Source, encode
from auditor.traces.text import first_text, parse_time, pattern, text_of
from auditor.traces.tool_calls import as_arguments, content_text, objects

_CALL_PARTS = ("tool_use", "tool_call", "function_call", "custom_tool_call")
_RESULT_PARTS = ("tool_result", "tool_output", "tool_call_response", "function_call_output", "custom_tool_call_output")
_ID = ("tool_call_id", "tool_use_id", "call_id", "id")
_DAMAGED: Record = {}
_FENCED_COMMAND = r"(?s)```(?:bash|mswea_bash_command)\n(.*?)(?:\n```|\Z)"


def read(source: Source) -> list[Session]:
    loose = Conversation(SessionBuilder(source, "chat"))
    conversations = [loose]
    lines, messages = [], []
    for line, record in source.records(RECORD):
        if record and isinstance(listed := record.get("messages") or record.get("history"), list):
            conversations.append(_read_log(source, record, objects(listed)))
        else:
            lines.append(line)
            messages.append(_DAMAGED if record is None else record)
    for line, message in zip(lines, _with_fenced_calls(messages), strict=True):
        if message is _DAMAGED:
            loose.builder.add_gap(GapKind.DAMAGED_LINE, line)
        else:
            _add_message(loose, message, Place(line, parse_time(message.get("timestamp"))))
    return [session for conversation in conversations if (session := conversation.finish()).runs]


def _read_log(source: Source, log: Record, messages: list[Record]) -> Conversation:
    conversation = Conversation(SessionBuilder(source, "chat", session_id=first_text(log, "session_id", "id")))
    model = first_text(log, "model")
    match log.get("response"):
        case {"choices": [{"message": dict(reply)}, *_]} | dict({"role": "assistant"} as reply):
            messages.append(reply)
            model = model or first_text(log["response"], "model")
    for message in _with_fenced_calls(messages):
        _add_message(conversation, message, Place(None, parse_time(message.get("timestamp"))))
    runs = conversation.builder.session.runs
    for run in runs:
        run.model = model
    match runs, log.get("info"):
        case [run], {"model_stats": {"instance_cost": float(cost)}}:
            run.usage.cost_usd = cost
    return conversation


def _with_fenced_calls(messages: list[Record]) -> Iterator[Record]:
    """mini-swe-agent writes its command in a code block, and gets the result in the user's name."""
    answered = False
    for message, following in zip(messages, [*messages[1:], {}], strict=False):
        if answered:
            message, answered = message | {"role": "tool"}, False
        elif message.get("role") == "assistant" and not message.get("tool_calls"):
            text = content_text(message.get("content"))
            answered = content_text(following.get("content")).lstrip().startswith("<returncode>")
            if (answered or "COMPLETE_TASK" in text) and (fence := pattern(_FENCED_COMMAND).search(text)):
                call = {"name": "bash", "arguments": {"command": fence[1]}}
                message = message | {"content": text[: fence.start()], "tool_calls": [call]}
        yield message


def _add_message(conversation: Conversation, message: Record, place: Place) -> None:
    role, content = text_of(message.get("role")), message.get("content", message.get("parts"))
    parts = objects(content) if role else [message]
    results = [part for part in parts if part.get("type") in _RESULT_PARTS]
    if role in ("tool", "function") and not results:
        call_id = first_text(message, *_ID[:3]) or content_text(message.get("tool_call_ids")).partition("\n")[0]
        conversation.calls.result(call_id, _result(content), place, _error_flag(message))
    elif role in ("user", "human") and not results:
        conversation.user(content_text(content), place)
    elif role.startswith("assistant") or not role:
        _add_reply(conversation, message, content if role == "assistant" else None, parts, place)
    for part in results:
        output = next((part[key] for key in ("content", "output", "response", "result") if key in part), "")
        conversation.calls.result(first_text(part, *_ID), _result(output), place, _error_flag(part))


def _add_reply(conversation: Conversation, message: Record, content: object, parts: list[Record], place: Place) -> None:
    if model := first_text(message, "model"):
        conversation.builder.add_model_call(_model_call(model, message.get("usage"), place))
    conversation.assistant(content_text(content), place)
    calls = objects(message.get("tool_calls")) or objects([message.get("function_call")])
    for call in calls or [part for part in parts if part.get("type") in _CALL_PARTS]:
        function = call["function"] if isinstance(call.get("function"), dict) else call
        arguments = as_arguments(function.get("arguments") or function.get("input") or function.get("args"))
        conversation.call(first_text(function, "name"), arguments, first_text(call, *_ID), place)


def _model_call(model: str, usage: Any, place: Place) -> ModelCall:
    call = ModelCall(model, None, place.time, place.time)
    match usage:
        case {"input_tokens": int(read), "output_tokens": int(written)} | {
            "prompt_tokens": int(read),
            "completion_tokens": int(written),
        }:
            call.input_tokens, call.output_tokens = read, written
    return call


def _result(content: object) -> object:
    return encode(content).decode() if isinstance(content, dict) else "" if content is None else content


def _error_flag(fields: Record) -> bool | None:
    flag = fields.get("is_error")
    return flag if isinstance(flag, bool) else None
