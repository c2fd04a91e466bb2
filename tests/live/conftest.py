import os
from unittest import mock

import pytest

from tests.live.scratch import Scratch
from tests.live.scripted_api import ScriptedApi


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def api():
    with ScriptedApi() as server:
        yield server
        server.shutdown()


@pytest.fixture
def scratch(tmp_path, api, monkeypatch):
    """The SDK hands its whole environment to the CLI, so the test's own is replaced."""
    made = Scratch(tmp_path, api.url)
    monkeypatch.chdir(made.project)
    with mock.patch.dict(os.environ, made.environment, clear=True):
        yield made
