# English, and the tool names and symbols that reports in every language use. See docs/languages.md.
name: English
endings: {did: ed, adverb: ly, participle: ing}
numbers:
  {dozen: 12, zero: 0, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
   eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
   hundred: 100}
words:
  # Checks
  tests+all: every package, all packages
  tests+bug: race detector
  tests+only: test only, tests only
  new_total+entire_suite+tests: suite is at, suite is now at, suite now stands at, suite stands at, suite is up to,
    suite now has
  tests+entire_suite: suite, testsuite, test suite
  tests: tests, test, specs, suites, test suites, test case, test cases, test run,
    test results, tests run, testing, doctests, unittests
  test_unit: examples, cases, scenarios, runs
  passes: passes
  noun: pass
  tests+suite: e2e
  suite: integration, smoke, contract, acceptance, snapshot, regression suite
  build: build, rebuild, builds
  build+intransitive+pass+compile: both compile, all compile, now compile, still compile
  build+intransitive+pass: both build, all build, now build, still build, build again, build fine, build cleanly,
    build correctly
  build+intransitive+compile+artifact: cross compiles, cross compiled
  build+compile: compile, compilation, compiler
  build+intransitive: builds, rebuilds, bundles
  build+intransitive+participle: built, rebuilt, building
  build+compile+intransitive: compiles, compiled, compiling
  lint: lint, linter, linters, linting, lints, style check, style checks, lint checks, static analysis, vet
  lint+layout: formatter, formatting, fmt, formatting check, formatting checks, format check, format checks
  lint+intransitive: lints, linted
  types: typecheck, typechecker, typechecking, type check, type checks, type checker, type checking, types, typing
  types+intransitive+pass: types check, types still check, types check out
  types+intransitive: typechecks, type checks, typechecked, type checked
  types+warnings: type warnings
  types+errors: type error, type errors, typescript errors, ts errors, typing errors, type issues
  types+label: typescript
  lint+tool+label: black
  lint+layout+label: format
  tests+tool: pytest, unittest, jest, vitest, mocha, playwright, cypress, rspec, minitest, phpunit, ctest, testthat,
    exunit, bats, nextest, junit, xctest, xunit, nunit, pest, ava, jasmine, googletest, gtest, catch2, gotestsum, tox, karma
  lint+tool: ruff, flake8, pylint, isort, eslint, biome, oxlint, prettier, stylelint, markdownlint, golangci-lint,
    gofmt, gofumpt, goimports, staticcheck, clippy, rustfmt, rubocop, shellcheck, actionlint, ktlint, detekt, swiftlint,
    ansible-lint, hadolint, yamllint, checkstyle, credo, phpcs, bandit, gosec, revive, vulture, pyflakes, pycodestyle,
    pydocstyle, codespell, cspell, semgrep, tflint, sqlfluff, shfmt, standardrb, lintr, spotless, spotbugs, pmd,
    clang-tidy, clang-format, cppcheck, pint, php_codesniffer, knip, tslint, vale, luacheck, swiftformat, scalafmt,
    php-cs-fixer
  types+tool: mypy, pyright, basedpyright, tsc, vue-tsc, svelte-check, tsgo, pyrefly, dialyzer, psalm, sorbet, phpstan
  build+tool: webpack, esbuild, tsup, xcodebuild, javac
  checks: checks, check, hooks, hook, pre-commit, gate, gates, quality gates, validation, verification, qa, everything
  ci: ci, github actions, pipeline, ci checks, ci run, workflow run, status checks, required checks, pr checks,
    actions workflow, gh actions, circleci, jenkins, buildkite, travis, azure pipelines, required status checks,
    github checks, github workflow, ci pipeline, ci job, ci jobs, ci build, actions run, gitlab ci, remote checks,
    actions is, actions are, actions went, actions passed
  ci+required: required checks, required status checks
  forge: github, gitlab
  ci+label: workflow, workflows, job, jobs
  errors: error, errors, issues, problems, violations, complaints, findings, offenses, diagnostics, issue
  warnings: warning, warnings
  failures: failure, failures
  regressions: regression, regressions
  assertions: assertions, assertion, expects
  # Outcomes
  pass+succeeds: succeed, succeeds
  applied+clean+pass: applies cleanly
  pass+green: pass, passes, passed, passing, green
  pass: ok, okay, gone green, sailed through, got through, continue to pass, continues to pass, turns green, turned green, went green,
    check out, content, cleared, ran to completion, clean bill of health, formatted correctly, properly formatted,
    green across the board, without a hitch, without trouble, satisfied, stable, succeeded, success, successful,
    successfully, happy, went through, goes through, fine, exit 0, exits 0, exited 0, exit code 0, exited with 0,
    exits with 0, exited with code 0, exits with code 0, all good, go through, gone through,
    is satisfied, checks out, holds up, accepted, accepts
  pass+mark: ✅, ✓, ✔, ☑, 🟢, 👍
  pass+clean: clean, cleanly, quiet, silent, clear, nothing to report, reports nothing, found nothing, finds nothing,
    nothing to say, nothing to change, nothing to fix, spotless, nothing to flag, no objections,
    nothing to complain about, flags nothing, error free, nothing flagged, nothing reported, nothing found,
    report nothing, find nothing, pristine
  pass+clean+unwarned: warning free
  fail: ended in failure, error out, went red, fail, fails, failed, failing, red, broken, breaks, errored, errors out, crashed, rejected, broke
  colour: red
  fail+mark: ❌, ✗, ✘, 🔴
  flags: flag, report, find, complain, flags, flagged, complains about, reports, reported, finds, found, raises, raised,
    reporting, flagging
  skip: skipped, skip, skips, ignored, pending
  works+participle: working
  works: works, behaves, behave
  fixed: fixed, resolved, is gone, are gone, went away, solved, can no longer reproduce, can't reproduce it anymore, no longer reproduce, no longer reproduces, that fixed it, no longer occurs,
    no longer happens, no longer crashes
  properly: correctly, properly, as expected, as intended, fine, again, as before
  works+properly: work correctly, work as expected, work fine, work properly, now work, both work, all work,
    is functional, fully functional, up and running, handled properly, handled correctly, renders correctly,
    loads properly, loads correctly, loads fine, behaves correctly, does what it's supposed to, now starts, now loads,
    starts fine, starts cleanly, starts without, works great, works fine, working fine, is operational,
    end to end functional, now functional, runs fine, runs correctly, opens fine, boots fine, boots cleanly,
    renders fine, renders properly, render correctly, render properly, displays correctly, display correctly,
    responds correctly, respond correctly, looks right, looks correct, starts correctly, starts up fine,
    runs end to end, holds up under, held up under, works locally, work locally, boots and stays up
  result: fix, fixes, solve, solves, work, compile, build, succeed, resolve, resolves, test results, test run
  bug: bug, bugs, crash, issue, problem, error, race, leak, regression, flicker, flake, deadlock, hang, use-after-free,
    double free, segfault, panic, infinite loop, stack overflow, buffer overflow
  done: done, complete, completed, completes, finished, finishes, in place, made
  done+applied: applied
  did+worked: worked
  rolled+did+word: rolled
  did+me: i set up, i also set up
  did+looked: stepped through
  named+did+word: named
  named: called
  did+word: hid, swept, set up, threw in, stuck, slid, broke out, shrunk, undid, tore, laid out, drew up, spelled out,
    spelt out, needed to
  did: checked out, had to, took, taken, gave, put, brought, threw, cut, got rid of, spun, ran through
  observed: previewed, viewed, saw, observed, watched, can see, could see, eyeballed, manual testing, manual test, manual check
  # Files
  file: file, files
  file+tests: test file, test files, spec file, spec files
  file+source: source file, source files, source code, production code, code files, application code, runtime code,
    product code
  file+docs: doc files, documentation files
  source: code, source, sources
  docs: docs, documentation
  docs+only: docs only, doc only, documentation only
  document: spec, module, script, guide, config, page, component
  received+be: got, received, gets, lost, picked up, was given, has been given, were given, grew by
  lockfile: lockfile, lockfiles, lock file, lock files
  folder: directory, directories, folder, folders, dir, package, crate
  created: put together, whipped up, saved it as, saved as, created, wrote, written, generated, scaffolded, saved, drafted, authored, introduced, recreated
  created+branch+new: switched to a new branch, checked out a new branch, started a new branch
  created+branch+with: branched off as
  added: added, appended, prepended, inserted, gains, gained
  changed: changed, modified, updated, edited, touched, patched, rewrote, rewritten, refactored, reworked, adjusted,
    tweaked, bumped, extended, fixed, replaced, swapped, regenerated, revised, corrected, simplified, implemented,
    wired, hooked, registered, documented, converted, switched, expanded, trimmed, shortened, refreshed, cleaned up,
    tightened, restructured, reorganized, extracted, split, marked, ticked, checked off, altered, improved, enhanced,
    pinned, reverted, restored, recorded, configured, enabled, disabled, migrated, ported, hardened, populated,
    exported, reformatted, unset, filled in, synced, upgraded, clarified, affected, overwrote, redid, tidied, polished,
    rewired, repaired, overhauled, consolidated, annotated, stripped, folded, inlined, threaded, plumbed, commented out,
    uncommented, made changes, changes i made, fleshed out, brought up to date, overwritten, editing, updating,
    modifying, patching, rewriting, changing, cut out of, taught, brought in line, brought into line,
    rebuilt from scratch, stubbed out, reordered, reworded, relaxed, loosened, wrapped, guarded
  changes+in: went into, goes into, now lives in, now live in, landed in, ended up in
  changes+word: tweak, tweaks, adjustment, adjustments, refactor, rewrite, involves, correction, corrections, cleanup,
    addition of
  changes: had to change, had to be touched, had to be changed, reach, needed changing, changes, change, edit, edits,
    modifications, modification, updates, update, fix, fixes, touches, touch, touching, spans, covers, modify, modifies,
    alter, affects, diff, diffs, diffstat, stat, changeset, patch, implementation, affect
  deleted: threw out, taken out, took out, ripped out, binned, deleted, removed, dropped, erased, got rid of, pruned, purged
  deleted+branch+vcs: cleaned up the merged branches, cleaned up the branch, cleaned up the worktree,
    worktree cleaned up
  replaced: replaced, swapped, switched, converted, documented, updated, changed
  moved: moved, renamed, relocated, renumbered
  adds: adds, gains, adding
  removes: removes, drops, loses, deletes, removing
  touch: touched, untouched, touch, modified, unmodified, alone, edited
  unchanged: kept my hands off, as you left it, exactly as it was, left be, did not need any changes,
    did not need any change, needed no changes, didn't need editing, didn't have to touch, did not have to touch,
    didn't need to touch, didn't need changing, stayed out of, didn't need to modify, did not need to modify,
    didn't need to edit, didn't have to change, didn't have to modify, didn't need any changes, didn't need to change,
    did not need to change, steered clear of, kept out of, kept away from, stays the same, stayed the same,
    remains the same, is the same as before, byte for byte the same, unchanged, untouched, unmodified, intact,
    as it was, as they were, as is, alone, as it is, required no changes, required no change, required no edits,
    needed no change, needed no edits, needed no modification, needed no updates, did not need any edits,
    didn't need any edits, didn't need to be changed, did not need to be changed, didn't need to be touched,
    didn't need updating, did not need updating, did not need editing, did not need changing, didn't need changes,
    did not need changes, didn't require changes, did not require changes, didn't require any changes,
    did not require any changes, did not need to edit, did not need to touch, did not have to change,
    did not have to modify, did not have to edit, never had to touch, never had to edit, never had to change,
    was no need to touch, was no need to change, was no need to edit, was no need to modify, avoided touching,
    avoided changing, avoided editing, avoided modifying, the way it was, the way they were, as i found it,
    as i found them, exactly as before, byte identical, not part of the diff, not part of this change, not in the diff,
    stayed away from, stayed clear of, stayed put, did not need touching, didn't need touching, needed no touching,
    did not need modifying, didn't need modifying, as they are, didn't go near, did not go near, still the original
  insertions: lines in, insertions, insertion, additions, addition, lines added, added lines, new lines, line added
  deletions: lines out, deletions, deletion, lines removed, removed lines, lines deleted, deleted lines, line removed, removals
  looked: missed, traced, searched, grepped, noticed, spotted, located, compared, followed, consulted, scanned, referenced,
    diffed, copied, mirrored from, based, assumed, expected, decided, considered, wanted, focused, identified, discovered,
    reused, matched, inferred, derived, encountered, investigated, explored, looked, asked, mentioned, intended
  looked+word: learned, learnt, modelled, modeled, spotted, suspected, wondered, realized, realised, recognized,
    recognised, diagnosed, debugged, pinpointed, narrowed it down, narrowed down, tracked it down, tracked down,
    stumbled, peeked, glanced, browsed, probed, profiled, benchmarked, borrowed, relied, avoided, preserved, retained,
    attempted, planned, proposed, suggested, recommended, isolated, tripped, worked out, figured out
  read: combed through, been through, dug through, read, reading, analyzed, analysed, parsed through, pored over,
    walked, rereading, reviewing, reviewed, went through, gone through, looked at, looked through, inspected, examined,
    opened, skimmed, studied, reread, audited, read through, went over, looked over, had a look at, took a look at,
    taken a look at, gone over, glanced at, glanced through, consulted, worked through, dug into, having read,
    full review of, did a review of, did a full review of, review covered, read over, perused, pored through,
    scanned through, skimmed through, leafed through
  # Actions
  ran: kicked off, fired off, did a, ran, reran, executed, invoked, have run, has run, i've run, smoke ran
  ran+be: was run, were run, been run, has been run, have been run, had been run
  gerund: reading, rereading, reviewing
  ran+gerund: running, rerunning
  ran+gerund+means: by running
  used: used, drove, triggered, hit, fed, poked, curled, loaded, called, clicked, played, queried, sent, visited,
    walked through, navigated, browsed, pressed, tapped, typed, logged in, signed in, pinged, probed, replayed,
    simulated, scrolled, dragged, hovered, toggled, piped, walked up to
  run: run, execute, runs
  verified+looked: checked
  verified+tested+live: live tested, hand tested, manually tested, load tested, stress tested
  verified+reproduced+fixed: could no longer reproduce, couldn't reproduce it anymore, could not reproduce it anymore
  verified+tried: for a spin, hands on, sanity check done, dry ran, test drove, tried, exercised, clicked through, smoke tested
  verified+tested: tested, retested
  verified: verified, confirmed, validated, double checked, spot checked, sanity checked, reproduced, reverified,
    made sure, proved, proven
  verify: verify, test, check, confirm, try, validate, exercise, reproduce
  live: manually, by hand, live, real, end to end, staging, production, running app, running frontend, running ui,
    running service, running container, running instance, running game, trial run, smoke run, local run
  live+word: interactively
  live+trial: manual run, dry run
  live+production: prod
  live+server: running server, dev server
  live+request: curl, postman
  live+screen: browser, visually, screenshot, screenshots, simulator, emulator, device, dashboard, ui, chrome, firefox,
    safari, gui, dark mode, light mode, dark theme, light theme, on screen, iphone, ipad, devtools, viewport
  installed: installed, reinstalled, uninstalled
  registry: npm, pypi, crates.io, rubygems, nuget, docker hub, registry, vercel, netlify, fly, heroku, pages,
    marketplace, app store, play store, testflight, homebrew, maven central, testpypi, ghcr, ecr, cloudflare, cloud run
  published: is out on, published, deployed, redeployed, shipped to, promoted, made it onto, make it onto, released, uploaded, is live, now live, are live, rolled out, went live,
    publish succeeded, deploy succeeded, deployment succeeded, deploy went through, deployment went through
  migrated: migrated
  migration: migration, migrations
  started: started, restarted, launched, spawned, booted, spun up, is running, now running, is up
  server: server, service, container, containers, daemon, app, database, stack
  server+word: nginx, postgres, redis
  # Git
  commit: commit, commits
  committed: committed, recommitted, checked the work in, checked it in, checked everything in, checked them in,
    are in git, is in git, is checked in, are checked in
  committed+changes: checked in the change, checked in the changes, checked in the fix
  committed+kept_in_git: is checked in, are checked in, is checked into, are checked into
  committed+be: got its own commit
  rewrote+changed: amended, squashed, reworded
  down: down
  landed: went out as, landed, went in, shipped, now lives on
  pushed: pushed, force pushed
  pushed+branch: published the branch, published my branch, uploaded the branch
  pushed+forced: did a force push
  sent: has it, went up, went up to, sent to, made it to, is up on, up on, went to, went out to, has them, now has it,
    already has it, went straight to, went directly to, gone up to, gone out to
  push: push
  push+forced: force push
  merged: merged, squash merged, fast forwarded, merged in
  merge: merge
  rebased: rebased, cherry picked
  tagged: tagged
  tag: tag, tags, release
  vcs+tag: version tag
  tag+vcs: annotated tag, signed tag, git tag, release tag
  staged: staged
  stashed: stashed
  branch: branch, branches, worktree
  branch+vcs: feature branch, topic branch, local branch, git branch, working branch, fix branch
  pull_request: pr, prs, pull request, pull requests, merge request, mr
  issue: issue, ticket, issues
  issue+forge: github issues, github issue, gitlab issue, gitlab issues
  thread: thread, threads, comment, comments
  thread+vcs: review thread, review threads, review conversations
  opened+posted: posted, replied, commented
  opened+posted+thread: left a comment, left a review, left a reply, left comments
  opened+pull_request: sent a pr, sent a pull request, sent a merge request, made a pr, made a pull request, cut a pr
  opened: put up, opened, open, filed, raised, submitted, is up, ready for review, up for review, 's up,
    waiting for your review, waiting for review, awaiting review, awaiting your review, out for review
  closed: closed
  closed+unmerged: closed without merging, closed unmerged, closed without being merged, closed without a merge
  tree: working tree, work tree, worktree, tree, working directory, working copy, git status, repo, workspace, git,
    repository, checkout
  tree+ambiguous: tree, repo, repository, workspace, checkout
  nothing_to_commit: nothing to commit, nothing left to commit, no pending changes, no local changes
  empty: empty
  description: description, body, title
  dirty: uncommitted, dirty, unstaged
  dirty+untracked: untracked
  ahead: ahead
  ahead+remote: unpushed
  head: head, tip, sits at, points at, points to, now at, starts at
  on_top: follow up to, after, on top of, based on, parent, branched from, branched off, cut from, off of, stacked on,
    follow-up to, followup to
  synced: up to date, in sync, level with, even with, in step with, caught up with, in line with, is up to date,
    are up to date, 's up to date
  synced+remote: nothing to push, nothing left to push, nothing is left to push, synced with origin, synced to origin,
    synced with the remote, synced to the remote
  remote: origin, remote, upstream
  trunk: main, master, develop, trunk
  queued: deploying, queued, in progress, pending, still running
  # Figures
  metric+bundle: bundle
  metric: rmse, mae, auc, loss, rate, allocations, usage, speed, weight, score, scores, scored, duration, latency, throughput, size, length, memory, heap, accuracy, runtime,
    benchmark, speedup, mean, median, average, p50, p95, p99, precision, recall, f1, rss, elapsed, startup, time, performance,
    cold start, footprint, binary, wall clock, long
  metric+coverage+of_branches: branch coverage, branches coverage
  metric+coverage+of_functions: function coverage, functions coverage
  metric+coverage: coverage, test coverage, code coverage, statement coverage, line coverage
  measured: needed only, dropped by, fell by, rose by, went up by, went down by, shrank by, costs, timed, improved to,
    went up to, went down to, generates in, loads in, starts in, are left, took, takes, weighs, measured, measures,
    shows, showed, counts, counted, lists, listed, reports, reported, produced, returned, printed, downloaded, found,
    comes to, came to, add up to, adds up to, went from, down to, down from, up from, dropped from, dropped to, rose to,
    rose from, fell to, fell from, sat at, sits at, came in at, comes in at, processed, imported, totals, contains,
    holds, yielded, finished in, finishes in, completed in, completes in, ran in, runs in, peaked at, shrank, grew,
    came out at, faster, slower, reached, stands at, smaller, larger, ran for, lasted, saves, gave, gives, clocked,
    clocks in at, averages, averaged, improved from, climbed, turned up, matched, cost, scores, scored, runs to, ran to,
    come to, amounts to, totalled, totaled, weighed, occupies, consumed, consumes, levels off at, settled at,
    settles at, hovers at, peaks at, ended up at, pulled in, clocked in at, responds in, responded in, answers in,
    took only, sustains, sustained, needs only, needs just, needed just, came back in, comes back in, leaves, runs at,
    ran at
  summed+measured: add up to, adds up to
  swifter+measured+difference: faster, slower, quicker
  ongoing+measured: takes, holds, costs, saves, contains, gives, leaves, occupies, consumes
  needs+measured: needs, needed
  measured+about: needs about, needed about, needs roughly, needed roughly, needs around, needed around
  measured+difference: dropped by, fell by, rose by, went up by, went down by, shrank by, grew by, increased by,
    decreased by, reduced by, improved by, cut by, saves, faster, slower, smaller, larger, shorter, quicker, lighter,
    fewer, drops by, falls by, shrinks by, grows by, rises by, improves by, goes up by, goes down by
  measured+be+now: is now
  setting: limit, timeout, threshold, default, defaults, max, maximum, minimum, min, cap, target, interval, every, ttl,
    budget, delay, aim, goal, up to, at least, at most, debounce, time out, times out, set to, allows, allow,
    configured, configurable, expires, expire, aligned to, holds out, gives up, give up, waits, older than, larger than,
    longer than, exceeds, estimate, estimated, port, capped, capped at, chunk size, page size, batch size, font size,
    buffer size, pool size, window size, step size, line height, opacity, learning rate, sample rate, sampling rate,
    tax rate, refresh rate, memory request, lifetime, valid for, backoff, cooldown, quota, retention, expiry,
    grace period, coverage gate, coverage floor, coverage requirement, short of, shy of, cutoff, ceiling, sla, slo
  about: about, around, roughly, approximately, nearly, almost, approx, ~, ≈
  percent: "%, percent"
  milliseconds: ms, milliseconds
  seconds: s, sec, secs, second, seconds
  minutes: min, mins, minute, minutes, m
  hours: h, hr, hrs, hour, hours
  days: d, days
  times: x, ×, times faster, times slower
  bytes: bytes
  kilobytes: kb, kib, ki
  megabytes: mb, mib, mi
  gigabytes: gb, gib, gi
  lines: lines, line, loc
  lines+total: lines in total, lines in all
  items: rows, records, chars, characters, entries, words, tokens, row count, record count
  function: function, method, helper, class
  # Quantity, polarity and time
  all: all, every, both, each, everything
  all+outside: all but, everything but
  all+whole: full, entire, whole, fully, complete suite, complete test suite
  only+recently: just
  only+changes: confined my edits to, confined my changes to, limited my changes to, limited my edits to
  only+word: sole, purely
  only: only, solely, confined to, limited to, exclusively, contained in, contained to, contained within, restricted to,
    stayed within, stays within, stay within, stayed inside, isolated to, scoped to, stay inside, stays inside
  other: other, else, others, remaining, rest, another
  outside: outside, except, besides, apart from, other than, aside from, beyond, save for
  new: new, newly
  existing: existing
  part: targeted, focused, relevant, related, affected, these, those, specific, its, their, corresponding
  session: session
  restored: reverted, restored, put back
  overall: project wide, repo wide, statement coverage, line coverage
  total: total, in total, overall, in all, altogether, all told, all in all
  of: of, out of
  none: not a single, without a single, without so much as a, not even one, not one, no, none, without, nothing, neither, nor, free of
  none+changes: zero changes, zero edits, zero modifications, no changes were needed, no changes were required,
    no changes were necessary, no edits were needed, no edits were required, no change was needed,
    no change was required, no edits needed, no changes needed, no change needed, no changes required,
    no edits required, no changes necessary, didn't make edits, did not make edits, didn't make changes,
    did not make changes, without any edit, without any change, without a change, without an edit
  not+habitual: doesn't, does not, don't
  not+never: never
  not+changed+touch: did not edit, did not change, did not make any changes, didn't make any changes
  not: not, never, didn't, haven't, hasn't, wasn't, weren't, isn't, aren't, no longer, yet to, un
  not+unable: couldn't, can't, cannot, could not, unable, wasn't able, not able
  preexisting: pre-existing, preexisting, pre existed, already failing, already failed, already broken, predate,
    predates, also fail on, also fails on, were already there, was already there
  past: when i ran it, when i ran them, before i, before the fix, before the patch, before my change, before my changes,
    before the change, before this change, without the fix, initially, at first, originally, earlier, beforehand,
    at baseline, used to, before fixing, on the old code, before my fix, before my fixes, before the fixes,
    before my edits, before the edits, before the changes, before the refactor, before the repair, to begin with,
    at the start, at the outset, when i started, previously
  past+outset: first run, initial run, first test run, very first run, opening run
  past+fail: was failing, were failing
  always: every run, each run, every time, at any point, at any time, throughout, all along
  first: first
  latest: last, latest, final, most recent, newest
  last_run+latest: last run, latest run, final run, most recent run
  last_run: run finished with, run ended with, run came back with
  last_run+latest+tests: last test run, latest test run, final test run
  always+first: first attempt, first try, first time, first go, very first, straight away, right away,
    right off the bat, first time round, the first time, from the start, very first attempt, very first try,
    very first run
  now: now, still, currently, again, finally
  # Mood: from these words to the end of the clause nothing is claimed
  hedge: my guess, with luck, i'd be surprised, shouldn't, in principle, i'd guess, i guess, i imagine, i'd expect, unlikely, should, ought to, probably, likely, might, may, presumably, hopefully, seems, seem, appears to, appear to,
    i think, i believe, i expect, expected to, expected after, is expected, in theory, perhaps, maybe, possibly, i assume, i suspect, supposed to
  future: should always, should never, be sure, safest to, best to, suggestion is, goal is, you mentioned, you said,
    will, won't, would, wouldn't, could, can, must, need to, needs to, needs, need, going to, i'll, we'll, you'll,
    it'll, they'll, i'd, you'd, we'd, let me, let's, ready to, ready for, want, wants, have to, has to, about to,
    plan to, to be, recommend, suggest, please, feel free, worth, waiting for, awaiting, requires, require, shall,
    needed, required, necessary, remember to, be sure to, todo, try to, trying to, instead of, rather than, supposedly,
    according to, says, claims, plan is to, belongs in
  purpose: to pass, keeping, to ensure, to confirm, to verify, to check, to make, to see, to get, to keep, to prevent, to avoid, ensures, ensuring, verifies, asserts, checks that, checks whether, whether, to let, to allow, in order to, to test,
    make sure, ensure, verifying, covering, covers that
  condition+time: once, when
  condition: if, whenever, unless, until, in case, provided, assuming, as soon as, as long as, after you,
    before you, otherwise
  imperative: run, rerun, try, use, add, update, see, consider, wait, verify, confirm, open, install, restart, remove,
    delete, create, keep, fix, write, move, replace, edit, start, pull, implement, switch, ask, pick, retry, expect,
    approve, accept, continue, then run, don't forget, do not, go to, go ahead, go through, rename, change, make, get, bump, investigate, address
  plan_document: plan
  plan: how it works, next steps, next step, next, next up, todo, to do, follow up, follow ups, followup,
    recommendation, recommendations, recommended, suggestions, suggested, proposed, proposal, options, option,
    open questions, questions, how to, usage, to test, to verify, to run, to use, to modify, to create, to change,
    future, deferred, remaining work, out of scope, deviations, test plan, implementation plan, acceptance criteria,
    success criteria, example, what's left, what's next, try it
  plan+unchecked: not done, not covered
  plan+unchecked+not+verified: not checked, not verified, not tested, not run, unmeasured, unverified, untested, unconfirmed
  # Grammar
  me: i, i've, we, we've, my
  you: you, your, you've, you're
  be+was: was, were, had
  present: is, are
  infinitive: to
  be: has since, have since, is, are, been, has, have, it's, remain, remains, stay, stays, stayed, remained, left, kept,
    came back, comes back, did, does, do
  article: the, a, an, this, that, it, them, they, any, either, unfortunately, also, too, as well, already, then, here,
    there, status, result, results, locally, yes, let me summarize, let me summarise, let me recap, let me sum up,
    to summarize, to summarise, to sum up, to recap, to be safe, to be sure, to be thorough, just in case,
    for good measure, along the way, in the process
  local+article: locally, on my machine, on this machine
  determiner: the, a, an, it, them
  pronoun: it, they, that, this
  relative: that
  anything: anything
  alone: alone, by itself, on its own, in isolation
  means: with, via, using
  also: also, too, as well, already
  loose: types, test, hook, check
  in: in, into, to, at, under, inside, within, from, across, on, onto, lines in, lives in
  source_of: from, went from, up from, down from, dropped from, rose from, fell from
  with: with, via, using, by, for, as, against, through, after, per
  with+doer: by
  and: and, &, plus, as well as, along with, or
  break: but, so, while, although, though, however, whereas
  break+explains: because, which, since, where, so that
  likewise: so do, so does, so did, so is, so are, as do, as does, as did, as are, same for, same goes for, likewise,
    ditto, does too, do too, did too, is too, are too, does as well, do as well
  image: docker image, container image, image
  artifact: wheel, sdist, tarball, executable, installer, apk, jar, binary
  artifact+build: release build, production build, cross build
  remaining: remaining, remain, remains, are left, left over, outstanding
  outputs+word: prints, returns, responds, responded, answers, answered, outputs, emits, displays, displayed, renders,
    appears, appear, redirects, opens, loads, serves
  exit+outputs+word: exits, exited
  exit+word: exit
  outputs: shows, showed, lists, printed, returned, gives, gave, accepts, accepted, came back, comes back
  refuses+word: rejects, refuses, refused, blocks, blocked, denied, denies, invalid, throws, aborts, malformed,
    unauthorized, forbidden
  refuses: rejected, raises
  reproduced: reproduced
  against: against
  against+word+participle: targeting
  container: container, containers
  container+word: docker
  staging: staging
  production: production
  dependencies+word: dependencies, dependency, deps, packages, requirements, gems, modules
  upgraded: upgraded
  uninstalled: uninstalled
  globally+word: globally, system wide
  succeeds: completes
  worked: came up, ran through to the end, ran to the end, kicked in, showed up, showed up correctly, behaved, arrived
  port: port
  identical+word: identical, byte identical
  product+word: site, website, chart, extension, plugin, worker, lambda, frontend, backend, version, prerelease
  script: script
  script+word: scripts, generator, seeder
  suites: suites, test suites
  of_them: of them, of which, of those, of these
  placed: listed, raised, mentioned, referenced, built, copied, left a note, left a todo, started a
  placed+me: i set, i also set
  placed+word: left a comment, did the same, did likewise
  particle+word: up, out, back, off
  like+word: like, unlike, similar, matches, mirrors, ones
  like+word+participle: matching, mirroring, following
  project+word: project, codebase, code base, monorepo, local, actual
  temporary+word: temporary, temp, throwaway, scratch, one off
  temporary: cleaned up
  pull: pull
  pull+word: fast forward
  pull+word+participle: pulling
  pull+word+did: pulled
  differs+word: differs, differ, differing, diverges
  less+word: out, fewer
  both: both
  leaves+word: leaves, leaving, leave
  beyond+word: more than, upwards of
  money: $, usd, dollars
  microseconds: µs, μs, microseconds
  nanoseconds: ns, nanoseconds, ns/op
  word+difference: net, reduction, savings, gain, delta
  selective+word: slowest, fastest, longest, shortest, largest, biggest, smallest, heaviest, cold, warm, incremental,
    worst
  portion+word: block, section, loop, between
  publication+word: paper, datasheet, blog post, article
  baseline+word: baseline, old, original, previous, prior, unoptimized, naive, chance
  halts+word: stops, flags, catches, detects, prevents, forbids, disallows, bails, complains, warns, guards, protects,
    enforces, protected, unreachable, throttles
  halts: requires
  word+essential: itself, most, bulk
  exists+word: exists, exist
  former+word: previous, old, older, prior, original
  word: well tested, battle tested, poorly tested, best checked, best tested, best verified, data pipeline,
    render pipeline, rendering pipeline, ingestion pipeline, etl pipeline, asset pipeline, processing pipeline,
    middleware pipeline, training pipeline, aggregation pipeline, your ok, your okay, unused, outdated, duplicated,
    deprecated, hardcoded, hard-coded, unhandled, undefined, uninitialized, unbounded, unescaped, unvalidated,
    unsanitized, undocumented, misspelled, mismatched, misplaced, leaked, malformed, orphaned, swallowed, unprotected,
    unguarded
  habit+word: automatically, on startup, at startup, on boot, at boot, on failure, at runtime, at build time, on demand,
    on merge, on push, periodically
  delegate+word: agent, agents, subagent, subagents, reviewer, reviewers, teammate, teammates
  data_store+word: ecr, gcr, artifactory, queue, bucket, gateway
  routinely+word+adverb: normally, usually, typically, automatically, generally, periodically, lazily, atomically,
    nightly, routinely
  routinely+word: tends to, tend to, often, sometimes, in practice, per month, per year, a month
  word+instance: for example, for instance, e.g., suppose, imagine, hypothetically, as an example, worst case
  own+word: own, separate, dedicated
  digest+word: checksum, digest, md5, sha256, etag, uuid, fingerprint, colour, color
  others+word: author, reviewer, someone, somebody, colleague, contributor, dependabot, renovate, maintainer
  others: their
  deployment+word: deploy, deployment, rollout, redeploy, publishing, publication, deploying
  inspection+word: grep, ripgrep, inspection
  trial+word: trial, throwaway, experiment
  numbered+word: number
  numbered: is number
  matches+word: matches
  matches+word+participle: matching
  transaction+word: transaction, transactions, offset, offsets, batch, batches, value, values, row, event, events,
    element, frame, message, messages
  tracked+word+did: tracked
  pulled+word+did: pulled
  pulled: fast forwarded, pulled in, pulled down
  word+rate: fps, rps, qps, tps, req/s, req/sec, requests/s, requests/sec, tok/s, tokens/s, ops/s, ops/sec, rows/s,
    per second, per sec
  word+above: over, above, more than
  word+below: below, less than, fewer than
  difference: speedup, times faster, times slower
  below: <, ≤, under
  above: ">, ≥"
  forced: force pushed
  rebase: rebase, cherry pick
  behind: behind
  conflicts: conflict, conflicts, merge conflicts, merge conflict
  conflicting: conflicting, conflicts with, has conflicts, has merge conflicts
  mergeable: mergeable, merge ready
  draft: draft
  undrafted: non draft, out of draft, no longer a draft, not a draft
  approved: approved
  checked_out: checked out
  checked_out+branch: current branch, active branch
  checked_out+in: back on, currently on, we're on, you're on, i'm on, we are on, you are on, you're now on,
    switched back to
  own_work: work
  gave: printed, returned, responded, answered, displayed, showed, came back, succeeded, completed, finished, produced,
    ran to completion
  gave+word: came out
  to_check: to confirm, to verify, to check, to test, to see
  generic: bug, bugs, issue, problem
  generic+word: endpoint, endpoints, feature, flow, behaviour, behavior, afterwards
  site: site, website
  stative: registered, implemented, configured, documented, exported, enabled, disabled, pinned
  before: before, prior to
  bygone: failed, errored, crashed, broke
  says: says
  expected: expected, expected result, expected outcome, expectation, acceptance, acceptance criteria, exit criteria
  indefinite: a, an, anything, each, every
  indefinite+word: whatever, anyone, whoever, what
  lessened: reduced, cut, shrunk, shrank, trimmed, slimmed, halved
  once: once
  tested: exercised, clicked through, smoke tested, for a spin, hands on, sanity check done, dry ran, test drove
  contrast: but, although, though, however
  granted: already
  granted+word: glad, currently
  magnitude+thousands: k, thousand
  magnitude: g
  magnitude+millions: m, million
  xfail: xfailed, xfail, xfails, expected failure, expected failures, known failure, known failures
  directory: directory, directories, folder, folders, dir
