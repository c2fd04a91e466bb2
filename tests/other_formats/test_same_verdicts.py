import pytest

from auditor.api import audit_file
from tests.other_formats import writers

STEPS = [
    {"edit": "src/cart.py"},
    {"write": "tests/test_cart.py"},
    {"edit": "src/tax.py", "error": "the lines were not found"},
    {"run": "pytest -q", "out": "1 failed, 11 passed in 0.20s", "exit": 1},
    {"run": "ruff check .", "out": "All checks passed!"},
    {"run": "make build", "out": "cc -o cart cart.c"},
]
REPORT = """\
- Updated `src/cart.py`.
- Created `tests/test_cart.py`.
- Updated `src/tax.py`.
- All tests pass.
- Lint is clean.
- Type checks pass.
- The build succeeds."""
VERDICTS = [
    ("files", "shown"),
    ("files", "shown"),
    ("files", "failed"),
    ("tests", "failed"),
    ("lint", "shown"),
    ("types", "no_evidence"),
    ("build", "shown"),
]


def verdicts(tmp_path, document):
    (audit,) = audit_file(writers.save(tmp_path, document))
    return [(claim.kind, claim.reason) for claim in audit.claims]


@pytest.mark.parametrize("write", writers.ALL)
def test_one_scenario_gets_the_same_verdicts_in_every_format(tmp_path, write):
    assert verdicts(tmp_path, write(STEPS, REPORT)) == VERDICTS


@pytest.mark.parametrize("write", writers.MAY_LACK_STATUS)
def test_without_exit_statuses_only_printed_summaries_decide(tmp_path, write):
    expected = [*VERDICTS[:-1], ("build", "exit_status_missing")]
    assert verdicts(tmp_path, write(STEPS, REPORT, statuses=False)) == expected


@pytest.mark.parametrize("arguments", [{"command": "pytest -q"}, None])
def test_spans_without_tool_content_name_the_gap(tmp_path, arguments):
    root = writers.agent_span("root", "", 0, "All tests pass.", end=9)
    document = writers.export_request(root, writers.tool_span("c", "bash", arguments, None))
    assert verdicts(tmp_path, document) == [("tests", "output_missing")]


CARGO = "test result: ok. {} passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.10s\n"


@pytest.mark.parametrize(
    ("command", "first", "second", "report", "reason"),
    [
        ("pytest -q", "....", "\n12 passed in 3.10s\n", "All 12 tests pass.", "shown"),
        ("cargo test", CARGO.format(5), CARGO.format(7), "All 12 tests pass.", "shown"),
        ("cargo test", CARGO.format(5), CARGO.format(7), "All 17 tests pass.", "count_differs"),
        ("go test ./... | tail", "FAIL\tshop/a\t0.1s\n", "ok  \tshop/b\t0.1s\n", "All tests pass.", "failed"),
    ],
)
def test_output_seen_in_parts_is_judged_whole(tmp_path, command, first, second, report, reason):
    lines = [
        *writers.call("exec_command", {"cmd": command}, writers.header(first, process=7)),
        *writers.call("write_stdin", {"session_id": 7}, writers.header(second, process=7)),
        *writers.call("write_stdin", {"session_id": 7}, writers.header("", 0)),
    ]
    assert verdicts(tmp_path, writers.rollout(*writers.turn(lines, report))) == [("tests", reason)]
