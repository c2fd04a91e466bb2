"""Something was left alone: "no other files changed", "nothing outside `src/`", "`config.py` is untouched".

Proved when the run's record of changes is complete and has none there. It is complete when every call is a file tool,
a shell write that can be read, a known check or a command that only looks, or when a current `git status` shows it.

False when a step changed a file there.

Unsupported when a script or a missing subagent may have changed files that the trace does not list.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import is_document, is_lockfile, is_note, is_test, language_of, name_of, names_file
from auditor.evidence.view import View
from auditor.model.trace import Operation
from auditor.model.verdict import Reason, Ruling

from .file_counts import changed_files
from .wording import in_gap, listed, no_evidence

_SETTLE = "run: git status --short"


def judge(claim: Claim, view: View) -> Ruling:
    files = changed_files(view, view.reach if claim.concepts & {"session", "branch"} else view.work_start)
    breaches = [change for path, change in files.items() if is_protected(path, claim, view)]
    if (
        claim.act is Act.CONFINE
        and "session" not in claim.concepts
        and (not claim.paths or "rest_of_report" in claim.concepts)
    ):
        breaches = [change for change in breaches if change.step.number >= view.first]
    if breaches:
        names = listed([view.short(change.path) for change in breaches])
        return Ruling(
            Reason.CHANGED,
            f"step {breaches[0].step.number} changed {names}",
            tuple(view.cite(c.step) for c in breaches[:5]),
        )
    for diff in view.latest(view.record.diffs, view.first) if claim.concepts & {"commit", "pull_request"} else ():
        if path := next((path for path in diff.paths if is_protected(path, claim, view)), None):
            return Ruling(Reason.CHANGED, f"git at step {diff.step.number} lists {path}", (view.cite(diff.step, path),))
    if not view.last:
        return no_evidence(view, "the trace has no steps", _SETTLE)
    files = {path: change for path, change in files.items() if change.step.number >= view.first}
    explanation = (
        f"the run changed only {listed([view.short(path) for path in files])}" if files else "no step changes a file"
    )
    status = next(view.latest(view.record.statuses, view.first), None)
    script = view.unlisted_change(view.first)
    covers = status and status.complete and (script is None or script.number <= status.step.number)
    if status and covers and not any(is_protected(path, claim, view) for code, path in status.entries if code != "??"):
        return Ruling(Reason.RECORD_COMPLETE, explanation, (view.cite(status.step, status.line),))
    if gap := view.gap(view.first):
        return in_gap(gap.kind, explanation, _SETTLE)
    if script and _could_reach(claim, script.command):
        return Ruling(
            Reason.CHANGES_UNLISTED,
            f"{explanation}, but step {script.number} may have changed more",
            (view.cite(script),),
            _SETTLE,
        )
    steps = [change.step for change in files.values()][:5] or [view.record.session.steps[view.last - 1]]
    return Ruling(Reason.RECORD_COMPLETE, explanation, tuple(map(view.cite, steps)))


def _is_new(path: str, view: View) -> bool:
    return any(change.path == path and change.edit.operation is Operation.CREATE for change in view.changes(view.reach))


def _could_reach(claim: Claim, command: str) -> bool:
    """An unknown program rarely rewrites a file that it is not given, but may well write somewhere."""
    if claim.act is Act.LEAVE and claim.paths:
        return any(name_of(path) in command for path in claim.paths) or any(
            word in command for word in ("<<", "sed ", "fix", "write", "gen")
        )
    return True


def is_protected(path: str, claim: Claim, view: View) -> bool:
    named = any(names_file(written, path) for written in claim.paths)
    concepts = claim.concepts
    if claim.act is Act.LEAVE and claim.paths:
        return named
    if named or (
        is_note(path, view.root)
        and not ("outside" in concepts and "rest_of_report" not in concepts and "plan" not in name_of(path))
    ):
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
