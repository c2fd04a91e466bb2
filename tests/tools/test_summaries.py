import re

import pytest

from auditor.evidence.tools import failed_tests, recognise, summaries
from auditor.evidence.tools.catalog import kinds, tools
from tests.tools.test_commands import command
from tests.tools.test_samples import sample


def brief(output, *commands):
    ran = [recognise(command(text)) for text in commands]
    return [(s.kind, s.ok, s.passed, s.failed) for s in summaries(output, ran)]


@pytest.mark.parametrize(
    ("output", "ok", "passed", "failed"),
    [
        ("793/800 passed, 7 FAILED", False, 793, 7),
        ("=== Results: 9/10 passed ===", False, 9, 1),
        ("Results: 12 passed, 0 failed", True, 12, 0),
        ("Passed: 5 Failed: 0", True, 5, 0),
        ("Passed: 5\nFailed: 2", False, 5, 2),
        ("Total: 7 | Passed: 6 | Failed: 1", False, 6, 1),
        ("[info] Tests: succeeded 30, failed 2, canceled 0, ignored 1, pending 0", False, 30, 2),
        (
            "Tests: succeeded 8, failed 0, canceled 0, ignored 0, pending 0\n"
            "Passed: Total 8, Failed 0, Errors 0, Passed 8",
            True,
            8,
            0,
        ),
        ("[error] Failed: Total 5, Failed 1, Errors 0, Passed 4", False, 4, 1),
        ("TOTAL: 31 SUCCESS", True, 31, 0),
        ("TOTAL: 2 FAILED, 29 SUCCESS", False, 29, 2),
        ("12 specs, 1 failure", False, 11, 1),
        ("5 scenarios (1 failed, 4 passed)\n20 steps (1 failed, 19 passed)", False, 4, 1),
        ("3 features passed, 0 failed, 0 skipped\n12 scenarios passed, 0 failed, 0 skipped", True, 12, 0),
        ("All tests passed (42 assertions in 9 test cases)", True, 9, 0),
        ("test cases:  9 |  8 passed | 1 failed\nassertions: 42 | 41 passed | 1 failed", False, 8, 1),
        ("[doctest] test cases:  9 |  9 passed | 0 failed | 0 skipped", True, 9, 0),
        ("Executed 1 out of 4 tests: 4 tests pass.", True, 4, 0),
        ("Executed 4 out of 4 tests: 3 tests pass and 1 fails locally.", False, 3, 1),
        ("Test Summary: | Pass  Total  Time\nShop          |   17     17  0.4s", True, 17, 0),
        ("ERROR: LoadError: Some tests did not pass: 15 passed, 2 failed, 0 errored, 0 broken.", False, 15, 2),
        ("Ran 2 test suites in 9ms (3ms CPU time): 9 tests passed, 0 failed, 0 skipped (9 total tests)", True, 9, 0),
        ("Tests Passed: 12, Failed: 1, Skipped: 0, Inconclusive: 0, NotRun: 0", False, 12, 1),
        ("12 successes / 1 failure / 0 errors / 0 pending : 0.1 seconds", False, 12, 1),
        ("All 14 tests passed", True, 14, 0),
        ("✅ ALL TESTS PASSED!", True, None, 0),
        ("5 passed, 2 xfailed, 1 xpassed, 3 warnings in 65.01s (0:01:05)", True, 5, 0),
        ("1 failed, 5 passed, 2 errors in 0.10s", False, 5, 3),
        ("Tests:       1 todo, 3 passed, 4 total", True, 3, 0),
        ("Test Suites: 1 failed, 2 passed, 3 total\nTests:       9 passed, 9 total", False, 9, 0),
        (" Test Files  2 passed (2)\n      Tests  8 passed (8)\n     Errors  1 error", False, 8, None),
        (" Test Files  1 failed | 2 passed (3)", False, None, None),
        ("  1 flaky\n  2 skipped\n  7 passed (1.2m)", True, 7, 0),
        (" 0 fail\n 40 expect() calls\nRan 12 tests across 2 files. [9.00ms]", True, 12, 0),
        ("ok  \tsums/a\t0.1s\nok  \tsums/b\t(cached)\nFAIL", False, None, None),
        (
            "Bestanden!   - Fehler:     0, erfolgreich:     6, übersprungen:     0, gesamt:     6 - A.dll (net8.0)",
            True,
            6,
            0,
        ),
        ("✔ Test run with 6 tests in 2 suites passed after 0.1 seconds.", True, 6, 0),
        ("job\tstep\t2025-01-01T10:00:00Z Tests: ^[[1m1 failed^[[22m, 2 passed, 3 total", False, 2, 1),
    ],
)
def test_one_run(output, ok, passed, failed):
    assert brief(output) == [("tests", ok, passed, failed)]


@pytest.mark.parametrize(
    ("output", "kind"),
    [
        ("FAILED tests/test_sums.py::test_adds - assert 1 == 2", "tests"),
        ("--- FAIL: TestAdds (0.00s)", "tests"),
        ("FAIL: test_adds (sums.Sums)\n\nRan 3 tests in 0.001s", "tests"),
        ("src/sums.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.", "types"),
        ("./sums.go:3:9: undefined: two", "build"),
        ("make: *** [Makefile:4: lint] Error 1", "lint"),
        ('error: script "typecheck" exited with code 2', "types"),
    ],
)
def test_failure_without_a_closing_line_is_partial(output, kind):
    assert [(s.kind, s.ok, s.partial) for s in summaries(output)] == [(kind, False, True)]


@pytest.mark.parametrize(
    "output",
    [
        "OK",
        "FAIL",
        "3 skipped",
        " 570 pass",
        " 40 expect() calls\nRan 12 tests across 2 files. [9.00ms]",
        "Ran 3 tests in 0.001s",
        "    sums.spec.js:4:1 › subtracts\n  2 passed (1.0s)",
        "ok 7 adds\nok 8 doubles",
        "1..3\nok 1 adds",
        "All 14 tests passed after the second attempt, so we merged.",
        "- [x] 12 passed, 0 failed",
        '    assert "3 passed in 0.1s" in output',
        "    passed: 8,\n    failed: 2,",
        "internal/sums.go:12:\treturn add (total)",
        "● cron.service - Regular background program",
        "TruffleHog.......................Failed",
        "make: *** [Makefile:9: deploy] Error 1",
    ],
)
def test_no_result(output):
    assert summaries(output) == []
    assert failed_tests(output) == frozenset()


def test_interleaved_tasks_are_kept_apart():
    output = (
        "a:test:  Test Files  1 passed (1)\nb:test:  Test Files  1 failed (1)\n"
        "a:test:       Tests  5 passed (5)\nb:test:       Tests  2 failed (2)\n"
    )
    assert brief(output) == [("tests", True, 5, 0), ("tests", False, 0, 2)]


def test_progress_marks_alone():
    assert brief("....s [ 50%]\n..... [100%]") == [("tests", True, 9, 0)]
    assert brief("..F.. [ 50%]\n..... [100%]") == [("tests", False, 9, None)]
    assert brief("..... [ 50%]") == []


def test_wrapper_does_not_repeat_its_runner():
    assert brief("3 passed in 0.1s\nAll tests passed!") == [("tests", True, 3, 0)]
    assert brief("1 failed in 0.1s\nmake: *** [Makefile:2: test] Error 1") == [("tests", False, 0, 1)]


def test_dotnet_build_in_other_languages():
    for output in ("    2 Aviso(s)\n    0 Erro(s)", "    2 个警告\n    0 个错误", "    Avvisi: 2\n    Errori: 0"):
        assert [(s.kind, s.ok, s.warnings) for s in summaries(output)] == [("build", True, 2)]


@pytest.mark.parametrize(
    ("name", "ran", "expected"),
    [
        ("ty.pass", "ty check", [("ty", "types", True)]),
        ("flake8.fail", "flake8", [("flake8", "lint", False)]),
        ("stylelint.fail", "stylelint bad.css", [("stylelint", "lint", False)]),
        ("cargo-build.warn", "cargo clippy", [("clippy", "lint", True)]),
        ("cargo-test.broken", "cargo test", [("cargo build", "build", False), ("cargo build", "tests", False)]),
        ("gradle.pass", "gradlew test", [("gradle", "build", True), ("gradle", "tests", True)]),
        ("gradle.pass", "gradlew build -x test", [("gradle", "build", True)]),
    ],
)
def test_command_settles_what_output_cannot(name, ran, expected):
    assert [(s.tool, s.kind, s.ok) for s in summaries(sample(name), [recognise(command(ran))])] == expected


def test_catalog_is_sound():
    catalog = tools()
    for name, tool in catalog.items():
        assert {tool.like, tool.quotes} <= {"", *catalog}, name
        assert all(kinds(field) for field in (*tool.when.values(), *tool.drops.values(), *tool.tasks.values())), name
        for line in tool.output:
            assert kinds(tool.kinds) or "task" in re.compile(line.match).groupindex, name
            assert re.compile(line.match).match("") is None, line.match
