"""A station's lesson, read when it is asked for."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from palace_tui.course.disk import MEGABYTE, as_text, beside, read_bytes, typed_path
from palace_tui.course.faults import BrokenFileError, Faults
from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Palace, Question, Room, Station
from palace_tui.model.text import clean

MAX_LESSON_BYTES = 2 * MEGABYTE


def read_lesson(palace: Palace, station: Station, outside: bool = False) -> str:
    """Markdown, or "" if there is none. `outside` is consent to read beyond the palace's folder."""
    if is_url(station.lesson):
        return _pointer(station.lesson)
    if not is_file_name(station.lesson):
        return station.lesson
    try:
        return read_lesson_file(beside(palace.path, station.lesson, station.line, outside))
    except BrokenFileError as error:
        raise PalaceError(f"The lesson of station {station.number} cannot be shown. {error}") from None


def read_source(text: str) -> str:
    """The lesson at a file or URL that the learner chose, wherever it is."""
    source = clean(text).strip()
    if is_url(source):
        return _pointer(source)
    return read_lesson_file(typed_path(source))


def read_lesson_file(path: Path) -> str:
    return clean(as_text(path, read_bytes(path, MAX_LESSON_BYTES))).strip("\n").rstrip()


def is_url(lesson: str) -> bool:
    return re.fullmatch(r"(?i)https?://\S+", lesson) is not None


def is_file_name(lesson: str) -> bool:
    return "\n" not in lesson and lesson.lower().endswith((".md", ".markdown", ".txt")) and not is_url(lesson)


def _pointer(url: str) -> str:
    # Angle brackets keep Markdown from reading emphasis into the address.
    return f"This lesson is on the web, at <{url.replace('<', '%3C').replace('>', '%3E')}>"


class RoomQuestions(NamedTuple):
    by_station: dict[int, tuple[Question, ...]]
    """By station number, in route order. A station with no question is absent."""
    calibration: tuple[Question, ...] = ()


class QuestionsFile(NamedTuple):
    questions: RoomQuestions
    lines: dict[int, int]
    """Where each station's questions start."""


def room_questions(palace: Palace, room: Room, outside: bool = False) -> RoomQuestions:
    """`outside` is consent to read beyond the palace's folder."""
    filed = RoomQuestions({})
    if room.questions:
        faults = Faults(beside(palace.path, room.questions, room.line, outside))
        numbers = {station.id: station.number for station in palace.stations}
        filed = read_questions_file(numbers, faults).questions
        faults.raise_errors()
    by_station = {
        station.number: questions
        for station in palace.stations_in(room)
        if (questions := station.questions + filed.by_station.get(station.number, ()))
    }
    return RoomQuestions(by_station, filed.calibration)


def read_questions_file(numbers: Mapping[str, int], faults: Faults) -> QuestionsFile:
    """All that the file at `faults.path` holds, for whichever room."""
    from palace_tui.course.fields import Fields, as_list, station_number
    from palace_tui.course.reader import read_questions
    from palace_tui.course.tree import parse

    root = parse(as_text(faults.path, read_bytes(faults.path)), faults)
    if not root.value:
        faults.warn(1, "This file holds no questions. Add some under 'stations' or 'calibration'.")
        return QuestionsFile(RoomQuestions({}), {})
    top = Fields(root, "questions file", faults)
    by_station, lines = {}, {}
    for name, node in top.by_id("stations").items():
        number = station_number(name, node.line, numbers, faults)
        questions = read_questions(as_list(node, name, faults), numbers, faults)
        if number is not None:
            by_station[number], lines[number] = questions, node.line
    calibration = read_questions(top.items("calibration"), numbers, faults)
    return QuestionsFile(RoomQuestions(by_station, calibration), lines)
