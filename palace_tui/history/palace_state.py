"""What the journal says of one palace now, held in memory and kept in step with each write."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

from palace_tui.history import derived, identity
from palace_tui.history.joins import Joins, as_filed
from palace_tui.journal.journal import Journal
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
    def __init__(self, palace: Palace, journal: Journal) -> None:
        self._palace = palace
        self._journal = journal
        self._introduced = False
        self._joins = Joins.of(journal)
        self.key = self._joins.palace(identity.palace_key(palace, journal))
        self._given_up = self._joins.stations(self.key)
        filed = as_filed(palace, self._given_up)
        self.model = derived.memory_model(journal)
        stored = journal.progress(self.key)
        self.studied = set(stored)
        self._adopted = identity.adopted_keys(filed, stored, self.names)
        self.keys = [self._adopted.get(station.number, station.id) for station in filed.stations]
        """The journal's key for each station, in route order."""
        self.progress = self._in_route_order(stored)
        self.lesson = self._read_lesson()
        self.goal = self._read_goal()
        self.palace = self._renamed()

    def key_of(self, number: int) -> str:
        return self.keys[self._palace.station(number).number - self._palace.start]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """By key, a key that has been given up included: payloads may still name it."""
        numbers = {key: number for number, key in enumerate(self.keys, self._palace.start)}
        return numbers | {key: numbers[into] for key, into in self._given_up.items() if into in numbers}

    def names(self, key: str) -> list[StationNamed]:
        """The wordings that a station has been seen with, newest first."""
        return [event.payload for event in self._journal.events([StationNamed], self.key, key)][::-1]

    def logged(self, events: Iterable[Event[_P]]) -> Iterator[Logged[_P]]:
        numbers = self.numbers
        for event in events:
            number = numbers.get(event.station)
            if number is not None or not event.station:
                other = event.payload.confused_with if isinstance(event.payload, Reply) else None
                yield Logged(event.payload, number, event.run, event.at, event.day, numbers.get(other or ""))

    def payload_of(self, entry: Entry) -> Payload:
        """The station that an answer was confused with is stored by its key, since numbers shift."""
        if isinstance(entry.payload, Reply) and entry.confused_with is not None:
            return entry.payload._replace(confused_with=self.key_of(entry.confused_with))
        return entry.payload

    def next_lesson(self) -> int | None:
        """The first station past the current lesson that holds a concept."""
        ahead = range(self.lesson + 1, self._palace.end + 1)
        return next((number for number in ahead if self._palace.station(number).concept), None)

    def introductions(self) -> Iterator[Entry]:
        """What the journal must be told, once, to recognise this file after its next move or edit."""
        if self._introduced:
            return
        self._introduced = True
        last = self._journal.newest(PalaceLocated, self.key)
        location = identity.location_of(self._palace)
        if not last or last[0].payload != location:
            yield Entry(location)
        for number, key in self._adopted.items():
            name = identity.name_of(self._palace.station(number))
            if self.names(key)[0] != name:
                yield Entry(name, number)

    def keep(self, station: str, progress: Progress) -> None:
        self._journal.keep_progress(self.key, station, progress)
        self.studied.add(station)
        self.progress[self.numbers[station] - self._palace.start] = progress

    def after_write(self, event: Event[Payload]) -> None:
        if isinstance(event.payload, LessonReached):
            self.lesson = self._read_lesson()
        elif isinstance(event.payload, GoalSet):
            self.goal = self._read_goal()
        elif isinstance(event.payload, OwnName):
            self.palace = self._renamed()
        elif isinstance(event.payload, RetentionSet):
            self.model = derived.memory_model(self._journal)
        elif isinstance(event.payload, ParametersFitted):
            self.model = derived.memory_model(self._journal)
            derived.rebuild(self._journal)
            self.progress = self._in_route_order(self._journal.progress(self.key))

    def refiled(self, event: Event[Payload]) -> Event[Payload]:
        """Under its present keys: another terminal may have joined histories since it was made."""
        palace = self._joins.palace(event.palace)
        return event._replace(
            palace=palace, station=self._joins.stations(palace).get(event.station, event.station)
        )

    def after_undo(self, event: Event[Payload]) -> None:
        if isinstance(event.payload, PROGRESS_KINDS):
            progress = derived.rebuild_station(self._journal, event.palace, event.station, self.model)
            if event.palace == self.key and event.station in self.numbers:
                self.keep(event.station, progress)
        self.after_write(event)

    def _in_route_order(self, stored: dict[str, Progress]) -> list[Progress]:
        unseen = Progress()
        return [stored.get(key, unseen) for key in self.keys]

    def _renamed(self) -> Palace:
        names = self.logged(self._journal.events([OwnName], self.key))
        own = {(name.payload.room or name.number): name.payload.text for name in names}
        if not own:
            return self._palace
        return self._palace._replace(
            rooms=tuple(room._replace(name=own.get(room.id) or room.name) for room in self._palace.rooms),
            stations=tuple(
                station._replace(object=own[station.number]) if own.get(station.number) else station
                for station in self._palace.stations
            ),
        )

    def _read_lesson(self) -> int:
        latest = self._journal.newest(LessonReached, self.key)
        if not latest:
            return 0
        # If the lesson's station has been removed, the one that stood before it takes its part.
        fallback = min(max(latest[0].payload.number - 1, 0), self._palace.end)
        return int(self.numbers.get(latest[0].station, fallback))

    def _read_goal(self) -> Day | None:
        latest = self._journal.newest(GoalSet, self.key)
        on = latest[0].payload.date if latest else None
        return on.toordinal() if on else None
