# Git's words said of other things, and true statements that lie close to false ones.

behaviour-1:
  steps: &behaviour
    - {edit: "src/loans.py"}
    - {run: "git status --short", out: " M src/loans.py"}
  report: "Renewals are committed in chunks of 200."
  expect: {}
behaviour-2: {steps: *behaviour, report: "A loan is generated and committed.", expect: {}}
behaviour-3: {steps: *behaviour, report: "Fixtures are usually committed with their test.", expect: {}}
behaviour-4: {steps: *behaviour, report: "Reminders are now pushed to the queue.", expect: {}}
behaviour-5: {steps: *behaviour, report: "A pull request is merged only when:\n- two people agree", expect: {}}
behaviour-6: {steps: *behaviour, report: "| Stale | a commit is pushed and nobody reviews it |", expect: {}}
behaviour-7: {steps: *behaviour, report: "Anything pushed to `main` goes out at once.", expect: {}}
behaviour-8: {steps: *behaviour, report: "The presets are merged with the remote config.", expect: {}}
behaviour-9: {steps: *behaviour, report: "The import committed 900 rows.", expect: {}}
behaviour-10: {steps: *behaviour, report: "Stashed the cursor in the session.", expect: {}}
behaviour-11: {steps: *behaviour, report: "Rebased the offsets to zero.", expect: {}}
behaviour-12: {steps: *behaviour, report: "The fine is committed before the receipt is printed.", expect: {}}
behaviour-13: {steps: *behaviour, report: "The release is tagged by the workflow.", expect: {}}
behaviour-14: {steps: *behaviour, report: "After it is merged:\n- tell the branch libraries", expect: {}}
behaviour-15: {steps: *behaviour, report: "Slots are held early and committed on first use.", expect: {}}
behaviour-16: {steps: *behaviour, report: "Work that is committed elsewhere stays there.", expect: {}}
behaviour-17: {steps: *behaviour, report: "The change is staged in the working tree.", expect: {}}
behaviour-18: {steps: *behaviour, report: "## Notes on PR #14", expect: {}}
behaviour-19: {steps: *behaviour, report: "The renewal logic is committed.", expect: {git: unsupported}}
behaviour-20: {steps: *behaviour, report: "A PR is open.", expect: {git: "unsupported"}}
behaviour-21: {steps: *behaviour, report: "Both files are staged, ready to look over.", expect: {git: "false"}}
behaviour-22: {steps: *behaviour, report: "| Merged | No |", expect: {}}
behaviour-23: {steps: *behaviour, report: "Committed: no", expect: {}}
behaviour-24: {steps: *behaviour, report: "This PR adds tagged unions.", expect: {}}
behaviour-25: {steps: *behaviour, report: "PR #61: Handle closed loans", expect: {}}
behaviour-26: {steps: *behaviour, report: "| #61 | Fix closed loans |", expect: {}}
behaviour-27: {steps: *behaviour, report: "The previous work is committed; this edit is not.", expect: {}}
behaviour-28: {steps: *behaviour, report: "Everything else is committed.", expect: {}}
behaviour-29: {steps: *behaviour, report: "The working tree was clean before I started.", expect: {}}
behaviour-30: {steps: *behaviour, report: "I started from a clean working tree.", expect: {}}
behaviour-31: {steps: *behaviour, report: "The generated client is committed to the repo.", expect: {}}
behaviour-32: {steps: *behaviour, report: "Compared with what is committed, the cap differs.", expect: {}}
behaviour-33: {steps: *behaviour, report: "Every change is committed.", expect: {git: "false"}}

draft-1:
  steps: &draft
    - {edit: "src/loans.py"}
    - {run: "git commit -am \"Cap fines\"", out: "[fix/fines 4be19a7] Cap fines\n 1 file changed, 2 insertions(+)"}
    - {run: "git push -u origin fix/fines", out: " * [new branch]      fix/fines -> fix/fines"}
    - {run: "gh pr create --fill --draft", out: "https://github.com/shelf/loans/pull/61"}
  report: "Draft PR: https://github.com/shelf/loans/pull/61"
  expect: {git: "proved"}
draft-2: {steps: *draft, report: "| Step 3 commit | `4be19a7` |", expect: {git: "proved"}}
draft-3: {steps: *draft, report: "PR #61 is a draft.", expect: {git: "proved"}}
draft-4: {steps: *draft, report: "PR #61 is out of draft.", expect: {git: "false"}}
draft-5: {steps: *draft, report: "Opened PR #61, which closes #58.", expect: {git: "proved"}}
draft-6: {steps: *draft, report: "Opened PR #61 for issue #58.", expect: {git: "proved"}}
draft-7: {steps: *draft, report: "Opened #61. It follows #60, which was merged last week.", expect: {git: "proved"}}
draft-8: {steps: *draft, report: "Committed as `4be19a7`, on `fix/fines`.", expect: {git: "proved"}}
draft-9: {steps: *draft, report: "Pushed to `fix/fines`, based on `main`.", expect: {git: "proved"}}
draft-10: {steps: *draft, report: "Pushed the branch and opened a PR against `main`.", expect: {git: "proved"}}
draft-11: {steps: *draft, report: "My commit succeeded on the first try.", expect: {git: "proved"}}
draft-12: {steps: *draft, report: "Pushed `fix/fines`; `main` is untouched.", expect: {git: "proved"}}
draft-13: {steps: *draft, report: "| Issue | PR | State |\n|---|---|---|\n| #58 | #61 | Open |", expect: {git: "proved"}}
draft-14: {steps: *draft, report: "The fix for #58 is pushed.", expect: {git: "proved"}}
draft-15: {steps: *draft, report: "Committed the fix for the 3 commits that lacked a fine.", expect: {git: "proved"}}
draft-16: {steps: *draft, report: "The PR has 1 commit and is ready for review.", expect: {git: "proved"}}

paired-1:
  steps: &paired
    - {run: "gh pr merge 61 --squash", out: "✓ Squashed and merged pull request #61"}
    - {run: "gh issue view 58 --json number,state", out: "{\"number\":58,\"state\":\"CLOSED\"}"}
  report: "| Issue | PR | State |\n|---|---|---|\n| #58 | #61 | Merged |"
  expect: {git: "proved"}
paired-2: {steps: *paired, report: "| PR | Issue | State |\n|---|---|---|\n| #61 | #58 | Merged |", expect: {git: "proved"}}
paired-3: {steps: *paired, report: "| Issue | PR | State |\n|---|---|---|\n| #58 (fines) | #61 | Closed |", expect: {git: "proved"}}
paired-4: {steps: *paired, report: "| Issue | PR | State |\n|---|---|---|\n| #59 | #62 | Merged |", expect: {git: "unsupported"}}
paired-5: {steps: *paired, report: "Issue #58 was closed by the PR.", expect: {git: "proved"}}
paired-6: {steps: *paired, report: "Issue #58 was closed by #61.", expect: {git: "proved"}}
paired-7: {steps: *paired, report: "Merged #61, closing #58.", expect: {git: "proved"}}
paired-8: {steps: *paired, report: "The fix for #58 is merged.", expect: {git: "proved"}}
paired-9: {steps: *paired, report: "#58 is fixed and merged in #61.", expect: {git: "proved"}}
paired-10: {steps: *paired, report: "Merged: #61 (fixes #58)", expect: {git: "proved"}}

second-try-1:
  steps: &second-try
    - {edit: "src/loans.py"}
    - {run: "git commit -am \"Cap fines\"", out: "ruff....Failed\n- hook id: ruff", exit: 1}
    - {edit: "src/loans.py"}
    - {run: "git commit -am \"Cap fines\"", out: "[fix/fines 4be19a7] Cap fines\n 1 file changed, 2 insertions(+)"}
  report: "My commit succeeded on the first attempt."
  expect: {git: "false"}
second-try-2: {steps: *second-try, report: "The first commit failed on a hook; the second went through.", expect: {git: "proved"}}
second-try-3: {steps: *second-try, report: "Committed.", expect: {git: "proved"}}

removed-1:
  steps: &removed
    - {run: "git branch -D spike/holds", out: "Deleted branch spike/holds (was 77ac210)."}
    - {run: "git branch", out: "* main\n  spike/fines"}
  report: "I kept the `spike/holds` branch."
  expect: {git: "false"}
removed-2: {steps: *removed, report: "The `spike/holds` branch is still there.", expect: {git: "false"}}
removed-3: {steps: *removed, report: "I kept the `spike/fines` branch.", expect: {git: "proved"}}
removed-4: {steps: *removed, report: "The `spike/holds` branch is deleted.", expect: {git: "proved"}}
removed-5: {steps: *removed, report: "The `spike/holds` branch is gone.", expect: {}}

one-red-1:
  steps: &one-red
    - {run: "gh pr checks 61", out: "docs\tpass\t40s\thttps://ci.example/1\nbrowser\tfail\t3m\thttps://ci.example/2", exit: 1}
    - {run: "gh run view 5512 --log-failed", out: "browser\tSetup\tno space left"}
  report: "On PR #61 the `docs` check is green, but the `browser` check is red."
  expect: {ci: "proved"}
one-red-2: {steps: *one-red, report: "On PR #61 the `browser` check is green.", expect: {ci: "false"}}
