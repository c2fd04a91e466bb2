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
  report: All my edits stay inside `src/`.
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
