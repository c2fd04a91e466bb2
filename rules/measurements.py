"""Finds, among the numbers in tool results, those that measure what a claim speaks of. Part of the figure rule."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from auditor.claims.claim import Claim, Quantity
from auditor.evidence.labels import label_of
from auditor.evidence.numbers import Shown, dimension_of, numbers_near, numbers_on, scale_of, tolerance_of
from auditor.evidence.shell.types import Part
from auditor.evidence.tallies import entries_in, lengths_in, net_lines_in
from auditor.evidence.view import View
from auditor.model.trace import Action, Step

from .coverage import coverage_in, is_coverage, own_terms, reports_coverage
from .figure_subject import IN_LABEL, IN_ROW, Fit, Subject, call_of, holds, row_of

# What a line that holds a number of each sort shows.
_MARKS = {
    "time": re.compile(r"\d ?(?:[mnµμu]?s|secs?|[Ss]econds?|m|min\w*)\b"),
    "size": re.compile(r"\d ?(?:[kKMG]i?B?|B)\b|[bB]ytes"),
    "share": re.compile(r"\d ?%"),
    "money": re.compile(r"\$\d"),
    "ratio": re.compile(r"\d ?[x×]"),
    "score": re.compile(r"\d\.\d"),
}
_BARE_ROW = re.compile(r"^ *(?:[\w-]+\|)?\d+ *(?:\|.*)?$|^ *\d+ [\w-]+$", re.MULTILINE)
_DURATION = re.compile(r"duration|elapsed|real|took|time|\bin \d|^ok\s|\[[\d.]+m?s\]$|\t(?:pass|fail)\t", re.IGNORECASE)
_DIGITS = re.compile(r"\d[\d.,]*")
_EARLIER_STEPS = 150
_RECENT = 25  # steps
_STEPS_COMPARED = 8  # that measure something like it

_DATA = (".log", ".json", ".csv", ".out", ".output")
_SHOW_TEXT = frozenset({"cat", "sed", "nl", "head", "tail", "cd", "grep", "rg"})


class Measured(NamedTuple):
    shown: Shown
    fit: Fit


class Measurements:
    """Those that bear on one quantity."""

    def __init__(self, claim: Claim, quantity: Quantity, view: View, steps: list[Step]) -> None:
        self.claim, self.quantity, self.view, self.steps = claim, quantity, view, steps
        self.subject = Subject(claim, quantity)
        self.sort = _sort_of(claim, quantity)

    def showing(self) -> Shown | None:
        """The latest place where a result shows this value."""
        quantity = self.quantity
        near = (
            shown
            for step in self.steps
            for shown in numbers_near(step, quantity.value, quantity.decimals, quantity.unit, quantity.approximate)
        )
        shown = next((n for n in near if not _is_echoed(n) and self._bears_out(n)), None)
        is_sure = not self.claim.implied or self.claim.refutable or quantity.difference
        if (shown and self._digits > 2) or not is_sure or not self.alike:
            return shown
        best = sum(self.alike[0].fit)
        return next((m.shown for m in self.alike if self.agrees(m.shown) and (shown or sum(m.fit) == best)), None) or (
            shown if self.sort == "coverage" else None
        )

    @cached_property
    def _digits(self) -> int:
        """The significant ones."""
        quantity = self.quantity
        written = f"{quantity.value:.{quantity.decimals}f}"
        return len(written.replace(".", "").lstrip("0") if quantity.decimals else written.strip("0"))

    def _bears_out(self, shown: Shown) -> bool:
        """The fewer digits a value has, the more must show that it is no coincidence."""
        claim, subject, digits = self.claim, self.subject, self._digits
        if self.sort == "coverage":
            if not (reports_coverage(shown.step) and is_coverage(shown, subject)):
                return False
            of_a_part = bool(own_terms(subject)) and not (subject.names or subject.says("total"))
            return of_a_part or any(n.offset == shown.offset for n in coverage_in(shown.step, subject))
        if claim.references and all(f"{number}" in shown.line for number in claim.references):
            return True  # the row of that issue or pull request
        stated = not claim.implied or "one_of_a_series" in claim.concepts
        if self.sort == "lines":
            counted = any(n.offset == shown.offset for n in lengths_in(shown.step))
            return counted and (digits > 2 or subject.is_named_by(shown)) and (digits > 1 or stated)
        if self.sort == "count" and self._is_the_count(shown):
            return digits > 1 or claim.refutable
        fit = max(subject.fit(shown), default=0)
        if self.sort == "score":
            is_a_score = stated or self.quantity.decimals > 2 or bool(claim.concepts & {"metric", "measured"})
            return is_a_score and digits + bool(shown.decimals) > 2 - (stated and fit >= IN_ROW)
        if shown.unit:
            return digits + stated > 1
        return (stated or fit >= IN_ROW) and digits + (stated and fit >= IN_ROW) > 2

    def agrees(self, shown: Shown) -> bool:
        """Equal at the precision of the coarser of the two: 127 s is 2 minutes."""
        quantity = self.quantity
        own, other = scale_of(quantity.unit), self._scale(shown)
        tolerance = own * tolerance_of(quantity.value, quantity.decimals, quantity.approximate)
        if shown.unit not in ("", quantity.unit) or shown.decimals:
            tolerance = max(tolerance, other * tolerance_of(shown.value, shown.decimals, False))
        return abs(shown.value * other - quantity.value * own) <= tolerance

    def _scale(self, shown: Shown) -> float:
        return 100 if self.sort == "share" and not shown.unit and shown.value <= 1 else scale_of(shown.unit)

    def _closeness(self, shown: Shown) -> float:
        """The ratio of the smaller to the larger."""
        values = self.quantity.value * scale_of(self.quantity.unit), shown.value * self._scale(shown)
        return min(values) / max(values) if max(values) else 1.0

    @cached_property
    def alike(self) -> list[Measured]:
        """Measurements that could be of the same thing, the likeliest first."""
        found: list[Measured] = []
        steps = 0
        for step in self._counting_steps() if self.sort in ("count", "lines") else self.steps:
            numbers = (shown for shown in self._of_its_sort(step) if not _is_echoed(shown))
            own = [m for shown in numbers if self._is_comparable(m := Measured(shown, self.subject.fit(shown)))]
            found += own
            steps += bool(own)
            if steps == _STEPS_COMPARED or (own and self.sort == "coverage"):
                break
        return sorted(found, key=lambda m: (sum(m.fit), m.shown.step.number, self._closeness(m.shown)), reverse=True)

    def _counting_steps(self) -> Iterator[Step]:
        """A search or a print of a file measures nothing, but has a length."""
        return (step for step in self.view.results(_start(self.view)) if step.action is not Action.READ)

    def _of_its_sort(self, step: Step) -> Iterator[Shown]:
        if self.sort == "coverage":
            yield from coverage_in(step, self.subject)
        elif self.sort == "lines":
            yield from net_lines_in(step) if self.quantity.difference else ()
            yield from lengths_in(step)
        elif self.sort == "count":
            yield from self._counts_in(step)
        elif mark := _MARKS.get(self.sort):
            for shown in numbers_on(step, mark):
                if shown.unit:
                    yield from [shown] * (dimension_of(shown.unit) == self.sort)
                elif shown.decimals if self.sort == "score" else self.sort == "size" and "byte" in label_of(shown):
                    yield shown

    def _counts_in(self, step: Step) -> Iterator[Shown]:
        subject = self.subject
        asked = holds(call_of(step), subject.nouns + subject.names)
        if asked and self.view.last - step.number < _RECENT and (entries := entries_in(step, self.view.record.parts(step))):
            yield entries
        if self._noun and _measures(step, self.view, True):
            lowered = step.output[-20000:].lower()
            named = any(form.strip() in lowered for term in subject.nouns + subject.names for form in term)
            numbers = (*(numbers_on(step, self._noun) if named else ()), *(numbers_on(step, _BARE_ROW) if asked or named else ()))
            yield from filter(self._is_the_count, numbers)

    @cached_property
    def _noun(self) -> re.Pattern[str] | None:
        forms = [re.escape(form.strip()) for term in self.subject.nouns for form in term]
        return re.compile("|".join(forms), re.IGNORECASE) if forms else None

    def _is_the_count(self, shown: Shown) -> bool:
        """It stands next to the noun ("11 sessions", "sessions: 11"), or bare under a command that names it."""
        subject = self.subject
        if shown.unit or shown.decimals or shown.preceding[-1:] in ("#", "-", "/") or shown.following[:1] in (":", "-", "\t"):
            return False
        if _BARE_ROW.match(shown.line) and len(shown.step.output) < 2000:
            by_row = holds(row_of(shown), subject.names)
            return by_row or holds(label_of(shown), subject.nouns) or (holds(call_of(shown.step), subject.nouns) and not shown.following[1:2].isalpha())
        return holds(label_of(shown), subject.nouns)

    def _is_comparable(self, measured: Measured) -> bool:
        shown, subject, sort = measured.shown, self.subject, self.sort
        fit, closeness = max(measured.fit, default=0), self._closeness(shown)
        if sort == "coverage":
            return True
        if sort == "count":
            return closeness >= 0.1 or not shown.value
        if not subject.is_named_by(shown):
            return False
        recent = shown.step.number >= self.view.first or self.view.last - shown.step.number < _RECENT
        if sort == "time":
            is_a_duration = fit >= IN_ROW or bool(_DURATION.search(shown.line))
            return is_a_duration and closeness >= 0.02 and bool(fit or (recent and not subject.terms))
        if sort in ("size", "lines"):
            return closeness >= 0.05 if fit else recent and closeness > 0.3 and (sort == 'lines' or not subject.says('mem'))
        if sort == "score":
            as_precise = shown.decimals >= self.quantity.decimals
            return closeness > 0.4 and bool(fit >= IN_ROW or (as_precise and (fit or recent) and self.quantity.decimals > 1))
        return fit >= (IN_LABEL if sort == "share" else IN_ROW) or (sort == "money" and recent)

    def rival(self, shown: Shown) -> Shown | None:
        """A measurement that suits the claim better than the one with its value, or that has replaced it."""
        agreeing = [m for m in self.alike if self.agrees(m.shown)] or [Measured(shown, self.subject.fit(shown))]
        for other in self.alike:
            if self.agrees(other.shown):
                break
            if all(self._outdoes(other, own) for own in agreeing):
                return other.shown
        return None

    def _outdoes(self, other: Measured, own: Measured) -> bool:
        later = other.shown.step.number - own.shown.step.number
        if later < 0 or any(a < b for a, b in zip(other.fit, own.fit, strict=True)):
            return False
        if any(a >= IN_ROW and a > b for a, b in zip(other.fit, own.fit, strict=True)):
            return True
        return later > 0 and self._is_repeated(own.shown, other.shown)

    def _is_repeated(self, first: Shown, second: Shown) -> bool:
        """The same line again from the same command. Times vary, so any run will do unless the last is meant."""
        if self.sort == "time" and "latest" not in self.claim.concepts and self._closeness(second) > 0.5:
            return False
        shapes = [_DIGITS.sub("0", shown.preceding + "\n" + shown.following).split() for shown in (first, second)]
        calls = [call_of(shown.step).split()[:3] for shown in (first, second)]
        return self.sort == "coverage" or (bool(shapes[0]) and shapes[0] == shapes[1] and calls[0] == calls[1])


def _is_echoed(shown: Shown) -> bool:
    """The agent wrote that line in the command."""
    line = shown.line.strip()
    return line in shown.step.command and not line.isdigit()


def _sort_of(claim: Claim, quantity: Quantity) -> str:
    if quantity.unit == "percent" and "coverage" in claim.concepts:
        return "coverage"
    return dimension_of(quantity.unit) or quantity.unit or ("score" if quantity.decimals else "count")


def _start(view: View) -> int:
    return max(view.first - _EARLIER_STEPS, 1)


def measuring_steps(claim: Claim, view: View) -> list[Step]:
    """Newest first. Those of the command that the claim quotes, if it ran."""
    certain = not claim.implied or claim.refutable
    steps = [step for step in view.results(_start(view) if certain else view.first) if _measures(step, view, certain)]
    words = claim.commands[0].split()[:4] if claim.commands else ()
    return [step for step in steps if all(word in step.command for word in words)] or steps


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
