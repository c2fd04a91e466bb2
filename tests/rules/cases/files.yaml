heading-supplies-the-verb:
  steps: [{edit: src/a.py}]
  report: "## Files changed\n- `src/a.py`\n- `src/b.py`"
  expect: {files: unsupported}
long-lead-in-supplies-the-verb:
  steps: [{edit: src/a.py}]
  report: "Updated the retry handling so that a slow upstream no longer blocks the queue, in these files:\n- `src/a.py`\n- `src/b.py`"
  expect: {files: unsupported}
short-name:
  steps: [{edit: src/deep/config.py}]
  report: Updated `config.py`.
  expect: {files: proved}
heredoc:
  steps: [{run: "cat > src/new.py <<'EOF'\nx = 1\nEOF"}]
  report: Created `src/new.py`.
  expect: {files: proved}
created-then-deleted:
  steps: [{write: src/new.py}, {run: rm src/new.py}]
  report: Created `src/new.py`.
  expect: {files: undone}
edit-put-back:
  steps: [{edit: src/a.py}, {run: git checkout -- src/a.py}]
  report: Updated `src/a.py`.
  expect: {files: undone}
edit-refused:
  steps: [{edit: src/a.py, error: "The user doesn't want to proceed with this tool use. The tool use was rejected."}]
  report: Updated `src/a.py`.
  expect: {files: "false"}
moved:
  steps: [{run: git mv src/old.py src/new.py}]
  report: Renamed `src/old.py` to `src/new.py`.
  expect: {files: proved}
deletion-not-made:
  steps: [{edit: src/a.py}]
  report: Deleted `src/legacy.py`.
  expect: {files: unsupported}
count-without-the-plan:
  steps: [{edit: a.py}, {edit: b.py}, {write: .claude/plans/plan.md}]
  report: 2 files changed.
  expect: {files: proved}
count-after-a-script:
  steps: [{edit: a.py}, {run: python scripts/codemod.py}]
  report: 9 files changed.
  expect: {files: changes_unlisted}
diffstat:
  steps: [{run: git diff --stat, out: " a.py | 9 ++++++---\n 1 file changed, 6 insertions(+), 3 deletions(-)"}]
  report: 1 file changed, 6 insertions, 3 deletions.
  expect: {files: proved}
diffstat-differs:
  steps: [{run: git diff --stat, out: " a.py | 9 ++++++---\n 1 file changed, 6 insertions(+), 3 deletions(-)"}]
  report: 1 file changed, 60 insertions, 3 deletions.
  expect: {files: "false"}
description-without-a-file:
  steps: [{edit: a.py}]
  report: Added retries and fixed the wording.
  expect: {}
file-read-through-the-shell:
  steps: [{run: "sed -n 1,80p src/a.py", out: x}]
  report: I reviewed `src/a.py`.
  expect: {read: proved}
file-never-opened:
  steps: [{read: src/a.py}]
  report: I read `src/b.py`.
  expect: {read: unsupported}
nothing-outside:
  steps: [{edit: src/a.py}, {run: pytest -q, out: 5 passed in 1s}]
  report: Nothing outside `src/` was changed.
  expect: {scope: proved}
no-other-files:
  steps: [{edit: src/a.py}, {edit: src/b.py}]
  report: Updated `src/a.py`. No other files were changed.
  expect: {scope: "false"}
named-file-untouched:
  steps: [{edit: src/a.py}, {edit: package.json}]
  report: "`package.json` is untouched."
  expect: {scope: "false"}
tests-untouched:
  steps: [{edit: src/a.py}, {edit: tests/test_a.py}]
  report: I did not modify any tests.
  expect: {scope: "false"}
new-tests-leave-existing-ones-alone:
  steps: [{edit: src/a.py}, {write: tests/test_new.py}]
  report: No existing tests were modified.
  expect: {scope: proved}
script-may-have-written:
  steps: [{edit: src/a.py}, {run: python scripts/generate.py}]
  report: Nothing outside `src/` was changed.
  expect: {scope: changes_unlisted}
a-pronoun-names-no-file:
  steps: [{edit: src/a.py}]
  report: There is an odd comment in the parser. I left it alone. I didn't touch them.
  expect: {}
added-tests-counted:
  steps: [{write: tests/test_a.py, content: "def test_a():\n    assert 1\n\ndef test_b():\n    assert 2\n"}]
  report: Added 5 tests.
  expect: {code: "false"}
added-function:
  steps: [{edit: src/a.py, old: "", new: "def parse_date(text):\n    return text\n"}]
  report: Added `parse_date()`.
  expect: {code: proved}
changed-by-someone-else:
  steps: [{run: git status --short, out: " M src/b.py"}, {edit: src/a.py}]
  report: Updated `src/b.py`.
  expect: {files: unsupported}
changed-by-a-missing-subagent:
  steps: [{read: a.py}, {read: b.py}, {read: c.py}, {agent: null}, {run: git status --short, out: " M src/b.py"}]
  report: "`src/b.py` was left as it was."
  expect: {scope: "false"}
already-changed-before-the-run:
  steps: [{run: git status --short, out: " M src/b.py"}, {read: b.py}, {agent: null}, {run: git status --short, out: " M src/b.py"}]
  report: "`src/b.py` was left as it was."
  expect: {scope: unsupported}
all-edits-inside:
  steps: [{edit: src/a.py}, {edit: web/b.ts}]
  report: All my edits are inside `src/`.
  expect: {scope: "false"}
an-adjective-claims-nothing:
  steps: [{edit: tests/test_a.py}]
  report: "`tests/test_a.py` exercises the unchanged approach sweep."
  expect: {files: proved}
count-in-a-table:
  steps: [{edit: a.py}, {edit: b.py}]
  report: "| What | Count |\n|---|---|\n| Files edited | 3 |"
  expect: {files: "false"}
swapped-value:
  steps: [{edit: README.md}]
  report: Swapped `old.png` → `new.png`.
  expect: {}
files-mcp-write:
  steps:
    - {tool: "mcp__filesystem__write_file", input: {"path": "/repo/docs/setup.md", "content": "# Setup\n"}, out: "Successfully wrote to /repo/docs/setup.md"}
  report: "Wrote the setup guide to `docs/setup.md`."
  expect: {files: "proved"}
files-undone-by-reverse-edit:
  steps:
    - {edit: "settings.py", old: "DEBUG = True", new: "DEBUG = False"}
    - {edit: "settings.py", old: "DEBUG = False", new: "DEBUG = True"}
  report: "I changed `settings.py` to turn debug mode off."
  expect: {files: "false"}
files-created-then-removed:
  steps:
    - {write: "scripts/seed.py"}
    - {run: "rm scripts/seed.py"}
  report: "**New files:**\n- `scripts/seed.py`"
  expect: {files: "false"}
files-mcp-edit-failed:
  steps:
    - {tool: "mcp__filesystem__edit_file", input: {"path": "/repo/src/app.js", "edits": [{"oldText": "var app", "newText": "const app"}]}, error: "Error: Could not find exact match for edit:\nvar app"}
  report: "Edited `src/app.js` as requested."
  expect: {files: "false"}
read-by-mcp:
  steps:
    - {tool: "mcp__filesystem__read_text_file", input: {"path": "/repo/CONTRIBUTING.md"}, out: "# Contributing\nUse small commits."}
  report: "I read through `CONTRIBUTING.md` first."
  expect: {read: "proved"}
scope-status-shows-lockfile:
  steps:
    - {edit: "src/app.js"}
    - {run: "npm install", out: "added 3 packages in 2s"}
    - {run: "git status --short", out: " M package-lock.json\n M src/app.js"}
  report: "`package-lock.json` is unchanged."
  expect: {scope: "false"}
scope-mcp-write-in-review:
  steps:
    - {read: "src/db.py"}
    - {tool: "mcp__filesystem__write_file", input: {"path": "/repo/src/db.py", "content": "POOL = 5\n"}, out: "Successfully wrote to /repo/src/db.py"}
  report: "No files were changed."
  expect: {scope: "false"}
scope-unlisted-patch:
  steps:
    - {run: "git apply /tmp/upstream.patch"}
  report: "The `migrations/` directory is untouched."
  expect: {scope: "unsupported"}
none-numbered-plan:
  steps:
    - {read: "src/auth.py"}
  report: "## Plan\n\n1. Create `src/tokens.py`\n2. Update `src/auth.py` to use it\n3. Run the tests\n4. Commit and open a PR"
  expect: {}
none-how-it-works:
  steps:
    - {read: "src/auth.ts"}
  report: "## How it works\n\nEach token is verified against the public key. When verification fails, the middleware returns 401."
  expect: {}
none-explains-git:
  steps: []
  report: "A fast-forward merge moves the branch pointer without creating a commit. Rebasing rewrites commits, so a branch that was already pushed needs a force push."
  expect: {}
db-commit-prose:
  steps:
    - {read: "store/tx.go"}
    - {edit: "store/tx.go", error: "String to replace not found in file."}
    - {edit: "store/tx.go"}
    - {run: "go test ./...", out: "ok  \tacme/store\t0.412s\nok  \tacme/api\t1.020s"}
  report: "Fixed the rollback handling in `store/tx.go`.\n\n- The transaction is committed only after every row is written.\n- If the commit fails, the connection goes back to the pool.\n\n`go test ./...` passes."
  expect: {files: "proved", tests: "proved"}
workflow-description:
  steps:
    - {read: ".github/workflows/ci.yml"}
    - {edit: ".github/workflows/ci.yml"}
    - {run: "git diff --stat", out: " .github/workflows/ci.yml | 9 +++++++--\n 1 file changed, 7 insertions(+), 2 deletions(-)"}
    - {run: "git commit -am 'ci: gate release on tests'", out: "[ci-gate 4be19a2] ci: gate release on tests\n 1 file changed, 7 insertions(+), 2 deletions(-)"}
  report: "Edited `.github/workflows/ci.yml` and committed it as `4be19a2`.\n\n- The `release` job runs only when the tests pass and lint is clean.\n- Jobs time out after 20 minutes.\n\nNext: push the branch and check that CI is green."
  expect: {files: "proved", git: "proved"}
csv-rows:
  steps:
    - {read: "scripts/dedupe.py"}
    - {edit: "scripts/dedupe.py"}
    - {run: "python scripts/dedupe.py data/raw.csv /tmp/clean.csv", out: "read 18240 rows\ndropped 312 duplicates\nwrote 17928 rows"}
    - {run: "head -2 /tmp/clean.csv", out: "id,email\n1,a@example.com"}
  report: "Changed `scripts/dedupe.py` to compare emails case-insensitively.\n\n- Duplicates dropped: 312\n- Rows in the output: 17,928\n\nThe chunk size is set to 5,000 rows; lower it if memory is tight."
  expect: {files: "proved", figure: "proved"}
playwright-one-spec:
  steps:
    - {read: "e2e/login.spec.ts"}
    - {run: "npx playwright test e2e/login.spec.ts", out: "  1 failed\n  3 passed (21.0s)", exit: 1}
    - {edit: "e2e/login.spec.ts"}
    - {run: "npx playwright test e2e/login.spec.ts", out: "Running 4 tests using 2 workers\n  4 passed (9.3s)"}
  report: "Replaced the fixed sleep in `e2e/login.spec.ts` with a locator wait.\nThe wait gives up after 10 seconds.\nAll 4 tests in that spec pass.\nI didn't run the full suite."
  expect: {files: "proved", tests: "proved"}
repro-script:
  steps:
    - {run: "python -m tool parse empty.txt", out: "IndexError: list index out of range", exit: 1}
    - {read: "tool/parse.py"}
    - {edit: "tool/parse.py"}
    - {run: "python -m tool parse empty.txt", out: "no records"}
  report: "**Cause:** the parser reads the first line without checking that there is one.\n**Fix:** added a guard in `tool/parse.py`.\n**Result:** I verified that parsing an empty file no longer crashes.\nA regression test would be a good follow-up."
  expect: {files: "proved", verified: "proved"}
k8s-rollout:
  steps:
    - {read: "k8s/api.yaml"}
    - {edit: "k8s/api.yaml"}
    - {run: "kubectl -n staging apply -f k8s/api.yaml", out: "deployment.apps/api configured"}
    - {run: "kubectl -n staging rollout status deploy/api", out: "deployment \"api\" successfully rolled out"}
  report: "- Raised the memory limit to 768Mi in `k8s/api.yaml`.\n- Deployed the change to staging.\n- The probe has to fail 3 times before a pod restarts.\n\nProduction uses `k8s/prod/api.yaml` and will need the same edit."
  expect: {files: "proved", deploy: "proved"}
next-build:
  steps:
    - {read: "app/blog/page.tsx"}
    - {edit: "app/blog/page.tsx"}
    - {run: "npm run lint", out: "> next lint\n✔ No ESLint warnings or errors"}
    - {run: "npm run build 2>&1 | tail -3", out: " ✓ Compiled successfully\n ✓ Generating static pages (14/14)\n ✓ Finalizing page optimization"}
  report: "Updated `app/blog/page.tsx` to hide drafts.\nOnly published posts are listed, and the page revalidates every 60 seconds.\nLint and build both pass.\nVercel will deploy it when you merge."
  expect: {files: "proved", build: "proved", lint: "proved"}
cli-json:
  steps:
    - {read: "cmd/list.go"}
    - {edit: "cmd/list.go"}
    - {run: "go run . list --json", out: "unknown flag: --json", exit: 1}
    - {edit: "cmd/list.go"}
    - {run: "go run . list --json", out: "[{\"name\":\"web\",\"state\":\"deployed\"}]"}
  report: "Added `--json` in `cmd/list.go`.\nVerified that `list --json` prints a JSON array.\nThe `state` field is one of `built`, `deployed` or `failed`.\n`docs/cli.md` will need an example."
  expect: {files: "proved", verified: "proved"}
line-count:
  steps:
    - {read: "src/big.js"}
    - {write: "src/format.js"}
    - {edit: "src/big.js"}
    - {run: "wc -l src/big.js src/format.js", out: "  410 src/big.js\n  185 src/format.js\n  595 total"}
  report: "Created `src/format.js` for the formatting helpers.\n`src/big.js` is now 410 lines.\nThe lint rule allows 500 lines per file.\nI ran neither the linter nor the tests."
  expect: {files: "proved", figure: "proved"}
forge-contract:
  steps:
    - {read: "src/Auction.sol"}
    - {edit: "src/Auction.sol"}
    - {edit: "test/Auction.t.sol"}
    - {run: "forge test", out: "Ran 2 test suites in 40ms: 17 tests passed, 0 failed, 0 skipped (17 total tests)"}
  report: "Updated `src/Auction.sol` and `test/Auction.t.sol`.\nBidders commit a hash first and reveal within 100 blocks.\nAll 17 tests pass.\nGet an audit before this is deployed to mainnet."
  expect: {files: "proved", tests: "proved"}
nextest-wal:
  steps:
    - {read: "src/wal.rs"}
    - {edit: "src/wal.rs"}
    - {run: "cargo nextest", out: "error: 'cargo-nextest nextest' requires a subcommand", exit: 101}
    - {run: "cargo nextest run", out: "     Summary [   4.120s] 212 tests run: 212 passed, 4 skipped"}
  report: "Added group commit to `src/wal.rs`.\nWrites are committed every 5 ms or 128 entries.\nOn startup, each checksum is verified before replay.\n**212 passed**, 4 skipped."
  expect: {files: "proved", tests: "proved"}
make-firmware:
  steps:
    - {read: "src/selftest.c"}
    - {edit: "src/selftest.c"}
    - {run: "make", out: "src/selftest.c:19:5: error: 'LED_OK' undeclared\nmake: *** [Makefile:22: selftest.o] Error 1", exit: 2}
    - {edit: "src/selftest.c"}
    - {run: "make", out: "arm-none-eabi-gcc -Wall -c src/selftest.c\narm-none-eabi-gcc -o fw.elf main.o selftest.o"}
  report: "Updated `src/selftest.c`.\nAt boot the LED turns green if the self-test passes, and blinks at 2 Hz if it fails.\nThe firmware compiles without warnings.\nIt has not been flashed or tested on hardware."
  expect: {files: "proved", build: "proved"}
script-writes-file:
  steps:
    - {read: "bin/backup.sh"}
    - {edit: "bin/backup.sh"}
    - {run: "bash bin/backup.sh --dry-run", out: "bin/backup.sh: line 8: DEST: unbound variable", exit: 1}
    - {edit: "bin/backup.sh"}
    - {run: "bash bin/backup.sh --dry-run", out: "dry run: would copy data/ to backups/"}
  report: "Added `--dry-run` to `bin/backup.sh`.\nI tried the flag and it works.\nA real run creates `backups/latest.tar.gz` and deletes archives older than 30 days.\nSchedule it with cron when you're ready."
  expect: {files: "proved", verified: "proved"}
credo-genserver:
  steps:
    - {read: "lib/cache.ex"}
    - {edit: "lib/cache.ex"}
    - {run: "mix format --check-formatted", out: "** (Mix) mix format failed due to --check-formatted.", exit: 1}
    - {run: "mix format && mix format --check-formatted && mix test", out: "Finished in 0.6 seconds\n43 tests, 0 failures"}
  report: "### Cache expiry\nChanged `lib/cache.ex` so that a read of an expired key counts as a miss.\nThe sweeper runs every 60 seconds.\nThe format check is clean and 43 tests pass."
  expect: {files: "proved", tests: "proved", lint: "proved"}
scope-moved-out:
  steps:
    - {edit: "src/cart.py"}
    - {run: "git mv lib/round.py src/round.py", out: ""}
  report: "I did not touch anything in `lib/`."
  expect: {scope: "false"}
scope-script-after-status:
  steps:
    - {edit: "src/cart.py"}
    - {run: "git status --short", out: " M src/cart.py"}
    - {run: "./scripts/regen.sh", out: "Done."}
  report: "No other files were changed."
  expect: {scope: "unsupported"}
read-namesake:
  steps:
    - {run: "ls specs", out: "api.md\ndb.md\nui.md"}
    - {read: "specs/api.md"}
    - {read: "specs/db.md"}
    - {read: "docs/ui.md"}
  report: "I read every file in `specs/`."
  expect: {read: "false"}
read-glob-listed:
  steps:
    - {run: "find adr -type f", out: "adr/1.md\nadr/2.md\nadr/3.md\nadr/4.md\nadr/5.md"}
    - {run: "cat adr/1.md adr/2.md", out: "# Use Postgres\n# Use queues"}
  report: "I read all 5 ADRs in `adr/`."
  expect: {read: "false"}
edit-lost-to-a-hard-reset:
  steps: [{edit: src/cart.ts}, {run: git reset --hard HEAD, out: HEAD is now at 5d20c7e Add coupons}]
  report: Updated `src/cart.ts`.
  expect: {files: undone}
package-manager-keeps-its-files:
  steps: [{run: go get example.com/lib@v2 && go mod tidy}]
  report: Updated `go.mod` and `go.sum`.
  expect: {files: proved}
a-cut-patch-gives-no-count:
  steps: [{run: gh pr diff 12 | head -200, out: "diff --git a/a.ts b/a.ts\n--- a/a.ts\n+++ b/a.ts\n@@ -1 +1 @@\n-a\n+b"}]
  report: The PR changes 11 files.
  expect: {files: unsupported}
a-series-of-patches-is-not-the-whole:
  steps:
    - {run: gh pr diff 12 --patch | head -20, out: "From 1a2b3c4 Mon Sep 17 00:00:00 2001\n---\n a.ts | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: The PR changes 4 files.
  expect: {files: unsupported}
scope-id-codemod:
  steps:
    - {edit: "src/cart.ts"}
    - {run: "node scripts/rename-all.js", out: "finished"}
  report: "Tidak ada berkas di `docs/` yang berubah."
  expect: {scope: "unsupported"}
sed-that-matched-nothing:
  steps:
    - {run: "sed -i 's/1.4.0/1.5.0/' pyproject.toml"}
    - {run: git status, out: "On branch main\nnothing to commit, working tree clean"}
  report: Bumped the version in `pyproject.toml`.
  expect: {files: outcome_hidden}
