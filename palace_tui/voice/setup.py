"""What the voice needs before it can start. Checking that loads nothing heavy."""

from pathlib import Path
from typing import NamedTuple

from palace_tui.settings.preferences import Settings
from palace_tui.speech.store import installed, models_folder, models_for, require_extra
from palace_tui.study.library import Library


class Setup(NamedTuple):
    models: Path
    settings: Settings


def checked_setup(library: Library) -> Setup:
    """Return what the voice needs, or raise an error that says how to get what is missing."""
    require_extra()
    folder, settings = models_folder(library.home.data), library.settings
    for model in models_for(settings.voice_model, settings.voice):
        installed(model, folder)
    return Setup(folder, settings)
