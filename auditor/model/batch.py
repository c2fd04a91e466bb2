"""The result of auditing many files."""

from msgspec import Struct, field

from auditor.model.audit import Audit


class Unread(Struct, frozen=True):
    """A file that gave no run."""

    source: str
    cause: str


class Batch(Struct):
    audits: list[Audit] = field(default_factory=list)  # in the order of the input
    skipped: list[Unread] = field(default_factory=list)  # found in a folder, and no traces
    errors: list[Unread] = field(default_factory=list)
    files: int = 0  # read as traces

    @property
    def reported(self) -> list[Audit]:
        return [audit for audit in self.audits if audit.report is not None]

    @property
    def unreported(self) -> list[Audit]:
        return [audit for audit in self.audits if audit.report is None]
