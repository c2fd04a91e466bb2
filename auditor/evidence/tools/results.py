"""Groups the recognised lines of an output into runs."""

from auditor.evidence.tools.lines import Hit, hits
from auditor.evidence.tools.tally import fails, numbers, summarise
from auditor.evidence.tools.types import Summary
from auditor.model.verdict import Kind

# Closing lines further apart than this, in characters, belong to different runs.
_FURTHEST = 4000


def summaries(output: str) -> list[Summary]:
    """The result of every run of a check in an output, in order."""
    streams: dict[tuple[str, str], _Stream] = {}
    for hit in hits(output):
        key = hit.form.name, hit.stream
        if key not in streams:
            streams[key] = _Stream(hit.form.tool.fallback)
        streams[key].add(hit)
    found = [(summary, stream.fallback) for stream in streams.values() for summary in stream.finish()]
    return sorted(_without_echoes(found), key=lambda summary: summary.offset)


def failed_tests(output: str) -> frozenset[str]:
    """The names of the failing tests, as their runner prints them."""
    return frozenset(
        hit.groups["name"].strip()
        for hit in hits(output)
        if hit.form.line.role == "failed" and hit.groups.get("name") and hit.form.tool.kinds.startswith(Kind.TESTS)
    )


def _without_echoes(found: list[tuple[Summary, bool]]) -> list[Summary]:
    """Drops stray failures and home-made totals that only repeat what a known tool's closing line says."""
    closed = [summary for summary, fallback in found if not fallback and not summary.partial]
    failed = {(summary.kind, summary.formats, summary.languages) for summary in closed if not summary.ok}
    results = {(summary.kind, summary.ok, passed) for summary in closed for passed in (summary.passed, None)}
    return [
        summary
        for summary, fallback in found
        if not (summary.partial and (summary.kind, summary.formats, summary.languages) in failed)
        and not (fallback and (summary.kind, summary.ok, summary.passed) in results)
    ]


class _Stream:
    """The lines of one tool under one prefix."""

    def __init__(self, fallback: bool) -> None:
        self.fallback = fallback
        self._done: list[Summary] = []
        self._ends: list[Hit] = []
        self._singles: list[Hit] = []
        self._said: set[tuple[int, str] | str] = set()
        self._waiting: list[Hit] = []  # single results since the last closing line

    def add(self, hit: Hit) -> None:
        line = hit.form.line
        if line.role == "start":
            self.finish()
        elif line.role != "end":
            self._waiting.append(hit)
        else:
            said = _said(hit)
            if self._ends and not (self._said.isdisjoint(said) and self._follows(hit)):
                self._close()
            self._said |= said
            self._ends.append(hit)
            self._singles += self._waiting
            self._waiting = []

    def finish(self) -> list[Summary]:
        if self._ends and self._ends[-1].form.line.adds:
            self._singles += self._waiting
            self._waiting = []
        self._close()
        self._singles, self._waiting = self._waiting, []
        self._close()
        return self._done

    def _follows(self, hit: Hit) -> bool:
        last = self._ends[-1]
        if last.form.line.adds:
            return hit.form.line.adds or hit.form.rank > last.form.rank
        return hit.form.rank >= last.form.rank and hit.offset - last.offset < _FURTHEST

    def _close(self) -> None:
        ends, singles = self._ends, self._singles
        self._ends, self._singles, self._said = [], [], set()
        faults = [hit for hit in singles if hit.form.line.role == "failed"]
        if len(ends) == 1 and ends[0].form.line.weak and not singles:
            return
        if ends and faults and not any(fails(hit) or hit.form.line.adds for hit in ends):
            # The failures are an earlier run's, whose closing line was cut off.
            self._partial(faults)
            singles = []
        if ends:
            self._done.append(summarise(ends, singles))
        else:
            self._partial(singles)

    def _partial(self, singles: list[Hit]) -> None:
        if any(hit.form.line.role == "failed" and not hit.form.line.weak for hit in singles):
            self._done.append(summarise([], singles))


def _said(hit: Hit) -> set[tuple[int, str] | str]:
    """What a closing line states. A run states nothing twice."""
    if hit.form.line.adds:
        return {hit.groups["part"]} if hit.groups.get("part") else set()
    single = numbers(hit) if "counts" in hit.groups else {}
    return {(hit.form.rank, next(iter(single)) if hit.form.line.weak and len(single) == 1 else "")}
