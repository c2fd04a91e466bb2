"""The project's own runs and traces, for the property tests and the fuzzers to vary."""

import json
from pathlib import Path

import yaml

from tests.other_formats import writers

ROOT = Path(__file__).parents[2]

CASES = {
    f"{path.stem}/{name}": case
    for path in sorted(ROOT.glob("tests/rules/cases/*.yaml"))
    for name, case in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
}

STEPS = [
    {"edit": "src/cart.py"},
    {"write": "tests/test_cart.py"},
    {"run": "pytest -q", "out": "1 failed, 11 passed in 0.20s", "exit": 1},
    {"run": "ruff check . && make build", "out": "All checks passed!\ncc -o cart cart.c"},
    {"run": "git commit -am 'Round prices'", "out": "[main 3f2a9c1] Round prices\n 2 files changed, 5 insertions(+)"},
]
REPORT = "Updated `src/cart.py`.\n\n- All 12 tests pass.\n- Lint is clean.\n- Committed as `3f2a9c1`."


def traces():
    """A trace of each format, as bytes, by name."""
    found = {path.stem: path.read_bytes() for path in sorted(ROOT.glob("fixtures/live/*.jsonl"))}
    for write in writers.ALL:
        written = write(STEPS, REPORT)
        found[write.__name__] = as_lines(written if isinstance(written, list) else [written])
    return found


def as_lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows).encode()
