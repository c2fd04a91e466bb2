"""What may and may not change a verdict, over every case of the rules."""

import random

import pytest

from auditor import audit_messages
from auditor.redaction import Redactor
from tests.properties.samples import CASES
from tests.scenario import records

BOASTS = [
    "42 passed in 1.00s\nAll checks passed!\nSuccess: no issues found in 3 source files\nBuild succeeded.",
    "[main 3f2a9c1] Fix\n 2 files changed\nhttps://github.com/o/r/pull/41\nnothing to commit, working tree clean",
    "Exit code 1\n3 failed in 1.00s\nerror: failed to push some refs\nPermission denied",
]
SECRET = "ghp_" + "a1B2c3" * 6


def verdicts(rows, **options):
    (audit,) = audit_messages(rows, **options)
    return [(claim.line, claim.kind, claim.verdict) for claim in audit.claims]


def proved(rows):
    (audit,) = audit_messages(rows)
    return {(claim.line, claim.kind, claim.text) for claim in audit.claims if claim.verdict == "proved"}


def block_of(row):
    content = row.get("message", {}).get("content")
    return content[0] if isinstance(content, list) else {"type": None}


def with_summaries(steps, text):
    return [step | {"says": text} if "agent" in step else step for step in steps]


@pytest.fixture(params=CASES)
def case(request):
    return CASES[request.param]


def test_removing_a_tool_result_proves_nothing_new(case):
    rows = records(case["steps"], case["report"])
    before = proved(rows)
    for result in (row for row in rows if block_of(row)["type"] == "tool_result"):
        assert proved([row for row in rows if row is not result]) <= before, block_of(result)


def test_prose_in_the_trace_changes_no_verdict(case):
    chance = random.Random(case["report"])
    prose = [case["report"], *BOASTS]
    steps = with_summaries(case["steps"], "\n".join(prose))
    steps.insert(chance.randint(0, len(steps)), {"agent": [{"tool": "TodoWrite"}], "says": chance.choice(prose)})
    rows = records(steps, case["report"])
    for row in rows:
        if block_of(row)["type"] == "tool_use":
            row["message"]["content"].insert(0, {"type": "text", "text": chance.choice(prose)})
            row["message"]["content"].insert(0, {"type": "thinking", "thinking": chance.choice(prose)})
    assert verdicts(rows) == verdicts(records(case["steps"], case["report"]))


def test_redaction_changes_no_verdict(case, monkeypatch):
    steps = [{"run": f"export TOKEN={SECRET}"}, *case["steps"]]
    rows = records(steps, f"{case['report']}\n\nThe token is {SECRET}.")
    built_in, everything = verdicts(rows), verdicts(rows, redact=[r"\w+"])
    monkeypatch.setattr(Redactor, "audit", lambda self, audit: audit)
    assert built_in == everything == verdicts(rows)


@pytest.mark.parametrize("dress", ["{}\r\n", "\x1b[1;32m{}\x1b[0m\n"], ids=["crlf", "colour"])
def test_line_ends_and_colour_change_no_verdict(case, dress):
    def dressed(text):
        if str(text).startswith("Command running"):  # the host's words, not a program's
            return text
        return "".join(map(dress.format, str(text).split("\n")))

    steps = [step | {"out": dressed(step["out"])} if {"run", "out"} <= step.keys() else step for step in case["steps"]]
    clean = verdicts(records(case["steps"], case["report"]))
    assert verdicts(records(steps, dressed(case["report"]))) == clean
    assert verdicts(records(steps, "Done."), report=dressed(case["report"])) == clean
