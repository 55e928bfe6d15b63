"""Adding the history in another progress file to this machine's."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.load import load_palace
from palace_tui.history.event_writer import Moment, machine_of
from palace_tui.history.replay import Intake, ProgressBar, no_bar, take_in
from palace_tui.journal import bulk, copies
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import is_storable
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import PalaceLocated
from palace_tui.model.palace import Palace
from palace_tui.safekeeping import backups
from palace_tui.safekeeping.duplicate_keys import duplicate_palaces, duplicate_stations
from palace_tui.settings.home import Home


class Merged(NamedTuple):
    intake: Intake
    backup: Path | None
    """The backup that was taken first, or None if there was no progress here yet."""


def merge(home: Home, source: Path, moment: Moment, bar: ProgressBar = no_bar) -> Merged:
    """Add all that is new in `source`, in one transaction. `source` itself is only copied."""
    with _open_both(home, source) as (journal, other):
        backup = None
        if home.progress.exists():
            backup = backups.take(home.progress, backups.Reason.MERGE, moment.day)
        offered = bar(bulk.all_rows(other), bulk.count_events(other), "Reading events")
        with journal.writing():
            intake = take_in(journal, offered, bar, add_joins=lambda: _join_palaces(journal, moment))
            for palace in _shared_palaces(journal, home):
                _join_stations(journal, palace, moment)
    return Merged(intake, backup)


def would_add_anything(home: Home, source: Path) -> bool:
    """Return whether `source` holds an event that a merge would add."""
    with _open_both(home, source) as (journal, other):
        batches = bulk.new_rows(journal, bulk.all_rows(other))
        return any(is_storable(row) for batch in batches for row in batch)


@contextmanager
def _open_both(home: Home, source: Path) -> Iterator[tuple[Journal, Journal]]:
    """Open this machine's journal, and a temporary copy of the other."""
    with (
        backups.open_journal(home.progress) as journal,
        copies.private_copy(source, home.progress) as copy,
        Journal(copy) as other,
    ):
        yield journal, other


def _join_palaces(journal: Journal, moment: Moment) -> None:
    journal.insert([duplicate.join_row(journal, moment) for duplicate in duplicate_palaces(journal)])


def _join_stations(journal: Journal, palace: Palace, moment: Moment) -> None:
    """Join duplicates until none is left. Each round finds at most one for a station, which may have more."""
    while joins := [duplicate.join_row(journal, moment) for duplicate in duplicate_stations(journal, palace)]:
        if not take_in(journal, joins).added:
            break


def _shared_palaces(journal: Journal, home: Home) -> Iterator[Palace]:
    """Load this machine's files of the palaces that more than one machine has studied."""
    locations = list(journal.events([PalaceLocated]))
    machines = defaultdict(set)
    for location in locations:
        machines[location.palace].add(location.machine)
    this_machine = machine_of(home)
    paths = {
        location.payload.path
        for location in locations
        if location.machine == this_machine and len(machines[location.palace]) > 1
    }
    for path in sorted(paths):
        # A file that has moved or is broken is skipped. `doctor` lists any history that is left over.
        with suppress(PalaceError, OSError, ValueError):
            yield load_palace(Path(path), home.cache)
