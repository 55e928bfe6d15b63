"""Working out progress from the events, and keeping the stored progress true when events arrive in bulk.

A function that writes must be called inside `Journal.writing`.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, Protocol, TypeVar

from palace_tui.history.joins import refile_joined, undo_repeated_reviews
from palace_tui.journal import bulk
from palace_tui.journal import histories as histories_table
from palace_tui.journal.journal import Journal, StationKey
from palace_tui.journal.rows import Row
from palace_tui.memory import histories, rules
from palace_tui.memory.model import DEFAULT_RETENTION, MemoryModel
from palace_tui.model.events import (
    CONCEPT_KINDS,
    PROGRESS_KINDS,
    WAY_AND_FACT_KINDS,
    Event,
    LessonRead,
    ParametersFitted,
    Payload,
    RetentionSet,
    Taught,
)
from palace_tui.model.progress import Histories, Progress

_Item = TypeVar("_Item")

_REPLAYING = "Working out schedules"
_SCHEDULING_KINDS = (*CONCEPT_KINDS, *WAY_AND_FACT_KINDS)


class ProgressBar(Protocol):
    """A function that yields the items that it is given, and may draw how many of them have been used."""

    def __call__(self, items: Iterable[_Item], total: int, label: str) -> Iterable[_Item]: ...


def no_bar(items: Iterable[_Item], total: int, label: str) -> Iterable[_Item]:
    return items


class Intake(NamedTuple):
    """The result of `take_in`, in numbers of events."""

    added: int
    answers: int
    """How many of the added events are answers."""
    unreadable: int
    erased: int
    """How many events were erased here because a purge had named them."""


def memory_model(journal: Journal) -> MemoryModel:
    """Return FSRS with the learner's latest retention and parameters."""
    retention = journal.newest(RetentionSet, palace="")
    parameters = journal.newest(ParametersFitted, palace="")
    return MemoryModel(
        retention[0].payload.retention if retention else DEFAULT_RETENTION,
        parameters[0].payload.parameters if parameters else (),
    )


def replay_station(journal: Journal, key: StationKey, model: MemoryModel) -> Progress:
    return rules.replay(journal.events(PROGRESS_KINDS, key.palace, key.station), model)


def replay_histories(journal: Journal, key: StationKey, model: MemoryModel) -> Histories:
    events = journal.events([*WAY_AND_FACT_KINDS, Taught, LessonRead], key.palace, key.station)
    return histories.replay(events, model)


def with_wrong_histories(journal: Journal) -> set[StationKey]:
    """Return the stations whose stored way or facts differ from the replay of their events."""
    model = memory_model(journal)
    wrong = set()
    for palace in bulk.palaces(journal):
        with_events = bulk.stations_with(journal, palace, WAY_AND_FACT_KINDS)
        for station, stored in histories_table.stored(journal, palace).items():
            key = StationKey(palace, station)
            replayed = replay_histories(journal, key, model) if station in with_events else Histories()
            if stored != replayed:
                wrong.add(key)
    return wrong


def replay_all(journal: Journal, bar: ProgressBar = no_bar) -> dict[StationKey, Progress]:
    """Return every station's progress, worked out from its events alone."""
    model = memory_model(journal)
    keys = journal.stations()
    return {key: replay_station(journal, key, model) for key in bar(keys, len(keys), _REPLAYING)}


def rebuild_station(journal: Journal, key: StationKey, model: MemoryModel) -> Progress:
    """Replay a station's events, store all that they lead to, and return its progress."""
    events = list(journal.events(_SCHEDULING_KINDS, key.palace, key.station))
    progress = rules.replay(events, model)
    journal.store_progress(key.palace, key.station, progress)
    histories_table.store(journal, key, histories.replay(events, model))
    return progress


def rebuild_all(journal: Journal, bar: ProgressBar = no_bar) -> None:
    model = memory_model(journal)
    keys = journal.stations()
    journal.clear_progress()
    for key in bar(keys, len(keys), _REPLAYING):
        rebuild_station(journal, key, model)


def take_in(
    journal: Journal,
    rows: Iterable[Row],
    bar: ProgressBar = no_bar,
    add_joins: Callable[[], None] | None = None,
) -> Intake:
    """Add the rows that are new, carry out every purge and join, and update the progress that this affects.

    `add_joins` is called once the rows are in, and may record more joins.
    """
    parameters_before = memory_model(journal).parameters
    position = bulk.last_position(journal)
    added = bulk.add_rows(journal, rows)
    erased = bulk.erase_purged(journal, added.markers)
    rewritten = added.undone | erased.stations | refile_joined(journal)
    if add_joins:
        add_joins()
        rewritten |= refile_joined(journal)
    rewritten |= undo_repeated_reviews(journal, added.stations | rewritten)

    model = memory_model(journal)
    if model.parameters != parameters_before:
        rebuild_all(journal, bar)
    else:
        keys = {key for key in added.stations | rewritten if key.station}
        extended = bulk.extended_stations(journal, position) - rewritten
        stored = journal.progress_with_events_after(position)
        for key, new in bar(_with_new_events(journal, keys, extended, position), len(keys), _REPLAYING):
            if new is None or key not in stored or not _catch_up(journal, key, stored[key], new, model):
                rebuild_station(journal, key, model)
                bulk.drop_progress_without_events(journal, key)
    return Intake(added.events, added.answers, added.unreadable, erased.events)


def _with_new_events(
    journal: Journal, keys: set[StationKey], extended: set[StationKey], position: int
) -> Iterator[tuple[StationKey, Iterable[Event[Payload]] | None]]:
    """Yield each station with its events after that position, or with None if it must be replayed in full."""
    left = set(keys)
    added = journal.added_by_station(position)
    for key, events in groupby(added, lambda event: StationKey(event.palace, event.station)):
        if key in left and key in extended:
            left.remove(key)
            yield key, events
    for key in sorted(left):
        yield key, None


def _catch_up(
    journal: Journal,
    key: StationKey,
    progress: Progress,
    events: Iterable[Event[Payload]],
    model: MemoryModel,
) -> bool:
    """Apply a station's new events to its stored progress, as if each had just been written.

    Returns False, and stores nothing, if only a replay of the whole history can give the result.
    """
    way_and_facts = None
    for event in events:
        if not isinstance(event.payload, _SCHEDULING_KINDS):
            continue
        if rules.needs_replay(progress.concept, event.day):
            return False
        progress = rules.advance(progress, event.payload, event.day, model)
        if isinstance(event.payload, WAY_AND_FACT_KINDS):
            before = way_and_facts or histories_table.stored(journal, *key).get(key.station)
            if before is None or histories.needs_replay(before, event.day):
                return False
            way_and_facts = histories.advance(before, event, progress.concept.read_day, model)
    journal.store_progress(key.palace, key.station, progress)
    if way_and_facts:
        histories_table.store(journal, key, way_and_facts)
    return True
