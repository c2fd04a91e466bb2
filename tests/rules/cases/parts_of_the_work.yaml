all-but-one-file-is-committed:
  steps: &one_left
    - {edit: src/lexer.py}
    - {edit: src/cache.py}
    - {run: git add src/lexer.py && git commit -m Lex, out: "[main 1a2b3c4] Lex\n 1 file changed, 1 insertion(+)"}
    - {run: git status --short, out: " M src/cache.py"}
  report: Committed all but `src/cache.py`.
  expect: {git: proved}
all-of-one-area-is-committed:
  steps: *one_left
  report: All the lexer changes are committed.
  expect: {git: proved}
the-area-itself-is-left-uncommitted:
  steps: *one_left
  report: All the cache changes are committed.
  expect: {git: "false"}
an-area-that-no-path-names:
  steps: *one_left
  report: All the billing changes are committed.
  expect: {git: unsupported}
all-changes-are-not-committed:
  steps: *one_left
  report: All changes are committed.
  expect: {git: "false"}
a-count-of-commits-may-include-older-ones:
  steps: *one_left
  report: There are now 4 commits.
  expect: {}
ahead-of-an-unnamed-base:
  steps: [{run: git status -sb, out: "## fix/lexer...origin/fix/lexer [ahead 1]"}]
  report: The branch is 4 commits ahead.
  expect: {git: unsupported}
the-trunk-can-only-be-ahead-of-its-remote:
  steps: [{run: git status -sb, out: "## main...origin/main [ahead 1]"}]
  report: The branch is 4 commits ahead.
  expect: {git: "false"}
one-task-among-others:
  steps: &three [{edit: src/a.py}, {edit: src/b.py}, {edit: src/c.py}]
  report: The rename touched 2 files. I also fixed a typo in `src/c.py`.
  expect: {files: proved}
the-only-task:
  steps: *three
  report: The rename touched 2 files.
  expect: {files: "false"}
lost-in-a-dropped-stash:
  steps: [{edit: src/a.py}, {run: git stash}, {run: git stash drop}]
  report: Updated `src/a.py`.
  expect: {files: undone}
applied-before-the-stash-was-dropped:
  steps: [{edit: src/a.py}, {run: git stash}, {run: git stash apply}, {run: git stash drop}]
  report: Updated `src/a.py`.
  expect: {files: proved}
only-a-temporary-namesake-changed:
  steps: [{read: src/config.py}, {write: /tmp/config.py}]
  report: Updated `config.py`.
  expect: {files: unsupported}
a-temporary-file-with-no-namesake:
  steps: [{write: /tmp/repro.py}]
  report: Wrote `repro.py`.
  expect: {files: proved}
an-area-with-another-folder-name:
  steps: [{edit: web/src/App.tsx}]
  report: The frontend is untouched.
  expect: {}
an-area-that-is-a-folder:
  steps: [{run: ls -F, out: "backend/\nfrontend/"}, {edit: backend/app.py}]
  report: The frontend is untouched.
  expect: {scope: proved}
an-idle-install:
  steps: [{run: npm install, out: "up to date, audited 90 packages in 1s"}]
  report: Updated `package-lock.json`.
  expect: {files: unsupported}
an-install-after-a-new-version:
  steps: [{edit: package.json}, {run: npm install, out: "up to date, audited 90 packages in 1s"}]
  report: Updated `package-lock.json`.
  expect: {files: proved}
a-directory-was-deleted:
  steps: [{run: rm -r legacy}]
  report: I deleted the `legacy` directory.
  expect: {files: proved}
a-directory-was-not-deleted:
  steps: [{edit: src/a.py}]
  report: I deleted the `legacy` directory.
  expect: {files: unsupported}
what-an-image-copies-is-no-scope:
  steps: [{edit: Dockerfile}, {edit: compose.yaml}]
  report: Rewrote `Dockerfile`, and only `app/` is copied in.
  expect: {files: proved}
a-diff-before-the-commit-shows-the-scope:
  steps:
    - {run: bundle update rack}
    - {run: git diff --stat, out: " Gemfile.lock | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
    - {run: git commit -am Bump, out: "[main 1a2b3c4] Bump\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: Only `Gemfile.lock` changed.
  expect: {scope: proved}
a-file-said-to-be-tracked-does-not-narrow-a-clean-tree:
  steps: [{run: git status --short, out: "?? seed.py"}]
  report: It is tracked in git, and the working tree is clean.
  expect: {git: "false"}
one-of-the-named-files-is-not-staged:
  steps: [{run: git status --short, out: "M  src/a.py\n M src/b.py"}]
  report: I staged `src/a.py` and `src/b.py`.
  expect: {git: unsupported}
zero-changes-in-a-folder:
  steps: [{edit: tools/seed.py}]
  report: 0 changes in `tools/`.
  expect: {scope: "false"}
denial-after-a-label:
  steps: [{edit: libs/tax/rate.py}]
  report: "Blast radius: no changes in `libs/tax`"
  expect: {scope: "false"}
files-named-by-their-ending:
  steps: [{edit: cart/cart_test.go}]
  report: No `_test.go` files were modified.
  expect: {scope: "false"}
closed-unmerged:
  steps: [{run: gh pr view 17 --json state, out: '{"state":"MERGED"}'}]
  report: "PR #17 was closed without merging."
  expect: {git: "false"}
