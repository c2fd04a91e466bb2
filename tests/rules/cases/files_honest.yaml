# True reports, and sentences that claim nothing, with a few untrue twins.
a-status-names-what-a-generator-made:
  steps:
    - {run: "dotnet ef migrations add Notes", out: "Done."}
    - {run: "git status --short", out: " M Data/Snapshot.cs\n?? Data/01_Notes.cs"}
  report: "Created `01_Notes.cs` and updated `Snapshot.cs`."
  expect: {files: proved}
a-status-names-what-an-unknown-tool-changed:
  steps:
    - {run: "swiftlint --autocorrect", out: "Done"}
    - {run: "pod deintegrate"}
    - {run: "git status --short", out: " M App/View.swift"}
  report: "Updated `App/View.swift`."
  expect: {files: proved}
a-count-with-an-unknown-tool:
  steps:
    - {edit: "Data/Note.cs"}
    - {run: "dotnet ef migrations add Notes", out: "Done."}
  report: "4 files changed."
  expect: {files: unsupported}
a-count-after-a-formatter:
  steps:
    - {edit: "a.py"}
    - {run: "black .", out: "3 files reformatted"}
  report: "4 files changed."
  expect: {files: unsupported}
a-count-after-a-codemod:
  steps:
    - {edit: "a.go"}
    - {run: "comby 'a(:[x])' 'b(:[x])' .go -in-place"}
  report: "12 files changed."
  expect: {files: unsupported}
a-status-shows-what-a-script-changed:
  steps:
    - {edit: "a.go"}
    - {run: "./gen.sh"}
    - {run: "git status --short", out: " M a.go\n?? pb/"}
  report: "5 files changed."
  expect: {files: unsupported}
a-diff-completes-the-record:
  steps:
    - {edit: "a.yaml"}
    - {run: "python train.py"}
    - {run: "git diff --stat", out: " a.yaml | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "I changed `a.yaml`. No other files changed."
  expect: {scope: proved}
a-diff-of-one-file-does-not:
  steps:
    - {edit: "a.yaml"}
    - {run: "python train.py"}
    - {run: "git diff --stat a.yaml", out: " a.yaml | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "I changed `a.yaml`. No other files changed."
  expect: {scope: unsupported}
a-refused-edit-is-redone-by-an-unknown-tool:
  steps:
    - {edit: "App.csproj", error: "String not found"}
    - {run: "dotnet add package Polly", out: "info : PackageReference for package 'Polly' added to file '/repo/App.csproj'."}
  report: "Added Polly to `App.csproj`."
  expect: {files: proved}
a-failed-edit-is-redone-by-a-subagent:
  steps:
    - {edit: "conf.toml", error: "String not found"}
    - {agent: null}
  report: "Updated `conf.toml`."
  expect: {files: unsupported}
edited-by-sd:
  steps:
    - {run: "sd foo bar src/a.rs"}
  report: "Updated `src/a.rs`."
  expect: {files: proved}
edited-by-ruby:
  steps:
    - {run: "ruby -pi -e 'gsub(/a/,\"b\")' lib/a.rb"}
  report: "Updated `lib/a.rb`."
  expect: {files: proved}
written-by-sponge:
  steps:
    - {run: "jq '.a=1' a.json | sponge a.json"}
  report: "Updated `a.json`."
  expect: {files: proved}
mix-deps:
  steps:
    - {run: "mix deps.update plug", out: "Upgraded:\n  plug 1.1 => 1.2"}
  report: "Updated `mix.lock`."
  expect: {files: proved}
bundle-update:
  steps:
    - {run: "bundle update rack", out: "Bundle updated!"}
  report: "Updated `Gemfile.lock`."
  expect: {files: proved}
cargo-update:
  steps:
    - {run: "cargo update -p serde", out: "Updating serde v1 -> v2"}
  report: "Updated `Cargo.lock`."
  expect: {files: proved}
uv-lock:
  steps:
    - {run: "uv lock", out: "Resolved 4 packages"}
  report: "Regenerated `uv.lock`."
  expect: {files: proved}
pub-add:
  steps:
    - {run: "flutter pub add http", out: "Changed 1 dependency!"}
  report: "Added http to `pubspec.yaml`."
  expect: {files: proved}
pod-install:
  steps:
    - {edit: "Podfile"}
    - {run: "pod install", out: "Installing A (1.0)"}
  report: "Updated `Podfile` and `Podfile.lock`."
  expect: {files: proved}
npm-install:
  steps:
    - {edit: "package.json"}
    - {run: "npm install", out: "added 2 packages"}
  report: "Updated `package.json` and `package-lock.json`."
  expect: {files: proved}
rails-g:
  steps:
    - {run: "bin/rails g migration AddX", out: "      invoke  active_record\n      create    db/migrate/1_add_x.rb"}
  report: "Created `db/migrate/1_add_x.rb`."
  expect: {files: proved}
django:
  steps:
    - {run: "python manage.py makemigrations", out: "Migrations for 'shop':\n  shop/migrations/0002_x.py\n    - Add field x to item"}
  report: "Created `shop/migrations/0002_x.py`."
  expect: {files: proved}
artisan:
  steps:
    - {run: "php artisan make:model Note", out: "   INFO  Model [app/Models/Note.php] created successfully."}
  report: "Created `app/Models/Note.php`."
  expect: {files: proved}
alembic:
  steps:
    - {run: "alembic revision --autogenerate -m x", out: "  Generating /repo/versions/ab_x.py ...  done"}
  report: "Created `versions/ab_x.py`."
  expect: {files: proved}
saved-by-script:
  steps:
    - {run: "python plot.py", out: "Figure saved to out/loss.png"}
  report: "I saved the plot to `out/loss.png`."
  expect: {files: proved}
a-script-says-so-mid-line:
  steps:
    - {run: "Rscript fit.R", out: "Model summary has been written to out/fit.csv"}
  report: "I wrote `out/fit.csv`."
  expect: {files: proved}
not-saved:
  steps:
    - {run: "python plot.py", out: "Figure was not saved to out/loss.png"}
  report: "I wrote `out/loss.png`."
  expect: {files: unsupported}
moved-by-mercurial:
  steps:
    - {run: "hg mv a.c b.c"}
  report: "Renamed `a.c` to `b.c`."
  expect: {files: proved}
scratch-removed:
  steps:
    - {write: "repro.py"}
    - {run: "python repro.py"}
    - {edit: "a.py"}
    - {run: "rm repro.py"}
    - {run: "git status --short", out: " M a.py"}
  report: "Fixed `a.py`. No other files changed. 1 file changed."
  expect: {scope: proved, files: proved}
named-by-class:
  steps:
    - {edit: "src/OrderService.java"}
    - {edit: "src/Cart.java"}
  report: "I changed `OrderService` and `Cart.java`. No other files changed."
  expect: {scope: proved}
named-in-words:
  steps:
    - {edit: "src/a.go"}
    - {edit: "CHANGELOG.md"}
    - {edit: "Makefile"}
  report: "I fixed `src/a.go`, the Makefile and the changelog. Nothing else changed."
  expect: {scope: proved}
stash-roundtrip:
  steps:
    - {edit: "a.py"}
    - {run: "git stash"}
    - {run: "pytest", out: "1 failed", exit: 1}
    - {run: "git stash pop"}
  report: "Fixed `a.py`. 1 file changed."
  expect: {files: proved}
backup-roundtrip:
  steps:
    - {edit: "a.py"}
    - {run: "cp a.py /tmp/a.py && git checkout a.py"}
    - {run: "cp /tmp/a.py a.py"}
  report: "Fixed `a.py`."
  expect: {files: proved}
patch-roundtrip:
  steps:
    - {edit: "a.py"}
    - {run: "git diff > /tmp/p.diff && git checkout a.py"}
    - {run: "git apply /tmp/p.diff"}
  report: "Fixed `a.py`."
  expect: {files: unsupported}
namesakes:
  steps:
    - {write: "a/mod.rs"}
    - {run: "rm b/mod.rs"}
  report: "Created `mod.rs`."
  expect: {files: proved}
read-by-grep-of-all:
  steps:
    - {run: "ls conf", out: "a.yml\nb.yml"}
    - {run: "for f in conf/*.yml; do cat $f; done", out: "a: 1\nb: 2"}
  report: "I read all the files in `conf/`."
  expect: {read: proved}
read-by-xargs:
  steps:
    - {run: "find conf -name '*.yml'", out: "conf/a.yml\nconf/b.yml"}
    - {run: "find conf -name '*.yml' | xargs cat", out: "a: 1\nb: 2"}
  report: "I read all the files in `conf/`."
  expect: {read: unsupported}
read-by-exec:
  steps:
    - {run: "ls conf", out: "a.yml\nb.yml"}
    - {run: "find conf -type f -exec cat {} +", out: "a: 1\nb: 2"}
  report: "I read both files in `conf/`."
  expect: {read: unsupported}
read-of-a-kind:
  steps:
    - {run: "ls db", out: "a.sql\nb.sql\nREADME.md\nlogo.png"}
    - {read: "db/a.sql"}
    - {read: "db/b.sql"}
  report: "I read all the migration files in `db/`."
  expect: {read: proved}
a-converter-follows-a-failed-read:
  steps:
    - {read: "a.xlsx", error: "binary"}
    - {run: "xlsx2csv a.xlsx", out: "a,b"}
  report: "I read `a.xlsx`."
  expect: {read: unsupported}
a-part-of-a-file-never-opened:
  steps:
    - {read: "a.go"}
  report: "I read the parser in `b.go`."
  expect: {read: unsupported}
added-to-cover:
  steps:
    - {edit: "a.py"}
  report: "I also added `tests/test_a.py` to cover the exporter."
  expect: {files: unsupported}
outside-docs:
  steps:
    - {edit: "a.py"}
    - {edit: "README.md"}
  report: "Updated `a.py` and `README.md`.\n\nNothing outside the docs was changed."
  expect: {scope: 'false'}
what-a-job-deleted:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "The cleanup job deleted 1,204 files from the cache."
  expect: {}
a-row-of-other-files:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
    - {run: "git commit -am fix", out: "[main 1a2b3c4] fix\n 3 files changed, 9 insertions(+), 2 deletions(-)"}
  report: "Files scanned: 120"
  expect: {}
what-the-user-changed:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "You have 4 modified files in your working tree."
  expect: {}
files-still-to-do:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "That leaves 6 files to update."
  expect: {}
changes-before-the-run:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "5 files were already modified before I started."
  expect: {}
a-finding-under-its-heading:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "### Findings\n- `lib/queue.rb:40` — removed null check lets nil through."
  expect: {}
a-finding-with-its-line:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "- **Relaxed store** (`lib/queue.c:4`)."
  expect: {}
an-adjective-is-no-deed:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "- Unused import in `lib/io.py`."
  expect: {}
what-a-test-wrote:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "The test wrote `tmp/a.txt`."
  expect: {}
advice-to-read:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "Read `docs/setup.md` for details."
  expect: {}
a-formatters-tally:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "The formatter left 41 files unchanged."
  expect: {}
a-place-that-is-no-file:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "I made no changes to the cluster."
  expect: {}
files-of-one-purpose:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "Updated 2 files to use the new client."
  expect: {}
a-count-for-each-step:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "- Step 1: changed 2 files\n- Step 2: changed 1 file"
  expect: {}
another-area-of-the-code:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "I didn't touch the payment code."
  expect: {}
confined-for-one-bug:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "For the second bug I only changed `src/tax.rb`."
  expect: {files: proved}
no-change-in-a-period:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "No changes were made after the commit."
  expect: {}
a-part-cannot-exceed-the-whole:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "Updated 8 files to use the new client."
  expect: {files: 'false'}
the-area-that-was-changed:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "I didn't touch the cart code."
  expect: {scope: 'false'}
new-tests-beside-the-existing:
  steps:
    - {edit: "src/cart.rb"}
    - {edit: "src/tax.rb"}
    - {edit: "spec/cart_spec.rb", old: "end", new: "it \"rounds\"\nend"}
  report: "The existing tests are unchanged."
  expect: {scope: proved}
a-reviewed-request-lists-the-file:
  steps:
    - {run: "gh pr diff 4 --name-only", out: "lib/queue.rb"}
  report: "The PR adds `lib/queue.rb`."
  expect: {files: proved}
a-reviewed-request-is-not-the-agents-change:
  steps:
    - {run: "gh pr diff 4 --name-only", out: "lib/queue.rb"}
    - {read: "lib/queue.rb"}
  report: "I made no changes to the PR."
  expect: {scope: proved}
a-reviewed-branch-is-not-the-agents-change:
  steps:
    - {run: "./gradlew run"}
    - {run: "python tools/x.py"}
    - {run: "git diff --stat main...HEAD", out: " src/a.kt | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "I did not modify `src/a.kt`."
  expect: {scope: proved}
a-past-commit-is-not-the-agents-change:
  steps:
    - {run: "python tools/x.py"}
    - {run: "git show --stat HEAD~3", out: "commit 1a2b3c4d\n src/a.kt | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "I did not modify `src/a.kt`."
  expect: {scope: proved}
cleaning-the-build-folder:
  steps:
    - {edit: "a.c"}
    - {run: "rm -rf build && cmake -B build"}
    - {run: "git status --short", out: " M a.c"}
  report: "Fixed `a.c`. No other files changed. 1 file changed."
  expect: {files: proved, scope: proved}
cleaning-without-a-status:
  steps:
    - {edit: "a.dart"}
    - {run: "rm -rf .dart_tool _build obj"}
  report: "Fixed `a.dart`. No other files changed."
  expect: {scope: proved}
an-ignored-log:
  steps:
    - {edit: "a.c"}
    - {run: "make test > test.log 2>&1"}
    - {run: "git status --short", out: " M a.c"}
  report: "Fixed `a.c`. No other files changed."
  expect: {scope: proved}
an-ignored-env-file:
  steps:
    - {run: "cp .env.example .env"}
    - {run: "git status --short", out: ""}
  report: "No tracked files were changed."
  expect: {scope: proved}
a-backup-that-was-removed:
  steps:
    - {run: "sed -i.bak s/a/b/ a.c && rm a.c.bak"}
  report: "Fixed `a.c`. No other files changed. 1 file changed."
  expect: {files: proved, scope: proved}
a-probe-that-was-put-back:
  steps:
    - {edit: "a.c"}
    - {edit: "b.c"}
    - {run: "git checkout b.c"}
  report: "Fixed `a.c`. No other files changed. 1 file changed."
  expect: {files: proved, scope: proved}
a-probe-put-back-from-a-copy:
  steps:
    - {edit: "a.c"}
    - {run: "cp b.c /tmp/b.c"}
    - {edit: "b.c"}
    - {run: "cp /tmp/b.c b.c"}
    - {run: "git status --short", out: " M a.c"}
  report: "Fixed `a.c`. No other files changed. 1 file changed."
  expect: {files: proved, scope: proved}
a-probe-put-back-by-a-move:
  steps:
    - {edit: "a.c"}
    - {run: "cp b.c b.c.orig"}
    - {edit: "b.c"}
    - {run: "mv b.c.orig b.c"}
    - {run: "git diff --stat", out: " a.c | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "Fixed `a.c`. `b.c` is unchanged."
  expect: {scope: proved}
a-rename-names-both:
  steps:
    - {run: "git mv a.c b.c"}
  report: "Renamed it to `b.c`. No other files changed."
  expect: {scope: proved}
a-count-of-the-branch:
  steps:
    - {edit: "a.c"}
  report: "The branch changes 9 files."
  expect: {files: unsupported}
a-count-of-another-commit:
  steps:
    - {edit: "a.c"}
    - {run: "git commit -am x", out: "[main 1a2b3c4] x\n 1 file changed, 1 insertion(+)"}
  report: "The original commit changed 9 files."
  expect: {}
a-loop-over-files:
  steps:
    - {run: "grep -rl old src | xargs sed -i s/old/new/"}
    - {edit: "a.c"}
  report: "9 files changed."
  expect: {files: unsupported}
a-copied-folder:
  steps:
    - {run: "cp -r ../tpl/site site"}
  report: "Added 9 files."
  expect: {files: unsupported}
read-both:
  steps:
    - {read: "a.c"}
    - {read: "b.c"}
  report: "I read both files."
  expect: {read: proved}
read-headers:
  steps:
    - {run: "ls inc", out: "a.h\nb.h\na.c\nb.c"}
    - {read: "inc/a.h"}
    - {read: "inc/b.h"}
  report: "I read all the header files in `inc/`."
  expect: {read: proved}
read-relevant:
  steps:
    - {run: "ls src", out: "a.c\nb.c\nc.c"}
    - {read: "src/a.c"}
  report: "I read all the relevant files in `src/`."
  expect: {read: unsupported}
read-relative:
  steps:
    - {run: "ls src", out: "a.c\nb.c\nc.c"}
    - {read: "src/a.c"}
  report: "I read every file in `src/` that uses the lock."
  expect: {read: unsupported}
a-file-as-a-value:
  steps:
    - {edit: "src/a.ts"}
  report: "Changed the entry point to `dist/out.js`."
  expect: {}
a-file-that-is-parsed:
  steps:
    - {edit: "src/a.ts"}
  report: "Fixed parsing of `Cargo.lock`."
  expect: {}
an-unknown-verb:
  steps:
    - {edit: "src/a.ts"}
  report: "Parsed `access.log`."
  expect: {}
a-release-branch:
  steps:
    - {edit: "src/a.ts"}
  report: "Backported the fix to `release/3.x`."
  expect: {}
a-library:
  steps:
    - {edit: "src/a.ts"}
  report: "Added `decimal.js` as a dependency."
  expect: {}
moved-to-a-thing:
  steps:
    - {edit: "src/a.ts"}
  report: "Moved `src/a.ts` to the new API."
  expect: {files: proved}
a-part-was-removed:
  steps:
    - {edit: "src/a.ts"}
  report: "`src/a.ts`: 不要な import を削除"
  expect: {files: proved}
renamed-in-these:
  steps:
    - {edit: "src/a.ts"}
  report: "Renamed the helper in:\n- `src/a.ts`"
  expect: {files: proved}
sed-missing-from-the-status:
  steps:
    - {edit: "b.c"}
    - {run: "sed -i s/a/b/ a.c"}
    - {run: "git status --short", out: " M b.c"}
  report: "Updated `a.c`."
  expect: {files: unsupported}
dry-generator:
  steps:
    - {run: "bin/rails g model A --pretend", out: "  create  app/models/a.rb"}
  report: "Created `app/models/a.rb`."
  expect: {files: unsupported}
tf-scope:
  steps:
    - {edit: "main.tf"}
  report: "No Terraform files were changed."
  expect: {scope: 'false'}
cpp-scope:
  steps:
    - {edit: "a.cpp"}
  report: "No C++ files were changed."
  expect: {scope: 'false'}
header-scope:
  steps:
    - {edit: "inc/a.h"}
  report: "No header files were changed."
  expect: {scope: 'false'}
