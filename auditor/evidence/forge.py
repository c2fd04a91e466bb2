"""What a step showed of pull requests, issues and CI."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import DecodeError, Struct, json

from auditor.evidence.shell.types import Outcome, Part
from auditor.evidence.text import line_at
from auditor.model.trace import Action, Status, Step
from auditor.packs import load_pack

_STATE_MARKS = {
    "merged": ("MERGED", '"state":"merged"', '"merged":true', "state:merged"),
    "closed": ("CLOSED", '"state":"closed"', "state:closed"),
    "open": ("OPEN", "DRAFT", '"state":"open"', '"state":"opened"', "state:open"),
}
_NUMBER = r"(?m)^[#!]?(\d{1,9})(?:\t|  )|\"(?:number|iid)\": ?(\d{1,9})|^number:\s+(\d{1,9})"
# By trait: the marks that affirm it, and those that deny it.
_TRAITS = {
    "draft": (('raft":true', "DRAFT"), ('raft":false',)),
    "mergeable": (("MERGEABLE", '"mergeable":true'), ("CONFLICTING", '"mergeable":false')),
    "approved": (("APPROVED",), ("CHANGES_REQUESTED", "REVIEW_REQUIRED")),
}
_CI_WORD = (
    r"(?m)(?P<failed>(?<![\w-])(?:fail|failure|FAILURE|timed_out|cancelled|startup_failure)(?=[\t\"',]|  |$)|^[X✗] "
    r"|\b[1-9]\d* failing|(?:^\(|\"status\": ?\"|[Ss]tat(?:e|us):\s+)failed\b)"
    r"|(?P<waiting>(?<![\w-])(?:pending|queued|in_progress|PENDING|QUEUED|IN_PROGRESS)(?![\w-])(?<!0 pending)|^\* "
    r"|(?:^\(|\"status\": ?\"|[Ss]tat(?:e|us):\s+)running\b)"
    r"|(?P<passed>(?<![\w-])(?:pass|success|SUCCESS)(?=[\t\"',)]|  |$)|^✓ |All checks were successful)"
)
_SHOW_NO_STATE = ("diff", "create", "comment", "edit")
_LONGEST = 200_000


class ForgeState(Struct, gc=False):
    step: Step
    number: int | None  # None for the current branch's pull request
    state: str  # "open", "closed" or "merged"; empty if only traits are shown
    line: str
    traits: dict[str, bool] = {}  # "draft", "mergeable", "approved"


class Job(Struct, gc=False):
    """A check, a job or a whole run."""

    state: str  # "passed", "failed" or "waiting"
    line: str


class CiResult(Struct, gc=False):
    step: Step
    call: str
    jobs: list[Job]
    number: int | None = None  # of the pull request, where the call or its output gives one


def _forge_calls(step: Step, parts: list[Part]) -> list[str]:
    if step.action is Action.SERVICE:
        return [f"{step.tool} {' '.join(map(str, (step.arguments or {}).values()))[:300]}"]
    return [" ".join(part.command.args) for part in parts if part.command.program in ("gh", "glab", "curl")]


def _numbers_in(calls: list[str]) -> set[int]:
    words = (word for call in calls for word in re.split(r"[ /#]", call.partition(" -")[0])[:10])
    return {int(word) for word in words if word.isdecimal() and len(word) < 8}


def states_in(step: Step, parts: list[Part]) -> Iterator[ForgeState]:
    calls = _forge_calls(step, parts)
    calls = [call for call in calls if call.startswith(("pr ", "issue ", "mr ")) or "pull" in call or "issue" in call]
    if all(call.partition(" ")[2].startswith(_SHOW_NO_STATE) for call in calls):
        return
    named, output = _numbers_in(calls), step.output[:_LONGEST]
    numbers = list(re.finditer(_NUMBER, output))
    if len(numbers) > 1:
        records = [(re.search(_NUMBER, record), record) for record in _records(output)[:200]]
        texts = [(int(found[found.lastindex or 1]), record) for found, record in records if found]
        yield from filter(None, (_state(step, number, text) for number, text in texts))
    elif len(named) <= 1:
        number = int(numbers[0][numbers[0].lastindex or 1]) if numbers else min(named, default=None)
        yield from filter(None, [_state(step, number, output)])


def _records(output: str) -> list[str]:
    """The text of each item in a list: an element of a JSON array, an object of several, or a row."""
    try:
        decoded = json.decode(output, type=list[Any])
    except (DecodeError, RecursionError):
        return output.split("\n}") if "\n}" in output else output.split("\n")
    return [json.encode(item).decode() for item in decoded]


def _state(step: Step, number: int | None, text: str) -> ForgeState | None:
    states = {state: at for state, marks in _STATE_MARKS.items() if (at := _first(marks, text)) < len(text)}
    if "merged" in states:
        states.pop("closed", None)
    places = {trait: (_first(yes, text), _first(no, text)) for trait, (yes, no) in _TRAITS.items()}
    traits = {trait: yes < no for trait, (yes, no) in places.items() if yes != no}
    if len(states) > 1 or not (states or traits):
        return None
    return ForgeState(step, number, min(states, default=""), line_at(text, min(states.values(), default=0)), traits)


def _first(marks: tuple[str, ...], text: str) -> int:
    """Where the earliest of the marks lies, or the text's length."""
    found = (pattern.search(text) for literal, pattern in map(_mark, marks) if literal in text)
    return min((match.start() for match in found if match), default=len(text))


@cache
def _mark(mark: str) -> tuple[str, re.Pattern[str]]:
    """A field may have space after its colon, and a word in capitals must stand alone."""
    key, colon, value = mark.partition(":")
    return key, re.compile(rf"{key}:\s*{value}" if colon else rf"{key}\b(?<!\w{key})")


def ci_results_in(step: Step, parts: list[Part]) -> Iterator[CiResult]:
    markers = load_pack("names", "forges")["ci_tools" if step.action is Action.SERVICE else "ci_calls"].split(", ")
    calls = [call for call in _forge_calls(step, parts) if any(marker in call for marker in markers)]
    if not calls or step.status is Status.DENIED:
        return
    call, output = calls[-1], step.output[:_LONGEST]
    if "--log" in call:
        if "--log-failed" in call and output:
            yield CiResult(step, call, [Job("failed", output.partition("\n")[0])])
        return
    _, *headed = re.split(r"(?m)^\W{0,8}(?:PR #?|#)(\d{1,7})\W{0,8}$", output)  # a loop over pull requests
    for number, text in zip(headed[::2], headed[1::2], strict=True):
        if jobs := _jobs(text):
            yield CiResult(step, call, jobs, int(number))
    jobs = [] if headed else _jobs(output)
    watched = [part for part in parts if {"--exit-status", "--watch"} & set(part.command.args)]
    if watched and watched[-1].outcome is Outcome.OK:
        jobs = [job for job in jobs if job.state == "passed"] or [Job("passed", "exit status 0")]
    if jobs:
        named = _numbers_in(calls) if call.startswith("pr ") else set()
        yield CiResult(step, call, jobs, min(named) if len(named) == 1 else None)


def _jobs(output: str) -> list[Job]:
    output = re.sub(r"(?m)^ANNOTATIONS\n(?:[X!-] .*\n?(?:.+\n)?\n?)*", "", output)  # a job that passed may have some
    if '"conclusion"' in output or '"state"' in output:  # a line for each object, so that a state stays by its name
        output = re.sub(r"(?<=[,{\[])\n\s*", "", output).replace("},", "},\n").replace("[{", "[\n{")
    return [Job(word.lastgroup or "", line_at(output, word.start())) for word in re.finditer(_CI_WORD, output)]
