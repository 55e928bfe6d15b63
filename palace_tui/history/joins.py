"""Keys that turned out to stand for the same palace or station, as JOINED events record them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Self

from palace_tui.journal.journal import Journal
from palace_tui.model.events import Event, KeysJoined
from palace_tui.model.palace import Palace


class Joins:
    """Depends only on which events there are, so every machine that has them files history alike."""

    def __init__(self, events: Iterable[Event[KeysJoined]]) -> None:
        self._palaces: dict[str, str] = {}
        self._stations: dict[str, dict[str, str]] = defaultdict(dict)
        for event in sorted(events, key=lambda event: (event.payload.of != "palace", event.id)):
            of_palace = event.payload.of == "palace"
            links = self._palaces if of_palace else self._stations[self.palace(event.palace)]
            key, into = _follow(links, event.payload.key), _follow(links, event.payload.into)
            if key and into and key != into:
                links[key] = into

    @classmethod
    def of(cls, journal: Journal) -> Self:
        return cls(journal.events([KeysJoined]))

    def palace(self, key: str) -> str:
        return _follow(self._palaces, key)

    def stations(self, palace: str) -> dict[str, str]:
        """Each key that has been given up, with the one that took its history."""
        links = self._stations.get(palace, {})
        return {key: _follow(links, key) for key in links}

    def moves(self) -> Iterator[tuple[str, str | None, str]]:
        """Palace, station (None for all of it) and the key that it is now filed under. Palaces come first."""
        yield from ((key, None, self.palace(key)) for key in self._palaces)
        for palace in self._stations:
            yield from ((palace, key, into) for key, into in self.stations(palace).items())


def _follow(links: dict[str, str], key: str) -> str:
    while key in links:
        key = links[key]
    return key


def as_filed(palace: Palace, given_up: dict[str, str]) -> Palace:
    """With each id replaced by the key that took its history. No two stations come to share one."""
    if not given_up:
        return palace
    taken = {station.id for station in palace.stations if station.id not in given_up}
    stations = []
    for station in palace.stations:
        key = given_up.get(station.id, station.id)
        name = station.id
        while station.id in given_up and key in taken:  # it is back, after its history went to another
            name += "+"
            key = given_up.get(name, name)
        taken.add(key)
        stations.append(station._replace(id=key))
    return palace._replace(stations=tuple(stations))
