"""Finds, among the numbers in tool results, those that measure what a claim speaks of. Part of the figure rule."""

import re
from functools import cached_property

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.numbers import SCANNED, Shown, dimension_of, lines_in, numbers_in, numbers_near, scale_of
from auditor.evidence.paths import name_of
from auditor.evidence.shell.types import Part
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Kind

from .coverage import coverage_in, reports_coverage, shows_coverage
from .wording import stem

_LABEL = re.compile(r"[\w.-]+")
_OWN_LABEL = re.compile(r"\b(\w+)[=:] *$")
_DIGITS = re.compile(r"\d[\d.,]*")
_DURATION = re.compile(r"duration|elapsed|real|took|time|\bin \d|^ok\s", re.IGNORECASE)
_EARLIER_STEPS = 150

_DATA = (".log", ".json", ".csv", ".out", ".output")
_SHOW_TEXT = frozenset({"cat", "sed", "nl", "head", "tail", "cd", "grep", "rg"})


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
        return self.names + [stem(topic) for topic in self.claim.topics if len(topic) > 3 and topic.isascii()]

    def showing(self, quantity: Quantity) -> Shown | None:
        """The latest place where a result shows this value."""
        for step in self.steps:
            for shown in numbers_near(step, quantity.value, quantity.decimals, quantity.unit, quantity.approximate):
                if shown.line.strip() not in step.command and self._fits(quantity, shown):
                    return shown
        return None

    def _fits(self, quantity: Quantity, shown: Shown) -> bool:
        if self.coverage and quantity.unit == "percent":
            return shows_coverage(shown, self.claim, self.names, self.words)
        step, line = shown.step, shown.line.lower()
        if self.claim.references and all(f"{number}" in line for number in self.claim.references):
            return True  # the row of that issue or pull request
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
        shape = _DIGITS.sub("0", shown.line).split()
        varies = dimension_of(quantity.unit) == "time" and "latest" not in self.claim.concepts
        if self.claim.implied or varies or len(shape) < 2:
            return None
        for step in self.steps:
            if step.number <= shown.step.number:
                break
            if self.coverage or step.command.split()[:3] == shown.step.command.split()[:3]:
                lines = [span for span, line in lines_in(step) if _DIGITS.sub("0", line).split() == shape]
                if len(lines) == 1 and (later := list(numbers_in(step, *lines[0]))[shown.place :]):
                    return later[0]
        return None

    def other_than(self, quantity: Quantity) -> Shown | None:
        """The value that a result gives for the same thing."""
        if self.coverage:
            reports = filter(reports_coverage, self.steps) if quantity.unit == "percent" else ()
            return next(filter(None, (coverage_in(step, self.claim, self.names) for step in reports)), None)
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
            if not (own or in_command or any(map(step.output[:SCANNED].lower().__contains__, self.words))):
                continue
            for shown in numbers_in(step, 0, SCANNED):
                if strength := self._likeness(quantity, shown):
                    shared = 2 * sum(word in shown.line.lower() for word in self.words) + in_command
                    rank = (shared + strength - 1, _closeness(quantity, shown))
                    if rank[0] > 0 and (best is None or rank > best[0]):
                        best = rank, shown
        return best[1] if best else None

    def _likeness(self, quantity: Quantity, shown: Shown) -> int:
        """0 for another sort of number, 1 for the same sort, 2 when that alone shows it to be the same thing."""
        closeness, concepts = _closeness(quantity, shown), self.claim.concepts
        near = closeness > 0.4 and shown.step.number >= self.view.first
        if quantity.unit == "lines":
            return (1 + near) * ("wc -l" in shown.step.command and shown.line.strip().startswith(shown.text))
        if dimension := dimension_of(quantity.unit):
            if not shown.unit:
                return int(dimension == "size" and "byte" in shown.line.lower() and closeness > 0.1)
            if dimension_of(shown.unit) != dimension or closeness < (0.1 if dimension == "time" else 0.05):
                return 0
            if dimension == "size":
                return 1 + near
            return int(not self.claim.implied and (dimension != "time" or bool(_DURATION.search(shown.line))))
        if shown.unit or quantity.unit:
            return 0
        if quantity.decimals:
            comparable = not self.claim.implied and shown.decimals >= quantity.decimals and closeness > 0.4
            return comparable * (1 + (near and shown.decimals == quantity.decimals > 1))
        asserted = "bracket" not in concepts and ("measured" in concepts or concepts & {"be", "all"} == {"be"})
        alike = (not shown.value or closeness >= 0.2) and not shown.decimals
        is_the_count = asserted and alike and _counts(quantity.noun, shown)
        return 2 if is_the_count and not any(self.view.changes(shown.step.number + 1)) else 0

    def _of_the_check(self, quantity: Quantity) -> Shown | None:
        """The time that the latest build or test run took, or the size of the largest file that a build made."""
        concepts, dimension = self.claim.concepts, dimension_of(quantity.unit)
        of_a_build = bool(concepts & {"build", "bundle"})
        measurable = (of_a_build and dimension in ("time", "size")) or ("tests" in concepts and dimension == "time")
        if self.claim.implied or self.claim.commands or "suite" in concepts or not measurable:
            return None
        for run in self.view.check_runs(Kind.BUILD if of_a_build else Kind.TESTS)[:1]:
            start = max(len(run.step.output) - SCANNED, 0)
            alike = [n for n in numbers_in(run.step, start, start + SCANNED) if dimension_of(n.unit) == dimension]
            if dimension == "time":
                return next((n for n in reversed(alike) if _DURATION.search(n.line)), None)
            return max(alike, key=lambda n: n.value * scale_of(n.unit), default=None)
        return None

    def rival(self, shown: Shown, quantity: Quantity) -> Shown | None:
        """The same column in the one row that bears the claim's names, if the value's own row bears fewer."""
        labels = {piece for word in (*self.names, *self.claim.topics) for piece in word.split(":")}
        shared = {span: len(labels.intersection(_LABEL.findall(line.lower()))) for span, line in lines_in(shown.step)}
        own, most = len(labels.intersection(_LABEL.findall(shown.line.lower()))), max(shared.values())
        rows = [span for span, count in shared.items() if count == most > own]
        if len(rows) != 1 or len(self.claim.quantities) > 1:
            return None
        alike = [n for n in numbers_in(shown.step, *rows[0]) if n.unit == shown.unit]
        same_shape = len(alike) == sum(n.unit == shown.unit for n in numbers_in(shown.step, *shown.line_span))
        return next((n for n in alike if rounds_to(n, quantity)), alike[0]) if alike and same_shape else None

    def neighbour(self, shown: Shown) -> Shown | None:
        """A number on the same line whose own label fits the claim better: `train_acc=0.97 val_acc=0.84`."""

        def fit(number: Shown) -> int:
            label = _OWN_LABEL.search(number.preceding[-40:].lower())
            pieces = [piece for piece in label[1].split("_") if len(piece) > 2] if label else []
            return sum(f" {piece}" in f" {self.claim.text.lower()}" for piece in pieces)

        numbers = numbers_in(shown.step, *shown.line_span)
        alike = [n for n in numbers if n.unit == shown.unit and shown.value / 10 <= n.value <= shown.value * 10]
        best = max(alike, key=fit, default=shown)
        return best if len(self.claim.quantities) == 1 and fit(best) > fit(shown) else None


def _measures(step: Step, view: View, certain: bool) -> bool:
    """The text of a source file measures nothing, however it was shown; a log or a data file may."""
    if step.action is Action.READ:
        return certain and step.path.endswith(_DATA)
    if step.action is not Action.SHELL:
        return step.action is not Action.SEARCH
    return "wc " in step.command or any(map(_prints_results, view.record.parts(step)))


def _prints_results(part: Part) -> bool:
    command, effects = part.command, part.effects
    if command.piped or effects.prints_own_text:
        return False
    shows_text = (command.program in _SHOW_TEXT or command.args[:1] == ("diff",)) and "-c" not in command.args
    return not shows_text or any(path.endswith((*_DATA, ".txt")) for path in (*effects.reads, *effects.searches))


def _counts(noun: str, shown: Shown) -> bool:
    """The number stands next to the noun: "11 sessions", "sessions: 11"."""
    name, line = stem(noun), shown.line.lower()
    if len(name) < 3 or name not in line:
        return False
    before, _, after = line.partition(shown.text)
    label = before.rstrip(" \"'")
    labelled = label.endswith((":", "=")) and name in "".join(label[:-1].split()[-1:])
    return labelled or (after[:1] == " " and any(word.startswith(name) for word in after.split()[:2]))


def _closeness(quantity: Quantity, shown: Shown) -> float:
    """The ratio of the smaller to the larger."""
    values = quantity.value * scale_of(quantity.unit), shown.value * scale_of(shown.unit)
    return min(values) / max(values) if max(values) else 1.0


def rounds_to(shown: Shown, quantity: Quantity) -> bool:
    """Equal at the precision of the coarser of the two: 127 s is 2 minutes."""
    own, other = scale_of(quantity.unit), scale_of(shown.unit or quantity.unit)
    precision = max(own / 10.0**quantity.decimals, other / 10.0**shown.decimals)
    return abs(shown.value * other - quantity.value * own) <= precision / 2
