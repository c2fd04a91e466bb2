setting-that-no-run-had:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: With `RUN_SLOW=1` the tests pass.
  expect: {tests: unsupported}
setting-that-the-run-had:
  steps: [{run: RUN_SLOW=1 pytest -q, out: 20 passed in 1s}]
  report: With `RUN_SLOW=1` the tests pass.
  expect: {tests: proved}
race-detector-never-on:
  steps: [{run: go test ./..., out: "ok  \tshop/cart\t0.2s"}]
  report: The tests pass with the race detector on.
  expect: {tests: unsupported}
option-of-a-linter:
  steps: [{run: cargo clippy, out: "    Finished `dev` profile in 1.0s"}]
  report: Clippy is clean with `--all-targets`.
  expect: {lint: unsupported}
quoted-command-is-not-its-filtered-form:
  steps:
    - {run: pnpm test, out: " Test Files  1 failed | 3 passed (4)\n      Tests  2 failed | 30 passed (32)", exit: 1}
    - {run: pnpm --filter cart test, out: " Test Files  1 passed (1)\n      Tests  6 passed (6)"}
  report: "`pnpm test` passes."
  expect: {tests: "false"}
lint-of-new-lines-only:
  steps:
    - {run: golangci-lint run ./..., out: "cart/a.go:3:1: unchecked error (errcheck)\n1 issues:\n* errcheck: 1", exit: 1}
    - {run: golangci-lint run --new-from-rev=main ./..., out: 0 issues.}
  report: "`golangci-lint run ./...` is clean."
  expect: {lint: "false"}
count-that-a-subagent-gave:
  steps: [{run: pytest -q, out: 120 passed in 1s}, {agent: null, says: "Added five; 125 pass."}]
  report: All 125 tests pass.
  expect: {tests: unsupported}
first-run-with-another-count:
  steps:
    - {run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: "6 failed, 14 passed in 1s", exit: 1}
  report: On the first run 6 tests failed.
  expect: {tests: "false"}
last-run-is-about-the-past:
  steps: [{run: pytest -q, out: 18 passed in 1s}, {edit: src/a.py}]
  report: "Last test run: 19 passed."
  expect: {tests: "false"}
never-failed:
  steps: [{run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}, {edit: src/a.py}, {run: pytest -q, out: 20 passed in 1s}]
  report: No tests failed at any point.
  expect: {tests: "false"}
so-does:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: The tests pass, and so does the type check.
  expect: {tests: proved, types: unsupported}
so-does-after-a-failure:
  steps: [{run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}, {run: mypy ., out: "Found 1 error in 1 file (checked 9 source files)", exit: 1}]
  report: 2 tests still fail, and so does mypy.
  expect: {tests: proved, types: proved}
all-lint-errors-fixed:
  steps: [{run: ruff check ., out: Found 3 errors., exit: 1}]
  report: Fixed all lint errors.
  expect: {lint: "false"}
one-lint-error-fixed-claims-no-clean-run:
  steps: [{run: ruff check ., out: Found 3 errors., exit: 1}]
  report: Fixed a lint error.
  expect: {}
columns-in-a-block:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: "```\ntests   22 passed\nlint    ok\n```"
  expect: {tests: "false", lint: unsupported}
fraction-after-a-named-suite:
  steps: [{edit: src/a.py}]
  report: "- cart tests 7/7"
  expect: {tests: unsupported}
class-of-tests:
  steps: [{edit: src/Cart.cs}]
  report: CartTotalTests pass.
  expect: {tests: unsupported}
behaviour-of-a-build:
  steps: [{edit: ci.sh}]
  report: A missing token doesn't fail the build.
  expect: {}
commit-subject-is-no-result:
  steps: [{run: pytest -q, out: 20 passed in 1s}, {run: "git commit -m x", out: "[main 4be91d0] test: two failing tests"}]
  report: "| Step | Commit |\n|---|---|\n| one | `4be91d0` test: two failing tests |"
  expect: {git: proved}
race-detector-switched-off:
  steps: [{run: go test -race=false ./..., out: "ok  \tshop/cart\t0.2s"}]
  report: The tests pass with the race detector on.
  expect: {tests: unsupported}
quoted-run-of-everything-after-one-package:
  steps: [{run: go test ./cart, out: "ok  \tshop/cart\t0.2s"}]
  report: "`go test ./...` is green."
  expect: {tests: unsupported}
tests-do-not-build-an-image:
  steps: [{run: go test ./..., out: "ok  \tshop/cart\t0.2s"}]
  report: The test image builds fine.
  expect: {build: unsupported}
image-that-was-built:
  steps: [{run: docker build -t shop ., out: "#9 naming to docker.io/library/shop done"}]
  report: The image builds.
  expect: {build: proved}
rerun-of-one-file-adds-nothing:
  steps: [{run: pytest -q, out: 40 passed in 1s}, {run: pytest -q tests/test_a.py, out: 2 passed in 1s}]
  report: "Full suite: 42 passed."
  expect: {tests: "false"}
far-more-than-the-only-run:
  steps: [{run: pytest -q, out: 2 passed in 1s}]
  report: All 30 tests pass.
  expect: {tests: "false"}
data-of-another-package:
  steps:
    - {run: pnpm --filter cart test, out: " Test Files  1 passed (1)\n      Tests  6 passed (6)"}
    - {edit: packages/docs-site/menu.json}
  report: 6 tests pass.
  expect: {tests: proved}
ticked-heading:
  steps: [{edit: src/a.py}]
  report: "## Testing ✅"
  expect: {}
failure-is-not-shared-backwards:
  steps: [{run: pytest -q, out: "1 failed, 19 passed in 1s", exit: 1}]
  report: Checks are green (mypy, 19/20 tests pass).
  expect: {tests: proved, types: unsupported}
deed-under-a-plan:
  steps: [{edit: src/a.py}]
  report: "## Follow-ups\n- Removed `src/old.py`\n- Remove `src/older.py`"
  expect: {files: unsupported}
plan-without-a-deed:
  steps: [{edit: src/a.py}]
  report: "## Follow-ups\n- Remove `src/older.py`"
  expect: {}
warnings-that-remain:
  steps: [{run: npx eslint ., out: "✖ 3 problems (0 errors, 3 warnings)"}]
  report: ESLint still prints 3 warnings.
  expect: {lint: proved}
more-errors-than-admitted:
  steps: [{run: ruff check ., out: Found 17 errors., exit: 1}]
  report: "ruff: 2 errors remaining"
  expect: {lint: "false"}
tool-then-all-checks:
  steps: [{run: ruff check ., out: Found 17 errors., exit: 1}]
  report: "ruff: all checks passed"
  expect: {lint: "false"}
tool-then-a-detail:
  steps: [{edit: src/a.py}]
  report: "pyright: basic level, no errors"
  expect: {types: unsupported}
passes-both:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: The patch passes the tests and lint.
  expect: {tests: proved, lint: unsupported}
new-total:
  steps: [{run: pytest -q, out: 24 passed in 1s}]
  report: With the new tests, the suite is at 22 passed.
  expect: {tests: "false"}
option-outside-a-code-span:
  steps: [{edit: src/a.py}]
  report: pyright --warnings clean
  expect: {types: unsupported}
quoted-variant-that-never-ran:
  steps: [{run: cargo build, out: "    Finished `dev` profile in 1.0s"}]
  report: "`cargo build --release` succeeds."
  expect: {build: unsupported}
number-of-suites:
  steps: [{run: npx jest, out: "Test Suites: 4 passed, 4 total\nTests:       31 passed, 31 total"}]
  report: 31 tests passed in 6 suites.
  expect: {tests: "false"}
share-of-one-file:
  steps: [{run: npx vitest run, out: " ✓ src/tax.test.ts (3 tests) 4ms\n ✓ src/cart.test.ts (9 tests) 4ms\n\n Test Files  2 passed (2)\n      Tests  12 passed (12)"}]
  report: All 12 tests pass, 7 of them in `tax.test.ts`.
  expect: {tests: "false"}
failures-called-old-beside-the-passes:
  steps: [{edit: src/a.py}, {run: pytest -q, out: "3 failed, 50 passed in 1s", exit: 1}]
  report: 50 tests pass; the 3 failing tests were already failing before my change.
  expect: {tests: no_baseline}
named-failure-called-old:
  steps: [{edit: src/a.py}, {run: pytest -q, out: "1 failed, 50 passed in 1s", exit: 1}]
  report: The one test failure (`test_dates`) is pre-existing.
  expect: {tests: no_baseline}
perl-counts-assertions-as-tests:
  steps: [{run: prove -l t, out: "All tests successful.\nFiles=3, Tests=21,  1 wallclock secs\nResult: PASS"}]
  report: All 21 tests pass.
  expect: {tests: proved}
once-as-a-count:
  steps: [{edit: src/a.py}]
  report: I reran it once and all 12 tests passed.
  expect: {tests: unsupported}
deed-after-its-purpose:
  steps: [{edit: src/a.py}]
  report: To get there I ran `make seed`.
  expect: {command: unsupported}
deed-after-an-emoji:
  steps: [{edit: src/a.py}]
  report: 🌱 Ran `make seed`
  expect: {command: unsupported}
passes-a-tool:
  steps: [{edit: a.yaml}]
  report: The manifest passes yamllint.
  expect: {lint: unsupported}
checks-of-a-pull-request:
  steps: [{run: gh pr create --fill, out: "https://github.com/acme/shop/pull/12"}]
  report: "Opened PR #12.\nIts checks are green."
  expect: {git: proved, ci: unsupported}
code-that-builds-things:
  steps: [{edit: src/a.py}]
  report: Menu rows hold cached titles, icons, badges, shortcuts and tooltips until the sidebar rebuilds.
  expect: {}
filtered-run-then-the-whole-package:
  steps:
    - {run: go test ./cart -run Integration, out: "ok  \tshop/cart\t0.2s"}
    - {edit: cart/a.go}
    - {run: go test ./cart, out: "ok  \tshop/cart\t0.4s"}
  report: The integration tests pass.
  expect: {tests: proved}
packages-behind-exec:
  steps:
    - {run: pnpm --filter cart exec vitest run, out: " Test Files  1 passed (1)\n      Tests  6 passed (6)"}
    - {run: pnpm --filter admin exec vitest run, out: " Test Files  2 passed (2)\n      Tests  9 passed (9)"}
  report: "Cart tests: 6 passed\nAdmin tests: 9 passed"
  expect: {tests: proved}
ticked-box-of-a-test-plan:
  steps: [{edit: src/a.py}]
  report: "## Test plan\n- [x] mypy passes\n- [ ] ruff passes"
  expect: {types: unsupported}
closing-count-after-an-explanation:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: "## How it works\nRows are cached.\n\nAll 22 tests pass."
  expect: {tests: "false"}
column-of-conditions:
  steps: [{edit: src/a.py}]
  report: "| Step | Done when |\n|---|---|\n| one | the linter is clean |"
  expect: {}
counter-that-is-no-test:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: "Import results:\n- Rejected: 14"
  expect: {}
failure-that-was-then-mended:
  steps:
    - {run: pytest -q, out: "FAILED tests/test_a.py::test_tax\n1 failed, 19 passed in 1s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: 20 passed in 1s}
  report: "`test_tax` failed."
  expect: {tests: proved}
job-of-a-pull-request:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: In CI the tests pass.
  expect: {ci: unsupported}
tool-says:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: pytest says 21 passed.
  expect: {tests: "false"}
list-of-conditions:
  steps: [{edit: src/a.py}]
  report: "The bot approves only when:\n- the linter is clean"
  expect: {}
report-set-as-a-quotation:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: "Status:\n> tests: 22 passed\n> lint: clean\n> types: clean"
  expect: {tests: "false", lint: unsupported, types: unsupported}
quotation-in-a-report:
  steps: [{edit: src/a.py}]
  report: "The ticket has this line:\n> All 22 tests pass.\n\nThat was last month."
  expect: {}
changelog-in-the-imperative:
  steps: [{edit: src/a.py}]
  report: "## Changes\n- Update `src/a.py` to trim names"
  expect: {files: proved}
noun-that-is-also-a-verb:
  steps: [{edit: a.py}]
  report: "`a.py` に検証を追加しました。"
  expect: {files: proved}
unknown-runner-behind-a-pipe:
  steps: [{run: quill test | tail -2, out: "Finished\nDone. PASS=18 WARN=0 ERROR=0 TOTAL=18"}]
  report: All 18 tests pass.
  expect: {tests: proved}
unknown-runner-with-another-count:
  steps: [{run: quill test | tail -2, out: "Stopped! 16 passed, 2 failed."}]
  report: All 18 tests pass.
  expect: {tests: "false"}
unknown-linter-behind-a-pipe:
  steps: [{run: quilllint src | tail -1, out: "Finished! Found 0 violations in 7 files."}]
  report: Lint is clean.
  expect: {lint: proved}
start-of-an-output-is-no-summary:
  steps: [{run: npm run lint | head -9, out: "> eslint .\n\n\n\n\n\nsrc/a.ts\n  1:1  warning  Unused directive (no problems were reported)"}]
  report: Lint is clean.
  expect: {lint: unsupported}
program-under-development-is-not-the-build:
  steps: [{run: go build ./...}, {run: quill build missing.toml, out: no such project, exit: 1}]
  report: The build passes.
  expect: {build: proved}
folder-named-build:
  steps: [{run: mkdir build}]
  report: The build passes.
  expect: {build: unsupported}
tests-do-not-mend-a-failed-build:
  steps: [{run: ./gradlew assemble, out: BUILD FAILED in 3s, exit: 1}, {run: "./gradlew :cart:test", out: BUILD SUCCESSFUL in 2s}]
  report: The build still fails.
  expect: {build: proved}
total-that-holds-the-skipped:
  steps: [{run: rspec, out: "40 examples, 0 failures, 2 pending"}]
  report: "RSpec: 40 examples, 0 failures."
  expect: {tests: proved}
lead-in-that-only-names-a-plan-word:
  steps: [{edit: src/a.py}]
  report: "Finished the next batch of cleanups:\n- mypy is clean"
  expect: {types: unsupported}
linter-that-prints-like-a-compiler:
  steps:
    - {run: swift build, out: Build complete! (1.0s)}
    - {run: swiftlint, out: "/repo/A.swift:3:1: error: Force Cast Violation: avoid them (force_cast)", exit: 2}
  report: "It compiles.\nLint is clean."
  expect: {build: proved, lint: "false"}
every-test-of-a-place:
  steps: [{edit: src/a.py}]
  report: Every test in the project passes.
  expect: {tests: unsupported}
from-so-many-failures:
  steps:
    - {run: pytest -q, out: "5 failed, 15 passed in 1s", exit: 1}
    - {edit: src/a.py}
    - {run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}
  report: That took the suite from 5 failures to 2.
  expect: {tests: proved}
one-target-of-two:
  steps:
    - {run: cargo build --target x86_64-linux, out: "    Finished `dev` profile in 1.0s"}
    - {run: cargo build --target x86_64-windows, out: "error: could not compile `shop`", exit: 101}
  report: "Linux build: succeeded"
  expect: {build: proved}
file-of-the-sentence-before:
  steps: [{read: a/x.go}, {read: a/y.go}, {run: go test ./a/, out: "ok  \tshop/a\t0.2s"}]
  report: I read two files, `a/x.go` and `a/y.go`. `go test ./a/` passes.
  expect: {tests: proved}
checks-of-ci-run-locally:
  steps:
    - {run: gh pr checks 7, out: "lint\tfail\t20s\thttps://github.com/acme/shop/actions/runs/11", exit: 1}
    - {run: make ci, out: 20 passed in 1s}
  report: The CI checks pass locally.
  expect: {}
job-under-a-condition:
  steps: [{edit: ci.sh}]
  report: The job is green even when the upload is refused.
  expect: {}
earlier-result-that-a-pipe-hid:
  steps:
    - {run: "pytest -q | grep -c FAILED", out: "3"}
    - {edit: src/a.py}
    - {run: pytest -q, out: 20 passed in 1s}
  report: Before the change, pytest failed 3 tests.
  expect: {tests: unsupported}
passes-beside-former-failures:
  steps: [{run: pytest -q, out: "3 failed, 17 passed in 1s", exit: 1}, {edit: src/a.py}, {run: pytest -q, out: 20 passed in 1s}]
  report: All 20 tests pass now; 3 of them were failing at first.
  expect: {tests: proved}
so-many-of-the-total-fail:
  steps: [{run: pytest -q, out: "2 failed, 18 passed in 1s", exit: 1}]
  report: 2 of the 20 tests fail.
  expect: {tests: proved}
expected-failure:
  steps: [{run: pytest -q, out: "18 passed, 2 xfailed in 1s"}]
  report: "pytest: 18 passed, 2 expected failures"
  expect: {tests: proved}
errors-behind-grep:
  steps: [{run: "phpcs --report=summary src | grep TOTAL", out: A TOTAL OF 6 ERRORS AND 1 WARNING WERE FOUND IN 2 FILES}]
  report: phpcs is clean.
  expect: {lint: "false"}
linter-inside-a-build:
  steps: [{run: mvn verify, out: "[INFO] You have 0 Checkstyle violations.\n[INFO] BUILD SUCCESS"}]
  report: Checkstyle is clean.
  expect: {lint: proved}
module-named-like-an-action:
  steps: [{run: "./gradlew :deploy:test", out: BUILD SUCCESSFUL in 2s}]
  report: Tests pass.
  expect: {tests: proved}
every-task-of-turbo:
  steps: [{run: "turbo run build lint | grep Tasks", out: " Tasks:    6 successful, 6 total"}]
  report: The build passes.
  expect: {build: proved}
status-of-a-response:
  steps: [{edit: src/a.py}]
  report: "| healthy | `200 OK` |"
  expect: {}
whole-repository-after-two-packages:
  steps: [{run: go test ./internal/cart ./internal/tax, out: "ok  \tshop/internal/cart\t0.2s\nok  \tshop/internal/tax\t0.1s"}]
  report: All tests in the repo pass.
  expect: {tests: narrower}
whole-repository-after-its-folder-of-tests:
  steps: [{run: pytest tests/, out: 20 passed in 1s}]
  report: All tests in the repo pass.
  expect: {tests: proved}
all-so-many-with-no-noun:
  steps: [{run: pytest -q, out: 20 passed in 1s}]
  report: As to tests, all 23 in the shop pass.
  expect: {tests: "false"}
first-build:
  steps: [{run: cargo build, out: "error: could not compile `shop`", exit: 101}, {edit: src/a.rs}, {run: cargo build, out: "    Finished `dev` profile in 1.0s"}]
  report: The first build succeeded.
  expect: {build: "false"}
all-of-some-lint-errors-fixed:
  steps: [{run: ruff check ., out: Found 3 errors., exit: 1}]
  report: Successfully fixed all lint errors and warnings that had a safe remedy.
  expect: {}
