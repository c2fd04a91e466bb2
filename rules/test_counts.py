"""Compares the counts in a claim about tests with those of the runs."""

import re
from collections.abc import Sequence
from itertools import combinations

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.paths import name_of
from auditor.evidence.staleness import outdating_change
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Action, GapKind, Status
from auditor.model.verdict import Reason, Ruling

from .check_runs import by_run, cite_run, described, settle_by, without_standing_run
from .wording import stem

_ROLES = frozenset({"passed", "failed", "skipped", "total"})
_MOST_SUMMED = 12
_RARE_COUNT = 20  # some file of a large suite has almost any smaller one


def judge_counts(
    claim: Claim, named: list[CheckRun], current: list[CheckRun], runs: list[CheckRun], view: View
) -> Ruling | None:
    """None when the counts neither agree nor conflict. `named` are the current runs that the claim speaks of."""
    return _Comparison(claim, named, current, runs, view).ruling()


def _count(run: CheckRun, role: str = "passed") -> int:
    return getattr(run.summary, role, None) or 0


def _overlap(runs: Sequence[CheckRun]) -> bool:
    """A narrowed run counts again some tests of the same runner's whole run."""
    whole = {(run.tool, run.command.cwd) for run in runs if not run.narrowed and not any(run.files)}
    return any(run.narrowed and (run.tool, run.command.cwd) in whole for run in runs)


def _subject(part: str) -> str:
    return part.lower().replace(".spec.", ".").replace(".test.", ".")


def _wanted(claim: Claim) -> dict[str, int]:
    wanted = {role: count for role, count in claim.counts.items() if role in _ROLES}
    tests = claim.counts.get("tests")  # "20 tests": what it counts depends on the other numbers
    if tests is not None:
        if "total" in wanted and "passed" not in wanted:
            wanted["failed" if claim.concepts & {"fail", "pass"} == {"fail"} else "passed"] = tests
        elif not (wanted.get("passed") or wanted.get("failed")):
            wanted.setdefault("failed" if claim.act is Act.FAIL else "passed", tests)
        elif tests >= wanted.get("passed", 0):
            wanted.setdefault("total", tests)
    if (
        wanted.keys() <= {"total", "failed"} and "total" in wanted and claim.act is Act.PASS
    ):  # "30 in all, and all pass"
        wanted["passed"] = wanted.pop("total") - wanted.get("failed", 0)
    if claim.parts and not wanted.keys() & {"passed", "total"}:
        wanted["passed"] = claim.parts[0]
    return wanted


class _Comparison:
    def __init__(
        self, claim: Claim, named: list[CheckRun], current: list[CheckRun], runs: list[CheckRun], view: View
    ) -> None:
        self.claim, self.view, self.wanted = claim, view, _wanted(claim)
        self.named, self.current, self.runs = named, current, runs
        self.counting = [
            run
            for run in current
            if run.summary and (run.summary.passed is not None or run.summary.failed or self._agrees(run))
        ]

    def ruling(self) -> Ruling | None:
        return (
            self._one_run() or self._sum() or self._part() or self._breakdown() or self._earlier() or self._mismatch()
        )

    def _agrees(self, run: CheckRun) -> bool:
        passed, failed, skipped = _count(run), _count(run, "failed"), _count(run, "skipped")
        if (summary := run.summary) is None:
            return False
        shown: dict[str, tuple[int | None, ...]] = {
            "passed": (passed, summary.files, summary.assertions if summary.passed is None else None),
            "failed": (failed, summary.files_failed),
            "skipped": (skipped,),
            "total": (passed + failed, passed + failed + skipped, summary.files),
        }
        if self.claim.counts.keys() >= {"tests", "failed"}:  # "40 tests, 0 failures" counts the skipped too
            shown["passed"] += (passed + skipped,)
        return all(count in shown[role] for role, count in self.wanted.items())

    def _one_run(self) -> Ruling | None:
        claim = self.claim
        names_files = any(not path.endswith("/") for path in claim.paths)
        of_those_files = [run for run in self.named if names_files and run.narrowed and run in self.counting]
        sums_up = "all" in claim.concepts and len(claim.paths) > 1
        run = next(filter(self._agrees, of_those_files if of_those_files and not sums_up else self.counting), None)
        if run is None:
            return None
        others = ("assertions",) if claim.concepts & {"new", "added"} else ("assertions", "files")
        for role in others:
            if claim.counts.get(role) and _count(run, role) not in (0, claim.counts[role]):
                return by_run(Reason.COUNT_DIFFERS, run, self.view, f", with {_count(run, role):,} {role}")
        if claim.parts and len(claim.paths) == 1 and claim.concepts & {"of_them", "new", "added"} == {"of_them"}:
            share = self._part_of(run, claim.parts[0])
            if share and share.reason is Reason.COUNT_DIFFERS:
                return share
        denies_failure = claim.act is Act.PASS and claim.concepts & {"all", "failure_admitted"} == {"all"}
        fraction = self.wanted.get("total", self.wanted.get("passed")) != self.wanted.get("passed")
        hidden = run.state is State.FAILED and denies_failure and not fraction
        return by_run(Reason.FAILED if hidden else Reason.SHOWN, run, self.view)

    def _sum(self) -> Ruling | None:
        """Runs in a row, or two whole suites. Not any subset: among a dozen runs, one fits almost any number."""
        runs, wanted = self.counting, (self.wanted.get("passed"), self.wanted.get("failed", 0))
        rows = (runs[at:end] for at in range(len(runs)) for end in range(at + 2, min(at + _MOST_SUMMED, len(runs)) + 1))
        suites = [run for run in runs if not run.narrowed and run.state is State.PASSED][:_MOST_SUMMED]
        for group in (*rows, *combinations(suites, 2)) if len(self.claim.paths) != 1 else ():
            if (sum(map(_count, group)), sum(_count(run, "failed") for run in group)) == wanted and not _overlap(group):
                steps = ", ".join(dict.fromkeys(str(run.step.number) for run in reversed(group)))
                explanation = f"{len(group)} runs (step {steps}) add up to {wanted[0]:,} passed"
                return Ruling(Reason.SHOWN, explanation, tuple(cite_run(run, self.view) for run in group))
        return None

    def _part(self) -> Ruling | None:
        count = self.wanted.get("passed")
        if count is None or self.wanted.get("failed"):
            return None
        return next(filter(None, (self._part_of(run, count) for run in self.current)), None)

    def _part_of(self, run: CheckRun, count: int) -> Ruling | None:
        """The count of one file or package, as the run lists it."""
        names = [name_of(path) for path in self.claim.paths]
        parts = run.summary.parts if run.summary else ()
        if names:
            meant = [(part, passed) for part, passed in parts if any(name in part for name in names)]
        else:
            is_open = count >= _RARE_COUNT or not self.claim.topics or self.claim.concepts & {"new", "added", "part"}
            stems = [stem(topic) for topic in self.claim.topics]
            alike = [(part, passed) for part, passed in parts if passed == count]
            meant = [(part, n) for part, n in alike if is_open or any(word in _subject(part) for word in stems)][:1]
        passed = sum(passed for _, passed in meant)
        if meant and (passed == count or len(meant) == len(names)):
            explanation = f"{run.tool} at step {run.step.number} reported {passed:,} passed in {meant[0][0]}"
            reason = Reason.SHOWN if passed == count else Reason.COUNT_DIFFERS
            return Ruling(reason, explanation, (cite_run(run, self.view),))
        uncounted = not meant and run.state is State.PASSED and (not run.summary or run.summary.passed is None)
        if uncounted and (
            shown := re.search(rf'(?<![\w.]){count}(?:/{count}| tests?| pass)|tests="{count}"', run.step.output)
        ):
            evidence = self.view.cite(run.step, line_at(run.step.output, shown.start()))
            return Ruling(Reason.SHOWN, described(run), (evidence,))
        return None

    def _breakdown(self) -> Ruling | None:
        """ "165 tests pass (120 API + 45 web)": each part is its own run's count, and the total is their sum."""
        claim, view = self.claim, self.view
        numbers = [*claim.parts, *(claim.counts[role] for role in ("passed", "tests") if role in claim.counts)]
        parts = [number for number in numbers if 2 * number != sum(numbers)] or numbers[:1]
        by_count = {_count(run): run for run in reversed(self.runs) if run.summary}
        found = [by_count[part] for part in parts if part in by_count]
        if len(numbers) < 2 or not any(run in self.counting for run in found):
            return None
        if len(found) < len(parts):
            if max(numbers) not in map(_count, found):
                return self._narrower(found[0], "the other counts")
            found = [run for run in found if not outdating_change(run, view)] or found  # the rest are subsets of it
        if stale := [run for run in found if outdating_change(run, view)]:
            return without_standing_run(claim, stale, view)
        return Ruling(Reason.SHOWN, "; ".join(map(described, found)), tuple(cite_run(run, view) for run in found))

    @property
    def _compared(self) -> list[CheckRun]:
        return [run for run in self.named if run in self.counting] or self.counting

    def _earlier(self) -> Ruling | None:
        """The count is that of a run which no longer stands, and which was not repeated."""
        view, earlier = self.view, next(filter(self._agrees, self.runs), None)
        if (
            earlier is None
            or earlier in self.current
            or any(run.identity == earlier.identity for run in self._compared)
        ):
            return None
        later = (run for run in self.runs if run.at > earlier.at and not run.narrowed and run.state is State.PASSED)
        wider = next(later, None)
        if earlier.narrowed and earlier.state is State.PASSED and wider and not outdating_change(wider, view):
            evidence = cite_run(earlier, view), cite_run(wider, view)
            return Ruling(Reason.SHOWN, f"{described(earlier)}, and later {described(wider)}", evidence)
        if earlier.narrowed or all(run.narrowed or run.invocation.targets for run in self._compared):
            return without_standing_run(self.claim, [earlier], view)
        return None

    def _mismatch(self) -> Ruling | None:
        claim, runs = self.claim, self._compared
        whole = "whole" in claim.concepts or "new_total" in claim.concepts
        runs = [run for run in runs if not (whole and run.narrowed)] or runs
        role = "passed" if "passed" in self.wanted else "failed"
        count = self.wanted.get(role, 0)
        run = min(runs, key=lambda run: abs(_count(run, role) - count), default=None)
        if run is None:
            return None
        shown = _count(run, role)
        limited = (claim.paths or claim.names or claim.topics) and not (self.named and run.narrowed)
        if (
            not whole
            and count < shown
            and (claim.concepts & {"new", "part", "added"} or (limited and shown > 2 * count))
        ):
            return None  # it counts some of that run's tests
        if self._may_count_other_tests(run, role, count):
            return self._narrower(run, f"{max(count, self.wanted.get('total', 0)):,}")
        return by_run(Reason.COUNT_DIFFERS, run, self.view)

    def _may_count_other_tests(self, run: CheckRun, role: str, count: int) -> bool:
        concepts, shown = self.claim.concepts, _count(run, role)
        of_a_larger_total = shown == count and self.wanted.get("total", 0) > count * (1 if run.narrowed else 2)
        if self.claim.parts or (run.summary and run.summary.partial) or of_a_larger_total:
            return True
        other_suite = "suite" in concepts or concepts & {"test_unit", "tests"} == {"test_unit"}
        far_more = count > 1.5 * shown and (
            run.narrowed or (count > 3 * shown and role == "passed" and self._is_part(run))
        )
        return not self.named and bool(other_suite or far_more or self._may_be_from_a_gap(run))

    def _is_part(self, run: CheckRun) -> bool:
        """Of one package, or with some of its output cut off."""
        command, others = run.command, any(other.command.text != run.command.text for other in self.runs)
        return bool(
            others or command.filters or run.step.gap or run.invocation.targets or command.cwd != self.view.root
        )

    def _may_be_from_a_gap(self, run: CheckRun) -> bool:
        """A subagent that is still at work has not told the agent any count."""
        gap = self.view.gap(run.step.number)
        if gap is None or gap.kind is not GapKind.SUBAGENT_STEPS_MISSING:
            return gap is not None
        later = self.view.steps(run.step.number)
        return any(step.action is Action.AGENT and step.status is not Status.RUNNING for step in later)

    def _narrower(self, run: CheckRun, missing: str) -> Ruling:
        settle = settle_by(self.claim, self.runs)
        return by_run(Reason.NARROWER, run, self.view, f", and no run shows {missing}", settle)
