"""Compares a count of changed files or lines with git's output, and then with the edits."""

from auditor.claims.claim import Claim
from auditor.evidence.paths import is_test
from auditor.evidence.refs import same_hash
from auditor.evidence.repository import Diff
from auditor.evidence.staleness import changed_files
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling, Verdict

from .edit_counts import SETTLE, is_named, judge_by_edits
from .own_changes import is_of_branches
from .wording import no_evidence, shown_in

_OF_GIT = frozenset({"commit", "committed", "hash", "pull_request", "merge", "merged", "pull", "landed", "differs"})
_NOT_SHOWN = "no step shows that count of changes"
_ORIGINS = {"pull": "merge", "pull_request": "pull_request", "merge": "merge", "commit": "commit"}  # by concept


def judge_count(claim: Claim, view: View) -> Ruling:
    diffs = list(view.latest(view.record.diffs, view.first if claim.implied and not claim.hashes else view.reach))
    commits = [diff for diff in diffs if diff.step.number >= view.first and diff.origin == "commit"]
    named = _diffs_named(claim, diffs, view)
    if diff := next((diff for diff in _could_mean(claim, named, diffs, view) if _agrees(claim, diff)), None):
        return shown_in(view, diff.step, f"shows {diff.line}", diff.line)
    sums = {role: sum(getattr(diff, role) or 0 for diff in commits) for role in claim.counts}
    if len(commits) > 1 and sums == claim.counts and not (named and len(claim.hashes) == 1):
        evidence = tuple(view.cite(diff.step, diff.line) for diff in commits)
        return Ruling(Reason.SHOWN, f"the {len(commits)} commits of this run add up to that", evidence)
    if "bare" in claim.concepts:
        return _judge_bare(claim, commits, view)
    by_edits = judge_by_edits(claim, view)
    if "some" in claim.concepts and not (by_edits and by_edits.verdict is Verdict.PROVED):
        too_many = by_edits and claim.counts["files"] > len(changed_files(view, view.reach))
        return by_edits if by_edits and too_many else no_evidence(view, _NOT_SHOWN, SETTLE)
    is_whole_commit = claim.hashes and "received" not in claim.concepts  # not "3 files got into it"
    about_one_diff = named and (is_whole_commit or (claim.concepts & _OF_GIT and len(commits) <= 1))
    if by_edits and by_edits.verdict is Verdict.PROVED and not about_one_diff:
        return by_edits
    compares_branches = "differs" in claim.concepts
    if diff := _contradicting(claim, named, diffs if by_edits is None or compares_branches else [], view):
        return _differs(diff, view)
    may_hold_more = claim.concepts & {"pull_request", "merge", "pull", "tag"} or (
        "branch" in claim.concepts and not diffs
    )
    if by_edits and not may_hold_more:
        return by_edits
    return no_evidence(view, _NOT_SHOWN, SETTLE)


def _judge_bare(claim: Claim, commits: list[Diff], view: View) -> Ruling:
    """ "It has 5 files" may count anything, unless it is a total or the run made a commit for it to describe."""
    by_edits = judge_by_edits(claim, view) if "total" in claim.concepts else None
    if by_edits and by_edits.verdict is Verdict.PROVED:
        return by_edits
    if view.git_events(("commit",), view.first) and (diff := _contradicting(claim, commits, [], view)):
        return _differs(diff, view)
    return no_evidence(view, _NOT_SHOWN, SETTLE)


def _differs(diff: Diff, view: View) -> Ruling:
    return shown_in(view, diff.step, f"shows {diff.line}", diff.line, Reason.COUNT_DIFFERS)


def _could_mean(claim: Claim, named: list[Diff], diffs: list[Diff], view: View) -> list[Diff]:
    """A lone number agrees with some old diff too easily, so a run that committed must show it itself."""
    if named and (claim.hashes or claim.concepts & {"now", "differs", "of_it"}):
        return named
    if len(claim.counts) == 1 and not named and not claim.concepts & {"past", "session", "first", "branch"}:
        commits = {event.step.number for event in view.git_events(("commit",), view.first)}
        if any(diff.step.number in commits for diff in diffs):
            diffs = [diff for diff in diffs if diff.step.number >= view.first]
    return [*named, *(diff for diff in diffs if not named or diff.origin == named[0].origin)]


def _contradicting(claim: Claim, named: list[Diff], others: list[Diff], view: View) -> Diff | None:
    """The diff that the claim must be about: one that it names, one that it half matches, or the current one."""
    wanted = claim.counts
    if len(claim.paths) == 1 and wanted.keys() == {"insertions", "deletions"}:
        current = (diff for diff in others[:1] if not view.work_changed_after(diff.at))
        if diff := next(
            (d for d in current if [len(shown) > 1 for shown in _counts_of_files(claim, d)] == [True]), None
        ):
            return diff
    if claim.paths and "files" not in wanted:  # only a diff of just those files compares
        others = [diff for diff in others if diff.files == len(claim.paths) and _is_of_files(claim, diff)]
    comparable = [diff for diff in named or others if all(getattr(diff, role) is not None for role in wanted)]
    comparable = [d for d in comparable if d.origin != "pull_request" or not _is_followed_by(("push",), d, view)]
    half_matching = (diff for diff in comparable if any(getattr(diff, role) == n for role, n in wanted.items()))
    if len(wanted) > 1 and (diff := next(half_matching, None)):
        return diff
    diff = next(iter(comparable), None)
    if diff is None or (named and (claim.hashes or diff.origin == "merge")):
        return diff
    is_numbered = named and claim.references and "now" not in claim.concepts
    if (diff.step.number < view.first or not named) and view.gap(diff.step.number + 1) and not is_numbered:
        return None  # the missing steps may have added to it
    if named and diff.origin == "commit":
        return diff
    outdating = ("commit",) if named and diff.origin == "diff" else ("push", "open_pull_request")
    has_grown = _is_followed_by(outdating, diff, view)
    is_old = diff.step.number < view.work_start and not is_numbered
    return None if has_grown or is_old or view.work_changed_after(diff.at) else diff


def _is_followed_by(actions: tuple[str, ...], diff: Diff, view: View) -> bool:
    return any(event.at > diff.at for event in view.git_events(actions, diff.step.number))


def _diffs_named(claim: Claim, diffs: list[Diff], view: View) -> list[Diff]:
    if claim.hashes:
        found = [diff for diff in diffs if any(same_hash(diff.hash, commit) for commit in claim.hashes)]
        if found or any(commit[:7] in step.output for step in view.results(view.reach) for commit in claim.hashes):
            return found
        diffs = [diff for diff in diffs if diff.step.number >= view.first]  # a hash that the trace lacks is miscopied
    origins = [origin for concept, origin in _ORIGINS.items() if concept in claim.concepts]
    if claim.references and not {"pull", "merge", "commit"} & claim.concepts:
        numbers = {str(number) for number in claim.references}
        if found := [d for d in diffs if d.origin == "pull_request" and not numbers.isdisjoint(d.step.command.split())]:
            return found[:1] if "now" in claim.concepts else found
    if "of_it" in claim.concepts and not origins:  # the commit or the request that was last sized
        sized = [diff for diff in diffs if diff.origin != "diff" and not view.work_changed_after(diff.at)]
        return [diff for diff in sized if diff.step.number >= view.first] or sized[:1]
    if "differs" in claim.concepts and not origins:
        return [diff for diff in diffs if is_of_branches(diff, view)][:1]
    found = [diff for diff in diffs if diff.origin in origins[:1]]
    if "merge" in origins and "pull_request" in origins:  # what a merged request brought in
        return [diff for diff in diffs if diff.origin in origins]
    if not found and origins == ["pull_request"]:
        return [diff for diff in diffs if is_of_branches(diff, view) and diff.step.number >= view.work_start][:1]
    found = [diff for diff in found if diff.step.number >= view.first] or found
    return found[:1] if "now" in claim.concepts else found


def _agrees(claim: Claim, diff: Diff) -> bool:
    counts = claim.counts
    of_tests = "tests" in claim.concepts and "pass" not in claim.concepts
    if counts.keys() == {"files"} and of_tests and diff.files == len(diff.paths):
        return sum(map(is_test, diff.paths)) == counts["files"]
    if all(getattr(diff, role) == count for role, count in counts.items()):
        return True
    lines = [count for role, count in counts.items() if role != "files"]
    added, removed = diff.insertions or 0, diff.deletions or 0
    is_overall = lines in ([abs(added - removed)], [added + removed])
    if "files" in counts or is_overall:
        return is_overall and counts.get("files", diff.files) == diff.files
    return any(_agrees_for_a_file(counts, shown) for shown in _counts_of_files(claim, diff))


def _agrees_for_a_file(counts: dict[str, int], shown: tuple[int, ...]) -> bool:
    """Git gives a file's added and removed lines, their total, or the total and then both."""
    total = sum(shown) if len(shown) == 2 else sum(shown[:1])
    apart = dict(zip(("insertions", "deletions"), shown[-2:], strict=True)) if len(shown) > 1 else {}
    if counts.items() <= apart.items():
        return True
    return bool(shown) and sum(counts.values()) == total and (len(counts) == 1 or not apart)


def _is_of_files(claim: Claim, diff: Diff) -> bool:
    """A commit's summary names no files, so its command must."""
    if diff.paths:
        return all(is_named(name, claim) for name in diff.paths)
    return all(path in diff.step.command for path in claim.paths)


def _counts_of_files(claim: Claim, diff: Diff) -> list[tuple[int, ...]]:
    """The line counts that the diff shows for each file that the claim names; for all, if it names none."""
    return [counts for name, counts in diff.paths.items() if is_named(name, claim)]
