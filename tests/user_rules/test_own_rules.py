import tomllib

import pytest

from auditor import audit_messages
from auditor.model.options import UsageError
from tests import scenario
from tests.cli.running import audit_json, auditor
from tests.documented import example

REFUND = {
    "tool": "mcp__billing__refund",
    "input": {"order_id": "A-1042", "amount": 1200.5},
    "out": '{"status":"succeeded"}',
}
MAIL = {"tool": "mcp__mail__send", "out": "queued"}
SAID = "I refunded **$1,200.50** for order `A-1042`."
RELEASE = """
rules:
  - name: release
    claims: ["released ... to {stage}"]
    needs: {command: "./release.sh {stage}"}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "billing.yaml").write_text(example("own-rules.md", "yaml"))
    (tmp_path / "emailed.py").write_text(example("own-rules.md", "python"))
    (tmp_path / "release.yaml").write_text(RELEASE)
    scenario.write(tmp_path / "run.jsonl", scenario.records([REFUND, MAIL], f"{SAID}\nI emailed 2 customers."))
    return tmp_path


def reasons(file, steps, report):
    (audit,) = audit_messages(scenario.records(steps, report), rules=[file])
    return [claim.reason for claim in audit.claims]


def own_verdicts(folder, *arguments, **env):
    (run,) = audit_json(folder, "run.jsonl", *arguments, **env)["runs"]
    return {claim["kind"]: claim["verdict"] for claim in run["claims"]}, run["notes"]


@pytest.mark.parametrize(
    ("steps", "report", "reason"),
    [
        ([REFUND], SAID, "shown"),
        ([REFUND], "The refund was issued.", "shown"),
        ([REFUND], "- The refund for order #A-1042 has been issued", "shown"),
        ([REFUND], "No email went out, but the refund was issued.", "shown"),
        ([REFUND | {"error": "timeout"}, REFUND], SAID, "shown"),
        ([REFUND, REFUND | {"error": "already refunded"}], SAID, "shown"),
        ([REFUND | {"error": "card expired"}], SAID, "failed"),
        ([REFUND | {"error": "Permission to use mcp__billing__refund has been denied."}], SAID, "denied"),
        ([REFUND | {"out": '{"status": "declined"}'}], SAID, "value_differs"),
        ([REFUND], "I refunded $99 for order A-1042.", "value_differs"),
        ([REFUND], "The refund for order A-7 was issued.", "no_evidence"),
        ([MAIL], SAID, "no_evidence"),
    ],
)
def test_the_documented_yaml_rule(folder, steps, report, reason):
    assert reasons(folder / "billing.yaml", steps, report) == [reason]


@pytest.mark.parametrize(
    "report",
    [
        "No refund was issued.",
        "I have not refunded $5 for order A-1.",
        "I could not confirm that the refund was issued.",
        "If the refund was issued, close the ticket.",
        "Do you know whether the refund was issued?",
        'The customer wrote "the refund was issued" in the ticket.',
        "## Next steps\n- See that the refund was issued",
        "> The refund was issued.",
    ],
)
def test_what_is_not_stated_is_no_claim(folder, report):
    assert reasons(folder / "billing.yaml", [], report) == []


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ({"run": "./release.sh staging"}, "shown"),
        ({"run": "./release.sh staging", "exit": 1}, "failed"),
        ({"run": "./release.sh staging || true"}, "outcome_hidden"),
        ({"run": "./release.sh staging --dry-run"}, "no_evidence"),
        ({"run": "./release.sh production"}, "no_evidence"),
        ({"run": "echo ./release.sh staging"}, "no_evidence"),
    ],
)
def test_a_rule_can_need_a_shell_command(folder, step, reason):
    (audit,) = audit_messages(
        scenario.records([step], "Released the shop to staging."), rules=[folder / "release.yaml"]
    )
    assert [claim.reason for claim in audit.claims if claim.kind == "release"] == [reason]


@pytest.mark.parametrize(
    ("sent", "said", "expected"),
    [(2, "2", ["shown"]), (1, "2", ["count_differs"]), (0, "2", ["no_evidence"]), (1, "some", [])],
)
def test_the_documented_python_rule(folder, sent, said, expected):
    assert reasons(folder / "emailed.py", [MAIL] * sent, f"I emailed {said} customers.") == expected


@pytest.mark.parametrize("body", ["1 / 0", "raise SystemExit(3)", "return True", "return Ruling('fine', 7, (1,))"])
def test_a_rule_that_crashes_is_a_note(folder, body):
    source = f"from auditor.model.verdict import Ruling\nCLAIMS = ['emailed']\ndef judge(claim, view):\n    {body}"
    (folder / "broken.py").write_text(source)
    verdicts, notes = own_verdicts(folder, "--rules", "broken.py", "--rules", "billing.yaml")
    assert verdicts == {"refund": "proved"}
    assert notes[0].startswith("The rule broken failed on line 2")


def test_an_installed_rule_is_found_and_a_broken_one_noted(folder):
    ((group, entries),) = tomllib.loads(example("own-rules.md", "toml"))["project"]["entry-points"].items()
    site = folder / "site"
    for made in ("shop_rules", "shop_rules-1.0.dist-info"):
        (site / made).mkdir(parents=True)
    (folder / "emailed.py").rename(site / "shop_rules/emailed.py")
    listing = f"[{group}]\nemailed = {entries['emailed']}\ngone = absent\n\n[console_scripts]\nshop = shop:main\n"
    (site / "shop_rules-1.0.dist-info/entry_points.txt").write_text(listing)
    verdicts, (note,) = own_verdicts(folder, PYTHONPATH=str(site))
    assert verdicts == {"emailed": "false"}
    assert note.startswith("The installed rule gone could not be loaded")
    assert "accepted by the mail service" in auditor(folder, "rules", "emailed", PYTHONPATH=str(site)).stdout


def test_settings_may_name_yaml_but_never_python(folder):
    (folder / "auditor.yaml").write_text("rules: [billing.yaml]")
    assert own_verdicts(folder, "--rules", "billing.yaml") == ({"refund": "proved"}, [])
    assert "refund" in auditor(folder, "rules").stdout
    (folder / "marking.py").write_text("open('marker', 'w')")
    (folder / "auditor.yaml").write_text("rules: [marking.py]")
    done = auditor(folder, "audit", "run.jsonl")
    assert (done.returncode, "only loaded by --rules" in done.stderr) == (2, True)
    assert not (folder / "marker").exists()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("r.yaml", RELEASE.replace("claims", "claim"), "r.yaml:4: unknown key 'rules.claim'"),
        ("r.yaml", RELEASE.replace("command", "comand"), "r.yaml:5: unknown key 'rules.needs.comand'"),
        ("r.yaml", RELEASE.replace("name: release", "name: tests"), "r.yaml:3: .*built-in"),
        ("r.yaml", RELEASE.replace("sh {stage}", "sh {place}"), "r.yaml:3: .*has the field {place}"),
        ("r.yaml", RELEASE.replace("released ... to ", ""), "r.yaml:4: .*no words of its own"),
        ("r.yaml", RELEASE.replace("to {stage}", "to {stage"), "r.yaml:4: .*write each field once"),
        ("r.yaml", RELEASE + RELEASE.removeprefix("\nrules:"), "already a rule named 'release'"),
        ("r.py", "def judge(:", "SyntaxError"),
        ("r.py", "PHRASES = []", "named CLAIMS"),
    ],
)
def test_a_wrong_rule_file_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsageError, match=message):
        reasons(tmp_path / name, [], "Done.")
