"""Which history in the journal belongs to which palace and station.

History is filed under keys. Where the palace file gives an id, that is the key. Otherwise a key is made from
the wording, and would change with any edit. So the journal records where each palace file was
(`PalaceLocated`) and how each studied station was worded (`StationNamed`), and this module compares a file
with those records to find the keys that its history already has.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from hashlib import sha256

from palace_tui.journal.journal import Journal
from palace_tui.model.events import Event, PalaceLocated, StationNamed
from palace_tui.model.palace import Palace, Station

Location = Event[PalaceLocated]
"""A record of a palace file. Its `palace` is the key that the file's history was filed under."""

_Fields = tuple[str, ...]
"""The names of the fields of `StationNamed` that must be equal for two stations to match."""

_HASH_LENGTH = 16

_ENOUGH_IN_COMMON = 0.5
"""The share of a recorded palace's studied stations that a file must still have to be that palace."""

_STATION_MATCHES: tuple[_Fields, ...] = (
    ("id",),
    ("object", "concept"),
    ("room", "object"),
    ("room", "concept"),
    ("object",),
    ("concept",),
)
"""The ways in which a station can match a recorded wording, surest first."""


def location_of(palace: Palace) -> PalaceLocated:
    return PalaceLocated(palace.id, str(palace.path), palace.title, _digest(palace))


def wording_of(station: Station) -> StationNamed:
    return StationNamed(station.id if station.has_id else "", station.room, station.object, station.concept)


# Palaces.


def palace_key(palace: Palace, journal: Journal) -> str:
    """Return the key of a palace's history, found by its id, then by its path, then by its stations."""
    locations = list(journal.events([PalaceLocated]))
    locations.reverse()
    if not palace.id:
        return _recognise(palace, journal, locations) or _new_key(palace, locations)
    for location in locations:
        if location.payload.id == palace.id:
            return location.palace
    # The id is new, but the palace may have been studied before it was given one.
    return _recognise(palace, journal, _unclaimed(locations, str(palace.path))) or palace.id


def _unclaimed(locations: Sequence[Location], path: str) -> list[Location]:
    """Return the locations of the histories that a file with a new id, at `path`, may take over.

    It may not take a history that has had an id, nor one whose original file is still somewhere else.
    Giving a copy an id is how a learner sets it apart from the original.
    """
    claimed = {location.palace for location in locations if location.payload.id}
    original_paths: dict[str, str] = {}
    for location in reversed(locations):
        if _file_still_exists(location):
            original_paths.setdefault(location.palace, location.payload.path)
    claimed |= {key for key, original in original_paths.items() if original != path}
    return [location for location in locations if location.palace not in claimed]


def _new_key(palace: Palace, locations: Sequence[Location]) -> str:
    """Make a key from the wording, so that two machines agree on it before they have been merged."""
    key = f"palace-{_digest(palace)}"
    if any(location.palace == key for location in locations):
        return f"{key}-{_short_hash(str(palace.path))}"
    return key


def _recognise(palace: Palace, journal: Journal, locations: Sequence[Location]) -> str | None:
    """Return the key of the recorded palace that this file is, if any. `locations` are newest first."""
    if not locations:
        return None
    search = _PalaceSearch(palace, journal, locations)
    found = search.in_place() or search.exact_copy() or search.rewritten_in_place() or search.moved()
    return found.palace if found else None


class _PalaceSearch:
    """The four ways to recognise a palace file without an id, surest first."""

    def __init__(self, palace: Palace, journal: Journal, locations: Sequence[Location]) -> None:
        self._palace = palace
        self._journal = journal
        self._digest = _digest(palace)
        self._locations = locations
        self._at_this_path = [each for each in locations if each.payload.path == str(palace.path)]
        self._latest = {each.palace: each for each in reversed(locations)}

    def in_place(self) -> Location | None:
        """Find a palace that was at this path, and is unchanged or has kept enough of its concepts."""
        for location in self._at_this_path:
            if location.payload.digest == self._digest:
                return location
            if self._share_in_common(location, ("concept",)) >= _ENOUGH_IN_COMMON:
                return location
        return None

    def exact_copy(self) -> Location | None:
        """Find a palace with just the same objects and concepts, at any path.

        The same objects can be used again for another subject. So a file that has no concepts yet matches
        only a palace whose own file has gone.
        """
        has_concepts = any(station.concept for station in self._palace.stations)
        for location in self._locations:
            if location.payload.digest == self._digest and (has_concepts or not _file_still_exists(location)):
                return location
        return None

    def rewritten_in_place(self) -> Location | None:
        """Find a palace that was last at this path, and has kept its title or enough of its objects."""
        for location in self._at_this_path:
            if self._latest[location.palace] is not location:
                continue
            if location.payload.id == self._palace.id and location.payload.title == self._palace.title:
                return location
            if self._share_in_common(location, ("object",)) >= _ENOUGH_IN_COMMON:
                return location
        return None

    def moved(self) -> Location | None:
        """Find the most similar palace whose file has gone from its last path, if it is similar enough."""
        gone = [location for location in self._latest.values() if not _file_still_exists(location)]
        best = max(gone, key=self._similarity, default=None)
        if best and self._similarity(best) >= _ENOUGH_IN_COMMON:
            return best
        return None

    def _similarity(self, location: Location) -> float:
        """Return the share of stations in common. Under the same title, concepts alone are enough."""
        if location.payload.title == self._palace.title:
            return max(
                self._share_in_common(location, ("object", "concept")),
                self._share_in_common(location, ("concept",)),
            )
        return self._share_in_common(location, ("object", "concept"))

    def _share_in_common(self, location: Location, fields: _Fields) -> float:
        """Return the share of a recorded palace's studied stations that match one in this file."""
        named = self._journal.events([StationNamed], location.palace)
        latest_wordings = {event.station: event.payload for event in named}
        recorded = [_values(wording, fields) for wording in latest_wordings.values()]
        comparable = [values for values in recorded if all(values)]
        if not comparable:
            return 0.0
        present = {_values(wording_of(station), fields) for station in self._palace.stations}
        in_common = [values for values in comparable if values in present]
        return len(in_common) / len(comparable)


def _file_still_exists(location: Location) -> bool:
    # Path.exists would raise for a folder that may not be entered, such as another machine's home.
    return os.path.exists(location.payload.path)  # noqa: PTH110


def _digest(palace: Palace) -> str:
    """Return a hash of all the objects and concepts."""
    return _short_hash("\n".join(f"{station.object}\t{station.concept}" for station in palace.stations))


def _short_hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:_HASH_LENGTH]


# Stations.


def adopted_keys(
    palace: Palace, studied: Collection[str], wordings_of: Callable[[str], Sequence[StationNamed]]
) -> dict[int, str]:
    """Return, by station number, the key of each history that a reworded station takes over.

    An orphan is a studied key that is no station's id. Each orphan goes to the first station that matches it
    and has no history of its own, and the surest ways of matching are tried first.
    `wordings_of` gives the wordings that a key has been recorded with, newest first.
    """
    ids = {station.id for station in palace.stations}
    orphans = {key: wordings_of(key) for key in studied if key not in ids}
    adopted: dict[int, str] = {}
    for fields in _STATION_MATCHES:
        if not orphans:
            break
        without_history = [
            station
            for station in palace.stations
            if station.id not in studied and station.number not in adopted
        ]
        candidates = _Candidates(palace, without_history, fields)
        for key, wordings in list(orphans.items()):
            if station := candidates.take_match(wordings):
                adopted[station.number] = key
                del orphans[key]
    return adopted


class _Candidates:
    """The stations that may take over an orphan by matching it in certain fields."""

    def __init__(self, palace: Palace, stations: Sequence[Station], fields: _Fields) -> None:
        self._fields = fields
        self._uses_in_palace = Counter(_values(wording_of(station), fields) for station in palace.stations)
        self._by_values: dict[tuple[str, ...], list[Station]] = defaultdict(list)
        for station in stations:
            self._by_values[_values(wording_of(station), fields)].append(station)

    def take_match(self, wordings: Sequence[StationNamed]) -> Station | None:
        """Remove and return the first station that matches one of an orphan's wordings, newest first."""
        for wording in wordings:
            values = _values(wording, self._fields)
            if not all(values) or self._is_ambiguous(values):
                continue
            for station in self._by_values[values]:
                # Two different ids are two stations, however alike their wording.
                both_have_ids = station.has_id and bool(wordings[0].id)
                if self._fields == ("id",) or not both_have_ids:
                    self._by_values[values].remove(station)
                    return station
        return None

    def _is_ambiguous(self, values: tuple[str, ...]) -> bool:
        """Return whether the match rests on one value that several stations have, such as "The door"."""
        return len(self._fields) == 1 and self._uses_in_palace[values] > 1


def _values(wording: StationNamed, fields: _Fields) -> tuple[str, ...]:
    """Return those fields of a wording, ready to compare. Case matters only in an id."""
    return tuple(wording.id if field == "id" else getattr(wording, field).casefold() for field in fields)
