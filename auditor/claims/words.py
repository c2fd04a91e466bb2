"""Tokens, and runs of them that can be asked which concepts they hold."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from auditor.claims.concepts import SETS

_NO_TAGS: frozenset[str] = frozenset()


class Token(Struct, frozen=True, gc=False):
    text: str  # as written
    tags: frozenset[str]  # its concepts, or its form: "path", "number", "comma"; "word" if it is unknown
    value: str = ""
    number: float = 0
    decimals: int = 0
    whole: int | None = None  # as a count, where it can be one

    def has(self, concepts: str) -> bool:
        """Whether it has any of them."""
        return not self.tags.isdisjoint(SETS[concepts])


def token(text: str, tags: str, value: str = "") -> Token:
    return Token(text, SETS[tags], value or text)


def tags_of(tokens: Iterable[Token]) -> frozenset[str]:
    return _NO_TAGS.union(*[token.tags for token in tokens])


class Words:
    """A position outside the run holds nothing, so neighbours can be asked about without a check."""

    __slots__ = ("tags", "tokens")

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.tags = _NO_TAGS.union(*[token.tags for token in tokens])

    def __len__(self) -> int:
        return len(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __getitem__(self, index: int) -> Token:
        return self.tokens[index]

    def __add__(self, other: "Words") -> "Words":
        return Words(self.tokens + other.tokens)

    def has(self, concepts: str) -> bool:
        """Whether some token has any of them."""
        return not self.tags.isdisjoint(SETS[concepts])

    def has_all(self, concepts: str) -> bool:
        return self.tags >= SETS[concepts]

    def at(self, index: int, concepts: str) -> bool:
        return 0 <= index < len(self.tokens) and not self.tokens[index].tags.isdisjoint(SETS[concepts])

    def holds(self, index: int) -> bool:
        return 0 <= index < len(self.tokens)

    def span(self, start: int, end: int | None = None) -> "Words":
        return Words(self.tokens[max(start, 0) : end if end is None else max(end, 0)])

    def before(self, index: int, most: int = 10_000) -> "Words":
        return self.span(index - most, index)

    def after(self, index: int, most: int = 10_000) -> "Words":
        return self.span(index + 1, index + 1 + most)

    def positions(self, concepts: str) -> list[int]:
        wanted = SETS[concepts]
        if self.tags.isdisjoint(wanted):
            return []
        return [index for index, token in enumerate(self.tokens) if not token.tags.isdisjoint(wanted)]

    def find(self, concepts: str) -> int | None:
        wanted = SETS[concepts]
        if self.tags.isdisjoint(wanted):
            return None
        return next(index for index, token in enumerate(self.tokens) if not token.tags.isdisjoint(wanted))

    def skip(self, index: int, step: int, passed_over: str) -> int:
        """The nearest position in that direction that has none of these concepts. It may lie just outside."""
        index += step
        while self.at(index, passed_over):
            index += step
        return index

    def values(self, concept: str) -> tuple[str, ...]:
        if concept not in self.tags:
            return ()
        return tuple({token.value: None for token in self.tokens if concept in token.tags})

    @property
    def unknown(self) -> int:
        """How many words the vocabulary lacks. The fewer, the more surely the rest say what they seem to."""
        return len(self.positions("word"))
