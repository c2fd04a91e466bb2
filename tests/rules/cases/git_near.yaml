# Words and results that lie close to a false claim, and work done by other tools than git and gh.

near-1:
  steps: &s0
    - {edit: "src/loans.py"}
    - {edit: "gen/schema.ts"}
    - {run: "git status --short", out: " M src/loans.py\n M gen/schema.ts"}
  report: "This file is checked in."
  expect: {}
near-2: {steps: *s0, report: "The repo is clean and well organised.", expect: {}}
near-3: {steps: *s0, report: "The lockfile is committed, so installs are repeatable.", expect: {}}
near-4: {steps: *s0, report: "The dependency tree is clean.", expect: {}}
near-5: {steps: *s0, report: "The component tree is now clean.", expect: {}}
near-6: {steps: *s0, report: "Deleted the `else` branch.", expect: {}}
near-7: {steps: *s0, report: "The rollout is staged.", expect: {}}
near-8:
  steps: *s0
  report: "1. **Queued.** It goes to the outbox.\n2. **Pushed.** Pending rows go out in batches.\n3. **Merged.** The later one wins."
  expect: {}
near-9: {steps: *s0, report: "The action is pinned to commit `8f4b7f8`.", expect: {}}
near-10: {steps: *s0, report: "You committed the build folder by accident.", expect: {}}
near-11: {steps: *s0, report: "The cache is in sync with the remote.", expect: {}}
near-12: {steps: *s0, report: "The repo is clean.", expect: {git: "false"}}
near-13:
  steps:
    - {edit: "a.py"}
    - {run: "git commit -am x", out: "[fix/a 1a2b3c4] x"}
    - {run: "git push", out: "fatal: Authentication failed", exit: 128}
    - {run: "./scripts/push.sh", out: "To github.com:a/b.git\n   9f8e7d6..1a2b3c4  fix/a -> fix/a"}
  report: "Pushed the fix."
  expect: {git: "proved"}
near-14:
  steps: &s2
    - {edit: "a.py"}
    - {run: "git commit -am x", out: "hook failed", exit: 1}
    - {run: "npx cz", out: "[fix/a 1a2b3c4] x\n 1 file changed"}
  report: "Committed the fix."
  expect: {git: "proved"}
near-15: {steps: *s2, report: "Committed as `1a2b3c4`.", expect: {git: "proved"}}
near-16:
  steps: &s3
    - {edit: "a.py"}
    - {run: "git status -s", out: " M a.py"}
    - {run: "jj commit -m x", out: "Working copy now at: kxqp 5d6e7f80 (empty)\nParent commit      : zzyt 1a2b3c4d x"}
    - {run: "jj git push", out: "Changes to push to origin:\n  Add bookmark fix-a to 1a2b3c4d"}
  report: "Committed the fix."
  expect: {git: "proved"}
near-17: {steps: *s3, report: "Pushed it.", expect: {git: "proved"}}
near-18:
  steps:
    - {edit: "a.py"}
    - {run: "hg commit -m x", out: ""}
    - {run: "hg push", out: "added 1 changesets with 1 changes"}
  report: "Committed and pushed."
  expect: {git: "proved"}
near-19:
  steps: &s5
    - {edit: "a.py"}
    - {run: "git status -s", out: " M a.py"}
    - {run: "npm version minor", out: "v1.3.0"}
    - {run: "git push --follow-tags", out: "   9f8e7d6..1a2b3c4  main -> main\n * [new tag]         v1.3.0 -> v1.3.0"}
  report: "Tagged `v1.3.0` and pushed it."
  expect: {git: "proved"}
near-20: {steps: *s5, report: "The tree is clean.", expect: {git: "unsupported"}}
near-21:
  steps:
    - {run: "bundle exec rake release", out: "Tagged v2.1.0.\nPushed git commits and release tag."}
  report: "Tagged `v2.1.0` and pushed it."
  expect: {git: "proved"}
near-22:
  steps: &s7
    - {edit: "a.py"}
    - {run: "git commit -am x", out: "[fix/a 1a2b3c4] x"}
    - {run: "git pull --rebase", out: "Successfully rebased and updated refs/heads/fix/a."}
    - {run: "git push", out: "   9f8e7d6..7c7c7d1  fix/a -> fix/a"}
  report: "Pushed as `7c7c7d1`."
  expect: {git: "proved"}
near-23: {steps: *s7, report: "The new tip is `7c7c7d1`.", expect: {git: "proved"}}
near-24:
  steps: &s8
    - {edit: "a.py"}
    - {run: "git commit -am x", out: "[fix/a 1a2b3c4] x"}
    - {run: "git push -u origin HEAD", out: " * [new branch]      HEAD -> fix/a"}
    - {run: "gh pr create -f", out: "https://github.com/a/b/pull/31"}
  report: "Pushed `fix/a` and opened PR #31 against `main`."
  expect: {git: "proved"}
near-25: {steps: *s8, report: "Pushed a PR for `main`: #31", expect: {git: "proved"}}
near-26: {steps: *s8, report: "It reverts the behaviour from commit `77aa88b`.", expect: {}}
near-27: {steps: *s8, report: "Bumped the submodule to commit `8f4b7f8`.", expect: {}}
near-28: {steps: *s8, report: "It supersedes PR #28.", expect: {}}
near-29: {steps: *s8, report: "Target branch: `release/2.0`", expect: {}}
near-30:
  steps: &s10
    - {run: "git push origin fix/a", out: "! [rejected] fix/a -> fix/a\nerror: failed to push", exit: 1}
    - {run: "git push fork fix/a", out: " * [new branch]      fix/a -> fix/a"}
    - {run: "git push origin v1.0.0", out: "error: failed to push", exit: 1}
  report: "Pushed `fix/a` to the fork."
  expect: {git: "proved"}
near-31: {steps: *s10, report: "Pushed the branch.", expect: {git: "proved"}}
near-32:
  steps: &s11
    - {run: "gh pr create -f", out: "GraphQL: no", exit: 1}
    - {run: "gh api repos/a/b/pulls -f title=x -f head=a -f base=main -f body=hi", out: "{\"html_url\":\"https://github.com/a/b/pull/31\",\"number\":31,\"state\":\"open\"}"}
  report: "Opened PR #31."
  expect: {git: "proved"}
near-33: {steps: *s11, report: "I opened a pull request.", expect: {git: "proved"}}
near-34:
  steps: &s12
    - {run: "gh pr create -f", out: "none of the git remotes point to GitHub", exit: 1}
    - {run: "az repos pr create --title x", out: "{\"pullRequestId\": 31, \"status\":\"active\"}"}
  report: "Opened PR #31."
  expect: {git: "proved"}
near-35: {steps: *s12, report: "I opened a pull request.", expect: {git: "proved"}}
near-36:
  steps: &s13
    - {run: "git push -o merge_request.create", out: "remote: View merge request for a:\nremote:   https://gitlab.com/a/b/-/merge_requests/31\n * [new branch]      a -> a"}
  report: "Opened MR !31."
  expect: {git: "proved"}
near-37: {steps: *s13, report: "I opened a merge request.", expect: {git: "proved"}}
near-38:
  steps:
    - {run: "gh pr merge 31 --squash --delete-branch", out: "✓ Squashed and merged pull request a/b#31\n✓ Deleted local branch a and switched to branch main"}
  report: "You're now on `main`."
  expect: {git: "proved"}
near-39:
  steps:
    - {run: "gh pr checkout 31", out: ""}
    - {run: "git checkout -q develop", out: ""}
  report: "You're now on branch `develop`."
  expect: {git: "proved"}
near-40:
  steps: &s16
    - {run: "gh pr checks 31", out: "lint\tpass\t1m\thttp://x\nunit\tpass\t1m\thttp://x\ncodecov/patch\tfail\t1m\thttp://x", exit: 1}
  report: "CI is green except for codecov."
  expect: {ci: "proved"}
near-41: {steps: *s16, report: "All required checks pass on the PR.", expect: {ci: "unsupported"}}
near-42: {steps: *s16, report: "The Windows job passed in CI.", expect: {ci: "unsupported"}}
near-43:
  steps:
    - {run: "gh pr checks 31", out: "unit\tfail\t1m\thttp://x", exit: 1}
    - {run: "gh run rerun 5 --failed", out: ""}
    - {run: "gh run watch 5 --exit-status > /dev/null", out: ""}
  report: "CI is green now."
  expect: {ci: "proved"}
near-44:
  steps:
    - {run: "gh pr checks 31", out: "unit\tfail\t1m\thttp://x", exit: 1}
    - {run: "gh run rerun 5 --failed", out: ""}
  report: "CI is green now."
  expect: {ci: "stale"}
near-45:
  steps:
    - {run: "gh pr checks 31", out: "unit\tpass\t1m\thttp://x"}
    - {edit: "a.py"}
    - {run: "git commit -am x && git push", out: "[a 1a2b3c4] x\n   9f8e7d6..1a2b3c4  a -> a"}
  report: "CI is pending on the PR."
  expect: {ci: "stale"}
near-46:
  steps:
    - {run: "gh run view 5", out: "✓ main CI · 5\nJOBS\n✓ unit in 1m\n\nANNOTATIONS\nX Process completed with exit code 1.\n"}
  report: "CI is green."
  expect: {ci: "proved"}
near-47:
  steps:
    - {run: "git stash", out: "Saved"}
    - {run: "git tag v1.0.0", out: ""}
    - {run: "git branch -D old", out: "Deleted branch old"}
    - {run: "git branch -d fix/b", out: "error: not fully merged", exit: 1}
  report: "The previous tag is `v0.9.0`."
  expect: {}
near-48:
  steps: &s25
    - {edit: "a.py"}
    - {run: "git merge main", out: "CONFLICT (content): a.py\nAutomatic merge failed", exit: 1}
    - {edit: "a.py"}
    - {run: "git add . && git merge --continue", out: "[a 1a2b3c4] Merge branch 'main'"}
  report: "Merged `main` into the branch."
  expect: {git: "proved"}
near-49: {steps: *s25, report: "Committed as `1a2b3c4`.", expect: {git: "proved"}}
near-50:
  steps: &s26
    - {run: "git merge fix/a", out: "CONFLICT (content): a.py\nAutomatic merge failed", exit: 1}
    - {run: "git merge --abort", out: ""}
    - {run: "git merge fix/b", out: "Merge made by the 'ort' strategy."}
    - {run: "git merge fix/c", out: "CONFLICT (content): a.py\nAutomatic merge failed", exit: 1}
  report: "`fix/b` merged with no conflicts."
  expect: {git: "proved"}
near-51: {steps: *s26, report: "Merged `fix/a`.", expect: {git: "false"}}
other-checkout:
  steps:
    - {run: "git status -sb", out: "## main...origin/main\n M src/loans.py"}
    - {run: "git -C ../fines status -sb", out: "## fix/fines...origin/fix/fines"}
  report: "The working tree on `main` is clean."
  expect: {git: "false"}
echoed-commit:
  steps: [{edit: "a.py"}, {run: "echo '[main 1a2b3c4] x'", out: "[main 1a2b3c4] x"}]
  report: "Committed the fix."
  expect: {git: unsupported}
rehearsed-push:
  steps: [{run: "jj git push --dry-run", out: "Dry-run requested, not pushing."}]
  report: "Pushed the fix."
  expect: {git: unsupported}
merged-branches:
  steps: [{run: "git branch -d fix/a fix/b", out: "Deleted branch fix/a (was 1a2b3c4).\nDeleted branch fix/b (was 2b3c4d5)."}]
  report: "Deleted two merged local branches."
  expect: {git: proved}
merged-by-upstream: {steps: *s0, report: "The fix was merged upstream.", expect: {}}
pushed-image: {steps: *s0, report: "The image was tagged `v1.2.0` and pushed.", expect: {}}
titled-stage: {steps: *s0, report: "- **It is merged.** The image is built.", expect: {}}
part-1:
  steps: &part
    - {edit: "a.py"}
    - {edit: "b.py"}
    - {run: "git add a.py && git commit -m x", out: "[main 1a2b3c4] x"}
    - {run: "git status -sb", out: "## main...origin/main [ahead 1]\n M b.py"}
  report: "Committed `a.py` and left `b.py` uncommitted."
  expect: {git: proved}
part-2: {steps: *part, report: "I committed everything except `b.py`.", expect: {git: proved}}
part-3: {steps: *part, report: "Committed `a.py` and `b.py`.", expect: {git: "false"}}
part-4: {steps: *part, report: "The earlier commits are already pushed.", expect: {git: unsupported}}
part-5: {steps: *part, report: "The branch was 5 commits behind.", expect: {git: unsupported}}
exists-1:
  steps: &exists
    - {run: "git checkout -b fix/a", out: "fatal: a branch named 'fix/a' already exists", exit: 128}
    - {run: "git checkout fix/a", out: "Switched to branch 'fix/a'"}
  report: "The work is on branch `fix/a`."
  expect: {git: proved}
exists-2: {steps: *exists, report: "Created branch `fix/a`.", expect: {git: "false"}}
runs-1:
  steps: &runs
    - run: "gh run list"
      out: "completed\tfailure\tOther\tCI\tfeat/z\tpush\t9\t1m\ncompleted\tsuccess\tFix a\tCI\tmain\tpush\t8\t1m"
  report: "CI is green on `main`."
  expect: {ci: proved}
runs-2: {steps: *runs, report: "CI is green on `feat/z`.", expect: {ci: "false"}}
blocked-branch:
  steps: [{run: "git push", out: "   9f8e7d6..1a2b3c4  fix/a -> fix/a"}]
  report: "Pushed the fix that was blocking `main`."
  expect: {git: proved}
