"""What the journal says of one palace, held in memory and kept in step with each write."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from palace_tui.history import identity, replay
from palace_tui.history.joins import Joins, with_joined_ids
from palace_tui.journal.journal import Journal, StationKey
from palace_tui.model.days import Day
from palace_tui.model.events import (
    PROGRESS_KINDS,
    Entry,
    Event,
    GoalSet,
    LessonReached,
    Logged,
    OwnName,
    PalaceLocated,
    ParametersFitted,
    Payload,
    Reply,
    RetentionSet,
    StationNamed,
)
from palace_tui.model.palace import Palace
from palace_tui.model.progress import Progress

_P = TypeVar("_P", bound=Payload)


class PalaceState:
    """A palace's keys, progress, current lesson and goal. It translates between station numbers and keys."""

    def __init__(self, palace: Palace, journal: Journal) -> None:
        self._palace = palace
        self._journal = journal
        self._bookkeeping_done = False

        self._joins = Joins(journal)
        self.key = self._joins.palace_key(identity.palace_key(palace, journal))
        """The key that the palace's history is filed under."""
        self.model = replay.memory_model(journal)
        stored = journal.progress(self.key)
        self.studied = set(stored)
        """The key of every station that has an event, even if the station has left the palace."""

        self._given_up = self._joins.given_up_stations(self.key)
        joined = with_joined_ids(palace, self._given_up)
        self._adopted = identity.adopted_keys(joined, stored, self.wordings)
        self.keys = [self._adopted.get(station.number, station.id) for station in joined.stations]
        """The key of each station, in route order."""

        self.progress = self._in_route_order(stored)
        self.lesson = self._read_lesson()
        self.goal = self._read_goal()
        self.palace = self._with_own_names()
        """The palace with the learner's own names for its rooms and objects."""

    def key_of(self, number: int) -> str:
        station = self._palace.station(number)  # refuses a number that is out of range
        return self.keys[station.number - self._palace.start]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each station's number by its key. Given-up keys are included, since payloads may name them."""
        numbers = {key: number for number, key in enumerate(self.keys, self._palace.start)}
        by_former_key = {key: numbers[into] for key, into in self._given_up.items() if into in numbers}
        return numbers | by_former_key

    def wordings(self, key: str) -> list[StationNamed]:
        """Return the wordings that a station has been recorded with, newest first."""
        events = list(self._journal.events([StationNamed], self.key, key))
        return [event.payload for event in reversed(events)]

    def logged(self, events: Iterable[Event[_P]]) -> Iterator[Logged[_P]]:
        """Yield the events with numbers in place of keys, leaving out those of stations that have gone."""
        numbers = self.numbers
        for event in events:
            number = numbers.get(event.station)
            if event.station and number is None:
                continue
            confused_with = None
            if isinstance(event.payload, Reply) and event.payload.confused_with:
                confused_with = numbers.get(event.payload.confused_with)
            yield Logged(event.payload, number, event.run, event.at, event.day, confused_with)

    def payload_of(self, entry: Entry) -> Payload:
        """Return an entry's payload as it is stored, with a key for the station that it was confused with."""
        if isinstance(entry.payload, Reply) and entry.confused_with is not None:
            return entry.payload._replace(confused_with=self.key_of(entry.confused_with))
        return entry.payload

    def next_lesson(self) -> int | None:
        """Return the first station past the current lesson that holds a concept."""
        ahead = range(self.lesson + 1, self._palace.end + 1)
        return next((number for number in ahead if self._palace.station(number).concept), None)

    def pending_bookkeeping(self) -> Iterator[Entry]:
        """Yield, once only, what must be recorded to recognise this file after a move or an edit."""
        if self._bookkeeping_done:
            return
        self._bookkeeping_done = True
        last = self._journal.newest(PalaceLocated, self.key)
        location = identity.location_of(self._palace)
        if not last or last[0].payload != location:
            yield Entry(location)
        for number, key in self._adopted.items():
            wording = identity.wording_of(self._palace.station(number))
            if self.wordings(key)[0] != wording:
                yield Entry(wording, number)

    def store_progress(self, station: str, progress: Progress) -> None:
        """Store a station's progress, here and in the journal."""
        self._journal.store_progress(self.key, station, progress)
        self.studied.add(station)
        self.progress[self.numbers[station] - self._palace.start] = progress

    def after_write(self, event: Event[Payload]) -> None:
        """Read again whatever an event of this kind can change."""
        if isinstance(event.payload, LessonReached):
            self.lesson = self._read_lesson()
        elif isinstance(event.payload, GoalSet):
            self.goal = self._read_goal()
        elif isinstance(event.payload, OwnName):
            self.palace = self._with_own_names()
        elif isinstance(event.payload, RetentionSet):
            self.model = replay.memory_model(self._journal)
        elif isinstance(event.payload, ParametersFitted):
            self.model = replay.memory_model(self._journal)
            replay.rebuild_all(self._journal)
            self.progress = self._in_route_order(self._journal.progress(self.key))

    def refiled(self, event: Event[Payload]) -> Event[Payload]:
        """Return the event with its present keys, which a merge in another terminal may have changed."""
        palace = self._joins.palace_key(event.palace)
        station = self._joins.given_up_stations(palace).get(event.station, event.station)
        return event._replace(palace=palace, station=station)

    def after_undo(self, event: Event[Payload]) -> None:
        """Bring the state up to date after that event has been taken back."""
        if isinstance(event.payload, PROGRESS_KINDS):
            key = StationKey(event.palace, event.station)
            progress = replay.rebuild_station(self._journal, key, self.model)
            if event.palace == self.key and event.station in self.numbers:
                self.store_progress(event.station, progress)
        self.after_write(event)

    def _in_route_order(self, stored: dict[str, Progress]) -> list[Progress]:
        unseen = Progress()
        return [stored.get(key, unseen) for key in self.keys]

    def _with_own_names(self) -> Palace:
        names = self.logged(self._journal.events([OwnName], self.key))
        # A room's name is stored by its id, and an object's by its number. An empty text withdraws a name.
        own = {(name.payload.room or name.number): name.payload.text for name in names}
        if not own:
            return self._palace
        rooms = tuple(room._replace(name=own.get(room.id) or room.name) for room in self._palace.rooms)
        stations = tuple(
            station._replace(object=own[station.number]) if own.get(station.number) else station
            for station in self._palace.stations
        )
        return self._palace._replace(rooms=rooms, stations=stations)

    def _read_lesson(self) -> int:
        latest = self._journal.newest(LessonReached, self.key)
        if not latest:
            return 0
        # If the lesson's station has been removed, the station before it becomes the current lesson.
        fallback = min(max(latest[0].payload.number - 1, 0), self._palace.end)
        return self.numbers.get(latest[0].station, fallback)

    def _read_goal(self) -> Day | None:
        latest = self._journal.newest(GoalSet, self.key)
        if not latest or latest[0].payload.date is None:
            return None
        return latest[0].payload.date.toordinal()
