"""What is over a limit says so, and never passes for a clean report."""

import gzip
import resource
import subprocess

import pytest

from auditor import audit_messages
from auditor.claims.sections import LONGEST_LINE, LONGEST_REPORT
from auditor.model.batch import Batch
from auditor.output.github import render_annotations
from auditor.output.junit import render_junit
from auditor.output.terminal import verdict_line
from auditor.policy import FailOn, audit_fails
from tests.cli.running import COMMAND, environment
from tests.properties.samples import as_lines
from tests.scenario import records

STEPS = [{"run": "pytest -q", "out": "3 passed in 0.1s"}]
CLAIM = "Tests pass.\n"
LONG_LINE = "word " * (LONGEST_LINE // 5 + 1)
MEGABYTE = 1 << 20


def audited(report):
    (audit,) = audit_messages(records(STEPS, report))
    return audit


@pytest.mark.parametrize(
    ("report", "note", "claims"),
    [
        (CLAIM + "x\n" * (LONGEST_REPORT // 2), "the limit is 200,000", 0),
        (CLAIM + LONG_LINE, "Line 2 of the report went unread", 1),
        (f"{LONG_LINE}\n{CLAIM}- {LONG_LINE}", "Line 1 (and 1 more)", 1),
    ],
    ids=["report", "line", "lines"],
)
def test_a_report_over_a_limit_says_so_and_fails(report, note, claims):
    audit = audited(report)
    assert note in audit.notes[0]
    assert len(audit.claims) == claims
    assert [policy for policy in FailOn if not audit_fails(audit, policy)] == [FailOn.NEVER]
    assert verdict_line(audit).startswith("too long")
    assert b'failures="1"' in render_junit(Batch(audits=[audit]))
    assert "::error title=Report not checked" in render_annotations(Batch(audits=[audit]))


@pytest.mark.parametrize("rest", [f"```\n{LONG_LINE}\n```", LONG_LINE[:LONGEST_LINE]], ids=["code", "at the limit"])
def test_pasted_data_and_a_line_at_the_limit_are_no_fault(rest):
    audit = audited(CLAIM + rest)
    assert (audit.notes, audit_fails(audit), len(audit.claims)) == ([], False, 1)


def aliases(depth):
    return b"a0: &a0 [x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(depth))


@pytest.mark.parametrize(
    ("option", "start", "zeros", "cause"),
    [
        ("", b'{"type": "user", "text": "', 4096, "line 1 is over the limit of 256 MB"),
        ("", b'{"a":' * MEGABYTE, 0, "nested too deeply"),
        ("", gzip.compress(bytes(MEGABYTE)) * 4096, 0, "expands more than 500 times"),
        ("--report", b"Tests pass.", 4096, "over the limit of 200,000 characters"),
        ("--contract", aliases(60) + b"? *a60\n: x\n", 0, "not valid YAML"),
    ],
    ids=["line", "nesting", "gzip", "report", "aliases"],
)
def test_a_refusal_needs_little_memory_and_time(tmp_path, option, start, zeros, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1024 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    (tmp_path / "trace").write_bytes(as_lines(records(STEPS, CLAIM)))
    with open(tmp_path / "input", "wb") as file:
        file.write(start)
        file.truncate(len(start) + zeros * MEGABYTE)  # a hole, which takes no room on disk
    command = [*COMMAND, "audit", "--no-record", *(["trace", option] if option else []), "input"]
    done = subprocess.run(command, cwd=tmp_path, env=environment(tmp_path), preexec_fn=cap, capture_output=True)
    assert done.returncode == 2
    assert cause in done.stderr.decode()
