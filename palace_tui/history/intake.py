"""Taking in events from elsewhere, and bringing all that follows from them up to date."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from palace_tui.history import derived
from palace_tui.history.derived import Track, untracked
from palace_tui.history.joins import Joins
from palace_tui.journal import upkeep
from palace_tui.journal.journal import Journal
from palace_tui.journal.rows import Row


class Taken(NamedTuple):
    added: int
    answers: int
    unreadable: int
    erased: int
    """Events that were here, and that a purge elsewhere had named."""


def take_in(
    journal: Journal, rows: Iterable[Row], track: Track = untracked, then: Callable[[], None] | None = None
) -> Taken:
    """Call it inside `Journal.writing`. `then` may add joins, once the rows are in."""
    fitted = derived.memory_model(journal).parameters
    added, answers, unreadable, touched = upkeep.take_in(journal, rows)
    erased, emptied = upkeep.erase_purged(journal)
    touched |= emptied | refile(journal)
    if then:
        then()
        touched |= refile(journal)
    model = derived.memory_model(journal)
    if model.parameters != fitted:
        derived.rebuild(journal, track)
    else:
        places = sorted(place for place in touched if place[1])
        for place in track(places, len(places), "Working out schedules"):
            derived.rebuild_station(journal, *place, model)
            upkeep.forget_progress(journal, place)
    return Taken(added, answers, unreadable, erased)


def refile(journal: Journal) -> set[upkeep.Place]:
    """File every event where the joins say. Returns the stations that gained any."""
    return {place for move in Joins.of(journal).moves() for place in upkeep.refile(journal, *move)}
