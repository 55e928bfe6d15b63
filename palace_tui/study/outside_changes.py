"""Decide whether a change still plainly applies, once another program has changed the file."""

from collections.abc import Iterable

from palace_tui.course.snapshot import Snapshot
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Station


class OutsideChangeError(PalaceError):
    """Another program has changed the file, in a way that a change or an undo would overwrite."""


class Finder:
    """Finds what the learner saw in the palace as it now is, or raises an OutsideChangeError.

    The `fields` that a method is given are those that the change overwrites, which must be as they were seen.
    """

    def __init__(self, seen: Snapshot, now: Snapshot, notice: str) -> None:
        """`notice` tells of the change from outside, if there was one."""
        self._seen = seen
        self._now = now
        self._notice = notice

    def palace(self, *fields: str) -> None:
        self._require_same(self._seen.whole, self._now.whole, fields, "this palace")

    def room(self, room_id: str, *fields: str) -> int:
        """Return the index of a room."""
        seen = self._seen.rooms[self._seen.room_index(room_id)]
        for index, room in enumerate(self._now.rooms):
            if room.id == room_id:
                self._require_same(seen, room, fields, seen.name)
                return index
        raise self._refusal(seen.name)

    def whole_room(self, room_id: str) -> int:
        """Return the index of a room, of which nothing at all may have changed."""
        index, seen_index = self.room(room_id), self._seen.room_index(room_id)
        if self._seen.top.children[seen_index].whole_text() != self._now.top.children[index].whole_text():
            raise self._refusal(self._seen.rooms[seen_index].name)
        return index

    def station(self, number: int, *fields: str) -> Station:
        seen = self._seen.station(number)
        if self._now is self._seen:
            return seen
        found = self._same_station(seen)
        if found is None:
            raise self._refusal(seen.object)
        self._require_same(seen, found, fields, seen.object)
        return found

    def whole_station(self, number: int) -> Station:
        """Return a station, of which nothing at all may have changed."""
        station = self.station(number)
        if self._seen.part_of(number).text.strip() != self._now.part_of(station.number).text.strip():
            raise self._refusal(station.object)
        return station

    def stretch(self, numbers: range) -> list[Station]:
        """Return stations that still follow one another, and of which nothing at all has changed."""
        stations = [self.whole_station(number) for number in numbers]
        first = stations[0].number
        if [station.number for station in stations] != list(range(first, first + len(numbers))):
            raise self._refusal("the route")
        return stations

    def unchanged(self) -> None:
        if self._now is not self._seen:
            raise self._refusal("this palace")

    def _refusal(self, what: str) -> OutsideChangeError:
        return OutsideChangeError(
            f"Your change is not saved, since {what} is not as you saw it. Look again, and try once more.\n"
            f"{self._notice}"
        )

    def _same_station(self, seen: Station) -> Station | None:
        if seen.has_id:
            number = self._now.numbers.get(seen.id)
            return None if number is None else self._now.station(number)
        # The ids of stations with the same wording go by their order, which may have changed.
        before, now = _namesakes(seen, self._seen), _namesakes(seen, self._now)
        if len(before) > 1:
            before, now = ([each for each in side if each.concept == seen.concept] for side in (before, now))
        return now[0] if len(before) == len(now) == 1 else None

    def _require_same(self, seen: object, now: object, fields: Iterable[str], what: str) -> None:
        if any(getattr(seen, field) != getattr(now, field) for field in fields):
            raise self._refusal(what)


def _namesakes(station: Station, snapshot: Snapshot) -> list[Station]:
    return [each for each in snapshot.stations if (each.room, each.object) == (station.room, station.object)]
