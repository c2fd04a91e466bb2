import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from auditor.history import HistoryError, RunFilter, database, iter_audits, load_audit, record, short_id
from auditor.history.merge import merge
from auditor.history.store import open_history
from auditor.model.audit import Attempt
from auditor.model.options import UsageError
from auditor.model.trace import Ending, Gap, GapKind, Usage
from tests.history.runs import claims, run, ten_runs, whole_run

GAP = Gap(GapKind.SUBAGENT_STEPS_MISSING, 0)
VERSION_1 = Path(__file__).with_name("version_1.sql")


def sql(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "history.db")) as connection:
        connection.executescript(script)


def query(home, statement):
    with closing(sqlite3.connect(home / "history.db")) as connection:
        return connection.execute(statement).fetchall()


def test_a_whole_audit_comes_back_by_a_prefix_of_its_id():
    assert record([whole_run(), run(1, id="r12"), run(2, id="r13x")]) is None
    assert load_audit("r1") == whole_run()
    assert load_audit("r13").id == "r13x"
    for prefix, problem in (("r", "several"), ("%", "no recorded run"), ("", "no recorded run")):
        with pytest.raises(UsageError, match=problem):
            load_audit(prefix)


def test_ids_that_begin_alike_get_short_ids_that_differ():
    audits = [run(number, id=f"msg_vrtx_01{number}") for number in range(30)]
    record(audits)
    assert [load_audit(short_id(audit.id)[:4]) for audit in audits] == audits


def test_runs_are_in_the_order_that_they_happened():
    record([run(3), run(1, labels={"a": "b"}), run(2, labels={"a": "b"})])
    assert [audit.prompt for audit in iter_audits()] == ["Task 1", "Task 2", "Task 3"]
    assert [audit.prompt for audit in iter_audits(RunFilter(labels={"a": "b"}), last=1)] == ["Task 2"]


def test_reading_creates_nothing_and_writing_is_private(home):
    assert list(iter_audits()) == []
    assert not home.exists()
    with open_history(write=True):
        record([run(1)])
        assert {file.name: file.stat().st_mode & 0o777 for file in home.glob("history*")} == dict.fromkeys(
            ["history.db", "history.db-wal", "history.db-shm"], 0o600
        )


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"rules_version": 1}, {"rules_version": 2, "gaps": [GAP]}),
        ({"rules_version": 2}, {"rules_version": 1}),
        ({"format": "transcript"}, {"format": "journal", "claims": claims(tests="G"), "rules_version": 2}),
        ({"rules_version": 2, "claims": claims(tests="PG")}, {"rules_version": 1}),
        ({"gaps": [GAP]}, {"report": None, "ending": Ending.CUT_OFF}),
        ({"earlier_attempts": [Attempt("No.", [])]}, {}),
    ],
)
def test_the_better_source_wins_in_either_order(better, worse):
    good, poor = run(1, source="good", **better), run(1, source="poor", **worse)
    assert merge(good, poor).source == merge(poor, good).source == "good"


def test_merging_drops_nothing_that_only_the_poorer_source_knew():
    live = run(1, gaps=[GAP], labels={"prompt": "v2"}, expected=claims(tests="P"), usage=Usage(0.25, turns=3))
    saved = run(1, agent="claude-code", labels={"ci": "yes"}, started=5.0, time_from_file=True)
    saved.usage = Usage(0.3, cost_estimated=True, turns=4)
    for first, second in ((live, saved), (saved, live)):
        merged = merge(first, second)
        assert (merged.gaps, merged.agent, merged.labels) == ([], "shop-bot", {"prompt": "v2", "ci": "yes"})
        assert (merged.usage, merged.started, merged.expected) == (Usage(0.25, turns=4), live.started, live.expected)


def test_a_later_copy_does_not_move_a_run_that_has_only_its_files_time():
    original = run(1, time_from_file=True)
    record([original, replace(original, started=2e9)])
    assert load_audit(original.id).started == original.started


def test_a_version_1_history_is_read_with_all_that_it_holds(home, cli):
    sql(home, VERSION_1.read_text())
    (stored,) = query(home, "SELECT audit FROM audits WHERE run = 'r1'")[0]
    assert_holds(json.loads(msgspec.json.encode(load_audit("r1"))), json.loads(stored))
    with open_history() as history:
        for summary in history.summaries():
            (stored,) = query(home, f"SELECT summary FROM runs WHERE id = '{summary.id}'")[0]
            assert_holds(json.loads(msgspec.json.encode(summary)), json.loads(stored))
    figures = json.loads(cli("trust", "--format", "json")[1])
    assert (figures["runs"], figures["disputed"], figures["usage"]["accepted_share"]) == (2, 1, 0)
    assert "Disputed: It passed in CI" in cli("runs", "dispute", "r1")[1]
    assert record([run(5)]) is None


def assert_holds(found, stored):
    """Fields may be added, but none renamed, dropped or changed without a migration."""
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert_holds(found[key], value)
    elif isinstance(stored, list):
        for pair in zip(found, stored, strict=True):
            assert_holds(*pair)
    else:
        assert found == stored


def test_an_older_history_is_migrated_once_and_keeps_its_runs(home, monkeypatch):
    sql(home, VERSION_1.read_text())
    step = ["ALTER TABLE marks ADD COLUMN who TEXT", "UPDATE marks SET who = 'someone'"]
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, step])
    assert len(list(iter_audits())) == len(list(iter_audits())) == 2
    assert query(home, "SELECT * FROM pragma_user_version, (SELECT who FROM marks)") == [
        (len(database.MIGRATIONS), "someone")
    ]


def test_a_failed_migration_changes_nothing(home, monkeypatch):
    sql(home, VERSION_1.read_text())
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, ["DROP TABLE marks", "DROP TABLE absent"]])
    assert "absent" in record([run(1)])
    assert query(home, "SELECT * FROM pragma_user_version, (SELECT count(*) FROM marks)") == [(1, 1)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda home: sql(home, "PRAGMA user_version = 99"), "newer auditor"),
        (lambda home: sql(home, "PRAGMA application_id = 0"), "another program's"),
        (lambda home: (home / "history.db").write_text("not a database\n" * 50), "damaged"),
        (lambda home: os.truncate(home / "history.db", 9000), "damaged"),
        (lambda home: sql(home, "UPDATE audits SET audit = '{'; UPDATE runs SET summary = '[]'"), "damaged"),
    ],
)
def test_a_newer_or_damaged_history_is_named_and_never_overwritten(home, cli, spoil, cause):
    record(ten_runs())
    spoil(home)
    before = (home / "history.db").read_bytes()
    assert cause in record(ten_runs())
    with pytest.raises(HistoryError, match=cause):
        list(iter_audits())
    status, _, errors = cli("trust")
    assert (status, cause in errors) == (2, True)
    assert (home / "history.db").read_bytes() == before


def python(program, *arguments, **options):
    root = Path(__file__).parents[2]
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **options)


READ_ONLY = """
import os, tempfile, shutil, pathlib
from auditor.history import iter_audits, record
from tests.history.runs import run
root = os.geteuid() == 0
if root:
    os.setresuid(65534, 65534, 0)  # permissions do not bind root
folder = os.environ["AUDITOR_HOME"] = tempfile.mkdtemp()
record([run(1)])
os.chmod(folder + "/history.db", 0o400)
os.chmod(folder, 0o500)
print(record([run(2)]), len(list(iter_audits())), sep="\\n")
os.environ["AUDITOR_HOME"] = folder + "/new"
print(record([run(2)]))
os.chmod(folder, 0o700)
shutil.rmtree(folder)
"""


def test_a_read_only_folder_costs_the_record_and_can_still_be_read():
    refused, runs, not_created = python(READ_ONLY).communicate()[0].splitlines()
    assert refused.startswith("not recorded:")
    assert runs == "1"
    assert not_created.endswith("Permission denied")


WRITER = """
import sys
from auditor.history import record
from tests.history.runs import claims, run
writer = int(sys.argv[1])
print("ready", flush=True)
input()
for number in range(20):
    problem = record([run(100 * writer + number, claims(tests="P")), run(9999, labels={f"{writer}-{number}": "x"})])
    assert problem is None, problem
"""


def test_eight_writers_at_once_lose_nothing():
    writers = [python(WRITER, number) for number in range(8)]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 8
    for writer in writers:
        print(file=writer.stdin, flush=True)
    assert [writer.wait() for writer in writers] == [0] * 8
    assert len(list(iter_audits())) == 161
    assert len(load_audit(run(9999).id).labels) == 160


KILLED = """
from auditor.history import record
from auditor.history.database import transaction
from auditor.history.store import open_history
from tests.history.runs import run
with open_history(write=True) as history:
    record([run(1), run(2)])
    with transaction(history.connection):
        history.add(run(number, report="x" * 100_000) for number in range(2, 80))
        print("writing", flush=True)
        input()
"""


def test_a_writer_killed_mid_write_loses_no_finished_run(home):
    writer = python(KILLED)
    assert writer.stdout.readline() == "writing\n"
    assert (home / "history.db-wal").stat().st_size > 1_000_000  # the unfinished write has reached the disk
    writer.kill()
    writer.wait()
    assert record([run(3)]) is None
    assert list(iter_audits()) == [run(1), run(2), run(3)]
    assert query(home, "PRAGMA integrity_check") == [("ok",)]


def test_recording_imports_no_slow_library():
    program = "import sys; from auditor.history import record; from auditor.model.audit import Audit\n"
    program += "assert record([Audit('a', 'b')]) is None; print(*sys.modules)"
    loaded = set(python(program).communicate()[0].split())
    assert "sqlite3" in loaded
    assert not loaded & {"genai_prices", "pydantic", "typer", "rich", "jinja2", "logging"}
