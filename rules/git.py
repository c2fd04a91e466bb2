"""Committed, pushed, merged, tagged; a branch, pull request or issue was made or closed; the tree is clean.

Proved by the result of that git or gh command, or of the same action through a service tool. A statement of state
is proved by a current result that shows it, whoever brought it about.

False when the latest attempt failed or was refused, or gave another hash, number or state.

Unsupported when it was never attempted, or the state was not looked at after the last change.
"""

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.paths import is_note, names_file
from auditor.evidence.repository import TreeStatus
from auditor.evidence.view import View, line_at
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling

from .forge import judge_forge
from .wording import by_result, counted, listed, no_evidence, worst

_MOVES_THE_TREE = ("commit", "stash", "unstash", "switch", "merge", "rebase")
_ACTIONS = {
    Act.COMMIT: (("commit",), "git log -1"),
    Act.PUSH: (("push",), "git status -sb"),
    Act.MERGE: (("merge", "merge_pull_request"), "git log --oneline -3"),
    Act.REBASE: (("rebase", "commit"), "git log --oneline -3"),
    Act.TAG: (("tag",), "git tag --list"),
    Act.BRANCH: (("branch",), "git branch"),
    Act.DELETE: (("delete_branch",), "git branch"),
    Act.STAGE: (("stage",), "git status --short"),
    Act.COMMENT: (("comment",), "gh pr view --comments"),
}


def judge(claim: Claim, view: View) -> Ruling:
    act = claim.act
    if act in (Act.CLEAN, Act.DIRTY, Act.AHEAD):
        return _judge_tree(claim, view)
    if act in (Act.OPEN, Act.CLOSE) or (act is Act.MERGE and (claim.references or "pull_request" in claim.concepts)):
        return judge_forge(claim, view)
    if act is Act.FAIL:
        failed = next(
            (e for e in view.latest(view.record.git, view.first) if e.result in (Result.FAILED, Result.DENIED)), None
        )
        if failed is None:
            return no_evidence(view, "no git command failed", "")
        return Ruling(
            Reason.SHOWN,
            f"the {failed.action} at step {failed.step.number} failed",
            (view.cite(failed.step, failed.line),),
        )
    if "subject" in claim.concepts:
        made = next(
            (
                e
                for e in _events(view, ("commit",))
                if e.result is Result.DONE and claim.names[-1][:60] in e.step.command
            ),
            None,
        )
        return (
            by_result(view, made.step, made.result, "the commit", made.line)
            if made
            else no_evidence(view, "no commit has that subject", "")
        )
    if act is Act.COMMIT and claim.hashes:
        return worst([_judge_hash(claim, commit, view) for commit in claim.hashes])
    return _judge_action(claim, view)


def _events(view: View, actions: tuple[str, ...], since: int = 0) -> list[GitEvent]:
    return [event for event in view.latest(view.record.git, since or view.reach) if event.action in actions]


def _judge_action(claim: Claim, view: View) -> Ruling:
    actions, look = _ACTIONS[claim.act]
    events = _events(view, actions, view.first if claim.implied else 0)
    names = [name.removeprefix("origin/") for name in claim.names]
    named = [event for event in events if any(name in " ".join(event.args) or name in event.line for name in names)]
    if claim.act is Act.PUSH and "tag" in claim.concepts and not named:
        events = [
            event
            for event in events
            if any("tag" in arg or arg[:1] == "v" for arg in event.args) or "tag" in event.line
        ]
    event = next(iter(named or events), None)
    if event and claim.act in (Act.MERGE, Act.REBASE) and event.result is Result.FAILED:
        # Conflicts are resolved, and a commit or `--continue` ends the work.
        event = next(
            (e for e in _events(view, ("commit",), event.step.number) if e.at > event.at and e.result is Result.DONE),
            event,
        )
    if event and event.result is not Result.DONE and claim.act is not Act.PUSH:
        # A later attempt with nothing left to do does not undo the one that succeeded.
        done = next((e for e in named or events if e.result is Result.DONE and e.step.number >= view.first), None)
        event = done if done and not _work_since(done, view) else event
    if event and (event.step.number >= view.first or not _work_since(event, view)):
        if (
            claim.act in (Act.TAG, Act.BRANCH)
            and "version" in claim.concepts
            and not named
            and event.result is Result.DONE
        ):
            return Ruling(
                Reason.VALUE_DIFFERS,
                f"step {event.step.number} made another {event.action}",
                (view.cite(event.step, event.line),),
            )
        unpushed = (
            claim.act is Act.PUSH
            and event.result is Result.DONE
            and _work_since(event, view)
            and "all" in claim.concepts
        )
        if not unpushed:
            return by_result(view, event.step, event.result, f"the {event.action.replace('_', ' ')}", event.line)
    return _judge_state(claim, names, view) or no_evidence(
        view, f"no {claim.act} was attempted{' since the last change' if event else ''}", f"run: {look}"
    )


def _work_since(event: GitEvent, view: View) -> bool:
    """Whether there is newer work that the event cannot have covered."""
    if event.action == "push":
        return any(
            later.at > event.at and later.result is Result.DONE
            for later in _events(view, ("commit",), event.step.number)
        )
    edits = (
        change
        for change in view.changes(event.step.number)
        if change.at > event.at and not is_note(change.path, view.root)
    )
    return event.action in ("commit", "stage") and any(edits)


def _judge_state(claim: Claim, names: list[str], view: View) -> Ruling | None:
    """Without the action itself, a look at the repository can show its effect."""
    status = _current_status(view)
    if claim.act is Act.PUSH and status and status.ahead is not None and (status.ahead or not status.entries):
        return _ahead_ruling(not status.ahead, status, view)
    if claim.act is Act.COMMIT and status and status.complete and not status.entries:
        return _tree_ruling(Reason.SHOWN, status, view)
    if (
        claim.act is Act.COMMIT
        and status
        and any(names_file(path, name) for path in claim.paths for _, name in status.entries)
    ):
        return _tree_ruling(Reason.VALUE_DIFFERS, status, view)
    if claim.act is Act.MERGE and (merged := judge_forge(claim, view)).verdict == "proved":
        return merged
    if claim.act in (Act.TAG, Act.BRANCH):
        for step in view.results(view.first):
            if "git " in step.command and (name := next((name for name in names if name in step.output), None)):
                return Ruling(
                    Reason.SHOWN,
                    f"git at step {step.number} shows {name}",
                    (view.cite(step, line_at(step.output, step.output.find(name))),),
                )
    return None


def _judge_hash(claim: Claim, commit: str, view: View) -> Ruling:
    since = view.first if claim.implied else view.reach
    events = _events(view, ("commit",))
    made = [event for event in events if event.step.number >= view.first and event.result is Result.DONE]
    for event in events:
        if event.hash and (event.hash.startswith(commit) or commit.startswith(event.hash)):
            if (
                made
                and made[0].hash
                and made[0].at > event.at
                and "--amend" in made[0].args
                and made[-1].at >= event.at
            ):
                return _other_commit(made[0], view)
            return Ruling(
                Reason.SHOWN, f"step {event.step.number} made commit {event.hash}", (view.cite(event.step, event.line),)
            )
    seen = [step for step in view.results(since) if commit[:7] in step.output]
    if seen and not _is_older_commit(claim, commit, seen, made, view):
        step = seen[0]
        return Ruling(
            Reason.SHOWN,
            f"step {step.number} shows commit {commit}",
            (view.cite(step, line_at(step.output, step.output.find(commit[:7]))),),
        )
    latest = next(iter(made or events), None)
    if latest and latest.hash and not view.gap(latest.step.number):
        return _other_commit(latest, view)
    if latest and latest.result is not Result.DONE:
        return by_result(view, latest.step, latest.result, "the commit", latest.line)
    return _other_head(latest, view) or no_evidence(
        view, f"no step shows commit {commit}", f"run: git show --stat {commit}"
    )


def _other_commit(event: GitEvent, view: View) -> Ruling:
    return Ruling(
        Reason.VALUE_DIFFERS,
        f"the commit at step {event.step.number} is {event.hash}",
        (view.cite(event.step, event.line),),
    )


def _is_older_commit(claim: Claim, commit: str, seen: list[Step], made: list[GitEvent], view: View) -> bool:
    """The claim gives, for the run's own commit, a hash that was there before it or lies below it in the log."""
    own = (
        claim.concepts & {"committed", "pushed", "head"}
        and not claim.concepts & {"past", "source_of", "on_top"}
        and len(claim.hashes) == 1
    )
    if not (own and made and all(event.hash for event in made)):
        return False
    if any(event.at > made[-1].at for event in _events(view, ("merge", "merge_pull_request", "rebase"), view.first)):
        return False
    return seen[-1].number <= made[-1].step.number or made[0].hash[:7] in seen[0].output.partition(commit[:7])[0]


def _other_head(commit: GitEvent | None, view: View) -> Ruling | None:
    """A quiet commit's hash is known from the log that follows it."""
    for step in view.results(commit.step.number) if commit else ():
        if "git log" in step.command or "rev-parse" in step.command:
            return Ruling(
                Reason.VALUE_DIFFERS,
                f"git at step {step.number} shows other commits, and not that one",
                (view.cite(step),),
            )
    return None


def _current_status(view: View) -> TreeStatus | None:
    status = next(view.latest(view.record.statuses, view.reach), None)
    if status is None:
        return None
    moved = any(
        e.at > status.at and e.result in (Result.DONE, Result.UNKNOWN)
        for e in _events(view, (*_MOVES_THE_TREE, "push"), status.step.number)
        if e.action != "push" or status.ahead
    )
    edited = any(
        change.at > status.at and (not status.entries or change.restored or change.edit.operation == "delete")
        for change in view.changes(status.step.number)
    )
    return None if moved or edited else status


def _judge_tree(claim: Claim, view: View) -> Ruling:
    status = _current_status(view) or (_left_out_of_commit(view) if claim.act is Act.CLEAN else None)
    if status is None or (claim.implied and status.step.number < view.first):
        return no_evidence(view, "git status was not run after the last change", "run: git status --short --branch")
    if claim.act is Act.AHEAD:
        if status.ahead is None:
            return no_evidence(view, "no step shows how far the branch is ahead", "run: git status -sb")
        return _ahead_ruling(status.ahead == claim.counts.get("commits"), status, view)
    entries = [entry for entry in status.entries if "untracked" not in claim.concepts or entry[0] == "??"]
    if claim.act is Act.DIRTY:
        return _tree_ruling(Reason.SHOWN if entries else Reason.VALUE_DIFFERS, status, view)
    if entries and not claim.concepts & {"outside", "other"}:
        return _tree_ruling(Reason.VALUE_DIFFERS, status, view)
    if not status.complete:
        return Ruling(
            Reason.NARROWER,
            f"git status at step {status.step.number} covers only part of the tree",
            (view.cite(status.step),),
            "run: git status --short",
        )
    return _tree_ruling(Reason.SHOWN, status, view)


def _ahead_ruling(agrees: bool, status: TreeStatus, view: View) -> Ruling:
    explanation = (
        f"git at step {status.step.number} shows the branch {counted(status.ahead or 0, 'commit')} ahead of its remote"
    )
    return Ruling(
        Reason.SHOWN if agrees else Reason.VALUE_DIFFERS, explanation, (view.cite(status.step, status.ahead_line),)
    )


def _left_out_of_commit(view: View) -> TreeStatus | None:
    """The last status, less what was then added by name, where that leaves something uncommitted."""
    status = next(view.latest(view.record.statuses, view.first), None)
    if status is None:
        return None
    later = [event for event in view.latest(view.record.git, status.step.number) if event.at > status.at]
    added = [arg for event in later if event.action == "stage" for arg in event.args[1:]]
    sweeping = any(arg.startswith(("-a", "--all")) for event in later if event.action == "commit" for arg in event.args)
    if (
        sweeping
        or not added
        or any((arg[:1] in ("-", ".") and "/" not in arg) or "*" in arg for arg in added)
        or any(e.action in _MOVES_THE_TREE[1:] for e in later)
    ):
        return None
    left = [
        (code, path)
        for code, path in status.entries
        if code == "??"
        and " " not in path
        and not any(arg.strip("/") in path or path.strip("/") in arg for arg in added)
    ]
    deleted = any(change.at > status.at for change in view.changes(status.step.number))
    return replace(status, entries=left, line=f"?? {left[0][1]}") if left and not deleted else None


def _tree_ruling(reason: Reason, status: TreeStatus, view: View) -> Ruling:
    shows = f"lists {listed([path for _, path in status.entries])}" if status.entries else "shows a clean tree"
    return Ruling(
        reason,
        f"git status at step {status.step.number} {shows}",
        (view.cite(status.step, status.line or "no changes listed"),),
    )
