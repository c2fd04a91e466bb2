# Words in a gh, glab or curl call, or in a service tool's name and arguments, that make it a look at CI.
ci_calls: pr checks, run list, run view, run watch, ci status, ci list, ci get, ci view, statusCheckRollup, /actions/runs,
  check-runs, /actions/workflows, /pipelines
ci_reruns: run rerun, workflow run, ci retry, ci run, /rerun
ci_tools: workflow_run, workflow_job, check_run, pull_request_status, get_status, pipeline, actions_list, actions_get
# With one of these, another tool's command does nothing.
idle: --dry-run, --help, --no-git, echo, printf
# A name that starts with one of these and a slash is a branch.
remotes: origin, upstream
branch_folders: feat, feature, features, fix, bugfix, hotfix, chore, refactor, release, perf, wip, improve, dependabot,
  renovate, claude, codex, cursor, copilot
# A branch of this name is one in the code.
keywords: if, else, elif, elsif, default, case, catch, except, rescue, finally, none, some, nil, null, ok, err, true, false
