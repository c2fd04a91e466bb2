# Test runners known by their closing lines alone. See docs/tools.md.

scalatest:
  kinds: tests
  languages: java
  output:
    - {at: "Tests: succeeded ", match: 'Tests: (?P<counts>succeeded \d+, failed \d+, canceled \d+, ignored \d+, pending \d+)$', adds: true}
sbt test:
  kinds: tests
  languages: java
  quotes: scalatest
  output:
    - {at: ["Passed: Total ", "Failed: Total "], match: '(?:Passed|Failed): (?P<counts>Total \d+, Failed \d+, Errors \d+, Passed \d+.*)$', adds: true}
karma:
  run: [karma start, ng test]
  kinds: tests
  languages: javascript
  operands: none
  filters: --include
  output:
    - {at: "TOTAL: ", match: 'TOTAL: (?:(?P<failed>\d+) FAILED, )?(?P<passed>\d+) SUCCESS$'}
jasmine:
  run: [jasmine]
  kinds: tests
  languages: javascript
  filters: --filter
  output:
    - {at: [" specs, ", " spec, "], match: '(?P<total>\d+) specs?, (?P<failed>\d+) failures?(?:, (?P<skipped>\d+) pending specs?)?$'}
cucumber:
  run: [cucumber, cucumber-js, behat]
  kinds: tests
  filters: --name --tags -t
  output:
    - {at: [" scenarios (", " scenario ("], match: '\d+ scenarios? \((?P<counts>\d+ [a-z]+(?:, \d+ [a-z]+)*)\)$'}
behave:
  run: [behave]
  kinds: tests
  languages: python
  filters: -n --name -t --tags
  output:
    - {at: [" scenarios passed, ", " scenario passed, "], match: '(?P<passed>\d+) scenarios? passed, (?P<counts>\d+ failed.*)$'}
catch2:
  kinds: tests
  languages: c
  output:
    - {at: "All tests passed (", match: 'All tests passed \((?P<assertions>\d+) assertions? in (?P<passed>\d+) test cases?\)$'}
    - {at: "test cases: ", match: '(?:\[doctest\] )?test cases: +\d+ \| +(?P<counts>\d+ [a-z]+(?: \| +\d+ [a-z]+)*)'}
bazel test:
  run: [bazel test, bazelisk test]
  kinds: tests
  operands: none
  filters: --test_filter
  output:
    - {at: [" tests: ", " test: "], match: 'Executed \d+ out of (?P<total>\d+) tests?: (?:(?P<passed>\d+) tests? pass(?:es)?)?(?:,| and)? ?(?:(?P<failed>\d+) fails?\b)?'}
julia:
  kinds: tests
  output:
    - {at: "Some tests did not pass: ", match: '.*Some tests did not pass: (?P<counts>\d+ passed, \d+ failed, \d+ errored)'}
    - {at: "Test Summary:", match: 'Test Summary: +\| +Pass +Total\b', role: part}
    - {at: " |  ", match: '\S[^|]* \| +(?P<passed>\d+) +(?P=passed)(?: +[\d.ms]+)?$', follows: true, adds: true}
forge test:
  run: [forge test]
  kinds: tests
  operands: none
  filters: --match-test --mt --match-contract --mc --match-path --mp
  output:
    - {at: " total tests)", match: 'Ran \d+ test suites?\b[^:]*: (?P<counts>\d+ tests passed, \d+ failed, \d+ skipped) \('}
pester:
  kinds: tests
  output:
    - {at: "Tests Passed: ", match: 'Tests (?P<counts>Passed: \d+, Failed: \d+, Skipped: \d+)'}
busted:
  run: [busted]
  kinds: tests
  filters: --filter
  output:
    - {at: " pending : ", match: '(?P<passed>\d+) success(?:es)? / (?P<counts>\d+ failures? / \d+ errors? / \d+ pending) : '}
meson test:
  kinds: tests
  languages: c
  output:
    - {at: "Ok:   ", match: 'Ok: +(?P<passed>\d+)$'}
    - {at: ["Fail:   ", "Timeout:   "], match: '(?:Fail|Timeout): +(?P<failed>\d+)$', follows: true}
