"""A script as a graph: each stop leads to one later stop when it succeeds and to one when it fails.

Edge 2n leaves stop n on success and edge 2n + 1 on failure. The two ends follow the last stop in the same order.
"""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from auditor.evidence.shell.types import Command, Effects, Outcome

Edges: TypeAlias = list[int]
Probe: TypeAlias = tuple[Edges, Edges]  # the edges on which a saved `$?` is zero, and those on which it is not


class Stop(Struct, gc=False):
    command: Command
    effects: Effects
    index: int  # in the graph, which also has stops that are no commands
    errors_shown: bool = True
    repeats: bool = False  # it runs any number of times, or beside the script, so no status is its own
    runs_with: int = -1  # the first stop of its pipeline
    marker: str = ""  # the line that it prints straight to the result; with probes, UNKNOWN stands for each number
    probes: tuple[Probe, ...] = ()


class Flow(Struct, gc=False):
    stops: list[Stop]
    targets: tuple[int, ...]  # by edge
    impossible: tuple[int, ...]  # edges: `true` never fails
    exit_probe: Probe | None  # the saved status that the script exits with
    printers: list[Stop]  # those with a marker
    cwd: str  # where it leaves the shell


class Route(Struct, frozen=True, gc=False):
    """What holds on every way through the graph that agrees with the evidence."""

    outcomes: list[Outcome]
    all_ok: bool
    printed_before: list[int]  # a bit for each number of marker lines that may precede the stop


@lru_cache(maxsize=2048)
def follow(
    targets: tuple[int, ...],
    banned: tuple[int, ...],
    succeeded: bool | None,
    prints: tuple[tuple[int, int], ...],
    printed: int,
    aborts: tuple[int, ...],
) -> Route | None:
    """None when no way agrees.

    A way must avoid the banned edges, print all `printed` marker lines in order, and reach the right end or break off
    at one of the `aborts`. `prints` gives, for each stop that prints a marker, a bit for each line it may have made.
    """
    count = len(targets) // 2
    lines_of, closed = dict(prints), set(banned)
    edges = [(edge, target) for edge, target in enumerate(targets) if edge not in closed]
    forward = [1] + [0] * (count + 1)
    leaving = [0] * count
    for edge, target in edges:
        stop = edge // 2
        leaving[stop] = (forward[stop] & lines_of[stop]) << 1 if stop in lines_of else forward[stop]
        forward[target] |= leaving[stop]
    live = [0] * count + [(succeeded is not False) << printed, (succeeded is not True) << printed]
    broken = {stop for stop in aborts if forward[stop] >> printed}
    for stop in broken:
        live[stop] = 1 << printed
    taken = [0] * len(targets)  # the target, on edges that some way takes
    for edge, target in reversed(edges):
        stop = edge // 2
        if shared := leaving[stop] & live[target]:
            live[stop] |= shared >> (stop in lines_of)
            taken[edge] = target
    outcomes = _outcomes(taken, broken, succeeded is False)
    return Route(outcomes, outcomes.count(Outcome.OK) == count, live[:count]) if live[0] else None


def _outcomes(taken: list[int], broken: set[int], step_failed: bool) -> list[Outcome]:
    count = len(taken) // 2
    fatal = [False] * count + [False, True]  # whether the step then fails with no other command failing
    for stop in reversed(range(count)):
        fatal[stop] = not taken[2 * stop + 1] and fatal[taken[2 * stop]]
    outcomes, furthest = [], 0
    for stop in range(count):
        on_success, on_failure = taken[2 * stop], taken[2 * stop + 1]
        if stop in broken:
            on_failure = count + 1
        if not on_success and not on_failure:
            outcomes.append(Outcome.NOT_RUN)
        elif furthest <= stop and not (on_success and on_failure):
            outcomes.append(Outcome.OK if on_success else Outcome.FAILED)
        elif step_failed and on_failure != on_success and fatal[on_failure]:
            outcomes.append(Outcome.SUSPECT)
        else:
            outcomes.append(Outcome.UNKNOWN)
        furthest = max(furthest, on_success, on_failure)
    return outcomes
