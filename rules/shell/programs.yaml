# What programs do to files. A program that is not here may change any file.
# Commands are separated by commas; a subcommand that is not listed has the role of its parent.

roles:
  # They only look, and run none of the project's code.
  looks: >-
    cd, pushd, popd, dirs, pwd, export, local, declare, readonly, typeset, set, unset, shopt, setopt, read, shift, true, false, :,
    test, [, [[, ((, let, exit, return, break, continue, which, whereis, where, type, command, hash, alias, env, printenv,
    whoami, id, groups, hostname, uname, sw_vers, arch, nproc, uptime, date, cal, locale, tty, ps, pgrep, pidof, pstree, top,
    jobs, lsof, netstat, ss, ifconfig, free, vm_stat, df, du, stat, file, readlink, realpath, basename, dirname, seq, expr,
    bc, yes, tr, rev, fold, fmt, xargs, man, tput, clear, md5, md5sum, shasum, sha1sum, sha256sum, sha512sum, cksum, base64,
    ldd, otool, nm, objdump, readelf, identify, ffprobe, pdfinfo, mdls, mdfind, locate, cloc, tokei, scc, journalctl, dmesg,
    lscpu, lsblk, lsb_release, getent, nvidia-smi, dig, nslookup, host, ping, pbpaste, json.tool, zipinfo, pkg-config, ulimit,
    git status, git log, git diff, git blame, git annotate, git shortlog, git describe, git rev-parse, git rev-list, git reflog,
    git ls-tree, git ls-remote, git cat-file, git show-ref, git show-branch, git for-each-ref, git merge-base, git merge-tree,
    git name-rev, git check-ignore, git check-attr, git diff-tree, git diff-index, git diff-files, git range-diff, git cherry,
    git count-objects, git fsck, git whatchanged, git verify-commit, git help, git var, git symbolic-ref, git stash list,
    git stash show, git worktree list, git submodule status, git lfs ls-files, git lfs status,
    npm ls, npm list, npm view, npm info, npm show, npm outdated, npm why, npm explain, npm whoami, npm root, npm prefix,
    npm search, npm config get, npm config list, npm pkg get, pnpm ls, pnpm list, pnpm why, pnpm view, pnpm info,
    pnpm outdated, pnpm root, yarn list, yarn why, yarn info, bun pm ls, bun outdated, node -v, npm -v, pnpm -v, yarn -v,
    bun -v, python -V, ruby -v, php -v, java -version, pip list, pip show, pip freeze, pip check, pip index, uv tree,
    uv pip list, uv pip show, uv pip freeze, uv python list, uv tool list, poetry show, conda list, gem list, bundle list,
    bundle show, bundle info, composer show, cargo tree, cargo metadata, cargo search, rustup show, go env, go list, go doc,
    go version, go mod graph, go mod why, go mod verify, dotnet list, dotnet --info, dotnet --list-sdks, mise ls, mise tasks,
    mise which, mise current, apt list, apt-cache, dpkg -l, dpkg -L, dpkg -s, defaults read, crontab -l

  # They act, but change no working file.
  harmless: >-
    mkdir, rmdir, mktemp, kill, pkill, killall, fuser, sleep, wait, disown, trap, sync, umask, open, xdg-open, code, pbcopy,
    say, nc, http, grpcurl, redis-cli, psql, mysql, mongosh, sqlite3, pg_isready, ssh, ssh-add, deactivate, activate,
    git add, git commit, git push, git fetch, git init, git notes, git gc, git prune, git update-ref, git update-index,
    git hash-object, git stash drop, git stash clear, git worktree, npm publish, npm login, npm config, cargo publish,
    go mod download, twine, pip, uv pip, uv tool, pipx install, rustup

  # Clients of a service: they only look when a verb of `looking_verbs` follows, and are harmless otherwise.
  client: >-
    gh, glab, docker, docker compose, docker-compose, podman, kubectl, helm, systemctl, launchctl, service, brew, apt,
    apt-get, aws, gcloud, az, flyctl, fly, heroku, tmux

  # Exceptions to a parent's role.
  unlisted: >-
    gh pr checkout, gh repo clone, gh run download, gh release download, glab mr checkout, docker run, docker cp, podman run,
    git stash pop, git stash apply, git stash branch, aws s3 cp, aws s3 sync, tmux send-keys, uv pip compile, pip download

  prints: echo, printf
  concatenates: cat
  reads: >-
    head, tail, nl, less, more, bat, batcat, tac, wc, diff, colordiff, cmp, comm, cut, paste, column, uniq, xxd, od, hexdump,
    strings, zcat, bzcat, xzcat, zless
  sorts: sort
  queries: jq, yq
  greps: grep, egrep, fgrep, ggrep, zgrep
  greps_folder: rg, ag, ack, fd, fdfind, git grep
  lists: ls, ll, dir, tree, eza, exa, lsd, git ls-files
  finds: find
  seds: sed, gsed
  awks: awk, gawk, mawk
  python: python, pypy, py
  node: node, bun, tsx, ts-node
  perl: perl, ruby
  sources: source, .
  tees: tee, sponge
  substitutes: sd
  moves: mv, git mv, hg mv, hg rename, svn mv, svn move
  copies: cp, ln, install, rsync, scp
  removes: rm, unlink, trash, rimraf, shred, hg rm, hg remove, svn rm, svn delete
  touches: touch, truncate
  sets_mode: chmod, chown, chgrp
  downloads: curl
  fetches: wget
  archives: tar, unzip
  patches: patch, git apply, apply_patch, applypatch
  checks_out: git checkout, git switch
  restores: git restore
  stashes: git stash
  resets: git reset
  untracks: git rm
  cleans: git clean
  shows: git show
  lists_or_sets: git branch, git tag, git config, git remote
  rewrites_manifest: go mod tidy, go mod edit, go mod init, npm init, cargo init, uv init

# Commands that edit this file when they are given a package.
manifests:
  package.json: >-
    npm install, npm i, npm add, npm uninstall, npm remove, npm rm, npm version, npm pkg set, npm init, pnpm add, pnpm install,
    pnpm i, pnpm remove, pnpm rm, yarn add, yarn remove, bun add, bun install, bun remove
  pyproject.toml: uv add, uv remove, uv init, poetry add, poetry remove, pdm add, pdm remove, rye add
  Pipfile: pipenv install, pipenv uninstall
  Cargo.toml: cargo add, cargo remove, cargo rm, cargo init
  go.mod: go get, go mod tidy, go mod edit, go mod init
  Gemfile: bundle add, bundle remove
  composer.json: composer require, composer remove

# Options that take a value, where it could be taken for a path or a subcommand.
valued:
  head, tail: -n -c --lines --bytes
  nl: -b -n -s -v -w
  bat, batcat: -l -r --language --line-range --style
  diff, colordiff: -U -x -I -L --label --exclude
  cut, paste: -d -f -c -b
  column: -s -c
  xxd, od, hexdump, strings: -l -s -n -N -A -t -j
  sort: -k -t -o -S -T
  jq, yq: --arg --argjson --slurpfile --rawfile --indent -o
  grep, egrep, fgrep, ggrep, zgrep, git grep: -e -f -m -A -B -C -d --regexp --include --exclude --exclude-dir --max-count
  rg, ag, ack: >-
    -e -f -m -A -B -C -g -t -T -r -M -j --regexp --glob --iglob --type --type-not --max-count --max-depth --context
    --replace --sort --color
  fd, fdfind: -e -t -d -E --extension --type --max-depth --exclude
  tree, eza, exa: -L -I -P
  sed, gsed: -e -f --expression --file
  awk, gawk, mawk: -F -v -f -i
  python, pypy, py: -c -W -X
  node, bun, tsx, ts-node: -e -p -r --eval --print --require --import --cwd
  perl, ruby: -e -E -M -I
  sd: -f -n --flags
  mv, cp, ln: -t -S
  install: -t -m -o -g
  rsync: -e --exclude --include --exclude-from
  scp: -i -P -o -F
  touch, truncate: -s -t -d -r
  curl: -o -H -d -X -u -w -A -b -c -e -F -m -T -x -D --output --header --data --data-raw --request
  wget: -O -P -o -T -t --output-document
  git checkout, git switch: -b -B -c -C --create --orphan
  git restore: -s --source
  git stash: -m --message
  npm, pnpm, yarn: --prefix -C --dir --cwd
  uv, poetry: --directory -C
  gh, glab: -R --repo
  docker compose, docker-compose: -f -p --file --profile

looking_verbs: >-
  view list ls status checks diff watch search ps images logs inspect info show get describe top stats port config
  history is-active is-enabled capture-pane
listing_options: -l --list --get --get-all --get-regexp --contains --merged --no-merged --points-at get-url show
# Deleting these changes nothing in the project.
caches: __pycache__ *.pyc *.pyo .DS_Store .pytest_cache
# How the names end of files that only set variables when they are sourced.
environment_files: activate env .envrc .env.local .env.test rc profile nvm.sh conda.sh sdkman-init.sh asdf.sh

# For scripts in the command itself. These modules use neither the project's code nor the network.
plain_modules: >-
  json sys os re math pathlib collections itertools functools datetime time csv ast glob hashlib base64 textwrap string
  statistics random uuid difflib io typing tomllib yaml xml html struct pprint platform unicodedata fs fs/promises path util
  crypto readline
# Python with none of these in its text touches no file.
python_file_words: >-
  open read_ write_ touch unlink rename remove os.replace shutil rmtree copy move subprocess spawn fileinput runpy exec eval
  __import__ system chdir symlink save to_csv to_json to_parquet to_excel to_pickle imwrite extractall
# Modules and functions through which Python may change any file.
python_escapes: subprocess pty fileinput runpy exec eval __import__ os.system os.popen os.chdir os.symlink shutil.unpack_archive
# Methods that write the file given as their first argument.
python_savers: save savefig savez savetxt to_csv to_json to_parquet to_excel to_pickle imwrite extractall
node_reads: readFileSync readFile createReadStream Bun.file Deno.readTextFile
node_writes: writeFileSync writeFile createWriteStream outputFileSync writeJsonSync openSync Bun.write Deno.writeTextFile
node_appends: appendFileSync appendFile truncateSync
node_deletes: unlinkSync unlink rmSync rm
node_moves: renameSync rename
node_copies: copyFileSync copyFile cpSync symlinkSync
