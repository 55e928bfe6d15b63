"""Check the file that a command is about to write, so that it never takes the place of progress."""

from contextlib import suppress
from pathlib import Path

from palace_tui.course.disk import resolved
from palace_tui.journal.schema import APPLICATION_ID
from palace_tui.model.errors import PalaceError
from palace_tui.safekeeping import backups
from palace_tui.settings.home import Home

_BYTES_EXAMINED = 4096
_APPLICATION_ID_BYTES = slice(68, 72)  # where SQLite's header holds it
# The layout follows the header, so this still tells a progress file whose header is damaged.
_PART_OF_LAYOUT = b"indexevents_by_stationevents"


def is_same_file(one: Path, other: Path) -> bool:
    """Return whether two paths lead to one file, which need not exist yet."""
    with suppress(OSError):
        return one.samefile(other)
    return resolved(one) == resolved(other)


def refuse_progress_and_settings(path: Path, home: Home) -> None:
    """Raise PalaceError if writing `path` would replace any machine's progress, a backup or the settings."""
    path = resolved(path)
    if _holds_progress(path) or _is_kept_for_progress(path, home):
        raise refusal(path, "a progress file or a backup")
    if is_same_file(path, home.config):
        raise refusal(path, "the settings file")


def refusal(path: Path, what: str) -> PalaceError:
    return PalaceError(f"{path} is {what}, which this command never replaces. Choose another name.")


def _holds_progress(path: Path) -> bool:
    """Return whether the file's contents are those of a progress file, whatever its name."""
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            return False
        with path.open("rb") as file:
            start = file.read(_BYTES_EXAMINED)
    except OSError as error:
        raise PalaceError(
            f"Cannot read {path} to see what it holds: {error.strerror}. Choose another name."
        ) from None
    return start[_APPLICATION_ID_BYTES] == APPLICATION_ID.to_bytes(4) or _PART_OF_LAYOUT in start


def _is_kept_for_progress(path: Path, home: Home) -> bool:
    """Return whether the path is meant for progress, even if the file is missing or past recognition."""
    # The name also covers the files that SQLite keeps beside the progress file.
    if path.name.lower().startswith(home.progress.name) or is_same_file(path, home.progress):
        return True
    return any(is_same_file(path, backup.path) for backup in backups.listed(home.progress))
