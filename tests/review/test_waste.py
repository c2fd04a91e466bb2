import subprocess
import sys

import pytest

from tests.review.reviewing import EDIT, GREEN, RED, cited, finding

READ = {"read": "src/cart.py", "out": "x = 1"}
GREP = {"run": "grep -rn total src", "out": "src/cart.py:3:total = 0"}


def search(pattern, out="src/cart.py", tool="Grep"):
    return {"tool": tool, "input": {"pattern" if tool == "Grep" else "query": pattern}, "out": out}


def others(count):
    return [{"read": f"src/file{number}.py"} for number in range(count)]


def test_repeats_make_one_finding_with_their_cost():
    found = finding("repeated_search", [search("total"), READ, search("total"), search("total")], None)
    assert (cited(found), found.turns, found.tokens) == ([1, 3, 4], 2, 240)
    assert [evidence.note for evidence in found.evidence] == ["", "again", "again"]


@pytest.mark.parametrize(
    "steps",
    [
        [GREP, GREP],
        [search("cart total"), search("total cart")],
        [search("total", "No files found")] * 2,
        [search(words, "No files found") for words in ("cart_total", "cart total", "cart_totals")],
        [search("vat rounding rules", "one", "WebSearch"), search("rounding rules vat", "another", "WebSearch")],
        [search("refund policy", "Thirty days.", "mcp__docs__search")] * 2,
    ],
)
def test_a_repeated_search_is_found(steps):
    assert cited(finding("repeated_search", steps))[0] == 1


@pytest.mark.parametrize(
    "steps",
    [
        [search("total"), EDIT, search("total")],
        [GREP, {"run": "python migrate.py"}, GREP],
        [search("total"), search("total", "src/cart.py:3:total = 0")],
        [search("total"), search("discount")],
        [search("cart_total", "No files found"), search("cart-total", "No files found")],
        [search("total"), {"agent": [search("total")]}],
        [search("total"), *others(21), search("total")],
        [search("total"), search("total"), *others(40)],
        [{"run": "pytest | grep passed", "out": "5 passed"}] * 2,
    ],
)
def test_other_searches_are_no_finding(steps):
    assert finding("repeated_search", steps) is None


@pytest.mark.parametrize(
    "steps", [[READ, READ], [READ, {"edit": "src/tax.py"}, READ], [{"run": "sed -n 1,9p src/cart.py", "out": "x"}] * 2]
)
def test_a_repeated_read_is_found(steps):
    found = finding("repeated_read", steps)
    assert "src/cart.py" in found.explanation
    assert found.turns == 1
    assert all("x = 1" not in evidence.excerpt for evidence in found.evidence)


@pytest.mark.parametrize(
    "steps",
    [
        [READ, EDIT, READ],
        [READ, {**EDIT, "error": "String to replace not found in file."}, READ],
        [READ, {"run": "ruff format ."}, READ],
        [READ, {**READ, "out": "x = 2"}],
        [READ, {**READ, "read": "src/tax.py"}],
        [READ, {"agent": [READ]}],
        [{"run": "sed -n 1,9p a.py", "out": "x"}, {"run": "sed -n 10,19p a.py", "out": "x"}],
        [{"run": "tail server.log", "out": "waiting"}] * 3,
    ],
)
def test_other_reads_are_no_finding(steps):
    assert finding("repeated_read", steps) is None


def test_an_error_is_the_same_whatever_time_it_took():
    found = finding("repeated_error", [RED, READ, {**RED, "out": RED["out"].replace("0.2s", "0.31s")}])
    assert (cited(found), found.turns) == ([1, 3], 1)


def test_a_failing_edit_made_again_is_found():
    assert cited(finding("repeated_error", [{**EDIT, "error": "String to replace not found in file."}] * 3)) == [
        1,
        2,
        3,
    ]


@pytest.mark.parametrize(
    "steps",
    [
        [RED, EDIT, RED],
        [RED, {"run": "pip install pytz"}, RED],
        [RED, GREEN],
        [RED, {**RED, "out": "ImportError: no tax"}],
        [RED, {**RED, "run": "pytest -vv"}],
        [{"run": "sleep 5; curl localhost:8000", "exit": 7, "out": "Connection refused"}] * 3,
    ],
)
def test_other_errors_are_no_finding(steps):
    assert finding("repeated_error", steps) is None


def test_a_long_run_cites_a_few_steps_and_counts_them_all():
    found = finding("repeated_read", [READ] * 2000)
    assert (len(found.evidence), found.turns) == (8, 1999)


def test_near_matching_is_imported_only_when_there_is_something_to_compare():
    code = (
        "import sys; from tests.review.test_waste import *;"
        "assert finding('repeated_search', [search('a'), search('a'), search('b', 'src/tax.pyi')]);"
        "sys.exit('rapidfuzz' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=__file__.partition("/tests/")[0]).returncode == 0
