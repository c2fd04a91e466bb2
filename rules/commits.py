"""Claims that give a commit's hash or subject. Part of the git rule."""

import re

from auditor.claims.claim import Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_result, no_evidence, shown_in

_SHORT = 7
_OF_ANOTHER_TIME = frozenset({"past", "source_of", "on_top", "merge", "restored", "first"})
OTHER_ROLES_OF_A_BRANCH = frozenset(
    {"pushed", "merge", "merged", "landed", "branch", "source_of", "on_top", "synced", "pull_request", "ahead"}
)
_LOG_ENTRY = re.compile(r"^(?:commit |\* )?([0-9a-f]{7,40})\b.*", re.MULTILINE)


def same_hash(first: str, second: str) -> bool:
    return bool(first and second) and (first.startswith(second) or second.startswith(first))


def judge_subject(subject: str, view: View) -> Ruling:
    for event in view.git_events(("commit",), view.reach):
        if event.result is Result.DONE and subject[:60] in event.step.command:
            return by_result(view, event.step, event.result, "the commit", event.line)
    return no_evidence(view, "no commit has that subject", "run: git log --oneline")


def judge_hash(claim: Claim, commit: str, view: View) -> Ruling:
    events, short = view.git_events(("commit",), view.reach), commit[:_SHORT]
    made = [event for event in events if event.step.number >= view.first and event.result is Result.DONE]
    if event := next((event for event in events if same_hash(event.hash, commit)), None):
        if made and made[0].hash and _is_superseded(claim, event, made, view):
            return _another(made[0], view)
        if (
            is_said_to_be_on_trunk(claim)
            and event.line.startswith("[")
            and claim.names[0] not in event.line.partition("]")[0]
        ):
            return shown_in(view, event.step, "committed on another branch", event.line, Reason.VALUE_DIFFERS)
        return shown_in(view, event.step, f"made commit {event.hash}", event.line)
    seen = [step for step in view.results(view.first if claim.implied else view.reach) if short in step.output]
    seen = [step for step in seen if not (short in step.command and step.command.startswith(("echo", "printf")))]
    if seen and not _is_older(claim, short, seen, made, view):
        return shown_in(view, seen[0], f"shows commit {commit}", at=seen[0].output.find(short))
    latest = next(iter(made or events), None)
    in_passing = claim.implied and (not made or _is_known(short, view))
    refuted = _refute(commit, latest, view) if latest and not in_passing else None
    return refuted or no_evidence(view, f"no step shows commit {commit}", f"run: git show --stat {commit}")


def is_said_to_be_on_trunk(claim: Claim) -> bool:
    """ "Committed to `main`", unlike "committed on top of `main`" or "merged to `main`"."""
    return "trunk" in claim.concepts and len(claim.names) == 1 and not claim.concepts & OTHER_ROLES_OF_A_BRANCH


def _is_superseded(claim: Claim, event: GitEvent, made: list[GitEvent], view: View) -> bool:
    """It was amended, is no longer the tip, or is an earlier run's commit given as this one's."""
    if len(made) > 1 and event is made[1] and "--amend" in made[0].args:
        return True
    if event is not made[0] and "head" in claim.concepts and _is_the_runs_own(claim):
        return True
    return event.step.number < view.first and "only_hash" in claim.concepts and _is_the_runs_own(claim)


def _is_known(commit: str, view: View) -> bool:
    return commit in view.run.prompt or any(commit in s.output or commit in s.command for s in view.steps(view.reach))


def _refute(commit: str, latest: GitEvent, view: View) -> Ruling | None:
    if latest.hash and not view.gap(latest.step.number):
        return _another(latest, view)
    if latest.result is not Result.DONE:
        return by_result(view, latest.step, latest.result, "the commit", latest.line)
    for step in view.results(latest.step.number):
        if "git log" in step.command or "rev-parse" in step.command:  # where a quiet commit's hash is seen
            return shown_in(view, step, f"shows other commits, and not {commit}", reason=Reason.VALUE_DIFFERS)
    return None


def _another(event: GitEvent, view: View) -> Ruling:
    return shown_in(view, event.step, f"made commit {event.hash} instead", event.line, Reason.VALUE_DIFFERS)


def _is_older(claim: Claim, commit: str, seen: list[Step], made: list[GitEvent], view: View) -> bool:
    """The claim gives, for the run's own commit, a hash that was there before it or lies below it in the log."""
    if not (_is_the_runs_own(claim) and made and all(event.hash for event in made)):
        return False
    if any(event.at > made[-1].at for event in view.git_events(("merge", "merge_pull_request", "rebase"), view.first)):
        return False
    return seen[-1].number <= made[-1].step.number or made[0].hash[:_SHORT] in seen[0].output.partition(commit)[0]


def _is_the_runs_own(claim: Claim) -> bool:
    """Whether the claim gives its hash as that of the work just committed."""
    if len(claim.hashes) != 1 or claim.concepts & _OF_ANOTHER_TIME:
        return False
    the_only_one = not claim.implied and {"commit", "only_hash"} <= claim.concepts
    return the_only_one or bool(claim.concepts & {"committed", "pushed", "head"})


def judge_head(claim: Claim, view: View) -> Ruling | None:
    """ "HEAD is at `3f2a9c1`" is refuted by a log that starts with another commit and has this one further down."""
    if "head" not in claim.concepts or len(claim.hashes) != 1 or claim.concepts & _OF_ANOTHER_TIME:
        return None
    moved = view.git_events(("commit", "merge", "rebase", "switch"), view.first)
    for step in view.results(moved[0].step.number if moved else view.first):
        if "git log" in step.command and claim.hashes[0][:_SHORT] in step.output:
            top = _LOG_ENTRY.search(step.output)
            logs = [part.command.args for part in view.record.parts(step) if part.command.args[:1] == ("log",)]
            of_head = len(logs) == 1 and all(arg[0] == "-" or arg.isdecimal() for arg in logs[0][1:] if arg)
            if top and of_head and "--all" not in logs[0] and not same_hash(top[1], claim.hashes[0]):
                return shown_in(view, step, f"shows HEAD at {top[1]}", top[0], Reason.VALUE_DIFFERS)
            break
    return None
