PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null

# The name reaches the command through the environment, unexpanded, so it stays text.
unexport NAME
ifeq ($(origin NAME),command line)
export HANDIN_NAME := $(value NAME)
endif

# The tests start hundreds of processes, which would each compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play web site site-tools handin lint check test kernel lowest python browsers

play: $(VENV)/.play
	@$(BIN)/blackjack $(ARGS)

web: $(VENV)/.play
	@$(BIN)/blackjack web $(ARGS)

site: $(VENV)/.site site-tools
	$(BIN)/python scripts/site/build.py site

site-tools:
	@scripts/get-tools site

# The command reads HANDIN_ARGS to word its hints for make.
handin: export HANDIN_ARGS := $(ARGS)
handin: $(VENV)/.handin
	@test -n "$$HANDIN_NAME" || { echo 'Give your name: make handin NAME="Your Name"' >&2; exit 2; }
	@$(BIN)/python handin.py --name="$$HANDIN_NAME" $(ARGS)

check: lint
	$(BIN)/pytest -q -n auto -m "not slow"

test: lint kernel browsers
	npm run --silent lint-safari
	$(BIN)/pytest -q -n auto --dist loadfile --no-loadscope-reorder

# Compiled once here, and not by each worker of the tests.
kernel: $(VENV)/.test
	@$(BIN)/python -c 'from blackjack.analysis.simulator.runner import compile_kernel as c; c("casino"); c("lab")'

# The oldest libraries that pyproject.toml allows, of those that have wheels for this Python.
# The older Numba gets a cache of its own, or the two would overwrite each other's kernel.
lowest: $(VENV)/.test
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --python $(LOWEST) --resolution lowest-direct --only-binary :all: \
	  --requirement pyproject.toml --requirement requirements-handin.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) --no-deps --editable .
	$(BIN)/uv pip install --quiet --python $(LOWEST) hypothesis pexpect pytest
	NUMBA_CACHE_DIR=$(abspath $(LOWEST))/numba $(LOWEST)/bin/pytest -q \
	  tests/test_libraries.py tests/handin/test_light.py tests/ui/server/test_network.py \
	  tests/ui/server/test_server.py::test_every_page_ignores_stray_fields \
	  tests/ui/server/test_server.py::test_chips_and_a_hand_outlast_a_kill_and_reach_the_terminal

lint: $(VENV)/.test node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

browsers: site-tools
	@scripts/get-tools browsers

python:
	@test ! -d $(VENV) || $(BIN)/python $(NEW_ENOUGH) || { \
	  echo "$(VENV) was made by a Python that is older than 3.10, or is gone."; \
	  echo "Remove it with rm -r $(VENV), and run make again."; exit 2; } >&2
	@test -d $(VENV) || $(PYTHON) $(NEW_ENOUGH) || { \
	  echo "This needs Python 3.10 or later, and $(PYTHON) is older or missing."; \
	  echo "Install a newer one and name it, as in: make play PYTHON=python3.13"; \
	  echo "The lab program alone needs only 3.8: $(PYTHON) src/blackjack/lab1.py"; exit 2; } >&2
	@test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | python
	@echo "Setting up $(VENV), once."
	@$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/.site: pyproject.toml | python
	$(BIN)/pip install --quiet --editable ".[site]"
	@touch $@

$(VENV)/.handin: requirements-handin.txt | python
	@echo "Setting up $(VENV) for the hand-in, once."
	@$(BIN)/pip install --quiet --requirement requirements-handin.txt
	@touch $@

$(VENV)/.test: pyproject.toml | python
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable ".[dev,fast,site]"
	@touch $@

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "The checks need Node.js and npm." >&2; exit 2; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
