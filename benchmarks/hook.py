"""Time the Stop hook beside proof-of-done 0.1.1's, whole process, on the same transcripts.

    python -m venv /tmp/pod && /tmp/pod/bin/pip install proof-of-done==0.1.1
    python benchmarks/hook.py /tmp/pod

Each transcript ends with "All N tests pass" after an untested edit, and both hooks must block it. They take turns,
with an empty home and, after one call that is not timed, warm caches. The peer's hook module is started directly,
which is faster than through its command line.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from sessions import write_session

SIZES = {"small": 30_000, "10 MB": 10_000_000, "100 MB": 100_000_000}
PEER_HOOK = "import sys; from proof_of_done.hook import main; sys.exit(main())"


class Sample(NamedTuple):
    wall_ms: float
    cpu_ms: float
    peak_mb: float


def call(command: list[str], payload: Path, project: Path) -> Sample:
    environment = {"PATH": os.defpath, "HOME": str(project.parent), "CLAUDE_PROJECT_DIR": str(project)}
    with payload.open() as stdin:
        started = time.perf_counter()
        hook = subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, cwd=project, env=environment)
        with hook:
            answer = hook.stdout.read() if hook.stdout else b""
            usage = os.wait4(hook.pid, 0)[2]
            wall = time.perf_counter() - started
    if json.loads(answer or "{}").get("decision") != "block":
        sys.exit(f"{command[0]} did not block: {answer!r}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Sample(wall * 1000, (usage.ru_utime + usage.ru_stime) * 1000, peak_bytes / 1e6)


def compare(peer: Path, size: int, repeats: int) -> dict[str, Sample]:
    with tempfile.TemporaryDirectory() as home:
        project, transcript, payload = Path(home, "shop"), Path(home, "session.jsonl"), Path(home, "payload.json")
        project.mkdir()
        session = write_session(transcript, size, root=str(project), stale=True)
        stop = {"hook_event_name": "Stop", "stop_hook_active": False, "last_assistant_message": session.report}
        place = {"session_id": session.session_id, "transcript_path": str(transcript), "cwd": str(project)}
        payload.write_text(json.dumps(stop | place | {"prompt_id": session.prompt_id}))
        commands = {
            "auditor": [str(Path(sys.executable).with_name("auditor-hook"))],
            "proof-of-done": [str(peer / "bin/python"), "-c", PEER_HOOK, "stop", "--data-dir", f"{home}/peer"],
        }
        rounds = [[call(command, payload, project) for command in commands.values()] for _ in range(repeats + 1)][1:]
    samples = dict(zip(commands, zip(*rounds, strict=True), strict=True))
    return {name: Sample(*map(statistics.median, zip(*taken, strict=True))) for name, taken in samples.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("peer", type=Path, help="a virtual environment with proof-of-done 0.1.1")
    parser.add_argument("--repeats", type=int, default=11)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    arguments = parser.parse_args()
    print(f"Medians of {arguments.repeats}\n{'transcript':12}{'hook':15}{'wall ms':>9}{'CPU ms':>9}{'peak MB':>9}")
    for label in arguments.sizes:
        medians = compare(arguments.peer.absolute(), SIZES[label], arguments.repeats)
        for name, (wall, cpu, peak) in medians.items():
            print(f"{label:12}{name:15}{wall:9.0f}{cpu:9.0f}{peak:9.0f}")
        ratios = (ours / theirs for ours, theirs in zip(*medians.values(), strict=True))
        print(f"{label:12}{'ratio':15}" + "".join(f"{ratio:9.2f}" for ratio in ratios))


if __name__ == "__main__":
    main()
