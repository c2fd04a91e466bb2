import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.cli.running import environment

ROOT = Path(__file__).parents[2]
PACKAGES = {"auditor": "auditor", "rules": "auditor_rules"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A clean copy of the source, and the wheel built from it."""
    source = tmp_path_factory.mktemp("source")
    for folder in PACKAGES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    pip(source, "wheel", "--no-build-isolation", ".")
    return source, next(source.glob("*.whl"))


def pip(folder, command, *arguments):
    done = subprocess.run(
        [sys.executable, "-m", "pip", command, "--no-deps", "--no-index", *arguments], cwd=folder, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()


def test_the_wheel_holds_every_package_and_data_file(built):
    source, wheel = built
    wanted = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in PACKAGES.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()


def test_the_wheel_runs_the_demo_from_another_folder(built, tmp_path):
    site = tmp_path / "site"
    pip(tmp_path, "install", "--target", site, built[1])
    # -S keeps out the editable install, which would supply what the wheel lacks.
    env = environment(tmp_path, PYTHONPATH=f"{site}:{sysconfig.get_path('purelib')}")
    command = [sys.executable, "-S", site / "bin/auditor", "demo"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "✗ false" in done.stdout
