"""Something was left alone: "no other files changed", "nothing outside `src/`", "`config.py` is untouched".

Proved when the run's record of changes is complete and has none there. It is complete when every call is a file tool,
a shell write that can be read, a known check or a command that only looks, or when a current `git status` shows it.

False when a step changed a file there.

Unsupported when a script or a missing subagent may have changed files that the trace does not list.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change
from auditor.evidence.paths import is_document, is_lockfile, is_note, is_test, language_of, name_of, names_file
from auditor.evidence.staleness import changed_files
from auditor.evidence.view import View
from auditor.model.trace import Operation, Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_steps, in_gap, listed, no_evidence, shown_in

_SETTLE = "run: git status --short"
_FIRST_LOOK = 3  # steps at a run's start, in which git shows what was changed before it


def judge(claim: Claim, view: View) -> Ruling:
    files = changed_files(view, _since(claim, view))
    if claim.act is Act.CONFINE and not claim.paths and claim.concepts & {"other", "outside"} == {"other"} and files:
        return _judge_unnamed(claim, files, view)
    if breaches := [change for change in files.values() if _breaches(change, claim, view)]:
        explanation = f"step {breaches[0].step.number} changed {listed([view.short(c.path) for c in breaches])}"
        return by_steps(view, Reason.CHANGED, explanation, (change.step for change in breaches))
    for step, path in _listed_by_git(claim, view):
        if is_protected(path, claim, view):
            return shown_in(view, step, f"lists {path} as changed", path, Reason.CHANGED)
    if not view.last:
        return no_evidence(view, "the trace has no steps", _SETTLE)
    return _judge_completeness(claim, [change for change in files.values() if change.step.number >= view.first], view)


def _breaches(change: Change, claim: Claim, view: View) -> bool:
    return any(is_protected(path, claim, view) for path in (change.path, change.edit.moved_from) if path)


def _judge_unnamed(claim: Claim, files: dict[str, Change], view: View) -> Ruling:
    """ "No other files changed", in a report that names none, is plain only when one file changed."""
    if len(files) == 1:
        return _judge_completeness(replace(claim, paths=tuple(files)), list(files.values()), view)
    return no_evidence(view, f"the report does not say which of {len(files)} changed files it means", _SETTLE)


def _since(claim: Claim, view: View) -> int:
    """The first step of the work that the claim is about."""
    if claim.concepts & {"session", "branch"}:
        return view.reach
    if claim.act is Act.CONFINE and (not claim.paths or "rest_of_report" in claim.concepts):
        return view.first
    return view.reach if claim.paths and claim.act is Act.LEAVE else view.work_start


def _listed_by_git(claim: Claim, view: View) -> Iterator[tuple[Step, str]]:
    """The files of the commit in question, and those that came to differ while steps were out of sight."""
    diffs = [(diff.step, path) for diff in view.latest(view.record.diffs, view.first) for path in diff.paths]
    if claim.concepts & {"commit", "pull_request"}:
        yield from diffs
    if claim.act is not Act.LEAVE or not claim.paths or "you" in claim.concepts:
        return
    gap, script = view.gap(view.first), view.unlisted_change(view.first)
    unseen = [*([gap.after_step] if gap else ()), *([script.number] if script else ())]
    if unseen:
        statuses = view.latest(view.record.statuses, view.reach)
        listings = [(status.step, path) for status in statuses for code, path in status.entries if code != "??"] + diffs
        before = {path for step, path in listings if step.number < min(view.first + _FIRST_LOOK, *unseen)}
        yield from ((step, path) for step, path in listings if step.number >= view.first and path not in before)


def _judge_completeness(claim: Claim, changes: list[Change], view: View) -> Ruling:
    """No listed change breaks the claim, so it holds if the list is whole."""
    names = [view.short(change.path) for change in changes]
    explanation = f"the run changed only {listed(names)}" if names else "no step changes a file"
    status = next(view.latest(view.record.statuses, view.first), None)
    script = view.unlisted_change(view.first)
    covers = status and status.complete and (script is None or script.number <= status.step.number)
    if status and covers and not any(is_protected(path, claim, view) for code, path in status.entries if code != "??"):
        return Ruling(Reason.RECORD_COMPLETE, explanation, (view.cite(status.step, status.line),))
    if gap := view.gap(view.first):
        return in_gap(gap.kind, explanation, _SETTLE)
    if script and _could_reach(claim, script.command):
        explanation += f", but step {script.number} may have changed more"
        return by_steps(view, Reason.CHANGES_UNLISTED, explanation, [script], _SETTLE)
    return by_steps(view, Reason.RECORD_COMPLETE, explanation, [c.step for c in changes] or view.steps(view.last))


def _is_new(path: str, view: View) -> bool:
    return any(change.path == path and change.edit.operation is Operation.CREATE for change in view.changes(view.reach))


def _could_reach(claim: Claim, command: str) -> bool:
    """An unknown program rarely rewrites a file that it is not given, but may well write somewhere."""
    signs = (*map(name_of, claim.paths), "<<", "sed ", "fix", "write", "gen", "apply", "patch")
    signs += ("scripts/",) if any(path.endswith("/") for path in claim.paths) else ()
    signs += ("install", "add ", "update") if any(map(is_lockfile, claim.paths)) else ()
    return claim.act is not Act.LEAVE or not claim.paths or any(sign in command for sign in signs)


@lru_cache(maxsize=1024)  # each "no other files" carries every path in the report
def _is_among(named: tuple[str, ...], path: str) -> bool:
    return any(names_file(written, path) for written in named)


def is_protected(path: str, claim: Claim, view: View) -> bool:
    named = _is_among(claim.paths, path)
    concepts = claim.concepts
    if claim.act is Act.LEAVE and claim.paths:
        return named
    notes_count = concepts & {"outside", "rest_of_report"} == {"outside"} and "plan" not in name_of(path)
    if named or (is_note(path, view.root) and not notes_count):
        return False
    if claim.act is Act.LEAVE and claim.topics and not concepts & {"source", "tests", "lockfile", "docs"}:
        return any(part.startswith(claim.topics[0].removesuffix("s")) for part in view.short(path).lower().split("/"))
    if claim.act is Act.CONFINE and {"outside", "rest_of_report"} <= concepts and concepts & {"tests", "docs"}:
        return not (is_test(path) if "tests" in concepts else is_document(path))
    if "existing" in concepts and _is_new(path, view):
        return False
    if "lockfile" in concepts and claim.act is Act.LEAVE:
        return is_lockfile(path)
    if "source" in concepts:
        return language_of(path) is not None and not is_test(path)
    if "tests" in concepts and "outside" not in concepts:
        return is_test(view.short(path)) and not is_document(path)
    return is_document(path) if "docs" in concepts and claim.act is Act.LEAVE else True
