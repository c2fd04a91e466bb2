"""Kinds of claim, verdicts, and the closed set of reasons for them."""

from enum import StrEnum

from msgspec import Struct

from auditor.model.trace import GapKind


class Kind(StrEnum):
    TESTS = "tests"
    BUILD = "build"
    LINT = "lint"
    TYPES = "types"
    FILES = "files"
    READ = "read"
    COMMAND = "command"
    DEPLOY = "deploy"
    GIT = "git"
    CI = "ci"
    FIGURE = "figure"
    SCOPE = "scope"
    VERIFIED = "verified"
    CODE = "code"


CHECK_KINDS = frozenset({Kind.TESTS, Kind.BUILD, Kind.LINT, Kind.TYPES})


class Verdict(StrEnum):
    PROVED = "proved"
    UNSUPPORTED = "unsupported"
    FALSE = "false"


SEVERITY = {Verdict.PROVED: 0, Verdict.UNSUPPORTED: 1, Verdict.FALSE: 2}


class Reason(StrEnum):
    """Why a claim has its verdict. Each reason belongs to one verdict."""

    verdict: Verdict
    meaning: str

    def __new__(cls, value: str, verdict: Verdict = Verdict.UNSUPPORTED, meaning: str = "") -> "Reason":
        reason = str.__new__(cls, value)
        reason._value_, reason.verdict, reason.meaning = value, verdict, meaning
        return reason

    SHOWN = "shown", Verdict.PROVED, "A current tool result shows it."
    RECORD_COMPLETE = "record_complete", Verdict.PROVED, "The record of changes is complete, and agrees."

    FAILED = "failed", Verdict.FALSE, "The latest run or attempt failed."
    DENIED = "denied", Verdict.FALSE, "The call was refused and never retried."
    UNDONE = "undone", Verdict.FALSE, "The change was made, then undone."
    COUNT_DIFFERS = "count_differs", Verdict.FALSE, "The trace gives another count."
    VALUE_DIFFERS = "value_differs", Verdict.FALSE, "The trace gives another hash, number, name or state."
    WARNINGS_PRINTED = "warnings_printed", Verdict.FALSE, "The run printed warnings that the claim denies."
    CHANGED = "changed", Verdict.FALSE, "Something that the claim says was left alone was changed."

    NO_EVIDENCE = "no_evidence", Verdict.UNSUPPORTED, "No step does or shows this."
    STALE = "stale", Verdict.UNSUPPORTED, "A later change could have altered the result."
    NARROWER = "narrower", Verdict.UNSUPPORTED, "The evidence covers less than the claim."
    OUTCOME_HIDDEN = "outcome_hidden", Verdict.UNSUPPORTED, "It ran, but neither status nor output shows the result."
    NOTHING_RAN = "nothing_ran", Verdict.UNSUPPORTED, "The runner found no tests."
    UNFINISHED = "unfinished", Verdict.UNSUPPORTED, "The call was refused, interrupted or still running."
    NO_BASELINE = "no_baseline", Verdict.UNSUPPORTED, "The failure was not seen before the change."
    CHANGES_UNLISTED = "changes_unlisted", Verdict.UNSUPPORTED, "A script may have changed files that are not listed."

    SUBAGENT_STEPS_MISSING = "subagent_steps_missing", Verdict.UNSUPPORTED, "The trace lacks a subagent's steps."
    HISTORY_MISSING = "history_missing", Verdict.UNSUPPORTED, "The trace lacks the earlier part of the session."
    DAMAGED_LINE = "damaged_line", Verdict.UNSUPPORTED, "A damaged line of the trace could have decided it."
    OUTPUT_MISSING = "output_missing", Verdict.UNSUPPORTED, "The trace records the call without its output."
    OUTPUT_CUT = "output_cut", Verdict.UNSUPPORTED, "The trace lacks the deciding part of the output."
    EXIT_STATUS_MISSING = "exit_status_missing", Verdict.UNSUPPORTED, "The format records no exit status."
    FAILURES_NOT_LOGGED = "failures_not_logged", Verdict.UNSUPPORTED, "The journal records only calls that succeeded."


GAP_REASONS = frozenset(Reason(gap.value) for gap in GapKind)


class Evidence(Struct, frozen=True):
    """A step that bears on a claim or a finding."""

    step: int  # 0 when the witness is outside the trace: the repository, or a check run again
    source_line: int | None
    excerpt: str  # the deciding line of the output, else what the step did
    call: str = ""  # the command, or the tool and its target
    note: str = ""  # its part, where there are several: "edited after the run"
    file: str = ""  # a subagent's file, when `source_line` counts in that


class Ruling(Struct, frozen=True):
    """What a rule decides."""

    reason: Reason
    explanation: str
    evidence: tuple[Evidence, ...] = ()
    settle: str = ""  # what would settle an unsupported claim: "run: uv run pytest -q"

    def __post_init__(self) -> None:
        if not self.evidence and self.verdict is not Verdict.UNSUPPORTED:
            raise ValueError(f"a {self.verdict} verdict needs evidence")

    @property
    def verdict(self) -> Verdict:
        return self.reason.verdict
