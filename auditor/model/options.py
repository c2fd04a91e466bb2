"""What a caller may ask of an audit."""

from msgspec import Struct, field

from auditor.model.verdict import Ruling


class UsageError(Exception):
    """The call or a settings file is wrong. The message says what to change."""


class Options(Struct, frozen=True, kw_only=True):
    agent: str = ""
    labels: dict[str, str] = field(default_factory=dict)
    expect: tuple[str, ...] = ()
    report: str | None = None  # replaces, or supplies, the last run's report
    last: int | None = None  # audit only each session's last runs
    timeline: bool = False
    redact: tuple[str, ...] = ()  # the user's own patterns, besides the built-in ones
    scope: tuple[str, ...] = ()  # where the agent may work, besides the project
    rules: tuple[str, ...] = ()  # files with the user's own rules
    contract: str | None = None
    repo: str | None = None
    base: str | None = None
    rerun: bool = False
    rerun_results: dict[str, Ruling] = field(default_factory=dict)  # by command; the engine fills it in
