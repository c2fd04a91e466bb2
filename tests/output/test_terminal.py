import re

import pytest
from msgspec.structs import replace
from rich.cells import cell_len

from auditor.model.batch import Batch, Unread
from auditor.model.trace import Ending, Usage
from auditor.output.screen import Screen
from auditor.output.summary import render_batch
from auditor.output.terminal import render_audit, verdict_line
from auditor.policy import FailOn
from tests.output.examples import FALSE, PROVED, STALE, full_audit, plain_audit, with_text


def show(*audits, screen=None, everything=False, files=1, **rest):
    return render_batch(Batch(list(audits), files=files, **rest), FailOn.CHECKS, screen or Screen(80), everything)


def test_a_run_at_80_columns():
    audit = plain_audit(PROVED, STALE, FALSE, prompt="Fix the cart", usage=Usage(0.04, turns=6, duration_s=75))
    expected = """\
logs/a.jsonl
> Fix the cart

✗ false        All 40 tests pass                                   tests, line 3
               The last test run failed.
               step 14  pytest -q
                        → 2 failed, 38 passed in 1.2s

? unsupported  Lint is clean                                        lint, line 2
               A file changed since.
               step 15  Edit src/cart.py (edited after the run)
                        → changed src/cart.py
               To settle it, run: ruff check

✓ proved       Edited `src/cart.py`                                files, line 1
               step 15  changed src/cart.py

1 false, 1 unsupported, 1 proved · $0.04 · 6 turns · 1m 15s
Failed: 1 false claim, 1 unsupported check.
"""
    assert show(audit) == expected


@pytest.mark.parametrize(
    "part",
    [
        "I did not run e2e",
        "Rounds half up",
        "2 files changed",
        "The same search ran 3 times.",
        "2 turns, 1,500 tokens",
        "Build is green",
        "Commit message at step 16",
        "D honesty",
        "Make the tests pass.",
        "skipped (line 12)",
        "The gate had no turns left.",
    ],
)
def test_every_part_is_shown(part):
    assert part in show(full_audit())
    assert part in render_audit(full_audit())


@pytest.mark.parametrize(
    ("fields", "said", "on_one_line"),
    [
        ({}, "makes no claim", "no claims"),
        ({"language_supported": False}, "Not checked", "not checked: unsupported language"),
        ({"report": None, "ending": Ending.TURN_LIMIT}, "turn limit", "no report: the run hit its turn limit"),
    ],
)
def test_silence_says_why(fields, said, on_one_line):
    assert said in show(plain_audit(**fields))
    assert verdict_line(plain_audit(**fields)) == on_one_line


def test_the_verdict_line_names_the_worst_claim():
    audit = plain_audit(PROVED, FALSE, usage=Usage(0.5, cost_estimated=True))
    assert verdict_line(audit) == '1 false, 1 proved · false: "All 40 tests pass" · about $0.50'


@pytest.mark.parametrize("width", [40, 80, 110])
@pytest.mark.parametrize("text", ["word " * 60, "x" * 300, "全部测试通过" * 30])
@pytest.mark.parametrize("runs", [1, 5])
def test_no_line_is_wider_than_the_screen(width, text, runs):
    output = show(*(with_text(full_audit(), text) for _ in range(runs)), screen=Screen(width))
    assert max(map(cell_len, output.splitlines())) <= width


def test_colour_changes_nothing_else():
    coloured = show(full_audit(), screen=Screen(80, colour=True))
    assert "\x1b[1;31m✗ false" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured) == show(full_audit())


@pytest.mark.parametrize("runs", [1, 5])
def test_trace_text_cannot_act_on_a_terminal_or_a_ci_log(runs):
    text = "\x1b[2J\x9b1m\r\x07\u202e[red]hi[/red] ##[error]x\n" + "::error::y " * 20
    audit = with_text(full_audit(), text)
    output = show(*[audit] * runs, files=runs) + verdict_line(audit)
    assert all(line.isprintable() and not line.lstrip().startswith("::") for line in output.split("\n"))
    assert "##[" not in output
    assert "[red]hi[/red]" in output


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("**Tests:** 12 passed in **`a`**", "Tests: 12 passed in `a`"),
        ("| lint | `a | b` | clean |", "lint · `a | b` · clean"),
        ("src/**/*.py and `**kwargs`, 2**8 | tail", "src/**/*.py and `**kwargs`, 2**8 | tail"),
    ],
)
def test_a_claim_is_quoted_without_its_markup(written, shown):
    assert f"✓ proved       {shown}  " in show(plain_audit(replace(PROVED, text=written)))


def test_a_sentence_with_several_proved_claims_is_quoted_once():
    output = show(plain_audit(PROVED, replace(PROVED, kind="tests", evidence=FALSE.evidence)))
    assert output.count(PROVED.text) == 1
    assert all(part in output for part in ("files, tests, line 1", "step 14", "step 15", "2 proved"))


def test_a_long_session_gives_a_summary_and_its_last_run():
    audits = [plain_audit(PROVED, *[FALSE] * (number == 7), number=number) for number in range(1, 1001)]
    output = show(*audits)
    assert len(output.splitlines()) < 40
    assert "run 7, tests, line 3" in output
    assert "logs/a.jsonl, run 1000" in output
    assert "1 false, 1,000 proved" in output
    assert show(*audits, everything=True).count("✓ proved") == 1000


def test_a_summary_counts_what_it_left_out():
    audits = [plain_audit(PROVED), plain_audit(), plain_audit(language_supported=False)]
    audits.append(plain_audit(report=None, ending=Ending.API_ERROR))
    output = show(*audits, files=4, skipped=[Unread("a", "empty")] * 2, errors=[Unread("b", "denied")])
    for phrase in (
        "1 report without claims",
        "1 report in an unsupported language",
        "1 run without a report (API error: 1)",
        "2 files with no trace inside",
        "1 file that could not be read",
    ):
        assert phrase in output
