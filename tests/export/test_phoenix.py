"""Against a real receiver, when Arize Phoenix is on PATH."""

import contextlib
import json
import shutil
import socket
import subprocess
import time
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.cli.running import auditor, environment
from tests.export.runs import untrue_run

pytestmark = pytest.mark.skipif(not shutil.which("phoenix"), reason="Arize Phoenix is not on PATH")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(url, ready, seconds, alive=lambda: True):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and alive():
        with contextlib.suppress(OSError), build_opener(ProxyHandler({})).open(url, timeout=5) as response:
            if ready(body := response.read()):
                return body
        time.sleep(0.5)
    return pytest.fail(f"{url} was not ready in time")


@pytest.fixture
def phoenix(tmp_path):
    port = free_port()
    settings = {"HOST": "127.0.0.1", "PORT": port, "GRPC_PORT": free_port(), "WORKING_DIR": tmp_path / "phoenix"}
    settings |= {"TELEMETRY_ENABLED": "false", "ALLOW_EXTERNAL_RESOURCES": "false"}
    env = environment(tmp_path, **{f"PHOENIX_{name}": str(value) for name, value in settings.items()})
    with subprocess.Popen(["phoenix", "serve"], env=env, cwd=tmp_path) as server:
        try:
            wait_for(f"http://127.0.0.1:{port}/healthz", bool, 240, lambda: server.poll() is None)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def test_phoenix_shows_the_span_tree_with_its_verdicts(tmp_path, phoenix):
    trace = untrue_run(tmp_path)
    count = auditor(tmp_path, "export", trace).stdout.count('"spanId"')
    for _ in range(2):
        assert auditor(tmp_path, "export", trace, "--send", OTEL_EXPORTER_OTLP_ENDPOINT=phoenix).returncode == 0
    listed = wait_for(f"{phoenix}/v1/projects/default/spans", lambda body: len(json.loads(body)["data"]) == count, 60)
    spans = {span["name"]: span for span in json.loads(listed)["data"]}
    run = spans["invoke_agent claude-code"]
    assert spans["execute_tool Bash"]["parent_id"] == spans["invoke_agent Agent"]["context"]["span_id"]
    assert spans["check tests: false"]["parent_id"] == run["context"]["span_id"]
    assert [spans[name]["span_kind"] for name in (run["name"], "execute_tool Bash")] == ["AGENT", "TOOL"]
    results = [event["attributes"] for event in run["events"] if event["name"] == "gen_ai.evaluation.result"]
    assert [result["gen_ai.evaluation.score.label"] for result in results] == ["proved", "false"]
