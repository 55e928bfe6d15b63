"""Changing a palace file that someone may have typed.

The new text is read back before it is written. If it lacks anything that the file held, the file is first
copied, and the copy's path is returned for the caller to tell of.
"""

import re
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path

from palace_tui.course.disk import as_text, read_bytes, resolved
from palace_tui.course.faults import BrokenFileError, Faults
from palace_tui.course.load import collector_paused
from palace_tui.course.reader import read_palace
from palace_tui.course.rearrange import Rearrangement
from palace_tui.course.source import Source
from palace_tui.course.tree import tidy
from palace_tui.course.write import outline, plan_data
from palace_tui.files.writing import write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace
from palace_tui.model.plan import Plan


def update_stations(path: Path, palace: Palace) -> Path | None:
    """Make the file hold just these rooms and stations, matched by id. An empty value changes nothing."""
    with collector_paused():
        file = _File(path)
        edit = Rearrangement(file.source, file.palace, palace)
        text = file.source.changed(edit.changes)
        return file.save(text, lambda read: outline(read) == edit.outline, edit.replaces_text)


def update_plan(path: Path, plan: Plan) -> Path | None:
    with collector_paused():
        file = _File(path)
        changes = file.source.set(file.source.root, {"plan": plan_data(plan)})
        replaces = any(change.start < change.end for change in changes)
        rooms = outline(file.palace)
        text = file.source.changed(changes)
        return file.save(text, lambda read: read.plan == plan and outline(read) == rooms, replaces)


def told_of(copy: Path | None) -> str:
    """A sentence to add to a message, if a copy was left."""
    return f" The file as it was is kept in {copy}." if copy else ""


class _File:
    def __init__(self, path: Path) -> None:
        self._path = resolved(path)
        self._bytes = read_bytes(self._path)
        text = as_text(self._path, self._bytes)
        self.palace = self._read(text)
        self.source = Source(tidy(text))

    def save(self, text: str, is_right: Callable[[Palace], bool], replaces_text: bool) -> Path | None:
        if text == self.source.text:
            return None
        self._verify(text, is_right)
        if read_bytes(self._path) != self._bytes:
            raise PalaceError(f"{self._path} has just been changed by another program. Try again.")
        loses = replaces_text or _comments(self.source.text) - _comments(text) or not _is_utf8(self._bytes)
        try:
            # Replacing a file needs no right to write to it, so that is asked for first.
            self._path.open("ab").close()
            copy = self._copy() if loses else None
            write_atomically(self._path, text.replace("\n", _line_ending(self._bytes)).encode())
        except OSError as error:
            raise PalaceError(
                f"Cannot save {self._path}: {error.strerror}. Check that you may write there."
            ) from None
        return copy

    def _read(self, text: str) -> Palace:
        faults = Faults(self._path)
        draft = read_palace(text, faults)
        faults.raise_errors()
        return draft.palace

    def _verify(self, text: str, is_right: Callable[[Palace], bool]) -> None:
        refusal = f"{self._path} is left as it was"
        try:
            read = self._read(text)
        except BrokenFileError as error:
            raise PalaceError(
                f"{refusal}, since the change would break it: {error.faults[0].message} "
                "If a link or a thread names a station that is to go, remove that first."
            ) from None
        if not is_right(read):
            raise PalaceError(f"{refusal}, since its layout cannot be changed safely. Edit it by hand.")

    def _copy(self) -> Path:
        names = (f"{self._path.name}.bak{number if number > 1 else ''}" for number in count(1))
        copy = next(
            path for path in map(self._path.with_name, names) if not (path.exists() or path.is_symlink())
        )
        write_atomically(copy, self._bytes)
        return copy


def _comments(text: str) -> Counter[str]:
    return Counter(re.findall(r"(?<!\S)#.*", text))


def _is_utf8(data: bytes) -> bool:
    """Any other encoding may have been guessed wrongly."""
    return b"\0" not in data and data.decode(errors="ignore").encode() == data


def _line_ending(data: bytes) -> str:
    return "\r\n" if b"\r" in data else "\n"
