# See docs/tools.md.

pytest:
  run: [pytest, py.test]
  kinds: tests
  languages: python
  values: -p -c -o -n -W -r --tb --maxfail --ignore --ignore-glob --deselect --rootdir --cov --cov-report --cov-config --cov-fail-under --timeout --durations --junitxml --junit-xml --basetemp --dist --numprocesses --color --capture --log-level --log-cli-level --import-mode --override-ini --reruns --count --asyncio-mode --ds
  filters: -k -m
  narrows: --lf --last-failed --sw --stepwise --testmon
  never: --collect-only --co --fixtures --markers --setup-plan -V
  output:
    - {at: "test session starts", match: '=+ test session starts', role: start}
    - {at: ["FAILED ", "ERROR "], match: '(?:FAILED|ERROR) (?P<name>\S+\.py(?:::.+?)?)(?: - .*)?$', role: failed}
    - {at: [" FAILED", " ERROR"], match: '(?P<name>\S+\.py::.+?) (?:FAILED|ERROR)(?: +\[ *\d+%\])?$', role: failed}
    - {at: " PASSED", match: '(?P<part>\S+\.py)::.+ PASSED', role: passed}
    - {at: "%]", match: '(?:(?P<part>[\w.][\w./\\-]*\.py) )?(?P<dots>[.sxX]*(?P<fails>[FE][.sxXFE]*)?) +\[(?:(?P<finished>100)| *\d+)%\]$', role: passed}
    - at: [" passed in ", " passed, ", " failed in ", " failed, ", " skipped in ", " error in ", " errors in ", " deselected in ", " xfailed in ", " xpassed in ", " warning in ", " warnings in "]
      match: '=* ?(?P<counts>\d+ (?:passed|failed|skipped|errors?|deselected|x[a-z]+ed|warnings?)(?:, \d+ [a-z ]+?)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))? ?=*$'
    - {at: " during collection !", match: '!+ Interrupted: \d+ errors? during collection', role: failed, files: true}
    - {at: "no tests ran in ", match: '=* ?no tests ran in [\d.]+s', empty: true}
    - {at: "while loading conftest", match: 'ImportError while loading conftest ', fails: true}
unittest:
  run: [unittest, unittest discover, manage.py test, django-admin test, nose2]
  kinds: tests
  languages: python
  values: -t --top-level-directory -p --pattern --settings --parallel --verbosity
  scopes: -s --start-directory
  operands: patterns
  filters: -k --tag
  output:
    - {at: ["FAIL: ", "ERROR: "], match: '(?:FAIL|ERROR): (?P<name>\w+ \([\w.]+\))', role: failed}
    - {at: "Ran ", match: 'Ran (?P<total>\d+) tests? in [\d.]+s$', weak: true, aside: true}
    - {at: ["OK\n", "OK ("], match: 'OK(?: \((?:skipped=(?P<skipped>\d+))?(?:, )?(?:expected failures=(?P<xfailed>\d+))?\))?$', weak: true}
    - {at: "FAILED (", match: 'FAILED \((?=\w+[= ])(?:failures=(?P<failures>\d+),? ?)?(?:errors=(?P<errors>\d+),? ?)?(?:skipped=(?P<skipped>\d+),? ?)?(?:expected failures=(?P<xfailed>\d+),? ?)?(?:unexpected successes=(?P<invalid>\d+))?\)$', fails: true}
    - {at: "NO TESTS RAN", match: 'NO TESTS RAN', empty: true}

ruff:
  run: [ruff check]
  kinds: lint
  languages: python
  values: &ruff --select --ignore --extend-select --extend-ignore --config --output-format --exclude --extend-exclude --target-version --line-length --cache-dir
  writes: --fix --fix-only --add-noqa
  never: --show-files --show-settings
  output:
    - {at: [".py:", ".pyi:"], match: '\S+\.pyi?:\d+:\d+: [A-Z]{1,5}\d{3,4} ', role: failed}
    - {at: " [*] ", match: '[A-Z]{1,5}\d{3,4} \[\*\] ', role: failed}
    - {at: "All checks passed!", match: 'All checks passed!$'}
    - {at: " remaining).", match: 'Found \d+ errors? \(\d+ fixed, (?P<failed>\d+) remaining\)\.$'}
    - {at: [" error.\n", " errors.\n"], match: 'Found (?P<failed>\d+) errors?\.$'}
    - {at: " fixable with ", match: '\[\*\] \d+ fixable with ', fails: true}
ruff format:
  run: [ruff format]
  kinds: lint
  languages: python
  formats: true
  values: *ruff
  checks: --check --diff
  output:
    - {at: ["Would reformat: ", "unformatted: "], match: 'Would reformat: \S|unformatted: File would be', role: failed, files: true}
    - {at: [" already formatted", " would be reformatted"], match: '(?=\d)(?:(?P<failed>\d+) files? would be reformatted(?:, )?)?(?:(?P<passed>\d+) files? already formatted)?$', files: true}
black:
  run: [black]
  kinds: lint
  languages: python
  formats: true
  values: -l --line-length -t --target-version --config --exclude
  checks: --check --diff
  output:
    - {at: "would reformat ", match: 'would reformat \S+$', role: failed, files: true}
    - {at: [" would be ", " would fail "], match: '(?=\d+ files? would)(?:(?P<failed>\d+) files? would be reformatted[,.] ?)?(?:(?P<passed>\d+) files? would be left unchanged[,.] ?)?(?:(?P<errors>\d+) files? would fail to reformat\.)?$', files: true}
isort:
  run: [isort]
  kinds: lint
  languages: python
  formats: true
  silent: true
  values: --profile -l --line-length --skip --settings-path
  checks: --check --check-only -c --diff
  output:
    - {at: "Imports are incorrectly sorted", match: 'ERROR: \S+ Imports are incorrectly sorted', role: failed}
flake8: {run: [flake8, pyflakes, pycodestyle], like: ruff, kinds: lint, languages: python, silent: true, values: --select --ignore --extend-ignore --max-line-length --config --exclude --format}
pylint:
  run: [pylint]
  kinds: lint
  languages: python
  values: --rcfile -d --disable -e --enable -j --fail-under --ignore
  output:
    - {at: ".py:", match: '\S+\.py:\d+:\d+: [CRWEF]\d{4}: ', role: failed}
    - {at: "has been rated at ", match: 'Your code has been rated at (?:10\.00|(?P<fails>-?[\d.]+))/10'}

mypy:
  run: [mypy, dmypy run, dmypy check]
  kinds: types
  languages: python
  values: --config-file --python-version --cache-dir --exclude --follow-imports --disable-error-code --enable-error-code --platform
  scopes: -p --package -m --module
  output:
    - {at: ": error: ", match: '\S+\.pyi?:\d+(?::\d+)?: error: ', role: failed}
    - {at: "Success: no issues", match: 'Success: no issues found in (?P<files>\d+) source files?$'}
    - {at: [" (checked ", "errors prevented"], match: 'Found (?P<failed>\d+) errors? in (?P<files_failed>\d+) files? \((?:checked (?P<files>\d+) source|errors prevented)'}
pyright:
  run: [pyright, basedpyright]
  kinds: types
  languages: python
  values: --pythonversion --pythonpath --level --venvpath
  scopes: -p --project
  output:
    - {at: " - error: ", match: '\S+\.pyi?:\d+:\d+ - error: ', role: failed}
    - {at: [" warning, ", " warnings, "], match: '(?P<counts>\d+ errors?, \d+ warnings?), \d+ (?:information|note)s?$'}
ty:
  run: [ty check, pyrefly check]
  like: ruff
  kinds: types
  languages: python
  values: --python --python-version --output-format --project --exclude
  output:
    - {at: "error[", match: '(?:\S+\.pyi?:\d+:\d+: )?error\[[a-z]+(?:-[a-z]+)+\]', role: failed}
    - {at: "warning[", match: '(?:\S+\.pyi?:\d+:\d+: )?warning\[[a-z]+(?:-[a-z]+)+\]', role: warnings}
    - {at: " diagnostic", match: 'Found (?P<failed>\d+) diagnostics?$'}

py_compile: {run: [py_compile, compileall], kinds: build, languages: python, silent: true, values: -x -j}
python build:
  run: [build, pyproject-build, uv build, poetry build, hatch build, flit build, maturin build]
  kinds: build
  languages: python
  values: -o --outdir --out-dir -f --format -t
  scopes: --package
  output:
    - {at: "Successfully built ", match: 'Successfully built \S+\.(?:whl|tar\.gz)', adds: true}
    - {at: "Backend subprocess exited", match: 'ERROR Backend subprocess exited', fails: true}
docs build: {run: [mkdocs build, sphinx-build, hugo, mdbook build], kinds: build, languages: docs, operands: none, never: server serve new version}
