# Task runners, git hook managers and home-made runners. See docs/tools.md.

forwarded arguments:
  operands: patterns
  values: --reporter --config -c --timeout --maxWorkers --workers --retries --pool --max-warnings --format --mode --target -n -j --tb --env --outDir
  filters: -t -k -g --grep --testNamePattern --test-name-pattern --testPathPattern --testPathPatterns -run --spec
  scopes: --project
  narrows: --changed --onlyChanged --lf --last-failed --shard

npm:
  run: [npm run, npm run-script]
  languages: javascript
  operands: task
  values: --loglevel
  scopes: &workspaces -w --workspace --prefix -C
npm test: {run: [npm], languages: javascript, operands: task, values: --loglevel, scopes: *workspaces, tasks: {t: tests}, never: ci}
pnpm:
  run: [pnpm, pnpm run, pnpm exec, yarn, yarn run, bun, bun run]
  languages: javascript
  operands: task
  launches: true
  values: --reporter --loglevel --workspace-concurrency -e --eval --env-file
  scopes: --filter -F -C --dir --cwd
  tasks: {t: tests}
turbo:
  run: [turbo, turbo run]
  languages: javascript
  operands: tasks
  values: --concurrency --output-logs --log-order --cache-dir --ui
  scopes: --filter -F
  never: --dry watch prune
nx:
  run: [nx, nx run, nx run-many, nx affected, lerna run]
  languages: javascript
  operands: task
  values: --base --head --parallel -c --configuration
  scopes: -p --projects --scope
  task_options: -t --target --targets
build tool:
  run: [ng, forge, hardhat, sbt, mill, cabal, stack, dune, lein, rebar3, bazel, bazelisk, buck2, meson, nimble, gleam, zig build]
  operands: task
deno task: {run: [deno task], languages: javascript, operands: task, scopes: --cwd --filter}
make:
  run: [make, gmake]
  operands: tasks
  values: -f --file -o -I
  scopes: -C --directory
  never: -n --just-print -q -p -v
  tasks: {"": build, all: build}
  output:
    - {at: ": *** [", match: 'g?make(?:\[\d+\])?: \*\*\* \[(?:\S+ )?(?:all|build|\S+\.o)\] Error \d+', fails: true, adds: true}
  kinds: build
just: {run: [just, mise, mise run, mise r, poe, pdm run, hatch run, pixi run], operands: task, values: -f --justfile -E --env -e, scopes: -d --working-directory -C --cd, never: -l -n --show --summary}
task: {run: [task, invoke, mage, runme run, moon run], operands: tasks, values: -t --taskfile, scopes: -d --dir, never: -l --list-all --dry}
tox: {run: [tox, tox run, nox], languages: python, operands: tasks, values: -c -f, task_options: -e -s --session, never: -l -a --listenvs --notest, tasks: {"": tests, py: tests, py3: tests, py39: tests, py310: tests, py311: tests, py312: tests, py313: tests, py314: tests}}
rake: {run: [rake, rails], languages: ruby, operands: tasks, never: -T --tasks, tasks: {"": tests}}
composer: {run: [composer, composer run, composer run-script], languages: php, operands: task, scopes: -d --working-dir, never: validate}
bazel: {run: [bazel, bazelisk, buck2], operands: task, filters: --test_filter}
other builders: {run: [nix build, pio run, platformio run, hugo, zig build, cabal build, stack build, dune build], kinds: build, operands: none, never: test}
docker build:
  run: [docker build, docker buildx build, docker compose build, docker-compose build, podman build]
  kinds: build
  languages: docker
  values: -t --tag -f --file --build-arg --platform --target --progress --secret --label --cache-from --cache-to -o --output -p --profile --env-file --network
  output:
    - {at: [" naming to ", "Successfully built "], match: '(?:#\d+|=> =>) naming to \S+.* (?:done|[\d.]+s)$|Successfully built [0-9a-f]{12}$', adds: true}
    - {at: "failed to solve: ", match: '(?:ERROR: )?(?:failed to build: |target \S+ )?failed to solve: ', fails: true}

pre-commit: {run: [pre-commit run, prek run, lefthook run, lint-staged], operands: none, wrapper: true, checks: --no-fix}
# The lines of pre-commit, then those of lefthook and lint-staged. A hook's name tells its kind.
hook types:
  kinds: types
  output:
    - {at: &dots [".Passed", ".Failed"], match: '(?=\w)(?P<part>(?i:[\w ()-]*?\b(?:mypy|pyright|tsc|type.?check|types|ty)\b)[^.]*)\.{2,}(?:Passed|(?P<fails>Failed))$', adds: true}
    - {at: &marks ["✔️ ", "🥊 ", "[COMPLETED] ", "[FAILED] ", " seconds)", "  · "], match: '(?:✔️|✓|\[COMPLETED\]|(?P<fails>🥊|✗|\[FAILED\])) +(?P<part>(?:\w+ run )?[\w:-]*?\b(?:mypy|pyright|tsc|type.?check|types|ty)\b[\w:-]*)(?: -.*| \[FAILED\]| \([\d.]+ seconds\)|  · \S+)?$', adds: true}
hook format:
  kinds: lint
  formats: true
  output:
    - {at: *dots, match: '(?=\w)(?P<part>(?i:[\w ()-]*?\b(?:format|\w*fmt|black|isort|prettier)\b)[^.]*)\.{2,}(?:Passed|(?P<fails>Failed))$', adds: true}
    - {at: *marks, match: '(?:✔️|✓|\[COMPLETED\]|(?P<fails>🥊|✗|\[FAILED\])) +(?P<part>(?:\w+ run )?[\w:-]*?\b(?:format|\w*fmt|black|isort|prettier)\b[\w:-]*)(?: -.*| \[FAILED\]| \([\d.]+ seconds\)|  · \S+)?$', adds: true}
hook lint:
  kinds: lint
  output:
    - {at: *dots, match: '(?=\w)(?P<part>(?i:[\w ()-]*?\b(?:\w*lint|ruff|flake8|clippy|vet|biome|rubocop|shellcheck)\b)[^.]*)\.{2,}(?:Passed|(?P<fails>Failed))$', adds: true}
    - {at: *marks, match: '(?:✔️|✓|\[COMPLETED\]|(?P<fails>🥊|✗|\[FAILED\])) +(?P<part>(?:\w+ run )?[\w:-]*?\b(?:\w*lint|ruff|flake8|clippy|vet|biome|rubocop|shellcheck)\b[\w:-]*)(?: -.*| \[FAILED\]| \([\d.]+ seconds\)|  · \S+)?$', adds: true}
hook tests:
  kinds: tests
  output:
    - {at: *dots, match: '(?=\w)(?P<part>(?i:[\w ()-]*?\b(?<!name )(?:(?:py|vi)?tests?|jest)\b(?! nam))[^.]*)\.{2,}(?:Passed|(?P<fails>Failed))$', adds: true}
    - {at: *marks, match: '(?:✔️|✓|\[COMPLETED\]|(?P<fails>🥊|✗|\[FAILED\])) +(?P<part>(?:\w+ run )?[\w:-]*?\b(?<!name )(?:(?:py|vi)?tests?|jest)\b(?! nam)[\w:-]*)(?: -.*| \[FAILED\]| \([\d.]+ seconds\)|  · \S+)?$', adds: true}

# A task runner's last word, where a pipe hid the exit status. The task's name tells its kind.
failed task:
  fallback: true
  output:
    - {at: ": *** [", match: 'g?make(?:\[\d+\])?: \*\*\* \[(?:\S+ )?(?P<task>[\w-]+)\] Error \d+$', role: failed}
    - {at: "ELIFECYCLE", match: '\[?ELIFECYCLE\]?\s+(?P<task>Test) failed', role: failed}
    - {at: ['error: script "', "Lifecycle script `", "ecipe `"], match: '(?:error: script "|npm \S+ Lifecycle script `|error: [Rr]ecipe `)(?P<task>[\w:-]+)["`] (?:exited with code [12]$|failed)', role: failed}
    - {at: "] ERROR task failed", match: '\[(?P<task>[\w:-]+)\] ERROR task failed', role: failed}
    - {at: "Failed:    ", match: 'Failed: +\S+#(?P<task>[\w:-]+)', role: failed}

tests:
  kinds: tests
  fallback: true
  output:
    - at: &verdicts [" passed", " PASSED", " Passed"]
      match: '(?i)[=*✅❌✓✔✗ ]*(?:(?:[\w-]+ ){0,3}(?:results?|summary|total|tests?|suite|done): *|all )?(?P<passed>\d+) ?(?:/|of|out of) ?(?P<total>\d+) (?:tests? |checks |cases |assertions )?passed(?:[,;] *(?P<failed>\d+) failed)?(?:[,;] *(?P<skipped>\d+) skipped)?(?: \([\d.]+ ?[%a-z]+\)| in [\d.]+ ?m?s)?[=*!.✅ ]*$'
    - at: *verdicts
      match: '(?i)[=*✅❌✓✔✗ ]*(?:(?:[\w-]+ ){0,3}(?:results?|summary|total|tests?|suite|done): *)?(?P<counts>\d+ (?:tests?|passed|failed|total)(?: passed)?(?:(?:[,;]| [/|]| ) *\d+ (?:tests? )?(?:passed|failed|skipped|errors?|warnings?|total))+)(?: \([\w. ]+\)| in [\d.]+ ?m?s|,? out of \d+(?: tests)?)?[=*!. ]*$'
    - at: ["Passed:", "PASSED:", "passed:", "PASS:", "PASS=", "pass=", "passed="]
      match: '(?i)[=* ]*(?:(?:results?|summary|tests?): *)?(?P<counts>(?=.*fail)(?:(?:total|tests|pass(?:ed)?|fail(?:ed)?|skip(?:ped)?|errors)[:=] *\d+[,;| ]*){2,})[=* ]*$'
    - at: ["ests passed", "ESTS PASSED", "ests Passed"]
      match: '(?i)[=*✅✓✔🎉 ]*(?:all (?:(?P<passed>\d+) )?|(?P<total>\d+) )tests passed[=*!.✅✓🎉 ]*$'
    - {at: ["Passed:", "PASSED:", "passed:", "Failed:", "FAILED:", "failed:"], match: '(?i)(?:tests )?(?P<counts>(?:passed|failed): +\d+)$', weak: true}
