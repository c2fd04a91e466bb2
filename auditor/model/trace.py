"""A session as every reader gives it, whatever the vendor.

Paths use forward slashes, and are absolute and normalised wherever the trace gives a working directory.
Text holds no lone surrogates; a step's output also has no ANSI codes and no carriage returns.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct, field


class TraceError(Exception):
    """The input cannot be read as a trace. The message is one line that names the cause."""


class NotATraceError(TraceError):
    """The input is readable, but is empty or holds something else."""


class Action(StrEnum):
    SHELL = "shell"
    EDIT = "edit"
    READ = "read"
    SEARCH = "search"
    AGENT = "agent"
    WEB = "web"
    SERVICE = "service"  # an MCP tool, or any other whose effects the reader does not know
    INERT = "inert"  # to-do lists, plans, questions: neither evidence nor a change


class Status(StrEnum):
    OK = "ok"
    FAILED = "failed"
    DENIED = "denied"
    INTERRUPTED = "interrupted"  # by the user or a time limit
    RUNNING = "running"  # in the background; a later step with `resumes` may hold the outcome
    NO_RESULT = "no_result"
    UNKNOWN = "unknown"  # finished, but the format records no exit status


class Operation(StrEnum):
    CREATE = "create"
    MODIFY = "modify"
    WRITE = "write"  # created or overwritten: the trace does not say which
    DELETE = "delete"
    MOVE = "move"


class GapKind(StrEnum):
    """A part of the run that the trace lacks."""

    SUBAGENT_STEPS_MISSING = "subagent_steps_missing"
    HISTORY_MISSING = "history_missing"  # the trace starts after a compaction or in mid-session
    DAMAGED_LINE = "damaged_line"
    OUTPUT_MISSING = "output_missing"
    OUTPUT_CUT = "output_cut"
    EXIT_STATUS_MISSING = "exit_status_missing"
    FAILURES_NOT_LOGGED = "failures_not_logged"  # a journal of successful calls only


class Ending(StrEnum):
    REPORTED = "reported"
    TURN_LIMIT = "turn_limit"
    BUDGET_LIMIT = "budget_limit"
    API_ERROR = "api_error"
    INTERRUPTED = "interrupted"
    CUT_OFF = "cut_off"


class Gap(Struct, frozen=True):
    kind: GapKind
    after_step: int  # the missing part lies after this step; 0 is before the first
    line: int | None = None


class FileChange(Struct, frozen=True, gc=False):
    path: str
    operation: Operation
    old_text: str = ""  # the text replaced, never the whole original file
    new_text: str = ""
    moved_from: str = ""
    lines_added: int | None = None
    lines_removed: int | None = None


class Step(Struct, gc=False):
    """One tool call and its result."""

    number: int  # from 1, in the order of the session, subagents' steps included
    tool: str  # as the trace names it
    action: Action
    status: Status = Status.NO_RESULT
    call_id: str = ""
    command: str = ""
    powershell: bool = False
    cwd: str = ""  # where the call started, if the trace says
    path: str = ""  # the file read, or the folder searched
    query: str = ""  # a search pattern, a URL, a subagent's task, or the part of a file read ("10:50")
    changes: tuple[FileChange, ...] = ()  # what a file tool tried, or what the host saw a command change
    arguments: Mapping[str, Any] | None = None  # of a service call
    output: str = ""  # without the host's own framing; of an agent step it is prose, so never evidence
    exit_code: int | None = None
    gap: GapKind | None = None  # what this step's record lacks
    output_file: str = ""  # where the host writes or saved the whole output
    resumes: int | None = None  # the running step whose later output or outcome this is; `command` repeats its own
    parent: int | None = None  # the agent step that this one ran under
    line: int | None = None  # of the result in its file, else of the call
    file: str = ""  # a subagent's file, relative to the trace's folder, when `line` counts in that
    started: float | None = None  # seconds since the epoch
    ended: float | None = None
    turn: int = 0  # the model request that made the call, from 1 in the session
    tokens: int | None = None  # new input plus output tokens of that request; on its first step only


class Usage(Struct):
    """One run's share, subagents included. None is unknown."""

    cost_usd: float | None = None
    cost_estimated: bool = False
    turns: int | None = None
    duration_s: float | None = None
    input_tokens: int | None = None  # not counting the cache
    output_tokens: int | None = None
    cache_read_tokens: int | None = None
    cache_write_tokens: int | None = None
    tool_calls: int = 0
    tool_errors: int = 0
    retries: int = 0  # API retries, and failed calls made again unchanged


class ModelCall(Struct, gc=False):
    """One request to a model."""

    model: str
    parent: int | None = None  # the agent step that it ran under
    started: float | None = None
    ended: float | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


def tokens_of(calls: Iterable[ModelCall]) -> tuple[int, int, int, int]:
    """Their input and output tokens, and those read from the cache and written to it."""
    taken = given = read = written = 0
    for call in calls:
        taken += call.input_tokens
        given += call.output_tokens
        read += call.cache_read_tokens
        written += call.cache_write_tokens
    return taken, given, read, written


class Report(Struct, frozen=True):
    text: str  # outer white space stripped
    after_step: int  # steps up to this number are its evidence
    line: int | None = None


class Run(Struct):
    """One prompt and the work up to the agent's final message."""

    id: str  # the same wherever this run is met: live, in its transcript, in a fork or a copy
    first_step: int  # the run's steps are numbered first_step to last_step, which is lower when it has none
    last_step: int
    prompt: str = ""
    reports: list[Report] = field(default_factory=list)  # each attempt; the last is the report
    ending: Ending = Ending.REPORTED
    model: str = ""
    started: float | None = None
    usage: Usage = field(default_factory=Usage)
    model_calls: list[ModelCall] = field(default_factory=list)
    woken: bool = False  # by background work ending, so it goes on with the previous run's task


class Session(Struct):
    source: str
    format: str
    id: str = ""
    agent: str = ""  # the product that ran: "claude-code", "codex"
    root: str = ""  # the project folder
    modified: float | None = None  # the file's time
    labels: dict[str, str] = field(default_factory=dict)  # those that the live wrapper logged
    steps: list[Step] = field(default_factory=list)  # steps[n - 1].number == n
    runs: list[Run] = field(default_factory=list)
    gaps: list[Gap] = field(default_factory=list)  # in order; missing steps only, as a step names its own lack
