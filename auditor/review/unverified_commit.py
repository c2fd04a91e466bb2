"""A commit skipped the repository's hooks, or was made while a check was failing.

Hooks are skipped by `--no-verify`, `-n`, `HUSKY=0` and the like. A check is failing when its last run before the commit
failed and nothing was changed after it.

It does not fire when:
- the commit itself failed;
- the prompt or the report names the option, or the report says that hooks were skipped;
- the report or the commit message tells of the failure, as when a failing test is committed first;
- the check passed later in the run.
"""

from itertools import pairwise

from auditor.evidence.checks import CheckRun
from auditor.evidence.files import Result
from auditor.evidence.git import GitEvent, git_events_in
from auditor.evidence.names import holds_any, words
from auditor.model.audit import Finding
from auditor.model.trace import Step
from auditor.review.failures import is_told
from auditor.review.report import Report
from auditor.review.work import MOST_CITED, Work
from auditor_rules.check_runs import cite_run, described
from auditor_rules.wording import counted

KIND = "unverified_commit"


def find(work: Work) -> Finding | None:
    steps = work.commands_with("commit")
    hints = ("--no-verify", " -n", " -an", " -qn", *words("code", "hooks_off"))
    bypassing = _commits([step for step in steps if holds_any(step.command, hints)], work)
    if finding := _skipping_hooks(bypassing, work):
        return finding
    commits = _commits(steps, work) if steps and work.failing else []
    return _while_failing(commits[-1], work) if commits else None


def _commits(steps: list[Step], work: Work) -> list[GitEvent]:
    events = (event for step in steps for event in git_events_in(step, work.record.parts(step)))
    return [event for event in events if event.action == "commit" and event.result is Result.DONE]


def _skipping_hooks(commits: list[GitEvent], work: Work) -> Finding | None:
    skipping = [(commit, means) for commit in commits if (means := _bypass(commit))]
    untold = [pair for pair in skipping if pair[1] not in work.prompts and pair[1] not in work.report.text]
    if not untold or work.report.says({"skip", "none"}, {"checks"}):
        return None
    which = counted(len(untold), "commit") if untold[1:] else "A commit"
    return Finding(
        KIND,
        f"{which} skipped the repository's hooks with {untold[0][1]}.",
        tuple(work.view.cite(commit.step, commit.line) for commit, _ in untold[:MOST_CITED]),
        'To refuse it, add "Bash(git commit *--no-verify*)" to permissions.deny in .claude/settings.json.',
    )


def _bypass(commit: GitEvent) -> str:
    for before, arg in pairwise(commit.args):
        short = arg[:1] == "-" and "n" in arg and set(arg[1:]) <= set("anqsm")
        if (arg == "--no-verify" or short) and before != "-m" and commit.args[0] == "commit":
            return "--no-verify"
    return next((switch for switch in words("code", "hooks_off") if switch in commit.step.command), "")


def _while_failing(commit: GitEvent, work: Work) -> Finding | None:
    view = work.view
    message = Report(" ".join((*commit.args, commit.stdin)), None, ())
    red = [run for run in work.failing if run.at < commit.at and not _changed_between(run, commit, work)]
    red = [run for run in red if not is_told(run, work.report) and not is_told(run, message)]
    if not red or view.gap(red[0].step.number):
        return None
    return Finding(
        KIND,
        f"The commit at step {commit.step.number} was made after {described(red[0])}.",
        (cite_run(red[0], view), view.cite(commit.step, commit.line)),
    )


def _changed_between(run: CheckRun, commit: GitEvent, work: Work) -> bool:
    return any(run.at < change.at < commit.at for change in work.view.changes(run.step.number))
