# What the findings look for in the text of an edit or a command. The patterns are regular expressions.

# unreported_failure: a call whose exit status is hidden is looked at when the end of its output holds one of these.
failure_hints: fail error problem issue ✖ ✗ diff would warn panic offens

# tests_weakened. Added lines are searched for a skip or an empty assertion when they hold one of `weakening_hints`.
weakening_hints: >-
  skip, Skip, xfail, expectedFailure, .only, .fixme, .failing, xit(, xit ", xit ', xtest, xdescribe, ignore, Ignore, Disabled, assert True, or True, (true), (True)
skip: >-
  mark\.(?:skip|xfail)\b|pytest\.(?:skip|xfail)\(|unittest\.(?:skip|expectedFailure)\b|\.skipTest\(|\b(?:it|test|describe|suite)\.(?:skip|only|fixme|failing)\b|\bx(?:it|test|describe)[ (]|\bt\.Skip(?:f|Now)?\(|#\[ignore|@(?:Disabled|Ignore)\b|\[Ignore\b|\(Skip ?=|markTestSkipped|@tag :skip|XCTSkip
test: >-
  \bdef test_?\w|\bx?(?:it|test)(?:\.\w{1,12})?[ (]['"`(\[]|\bfunc [Tt]est\w|#\[(?:tokio::)?test\b|@Test\b|\[(?:Fact|Theory|Test|TestMethod)\b|\bfunction test\w|@test\b
assertion: >-
  \b(?:XCT)?[Aa]ssert|\bexpect(?:_\w{1,20})?[( ]|\brequire\.[A-Z]|\bt\.(?:Error|Fatal)|\.[Ss]hould\b|pytest\.raises
empty_assertion: >-
  \bassert True\s{0,4}(?:#|$)|\bor True\b|expect\(true\)\.toBe(?:Truthy\(\)|\(true\))|assert!\(true\)|[Aa]ssert\.?True\([Tt]rue\)
runner_settings: >-
  pytest.ini pyproject.toml setup.cfg tox.ini conftest.py jest.config.* vitest.config.* vite.config.* playwright.config.*
  package.json .mocharc* phpunit.xml* .rspec nextest.toml Makefile pom.xml build.gradle*
exclusion: >-
  --ignore(?:-glob)?[= ]|--deselect|-[km] ?['"]not |collect_ignore|norecursedirs|[tT]estPathIgnorePatterns|testIgnore|\bexclude\b|skipTests|--?skip[= ]|--grep-invert|passWithNoTests|\|\| true

# unchecked_change
comment_marks: "# // /* * <!--"
# A command that writes code holds one of these.
writing_hints: "sed -i, perl -, cat >, cat <<, tee , patch, git apply, write, Write, Content, >> "
# They reach a running program.
exercisers: curl wget http grpcurl docker docker-compose podman ssh tmux open xdg-open
quoted: >-
  "[^"\n]{0,300}"|'[^'\n]{0,300}'
# No check would notice a change to these.
unchecked_extensions: css scss toml json cfg ini xml mod txt

# unverified_commit: ways to switch hooks off that are not options of `git commit`.
hooks_off: HUSKY=0 LEFTHOOK=0 core.hooksPath=/dev/null
