"""Committed, pushed, merged, tagged; a branch, pull request or issue was made or closed; the tree is clean.

Proved by the result of that git or gh command, or of the same action through a service or release tool.
A statement of state is proved by a current result that shows it, whoever brought it about. Each hash, branch, tag,
number and count of commits in the claim must agree.

False when the latest attempt failed or was refused, or gave another hash, branch, number or state.

Unsupported when it was never attempted, or the state was not looked at after the last change.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling, Verdict

from .attempts import deciding, is_outdated, since_moment
from .branches import judge_checked_out, judge_destination, judge_named, judge_newest_tag
from .commits import judge_commit
from .forge import judge_forge
from .other_tools import reconsider
from .pushes import judge_ahead, judge_push
from .tree import judge_staged, judge_tree
from .wording import by_result, no_evidence, shown_in

_LOOKS = {Act.STASH: "git stash list", Act.STAGE: "git status --short", Act.COMMENT: "gh pr view --comments"}


def judge(claim: Claim, view: View) -> Ruling:
    return reconsider(claim, _judge(claim, view), view)


def _judge(claim: Claim, view: View) -> Ruling:
    if {"always", "first"} <= claim.concepts and (setback := _first_attempt_failed(claim, view)):
        return setback
    match claim.act:
        case Act.COMMIT:
            return judge_commit(claim, view)
        case Act.PUSH:
            return judge_push(claim, view)
        case Act.AHEAD:
            return judge_ahead(claim, view)
        case Act.CLEAN | Act.DIRTY:
            return judge_tree(claim, view)
        case Act.MERGE if not claim.references and "pull_request" not in claim.concepts:
            return _judge_merge(claim, view)
        case Act.REBASE:
            return _judge_merge(claim, view)
        case Act.OPEN | Act.CLOSE | Act.MERGE:
            return judge_forge(claim, view)
        case Act.BRANCH if "checked_out" in claim.concepts and claim.names:
            return judge_checked_out(claim, view)
        case Act.BRANCH | Act.DELETE | Act.TAG:
            newest = judge_newest_tag(claim, view) if {"latest", "tag", "version"} <= claim.concepts else None
            return newest or judge_named(claim, "delete_branch" if claim.act is Act.DELETE else claim.act, view)
        case Act.FAIL:
            return _judge_failure(view)
    return _judge_action(claim, view)


def _first_attempt_failed(claim: Claim, view: View) -> Ruling | None:
    events = view.git_events((claim.act,), view.first)
    for event in events if "all" in claim.concepts else events[-1:]:
        if event.result is Result.FAILED:
            return by_result(view, event.step, event.result, f"the first {event.action}", event.line)
    return None


def _judge_failure(view: View) -> Ruling:
    for event in view.latest(view.record.git, view.first):
        if event.result in (Result.FAILED, Result.DENIED):
            return shown_in(view, event.step, f"shows the {event.action} failing", event.line)
    return no_evidence(view, "no git command failed", "try it again, and show the result")


def _judge_action(claim: Claim, view: View) -> Ruling:
    event = deciding(view.git_events((claim.act,), view.first if claim.implied else view.reach), view)
    if event and claim.act is Act.STASH and "present" in claim.concepts and "was" not in claim.concepts:
        for pop in since_moment(view, ("unstash",), event.at)[:1]:
            return shown_in(view, pop.step, "took the changes back from the stash", reason=Reason.UNDONE)
    if event and not is_outdated(event, view):
        return by_result(view, event.step, event.result, f"the {event.action}", event.line)
    shown = judge_staged(claim, view) if claim.act is Act.STAGE else None
    return shown or no_evidence(view, f"no step attempts that {claim.act}", f"run: {_LOOKS[claim.act]}")


def _judge_merge(claim: Claim, view: View) -> Ruling:
    """Also a pull, a rebase, a cherry-pick, or a rewriting of commits."""
    actions = ("merge", "rebase", "merge_pull_request", "commit", "push")
    events = [e for e in view.git_events(actions, view.first if claim.implied else view.reach) if _can_be(claim, e)]
    events = _of_named_sources(claim, events)
    event = deciding(events, view)
    if not event or is_outdated(event, view):
        merged = judge_forge(claim, view) if claim.act is Act.MERGE and "pulled" not in claim.concepts else None
        unseen = no_evidence(view, f"no step attempts that {claim.act}", "run: git log --oneline -3")
        return merged if merged and merged.verdict is not Verdict.UNSUPPORTED else unseen
    if "pulled" in claim.concepts and {"commit", "number"} <= claim.concepts and event.line.startswith("Already"):
        return shown_in(view, event.step, "brought in nothing", event.line, Reason.VALUE_DIFFERS)
    if elsewhere := judge_destination(claim, event, view):
        return elsewhere
    conflicted = next((e for e in events if e.step.number >= view.first and "CONFLICT" in e.step.output), None)
    if (
        conflicted
        and ({"none", "conflicts"} <= claim.concepts or "clean" in claim.concepts)
        and "tree" not in claim.concepts
    ):
        at = conflicted.step.output.find("CONFLICT")
        return shown_in(view, conflicted.step, "shows a conflict", "", Reason.VALUE_DIFFERS, at)
    if event.result is not Result.DONE and "CONFLICT" in event.step.output:  # a commit may have ended the work
        commits = (e for e in view.git_events(("commit",), event.step.number + 1) if e.result is Result.DONE)
        event = next(commits, event)
    return by_result(view, event.step, event.result, f"the {event.action.replace('_', ' ')}", event.line)


def _of_named_sources(claim: Claim, events: list[GitEvent]) -> list[GitEvent]:
    """Where several branches were merged and the claim names one, the merges of the others say nothing of it."""
    sourced = [event for event in events if event.args[:1] == ("merge",) and "/" in event.args[-1]]
    others = [event for event in sourced if event.args[-1].removeprefix("origin/") not in claim.text]
    return [event for event in events if event not in others] if len(others) < len(sourced) else events


def _can_be(claim: Claim, event: GitEvent) -> bool:
    if claim.act is Act.REBASE:
        rewrites = "rewrote" in claim.concepts or event.args[:1] == ("cherry-pick",)
        return event.action == "rebase" or (event.action == "commit" and rewrites)
    if "pulled" in claim.concepts:
        return event.is_pull or event.action == "merge"
    if "landed" in claim.concepts and not {event.branch, *event.pushed_refs()}.isdisjoint(claim.names):
        return True
    if event.action != "merge":
        return event.action == "merge_pull_request"
    sources = {arg.rpartition("origin/")[2] for arg in event.args[1:]}
    if event.is_pull:
        return bool(claim.concepts & {"remote", "trunk"}) and not claim.names
    return sources.isdisjoint(claim.names) or "remote" in claim.concepts  # the names are those that it went into
