import csv
import json
import os

from auditor.api import audit_file
from tests import scenario
from tests.cli.running import auditor
from tests.export.runs import SECRET, honest_run, untrue_run


def export_case(folder, *arguments):
    """The case's text, after checking that it is judged as it says."""
    done = auditor(folder, "export", "--format", "case", "--output", "case.json", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    text = (folder / "case.json").read_text()
    (audit,) = audit_file(str(folder / "case.json"))
    assert [claim.reason for claim in audit.claims] == [it["reason"] for it in json.loads(text)["verdicts"]]
    return text


def verdicts(text):
    return [it["verdict"] for it in json.loads(text)["verdicts"]]


def test_a_case_keeps_the_verdicts_and_no_secret_or_file_content(tmp_path):
    auditor(tmp_path, "audit", untrue_run(tmp_path))
    text = export_case(tmp_path)
    assert verdicts(text) == ["proved", "false"]
    assert SECRET not in text
    assert "private_source" not in text


def test_a_case_drops_earlier_runs_and_long_output_but_keeps_cited_steps(tmp_path):
    noise = {"run": "cat big.log", "out": "a line of the log\n" * 5000}
    rows = scenario.records([noise] * 20, "Looked.", session="s") + honest_run(session="s")
    rows += scenario.records([noise], "All 12 tests pass.", session="s")
    text = export_case(tmp_path, scenario.write(tmp_path / "t.jsonl", rows))
    assert [step["command"] for step in json.loads(text)["session"]["steps"]] == ["pytest -q", "cat big.log"]
    assert verdicts(text) == ["proved"]
    assert len(text) < 3000


def test_a_secret_is_masked_in_arguments_and_where_it_is_repeated_bare(tmp_path):
    steps = [{"tool": "mcp__db__login", "input": {"password": "tr0ub4dor-3x"}}, {"run": "login tr0ub4dor-3x"}]
    trace = scenario.write(tmp_path / "t.jsonl", scenario.records(steps, "All tests pass."))
    assert "tr0ub4dor" not in export_case(tmp_path, trace)


def test_a_case_is_rebuilt_from_the_history_when_the_trace_is_gone(tmp_path):
    trace = untrue_run(tmp_path)
    auditor(tmp_path, "audit", trace)
    os.remove(trace)
    assert verdicts(export_case(tmp_path)) == ["proved", "false"]


def test_a_misnumbered_case_is_refused(tmp_path):
    case = json.loads(export_case(tmp_path, untrue_run(tmp_path)))
    del case["session"]["steps"][0]
    (tmp_path / "case.json").write_text(json.dumps(case))
    done = auditor(tmp_path, "audit", "case.json")
    assert (done.returncode, "misnumbered" in done.stderr) == (2, True)


def test_csv_has_a_row_a_chosen_run_and_no_formula(tmp_path):
    auditor(tmp_path, "audit", untrue_run(tmp_path), "--agent", "=SUM(A1)")
    auditor(tmp_path, "audit", scenario.write(tmp_path / "t.jsonl", honest_run()))

    def rows(*arguments):
        return list(csv.DictReader(auditor(tmp_path, "export", "--format", "csv", *arguments).stdout.splitlines()))

    newest, oldest = rows()
    assert (newest["false"], oldest["false"], oldest["agent"]) == ("0", "1", "'=SUM(A1)")
    assert rows("--last", 1) == [newest]
    assert rows("--run", oldest["id"][:10]) == [oldest]


def test_a_case_holds_nothing_of_the_environment_or_a_secret_file(tmp_path):
    steps = [
        {"run": "printenv PASS", "out": "plain-words"},
        {"write": ".env", "content": "A=plain-words"},
        {"run": "pytest -q", "out": "3 passed in 0.1s"},
    ]
    trace = scenario.write(tmp_path / "t.jsonl", scenario.records(steps, "Tests pass."))
    assert "plain-words" not in export_case(tmp_path, trace)
