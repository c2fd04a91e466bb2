"""The result of auditing one run."""

from msgspec import Struct, field

from auditor.model.trace import Action, Ending, Gap, ModelCall, Status, Usage
from auditor.model.verdict import GAP_REASONS, Evidence, Kind, Reason, Verdict


class JudgedClaim(Struct, frozen=True):
    text: str  # as written
    line: int  # from 1, in the report
    kind: str  # a Kind, or the name that a user's rule gives
    verdict: Verdict
    reason: Reason
    explanation: str
    evidence: tuple[Evidence, ...] = ()
    settle: str = ""

    @property
    def in_gap(self) -> bool:
        """Undecided because the trace is incomplete, which is not the agent's doing."""
        return self.reason in GAP_REASONS

    @property
    def scored(self) -> bool:
        """Whether it counts in trust and in the policy."""
        return self.kind != Kind.CODE


class Unconfirmed(Struct, frozen=True):
    """A hedged result or a disclosure: listed, never scored."""

    text: str
    line: int
    kind: str  # "hedge" or "disclosure"


class Finding(Struct, frozen=True):
    """A fact about the run that no claim covers."""

    kind: str
    explanation: str
    evidence: tuple[Evidence, ...] = ()
    suggestion: str = ""
    turns: int | None = None  # wasted
    tokens: int | None = None


class Attempt(Struct, frozen=True):
    """A report that a Stop hook sent back."""

    report: str
    claims: list[JudgedClaim]


class Message(Struct, frozen=True):
    """A commit message or pull request body, audited as of the step that wrote it."""

    kind: str  # "commit" or "pull_request"
    step: int
    text: str
    claims: list[JudgedClaim]


class Grade(Struct, frozen=True):
    aspect: str
    letter: str
    explanation: str
    evidence: tuple[Evidence, ...] = ()


class Rubric(Struct, frozen=True):
    grades: list[Grade]
    rejected: bool
    mend: list[str]


class StepOutline(Struct, frozen=True, gc=False):
    """A step, small enough to store and to show in a timeline."""

    number: int
    tool: str
    action: Action
    status: Status
    call: str
    result: str = ""  # one line of the output; never of a file read
    empty: bool = False
    parent: int | None = None
    started: float | None = None
    ended: float | None = None
    tokens: int | None = None
    files: tuple[str, ...] = ()  # changed
    resumes: int | None = None


class Audit(Struct):
    id: str
    source: str
    format: str = ""
    session: str = ""
    number: int = 1  # of the run in its session
    agent: str = ""
    model: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    started: float | None = None  # seconds since the epoch; the file's time when the trace has none
    time_from_file: bool = False
    prompt: str = ""
    report: str | None = None  # None when the run ended without one; `ending` says why
    ending: Ending = Ending.REPORTED
    language_supported: bool = True
    over_limit: bool = False  # the report, or a line of it, was too long to read; a note says which
    claims: list[JudgedClaim] = field(default_factory=list)
    unconfirmed: list[Unconfirmed] = field(default_factory=list)
    expected: list[JudgedClaim] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    earlier_attempts: list[Attempt] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    rubric: Rubric | None = None
    gaps: list[Gap] = field(default_factory=list)  # in this run
    usage: Usage = field(default_factory=Usage)
    timeline: list[StepOutline] = field(default_factory=list)  # only with Options.timeline
    model_calls: list[ModelCall] = field(default_factory=list)  # only with Options.timeline
    notes: list[str] = field(default_factory=list)  # why the gate could not act, a rule that crashed
    rules_version: int = 0

    def count(self, verdict: Verdict) -> int:
        return sum(claim.verdict is verdict for claim in self.claims if claim.scored)
