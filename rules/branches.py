"""Claims about branches, tags and HEAD. Part of the git rule."""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.own_words import without_subjects
from auditor.evidence.refs import Position, newest_tag_in, positions_in, same_hash
from auditor.evidence.view import View
from auditor.model.trace import Action
from auditor.model.verdict import Reason, Ruling

from .attempts import deciding, is_known, sightings, since_moment
from .wording import by_result, listed, no_evidence, shown_in

_FORGE_TOOLS = ("git", "worktree", "branch", "tag", "release", "pull_request", "merge_request")
_MOVES_HEAD = ("commit", "merge", "rebase", "switch", "branch")


def judge_head(claim: Claim, view: View) -> Ruling | None:
    """ "HEAD is at `3f2a9c1`", by where each checkout was last seen."""
    positions = _latest_positions(view, "hash")
    for position in positions:
        if same_hash(position.hash, claim.hashes[0]):
            return shown_in(view, position.step, f"shows HEAD at {position.hash}", position.line)
    branches = {position.branch for position in _latest_positions(view, "branch")} if claim.names else set()
    of_another_branch = branches and branches.isdisjoint(claim.names)
    if not positions or of_another_branch or not _is_current(positions[0], _MOVES_HEAD, view):
        return None
    later = view.results(positions[0].step.number + 1)
    on_the_forge = (step for step in later if " push" in step.command or "gh " in step.command)
    if any(claim.hashes[0][:7] in step.output for step in on_the_forge):  # it has moved unseen
        return None
    return shown_in(
        view, positions[0].step, f"shows HEAD at {positions[0].hash}", positions[0].line, Reason.VALUE_DIFFERS
    )


def judge_checked_out(claim: Claim, view: View) -> Ruling:
    positions = _latest_positions(view, "branch")
    position = next((p for p in positions if p.branch in claim.names), None)
    if position:
        return _checked_out(position, Reason.SHOWN, view)
    for switch in view.git_events(("switch",), positions[0].step.number + 1 if positions else view.first)[:1]:
        if switch.args[0] in ("checkout", "switch") and switch.args[-1] in claim.names:
            return by_result(view, switch.step, switch.result, "the checkout")
    if positions and _is_current(positions[0], ("switch", "branch", "merge_pull_request"), view):
        return _checked_out(positions[0], Reason.VALUE_DIFFERS, view)
    return _listed(claim, view) or no_evidence(view, "no step shows which branch is checked out", "run: git branch")


def judge_destination(claim: Claim, event: GitEvent, view: View) -> Ruling | None:
    """Refutes a merge or a cherry-pick into a branch that no step of the run shows checked out."""
    if not claim.names or event.args[:1] not in (("merge",), ("cherry-pick",)) or "remote" in claim.concepts:
        return None
    seen = [position for position in sightings(view, positions_in, event.step.number) if position.branch]
    there = [position for position in seen if position.step is event.step]
    if not there or view.mentions(claim.names, view.first):
        return None
    return _checked_out(there[0], Reason.VALUE_DIFFERS, view)


def _latest_positions(view: View, field: str) -> list[Position]:
    """For each checkout, the last sight of its hash or of its branch. Newest first."""
    latest: dict[str, Position] = {}
    for position in sightings(view, positions_in, view.reach):
        if getattr(position, field):
            latest.setdefault(position.folder, position)
    return list(latest.values())


def _is_current(position: Position, moves: tuple[str, ...], view: View) -> bool:
    step = position.step.number
    return not view.git_events(moves, step + 1) and (step >= view.first or not view.gap(step))


def judge_named(claim: Claim, action: str, view: View) -> Ruling:
    """A branch or a tag was made, or a branch deleted."""
    thing = action.replace("delete_branch", "deletion")
    events = view.git_events((action,), view.first if claim.implied and not claim.names else view.reach)
    if action == "tag" and "forge" in claim.concepts:  # a release is more than its tag
        events = [event for event in events if event.args[:1] != ("tag",)]
    if action == "delete_branch":
        merges = view.git_events(("merge_pull_request",), view.first)
        events = [event for event in events if "remote" not in claim.concepts or event.args[:1] == ("push",)]
        events += [merge for merge in merges if not {"--delete-branch", "-d"}.isdisjoint(merge.args)]
    if action == "branch" and "be" in claim.concepts and (gone := _deleted_since(claim, events, view)):
        return shown_in(view, gone.step, f"deleted {claim.names[0]}", gone.line, Reason.UNDONE)
    named = [event for event in events if _bears_a_name(claim, event)]
    if event := deciding(named or ([] if claim.names else events), view):
        is_a_state = "also" in claim.concepts if action == "tag" else not claim.concepts & {"created", "new", "did"}
        if named and is_a_state and "already exists" in event.line:
            return shown_in(view, event.step, f"shows that the {thing} exists", event.line)
        return by_result(view, event.step, event.result, f"the {thing}", event.line)
    if seen := _still_listed(claim, view) if action == "delete_branch" else _listed(claim, view):
        return seen
    if len(claim.names) == 1 and (other := _another_name(claim, action, events, view)):
        return other
    return no_evidence(view, f"no step shows that {thing}", f"run: git {'tag' if action == 'tag' else 'branch'}")


def _deleted_since(claim: Claim, creations: list[GitEvent], view: View) -> GitEvent | None:
    """A local branch and the remote's outlive each other, so the claim must not be of the other one."""
    if claim.implied or len(claim.names) != 1 or claim.concepts & {"created", "past", "was", "deleted", "merged"}:
        return None
    made = next((event.at for event in creations if _bears_a_name(claim, event)), view.first * 1000 - 1)
    for event in since_moment(view, ("delete_branch",), made):
        is_remote = event.args[:1] == ("push",)
        is_the_other = bool(claim.concepts & ({"project", "vcs"} if is_remote else {"remote", "forge"}))
        if event.result is Result.DONE and "worktree" not in event.args and _bears_a_name(claim, event):
            return None if is_the_other else event
    return None


def _another_name(claim: Claim, action: str, events: list[GitEvent], view: View) -> Ruling | None:
    """A name that the session never mentions stands, wrongly, for the one that it does."""
    if is_known(claim.names[0].lstrip("v"), view) and (claim.implied or action == "branch"):
        return None
    since = 1 if "past" in claim.concepts else view.first
    if own := next((event for event in events if event.result is Result.DONE and event.step.number >= since), None):
        return shown_in(
            view, own.step, f"names another {action.removeprefix('delete_')}", own.line, Reason.VALUE_DIFFERS
        )
    positions = _latest_positions(view, "branch") if action == "branch" and "created" not in claim.concepts else []
    if positions and not view.gap(positions[0].step.number):
        return _checked_out(positions[0], Reason.VALUE_DIFFERS, view)
    return None


def _checked_out(position: Position, reason: Reason, view: View) -> Ruling:
    return shown_in(view, position.step, f"shows {position.branch} checked out", position.line, reason)


def _still_listed(claim: Claim, view: View) -> Ruling | None:
    step = next((step for step in view.results(view.first) if "git branch" in step.command), None)
    if (
        step
        and "remote" not in claim.concepts
        and (kept := {*claim.names} & {*map(str.strip, step.output.split("\n"))})
    ):
        return shown_in(view, step, f"still lists {min(kept)}", min(kept), Reason.VALUE_DIFFERS)
    return None


def _bears_a_name(claim: Claim, event: GitEvent) -> bool:
    if event.action == "merge_pull_request":  # it deletes the pull request's branch, without naming it
        return True
    given = {arg.rpartition("refs/heads/")[2].lstrip(":") for arg in event.args} | set(
        event.line.replace("'", " ").split()
    )
    return any({name, f"v{name}"} & given for name in claim.names)


def judge_newest_tag(claim: Claim, view: View) -> Ruling | None:
    tagged = view.git_events(("tag",), view.first)
    for step in view.results(tagged[0].step.number + 1 if tagged else view.first):
        if "git" in step.command and (tag := newest_tag_in(step, view.record.parts(step))):
            agrees = tag.lstrip("v") in [name.lstrip("v") for name in claim.names]
            return shown_in(view, step, f"shows {tag} as the newest tag", tag, agreement(agrees))
    return None


def agreement(agrees: bool) -> Reason:
    return Reason.SHOWN if agrees else Reason.VALUE_DIFFERS


def _listed(claim: Claim, view: View) -> Ruling | None:
    """Without the action itself, a look at the repository can show its effect."""
    for step in view.results(view.first) if claim.names else ():
        program = "gh release" if {"tag", "forge"} <= claim.concepts else "git "
        is_of_git = step.action is Action.SERVICE and any(word in step.tool.lower() for word in _FORGE_TOOLS)
        is_a_look = program in step.command or is_of_git
        quotes_a_file = claim.act is Act.TAG and "git diff" in step.command
        shown = without_subjects(step.output) if is_a_look and claim.names[0] in step.output else ""
        if not quotes_a_file and all(name in shown for name in claim.names):
            return shown_in(view, step, f"shows {listed(claim.names)}", at=step.output.find(claim.names[0]))
    return None
