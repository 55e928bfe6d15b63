"""These tests need the `voice` extra, and the default models in the folder that PALACE_VOICE_MODELS names."""

import os
from pathlib import Path

import pytest

from palace_tui.speech.synthesiser import Synthesiser


@pytest.fixture(scope="session")
def models():
    return Path(os.environ["PALACE_VOICE_MODELS"])


@pytest.fixture(scope="session")
def synthesiser(models):
    return Synthesiser(models, "john")
