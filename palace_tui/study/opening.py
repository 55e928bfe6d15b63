"""From a name on the command line to an open study."""

from pathlib import Path

from palace_tui.course.disk import BUNDLED, bundled_path, typed_path
from palace_tui.course.load import load_palace
from palace_tui.model.days import system_clock
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import nearest, slug
from palace_tui.settings.home import Home, find_home
from palace_tui.settings.preferences import Settings, load_settings
from palace_tui.study.study import Study


def locate(name: str | None, settings: Settings) -> Path:
    """A bundled palace, a file, or a known file by its name; by default the palace in use."""
    wanted = name or settings.palace
    if bundled := bundled_path(wanted):
        return bundled
    path = typed_path(wanted)
    if path.is_file():
        return path
    known = [Path(file) for file in settings.palaces]
    # A path that leads nowhere must not open another file of the same name.
    if path.name == wanted and (found := _by_name(wanted, known)):
        return found
    if path.exists():
        return path  # the reader says why this is no palace file
    if not name:
        raise PalaceError(
            f"The palace in use, {wanted}, is gone. Run `palace use FILE` or `palace use workshop`."
        )
    guess = nearest(wanted, [*BUNDLED, *(file.stem for file in known)])
    advice = f"Did you mean {guess}?" if guess else "Check the path, or run `palace palaces` for the names."
    raise PalaceError(f"There is no palace or file {wanted!r}. {advice}")


def _by_name(wanted: str, known: list[Path]) -> Path | None:
    same = [file for file in known if file.stem == wanted or slug(file.stem) == slug(wanted) != ""]
    if len(same) > 1:
        raise PalaceError(f"Several palaces are called {wanted!r}. Give one of: {', '.join(map(str, same))}.")
    return same[0] if same else bundled_path(slug(wanted))


def open_study(name: str | None = None, home: Home | None = None) -> Study:
    home = home or find_home()
    clock = system_clock()
    return Study(load_palace(locate(name, load_settings(home.config)), home.cache), home, clock)
