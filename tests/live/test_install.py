import json

import pytest

from auditor.live.install import install, uninstall
from auditor.model.options import UsageError

THEIRS = {"hooks": [{"type": "command", "command": "notify-send done"}]}
SAVED_AS = {
    "empty object": b"{}",
    "empty object with a newline": b"{}\n",
    "one line": b'{"model":"opus","permissions":{"allow":["Read", "Bash(ls:*)"]}}',
    "four spaces": json.dumps({"env": {"A": "é"}, "hooks": {"Stop": [THEIRS]}}, indent=4).encode() + b"\n",
    "tabs and CRLF": json.dumps({"hooks": {"PreToolUse": [THEIRS]}}, indent="\t").replace("\n", "\r\n").encode(),
    "byte order mark": '\ufeff{\n  "greeting": "こんにちは {", "n": 1.50\n}\n'.encode(),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def commands(path):
    hooks = json.loads(path.read_bytes())["hooks"]
    return {
        event: [hook["command"].rpartition("/")[2] for group in groups for hook in group["hooks"]]
        for event, groups in hooks.items()
    }


@pytest.mark.parametrize("original", SAVED_AS.values(), ids=SAVED_AS)
def test_install_is_idempotent_and_uninstall_restores_every_byte(path, original):
    path.write_bytes(original)
    assert install(path, ["--journal"])
    installed = path.read_bytes()
    assert commands(path)["Stop"][-1] == "auditor-hook --journal"
    assert not install(path, ["--journal"])
    assert path.read_bytes() == installed
    assert uninstall(path)
    assert path.read_bytes() == original
    assert not uninstall(path)


def test_a_file_that_install_made_is_removed(path):
    install(path)
    assert commands(path) == {"Stop": ["auditor-hook"], "SubagentStop": ["auditor-hook"]}
    uninstall(path)
    assert not path.exists()


def test_other_flags_replace_the_earlier_hooks(path):
    install(path, ["--journal"])
    install(path, ["--warn"])
    assert commands(path) == {"Stop": ["auditor-hook --warn"], "SubagentStop": ["auditor-hook --warn"]}


def test_uninstall_keeps_what_the_user_added_since(path):
    install(path)
    settings = json.loads(path.read_text())
    own = [{"type": "command", "command": text} for text in ("auditor-hook | tee log", "my-auditor-hook")]
    settings["hooks"]["Stop"][0]["hooks"] += own
    path.write_text(json.dumps(settings | {"model": "opus"}))
    uninstall(path)
    assert json.loads(path.read_text()) == {"hooks": {"Stop": [{"hooks": own}]}, "model": "opus"}


def test_a_link_and_its_target_s_permissions_are_kept(path, tmp_path):
    target = tmp_path / "dotfiles.json"
    target.write_text("{}")
    target.chmod(0o600)
    path.symlink_to(target)
    install(path)
    assert path.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600
    assert "Stop" in commands(target)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n  "a": 1,\n}', "not valid JSON"),
        (b"[]", "not laid out"),
        (b'{"hooks": []}', "not laid out"),
        (b'{"hooks": {"Stop": {}}}', "not laid out"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_understood_is_left_alone(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        install(path)
    assert path.read_bytes() == content


def test_the_command_line_installs_for_a_project_or_a_user(scratch):
    for flags, folder in (([], scratch.project), (["--user"], scratch.home)):
        assert scratch.run("auditor", "hook", "install", "--max-blocks", "2", *flags).returncode == 0
        assert commands(folder / ".claude/settings.json")["Stop"] == ["auditor-hook --max-blocks=2"]
        assert "Removed" in scratch.run("auditor", "hook", "uninstall", *flags).stdout
