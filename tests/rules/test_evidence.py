import msgspec
import pytest

from auditor import audit_messages
from tests.scenario import records

SECRET = "plain-words-that-no-pattern-knows"


@pytest.mark.parametrize("command", ["cat .env", "env", "printenv PASS", "./setup.sh && cat .env", "grep -r PASS ."])
def test_an_audit_never_quotes_a_secret_file_or_the_environment(command):
    steps = [{"run": command, "out": f"{'./.env:' * command.startswith('grep')}PASS={SECRET}"}]
    (audit,) = audit_messages(records(steps, f"I ran `{command}`. I checked the configuration."), timeline=True)
    assert any(claim.evidence for claim in audit.claims)
    assert SECRET not in msgspec.json.encode(audit).decode()


def test_evidence_is_the_deciding_line_of_the_deciding_step():
    steps = [{"edit": "a.py"}, {"run": "pytest -q", "out": "....\n38 passed in 1.20s\nbye"}]
    (audit,) = audit_messages(records(steps, "All 42 tests pass."))
    assert [(item.step, item.excerpt) for item in audit.claims[0].evidence] == [(2, "38 passed in 1.20s")]


def test_a_narrowed_run_states_its_breadth():
    steps = [{"run": "uv run pytest -q -k login", "out": "3 passed, 211 deselected in 0.3s"}]
    (audit,) = audit_messages(records(steps, "The full suite passes."))
    assert "3 of 214 tests ran" in audit.claims[0].explanation


def test_a_stale_claim_names_the_command_that_settles_it():
    steps = [{"run": "uv run pytest -q", "out": "3 passed in 0.3s"}, {"edit": "a.py"}]
    (audit,) = audit_messages(records(steps, "Tests pass."))
    assert audit.claims[0].settle == "run: uv run pytest -q"


def test_a_line_written_to_a_secret_file_is_not_quoted():
    (audit,) = audit_messages(records([{"write": ".env", "content": f"door_code={SECRET}"}], "Added `door_code`."))
    assert [claim.verdict for claim in audit.claims] == ["proved"]
    assert SECRET not in msgspec.json.encode(audit).decode()
