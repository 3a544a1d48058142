PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# The builder is installed first, or pip would fetch its newest release, whatever the pins say.
PIP := $(BIN)/python -m pip install --constraint pins.txt
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile
install = $(PIP) --quiet hatchling && $(PIP) --no-build-isolation --editable '$(1)'

.PHONY: lab edit test test-long validate untruths lint notebooks palette diffs site serve memory bench waits binder pins

lab: .venv/learner  ## Copy the lessons to lightsout-lessons and open the first. ARGS go to JupyterLab.
	$(BIN)/lightsout lab -- $(ARGS)

edit: .venv/maintainer  ## Open notebooks/ itself.
	$(BIN)/lightsout lab notebooks -- $(ARGS)

test: .venv/maintainer  ## The lessons, the package, and each widget in a browser.
	$(PYTEST) -m 'not long' $(ARGS)

test-long: .venv/maintainer  ## The rest: the browser edition, the site, whole visits and the mutants.
	$(PYTEST) -m long $(ARGS)

validate: .venv/maintainer  ## The lessons' outputs, numbers and solutions. Try LESSON=02.
	$(BIN)/python -m tools.validate $(if $(LESSON),--lesson '$(LESSON)') $(ARGS)

untruths: .venv/maintainer  ## Count the planted faults that validation catches.
	$(BIN)/python -m benchmarks.untruths

lint: .venv/maintainer
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

notebooks: .venv/maintainer  ## Re-run the lessons and save their outputs. Try LESSON=02.
	$(BIN)/python -m tools.rerun_notebooks $(LESSON) $(ARGS)

palette: .venv/maintainer  ## Write the palette into the style sheet that Jupyter and the site load.
	$(BIN)/python -c 'from lightsout.drawing import palette; print(palette.theme_variables(), end="")' \
		> lightsout/classroom/labextensions/lightsout-notebooks/static/common/palette.css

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

bench: .venv/maintainer  ## Time the solver, the worksheets, the marking, the checks and the reader.
	$(BIN)/python -m benchmarks.classic
	$(BIN)/python -m benchmarks.limits
	$(BIN)/python -m benchmarks.worksheets
	$(BIN)/python -m benchmarks.marking
	$(BIN)/python -m benchmarks.checks
	$(BIN)/python -m benchmarks.answers

waits: .venv/maintainer site  ## Measure what a learner waits for, in the browser and out of it.
	$(BIN)/python -m benchmarks.waits _site

binder: .venv/maintainer  ## Build the Binder environment with micromamba and run the lessons in it.
	bash tools/check_binder.sh

pins: | $(BIN)/pip  ## Move every pinned version to the newest release. ARGS=--keep moves as few as it can.
	$(PIP) --quiet uv packaging
	$(BIN)/python tools/refresh_pins.py $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or newer: name one, as in make lab PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/learner: pyproject.toml pins.txt | $(BIN)/pip
	$(call install,.)
	@touch $@

.venv/site: pyproject.toml pins.txt | $(BIN)/pip
	$(call install,.[site])
	@touch $@

.venv/maintainer: pyproject.toml pins.txt | $(BIN)/pip
	$(call install,.[dev])
	@touch $@ .venv/learner .venv/site
