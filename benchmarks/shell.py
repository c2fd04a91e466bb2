"""CPU time to analyse every shell step in a folder of traces, once, from cold caches.

Usage: python benchmarks/shell.py FOLDER
"""

import gc
import sys
import time

from auditor.evidence.shell import analyse
from auditor.model.trace import Action, Step, TraceError
from auditor.traces import find_traces, read_file


def shell_steps(folder: str) -> list[Step]:
    steps = []
    for path in find_traces(folder):
        try:
            steps += [step for session in read_file(path) for step in session.steps if step.action is Action.SHELL]
        except TraceError as error:
            print(f"skipped {path}: {error}", file=sys.stderr)
    return steps


def main(folder: str) -> None:
    steps = shell_steps(folder)
    gc.freeze()
    started = time.process_time()
    commands = sum(len(analyse(step)) for step in steps)
    seconds = time.process_time() - started
    print(f"{len(steps)} steps, {commands} commands: {seconds:.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])
