"""Get a model, from the hub or from a folder. It is built aside and renamed, so it is whole or absent."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path, PurePosixPath

from filelock import FileLock, Timeout

from palace_tui.files.writing import write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.speech.catalogue import Model
from palace_tui.speech.conversion import convert_whisper
from palace_tui.speech.download import content_of, download, holds
from palace_tui.speech.store import MANIFEST, read_manifest

Files = dict[str, Path]
"""Where each of a model's files is, by its name."""


class MissingFilesError(PalaceError):
    """A folder lacks some of a model's files."""


def is_whole(path: Path) -> bool:
    """Say whether a folder holds a finished model, by reading all of it."""
    contents = read_manifest(path)
    try:
        return bool(contents) and all(holds(path / name, content) for name, content in contents.items())
    except OSError:
        return False


def bytes_downloaded(model: Model, folder: Path) -> int:
    """Return how much of a model an interrupted download has left."""
    try:
        return sum(path.stat().st_size for path in _downloads_of(model, folder).iterdir())
    except OSError:
        return 0


def install_from_hub(model: Model, folder: Path, advance: Callable[[int], None]) -> None:
    """Download a model and set it up. If this is interrupted, what has been downloaded is kept."""
    with _building(model, folder) as unfinished:
        downloads = _downloads_of(model, folder)
        downloads.mkdir(exist_ok=True)
        files = {}
        for path, content in model.files.items():
            name = PurePosixPath(path).name
            files[name] = downloads / name
            download(model.address_of(path), files[name], content, advance)
        _build(model, files, unfinished)


def install_from_folder(model: Model, folder: Path, source: Path) -> None:
    """Set a model up from a folder that holds either its downloaded files or a finished copy."""
    with _building(model, folder) as unfinished:
        for finished in (source, source / model.name, source / "voice" / model.name):
            if finished.name == model.name and is_whole(finished):
                _copy({name: finished / name for name in read_manifest(finished)}, unfinished)
                return
        _build(model, _find_files(model, source), unfinished)


def _downloads_of(model: Model, folder: Path) -> Path:
    return folder / f"{model.name}.download"


@contextmanager
def _building(model: Model, folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which becomes the model once it has been filled."""
    unfinished = folder / f"{model.name}.unfinished"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "setup.lock", timeout=0):
            shutil.rmtree(unfinished, ignore_errors=True)
            unfinished.mkdir()
            try:
                yield unfinished
                _put_in_place(unfinished, folder / model.name)
            finally:
                shutil.rmtree(unfinished, ignore_errors=True)
            shutil.rmtree(_downloads_of(model, folder), ignore_errors=True)
    except Timeout:
        raise PalaceError("Another `palace voice setup` is running. Wait for it to finish.") from None
    except OSError as error:
        raise PalaceError(
            f"Cannot set up {model.name} in {folder}: {error.strerror or error}. "
            "Mend that, or name another folder in PALACE_VOICE_MODELS, and try again."
        ) from None


def _put_in_place(unfinished: Path, target: Path) -> None:
    contents = {path.name: content_of(path) for path in unfinished.iterdir()}
    write_atomically(unfinished / MANIFEST, json.dumps(contents).encode())
    if target.exists():
        shutil.rmtree(target)
    unfinished.rename(target)


def _build(model: Model, files: Files, target: Path) -> None:
    if model.kind == "recogniser":
        convert_whisper(files, target)
    else:
        _copy(files, target)


def _copy(files: Files, target: Path) -> None:
    for name, path in files.items():
        shutil.copyfile(path, target / name)


def _find_files(model: Model, source: Path) -> Files:
    """Find a model's files in a folder or just below it. They go by content, since browsers rename them."""
    candidates = list(chain(source.glob("*"), source.glob("*/*")))
    files, missing = {}, []
    for path, content in model.files.items():
        if found := next((candidate for candidate in candidates if holds(candidate, content)), None):
            files[PurePosixPath(path).name] = found
        else:
            missing.append(f"  {model.address_of(path)}")
    if missing:
        advice = f"{source} has no whole copy of {model.name}. Download these into it, and try again:"
        raise MissingFilesError("\n".join([advice, *missing]))
    return files
