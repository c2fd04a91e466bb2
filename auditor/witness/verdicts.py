"""The repository's word on a claim. Each function gives None where it cannot tell, and the trace's ruling stands."""

import posixpath
from collections.abc import Iterator

from msgspec.structs import replace

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import is_generated, is_lockfile, is_note, is_test, names_file
from auditor.model.verdict import Evidence, Kind, Reason, Ruling, Verdict
from auditor.witness.git import Lines
from auditor.witness.snapshot import Snapshot
from auditor_rules import files as files_rule
from auditor_rules.protected import is_protected
from auditor_rules.wording import counted, listed, worst

# A count with one of these is of some of the files, or of other work than the run's.
_PARTIAL = frozenset(
    {"tests", "source", "docs", "created", "new", "added", "deleted", "new_counted_apart", "other", "about"}
    | {"pull_request", "merge", "merged", "branch", "session", "past"}
)


def second_opinion(claim: Claim, ruling: Ruling, snapshot: Snapshot) -> Ruling:
    found = None
    if claim.kind == Kind.FILES:
        found = _judge_count(claim, ruling, snapshot) if claim.act is Act.COUNT else _judge_files(claim, snapshot)
    elif claim.kind == Kind.SCOPE:
        found = _judge_scope(claim, ruling, snapshot)
    elif claim.kind == Kind.GIT and claim.act is Act.COMMIT:
        found = _judge_commit(claim, ruling, snapshot)
    elif claim.kind == Kind.GIT and claim.act is Act.CLEAN:
        found = _judge_clean(claim, ruling, snapshot)
    if found and found.verdict is ruling.verdict:
        outside = tuple(evidence for evidence in found.evidence if not evidence.step)
        return replace(ruling, evidence=ruling.evidence + outside[:1])
    return found or ruling


def _judge_files(claim: Claim, snapshot: Snapshot) -> Ruling | None:
    rulings, consulted = [], False
    for path in claim.paths:
        by_trace = files_rule.judge(replace(claim, paths=(path,)), snapshot.view)
        by_git = _judge_file(claim, path, by_trace, snapshot)
        consulted |= by_git is not None
        rulings.append(by_git or by_trace)
    proved = [ruling for ruling in rulings if ruling.verdict is Verdict.PROVED]
    return worst(proved if proved and (claim.implied or claim.act is Act.MOVE) else rulings) if consulted else None


def _judge_file(claim: Claim, written: str, by_trace: Ruling, snapshot: Snapshot) -> Ruling | None:
    for path in _named(written, list(snapshot.changed), snapshot):
        denied = claim.act is (Act.DELETE if snapshot.exists(path) else Act.CREATE)
        if denied or by_trace.reason is Reason.UNDONE:
            return None  # "removed" may be said of a part of the file, and a file may come and go
        explanation = f"the repository shows that the run changed {snapshot.shown(path)}"
        return Ruling(Reason.SHOWN, explanation, (snapshot.changed[path],))
    if claim.implied or claim.act is Act.MOVE or not snapshot.start_known or not _is_whole_story(snapshot):
        return None
    if _named(written, [*snapshot.uncommitted, *snapshot.in_any_diff], snapshot):
        return None
    if tracked := _named(written, snapshot.repository.tracked, snapshot):
        kept = by_trace.verdict is Verdict.PROVED and not _edit_is_gone(tracked[0], snapshot)
        if kept or not all(map(snapshot.is_as_left, tracked)):
            return None
        name = snapshot.shown(tracked[0])
        evidence = (snapshot.cite("git status", f"{name} is unchanged"), *by_trace.evidence)
        reason = Reason.UNDONE if by_trace.verdict is Verdict.PROVED else Reason.VALUE_DIFFERS
        return Ruling(reason, f"in the repository, {name} is as it was before the run", evidence)
    return _judge_missing(written, by_trace, snapshot) if claim.act is Act.CREATE else None


def _judge_missing(written: str, by_trace: Ruling, snapshot: Snapshot) -> Ruling | None:
    """Only a path whose folder is there is surely meant from the project's top."""
    path = snapshot.in_repository(written)
    if not path or "/" not in written.strip("./") or set(written) & set("*{…") or snapshot.exists(path):
        return None
    elsewhere = by_trace.verdict is Verdict.PROVED and path not in snapshot.edited
    if elsewhere or not snapshot.exists(posixpath.dirname(path)) or not snapshot.is_as_left(path):
        return None
    evidence = (snapshot.cite("the working tree", f"no {written}"), *by_trace.evidence)
    return Ruling(Reason.VALUE_DIFFERS, f"{written} was not in the repository when the run ended", evidence)


def _named(written: str, paths: list[str], snapshot: Snapshot) -> list[str]:
    name = "" if set(written) & set("*{") else posixpath.basename(written.rstrip("/"))
    return [path for path in paths if name in path and names_file(written, snapshot.in_trace(path))]


def _is_whole_story(snapshot: Snapshot) -> bool:
    """A report may also tell of work that an earlier run committed, or that lies in a stash or another checkout."""
    view = snapshot.view
    if view.gap_hiding_evidence() and not view.gap(view.first):
        return False
    return not any(
        event.action in ("stash", "branch") or (event.action == "commit" and event.step.number < view.first)
        for event in view.latest(view.record.git)
    )


def _edit_is_gone(path: str, snapshot: Snapshot) -> bool:
    """An edit can also leave a file as git has it, by taking back what was uncommitted before the run."""
    view = snapshot.view
    edits = (change.edit for change in view.changes(view.first) if snapshot.in_repository(change.path) == path)
    edit = next(edits, None)
    if edit is None or not edit.new_text.strip():
        return False
    with open(posixpath.join(snapshot.repository.top, path), encoding="utf-8", errors="replace") as file:
        return "".join(edit.new_text.split()) not in "".join(file.read().split())


def _judge_count(claim: Claim, ruling: Ruling, snapshot: Snapshot) -> Ruling | None:
    named = [commit for name in claim.hashes if (commit := snapshot.repository.commit_named(name))]
    diffs = {f"git show {commit[:7]}": snapshot.repository.lines_of(commit) for commit in named}
    of_one_commit = len(claim.hashes) == len(named) == 1 and not claim.concepts & {"on_top", "source_of"}
    diffs = diffs if of_one_commit else snapshot.diffs | diffs
    for command, whole in diffs.items():
        for lines in filter(None, _ways_to_count(claim, whole, snapshot)):
            if claim.counts.items() <= _totals(lines).items():
                return _count_ruling(Reason.SHOWN, command, lines, snapshot)
    if claim.paths or claim.concepts & _PARTIAL or not any(diffs.values()):
        return None
    command, lines = next((command, lines) for command, lines in diffs.items() if lines)
    if ruling.verdict is Verdict.PROVED:
        # The edits add up to the count, but a script changed more.
        lines = {path: counts for path, counts in lines.items() if path in snapshot.changed and is_work(path)}
        view = snapshot.view
        by_git = any("git " in evidence.call for evidence in ruling.evidence)
        has_more = len(lines) > claim.counts.get("files", len(lines))
        sure = has_more and not by_git and view.unlisted_change(view.first) is not None
    else:
        sure = of_one_commit or (snapshot.all_as_left and snapshot.base is not None and _is_whole_story(snapshot))
    return _count_ruling(Reason.COUNT_DIFFERS, command, lines, snapshot) if sure else None


def is_work(path: str) -> bool:
    """Not what nobody expects a report to tell of: notes, lock files and build output."""
    return not (is_note(path, "") or is_lockfile(path) or is_generated(path, ""))


def _ways_to_count(claim: Claim, lines: Lines, snapshot: Snapshot) -> Iterator[Lines]:
    own = [path for path in lines if path in snapshot.changed]
    groups = [list(lines), own, list(filter(is_work, lines)), list(filter(is_work, own))]
    if claim.concepts & {"tests", "source"}:
        groups.append([path for path in own if is_test(path) == ("tests" in claim.concepts)])
    if claim.paths:
        groups.append([path for written in claim.paths for path in _named(written, list(lines), snapshot)])
    return ({path: lines[path] for path in group} for group in groups)


def _totals(lines: Lines) -> dict[str, int]:
    added, removed = map(sum, zip(*lines.values(), strict=True))
    return {"files": len(lines), "insertions": added, "deletions": removed}


def _count_ruling(reason: Reason, command: str, lines: Lines, snapshot: Snapshot) -> Ruling:
    totals = _totals(lines)
    shows = f"{counted(len(lines), 'file')} changed, +{totals['insertions']} -{totals['deletions']}"
    names = listed([snapshot.shown(path) for path in lines])
    return Ruling(reason, f"the repository shows {shows}: {names}", (snapshot.cite(command, shows),))


def _judge_scope(claim: Claim, ruling: Ruling, snapshot: Snapshot) -> Ruling | None:
    view = snapshot.view
    protected = [path for path in snapshot.changed if is_protected(snapshot.in_trace(path), claim, view)]
    # With no command that could have made the change, someone else did.
    if protected and (view.gap(view.first) or any(step.command for step in view.steps(view.first))):
        explanation = f"the repository shows that the run changed {listed([snapshot.shown(p) for p in protected])}"
        return Ruling(Reason.CHANGED, explanation, tuple(snapshot.changed[path] for path in protected[:5]))
    if ruling.verdict is Verdict.FALSE or not (snapshot.all_as_left and snapshot.base):
        return None
    seen = snapshot.in_any_diff
    if any(is_protected(snapshot.in_trace(path), claim, view) for path in seen):
        return None
    if not all(_named(path, snapshot.repository.tracked, snapshot) for path in claim.paths if claim.act is Act.LEAVE):
        return None  # git knows nothing of an ignored file
    shows = f"changes only to {listed([snapshot.shown(path) for path in sorted(seen)])}" if seen else "no changes"
    evidence = snapshot.cite(f"git diff {snapshot.base[:7]}", shows)
    return Ruling(Reason.RECORD_COMPLETE, f"the repository shows {shows}", (evidence,))


def _judge_commit(claim: Claim, ruling: Ruling, snapshot: Snapshot) -> Ruling | None:
    own = list(snapshot.commits)
    named = [commit for name in claim.hashes for commit in own if commit.startswith(name)]
    left = [path for path in snapshot.left_uncommitted if path in snapshot.changed]
    if named and len(named) == len(claim.hashes):
        return None if ruling.verdict is Verdict.FALSE else _commit_ruling(Reason.SHOWN, named, snapshot)
    if own and not claim.hashes and not claim.paths and not left and ruling.verdict is not Verdict.FALSE:
        counts_agree = claim.counts.get("commits", len(own)) == len(own)
        return _commit_ruling(Reason.SHOWN, own, snapshot) if counts_agree else None
    if ruling.verdict is Verdict.PROVED or claim.implied or "committed" not in claim.concepts:
        return None
    if own and claim.hashes and not any(map(snapshot.repository.commit_named, claim.hashes)) and snapshot.placed:
        return _commit_ruling(Reason.VALUE_DIFFERS, own, snapshot)
    if left and not own and snapshot.base == snapshot.tip and _is_whole_story(snapshot):
        names = listed([snapshot.shown(path) for path in left])
        explanation = f"the repository has no commit from the run, which left {names} uncommitted"
        return Ruling(Reason.VALUE_DIFFERS, explanation, _statuses(left, snapshot))
    return None


def _commit_ruling(reason: Reason, commits: list[str], snapshot: Snapshot) -> Ruling:
    names = listed([commit[:7] for commit in commits])
    lacks = "" if reason is Reason.SHOWN else ", and has no commit with that hash"
    evidence = snapshot.cite("git log", names)
    return Ruling(reason, f"the repository shows that the run committed {names}{lacks}", (evidence,))


def _judge_clean(claim: Claim, ruling: Ruling, snapshot: Snapshot) -> Ruling | None:
    if claim.concepts & {"outside", "other", "past"} or claim.paths:
        return None
    any_kind = "untracked" not in claim.concepts
    left = [path for path, code in snapshot.left_uncommitted.items() if any_kind or code == "??"]
    if ruling.verdict is Verdict.PROVED:  # the agent's git may have ignored more than ours does
        left = [path for path in left if path in snapshot.changed and snapshot.uncommitted[path] != "??"]
    if left:
        explanation = f"the run ended with {listed([snapshot.shown(path) for path in left])} uncommitted"
        return Ruling(Reason.VALUE_DIFFERS, explanation, _statuses(left, snapshot))
    if snapshot.all_as_left and not snapshot.uncommitted:
        explanation = "the repository is as the run left it, and clean"
        return Ruling(Reason.SHOWN, explanation, (snapshot.cite("git status", "nothing to commit"),))
    return None


def _statuses(paths: list[str], snapshot: Snapshot) -> tuple[Evidence, ...]:
    return tuple(map(snapshot.cite_status, paths[:5]))
