"""The palace file that an import goes to, and writing it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import MAX_BYTES, MEGABYTE, resolved
from palace_tui.course.load import load_palace
from palace_tui.course.tree import MAX_VALUES
from palace_tui.course.write import palace_text
from palace_tui.exchange.assemble import assemble
from palace_tui.exchange.draft import Draft
from palace_tui.exchange.update import Update, origin, palace_id, update_of
from palace_tui.files.writing import write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace

_HEAD = 4096


class Target(NamedTuple):
    palace: Palace
    """As it is to be, with the path that it goes to."""
    update: Update | None = None
    replaces: bool = False
    """Whether some other file is there."""


def target_at(path: Path, draft: Draft, source: Path) -> Target:
    path = resolved(path)
    if path.exists() and not path.is_file():
        raise PalaceError(f"{path} is not an ordinary file. Name a palace file, such as palace.yaml.")
    return _updating(path, draft, source) or _fresh(path, draft, source)


def target_among(known: Iterable[Path], usual: Path, draft: Draft, source: Path) -> Target:
    """The `known` palace that came from this source, else a free name like `usual`."""
    for path in known:
        if _has_origin(path, source) and (target := _updating(path, draft, source)):
            return target
    number, path = 1, resolved(usual)
    while path.exists():
        if target := _updating(path, draft, source):
            return target
        number += 1
        path = resolved(usual.with_stem(f"{usual.stem}-{number}"))
    return _fresh(path, draft, source)


def _fresh(path: Path, draft: Draft, source: Path) -> Target:
    return Target(assemble(draft, path, palace_id(source, draft)), replaces=path.exists())


def _updating(path: Path, draft: Draft, source: Path) -> Target | None:
    try:
        old = load_palace(path)
    except PalaceError as error:
        if _has_origin(path, source):
            raise PalaceError(
                f"The palace from this source must be mended before it is updated. {error}"
            ) from None
        return None
    update = update_of(old, draft, source)
    return Target(update.palace, update) if update else None


def _has_origin(path: Path, source: Path) -> bool:
    """A glance at the top of the file, where its id stands, saves loading every palace."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return origin(source).encode() in file.read(_HEAD)
    return False


def save(target: Target) -> Path | None:
    """Returns the copy that was made of the old file, if an update took anything from it."""
    palace = target.palace
    if target.update:
        from palace_tui.course.edit import update_stations

        return update_stations(palace.path, palace)
    data = palace_text(palace).encode()
    if len(data) > MAX_BYTES or _values(palace) > MAX_VALUES:
        raise PalaceError(
            f"The palace would be over the limit of {MAX_BYTES // MEGABYTE} MB or {MAX_VALUES:,} values. "
            "Split the source into several files."
        )
    if palace.path.exists() and not target.replaces:
        raise PalaceError(f"{palace.path} has just been made by another program. Try again.")
    try:
        palace.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(palace.path, data)
    except OSError as error:
        raise PalaceError(
            f"Cannot write {palace.path}: {error.strerror}. Choose another place with --out."
        ) from None
    return None


def _values(palace: Palace) -> int:
    """At least as many as the file will hold."""
    return 12 * len(palace.rooms) + sum(
        22
        + len(station.accept)
        + 5 * len(station.links)
        + sum(13 + len(question.wrong) + len(question.steps) for question in station.questions)
        for station in palace.stations
    )
