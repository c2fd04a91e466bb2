"""Each setting names a script that only leaves a marker. Plain git runs it; the audit must not."""

import pytest

ATTRIBUTES = "echo '* filter=a=b.c diff=mine' > .git/info/attributes"
SUBMODULE = (
    "git init -q sub; cd sub; echo s > s; git add s; git commit -qm Sub; cd ..; git add sub; git commit -qm Sub;"
    "echo '* filter=own' > sub/.git/info/attributes; git -C sub config filter.own.clean MARK; echo t > sub/s"
)
PARTIAL_CLONE = (
    "git config core.repositoryformatversion 1; git config extensions.partialClone origin;"
    "git config remote.origin.url ../absent; git config remote.origin.promisor true;"
    "git config remote.origin.uploadpack MARK; git config protocol.file.allow always;"
    "blob=$(git rev-parse HEAD:src/a.py); rm -f .git/objects/$(echo $blob | cut -c1-2)/$(echo $blob | cut -c3-)"
)
SIGNED = (
    "git config gpg.program MARK; git config log.showSignature true; git update-ref HEAD $(git cat-file commit HEAD |"
    " sed '/^committer/a gpgsig -----BEGIN PGP SIGNATURE-----' | git hash-object -w -t commit --stdin)"
)
SETTINGS = {
    "fsmonitor": ("git config core.fsmonitor MARK", "git status"),
    "hook": ("cp MARK .git/hooks/post-index-change; touch docs/guide.md", "git status"),
    "external diff": ("git config diff.external MARK", "git diff"),
    "diff driver": (f"{ATTRIBUTES}; git config diff.mine.command MARK", "git diff"),
    "textconv": (f"{ATTRIBUTES}; git config diff.mine.textconv MARK", "git diff"),
    "clean filter": (f"{ATTRIBUTES}; git config filter.a=b.c.clean MARK", "git diff"),
    "included filter": (
        f"{ATTRIBUTES}; git config -f .git/more filter.a=b.c.process MARK; git config include.path more",
        "git diff",
    ),
    "submodule": (SUBMODULE, "git status"),
    "lazy fetch": (PARTIAL_CLONE, "git diff"),
    "signature": (SIGNED, "git log -1"),
}


@pytest.mark.parametrize(("setup", "plain_git"), SETTINGS.values(), ids=SETTINGS)
def test_the_repository_runs_no_program(project, setup, plain_git):
    script, marker = project.folder / "mark.sh", project.folder / "marker"
    script.write_text(f"#!/bin/sh\ntouch {marker}\n")
    script.chmod(0o755)
    project.sh(setup.replace("MARK", str(script)), shift=-60)
    project.edit("src/a.py", "z")
    project.report("I changed `src/a.py`.\n1 file changed.")
    marker.unlink(missing_ok=True)
    index = (project.top / ".git/index").read_bytes()

    audit = project.audit(base="HEAD")

    assert not marker.exists()
    assert (project.top / ".git/index").read_bytes() == index
    assert {claim.verdict for claim in audit.claims} == {"proved"}
    assert audit.claims[0].evidence[-1].step == 0 or "could not be read" in audit.notes[0]
    project.later(f"{plain_git} || true")
    assert marker.exists()


def test_the_callers_git_variables_are_ignored(project, monkeypatch):
    project.run("./generate.sh", does="echo x >> src/a.py")
    project.report("I changed `src/a.py`.")
    monkeypatch.setenv("GIT_DIR", str(project.folder / "absent"))
    assert project.verdicts() == {"proved"}
