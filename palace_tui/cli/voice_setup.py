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
from palace_tui.speech.install import (
    MissingFilesError,
    bytes_downloaded,
    install_from_folder,
    install_from_hub,
    is_whole,
)
from palace_tui.speech.store import models_folder, models_for


def set_up(home: Home, source: Path | None, has_agreed: bool) -> int:
    """Get the models that the settings need and that are missing or damaged. Return the exit status."""
    if source and not source.is_dir():
        raise PalaceError(f"There is no folder {source}. Give --from the folder that holds the models.")
    settings = load_settings(home.config)
    folder = models_folder(home.data)
    needed = models_for(settings.voice_model, settings.voice)
    missing = [model for model in needed if not is_whole(folder / model.name)]
    if source:
        _take_from(source.absolute(), missing, folder)
    elif missing:
        _describe(missing, folder)
        if not has_agreed and not confirm("Download?"):
            say("Nothing was downloaded. --yes agrees beforehand, and --from FOLDER needs no network.")
            return 1
        for model in missing:
            _download(model, folder)
    say(f"Speech is ready, in {folder}. Try `palace voice test`.")
    return 0


def _take_from(source: Path, models: Sequence[Model], folder: Path) -> None:
    """Set up each model that the source has. Name all that it lacks, so that one trip will fetch them."""
    lacking = []
    for model in models:
        say(f"Setting up {model.name}...")
        try:
            install_from_folder(model, folder, source)
        except MissingFilesError as error:
            lacking.append(str(error))
    if lacking:
        raise PalaceError("\n".join(lacking))


def _describe(models: Sequence[Model], folder: Path) -> None:
    say(f"This will download {_megabytes(sum(model.size for model in models))}:\n")
    for model in models:
        say(f"  The {model.kind} {model.name}: {_megabytes(model.size)}, licence {model.licence}")
        say(f"    from {model.source}")
    if kept := sum(bytes_downloaded(model, folder) for model in models):
        say(f"\nAn earlier try left {_megabytes(kept)} of that, which will be kept.")
    say(f"\nThe models go in {folder}.")
    say("After that, speech needs no network, and no sound is stored or sent.")


def _megabytes(size: int) -> str:
    return f"{math.ceil(size / 1e6):,} MB"


def _download(model: Model, folder: Path) -> None:
    say(f"Setting up {model.name}...")
    columns = BarColumn(), DownloadColumn(), TimeRemainingColumn()
    console = Console(file=stderr_for_drawing())
    with Progress(*columns, console=console, transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(model.name, total=model.size)
        try:
            install_from_hub(model, folder, partial(progress.advance, task))
        except KeyboardInterrupt:
            say("Stopped. `palace voice setup` will go on from here.")
            raise
