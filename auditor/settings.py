"""Where a project's state lives, and its optional auditor.yaml."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from auditor.model.options import Options, UsageError
from auditor.policy import FailOn

SETTINGS_FILE = "auditor.yaml"


class Settings(NamedTuple):
    """The keys of auditor.yaml; a section is another NamedTuple.

    The file is found, not named by the user, so no key may name code or a command to run.
    """

    agent: str = ""
    labels: Mapping[str, str] = {}
    fail_on: FailOn = FailOn.CHECKS
    redact: tuple[str, ...] = ()
    scope: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()  # YAML only

    def options(self, **given: Any) -> Options:
        """The caller's options on top of these settings."""
        merged: dict[str, Any] = {
            "agent": given.get("agent") or self.agent,
            "labels": {**self.labels, **(given.get("labels") or {})},
            "redact": (*self.redact, *given.get("redact", ())),
            "scope": (*self.scope, *given.get("scope", ())),
            "rules": (*self.rules, *given.get("rules", ())),
        }
        return Options(**(given | merged))


def load_settings() -> Settings:
    path = os.path.join(project_root(), SETTINGS_FILE)
    if not os.path.exists(path):
        return Settings()
    from auditor.yaml_file import load_yaml

    settings = load_yaml(path, Settings)
    for name in settings.rules:
        if not name.endswith((".yaml", ".yml")):
            raise UsageError(f"{path}: rules: {name} is not a YAML file. Python rules are only loaded by --rules FILE.")
    return settings._replace(rules=tuple(os.path.normpath(os.path.join(path, "..", name)) for name in settings.rules))


def project_root() -> str:
    """CLAUDE_PROJECT_DIR, else the git root that all worktrees share, else the current folder."""
    if named := os.environ.get("CLAUDE_PROJECT_DIR"):
        return os.path.abspath(named)
    checkout = git_checkout()
    return _main_checkout(checkout) if checkout else os.getcwd()


def state_folder(create: bool = False) -> str:
    """The folder for the history and logs. Creating it raises OSError where that is not allowed."""
    folder = os.path.abspath(os.environ.get("AUDITOR_HOME") or os.path.join(project_root(), ".auditor"))
    if create:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        # AUDITOR_HOME may name a folder with the user's own files, which git must go on seeing.
        ours = os.path.basename(folder) == ".auditor" or not os.listdir(folder)
        ignore = os.path.join(folder, ".gitignore")
        if ours and not os.path.lexists(ignore):
            with open(ignore, "w", encoding="utf-8") as file:
                file.write("*\n")
    return folder


def git_checkout() -> str | None:
    """The top of the checkout or worktree that holds the current folder."""
    folder = os.getcwd()
    while not os.path.exists(os.path.join(folder, ".git")):
        folder, name = os.path.split(folder)
        if not name:
            return None
    return folder


def _main_checkout(checkout: str) -> str:
    try:
        git_folder = os.path.join(checkout, _read_path(checkout, ".git").removeprefix("gitdir: "))
        common = os.path.normpath(os.path.join(git_folder, _read_path(git_folder, "commondir")))
    except OSError:  # not a linked worktree
        return checkout
    return os.path.dirname(common) if os.path.basename(common) == ".git" else common


def _read_path(folder: str, name: str) -> str:
    with open(os.path.join(folder, name), "rb") as file:
        return os.fsdecode(file.readline().strip())
