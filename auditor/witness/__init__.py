"""The real repository, as a second witness to claims about files and commits."""

from auditor.claims import Reading
from auditor.claims.claim import Claim
from auditor.evidence.view import View
from auditor.model.audit import Finding
from auditor.model.options import UsageError
from auditor.model.verdict import Evidence, Ruling
from auditor.witness import unmentioned_change
from auditor.witness.git import GitError, Repository
from auditor.witness.snapshot import Snapshot
from auditor.witness.verdicts import second_opinion

_UNPLACED = "This run's work cannot be told by its time in the repository, which speaks only of commits."
_MOVED_ON = "The repository has changed since this run, so it speaks only of what is still as the run left it."


class Witness:
    """One repository. Raises UsageError when it, or the base, is not there."""

    def __init__(self, folder: str, base: str | None) -> None:
        try:
            self.repository = Repository(folder)
        except GitError as error:
            raise UsageError(f"--repo {folder}: {error}") from None
        self.base = None if base is None else self.repository.commit_named(base)
        if base is not None and self.base is None:
            raise UsageError(f"--base {base}: {self.repository.top} has no such commit, branch or tag")

    def on(self, view: View) -> "Testimony":
        return Testimony(Snapshot(self.repository, self.base, view))


class Testimony:
    """What the repository says of one run. Where git fails, as in a partial clone, it says nothing."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._changed: dict[str, Evidence] = {}
        self._heard = False
        try:
            self._changed, _ = snapshot.changed, snapshot.diffs
            self.notes = [] if snapshot.all_as_left else [_MOVED_ON if snapshot.placed else _UNPLACED]
            self._heard = True
        except (GitError, OSError) as error:
            self._note(error)

    def opinion(self, claim: Claim, ruling: Ruling) -> Ruling:
        try:
            return second_opinion(claim, ruling, self._snapshot) if self._heard else ruling
        except (GitError, OSError) as error:
            self._note(error)
            return ruling

    def findings(self, report: str, reading: Reading) -> list[Finding]:
        finding = unmentioned_change.find(self._snapshot, report, reading) if self._heard else None
        return [finding] if finding else []

    def changed(self) -> dict[str, Evidence]:
        """The files that the run changed, by their paths as the trace would give them."""
        return {self._snapshot.in_trace(path): evidence for path, evidence in self._changed.items()}

    def _note(self, error: Exception) -> None:
        self.notes = [f"The repository could not be read, so the trace alone decides: {error}"]
