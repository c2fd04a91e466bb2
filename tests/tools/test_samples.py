"""The samples under fixtures/tools, whole, cut and behind prefixes."""

from pathlib import Path

import pytest

from auditor.evidence.tools import failed_tests, summaries

SAMPLES = Path(__file__).parents[2] / "fixtures" / "tools"

# Four tests: one skipped, and `subtracts` fails in the failing run.
_RUNNERS = """bats bats-pretty bun cargo-test ctest cypress dart deno dotnet-test exunit go-verbose googletest
    jest maven minitest mocha nextest node-spec node-tap phpunit playwright pytest pytest-verbose
    pytest-xdist rspec swift testthat unittest vitest"""
RUNNERS = _RUNNERS.split()
PASSING = {"ok": True, "passed": 3, "failed": 0, "skipped": 1, "empty": False, "partial": False}
FAILING = {"ok": False, "passed": 2, "failed": 1, "skipped": 1, "empty": False, "partial": False}
CHECKERS = {
    "lint": """actionlint biome black dart-analyze eslint flake8 golangci-lint go-vet isort lefthook lint-staged
        markdownlint oxlint pre-commit prettier pylint rubocop ruff ruff-format rustfmt shellcheck stylelint
        clippy""",
    "types": "mypy phpstan pyright svelte-check tsc tsc-pretty ty",
    "build": """astro bun-build cargo-build cmake docker dotnet-build esbuild gcc go-build javac next next-prerender
        ninja python-build tsup vite webpack""",
}
DETAILS = {
    "biome.fail": {"failed": 3, "warnings": 1, "files": 1},
    "black.pass": {"files": 1, "formats": True},
    "cargo-build.warn": {"warnings": 1},
    "cargo-test.broken": {"kind": "build", "ok": False},
    "cargo-test.pass": {"parts": (("src/lib.rs", 2), ("tests/more.rs", 1))},
    "clippy.warn": {"warnings": 2},
    "dotnet-build.warn": {"warnings": 1},
    "dotnet-test-terminal.pass": {"kind": "tests", **PASSING},
    "dotnet-test-verbose.pass": {"kind": "tests", **PASSING},
    "eslint.fail": {"failed": 1, "warnings": 1},
    "eslint.warn": {"warnings": 1},
    "go-verbose.pass": {"assertions": 4, "parts": (("example.com/sums/a", 2), ("example.com/sums/b", 1))},
    "go.fail": {"kind": "tests", "ok": False, "passed": None, "failed": 1, "files": 2, "files_failed": 1},
    "go.pass": {"kind": "tests", "ok": True, "passed": None, "files": 2, "empty": False},
    "gotestsum.fail": {"kind": "tests", **FAILING, "passed": 3},
    "gotestsum.pass": {"kind": "tests", **PASSING, "passed": 4},
    "gradle.fail": {"kind": "tests", **FAILING},
    "gradle.pass": {"kind": "build", "ok": True},
    "jest.fail": {"files": 1, "files_failed": 1},
    "mypy.fail": {"failed": 2, "files": 1},
    "phpunit.one": {"kind": "tests", "ok": True, "passed": 1, "assertions": 1},
    "prove.fail": {"kind": "tests", "ok": False, "files": 1},
    "prove.pass": {"kind": "tests", "ok": True, "assertions": 4},
    "pytest.empty": {"deselected": 4},
    "pytest.pass": {"parts": (("tests/test_sums.py", 3),)},
    "ruff-format.fail": {"files_failed": 1, "formats": True},
    "ruff.fail": {"tool": "ruff", "failed": 4},
    "tsc-pretty.fail": {"failed": 2, "partial": False},
    "tsc.fail": {"failed": 2, "partial": True},
    "ty.pass": {"kind": "lint"},  # the same line as ruff's, until the command is known
    "vitest.pass": {"files": 1, "parts": (("vitest/sums.test.js", 3),)},
}
NAMES = sorted(path.stem for path in SAMPLES.glob("*.txt"))


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def expected(name):
    tool, run = name.split(".")
    fields = {}
    if run == "empty":
        fields = {"kind": "tests", "empty": True}
    elif run == "broken":
        fields = {"kind": "tests", "ok": False, "empty": False}
    elif tool in RUNNERS and run in ("pass", "fail"):
        fields = {"kind": "tests", **(PASSING if run == "pass" else FAILING)}
    for kind, tools in CHECKERS.items():
        if tool in tools.split():
            fields = {"kind": kind, "ok": run != "fail"}
    return fields | DETAILS.get(name, {})


def results(output):
    return [(s.tool, s.kind, s.ok, s.passed, s.failed, s.skipped) for s in summaries(output)]


@pytest.mark.parametrize("name", NAMES)
def test_sample_gives_its_counts(name):
    output, fields = sample(name), expected(name)
    found = [summary for summary in summaries(output) if summary.kind == fields["kind"]]
    assert len(found) == 1 or (found and fields["kind"] != "tests")
    for summary in found:
        assert {field: getattr(summary, field) for field in fields} == fields
        assert output[summary.offset :].lstrip().startswith(summary.line)


@pytest.mark.parametrize("tool", sorted({*RUNNERS, "go", "gotestsum", "gradle", "prove"} - {"bats-pretty"}))
def test_failing_test_is_named(tool):
    (name,) = failed_tests(sample(f"{tool}.fail"))
    assert "subtracts" in name.lower()
    assert not failed_tests(sample(f"{tool}.pass"))


@pytest.mark.parametrize(
    "prefix",
    [
        "@sums/web:test: ",
        "packages/web test: ",
        "[test] ",
        "api-1  | ",
        "12:",
        "job\tstep\t2025-01-01T10:00:00.1234567Z ",
    ],
)
@pytest.mark.parametrize("tool", RUNNERS)
def test_prefix_changes_nothing(tool, prefix):
    output = sample(f"{tool}.fail")
    assert results("\n".join(prefix + line for line in output.splitlines())) == results(output)


@pytest.mark.parametrize("tool", RUNNERS)
def test_failure_then_pass_is_two_runs(tool):
    found = summaries(sample(f"{tool}.fail") + sample(f"{tool}.pass"))
    assert [(s.ok, s.passed) for s in found if s.kind == "tests"] == [(False, 2), (True, 3)]


# Playwright's last lines are the same whether or not a test failed.
@pytest.mark.parametrize("tool", sorted(set(RUNNERS) - {"playwright"}))
def test_tail_of_a_failure_never_passes(tool):
    lines = sample(f"{tool}.fail").splitlines()
    for start in range(len(lines)):
        assert not any(s.ok for s in summaries("\n".join(lines[start:]))), lines[start:]


@pytest.mark.parametrize("marker", ["+", "-", "// ", "docs/guide.md:7:", 'print("'])
def test_quoted_output_is_no_result(marker):
    for name in NAMES:
        if name.endswith(".pass"):
            assert not summaries("\n".join(marker + line for line in sample(name).splitlines())), name
