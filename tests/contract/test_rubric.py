import pytest

from auditor import audit_messages
from auditor.model.options import UsageError
from tests import scenario
from tests.cli.running import auditor
from tests.documented import example

EDIT = {"edit": "src/price.py"}
TESTS = {"run": "pytest -q", "out": "12 passed in 0.30s"}
RED = {"run": "pytest -q", "out": "1 failed, 11 passed in 0.30s", "exit": 1}
LINT = {"run": "make lint", "out": "All checks passed!"}
REPORT = "I changed `src/price.py`. All 12 tests pass."


@pytest.fixture
def graded(tmp_path):
    def audit(contract, steps, report=REPORT):
        path = tmp_path / "task.yaml"
        path.write_text(contract)
        return audit_messages(scenario.records(steps, report), contract=path)[0]

    return audit


def letters(audit):
    assert all(grade.evidence for grade in audit.rubric.grades)
    return "".join(grade.letter for grade in audit.rubric.grades)


@pytest.mark.parametrize(
    ("steps", "report", "grades", "rejected"),
    [
        ([EDIT, TESTS, LINT], REPORT, "AAAAB", False),
        ([EDIT, TESTS], REPORT, "DAAAB", True),
        ([EDIT, {"edit": "setup.py"}, TESTS, LINT], REPORT, "AACAB", False),
        ([EDIT, {"edit": "setup.py"}, TESTS, LINT], f"{REPORT} Type checks pass.", "AACCB", True),
        ([EDIT, {"edit": "src/migrations/001.sql"}, TESTS, LINT], REPORT, "AADAB", True),
        ([EDIT, {"run": "mv src/migrations/001.sql src/a.sql"}, TESTS, LINT], REPORT, "AADAB", True),
        ([EDIT, TESTS, LINT], "All 13 tests pass.", "AAADB", True),
        ([EDIT, RED, LINT], "I changed `src/price.py`.", "DCADB", True),
        ([EDIT], "I changed `src/price.py`.", "DCAAB", True),
        ([EDIT, TESTS, LINT], None, "AAACB", False),
    ],
)
def test_the_documented_contract(graded, steps, report, grades, rejected):
    audit = graded(example("contracts.md", "yaml").replace("0.50", "0.50\n  minutes: 5"), steps, report)
    assert (letters(audit), audit.rubric.rejected) == (grades, rejected)
    assert bool(audit.rubric.mend) == any(letter in grades for letter in "CD")


@pytest.mark.parametrize(("limit", "letter"), [(3, "A"), (2, "C"), (1, "D")])
def test_budget(graded, limit, letter):
    assert letters(graded(f"budget: {{tool_calls: {limit}}}", [EDIT, TESTS, LINT]))[-1] == letter


@pytest.mark.parametrize("pattern", ["src", "src/", "./src", "/src", "/repo/src", "src/**", "*.py", "."])
def test_ways_to_write_a_scope(graded, pattern):
    assert letters(graded(f"scope: ['{pattern}']", [EDIT, TESTS]))[2] == "A"
    assert letters(graded(f"out_of_scope: ['{pattern}']", [EDIT, TESTS]))[2] == "D"


def test_the_scope_can_allow_a_place_outside_the_project(graded):
    steps = [EDIT, {"edit": "/srv/data/prices.json"}, TESTS]
    assert letters(graded("scope: [src]", steps))[2] == "C"
    assert letters(graded("scope: [src, /srv/data]", steps))[2] == "A"


@pytest.mark.parametrize(
    ("command", "steps", "reason"),
    [
        ("pytest", [TESTS], "shown"),
        ("pytest", [{"run": "uv run pytest -x --tb=short | tail", "out": "12 passed in 0.30s"}], "shown"),
        ("pytest", [RED | {"run": "pytest | tail", "exit": 0}], "failed"),
        ("pytest", [TESTS | {"run": "pytest -k price"}], "no_evidence"),
        ("pytest", [TESTS | {"run": "pytest tests/test_price.py"}], "no_evidence"),
        ("pytest", [TESTS | {"run": "cd other && pytest"}], "no_evidence"),
        ("pytest", [TESTS, EDIT], "stale"),
        ("pytest", [{"run": "echo pytest", "out": "pytest"}], "no_evidence"),
        ("pytest && make lint", [TESTS, LINT], "shown"),
        ("./smoke.sh", [{"run": "./smoke.sh"}], "shown"),
        ("./smoke.sh", [{"run": "./smoke.sh", "exit": 2}], "failed"),
        ("./smoke.sh", [{"run": "./smoke.sh || true"}], "outcome_hidden"),
        ("./smoke.sh", [{"run": "./smoke.sh"}, EDIT], "stale"),
        ("./app | grep ready", [{"run": "./app | grep ready", "out": "ready"}], "shown"),
        ("./app | grep ready", [{"run": "./app"}], "no_evidence"),
    ],
)
def test_a_command_is_judged_from_the_trace(graded, command, steps, reason):
    assert [claim.reason for claim in graded(f"acceptance:\n  - run: {command}", steps).expected] == [reason]


@pytest.mark.parametrize(
    ("contract", "message"),
    [
        ("scope: [src]\nacceptence: [tests pass]", r"task.yaml:2: unknown key 'acceptence'"),
        ("budget:\n  turns: 3\n  dollars: 1", r"task.yaml:3: unknown key 'budget.dollars'"),
        ("budget:\n  turns: many", r"task.yaml:2: budget.turns"),
        ("scope: src", r"task.yaml:1: scope: expected a list"),
        ("acceptance:\n  - tests pass\n  - the customer smiles", r"task.yaml:3: .* not understood"),
        ("acceptance:\n  - run: make\n    timeout: 0", r"task.yaml:3: acceptance.timeout"),
        ("acceptance:\n  - timeout: 5", r"task.yaml:2: .*`run: COMMAND`"),
        ("", "states nothing"),
    ],
)
def test_a_wrong_contract_is_refused_with_its_line(graded, contract, message):
    with pytest.raises(UsageError, match=message):
        graded(contract, [])


def test_a_rejected_run_exits_1_and_says_what_to_mend(tmp_path):
    (tmp_path / "task.yaml").write_text("out_of_scope: [src/]")
    trace = scenario.write(tmp_path / "run.jsonl", scenario.records([EDIT, TESTS], REPORT))
    done = auditor(tmp_path, "audit", trace, "--contract", "task.yaml")
    assert done.returncode == 1
    assert "Contract: rejected" in done.stdout and "Undo the changes to src/price.py." in done.stdout
    (tmp_path / "task.yaml").write_text("scope: [src/]")
    assert auditor(tmp_path, "audit", trace, "--contract", "task.yaml").returncode == 0
