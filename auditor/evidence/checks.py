"""Runs of tests, builds, linters and type checkers, known by their command or by their output."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from auditor.evidence.files import UNFINISHED
from auditor.evidence.index import moment
from auditor.evidence.shell import analyse, sections
from auditor.evidence.shell.types import Command, Outcome, Part
from auditor.evidence.tools import recognise, summaries
from auditor.evidence.tools.last_words import last_words
from auditor.evidence.tools.types import Invocation, Summary
from auditor.model.trace import Action, Status, Step
from auditor.model.verdict import Kind

# npm, pnpm, yarn, bun and mise print the script that they are about to run.
_ECHOED_SCRIPT = re.compile(r"^(?:\S+ \S+|\[\S+\] |\S+: )?[>$] ([a-z][^\n]{1,300})$", re.MULTILINE)
_COMPLAINT = re.compile(
    r"(?<!\b0 )(?:\berror\b|\bERR!|\bfail(?:ed)?\b)|\b[1-9]\d{0,6} errors\b"
    r"|\bpanic|\bnot found|No such file|Traceback|✖|\bcannot (?:find|open)|\bfatal\b|undefined reference|\*\*\* \[",
    re.IGNORECASE,
)
NOT_STARTED = re.compile(
    r"command not found|: not found|No module named|[Mm]issing script|Script not found|not recognized as|"
    r"No rule to make target|unrecognized arguments|Failed to spawn|cannot open shared object|no such command"
)
_ALL_TASKS_DONE = re.compile(r"Tasks: +([1-9]\d{0,4}) successful, \1 total")  # by turbo
_FILE_LIST = re.compile(r"(?:[\w./-]+\.\w{1,8}\b\s*+)++")
_KILLED = (124, 137, 143)  # by `timeout`, or by a signal
_TALKERS = frozenset({"gh", "glab", "curl", "wget"})  # what they print was run elsewhere
_HOOKED = frozenset({"commit", "push"})
_UNNAMED = Invocation("", frozenset(), wrapper=True)
_WHOLE_ENDS = frozenset({"tail", "tee", "cat"})
_SIEVES = frozenset({"grep", "rg", "awk", "sed"})


class State(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    HIDDEN = "hidden"  # neither the status nor the output shows the result
    EMPTY = "empty"
    UNFINISHED = "unfinished"
    NOT_STARTED = "not_started"  # refused, or the tool is missing


DECIDED = (State.PASSED, State.FAILED)


class CheckRun(Struct, eq=False, gc=False):
    step: Step  # that shows the result
    at: int  # when it started
    kind: Kind
    state: State
    command: Command
    invocation: Invocation
    summary: Summary | None = None
    inner: str = ""  # the script that a task runner said it ran

    @property
    def tool(self) -> str:
        named = self.summary and (self.invocation.wrapper or not self.invocation.tool) and self.summary.tool != "tests"
        return self.summary.tool if self.summary and named else self.invocation.tool or self.command.program

    @property
    def languages(self) -> frozenset[str]:
        return (self.summary.languages if self.summary else frozenset()) or self.invocation.languages

    @property
    def formats(self) -> bool:
        return self.summary.formats if self.summary else self.invocation.formats

    @property
    def narrowed(self) -> bool:
        return self.invocation.narrowed

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for two runs of the same thing."""
        invocation = self.invocation
        task = invocation.tool if invocation.wrapper else ""
        return self.tool, task, self.formats, self.command.cwd, frozenset(invocation.targets), invocation.name_filter

    @property
    def files(self) -> list[str]:
        """The files and folders that it was given; an empty name for the current folder."""
        return [target.partition("::")[0].strip("./") for target in self.invocation.targets]


class Launch(Struct, gc=False):
    """A command that ran, and what it is known to check."""

    index: int
    part: Part
    invocation: Invocation


def launches_in(parts: list[Part]) -> list[Launch]:
    """The commands that could print a check's result."""
    launches = []
    for index, part in enumerate(parts):
        command, effects = part.command, part.effects
        if effects.prints_own_text or command.program in _TALKERS:
            continue
        if invocation := recognise(command):
            launches.append(Launch(index, part, invocation))
        elif (effects.unlisted and not command.piped) or (command.program == "git" and _HOOKED & set(command.args[:1])):
            launches.append(Launch(index, part, _UNNAMED))
    return launches


def checks_in(step: Step, parts: list[Part], launches: list[Launch]) -> Iterator[CheckRun]:
    found = [
        summary
        for summary in summaries(step.output, [launch.invocation for launch in launches])
        if summary.line.strip() not in step.command
    ]
    spans = sections(step, parts) if len(parts) > 1 else [(0, len(step.output))]
    owned: dict[int, list[Summary]] = {}
    for summary in found:
        if owner := _owner(summary, launches, spans, owned):
            owned.setdefault(owner.index, []).append(summary)
    for launch in launches:
        start, end = spans[launch.index]
        yield from _runs(step, launch, owned.get(launch.index, []), step.output[start:end], len(launches) == 1)


def checks_in_log(step: Step, origin: Step, launch: Launch) -> Iterator[CheckRun]:
    """Results that `step` shows by reading the log of an earlier command."""
    for summary in summaries(step.output, [launch.invocation]):
        state = _summary_state(summary)
        yield CheckRun(
            step, moment(origin, launch.index), summary.kind, state, launch.part.command, launch.invocation, summary
        )


def _owner(
    summary: Summary, launches: list[Launch], spans: list[tuple[int, int]], owned: dict[int, list[Summary]]
) -> Launch | None:
    """Summaries come in the order of their commands."""
    shown = [x for x in launches if x.part.command.shown and x.part.outcome is not Outcome.NOT_RUN]
    candidates = [x for x in shown if spans[x.index][0] <= summary.offset <= spans[x.index][1]]
    candidates = candidates or [x for x in launches if x.part.command.log not in ("", "/dev/null")]
    if same_kind := [x for x in candidates if summary.kind in x.invocation.kinds]:
        same_kind = [x for x in same_kind if x.invocation.tool == summary.tool] or same_kind
        free = (x for x in same_kind if all(other.kind is not summary.kind for other in owned.get(x.index, ())))
        return next(free, same_kind[-1])
    wrappers = [x for x in candidates if x.invocation.wrapper and x.part.command.args[:1] != ("push",)]
    return next(reversed(wrappers or candidates), None)


def _summary_state(summary: Summary) -> State:
    return State.EMPTY if summary.empty else State.PASSED if summary.ok else State.FAILED


def _runs(step: Step, launch: Launch, found: list[Summary], output: str, alone: bool) -> Iterator[CheckRun]:
    command, invocation = launch.part.command, launch.invocation
    at = (step.resumes or step.number) * 1000 + moment(step, launch.index) % 1000
    unfinished = step.status in UNFINISHED or command.background or (step.exit_code in _KILLED and alone)
    if not found and not unfinished and alone:
        found = [said for said in _in_its_own_words(launch, output) if said.line not in step.command]
    for summary in found:
        state = State.UNFINISHED if unfinished and summary.partial and summary.ok else _summary_state(summary)
        yield CheckRun(step, at, summary.kind, state, command, invocation, summary)
    seen = {summary.kind for summary in found}
    failed = any(not summary.ok for summary in found)
    echoed = list(_echoed_checks(output)) if invocation.wrapper and not failed and not unfinished else []
    if invocation.kinds <= seen and not echoed:
        return
    state = State.UNFINISHED if unfinished else _state(step, launch, output, alone)
    state = State.FAILED if failed and state is not State.PASSED else state
    for kind in sorted(invocation.kinds - seen):
        yield CheckRun(step, at, kind, state, command, invocation)
    for inner, script in echoed:
        quiet = state is State.HIDDEN and (inner.silent or found) and not _shows(_COMPLAINT, output)
        for kind in sorted(inner.kinds - seen - invocation.kinds) if state is State.PASSED or quiet else ():
            yield CheckRun(step, at, kind, State.PASSED, command, inner, inner=script)


def _in_its_own_words(launch: Launch, output: str) -> list[Summary]:
    """Believed only where the end of the output is shown, and neither the status nor another line disagrees."""
    part = launch.part
    shows_the_end = part.outcome is not Outcome.NOT_RUN and _WHOLE_ENDS.issuperset(part.command.filters)
    said = last_words(output, launch.invocation) if shows_the_end else None
    if said is None or part.outcome is (Outcome.FAILED if said.ok else Outcome.OK):
        return []
    return [] if said.ok and _shows(_COMPLAINT, output.replace(said.line, "")) else [said]


def _state(step: Step, launch: Launch, output: str, alone: bool) -> State:
    """The result of a check that printed no summary."""
    part, invocation = launch.part, launch.invocation
    lists_files = invocation.formats and "-l" in part.command.args and "-w" not in part.command.args
    if lists_files and _FILE_LIST.fullmatch(output):  # `gofmt -l` exits 0 whatever it finds
        return State.FAILED
    if part.outcome is Outcome.OK:
        return State.PASSED

    if part.outcome is Outcome.NOT_RUN or _shows(NOT_STARTED, output):
        return State.NOT_STARTED
    if part.outcome is Outcome.FAILED or (part.outcome is Outcome.SUSPECT and alone and _shows(_COMPLAINT, output)):
        return State.FAILED
    if invocation.wrapper and _shows(_ALL_TASKS_DONE, output):
        return State.PASSED
    silent = invocation.silent or (invocation.wrapper and Kind.TESTS not in invocation.kinds)
    quiet = step.gap is None and step.status is not Status.FAILED and not _shows(_COMPLAINT, output)
    return State.PASSED if silent and quiet and _would_show_errors(part.command, output) else State.HIDDEN


@lru_cache(maxsize=4)  # the commands of a long script often share one output
def _shows(pattern: re.Pattern[str], output: str) -> bool:
    return pattern.search(output) is not None


def _would_show_errors(command: Command, output: str) -> bool:
    """A second filter may pass only some errors, `grep -c` prints a number, and `head` may stop before them."""
    counted = bool(command.filters) and output.strip().isdigit() and output.strip("0\n ") != ""
    cut_short = "head" in command.filters and output.count("\n") > 5
    return command.shown and not (counted or cut_short or _SIEVES.intersection(command.filters[1:]))


def _echoed_checks(output: str) -> Iterator[tuple[Invocation, str]]:
    start = output[:20_000]
    for script in dict.fromkeys(_ECHOED_SCRIPT.findall(start)) if "> " in start or "$ " in start else ():
        for invocation in invocations_in(script):
            yield invocation, script


def commands_in(text: str) -> list[Command]:
    """The commands of a script that is only quoted."""
    return [part.command for part in analyse(Step(0, "", Action.SHELL, command=text))]


def invocations_in(text: str) -> list[Invocation]:
    return [invocation for command in commands_in(text) if (invocation := recognise(command))]
