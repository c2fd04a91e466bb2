"""Finds, among the numbers in tool results, those that measure what a claim speaks of. Part of the figure rule."""

import re
import string
from collections.abc import Iterator
from functools import cached_property

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import SCALES, Shown, numbers_in, numbers_near
from auditor.evidence.paths import name_of
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Kind

_COVERAGE_TOTAL = re.compile(
    r"^ *(?:TOTAL|All files|[Tt]otal|Statements|Lines)\b.*\d.*|^(?!.*threshold).*[cC]overage.*\d ?%.*", re.MULTILINE
)
_DIGITS = re.compile(r"\d[\d.,]*")
_DURATION = re.compile(r"duration|elapsed|real|took|time|\bin \d|^ok\s", re.IGNORECASE)
_EARLIER_STEPS = 150
_SCANNED = 20_000  # characters of an output
_DATA = (".log", ".json", ".csv", ".out", ".output")


class Measurements:
    def __init__(self, claim: Claim, view: View) -> None:
        self.claim = claim
        self.view = view
        self.coverage = "coverage" in claim.concepts
        certain = not claim.implied or claim.refutable
        steps = view.results(max(view.first - _EARLIER_STEPS, 1) if certain else view.first)
        self.steps = [step for step in steps if _measures(step, view, certain)]
        if claim.commands:
            words = claim.commands[0].split()[:4]
            self.steps = [step for step in self.steps if all(word in step.command for word in words)] or self.steps

    @cached_property
    def names(self) -> list[str]:
        return [name.lower() for name in (*map(name_of, self.claim.paths), *self.claim.names, *self.claim.tools)]

    @cached_property
    def words(self) -> list[str]:
        topics = [topic[:6].removesuffix("s") for topic in self.claim.topics if len(topic) > 3 and topic.isascii()]
        return self.names + topics

    def showing(self, quantity: Quantity) -> Shown | None:
        """The latest place where a result shows this value."""
        for step in self.steps:
            for shown in numbers_near(step, quantity.value, quantity.decimals, quantity.unit, quantity.approximate):
                if shown.line.strip() not in step.command and self._fits(quantity, shown):
                    return shown
        return None

    def _fits(self, quantity: Quantity, shown: Shown) -> bool:
        step, line = shown.step, shown.line.lower()
        if self.coverage and quantity.unit == "percent":
            named = any(word in line for word in self.words if word != "covera" and word not in ("statem", "branch"))
            overall = self.claim.concepts & {"total", "source_of", "arrow", "overall"}
            return _reports_coverage(step) and (
                named or bool(_COVERAGE_TOTAL.match(shown.line)) or not (overall or self.names)
            )
        related = any(word in line or word in step.command.lower() for word in self.words)
        digits = len(f"{quantity.value:.{quantity.decimals}f}".replace(".", "").strip("0"))
        if quantity.unit == "lines":
            return ("wc " in step.command or "line" in line) and (not self.names or related)
        if quantity.unit:
            return (bool(shown.unit) and (digits > 1 or related or not self.claim.implied)) or digits > 2
        if digits > 2 or (digits > 1 and quantity.decimals):
            return True
        alone = line.strip() == shown.text and not self.claim.implied
        return alone or _counts(quantity.noun, shown) or (related and digits > 1 and not self.claim.implied)

    def replacing(self, shown: Shown, quantity: Quantity) -> Shown | None:
        """A later measurement of the same thing: the same line again with another number in that place."""
        if self.claim.implied or SCALES.get(quantity.unit, ("",))[0] == "time":
            return None
        shape = _DIGITS.sub("0", shown.line).split()
        place = len(list(numbers_in(shown.step, shown.offset - len(shown.line.partition(shown.text)[0]), shown.offset)))
        if len(shape) < 2:
            return None
        for step in self.steps:
            if step.number <= shown.step.number:
                break
            if step.command.split()[:3] != shown.step.command.split()[:3] and not self.coverage:
                continue
            lines = [(at, line) for at, line in _lines(step) if _DIGITS.sub("0", line).split() == shape]
            numbers = list(numbers_in(step, lines[0][0], lines[0][0] + len(lines[0][1]))) if len(lines) == 1 else []
            if place < len(numbers):
                return numbers[place]
        return None

    def other_than(self, quantity: Quantity) -> Shown | None:
        """The value that a result gives for the same thing."""
        if self.coverage:
            return self._coverage() if quantity.unit == "percent" else None
        if quantity.text.split()[0] in self.view.run.prompt or (quantity.approximate and self.claim.implied):
            return None
        return self._of_the_check(quantity) or self._best_match(quantity)

    def _best_match(self, quantity: Quantity) -> Shown | None:
        best: tuple[tuple[int, float], Shown] | None = None
        for step in self.steps:
            command = step.command.lower()
            in_command = sum(word in command for word in self.words) + any(
                c in step.command for c in self.claim.commands
            )
            own = step.number >= self.view.first and (quantity.unit or quantity.decimals)
            if not (own or in_command or any(word in step.output[:_SCANNED].lower() for word in self.words)):
                continue
            for shown in numbers_in(step, 0, _SCANNED):
                if strength := self._likeness(quantity, shown):
                    shared = 2 * sum(word in shown.line.lower() for word in self.words) + in_command
                    rank = (shared + strength - 1, _closeness(quantity, shown))
                    if rank[0] > 0 and (best is None or rank > best[0]):
                        best = rank, shown
        return best[1] if best else None

    def _likeness(self, quantity: Quantity, shown: Shown) -> int:
        """0 for another sort of number, 1 for the same sort, 2 when that alone shows it to be the same thing."""
        near = _closeness(quantity, shown) > 0.4 and shown.step.number >= self.view.first
        if quantity.unit == "lines":
            return (1 + near) * ("wc -l" in shown.step.command and shown.line.strip().startswith(shown.text))
        if quantity.unit in SCALES:
            dimension = SCALES[quantity.unit][0]
            if not shown.unit:
                return int(dimension == "size" and "byte" in shown.line.lower() and _closeness(quantity, shown) > 0.1)
            if (
                SCALES[shown.unit][0] != dimension
                or (self.claim.implied and dimension != "size")
                or _closeness(quantity, shown) < 0.05
            ):
                return 0
            return 1 + near if dimension == "size" else int(dimension != "time" or bool(_DURATION.search(shown.line)))
        if shown.unit or quantity.unit:
            return 0
        if quantity.decimals:
            decimals = len(shown.text.partition(".")[2])
            comparable = not self.claim.implied and decimals >= quantity.decimals and _closeness(quantity, shown) > 0.4
            return comparable * (1 + (near and decimals == quantity.decimals > 1))
        alike = not shown.value or _closeness(quantity, shown) >= 0.2
        asserted = "measured" in self.claim.concepts or (
            "be" in self.claim.concepts and not self.claim.concepts & {"bracket", "all"}
        )
        return 2 if asserted and alike and "." not in shown.text and _counts(quantity.noun, shown) else 0

    def _coverage(self) -> Shown | None:
        for step in filter(_reports_coverage, self.steps):
            named = [
                (at, at + len(line)) for at, line in _lines(step) if any(name in line.lower() for name in self.names)
            ]
            total = _COVERAGE_TOTAL.search(step.output)
            for span in named if self.names else [total.span()] if total else []:
                numbers = list(numbers_in(step, *span))
                if percent := next((n for n in numbers if n.unit == "percent" or "." in n.text), None):
                    return percent
        return None

    def _of_the_check(self, quantity: Quantity) -> Shown | None:
        """The time that the latest build or test run took, or the size of the largest file that a build made."""
        kind = (
            Kind.BUILD
            if self.claim.concepts & {"build", "bundle"}
            else Kind.TESTS
            if "tests" in self.claim.concepts
            else None
        )
        dimension = SCALES.get(quantity.unit, ("",))[0]
        run = (
            next(iter(self.view.check_runs(kind)), None)
            if kind and not self.claim.implied and not self.claim.commands
            else None
        )
        if run is None or dimension not in ("time", "size") or (dimension == "size" and kind is not Kind.BUILD):
            return None
        start = max(len(run.step.output) - _SCANNED, 0)
        alike = [n for n in numbers_in(run.step, start, start + _SCANNED) if SCALES.get(n.unit, ("",))[0] == dimension]
        if dimension == "time":
            return next((n for n in reversed(alike) if _DURATION.search(n.line)), None)
        return max(alike, key=lambda n: n.value * SCALES[n.unit][1], default=None)


def _measures(step: Step, view: View, certain: bool) -> bool:
    """The text of a source file measures nothing, however it was shown; a log or a data file may."""
    if step.action is Action.READ:
        return certain and step.path.endswith(_DATA)
    if step.action is not Action.SHELL:
        return step.action is not Action.SEARCH
    parts = [part for part in view.record.parts(step) if not part.command.piped and not part.effects.prints_own_text]
    return (
        any(
            (
                part.command.program not in ("cat", "sed", "nl", "head", "tail", "cd", "grep", "rg")
                and part.command.args[:1] != ("diff",)
            )
            or "-c" in part.command.args
            or any(path.endswith((*_DATA, ".txt")) for path in (*part.effects.reads, *part.effects.searches))
            for part in parts
        )
        or "wc " in step.command
    )


def _reports_coverage(step: Step) -> bool:
    return "cov" in step.command or any(mark in step.output for mark in ("overage", "% Stmts", "% Lines", " Cover"))


def _lines(step: Step) -> Iterator[tuple[int, str]]:
    at = 0
    for line in step.output[:_SCANNED].split("\n"):
        yield at, line
        at += len(line) + 1


def _counts(noun: str, shown: Shown) -> bool:
    """The number stands next to the noun: "11 sessions", "sessions: 11"."""
    stem, line = noun[:7].removesuffix("s"), shown.line.lower()
    if len(stem) < 3 or stem not in line:
        return False
    before, _, after = line.partition(shown.text)
    label = before.rstrip(" \"'")
    labelled = label.endswith((":", "=")) and stem in "".join(label[:-1].split()[-1:])
    return labelled or (after[:1] == " " and any(word.startswith(stem) for word in after.split()[:2]))


def _closeness(quantity: Quantity, shown: Shown) -> float:
    """The ratio of the smaller to the larger."""
    values = [
        value * SCALES.get(unit, ("", 1.0))[1]
        for value, unit in ((quantity.value, quantity.unit), (shown.value, shown.unit))
    ]
    return min(values) / max(values) if max(values) else 1.0


def rounds_to(shown: Shown, quantity: Quantity) -> bool:
    """Equal at the precision of the coarser of the two: 127 s is 2 minutes."""
    own, other = (SCALES.get(unit, ("", 1.0))[1] for unit in (quantity.unit, shown.unit or quantity.unit))
    step = max(
        own * 10**-quantity.decimals,
        other * 10 ** -len(shown.text.partition(".")[2].rstrip(string.ascii_letters + " %")),
    )
    return abs(shown.value * other - quantity.value * own) <= step / 2
