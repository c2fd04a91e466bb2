# How commands make a failure known.

# These are never suspected without an error line, even where one could not have been seen.
rarely_fail: cd pushd popd pwd export local declare set unset echo printf mkdir head tail tee sleep date

# These always say why they fail, so they succeeded if their errors were shown and there are none.
explain_themselves: >-
  rmdir mktemp touch cat wc sort uniq cut tr nl column ls sed awk cp mv rm ln chmod install basename dirname find du stat
  source .

# These also start an error line with their name, but may fail without one.
name_themselves: grep rg diff jq curl wget tar unzip patch kill xargs tree ssh scp rsync

# Subcommands of git that never fail without `fatal:` or one of the lines below.
git_explains: add status log show branch checkout switch restore rm mv tag reset worktree remote stash

# How the lines start that show a subcommand's failure.
git_failures:
  add: [The following paths are ignored, "error: unable to index", "error: open("]
  commit:
    [nothing to commit, nothing added to commit, no changes added to commit, husky - pre-commit, husky - commit-msg,
     Aborting commit, "error: gpg failed", "error: pathspec", "error: Committing is not possible"]
  push: ["error: failed to push", " ! [rejected]", " ! [remote rejected]"]
  pull: ["CONFLICT (", "error: cannot pull", "error: Your local changes"]
  merge: ["CONFLICT (", "error: Your local changes", "merge: "]
  rebase: ["CONFLICT (", "error: cannot rebase"]
  cherry-pick: ["CONFLICT ("]
  apply: ["error: patch failed", "error: corrupt patch", "error: No valid patches"]
  stash: ["CONFLICT (", "error: Your local changes", "error: pathspec", "error: could not", No stash entries]
  checkout: &switching ["error: pathspec", "error: Your local changes", "error: The following untracked", "error: you need to"]
  switch: *switching
  restore: ["error: pathspec", "error: path "]
  rm: ["error: the following file"]
  branch: ["error: branch", "error: the branch", "error: The branch", "error: cannot delete", "error: Cannot delete"]
  tag: ["error: tag"]
  remote: ["error: remote", "error: No such remote"]

# The shell gives up on the rest of the script after one of these. zsh takes `===` for a command to look up.
aborts: [syntax error, parse error, unexpected EOF, unmatched, no matches found, bad substitution, unbound variable, "= not found"]
