import subprocess

import pytest
from pydantic import BaseModel

from auditor.model.options import UsageError
from auditor.policy import FailOn
from auditor.settings import Settings, load_settings, project_root, state_folder
from auditor.yaml_file import load_yaml


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(tmp_path))
    monkeypatch.delenv("AUDITOR_HOME", raising=False)
    monkeypatch.chdir(tmp_path)


def git(*arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@pytest.mark.parametrize("text", [None, "", "# nothing yet\n", "labels:\n"])
def test_settings_are_optional(tmp_path, text):
    if text is not None:
        (tmp_path / "auditor.yaml").write_text(text)
    assert load_settings() == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_values_are_kept_as_written(tmp_path, encoding):
    text = "agent: no\r\nfail_on: false\r\nlabels: {version: 1.10}\r\nscope: [/données]\r\n"
    (tmp_path / "auditor.yaml").write_bytes(text.encode(encoding))
    assert load_settings() == Settings("no", {"version": "1.10"}, FailOn.FALSE, scope=("/données",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"agent: a\n\nrules: [mine.py]\n", r"mine.py is not a YAML file"),
        (b"fail_on: always\nrerun: true\n", r"yaml:1: fail_on: .*'checks'.*\n.*yaml:2: unknown key 'rerun'"),
        (b"redact: abc\n", r"yaml:1: redact: expected a list"),
        (b"scope:\n  - a\n  - {b: c}\n", r"yaml:3: scope: "),
        (b"redact: [a]\nredact: [b]\n", r"yaml:2: .*'redact' is given twice"),
        (b"agent: a\n\tscope: b\n", r"yaml:2: not valid YAML"),
        (b"agent: !!python/name:os.getcwd\n", r"yaml:1: not valid YAML"),
        (b"labels:\n\ta: b\n", r"yaml:2: .*spaces, not tabs"),
        (b"agent:\xc2\xa0a\nscope: [b]\n", r"yaml:2: .*no-break space"),
        (b"```yaml\nagent: a\n```\n", r"yaml:1: .*Markdown fence"),
        (b"agent: !!int abc\n", r"does not fit its `!!` tag"),
        (b"? [a]\n: b\n", r"yaml:1: not valid YAML"),
        (b"- a\n", r"yaml:1: expected lines of the form"),
        (b"agent: caf\xe9 au lait\n", r"not UTF-8"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "auditor.yaml").write_bytes(text)
    with pytest.raises(UsageError, match=message):
        load_settings()


def test_a_nested_model_converts_scalars_and_names_lines(tmp_path):
    class Budget(BaseModel, extra="forbid"):
        turns: int

    class Task(BaseModel, extra="forbid"):
        budget: Budget

    path = tmp_path / "task.yaml"
    path.write_text("budget:\n  turns: 5\n")
    assert load_yaml(str(path), Task).budget.turns == 5
    path.write_text("budget:\n  turns: 5\n  coins: 1\n")
    with pytest.raises(UsageError, match=r"yaml:3: unknown key 'budget\.coins'"):
        load_yaml(str(path), Task)


def test_the_callers_options_come_on_top():
    options = Settings("bot", {"a": "1", "b": "1"}, redact=("x",)).options(labels={"b": "2"}, redact=("y",), last=1)
    assert (options.agent, options.labels, options.redact, options.last) == ("bot", {"a": "1", "b": "2"}, ("x", "y"), 1)


def test_worktrees_share_a_root_whose_state_git_ignores(tmp_path, monkeypatch):
    monkeypatch.delenv("CLAUDE_PROJECT_DIR")
    git("init", "main")
    git("-C", "main", "commit", "--allow-empty", "-m", "First")
    git("-C", "main", "worktree", "add", "../branch")
    (tmp_path / "branch/src").mkdir()
    monkeypatch.chdir(tmp_path / "branch/src")
    assert project_root() == str(tmp_path / "main")
    assert state_folder(create=True) == str(tmp_path / "main/.auditor")
    (tmp_path / "main/.auditor/history").touch()
    assert git("-C", project_root(), "status", "--porcelain") == ""


def test_a_folder_with_the_users_files_is_not_hidden_from_git(tmp_path, monkeypatch):
    (tmp_path / "notes.md").touch()
    monkeypatch.setenv("AUDITOR_HOME", str(tmp_path))
    assert state_folder(create=True) == str(tmp_path)
    assert not (tmp_path / ".gitignore").exists()
