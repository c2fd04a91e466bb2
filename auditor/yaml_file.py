"""Reads a user's YAML file into a validated model, and names the line of each mistake."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from auditor.model.options import UsageError

Model = TypeVar("Model")

_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_PASTED = {
    b"\n\t": "indent with spaces, not tabs",
    b"\xc2\xa0": "replace the no-break space with a plain one",
    b"\n```": "remove the Markdown fence",
}


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text for the model to convert, so that `fail_on: false` and `version: 1.10` survive."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if not isinstance(key, yaml.ScalarNode):
                continue  # the parser refuses it
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return {key: value for key, value in super().construct_mapping(node, deep).items() if value is not None}


def load_yaml(path: str, model: type[Model]) -> Model:
    """`model` is a NamedTuple, or a pydantic model that forbids extra keys. Raises UsageError with every mistake."""
    try:
        with open(path, "rb") as file:
            source = file.read()
        data = yaml.load(source, _Loader) or {}
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}:{line}: not valid YAML: {error.problem}{_likely_cause(source, line)}") from None
    except yaml.YAMLError:
        raise UsageError(f"{path}: not UTF-8 or UTF-16 text") from None
    except (ValueError, KeyError, AttributeError):
        raise UsageError(f"{path}: a value does not fit its `!!` tag; remove the tag") from None
    if not isinstance(data, dict):
        raise UsageError(f"{path}:1: expected lines of the form `key: value`")
    try:
        return TypeAdapter(model).validate_python(data)
    except ValidationError as error:
        mistakes = sorted(_mistakes(error, yaml.compose(source, _Loader)))
        raise UsageError("\n".join(f"{path}:{line}: {message}" for line, message in mistakes)) from None


def _likely_cause(source: bytes, line: int) -> str:
    """The parser's own message does not name these, and it may notice one a line late."""
    near = b"\n" + b"\n".join(source.splitlines()[max(line - 2, 0) : line])
    return next((f" ({advice})" for sign, advice in _PASTED.items() if sign in near), "")


def _mistakes(error: ValidationError, root: yaml.Node | None) -> Iterator[tuple[int, str]]:
    for mistake in error.errors():
        key = ".".join(str(part) for part in mistake["loc"] if isinstance(part, str))
        if mistake["type"] in _UNKNOWN_KEY:
            message = f"unknown key '{key}'"
        elif mistake["type"] in ("tuple_type", "list_type"):
            message = f"{key}: expected a list, such as [a, b]"
        else:
            message = f"{key}: {mistake['msg'].removeprefix('Value error, ')}".removeprefix(": ")
        yield _line(root, mistake["loc"]), message


def _line(node: yaml.Node | None, location: Sequence[int | str]) -> int:
    line = 0
    for part in location:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    line, node = key.start_mark.line, value
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            item = node.value[part]
            line, node = item.start_mark.line, item
    return line + 1
