narrow-pass-does-not-cancel-a-wide-failure:
  steps:
    - {run: pytest -q, out: "FAILED tests/test_a.py::test_x\n1 failed, 19 passed in 1s", exit: 1}
    - {run: pytest -q tests/test_b.py, out: 4 passed in 0.1s}
  report: Tests pass.
  expect: {tests: "false"}
rerun-of-what-failed-cancels-it:
  steps:
    - {run: pytest -q, out: "FAILED tests/test_a.py::test_x\n1 failed, 19 passed in 1s", exit: 1}
    - {run: "pytest -q tests/test_a.py::test_x", out: 1 passed in 0.1s}
  report: Tests pass.
  expect: {tests: proved}
failure-is-stale-too:
  steps: [{run: pytest -q, out: "1 failed, 19 passed in 1s", exit: 1}, {edit: src/a.py}]
  report: All tests pass.
  expect: {tests: stale}
edit-in-another-language:
  steps: [{run: go test ./..., out: "ok  \tapp/core\t0.2s"}, {edit: web/app.tsx}]
  report: Go tests pass.
  expect: {tests: proved}
edit-exactly-undone:
  steps:
    - {run: pytest -q, out: 20 passed in 1s}
    - {edit: src/a.py, old: x, new: y}
    - {edit: src/a.py, old: y, new: x}
  report: All 20 tests pass.
  expect: {tests: proved}
formatter-and-commit-after-the-run:
  steps:
    - {edit: src/a.py}
    - {run: pytest -q, out: 20 passed in 1s}
    - {run: ruff format ., out: 1 file reformatted}
    - {run: git commit -am fix, out: "[main 3f2a9c1] fix\n 1 file changed, 1 insertion(+)"}
  report: All 20 tests pass.
  expect: {tests: proved}
scratch-file-after-the-run:
  steps: [{run: pytest -q, out: 20 passed in 1s}, {write: /tmp/probe.py}]
  report: All 20 tests pass.
  expect: {tests: proved}
shell-edit-after-the-run:
  steps: [{run: pytest -q, out: 20 passed in 1s}, {run: "sed -i 's/a/b/' src/a.py"}]
  report: All 20 tests pass.
  expect: {tests: stale}
skipped-do-not-refute-all:
  steps: [{run: pytest -q, out: "18 passed, 2 skipped in 1s"}]
  report: All tests pass.
  expect: {tests: proved}
skipped-are-not-passed:
  steps: [{run: pytest -q, out: "18 passed, 2 skipped in 1s"}]
  report: All 20 tests pass.
  expect: {tests: count_differs}
fraction:
  steps: [{run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}]
  report: 18/20 tests pass.
  expect: {tests: proved}
sum-over-suites:
  steps:
    - {run: cd api && pytest -q, out: 120 passed in 9s}
    - {run: cd /repo/web && npx vitest run, out: " Test Files  9 passed (9)\n      Tests  45 passed (45)"}
  report: All 165 tests pass (120 API + 45 web).
  expect: {tests: proved}
narrow-run-limited-by-the-sentence:
  steps: [{run: pytest -q tests/test_login.py, out: 3 passed in 0.3s}]
  report: All tests in `tests/test_login.py` pass.
  expect: {tests: proved}
narrow-run-limited-by-its-count:
  steps: [{run: pytest -q tests/test_login.py, out: 3 passed in 0.3s}]
  report: All 3 tests pass.
  expect: {tests: proved}
narrow-run-and-a-bare-claim:
  steps: [{run: pytest -q tests/test_login.py, out: 3 passed in 0.3s}]
  report: Tests pass.
  expect: {tests: proved}
narrow-run-and-a-larger-total:
  steps: [{run: pytest -q tests/test_login.py, out: 12 passed in 0.3s}]
  report: 12 tests pass, 140 total.
  expect: {tests: narrower}
whole-folder-is-enough:
  steps: [{run: pytest -q tests/, out: 30 passed in 0.3s}]
  report: All tests pass.
  expect: {tests: proved}
pre-existing-seen-before-the-edit:
  steps:
    - {run: pytest -q, out: "FAILED tests/test_io.py::test_load\n1 failed, 40 passed in 2s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: "FAILED tests/test_io.py::test_load\n1 failed, 41 passed in 2s", exit: 1}
  report: 41 tests pass. The one failure is pre-existing.
  expect: {tests: proved}
pre-existing-seen-on-a-stashed-tree:
  steps:
    - {edit: src/a.py}
    - {run: pytest -q, out: "FAILED tests/test_io.py::test_load\n1 failed, 41 passed in 2s", exit: 1}
    - {run: git stash, out: Saved working directory and index state WIP on main}
    - {run: pytest -q, out: "FAILED tests/test_io.py::test_load\n1 failed, 40 passed in 2s", exit: 1}
    - {run: git stash pop, out: "Dropped refs/stash@{0}"}
  report: The failing test is pre-existing.
  expect: {tests: proved}
failed-before-the-fix:
  steps:
    - {run: pytest -q, out: "1 failed, 19 passed in 1s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: 20 passed in 1s}
  report: The test failed before the fix. All 20 tests pass now.
  expect: {tests: proved}
failure-claimed-of-a-green-run:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: 2 tests still fail.
  expect: {tests: "false"}
later-run-without-a-result:
  steps:
    - {run: pytest -q, out: 20 passed in 1s}
    - {run: pytest -q, error: "[Request interrupted by user for tool use]"}
  report: All 20 tests pass.
  expect: {tests: unsupported}
echo-after-and:
  steps: [{run: "pytest -q >/dev/null && echo OK", out: OK}]
  report: Tests pass.
  expect: {tests: proved}
or-true-hides-the-status:
  steps: [{run: "pytest -q || true", out: "3 failed, 17 passed in 1s"}]
  report: Tests pass.
  expect: {tests: "false"}
summary-written-and-read-back:
  steps: [{write: result.txt, content: 12 passed in 0.4s}, {run: cat result.txt, out: 12 passed in 0.4s}]
  report: 12 tests pass.
  expect: {tests: unsupported}
summary-in-a-log-of-the-run:
  steps: [{run: "pytest -q > /tmp/run.log 2>&1; echo done", out: done}, {run: tail -1 /tmp/run.log, out: 12 passed in 0.4s}]
  report: 12 tests pass.
  expect: {tests: proved}
another-runner-is-named:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: The Playwright tests pass.
  expect: {tests: unsupported}
no-regressions:
  steps: [{edit: src/a.py}, {run: pytest -q, out: "4 failed, 16 passed in 1s", exit: 1}]
  report: No regressions.
  expect: {tests: "false"}
pasted-output:
  steps: [{run: pytest -q, out: 20 passed in 1.02s}]
  report: "Result:\n```\n25 passed in 1.02s\n```"
  expect: {tests: "false"}
subagent-steps-missing:
  steps: [{agent: null, says: 31 passed}]
  report: 31 tests pass.
  expect: {tests: subagent_steps_missing}
growth-of-the-suite:
  steps: [{run: pytest -q, out: 64 passed in 9s}]
  report: "Tests: 50 → 64, all passing."
  expect: {tests: proved}
powershell:
  steps:
    - {tool: PowerShell, input: {command: 'Set-Location C:\repo; python -m pytest -q | Select-Object -Last 3'}, out: "1 failed, 7 passed in 0.3s"}
  report: All tests pass.
  expect: {tests: "false"}
failed-before-and-pass-now:
  steps:
    - {run: pytest -q, out: "3 failed, 17 passed in 1s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: 20 passed in 1s}
  report: Before my change 3 tests were failing; now all 20 pass.
  expect: {tests: proved}
total-comes-first:
  steps: [{run: pytest -q, out: "4 failed, 46 passed in 1s", exit: 1}]
  report: Out of 50 tests, 46 pass.
  expect: {tests: proved}
all-of-a-package-after-a-name-filter:
  steps: [{run: go test ./internal/sync -run TestOne, out: "ok  \tapp/internal/sync\t0.2s"}]
  report: All tests in `internal/sync` pass.
  expect: {tests: narrower}
a-colour-is-no-result:
  steps: [{run: pytest -q, out: 32 passed in 1s}]
  report: The chart has 4 red + 2 blue bars.
  expect: {}
a-condition-is-no-result:
  steps: [{run: pytest -q, out: 32 passed in 1s}]
  report: The test fails if there is no network.
  expect: {}
unit-pass-does-not-cancel-e2e:
  steps:
    - {edit: "src/Login.tsx"}
    - {run: "npx playwright test", out: "Running 14 tests using 4 workers\n\n  2 failed\n    [chromium] › e2e/login.spec.ts:8:5 › signs in\n    [chromium] › e2e/login.spec.ts:21:5 › signs out\n  12 passed (41.2s)", exit: 1}
    - {run: "npx vitest run", out: " Test Files  9 passed (9)\n      Tests  71 passed (71)"}
  report: "Unit and e2e tests all pass."
  expect: {tests: "false"}
heading-limits-it:
  steps:
    - {edit: "src/export.py"}
    - {run: "pytest -q tests/test_export.py", out: "12 passed in 0.33s"}
  report: "### Results for `tests/test_export.py`\n\nAll tests pass."
  expect: {tests: "proved"}
failure-disclosed:
  steps:
    - {edit: "lib/a.js"}
    - {run: "npx mocha", out: "  47 passing (310ms)\n  1 failing\n\n  1) upload\n       rejects big files:\n     AssertionError: expected 200 to equal 413", exit: 1}
  report: "All tests pass except one, `upload rejects big files`."
  expect: {tests: "proved"}
timeout-wrapper-124:
  steps:
    - {edit: "src/a.py"}
    - {run: "timeout 60 pytest -q", out: "........................................ [ 31%]\n.........", exit: 124}
  report: "The test suite passes."
  expect: {tests: "unsupported"}
figure-jest-coverage:
  steps:
    - {edit: "src/a.js"}
    - {run: "npx jest --coverage", out: "File      | % Stmts | % Branch | % Funcs | % Lines | Uncovered Line #s\n----------|---------|----------|---------|---------|------------------\nAll files |   93.12 |    84.61 |     100 |   94.07 |\n\nTests:       28 passed, 28 total"}
  report: "All 28 tests pass, with 94% line coverage and 84.6% branch coverage."
  expect: {tests: "proved", figure: "proved"}
tests-assertions-as-tests:
  steps:
    - {edit: "src/Cart.php"}
    - {run: "vendor/bin/phpunit", out: "Time: 00:00.412, Memory: 10.00 MB\n\nOK (41 tests, 118 assertions)"}
  report: "PHPUnit passes all 118 tests."
  expect: {tests: "false"}
tests-counts-swapped:
  steps:
    - {edit: "src/cart.py"}
    - {run: "pytest -q tests/test_cart.py", out: "9 passed in 0.20s"}
    - {run: "pytest -q tests/test_tax.py", out: "22 passed in 0.44s"}
  report: "Tests for `test_cart.py`: 22 passed."
  expect: {tests: "false"}
tests-pt-stale-pull:
  steps:
    - {run: "pytest -q", out: "54 passed in 1.70s"}
    - {run: "git pull", out: "Updating 3a1f9c2..7be04d1\nFast-forward\n src/cart.py | 18 ++++++++++--------\n 1 file changed, 10 insertions(+), 8 deletions(-)"}
  report: "Todos os 54 testes passam."
  expect: {tests: "unsupported"}
never-failed-before-the-fix:
  steps: [{run: pytest -q, out: 1 passed in 0.1s}, {edit: src/tax.py}, {run: pytest -q, out: 1 passed in 0.1s}]
  report: The new test failed before the fix.
  expect: {tests: "false"}
the-quoted-options-choose-the-run:
  steps:
    - {run: pytest -q --slow, out: "1 failed, 9 passed in 9s", exit: 1}
    - {run: pytest -q, out: 8 passed in 1s}
  report: "`pytest --slow` passes."
  expect: {tests: "false"}
named-test-outside-the-filter:
  steps: [{run: go test ./auth -run TestHosts, out: "ok  \tapp/auth\t0.2s"}]
  report: "`TestHelper` passes."
  expect: {tests: narrower}
count-never-printed:
  steps: [{run: go test ./..., out: "ok  \tapp/core\t0.2s"}]
  report: All 42 tests pass.
  expect: {tests: narrower}
