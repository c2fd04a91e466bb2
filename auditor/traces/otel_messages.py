"""The messages in a span's attributes: JSON in the GenAI conventions, or numbered keys in the others."""

from typing import Any

from auditor.traces.decoding import Record
from auditor.traces.text import first_text, pattern
from auditor.traces.tool_calls import content_text, objects
from auditor.traces.tool_results import json_value

_INPUT = ("gen_ai.input.messages", r"llm\.input_messages|gen_ai\.prompt")
_OUTPUT = ("gen_ai.output.messages", r"llm\.output_messages|gen_ai\.completion")


def input_prompt(attributes: Record) -> str:
    """The last thing that the user said: a request repeats the conversation before it."""
    texts = [_text(message) for message in _messages(attributes, *_INPUT) if message.get("role") == "user"]
    return next(filter(None, reversed(texts)), "")


def output_text(attributes: Record) -> str:
    """The last reply, unless it calls a tool."""
    if replies := _messages(attributes, *_OUTPUT):
        last = replies[-1]
        calls = "tool_calls" in last or any(part.get("type") == "tool_call" for part in objects(last.get("parts")))
        return "" if calls else _text(last)
    if attributes.get("openinference.span.kind") == "AGENT":
        text = first_text(attributes, "output.value")
        return "" if json_value(text) is not None else text
    text = first_text(attributes, "gen_ai.output")
    return "" if '"tool.name"' in text[:20] else text


def tool_content(spans: list[Record]) -> dict[str, dict[str, Any]]:
    """The arguments and result of each call id, as the model's messages hold them."""
    found: dict[str, dict[str, Any]] = {}
    for attributes in spans:
        for key in (_INPUT[0], _OUTPUT[0]):
            for part in (part for message in _listed(attributes.get(key)) for part in objects(message.get("parts"))):
                if part.get("type") == "tool_call" and part.get("id"):
                    found.setdefault(str(part["id"]), {})["arguments"] = part.get("arguments")
                elif part.get("type") == "tool_call_response" and part.get("id"):
                    found.setdefault(str(part["id"]), {})["result"] = part.get("response", part.get("result"))
    return found


def _text(message: Record) -> str:
    return content_text(message.get("parts") or message.get("content"))


def _listed(value: object) -> list[Record]:
    return objects(json_value(value) if isinstance(value, str) else value)


def _messages(attributes: Record, key: str, prefix: str) -> list[Record]:
    if key in attributes:
        return _listed(attributes[key])
    numbered: dict[int, Record] = {}
    field = pattern(rf"(?:{prefix})\.(\d{{1,9}})\.(?:message\.)?(role$|content$|contents\..*\.text$|tool_calls)")
    for name, value in attributes.items():
        if found := field.match(name):
            message = numbered.setdefault(int(found[1]), {})
            if found[2].startswith("content"):
                message["content"] = [*objects(message.get("content")), {"text": value}]
            else:
                message[found[2]] = value
    return [numbered[index] for index in sorted(numbered)]
