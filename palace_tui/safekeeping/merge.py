"""Uniting another progress file with this one."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.load import load_palace
from palace_tui.history.derived import Track, untracked
from palace_tui.history.event_writer import Moment, machine_of
from palace_tui.history.intake import Taken, take_in
from palace_tui.journal import backups, copies, rows, upkeep
from palace_tui.journal.journal import Journal
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import PalaceLocated
from palace_tui.model.palace import Palace
from palace_tui.safekeeping import duplicate_keys as twins
from palace_tui.settings.home import Home


class Merged(NamedTuple):
    taken: Taken
    backup: Path | None
    """None if there was no progress here yet."""


def merge(home: Home, source: Path, moment: Moment, track: Track = untracked) -> Merged:
    """All or nothing. `source` is only ever copied."""
    with (
        Journal(home.progress) as journal,
        copies.private_copy(source, home.progress) as copy,
        Journal(copy) as other,
    ):
        backup = (
            backups.take(home.progress, backups.Reason.MERGE, moment.day) if journal.path.exists() else None
        )
        offered = track(upkeep.all_rows(other), upkeep.size(other), "Reading events")
        with journal.writing():
            taken = take_in(journal, offered, track, then=lambda: _join_palaces(journal, moment))
            for palace in _palaces_here(journal, home):
                while found := [twin.row(journal, moment) for twin in twins.twin_stations(journal, palace)]:
                    if not take_in(journal, found).added:
                        break
    return Merged(taken, backup)


def _join_palaces(journal: Journal, moment: Moment) -> None:
    journal.insert([twin.row(journal, moment) for twin in twins.twin_palaces(journal)])


def _palaces_here(journal: Journal, home: Home) -> Iterator[Palace]:
    """Those that two machines have studied, as their files now stand."""
    sightings = list(journal.events([PalaceLocated]))
    first = {seen.palace: seen.machine for seen in sightings}
    shared = {seen.palace for seen in sightings if seen.machine != first[seen.palace]}
    mine = machine_of(home)
    for path in sorted(
        {seen.payload.path for seen in sightings if seen.palace in shared and seen.machine == mine}
    ):
        with suppress(PalaceError, OSError, ValueError):  # moved or broken: `doctor` lists what is left over
            yield load_palace(Path(path), home.cache)


def unmerged(home: Home, source: Path) -> bool:
    """Whether a merge would add anything."""
    with (
        Journal(home.progress) as journal,
        copies.private_copy(source, home.progress) as copy,
        Journal(copy) as other,
    ):
        return any(
            rows.is_storable(row) for new in upkeep.lacking(journal, upkeep.all_rows(other)) for row in new
        )
