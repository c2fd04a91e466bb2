"""Facts about a session's steps, derived once and only when asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Generic, Protocol, TypeVar

from auditor.model.trace import Step

_BLOCK = 32


class Fact(Protocol):
    @property
    def step(self) -> Step: ...


F = TypeVar("F", bound=Fact)


def moment(step: Step, part: int = 0) -> int:
    """Orders facts by step, then by the command within the step."""
    return step.number * 1000 + min(part, 999)


class Index(Generic[F]):
    """Most claims are decided by the last few steps, so a block of steps is read only when a search reaches it."""

    def __init__(self, block_at: Callable[[int], list[F]]) -> None:
        self._block_at = cache(block_at)

    @classmethod
    def of(cls, steps: Sequence[Step], derive: Callable[[Step], Iterable[F]]) -> "Index[F]":
        return cls(lambda start: [*chain.from_iterable(map(derive, steps[start : start + _BLOCK]))][::-1])

    def where(self, chosen: Callable[[F], bool]) -> "Index[F]":
        return Index(lambda start: list(filter(chosen, self._block_at(start))))

    def latest(self, last: int, first: int = 1) -> Iterator[F]:
        """The facts of steps `first` to `last`, newest first."""
        return chain.from_iterable(self._blocks_between(first, last))

    def _blocks_between(self, first: int, last: int) -> Iterator[list[F]]:
        for start in range((last - 1) // _BLOCK * _BLOCK, first - 1 - _BLOCK, -_BLOCK):
            facts = self._block_at(start)
            whole = first <= start + 1 and start + _BLOCK <= last
            yield facts if whole else [fact for fact in facts if first <= fact.step.number <= last]
