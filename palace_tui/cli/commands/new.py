import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from itertools import count as count_up
from pathlib import Path

from palace_tui.course.disk import resolved, typed_path
from palace_tui.course.sketch import Place, Sketch
from palace_tui.files.writing import write_atomically
from palace_tui.model.errors import PalaceError
from palace_tui.model.text import count, one_line, slug
from palace_tui.settings.home import Home, find_home
from palace_tui.settings.preferences import load_settings
from palace_tui.study.palaces import Palaces

_GUIDE = """\
Think of a route that you know well. Name a room, then its places in the order you pass them.
A place can take its concept now, as in "The kettle: Mercury", or later.
An empty line ends a room, and a second one ends the palace."""
# Not the colon of "12:30" or "https://".
_COLON = re.compile(r"[:：](?!//)(?!(?<=\d.)\d)")


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME_OR_FILE", help="a title, or a .yaml file to make")


def run(args: Namespace) -> None:
    home = find_home()
    load_settings(home.config)  # if it is broken, better to hear before the typing than after
    sketch = None
    with suppress(EOFError, KeyboardInterrupt):
        title, path = _title_and_path(home, args.name or "")
        sketch = Sketch(f"{slug(path.stem) or 'palace'}-{os.urandom(3).hex()}", title, [])
        file = _NewFile(path, sketch)
        print(_GUIDE)
        # At a terminal each line is saved at once, since the window may be closed.
        _ask_rooms(sketch, file.save if sys.stdin and sys.stdin.isatty() else lambda: None)
    if not sketch or not sketch.rooms:
        print("\nNo room was named, so no palace was made.")
        return
    file.save()
    _finish(home, sketch, path)


def _title_and_path(home: Home, name: str) -> tuple[str, Path]:
    if name.lower().endswith((".yaml", ".yml")) or name.startswith((".", "~/")) or Path(name).is_absolute():
        path = _unused(resolved(typed_path(name)))
        if not os.access(path.parent, os.W_OK) or not path.parent.is_dir():
            raise PalaceError(f"Cannot write in {path.parent}. Make that folder, or choose another.")
        return _ask(f"Title [{one_line(path.stem)}]") or one_line(path.stem), path
    if title := one_line(name):
        return title, _unused(Palaces(home).default_path(title))
    title = _ask("Title [My palace]") or "My palace"
    first = Palaces(home).default_path(title)
    paths = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count_up(1))
    return title, next(path for path in paths if not os.path.lexists(path))


def _unused(path: Path) -> Path:
    if os.path.lexists(path):
        raise PalaceError(f"{path} exists already. Choose another name, or study it with `palace use`.")
    return path


def _ask_rooms(sketch: Sketch, changed: Callable[[], None]) -> None:
    number = 1
    while name := _ask(f"\nRoom {len(sketch.rooms) + 1}"):
        places: list[Place] = []
        sketch.rooms.append((name, places))
        changed()
        while line := _ask(f"  Place {number}"):
            places.append(_place(line))
            number += 1
            changed()


def _place(line: str) -> Place:
    place = Place(*map(str.strip, _COLON.split(line, maxsplit=1)))
    return place if place.object else Place(line)


def _ask(prompt: str) -> str:
    print(f"{prompt}: ", end="", flush=True)
    try:
        line = sys.stdin.readline() if sys.stdin else ""
    except OSError:  # the terminal has gone
        line = ""
    if not line:
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return one_line(line.lstrip("\ufeff"))


class _NewFile:
    def __init__(self, path: Path, sketch: Sketch) -> None:
        self._path, self._sketch = path, sketch
        self._claimed = False

    def save(self) -> None:
        text = self._sketch.text()
        try:
            if not self._claimed:
                self._path.touch(exist_ok=False)
                self._claimed = True
            write_atomically(self._path, text.encode())
        except OSError as error:
            print(f"\n{text}")
            raise PalaceError(
                f"Cannot save {self._path}: {error.strerror}. Copy the palace above into a file."
            ) from None


def _finish(home: Home, sketch: Sketch, path: Path) -> None:
    print(f"\nSaved {path}")
    if not sketch.places:
        Palaces(home).remember(path)
        print("It has no places yet. Add some under 'stations', then choose it with `palace use`.")
        return
    palace = Palaces(home).use(path)
    size = f"{count(len(palace.stations), 'station')} in {count(len(palace.rooms), 'room')}"
    print(f"{palace.title} has {size}, and is now the palace in use.")
    if empty := sum(not place.concept for place in sketch.places):
        print(f"`palace fill FILE` puts a list of concepts into its {count(empty, 'empty place')}.")
    print(f"Walk it with `palace walk --to {palace.end}`.")
