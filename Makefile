PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LOWEST ?= .venv-lowest

.PHONY: demo test test-slow test-exhaustive test-lowest lint bench docs renew-docs

demo: $(VENV)/base.done
	$(BIN)/astrokm demo --db astrokm-demo.db

test: $(VENV)/test.done
	$(BIN)/pytest -q -n auto

test-slow: $(VENV)/test.done
	$(BIN)/pytest -q -n auto -m slow

test-exhaustive: $(VENV)/test.done
	$(BIN)/pytest -q -m exhaustive

# The tests, in an environment of their own, with each >= in pyproject.toml read as ==.
test-lowest:
	mkdir -p $(LOWEST)
	grep -oE '"[a-z][^"]*>=[0-9.]+"' pyproject.toml | sed -E 's/"|\[.*\]//g; s/>=/==/' > $(LOWEST)/pins.txt
	$(MAKE) test VENV=$(LOWEST) PIP_FLAGS="--constraint $(LOWEST)/pins.txt"

lint: $(VENV)/test.done $(VENV)/lint.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	rm -f $(VENV)/check.db
	$(BIN)/alembic -x db=$(VENV)/check.db upgrade head
	$(BIN)/alembic -x db=$(VENV)/check.db check

bench: $(VENV)/bench.done
	$(BIN)/python -m benchmarks $(ONLY)

# The site, in build/site. Building it runs the notebook, and any warning is an error.
docs: $(VENV)/docs.done
	PATH="$(abspath $(BIN)):$$PATH" sphinx-build -q -W -E -c docs -d build/doctrees . build/site

# The parts of the manual that the code writes: the command reference, outputs and pictures.
renew-docs: $(VENV)/test.done $(VENV)/docs.done
	$(BIN)/python docs/make_reference.py
	mkdir -p build
	ASTROKM_RENEW_DOCS=1 $(BIN)/pytest -q -m "" tests/docs --basetemp=build/manual
	$(BIN)/python docs/images/refresh.py build/manual
	cp docs/notebook.ipynb build/manual
	cd build/manual && PATH="$(abspath $(BIN)):$$PATH" jupyter execute --inplace notebook.ipynb
	cp build/manual/notebook.ipynb docs

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Compiling keeps start-up quick where PYTHONDONTWRITEBYTECODE is set.
$(VENV)/%.done: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet $(PIP_FLAGS) --editable ".$(if $(filter base,$*),,[$*])"
	$(BIN)/python -m compileall -q astrokm
	touch $@
