# JVM, .NET, Ruby, PHP, C and C++, R, Elixir, Perl, Swift, Dart and shell. See docs/tools.md.

maven:
  run: [mvn, mvnw]
  concludes: true
  kinds: build
  languages: java
  operands: tasks
  values: -P -T -s -rf
  filters: -Dtest -Dit.test
  scopes: -pl --projects -f
  tasks: {test: tests build, package: tests build, verify: tests build, install: tests build, test-compile: build}
  drops: {-DskipTests -Dmaven.test.skip: tests}
  output:
    - {at: ["BUILD SUCCESS\n", "BUILD FAILURE"], match: 'BUILD (?:SUCCESS|(?P<fails>FAILURE))$'}
surefire:
  kinds: tests
  languages: java
  output:
    - {at: "Scanning for projects", match: 'Scanning for projects\.\.\.$', role: start}
    - {at: "<<< ", match: '(?!Tests run)(?P<name>\S+) +(?:-- )?Time elapsed: .* <<< (?:FAILURE|ERROR)!', role: failed}
    - {at: "Tests run: ", match: '(?P<counts>Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+), Time elapsed: .* in (?P<part>\S+)$', role: passed}
    - {at: "Tests run: ", match: '(?P<counts>Tests run: \d+, +Failures: \d+(?:, Errors: \d+)?(?:, Skipped: \d+)?)(?:, Flakes: \d+)?$', adds: true}
gradle:
  run: [gradle, gradlew]
  concludes: true
  kinds: build
  languages: java
  operands: tasks
  values: -x --exclude-task --console --warning-mode --max-workers
  filters: --tests
  scopes: -p --project-dir
  tasks: {build: build tests, check: tests, jar: build, classes: build}
  drops: {-x=test --exclude-task=test: tests}
  never: -m --continuous -t
  output:
    - {at: ["BUILD SUCCESSFUL", "BUILD FAILED"], match: 'BUILD (?:SUCCESSFUL|(?P<fails>FAILED)) in \d'}
gradle test:
  kinds: tests
  languages: java
  output:
    - {at: " FAILED\n", match: '(?P<name>\w[\w.$]* > .+) FAILED$', role: failed}
    - {at: " completed, ", match: '(?P<total>\d+) tests? completed, (?P<counts>\d+ failed(?:, \d+ skipped)?)$'}
sbt: {run: [sbt, ant, mill, lein], languages: java, operands: tasks}
javac:
  run: [javac, kotlinc]
  kinds: build types
  languages: java
  silent: true
  values: -d -cp -classpath --class-path -sourcepath --release -source -target -encoding
  never: -version
  output:
    - {at: [".java:", "e: file:"], match: '\S+\.java:(?:\d+: error:|\[\d+,\d+\]) |e: file:\S+\.kts?:\d+', role: failed}

dotnet test:
  run: [dotnet test]
  kinds: tests
  languages: csharp
  values: &dotnet -c --configuration -f --framework -v --verbosity -l --logger -o --output -r --runtime --results-directory --collect
  filters: --filter
  never: --list-tests -t
  output:
    - {at: "  Failed ", match: 'Failed (?P<name>\S.*) \[[<\d][\w .]*s\]$', role: failed}
    # .NET speaks the user's language, and keeps the order of the counts.
    - {at: [".dll (", ".dll\n", "!  - Failed: "], match: '\w[\w ]*[!！] *[-–] *[^:：]+[:：] +(?P<failed>\d+)[,，、][^:：]+[:：] +(?P<passed>\d+)[,，、][^:：]+[:：] +(?P<skipped>\d+)[,，、][^:：]+[:：] +\d+(?:.* - (?P<part>\S+\.dll.*))?', adds: true}
    - {at: "Test summary: ", match: 'Test summary: (?P<counts>total: \d+, failed: \d+, succeeded: \d+, skipped: \d+)'}
    - {at: "Test Run ", match: 'Test Run (?:Successful|(?P<fails>Failed|Aborted))\.$'}
    - {at: "Total tests: ", match: 'Total tests: \d+$', weak: true, follows: true}
    - {at: ["Passed: ", "Failed: ", "Skipped: "], match: '(?P<counts>(?:Passed|Failed|Skipped): \d+)$', weak: true, follows: true}
    - {at: "No test matches the given", match: 'No test matches the given testcase filter', empty: true}
    # The detailed logger in Portuguese.
    - {at: "Aprovados: ", match: 'Aprovados: (?P<passed>\d+)$'}
    - {at: "Com falha: ", match: 'Com falha: (?P<failed>\d+)$', follows: true}
dotnet build:
  run: [dotnet build, dotnet publish, dotnet pack, msbuild]
  kinds: build types
  languages: csharp
  values: *dotnet
  output:
    - {at: ["error CS", "error MSB", "error NU"], match: '\S.*: error (?:CS|MSB|NU)\d+: ', role: failed}
    - {at: ["Build succeeded", "Build FAILED", "Build failed with"], match: 'Build (?:succeeded|(?P<fails>FAILED|failed))(?:\.|(?: with (?P<counts>\d+ \w+\(s\).*?))? in [\d.,]+s)$'}
    - at: [Warning(s), Aviso(s), Warnung(en), Avertissement(s), Advertencia(s), 個の警告, 个警告, 個警告, " upozornění\n", " Uyarı\n"]
      match: '(?P<warnings>\d+) (?:\w+\(\w+\)|\w*警告|upozornění|Uyarı)$'
      weak: true
    - {at: ["  Avvisi: ", "  경고 ", "  Предупреждений: ", "  Ostrzeżenia: "], match: '\w+:? (?P<warnings>\d+)개?$', weak: true}
    - {at: [Error(s), Erro(s), Erreur(s)], match: '(?P<failed>\d+) Err\w+\(s\)$'}
    - {at: [" Fehler\n", " Errores\n", " エラー\n", 个错误, 個錯誤, " Hata\n"], match: '(?P<failed>\d+) \w+$', weak: true}
    - {at: ["  Errori: ", "  오류 ", "  Ошибок: ", "  Liczba błędów: ", "  Počet chyb: "], match: '(?:\w+ )?\w+:? (?P<failed>\d+)개?$', weak: true}
dotnet format: {run: [dotnet format], kinds: lint, languages: csharp, formats: true, silent: true, values: *dotnet, checks: --verify-no-changes}

rspec:
  run: [rspec]
  kinds: tests
  languages: ruby
  values: -f --format -r --require -o --out --seed --order -I
  filters: -e --example -t --tag
  narrows: --only-failures --next-failure
  output:
    - {at: "rspec ./", match: 'rspec \./\S+ # (?P<name>.+)$', role: failed}
    - {at: [" examples, ", " example, "], match: '(?P<counts>\d+ examples?, \d+ failures?(?:, \d+ pending)?)(?P<fails>, \d+ errors? occurred outside of examples)?$'}
minitest:
  run: [rails test]
  kinds: tests
  languages: ruby
  values: --seed
  filters: -n --name
  output:
    - {at: "#test_", match: '(?P<name>[\w:]+#test_\S+?)(?: \[\S+\])?:$', role: failed}
    - {at: " assertions, ", match: '(?P<counts>\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips)$'}
sorbet: {run: [srb tc, srb typecheck], kinds: types, languages: ruby}
rubocop:
  run: [rubocop, standardrb]
  kinds: lint
  languages: ruby
  values: -c --config -f --format --only --except
  writes: -a -A --autocorrect --autocorrect-all --fix
  output:
    - {at: " inspected, ", match: '(?P<files>\d+) files? inspected, (?:no offenses detected|(\d+) offenses? detected, \2 offenses? corrected|(?P<failed>\d+) offenses? detected)'}
syntax check: {run: [ruby, perl], needs: -c -wc -cw, kinds: build}

phpunit:
  run: [phpunit, pest, paratest, artisan test, php artisan test]
  kinds: tests
  languages: php
  values: -c --configuration --bootstrap --log-junit -d
  filters: --filter --group
  scopes: --testsuite
  never: --list-tests
  output:
    - {at: "Test::", match: '\d+\) (?P<name>[\w\\]+Test::\w+)', role: failed, weak: true}
    - {at: "OK (", match: 'OK \((?P<counts>\d+ tests?, \d+ assertions?)\)$'}
    - {at: ", Assertions: ", match: '(?P<counts>Tests: \d+, Assertions: \d+.*)\.$'}
    - {at: " assertions)", match: 'Tests: +(?P<counts>\d+ \w+(?:, \d+ \w+)* \(\d+ assertions\))$'}
    - {at: "No tests executed!", match: 'No tests executed!$', empty: true}
phpstan:
  run: [phpstan, phpstan analyse, phpstan analyze, psalm]
  kinds: types lint
  languages: php
  values: -c --configuration -l --level --memory-limit --error-format
  output:
    - {at: "[OK] No errors", match: '\[OK\] No errors$'}
    - {at: "[ERROR] Found ", match: '\[ERROR\] Found (?P<failed>\d+) errors?$'}
phpcs:
  run: [phpcs]
  kinds: lint
  languages: php
  silent: true
  output:
    - {at: "A TOTAL OF ", match: 'A TOTAL OF (?P<failed>\d+) ERRORS? AND (?P<warnings>\d+) WARNINGS? '}
pint: {run: [pint], kinds: lint, languages: php, formats: true, checks: --test}
php -l:
  run: [php]
  needs: -l
  kinds: build lint
  languages: php
  output:
    - {at: ["No syntax errors detected in ", "Errors parsing "], match: '(?:No syntax errors detected in|(?P<fails>Errors parsing)) (?P<part>\S+)$', adds: true, files: true}

ctest:
  run: [ctest]
  quotes: googletest
  kinds: tests
  languages: c
  operands: none
  values: -j -C -E --timeout --preset
  filters: -R --tests-regex -L
  scopes: --test-dir
  narrows: --rerun-failed
  never: -N --show-only
  output:
    - {at: ["***Failed", "***Exception", "***Timeout"], match: '\d+/\d+ Test +#\d+: (?P<name>\S+) \.*\*\*\*(?:Failed|Exception|Timeout)', role: failed}
    - {at: "***Skipped", match: '\d+/\d+ Test +#\d+: \S+ \.*\*\*\*Skipped', role: skipped}
    - {at: "% tests passed", match: '\d+% tests passed(?:, (?P<failed>\d+) tests? failed)? out of (?P<total>\d+)$'}
    - {at: "No tests were found!!!", match: 'No tests were found!!!', empty: true}
googletest:
  kinds: tests
  languages: c
  output:
    - {at: "[  FAILED  ] ", match: '\[  FAILED  \] (?P<name>[\w/]+\.[\w/]+)', role: failed}
    - {at: " ran. (", match: '\[=+\] (?P<total>\d+) tests? from \d+ test \w+ ran', weak: true, aside: true}
    - {at: "[  PASSED  ] ", match: '\[  PASSED  \] (?P<passed>\d+) tests?\.$'}
    - {at: "[  SKIPPED ] ", match: '\[  SKIPPED \] (?P<skipped>\d+) tests?, listed', weak: true, aside: true}
    - {at: "[  FAILED  ] ", match: '\[  FAILED  \] (?P<failed>\d+) tests?, listed'}
cc:
  run: [gcc, g++, cc, c++, clang, clang++]
  kinds: build types
  languages: c
  silent: true
  values: -o -I -L -D -l -x -include -isystem -framework
  never: -E -dumpversion -dumpmachine
  output:
    - {at: " error: ", match: '\S+\.(?:c|cc|cpp|cxx|h|hpp|m|mm):\d+:\d+: (?:fatal )?error: |(?:collect2|clang\S*): error: (?:ld returned|linker command)', role: failed}
cmake:
  run: [cmake]
  needs: --build
  kinds: build
  languages: c
  values: --config -j --parallel --preset -t --target
  when: {--target=test -t=test: tests}
  never: --target=clean -t=clean
  output:
    - {at: "[100%] Built target ", match: '\[100%\] Built target ', adds: true}
ninja:
  run: [ninja, meson]
  kinds: build
  languages: c
  operands: tasks
  values: -j -k
  scopes: -C
  tasks: {"": build, all: build}
  never: -t -n
  output:
    - {at: "ninja: ", match: 'ninja: (?:no work to do|(?P<fails>build stopped))'}
clang-format: {run: [clang-format], like: cc, kinds: lint, languages: c, formats: true, silent: true, needs: -n -i --dry-run --Werror, writes: -i}
clang-tidy: {run: [clang-tidy, cppcheck], like: cc, kinds: lint, languages: c, values: -p, writes: --fix}

testthat:
  kinds: tests
  languages: r
  output:
    - {at: ["Failure (", "Error ("], match: '(?:── |-- )?(?:Failure|Error) \(\S+\.[Rr]:[\d:]+\S?\): (?P<name>.+?)[ ─-]*$', role: failed}
    - {at: "[ FAIL ", match: '\[ (?P<counts>FAIL \d+ \| WARN \d+ \| SKIP \d+ \| PASS \d+) \]'}
exunit:
  run: [mix test]
  kinds: tests
  languages: elixir
  values: --seed --exclude --include --max-failures
  filters: --only
  narrows: --failed --stale
  output:
    - {at: ") test ", match: '\d+\) (?P<name>test .+ \([\w.]+\))$', role: failed}
    - {at: [" failure\n", " failures\n", " failure, ", " failures, "], match: '(?P<counts>(?:\d+ (?:doctests?|propert(?:y|ies)|tests?), )+\d+ failures?(?:, \d+ (?:excluded|skipped|invalid))*)$'}
mix format: {run: [mix format], kinds: lint, languages: elixir, formats: true, silent: true, checks: --check-formatted}
mix credo: {run: [mix credo], kinds: lint, languages: elixir}
ansible-lint: {run: [ansible-lint], kinds: lint, languages: yaml}
mix: {run: [mix], languages: elixir, operands: task, tasks: {dialyzer: types}}
bats: {run: [bats], like: exunit, kinds: tests, languages: shell, values: -F --formatter -j --jobs, filters: -f --filter --filter-tags, never: -c --count}
tap:
  kinds: tests
  fallback: true
  output:
    - {at: "not ok ", match: 'not ok \d+ (?:- )?(?!.*# TODO)(?P<name>.+)$', role: failed}
    - {at: &oks ["ok 1", "ok 2", "ok 3", "ok 4", "ok 5", "ok 6", "ok 7", "ok 8", "ok 9"], match: '(?:not )?ok \d+ .*# (?i:skip|todo)', role: skipped}
    - {at: *oks, match: 'ok \d+(?: |$)', role: passed}
    - {at: "1..", match: '1\.\.(?P<planned>[1-9]\d*)$', role: plan}
prove:
  run: [prove]
  quotes: tap
  kinds: tests
  languages: perl
  values: -I -j
  output:
    - {at: "Failed test '", match: '# +Failed test ''(?P<name>.+)''$', role: failed}
    - {at: "Files=", match: 'Files=(?P<files>\d+), Tests=(?P<assertions>\d+), ', weak: true, aside: true}
    - {at: "Result: ", match: 'Result: (?:PASS|(?P<fails>FAIL)|(?P<empty>NOTESTS))$', weak: true}
swift test:
  run: [swift test]
  kinds: tests
  languages: swift
  values: -c --configuration --skip
  filters: --filter
  scopes: --package-path
  output:
    - {at: "tests' started at ", match: 'Test Suite ''(?:All|Selected) tests'' started', role: start}
    - {at: "' failed (", match: 'Test [Cc]ase ''(?P<name>.+)'' failed \(', role: failed}
    - {at: "Executed ", match: 'Executed (?P<total>\d+) tests?, with (?:(?P<skipped>\d+) tests? skipped and )?(?P<failed>\d+) failures? \(', grows: true}
    - {at: "** TEST ", match: '\*\* TEST (?:SUCCEEDED|(?P<fails>FAILED)) \*\*'}
swift testing:
  kinds: tests
  languages: swift
  output:
    - {at: "Test run with ", match: '\S+ +Test run with (?:(?P<passed>[1-9]\d*) tests? (?:in \d+ suites? )?passed|(?P<fails>.* failed)) after '}
swift build:
  run: [swift build, swiftc]
  kinds: build types
  languages: swift
  operands: none
  scopes: --package-path --target --product
  output:
    - {at: ": error: ", match: '\S+\.swift:\d+:\d+: error: ', role: failed}
    - {at: ["Build complete! (", "** BUILD "], match: 'Build complete! \(|\*\* BUILD (?:SUCCEEDED|(?P<fails>FAILED)) \*\*'}
xcodebuild: {run: [xcodebuild], languages: swift, operands: tasks, values: -destination -configuration -sdk -derivedDataPath -resultBundlePath -project -workspace, scopes: -scheme -target, filters: -only-testing, never: -list -version -showBuildSettings -showdestinations, tasks: {"": build, archive: build}}
swiftlint: {run: [swiftlint, swiftlint lint], like: swift build, kinds: lint, languages: swift, values: --config, writes: --fix}
dart test:
  run: [dart test, flutter test]
  kinds: tests
  languages: dart
  values: -r --reporter -j -p -d
  filters: -n --name -N --plain-name -t --tags
  output:
    - {at: " [E]\n", match: '[\d:]+ \+\d+(?: ~\d+)? -\d+: (?P<name>.+) \[E\]$', role: failed}
    - {at: [" tests passed!", ": Some tests failed.", ": All tests skipped."], match: '[\d:]+ \+(?P<passed>\d+)(?: ~(?P<skipped>\d+))?(?: -(?P<failed>\d+))?: (?:All (?:other )?tests|Some tests) \w+[.!]$'}
dart analyze:
  run: [dart analyze, flutter analyze]
  kinds: lint types
  languages: dart
  output:
    - {at: ["error • ", "error - "], match: 'error [•-] .*\.dart:\d+:\d+ [•-] ', role: failed}
    - {at: ["No issues found!", " found. (ran in "], match: 'No issues found!|(?P<failed>\d+) issues? found\. \(ran in '}
dart format: {run: [dart format], kinds: lint, languages: dart, formats: true, values: -o --output -l, checks: --set-exit-if-changed}
flutter build: {run: [flutter build, dart compile], kinds: build, languages: dart, operands: none}

bash -n: {run: [bash, sh, zsh], needs: -n, kinds: build, languages: shell, silent: true}
shellcheck:
  run: [shellcheck]
  kinds: lint
  languages: shell
  silent: true
  values: -e --exclude -s --shell -S --severity -f --format -P
  output:
    - {at: [" SC1", " SC2", " SC3", "[SC"], match: '\^[-^]* SC\d{4}|\S+:\d+:\d+: \w+: .* \[SC\d{4}\]$', role: failed}
shfmt: {run: [shfmt], kinds: lint, languages: shell, formats: true, silent: true, needs: -d -l -w, values: -i -ln, writes: -w}
actionlint:
  run: [actionlint]
  kinds: lint
  languages: yaml
  silent: true
  values: -ignore -config-file -format
  never: -version
  output:
    - {at: ["[syntax-check]", "[expression]", "[shellcheck]", "[action]", "[runner-label]", "[events]", "[job-needs]", "[matrix]", "[permissions]", "[if-cond]"], match: '\S+\.ya?ml:\d+:\d+: .* \[[a-z-]+\]$', role: failed}
yamllint: {run: [yamllint], kinds: lint, languages: yaml, silent: true, values: -c -d -f}
hadolint: {run: [hadolint], kinds: lint, languages: docker, silent: true, values: -c --ignore}
terraform validate: {run: [terraform validate, tofu validate, tflint], kinds: lint, languages: terraform}
terraform fmt: {run: [terraform fmt, tofu fmt], kinds: lint, languages: terraform, formats: true, silent: true, checks: -check}
