"""Whole processes timed in turns, so that a change in the machine's load falls on all of them."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

PEER = "proof-of-done"


class Sample(NamedTuple):
    wall_ms: float
    cpu_ms: float  # workers included
    peak_mb: float  # of the largest process


def our_program(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def apart(write: Callable[[], object]) -> None:
    """Prepare an input in another process, as what this one ever held counts in its children's peak memory."""
    process = get_context("fork").Process(target=write)
    process.start()
    process.join()
    if process.exitcode:
        sys.exit("the input could not be written")


def run(
    command: Sequence[str], project: Path, *, stdin: str = os.devnull, one_core: bool = False
) -> tuple[Sample, Path]:
    """Run in a project whose parent is the home. Also gives the file that holds what it printed."""
    environment = {"PATH": os.defpath, "HOME": str(project.parent), "CLAUDE_PROJECT_DIR": str(project)}
    pin = (lambda: os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])) if one_core else None
    printed = project.parent / "printed"
    with open(stdin) as given, printed.open("w") as taken:
        started = time.perf_counter()
        with subprocess.Popen(command, stdin=given, stdout=taken, cwd=project, env=environment, preexec_fn=pin) as call:
            usage = os.wait4(call.pid, 0)[2]
            wall = time.perf_counter() - started
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Sample(wall * 1000, (usage.ru_utime + usage.ru_stime) * 1000, peak_bytes / 1e6), printed


def medians(calls: Mapping[str, Callable[[], Sample]], repeats: int) -> dict[str, Sample]:
    """A first round warms the caches, and is not counted."""
    rounds = [[call() for call in calls.values()] for _ in range(repeats + 1)][1:]
    samples = zip(calls, zip(*rounds, strict=True), strict=True)
    return {name: Sample(*map(statistics.median, zip(*taken, strict=True))) for name, taken in samples}


def print_table(title: str, samples: Mapping[str, Sample], base: str = PEER) -> None:
    print(f"\n{title:34}{'wall ms':>9}{'CPU ms':>9}{'peak MB':>9}   as a multiple of {base}")
    for name, sample in samples.items():
        ratios = "".join(f"{own / other:7.2f}" for own, other in zip(sample, samples[base], strict=True))
        print(f"  {name:32}" + "".join(f"{figure:9.0f}" for figure in sample) + ratios * (name != base), flush=True)
