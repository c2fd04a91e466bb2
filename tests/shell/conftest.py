import pytest

from auditor.evidence.shell import analyse
from auditor.model.trace import Action, Status, Step


@pytest.fixture
def step_of():
    def build(command, output="", status=Status.OK, cwd="/p", **fields):
        return Step(1, "Bash", Action.SHELL, status, command=command, output=output, cwd=cwd, **fields)

    return build


@pytest.fixture
def parts_of(step_of):
    return lambda *args, **fields: analyse(step_of(*args, **fields))


@pytest.fixture
def effects_of(parts_of):
    """A script's effects in short: `delete a`, `move a b`, `read a`, `unlisted`, with paths relative to /p."""

    def describe(command, **fields):
        found = []
        for part in parts_of(command, **fields):
            effects = part.effects
            found += [" ".join(filter(None, (c.operation, c.moved_from, c.path))) for c in effects.changes]
            for verb, paths in (("read", effects.reads), ("search", effects.searches), ("restore", effects.restores)):
                found += [f"{verb} {path}" for path in paths]
            found += ["unlisted"] * effects.unlisted
        return ", ".join(found).replace("/p/", "")

    return describe
