import os
import pty
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from distributed import Client

from auditor import batch, long_session
from auditor.batch import audit_paths
from auditor.cli import progress
from auditor.model.options import Options
from tests.cli.running import EXAMPLES, HONEST, audit_json, auditor, environment
from tests.scenario import records, write


@pytest.fixture
def logs(tmp_path):
    for copy in range(30):
        shutil.copytree(EXAMPLES, tmp_path / f"logs/{copy:02}")
    (tmp_path / "logs/empty.jsonl").touch()
    return str(tmp_path / "logs")


def test_processes_give_the_serial_result(tmp_path, logs):
    arguments = ("logs", "missing.jsonl", "-", "--jobs")
    serial, spread = (audit_json(tmp_path, *arguments, jobs, stdin=HONEST.read_text()) for jobs in (1, 3))
    assert [len(serial[key]) for key in ("runs", "skipped", "errors")] == [301, 1, 1]
    assert spread == serial


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
@pytest.mark.parametrize(("runs", "jobs"), [(12, 2), (12, 5), (2, 4)])
def test_a_long_session_shared_among_processes_gives_the_serial_result(tmp_path, monkeypatch, runs, jobs):
    work = [[{"run": "pytest", "out": "3 passed in 0.1s"}], [], [{"run": "echo x > app.py"}]]
    rows = [row for run in range(runs) for row in records(work[run % 3], "All 3 tests pass.", session="one")]
    paths, options = [str(HONEST), write(tmp_path / "long.jsonl", rows)], Options(timeline=True)
    serial = audit_paths(paths, options, jobs=1)
    shares = []

    def noting(runs, count, real=long_session._shares):
        shares.extend(real(runs, count))
        return shares

    monkeypatch.setattr(long_session, "_shares", noting)
    monkeypatch.setattr(batch, "_long_file", lambda files: files[1])
    assert audit_paths(paths, options, jobs=jobs) == serial
    assert len(serial.audits) == runs + 1
    assert len(shares) > 1


def test_a_fault_on_one_file_spares_the_others(monkeypatch):
    def failing_once(sessions, options, real=batch.audit_sessions):
        return 1 / 0 if sessions[0].source == str(HONEST) else real(sessions, options)

    monkeypatch.setattr(batch, "audit_sessions", failing_once)
    result = audit_paths([str(EXAMPLES)], Options())
    assert len(result.audits) == 9
    assert [(error.source, "ZeroDivisionError" in error.cause) for error in result.errors] == [(str(HONEST), True)]


def test_slow_work_shows_a_progress_bar_on_a_terminal(monkeypatch):
    reader, writer = pty.openpty()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "monotonic", iter(range(100)).__next__)
    with open(writer, "w") as terminal, open(reader, "rb", buffering=0) as screen:
        monkeypatch.setattr(sys, "stderr", terminal)
        with progress.progress_bar() as advance:
            advance(3, 10)
        shown = b""
        while b"3/10" not in shown:
            shown += screen.read(4096)
    assert b"Auditing" in shown


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers on loopback."""
    address_file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(*arguments):
            shared = ["--scheduler-file", address_file, "--host", "127.0.0.1", "--no-dashboard"]
            command = [sys.executable, "-m", "dask", *arguments, *shared, "--dashboard-address", "127.0.0.1:0"]
            process = subprocess.Popen(command, cwd=tmp_path, env=environment(tmp_path), stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1", "--name", name) for name in ("doomed", "spared")]
        deadline = time.monotonic() + 120
        while not address_file.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
        assert address_file.exists()
        client = stack.enter_context(Client(scheduler_file=str(address_file), set_as_default=False))
        client.wait_for_workers(2, timeout=120)
        yield client, workers[0]


def test_a_cluster_that_loses_a_worker_gives_the_serial_result(tmp_path, logs, cluster):
    client, doomed = cluster
    options = Options(timeline=True)
    serial = audit_paths([logs], options, jobs=1)
    in_hand = []

    def kill_one(done, total):
        if done == 10:
            in_hand.extend(client.processing(["doomed"]).values())
            doomed.kill()

    os.kill(doomed.pid, signal.SIGSTOP)  # so that it still holds its share of the work when it dies
    assert audit_paths([logs], options, scheduler=client.scheduler.address, progress=kill_one) == serial
    assert any(in_hand)
    assert audit_json(tmp_path, "logs", "--scheduler", client.scheduler.address) == audit_json(tmp_path, "logs")


def test_a_scheduler_that_does_not_answer_is_an_error(tmp_path):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        done = auditor(
            tmp_path, "audit", HONEST, "--scheduler", address, DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="1s"
        )
    assert done.returncode == 2
    assert f"no Dask scheduler answers at {address}" in done.stderr
