"""Finds, among the numbers in tool results, those that measure what a claim speaks of. Part of the figure rule."""

import re
from functools import cached_property
from typing import NamedTuple

from auditor.claims.claim import Claim, Quantity
from auditor.claims.measured import is_counted_by_a_program
from auditor.evidence.labels import label_of, with_unit_of_label
from auditor.evidence.numbers import Shown, dimension_of, numbers_near
from auditor.evidence.tallies import lengths_in, net_lines_in
from auditor.evidence.view import View
from auditor.model.trace import Step

from .coverage import coverage_in, shows_coverage
from .figure_sources import RECENT, is_echoed, is_superseded, is_the_count, measures, numbers_of
from .figure_subject import IN_LABEL, IN_ROW, Fit, Subject, call_of, row_of
from .figure_values import closeness_of, digits_of, is_equal

_DURATION = re.compile(r"(?i)dura|elapsed|real|took|time|total|\bin \d|^ok\s|\[[\d.]+m?s\]$|\t(?:pass|fail)\t")
_TIMER = re.compile(r"(?:^|[;&(] *|/)time |hyperfine|bench")
_DIGITS = re.compile(r"\d[\d.,]*")
_LEAST_CLOSENESS = {"count": 0.001, "time": 0.02, "size": 0.05, "lines": 0.05, "money": 0.05, "score": 0.25}
_STEPS_COMPARED = 4  # that measure something like it


class Measured(NamedTuple):
    shown: Shown
    fit: Fit

    @property
    def breadth(self) -> int:
        """How many of the claim's words it bears."""
        return sum(map(bool, self.fit))


class Measurements:
    """Those that bear on one quantity."""

    def __init__(self, claim: Claim, quantity: Quantity, view: View, steps: list[Step]) -> None:
        self.claim, self.quantity, self.view, self.steps = claim, quantity, view, steps
        self.sort = dimension_of(quantity.unit) or quantity.unit or ("score" if quantity.decimals else "count")
        if self.sort == "share" and "coverage" in claim.concepts:
            self.sort = "coverage"
        elif self.sort == "lines" and self.subject.says("table"):  # many languages have one word for lines and rows
            self.sort = "count"
        self.is_sure = quantity.asserted and (not claim.implied or claim.refutable)
        self._digits = digits_of(quantity)

    @cached_property
    def subject(self) -> Subject:
        return Subject(self.claim, self.quantity, self.view)

    @property
    def is_of_a_whole(self) -> bool:
        return self.subject.says("total") or "summed" in self.claim.concepts

    @property
    def picks_one(self) -> bool:
        """ "The slowest test", "the first build", "a clean build takes"."""
        concepts = self.claim.concepts
        return bool(concepts & {"selective", "portion", "first", "alone"}) or {"build", "clean", "ongoing"} <= concepts

    def showing(self) -> Shown | None:
        """The latest place where a result shows this value. A short one must be among the likeliest measurements."""
        quantity, claim = self.quantity, self.claim
        steps = [] if self._is_everywhere() else self.steps
        near = numbers_near(steps, quantity.value, quantity.decimals, quantity.unit, quantity.approximate)
        bearing = (n for n in near if measures(n.step, self.view) and self._bears_out(n))
        shown = next((n for n in bearing if not is_echoed(n, self.view)), None)
        if shown and self._answers_another_query(shown):
            shown = None
        if shown and (self._digits > 2 or self.sort == "coverage" or self.picks_one or len(claim.quantities) > 1):
            self.steps = [step for step in self.steps if step.number >= shown.step.number]  # where a rival can be
            return shown
        if not (self.is_sure and self.alike):
            return shown
        best = self.alike[0]
        place = min(max(best.fit, default=0), IN_ROW)
        since = best.shown.step.number if "last_run" in claim.concepts and not quantity.earlier else 0
        current = (m for m in self.alike if m.shown.step.number >= since)
        as_likely = (m for m in current if m.breadth == best.breadth and max(m.fit, default=0) >= place)
        return next((m.shown for m in as_likely if self.agrees(m.shown)), None)

    def _is_everywhere(self) -> bool:
        """So short that finding it would prove nothing."""
        if self._digits > 1 or self.claim.references or self.sort in ("coverage", "score"):
            return False
        return self.quantity.value < 10 or not self.quantity.asserted if self.sort == "count" else self.claim.implied

    def _answers_another_query(self, shown: Shown) -> bool:
        """A bare count, from a command that was also run for the thing that the claim names."""
        if self.sort != "count" or shown.line.strip() != shown.text or self.subject.is_named_by(shown):
            return False
        query = call_of(shown.step).split()
        others = (call_of(measured.shown.step).split() for measured in self.alike)
        return any(len(other) == len(query) > 3 and other[:3] == query[:3] for other in others)

    def likeliest(self) -> Shown | None:
        """Counts, and scores in prose, are everywhere: such a one must bear a fair share of the claim's words."""
        is_common = self.sort == "count" or (self.sort == "score" and not self.claim.refutable)
        if self.sort == "count" and self.alike and self._may_count_others(self.alike[0]):
            return None
        if not self.alike or (is_common and self.alike[0].breadth * 4 <= len(self.subject.terms)):
            return None
        return None if self._is_ambiguous(self.alike[0]) else self.alike[0].shown

    def _is_ambiguous(self, best: Measured) -> bool:
        """It is one of several in its result, and the claim is of their sum, or has words that pick none of them."""
        is_a_sum = self.sort == "size" and self.is_of_a_whole and " total" not in row_of(best.shown)
        if not (is_a_sum or (self.sort == "count" and self.quantity.value < 100 and not all(best.fit))):
            return False
        peers = {
            m.shown.value for m in self.alike if m.shown.step is best.shown.step and (is_a_sum or m.fit == best.fit)
        }
        return len(peers) > 1 and not self.agrees(best.shown)

    def _may_count_others(self, measured: Measured) -> bool:
        """Many results count files, and "2 issues with this design" are the agent's own whatever else counts issues."""
        if is_superseded(measured.shown.step, self.view):
            return True
        if "file" in self.claim.concepts:
            return measured.breadth < 2 and self.quantity.value < 20 and not self.subject.names
        is_a_finding = self.quantity.value < 10 and "errors" in self.claim.concepts
        return is_a_finding and not (self.subject.names or all(measured.fit))

    def _bears_out(self, shown: Shown) -> bool:
        """The fewer digits a value has, the more must show that it is no coincidence."""
        claim, subject, digits = self.claim, self.subject, self._digits
        if self.sort == "coverage":
            return shows_coverage(shown, subject, claim)
        if claim.references and all(f"{number}" in shown.line for number in claim.references):
            return True  # the row of that issue or pull request
        stated = not claim.implied or "one_of_a_series" in claim.concepts
        if self.sort == "lines":
            counted = any(n.offset == shown.offset for n in lengths_in(shown.step))
            is_its_own = digits > 2 or subject.is_named_by(shown)
            return digits > 3 or (counted and is_its_own and (digits > 1 or not claim.implied))
        if self.sort == "count" and is_the_count(shown, subject):
            return digits > 1 or self.quantity.asserted
        if self.quantity.unit and with_unit_of_label(shown).unit:
            return digits + (not claim.implied) > 1
        if self.sort == "score":
            digits += bool(shown.decimals)
            is_a_score = stated or self.quantity.asserted or self.quantity.decimals > 2
            return is_a_score and (digits > 2 or (digits == 2 and stated and self._is_labelled(shown)))
        if self.quantity.unit:
            return digits + bool(shown.decimals) + (not label_of(shown).strip()) > 3 and (
                stated or self._is_labelled(shown)
            )
        if digits > 2:
            is_distinctive = is_counted_by_a_program(self.quantity) and not claim.concepts & {"tests", "pass"}
            return stated or is_distinctive or self._is_labelled(shown)
        return digits == 2 and not claim.implied and self._is_labelled(shown)

    def _is_labelled(self, shown: Shown) -> bool:
        return max(self.subject.fit(shown), default=0) >= IN_ROW

    def agrees(self, shown: Shown) -> bool:
        return is_equal(self.quantity, shown, self.sort)

    def _closeness(self, shown: Shown) -> float:
        return closeness_of(self.quantity, shown, self.sort)

    @cached_property
    def alike(self) -> list[Measured]:
        """Measurements that could be of the same thing, the likeliest first."""
        found: list[Measured] = []
        steps = 0
        is_small_talk = self.claim.implied and self.sort == "count" and self.quantity.value < 10
        for step in filter(self._may_measure, self.steps[: RECENT if is_small_talk else None]):
            is_net = self.sort == "lines" and self.quantity.difference
            numbers = (*(net_lines_in(step) if is_net else ()), *numbers_of(self.sort, self.subject, step, self.view))
            own = [
                Measured(n, self.subject.fit(n))
                for n in numbers
                if self._is_of_its_order(n) and not is_echoed(n, self.view)
            ]
            if own := list(filter(self._is_comparable, own)):
                found += own
                steps += 1
                is_settled = any(all(m.fit) and self.agrees(m.shown) for m in own)
                if is_settled or steps == _STEPS_COMPARED or self.sort == "coverage":
                    break
        return sorted(found, key=self._rank, reverse=True)

    def _may_measure(self, step: Step) -> bool:
        needs_no_word = self.sort != "count" and not self.subject.names and self._is_recent(step)
        return needs_no_word or self.sort == "coverage" or self.subject.is_mentioned_in(step)

    def _is_recent(self, step: Step) -> bool:
        return self.view.last - step.number < (RECENT if step.number < self.view.first else 4 * RECENT)

    def _rank(self, measured: Measured) -> tuple[int, int, int, bool, float]:
        shown = measured.shown
        is_the_whole = self.sort == "time" and bool(_DURATION.search(shown.line))
        last = shown.offset if "latest" in self.claim.concepts and self.sort == "score" else self._closeness(shown)
        return measured.breadth, shown.step.number, sum(measured.fit), is_the_whole, last

    def _is_of_its_order(self, shown: Shown) -> bool:
        """Or the right number in the wrong unit, or none at all."""
        is_a_slip = self.sort == "size" and abs(shown.value - self.quantity.value) < 1
        is_none = self.sort == "count" and not shown.value
        return is_a_slip or is_none or self._closeness(shown) >= _LEAST_CLOSENESS.get(self.sort, 0)

    def _is_comparable(self, measured: Measured) -> bool:
        shown, subject, sort = measured.shown, self.subject, self.sort
        fit, closeness = max(measured.fit, default=0), self._closeness(shown)
        if sort == "coverage":
            return True
        if not subject.is_named_by(shown):
            return False
        if sort == "count":
            return closeness >= 0.1 or not shown.value or all(measured.fit)
        recent = self._is_recent(shown.step)
        if sort == "time":
            is_a_duration = fit >= IN_ROW or bool(_DURATION.search(shown.line))
            is_a_duration |= self._digits > 1 and shown.preceding.endswith(": ") and self.agrees(shown)
            is_its_own = fit or (recent and (subject.is_vague or _TIMER.search(shown.step.command)))
            return is_a_duration and bool(is_its_own)
        if sort in ("size", "lines"):
            is_open = sort == "lines" or (
                (subject.is_vague or bool(self.claim.concepts & {"metric", "measured"})) and not subject.says("mem")
            )
            return bool(fit) or (recent and closeness > 0.3 and is_open)
        if sort == "score":
            as_precise = shown.decimals >= self.quantity.decimals > 1
            return fit >= IN_LABEL or (closeness > 0.4 and (fit >= IN_ROW or (as_precise and bool(fit or recent))))
        return fit >= IN_ROW or (sort != "share" and recent)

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
        if self.picks_one and (later or "tests" in self.claim.concepts):
            return False
        if later < 0 or any(a < b for a, b in zip(other.fit, own.fit, strict=True)):
            return False
        places = zip(self.subject.terms, other.fit, own.fit, strict=True)
        if self.sort != "coverage" and any(a >= IN_ROW and a > b and " score" not in term for term, a, b in places):
            return True  # a label that says only "score" tells one from no other
        is_final = self.sort == "score" and "latest" in self.claim.concepts and other.shown.offset > own.shown.offset
        return (later > 0 or (is_final and other.shown.line != own.shown.line)) and self._is_repeated(
            own.shown, other.shown
        )

    def _is_repeated(self, first: Shown, second: Shown) -> bool:
        """The same line again from the same command. Times vary, so a like one will do unless the last is meant."""
        if self.sort == "coverage":
            return any(shown.offset == first.offset for shown in coverage_in(first.step, self.subject))
        if self.sort == "time" and "latest" not in self.claim.concepts and self._closeness(second) > 0.5:
            return False
        shapes = [_DIGITS.sub("0", f"{shown.preceding} # {shown.following}").split() for shown in (first, second)]
        calls = [
            call_of(shown.step).split()[: 3 if len(shapes[0]) > 1 and self.sort != "score" else None]
            for shown in (first, second)
        ]
        return shapes[0] == shapes[1] and calls[0] == calls[1]
