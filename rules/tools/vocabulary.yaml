# Words shared by all tools. See docs/tools.md.

# With one of these options, no program is a check.
never: --version --help -h --watch --watch=true --list --dry-run --init --show-config --print-config

# What the words in the name of a task or script mean.
task_words:
  tests: test tests spec specs e2e unittest unittests pytest jest vitest mocha playwright cypress rspec phpunit nextest selftest
  suite: unit integration smoke coverage cov  # tests, unless the name has an unknown word
  lint: lint lints linter linting eslint stylelint markdownlint oxlint biome clippy vet ruff flake8 pylint rubocop shellcheck checkstyle detekt ktlint phpcs credo
  types: type types typecheck typechecks typing tsc tsgo mypy pyright phpstan
  build: build compile assemble bundle
  format: fmt format formatting prettier spotless black
  check: check checks ci verify validate gate gates precommit prepush preflight qa quality
  fix: fix write apply autofix
  joiner: and
  never: watch dev serve server start help list
  action: install clean setup generate gen codegen update sync seed deploy publish release create add remove stop kill show open get fetch download migrate make prepare
  filler: run all local sh full pre commit push project

# Bare words that are folders, where a runner would also take part of a file's name.
folders: src test tests spec specs lib app apps packages e2e unit integration server client __tests__

suffixes:
  python: py pyi
  javascript: js jsx mjs cjs ts tsx mts cts vue svelte astro
  go: go
  rust: rs
  ruby: rb
  php: php
  java: java kt scala
  csharp: cs fs
  c: c cc cpp cxx
  elixir: ex exs
  r: R r
  perl: pl t
  swift: swift
  dart: dart
  shell: sh bash zsh bats ps1

# Programs that run a script, each with the options that make it run inline code instead.
interpreters: {python: -c -, node: -e -p --eval -, tsx: -e, ts-node: -e, bash: -c, sh: -c, zsh: -c, ruby: -e, php: -r, perl: -e, Rscript: -e, pwsh: -c}

# The words that go with a number in a summary line. They are also the names of groups in patterns.
count_words:
  passed: passed pass passing passes succeeded ok
  failed: failed fail failing failure failures error errors errored cancelled interrupted timed invalid
  skipped: skipped skip skips pending ignored
  other: todo xfailed xpassed flaky incomplete
  deselected: deselected filtered excluded
  warnings: warning warnings warn
  total: total tests test run runs examples example doctest doctests property properties
  assertions: assertions assertion expect subtests
  files: files
  files_failed: files_failed

# What may stand before a tool's own line. A group captures the name of the task that printed it.
prefixes:
  - '(?:([^\t]+\t)[^\t]+\t)?\ufeff?\[?\d{4}-\d\d-\d\d[T ][\d:.,]+Z?\]?\s'  # CI logs
  - '(?:(\S+\.(?:log|txt|out|output))[:-])?\d+[:\t→-]'  # grep -n, cat -n
  - '(\S+\.(?:log|txt|out|output)):'  # grep in several logs
  - '##\[error\]|\[(?:INFO|ERROR|WARNING|WARN|info|error|[\d:.]+(?: [AP]M)?)\] '
  - '\[([\w@/:. -]+)\] '  # mise, concurrently
  - '([\w.-]+) +\| '  # docker compose
  - '(#\d+) [\d.]+ '  # docker build
  - '([\w@/.-]+[:#][a-z][\w:-]*): '  # turbo
  - '([\w@/.-]+ (?:test|lint|build|type|check|format)[\w:-]*): '  # pnpm, bun
  - '[│┃] (?:[\w:-]+ › )?'  # lefthook

# After a program that is not defined here, these subcommands are taken for a check.
subcommands: test build compile lint typecheck

# Tried on the last lines of a check that printed no summary of a known tool. Each needs two groups for its count.
last_words:
  passed: '(?i)\b(\d{1,9}) (?:tests? )?(?:passed|passing|succeeded|successful)\b|\bpass(?:ed)?[=:] ?(\d{1,9})\b'
  failed: '(?i)\b(\d{1,9}) (?:tests? )?(?:failed|failing|failures?|errored|errors?)\b|\b(?:fail(?:ed|ures)?|errors?)[=:] ?(\d{1,9})\b'
  faults: '(?i)\b(?:(\d{1,9})|no) (?:violations?|problems?|issues?|errors?|offen[cs]es?|failures?)\b|\berrors: ?(\d{1,9})\b'
  success: '(?i)\[success\]|\b(?:completed|finished|compiled|built) successfully\b|\bbuild (?:complete|succeeded|successful)\b'
