PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test test-slow lint bench docs

demo: $(VENV)/base.done
	$(BIN)/astrokm demo --db astrokm-demo.db

test: $(VENV)/test.done
	$(BIN)/pytest -q -n auto

test-slow: $(VENV)/test.done
	$(BIN)/pytest -q -m slow

lint: $(VENV)/test.done $(VENV)/lint.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/alembic -x db=$(VENV)/check.db upgrade head
	$(BIN)/alembic -x db=$(VENV)/check.db check; status=$$?; rm $(VENV)/check.db; exit $$status

bench: $(VENV)/bench.done
	$(BIN)/python -m benchmarks $(ONLY)

docs: $(VENV)/base.done
	$(BIN)/python docs/make_reference.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/base.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/%.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
