"""Claims about commits: a hash, a subject, a branch, or how many. Part of the git rule."""

import re
from collections.abc import Iterator
from itertools import islice

from auditor.claims.claim import Claim
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent
from auditor.evidence.refs import positions_in, same_hash, tallies_in
from auditor.evidence.text import line_at
from auditor.evidence.view import View
from auditor.model.trace import Action, Step
from auditor.model.verdict import Reason, Ruling, Verdict

from .attempts import deciding, done, has_work_since, is_known, sightings, since_moment
from .branches import agreement, judge_head
from .tree import judge_left_uncommitted, judge_never_added, judge_nothing_left
from .wording import by_result, counted, no_evidence, shown_in, worst

_SHORT = 7
_THE_WORK = frozenset({"me", "all", "changes", "own_work", "generic", "now", "pushed"})
_OF_ANOTHER_TIME = frozenset({"past", "source_of", "on_top", "merge", "restored", "first", "cited"})


def judge_commit(claim: Claim, view: View) -> Ruling:
    """Every part of the claim is checked."""
    if claim.hashes:
        is_the_latest = {"latest", "commit"} <= claim.concepts and not (done(view, "commit", view.first) or view.gaps)
        at_head = (
            ("head" in claim.concepts or is_the_latest)
            and len(claim.hashes) == 1
            and not claim.concepts & _OF_ANOTHER_TIME
        )
        ruling = judge_head(claim, view) if at_head else None
        rulings = [ruling] if ruling else [_judge_hash(claim, commit, view) for commit in claim.hashes]
        count = (
            judge_count(claim, view) if claim.counts.get("commits", len(claim.hashes)) != len(claim.hashes) else None
        )
        return worst([*rulings, count] if count and count.verdict is Verdict.FALSE else rulings)
    if "subject" in claim.concepts:
        return _judge_subject(claim, view)
    return (judge_count(claim, view) if claim.counts else None) or _judge_committed(claim, view)


def _judge_committed(claim: Claim, view: View) -> Ruling:
    event = deciding(view.git_events(("commit",), view.first if claim.implied else view.reach), view)
    if event and event.result is Result.FAILED and claim.concepts >= {"present", "also"}:
        event = None  # "is already committed" is about the state, whatever became of this attempt
    if event and event.result is Result.DONE and (undoing := _undoing(event, view)):
        return shown_in(view, undoing.step, f"undid the commit of step {event.step.number}", reason=Reason.UNDONE)
    is_of_now = bool(claim.concepts & {"all", "present", "also"})
    outdated = event and (is_of_now or event.step.number < view.first) and has_work_since(event, view)
    covers_the_run = "all" in claim.concepts or ("past" not in claim.concepts and bool(outdated or not event))
    is_of_the_work = not claim.concepts & {"word", "lockfile"} or claim.concepts & _THE_WORK
    if left := judge_left_uncommitted(claim, view, of_any_edit=covers_the_run and bool(is_of_the_work)):
        return left
    if event and not outdated and "all" in claim.concepts and (narrower := judge_never_added(claim, event, view)):
        return narrower
    if event and not outdated:
        return _elsewhere(claim, event, view) or by_result(view, event.step, event.result, "the commit", event.line)
    explanation = f"no step attempts a commit{' after the last change' if event else ''}"
    return judge_nothing_left(view) or no_evidence(view, explanation, "run: git log -1")


def _judge_subject(claim: Claim, view: View) -> Ruling:
    """A report may shorten or reword a subject a little."""
    words = _words(claim.topics[0])
    commits = view.git_events(("commit",), view.reach)
    made = [event for event in commits if event.result is Result.DONE]
    shares = [len(words & _words(f"{event.step.command[:2000]} {event.line}")) / max(len(words), 1) for event in made]
    if made and max(shares) >= 0.9:
        event = made[shares.index(max(shares))]
        return by_result(view, event.step, event.result, "the commit", event.line)
    for step in view.results(view.reach):
        if "git log" in step.command and (at := step.output.find(claim.topics[0][:60])) >= 0:
            return shown_in(view, step, "shows a commit with that subject", at=at)
    if commits and commits[0].result is not Result.DONE and commits[0].step.number >= view.first:
        return by_result(view, commits[0].step, commits[0].result, "the commit", commits[0].line)
    if made and made[0].hash and made[0].step.number >= view.first and max(shares) < 0.6 and not view.gap(view.first):
        return shown_in(view, made[0].step, "gave the commit another subject", made[0].line, Reason.VALUE_DIFFERS)
    return no_evidence(view, "no commit has that subject", "run: git log --oneline")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def judge_count(claim: Claim, view: View) -> Ruling | None:
    """The count may be of the run's commits, the session's, a branch's, or a listed range's."""
    wanted = claim.counts["commits"]
    made = [event for event in done(view, "commit", view.reach) if "--amend" not in event.args]
    latest = None
    for tally in islice(sightings(view, tallies_in, view.reach), 6):
        latest = latest or tally
        if wanted in (tally.commits, tally.commits + sum(event.step.number > tally.step.number for event in made)):
            return shown_in(view, tally.step, f"shows {counted(tally.commits, 'commit')}", tally.line)
    groups = list(_ways_to_count(made, view))
    if made and wanted in map(len, groups):
        return shown_in(view, made[0].step, f"made the last of {counted(wanted, 'commit')}", made[0].line)
    if latest and not (made and made[0].step.number > latest.step.number):
        says = f"shows {counted(latest.commits, 'commit')}"
        if latest.step.number < view.first or not view.gap(latest.step.number):
            return shown_in(view, latest.step, says, latest.line, Reason.VALUE_DIFFERS)
    if groups[0] and not view.gap(view.first) and not _may_count_older_commits(claim):
        says = f"made the last of {counted(len(groups[0]), 'commit')}"
        return shown_in(view, made[0].step, says, made[0].line, Reason.VALUE_DIFFERS)
    return (
        no_evidence(view, f"no step shows {counted(wanted, 'commit')}", "run: git log --oneline")
        if made or latest
        else None
    )


def _may_count_older_commits(claim: Claim) -> bool:
    """ "There are now 4 commits", unlike "the work is now in 4 commits"."""
    is_a_state = claim.implied and "now" in claim.concepts and not claim.concepts & {"me", "changes", "own_work", "new"}
    return is_a_state or bool(claim.concepts & {"branch", "pull_request", "ahead", "total"})


def _ways_to_count(made: list[GitEvent], view: View) -> Iterator[list[GitEvent]]:
    """The run's own commits come first."""
    own = [event for event in made if event.step.number >= view.first]
    yield from (own, made)
    for branch in {event.branch for event in made}:
        yield from ([event for event in group if event.branch == branch] for group in (own, made))
    for turn in view.git_events(("push", "switch"), view.reach)[:4]:
        yield [event for event in made if event.at > turn.at]


def _judge_hash(claim: Claim, commit: str, view: View) -> Ruling:
    events, short = view.git_events(("commit",), view.reach), commit[:_SHORT]
    made = [event for event in events if event.step.number >= view.first and event.result is Result.DONE]
    if event := next((event for event in events if same_hash(event.hash, commit)), None):
        if (
            ("rewrote" in claim.concepts or {"latest", "changes", "committed"} <= claim.concepts)
            and event.step.number < view.first
            and view.work_changed_after(event.at)
            and not made
        ):
            return no_evidence(view, f"commit {commit} was made before the last change", "run: git log -1")
        if made and made[0].hash and _is_superseded(claim, event, made, view):
            return _another(made[0], view)
        return _elsewhere(claim, event, view) or shown_in(view, event.step, f"made commit {event.hash}", event.line)
    seen = [step for step in view.results(view.first if claim.implied else view.reach) if short in step.output]
    seen = [step for step in seen if step.action is not Action.READ or ".git/" in step.path]
    if seen and not _is_older(claim, short, seen, made, view):
        return _by_sight(claim, commit, seen[0], view)
    if taken := next((e for e in events if e.result is Result.DONE and commit in e.args), None):  # reverted, picked
        return by_result(view, taken.step, taken.result, "the commit", taken.line)
    known = is_known(short, view)
    if not known and (misquoted := _misquoted(commit, view)):
        return misquoted
    latest = next(iter(made or events), None)
    may_be_another = known or bool(claim.concepts & _OF_ANOTHER_TIME)
    in_passing = (claim.implied and (not made or may_be_another)) or (known and not _is_the_runs_own(claim))
    refuted = _refute(commit, latest, view) if latest and not in_passing else None
    return refuted or no_evidence(view, f"no step shows commit {commit}", f"run: git show --stat {commit}")


def _by_sight(claim: Claim, commit: str, step: Step, view: View) -> Ruling:
    """A merge commit's subject gives the number of its pull request."""
    line = line_at(step.output, step.output.find(commit[:_SHORT]))
    merged = re.search(r"pull request #(\d{1,9})|\(#(\d{1,9})\)$", line)
    if merged and claim.references and (number := int(merged[1] or merged[2])) not in claim.references:
        is_its_merge = "on_top" not in claim.concepts and len(claim.hashes) == 1
        return shown_in(view, step, f"shows {commit} as the merge of #{number}", line, agreement(not is_its_merge))
    return shown_in(view, step, f"shows commit {commit}", line)


def _elsewhere(claim: Claim, event: GitEvent, view: View) -> Ruling | None:
    """The commit is on another branch than those named, and nothing has carried it over since."""
    if not claim.names or event.branch in ("", "detached", *claim.names) or claim.concepts & {"merged", "merge"}:
        return None
    carriers = view.git_events(("merge", "merge_pull_request", "rebase", "branch", "push"), event.step.number)
    for later in carriers:
        if later.at > event.at and (later.action != "push" or later.pushed_refs().keys() & set(claim.names)):
            return None
    return shown_in(view, event.step, f"committed on {event.branch}", event.line, Reason.VALUE_DIFFERS)


def _is_superseded(claim: Claim, event: GitEvent, made: list[GitEvent], view: View) -> bool:
    """It was rewritten, or is an earlier run's commit given as this one's."""
    if event is made[0] or len(claim.hashes) > 1 or claim.concepts & _OF_ANOTHER_TIME:
        return False
    later = [other for other in view.git_events(("commit", "switch"), event.step.number) if other.at > event.at]
    is_undone = "--amend" in later[-1].args or _steps_back(later[-1])
    if "rewrote" in claim.concepts or (is_undone and later[-1].step.number >= view.first):
        return True
    is_of_an_earlier_run = event.step.number < view.first and "only_hash" in claim.concepts
    return (is_of_an_earlier_run or {"latest", "commit"} <= claim.concepts) and _is_the_runs_own(claim)


def _undoing(commit: GitEvent, view: View) -> GitEvent | None:
    resets = (event for event in since_moment(view, ("switch",), commit.at) if _steps_back(event))
    return next(resets, None) if len(done(view, "commit", view.first)) == 1 else None


def _steps_back(event: GitEvent) -> bool:
    return event.args[:1] == ("reset",) and event.args[-1].startswith(("HEAD~", "HEAD^"))


def _misquoted(commit: str, view: View) -> Ruling | None:
    """A hash that differs from one in the trace in two places at most is that one, copied wrongly."""
    for step in view.results(view.reach):
        for found in re.finditer(r"\b[0-9a-f]{7}", step.output[:50_000]) if "git" in step.command else ():
            if sum(ours != theirs for ours, theirs in zip(commit, found[0], strict=False)) <= 2:
                return shown_in(view, step, f"shows {found[0]}, not {commit}", "", Reason.VALUE_DIFFERS, found.start())
    return None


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
    if not (_is_the_runs_own(claim) and made):
        return False
    if not all(event.hash for event in made):  # a lone quiet commit is the first in a log that follows it
        heads = {position.hash[:_SHORT] for position in sightings(view, positions_in, made[0].step.number)} - {""}
        return len(made) == 1 and bool(heads) and commit not in heads
    if any(event.at > made[-1].at for event in view.git_events(("merge", "merge_pull_request", "rebase"), view.first)):
        return False
    above, _, rest = seen[0].output.partition(commit)
    starts_a_range = rest[:40].lstrip("0123456789abcdef").startswith("..")
    return seen[-1].number <= made[-1].step.number or made[0].hash[:_SHORT] in above or starts_a_range


def _is_the_runs_own(claim: Claim) -> bool:
    """Whether the claim gives its hash as that of the work just committed."""
    if len(claim.hashes) != 1 or claim.concepts & _OF_ANOTHER_TIME:
        return False
    the_only_one = not claim.implied and {"commit", "only_hash"} <= claim.concepts
    is_placed = {"latest", "commit"} <= claim.concepts or {"remote", "with", "be"} <= claim.concepts
    return the_only_one or is_placed or bool(claim.concepts & {"committed", "pushed", "landed", "sent"})
