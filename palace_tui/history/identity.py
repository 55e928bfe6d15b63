"""Which history in the journal belongs to which palace and station, when files lack ids."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import chain

from palace_tui.journal.journal import Journal
from palace_tui.model.events import Event, PalaceLocated, StationNamed
from palace_tui.model.palace import Palace, Station


def location_of(palace: Palace) -> PalaceLocated:
    return PalaceLocated(palace.id, str(palace.path), palace.title, _digest(palace))


def name_of(station: Station) -> StationNamed:
    return StationNamed(station.id if station.has_id else "", station.room, station.object, station.concept)


def palace_key(palace: Palace, journal: Journal) -> str:
    """By its id, then by its path, then by its stations."""
    sightings = list(journal.events([PalaceLocated]))[::-1]
    if not palace.id:
        return _Search(palace, journal).among(sightings) or _fresh_key(palace, sightings)
    if same := next((seen for seen in sightings if seen.payload.id == palace.id), None):
        return same.palace
    # It may have been studied before it was given an id. But an id is also how a copy is set apart.
    taken = {seen.palace for seen in sightings if seen.payload.id}
    originals = {seen.palace: seen.payload.path for seen in sightings if _is_there(seen)}
    taken |= {key for key, path in originals.items() if path != str(palace.path)}
    return (
        _Search(palace, journal).among([seen for seen in sightings if seen.palace not in taken]) or palace.id
    )


def _fresh_key(palace: Palace, sightings: list[Event[PalaceLocated]]) -> str:
    """Made from the wording, so that two machines agree on it before they have been merged."""
    key, taken = f"palace-{_digest(palace)}", {seen.palace for seen in sightings}
    return f"{key}-{_hash(str(palace.path))}" if key in taken else key


class _Search:
    """For the history of a palace that cannot be looked up by id."""

    def __init__(self, palace: Palace, journal: Journal) -> None:
        self._palace = palace
        self._journal = journal

    def among(self, sightings: list[Event[PalaceLocated]]) -> str | None:
        """`sightings` are newest first."""
        if not sightings:
            return None
        digest = _digest(self._palace)
        latest = {seen.palace: seen for seen in reversed(sightings)}
        here = [seen for seen in sightings if seen.payload.path == str(self._palace.path)]
        # One house can hold many subjects, so places alone do not make a copy.
        filled = any(station.concept for station in self._palace.stations)
        surest_first = chain(
            (seen for seen in here if seen.payload.digest == digest or self._share(seen, "concept") >= 0.5),
            (seen for seen in sightings if seen.payload.digest == digest and (filled or not _is_there(seen))),
            (seen for seen in here if latest[seen.palace] is seen and self._is_rewrite(seen)),
            self._moved(latest.values()),
        )
        return next((seen.palace for seen in surest_first), None)

    def _is_rewrite(self, seen: Event[PalaceLocated]) -> bool:
        """As opposed to another palace that was saved in its place."""
        same_name = (seen.payload.id, seen.payload.title) == (self._palace.id, self._palace.title)
        return same_name or self._share(seen, "object") >= 0.5

    def _moved(self, latest: Iterable[Event[PalaceLocated]]) -> Iterator[Event[PalaceLocated]]:
        """A file that is still in its place has not moved here, however alike the two are."""
        shares = [(self._likeness(seen), seen) for seen in latest if not _is_there(seen)]
        yield from (seen for share, seen in sorted(shares, key=lambda each: -each[0]) if share >= 0.5)

    def _likeness(self, seen: Event[PalaceLocated]) -> float:
        whole = self._share(seen, "object", "concept")
        return max(whole, self._share(seen, "concept")) if seen.payload.title == self._palace.title else whole

    def _share(self, seen: Event[PalaceLocated], *clue: str) -> float:
        """How many of a known palace's studied stations agree with one of this palace's, from 0 to 1."""
        names = {event.station: event.payload for event in self._journal.events([StationNamed], seen.palace)}
        known = [value for name in names.values() if all(value := _read(name, clue))]
        present = {_read(name_of(station), clue) for station in self._palace.stations}
        return sum(value in present for value in known) / max(len(known), 1)


def _is_there(seen: Event[PalaceLocated]) -> bool:
    # Path.exists raises where a folder may not be entered, as another machine's home may not.
    return os.path.exists(seen.payload.path)  # noqa: PTH110


def _digest(palace: Palace) -> str:
    return _hash("\n".join(f"{station.object}\t{station.concept}" for station in palace.stations))


def _hash(text: str) -> str:
    from hashlib import sha256

    return sha256(text.encode(errors="replace")).hexdigest()[:16]


# What must agree for a station to take over a history, surest first.
_CLUES = (
    ("id",),
    ("object", "concept"),
    ("room", "object"),
    ("room", "concept"),
    ("object",),
    ("concept",),
)


def adopted_keys(
    palace: Palace, studied: Collection[str], names: Callable[[str], Iterable[StationNamed]]
) -> dict[int, str]:
    """The journal's key for each station whose history is under another key than its id.

    `names` gives the wordings that a key has been seen with, newest first.
    """
    ids = {station.id for station in palace.stations}
    orphans = {key: list(names(key)) for key in studied if key not in ids}
    adopted: dict[int, str] = {}
    if not orphans:
        return adopted
    present = [(station, name_of(station)) for station in palace.stations]
    for clue in _CLUES:
        crowd = Counter(_read(name, clue) for _, name in present)
        free = defaultdict(list)
        for station, name in present:
            if station.id not in studied and station.number not in adopted:
                free[_read(name, clue)].append(station)
        for key, wordings in list(orphans.items()):
            if heir := _heir(wordings, clue, free, crowd):
                adopted[heir.number] = key
                del orphans[key]
    return adopted


def _read(name: StationNamed, clue: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.id if part == "id" else getattr(name, part).casefold() for part in clue)


def _heir(
    wordings: list[StationNamed],
    clue: tuple[str, ...],
    free: dict[tuple[str, ...], list[Station]],
    crowd: Counter[tuple[str, ...]],
) -> Station | None:
    for wording in wordings:
        value = _read(wording, clue)
        # "The door" of one room must not inherit from "The door" of another.
        if not all(value) or (len(clue) == 1 and crowd[value] > 1):
            continue
        for station in free.get(value, ()):
            if clue == ("id",) or not (station.has_id and wordings[0].id):
                free[value].remove(station)
                return station
    return None
