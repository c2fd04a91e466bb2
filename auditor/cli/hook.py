"""`auditor hook`."""

import os
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from auditor.cli.inputs import claude_folder
from auditor.live import install as settings_file
from auditor.live.template import REPORT_TEMPLATE
from auditor.model.options import UsageError
from auditor.settings import git_checkout

app = typer.Typer(no_args_is_help=True, help="Audit every turn of Claude Code, and gate its reports.")

User = Annotated[bool, Option("--user", help="Use your own settings, for every project.")]
Local = Annotated[bool, Option("--local", help="Use the project's settings.local.json, which is not shared.")]


@app.command()
def install(
    user: User = False,
    local: Local = False,
    warn: Annotated[bool, Option("--warn", help="Show doubts, but never send the agent back.")] = False,
    journal: Annotated[bool, Option("--journal", help="Also keep a journal of the agent's actions.")] = False,
    max_blocks: Annotated[int, Option(min=1, metavar="N", help="Times to send the agent back for one prompt.")] = 1,
) -> None:
    """Add the hooks to the project's .claude/settings.json, keeping all else in it."""
    path = _settings_path(user, local)
    flags = {"--warn": warn, "--journal": journal, f"--max-blocks={max_blocks}": max_blocks != 1}
    changed = settings_file.install(path, [flag for flag, given in flags.items() if given])
    print(f"Installed in {path}. New Claude Code sessions are audited." if changed else f"Already installed in {path}.")


@app.command()
def uninstall(user: User = False, local: Local = False) -> None:
    """Remove the hooks, and nothing else."""
    path = _settings_path(user, local)
    print(f"Removed from {path}." if settings_file.uninstall(path) else f"Not installed in {path}.")


@app.command()
def template() -> None:
    """Print report instructions for CLAUDE.md or AGENTS.md."""
    print(REPORT_TEMPLATE, end="")


def _settings_path(user: bool, local: bool) -> Path:
    if user and local:
        raise UsageError("give --user or --local, not both")
    if user:
        return claude_folder() / "settings.json"
    project = os.environ.get("CLAUDE_PROJECT_DIR") or git_checkout() or os.getcwd()
    return Path(project, ".claude", "settings.local.json" if local else "settings.json")
