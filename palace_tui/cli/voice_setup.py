"""`palace voice setup`: say what will be downloaded, ask, and show progress."""

import math
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from palace_tui.cli.maintenance import confirm, say
from palace_tui.cli.streams import stderr_for_drawing
from palace_tui.model.errors import PalaceError
from palace_tui.settings.home import Home
from palace_tui.settings.preferences import load_settings
from palace_tui.speech.catalogue import Model
from palace_tui.speech.install import install_from_folder, install_from_hub, is_whole
from palace_tui.speech.store import models_folder, models_for


def set_up(home: Home, source: Path | None, has_agreed: bool) -> int:
    """Get the models that the settings need and that are missing or damaged. Return the exit status."""
    if source and not source.is_dir():
        raise PalaceError(f"There is no folder {source}. Give --from the folder that holds the models.")
    settings = load_settings(home.config)
    folder = models_folder(home.data)
    needed = models_for(settings.voice_model, settings.voice)
    missing = [model for model in needed if not is_whole(folder / model.name)]
    if missing and not source:
        _describe(missing, folder)
        if not has_agreed and not confirm("Download?"):
            say("Nothing was downloaded. --yes agrees beforehand, and --from FOLDER needs no network.")
            return 1
    for model in missing:
        say(f"Setting up {model.name}...")
        if source:
            install_from_folder(model, folder, source.absolute())
        else:
            _download(model, folder)
    say(f"Speech is ready, in {folder}. Try `palace voice test`.")
    return 0


def _describe(models: Sequence[Model], folder: Path) -> None:
    say(f"This will download {_megabytes(sum(model.size for model in models))}:\n")
    for model in models:
        say(f"  The {model.kind} {model.name}: {_megabytes(model.size)}, licence {model.licence}")
        say(f"    from {model.source}")
    say(f"\nThe models go in {folder}.")
    say("After that, speech needs no network, and no sound is stored or sent.")


def _megabytes(size: int) -> str:
    return f"{math.ceil(size / 1e6):,} MB"


def _download(model: Model, folder: Path) -> None:
    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    console = Console(file=stderr_for_drawing())
    with Progress(*columns, console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(model.name, total=model.size)
        try:
            install_from_hub(model, folder, partial(progress.advance, task))
        except KeyboardInterrupt:
            say("Stopped. `palace voice setup` will go on from here.")
            raise
