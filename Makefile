PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: lab edit test validate lint notebooks diffs site serve memory bench waits binder

lab: .venv/learner  ## Copy the lessons to lightsout-lessons and open the first. ARGS go to JupyterLab.
	$(BIN)/lightsout lab -- $(ARGS)

edit: .venv/maintainer  ## Open notebooks/ itself.
	$(BIN)/lightsout lab notebooks -- $(ARGS)

test: .venv/maintainer  ## Unit tests, doctests, properties, notebooks and browser tests.
	$(BIN)/python -m pytest $(ARGS)

validate: .venv/maintainer  ## The notebooks alone: their outputs, and their folded solutions.
	$(BIN)/python -m pytest notebooks tests/course/test_solutions.py $(ARGS)

lint: .venv/maintainer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

notebooks: .venv/maintainer  ## Re-run every lesson and save its outputs.
	$(BIN)/python tools/rerun_notebooks.py $(ARGS)

diffs:  ## Once in each clone: make git diff show a lesson's source and printed outputs.
	git config diff.lesson.textconv '$(PYTHON) tools/lesson_text.py'

site: .venv/site  ## Build the pages and the browser edition in _site. Try ARGS=--help.
	$(BIN)/python -m tools.build_site _site $(ARGS)

serve: _site/index.html  ## Show _site on this computer, building it first if there is none.
	$(PYTHON) -m http.server $(PORT) --bind 127.0.0.1 --directory _site

_site/index.html:
	$(MAKE) site

memory: .venv/maintainer  ## Measure the memory that a learner needs.
	$(BIN)/python -m benchmarks.memory

bench: .venv/maintainer  ## Time the solver, the worksheets, the marking and the checks.
	$(BIN)/python -m benchmarks.classic
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.worksheets
	$(BIN)/python -m benchmarks.marking
	$(BIN)/python -m benchmarks.checks

waits: .venv/maintainer site  ## Measure what a learner waits for, in the browser and out of it.
	$(BIN)/python -m benchmarks.waits _site

binder: .venv/maintainer  ## Build the Binder environment with micromamba and run the lessons in it.
	bash tools/check_binder.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or newer: name one, as in make lab PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/learner: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e .
	@touch $@

.venv/site: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e '.[site]'
	@touch $@

.venv/maintainer: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e '.[dev]'
	@touch $@ .venv/learner .venv/site
