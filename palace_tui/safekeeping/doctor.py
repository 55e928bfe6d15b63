"""Checking a progress file from end to end, and saving what can be saved of a damaged one."""

from pathlib import Path
from typing import NamedTuple

from palace_tui.history import derived
from palace_tui.history.derived import Track, untracked
from palace_tui.history.intake import take_in
from palace_tui.journal import copies, rows, salvage, upkeep
from palace_tui.journal.file import DamagedError
from palace_tui.journal.journal import Journal

_BYTES_AN_EVENT = 430  # only to scale the progress bar


class Findings(NamedTuple):
    events: int
    stations: int
    differed: int
    """Stations whose stored schedule was not the one that their events give. They have been put right."""


class Salvaged(NamedTuple):
    path: Path
    events: int
    answers: int


def examine(journal: Journal, track: Track = untracked) -> Findings:
    """Raises DamagedError. Writes only if a schedule is wrong."""
    journal.check(thorough=True)
    events = upkeep.size(journal)
    for row in track(upkeep.all_rows(journal), events, "Checking events"):
        if not rows.is_storable(row):
            raise DamagedError(journal.path, f"event {row[0]} cannot be read")
    revision = journal.revision()
    right, stored = derived.replayed(journal, track), journal.all_progress()
    if right != stored:
        with journal.writing():
            if journal.revision() != revision:  # another terminal wrote meanwhile
                right, stored = derived.replayed(journal, track), journal.all_progress()
            derived.store(journal, right)
    return Findings(events, len(right), sum(right.get(key) != stored.get(key) for key in right | stored))


def save_remains(damaged: Path, track: Track = untracked) -> Salvaged | None:
    """Into a new file beside it; None if no event is left."""
    path = copies.unused_name(damaged, "salvaged")
    found = track(salvage.surviving_rows(damaged), damaged.stat().st_size // _BYTES_AN_EVENT, "Salvaging")
    saved = None
    try:
        with Journal(path) as journal:
            with journal.writing():
                take_in(journal, found, track)
            history = upkeep.whole_history(journal)
            if events := upkeep.size(journal):
                saved = Salvaged(path, events, history.answers if history else 0)
    finally:
        if not saved:
            path.unlink(missing_ok=True)
    return saved
