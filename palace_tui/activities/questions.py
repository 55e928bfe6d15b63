"""The palace's questions, read a room at a time."""

from functools import cache

from palace_tui.course.material import RoomQuestions, room_questions
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Question, Station
from palace_tui.model.view import Block, Role
from palace_tui.study.study import Study


class Questions:
    """A file that cannot be read costs only its questions, and leaves a warning in `faults`."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._rooms = {room.id: room for room in study.palace.rooms}
        self.faults: list[Block] = []
        self.in_room = cache(self._read)

    def at(self, station: Station) -> tuple[Question, ...]:
        return self.in_room(station.room).by_station.get(station.number, ())

    def _read(self, room: str) -> RoomQuestions:
        try:
            return room_questions(self._study.palace, self._rooms[room], self._study.trusted)
        except PalaceError as error:
            self.faults.append(Block(Role.WARNING, str(error)))
            return RoomQuestions({}, ())
