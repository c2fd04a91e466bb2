"""Time `auditor audit` and `audit_file` beside proof-of-done 0.1.1, whole process, and their growth with the input.

    python -m venv /tmp/pod && /tmp/pod/bin/pip install proof-of-done==0.1.1
    python benchmarks/audit.py /tmp/pod FOLDER

FOLDER holds Claude Code transcripts. Both tools print JSON, and every call starts with an empty home and an empty
history. One long session is the folder's rows joined. The other is one synthetic run, which suits the peer best: its
time grows faster than the number of runs. Pinning to one core needs Linux.
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from sessions import join_transcripts, write_run, write_session
from timing import PEER, Sample, apart, medians, our_program, print_table, run

WORK = ("folder", "session", "joined", "small", "growth")
LONG_SESSION = 100_000_000
TASKS_IN_100_MB = 1230
SMALL_FILE = 30_000
API = """
import auditor, os, sys
from auditor.traces import find_traces
paths = find_traces(sys.argv[1]) if os.path.isdir(sys.argv[1]) else sys.argv[1:]
print(sum(len(auditor.audit_file(path)) for path in paths))
"""


def call(*command: str, one_core: bool = False, again: bool = False) -> Sample:
    with tempfile.TemporaryDirectory() as home:
        project = Path(home, "project")
        project.mkdir()
        for _ in range(1 + again):
            sample, printed = run(command, project, one_core=one_core)
        if not printed.stat().st_size:
            sys.exit(f"{command[0]} printed nothing")
    return sample


def audit(path: Path, *flags: str, **how: bool) -> Callable[[], Sample]:
    return partial(call, our_program("auditor"), "audit", str(path), "--format", "json", *flags, **how)


def compare(title: str, path: Path, peer: Path, repeats: int) -> None:
    calls = {
        PEER: partial(call, str(peer / "bin" / PEER), "audit", str(path), "--format", "json"),
        "auditor audit": audit(path),
        "  --no-record": audit(path, "--no-record"),
        "  on one core": audit(path, one_core=True),
        "  on one core, --no-record": audit(path, "--no-record", one_core=True),
        "  recorded before": audit(path, again=True),
        "audit_file()": partial(call, sys.executable, "-c", API, str(path)),
    }
    print_table(title, medians(calls, repeats))


def write_folder(folder: Path, files: int) -> None:
    folder.mkdir()
    for seed in range(files):
        write_session(folder / f"{seed}.jsonl", SMALL_FILE, seed=seed)


def measure_growth(scratch: Path, repeats: int) -> None:
    writers: dict[str, Callable[[Path, int], object]] = {
        "steps": lambda path, times: write_run(path, tasks=100 * times),
        "runs": lambda path, times: write_session(path, 8_000_000 * times),
        "claims": lambda path, times: write_run(path, claims=150 * times),
        "files": lambda path, times: write_folder(path, 100 * times),
    }
    for what, write in writers.items():
        calls = {}
        for times in (1, 10):
            apart(partial(write, scratch / f"{what}-{times}", times))
            calls[f"x{times}"] = audit(scratch / f"{what}-{times}", one_core=True)
        print_table(f"Ten times the {what}, one core", medians(calls, repeats), "x1")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("peer", type=Path, help="a virtual environment with proof-of-done 0.1.1")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--work", nargs="+", choices=WORK, default=WORK)
    arguments = parser.parse_args()
    peer, folder, repeats = arguments.peer.absolute(), arguments.folder.absolute(), arguments.repeats
    print(f"Medians of {repeats}")
    with tempfile.TemporaryDirectory() as scratch:
        session = Path(scratch, "session.jsonl")
        if "folder" in arguments.work:
            compare("The folder", folder, peer, repeats)
        if "session" in arguments.work:
            apart(partial(write_run, session, tasks=TASKS_IN_100_MB))
            compare("100 MB of one synthetic run", session, peer, repeats)
        if "joined" in arguments.work:
            apart(partial(join_transcripts, session, LONG_SESSION, folder))
            compare("100 MB session, real rows", session, peer, repeats)
        if "small" in arguments.work:
            session.unlink(missing_ok=True)
            write_session(session, SMALL_FILE)
            compare("One small file", session, peer, repeats * 3)
        if "growth" in arguments.work:
            measure_growth(Path(scratch), repeats)


if __name__ == "__main__":
    main()
