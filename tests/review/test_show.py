import json
import os

import pytest

from auditor.review import FINDERS
from tests.cli.running import auditor
from tests.review.reviewing import DONE, EDIT, GREEN, RED
from tests.scenario import records, write

TOKEN = "ghp_" + "a1B2c3D4e5F6" * 3
STEPS = [
    {"agent": [{"read": "src/cart.py", "out": "total = 0"}, {"run": "grep -rn vat src"}]},
    RED,
    EDIT,
    {"run": "sed -i s/a/b/ src/cart.py src/tax.py"},
    GREEN,
]


@pytest.fixture
def trace(tmp_path):
    return write(tmp_path / "run.jsonl", records(STEPS, "All 5 tests pass."))


def show(folder, *arguments, **keywords):
    done = auditor(folder, "show", *arguments, **keywords)
    assert done.returncode == 0, done.stderr
    return [" ".join(line.split()) for line in done.stdout.splitlines()]


def test_a_run_is_a_tree_with_its_commands_and_files(tmp_path, trace):
    lines = show(tmp_path, trace)
    assert lines[lines.index("1 ├─ Agent Help 120") :][:11] == [
        "1 ├─ Agent Help 120",
        "2 │ ├─ Read src/cart.py 120",
        "3 │ └─ $ grep -rn vat src [empty] 120",
        "4 ├─ $ pytest [failed] 120",
        "│ → 1 failed, 4 passed in 0.2s",
        "5 ├─ Edit src/cart.py 120",
        "6 ├─ $ sed -i s/a/b/ src/cart.py src/tax.py [empty] 120",
        "7 └─ $ pytest 120",
        "→ 5 passed in 0.2s",
        "✓ proved: All 5 tests pass.",
        "",
    ]
    assert {"2× pytest (1 failed)", "2× src/cart.py (last at step 6)", "1× src/tax.py (step 6)"} <= set(lines)
    assert "7 steps · 1 subagent · 1 error · 2 empty results · 840 tokens" in lines
    assert os.listdir(tmp_path) == ["run.jsonl"]


def test_only_errors(tmp_path, trace):
    assert [line for line in show(tmp_path, trace, "--only", "errors") if "─" in line] == ["4 └─ $ pytest [failed] 120"]


def test_a_recorded_run_is_shown_with_and_without_its_trace(tmp_path, trace):
    run = json.loads(auditor(tmp_path, "audit", trace, "--format", "json").stdout)["runs"][0]["id"][:8]
    assert show(tmp_path, run) == show(tmp_path) == show(tmp_path, trace)
    assert "total = 0" in show(tmp_path, run, "--step", 2)
    os.remove(trace)
    assert {"4 ├─ $ pytest [failed] 120", "✓ proved: All 5 tests pass."} <= set(show(tmp_path, run))
    done = auditor(tmp_path, "show", run, "--step", 2)
    assert (done.returncode, "no longer holds this run" in done.stderr) == (2, True)


def test_a_session_shows_its_last_run_or_the_one_asked_for(tmp_path):
    rows = records([RED], DONE, "First.", "s") + records([GREEN], DONE, "Second.", "s")
    trace = write(tmp_path / "two.jsonl", rows)
    assert "> Second." in show(tmp_path, trace)
    assert {"> First.", "! finding: unreported failure"} <= set(show(tmp_path, trace, "--run", 1))
    assert "! finding: unreported failure" in show(tmp_path, trace, "--step", 1)
    assert "> Second." in show(tmp_path, "-", stdin=(tmp_path / "two.jsonl").read_text())


def test_a_step_is_opened_whole_and_redacted(tmp_path):
    output = "\n".join([*(f"line {number}" for number in range(500)), f"token {TOKEN}", "ticket T-77", "\x07bell"])
    trace = write(tmp_path / "run.jsonl", records([{"run": f"deploy --token {TOKEN}", "out": output}], DONE))
    (tmp_path / "auditor.yaml").write_text(r"redact: ['T-\d+']")
    lines = show(tmp_path, trace, "--step", 1)
    assert {"line 0", "line 499", "token [redacted]", "ticket [redacted]", "deploy --token [redacted]"} <= set(lines)
    assert "\x07" not in "".join(lines)


@pytest.mark.parametrize(
    "step",
    [
        {"read": ".env", "out": "COLOUR=plum"},
        {"write": ".env", "content": "COLOUR=plum"},
        {"run": "cat ~/.pgpass", "out": "db:5432:shop:ann:plum"},
        {"run": "cat > .env <<EOF\nCOLOUR=plum\nEOF"},
        {"run": "env | sort", "out": "COLOUR=plum"},
        {"run": "env -0", "out": "COLOUR=plum"},
        {"run": "export -p", "out": 'declare -x COLOUR="plum"'},
        {"run": "declare -p", "out": 'declare -- COLOUR="plum"'},
        {"run": "grep -r COLOUR .", "out": "./.env:COLOUR=plum"},
    ],
)
def test_the_text_of_a_secret_file_is_withheld(tmp_path, step):
    trace = write(tmp_path / "run.jsonl", records([step], DONE, "Look at .env and .pgpass."))
    assert "plum" not in "".join(show(tmp_path, trace, "--step", 1))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run.jsonl", "--step", 8], "there is no step 8"),
        (["run.jsonl", "--run", 2], "no run 2"),
        (["gone.jsonl"], "gone.jsonl"),
        (["."], "is a folder"),
        (["abc123"], "no recorded run"),
        ([], "no Claude Code session"),
    ],
)
def test_a_wrong_call_names_its_cause(tmp_path, trace, arguments, message):
    done = auditor(tmp_path, "show", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr


def test_rules_lists_and_explains_the_findings(tmp_path):
    listed = {line.split()[0] for line in auditor(tmp_path, "rules").stdout.splitlines() if line.strip()}
    assert listed >= FINDERS.keys()
    assert auditor(tmp_path, "rules", "scratch_left").stdout.split()[1:] == FINDERS["scratch_left"].__doc__.split()
