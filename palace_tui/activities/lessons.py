"""A station's lesson, as a page."""

from collections.abc import Callable

from palace_tui.course.material import read_lesson, read_source
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Entry, LessonRead, OwnLesson
from palace_tui.model.view import Block, Role, View
from palace_tui.quiz import faces
from palace_tui.study import notes
from palace_tui.study.study import Study


def lesson_reader(study: Study) -> Callable[[int], str]:
    """Reads the learner's own source for a station if there is one, else the palace's lesson."""
    palace, sources = study.palace, notes.by_station(study, OwnLesson)

    def read(number: int) -> str:
        if number in sources:
            return read_source(sources[number])
        return read_lesson(palace, palace.station(number), outside=study.trusted)

    return read


def lesson_page(study: Study, number: int) -> View:
    """A lesson that cannot be read costs only its text: the concept and image still show."""
    station = study.palace.station(number)
    blocks = [faces.heading(station), *faces.meaning(station, notes.own_image(study, number))]
    try:
        blocks.append(Block(Role.MARKDOWN, lesson_reader(study)(number)))
    except PalaceError as error:
        blocks.append(Block(Role.WARNING, str(error)))
    for link in station.links:
        earlier = study.palace.station(link.to)
        blocks.append(Block(Role.NOTE, f"See {earlier.number}, {earlier.object}. {link.why}"))
    return View(
        f"Lesson {number}", tuple(block for block in blocks if block.text), (), picture=station.picture
    )


def open_lesson(study: Study, number: int) -> View:
    """Recorded, because a pass after reading is only practice."""
    page = lesson_page(study, number)
    learner = study.learner()
    if learner.concept(number).read_day != learner.today:
        study.record([Entry(LessonRead(), number)])
    return page
