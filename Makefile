# Each target first sets up what it needs, into .venv and generator/web/node_modules.

PYTHON ?= python3
BIN := .venv/bin
WEB := generator/web
NODE_PACKAGES := $(WEB)/node_modules/.package-lock.json
# A file's tests stay on one core, so that what they share is made once.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile
# Many tests start a command, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site serve quick quick-tests test unit lint bench wheel assets wire words node chromium browsers

site: assets
	$(BIN)/rulewright build

serve: assets
	$(BIN)/rulewright serve

# The linters run beside the tests. tests/conftest.py says which tests are slow, and seeded ones take a
# smaller sample.
quick: .venv/.tools-installed $(NODE_PACKAGES)
	@$(MAKE) --no-print-directory --jobs 3 --keep-going quick-tests lint unit

quick-tests: .venv/.tools-installed assets
	RULEWRIGHT_TEST_SHARE=0.25 $(PYTEST) --quiet -m "not slow"

test: lint unit assets browsers
	$(PYTEST)

unit: $(NODE_PACKAGES)
	cd $(WEB) && npm run --silent test

lint: .venv/.tools-installed $(NODE_PACKAGES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python generator/wire_types.py --check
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

# After a change to a TypedDict that the browser reads, or to a type's traits.
wire: .venv/.installed
	$(BIN)/python generator/wire_types.py

# After a change to the words that Rulewright adds for a reader.
words: .venv/.installed
	$(BIN)/python generator/catalogues.py

node:
	@sh .ci/provide node

chromium: .venv/.tools-installed
	@sh .ci/provide chromium

browsers: chromium
	@sh .ci/provide firefox
	@sh .ci/provide webkit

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
