"""Finding stations by any of their text."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from palace_tui.activities.lessons import lesson_reader
from palace_tui.activities.questions import Questions
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import OwnImage
from palace_tui.model.palace import Station
from palace_tui.study import notes
from palace_tui.study.study import Study


class Match(NamedTuple):
    station: Station
    found_in: str


class Index:
    """Reads every lesson, so it is built only when someone searches."""

    def __init__(self, study: Study) -> None:
        self._own = notes.by_station(study, OwnImage)
        self._rooms = {room.id: f"{room.name} {room.subject}" for room in study.palace.rooms}
        self._lesson, self._questions = lesson_reader(study), Questions(study)
        self._entries = [
            (station, [(name, _fold(text)) for name, text in self._fields(station)])
            for station in study.palace.stations
        ]

    def search(self, text: str) -> list[Match]:
        """Stations that hold every word: those named by it first, and in route order among equals."""
        words = _fold(text).split()
        ranked = []
        for station, fields in self._entries if words else ():
            if words == [str(station.number)]:
                ranked.append((-1, Match(station, "number")))
                continue
            missing = words
            for rank, (name, field) in enumerate(fields):
                if not (missing := [word for word in missing if word not in field]):
                    ranked.append((rank, Match(station, name)))
                    break
        return [match for _, match in sorted(ranked, key=lambda pair: pair[0])]

    def _fields(self, station: Station) -> Iterator[tuple[str, str]]:
        yield "concept", station.concept
        yield "object", station.object
        yield "other names", "\n".join(station.accept)
        yield "note", self._own.get(station.number, "")
        yield "image", f"{station.image}\n{station.hint}"
        yield "room", self._rooms[station.room]
        lesson = ""
        with suppress(PalaceError):
            lesson = self._lesson(station.number)
        yield "lesson", lesson
        yield "questions", "\n".join(f"{asked.ask} {asked.answer}" for asked in self._questions.at(station))


def _fold(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char)
    )
