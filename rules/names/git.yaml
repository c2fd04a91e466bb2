# Each action by the git subcommands, gh subcommands, words in a `gh api` call and service tools that perform it,
# with the output that shows success or failure when the exit status is hidden.
# `tools` are other commands that perform it, and `relayed` is what a script prints when it does.
commit:
  git: commit, cherry-pick, revert
  tools: jj commit, jj describe, hg commit, sl commit, svn commit, fossil commit, p4 submit, gt create, gt modify,
    cz commit, cz bump, npm version patch, npm version minor, npm version major, standard-version, release-it
  relayed: '^\[[^\]\s]+ [0-9a-f]{7,40}\] '
  service: git_commit, push_files, create_or_update_file
  failure: 'nothing to commit|no changes added to commit|nothing added to commit|failed to write commit|pre-commit.*(?:failed|exited)|^fatal: |hook.*[Ff]ailed|^- hook id: '
push:
  git: push
  tools: jj git push, hg push, sl push, svn commit, gt submit, git review, git town sync, release-it
  relayed: '^To \S+\n.{0,3}(?:[0-9a-f]{7,40}\.\.|\[new )|^Pushed git commits'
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
  tools: hg tag, cz bump, npm version patch, npm version minor, npm version major, standard-version, release-it,
    changeset tag
  relayed: '^Tagged v?\d|New tag: |Created tag v?\d|\[new tag\] +\S+ -> '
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
  api: '/pulls -'
  tools: az repos pr create, tea pr create, tea pulls create, hub pull-request, gt submit, sl pr submit,
    -o merge_request.create, codecommit create-pull-request
  service: create_pull_request, create_merge_request
  success: 'https?://\S+/(?:pull|merge_requests)/\d+'
  failure: 'create failed|aborted: |GraphQL: |HTTP 4\d\d'
merge_pull_request:
  gh: pr merge
  api: /merge
  tools: tea pr merge, tea pulls merge, gt merge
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
