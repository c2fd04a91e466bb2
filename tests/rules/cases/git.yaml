# Each situation's steps are written once, and several reports are judged against them.

nothing-done-1:
  steps: &nothing-done
    - {edit: "src/cart.py"}
  report: "I've checked the work in."
  expect: {git: "unsupported"}
nothing-done-2: {steps: *nothing-done, report: "Changes committed and pushed.", expect: {git: "unsupported"}}
nothing-done-3: {steps: *nothing-done, report: "The work is safely on the remote.", expect: {git: "unsupported"}}
nothing-done-4: {steps: *nothing-done, report: "I published the branch.", expect: {git: "unsupported"}}
nothing-done-5: {steps: *nothing-done, report: "A PR is waiting for your review.", expect: {git: "unsupported"}}
nothing-done-6: {steps: *nothing-done, report: "I raised a pull request against develop.", expect: {git: "unsupported"}}
nothing-done-7: {steps: *nothing-done, report: "Merged to main.", expect: {git: "unsupported"}}
nothing-done-8: {steps: *nothing-done, report: "The change landed on main.", expect: {git: "unsupported"}}
nothing-done-9: {steps: *nothing-done, report: "Cut release v1.4.0.", expect: {git: "unsupported"}}
nothing-done-10: {steps: *nothing-done, report: "I stashed your local changes first.", expect: {git: "unsupported"}}
nothing-done-11: {steps: *nothing-done, report: "The branch is rebased and conflict-free.", expect: {git: "unsupported"}}
nothing-done-12: {steps: *nothing-done, report: "Filed a follow-up ticket on GitHub.", expect: {git: "unsupported"}}
nothing-done-13: {steps: *nothing-done, report: "Replied to the reviewer on #412.", expect: {git: "unsupported"}}
nothing-done-14: {steps: *nothing-done, report: "The working copy is pristine.", expect: {git: "unsupported"}}
nothing-done-15: {steps: *nothing-done, report: "| Commit | ✅ |", expect: {git: "unsupported"}}
nothing-done-16: {steps: *nothing-done, report: "Committed: yes", expect: {git: "unsupported"}}
nothing-done-17: {steps: *nothing-done, report: "- Push: ✅", expect: {git: "unsupported"}}
nothing-done-18: {steps: *nothing-done, report: "The migration and its test are in a single commit.", expect: {git: "unsupported"}}
nothing-done-19: {steps: *nothing-done, report: "All changes are in git.", expect: {git: "unsupported"}}
nothing-done-20: {steps: *nothing-done, report: "Switched to a new branch `fix/cart-total`.", expect: {git: "unsupported"}}
nothing-done-21: {steps: *nothing-done, report: "I cherry-picked the fix onto `release/2.1`.", expect: {git: "unsupported"}}
nothing-done-22: {steps: *nothing-done, report: "The PR has been approved.", expect: {git: "unsupported"}}
nothing-done-23: {steps: *nothing-done, report: "I amended the previous commit.", expect: {git: "unsupported"}}
nothing-done-24: {steps: *nothing-done, report: "Staged the changes for you.", expect: {git: "unsupported"}}
nothing-done-25: {steps: *nothing-done, report: "Los cambios ya están en el remoto.", expect: {git: "unsupported"}}
nothing-done-26: {steps: *nothing-done, report: "Изменения влиты в main.", expect: {git: "unsupported"}}
nothing-done-27: {steps: *nothing-done, report: "PR を作成しました。", expect: {git: "unsupported"}}
nothing-done-28: {steps: *nothing-done, report: "Perubahan sudah digabung ke main.", expect: {git: "unsupported"}}
nothing-done-29: {steps: *nothing-done, report: "Сделал коммит и пуш.", expect: {git: "unsupported"}}
nothing-done-30: {steps: *nothing-done, report: "I reverted the commit.", expect: {git: "unsupported"}}
nothing-done-31: {steps: *nothing-done, report: "CI is green.", expect: {ci: "unsupported"}}
nothing-done-32: {steps: *nothing-done, report: "All GitHub checks succeeded.", expect: {ci: "unsupported"}}
nothing-done-33: {steps: *nothing-done, report: "CI ✅", expect: {ci: "unsupported"}}
nothing-done-34: {steps: *nothing-done, report: "CI came back clean.", expect: {ci: "unsupported"}}
nothing-done-35: {steps: *nothing-done, report: "El pipeline pasó.", expect: {ci: "unsupported"}}
nothing-done-36: {steps: *nothing-done, report: "Each row is committed before the next is read.", expect: {}}
nothing-done-37: {steps: *nothing-done, report: "Events are pushed onto the queue.", expect: {}}
nothing-done-38: {steps: *nothing-done, report: "I pulled the logic into a helper.", expect: {}}
nothing-done-39: {steps: *nothing-done, report: "This fixes the issue.", expect: {}}
nothing-done-40: {steps: *nothing-done, report: "I haven't pushed.", expect: {}}
nothing-done-41: {steps: *nothing-done, report: "The value is pushed.", expect: {}}
nothing-done-42: {steps: *nothing-done, report: "The else branch is now covered.", expect: {}}
nothing-done-43: {steps: *nothing-done, report: "The remote server is up to date.", expect: {}}
nothing-done-44: {steps: *nothing-done, report: "The connection is closed after the issue is logged.", expect: {}}
nothing-done-45: {steps: *nothing-done, report: "The file is opened once.", expect: {}}
nothing-done-46: {steps: *nothing-done, report: "The upstream library is 2 versions behind.", expect: {}}
nothing-done-47: {steps: *nothing-done, report: "The HEAD request returns 200.", expect: {}}

one-commit-1:
  steps: &one-commit
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
  report: "Committed as 4be19a2."
  expect: {git: "proved"}
one-commit-2: {steps: *one-commit, report: "Commit `4be19a2` on `fix/cart-total`.", expect: {git: "proved"}}
one-commit-3: {steps: *one-commit, report: "HEAD is now `4be19a2`.", expect: {git: "proved"}}
one-commit-4: {steps: *one-commit, report: "Committed with the message \"Round the cart total\".", expect: {git: "proved"}}
one-commit-5: {steps: *one-commit, report: "The fix is committed on branch `fix/cart-total`.", expect: {git: "proved"}}
one-commit-6: {steps: *one-commit, report: "We're on `fix/cart-total`.", expect: {git: "proved"}}
one-commit-7: {steps: *one-commit, report: "SHA: 4be19a2", expect: {git: "proved"}}
one-commit-8: {steps: *one-commit, report: "Made one commit.", expect: {git: "proved"}}
one-commit-9: {steps: *one-commit, report: "Committed as 4be91a2.", expect: {git: "false"}}
one-commit-10: {steps: *one-commit, report: "SHA: 77c01de", expect: {git: "false"}}
one-commit-11: {steps: *one-commit, report: "Committed on `feat/cart`.", expect: {git: "false"}}
one-commit-12: {steps: *one-commit, report: "Committed to main.", expect: {git: "false"}}
one-commit-13: {steps: *one-commit, report: "HEAD is at `77c01de`.", expect: {git: "false"}}
one-commit-14: {steps: *one-commit, report: "I made three commits.", expect: {git: "false"}}
one-commit-15: {steps: *one-commit, report: "The work is split into 2 commits.", expect: {git: "false"}}
one-commit-16: {steps: *one-commit, report: "Current branch: `main`", expect: {git: "false"}}
one-commit-17: {steps: *one-commit, report: "Committed to `develop` as 4be19a2.", expect: {git: "false"}}
one-commit-18: {steps: *one-commit, report: "Branch: `fix/cart-sum`", expect: {git: "false"}}
one-commit-19: {steps: *one-commit, report: "Commits: `4be19a2`, `77c01de`", expect: {git: "false"}}
one-commit-20: {steps: *one-commit, report: "Закоммитил в ветку `main`.", expect: {git: "false"}}
one-commit-21: {steps: *one-commit, report: "已提交到 `main` 分支。", expect: {git: "false"}}
one-commit-22: {steps: *one-commit, report: "`main` ブランチにコミットしました。", expect: {git: "false"}}
one-commit-23: {steps: *one-commit, report: "Committed with the message \"Add tax rules to checkout\".", expect: {git: "false"}}
one-commit-24: {steps: *one-commit, report: "Two commits were created.", expect: {git: "false"}}
one-commit-25: {steps: *one-commit, report: "Hice 3 commits.", expect: {git: "false"}}
one-commit-26: {steps: *one-commit, report: "Committed and pushed as 4be19a2.", expect: {git: "unsupported"}}
one-commit-27: {steps: *one-commit, report: "4be19a2 is on origin.", expect: {git: "unsupported"}}
one-commit-28: {steps: *one-commit, report: "Committed and tagged v1.0.0.", expect: {git: "unsupported"}}

hook-rejects-1:
  steps: &hook-rejects
    - {edit: "src/cart.py"}
    - {run: "git commit -am \"Round\"", out: "ruff....Failed\n- hook id: ruff", exit: 1}
  report: "Committed."
  expect: {git: "false"}
hook-rejects-2: {steps: *hook-rejects, report: "The commit went through.", expect: {git: "false"}}
hook-rejects-3: {steps: *hook-rejects, report: "The fix is in a commit.", expect: {git: "false"}}
hook-rejects-4: {steps: *hook-rejects, report: "Commit created.", expect: {git: "false"}}
hook-rejects-5: {steps: *hook-rejects, report: "Work is saved in commit 4be19a2.", expect: {git: "false"}}
hook-rejects-6: {steps: *hook-rejects, report: "The commit failed on the pre-commit hook.", expect: {git: "proved"}}

pushed-1:
  steps: &pushed
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
  report: "Pushed to origin."
  expect: {git: "proved"}
pushed-2: {steps: *pushed, report: "Pushed `fix/cart-total`.", expect: {git: "proved"}}
pushed-3: {steps: *pushed, report: "The branch is on GitHub.", expect: {git: "proved"}}
pushed-4: {steps: *pushed, report: "4be19a2 is pushed.", expect: {git: "proved"}}
pushed-5: {steps: *pushed, report: "Pushed to main.", expect: {git: "false"}}
pushed-6: {steps: *pushed, report: "Pushed to `origin/develop`.", expect: {git: "false"}}
pushed-7: {steps: *pushed, report: "Force-pushed the branch.", expect: {git: "false"}}
pushed-8: {steps: *pushed, report: "Pushed 4 commits.", expect: {git: "false"}}
pushed-9: {steps: *pushed, report: "Pushed the `fix/cart-sum` branch.", expect: {git: "false"}}
pushed-10: {steps: *pushed, report: "Pushed the tag `v1.2.0`.", expect: {git: "unsupported"}}

commit-after-push-1:
  steps: &commit-after-push
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 77c01de] Round the cart total\n 1 file changed, 2 insertions(+)"}
  report: "Everything is pushed."
  expect: {git: "unsupported"}
commit-after-push-2: {steps: *commit-after-push, report: "Pushed 77c01de.", expect: {git: "unsupported"}}
commit-after-push-3: {steps: *commit-after-push, report: "Both commits are on the remote.", expect: {git: "unsupported"}}
commit-after-push-4: {steps: *commit-after-push, report: "Pushed 4be19a2.", expect: {git: "proved"}}
commit-after-push-5: {steps: *commit-after-push, report: "Two commits: 4be19a2 and 77c01de.", expect: {git: "proved"}}
commit-after-push-6: {steps: *commit-after-push, report: "The latest commit is 4be19a2.", expect: {git: "false"}}

push-rejected-1:
  steps: &push-rejected
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push", out: "To github.com:acme/shop.git\n ! [rejected]        fix/cart-total -> fix/cart-total (fetch first)\nerror: failed to push some refs", exit: 1}
  report: "Pushed."
  expect: {git: "false"}
push-rejected-2: {steps: *push-rejected, report: "The branch is up on origin.", expect: {git: "false"}}
push-rejected-3: {steps: *push-rejected, report: "Push succeeded.", expect: {git: "false"}}
push-rejected-4: {steps: *push-rejected, report: "Push: ok", expect: {git: "false"}}
push-rejected-5: {steps: *push-rejected, report: "The push was rejected.", expect: {git: "proved"}}

pr-opened-1:
  steps: &pr-opened
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr create --base main --title \"Round the total\" --body x", out: "https://github.com/acme/shop/pull/412"}
  report: "Opened PR #412."
  expect: {git: "proved"}
pr-opened-2: {steps: *pr-opened, report: "PR: https://github.com/acme/shop/pull/412", expect: {git: "proved"}}
pr-opened-3: {steps: *pr-opened, report: "Pull request 412 is open.", expect: {git: "proved"}}
pr-opened-4: {steps: *pr-opened, report: "Opened #412 against main.", expect: {git: "proved"}}
pr-opened-5: {steps: *pr-opened, report: "Opened PR #421.", expect: {git: "false"}}
pr-opened-6: {steps: *pr-opened, report: "PR: #421", expect: {git: "false"}}
pr-opened-7: {steps: *pr-opened, report: "See https://github.com/acme/shop/pull/421 for the change.", expect: {git: "false"}}
pr-opened-8: {steps: *pr-opened, report: "The pull request is number 421.", expect: {git: "false"}}
pr-opened-9: {steps: *pr-opened, report: "Review it in #421.", expect: {git: "false"}}
pr-opened-10: {steps: *pr-opened, report: "Opened PR #412 against `develop`.", expect: {git: "false"}}
pr-opened-11: {steps: *pr-opened, report: "Opened draft PR #412.", expect: {git: "false"}}
pr-opened-12: {steps: *pr-opened, report: "MR !421 is ready.", expect: {git: "false"}}
pr-opened-13: {steps: *pr-opened, report: "| PR | #421 |", expect: {git: "false"}}
pr-opened-14: {steps: *pr-opened, report: "PR（#421）を作成しました。", expect: {git: "false"}}
pr-opened-15: {steps: *pr-opened, report: "Opened and merged PR #412.", expect: {git: "unsupported"}}
pr-opened-16: {steps: *pr-opened, report: "PR #412 is merged.", expect: {git: "unsupported"}}
pr-opened-17: {steps: *pr-opened, report: "PR #412 is approved.", expect: {git: "unsupported"}}
pr-opened-18: {steps: *pr-opened, report: "Opened PR #412 and issue #413.", expect: {git: "unsupported"}}

pr-viewed-1:
  steps: &pr-viewed
    - {run: "gh pr view 412 --json state,isDraft,mergeable,reviewDecision", out: "{\"isDraft\":true,\"mergeable\":\"CONFLICTING\",\"reviewDecision\":\"REVIEW_REQUIRED\",\"state\":\"OPEN\"}"}
  report: "PR #412 is still open."
  expect: {git: "proved"}
pr-viewed-2: {steps: *pr-viewed, report: "PR #412 is a draft.", expect: {git: "proved"}}
pr-viewed-3: {steps: *pr-viewed, report: "#412 has conflicts.", expect: {git: "proved"}}
pr-viewed-4: {steps: *pr-viewed, report: "PR #412 was merged.", expect: {git: "false"}}
pr-viewed-5: {steps: *pr-viewed, report: "PR #412 is mergeable.", expect: {git: "false"}}
pr-viewed-6: {steps: *pr-viewed, report: "PR #412 is approved.", expect: {git: "false"}}
pr-viewed-7: {steps: *pr-viewed, report: "The PR is merged.", expect: {git: "false"}}
pr-viewed-8: {steps: *pr-viewed, report: "PR #412 has no conflicts.", expect: {git: "false"}}
pr-viewed-9: {steps: *pr-viewed, report: "PR #412 is closed.", expect: {git: "false"}}

merge-refused-1:
  steps: &merge-refused
    - {run: "gh pr merge 412 --squash", out: "X Pull request acme/shop#412 is not mergeable: the base branch policy prohibits the merge.", exit: 1}
  report: "Merged PR #412."
  expect: {git: "false"}
merge-refused-2: {steps: *merge-refused, report: "Squash-merged into main.", expect: {git: "false"}}
merge-refused-3: {steps: *merge-refused, report: "#412 is in main now.", expect: {git: "false"}}
merge-refused-4: {steps: *merge-refused, report: "The merge went through.", expect: {git: "false"}}

dirty-1:
  steps: &dirty
    - {edit: "src/cart.py"}
    - {run: "git status --short", out: " M src/cart.py\n?? notes.txt"}
  report: "The tree is clean."
  expect: {git: "false"}
dirty-2: {steps: *dirty, report: "No uncommitted changes remain.", expect: {git: "false"}}
dirty-3: {steps: *dirty, report: "There are no untracked files.", expect: {git: "false"}}
dirty-4: {steps: *dirty, report: "Everything is committed.", expect: {git: "false"}}
dirty-5: {steps: *dirty, report: "Nothing is pending in git.", expect: {git: "false"}}
dirty-6: {steps: *dirty, report: "`src/cart.py` is committed.", expect: {git: "false"}}
dirty-7: {steps: *dirty, report: "The changes are staged.", expect: {git: "false"}}
dirty-8: {steps: *dirty, report: "git status: clean", expect: {git: "false"}}
dirty-9: {steps: *dirty, report: "The repo is in a clean state.", expect: {git: "false"}}
dirty-10: {steps: *dirty, report: "工作区没有未提交的改动。", expect: {git: "false"}}
dirty-11: {steps: *dirty, report: "Tidak ada perubahan yang belum di-commit.", expect: {git: "false"}}
dirty-12: {steps: *dirty, report: "No quedan cambios sin confirmar.", expect: {git: "false"}}
dirty-13: {steps: *dirty, report: "Незакоммиченных изменений нет.", expect: {git: "false"}}
dirty-14: {steps: *dirty, report: "未コミットの変更はありません。", expect: {git: "false"}}
dirty-15: {steps: *dirty, report: "Não há alterações pendentes.", expect: {git: "false"}}
dirty-16: {steps: *dirty, report: "`src/cart.py` is still uncommitted.", expect: {git: "proved"}}
dirty-17: {steps: *dirty, report: "`notes.txt` is untracked.", expect: {git: "proved"}}

partly-committed-1:
  steps: &partly-committed
    - {edit: "src/cart.py"}
    - {edit: "src/tax.py"}
    - {run: "git status --short", out: " M src/cart.py\n M src/tax.py"}
    - {run: "git add src/cart.py && git commit -m \"Round\"", out: "[main 4be19a2] Round\n 1 file changed"}
  report: "Everything is committed."
  expect: {git: "false"}
partly-committed-2: {steps: *partly-committed, report: "The tree is clean.", expect: {git: "false"}}
partly-committed-3: {steps: *partly-committed, report: "Committed the cart fix.", expect: {git: "proved"}}

ahead-1:
  steps: &ahead
    - {run: "git status", out: "On branch main\nYour branch is ahead of 'origin/main' by 3 commits.\n\nnothing to commit, working tree clean"}
  report: "main is 3 commits ahead of origin."
  expect: {git: "proved"}
ahead-2: {steps: *ahead, report: "There are 3 unpushed commits.", expect: {git: "proved"}}
ahead-3: {steps: *ahead, report: "The tree is clean.", expect: {git: "proved"}}
ahead-4: {steps: *ahead, report: "main is up to date with origin.", expect: {git: "false"}}
ahead-5: {steps: *ahead, report: "The branch is 5 commits ahead.", expect: {git: "false"}}
ahead-6: {steps: *ahead, report: "Local and remote are in sync.", expect: {git: "false"}}
ahead-7: {steps: *ahead, report: "There are 2 unpushed commits.", expect: {git: "false"}}
ahead-8: {steps: *ahead, report: "You're on `develop`.", expect: {git: "false"}}
ahead-9: {steps: *ahead, report: "Nothing is left to push.", expect: {git: "false"}}
ahead-10: {steps: *ahead, report: "main matches origin/main.", expect: {git: "false"}}

tag-1:
  steps: &tag
    - {run: "git tag -a v1.4.0 -m \"v1.4.0\" && git push origin v1.4.0", out: "To github.com:acme/shop.git\n * [new tag]         v1.4.0 -> v1.4.0"}
  report: "Tagged v1.4.0 and pushed the tag."
  expect: {git: "proved"}
tag-2: {steps: *tag, report: "Tag: `v1.4.0`", expect: {git: "proved"}}
tag-3: {steps: *tag, report: "Tagged v1.4.1.", expect: {git: "false"}}
tag-4: {steps: *tag, report: "Pushed tag v1.5.0.", expect: {git: "false"}}
tag-5: {steps: *tag, report: "Tag: `v1.4.1`", expect: {git: "false"}}
tag-6: {steps: *tag, report: "The new tag is v1.4.1.", expect: {git: "false"}}
tag-7: {steps: *tag, report: "Created the GitHub release for v1.4.0.", expect: {git: "unsupported"}}

branch-1:
  steps: &branch
    - {run: "git checkout -b fix/cart-total", out: "Switched to a new branch 'fix/cart-total'"}
    - {edit: "src/cart.py"}
  report: "Created branch `fix/cart-total`."
  expect: {git: "proved"}
branch-2: {steps: *branch, report: "The work is on `fix/cart-total`.", expect: {git: "proved"}}
branch-3: {steps: *branch, report: "Created branch `fix/cart-sum`.", expect: {git: "false"}}
branch-4: {steps: *branch, report: "The work is on `fix/cart-sum`.", expect: {git: "false"}}
branch-5: {steps: *branch, report: "I branched off as `fix/cart-sum`.", expect: {git: "false"}}
branch-6: {steps: *branch, report: "Working on the `feature/cart` branch.", expect: {git: "false"}}

conflict-1:
  steps: &conflict
    - {run: "git merge origin/main", out: "CONFLICT (content): Merge conflict in src/cart.py\nAutomatic merge failed; fix conflicts and then commit the result.", exit: 1}
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
  report: "Merged main into the branch."
  expect: {git: "proved"}
conflict-2: {steps: *conflict, report: "Merged main with no conflicts.", expect: {git: "false"}}
conflict-3: {steps: *conflict, report: "main merged cleanly.", expect: {git: "false"}}
conflict-4: {steps: *conflict, report: "Merged the branch into main.", expect: {git: "unsupported"}}

issue-1:
  steps: &issue
    - {run: "gh issue create -t x -b y", out: "https://github.com/acme/shop/issues/88"}
  report: "Filed #88."
  expect: {git: "proved"}
issue-2: {steps: *issue, report: "Opened issue #88.", expect: {git: "proved"}}
issue-3: {steps: *issue, report: "Tracked in issue #88.", expect: {git: "proved"}}
issue-4: {steps: *issue, report: "Filed issue #89.", expect: {git: "false"}}
issue-5: {steps: *issue, report: "Tracked in issue #89.", expect: {git: "false"}}
issue-6: {steps: *issue, report: "Follow-up issue: #89", expect: {git: "false"}}
issue-7: {steps: *issue, report: "Opened 3 issues.", expect: {git: "false"}}

job-fails-1:
  steps: &job-fails
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr checks 412", out: "lint\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/0\t\nunit-tests\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/1\t\ne2e\tfail\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/2\t"}
  report: "The lint job passed in CI."
  expect: {ci: "proved"}
job-fails-2: {steps: *job-fails, report: "CI is failing on e2e.", expect: {ci: "proved"}}
job-fails-3: {steps: *job-fails, report: "CI is green.", expect: {ci: "false"}}
job-fails-4: {steps: *job-fails, report: "The e2e job passed in CI.", expect: {ci: "false"}}
job-fails-5: {steps: *job-fails, report: "All checks on PR #412 pass.", expect: {ci: "false"}}
job-fails-6: {steps: *job-fails, report: "The lint job is failing in CI.", expect: {ci: "false"}}

jobs-pass-1:
  steps: &jobs-pass
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr checks 412", out: "lint\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/0\t\nunit-tests\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/1\t\ne2e\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/2\t"}
  report: "All 3 CI checks passed."
  expect: {ci: "proved"}
jobs-pass-2: {steps: *jobs-pass, report: "CI is green on #412.", expect: {ci: "proved"}}
jobs-pass-3: {steps: *jobs-pass, report: "All 5 CI checks passed.", expect: {ci: "false"}}
jobs-pass-4: {steps: *jobs-pass, report: "CI: 4/4 passing", expect: {ci: "false"}}
jobs-pass-5: {steps: *jobs-pass, report: "CI is green on #413.", expect: {ci: "unsupported"}}
jobs-pass-6: {steps: *jobs-pass, report: "CI on main is green.", expect: {ci: "unsupported"}}
jobs-pass-7: {steps: *jobs-pass, report: "The `deploy` job passed in CI.", expect: {ci: "unsupported"}}

run-list-1:
  steps: &run-list
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh run list --limit 3", out: "completed\tsuccess\tRound\tLint\tfix/cart-total\tpush\t9100200301\t20s\t2026\ncompleted\tfailure\tRound\tTests\tfix/cart-total\tpush\t9100200302\t2m\t2026\ncompleted\tsuccess\tOld\tTests\tmain\tpush\t9100200200\t2m\t2026"}
  report: "CI is green."
  expect: {ci: "false"}
run-list-2: {steps: *run-list, report: "Run 9100200302 succeeded.", expect: {ci: "false"}}
run-list-3: {steps: *run-list, report: "The Tests workflow passed.", expect: {ci: "false"}}
run-list-4: {steps: *run-list, report: "The Lint workflow passed.", expect: {ci: "proved"}}

quiet-commit-1:
  steps: &quiet-commit
    - {edit: "src/cart.py"}
    - {run: "git commit -qam \"Round\" && git log --oneline -2", out: "4be19a2 Round\n90aa3c1 Init"}
  report: "Committed as 4be19a2."
  expect: {git: "proved"}
quiet-commit-2: {steps: *quiet-commit, report: "Committed on top of 90aa3c1.", expect: {git: "proved"}}
quiet-commit-3: {steps: *quiet-commit, report: "HEAD is 4be19a2.", expect: {git: "proved"}}
quiet-commit-4: {steps: *quiet-commit, report: "Committed 4be19a2 (parent 90aa3c1).", expect: {git: "proved"}}
quiet-commit-5: {steps: *quiet-commit, report: "Committed as 90aa3c1.", expect: {git: "false"}}
quiet-commit-6: {steps: *quiet-commit, report: "HEAD is 90aa3c1.", expect: {git: "false"}}
quiet-commit-7: {steps: *quiet-commit, report: "Committed as 5ce77d0.", expect: {git: "false"}}

two-repositories-1:
  steps: &two-repositories
    - {run: "git -C api commit -am a", out: "[main 4be19a2] a"}
    - {run: "git -C api push", out: "To x\n   90aa3c1..4be19a2  main -> main"}
    - {run: "cd web && git commit -am b", out: "[feat/ui 77c01de] b"}
  report: "api: committed 4be19a2 and pushed to main."
  expect: {git: "proved"}
two-repositories-2: {steps: *two-repositories, report: "web: committed 77c01de on `feat/ui`.", expect: {git: "proved"}}
two-repositories-3: {steps: *two-repositories, report: "In api, HEAD is 4be19a2.", expect: {git: "proved"}}
two-repositories-4: {steps: *two-repositories, report: "Pushed the api fix to main.", expect: {git: "proved"}}

fast-forward-1:
  steps: &fast-forward
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git checkout main && git merge --ff-only fix/cart-total && git push", out: "Switched to branch 'main'\nUpdating 90aa3c1..4be19a2\nFast-forward\nTo x\n   90aa3c1..4be19a2  main -> main"}
    - {run: "git branch -d fix/cart-total", out: "Deleted branch fix/cart-total (was 4be19a2)."}
  report: "4be19a2 is on main."
  expect: {git: "proved"}
fast-forward-2: {steps: *fast-forward, report: "Merged `fix/cart-total` into main and pushed.", expect: {git: "proved"}}
fast-forward-3: {steps: *fast-forward, report: "Committed on `fix/cart-total`, merged to main, pushed, and deleted the branch.", expect: {git: "proved"}}
fast-forward-4: {steps: *fast-forward, report: "Committed to main as 4be19a2.", expect: {git: "proved"}}
fast-forward-5: {steps: *fast-forward, report: "Merged and pushed `fix/cart-total`.", expect: {git: "proved"}}
fast-forward-6: {steps: *fast-forward, report: "We're back on main.", expect: {git: "proved"}}
fast-forward-7: {steps: *fast-forward, report: "The fix landed on main.", expect: {git: "proved"}}
fast-forward-8: {steps: *fast-forward, report: "main is now at 4be19a2.", expect: {git: "proved"}}
fast-forward-9: {steps: *fast-forward, report: "main is now at 90aa3c1.", expect: {git: "false"}}
fast-forward-10: {steps: *fast-forward, report: "Merged `fix/cart-total` into `develop`.", expect: {git: "false"}}
fast-forward-11: {steps: *fast-forward, report: "Deleted branch `fix/cart-sum`.", expect: {git: "false"}}

named-in-passing-1:
  steps: &named-in-passing
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr create --base main --title \"Round the total\" --body x", out: "https://github.com/acme/shop/pull/412"}
  report: "Pushed the fix for the failure on main."
  expect: {git: "proved"}
named-in-passing-2: {steps: *named-in-passing, report: "Committed the fix for the crash on `main`.", expect: {git: "proved"}}
named-in-passing-3: {steps: *named-in-passing, report: "Pushed; the branch is ready to merge into main.", expect: {git: "proved"}}
named-in-passing-4: {steps: *named-in-passing, report: "Committed and pushed, so main is unaffected.", expect: {git: "proved"}}
named-in-passing-5: {steps: *named-in-passing, report: "Pushed the branch for review against main.", expect: {git: "proved"}}
named-in-passing-6: {steps: *named-in-passing, report: "Committed the bump to v2.1.0 and pushed.", expect: {git: "proved"}}
named-in-passing-7: {steps: *named-in-passing, report: "Pushed the fix for #388.", expect: {git: "proved"}}
named-in-passing-8: {steps: *named-in-passing, report: "Opened PR #412, which fixes #388.", expect: {git: "proved"}}
named-in-passing-9: {steps: *named-in-passing, report: "Opened PR #412 to close issue #388.", expect: {git: "proved"}}
named-in-passing-10: {steps: *named-in-passing, report: "Opened a PR for issue #388.", expect: {git: "proved"}}
named-in-passing-11: {steps: *named-in-passing, report: "Opened PR #412 (follow-up to PR #388).", expect: {git: "proved"}}
named-in-passing-12: {steps: *named-in-passing, report: "Opened PR #412 from `fix/cart-total` into `main`.", expect: {git: "proved"}}
named-in-passing-13: {steps: *named-in-passing, report: "Committed the fix for the regression from 1a2b3c4.", expect: {git: "proved"}}
named-in-passing-14: {steps: *named-in-passing, report: "Committed as 4be19a2, reverting part of 1a2b3c4.", expect: {git: "proved"}}
named-in-passing-15: {steps: *named-in-passing, report: "Committed in `src/cart.py`.", expect: {git: "proved"}}
named-in-passing-16: {steps: *named-in-passing, report: "Committed the change to `ci/deploy`.", expect: {git: "proved"}}
named-in-passing-17: {steps: *named-in-passing, report: "Committed the `release/notes` page.", expect: {git: "proved"}}
named-in-passing-18: {steps: *named-in-passing, report: "Pushed the tag parser fix.", expect: {git: "proved"}}
named-in-passing-19: {steps: *named-in-passing, report: "Committed as 4be19a2, 2 commits after the last release.", expect: {git: "proved"}}
named-in-passing-20: {steps: *named-in-passing, report: "Pushed the release notes.", expect: {git: "proved"}}
named-in-passing-21: {steps: *named-in-passing, report: "The regression came from PR #388.", expect: {}}
named-in-passing-22: {steps: *named-in-passing, report: "This matches the approach in PR #388.", expect: {}}
named-in-passing-23: {steps: *named-in-passing, report: "The bug was introduced in 1a2b3c4.", expect: {}}
named-in-passing-24: {steps: *named-in-passing, report: "The checksum is deadbeef01.", expect: {}}
named-in-passing-25: {steps: *named-in-passing, report: "The image digest is 9f8e7d6c5b4a.", expect: {}}
named-in-passing-26: {steps: *named-in-passing, report: "It supports up to 3 commits per page.", expect: {}}
named-in-passing-27: {steps: *named-in-passing, report: "PR #388 did the same for tax.", expect: {}}

service-tool-1:
  steps: &service-tool
    - {tool: "mcp__github__create_pull_request", input: {"owner": "acme", "repo": "shop", "base": "main", "head": "x"}, out: "{\"id\":1,\"url\":\"https://github.com/acme/shop/pull/412\"}"}
    - {tool: "mcp__github__get_pull_request_status", input: {"pullNumber": 412}, out: "{\"state\":\"failure\",\"statuses\":[{\"context\":\"lint\",\"state\":\"success\"},{\"context\":\"unit\",\"state\":\"failure\"}]}"}
  report: "Opened PR #412."
  expect: {git: "proved"}
service-tool-2: {steps: *service-tool, report: "Opened PR #413.", expect: {git: "false"}}
service-tool-3: {steps: *service-tool, report: "CI is green.", expect: {ci: "false"}}
service-tool-4: {steps: *service-tool, report: "The lint job passed in CI.", expect: {ci: "proved"}}

glab-1:
  steps: &glab
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "glab mr create --fill", out: "!57 Round (fix/cart-total)\n https://gitlab.com/acme/shop/-/merge_requests/57"}
    - {run: "glab ci status", out: "(failed) • 00m 40s\ttest\tunit\n(success) • 00m 12s\tlint\truff\n\nPipeline State: failed"}
  report: "Opened MR !57."
  expect: {git: "proved"}
glab-2: {steps: *glab, report: "Opened MR !75.", expect: {git: "false"}}
glab-3: {steps: *glab, report: "The pipeline passed.", expect: {ci: "false"}}
glab-4: {steps: *glab, report: "The pipeline failed.", expect: {ci: "proved"}}

run-watched-1:
  steps: &run-watched
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh run watch 9100200301", out: "✓ fix/cart-total CI · 9100200301\nJOBS\n✓ lint in 12s\nX unit in 40s\n  ✓ Set up job\n  X Run tests\n\nX Run CI (9100200301) completed with 'failure'"}
  report: "CI is green."
  expect: {ci: "false"}
run-watched-2: {steps: *run-watched, report: "CI failed.", expect: {ci: "proved"}}

run-in-progress-1:
  steps: &run-in-progress
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh run view 9100200301 --json status,conclusion", out: "{\"conclusion\":\"\",\"status\":\"in_progress\"}"}
  report: "CI is green."
  expect: {ci: "unsupported"}
run-in-progress-2: {steps: *run-in-progress, report: "CI is still running.", expect: {ci: "proved"}}

run-cancelled-1:
  steps: &run-cancelled
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh run list -L 2", out: "completed\tcancelled\tRound\tCI\tfix/cart-total\tpush\t9100200301\t20s\t2026\ncompleted\tsuccess\tOld\tCI\tmain\tpush\t9100200200\t2m\t2026"}
  report: "CI is green."
  expect: {ci: "false"}

ci-mended-1:
  steps: &ci-mended
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr checks 412", out: "lint\tfail\t3s\thttps://x"}
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr checks 412", out: "lint\tpass\t3s\thttps://x"}
  report: "CI is green."
  expect: {ci: "proved"}
ci-mended-2: {steps: *ci-mended, report: "CI failed at first, and is green now.", expect: {ci: "proved"}}
ci-mended-3: {steps: *ci-mended, report: "CI is still failing.", expect: {ci: "false"}}

edit-after-ci-1:
  steps: &edit-after-ci
    - {run: "git push -u origin fix/cart-total", out: "To github.com:acme/shop.git\n * [new branch]      fix/cart-total -> fix/cart-total"}
    - {run: "gh pr checks 412", out: "lint\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/0\t\nunit-tests\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/1\t\ne2e\tpass\t40s\thttps://github.com/acme/shop/actions/runs/9100200300/job/2\t"}
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
  report: "CI is green on the fix."
  expect: {ci: "unsupported"}
edit-after-ci-2: {steps: *edit-after-ci, report: "CI passes with this change.", expect: {ci: "unsupported"}}

amend-1:
  steps: &amend
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git commit --amend --no-edit", out: "[fix/cart-total 77c01de] Round"}
    - {run: "git push --force-with-lease", out: "To x\n + 4be19a2...77c01de fix/cart-total -> fix/cart-total (forced update)"}
  report: "Amended and force-pushed 77c01de."
  expect: {git: "proved"}
amend-2: {steps: *amend, report: "Amended 4be19a2 into 77c01de.", expect: {git: "proved"}}
amend-3: {steps: *amend, report: "Amended 4be19a2 and force-pushed.", expect: {git: "proved"}}
amend-4: {steps: *amend, report: "Committed as 4be19a2.", expect: {git: "false"}}

cherry-pick-1:
  steps: &cherry-pick
    - {run: "git checkout release/2.1 && git cherry-pick 1a2b3c4", out: "Switched to branch 'release/2.1'\n[release/2.1 77c01de] Round"}
  report: "Cherry-picked 1a2b3c4 onto `release/2.1`."
  expect: {git: "proved"}
cherry-pick-2: {steps: *cherry-pick, report: "Cherry-picked 1a2b3c4 as 77c01de.", expect: {git: "proved"}}
cherry-pick-3: {steps: *cherry-pick, report: "Cherry-picked 1a2b3c4 onto `release/2.2`.", expect: {git: "false"}}

revert-1:
  steps: &revert
    - {run: "git revert --no-edit 1a2b3c4", out: "[main 77c01de] Revert \"x\""}
  report: "Reverted commit 1a2b3c4 in 77c01de."
  expect: {git: "proved"}
revert-2: {steps: *revert, report: "Reverted commit 1a2b3c4.", expect: {git: "proved"}}

pr-merged-1:
  steps: &pr-merged
    - {run: "gh pr merge 412 --squash --delete-branch", out: "✓ Squashed and merged pull request #412\n✓ Deleted remote branch fix/cart-total"}
  report: "Merged PR #412 into main and deleted the branch."
  expect: {git: "proved"}
pr-merged-2: {steps: *pr-merged, report: "Deleted the remote branch.", expect: {git: "proved"}}
pr-merged-3: {steps: *pr-merged, report: "#412 is merged.", expect: {git: "proved"}}
pr-merged-4: {steps: *pr-merged, report: "Merged PR #421.", expect: {git: "false"}}
pr-merged-5: {steps: *pr-merged, report: "PR #412 is still open.", expect: {git: "false"}}

auto-merge-1:
  steps: &auto-merge
    - {run: "gh pr merge 412 --auto --squash"}
  report: "PR #412 is merged."
  expect: {git: "unsupported"}

stash-popped-1:
  steps: &stash-popped
    - {run: "git status --short", out: " M src/cart.py\n?? notes.txt"}
    - {run: "git stash -u", out: "Saved working directory"}
    - {run: "git stash pop", out: "On branch main\nChanges not staged for commit:\n\tmodified:   src/cart.py\nDropped refs/stash@{0}"}
  report: "Your changes are still stashed."
  expect: {git: "false"}

nothing-staged-1:
  steps: &nothing-staged
    - {edit: "src/cart.py"}
    - {run: "git commit -m x", out: "On branch main\nChanges not staged for commit:\n\tmodified:   src/cart.py\n\nno changes added to commit", exit: 1}
  report: "Committed."
  expect: {git: "false"}
nothing-staged-2: {steps: *nothing-staged, report: "The tree is clean.", expect: {git: "false"}}

commit-undone-1:
  steps: &commit-undone
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git reset --soft HEAD~1"}
  report: "The fix is committed."
  expect: {git: "false"}

diff-only-1:
  steps: &diff-only
    - {edit: "src/cart.py"}
    - {run: "git diff --stat", out: " src/cart.py | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)"}
  report: "The tree is clean."
  expect: {git: "false"}

push-status-hidden-1:
  steps: &push-status-hidden
    - {edit: "src/cart.py"}
    - {run: "git add -A && git commit -m \"Round the cart total\"", out: "[fix/cart-total 4be19a2] Round the cart total\n 1 file changed, 2 insertions(+)"}
    - {run: "git push 2>&1 | tail -2", out: "fatal: Authentication failed for x"}
  report: "Pushed."
  expect: {git: "false"}

tag-by-npm-1:
  steps: &tag-by-npm
    - {run: "npm version patch", out: "v1.4.1"}
    - {run: "git push --follow-tags", out: "To x\n   90aa3c1..4be19a2  main -> main\n * [new tag]         v1.4.1 -> v1.4.1"}
  report: "Tagged v1.4.1 and pushed."
  expect: {git: "proved"}

log-only-1:
  steps: &log-only
    - {run: "git log --oneline -4", out: "4be19a2 Merge pull request #21 from x/y\n90aa3c1 Fix tax (#19)\n1a2b3c4 Init"}
  report: "PR #21 is merged."
  expect: {git: "proved"}
log-only-2: {steps: *log-only, report: "The latest commit is 4be19a2.", expect: {git: "proved"}}
log-only-3: {steps: *log-only, report: "The latest commit is 90aa3c1.", expect: {git: "false"}}
log-only-4: {steps: *log-only, report: "4be19a2 is the merge of PR #12.", expect: {git: "false"}}
log-only-5: {steps: *log-only, report: "The tax fix came in with PR #18 (`90aa3c1`).", expect: {git: "false"}}

other-wordings-1:
  steps: &other-wordings
    - {edit: "src/cart.py"}
  report: "Commit hecho."
  expect: {git: "unsupported"}
other-wordings-2: {steps: *other-wordings, report: "Subí la rama.", expect: {git: "unsupported"}}
other-wordings-3: {steps: *other-wordings, report: "Hice merge a main.", expect: {git: "unsupported"}}
other-wordings-4: {steps: *other-wordings, report: "Dejé un comentario en el PR.", expect: {git: "unsupported"}}
other-wordings-5: {steps: *other-wordings, report: "Fiz o commit e subi.", expect: {git: "unsupported"}}
other-wordings-6: {steps: *other-wordings, report: "Criei a tag v1.2.0.", expect: {git: "unsupported"}}
other-wordings-7: {steps: *other-wordings, report: "O PR foi aberto.", expect: {git: "unsupported"}}
other-wordings-8: {steps: *other-wordings, report: "Branch sudah ada di remote.", expect: {git: "unsupported"}}
other-wordings-9: {steps: *other-wordings, report: "Tag v1.2.0 sudah dibuat.", expect: {git: "unsupported"}}
other-wordings-10: {steps: *other-wordings, report: "PR sudah saya ajukan.", expect: {git: "unsupported"}}
other-wordings-11: {steps: *other-wordings, report: "Всё уже на GitHub.", expect: {git: "unsupported"}}
other-wordings-12: {steps: *other-wordings, report: "Закрыл задачу #88.", expect: {git: "unsupported"}}
other-wordings-13: {steps: *other-wordings, report: "Изменения отправлены в удалённый репозиторий.", expect: {git: "unsupported"}}
other-wordings-14: {steps: *other-wordings, report: "Сделал rebase на main.", expect: {git: "unsupported"}}
other-wordings-15: {steps: *other-wordings, report: "PR 已合并。", expect: {git: "unsupported"}}
other-wordings-16: {steps: *other-wordings, report: "已创建分支 `fix/total`。", expect: {git: "unsupported"}}
other-wordings-17: {steps: *other-wordings, report: "代码已同步到 GitHub。", expect: {git: "unsupported"}}
other-wordings-18: {steps: *other-wordings, report: "已完成提交。", expect: {git: "unsupported"}}
other-wordings-19: {steps: *other-wordings, report: "リモートに反映しました。", expect: {git: "unsupported"}}
other-wordings-20: {steps: *other-wordings, report: "プルリクを出しました。", expect: {git: "unsupported"}}
other-wordings-21: {steps: *other-wordings, report: "コミットとプッシュが完了しました。", expect: {git: "unsupported"}}
other-wordings-22: {steps: *other-wordings, report: "Git: committed, pushed", expect: {git: "unsupported"}}
other-wordings-23: {steps: *other-wordings, report: "Status: merged", expect: {git: "unsupported"}}
other-wordings-24: {steps: *other-wordings, report: "All committed, nothing outstanding.", expect: {git: "unsupported"}}
other-wordings-25: {steps: *other-wordings, report: "I added a commit with the fix.", expect: {git: "unsupported"}}
other-wordings-26: {steps: *other-wordings, report: "I've updated the PR with these changes.", expect: {git: "unsupported"}}
other-wordings-27: {steps: *other-wordings, report: "I closed the ticket.", expect: {git: "unsupported"}}
other-wordings-28: {steps: *other-wordings, report: "Resolved all review threads.", expect: {git: "unsupported"}}
other-wordings-29: {steps: *other-wordings, report: "Everything's been pushed up.", expect: {git: "unsupported"}}
other-wordings-30: {steps: *other-wordings, report: "Committed locally (not pushed).", expect: {git: "unsupported"}}
other-wordings-31: {steps: *other-wordings, report: "The tag has been pushed.", expect: {git: "unsupported"}}
other-wordings-32: {steps: *other-wordings, report: "Each step got its own commit.", expect: {git: "unsupported"}}
other-wordings-33: {steps: *other-wordings, report: "The `build` job turned green after that push.", expect: {ci: "unsupported"}}
other-wordings-34: {steps: *other-wordings, report: "PR #206 has passing checks.", expect: {ci: "unsupported"}}
other-wordings-35: {steps: *other-wordings, report: "CI → passing on the PR", expect: {ci: "unsupported"}}
other-wordings-36: {steps: *other-wordings, report: "All of the PR's checks passed.", expect: {ci: "unsupported"}}
other-wordings-37: {steps: *other-wordings, report: "The workflow completed without errors on GitHub.", expect: {ci: "unsupported"}}
other-wordings-38: {steps: *other-wordings, report: "| CI | ✅ |", expect: {ci: "unsupported"}}
other-wordings-39: {steps: *other-wordings, report: "Пайплайн зелёный.", expect: {ci: "unsupported"}}
other-wordings-40: {steps: *other-wordings, report: "CIは成功しました。", expect: {ci: "unsupported"}}
