"""The changes that make a file hold the rooms and stations of another palace."""

from typing import NamedTuple

from palace_tui.course.emit import Data, Typed
from palace_tui.course.reader import id_from_wording
from palace_tui.course.source import Change, Item, Source, phrase
from palace_tui.course.write import outline, room_data, station_data, station_ids
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.model.text import slug


class _Wanted(NamedTuple):
    """A room or a station as it is to be."""

    data: Data
    item: Item | None
    """Where the file has it now."""
    changes: list[Change]


class Rearrangement:
    def __init__(self, source: Source, old: Palace, new: Palace) -> None:
        self._source = source
        self._room_items = source.items(source.root, "rooms")
        self._rooms: dict[str, tuple[Data, Item, list[Item]]] = {}
        self._stations: dict[str, tuple[Data, Item, bool]] = {}
        self._bare_rooms: dict[str, list[Item]] = {}
        """Rooms with no stations, which no Palace holds, by the id of the room before them."""
        self._index(old)
        self._ids = station_ids(new)
        self.outline: list[Data] = []
        """What the changed file must read as."""
        self.replaces_text = False
        """Whether any value in the file gives way to another, or is removed."""
        self.changes = self._rearrange(new)

    def _index(self, old: Palace) -> None:
        rooms, stations = iter(outline(old)), iter(old.stations)
        before = ""
        for item in self._room_items:
            if not (within := self._source.items(item.part, "stations")):
                self._bare_rooms.setdefault(before, []).append(item)
                continue
            data = next(rooms)
            for station, place in zip(data.pop("stations"), within, strict=True):
                self._stations[station["id"]] = station, place, next(stations).has_id
            before = data["id"]
            self._rooms[before] = data, item, within

    def _rearrange(self, new: Palace) -> list[Change]:
        wanted_ids = {room.id for room in new.rooms} - self._rooms.keys()
        for bare in self._bare_rooms.values():
            for item in [item for item in bare if _bare_room_id(item) in wanted_ids]:
                bare.remove(item)
                self._rooms[_bare_room_id(item)] = {"id": _bare_room_id(item)}, item, []
        wanted = self._untouched("")
        for room in new.rooms:
            wanted += [self._room(room, new.stations_in(room)), *self._untouched(room.id)]
        wanted += [room for before in list(self._bare_rooms) for room in self._untouched(before)]
        self.replaces_text |= bool(self._rooms or self._stations)
        return self._list(self._room_items, wanted)

    def _untouched(self, before: str) -> list[_Wanted]:
        return [_Wanted({}, item, []) for item in self._bare_rooms.pop(before, ())]

    def _room(self, room: Room, stations: tuple[Station, ...]) -> _Wanted:
        new = room_data(room)
        old, item, within = self._rooms.pop(new["id"], ({}, None, []))
        wanted = [self._station(station) for station in stations]
        self.outline.append(old | new | {"stations": [station.data for station in wanted]})
        values = self._differences(old, new)
        if item and not phrase(item.part, "id") and new["id"] != slug(new["name"]):
            values["id"] = new["id"]
        if item and within:
            changes = self._list(within, wanted) + self._source.set(item.part, values)
            return _Wanted(self.outline[-1], item, changes)
        listed = {"stations": self._lifted(wanted)}
        data = old | new | listed
        return _Wanted(data, item, self._source.update(item, values | listed, data) if item else [])

    def _station(self, station: Station) -> _Wanted:
        new = station_data(station, self._ids)
        if new["id"] not in self._stations:
            return _Wanted(new, None, [])
        old, item, has_id = self._stations.pop(new["id"])
        values, data = self._differences(old, new), old | new
        # An id that the wording would no longer give is written down, so that progress stays put.
        if not has_id and (
            station.has_id or id_from_wording(data["object"], data.get("concept", "")) != new["id"]
        ):
            values["id"] = new["id"]
        return _Wanted(data, item, self._source.update(item, values, data))

    def _differences(self, old: Data, new: Data) -> Data:
        values = {key: value for key, value in new.items() if old.get(key) != value}
        self.replaces_text |= any(key in old for key in values)
        return values

    def _list(self, old: list[Item], wanted: list[_Wanted]) -> list[Change]:
        if old == [each.item for each in wanted]:
            return [change for each in wanted for change in each.changes]
        return [self._source.relist(old, self._lifted(wanted))]

    def _lifted(self, wanted: list[_Wanted]) -> list[Data | Typed]:
        return [self._source.lift(item, changes, data) if item else data for data, item, changes in wanted]


def _bare_room_id(item: Item) -> str:
    name = item.part.value if isinstance(item.part.value, str) else phrase(item.part, "name")
    return phrase(item.part, "id") or slug(name)
