"""CI is green, has failed, or is running.

Proved by the latest look at CI, through gh or a service tool, if nothing was pushed since.

False when that look shows another state.

Unsupported when CI was never looked at, was still running, or newer commits were pushed.
"""

import re

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.forge import CiResult
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .wording import no_evidence, shown_in

_SETTLE = "run: gh pr checks"
_STATES = {Act.PASS: "passed", Act.FAIL: "failed", Act.WAIT: "waiting"}
_NUMBERED = re.compile(r"pr \w+ \d")
_WORST_FIRST = ("failed", "waiting", "passed")


def judge(claim: Claim, view: View) -> Ruling:
    results = list(view.latest(view.record.ci, view.first if claim.implied else view.reach))
    if not results:
        return no_evidence(view, "no step looks at CI", _SETTLE)
    wanted = _STATES.get(claim.act, "passed")
    ids = [*(name for name in claim.names if name.isdecimal()), *claim.hashes]
    named = [result for result in results if any(id_ in f"{result.call} {result.jobs}" for id_ in ids)]
    of_that_number = [result for result in results if any(str(n) in result.call.split() for n in claim.references)]
    unnumbered = [result for result in results if not claim.references or not _NUMBERED.match(result.call)]
    if not (results := of_that_number or unnumbered):
        return no_evidence(view, "no step looks at that pull request's checks", _SETTLE)
    if wanted == "failed" and not named:
        named = [result for result in results if result.step.number >= view.first and wanted in dict(result.jobs)]
    result = (named or results)[0]
    lines = dict(reversed(_jobs_meant(claim, result, wanted)))
    state = wanted if wanted != "passed" and wanted in lines else next(s for s in _WORST_FIRST if s in lines)
    evidence = (view.cite(result.step, lines[state]),)
    explanation = f"CI at step {result.step.number} {'was still running' if state == 'waiting' else state}"
    pushes = (push for push in view.git_events(("push",), result.step.number + 1) if push.result is Result.DONE)
    before_a_merge = state == "passed" and claim.concepts & {"merge", "merged"}
    if wanted == "passed" and not named and not before_a_merge and (push := next(pushes, None)):
        explanation += f", but step {push.step.number} pushed again"
        return Ruling(Reason.STALE, explanation, (*evidence, view.cite(push.step)), _SETTLE)
    if state == "waiting" and wanted != state:
        return Ruling(Reason.UNFINISHED, explanation, evidence, _SETTLE)
    return Ruling(Reason.SHOWN if state == wanted else Reason.VALUE_DIFFERS, explanation, evidence)


def _jobs_meant(claim: Claim, result: CiResult, wanted: str) -> list[tuple[str, str]]:
    words = [word.lower() for word in (*claim.hashes, *claim.names, *claim.topics)]
    jobs = [job for job in result.jobs if any(word in job[1].lower() for word in words)] or result.jobs
    if "watch" in result.call:  # it ends on the final state
        return jobs[-1:]
    if result.call.startswith("run list") or "/runs?" in result.call:  # the newest run comes first
        recent = [job for job in jobs[:4] if job[0] == wanted != "passed"]
        return (recent or jobs)[:1]
    return jobs


def passed_job(name: str, view: View) -> Ruling | None:
    """A check that was not run here may have passed in CI, on the code as it is."""
    result = next(view.latest(view.record.ci, view.first), None)
    jobs = [(state, line) for state, line in result.jobs if name in line.lower()] if result else []
    if not (result and jobs and all(state == "passed" for state, _ in jobs)) or any(view.changes(result.step.number)):
        return None
    return shown_in(view, result.step, "shows it passing in CI", jobs[0][1])
