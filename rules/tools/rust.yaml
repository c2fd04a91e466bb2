# See docs/tools.md.

cargo test:
  run: [cargo test, cargo t, cargo llvm-cov, cargo tarpaulin]
  kinds: tests
  languages: rust
  operands: names
  values: &cargo --features -F --target --target-dir --profile -j --jobs --exclude --color --message-format --config -Z --test-threads --skip --format --bin --example -D -W -A
  filters: --test
  scopes: &packages -p --package --manifest-path
  narrows: --ignored
  when: {--no-run: build types}
  output:
    - {at: ["Finished `test` profile", "Finished test ["], match: 'Finished `?test', role: start}
    - {at: ["Running ", "Doc-tests "], match: '(?:Running (?:unittests )?|(?=Doc-tests ))(?P<part>\S+\.rs(?= \()|Doc-tests \S+$)', role: part}
    - {at: " ... FAILED", match: 'test (?P<name>.+) \.\.\. FAILED$', role: failed}
    - {at: " stdout ----", match: '---- (?P<name>.+) stdout ----$', role: failed, weak: true}
    - {at: "test result: ", match: 'test result: (?:ok|(?P<fails>FAILED))\. (?P<counts>\d+ passed; \d+ failed.*)', adds: true}
    - {at: "test failed, to rerun", match: 'error: (?:doc)?test failed, to rerun', fails: true}
nextest:
  run: [cargo nextest run, cargo nextest r, cargo llvm-cov nextest]
  quotes: cargo test
  kinds: tests
  languages: rust
  operands: names
  values: --features -F --target --profile -P --cargo-profile -j --test-threads --exclude --retries --status-level --final-status-level --failure-output --success-output --color --run-ignored
  filters: -E --filterset --filter-expr --test --partition
  scopes: *packages
  when: {--no-run: build types}
  output:
    - {at: "FAIL [", match: 'FAIL \[ *[\d.]+s\] (?:\([ \d/─]+\) )?\S+ (?P<name>\S+)$', role: failed}
    - {at: " run: ", match: 'Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?P<passed>\d+) passed(?: \([^)]*\))?(?:, (?P<counts>.*))?$'}
cargo build:
  run: [cargo build, cargo b, cargo check, cargo c, rustc, cross build]
  kinds: build types
  languages: rust
  operands: none
  values: *cargo
  scopes: *packages
  never: -V -vV --print --explain
  output:
    - {at: ["rust-clippy/", "-D clippy::"], match: '= (?:help|note): ', role: part, kind: lint}
    - {at: "error[E", match: '(?:\S+\.rs:\d+:\d+: )?error\[E\d{4}\]: ', role: failed}
    - {at: ") generated ", match: 'warning: `\S+` \(.+\) generated (?P<total>\d+) warnings?(?: \((?P<skipped>\d+) duplicates?\))?', role: warnings}
    - {at: "Finished ", match: 'Finished (?:`[\w-]+` profile|dev|release) \[.+\] target\(s\) in '}
    - {at: "could not compile `", match: 'error: could not compile `\S+`(?: \(.+\))?(?: due to (?P<failed>\d+) previous)?', fails: true, adds: true}
clippy: {run: [cargo clippy], like: cargo build, kinds: lint, languages: rust, operands: none, values: *cargo, scopes: *packages, writes: --fix}
rustfmt:
  run: [cargo fmt, rustfmt]
  kinds: lint
  languages: rust
  formats: true
  silent: true
  values: --edition --config --config-path
  scopes: *packages
  checks: --check
  output:
    - {at: "Diff in ", match: 'Diff in \S+\.rs(?::| at line )\d+:$', role: failed}
cargo doc: {run: [cargo doc], kinds: build, languages: docs, operands: none, values: *cargo, scopes: *packages}
cargo alias: {run: [cargo, cargo xtask, cargo make], languages: rust, operands: task, values: *cargo, scopes: *packages}
