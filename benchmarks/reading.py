"""How fast the traces in a folder are read on one core, and how much memory one long session takes.

python benchmarks/reading.py FOLDER [--session-mb 100]
"""

import argparse
import json
import multiprocessing
import os
import re
import tempfile
import time
from collections import Counter

from auditor.model.trace import TraceError
from auditor.traces import find_traces, read_file

MEGABYTE = 1e6
IDS = re.compile(rb'("(?:uuid|parentUuid|id|tool_use_id|parentToolUseID)": ?"[^"]+)"')
SESSION_ID = re.compile(rb'("sessionId": ?")[^"]+"')


def timed_read(path):
    start = time.process_time()
    sessions = read_file(path)
    return sessions, time.process_time() - start


def measure_folder(folder, repeats):
    """Print a row a format, from each file's best time. Return the plain Claude transcripts."""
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
    return [path for path in files.get("claude-transcript", []) if is_json_lines(path)]


def is_json_lines(path):
    with open(path, "rb") as file:
        return file.read(2) == b'{"'


def join_into_one_session(paths, target, size):
    """Real rows, with ids made distinct, until the file has that many bytes."""
    copy = 0
    while target.tell() < size:
        with open(paths[copy % len(paths)], "rb") as file:
            for line in file:
                target.write(SESSION_ID.sub(rb'\1long"', IDS.sub(rb'\1-%d"' % copy, line.rstrip())) + b"\n")
        copy += 1
    target.flush()


def measure_session(path):
    sessions, seconds = timed_read(path)
    with open("/proc/self/status") as status:
        peak = next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024
    figures = {"MB": round(os.path.getsize(path) / MEGABYTE), "steps": sum(len(it.steps) for it in sessions)}
    print("one session:", json.dumps(figures | {"seconds": round(seconds, 2), "peak MB": round(peak / MEGABYTE)}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--session-mb", type=int, default=100, help="0 skips the long session, which needs Linux")
    arguments = parser.parse_args()
    transcripts = measure_folder(arguments.folder, arguments.repeats)
    if transcripts and arguments.session_mb:
        with tempfile.NamedTemporaryFile(suffix=".jsonl") as target:
            join_into_one_session(transcripts, target, arguments.session_mb * MEGABYTE)
            fresh = multiprocessing.get_context("spawn").Process(target=measure_session, args=(target.name,))
            fresh.start()
            fresh.join()


if __name__ == "__main__":
    main()
