# Each action by the git subcommands, gh subcommands, words in a `gh api` call and service tools that perform it,
# with the output that shows success or failure when the exit status is hidden.
commit:
  git: commit, cherry-pick, revert
  service: git_commit, push_files, create_or_update_file
  failure: 'nothing to commit|no changes added to commit|nothing added to commit|failed to write commit|pre-commit.*(?:failed|exited)|^fatal: |hook.*[Ff]ailed|^- hook id: '
push:
  git: push
  service: git_push
  success: '[0-9a-f]{7}\.\.\.?[0-9a-f]{7,} +\S+ -> |\* \[new (?:branch|tag)\] +\S+ -> (?!origin/)|Everything up-to-date'
  failure: '\[(?:remote )?rejected\]|failed to push|^fatal: '
merge:
  git: merge, pull
  service: git_merge
  success: '^Fast-forward|^Merge made by|^Already up.to.date'
  failure: '^CONFLICT|Automatic merge failed|^fatal: |^Aborting'
rebase:
  git: rebase, pull --rebase
  success: 'Successfully rebased|is up to date'
  failure: '^CONFLICT|could not apply|cannot rebase'
tag:
  git: tag
  gh: release create
  service: git_tag, create_release
  failure: '^fatal: (?:tag|Failed)'
branch:
  git: branch, checkout -b, checkout -B, switch -c, switch -C, switch --create, worktree add
  service: create_branch, git_create_branch
  success: 'Switched to a new branch|Preparing worktree'
  failure: '^fatal: .*(?:already exists|cannot lock)'
delete_branch:
  git: branch -d, branch -D, branch --delete, worktree remove, push --delete
stage:
  git: add
  service: git_add
  failure: '^fatal: (?:pathspec|Unable)'
stash:
  git: stash
unstash:
  git: stash pop, stash apply
switch:
  git: checkout, switch, reset, restore, clean
nothing:
  git: stash list, stash show, stash drop, stash clear, tag -d, tag --delete
open_pull_request:
  gh: pr create
  service: create_pull_request, create_merge_request
  success: 'https?://\S+/(?:pull|merge_requests)/\d+'
  failure: 'create failed|aborted: |GraphQL: |HTTP 4\d\d'
merge_pull_request:
  gh: pr merge
  api: /merge
  service: merge_pull_request
  success: '[Mm]erged pull request|already merged|MERGED|failed to delete local branch|already (?:used by worktree|checked out)'
  failure: 'not mergeable|GraphQL: |HTTP 4\d\d'
close_pull_request:
  gh: pr close
  service: update_pull_request closed
open_issue:
  gh: issue create
  service: create_issue, issue_write create
  success: 'https?://\S+/issues/\d+'
  failure: 'GraphQL: |HTTP 4\d\d|could not add'
close_issue:
  gh: issue close
  api: state=closed
  service: update_issue closed, issue_write closed
  success: 'Closed issue|already closed'
comment:
  gh: pr comment, issue comment, pr review, pr edit, issue edit, pr ready
  api: resolveReviewThread, /comments, /replies, /reviews, addPullRequestReview, body=
  service: add_issue_comment, create_comment, create_pull_request_review, pull_request_review_write, update_pull_request
