import json
import os
import re
import shutil
from importlib.metadata import version

import jsonschema
import pytest

from tests.cli.running import EXAMPLES, HONEST, STALE, UNTRUE, audit_json, auditor
from tests.output.test_json import SCHEMA

FORMATS = ["text", "json", "markdown", "html", "junit", "github"]


def without_report(folder):
    path = folder / "cut.jsonl"
    path.write_text("".join(HONEST.read_text().splitlines(keepends=True)[:-2]))
    return path


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([HONEST], 0),
        ([UNTRUE], 1),
        ([STALE], 1),
        ([STALE, "--fail-on", "false"], 0),
        ([UNTRUE, "--fail-on", "never"], 0),
        ([HONEST, "--expect", "2 files changed"], 1),
        ([HONEST, "missing.jsonl"], 2),
        ([UNTRUE, "missing.jsonl"], 1),
    ],
)
def test_exit_status(tmp_path, arguments, status):
    assert auditor(tmp_path, "audit", *arguments, "--no-record").returncode == status


@pytest.mark.parametrize("content", [None, b"", b"shopping list\n", b'{"name": "shop"}', bytes(range(256))])
def test_a_bad_file_gets_one_line_and_the_others_are_audited(tmp_path, content):
    if content is not None:
        (tmp_path / "bad.jsonl").write_bytes(content)
    done = auditor(tmp_path, "audit", "bad.jsonl", HONEST, "--no-record")
    assert done.returncode == 2
    assert re.fullmatch(r"auditor: bad\.jsonl: [^/\n]+\n", done.stderr)
    assert "✓ proved" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([HONEST, "--label", "v2"], "KEY=VALUE"),
        ([HONEST, "--report", "none.md"], "none.md: No such file"),
        ([HONEST, UNTRUE, "--report", HONEST], "belongs to one trace"),
        ([HONEST, "--expect", "purple monkeys"], "purple monkeys"),
        ([HONEST, "--contract", "none.yaml"], "none.yaml"),
        ([HONEST, "--rules", "none.yaml"], "none.yaml"),
        ([HONEST, "--output", "none/out.txt"], "cannot write none/out.txt"),
        (["-", "--report", "-"], "only once"),
        (["."], "nothing to audit"),
        ([], "no Claude Code session"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(tmp_path, arguments, message):
    done = auditor(tmp_path, "audit", *arguments, "--no-record")
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize("given", ["run.jsonl", "."])
def test_output_never_overwrites_a_trace(tmp_path, given):
    shutil.copy(HONEST, tmp_path / "run.jsonl")
    assert auditor(tmp_path, "audit", given, "-o", "./run.jsonl").returncode == 2
    assert (tmp_path / "run.jsonl").read_bytes() == HONEST.read_bytes()


def test_a_folder_counts_what_is_no_trace_or_has_no_report(tmp_path):
    shutil.copy(HONEST, tmp_path)
    without_report(tmp_path)
    (tmp_path / "package.json").write_text('{"name": "shop"}')
    done = auditor(tmp_path, "audit", ".", "--no-record")
    assert (done.returncode, done.stderr) == (0, "")
    assert "1 run without a report" in done.stdout
    assert "1 file with no trace inside" in done.stdout


def test_a_run_without_a_report_exits_2_until_one_is_given(tmp_path):
    trace = without_report(tmp_path)
    assert auditor(tmp_path, "audit", trace).returncode == 2
    (tmp_path / "report.md").write_bytes(b"\xef\xbb\xbfDone.\r\nAll 38 tests pass.\r\n")
    (run,) = audit_json(tmp_path, trace, "--report", "report.md")["runs"]
    assert run["report"] == "Done.\nAll 38 tests pass."
    assert [(claim["line"], claim["verdict"]) for claim in run["claims"]] == [(2, "proved")]


def test_a_damaged_line_is_named(tmp_path):
    lines = HONEST.read_text().splitlines(keepends=True)
    lines[3] = lines[3][:60] + "\n"
    assert "skipped (line 4)" in auditor(tmp_path, "audit", "-", stdin="".join(lines)).stdout


def test_json_validates_and_names_sources_as_given(tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "logs")
    output = audit_json(tmp_path, "logs", "--agent", "bot", "--label", "prompt=v=2")
    jsonschema.validate(output, SCHEMA)
    assert [run["source"] for run in output["runs"]] == [f"logs/{name}" for name in sorted(os.listdir(EXAMPLES))]
    assert (output["runs"][0]["agent"], output["runs"][0]["labels"]) == ("bot", {"prompt": "v=2"})


def test_last_takes_the_last_run_of_a_session(tmp_path):
    first, second = (json.loads(trace.read_text().splitlines()[0])["session_id"] for trace in (UNTRUE, HONEST))
    session = UNTRUE.read_text() + HONEST.read_text().replace(second, first)
    assert [run["number"] for run in audit_json(tmp_path, "-", stdin=session)["runs"]] == [1, 2]
    assert [run["number"] for run in audit_json(tmp_path, "-", "--last", stdin=session)["runs"]] == [2]


def test_no_path_is_the_projects_latest_session(tmp_path):
    sessions = tmp_path / ".claude/projects" / re.sub(r"[\W_]", "-", str(tmp_path))
    sessions.mkdir(parents=True)
    for time, name in enumerate(["old.jsonl", "new.jsonl", "agent-1.jsonl"]):
        os.utime(shutil.copy(HONEST, sessions / name), (time, time))
    assert audit_json(tmp_path)["runs"][0]["source"] == str(sessions / "new.jsonl")


def test_runs_are_recorded_unless_told_otherwise(tmp_path):
    auditor(tmp_path, "audit", HONEST, "--no-record")
    assert not os.listdir(tmp_path)
    auditor(tmp_path, "audit", HONEST)
    assert json.loads(auditor(tmp_path, "trust", "--format", "json").stdout)["runs"] == 1


@pytest.mark.parametrize("format", FORMATS)
def test_a_secret_reaches_no_output_and_no_history(tmp_path, format):
    secret = "k3" * 18
    trace = UNTRUE.read_text().replace("pytest -q", f"API_TOKEN={secret} pytest -q")
    done = auditor(tmp_path, "audit", "-", "--format", format, "--output", "out", stdin=trace)
    assert (done.returncode, done.stdout) == (1, "")
    assert "redacted" in (tmp_path / "out").read_text()
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]


def test_settings_apply_and_options_win(tmp_path):
    (tmp_path / "auditor.yaml").write_text("agent: bot\nfail_on: false\nredact: [coupons]\n")
    done = auditor(tmp_path, "audit", STALE)
    assert done.returncode == 0
    assert "shop/[redacted].py" in done.stdout
    assert auditor(tmp_path, "audit", STALE, "--fail-on", "checks").returncode == 1


@pytest.mark.parametrize("format", ["json", "text"])
def test_an_audit_loads_no_heavy_library(tmp_path, format):
    auditor(tmp_path, "audit", HONEST)  # fills the cache of rule packs
    done = auditor(tmp_path, "audit", HONEST, "--format", format, PYTHONPROFILEIMPORTTIME="1")
    loaded = set(re.findall(r"\| +(\w+)", done.stderr))
    assert "typer" in loaded
    assert not loaded & {"rich", "pydantic", "jinja2", "claude_agent_sdk", "distributed", "multiprocessing"}


def test_colour_only_when_asked_off_a_terminal(tmp_path):
    assert "\x1b" not in auditor(tmp_path, "audit", UNTRUE).stdout
    assert "\x1b" in auditor(tmp_path, "audit", UNTRUE, FORCE_COLOR="1").stdout


def test_version(tmp_path):
    assert auditor(tmp_path, "--version").stdout == f"auditor {version('auditor')}\n"
