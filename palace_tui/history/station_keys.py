"""Which history in the journal belongs to which station.

A history is filed under a key and vouches for one pairing, whose wording is recorded with it
(`StationNamed`). `palace_tui.identity` says which station has that pairing now. A station whose own id holds
the history of another pairing gets a new key, and that history waits out of the route until its pairing
returns.
"""

import zlib
from collections.abc import Callable, Collection, Container, Iterator, Mapping
from typing import NamedTuple

from palace_tui.identity import Change, Match, Wording, match_histories, telling
from palace_tui.model.events import StationNamed
from palace_tui.model.palace import Palace, Station


class Edit(NamedTuple):
    """How a station differs from the wording that a history was last recorded with."""

    number: int
    key: str
    was: Wording
    change: Change


class StationKeys(NamedTuple):
    keys: list[str]
    """The key of each station, in route order."""
    kept: tuple[Edit, ...] = ()
    """The histories that stay with a station that is worded differently."""
    set_aside: tuple[Edit, ...] = ()
    """The histories whose place now holds another concept."""


def named(station: Station) -> StationNamed:
    return StationNamed(station.id if station.has_id else "", station.room, station.object, station.concept)


def wording_of(station: Station) -> Wording:
    id_ = station.id if station.has_id else ""
    return Wording(id_, station.room, station.object, station.concept, station.accept)


def find_keys(
    palace: Palace,
    studied: set[str],
    histories: Mapping[str, list[Wording]],
    retired: Collection[str],
    was_answered_as_it_stands: Callable[[str], bool],
) -> StationKeys:
    """Return the stations' keys, given the wordings, newest first, of each history that may have changed.

    A progress file may hold answers to a later wording than the one on record. `was_answered_as_it_stands`
    says whether a history's latest answer was given to the palace as it is now.
    """
    stations = palace.stations
    keys = {
        position: station.id
        for position, station in enumerate(stations)
        if station.id in studied and (station.id not in histories or _is_unchanged(station, histories))
    }
    in_place = set(keys.values())
    others = {key: wordings for key, wordings in histories.items() if key not in in_place}
    matches = match_histories(others, list(map(wording_of, stations)), keys)

    keys |= {position: key for key, (position, change) in matches.items() if change.keeps_history}
    for position, station in enumerate(stations):
        key = station.id
        if key not in others or position in keys or (key in matches and matches[key].change.keeps_history):
            continue
        if was_answered_as_it_stands(key):
            keys[position], matches[key] = key, Match(position, Change.SAME)

    kept, set_aside = [], []
    for key, (position, change) in matches.items():
        station, was = stations[position], others[key][0]
        if not change.keeps_history:
            set_aside.append(Edit(station.number, key, was, change))
        elif was != wording_of(station)._replace(accept=()):
            kept.append(Edit(station.number, key, was, change))

    used = studied.union(retired)
    in_order = [keys.get(position) or unused_key(each, used) for position, each in enumerate(stations)]
    return StationKeys(in_order, tuple(kept), tuple(set_aside))


def rematch(palace: Palace, histories: Mapping[str, list[Wording]]) -> Iterator[tuple[str, int]]:
    """Yield the key and the number of each history that a station would take if it had none of its own."""
    matches = match_histories(histories, list(map(wording_of, palace.stations)))
    for key, (position, change) in matches.items():
        if change.keeps_history:
            yield key, palace.start + position


def unused_key(station: Station, used: Container[str]) -> str:
    """Return a key for a new history. It is made from the pairing, so that two machines agree on it."""
    key = station.id
    while key in used:
        key = pairing_key(key, station.object, station.concept)
    return key


def pairing_key(key: str, object_: str, concept: str) -> str:
    """Return the key for one of several pairings that a station has had."""
    checksum = zlib.crc32(f"{object_}\n{concept}".encode(errors="replace"))
    return f"{key}.{checksum:08x}"


def _is_unchanged(station: Station, histories: Mapping[str, list[Wording]]) -> bool:
    wordings = telling(histories[station.id])
    return any((each.object, each.concept) == (station.object, station.concept) for each in wordings)
