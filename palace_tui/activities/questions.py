"""The palace's questions, read a room at a time."""

from palace_tui.course.material import RoomQuestions, room_questions
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Question, Station
from palace_tui.study.study import Study


class QuestionBank:
    """Questions by station. A file that cannot be read gives none, and leaves a sentence in `faults`."""

    def __init__(self, study: Study) -> None:
        self.faults: list[str] = []
        self._study = study
        self._rooms = {room.id: room for room in study.palace.rooms}
        self._read: dict[str, RoomQuestions] = {}

    def at(self, station: Station) -> tuple[Question, ...]:
        return self.in_room(station.room).by_station.get(station.number, ())

    def in_room(self, room: str) -> RoomQuestions:
        if room not in self._read:
            try:
                self._read[room] = room_questions(self._study.palace, self._rooms[room], self._study.trusted)
            except PalaceError as error:
                self._read[room] = RoomQuestions({}, ())
                self.faults.append(str(error))
        return self._read[room]
