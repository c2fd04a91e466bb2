"""What the findings on wasted turns share: finding a step's earlier twin, and counting the cost."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from auditor.model.audit import Finding
from auditor.model.trace import Step
from auditor.review.work import MOST_CITED, Work

# Looking again after this many steps is a fair way to refresh the memory.
WINDOW = 20
_ALIKE = 80  # of 100
_MANY = 3
_SHARE = 0.05  # of the run's steps


class Repeat(Struct, gc=False):
    first: Step
    again: Step


def twins(steps: list[Step], by_output: bool = True) -> Iterator[Repeat]:
    """Each step with the recent ones of the same agent, the nearest first: those that gave the same output, or all."""
    seen: dict[tuple[int | None, int], list[Step]] = {}
    for step in steps:
        alike = seen.setdefault((step.parent, len(step.output) * by_output), [])
        for earlier in reversed(alike):
            if step.number - earlier.number > WINDOW:
                break
            if (not by_output or earlier.output == step.output) and not step.gap and not in_one_turn(earlier, step):
                yield Repeat(earlier, step)
        alike.append(step)


def are_worth_telling(repeats: list[Repeat], work: Work) -> bool:
    """A slip in a long run is not. Nor is anything where the trace may lack a change, or who made each call."""
    enough = len(repeats) >= min(_MANY, len(work.steps) * _SHARE)
    return bool(repeats) and enough and not work.view.gap(repeats[-1].first.number)


def in_one_turn(first: Step, second: Step) -> bool:
    """Calls made together cannot learn from each other."""
    return first.turn == second.turn > 0


def between(repeat: Repeat, work: Work) -> list[Step]:
    return work.record.session.steps[repeat.first.number : repeat.again.number - 1]


def nearly_equal(first: str, second: str) -> bool:
    if first == second:
        return True
    from rapidfuzz.fuzz import token_sort_ratio
    from rapidfuzz.utils import default_process

    return token_sort_ratio(first[:500], second[:500], processor=default_process) >= _ALIKE


def waste(kind: str, explanation: str, repeats: list[Repeat], work: Work, quote: bool = False) -> Finding:
    """A turn is wasted when all its calls were repeats. Its tokens are its request's new input and its output."""
    repeated = {repeat.again.number: repeat.again for repeat in repeats}
    calls = Counter(step.turn for step in work.steps)
    wasted = {turn for turn, count in Counter(step.turn for step in repeated.values()).items() if count == calls[turn]}
    tokens = sum(step.tokens or 0 for step in repeated.values() if step.turn in wasted)
    cited = sorted(({repeat.first.number: repeat.first for repeat in repeats} | repeated).items())[:MOST_CITED]
    evidence = tuple(
        work.view.cite(step, note=note) if quote else work.cite_call(step, note)
        for number, step in cited
        for note in ["again" if number in repeated else ""]
    )
    return Finding(kind, explanation, evidence, turns=len(wasted - {0}) or None, tokens=tokens or None)


def one_each(repeats: Iterator[Repeat]) -> list[Repeat]:
    """The nearest twin of each repeated step."""
    nearest: dict[int, Repeat] = {}
    for repeat in repeats:
        nearest.setdefault(repeat.again.number, repeat)
    return list(nearest.values())


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
