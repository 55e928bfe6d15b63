"""From a Palace to the text of a palace file.

Values are tidied as the reader tidies them: control characters go, and a phrase is put on one line.
"""

from collections.abc import Mapping

from palace_tui.course.emit import Data, entry
from palace_tui.course.reader import FORMAT, tidy_picture
from palace_tui.model.palace import Palace, Question, Room, Station
from palace_tui.model.plan import Plan
from palace_tui.model.text import clean, one_line

Ids = Mapping[int, str]


def palace_text(palace: Palace) -> str:
    ids = station_ids(palace)
    head = _given(
        format=FORMAT,
        id=one_line(palace.id),
        title=one_line(palace.title),
        start=None if palace.start else 0,
        spelling="strict" if palace.strict_spelling else "",
        about=_prose(palace.about),
        workbench=_prose(palace.workbench),
    )
    threads = [
        _given(
            id=one_line(thread.id),
            name=one_line(thread.name),
            why=_prose(thread.why),
            stations=tuple(ids[number] for number in thread.numbers),
        )
        for thread in palace.threads
    ]
    body = _given(rooms=outline(palace), threads=threads, plan=palace.plan and plan_data(palace.plan))
    sections = [
        "\n".join(entry(*item, 0) for item in head.items()),
        *(entry(*item, 0) for item in body.items()),
    ]
    return "\n\n".join(sections) + "\n"


def outline(palace: Palace) -> list[Data]:
    """Each room with its stations, as a file would give them."""
    ids = station_ids(palace)
    return [
        room_data(room) | {"stations": [station_data(station, ids) for station in palace.stations_in(room)]}
        for room in palace.rooms
    ]


def station_ids(palace: Palace) -> Ids:
    return {station.number: one_line(station.id) for station in palace.stations}


def room_data(room: Room) -> Data:
    """All but its stations."""
    closing = room.closing and _given(
        name=one_line(room.closing.name),
        synthesis=_prose(room.closing.synthesis),
        bridge=_prose(room.closing.bridge),
    )
    return _given(
        id=one_line(room.id),
        name=one_line(room.name),
        phase=one_line(room.phase),
        subject=one_line(room.subject),
        layout="" if room.layout == "row" else room.layout,
        about=_prose(room.about),
        onward=_prose(room.onward),
        closing=closing,
        calibration=one_line(room.calibration),
        questions=_prose(room.questions),
    )


def station_data(station: Station, ids: Ids) -> Data:
    return _given(
        id=ids[station.number],
        object=one_line(station.object),
        concept=one_line(station.concept),
        image=_prose(station.image),
        picture=tidy_picture(clean(station.picture)),
        hint=_prose(station.hint),
        accept=tuple(_phrases(station.accept)),
        lesson=_prose(station.lesson),
        links=[_given(to=ids[link.to], why=_prose(link.why)) for link in station.links],
        questions=[_question_data(question, ids) for question in station.questions],
    )


def plan_data(plan: Plan) -> Data:
    return _given(
        art="".join(f"{clean(row)}\n" for row in plan.art),
        rooms={one_line(room.room): {"box": room.box, "runs": room.runs} for room in plan.rooms},
        workbench=plan.workbench,
    )


def _question_data(question: Question, ids: Ids) -> Data:
    return _given(
        ask=_prose(question.ask),
        answer=_prose(question.answer),
        wrong=_phrases(question.wrong),
        steps=_phrases(question.steps),
        why=_prose(question.why),
        recalls=None if question.recalls is None else ids[question.recalls],
    )


def _given(**values: object) -> Data:
    return {key: value for key, value in values.items() if value or value == 0}


def _prose(text: str) -> str:
    return clean(text).strip()


def _phrases(texts: tuple[str, ...]) -> list[str]:
    return list(filter(None, map(one_line, texts)))
