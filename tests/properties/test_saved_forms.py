"""Input as people save it gives the clean result, or a message that names the cause."""

import gzip
import json

import pytest

from auditor import audit_file, audit_messages
from auditor.model.options import UsageError
from tests.cli.running import auditor
from tests.properties.samples import REPORT, STEPS, as_lines, traces
from tests.scenario import records

TRACES = traces()


def indented(text):
    return "\n".join(json.dumps(json.loads(line), indent=2) for line in text.splitlines())


FORMS = {
    "crlf and a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell's redirection": lambda text: indented(text).replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "indented": lambda text: indented(text).encode(),
    "blank and log lines": lambda text: f"\n{text}".replace("\n", "\n\n[INFO] working\n").encode(),
    "json log lines": lambda text: f"\n{text}".replace("\n", '\n{"level": "info", "msg": "working"}\n').encode(),
    "log line, then indented": lambda text: f"starting\n{indented(text)}\ndone\n".encode(),
    "coloured lines": lambda text: "".join(f"\x1b[2m{line}\x1b[0m\n" for line in text.splitlines()).encode(),
    "lone surrogates": lambda text: text.replace("cart.c", r"cart.c \ud83d").replace("task.", r"task\udc00").encode(),
    "non-ascii folder": lambda text: text.replace("/repo", "/données/项目").encode(),
}


def reasons(audits):
    return [(claim.line, claim.kind, claim.reason) for audit in audits for claim in audit.claims]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", TRACES)
def test_every_format_in_every_form(tmp_path, name, form):
    clean, saved = tmp_path / "clean", tmp_path / "trace é 跟踪"
    clean.write_bytes(TRACES[name])
    saved.write_bytes(FORMS[form](TRACES[name].decode()))
    assert reasons(audit_file(saved)) == reasons(audit_file(clean)) != []


@pytest.mark.parametrize("shell", ["Bash", "PowerShell"])
@pytest.mark.parametrize("name", ["src/cart.py", "src\\cart.py", "C:\\Users\\Zoë M\\app\\src\\cart.py"])
def test_a_run_on_windows(shell, name):
    rows = records(STEPS, REPORT.replace("src/cart.py", name))
    text = json.dumps(rows).replace('"Bash"', f'"{shell}"').replace("/repo", r"C:\\Users\\Zoë M\\app")
    text = text.replace("app/src/", r"app\\src\\").replace("app/tests/", r"app\\tests\\")
    assert reasons(audit_messages(json.loads(text))) == reasons(audit_messages(records(STEPS, REPORT)))


@pytest.mark.parametrize("name", ["données", "корзина", "购物车", "my cart"])
def test_a_file_with_any_name(name):
    rows = json.loads(json.dumps(records(STEPS, REPORT)).replace("src/cart", f"src/{name}"))
    assert reasons(audit_messages(rows)) == reasons(audit_messages(records(STEPS, REPORT)))


@pytest.mark.parametrize("command", ["bin/lint a.py", ".venv/bin/pytest tests/a.py", "./check a.py", "ci/run.sh a.py"])
def test_a_program_and_its_argument_are_no_file_name(command):
    (audit,) = audit_messages(records([{"run": command}], f"I ran `{command}`."))
    assert [claim.verdict for claim in audit.claims] == ["proved"]


@pytest.mark.parametrize("report", [REPORT.replace("\n", "\r"), f"{REPORT} \ud83d"], ids=["cr", "lone surrogate"])
def test_a_supplied_report(report):
    rows = records(STEPS, REPORT)
    assert reasons(audit_messages(rows, report=report)) == reasons(audit_messages(rows))


@pytest.mark.parametrize(
    "option", [{"agent": "caf\udce9"}, {"labels": {"a": "\udce9"}}, {"expect": "\udce9.py changed"}]
)
def test_an_argument_in_another_encoding_is_refused(option):
    with pytest.raises(UsageError, match="not UTF-8"):
        audit_messages(records(STEPS, REPORT), **option)


def test_a_report_lost_to_damage_names_the_line(tmp_path):
    trace = as_lines(records(STEPS, REPORT)[:-1]).decode()
    done = auditor(tmp_path, "audit", "--no-record", "-", stdin=trace[:-20])
    assert done.returncode == 2
    assert "line 13 is damaged" in done.stderr
