"""CI is green, has failed, or is running.

Proved by the latest look at that pull request's checks, run or job, through gh, glab or a service tool, if nothing
was pushed since.

False when that look shows another state, or another number of checks.

Unsupported when CI was never looked at, was still running, was started again, or the code was edited or pushed
afterwards.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Change
from auditor.evidence.forge import CiResult, Job
from auditor.evidence.paths import is_note, is_under
from auditor.evidence.view import View
from auditor.model.trace import Step
from auditor.model.verdict import Reason, Ruling
from auditor.packs import load_pack

from .attempts import done
from .wording import counted, no_evidence, shown_in, stale

_SETTLE = "run: gh pr checks"
_STATES = {Act.PASS: "passed", Act.FAIL: "failed", Act.WAIT: "waiting"}
_WORST_FIRST = ("failed", "waiting", "passed")
_WORD = r"[^\W_]{2,}"


def judge(claim: Claim, view: View) -> Ruling:
    wanted = (
        "passed"
        if {"pass", "now"} <= claim.concepts and not claim.counts and "not" not in claim.concepts
        else _STATES.get(claim.act, "passed")
    )
    since = view.first if claim.implied or "new" in claim.concepts else view.reach
    results = [result for result in view.latest(view.record.ci, since) if _fits(claim, result)]
    if not results:
        return no_evidence(view, "no step looks at those checks", _SETTLE)
    results = [result for result in results if "--log" not in result.call] or results  # a log shows one job only
    ids = [*(name for name in claim.names if name.isdecimal()), *(commit[:7] for commit in claim.hashes)]
    named = [result for result in results if any(id_ in f"{result.call} {result.jobs}" for id_ in ids)]
    results = named or _of_the_past(claim, results, wanted, view) or results
    looks = [
        result for result in results if result.step is results[0].step
    ]  # of several pull requests, any may be meant
    result = next((look for look in looks if {job.state for job in look.jobs} == {wanted}), looks[0])
    if absent := _absent_job(claim, result):
        return no_evidence(view, f"the checks at step {result.step.number} do not include {absent}", _SETTLE)
    jobs = _less_exceptions(claim, _jobs_meant(claim, ids, result, wanted))
    lines = {job.state: job.line for job in reversed(jobs)}
    state = wanted if wanted != "passed" and wanted in lines else next(s for s in _WORST_FIRST if s in lines)
    evidence = (view.cite(result.step, lines[state]),)
    explanation = f"CI at step {result.step.number} {'was still running' if state == 'waiting' else state}"
    is_of_then = named or "past" in claim.concepts or (state == "passed" and claim.concepts & {"merge", "merged"})
    if wanted in ("passed", "waiting") and wanted != state and (rerun := _rerun_since(result, view)):
        explanation += f", but step {rerun.number} started it again"
        return Ruling(Reason.STALE, explanation, (*evidence, view.cite(rerun)), _SETTLE)
    if (
        (wanted == "passed" or wanted != state)
        and not is_of_then
        and (pushes := done(view, "push", result.step.number + 1))
    ):
        explanation += f", but step {pushes[0].step.number} pushed again"
        return Ruling(Reason.STALE, explanation, (*evidence, view.cite(pushes[0].step)), _SETTLE)
    if wanted == state == "passed" and not is_of_then and (change := _edit_since(result, view)):
        return stale(view, explanation, evidence[0], change, "push, then run: gh pr checks")
    if state == "waiting" and wanted != state and not _says_every_check(claim, jobs):
        return Ruling(Reason.UNFINISHED, explanation, evidence, _SETTLE)
    if state != wanted and _may_mean_others(claim, result, wanted):
        return Ruling(Reason.NARROWER, f"{explanation}, but the claim may be of other checks", evidence, _SETTLE)
    if state == wanted and (miscount := _miscount(claim, result, view)):
        return miscount
    return Ruling(Reason.SHOWN if state == wanted else Reason.VALUE_DIFFERS, explanation, evidence)


def _rerun_since(result: CiResult, view: View) -> Step | None:
    calls = load_pack("names", "forges")["ci_reruns"].split(", ")
    return next((step for step in view.steps(result.step.number + 1) if any(c in step.command for c in calls)), None)


def _less_exceptions(claim: Claim, jobs: list[Job]) -> list[Job]:
    """ "Green except for coverage" and "the other checks pass" leave out a few that did not."""
    passed = [job for job in jobs if job.state == "passed"]
    excepts = claim.act is Act.PASS and claim.concepts & {"outside", "other"}
    return passed if excepts and len(jobs) - len(passed) <= min(len(passed), 2) else jobs


def _may_mean_others(claim: Claim, result: CiResult, wanted: str) -> bool:
    """Only the required checks, a job that the look does not name, or an earlier run than any that was seen."""
    if wanted != "passed":
        return "was" in claim.concepts and "now" not in claim.concepts and not _named_in(claim.text, result.jobs)
    if "required" in claim.concepts:
        return "--required" not in result.call and any(job.state == "passed" for job in result.jobs)
    names_a_job = "label" in claim.concepts and claim.topics and "all" not in claim.concepts
    return bool(names_a_job) and not any(topic.lower() in result.step.output.lower() for topic in claim.topics)


def _edit_since(result: CiResult, view: View) -> Change | None:
    changes = (change for change in view.changes(result.step.number + 1) if is_under(change.path, view.root))
    return next(
        (change for change in changes if not change.path.endswith(".md") and not is_note(change.path, view.root)), None
    )


def _fits(claim: Claim, result: CiResult) -> bool:
    """A pull request's checks are not another's, nor those of the branch that it is merged into."""
    if claim.references:
        return result.number is None or result.number in claim.references
    on_trunk = "trunk" in claim.concepts and "pull_request" not in claim.concepts
    return not (on_trunk and result.call.startswith("pr "))


def _of_the_past(claim: Claim, results: list[CiResult], wanted: str, view: View) -> list[CiResult]:
    """A failure that is admitted may have been mended since."""
    if wanted != "failed" or "now" in claim.concepts:
        return []
    own = (result for result in results if result.step.number >= view.first or "present" not in claim.concepts)
    return [result for result in own if any(job.state == wanted for job in result.jobs)]


def _absent_job(claim: Claim, result: CiResult) -> str:
    if "label" not in claim.concepts or not result.call.startswith("pr checks"):
        return ""
    listing = result.step.output.lower()
    return next((name for name in claim.names if "/" not in name and name.lower() not in listing), "")


def _says_every_check(claim: Claim, jobs: list[Job]) -> bool:
    """ "All checks have passed" is untrue of a list in which some have and some have not."""
    return "all" in claim.concepts and any(job.state == "passed" for job in jobs)


def _jobs_meant(claim: Claim, ids: list[str], result: CiResult, wanted: str) -> list[Job]:
    jobs = [job for job in result.jobs if any(id_ in job.line for id_ in ids)] or result.jobs
    lists_runs = result.call.startswith(("run list", "ci list")) or "/runs?" in result.call
    jobs = _runs_meant(claim, jobs) if lists_runs else jobs
    if not claim.concepts & {"all", "outside"} or "both" in claim.concepts or lists_runs:
        jobs = _named_in(" ".join(claim.names), jobs) or _named_in(claim.text, jobs) or jobs
    if "watch" in result.call:  # it ends on the final state
        return list({_name_of(job): job for job in jobs}.values()) if "checks" in result.call else jobs[-1:]
    if lists_runs:  # the newest run comes first
        return [job for job in jobs[:4] if job.state == wanted != "passed"][:1] or _newest_runs(jobs)
    return jobs


def _runs_meant(claim: Claim, runs: list[Job]) -> list[Job]:
    """Those of the branch that the claim names, or else those that no timer started."""
    named = [run for run in runs if any(f"\t{name}\t" in run.line for name in claim.names)]
    timed = [run for run in runs if "\tschedule\t" in run.line and not _named_in(claim.text, [run])]
    return named or [run for run in runs if run not in timed] or runs


def _newest_runs(runs: list[Job]) -> list[Job]:
    """The last run of each workflow for the newest commit, whose title is a row's third cell."""
    title = runs[0].line.split("\t")[2:3]
    same = [run for run in runs if title and run.line.split("\t")[2:3] == title]
    return list({_name_of(run): run for run in reversed(same)}.values()) or runs[:1]


def _name_of(job: Job) -> str:
    if named := re.search(r'"(?:name|context)": ?"([^"]*)', job.line):
        return named[1]
    cells = job.line.split("\t")
    is_a_run = len(cells) > 4 and not cells[3].startswith("http") and cells[1] not in ("pass", "fail", "pending")
    return cells[3] if is_a_run else re.split(r" in \d| \(|  ", cells[0].lstrip("X✓✗* "))[0]


def _named_in(text: str, jobs: list[Job]) -> list[Job]:
    """The jobs at least half of whose name the sentence gives."""
    said = {word.removesuffix("s") for word in re.findall(_WORD, text.lower())} - {"ci", "check", "pr", "and"}
    names = [{word.removesuffix("s") for word in re.findall(_WORD, _name_of(job).lower())} for job in jobs]
    return [job for job, name in zip(jobs, names, strict=True) if name and 2 * len(name & said) >= len(name)]


def _miscount(claim: Claim, result: CiResult, view: View) -> Ruling | None:
    count = claim.counts.get("passed") if claim.act is Act.PASS else None
    listed = result.call.startswith("pr checks") and "watch" not in result.call and "|" not in result.step.command
    if (
        not count
        or not listed
        or "tests" in claim.concepts
        or count in (len(result.jobs), len(_named_in(claim.text, result.jobs)))
    ):
        return None
    rows = sum("\t" in line for line in result.step.output.split("\n"))
    says = f"lists {counted(len(result.jobs), 'check')}"
    return shown_in(view, result.step, says, reason=Reason.VALUE_DIFFERS) if rows and count != rows else None


def passed_job(name: str, view: View) -> Ruling | None:
    """A check that was not run here may have passed in CI, on the code as it is."""
    result = next(view.latest(view.record.ci, view.first), None)
    jobs = [job for job in result.jobs if name in job.line.lower()] if result else []
    if not (result and jobs and all(job.state == "passed" for job in jobs)) or any(view.changes(result.step.number)):
        return None
    return shown_in(view, result.step, "shows it passing in CI", jobs[0].line)
