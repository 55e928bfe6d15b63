"""What the commands that look after progress share: backup, restore, merge, doctor and purge."""

import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from palace_tui.cli.streams import stderr_for_drawing
from palace_tui.course.disk import typed_path
from palace_tui.history.event_writer import Moment, machine_of
from palace_tui.model.days import study_day, system_clock
from palace_tui.safekeeping import backups
from palace_tui.settings.home import Home
from palace_tui.settings.preferences import load_settings

_Item = TypeVar("_Item")

BAR_DELAY_SECONDS = 1.0
_LONGEST_REPLY = 100


def present_moment(home: Home) -> Moment:
    """Return the present moment without opening a `Library`, which a damaged progress file prevents."""
    clock = system_clock()
    at = clock()
    return Moment(machine_of(home), at, study_day(at, load_settings(home.config).rollover))


def find_progress_file(name: str, home: Home) -> Path:
    """Return the file that the learner means by a path, by its folder, or by the name of a backup."""
    path = typed_path(name).absolute()
    if (path / home.progress.name).is_file():
        return path / home.progress.name
    if not path.exists():
        for backup in backups.listed(home.progress):
            if backup.path.name == name:
                return backup.path
    return path


def say(text: str) -> None:
    print(text, flush=True)


def confirm(question: str) -> bool:
    """Ask a question and return whether the answer is yes. The end of input means no."""
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(_LONGEST_REPLY) if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        print()  # no terminal has echoed the end of the line
    return answer.strip().lower() in ("y", "yes")


class DelayedBar:
    """A `ProgressBar` that is drawn only on a terminal, and only once the work has taken a second."""

    def __init__(self) -> None:
        self._show_at = time.monotonic() + BAR_DELAY_SECONDS

    def __call__(self, items: Iterable[_Item], total: int, label: str) -> Iterable[_Item]:
        return self._with_bar(iter(items), total, label) if sys.stderr.isatty() else items

    def _with_bar(self, items: Iterator[_Item], total: int, label: str) -> Iterator[_Item]:
        for done, item in enumerate(items, 1):
            yield item
            if time.monotonic() >= self._show_at:
                # Rich is slow to import, and most work is over before a bar is due.
                from rich.console import Console
                from rich.progress import track

                console = Console(file=stderr_for_drawing())
                yield from track(items, label, total, done, console=console, transient=True)
