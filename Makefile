# Each target sets up .venv from requirements.lock first. They need only make, and either uv or python3 with pip.

BIN := .venv/bin
INSTALLED := .venv/.installed
LOCAL_UV := .venv-uv/bin/uv
# Asked rather than looked up: a pyenv shim can be on PATH and still not run.
UV := $(shell uv --version >/dev/null 2>&1 && echo uv || echo $(LOCAL_UV))

export RASA_TELEMETRY_ENABLED := false

.PHONY: demo test lint install

demo: install
	@$(BIN)/python example_bot/demo.py $(ARGS)

test: install
	$(BIN)/pytest $(ARGS)

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

install: $(INSTALLED)

# uv takes the Python version from .python-version, and downloads it if neither the system nor pyenv has it.
$(INSTALLED): requirements.lock pyproject.toml | $(filter $(LOCAL_UV),$(UV))
	@$(BIN)/python -V 2>/dev/null | grep -qF "Python $$(cat .python-version)." || $(UV) venv .venv
	@$(UV) pip sync --python $(BIN)/python requirements.lock
	@$(UV) pip install --python $(BIN)/python --no-deps --editable .
	@touch $@

# Run from /, because here pyenv's python3 is the version in .python-version, which may not be installed yet.
$(LOCAL_UV):
	@cd / && python3 -m pip install --quiet --target "$(CURDIR)/.venv-uv" uv >&2
