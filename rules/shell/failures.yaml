# How commands make a failure known.

# These always say why they fail, in a line that starts with their name.
explain_themselves: >-
  cd pushd popd pwd export local declare set unset echo printf mkdir rmdir mktemp touch cat head tail tee wc sort uniq cut
  tr nl column ls sed awk cp mv rm ln chmod install sleep date basename dirname find jq du stat source .

# These also name themselves in an error, but may fail without one.
name_themselves: grep rg diff curl wget tar unzip patch kill xargs tree ssh scp rsync

# Lines that show how a git subcommand ended, by how they start. `fatal:` and `error:` belong to any of them.
git:
  failed:
    add: ["fatal: pathspec", "The following paths are ignored"]
    commit: [nothing to commit, nothing added to commit, no changes added to commit, husky - pre-commit, husky - commit-msg, Aborting commit]
    push: ["error: failed to push", " ! [rejected]", " ! [remote rejected]", "fatal: The current branch"]
    pull: ["CONFLICT (", "error: cannot pull", "fatal: Not possible to fast-forward", "fatal: Need to specify how"]
    merge: ["CONFLICT (", "fatal: Not possible to fast-forward"]
    rebase: ["CONFLICT (", "error: cannot rebase"]
    cherry-pick: ["CONFLICT ("]
    checkout: ["error: pathspec", "fatal: a branch named"]
    switch: ["fatal: invalid reference", "fatal: a branch named"]
  # These never fail without one of those lines.
  explain_themselves: add status log show branch checkout switch restore rm mv fetch tag reset worktree remote stash
