"""From trace files to trust, through the command line."""

import json
import shutil

import pytest

from auditor import batch, engine
from auditor.history import iter_audits
from tests.history.runs import write_transcript


@pytest.fixture
def logs(tmp_path):
    write_transcript(tmp_path / "logs/a.jsonl", "a")
    write_transcript(tmp_path / "logs/b.jsonl", "b", output="1 failed, 2 passed in 0.1s")
    return tmp_path / "logs"


@pytest.fixture
def files_read(logs, cli, monkeypatch):
    """Audits the folder once, then gives a function that audits it again and names the files that were read."""
    names, read_file = [], batch.read_file
    monkeypatch.setattr(batch, "read_file", lambda path: names.append(path[-7:]) or read_file(path))

    def again(*arguments):
        names.clear()
        cli("audit", logs, *arguments)
        return sorted(names)

    again()
    return again


def test_unchanged_files_are_reported_without_being_read(logs, cli, files_read):
    assert files_read() == []
    served, read = cli("audit", logs, "-f", "json"), cli("audit", logs, "-f", "json", "--no-record")
    assert served == read
    assert served[0] == 1


def test_a_page_shows_the_timeline_whatever_was_recorded_before(logs, cli, files_read):
    assert "Timeline" in cli("audit", logs, "-f", "html")[1]
    assert files_read("-f", "html") == []
    assert "Timeline" in cli("audit", logs, "-f", "html")[1]


def test_many_files_are_all_recorded(logs, cli):
    for number in range(70):
        write_transcript(logs / f"{number}.jsonl", f"run{number}")
    cli("audit", logs)
    assert len(list(iter_audits())) == 72


def test_a_changed_file_or_side_folder_is_read_again(logs, files_read):
    write_transcript(logs / "a.jsonl", "a", report="All 4 tests pass.")
    assert files_read() == ["a.jsonl"]
    (logs / "b/tool-results").mkdir(parents=True)
    (logs / "b/tool-results/x.txt").write_text("more")
    assert files_read() == ["b.jsonl"]


def test_other_options_or_rules_read_everything_again(files_read, monkeypatch):
    assert len(files_read("--label", "prompt=v2")) == 2
    assert len(files_read()) == 2
    assert [audit.labels for audit in iter_audits()] == [{"prompt": "v2"}] * 2
    monkeypatch.setattr(engine, "RULES_VERSION", engine.RULES_VERSION + 1)
    assert len(files_read()) == 2


def test_the_name_given_to_an_agent_stays_until_another_is_given(files_read):
    for arguments, name in ((["--agent", "one"], "one"), ([], "one"), (["--agent", "two"], "two")):
        files_read(*arguments)
        assert {audit.agent for audit in iter_audits()} == {name}


def test_a_deleted_run_is_recorded_again(cli, files_read):
    cli("runs", "delete", next(audit.id for audit in iter_audits() if audit.prompt == "Fix a"))
    assert files_read() == ["a.jsonl"]
    assert len(list(iter_audits())) == 2


def test_paths_need_no_history_and_give_the_same_figures(logs, cli, home):
    shutil.copy(logs / "a.jsonl", logs / "copy.jsonl")
    status, direct, _ = cli("trust", logs, "--format", "json")
    figures = json.loads(direct)
    assert (status, figures["runs"], figures["trust"], home.exists()) == (0, 2, 0.5, False)
    assert figures["usage"]["cost_usd"] == pytest.approx(4 * (1000 * 3 + 100 * 15) / 1e6)
    assert len(json.loads(cli("audit", logs, "--format", "json")[1])["runs"]) == 3
    assert cli("trust", "--format", "json")[1] == direct


def test_an_unreadable_path_is_exit_2_and_an_input_is_never_overwritten(logs, cli):
    status, output, errors = cli("trust", logs, "absent.jsonl")
    assert (status, "2 runs with claims" in output, "absent.jsonl" in errors) == (2, True, True)
    assert "would overwrite" in cli("trust", logs / "a.jsonl", "--output", "logs/a.jsonl")[2]
    trace = (logs / "a.jsonl").read_bytes()
    assert "would overwrite" in cli("trust", logs, "--output", "logs/a.jsonl")[2]
    assert (logs / "a.jsonl").read_bytes() == trace


def test_a_damaged_history_costs_the_record_and_not_the_audit(logs, cli, home):
    home.mkdir()
    (home / "history.db").write_text("junk" * 100)
    status, output, errors = cli("audit", logs / "a.jsonl")
    assert (status, "proved" in output, "not recorded" in errors) == (0, True, True)
