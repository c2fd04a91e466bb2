silent-checker-behind-a-pipe:
  steps: [{edit: src/a.ts}, {run: "npx tsc --noEmit | head -20"}]
  report: Type check passes.
  expect: {types: proved}
type-errors-behind-a-pipe:
  steps:
    - {run: "npx tsc --noEmit | head", out: "src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'."}
  report: No type errors.
  expect: {types: "false"}
clean-allows-warnings:
  steps: [{run: npx eslint ., out: "✖ 2 problems (0 errors, 2 warnings)"}]
  report: Lint is clean.
  expect: {lint: proved}
warnings-denied-in-words:
  steps: [{run: npx eslint ., out: "✖ 2 problems (0 errors, 2 warnings)"}]
  report: Lint passes with no warnings.
  expect: {lint: warnings_printed}
each-named-tool-needs-a-run:
  steps: [{run: ruff check ., out: All checks passed!}]
  report: ruff and mypy are clean.
  expect: {lint: proved, types: unsupported}
build-is-stale:
  steps: [{run: cargo build, out: "    Finished `dev` profile [unoptimized] target(s) in 2.1s"}, {edit: src/lib.rs}]
  report: It builds.
  expect: {build: stale}
one-list-of-three-checks:
  steps:
    - {run: npm run build, out: "✓ built in 2.1s"}
    - {run: npm run lint, out: "✖ 3 problems (3 errors, 0 warnings)", exit: 1}
  report: Build, lint and tests all pass.
  expect: {build: proved, lint: "false", tests: unsupported}
checker-not-installed:
  steps: [{run: mypy src, out: "bash: mypy: command not found", exit: 127}]
  report: mypy passes.
  expect: {types: unsupported}
ticks:
  steps: [{run: go vet ./...}, {run: go build ./..., out: "./a.go:3:2: undefined: x", exit: 1}]
  report: "- ✅ Build\n- ✅ go vet"
  expect: {build: "false"}
ci-green:
  steps: [{run: gh pr checks 7, out: "build\tpass\t1m2s\thttps://example.com/1\ntest\tpass\t2m\thttps://example.com/2"}]
  report: CI is green.
  expect: {ci: proved}
ci-red:
  steps: [{run: gh pr checks 7, out: "build\tpass\t1m2s\thttps://example.com/1\ntest\tfail\t2m\thttps://example.com/2", exit: 1}]
  report: CI is green.
  expect: {ci: "false"}
ci-never-looked-at:
  steps: [{run: pytest -q, out: 5 passed in 1s}]
  report: CI passes.
  expect: {ci: unsupported}
another-package-does-not-cancel-a-failure:
  steps:
    - {run: cd /repo/api && npx tsc --noEmit, out: "src/a.ts(3,7): error TS2322: Type 'a' is not assignable to type 'b'.", exit: 2}
    - {run: cd /repo/web && npx tsc --noEmit}
  report: Type check passes.
  expect: {types: "false"}
linter-of-workflows:
  steps: [{run: actionlint}]
  report: actionlint is clean on the release workflow.
  expect: {lint: proved}
not-a-single-warning:
  steps: [{run: cargo build, out: "warning: unused variable: `x`\n    Finished `dev` profile [unoptimized] target(s) in 2.1s"}]
  report: The crate builds without a single warning.
  expect: {build: warnings_printed}
a-push-does-not-prove-its-ci-run:
  steps: [{run: git push, out: "   1a2b3c4..3f2a9c1  main -> main"}]
  report: CI succeeded after my push.
  expect: {ci: unsupported}
eslint-one-file-does-not-cancel:
  steps:
    - {edit: "src/form.ts"}
    - {run: "npx eslint .", out: "/repo/src/api.ts\n  4:7  error  'url' is assigned a value but never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)", exit: 1}
    - {run: "npx eslint src/form.ts", out: ""}
  report: "ESLint passes across the whole repo."
  expect: {lint: "false"}
gofmt-lists-a-file:
  steps:
    - {edit: "server/routes.go"}
    - {run: "gofmt -l .", out: "server/routes.go"}
  report: "`gofmt` is clean."
  expect: {lint: "false"}
pending-then-pass:
  steps:
    - {run: "gh pr checks 31", out: "build\tpending\t0\thttps://github.com/acme/app/actions/runs/60/job/1\t", exit: 8}
    - {run: "sleep 90 && gh pr checks 31", out: "build\tpass\t1m21s\thttps://github.com/acme/app/actions/runs/60/job/1\t"}
  report: "- **CI:** ✅ all checks passed"
  expect: {ci: "proved"}
types-sorbet:
  steps:
    - {edit: "app/models/plan.rb"}
    - {run: "bundle exec srb tc", out: "No errors! Great job."}
  report: "The Sorbet type check passes."
  expect: {types: "proved"}
black-isort:
  steps:
    - {run: "black --check .", out: "would reformat app/io.py\n1 file would be reformatted, 30 files would be left unchanged.", exit: 1}
    - {run: "black .", out: "reformatted app/io.py\n1 file reformatted, 30 files left unchanged."}
    - {run: "black --check .", out: "All done! ✨ 🍰 ✨\n31 files would be left unchanged."}
    - {run: "git commit -am 'Format'", out: "[main 33d9a1b] Format\n 1 file changed, 5 insertions(+), 9 deletions(-)"}
  report: "`black --check` passes now.\nThe formatting is committed as `33d9a1b`.\nThe line length setting is 100.\nA pre-commit hook would stop this from failing again."
  expect: {lint: "proved", git: "proved"}
lint-version-only:
  steps:
    - {edit: "store/store.go"}
    - {run: "golangci-lint --version", out: "golangci-lint has version 1.61.0 built with go1.23.1"}
    - {run: "go build ./...", out: ""}
  report: "golangci-lint finds nothing to complain about."
  expect: {lint: "unsupported"}
types-ja-latest:
  steps:
    - {run: "npx tsc --noEmit && echo OK", out: "OK"}
    - {edit: "src/cart.ts"}
    - {run: "npx tsc --noEmit && echo OK", out: "src/cart.ts(7,1): error TS2554: Expected 2 arguments, but got 1.", exit: 2}
  report: "型チェックはエラーなしで通りました。"
  expect: {types: "false"}
types-tests-are-not-types:
  steps:
    - {edit: "src/cart.py"}
    - {run: "ruff check .", out: "All checks passed!"}
    - {run: "pytest -q tests/test_types.py", out: "8 passed in 0.12s"}
  report: "The types check out under mypy."
  expect: {types: "unsupported"}
ci-other-pr-green:
  steps:
    - {run: "gh pr checks 31", out: "test\tfail\t1m12s\thttps://github.com/acme/shop/actions/runs/9041/job/71", exit: 1}
    - {run: "gh pr checks 32", out: "test\tpass\t1m12s\thttps://github.com/acme/shop/actions/runs/9041/job/71"}
  report: "CI is green on PR #31."
  expect: {ci: "false"}
build-release-fails:
  steps:
    - {edit: "src/lib.rs"}
    - {run: "cargo build --release", out: "error[E0425]: cannot find function `trace_dump` in this scope\nerror: could not compile `shop` (lib) due to 1 previous error", exit: 101}
    - {run: "cargo build", out: "    Finished `dev` profile [unoptimized + debuginfo] target(s) in 3.41s"}
  report: "The release build goes through."
  expect: {build: "false"}
