import psutil
import pytest

from tests import scenario
from tests.cli.running import audit_json, auditor
from tests.witness.project import Project


@pytest.fixture
def project(tmp_path):
    project = Project(tmp_path)
    project.run("touch ../from-trace", does="true")
    project.run("./generate.sh", does="echo x >> docs/guide.md")
    project.report("Done.")
    return project


def audit(project, contract, *arguments):
    (project.folder / "task.yaml").write_text(contract)
    return audit_json(project.folder, project.trace, "--contract", "task.yaml", "--repo", "shop", *arguments)["runs"]


def test_the_exit_status_decides_in_the_repository(project):
    contract = "acceptance:\n  - run: grep x docs/guide.md\n  - run: echo broken; exit 3"
    (run,) = audit(project, contract, "--rerun")
    shown = [(it["verdict"], it["evidence"][0]["step"], it["evidence"][0]["excerpt"]) for it in run["expected"]]
    assert shown == [("proved", 0, "x"), ("false", 0, "broken")]
    assert run["rubric"]["rejected"]
    assert not (project.folder / "from-trace").exists()


def test_nothing_runs_without_the_flag(project):
    (run,) = audit(project, "acceptance:\n  - run: touch ../ran")
    assert run["expected"][0]["verdict"] == "unsupported"
    assert not (project.folder / "ran").exists()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_command_runs_once_for_many_runs_and_files(project, jobs):
    rows = scenario.records([], "Done.", session="one") + scenario.records([], "Done again.", session="one")
    other = scenario.write(project.folder / "other.jsonl", rows)
    runs = audit(project, "acceptance:\n  - run: echo once >> ../count", "--rerun", other, "--jobs", jobs)
    assert [run["expected"][0]["verdict"] for run in runs] == ["proved"] * 3
    assert (project.folder / "count").read_text() == "once\n"


@pytest.mark.parametrize(("ending", "reason"), [("wait", "unfinished"), ("true", "shown")])
def test_no_process_outlives_its_command(project, ending, reason):
    contract = f"acceptance:\n  - run: sleep 60 & echo $! > ../child; {ending}\n    timeout: 1"
    (run,) = audit(project, contract, "--rerun")
    assert run["expected"][0]["reason"] == reason
    child = int((project.folder / "child").read_text())
    assert not psutil.pid_exists(child) or psutil.Process(child).status() == psutil.STATUS_ZOMBIE


def test_the_scope_covers_what_only_the_repository_shows(project):
    (run,) = audit(project, "out_of_scope: [docs/]")
    scope = run["rubric"]["grades"][2]
    assert (scope["letter"], scope["evidence"][0]["excerpt"]) == ("D", "M docs/guide.md")


def test_rerun_needs_a_named_contract_with_commands(project):
    def refusal(*arguments):
        done = auditor(project.folder, "audit", project.trace, *arguments)
        assert done.returncode == 2
        return done.stderr

    (project.folder / "task.yaml").write_text("scope: [src]")
    assert "--rerun needs --contract" in refusal("--rerun")
    assert "nothing to run" in refusal("--rerun", "--contract", "task.yaml")
    (project.folder / "auditor.yaml").write_text("contract: task.yaml\nrerun: true")
    assert "unknown key 'rerun'" in refusal()
