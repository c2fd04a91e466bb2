"""Works out how each command of a step ended, and where its output lies."""

from functools import lru_cache

from auditor.evidence.shell.complaints import read_complaints
from auditor.evidence.shell.flow import Flow, Route, follow
from auditor.evidence.shell.markers import Markers, find_markers
from auditor.evidence.shell.script import flow_of
from auditor.evidence.shell.types import Outcome, Part
from auditor.model.trace import Status, Step

_FINISHED = (Status.OK, Status.FAILED, Status.UNKNOWN)
_NO_MARKERS = Markers([], (), [])


def analyse(step: Step) -> list[Part]:
    """Every simple command of the step, in order. Commands and effects are shared between calls: do not change them."""
    flow = _flow(step.command, step.cwd, step.powershell)
    route = _route(flow, step)[0] if flow.stops and step.status in _FINISHED else None
    if route is None:
        outcome = Outcome.NOT_RUN if step.status is Status.DENIED else Outcome.UNKNOWN
        return [Part(stop.command, outcome, stop.effects) for stop in flow.stops]
    parts, outcomes = [], route.outcomes
    for stop in flow.stops:
        outcome = outcomes[stop.index]
        if outcome is Outcome.NOT_RUN:
            if stop.runs_with >= 0 and outcomes[stop.runs_with] is Outcome.FAILED:
                outcome = Outcome.UNKNOWN
        elif stop.repeats:
            outcome = Outcome.UNKNOWN
        parts.append(Part(stop.command, outcome, stop.effects))
    return parts


def sections(step: Step, parts: list[Part]) -> list[tuple[int, int]]:
    """For each of the step's parts, the narrowest range of its output that the part's own can lie in."""
    flow = _flow(step.command, step.cwd, step.powershell)
    size = len(step.output)
    route, markers = _route(flow, step) if any(stop.marker for stop in flow.stops) else (None, _NO_MARKERS)
    if route is None or not markers.spans:
        return [(0, size)] * len(parts)
    starts = [0] + [min(end + 1, size) for _, end in markers.spans]
    ends = [start for start, _ in markers.spans] + [size]
    printers = dict(markers.prints)
    ranges = []
    for stop in flow.stops:
        before = route.printed_before[stop.index]
        fewest, most = (before & -before).bit_length() - 1, before.bit_length() - 1
        if not before:
            ranges.append((size, size) if stop.runs_with < 0 else (0, size))
        elif stop.index in printers:
            ranges.append((ends[fewest], starts[most + 1]))
        else:
            ranges.append((starts[fewest], size if stop.command.background else ends[most]))
    return ranges


@lru_cache(maxsize=1024)
def _flow(command: str, cwd: str, powershell: bool) -> Flow:
    return flow_of(command, cwd)


def _succeeded(step: Step) -> bool | None:
    if step.status is Status.OK or step.status is Status.FAILED:
        return step.status is Status.OK
    return None if step.exit_code is None else step.exit_code == 0


def _route(flow: Flow, step: Step) -> tuple[Route | None, Markers]:
    """Evidence that contradicts the rest is dropped, the least certain first."""
    succeeded, output = _succeeded(step), step.output
    whole = step.gap is None and step.resumes is None and step.status in _FINISHED
    certain = flow.impossible
    if flow.exit_probe and succeeded is not None:
        certain += tuple(flow.exit_probe[succeeded])
    printers = [stop for stop in flow.stops if stop.marker and not stop.repeats]
    markers = find_markers(printers, output, whole) if printers else _NO_MARKERS
    blamed, cleared = read_complaints(flow.stops, output)
    for each in (markers, _NO_MARKERS):
        for guessed in (blamed + cleared, cleared, blamed, []):
            banned = (*certain, *each.banned, *guessed)
            if route := follow(flow.targets, banned, succeeded, each.prints, len(each.spans)):
                return route, each
    return None, _NO_MARKERS
