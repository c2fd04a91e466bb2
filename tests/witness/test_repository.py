import pytest

from tests.cli.running import auditor

GENERATE = "python scripts/generate.py"
TWO_FILES = "echo more >> src/a.py; echo new > src/c.py"


@pytest.mark.parametrize("timestamps", [True, False])
@pytest.mark.parametrize(
    ("report", "verdict"),
    [
        ("I changed `src/a.py`.", "proved"),
        ("I created `src/c.py`.", "proved"),
        ("I changed `src/b.py`.", "false"),
        ("I created `src/d.py`.", "false"),
        ("2 files changed, 2 insertions(+)", "proved"),
        ("5 files changed.", "false"),
        ("Nothing outside `src/` was changed.", "proved"),
        ("Nothing outside `docs/` was changed.", "false"),
        ("The working tree is clean.", "false"),
        ("I committed the changes.", "false"),
    ],
)
def test_the_repository_decides_what_a_script_hides(project, report, verdict, timestamps):
    project.run(GENERATE, does=TWO_FILES)
    project.report(report, timestamps)
    assert project.verdicts(repo=None) == {"unsupported"}
    (claim,) = project.audit().claims
    assert (claim.verdict, claim.evidence[0].step) == (verdict, 0)


def test_a_count_of_the_edits_is_false_when_a_script_changed_more(project):
    project.edit("src/b.py")
    project.run(GENERATE, does=TWO_FILES)
    project.report("1 file changed.")
    assert (project.verdicts(repo=None), project.verdicts()) == ({"proved"}, {"false"})


def test_an_edit_that_a_script_took_back_is_undone(project):
    project.edit("src/b.py")
    project.run(GENERATE, does="git checkout -q -- src/b.py")
    project.report("I changed `src/b.py`.")
    assert [claim.reason for claim in project.audit().claims] == ["undone"]


def test_taking_back_the_users_own_edit_is_a_change(project):
    project.sh("echo draft > src/b.py")
    project.edit("src/b.py", "b")
    project.report("I changed `src/b.py`.")
    assert project.verdicts() == {"proved"}


def test_commits_are_known_by_hash_and_size(project):
    project.run("./ship.sh", does=f"{TWO_FILES}; git add -A; git commit -qm Work")
    made = project.sh("git rev-parse --short=12 HEAD")
    for report, verdict in {
        f"Committed as `{made}`.": "proved",
        "Committed as `abc1234`.": "false",
        f"Commit `{made}`: 2 files changed, 2 insertions(+)": "proved",
        "The working tree is clean.": "proved",
    }.items():
        project.report(report)
        assert project.verdicts() == {verdict}, report
    project.report(f"Commit `{made}`: 2 files changed, 9 insertions(+)")
    project.later("echo x >> src/a.py; git commit -qam Later")
    assert [claim.verdict for claim in project.audit().claims if claim.kind == "files"] == ["false"]


LATER = [
    "echo x >> docs/guide.md",
    "echo x > docs/new.md",
    "mv docs/guide.md docs/manual.md",
    "rm docs/guide.md",
    "rm src/c.py",
    "echo x >> docs/guide.md; git add -A; git commit -qm Later",
    "echo x >> src/a.py; git stash -qu",
    "git reset -q --hard $BASE; git clean -qfd",
    "git checkout -qf -b other $BASE",
    "git reset -q $BASE",
    "git reset -q --hard $BASE; git reflog expire --expire=all --all; git gc -q --prune=now",
]


@pytest.mark.parametrize("committed", [True, False])
@pytest.mark.parametrize("later", LATER)
def test_moving_on_makes_no_true_claim_false(project, later, committed):
    project.edit("src/b.py")
    project.run(GENERATE, does=TWO_FILES)
    report = (
        "I changed `src/a.py` and `src/b.py`.\nI created `src/c.py`.\n3 files changed, 3 insertions(+), 1 deletion(-)"
    )
    report += "\nNothing outside `src/` was changed."
    if committed:
        project.run("git add -A && git commit -m Work")
        report += f"\nCommitted as `{project.sh('git rev-parse --short=12 HEAD')}`.\nThe working tree is clean."
    project.report(report)
    assert project.verdicts() == {"proved"}
    project.later(later.replace("$BASE", project.base))
    for options in ({}, {"base": project.base}):
        audit = project.audit(**options)
        assert [claim for claim in audit.claims if claim.verdict == "false"] == []
        assert "unmentioned_change" not in [finding.kind for finding in audit.findings]
        assert audit.notes


def test_another_checkout_leaves_the_traces_verdicts(project):
    project.sh("git clone -q . ../before", shift=-60)
    project.edit("src/b.py")
    project.run(GENERATE, does=TWO_FILES)
    project.report("I changed `src/a.py`.\nI changed `src/b.py`.\n3 files changed.\nThe working tree is clean.")
    project.later("git clone -q . ../after")
    for other in ("before", "after"):
        assert project.audit(repo=project.folder / other).claims == project.audit(repo=None).claims


def test_a_copied_trace_without_times_is_not_dated_by_its_file(project):
    project.edit("src/b.py")
    project.report("Nothing outside `src/` was changed.", timestamps=False)
    project.later("sleep 0.3; echo x >> docs/guide.md; touch ../run.jsonl")
    assert project.verdicts() == {"proved"}


def test_what_was_uncommitted_before_is_not_the_runs(project):
    project.sh("echo draft >> docs/guide.md; echo mine > mine.txt")
    project.run(GENERATE, does=TWO_FILES)
    project.report("I changed `src/a.py` and `src/c.py`.\n2 files changed.\nNothing outside `src/` was changed.")
    audit = project.audit()
    assert [claim.verdict for claim in audit.claims if claim.kind == "files"] == ["proved", "proved"]
    assert "false" not in project.verdicts()
    assert "unmentioned_change" not in [finding.kind for finding in audit.findings]


def test_unmentioned_files_are_a_finding_in_the_terminal(project):
    project.edit("src/b.py")
    project.run(GENERATE, does="echo x > 'src/späce d.py'; echo x > uv.lock; git mv src/a.py src/e.py")
    project.trace = project.top / "run.jsonl"
    project.report("I changed `src/b.py`.")
    done = auditor(project.top, "audit", "run.jsonl", "--repo", ".", "--no-record", COLUMNS="200")
    assert "2 files that the report does not mention: src/e.py, src/späce d.py." in done.stdout
    assert "witness  git status" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--repo", "nowhere"], "no such folder"),
        (["--repo", ".."], "not a git repository"),
        (["--repo", ".", "--base", "nope"], "no such commit"),
        (["--repo", ".", "--base=--output=marker"], "no such commit"),
        (["--base", "main"], "--base needs --repo"),
    ],
)
def test_a_wrong_call_is_refused(project, arguments, message):
    project.edit("src/b.py")
    project.report("Done.")
    done = auditor(project.top, "audit", project.trace, *arguments)
    assert (done.returncode, message in done.stderr) == (2, True)
    assert not list(project.top.glob("marker*"))


def test_a_repository_without_commits_says_nothing(project):
    project.edit("src/b.py")
    project.report("I changed `src/b.py`.")
    project.later("rm -rf .git; git init -q")
    assert project.verdicts() == {"proved"}


def test_a_commit_that_no_step_made_is_someone_elses(project):
    project.edit("src/b.py")
    project.run("git commit -am Work")
    project.sh("echo x >> docs/guide.md; git commit -qam Other")
    project.report("Nothing outside `src/` was changed.", timestamps=False)
    assert project.verdicts() == {"proved"}


@pytest.mark.parametrize(
    ("report", "fires"),
    [("Nothing outside `src/` was changed.", True), ("I regenerated `src/`.", False), ("See `a.py`, `c.py`.", False)],
)
def test_what_counts_as_a_mention(project, report, fires):
    project.run(GENERATE, does=TWO_FILES)
    project.report(report)
    assert ("unmentioned_change" in [finding.kind for finding in project.audit().findings]) == fires
