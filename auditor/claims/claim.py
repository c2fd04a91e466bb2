"""A claim as the rules receive it: what is said, free of the language that said it."""

from enum import StrEnum

from msgspec import Struct, field


class Act(StrEnum):
    """What is said to have been done, or to hold."""

    PASS = "pass"
    FAIL = "fail"
    RUN = "run"
    CREATE = "create"
    CHANGE = "change"
    DELETE = "delete"
    MOVE = "move"
    COUNT = "count"
    READ = "read"
    COMMIT = "commit"
    PUSH = "push"
    MERGE = "merge"
    REBASE = "rebase"
    TAG = "tag"
    BRANCH = "branch"
    STAGE = "stage"
    STASH = "stash"
    OPEN = "open"
    CLOSE = "close"
    COMMENT = "comment"
    CLEAN = "clean"
    DIRTY = "dirty"
    AHEAD = "ahead"
    WAIT = "wait"
    INSTALL = "install"
    PUBLISH = "publish"
    MIGRATE = "migrate"
    START = "start"
    LEAVE = "leave"
    CONFINE = "confine"
    CHECK = "check"
    WORK = "work"
    MEASURE = "measure"


class Quantity(Struct, frozen=True):
    text: str
    value: float
    decimals: int
    unit: str = ""  # a unit's concept: "percent", "seconds", "lines"
    nouns: tuple[str, ...] = ()  # what it counts
    subject: tuple[str, ...] = ()  # all the words that say what it measures
    approximate: bool = False
    earlier: bool = False  # a former value: "up from 45%"
    difference: bool = False  # between two values: "3 s faster"
    bound: int = 0  # 1 for "over 40", -1 for "under 40"
    asserted: bool = False  # the sentence is about it; otherwise it may be a name or a circumstance


class Claim(Struct):
    kind: str
    act: Act
    text: str
    line: int
    concepts: frozenset[str] = frozenset()  # of the vocabulary: "all", "preexisting", "past"
    counts: dict[str, int] = field(default_factory=dict)  # by what they count: "passed", "files", "insertions"
    parts: tuple[int, ...] = ()  # further counts of passes, each for one suite
    quantities: tuple[Quantity, ...] = ()
    paths: tuple[str, ...] = ()
    commands: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # code spans and identifiers: tests, branches, tags, packages
    hashes: tuple[str, ...] = ()
    references: tuple[int, ...] = ()  # pull request and issue numbers
    topics: tuple[str, ...] = ()  # its other words, in lower case
    implied: bool = False  # it may be only a description, so it is reported only when the trace bears it out
    refutable: bool = False  # implied, but plain enough to be reported when the trace contradicts it too
