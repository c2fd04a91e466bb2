import random
import shutil
import subprocess

import pytest

from auditor.evidence.shell import analyse, sections
from auditor.evidence.shell.types import Outcome
from auditor.model.trace import GapKind, Status


def outcomes(parts):
    return " ".join(part.outcome for part in parts)


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("a && b", "", "ok ok"),
        ("a; b", "", "unknown ok"),
        ("cd x && a 2>&1 | tail", "", "ok unknown ok"),
        ("set -o pipefail; a | tail", "", "ok ok ok"),
        ("a || true", "", "unknown unknown"),
        ("set -e\na\nb", "", "ok ok ok"),
        ("bash -ec 'a; b'", "", "ok ok"),
        ("a || exit 1; b", "", "ok not_run ok"),
        ("! a", "", "failed"),
        ("a & b", "", "unknown ok"),
        ("a && echo OK; b", "OK", "ok ok ok"),
        ("a; echo OK", "OK", "unknown ok"),
        ("a | tail && echo OK", "OK", "unknown ok ok"),
        ("a || echo FAIL", "x\nFAIL", "failed ok"),
        ("a || echo FAIL", "x", "ok not_run"),
        ("a || echo FAIL", "no line breakFAIL", "unknown unknown"),
        ("a || echo FAIL > log", "", "unknown unknown"),
        ("a && echo FOUND || echo NOT FOUND", "NOT FOUND", "failed not_run ok"),
        ("for f in x y; do a $f && echo y || echo n; done", "n\ny", "failed not_run ok ok ok not_run"),
        ("for f in *.py; do a $f; done", "", "unknown"),
        ("if a; then echo y; else echo n; fi", "n", "failed not_run ok"),
        ('a; echo "exit=$?"', "exit=2", "failed ok"),
        ('a; echo "exit=$?"; b; echo "exit=$?"', "{}exit=0\nexit=1", "ok ok failed ok"),
        ("a; echo $?", "12\n0", "ok ok"),
        ('a | tail; echo "exit=$?"', "exit=0", "unknown ok ok"),
        ('a | tail; echo "exit=${PIPESTATUS[0]}"', "exit=1", "failed ok ok"),
        ('a; x=$?; b; y=$?; echo "a=$x b=$y"', "a=1 b=0", "failed ok ok"),
        ("a > log; rc=$?; tail log; exit $rc", "", "ok ok ok"),
        ("a | tail", "bash: line 1: a: command not found", "failed ok"),
        ("a | tail", "(eval):1: command not found: a", "failed ok"),
        ("rm x; rm y; b", "rm: cannot remove 'y': No such file or directory", "ok failed ok"),
        ("rm x 2>/dev/null; b", "", "unknown ok"),
        ("echo a > no/x; b", "bash: line 1: no/x: No such file or directory", "failed ok"),
        ("git push 2>&1 | tail", "error: failed to push some refs", "failed ok"),
    ],
)
def test_a_step_that_succeeded(parts_of, script, output, expected):
    assert outcomes(parts_of(script, output)) == expected


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("a", "", "failed"),
        ("a; b", "", "unknown failed"),
        ("a && b", "", "suspect suspect"),
        ("cd x && export A=1 && a && echo done", "", "ok ok failed not_run"),
        ("cd x && a", "bash: line 1: cd: x: No such file or directory", "failed not_run"),
        ("cd x && a", "(eval):cd:1: no such file or directory: x", "failed not_run"),
        ("source .venv/bin/activate && a", "", "ok failed"),
        ("source env && a", "bash: line 1: env: No such file or directory", "failed not_run"),
        ("sed -i s/a/b/ x && a", "sed: can't read x: No such file or directory", "failed not_run"),
        ("sed -i s/a/b/ x && a", "1 failed", "ok failed"),
        ("a && echo === && b && echo end", "===\nboom", "ok ok failed not_run"),
        ("a && echo === && b", "boom", "failed not_run not_run"),
        ("set -eo pipefail; a | tail; b", "bash: a: command not found", "ok failed unknown not_run"),
        ("git add x && git commit -m y", "fatal: pathspec 'x' did not match any files", "failed not_run"),
        ("git add x && git commit -m y && git push", "nothing to commit, working tree clean", "ok failed not_run"),
        ("git add x && git commit -m y && git push", "[main 1a2b3c4] y\nhook declined", "ok ok failed"),
        ("a; echo ===; b", "(eval):1: == not found", "unknown failed not_run"),
        ("a; b", "bash: -c: line 1: syntax error near unexpected token", "suspect suspect"),
    ],
)
def test_a_step_that_failed(parts_of, script, output, expected):
    assert outcomes(parts_of(script, output, Status.FAILED)) == expected


def test_what_is_missing_from_a_cut_output_shows_nothing(parts_of):
    assert outcomes(parts_of("rm x; a || echo FAIL", gap=GapKind.OUTPUT_CUT)) == "unknown unknown unknown"


def test_a_search_that_found_nothing_may_never_have_run(parts_of):
    assert outcomes(parts_of("a && grep x y", "", Status.UNKNOWN, exit_code=1)) == "suspect suspect"


@pytest.mark.parametrize(
    ("status", "expected"),
    [(Status.DENIED, "not_run"), (Status.INTERRUPTED, "unknown"), (Status.RUNNING, "unknown")],
)
def test_a_step_that_did_not_finish(parts_of, status, expected):
    assert outcomes(parts_of("echo x && a", "x", status)) == f"{expected} {expected}"


@pytest.mark.parametrize(
    ("script", "output", "expected"),
    [
        ("a; b", "1\n2", ["1\n2", "1\n2"]),
        ("a; echo ---; b | tail; echo ---; c", "1\n---\n2\n---\n3", ["1\n", "---\n", "2\n", "2\n", "---\n", "3"]),
        ('a; echo "exit=$?"; b', "1\nexit=0\n2", ["1\n", "exit=0\n", "2"]),
        ("a; echo ---; b", "---\n---\n2", ["---\n---\n2"] * 3),
    ],
)
def test_markers_divide_the_output(step_of, script, output, expected):
    step = step_of(script, output)
    assert [output[start:end] for start, end in sections(step, analyse(step))] == expected


def random_script(chance, names, depth=0):
    def command():
        kind = chance.randrange(14 if depth < 2 else 10)
        if kind < 6:
            names.append(f"c{len(names)}")
            return names[-1] + chance.choice(["", "", " | tail"])
        if kind < 10:
            return chance.choice(["echo A", "echo B", 'echo "rc=$?"', "true", "! true", "exit 3", "x=$?", "x=1"])
        shape = ("( {} )", "{{ {}; }}", "if {}; then {}; fi", "if {}; then {}; else {}; fi")[kind - 10]
        return shape.format(*(random_script(chance, names, depth + 1) for _ in range(shape.count("{}"))))

    return command() + "".join(chance.choice(["; ", " && ", " || "]) + command() for _ in range(chance.randrange(4)))


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_agrees_with_bash_on_random_scripts(parts_of):
    chance, decided = random.Random(1), 0
    for _ in range(400):
        names = []
        script = chance.choice(["", "", "set -e; ", "set -o pipefail; "]) + random_script(chance, names)
        statuses = {name: chance.randrange(2) for name in names}
        stubs = "".join(f"{name}() {{ echo {name} >&2; return {status}; }}\n" for name, status in statuses.items())
        run = subprocess.run(["bash", "-c", stubs + script], capture_output=True, text=True)
        for part in parts_of(script, run.stdout, Status.FAILED if run.returncode else Status.OK):
            name = part.command.program
            if name in statuses and part.outcome not in (Outcome.UNKNOWN, Outcome.SUSPECT):
                truth = ("ok", "failed")[statuses[name]] if name in run.stderr.split() else "not_run"
                assert part.outcome == truth, (script, statuses, name)
                decided += 1
    assert decided > 200
