PYTHON ?= python3
BIN := .venv/bin

.PHONY: kits test lint layers types unit setup pango clean
.SILENT:

kits: setup
	$(BIN)/rulepress build --all

test: setup
	$(BIN)/python scripts/run_checks.py

lint layers types unit: setup
	$(BIN)/python scripts/run_checks.py $@

setup: $(BIN)/pip
	$(BIN)/python scripts/install.py dev
	sh scripts/install-pango.sh $(BIN)/python
	$(BIN)/python -m compileall -q engine generator

pango: setup

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulepress needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

clean:
	rm -rf .venv .cache
