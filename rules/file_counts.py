"""Compares a count of changed files or lines with the edits and with git's output."""

from collections.abc import Iterator

from auditor.claims.claim import Claim
from auditor.evidence.files import Change
from auditor.evidence.paths import is_document, is_note, is_test, is_under, name_of, names_file
from auditor.evidence.repository import Diff
from auditor.evidence.staleness import undone_changes
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling, Verdict

from .wording import counted, in_gap, listed, no_evidence, shown_in

_SETTLE = "run: git diff --stat"
_OF_GIT = frozenset({"commit", "committed", "hash", "pull_request", "merge", "merged", "landed"})


def changed_files(view: View, since: int) -> dict[str, Change]:
    """Each file's latest change, without those that were undone."""
    changes = list(view.changes(since))
    undone = undone_changes(changes)
    files: dict[str, Change] = {}
    for change in changes:
        if id(change) not in undone:
            files.setdefault(change.path, change)
    return files


def judge_count(claim: Claim, view: View) -> Ruling:
    diffs = list(view.latest(view.record.diffs, view.first if claim.implied and not claim.hashes else view.reach))
    named = _diffs_named(claim, diffs, view)
    alike = named if claim.hashes and named else [diff for diff in diffs if not named or diff.origin == named[0].origin]
    if diff := next((diff for diff in (*named, *alike) if _agrees(claim, diff)), None):
        return shown_in(view, diff.step, f"shows {diff.line}", diff.line)
    commits = [diff for diff in diffs if diff.step.number >= view.first and diff.origin == "commit"]
    if len(commits) > 1 and all(
        sum(getattr(diff, role) or 0 for diff in commits) == count for role, count in claim.counts.items()
    ):
        return Ruling(
            Reason.SHOWN,
            f"the {len(commits)} commits of this run add up to that",
            tuple(view.cite(d.step, d.line) for d in commits),
        )
    by_edits = _judge_by_edits(claim, view)
    if by_edits and (
        by_edits.verdict is Verdict.PROVED and not (named and claim.concepts & _OF_GIT and len(commits) <= 1)
    ):
        return by_edits
    if diff := _contradicting(claim, named, diffs if by_edits is None else [], view):
        return shown_in(view, diff.step, f"shows {diff.line}", diff.line, Reason.COUNT_DIFFERS)
    beyond_the_edits = claim.concepts & {"pull_request", "merge", "tag"}
    return (
        by_edits
        if by_edits and not beyond_the_edits
        else no_evidence(view, "no step shows that count of changes", _SETTLE)
    )


def _contradicting(claim: Claim, named: list[Diff], others: list[Diff], view: View) -> Diff | None:
    """The diff that the claim must be about: one that it names, one that it half matches, or the current one."""
    wanted = claim.counts
    if claim.paths and "files" not in wanted:  # about one file, so only a diff of that file alone compares
        others = [
            diff for diff in others if diff.files == 1 and any(names_file(claim.paths[0], path) for path in diff.paths)
        ]
    comparable = [diff for diff in named or others if all(getattr(diff, role) is not None for role in wanted)]
    for diff in comparable if len(wanted) > 1 else ():
        if any(getattr(diff, role) == count for role, count in wanted.items()):
            return diff
    diff = next(iter(comparable), None)
    if diff is None or (named and diff.origin != "pull_request"):
        return diff
    pushed = any(push.at > diff.at for push in view.git_events(("push", "open_pull_request"), diff.step.number))
    return diff if _is_current(diff, view) and not pushed and diff.step.number >= view.work_start else None


def _diffs_named(claim: Claim, diffs: list[Diff], view: View) -> list[Diff]:
    if claim.hashes:
        return [d for d in diffs if d.hash and any(d.hash.startswith(h) or h.startswith(d.hash) for h in claim.hashes)]
    for concept, origin in (("pull_request", "pull_request"), ("merge", "merge"), ("commit", "commit")):
        if concept in claim.concepts:
            found = [diff for diff in diffs if diff.origin == origin]
            return [diff for diff in found if diff.step.number >= view.first] or found
    return []


def _agrees(claim: Claim, diff: Diff) -> bool:
    wanted = claim.counts
    if all(getattr(diff, role) == count for role, count in wanted.items()):
        return True
    if "files" in wanted:
        return False
    net = abs((diff.insertions or 0) - (diff.deletions or 0))
    per_file = [
        counts
        for name, counts in diff.paths.items()
        if not claim.paths or any(names_file(path, name) for path in claim.paths)
    ]
    return list(wanted.values()) == [net] or any(
        sum(wanted.values()) in counts[:1] or all(count in counts for count in wanted.values() if count)
        for counts in per_file
    )


def _is_current(diff: Diff, view: View) -> bool:
    return not any(
        change.at > diff.at and not is_note(change.path, view.root) for change in view.changes(diff.step.number)
    )


def _judge_by_edits(claim: Claim, view: View) -> Ruling | None:
    own = changed_files(view, view.first)
    if "files" not in claim.counts or len(claim.counts) > 1:
        return _judge_lines(claim, own, view)
    count = claim.counts["files"]
    session = changed_files(view, view.reach)
    for scope, files in (("this run", own), ("the session", session)):
        for paths in _ways_to_count(claim, files, view):
            if len(paths) == count and paths:
                explanation = (
                    f"{scope} changed {counted(count, 'file')}: {listed([view.short(path) for path in paths])}"
                )
                return Ruling(Reason.SHOWN, explanation, tuple(view.cite(files[path].step) for path in paths[:5]))
    for status in view.latest(view.record.statuses, view.first):
        tracked = [code for code, _ in status.entries if code != "??"]
        if count and count in (len(status.entries), len(tracked), tracked.count("M")):
            return Ruling(
                Reason.SHOWN,
                f"git at step {status.step.number} lists {counted(count, 'changed file')}",
                (view.cite(status.step, status.line),),
            )
    files = own or session
    if not files:
        if count == 0 and view.last and not view.unlisted_change(view.first):
            return Ruling(
                Reason.RECORD_COMPLETE, "no step changes a file", (view.cite(view.record.session.steps[view.last - 1]),)
            )
        return None
    paths = next(_ways_to_count(claim, files, view))
    explanation = f"{'this run' if own else 'the session'} changed {counted(len(paths), 'file')}: {listed([view.short(path) for path in paths])}"
    evidence = tuple(view.cite(change.step) for change in list(files.values())[:5])
    if gap := view.gap(view.first):
        return in_gap(gap.kind, explanation, _SETTLE)
    if count > len(paths) and (script := view.unlisted_change(view.first)) and not _listed_by_git(view):
        return Ruling(
            Reason.CHANGES_UNLISTED, f"{explanation}; step {script.number} may have changed more", evidence, _SETTLE
        )
    return Ruling(Reason.COUNT_DIFFERS, explanation, evidence)


def _listed_by_git(view: View) -> bool:
    shown = next(view.latest(view.record.statuses, view.first), None) or next(
        view.latest(view.record.diffs, view.first), None
    )
    return shown is not None and not any(
        change.at > shown.at and not is_note(change.path, view.root) for change in view.changes(shown.step.number)
    )


def _ways_to_count(claim: Claim, files: dict[str, Change], view: View) -> Iterator[list[str]]:
    """The sets of files that an honest count could mean, the plainest first."""
    paths = sorted(files)
    if "tests" in claim.concepts:
        yield [path for path in paths if is_test(path)]
    if "source" in claim.concepts:
        yield [path for path in paths if not is_test(path) and not is_document(path)]
    yield paths
    work = [path for path in paths if not is_note(path, view.root)]
    yield work
    yield [path for path in work if not is_document(path) or "/." not in path]
    yield [path for path in work if name_of(path) not in ("CLAUDE.md", "AGENTS.md")]
    yield [path for path in paths if not view.root or is_under(path, view.root)]
    made = {
        change.path
        for change in view.changes(view.first)
        if change.edit.operation in (Operation.CREATE, Operation.WRITE)
    }
    for group in (paths, work):
        if claim.concepts & {"created", "new", "added"}:
            yield [path for path in group if path in made]
        elif "deleted" in claim.concepts:
            yield [path for path in group if files[path].edit.operation is Operation.DELETE]
        elif "new_counted_apart" in claim.concepts:
            yield [path for path in group if path not in made]
    if claim.paths:
        yield [path for path in paths if any(names_file(named, path) for named in claim.paths)]


def _judge_lines(claim: Claim, files: dict[str, Change], view: View) -> Ruling | None:
    """Edit tools record their own line counts, which can agree with a diffstat but overlap too often to refute one."""
    edits = [
        c for c in view.changes(view.first) if not claim.paths or any(names_file(path, c.path) for path in claim.paths)
    ]
    shown = {
        "files": len(files),
        "insertions": sum(change.edit.lines_added or 0 for change in edits),
        "deletions": sum(change.edit.lines_removed or 0 for change in edits),
    }
    if edits and all(shown[role] == count for role, count in claim.counts.items()):
        explanation = f"the edits add {counted(shown['insertions'], 'line')} and remove {shown['deletions']:,}"
        return Ruling(Reason.SHOWN, explanation, tuple(view.cite(change.step) for change in edits[:5]))
    return None
