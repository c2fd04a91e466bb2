"""Times `auditor trust` as a whole process on a large history, and the recording of one more run.

Usage: python benchmarks/history.py [--runs 100000] [--keep FOLDER]
"""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from auditor.history import record
from auditor.model.audit import Audit, JudgedClaim
from auditor.model.trace import ModelCall, Usage
from auditor.model.verdict import Evidence, Kind, Reason

MODELS = ("claude-sonnet-4-5", "claude-haiku-4-5", "claude-opus-4-1", "gpt-5")
KINDS = (Kind.TESTS, Kind.FILES, Kind.FILES, Kind.LINT, Kind.GIT, Kind.BUILD)
REASONS = (Reason.SHOWN,) * 36 + (Reason.STALE, Reason.NO_EVIDENCE, Reason.FAILED, Reason.OUTPUT_CUT)
COMMANDS = (("trust",), ("trust", "--by", "model"), ("runs",))
YEAR_S = 365 * 86_400
REPEATS = 5


def make_run(number: int, runs: int, chance: random.Random) -> Audit:
    """Up to eight claims. Half of the runs have no cost, so theirs is estimated when they are read."""
    evidence = (Evidence(4, 17, "42 passed in 1.2s", "pytest -q"),)
    claims = [
        JudgedClaim(f"Claim {line} holds", line, chance.choice(KINDS), reason.verdict, reason, reason.meaning, evidence)
        for line, reason in enumerate(chance.choices(REASONS, k=chance.randrange(9)), 1)
    ]
    model, size = chance.choice(MODELS), chance.lognormvariate(0, 0.6)
    turns, tokens = 1 + int(8 * size), int(3000 * size)
    cost = 0.2 * size if chance.random() < 0.5 else None
    return Audit(
        id=f"{chance.getrandbits(96):024x}",
        source=f"logs/{number}.jsonl",
        agent=f"agent-{number % 3}",
        model=model,
        labels={"prompt": f"v{1 + 4 * number // runs}"},
        started=1_760_000_000 + YEAR_S * number / runs,
        prompt=f"Fix the failing test in module {number}, and keep the linter quiet",
        report="\n".join(claim.text for claim in claims),
        claims=claims,
        usage=Usage(cost, False, turns, 60 * size, tokens, tokens // 4, 9 * tokens, tokens, 2 * turns, turns // 5),
        model_calls=[ModelCall(model, None, None, None, tokens, tokens // 4, 9 * tokens, tokens)],
    )


def time_command(arguments: tuple[str, ...]) -> tuple[float, float]:
    """Seconds on the clock and of CPU."""
    program = os.path.join(os.path.dirname(sys.executable), "auditor")
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([program, *arguments], check=True, stdout=subprocess.DEVNULL)
    elapsed, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return elapsed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100_000)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the history here, and use it again if it exists")
    arguments = parser.parse_args()
    runs, chance = arguments.runs, random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = os.environ["AUDITOR_HOME"] = arguments.keep or os.path.join(scratch, "state")
        for first in range(0, 0 if os.path.exists(folder) else runs, 5000):
            if problem := record(make_run(number, runs, chance) for number in range(first, min(first + 5000, runs))):
                sys.exit(problem)
        print(f"{runs:,} runs; medians of {REPEATS}")
        for command in COMMANDS:
            clock, cpu = map(statistics.median, zip(*(time_command(command) for _ in range(REPEATS)), strict=True))
            print(f"auditor {' '.join(command):<18} {clock:5.2f} s, {cpu:5.2f} s of CPU")
        start = time.perf_counter()
        for _ in range(REPEATS):
            record([make_run(runs - 1, runs, random.Random())])
        print(f"recording one more run     {1000 * (time.perf_counter() - start) / REPEATS:5.1f} ms (mean)")


if __name__ == "__main__":
    main()
