import pytest

from auditor.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A history and a project of the test's own."""
    monkeypatch.setenv("AUDITOR_HOME", str(tmp_path / "state"))
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(tmp_path))
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "state"


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit status, output and errors."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return stop.value.code, *capsys.readouterr()

    return run
