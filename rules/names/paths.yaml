# What a path says about its file. The language names are those of tools/.
documents: md mdx mdc rst txt adoc log pdf png jpg jpeg gif svg README CHANGELOG LICENSE CODEOWNERS .gitignore mkdocs.yml
data: json jsonc jsonl yaml yml toml ini cfg conf env xml sql prisma graphql proto html csv snap golden j2 jinja hbs tmpl
plain_extensions: go java php swift scala dart lua sql css scss html json toml xml csv proto vue svelte py ts tsx js md yml
writing_words: gen write fix init install new scaffold sync migrat apply patch export build convert update upgrade
  create setup bump extract unzip tar checkout switch merge pull rebase reset cherry stash add
writing_labels: create creating write writing generating saving updating overwrite  # at the start of a line of output
wrote_words: created written wrote generated updated saved installed copied exported added dumped rewrote regenerated
denials: not no never would could cannot can't failed unable error skip skipped skipping already dry-run dry
feeders: xargs -exec  # they hand files to another program
pagers: cat head tail bat sed nl
dry_options: --dry-run --dryrun --pretend --check
frozen_options: --frozen-lockfile --frozen --immutable --locked --no-save --no-package-lock -g --global
output_options: -o --out --output --outfile --output-file -out
measurers: wc cksum md5sum sha1sum sha256sum shasum cloc tokei  # they open a file without showing it
agent_folders: .claude .codex .cursor .gemini
note_folders: .claude .codex .cursor .gemini .planning .plans plans memory thoughts
note_names: plan todo notes progress scratch handoff memory
test_folders: test tests __tests__ spec e2e testdata
test_names: test_* *_test.* *.test.* *.spec.* *_spec.* *Test.* *Tests.* conftest.py *.bats
lockfiles: go.sum *.lock *.lockb *.lockfile *[-.]lock.* npm-shrinkwrap.json Package.resolved
manifests: go.mod requirements.txt CMakeLists.txt build.gradle build.gradle.kts gradle.properties
generated: node_modules __pycache__ .venv venv dist target .git .pytest_cache .next coverage
# Build output, caches and backups: to delete one is no change to the project.
disposable: build _build obj out DerivedData .build .dart_tool .gradle .terraform .tox .cache .mypy_cache .ruff_cache
  .turbo .nuxt .stack-work .zig-cache zig-out cmake-build-* htmlcov .coverage *.egg-info *.bak *.orig *.rej *.tmp *.o
languages:
  python: py pyi pyx pyproject.toml setup.cfg pytest.ini tox.ini
  javascript: js jsx mjs cjs ts tsx mts cts vue svelte astro css scss package.json tsconfig.json
  go: go go.mod
  rust: rs Cargo.toml
  java: java kt kts scala gradle pom.xml
  csharp: cs csproj fs sln
  c: c h cc cpp cxx hpp CMakeLists.txt
  ruby: rb rake Gemfile
  php: php
  r: r
  elixir: ex exs
  swift: swift
  dart: dart
  perl: pl pm
  shell: sh bash bats
# `verbs` rewrite all the files. `locking` verbs may rewrite the last one, the lock file.
package_managers:
  npm: {verbs: add uninstall remove update version, files: package.json package-lock.json, locking: install i dedupe}
  pnpm: {verbs: add remove update up, files: package.json pnpm-lock.yaml, locking: install i dedupe}
  yarn: {verbs: add remove upgrade up, files: package.json yarn.lock, locking: install dedupe}
  bun: {verbs: add remove update, files: package.json bun.lock bun.lockb}
  uv: {verbs: add remove version, files: pyproject.toml uv.lock, locking: lock}
  poetry: {verbs: add remove version, files: pyproject.toml poetry.lock, locking: lock update}
  cargo: {verbs: add remove, files: Cargo.toml Cargo.lock, locking: update generate-lockfile}
  go: {verbs: get tidy, files: go.mod go.sum}
  bundle: {verbs: add remove, files: Gemfile Gemfile.lock, locking: update install lock}
  composer: {verbs: require remove, files: composer.json composer.lock, locking: update}
  pdm: {verbs: add remove, files: pyproject.toml pdm.lock, locking: lock update}
  pipenv: {verbs: uninstall, files: Pipfile Pipfile.lock, locking: lock update}
  flutter: {verbs: add remove, files: pubspec.yaml pubspec.lock, locking: upgrade}
  dart: {verbs: add remove, files: pubspec.yaml pubspec.lock, locking: upgrade}
  mix: {verbs: deps.update deps.unlock, files: mix.lock}
  pod: {verbs: install update, files: Podfile.lock}
  swift: {verbs: update resolve, files: Package.resolved}
  nix: {verbs: update lock, files: flake.lock}
  helm: {verbs: update, files: Chart.lock}
# What formatters and fixers print: a file that they changed, how many, or that there was none.
formatter_output:
  path: ['^(?:reformatted|Fixing|Formatted|Rewriting) (\S+\.\w+)$']
  visited: ['^(\S+\.\w+) \d+ms$']  # changed, if the files that were not are marked: older versions list all alike
  count: ['\b(\d{1,9}) files? reformatted', '\bFixed (\d{1,9})(?: of \d+)? files?']
  nothing: ['\bleft unchanged', '\(unchanged\)', 'No fixes applied', 'All checks passed', 'no offenses detected']
trunks: main master trunk develop
# What a package manager prints when it has nothing to do.
idle_output: [up to date, up-to-date, Locking 0 packages, No dependencies to install, Nothing to modify in lock file]
