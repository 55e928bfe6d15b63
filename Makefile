PYTHON ?= python3
BIN := .venv/bin
# Some tests compare palace with these. Not every system has a wheel of them, and testing must need no compiler.
COMPARED_WITH := anki fsrs-rs-python
SOUND_PACKAGES := pulseaudio pulseaudio-utils libasound2-plugins libportaudio2
PIP_INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test test-page test-voice test-windows lint install-check bench random-keys compare constraints

run: .venv/run.stamp
	@$(BIN)/palace $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest -n auto $(ARGS)

# Tests the exported web page in Chromium, which is installed if it is missing and apt-get can be run.
test-page: .venv/dev.stamp
	$(PIP_INSTALL) playwright
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
		|| { apt-get update -qq && apt-get install -qq --no-install-recommends chromium >/dev/null; } \
		|| { echo "Install Chromium, so that it is on PATH as chromium."; exit 1; }
	$(BIN)/pytest tests/browser $(ARGS)

# Tests speech with the real models, through a virtual microphone and speaker. It downloads the models once.
test-voice: export PALACE_VOICE_MODELS ?= $(CURDIR)/.venv/voice
test-voice: .venv/dev.stamp
	$(PIP_INSTALL) --editable '.[voice]'
	@dpkg-query --status $(SOUND_PACKAGES) >/dev/null 2>&1 \
		|| { apt-get update -qq && apt-get install -qq --no-install-recommends $(SOUND_PACKAGES) >/dev/null; } \
		|| command -v pulseaudio >/dev/null \
		|| { echo "Install PulseAudio with its tools, its ALSA plugin and PortAudio: $(SOUND_PACKAGES)."; exit 1; }
	PALACE_HOME=$(CURDIR)/.venv/home $(BIN)/palace voice setup --yes
	$(BIN)/pytest tests/voice_models $(ARGS)

# Needs wine and micromamba.
test-windows:
	bash .ci/windows -m pytest $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks.speed $(ARGS)

random-keys: .venv/dev.stamp
	$(BIN)/python -m benchmarks.random_keys $(ARGS)

install-check: .venv/dev.stamp
	PYTHON=$(CURDIR)/$(BIN)/python bash .ci/install-check

# Fails where the packages above cannot be had, so that CI never skips their tests.
compare: .venv/dev.stamp
	$(PIP_INSTALL) $(COMPARED_WITH)

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv/newest
	.venv/newest/bin/python -m pip install --quiet --editable '.[browser,dev,optimize,voice]' $(COMPARED_WITH)
	echo '# The versions that the tests pass with. `make constraints` writes this file.' > constraints.txt
	@# The last numpy for Python 3.11 has no wheels for the newest Pythons.
	.venv/newest/bin/python -m pip freeze --exclude-editable \
		| sed '/^numpy==/s/$$/; python_version < "3.15"/' >> constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "palace needs Python 3.11 or newer: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Setting up .venv (once)..." >&2
	@$(PIP_INSTALL) --editable . >&2
	@$(BIN)/python -m compileall -q palace_tui
	@touch $@

.venv/dev.stamp: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP_INSTALL) --editable '.[dev]'
	@for package in $(COMPARED_WITH); do \
		$(PIP_INSTALL) --only-binary :all: $$package 2>/dev/null \
		|| echo "There is no wheel of $$package for this system, so the tests that need it are skipped."; \
	done
	$(BIN)/python -m compileall -q palace_tui
	@touch $@ .venv/run.stamp
