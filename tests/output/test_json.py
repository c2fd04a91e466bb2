import json
from pathlib import Path

import jsonschema

from auditor.model.batch import Batch, Unread
from auditor.model.trace import Ending
from auditor.output.json_v1 import render_json, render_schema
from tests.output.examples import full_audit, plain_audit

SCHEMA = json.loads((Path(__file__).parents[2] / "docs/audit.schema.json").read_bytes())


def test_the_published_schema_is_current():
    assert json.loads(render_schema()) == SCHEMA, "run `make schema`"


def test_output_validates_and_lists_the_rest_beside_the_runs():
    audits = [full_audit(), plain_audit(report=None, ending=Ending.CUT_OFF)]
    output = json.loads(render_json(Batch(audits, [Unread("a.txt", "empty")], [Unread("b", "missing")], files=1)))
    jsonschema.validate(output, SCHEMA)
    (run,) = output["runs"]
    assert [claim["verdict"] for claim in run["claims"]] == ["proved", "unsupported", "false", "unsupported"]
    assert run["claims"][2]["evidence"][0]["source_line"] == 57
    assert run["fails"]
    assert [run["ending"] for run in output["runs_without_report"]] == ["cut_off"]
    assert output["skipped"] == [{"source": "a.txt", "cause": "empty"}]
    assert output["errors"] == [{"source": "b", "cause": "missing"}]
    assert output["summary"]["unsupported"] == 1


def test_control_codes_are_escaped_and_the_text_survives():
    report = "a\x1b[2J \x9b1m ##[error] ¡é"
    printed = render_json(Batch([plain_audit(report=report)])).decode()
    assert printed.replace("\n", "").isprintable()
    assert "##[" not in printed
    assert json.loads(printed)["runs"][0]["report"] == report
