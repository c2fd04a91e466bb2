"""The text that `print(message)` leaves. It is parsed, and never evaluated."""

import ast
import warnings

from auditor.model.trace import TraceError
from auditor.traces import limits
from auditor.traces.decoding import Record


def parse_printed(text: str) -> Record | None:
    """The message as `dataclasses.asdict` would give it, or None if the text is torn."""
    if len(text) > limits.MAX_PRINTED_MESSAGE_BYTES:
        size = limits.MAX_PRINTED_MESSAGE_BYTES // limits.MEGABYTE
        raise TraceError(f"a printed message is over the limit of {size} MB")
    try:
        with warnings.catch_warnings(action="ignore"):
            value = _value(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, MemoryError):
        return None
    return value if isinstance(value, dict) else None


def _value(node: ast.expr | None) -> object:
    match node:
        case ast.Constant(value=str() | int() | float() as value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_value(item) for item in items]
        case ast.Dict(keys=keys, values=values):
            return {str(_value(key)): _value(item) for key, item in zip(keys, values, strict=True)}
        case ast.Call(func=ast.Name(id=name), keywords=keywords):
            return {"__class__": name} | {word.arg: _value(word.value) for word in keywords if word.arg}
    return None
