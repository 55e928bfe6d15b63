"""What the commands that look after progress share."""

import os
import shlex
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from palace_tui.course.disk import typed_path
from palace_tui.history.event_writer import Moment, machine_of
from palace_tui.model.days import study_day, system_clock
from palace_tui.model.text import clean
from palace_tui.settings.home import Home
from palace_tui.settings.preferences import load_settings

_Item = TypeVar("_Item")

PATIENCE_SECONDS = 1.0


def now(home: Home) -> Moment:
    """These commands need no palace, so that a broken one cannot stand in their way."""
    at = system_clock()()
    return Moment(machine_of(home), at, study_day(at, load_settings(home.config).rollover))


def progress_file(name: str, home: Home) -> Path:
    """A file, the folder that holds one, or a backup by its name alone."""
    from palace_tui.journal.backups import listed

    path = typed_path(name).absolute()
    if (path / home.progress.name).is_file():
        return path / home.progress.name
    backups = (backup.path for backup in listed(home.progress) if backup.path.name == name)
    return path if path.exists() else next(backups, path)


def is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return one.resolve() == other.resolve()


def quoted(path: Path) -> str:
    """As it would be typed in a shell."""
    return f'"{path}"' if os.name == "nt" else shlex.quote(str(path))


def say(text: str) -> None:
    print(clean(text), flush=True)


def agrees(question: str) -> bool:
    """The end of input means no."""
    print(f"{clean(question)} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(100) if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        print()
    return answer.strip().lower() in ("y", "yes")


class Tracker:
    """Draws a bar on a terminal, once the command has run for a second."""

    def __init__(self) -> None:
        self._due = time.monotonic() + PATIENCE_SECONDS

    def __call__(self, items: Iterable[_Item], total: int, doing: str) -> Iterable[_Item]:
        return self._watched(iter(items), total, doing) if sys.stderr.isatty() else items

    def _watched(self, items: Iterator[_Item], total: int, doing: str) -> Iterator[_Item]:
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() >= self._due:
                from rich.console import Console
                from rich.progress import track

                yield from track(items, doing, total, done, console=Console(stderr=True), transient=True)
