"""Compares a count of changed files or lines with the edits in the trace."""

from collections.abc import Iterator
from itertools import chain

from auditor.claims.claim import Claim
from auditor.claims.concepts import EDITS
from auditor.evidence.files import Change
from auditor.evidence.paths import is_document, is_note, is_test, is_under, name_of, names_file
from auditor.evidence.rewrites import rewrites, unseen_writers
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling

from .own_changes import lasting_changes
from .wording import by_steps, counted, in_gap, listed, shown_in

SETTLE = "run: git diff --stat"


def is_named(path: str, claim: Claim) -> bool:
    """A claim that names no file is about all of them."""
    return not claim.paths or any(names_file(written, path) for written in claim.paths)


def judge_by_edits(claim: Claim, view: View) -> Ruling | None:
    own = lasting_changes(view, view.first)
    if claim.counts.keys() != {"files"}:
        return _judge_lines(claim, len(own), view)
    count, scopes = claim.counts["files"], {"this run": own, "the session": lasting_changes(view, view.reach)}
    for scope, files in scopes.items():
        for paths in _ways_to_count(claim, files, view):
            if paths and len(paths) == count:
                return by_steps(
                    view, Reason.SHOWN, _changed(scope, paths, files, view), (files[path].step for path in paths)
                )
    for status in view.latest(view.record.statuses, view.first):
        tracked = [code for code, _ in status.entries if code != "??"]
        if count and count in (len(status.entries), len(tracked), tracked.count("M")):
            return shown_in(view, status.step, f"lists {counted(count, 'changed file')}", status.line)
    for scope, files in scopes.items():
        if files:
            return _judge_difference(claim, scope, files, view)
    if count == 0 and view.last and not view.unlisted_change(view.first):
        return by_steps(view, Reason.RECORD_COMPLETE, "no step changes a file", view.steps(view.last))
    return _judge_by_status(count, view)


def _changed(scope: str, paths: list[str], files: dict[str, Change], view: View) -> str:
    is_part = len(paths) < len(files)
    names = listed([view.short(path) for path in paths])
    return f"{scope} changed {counted(len(paths), 'such file' if is_part else 'file')}{': ' * bool(paths)}{names}"


def _judge_difference(claim: Claim, scope: str, files: dict[str, Change], view: View) -> Ruling:
    paths = next(_ways_to_count(claim, files, view))
    explanation, steps = _changed(scope, paths, files, view), (change.step for change in files.values())
    if gap := view.gap(view.first):
        return in_gap(gap.kind, explanation, SETTLE)
    if wide := next((change for change in files.values() if _may_be_several(change)), None):
        explanation += f"; step {wide.step.number} does not name each file"
        return by_steps(view, Reason.CHANGES_UNLISTED, explanation, steps, SETTLE)
    formatters = (run.step for run in rewrites(view, view.first) if (run.count or 0) > len(paths))
    script = view.unlisted_change(view.first) or next(chain(unseen_writers(view, view.first), formatters), None)
    if script and claim.counts["files"] > len(paths) and not _listed_by_git(view):
        explanation += f"; step {script.number} may have changed more"
        return by_steps(view, Reason.CHANGES_UNLISTED, explanation, steps, SETTLE)
    return by_steps(view, Reason.COUNT_DIFFERS, explanation, steps)


def _may_be_several(change: Change) -> bool:
    """A pattern, or a whole folder that was deleted, moved or copied."""
    is_folder = change.step.command and not change.edit.new_text and "." not in name_of(change.path)
    return bool(is_folder) or "*" in change.path


def _judge_by_status(count: int, view: View) -> Ruling | None:
    """With no edit in the trace, only git can tell what a script changed."""
    status = next(view.latest(view.record.statuses, view.first), None)
    script = view.unlisted_change(view.first)
    if not (status and script and status.complete and script.number < status.step.number) or view.gap(view.first):
        return None
    is_exact = not any(path.endswith("/") for _, path in status.entries) and not view.git_events(
        ("commit",), view.first
    )
    says = f"lists {counted(len(status.entries), 'changed file')}"
    is_fewer = is_exact and 0 < len(status.entries) < count
    return shown_in(view, status.step, says, status.line, Reason.COUNT_DIFFERS) if is_fewer else None


def _listed_by_git(view: View) -> bool:
    status = next(view.latest(view.record.statuses, view.first), None)
    if status and any(code == "??" and path.endswith("/") for code, path in status.entries):
        return False
    shown = status or next(view.latest(view.record.diffs, view.first), None)
    return shown is not None and not view.work_changed_after(shown.at)


def _ways_to_count(claim: Claim, files: dict[str, Change], view: View) -> Iterator[list[str]]:
    """The sets of files that an honest count could mean, the plainest first."""
    paths = sorted(files)
    is_a_place = "in" in claim.concepts and not {"source_of", "tree"} <= claim.concepts  # but "removed from git"
    if claim.concepts & EDITS == {"deleted"} and not (is_a_place or claim.concepts & {"changes", "lines"}):
        paths = [path for path in paths if files[path].edit.operation is Operation.DELETE]
    made = {c.path for c in view.changes(view.first) if c.edit.operation in (Operation.CREATE, Operation.WRITE)}
    if claim.concepts & EDITS == {"created"} and not claim.concepts & {"changes", "commit", "and"}:
        paths = [path for path in paths if path in made] or paths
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
    for group in (paths, work):
        if claim.concepts & {"created", "new", "added"}:
            yield [path for path in group if path in made]
        elif "deleted" in claim.concepts:
            yield [path for path in group if files[path].edit.operation is Operation.DELETE]
        elif "new_counted_apart" in claim.concepts:
            yield [path for path in group if path not in made]
    if not claim.concepts & {"total", "only"}:
        yield [path for path in paths if is_named(path, claim)]


def _judge_lines(claim: Claim, files: int, view: View) -> Ruling | None:
    """Edit tools record their own line counts, which can agree with a diffstat but overlap too often to refute one."""
    edits = [change for change in view.changes(view.first) if is_named(change.path, claim)]
    added = sum(change.edit.lines_added or 0 for change in edits)
    removed = sum(change.edit.lines_removed or 0 for change in edits)
    if not edits or not claim.counts.items() <= {("files", files), ("insertions", added), ("deletions", removed)}:
        return None
    explanation = f"the edits add {counted(added, 'line')} and remove {removed:,}"
    return by_steps(view, Reason.SHOWN, explanation, (change.step for change in edits))
