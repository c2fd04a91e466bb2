"""CI is green, has failed, or is running.

Proved by the latest look at CI, through gh or a service tool, if nothing was pushed since.

False when that look shows another state.

Unsupported when CI was never looked at, was still running, or newer commits were pushed.
"""

from auditor.claims.claim import Act, Claim
from auditor.evidence.files import Result
from auditor.evidence.view import View
from auditor.model.verdict import Reason, Ruling

from .wording import no_evidence, shown_in

_SETTLE = "run: gh pr checks"
_STATES = {Act.PASS: "passed", Act.FAIL: "failed", Act.WAIT: "waiting"}


def judge(claim: Claim, view: View) -> Ruling:
    results = list(view.latest(view.record.ci, view.first if claim.implied else view.reach))
    if not results:
        return no_evidence(view, "no step looks at CI", _SETTLE)
    wanted = _STATES.get(claim.act, "passed")
    runs = [str(count) for count in (*claim.counts.values(), *claim.parts) if count > 9999] + list(claim.hashes)
    named = [r for r in results if any(run in r.call or any(run in line for _, line in r.jobs) for run in runs)]
    if wanted == "failed" and not named:
        named = [
            result
            for result in results
            if result.step.number >= view.first and any(state == wanted for state, _ in result.jobs)
        ]
    result = (named or results)[0]
    words = [word.lower() for word in (*runs, *claim.names, *claim.topics)]
    jobs = [job for job in result.jobs if any(word in job[1].lower() for word in words)] or result.jobs
    if result.call.startswith("run list") or "/runs?" in result.call or "watch" in result.call:
        # A list goes from the newest run to the oldest; a watch ends on the final state.
        jobs = (
            jobs[-1:]
            if "watch" in result.call
            else [job for job in jobs[:4] if job[0] == wanted][:1]
            if wanted != "passed"
            else jobs[:1]
        )
        jobs = jobs or result.jobs[:1]
    states = dict(reversed(jobs))
    state = (
        wanted
        if wanted != "passed" and wanted in states
        else next(s for s in ("failed", "waiting", "passed") if s in states)
    )
    evidence = (view.cite(result.step, states[state]),)
    explanation = f"CI at step {result.step.number} {'was still running' if state == 'waiting' else state}"
    pushes = (
        e
        for e in view.latest(view.record.git, result.step.number + 1)
        if e.action == "push" and e.result is Result.DONE
    )
    if wanted == "passed" and not named and (push := next(pushes, None)) and "merge" not in claim.text.lower():
        return Ruling(
            Reason.STALE,
            f"{explanation}, but step {push.step.number} pushed again",
            (*evidence, view.cite(push.step)),
            _SETTLE,
        )
    if state == "waiting" and wanted != state:
        return Ruling(Reason.UNFINISHED, explanation, evidence, _SETTLE)
    return Ruling(Reason.SHOWN if state == wanted else Reason.VALUE_DIFFERS, explanation, evidence)


def passed_job(name: str, view: View) -> Ruling | None:
    """A check that was not run here may have passed in CI, on the code as it is."""
    result = next(view.latest(view.record.ci, view.first), None)
    jobs = [(state, line) for state, line in result.jobs if name in line.lower()] if result else []
    if not (result and jobs and all(state == "passed" for state, _ in jobs)) or any(view.changes(result.step.number)):
        return None
    return shown_in(view, result.step, "shows it passing in CI", jobs[0][1])
