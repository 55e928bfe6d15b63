"""Choose the palace file that an import goes to, and write it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import MAX_BYTES, MEGABYTE, resolved
from palace_tui.course.edit import update_stations
from palace_tui.course.load import load_palace
from palace_tui.course.tree import MAX_VALUES
from palace_tui.course.write import palace_text
from palace_tui.exchange.assemble import assemble
from palace_tui.exchange.draft import Draft
from palace_tui.exchange.update import Update, id_prefix, new_palace_id, plan_update
from palace_tui.files.writing import create_atomically, write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace

_BYTES_SEARCHED_FOR_ID = 4096

# The most YAML values, keys included, that each of these takes in a palace file, apart from its lists.
_VALUES_PER_ROOM = 12
_VALUES_PER_STATION = 22
_VALUES_PER_LINK = 5
_VALUES_PER_QUESTION = 13


class NameTakenError(PalaceError):
    """Another program made a file at the target's path after that was chosen."""


class Target(NamedTuple):
    palace: Palace
    """The palace to write, with the path that it goes to."""
    update: Update | None = None
    """What changes, if the file holds an earlier import of the same source."""
    replaces: bool = False
    """Whether an unrelated file is at that path."""


def target_at(path: Path, draft: Draft, source: Path) -> Target:
    """Return the target for a path that the learner chose."""
    path = resolved(path)
    if path.exists() and not path.is_file():
        raise PalaceError(f"{path} is not an ordinary file. Name a palace file, such as palace.yaml.")
    return _update_target(path, draft, source) or _new_target(path, draft, source)


def target_among(known: Iterable[Path], usual: Path, draft: Draft, source: Path) -> Target:
    """Return the target when the learner chose no path.

    It is the `known` palace that came from this source, or else a file named `usual`, numbered if need be.
    """
    for path in known:
        if _was_imported_from(path, source) and (target := _update_target(path, draft, source)):
            return target
    path = resolved(usual)
    number = 1
    while path.exists():
        if target := _update_target(path, draft, source):
            return target
        number += 1
        path = resolved(usual.with_stem(f"{usual.stem}-{number}"))
    return _new_target(path, draft, source)


def _new_target(path: Path, draft: Draft, source: Path) -> Target:
    return Target(assemble(draft, path, new_palace_id(source, draft)), replaces=path.exists())


def _update_target(path: Path, draft: Draft, source: Path) -> Target | None:
    """Return a target that updates the palace at `path`, or None if that did not come from this source."""
    try:
        old = load_palace(path)
    except PalaceError as error:
        if _was_imported_from(path, source):
            raise PalaceError(
                f"The palace from this source must be mended before it is updated. {error}"
            ) from None
        return None
    update = plan_update(old, draft, source)
    return Target(update.palace, update) if update else None


def _was_imported_from(path: Path, source: Path) -> bool:
    """Return whether the file's id came from this source. Only its top is read, to save loading it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return id_prefix(source).encode() in file.read(_BYTES_SEARCHED_FOR_ID)
    return False


def save(target: Target) -> Path | None:
    """Write the palace file. If an update took any text from it, return the copy made of the old file."""
    palace = target.palace
    if target.update:
        return update_stations(palace.path, palace)
    data = palace_text(palace).encode()
    if len(data) > MAX_BYTES or _most_values(palace) > MAX_VALUES:
        raise PalaceError(
            f"The palace would be over the limit of {MAX_BYTES // MEGABYTE} MB or {MAX_VALUES:,} values. "
            "Split the source into several files."
        )
    write = write_atomically if target.replaces else create_atomically
    try:
        palace.path.parent.mkdir(parents=True, exist_ok=True)
        write(palace.path, data)
    except OSError as error:
        if isinstance(error, FileExistsError) and palace.path.exists():
            raise NameTakenError(f"{palace.path} has just been made by another program. Try again.") from None
        raise PalaceError(
            f"Cannot write {palace.path}: {error.strerror}. Choose another place with --out."
        ) from None
    return None


def _most_values(palace: Palace) -> int:
    """Return an upper bound on the number of YAML values in the palace's file."""
    total = _VALUES_PER_ROOM * len(palace.rooms)
    for station in palace.stations:
        total += _VALUES_PER_STATION + len(station.accept) + _VALUES_PER_LINK * len(station.links)
        for question in station.questions:
            total += _VALUES_PER_QUESTION + len(question.wrong) + len(question.steps)
    return total
