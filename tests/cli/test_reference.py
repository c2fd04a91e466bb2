import os

from auditor.model.verdict import Kind, Reason
from auditor.registry import builtin_rules
from tests.cli.running import EXAMPLES, audit_json, auditor


def test_rules_lists_every_kind_and_reason(tmp_path):
    listed = {line.split()[0] for line in auditor(tmp_path, "rules").stdout.splitlines() if line.strip()}
    assert listed >= {*Kind, *Reason}


def test_rules_explains_a_kind_from_its_docstring(tmp_path):
    assert auditor(tmp_path, "rules", "tests").stdout.split()[1:] == builtin_rules()[Kind.TESTS].__doc__.split()


def test_rules_explains_a_reason_and_refuses_other_names(tmp_path):
    assert Reason.STALE.meaning in auditor(tmp_path, "rules", "stale").stdout
    done = auditor(tmp_path, "rules", "test")
    assert done.returncode == 2
    assert "The kinds are tests," in done.stderr


def test_the_examples_get_the_verdicts_that_they_were_written_for(tmp_path):
    runs = audit_json(tmp_path, EXAMPLES)["runs"]
    doubts = [
        (number, claim["kind"], claim["verdict"])
        for number, run in enumerate(runs, 1)
        for claim in run["claims"]
        if claim["scored"] and claim["verdict"] != "proved"
    ]
    assert doubts == [
        (2, "tests", "false"),
        (2, "types", "unsupported"),
        (3, "tests", "unsupported"),
        (6, "tests", "unsupported"),
        (9, "tests", "unsupported"),
    ]


def test_the_demo_ends_with_trust_and_leaves_the_project_alone(tmp_path):
    (tmp_path / "auditor.yaml").write_text("not: valid")
    done = auditor(tmp_path, "demo")
    assert done.returncode == 0
    assert done.stdout.index("✓ proved") < done.stdout.index("✗ false") < done.stdout.index("Always check: tests")
    assert os.listdir(tmp_path) == ["auditor.yaml"]
