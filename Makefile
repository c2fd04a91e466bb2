PYTHON ?= python3
BIN := .venv/bin

.PHONY: warm demo test lint schema

demo: .venv/.installed
	@$(BIN)/auditor demo

test: .venv/.installed-dev
	$(BIN)/pytest -q

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schema: .venv/.installed
	$(BIN)/python -m auditor.output.json_v1 > docs/audit.schema.json

# Bytecode and parsed YAML, so that the first call is as quick as the rest.
warm:
	$(BIN)/python -m compileall -q auditor rules
	$(BIN)/python -c 'import glob, auditor.packs as p; [p.load_pack(*f[6:-5].split("/")) for f in glob.glob("rules/*/*.yaml")]'

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(MAKE) --silent warm
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(MAKE) --silent warm
	@touch .venv/.installed $@
