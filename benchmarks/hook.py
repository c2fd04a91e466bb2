"""Time the Stop hook beside proof-of-done 0.1.1's, whole process, on the same transcripts.

    python -m venv /tmp/pod && /tmp/pod/bin/pip install proof-of-done==0.1.1
    python benchmarks/hook.py /tmp/pod [FOLDER]

Each transcript ends with "All N tests pass" after an untested edit, and both hooks must object to it. They take turns,
with an empty home and, after one call that is not timed, warm caches. The peer's hook module is started directly,
which is faster than through its command line.
"""

import argparse
import json
import sys
import tempfile
from functools import partial
from pathlib import Path

from sessions import join_transcripts, write_session
from timing import PEER, Sample, medians, our_program, print_table, run

SIZES = {"small": 30_000, "10 MB": 10_000_000, "100 MB": 100_000_000}
PEER_HOOK = "import sys; from proof_of_done.hook import main; sys.exit(main())"


def call(command: list[str], payload: Path, project: Path) -> Sample:
    sample, printed = run(command, project, stdin=str(payload))
    if "tests pass" not in printed.read_text():
        sys.exit(f"{command[0]} did not object: {printed.read_text()!r}")
    return sample


def compare(peer: Path, size: int, repeats: int, folder: Path | None) -> dict[str, Sample]:
    with tempfile.TemporaryDirectory() as home:
        project, transcript, payload = Path(home, "shop"), Path(home, "session.jsonl"), Path(home, "payload.json")
        project.mkdir()
        if folder and size > SIZES["small"]:
            join_transcripts(transcript, size, folder, str(project))
            size = SIZES["small"]
        session = write_session(transcript, size, root=str(project), stale=True)
        stop = {"hook_event_name": "Stop", "stop_hook_active": False, "last_assistant_message": session.report}
        place = {"session_id": session.session_id, "transcript_path": str(transcript), "cwd": str(project)}
        payload.write_text(json.dumps(stop | place | {"prompt_id": session.prompt_id}))
        commands = {
            PEER: [str(peer / "bin/python"), "-c", PEER_HOOK, "stop", "--data-dir", f"{home}/peer"],
            "auditor": [our_program("auditor-hook")],
        }
        return medians({name: partial(call, command, payload, project) for name, command in commands.items()}, repeats)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("peer", type=Path, help="a virtual environment with proof-of-done 0.1.1")
    parser.add_argument("folder", type=Path, nargs="?", help="real transcripts, to make up all but the last run")
    parser.add_argument("--repeats", type=int, default=11)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    arguments = parser.parse_args()
    print(f"Medians of {arguments.repeats}")
    for label in arguments.sizes:
        samples = compare(arguments.peer.absolute(), SIZES[label], arguments.repeats, arguments.folder)
        print_table(f"Stop hook, {label}", samples)


if __name__ == "__main__":
    main()
