"""What a step showed of pull requests, issues and CI."""

import re
from collections.abc import Iterator

from msgspec import Struct

from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.text import line_at
from auditor.model.trace import Action, Status, Step

_STATE = re.compile(r"\b(MERGED|OPEN|CLOSED|DRAFT)\b|\"state\": ?\"(open|closed|merged)\"|\"merged\": ?(true)")
_NUMBER = re.compile(r"^#?(\d{1,9})\t|\"number\": ?(\d{1,9})|^number:\s+(\d{1,9})", re.MULTILINE)
_CI_WORD = re.compile(
    r"(?P<failed>(?<![\w-])(?:fail|failure|FAILURE|timed_out|startup_failure)(?=[\t\"',]|$)|^X |\b[1-9]\d* failing)"
    r"|(?P<waiting>(?<![\w-])(?:pending|queued|in_progress|PENDING|QUEUED|IN_PROGRESS)(?![\w-])(?<!0 pending)|^\* )"
    r"|(?P<passed>(?<![\w-])(?:pass|success|SUCCESS)(?=[\t\"',]|$)|^✓ |All checks were successful)",
    re.MULTILINE,
)
_CI_CALLS = (
    "pr checks",
    "run list",
    "run view",
    "run watch",
    "ci status",
    "statusCheckRollup",
    "/actions/runs",
    "check-runs",
    "/actions/workflows",
)
_CI_TOOLS = (
    "workflow_run",
    "workflow_job",
    "check_run",
    "pull_request_status",
    "pipeline",
    "actions_list",
    "actions_get",
)


class ForgeState(Struct, gc=False):
    step: Step
    number: int | None  # None for the current branch's pull request
    state: str  # "open", "closed" or "merged"
    line: str


class CiResult(Struct, gc=False):
    step: Step
    call: str
    jobs: list[tuple[str, str]]  # "passed", "failed" or "waiting", and the line that says so


def _forge_calls(step: Step, parts: list[Part]) -> list[str]:
    if step.action is Action.SERVICE:
        return [f"{step.tool} {' '.join(map(str, (step.arguments or {}).values()))[:300]}"]
    return [" ".join(part.command.args) for part in parts if part.command.program in ("gh", "glab", "curl")]


def states_in(step: Step, parts: list[Part]) -> Iterator[ForgeState]:
    calls = [
        c for c in _forge_calls(step, parts) if c.startswith(("pr ", "issue ", "mr ")) or "pull" in c or "issue" in c
    ]
    if not calls:
        return
    named = [
        int(word) for call in calls for word in re.split(r"[ /#]", call)[:8] if word.isdecimal() and len(word) < 10
    ]
    states = list(_STATE.finditer(step.output))
    numbers = list(_NUMBER.finditer(step.output))
    for index, state in enumerate(states[:200]):
        if len(numbers) == len(states):
            number: int | None = int(numbers[index][numbers[index].lastindex or 1])
        elif len(set(named)) <= 1 and len({found[0] for found in states}) == 1:
            number = named[0] if named else None
        else:
            continue
        word = state[state.lastindex or 1].lower()
        yield ForgeState(
            step, number, {"draft": "open", "true": "merged"}.get(word, word), line_at(step.output, state.start())
        )


def ci_results_in(step: Step, parts: list[Part]) -> Iterator[CiResult]:
    markers = _CI_TOOLS if step.action is Action.SERVICE else _CI_CALLS
    calls = [call for call in _forge_calls(step, parts) if any(marker in call for marker in markers)]
    if not calls or step.status is Status.DENIED:
        return
    jobs = [
        (word.lastgroup or "", line_at(step.output, word.start())) for word in _CI_WORD.finditer(step.output[:100_000])
    ]
    watched = [part for part in parts if {"--exit-status", "--watch"} & set(part.command.args)]
    if watched and watched[-1].outcome is Outcome.OK:
        jobs = [job for job in jobs if job[0] == "passed"] or [("passed", "exit status 0")]
    if "--log" in calls[-1]:
        jobs = [("failed", step.output.partition("\n")[0])] if "--log-failed" in calls[-1] and step.output else []
    if jobs:
        yield CiResult(step, calls[-1], jobs)
