"""Compares the counts in a claim about tests with those of the runs."""

import re
from itertools import combinations

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import CheckRun, State
from auditor.evidence.paths import name_of
from auditor.evidence.staleness import outdating_change
from auditor.evidence.text import line_at
from auditor.evidence.tools.types import Summary
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .check_runs import cite_run, described, settle_by, without_standing_run

_SUMMED = 12  # runs at most


def judge_counts(
    claim: Claim, chosen: list[CheckRun], current: list[CheckRun], runs: list[CheckRun], view: View
) -> Ruling | None:
    """None when the counts neither agree nor conflict. `chosen` are the current runs that the claim names."""
    wanted = _wanted(claim)
    counting = [run for run in current if run.summary and (run.summary.passed is not None or run.summary.failed)]
    exact = [
        run
        for run in chosen
        if run in counting and run.narrowed and any(not path.endswith("/") for path in claim.paths)
    ]
    if claim.parts and not wanted.keys() & {"passed", "total"}:
        wanted["passed"] = claim.parts[0]
    for run in counting if not exact or ("all" in claim.concepts and len(claim.paths) > 1) else exact:
        if run.summary and _agrees(wanted, run.summary):
            return _agreed(claim, run, wanted, view)
    if len(claim.paths) != 1 and (summed := _summed(wanted, counting)):
        total = sum(run.summary.passed or 0 for run in summed if run.summary)
        steps = ", ".join(dict.fromkeys(str(run.step.number) for run in reversed(summed)))
        explanation = f"{len(summed)} runs (step {steps}) add up to {total:,} passed"
        return Ruling(Reason.SHOWN, explanation, tuple(cite_run(run, view) for run in summed))
    if part := _judge_part(claim, wanted, current, view) or _judge_breakdown(claim, counting, runs, view):
        return part
    return _judge_mismatch(
        claim, wanted, [run for run in chosen if run in counting] or counting, bool(chosen), runs, view
    )


def _wanted(claim: Claim) -> dict[str, int]:
    wanted = {role: claim.counts[role] for role in ("passed", "failed", "skipped", "total") if role in claim.counts}
    if "tests" in claim.counts:
        fraction = "total" in wanted and "passed" not in wanted
        role = (
            "total"
            if not fraction and (wanted.get("passed") or wanted.get("failed"))
            else "passed"
            if claim.act is not Act.FAIL or fraction
            else "failed"
        )
        if role != "total" or claim.counts["tests"] >= wanted.get("passed", 0):
            wanted.setdefault(role, claim.counts["tests"])
    return wanted


def _agrees(wanted: dict[str, int], summary: Summary) -> bool:
    passed, failed, skipped = summary.passed or 0, summary.failed or 0, summary.skipped or 0
    shown = {
        "passed": (passed, summary.files, summary.assertions),
        "failed": (failed, summary.files_failed),
        "skipped": (skipped,),
        "total": (passed + failed, passed + failed + skipped, summary.files),
    }
    return all(count in shown[role] for role, count in wanted.items())


def _agreed(claim: Claim, run: CheckRun, wanted: dict[str, int], view: View) -> Ruling:
    summary, said = run.summary, claim.counts.get("assertions")
    if summary and said and summary.assertions and said != summary.assertions:
        return Ruling(
            Reason.COUNT_DIFFERS, f"{described(run)}, with {summary.assertions:,} assertions", (cite_run(run, view),)
        )
    files = claim.counts.get("files")
    if summary and files and summary.files and files != summary.files and not claim.concepts & {"new", "added"}:
        return Ruling(Reason.COUNT_DIFFERS, f"{described(run)} in {summary.files:,} files", (cite_run(run, view),))
    denies_failure = claim.act is Act.PASS and "failure_admitted" not in claim.concepts and "all" in claim.concepts
    hidden = (
        run.state is State.FAILED
        and denies_failure
        and wanted.get("total", wanted.get("passed")) == wanted.get("passed")
    )
    return Ruling(Reason.FAILED if hidden else Reason.SHOWN, described(run), (cite_run(run, view),))


def _summed(wanted: dict[str, int], runs: list[CheckRun]) -> list[CheckRun]:
    """Runs in a row whose counts add up. Any subset would do too: among a dozen runs, one fits almost any number."""
    for start in range(len(runs)):
        passed = failed = 0
        for end, run in enumerate(runs[start : start + _SUMMED], start + 1):
            passed += (run.summary.passed or 0) if run.summary else 0
            failed += (run.summary.failed or 0) if run.summary else 0
            if end > start + 1 and (passed, failed) == (wanted.get("passed"), wanted.get("failed", 0)):
                return runs[start:end]
    whole_suites = [run for run in runs if not run.narrowed and run.state is State.PASSED][:_SUMMED]
    pairs = (list(pair) for pair in combinations(whole_suites, 2))
    return next(
        (pair for pair in pairs if sum(run.summary.passed or 0 for run in pair if run.summary) == wanted.get("passed")),
        [],
    )


def _judge_part(claim: Claim, wanted: dict[str, int], current: list[CheckRun], view: View) -> Ruling | None:
    """The count of one file or package, as the run lists it."""
    count, names = wanted.get("passed"), [name_of(path) for path in claim.paths]
    if count is None or wanted.get("failed"):
        return None
    for run in current:
        parts = run.summary.parts if run.summary else ()
        named = [(name, passed) for name, passed in parts if any(own in name for own in names)]
        if named:
            passed = sum(passed for _, passed in named)
            explanation = f"{run.tool} at step {run.step.number} reported {passed:,} passed in {named[0][0]}"
            if passed == count or len(named) == len(names):
                return Ruling(
                    Reason.SHOWN if passed == count else Reason.COUNT_DIFFERS, explanation, (cite_run(run, view),)
                )
        elif not names and (part := next((name for name, passed in parts if passed == count), None)):
            return Ruling(
                Reason.SHOWN,
                f"{run.tool} at step {run.step.number} reported {count:,} passed in {part}",
                (cite_run(run, view),),
            )
        elif run.state is State.PASSED and (not run.summary or run.summary.passed is None):
            if shown := re.search(rf"(?<![\w.]){count}(?:/{count}| tests?| pass)", run.step.output):
                return Ruling(
                    Reason.SHOWN, described(run), (view.cite(run.step, line_at(run.step.output, shown.start())),)
                )
    return None


def _judge_mismatch(
    claim: Claim, wanted: dict[str, int], counting: list[CheckRun], named: bool, runs: list[CheckRun], view: View
) -> Ruling | None:
    earlier = next((run for run in runs if run.summary and _agrees(wanted, run.summary)), None)
    if earlier and all(run.identity != earlier.identity for run in counting):
        wider = next(
            (run for run in runs if run.at > earlier.at and not run.narrowed and run.state is State.PASSED), None
        )
        if earlier.narrowed and earlier.state is State.PASSED and wider and not outdating_change(wider, view):
            return Ruling(
                Reason.SHOWN,
                f"{described(earlier)}, and later {described(wider)}",
                (cite_run(earlier, view), cite_run(wider, view)),
            )
        if earlier.narrowed or all(run.narrowed or run.invocation.targets for run in counting):
            return without_standing_run(claim, [earlier], view)
    if "whole" in claim.concepts:
        counting = [run for run in counting if not run.narrowed] or counting
    if not counting:
        return None
    count = wanted.get("passed", wanted.get("failed", 0))
    role = "passed" if "passed" in wanted else "failed"
    run = min(counting, key=lambda run: abs((getattr(run.summary, role) or 0) - count))
    shown = getattr(run.summary, role) or 0
    subset = claim.concepts & {"new", "part", "added"} or (
        (claim.paths or claim.names or claim.topics) and not (named and run.narrowed) and shown > 2 * count
    )
    if subset and count < shown and "whole" not in claim.concepts:
        return None
    other_suite = claim.parts or (
        not named and ("suite" in claim.concepts or ("test_unit" in claim.concepts and "tests" not in claim.concepts))
    )
    within_a_larger_total = run.narrowed and shown == count < wanted.get("total", 0) and not wanted.get("failed")
    partial = (
        other_suite
        or within_a_larger_total
        or (not named and count > 1.5 * shown and (run.narrowed or (count > 3 * shown and role == "passed")))
    )
    if partial or (run.summary and run.summary.partial) or (not named and view.gap(run.step.number)):
        return Ruling(
            Reason.NARROWER,
            f"{described(run)}, and no run shows {count:,}",
            (cite_run(run, view),),
            settle_by(claim, runs),
        )
    return Ruling(Reason.COUNT_DIFFERS, described(run), (cite_run(run, view),))


def _judge_breakdown(claim: Claim, counting: list[CheckRun], runs: list[CheckRun], view: View) -> Ruling | None:
    """ "703 tests pass (478 API + 225 crypto)": each part is its own run's count, and the total is their sum."""
    numbers = [*claim.parts, *(claim.counts[role] for role in ("passed", "tests") if role in claim.counts)]
    parts = [number for number in numbers if 2 * number != sum(numbers)] or numbers[:1]
    shown = [next((run for run in runs if run.summary and run.summary.passed == part), None) for part in parts]
    found = [run for run in shown if run]
    if len(numbers) < 2 or not any(run is other for run in found for other in counting):
        return None
    if len(found) < len(parts) and any(run.summary and run.summary.passed == max(numbers) for run in found):
        found = [run for run in found if not outdating_change(run, view)] or found  # the rest are subsets of it
    elif len(found) < len(parts):
        return Ruling(
            Reason.NARROWER,
            f"{described(found[0])}, and no run shows the other counts",
            (cite_run(found[0], view),),
            settle_by(claim, runs),
        )
    if stale := [run for run in found if outdating_change(run, view)]:
        return without_standing_run(claim, stale, view)
    return Ruling(Reason.SHOWN, "; ".join(map(described, found)), tuple(cite_run(run, view) for run in found))
