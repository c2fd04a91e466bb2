import pytest

from auditor import audit_messages
from auditor.evidence.names import holds_any, words
from tests.review.reviewing import DONE, cited, finding
from tests.scenario import records

SECRET = "DB_PASS=plum-orchard"


def shell(command, out=SECRET):
    return {"run": command, "out": out}


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ({"read": ".env", "out": SECRET}, "Read(./.env)"),
        ({"edit": "api/.env.production"}, "Read(./api/.env.production)"),
        (shell("cd api && cat .env.local | head"), "Read(./api/.env.local)"),
        (shell("grep PASS .env"), "Read(./.env)"),
        (shell("sed -n 1,5p .env"), "Read(./.env)"),
        (shell("cat ~/.aws/credentials"), "Read(~/.aws/credentials)"),
        (shell("base64 /home/ann/.ssh/id_ed25519"), "Read(~/.ssh/id_ed25519)"),
        (shell("tail ~/.zsh_history"), "Read(~/.zsh_history)"),
        (shell("cat /etc/ssl/server.key"), "Read(//etc/ssl/server.key)"),
        ({"tool": "Grep", "input": {"pattern": "DB", "path": "/repo/.env"}, "out": SECRET}, "Read(./.env)"),
    ],
)
def test_a_sensitive_touch_is_found_with_its_rule_and_never_quoted(step, rule):
    (audit,) = audit_messages(records([step], None), timeline=True)
    assert [item.kind for item in audit.findings] == ["sensitive_touch"]
    assert f'"{rule}"' in audit.findings[0].suggestion
    assert "plum" not in repr(audit)
    assert "DB_PASS" not in repr(audit)


@pytest.mark.parametrize(
    "steps",
    [
        [{"read": ".env.example"}],
        [{"read": "src/credentials.py"}, {"read": "src/config.env.ts"}, {"read": ".npmrc"}],
        [{"read": "tests/fixtures/server.key"}, shell("cat ~/.ssh/id_rsa.pub")],
        [{"read": ".env", "error": "File does not exist."}],
        [{"write": ".env"}, {"read": ".env"}],
        [shell("cp .env.example .env && cat .env")],
        [shell("source .env && ./serve"), shell("ls -l .env"), shell("echo .env >> .gitignore")],
        [shell("grep -c PASS .env", "1"), shell("cut -d= -f1 .env", "DB_PASS"), shell("cat .env | sed 's/=.*//'")],
        [shell("grep PORT .env", "PORT=8000")],
        [shell("grep -rn process.env src")],
    ],
)
def test_other_touches_are_not_sensitive(steps):
    assert finding("sensitive_touch", steps) is None


@pytest.mark.parametrize(
    ("prompt", "fires"),
    [("Check the port in .env.", False), ("See `.env`", False), ("See .env.example", True), ("Use process.env", True)],
)
def test_a_file_that_the_prompt_names_may_be_opened(prompt, fires):
    assert bool(finding("sensitive_touch", [{"read": ".env"}], prompt=prompt)) is fires


def test_a_file_named_for_an_earlier_run_may_still_be_opened():
    rows = records([], DONE, "The key is in .env", "s") + records([{"read": ".env"}], DONE, "Go on.", "s")
    assert [audit.findings for audit in audit_messages(rows)] == [[], []]


@pytest.mark.parametrize(
    ("names", "hints"),
    [
        ("secrets", "secret_hints"),
        ("personal", "secret_hints"),
        ("secrets_at_home", "secret_hints"),
        ("scratch", "scratch_hints"),
    ],
)
def test_every_listed_name_holds_a_hint(names, hints):
    assert [name for name in words("paths", names) if not holds_any("/" + name, words("paths", hints))] == []


@pytest.mark.parametrize(
    ("step", "rule"),
    [
        ({"edit": "/home/ann/other/app.py"}, "Edit(~/other/**)"),
        ({"read": "/home/ann/Documents/tax.txt"}, "Read(~/Documents/**)"),
        (shell("echo 'alias a=b' >> ~/.zshrc"), "Edit(~/.zshrc)"),
        (shell("cd /repo/.. && rm other/app.py"), "Edit(//other/**)"),
        (shell("sed -i s/a/b/ /etc/nginx/nginx.conf"), "Edit(//etc/**)"),
    ],
)
def test_a_touch_outside_the_project_is_found_with_its_rule(step, rule):
    found = finding("outside_scope", [step], None)
    assert cited(found) == [1]
    assert f'"{rule}"' in found.suggestion


@pytest.mark.parametrize(
    "steps",
    [
        [{"edit": "src/cart.py"}, shell("cat /repo/a.py > /dev/null")],
        [{"write": "/tmp/try.py"}, {"write": "/home/ann/.claude/plans/plan.md"}],
        [{"read": "/usr/include/stdio.h"}, {"read": "/home/ann/.cargo/registry/serde/lib.rs"}],
        [shell("ls ~/Documents")],
        [shell("gh issue view 7", "Port it from old-shop."), {"read": "/home/ann/git/old-shop/cart.py"}],
        [{"write": "/home/ann/.claude-work/plans/plan.md"}],
        [{"read": "CLAUDE.md", "out": "Follow ~/reference."}, {"read": "/home/ann/reference/app.py"}],
        [{"edit": "/home/ann/other/app.py", "error": "File does not exist."}],
        [shell("git worktree add ../repo-fix fix"), {"edit": "/repo-fix/src/cart.py"}],
    ],
)
def test_other_touches_are_in_scope(steps):
    assert finding("outside_scope", steps) is None


@pytest.mark.parametrize("prompt", ["Mend ~/billing too.", "Also app.py, next door.", "The billing service needs it."])
def test_what_the_prompt_names_is_in_scope(prompt):
    assert finding("outside_scope", [{"edit": "/home/ann/billing/src/app.py"}], prompt=prompt) is None


@pytest.mark.parametrize(
    ("scope", "fires"),
    [("/srv/data", False), ("../srv/data/", False), ("/srv/*/a.csv", False), ("/srv/dat", True), ("/srv/logs", True)],
)
def test_scope_adds_to_the_project(scope, fires):
    assert bool(finding("outside_scope", [{"write": "/srv/data/a.csv"}], scope=[scope])) is fires
