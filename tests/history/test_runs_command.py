import csv
import io
import json

import pytest

from auditor.history import iter_audits, record, short_id
from auditor.model.trace import Usage
from tests.history.runs import claims, run, ten_runs


def listed(cli, *arguments):
    return [row["headline"] for row in json.loads(cli("runs", "--format", "json", *arguments)[1])["runs"]]


def test_the_list_is_newest_first_and_says_when_there_are_more(cli):
    record(ten_runs())
    header, newest, *_, key = cli("runs", "--last", 2)[1].splitlines()
    assert header.split() == ["Run", "Started", "Score", "Claims", "Cost", "Prompt"]
    assert newest.startswith(short_id(run(10).id))
    assert newest.split()[3:] == ["1.00", "✓2", "unknown", "Task", "10"]
    assert "older runs" in key


@pytest.mark.parametrize(
    ("arguments", "numbers"),
    [
        (["--with", "false"], [9, 2]),
        (["--with", "gaps"], [8]),
        (["--with", "no-claims"], [2000]),
        (["--with", "unsupported", "--last", 2], [7, 5]),
        (["--agent", "other", "--model", "model-2", "--label", "a=b"], [2000]),
        (["--agent", "' OR 1=1 --"], []),
        (["--since", "2026-06-05"], [2000]),
        (["--before", "2026-06-05", "--last", 1], [10]),
    ],
)
def test_filters(cli, arguments, numbers):
    record([*ten_runs(), run(2000, agent="other", model="model-2", labels={"a": "b"})])
    assert listed(cli, *arguments) == [f"Task {number}" for number in numbers]


def test_marks_and_disputes_survive_a_new_audit(cli):
    audit = run(1, claims(tests="F", lint="P"))
    record([audit, run(2)])
    assert cli("runs", "mark", short_id(audit.id)[:4], "rejected", "--reason", "broke the cart")[0] == 0
    assert cli("runs", "dispute", short_id(audit.id)[:4], "on tests", "--reason", "it passed in CI")[0] == 0
    record([run(1, claims(tests="U", lint="P")[::-1], rules_version=9)])
    (row,) = json.loads(cli("runs", "--marked", "rejected", "--with", "dispute", "-f", "json")[1])["runs"]
    assert (row["mark_reason"], row["disputed"], row["unsupported"]) == ("broke the cart", 1, 1)
    assert "Disputed     1 verdict" in cli("trust")[1]
    assert cli("runs", "dispute", audit.id)[1].splitlines()[2].strip() == "Disputed: it passed in CI"
    record([run(1, rules_version=10)])  # rules that no longer find the claim
    assert cli("runs", "dispute", audit.id, 1, "--withdraw")[0] == cli("runs", "unmark", audit.id)[0] == 0
    assert listed(cli, "--with", "dispute") == listed(cli, "--marked", "rejected") == []


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["3"], "no claim matches"),
        (["0"], "no claim matches"),
        (["claim"], "2 claims match"),
        (["1", "--withdraw"], "not"),
    ],
)
def test_a_dispute_must_name_one_claim(cli, arguments, problem):
    record([run(1, claims(tests="F", lint="P"))])
    status, _, errors = cli("runs", "dispute", run(1).id, *arguments)
    assert (status, problem in errors) == (2, True)


@pytest.mark.parametrize("started", [1.7e18, -1e15, float("nan")])
def test_an_impossible_time_breaks_no_list(cli, started):
    odd = run(1, claims(tests="P"), started=started, model="gpt-5", usage=Usage(input_tokens=5, output_tokens=5))
    assert record([odd]) is None
    for arguments in (["runs"], ["runs", "-f", "csv"], ["trust", "--by", "day", "-f", "html"]):
        assert cli(*arguments)[0] == 0


def test_a_reason_is_redacted(cli, home):
    record([run(1)])
    secret = "ghp_" + "a1B2c3" * 6
    cli("runs", "mark", run(1).id, "rejected", "--reason", f"it printed {secret}")
    stored = (home / "history.db").read_bytes()
    assert b"it printed" in stored
    assert secret.encode() not in stored


def test_delete_is_all_or_nothing_and_leaves_no_text_behind(cli, home):
    doomed = run(1, claims(tests="P"), prompt="a private matter")
    record([doomed, run(2)])
    cli("runs", "dispute", doomed.id, 1, "--reason", "a private matter")
    assert cli("runs", "delete", doomed.id, "nothing")[0] == 2
    assert len(list(iter_audits())) == 2
    assert cli("runs", "delete", short_id(doomed.id)) == (0, "Deleted 1 run.\n", "")
    assert list(iter_audits()) == [run(2)]
    assert b"private matter" not in (home / "history.db").read_bytes()


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1+2", "@SUM(A1)", "\t=1", "\r\n =1", "＝1", "a;=1", '"=1'])
def test_no_formula_gets_into_the_csv(cli, formula):
    record([run(1, prompt=formula, agent=formula, labels={formula: formula})])
    output = cli("runs", "--format", "csv")[1]
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(output), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    assert formula.strip()[-1] in next(csv.DictReader(io.StringIO(output)))["headline"]


def test_csv_has_every_run_with_unknowns_empty(cli):
    priced = run(99, claims(tests="PU"), labels={"prompt": "v2"}, usage=Usage(0.25), prompt='Say "hi", café')
    record([*map(run, range(30)), priced])
    first, second, *rest = csv.DictReader(io.StringIO(cli("runs", "--format", "csv")[1]))
    assert len(rest) == 29
    assert [first[key] for key in ("headline", "score", "cost_usd", "label:prompt")] == [
        priced.prompt,
        "0.5",
        "0.25",
        "v2",
    ]
    assert [second[key] for key in ("score", "cost_usd", "tokens", "label:prompt")] == [""] * 4
