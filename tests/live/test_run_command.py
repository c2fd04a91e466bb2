import json

from tests.live.runs import FALSE_REPORT, LIES_THEN_MENDS, TRUE_REPORT
from tests.live.scratch import PYTEST
from tests.live.scripted_api import bash

ALLOW = ("--allow", "Bash", "--allow", "Edit")


def test_progress_goes_to_standard_error_and_the_audit_follows_the_report(api, scratch):
    api.script(*LIES_THEN_MENDS)
    done = scratch.run("auditor", "run", "Fix add.", "--gate", *ALLOW)
    assert done.returncode == 0, done.stderr
    assert [line.split()[0] for line in done.stderr.splitlines()] == ["Bash", "failed:", "sent", "Edit", "Bash"]
    assert done.stdout.lstrip().startswith(TRUE_REPORT)
    assert "2 proved" in done.stdout


def test_a_false_report_exits_1(api, scratch):
    api.script(PYTEST, FALSE_REPORT)
    done = scratch.run("auditor", "run", "-", "--json", "--quiet", "--label", "task=7", *ALLOW, stdin="Fix add.")
    (run,) = json.loads(done.stdout)["runs"]
    assert (done.returncode, run["claims"][0]["verdict"], run["labels"]) == (1, "false", {"task": "7"})


def test_a_run_that_ends_in_an_error_exits_2_with_its_cause(api, scratch):
    api.script(bash("ls"), bash("ls"))
    done = scratch.run("auditor", "run", "Fix add.", "--max-turns", "1", *ALLOW)
    assert done.returncode == 2
    assert "maximum number of turns" in done.stderr
    assert "Traceback" not in done.stderr
