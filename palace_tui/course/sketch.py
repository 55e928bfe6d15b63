"""A palace that is still being typed, so that any of its rooms may be empty."""

from typing import NamedTuple

from palace_tui.course.emit import entry
from palace_tui.course.reader import FORMAT, UniqueIds
from palace_tui.model.text import slug


class Place(NamedTuple):
    object: str
    concept: str = ""


class Sketch(NamedTuple):
    id: str
    title: str
    rooms: list[tuple[str, list[Place]]]

    @property
    def places(self) -> list[Place]:
        return [place for _, places in self.rooms for place in places]

    def text(self) -> str:
        room_ids, station_ids = UniqueIds(), UniqueIds()
        rooms = [
            {
                "id": room_ids.make(_short(name) or "room"),
                "name": name,
                "stations": [
                    {"id": station_ids.make(_short(place.object) or "station"), "object": place.object}
                    | ({"concept": place.concept} if place.concept else {})
                    for place in places
                ],
            }
            for name, places in self.rooms
        ]
        head = [entry("format", FORMAT, 0), entry("id", self.id, 0), entry("title", self.title, 0)]
        return "\n".join([*head, "", entry("rooms", rooms, 0), ""])


def _short(wording: str) -> str:
    return slug(wording)[:40].rstrip("-")
