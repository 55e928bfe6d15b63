"""Bring along the picture files that an imported palace names."""

import filecmp
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from palace_tui.course.disk import resolved
from palace_tui.course.load import load_palace
from palace_tui.exchange.draft import PICTURE_SUFFIXES, Draft, first_few
from palace_tui.files.finding import file_within
from palace_tui.files.writing import create_atomically
from palace_tui.identity.matching import HALF
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace
from palace_tui.model.text import count

_MAX_NAMED = 5
_ROOM_PICTURE, _STATION_PICTURES = "room scene", ("scene file", "figure file")


def find_named_pictures(draft: Draft, folder: Path, known: Iterable[Path]) -> None:
    """Give the draft each picture that its source only names, as an export does.

    It is looked for beside the source, and then in the `known` palace that was exported. It gets another name
    if its own is that of a different picture in `folder`, where the palace is to go.
    """
    rooms = dict.fromkeys(station.room for station in draft.stations)
    uses = [(room.texts, _ROOM_PICTURE) for room in rooms]
    uses += [(each.texts, key) for each in draft.stations for key in _STATION_PICTURES if key in each.texts]
    names = dict.fromkeys(name for texts, key in uses if (name := texts.get(key, "").strip()))
    folders_by_name = _folders_of_originals(draft, known) if names else {}
    new_names = {}
    for name in names:
        original = _find(name, [draft.folder, *folders_by_name.get(name, ())])
        present = _find(name, [folder])
        if original and present and _differ(original, present):
            new_names[name] = draft.add_picture(name, original)
        elif original:
            draft.pictures[name] = original
    for texts, key in uses:
        if new_name := new_names.get(texts.get(key, "").strip()):
            texts[key] = new_name


def _folders_of_originals(draft: Draft, known: Iterable[Path]) -> dict[str, list[Path]]:
    """Return, by each picture's name, the folders of the palaces that show it and have most of these ids."""
    ids = {station.texts.get("id") for station in draft.stations}
    folders = defaultdict(list)
    for path in known:
        with suppress(PalaceError):
            other = load_palace(path)
            if len(ids.intersection(station.id for station in other.stations)) > HALF * len(ids):
                for name in picture_names(other):
                    folders[name].append(other.path.parent)
    return folders


def bring_pictures(palace: Palace, draft: Draft) -> list[str]:
    """Copy in the pictures that a palace lacks, replacing no file, and return sentences on that."""
    folder = palace.path.parent
    copied, missing, different = [], [], []
    for name in picture_names(palace):
        present, content = _find(name, [folder]), draft.pictures.get(name)
        if present is None and content and _copy(content, folder, name):
            copied.append(name)
        elif present is None:
            missing.append(name)
        elif isinstance(content, Path) and _differ(content, present):
            different.append(name)

    report = []
    if copied:
        report.append(f"Copied {count(len(copied), 'picture')} into {folder}.")
    if missing:
        report.append(f"Copy these pictures into {folder}: {first_few(missing, _MAX_NAMED)}.")
    if different:
        report.append(
            f"{folder} has other pictures by these names, and they will be shown: "
            f"{first_few(different, _MAX_NAMED)}. To show yours, copy them in under new names."
        )
    return report


def picture_names(palace: Palace) -> list[str]:
    """Return the name of each scene and figure, once."""
    names = [room.scene for room in palace.rooms]
    names += [name for station in palace.stations for name in (station.scene, station.figure)]
    return [name for name in dict.fromkeys(names) if name]


def _find(name: str, folders: Iterable[Path]) -> Path | None:
    for folder in folders:
        with suppress(PalaceError):
            return file_within(folder, name)
    return None


def _copy(content: Path | bytes, folder: Path, name: str) -> bool:
    """Copy a picture, and tell whether that was done. A stranger's sheet must plant no other kind of file."""
    parts = PureWindowsPath(name).parts
    copy = resolved(folder.joinpath(*parts))
    is_hidden = any(part.startswith(".") for part in parts)
    if is_hidden or copy.suffix.lower() not in PICTURE_SUFFIXES or not copy.is_relative_to(folder):
        return False
    try:
        copy.parent.mkdir(parents=True, exist_ok=True)
        create_atomically(copy, content if isinstance(content, bytes) else content.read_bytes())
    except OSError:
        return False
    return True


def _differ(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return not filecmp.cmp(one, other)
    return False
