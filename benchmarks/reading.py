"""How fast the traces in a folder are read on one core, by format.

python benchmarks/reading.py FOLDER
"""

import argparse
import os
import time
from collections import Counter

from auditor.model.trace import TraceError
from auditor.traces import find_traces, read_file

MEGABYTE = 1e6


def timed_read(path):
    start = time.process_time()
    sessions = read_file(path)
    return sessions, time.process_time() - start


def measure_folder(folder, repeats):
    """Print a row a format, from each file's best time."""
    sizes, seconds, steps, files = Counter(), Counter(), Counter(), {}
    for path in find_traces(folder):
        try:
            sessions, best = min((timed_read(path) for _ in range(repeats)), key=lambda result: result[1])
        except TraceError:
            continue
        name = sessions[0].format
        files.setdefault(name, []).append(path)
        sizes[name] += os.path.getsize(path) / MEGABYTE
        seconds[name] += best
        steps[name] += sum(len(session.steps) for session in sessions)
    for name, size in sizes.most_common():
        counts = f"{len(files[name]):4} files {size:6.1f} MB {steps[name]:6} steps"
        print(f"{name:18} {counts} {seconds[name]:6.2f} s {size / seconds[name]:5.0f} MB/s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    measure_folder(arguments.folder, arguments.repeats)
