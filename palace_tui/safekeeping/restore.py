"""Going back to a backup, in a way that can itself be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from palace_tui.history.replay import ProgressBar, no_bar
from palace_tui.journal import bulk, copies
from palace_tui.journal.file import DamagedError
from palace_tui.journal.journal import Journal
from palace_tui.model.days import Day
from palace_tui.safekeeping import backups
from palace_tui.safekeeping.repair import examine


class CheckedCopy(NamedTuple):
    """A temporary copy of a file that is fit to be restored."""

    path: Path
    extent: bulk.Extent | None
    """None if it holds no answer."""


class Replaced(NamedTuple):
    """The progress that a restore replaced."""

    kept_as: Path
    was_damaged: bool


@contextmanager
def checked_copy(source: Path, progress: Path, bar: ProgressBar = no_bar) -> Iterator[CheckedCopy]:
    """Copy `source` and check the copy from end to end. Raises UnusableSourceError if it is damaged."""
    with copies.private_copy(source, progress) as copy:
        with Journal(copy) as journal:
            examine(journal, bar)
            extent = bulk.extent_of_answers(journal)
        yield CheckedCopy(copy, extent)


def restore(copy: CheckedCopy, progress: Path, day: Day) -> Replaced | None:
    """Put the copy in place of the progress file, and return what became of that file if there was one.

    A file from a newer palace or from another program is never replaced.
    """
    replaced = None
    if progress.exists():
        try:
            replaced = Replaced(backups.take(progress, backups.Reason.RESTORE, day), was_damaged=False)
        except DamagedError:
            replaced = Replaced(copies.set_aside(progress), was_damaged=True)
    copies.copy_in(copy.path, progress)
    return replaced
