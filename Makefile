# Each target sets up .venv itself. Choose another interpreter with: make test PYTHON=python3.13
PYTHON ?= python3
BIN := .venv/bin
QUIETLY := --quiet --disable-pip-version-check
INSTALL := $(BIN)/python -m pip install $(QUIETLY) -c constraints.txt
# Many tests start the command, which is slow without its bytecode.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -q --numprocesses=auto --dist=loadfile
# These drive a browser, adb or a sandbox, kill processes, or go through every storyline and fault.
SLOW_TESTS := tests/android tests/causes/test_any_run.py tests/causes/test_planted.py \
	tests/crashes tests/doors/test_served_laptop.py tests/evaluation/test_sameness.py \
	tests/generating/test_storylines.py tests/inspector tests/install tests/limits tests/strangers

.PHONY: demo test test-slow lint crashes wheel inspect fuzz bench

demo: .venv/.base
	@$(BIN)/worldsim demo
	@echo
	@echo "To have the worldsim command in this shell: source $(BIN)/activate"

test: .venv/.test
	$(PYTEST) $(addprefix --ignore=,$(SLOW_TESTS))

test-slow: .venv/.test
	$(PYTEST) $(SLOW_TESTS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

crashes: .venv/.test
	WORLDSIM_KILLS=200 $(BIN)/python -m pytest -q tests/crashes/test_kills.py

# As a user has it: built, installed alone into a new environment, and used from another folder.
wheel:
	rm -rf build dist .venv-wheel
	$(PYTHON) -m venv .venv-wheel
	.venv-wheel/bin/python -m pip wheel $(QUIETLY) --no-deps --wheel-dir dist .
	.venv-wheel/bin/python -m pip install $(QUIETLY) -c constraints.txt dist/*.whl
	.venv-wheel/bin/python -I tests/install/smoke.py

# Inspect AI needs an older python-dateutil, so it gets an environment of its own.
inspect: .venv-inspect/.installed
	.venv-inspect/bin/pytest -q tests/inspect_tasks
	.venv-inspect/bin/mypy --follow-imports=silent -m worldsim.api.inspect_ai_tasks \
		-m worldsim.adapters.inspect_ai.runs -m worldsim.adapters.inspect_ai.tools \
		-m worldsim.adapters.inspect_ai.waking

bench: .venv/.test .venv-peers/.installed
	$(BIN)/python benchmarks/run.py --peers .venv-peers/bin/python $(BENCH)

# Fresh examples each time. The server and schemathesis share a network that has only loopback.
fuzz: .venv/.test .venv-fuzz/.installed
	$(BIN)/python -m pytest -q tests/fuzzing --hypothesis-profile=thorough
	PYTHONPATH=tests unshare -rn sh -c 'ip link set lo up && \
		$(BIN)/python tests/fuzzing/served_api.py .venv-fuzz/bin/schemathesis --max-examples=10'

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"worldsim needs Python 3.11 or newer; name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@

.venv-inspect/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-inspect
	grep -v '^python-dateutil=' constraints.txt >.venv-inspect/constraints.txt
	.venv-inspect/bin/python -m pip install $(QUIETLY) --no-compile \
		-c .venv-inspect/constraints.txt -e '.[inspect]' hypothesis mypy pytest
	@touch $@

.venv-peers/.installed: benchmarks/peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install $(QUIETLY) -r $<
	@touch $@

.venv-fuzz/.installed:
	$(PYTHON) -m venv .venv-fuzz
	.venv-fuzz/bin/python -m pip install $(QUIETLY) 'schemathesis>=4.32,<5'
	@touch $@
