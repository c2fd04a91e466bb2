"""A check, as its command announces it and as its output sums it up."""

from msgspec import Struct

from auditor.model.verdict import Kind


class Invocation(Struct, frozen=True, gc=False):
    tool: str  # "pytest", or the task behind a wrapper: "npm run test:e2e"
    kinds: frozenset[Kind]  # what a pass shows; empty for a formatter that only rewrites
    languages: frozenset[str] = frozenset()  # empty when unknown
    targets: tuple[str, ...] = ()  # files, folders, packages or workspaces that it was given
    narrowed: bool = False  # to named files or by a name filter; a folder or package is not narrow
    name_filter: str = ""
    silent: bool = False  # prints nothing of its own when it passes
    formats: bool = False  # about layout only: prettier, gofmt, `ruff format`
    rewrites: bool = False  # may reformat or fix files
    wrapper: bool = False  # known only by a task's or script's name, so it may run other checks too
    guessed: bool = False  # an unknown program with a check's subcommand, which may be the one under development


class Summary(Struct, frozen=True, gc=False):
    """One run's result. Counts are None where the output gives none."""

    tool: str
    kind: Kind
    ok: bool
    line: str  # the deciding line of the output
    offset: int  # of that line
    languages: frozenset[str] = frozenset()
    passed: int | None = None
    failed: int | None = None  # tests that failed or errored; a checker's errors
    skipped: int | None = None
    deselected: int | None = None
    warnings: int | None = None
    files: int | None = None  # test files, suites or packages run; files checked
    files_failed: int | None = None
    assertions: int | None = None
    empty: bool = False  # no test ran
    formats: bool = False  # about layout only
    partial: bool = False  # pieced together from single results or diagnostics, with no closing line
    parts: tuple[tuple[str, int], ...] = ()  # passes by file, package or binary
