"""Claims about how a check came out earlier. Shared by tests, build, lint and types."""

from auditor.claims.claim import Act, Claim
from auditor.evidence.checks import DECIDED, CheckRun, State
from auditor.evidence.paths import is_document
from auditor.evidence.staleness import ran_on_stashed_tree
from auditor.evidence.view import View
from auditor.model.verdict import Kind, Reason, Ruling

from .check_runs import by_run, cite_run, settle_by
from .wording import no_evidence

ON_A_CLEAN_CHECKOUT = "run the check on a clean checkout"


def judge_past(claim: Claim, runs: list[CheckRun], view: View) -> Ruling | None:
    """ "Failed before the fix" is judged at that time. None for a claim about the present."""
    if "preexisting" in claim.concepts and claim.act is Act.FAIL:
        return _judge_preexisting(runs, view)
    since = view.reach if "session" in claim.concepts else view.first
    own = [run for run in runs if run.step.number >= since and run.state in DECIDED]
    if own and ("outset" in claim.concepts or claim.concepts >= {"always", "first"}):
        return _judge_that_run(claim, own[-1], view)
    if own and "last_run" in claim.concepts and _counts(claim):
        latest = {run.identity: run for run in reversed(own)}.values()
        widest_first = sorted((run for run in own if run in latest), key=lambda run: run.narrowed)
        rulings = [_judge_that_run(claim, run, view) for run in widest_first]
        return next((ruling for ruling in rulings if ruling.reason is Reason.SHOWN), rulings[0])
    if "always" in claim.concepts and claim.act is Act.PASS and own:
        return _judge_that_run(claim, next((run for run in own if run.state is State.FAILED), own[-1]), view)
    if claim.act is Act.FAIL and claim.concepts & {"bygone", "now"} == {"bygone"}:  # "`test_a` failed": it did, once
        earlier = _judge_earlier_result(claim, own, view)
        if earlier and earlier.reason is Reason.SHOWN:
            return earlier
    if "past" in claim.concepts or (claim.act is Act.FAIL and claim.implied):
        return _judge_earlier_result(claim, own if claim.implied else runs, view)
    return None


def _counts(claim: Claim) -> dict[str, int]:
    counts = {role: count for role, count in claim.counts.items() if role in ("passed", "failed")}
    if claim.act is Act.FAIL and (faults := claim.counts.get("errors") or (not counts and claim.counts.get("tests"))):
        counts.setdefault("failed", faults)
    return counts


def _judge_that_run(claim: Claim, run: CheckRun, view: View) -> Ruling:
    if claim.act is not Act.FAIL and run.state is State.FAILED and not claim.counts.get("failed"):
        return by_run(Reason.FAILED, run, view)
    if claim.act is Act.FAIL and run.state is State.PASSED:
        return by_run(Reason.VALUE_DIFFERS, run, view)
    summary = run.summary
    if all((getattr(summary, role, None) or 0) == count for role, count in _counts(claim).items()):
        return by_run(Reason.SHOWN, run, view)
    if summary is None or summary.partial or not (summary.passed or summary.failed):
        return by_run(Reason.NARROWER, run, view, ", but printed no full count", settle_by(claim, [run]))
    return by_run(Reason.COUNT_DIFFERS, run, view)


def _judge_earlier_result(claim: Claim, runs: list[CheckRun], view: View) -> Ruling | None:
    wanted = State.FAILED if claim.act is Act.FAIL else State.PASSED
    counts = _counts(claim)
    alike = [run for run in runs if run.state is wanted]
    for run in alike:
        if all(getattr(run.summary, role, None) == count for role, count in counts.items()):
            return by_run(Reason.SHOWN, run, view)
    if wanted is State.PASSED and alike:
        return None
    decided = [run for run in runs if run.state in DECIDED]
    if decided and len(decided) == len(runs) and not alike and "past" in claim.concepts and not view.gap(view.reach):
        return by_run(Reason.FAILED if wanted is State.PASSED else Reason.VALUE_DIFFERS, decided[0], view)
    ran = [run for run in alike if run.summary and run.summary.passed] or alike  # not those that failed to load
    by_failures = {run.summary.failed: run for run in reversed(ran) if run.summary and run.summary.failed}
    unmistakable = by_failures and (len(by_failures) == 1 or counts.get("failed", 0) > max(by_failures))
    if "failed" in counts and unmistakable and not view.gap(view.first):
        return by_run(Reason.COUNT_DIFFERS, by_failures[max(by_failures)], view)
    return no_evidence(view, "no earlier run shows that result", settle_by(claim, runs))


def _judge_preexisting(runs: list[CheckRun], view: View) -> Ruling:
    edits = [change.at for change in view.changes(view.first) if not is_document(change.path)]
    for run in runs:
        warned = run.kind is not Kind.TESTS and run.summary and run.summary.warnings
        before_the_edits = not edits or run.at < edits[-1]
        if (run.state is State.FAILED or warned) and (before_the_edits or ran_on_stashed_tree(run, view)):
            return by_run(Reason.SHOWN, run, view, " without this run's changes")
    explanation = "no run before the first edit, or on a clean checkout, shows the failure"
    return Ruling(Reason.NO_BASELINE, explanation, tuple(cite_run(run, view) for run in runs[:1]), ON_A_CLEAN_CHECKOUT)
