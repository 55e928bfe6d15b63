"""Going back to a backup, in a way that can itself be taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from palace_tui.history.derived import Track, untracked
from palace_tui.journal import backups, copies, upkeep
from palace_tui.journal.file import DamagedError
from palace_tui.journal.journal import Journal
from palace_tui.model.days import Day
from palace_tui.safekeeping.doctor import examine


class Candidate(NamedTuple):
    copy: Path
    history: upkeep.History | None


class Replaced(NamedTuple):
    kept: Path
    damaged: bool


@contextmanager
def candidate(source: Path, progress: Path, track: Track = untracked) -> Iterator[Candidate]:
    """A copy of `source` that has been checked from end to end."""
    with copies.private_copy(source, progress) as copy:
        with Journal(copy) as journal:
            examine(journal, track)
            history = upkeep.whole_history(journal)
        yield Candidate(copy, history)


def restore(chosen: Candidate, progress: Path, day: Day) -> Replaced | None:
    """Says where the progress that was there is kept. A newer or foreign file is refused, not replaced."""
    replaced = None
    if progress.exists():
        try:
            replaced = Replaced(backups.take(progress, backups.Reason.RESTORE, day), damaged=False)
        except DamagedError:
            replaced = Replaced(copies.set_aside(progress), damaged=True)
    copies.copy_in(chosen.copy, progress)
    return replaced
