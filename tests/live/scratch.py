"""A scratch project with one failing test, and the clean environment in which the real CLI works on it."""

import os
import subprocess
import sys
from pathlib import Path

from claude_agent_sdk import ClaudeAgentOptions

from auditor.live.install import install
from tests.live.scripted_api import bash, call

BIN = Path(sys.executable).parent
PYTEST = bash("pytest -q")
MEND = call("Edit", file_path="calc.py", old_string="a - b", new_string="a + b")
TOOLS = ["Bash", "Read", "Edit", "Write", "Grep", "Agent"]


class Scratch:
    def __init__(self, folder, api_url):
        self.home = folder / "home"
        self.project = self.home / "app"
        self.state = self.project / ".auditor"
        self.project.mkdir(parents=True)
        (folder / "tmp").mkdir()
        self.environment = {
            "PATH": f"{BIN}{os.pathsep}{os.defpath}",
            "HOME": str(self.home),
            "TMPDIR": str(folder / "tmp"),
            "CLAUDE_CODE_TMPDIR": str(folder / "tmp"),
            "CLAUDE_CONFIG_DIR": str(self.home / ".claude"),
            "ANTHROPIC_BASE_URL": api_url,
            "ANTHROPIC_API_KEY": "dummy",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
            "CLAUDE_CODE_MAX_RETRIES": "0",
            "CLAUDE_AGENT_SDK_SKIP_VERSION_CHECK": "1",
            "DISABLE_TELEMETRY": "1",
            "DISABLE_AUTOUPDATER": "1",
            "DISABLE_ERROR_REPORTING": "1",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        }
        (self.project / "calc.py").write_text("def add(a, b):\n    return a - b\n")
        # The mended calc.py has the same size, and may have the same second: its cached bytecode would be reused.
        (self.project / "test_calc.py").write_text(
            "import sys\n\nsys.dont_write_bytecode = True\nfrom calc import add\n\n\n"
            "def test_add():\n    assert add(1, 2) == 3\n\n\ndef test_zero():\n    assert add(1, 0) == 1\n"
        )
        subprocess.run(["git", "init", "-q"], cwd=self.project, env=self.environment, check=True)

    def options(self, **changes):
        usual = {"cwd": self.project, "permission_mode": "dontAsk", "allowed_tools": TOOLS}
        return ClaudeAgentOptions(**{**usual, "setting_sources": ["project"], **changes})

    def install(self, *flags):
        install(self.project / ".claude/settings.json", flags)

    def run(self, program, *arguments, stdin=""):
        """Run one of the installed commands in the project."""
        command = [BIN / program, *arguments]
        return subprocess.run(
            command, cwd=self.project, env=self.environment, input=stdin, capture_output=True, text=True, timeout=120
        )

    @property
    def transcript(self):
        (path,) = self.home.glob(".claude/projects/*/*.jsonl")
        return path

    @property
    def journal(self):
        (path,) = self.state.glob("journal/*.jsonl")
        return path
