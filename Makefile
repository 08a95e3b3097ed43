PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# The name reaches the command through the environment, unexpanded, so it stays text.
unexport NAME
ifeq ($(origin NAME),command line)
export HANDIN_NAME := $(value NAME)
endif

.PHONY: play handin test

play: $(VENV)/.play
	@$(BIN)/blackjack $(ARGS)

handin: $(VENV)/.play
	@test -n "$$HANDIN_NAME" || { echo 'Give your name: make handin NAME="Your Name"' >&2; exit 2; }
	@$(BIN)/blackjack handin --name="$$HANDIN_NAME" $(ARGS)

test: $(VENV)/.test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	@echo "Setting up $(VENV), once."
	@$(BIN)/pip install --quiet --editable .
	@$(BIN)/python -m compileall -q src
	@touch $@

$(VENV)/.test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[dev,fast]"
	@touch $@
