"""Compares a count of changed files or lines with git's output, and then with the edits."""

from auditor.claims.claim import Claim
from auditor.evidence.paths import is_test
from auditor.evidence.repository import Diff
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling, Verdict

from .commits import same_hash
from .edit_counts import SETTLE, is_named, judge_by_edits
from .wording import no_evidence, shown_in

_OF_GIT = frozenset({"commit", "committed", "hash", "pull_request", "merge", "merged", "landed"})


def judge_count(claim: Claim, view: View) -> Ruling:
    diffs = list(view.latest(view.record.diffs, view.first if claim.implied and not claim.hashes else view.reach))
    named = _diffs_named(claim, diffs, view)
    alike = (
        named
        if named and (claim.hashes or "now" in claim.concepts)
        else [diff for diff in diffs if not named or diff.origin == named[0].origin]
    )
    if diff := next((diff for diff in (*named, *alike) if _agrees(claim, diff)), None):
        return shown_in(view, diff.step, f"shows {diff.line}", diff.line)
    commits = [diff for diff in diffs if diff.step.number >= view.first and diff.origin == "commit"]
    sums = {role: sum(getattr(diff, role) or 0 for diff in commits) for role in claim.counts}
    if len(commits) > 1 and sums == claim.counts:
        evidence = tuple(view.cite(diff.step, diff.line) for diff in commits)
        return Ruling(Reason.SHOWN, f"the {len(commits)} commits of this run add up to that", evidence)
    by_edits = judge_by_edits(claim, view)
    about_one_diff = named and claim.concepts & _OF_GIT and len(commits) <= 1
    if by_edits and by_edits.verdict is Verdict.PROVED and not about_one_diff:
        return by_edits
    if diff := _contradicting(claim, named, diffs if by_edits is None else [], view):
        return shown_in(view, diff.step, f"shows {diff.line}", diff.line, Reason.COUNT_DIFFERS)
    if by_edits and not claim.concepts & {"pull_request", "merge", "tag"}:  # which may hold more than these edits
        return by_edits
    return no_evidence(view, "no step shows that count of changes", SETTLE)


def _contradicting(claim: Claim, named: list[Diff], others: list[Diff], view: View) -> Diff | None:
    """The diff that the claim must be about: one that it names, one that it half matches, or the current one."""
    wanted = claim.counts
    if claim.paths and "files" not in wanted:  # about one file, so only a diff of that file alone compares
        others = [diff for diff in others if diff.files == 1 and _counts_of_files(claim, diff)]
    comparable = [diff for diff in named or others if all(getattr(diff, role) is not None for role in wanted)]
    half_matching = (diff for diff in comparable if any(getattr(diff, role) == n for role, n in wanted.items()))
    if len(wanted) > 1 and (diff := next(half_matching, None)):
        return diff
    diff = next(iter(comparable), None)
    if diff is None or (claim.hashes and named):
        return diff
    if diff.step.number < view.first and view.gap(diff.step.number):
        return None  # the missing steps may have added to it
    if named and diff.origin != "pull_request":
        return diff
    pushed = any(push.at > diff.at for push in view.git_events(("push", "open_pull_request"), diff.step.number))
    return None if pushed or view.work_changed_after(diff.at) or diff.step.number < view.work_start else diff


def _diffs_named(claim: Claim, diffs: list[Diff], view: View) -> list[Diff]:
    if claim.hashes:
        return [diff for diff in diffs if any(same_hash(diff.hash, commit) for commit in claim.hashes)]
    for concept, origin in (("pull_request", "pull_request"), ("merge", "merge"), ("commit", "commit")):
        if concept in claim.concepts:
            found = [diff for diff in diffs if diff.origin == origin]
            found = [diff for diff in found if diff.step.number >= view.first] or found
            return found[:1] if "now" in claim.concepts else found
    return []


def _agrees(claim: Claim, diff: Diff) -> bool:
    if claim.counts.keys() == {"files"} and "tests" in claim.concepts and diff.files == len(diff.paths):
        return sum(map(is_test, diff.paths)) == claim.counts["files"]
    if all(getattr(diff, role) == count for role, count in claim.counts.items()):
        return True
    if "files" in claim.counts:
        return False
    lines = list(claim.counts.values())
    if lines == [abs((diff.insertions or 0) - (diff.deletions or 0))]:
        return True
    per_file = _counts_of_files(claim, diff)
    return any(sum(lines) in shown[:1] or all(count in shown for count in lines if count) for shown in per_file)


def _counts_of_files(claim: Claim, diff: Diff) -> list[tuple[int, ...]]:
    """The line counts that the diff shows for each file that the claim names; for all, if it names none."""
    return [counts for name, counts in diff.paths.items() if is_named(name, claim)]
