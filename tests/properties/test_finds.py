"""Inputs that once crashed a fuzz target, or made its work grow faster than the input."""

import sys

import pytest

from fuzz.inputs import seeds
from fuzz.targets import TARGETS

CRASHES = [
    ("claims", b"Ran `  ` and it passed."),
    ("claims", b"Opened one on top of #10."),
    ("shell", b"0git checkout -old-name"),
    ("shell", b'1echo "one"; make; echo "two"\n~~~\none'),
    ("shell", b"0git diff --stat\n~~~\n a.py | N ++\n N files changed, N insertions(+)".replace(b"N", b"9" * 5000)),
    ("shell", b"0dotnet test\n~~~\nTest Run Successful.\nTotal tests: 4\n     Passed: " + b"9" * 400),
]


@pytest.mark.parametrize(("target", "data"), CRASHES, ids=lambda value: ascii(value[:24]))
def test_a_find_stays_mended(target, data):
    assert TARGETS[target](data) is None


@pytest.mark.parametrize("target", TARGETS)
def test_each_target_takes_its_seeds(target):
    assert {TARGETS[target](seed) for seed in list(seeds(target))[::20]} == {None}


def lines_run(report):
    """A measure of work that does not depend on the machine."""
    count = 0

    def tracer(frame, event, argument):
        nonlocal count
        count += 1
        return tracer

    TARGETS["claims"](report.encode())  # fills the caches
    earlier = sys.gettrace()
    sys.settrace(tracer)
    try:
        TARGETS["claims"](report.encode())
    finally:
        sys.settrace(earlier)
    return count


@pytest.mark.parametrize("piece", ["1&", "`.", "No other files changed. ", "Edited f{}.py, no other files changed.\n"])
def test_work_grows_no_faster_than_the_report(piece):
    short, long = (lines_run("Updated `a.py`, tests pass " + "".join(map(piece.format, range(n)))) for n in (50, 200))
    assert long < 4.2 * short
