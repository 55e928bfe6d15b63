"""Reading files within limits: regular ones only, of bounded size, in the palace's own folder."""

import os
import stat
from pathlib import Path, PureWindowsPath

from palace_tui.course.faults import BrokenFileError, Fault, quoted
from palace_tui.model.errors import PalaceError

MEGABYTE = 1024 * 1024
MAX_BYTES = 64 * MEGABYTE


def resolved(path: Path) -> Path:
    # Path.resolve raises on a loop of symlinks; this leaves it to the read, which explains it.
    return Path(os.path.realpath(path))


def typed_path(name: str) -> Path:
    # Path.expanduser raises for a name such as "~notes.md".
    return Path(os.path.expanduser(name))  # noqa: PTH111


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        # Asked before opening, because opening a pipe waits for ever.
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            reason = "This is a folder. Name a file in it."
        elif not stat.S_ISREG(status.st_mode):
            reason = "This is not an ordinary file. Save the text to a file and name that."
        elif status.st_size > limit:
            reason = f"This file is over the limit of {limit // MEGABYTE} MB. Split it."
        else:
            return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        reason = "There is no such file. Check its name, or create it."
    except OSError as error:
        reason = f"This file cannot be read ({error.strerror}). Check its name and permissions."
    raise BrokenFileError([Fault(path, 0, reason)])


def as_text(path: Path, data: bytes) -> str:
    from palace_tui.files.decoding import decode

    try:
        return decode(data)
    except PalaceError as error:
        raise BrokenFileError([Fault(path, 0, str(error))]) from None


def beside(palace_path: Path, name: str, line: int, outside: bool) -> Path:
    """The file that a palace names on `line`. It may lie `outside` the folder only by consent."""
    folder = palace_path.parent
    path = folder / name.replace("\\", "/")
    if outside:
        return resolved(path)
    # An absolute name is refused unseen: on Windows, merely resolving one can reach the network.
    if not PureWindowsPath(name).anchor and (target := resolved(path)).is_relative_to(folder):
        return target
    reason = (
        f"{quoted(name)} leads outside the palace's folder or is an absolute path, so it is not read. "
        "Keep the file in that folder, or allow this with `palace use FILE --trust`."
    )
    raise BrokenFileError([Fault(palace_path, line, reason)])


_PACKAGE = Path(__file__).parent.parent
_PALACES = _PACKAGE / "palaces"

BUNDLED = ("workshop", *sorted(path.parent.name for path in _PALACES.glob("*/palace.yaml")))


def bundled_path(name: str) -> Path | None:
    if name not in BUNDLED:
        return None
    if name != "workshop":
        return _PALACES / name / "palace.yaml"
    # A wheel holds a copy within the package; a checkout keeps the file at its root.
    installed = _PALACES / "workshop" / "stations.yaml"
    return installed if installed.is_file() else _PACKAGE.parent / "stations.yaml"


def bundled_name(path: Path) -> str | None:
    """The name of the bundled palace at `path`, which is resolved."""
    return next((name for name in BUNDLED if (own := bundled_path(name)) and own.resolve() == path), None)
