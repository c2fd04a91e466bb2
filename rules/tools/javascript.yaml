# See docs/tools.md.

jest:
  run: [jest, react-scripts test]
  operands: patterns
  kinds: tests
  languages: javascript
  values: -c --config -w --maxWorkers --reporters --testTimeout --env --coverageDirectory --outputFile --rootDir --testPathIgnorePatterns
  filters: -t --testNamePattern --testPathPattern --testPathPatterns
  scopes: --selectProjects
  narrows: -o --onlyChanged --onlyFailures --findRelatedTests --changedSince --shard
  never: --listTests --showConfig --clearCache --watchAll=true
  output:
    - {at: "● ", match: '● (?P<name>.+ › .+)$', role: failed}
    - {at: "● ", match: '● (?!Console|Validation|Deprecat|Cannot log|Test suite failed)(?P<name>.+)$', role: failed, weak: true}
    - {at: "FAIL ", match: 'FAIL (?:\S+ )?\S+\.[cm]?[jt]sx?(?: \([\d.]+ m?s\))?$', role: failed, files: true}
    - {at: "Test Suites: ", match: 'Test Suites: +(?P<counts>(?:\d+ \w+, )*)(?:\d+ of )?(?P<total>\d+) total$', files: true}
    - {at: "Tests: ", match: 'Tests: +(?P<counts>(?:\d+ \w+, )*\d+ total)$'}
    - {at: "No tests found, ", match: 'No tests found, exiting with code (?:0|(?P<fails>1))', empty: true}
vitest:
  run: [vitest, vitest run]
  operands: patterns
  kinds: tests
  languages: javascript
  values: -c --config --reporter --pool --environment --testTimeout --maxWorkers --outputFile --exclude --mode --retry --bail
  filters: -t --testNamePattern
  scopes: --project --dir --root -r
  narrows: --changed --shard
  never: watch dev list bench init --ui
  output:
    - {at: "FAIL  ", match: 'FAIL  +(?:\|\S+\| +|\S+  )?(?P<name>\S+\.[cm]?[jt]sx?(?: > .+)?)(?: \[ .+ \])?$', role: failed}
    - {at: [" tests)", " test)", " tests |"], match: '[✓❯] (?:\|\S+\| +|\S+  )?(?P<part>\S+) +\((?P<counts>\d+ tests?(?: \| \d+ \w+)*)\)', role: passed}
    - {at: "Test Files  ", match: 'Test Files  +(?P<counts>\d+ \w+(?: \| \d+ \w+)*) \((?P<total>\d+)\)$', files: true}
    - {at: "Tests  ", match: 'Tests  +(?:(?P<counts>\d+ [a-z ]+(?: \| \d+ [a-z ]+)*) \(\d+\)|(?P<empty>no tests))$'}
    - {at: "Errors  ", match: 'Errors  +\d+ errors?$', fails: true, weak: true}
    - {at: "No test files found", match: 'No test files found, exiting with code (?:0|(?P<fails>1))', empty: true}
mocha:
  run: [mocha, _mocha]
  kinds: tests
  languages: javascript
  values: -r --require -R --reporter -t --timeout --config --ui --extension --exclude --ignore
  filters: -g --grep -f --fgrep
  output:
    - {at: ["  1) ", "  2) ", "  3) ", "  4) ", "  5) ", "  6) ", "  7) ", "  8) ", "  9) "], match: '\d+\) (?!.* › |.*Test::)(?P<name>.+?):?$', role: failed, weak: true}
    - {at: " passing (", match: '(?P<passed>\d+) passing \(\d+\w+\)$'}
    - {at: " pending\n", match: '(?P<skipped>\d+) pending$', weak: true, aside: true}
    - {at: " failing\n", match: '(?P<failed>\d+) failing$'}
node:test:
  run: [node, tsx]
  needs: --test
  kinds: tests
  languages: javascript
  values: --import --require -r --loader --test-reporter --test-reporter-destination --test-concurrency --test-timeout --env-file
  filters: --test-name-pattern
  narrows: --test-only --test-shard
  output:
    - {at: "✖ ", match: '✖ (?P<name>\S.*) \([\d.]+ms\)$', role: failed}
    - {at: ["# pass ", "ℹ pass "], match: '[#ℹ] pass +(?P<passed>\d+)$', weak: true}
    - {at: ["# fail ", "ℹ fail "], match: '[#ℹ] fail +(?P<failed>\d+)$'}
    - {at: ["# cancelled ", "ℹ cancelled "], match: '[#ℹ] cancelled (?P<failed>\d+)$', weak: true, aside: true}
    - {at: ["# skipped ", "ℹ skipped "], match: '[#ℹ] skipped (?P<skipped>\d+)$', weak: true, aside: true}
bun test:
  run: [bun test]
  operands: patterns
  kinds: tests
  languages: javascript
  values: --timeout --preload --rerun-each --reporter --reporter-outfile --coverage-reporter --env-file --max-concurrency
  filters: -t --test-name-pattern
  scopes: --cwd
  narrows: --only
  output:
    - {at: "(fail) ", match: '\(fail\) (?P<name>.+?)(?: \[[\d.]+m?s\])?$', role: failed}
    - {at: " pass\n", match: '(?P<passed>\d+) pass$', weak: true}
    - {at: " skip\n", match: '(?P<skipped>\d+) skip$', weak: true, aside: true}
    - {at: " todo\n", match: '(?P<todo>\d+) todo$', weak: true, aside: true}
    - {at: " filtered out\n", match: '(?P<deselected>\d+) filtered out$', weak: true, aside: true}
    - {at: " fail\n", match: '(?P<failed>\d+) fail$'}
    - {at: [" error\n", " errors\n"], match: '\d+ errors?$', fails: true, weak: true}
    - {at: " expect() calls", match: '(?:\d+ snapshots, )?(?P<assertions>\d+) expect\(\) calls$', weak: true, aside: true}
    - {at: [" test across ", " tests across "], match: 'Ran (?P<total>\d+) tests? across (?P<files>\d+) files?\.', weak: true, aside: true}
deno test:
  run: [deno test]
  kinds: tests
  languages: javascript
  values: -c --config --reporter
  filters: --filter
  when: {--no-run: types}
  output:
    - {at: " ... FAILED (", match: '(?P<name>.+) \.\.\. FAILED \(\d+\w+\)$', role: failed}
    - {at: ["ok | ", "FAILED | "], match: '(?:ok|(?P<fails>FAILED)) \| (?P<counts>\d+ passed.*) \(\w+\)$'}
playwright:
  run: [playwright test]
  operands: patterns
  kinds: tests
  languages: javascript
  values: -c --config --reporter --workers -j --timeout --retries --repeat-each --trace --output --max-failures --grep-invert
  filters: -g --grep
  scopes: --project
  narrows: --last-failed --only-changed --shard
  never: --ui
  output:
    - {at: [" test using ", " tests using "], match: 'Running \d+ tests? using \d+ worker', role: part}
    - {at: " › ", match: '(?:\[.+\] › )?\S+:\d+:\d+ › ', role: entry}
    - {at: " › ", match: '\d+\) (?P<name>(?:\[.+\] › )?\S+:\d+:\d+ › .+?)[ ─]*$', role: failed, weak: true}
    - {at: " failed\n", match: '(?P<failed>\d+) failed$', weak: true, alone: true}
    - {at: " interrupted\n", match: '\d+ interrupted$', fails: true, weak: true}
    - {at: " flaky\n", match: '(?P<flaky>\d+) flaky$', weak: true}
    - {at: " skipped\n", match: '(?P<skipped>\d+) skipped$', weak: true, alone: true}
    - {at: " passed (", match: '(?P<passed>\d+) passed \([\d.]+(?:ms|s|m|h)\)$'}
cypress:
  run: [cypress run]
  quotes: mocha
  kinds: tests
  languages: javascript
  values: -b --browser -c --config -C --config-file -e --env -r --reporter
  filters: -s --spec
  output:
    - {at: ["All specs passed!", "%)  "], match: '(?:✔ +All specs passed!|(?P<fails>✖) +\d+ of \d+ failed \(\d+%\)) +\S+ +\d+ +(?:(?P<passed>\d+)|-) +(?:(?P<failed>\d+)|-) +(?:(?P<pending>\d+)|-) +(?:(?P<skipped>\d+)|-)'}
other javascript runners: {run: [ava, jasmine, tap, uvu, karma start, ng test], kinds: tests, languages: javascript, filters: -m --match --filter}

eslint:
  run: [eslint, next lint, ng lint, eslint_d]
  kinds: lint
  languages: javascript
  silent: true
  values: -c --config --ext -f --format --max-warnings --rule --ignore-pattern --cache-location -o
  writes: --fix
  output:
    - {at: "  error  ", match: '\d+:\d+ +error  +\S', role: failed}
    - {at: " problem", match: '(?:✖|⚠) \d+ problems? \((?P<counts>\d+ errors?, \d+ warnings?)\)$'}
    - {at: "too many warnings", match: 'ESLint found too many warnings', fails: true}
    - {at: "No ESLint warnings or errors", match: '✔ No ESLint warnings or errors'}
biome:
  run: [biome check, biome lint, biome ci]
  kinds: lint
  languages: javascript
  values: &biome --config-path --max-diagnostics --diagnostic-level --reporter --only --skip
  writes: --write --fix --apply --apply-unsafe
  output:
    - {at: "Checked ", match: 'Checked (?P<files>\d+) files? in \d+\S+ (?:No fixes|Fixed \d+)'}
    - {at: [" error.\n", " errors.\n"], match: 'Found (?P<failed>\d+) errors?\.$', weak: true}
    - {at: [" warning.\n", " warnings.\n"], match: 'Found (?P<warnings>\d+) warnings?\.$', weak: true, aside: true}
    - {at: "Some errors were emitted", match: '[×✖] Some errors were emitted while ', fails: true}
biome format: {run: [biome format], kinds: lint, languages: javascript, formats: true, values: *biome, writes: --write --fix}
oxlint:
  run: [oxlint]
  kinds: lint
  languages: javascript
  values: -c --config -D -A -W -f --format --max-warnings --tsconfig
  writes: --fix
  output:
    - {at: [" warning and ", " warnings and "], match: 'Found (?P<warnings>\d+) warnings? and (?P<failed>\d+) errors?\.$'}
prettier:
  run: [prettier, oxfmt]
  kinds: lint
  formats: true
  needs: --check -c -l --list-different --write -w
  values: --config --ignore-path --log-level --parser --plugin
  writes: --write -w
  output:
    - {at: "All matched files use ", match: 'All matched files use (?:Prettier code style!|the correct format)'}
    - {at: "Code style issues found", match: '(?:\[warn\] )?Code style issues found in (?:(?P<files_failed>\d+) files|the above)', fails: true}
stylelint: {run: [stylelint], like: eslint, kinds: lint, languages: css, silent: true, values: -c --config -f --formatter --max-warnings, writes: --fix}
markdownlint:
  run: [markdownlint, markdownlint-cli, markdownlint-cli2]
  kinds: lint
  languages: markdown
  silent: true
  values: -c --config -i --ignore --disable
  writes: --fix -f
  output:
    - {at: " MD0", match: '\S+:\d+(?::\d+)? (?:error )?MD0\d\d/', role: failed}
    - {at: "Summary: ", match: 'Summary: (?P<failed>\d+) (?:error\(s\)|issues? in \d+ files?)$'}
deno lint: {run: [deno lint], kinds: lint, languages: javascript, values: -c --config, writes: --fix}
deno fmt: {run: [deno fmt, dprint fmt], kinds: lint, languages: javascript, formats: true, values: -c --config, checks: --check}

tsc:
  run: [tsc, vue-tsc, tsgo]
  kinds: types build
  languages: javascript
  silent: true
  values: --target -t --module -m --moduleResolution --lib --outDir --jsx --types --rootDir --tsBuildInfoFile
  scopes: -p --project
  when: {--noEmit: types}
  never: -w -v --showConfig --listFilesOnly --clean
  output:
    - {at: "error TS", match: '(?:\S.*?(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+: ', role: failed}
    - {at: [" error in ", " errors in "], match: 'Found (?P<failed>\d+) errors? in (?:(?P<files_failed>\d+) files\.|the same file, starting at: \S+|\S+:\d+)$'}
    - {at: [" error.\n", " errors.\n"], match: 'Found (?P<failed>\d+) errors?\.$', weak: true}
svelte-check:
  run: [svelte-check]
  kinds: types
  languages: javascript
  values: --tsconfig --threshold --output
  scopes: --workspace
  output:
    - {at: "svelte-check found ", match: 'svelte-check found (?P<counts>\d+ errors? and \d+ warnings?)'}
    - {at: " FILES_WITH_PROBLEMS", match: '\d+ COMPLETED (?P<files>\d+) FILES (?P<failed>\d+) ERRORS (?P<warnings>\d+) WARNINGS'}
deno check: {run: [deno check, astro check, nuxi typecheck, nuxt typecheck, flow check], kinds: types, languages: javascript, values: -c --config}

node --check: {run: [node], needs: --check -c, kinds: build, languages: javascript, silent: true}
vite:
  run: [vite build, vitepress build, electron-vite build]
  kinds: build
  languages: javascript
  values: -c --config -m --mode --outDir --base -l --logLevel
  output:
    - {at: "✓ built in ", match: '✓ built in [\d.]+ ?m?s?'}
    - {at: ["error during build:", "Build failed in "], match: 'error during build:|[✗x] Build failed in ', fails: true, adds: true}
webpack:
  run: [webpack, webpack-cli, rspack]
  kinds: build
  languages: javascript
  values: -c --config --mode --env -o
  never: serve watch -w
  output:
    - {at: " compiled ", match: '(?:\S+ \()?(?:webpack|Rspack) [\d.]+\)? compiled (?:successfully|with (?P<counts>\d+ \w+(?: and \d+ \w+)?))'}
esbuild:
  run: [esbuild]
  kinds: build
  languages: javascript
  never: --serve
  output:
    - {at: "✘ [ERROR] ", match: '✘ \[ERROR\] ', role: failed}
    - {at: "⚡ Done in ", match: '⚡ Done in \d+m?s$'}
tsup:
  run: [tsup, tsdown]
  kinds: build
  languages: javascript
  values: --format -d --out-dir --config --target
  output:
    - {at: ["Build success in ", "Build complete in "], match: '(?:(?:ESM|CJS|IIFE|DTS) ⚡️? Build success|✔ Build complete) in \d+ms$', adds: true}
    - {at: [" Build failed\n", " Build error\n"], match: '(?:ESM|CJS|IIFE|DTS) Build (?:failed|error)$', fails: true, adds: true}
next:
  run: [next build]
  kinds: build
  languages: javascript
  output:
    - {at: "Compiled successfully", match: '(?:✓ )?Compiled successfully(?: in [\d.]+\w+|\.)?$', weak: true}
    - {at: ["(Static)  ", "(Dynamic)  "], match: '[○ƒλ] +\((?:Static|Dynamic)\)  +(?:prerendered|server-rendered)', adds: true}
    - {at: ["Failed to compile.", "Build error occurred", "Build failed because of", "build worker exited", "Export encountered "], match: 'Failed to compile\.$|Export encountered (?:an )?errors? on |> Build (?:error occurred|failed because of)|(?:⨯ )?Next\.js build worker exited with code', fails: true, adds: true}
astro:
  run: [astro build]
  kinds: build
  languages: javascript
  output:
    - {at: " page(s) built in ", match: '(?:[\d:]+ )?\[build\] (?P<files>\d+) page\(s\) built in '}
    - {at: "[build] Complete!", match: '(?:[\d:]+ )?\[build\] Complete!$'}
bun build:
  run: [bun build]
  kinds: build
  languages: javascript
  values: --outdir --outfile --target --format -e --external
  output:
    - {at: "error: Could not resolve", match: 'error: Could not resolve: "', role: failed}
    - {at: "Bundled ", match: 'Bundled \d+ modules? in \d+ms$'}
other bundlers: {run: [rollup, parcel build, ng build, nuxt build, nuxi build, nest build, react-scripts build, docusaurus build, deno compile], kinds: build, languages: javascript, operands: none, never: -w}
