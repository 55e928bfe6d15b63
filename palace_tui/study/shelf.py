"""The palaces that this machine knows of, and which of them is in use."""

import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import BUNDLED, bundled_name, bundled_path, resolved, typed_path
from palace_tui.course.load import load_palace
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace
from palace_tui.model.text import slug
from palace_tui.settings.home import Home
from palace_tui.settings.preferences import load_settings, save_setting
from palace_tui.study.opening import locate

_LONGEST_NAME = 50  # at four bytes a letter, still within what a file system allows
_DEVICES = ("con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)))


class Shelved(NamedTuple):
    name: str
    """What `use` takes: a short name, or the path where that would be ambiguous."""
    path: Path
    in_use: bool

    @property
    def is_missing(self) -> bool:
        return not os.path.lexists(self.path)


def shelf(home: Home) -> list[Shelved]:
    """The bundled palaces, then the remembered ones. None is read, so any may be broken or gone."""
    settings = load_settings(home.config)
    current = bundled_path(settings.palace) or typed_path(settings.palace)
    bundled = {path: name for name in BUNDLED if (path := bundled_path(name))}
    files = [path for path in dict.fromkeys([*map(Path, settings.palaces), current]) if path not in bundled]
    uses = Counter([*BUNDLED, *(slug(path.stem) for path in files)])
    names = bundled | {path: path.stem if uses[slug(path.stem)] == 1 else str(path) for path in files}
    return [Shelved(name, path, path == current) for path, name in names.items()]


def remember(home: Home, path: Path) -> None:
    """A file of the same name that has gone is taken to have moved here, and is forgotten."""
    path = resolved(path)
    known = load_settings(home.config).palaces
    if str(path) not in known and not bundled_name(path):
        kept = [file for file in known if Path(file).name != path.name or os.path.lexists(file)]
        save_setting(home.config, "palaces", [*kept, str(path)])


def use(home: Home, name_or_file: str | Path) -> Palace:
    """One that does not load is refused, and the palace in use stays."""
    palace = load_palace(locate(str(name_or_file), load_settings(home.config)), home.cache)
    remember(home, palace.path)
    save_setting(home.config, "palace", bundled_name(palace.path) or str(palace.path))
    return palace


def trust(home: Home, path: Path, consent: bool) -> None:
    """Whether the palace at `path` may read files outside its folder."""
    file = str(resolved(path))
    others = [other for other in load_settings(home.config).trusted if other != file]
    save_setting(home.config, "trusted", [*others, file] if consent else others)


def editable(home: Home, name: str | None) -> Palace:
    """The named palace, or the one in use, as its file has it."""
    palace = load_palace(locate(name, load_settings(home.config)), home.cache)
    if bundled_name(palace.path):
        raise PalaceError(
            f"{palace.title} comes with the program, so it is not changed. "
            "Choose a palace of your own with --palace, or make one with `palace new`."
        )
    return palace


def default_path(home: Home, title: str) -> Path:
    """The same title gives the same path, so the file may exist. Its folder is made."""
    name = slug(title)[:_LONGEST_NAME].rstrip("-") or "palace"
    folder = home.data / "palaces"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / (f"my-{name}.yaml" if name in (*BUNDLED, *_DEVICES) else f"{name}.yaml")
