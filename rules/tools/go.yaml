# See docs/tools.md.

go test:
  run: [go test]
  kinds: tests
  languages: go
  values: -count -timeout -tags -p -parallel -coverprofile -covermode -coverpkg -bench -benchtime -cpu -ldflags -o -skip -fuzz -fuzztime -exec -mod -shuffle
  filters: -run --run -test.run
  scopes: -C
  when: {-c -run=^$: build types}
  never: -list -n
  output:
    - {at: "--- FAIL: ", match: '--- FAIL: (?P<name>[^\s/]+(?P<nested>/\S*)?) \(', role: failed}
    - {at: "--- PASS: ", match: '--- PASS: [^\s/]+ \(', role: passed}
    - {at: "--- PASS: ", match: '--- PASS: \S+ \(', role: assertions}
    - {at: "--- SKIP: ", match: '--- SKIP: [^\s/]+ \(', role: skipped}
    - {at: ["ok  \t", "ok    "], match: 'ok  \s*(?P<part>\S+)\s+(?:[\d.]+s|\(cached\))(?:\s+coverage: [^\[]*(?:\[no statements\])?)?\s*(?P<empty>\[no tests to run\])?$', adds: true, files: true}
    - {at: ["FAIL\t", "FAIL  "], match: 'FAIL\s+(?P<part>\S+)\s+(?:[\d.]+s|\[(?:build|setup) failed\])$', adds: true, files: true, fails: true}
    - {at: "[no test files]", match: '\?\s+(?P<part>\S+)\s+\[no test files\]$', adds: true, empty: true}
    - {at: "FAIL\n", match: 'FAIL$', fails: true, weak: true}
gotestsum:
  run: [gotestsum]
  quotes: go test
  kinds: tests
  languages: go
  values: -f --format --junitfile --jsonfile -count -timeout -tags -coverprofile
  filters: -run
  scopes: --packages
  output:
    - {at: "=== FAIL: ", match: '=== FAIL: \S+ (?P<name>\S+) \(', role: failed}
    - {at: "DONE ", match: 'DONE (?:\d+ runs, )?(?P<counts>\d+ tests?(?:, \d+ \w+)*) in [\dm.]+s$'}
go build:
  run: [go build, go install]
  kinds: build types
  languages: go
  silent: true
  values: -o -tags -ldflags -gcflags -mod -p -buildmode
  scopes: -C
  output:
    - at: [": undefined: ", " undefined (", ": cannot use ", ": syntax error", "and not used", ": missing return", ": not enough ", ": too many ", ": invalid operation", ": assignment mismatch", ": no required module", ": unknown field", " redeclared in ", " does not implement "]
      match: '\S+\.go:\d+:\d+: (?!.*\(typecheck\)$)'
      role: failed
go vet:
  run: [go vet]
  kinds: lint
  languages: go
  silent: true
  values: -tags
  scopes: -C
  output:
    - {at: "vet: ", match: 'vet: \S+\.go:\d+:\d+: ', role: failed}
golangci-lint:
  run: [golangci-lint run]
  kinds: lint
  languages: go
  silent: true
  values: -c --config --timeout -E --enable -D --disable --build-tags --new-from-rev --out-format -j --enable-only
  narrows: --new-from-rev --new-from-patch --new-from-merge-base --new -n
  writes: --fix
  output:
    - at: [(errcheck), (govet), (ineffassign), (staticcheck), (unused), (typecheck), (gosimple), (gosec), (revive), (gocritic), (gocyclo), (goconst), (gofmt), (goimports), (unparam), (misspell), (wrapcheck), (dupl), "lint)\n"]
      match: '\S+\.go:\d+(?::\d+)?: .* \([a-z]+\)$'
      role: failed
    - {at: [" issues.\n", " issues:\n"], match: '(?:0 issues\.|(?P<failed>\d+) issues:)$'}
staticcheck:
  run: [staticcheck, revive]
  kinds: lint
  languages: go
  silent: true
  values: -checks -tags -f -config
  output:
    - {at: [" (SA", " (ST1", " (S1", " (U1", " (QF1"], match: '\S+\.go:\d+:\d+: .* \((?:SA|ST|S|U|QF)\d{4}\)$', role: failed}
gofmt: {run: [gofmt, goimports, gofumpt], kinds: lint, languages: go, formats: true, silent: true, needs: -l -d -w, values: -local -r, writes: -w}
go fmt: {run: [go fmt, golangci-lint fmt], kinds: lint, languages: go, formats: true, silent: true, checks: --diff}
