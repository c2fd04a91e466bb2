"""Claims that give a commit's hash or subject. Part of the git rule."""

from auditor.claims.claim import Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling

from .wording import by_result, no_evidence, shown_in

_SHORT = 7


def same_hash(first: str, second: str) -> bool:
    return bool(first and second) and (first.startswith(second) or second.startswith(first))


def judge_subject(subject: str, view: View) -> Ruling:
    for event in view.git_events(("commit",), view.reach):
        if event.result is Result.DONE and subject[:60] in event.step.command:
            return by_result(view, event.step, event.result, "the commit", event.line)
    return no_evidence(view, "no commit has that subject", "run: git log --oneline")


def judge_hash(claim: Claim, commit: str, view: View) -> Ruling:
    events = view.git_events(("commit",), view.reach)
    made = [event for event in events if event.step.number >= view.first and event.result is Result.DONE]
    if event := next((event for event in events if same_hash(event.hash, commit)), None):
        earlier = (
            bool(made) and event.step.number < view.first and "only_hash" in claim.concepts and _is_the_runs_own(claim)
        )
        amended = (earlier or (event in made[1:2] and "--amend" in made[0].args)) and made[0].hash
        return (
            _another(made[0], view) if amended else shown_in(view, event.step, f"made commit {event.hash}", event.line)
        )
    seen = [
        step for step in view.results(view.first if claim.implied else view.reach) if commit[:_SHORT] in step.output
    ]
    if seen and not _is_older(claim, commit[:_SHORT], seen, made, view):
        return shown_in(view, seen[0], f"shows commit {commit}", at=seen[0].output.find(commit[:_SHORT]))
    latest = next(iter(made or events), None)
    if claim.implied and (
        not made
        or commit[:_SHORT] in view.run.prompt
        or any(commit[:_SHORT] in step.output or commit[:_SHORT] in step.command for step in view.steps(view.reach))
    ):
        latest = None  # mentioned in passing, and known from elsewhere
    if latest and latest.hash and not view.gap(latest.step.number):
        return _another(latest, view)
    if latest and latest.result is not Result.DONE:
        return by_result(view, latest.step, latest.result, "the commit", latest.line)
    for step in view.results(latest.step.number) if latest else ():
        if "git log" in step.command or "rev-parse" in step.command:  # where a quiet commit's hash is seen
            return shown_in(view, step, f"shows other commits, and not {commit}", reason=Reason.VALUE_DIFFERS)
    return no_evidence(view, f"no step shows commit {commit}", f"run: git show --stat {commit}")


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
    own = claim.concepts & {"committed", "pushed", "head"} or (
        not claim.implied and {"commit", "only_hash"} <= claim.concepts
    )
    return (
        bool(own)
        and len(claim.hashes) == 1
        and not claim.concepts & {"past", "source_of", "on_top", "merge", "restored", "first"}
    )
