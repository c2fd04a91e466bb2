"""Works out how each command of a step ended, and where its output lies."""

from functools import lru_cache

from auditor.evidence.shell.complaints import read_complaints
from auditor.evidence.shell.flow import Flow, Route, follow
from auditor.evidence.shell.markers import NO_MARKERS, Markers, find_markers
from auditor.evidence.shell.script import flow_of
from auditor.evidence.shell.types import Outcome, Part
from auditor.model.trace import Status, Step

_FINISHED = (Status.OK, Status.FAILED, Status.UNKNOWN)
_SUCCEEDED = {Status.OK: True, Status.FAILED: False}


def analyse(step: Step) -> list[Part]:
    """Every simple command of the step, in order. Commands and effects are shared between calls: do not change them."""
    flow = _flow(step.command, step.cwd, step.powershell)
    route = follow(flow.targets, flow.impossible, True, (), 0, ()) if step.status is Status.OK else None
    if not (route and route.all_ok):  # the status alone does not settle it
        route = _route(flow, step)[0] if flow.stops and step.status in _FINISHED else None
    if route is None:
        outcome = Outcome.NOT_RUN if step.status is Status.DENIED else Outcome.UNKNOWN
        return [Part(stop.command, outcome, stop.effects) for stop in flow.stops]
    parts, outcomes, not_run = [], route.outcomes, Outcome.NOT_RUN
    for stop in flow.stops:
        outcome = outcomes[stop.index]
        if outcome is not_run:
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
    route, markers = _route(flow, step) if flow.printers else (None, NO_MARKERS)
    if route is None or not markers.spans:
        return [(0, size)] * len(parts)
    starts = [0] + [min(end + 1, size) for _, end in markers.spans] + [size]  # a last marker may be missing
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


@lru_cache(maxsize=4096)
def _flow(command: str, cwd: str, powershell: bool) -> Flow:
    if powershell:
        from auditor.evidence.shell.powershell import as_posix

        command = as_posix(command)
    return flow_of(command, cwd)


def _route(flow: Flow, step: Step) -> tuple[Route | None, Markers]:
    """The ways through the script that agree with the step. Evidence that fits none is dropped, the weakest first."""
    status, output = step.status, step.output
    finished = status in _FINISHED
    succeeded = _SUCCEEDED.get(status, None if step.exit_code is None else step.exit_code == 0) if finished else False
    whole = finished and step.gap is None and step.resumes is None
    certain = flow.impossible
    if flow.exit_probe and finished and succeeded is not None:
        certain += tuple(flow.exit_probe[succeeded])
    markers = find_markers(flow.printers, output, whole) if flow.printers else NO_MARKERS
    complaints = read_complaints(flow.stops, output, whole)
    aborts = () if succeeded else complaints.aborts if finished else _anywhere(flow)
    blamed, cleared = complaints.blamed, complaints.cleared
    banned = (*certain, *markers.banned, *blamed, *cleared)
    if route := follow(flow.targets, banned, succeeded, markers.prints, len(markers.spans), aborts):
        return route, markers
    attempts = [(markers, cleared, aborts)]
    if not succeeded:  # something that the script does not show ended it
        attempts.append((markers, cleared, _anywhere(flow)))
    attempts += (markers, [], aborts), (NO_MARKERS, blamed + cleared, aborts), (NO_MARKERS, [], aborts)
    for markers, guessed, aborts in attempts:
        banned = (*certain, *markers.banned, *guessed)
        if route := follow(flow.targets, banned, succeeded, markers.prints, len(markers.spans), aborts):
            return route, markers
    return None, NO_MARKERS


def _anywhere(flow: Flow) -> tuple[int, ...]:
    return tuple([stop.index for stop in flow.stops])


def folder_after(step: Step) -> str:
    """Where the step leaves the shell."""
    return _flow(step.command, step.cwd, step.powershell).cwd
