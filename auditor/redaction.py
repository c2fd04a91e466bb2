"""Removes secrets and personal data from text, and from every text in an audit."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import re2
from msgspec import Struct
from msgspec.structs import replace

from auditor.model.audit import Attempt, Audit, JudgedClaim, Message, Unconfirmed
from auditor.model.options import UsageError
from auditor.secret_shapes import SHAPES

MASK = "[redacted]"

_Span = tuple[int, int]  # in UTF-8 bytes
_CLIP_AT = {"excerpt": 300, "result": 300, "call": 400, "prompt": 2000}
# Identifiers, and fields that hold no free text.
_UNREDACTED = frozenset({"id", "session", "format", "kind", "usage", "gaps", "model_calls"})


class Redactor:
    def __init__(self, patterns: tuple[str, ...] = ()) -> None:
        self._own = [_user_pattern(pattern) for pattern in patterns]

    def text(self, text: str) -> str:
        spans = self._spans(text)
        return _masked(_utf8(text), spans) if spans else text

    def audit(self, audit: Audit) -> Audit:
        """A redacted copy, with long excerpts, calls and prompts clipped afterwards."""
        texts: set[str] = set()
        overlong: set[int] = set()
        _collect(audit, texts, overlong)
        found = {}
        if self._own or _all_shapes().Match(_utf8("\n".join(texts))):
            found = {text: spans for text in texts if (spans := self._spans(text))}
        clean: Audit = _Rewriter(_with_repeats(found, texts), overlong).rewrite(audit)
        return clean

    def _spans(self, text: str) -> list[_Span]:
        data = _utf8(text)
        spans = [span for index in _all_shapes().Match(data) or () for span in _shape_spans(index, data)]
        return spans + [match.span() for own in self._own for match in own.finditer(data) if match[0]]


class _Rewriter:
    """Copies the parts of an audit that change."""

    def __init__(self, found: dict[str, list[_Span]], overlong: set[int]) -> None:
        self._found, self._overlong = found, overlong
        self._clean = {text: _masked(_utf8(text), spans) for text, spans in found.items()}

    def rewrite(self, value: Any, report: str | None = None) -> Any:
        kind = type(value)
        if kind is str:
            return self._clean.get(value, value)
        if kind is list or kind is tuple:
            return kind([self.rewrite(item, report) for item in value])
        if kind is dict:
            return {self.rewrite(key): self.rewrite(item) for key, item in value.items()}
        may_change = self._found or id(value) in self._overlong
        return self._struct(value, report) if may_change and isinstance(value, Struct) else value

    def _struct(self, value: Struct, report: str | None) -> Struct:
        if isinstance(value, Audit | Attempt | Message):
            report = value.text if isinstance(value, Message) else value.report
        changes = {}
        for name in _text_fields(type(value)):
            if old := getattr(value, name):
                new = self.rewrite(old, report)
                if name in _CLIP_AT and len(new) > _CLIP_AT[name]:
                    new = new[: _CLIP_AT[name] - 1] + "…"
                if new is not old:
                    changes[name] = new
        if report in self._found and isinstance(value, JudgedClaim | Unconfirmed):
            changes["text"] = self._quotation(value.text, value.line, report)
        return replace(value, **changes) if changes else value

    def _quotation(self, text: str, line: int, report: str) -> str:
        """A claim may hold a secret without the words that give it away, so mask it where the report is masked."""
        data, whole = _utf8(text), _utf8(report)
        line_start = len(whole) - len(whole.split(b"\n", max(line - 1, 0))[-1])
        spans = list(self._found.get(text, ()))
        if (at := whole.find(data, line_start)) >= 0:
            inside = ((max(start - at, 0), min(end - at, len(data))) for start, end in self._found[report])
            spans += [(start, end) for start, end in inside if start < end]
        return _masked(data, spans)


def _collect(value: Struct, texts: set[str], overlong: set[int]) -> None:
    """Adds every text under `value` to `texts`, and the id of each part with one that needs clipping to `overlong`."""
    for name in _text_fields(type(value)):
        if not (field := getattr(value, name)):
            continue
        kind = type(field)
        if kind is str:
            texts.add(field)
            if name in _CLIP_AT and len(field) > _CLIP_AT[name]:
                overlong.add(id(value))
        elif kind is dict:
            texts.update(field, field.values())
        else:
            for item in field if kind is list or kind is tuple else (field,):
                if type(item) is str:
                    texts.add(item)
                elif isinstance(item, Struct):
                    _collect(item, texts, overlong)
                    if id(item) in overlong:
                        overlong.add(id(value))


@cache
def _text_fields(struct: type[Struct]) -> tuple[str, ...]:
    def holds_text(annotation: Any) -> bool:
        if isinstance(annotation, type):
            return annotation is str or issubclass(annotation, Struct)
        return any(map(holds_text, getattr(annotation, "__args__", ())))

    fields = struct.__annotations__.items()
    return tuple(name for name, annotation in fields if name not in _UNREDACTED and holds_text(annotation))


def is_distinctive(secret: str | bytes) -> bool:
    """Whether to mask it wherever it stands. A word or a number ("postgres") is too common for that."""
    return len(secret) >= 6 and not secret.isalpha() and not secret.isdigit()


def _with_repeats(found: dict[str, list[_Span]], texts: set[str]) -> dict[str, list[_Span]]:
    """Adds each other place where a found secret stands."""
    values = {_utf8(text)[start:end] for text, spans in found.items() for start, end in spans}
    secrets = [value for value in values if is_distinctive(value)]
    if not secrets:
        return found
    from ahocorasick_rs import BytesAhoCorasick, MatchKind

    finder = BytesAhoCorasick(secrets, MatchKind.LeftmostLongest)
    for text in texts:
        if repeats := finder.find_matches_as_indexes(_utf8(text)):
            found.setdefault(text, []).extend((start, end) for _, start, end in repeats)
    return found


def _masked(data: bytes, spans: Iterable[_Span]) -> str:
    parts: list[bytes] = []
    done = 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if start > done or not parts:
            parts += [data[done:start], MASK.encode()]
        parts.append(b"\n" * data.count(b"\n", max(start, done), end))
        done = max(done, end)
    return b"".join([*parts, data[done:]]).decode(errors="replace")


def _shape_spans(index: int, data: bytes) -> Iterator[_Span]:
    pattern, groups = _shape(index)
    confirm = SHAPES[index].confirm
    for match in pattern.finditer(data):
        if confirm is None or confirm(match):
            yield max(match.span(group) for group in groups)  # a group that took no part spans (-1, -1)


@cache
def _shape(index: int) -> tuple[Any, list[int]]:
    pattern = re2.compile(SHAPES[index].pattern.encode(), _bytewise())
    return pattern, [group for name, group in pattern.groupindex.items() if name in (b"value", b"other")] or [0]


@cache
def _all_shapes() -> Any:
    """Tells in one pass which shapes occur, so that only those are compiled and searched."""
    shapes = re2.Set.SearchSet(_bytewise())
    for shape in SHAPES:
        shapes.Add(shape.pattern.encode())
    shapes.Compile()
    return shapes


def _bytewise() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    options.max_mem = 32 << 20
    return options


@cache
def _user_pattern(pattern: str) -> Any:
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(b"(?m)" + _utf8(pattern), options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").replace("(?m)", "")
        raise UsageError(f"redact: {pattern!r} is not an RE2 pattern: {cause}") from None


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")
