"""Splits the lines of one tool into its runs."""

from msgspec.structs import replace

from auditor.evidence.tools.lines import Hit
from auditor.evidence.tools.tally import summarise
from auditor.evidence.tools.tasks import read_task
from auditor.evidence.tools.types import Summary

# Closing lines further apart than this, in characters, belong to different runs.
_FURTHEST = 4000


class Runs:
    """Takes, in order, the lines that one tool printed under one prefix."""

    def __init__(self) -> None:
        self._done: list[Summary] = []
        self._ends: list[Hit] = []
        self._singles: list[Hit] = []
        self._said: set[object] = set()
        self._waiting: list[Hit] = []  # single results since the last closing line
        self._failure_waits = False
        self._plan: Hit | None = None

    def add(self, hit: Hit) -> None:
        line = hit.form.line
        if task := hit.groups.get("task"):
            self._add_failed_task(hit, task)
        elif line.role == "start":
            self.finish()
        elif line.role == "plan":
            if self._plan:
                self.finish()
            self._plan = hit
        elif line.role != "end":
            self._waiting.append(hit)
            self._failure_waits |= hit.is_fault
        # A bare `FAIL` after a named failure adds nothing, and comes before the line that tells whose run it is.
        elif not (line.weak and line.fails and self._failure_waits):
            self._add_end(hit)

    def finish(self) -> list[Summary]:
        if self._ends and self._ends[-1].form.line.adds:
            self._take_waiting()
        self._close()
        self._take_waiting()
        if summary := self._without_closing_line():
            self._done.append(summary)
            self._singles = []
        self._plan = None
        self._close()
        return self._done

    def _without_closing_line(self) -> Summary | None:
        """TAP is complete when it meets its plan, and `pytest -qq` when its progress marks reach 100%."""
        singles = self._singles
        if self._plan and int(self._plan.groups["planned"]) == len(singles):
            return summarise([self._plan], singles)
        ends = [hit for hit in singles if hit.groups.get("fails") or hit.groups.get("finished")]
        if ends and not any(hit.is_fault for hit in singles):
            return replace(summarise(ends, singles), partial=True)
        return None

    def _add_failed_task(self, hit: Hit, name: str) -> None:
        task = read_task(name, set())
        if task and len(task.kinds) == 1:
            self._done.append(summarise([], [hit], *task.kinds))

    def _add_end(self, hit: Hit) -> None:
        said = _statement(hit)
        if self._ends and (said in self._said or not self._follows(hit)):
            self._close()
        if said is not None:
            self._said.add(said)
        self._ends.append(hit)
        self._take_waiting()

    def _take_waiting(self) -> None:
        self._singles += self._waiting
        self._waiting, self._failure_waits = [], False

    def _follows(self, hit: Hit) -> bool:
        last = self._ends[-1]
        if last.form.line.adds or last.form.line.grows:
            return hit.form is last.form or hit.form.line.adds or hit.form.rank > last.form.rank
        return hit.form.rank >= last.form.rank and hit.offset - last.offset < _FURTHEST

    def _close(self) -> None:
        ends, singles = self._ends, self._singles
        if not ends and not singles:
            return
        self._ends, self._singles, self._said = [], [], set()
        faults = [hit for hit in singles if hit.is_fault]
        if faults and not any(hit.fails or hit.form.line.adds for hit in ends):
            # No closing line owns these failures: theirs was cut off.
            if not all(hit.form.line.weak for hit in faults):
                self._done.append(summarise([], faults))
            singles = []
        if self._shows_result(ends, singles):
            self._done.append(summarise(ends, singles))

    def _shows_result(self, ends: list[Hit], singles: list[Hit]) -> bool:
        if all(hit.form.line.aside for hit in ends):
            return False
        failed = any(hit.fails for hit in ends)
        if not failed and any(hit.form.line.role == "entry" and hit.offset < ends[0].offset for hit in singles):
            return False  # the heading of that list was cut off, and it may have counted failures
        return len(ends) > 1 or not ends[0].form.line.weak or bool(singles) or (failed and bool(self._waiting))


def _statement(hit: Hit) -> object:
    """What a closing line states. A run states nothing twice."""
    if hit.form.line.adds or hit.form.line.grows:
        return hit.groups.get("part") or None
    return hit.form.rank, *(hit.counts if hit.form.line.weak else ())
