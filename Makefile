# Each target first sets up what it needs, into .venv and generator/web/node_modules.

PYTHON ?= python3
BIN := .venv/bin
WEB := generator/web
NODE_PACKAGES := $(WEB)/node_modules/.package-lock.json

.PHONY: site serve test lint bench wheel assets node chromium

site: assets
	$(BIN)/rulewright build

serve: assets
	$(BIN)/rulewright serve

test: lint assets chromium
	$(BIN)/pytest

lint: .venv/.tools-installed $(NODE_PACKAGES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	cd $(WEB) && npm run --silent check

# For example: make bench ARGS="--entries DIR --only cold edit"
bench: .venv/.tools-installed assets chromium
	$(BIN)/python -m tests.bench $(ARGS)

wheel: .venv/.installed
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

# This takes a second and rewrites only what has changed, so it always runs.
assets: .venv/.installed $(NODE_PACKAGES)
	cd $(WEB) && npm run --silent build -- ../../.venv/lib/python*/site-packages/icepool

node:
	@sh .ci/provide node

chromium: .venv/.tools-installed
	@sh .ci/provide chromium

$(NODE_PACKAGES): $(WEB)/package-lock.json | node
	cd $(WEB) && npm ci --include=dev

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Rulewright needs Python 3.11 or later. Name one: make PYTHON=python3.12' >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip $(NODE_PACKAGES)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.tools-installed: .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@
