PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: kits test lint layers types unit links setup pango clean

kits: setup
	$(BIN)/rulepress build --all

test: lint layers types unit

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy and import-linter cannot follow package-dir, so they get links laid out as the installed package is.
links:
	@mkdir -p .cache/types/rulepress
	@for part in engine generator; do ln -sfn ../../../$$part .cache/types/rulepress/$$part; done

layers: $(READY) links
	PYTHONPATH=.cache/types $(BIN)/lint-imports --cache-dir .cache/imports

types: $(READY) links
	MYPYPATH=.cache/types $(BIN)/mypy --strict -p rulepress

unit: setup
	$(BIN)/pytest -n auto

setup: $(READY) pango
	@$(BIN)/python -m compileall -q engine generator

pango: $(READY)
	@sh scripts/install-pango.sh $(BIN)/python

$(READY): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulepress needs Python 3.11 or later: try make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

clean:
	rm -rf .venv .cache
