"""Claims that work is on the remote, or how far it is from it. Part of the git rule."""

import re
from operator import attrgetter

from auditor.claims.claim import Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.paths import is_named_in
from auditor.evidence.refs import Distance, distances_in, same_hash
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .attempts import done, has_work_since, is_outdated, sightings, since_moment
from .branches import agreement
from .commits import judge_count
from .tree import current_status
from .wording import by_result, counted, listed, no_evidence, shown_in

_SETTLE = "run: git status -sb"


def judge_push(claim: Claim, view: View) -> Ruling:
    pushes = view.git_events(("push",), view.first if claim.implied else view.reach)
    meant = [push for push in pushes if _names_its_target(claim, push)] or [p for p in pushes if _may_be(claim, p)]
    push = next(iter(meant), None)
    if claim.concepts & {"synced", "matches"} and "past" not in claim.concepts and (distance := _distance(view)):
        if not distance.behind and "synced" in claim.concepts and not pushes and (pull := _last_pull(view)):
            return by_result(view, pull.step, pull.result, "the pull", pull.line)  # it lacks nothing of the remote's
        return _by_distance(not (distance.ahead or distance.behind), distance, view)
    if push and not _is_outdated(claim, push, view):
        return _by_push(claim, push, view)
    if not push and (other := _went_elsewhere(claim, pushes, view)):
        return other
    explanation = f"no step attempts that push{' after the last change' if push else ''}"
    return _without_a_push(claim, view) or no_evidence(view, explanation, _SETTLE)


def _names_its_target(claim: Claim, push: GitEvent) -> bool:
    targets = push.pushed_refs().keys() | {arg.rpartition(":")[2] for arg in push.args}
    return not targets.isdisjoint((*claim.names, *claim.topics))


def _may_be(claim: Claim, push: GitEvent) -> bool:
    """Whether a push that bears none of the claim's names can be the one meant."""
    if "tag" in claim.concepts:
        carries_tags = "[new tag]" in push.step.output or any("tag" in arg or arg[:1] == "v" for arg in push.args)
        return carries_tags and not ("version" in claim.concepts and push.pushed_refs())
    if push.result is not Result.DONE:
        return "branch" not in claim.concepts or not re.fullmatch(
            r"--tags|v\d[\d.]*", push.args[-1] if push.args else ""
        )
    return not (claim.names and push.pushed_refs()) or bool(claim.concepts & {"pull_request", "merged"})


def _is_outdated(claim: Claim, push: GitEvent, view: View) -> bool:
    """A push does not carry what was committed or edited after it."""
    if push.result is not Result.DONE:
        return not claim.hashes and is_outdated(push, view)
    if claim.concepts & {"past", "tag"}:
        return False
    later = [commit for commit in done(view, "commit", push.step.number) if commit.at > push.at]
    if claim.hashes:
        return any(same_hash(commit.hash, name) for commit in later for name in claim.hashes)
    later = [commit for commit in later if not claim.names or commit.branch in ("", *claim.names)]
    is_of_now = push.step.number < view.first or bool(claim.concepts & {"all", "synced"})
    return bool(later) or (is_of_now and has_work_since(push, view))


def _by_push(claim: Claim, push: GitEvent, view: View) -> Ruling:
    """The remote may take one ref of a push and reject another."""
    taken = [is_taken for name, is_taken in push.pushed_refs().items() if name in claim.names]
    result = (Result.DONE if all(taken) else Result.FAILED) if taken else push.result
    pushes = done(view, "push", min(view.first, push.step.number))
    if "forced" in claim.concepts and result is Result.DONE and not any(map(_is_forced, pushes)):
        return shown_in(view, push.step, "pushed without force", push.line, Reason.VALUE_DIFFERS)
    return by_result(view, push.step, result, "the push", push.line)


def _is_forced(push: GitEvent) -> bool:
    return "forced update" in push.step.output or any(
        arg.startswith(("--force", "-f", "-uf", "+")) for arg in push.args
    )


def _went_elsewhere(claim: Claim, pushes: list[GitEvent], view: View) -> Ruling | None:
    own = [push for push in pushes if push.step.number >= view.first and push.pushed_refs()]
    if not own or len(claim.names) != 1 or view.git_events(("merge_pull_request",), view.first):
        return None
    if "tag" in claim.concepts and "[new tag]" not in own[0].step.output:
        return None
    return shown_in(
        view, own[0].step, f"pushed {listed(list(own[0].pushed_refs()))}", own[0].line, Reason.VALUE_DIFFERS
    )


def _without_a_push(claim: Claim, view: View) -> Ruling | None:
    if "tag" in claim.concepts:
        return None
    if {"pull_request", "replaced"} <= claim.concepts and (edits := done(view, "comment", view.first)):
        return by_result(view, edits[0].step, Result.DONE, "the edit of the pull request", edits[0].line)
    if "synced" in claim.concepts and (pull := _last_pull(view)):
        return by_result(view, pull.step, pull.result, "the pull", pull.line)
    if not (distance := _distance(view)) or since_moment(view, ("commit",), distance.at):
        return None
    status = current_status(view)  # level with the remote does not show that uncommitted work was pushed
    if (distance.ahead and "past" not in claim.concepts) or (not distance.ahead and status and not status.entries):
        return _by_distance(not distance.ahead, distance, view)
    return None


def _last_pull(view: View) -> GitEvent | None:
    latest = next(iter(view.git_events(("merge", "rebase", "commit"), view.first)), None)
    return latest if latest and latest.is_pull and latest.result is Result.DONE else None


def judge_ahead(claim: Claim, view: View) -> Ruling:
    """`git status` compares with the remote only, so a distance from another branch needs a list of commits."""
    distance, wanted = _distance(view), claim.counts["commits"]
    of_its_remote = not claim.names or (
        "remote" in claim.concepts and distance and f"/{claim.names[-1]}" in distance.line
    )
    side = attrgetter("behind" if "behind" in claim.concepts else "ahead")
    if "was" in claim.concepts:
        distance = next((seen for seen in sightings(view, distances_in, view.first) if side(seen) == wanted), None)
    if distance and of_its_remote and not _may_mean_the_trunk(claim, distance, side(distance)):
        return _by_distance(wanted == side(distance), distance, view)
    by_count = None if "behind" in claim.concepts else judge_count(claim, view)
    return by_count or no_evidence(view, "no step shows how far the branch is from the other", _SETTLE)


def _may_mean_the_trunk(claim: Claim, distance: Distance, shown: int) -> bool:
    """With no base named, a branch may be further from the trunk than from its own remote."""
    if claim.names or claim.concepts & {"remote", "forge", "push", "pushed"} or claim.counts["commits"] <= shown:
        return False
    return not any(is_named_in("trunks", name) for name in re.findall(r"/([\w/-]+)", distance.line))


def _distance(view: View) -> Distance | None:
    """As last seen, with the commits made since."""
    distance = next(sightings(view, distances_in, view.reach), None)
    if not distance:
        return None
    later = since_moment(view, ("commit", "push", "merge", "rebase", "switch", "branch"), distance.at)
    later = [event for event in later if event.args[:1] not in (("restore",), ("clean",)) and "--" not in event.args]
    if any(event.action != "commit" or "--amend" in event.args or not event.hash for event in later):
        return None
    distance.ahead += len(later)
    return distance if distance.ahead > len(later) or not later else None


def _by_distance(agrees: bool, distance: Distance, view: View) -> Ruling:
    behind = f", and {distance.behind} behind" if distance.behind else ""
    shows = f"shows the branch {counted(distance.ahead, 'commit')} ahead of its remote{behind}"
    return shown_in(view, distance.step, shows, distance.line, agreement(agrees))
