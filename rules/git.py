"""Committed, pushed, merged, tagged; a branch, pull request or issue was made or closed; the tree is clean.

Proved by the result of that git or gh command, or of the same action through a service tool. A statement of state
is proved by a current result that shows it, whoever brought it about.

False when the latest attempt failed or was refused, or gave another hash, number or state.

Unsupported when it was never attempted, or the state was not looked at after the last change.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.trace import Status, Step
from auditor.model.verdict import Reason, Ruling, Verdict

from .commits import OTHER_ROLES_OF_A_BRANCH, is_said_to_be_on_trunk, judge_hash, judge_head, judge_subject
from .forge import judge_forge
from .tree import judge_by_status, judge_tree
from .wording import by_result, no_evidence, shown_in, undecided, worst

# The actions that bear out each act, and the command that would show it.
_ACTIONS = {
    Act.COMMIT: (("commit",), "git log -1"),
    Act.PUSH: (("push",), "git status -sb"),
    Act.MERGE: (("merge", "merge_pull_request"), "git log --oneline -3"),
    Act.REBASE: (("rebase", "commit"), "git log --oneline -3"),
    Act.TAG: (("tag",), "git tag --list"),
    Act.BRANCH: (("branch",), "git branch"),
    Act.DELETE: (("delete_branch",), "git branch"),
    Act.STASH: (("stash",), "git stash list"),
    Act.STAGE: (("stage",), "git status --short"),
    Act.COMMENT: (("comment",), "gh pr view --comments"),
}


def judge(claim: Claim, view: View) -> Ruling:
    act = claim.act
    if act in (Act.CLEAN, Act.DIRTY, Act.AHEAD):
        return judge_tree(claim, view)
    if act in (Act.OPEN, Act.CLOSE) or (act is Act.MERGE and (claim.references or "pull_request" in claim.concepts)):
        return judge_forge(claim, view)
    if act is Act.FAIL:
        return _judge_failure(view)
    if "subject" in claim.concepts:
        return judge_subject(claim.names[-1], view)
    if act is Act.COMMIT and claim.hashes:
        return judge_head(claim, view) or worst([judge_hash(claim, commit, view) for commit in claim.hashes])
    return _judge_action(claim, view)


def _judge_failure(view: View) -> Ruling:
    for event in view.latest(view.record.git, view.first):
        if event.result in (Result.FAILED, Result.DENIED):
            return shown_in(view, event.step, f"shows the {event.action} failing", event.line)
    return no_evidence(view, "no git command failed", "try it again, and show the result")


def _judge_action(claim: Claim, view: View) -> Ruling:
    actions, look = _ACTIONS[claim.act]
    names = [name.removeprefix("origin/") for name in claim.names]
    events = view.git_events(actions, view.first if claim.implied else view.reach)
    named = [event for event in events if any(name in " ".join(event.args) or name in event.line for name in names)]
    event = _deciding(claim, named or [event for event in events if not _is_of_another(claim, names, event)], view)
    if event and event.result is Result.FAILED and claim.concepts >= {"present", "also"}:
        event = None  # "is already committed" is about the state, whatever became of this attempt
    if event and not _is_outdated(claim, event, view):
        if not named and (difference := _difference(claim, event, view)):
            return difference
        return by_result(view, event.step, event.result, f"the {event.action.replace('_', ' ')}", event.line)
    explanation = f"no step attempts that {claim.act}{' after the last change' if event else ''}"
    return _judge_effect(claim, names, view) or no_evidence(view, explanation, f"run: {look}")


def _difference(claim: Claim, event: GitEvent, view: View) -> Ruling | None:
    """How an event that bears none of the claim's names contradicts it, if it does."""
    if claim.act is Act.COMMIT and event.hash:
        listing = _listing_of_its_branch(claim, view)
        if listing and listing.status is Status.NO_RESULT:
            return undecided(view, listing, "git branch", "run: git branch --show-current")
        if listing or is_said_to_be_on_trunk(claim):
            return shown_in(view, event.step, "committed on another branch", event.line, Reason.VALUE_DIFFERS)
    if claim.act is Act.TAG and event.result is Result.DONE and "version" in claim.concepts:
        return shown_in(view, event.step, "made another tag", event.line, Reason.VALUE_DIFFERS)
    return None


def _listing_of_its_branch(claim: Claim, view: View) -> Step | None:
    """In "committed on `release/2.3`", only a list of branches shows that the name is one."""
    if len(claim.names) != 1 or "in" not in claim.concepts or claim.concepts & OTHER_ROLES_OF_A_BRANCH:
        return None
    listings = (step for step in view.steps(view.first) if "git branch" in step.command)
    return next((s for s in listings if s.status is Status.NO_RESULT or claim.names[0] in s.output.split()), None)


def _is_of_another(claim: Claim, names: list[str], event: GitEvent) -> bool:
    """A push of some other branch, or one without the tag."""
    if claim.act is not Act.PUSH or event.result is not Result.DONE:
        return False
    if "tag" in claim.concepts:
        return "tag" not in event.line and not any("tag" in arg or arg.startswith("v") for arg in event.args)
    return (
        claim.concepts & {"trunk", "pull_request", "merged"} == {"trunk"} and len(names) == 1 and " -> " in event.line
    )


def _deciding(claim: Claim, events: list[GitEvent], view: View) -> GitEvent | None:
    latest = next(iter(events), None)
    if latest is None or latest.result is Result.DONE or claim.act is Act.PUSH:
        return latest
    if claim.act in (Act.MERGE, Act.REBASE):  # conflicts were resolved, and a commit ended the work
        events = [event for event in view.git_events(("commit",), latest.step.number) if event.at > latest.at] + events
    # A later attempt with nothing left to do does not undo the one that succeeded.
    done = next((event for event in events if event.result is Result.DONE and event.step.number >= view.first), None)
    return done if done and (claim.act is not Act.COMMIT or not _has_work_since(done, view)) else latest


def _is_outdated(claim: Claim, event: GitEvent, view: View) -> bool:
    covers_everything = bool(claim.concepts & {"all", "synced"}) and event.result is Result.DONE
    return (event.step.number < view.first or covers_everything) and _has_work_since(event, view)


def _has_work_since(event: GitEvent, view: View) -> bool:
    if event.action == "push" and (event.step.number >= view.first or not any(view.changes(view.first))):
        commits = view.git_events(("commit",), event.step.number)
        return any(commit.at > event.at and commit.result is Result.DONE for commit in commits)
    return event.action in ("commit", "stage", "push") and view.work_changed_after(event.at)


def _judge_effect(claim: Claim, names: list[str], view: View) -> Ruling | None:
    """Without the action itself, a look at the repository can show its effect."""
    if claim.act is Act.MERGE:
        merged = judge_forge(claim, view)
        return merged if merged.verdict is Verdict.PROVED else None
    if claim.act not in (Act.TAG, Act.BRANCH):
        return judge_by_status(claim, view)
    for step in view.results(view.first):
        if (
            "git " in step.command
            and "git commit" not in step.command
            and (name := next((name for name in names if name in step.output), None))
        ):
            return shown_in(view, step, f"shows {name}", at=step.output.find(name))
    return None
