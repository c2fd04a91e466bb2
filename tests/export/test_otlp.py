import json
import socket

import pytest

from tests import scenario
from tests.cli.running import auditor
from tests.export.runs import SECRET, honest_run, untrue_run
from tests.other_formats import writers


def spans_of(done):
    assert done.returncode == 0, done.stderr
    requests = map(json.loads, done.stdout.splitlines())
    return [span for request in requests for span in request["resourceSpans"][0]["scopeSpans"][0]["spans"]]


def values(holder):
    return {pair["key"]: next(iter(pair["value"].values())) for pair in holder["attributes"]}


def runs_in(spans):
    return [span for span in spans if "auditor.run.id" in values(span)]


def test_a_recorded_run_is_a_tree_of_spans_with_an_evaluation_a_claim(tmp_path):
    auditor(tmp_path, "audit", untrue_run(tmp_path), "--label", "team=shop")
    spans = spans_of(auditor(tmp_path, "export"))
    names = {span["spanId"]: span["name"] for span in spans}
    assert len(names) == len(spans)
    assert {(names.get(span.get("parentSpanId")), span["name"]) for span in spans} == {
        (None, "session claude-code"),
        ("session claude-code", "invoke_agent claude-code"),
        ("invoke_agent claude-code", "execute_tool Read"),
        ("invoke_agent claude-code", "execute_tool Edit"),
        ("invoke_agent claude-code", "invoke_agent Agent"),
        ("invoke_agent claude-code", f"chat {scenario.MODEL}"),
        ("invoke_agent claude-code", "check files: proved"),
        ("invoke_agent claude-code", "check tests: false"),
        ("invoke_agent Agent", "execute_tool Bash"),
        ("invoke_agent Agent", f"chat {scenario.MODEL}"),
    }
    (run,) = runs_in(spans)
    results = [values(event) for event in run["events"] if event["name"] == "gen_ai.evaluation.result"]
    scores = [(it["gen_ai.evaluation.score.label"], it["gen_ai.evaluation.score.value"]) for it in results]
    assert scores == [("proved", 1), ("false", 0)]
    attributes = values(run)
    assert (attributes["auditor.label.team"], attributes["auditor.retries"], run["status"]["code"]) == ("shop", "0", 2)
    assert attributes["auditor.cost.usd"] > 0 < int(attributes["gen_ai.usage.input_tokens"])


def test_spans_keep_the_original_times(tmp_path):
    made, result = writers.call("exec_command", {"cmd": "make"}, writers.header("", 0))
    lines = writers.turn([made, result | {"timestamp": "2026-05-01T10:00:02.5Z"}], "Done.")
    spans = spans_of(auditor(tmp_path, "export", writers.save(tmp_path, writers.rollout(*lines))))
    (tool,) = (span for span in spans if span["name"] == "execute_tool exec_command")
    assert (tool["startTimeUnixNano"], tool["endTimeUnixNano"]) == ("1777629600000000000", "1777629602500000000")


def test_tool_content_is_opt_in_and_secrets_never_leave(tmp_path):
    trace = untrue_run(tmp_path)
    plain, full = (auditor(tmp_path, "export", trace, *more).stdout for more in ([], ["--tool-content"]))
    for content in ("pytest -q", "11 passed"):
        assert content in full
        assert content not in plain
    assert SECRET not in plain + full


def test_a_session_is_one_trace_with_the_same_ids_every_time(tmp_path):
    trace = scenario.write(tmp_path / "t.jsonl", honest_run(session="a") + honest_run(session="a") + honest_run())
    first, second = (spans_of(auditor(tmp_path, "export", trace)) for _ in range(2))
    assert first == second
    traces = [run["traceId"] for run in runs_in(first)]
    assert sorted(map(traces.count, traces)) == [1, 2, 2]
    assert len(bytes.fromhex(traces[0])) == 16


def test_sampling_thins_only_clean_runs(tmp_path):
    unproved, cut_off = scenario.records([], "All tests pass."), scenario.records([{"edit": "a.py"}], None)
    erring = scenario.records([{"run": "ls x", "exit": 2}], "Hello.")
    clean = [row for _ in range(100) for row in honest_run()]
    trace = scenario.write(tmp_path / "t.jsonl", unproved + erring + clean + cut_off)
    none, half = (len(runs_in(spans_of(auditor(tmp_path, "export", trace, "--sample", rate)))) for rate in (0, 0.5))
    assert none == 3
    assert 25 < half < 80


def test_sending_uses_the_standard_variables_and_only_when_asked(tmp_path, receiver):
    trace = untrue_run(tmp_path)
    env = {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.url, "OTEL_EXPORTER_OTLP_HEADERS": "team=shop"}
    written = spans_of(auditor(tmp_path, "export", trace, **env))
    assert receiver.requests == []
    done = auditor(tmp_path, "export", trace, "--send", **env)
    assert (done.returncode, done.stdout) == (0, "")
    assert [(path, headers["team"]) for path, headers in receiver.requests] == [("/v1/traces", "shop")]
    assert [span.span_id.hex() for span in receiver.spans] == [span["spanId"] for span in written]


@pytest.mark.parametrize("refuses", [True, False])
def test_a_failed_send_is_an_error_that_loses_nothing(tmp_path, receiver, refuses):
    auditor(tmp_path, "audit", untrue_run(tmp_path))
    receiver.status = 401
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        port = receiver.server_port if refuses else silent.getsockname()[1]
        env = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://me:hunter2@127.0.0.1:{port}", "OTEL_EXPORTER_OTLP_TIMEOUT": "1"}
        done = auditor(tmp_path, "export", "--send", "--output", "spans.jsonl", **env)
    assert done.returncode == 2
    assert f"http://127.0.0.1:{port} is unreachable or refused" in done.stderr
    assert "hunter2" not in done.stderr
    saved = json.loads((tmp_path / "spans.jsonl").read_text())["resourceSpans"][0]["scopeSpans"][0]["spans"]
    assert saved == spans_of(auditor(tmp_path, "export"))


@pytest.mark.parametrize(
    ("arguments", "env", "message"),
    [
        (["--send"], {}, "Set OTEL_EXPORTER_OTLP_ENDPOINT"),
        ([], {"OTEL_SDK_DISABLED": "true"}, "OTEL_SDK_DISABLED"),
        (["--output", "untrue.jsonl"], {}, "would overwrite"),
        (["--format", "csv", "--send"], {}, "belong to --format otlp"),
        (["--agent", "nobody"], {}, "nothing to export"),
        (["missing.jsonl"], {}, "missing.jsonl"),
    ],
)
def test_a_wrong_call_says_what_to_change(tmp_path, arguments, env, message):
    done = auditor(tmp_path, "export", untrue_run(tmp_path), *arguments, **env)
    assert done.returncode == 2
    assert message in done.stderr
