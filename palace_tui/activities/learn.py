"""Teaching a station: its lesson, a check, and then the course's ritual."""

from collections.abc import Iterator

from palace_tui.activities.activity import DONE, Activity, Desk, Next, Page, Start
from palace_tui.activities.agenda import lessons_wanted
from palace_tui.activities.closing import closing
from palace_tui.activities.lessons import lesson_page, open_lesson
from palace_tui.activities.material import new_quiz
from palace_tui.activities.questions import Questions
from palace_tui.activities.run import Run
from palace_tui.activities.summary import leave_a_line
from palace_tui.activities.walks import walk, walk_room, walk_to_lesson
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import Entry, Taught
from palace_tui.model.palace import Station
from palace_tui.model.progress import Depth
from palace_tui.model.text import in_sentence
from palace_tui.model.view import Block, Role, View, lesson_offer
from palace_tui.quiz.questions import question_prompt
from palace_tui.quiz.state import RECALL, Prompt
from palace_tui.quiz.walk import choose_route
from palace_tui.reports.station import describe_schedule


def learn_next(desk: Desk) -> Activity:
    study = desk.study
    number = study.state.next_lesson()
    if number is None:
        if not study.learner().lesson:
            raise PalaceError("No place in this palace holds a concept yet. `palace fill` puts some in.")
        blocks = [
            Block(
                Role.TEXT,
                "You have reached the last station. The finish line is a walk of them all, at route depth.",
            )
        ]
        return Page(
            "Learn",
            blocks,
            [DONE, Next("w", "Walk the route", lambda: walk_to_lesson(desk._replace(depth=Depth.ROUTE)))],
        )
    if study.palace.start == 0 and not study.state.studied:
        # Station 0 is scenery: a newcomer reads it on the way in, and is not asked it.
        return _reading(lesson_page(study, 0), "Go in", lambda: learn(desk, number))
    return learn(desk, number)


def learn(desk: Desk, number: int) -> Activity:
    station = desk.study.palace.station(number)
    if not station.concept:
        raise PalaceError(f"Station {number} holds no concept yet. `palace fill` puts some in.")
    return _reading(open_lesson(desk.study, number), "Check me", lambda: _check(desk, station))


def _reading(lesson: View, label: str, then: Start) -> Activity:
    return Page(lesson.title, lesson.blocks, [Next("", label, then)], picture=lesson.picture)


def _check(desk: Desk, station: Station) -> Activity:
    study, questions = desk.study, Questions(desk.study)
    study.record([Entry(Taught(), station.number)])
    asked = questions.at(station)
    choices = [question for question in asked if question.wrong]
    checks = [
        *desk.random.sample(choices, min(len(choices), 1)),
        *[
            question
            for question in asked
            if question.recalls is not None and not (question.wrong or question.steps)
        ][:1],
    ]
    prompts = [Prompt(RECALL, station), *(question_prompt(station, each, desk.random) for each in checks)]
    quiz = new_quiz(
        desk._replace(depth=Depth.QUICK), f"Lesson {station.number}: check", prompts, questions.faults
    )
    quiz = quiz._replace(material=quiz.material._replace(unseen=frozenset()))
    recalled = next((question.recalls for question in asked if question.recalls is not None), None)
    return Run(study, "learn", quiz, lambda *_: _afterwards(desk, station, recalled))


def _afterwards(desk: Desk, station: Station, recalled: int | None) -> Activity:
    study = desk.study
    learner = study.learner()
    blocks = [
        Block(Role.HEADING, f"{station.number}  {station.object}"),
        Block(Role.TEXT, f"Your current lesson is {learner.lesson}."),
        Block(Role.NOTE, describe_schedule(learner, station.number)),
    ]
    first, *others = _ways(desk, station, recalled)

    def page() -> Activity:
        ways = [first._replace(key=""), *others, leave_a_line(study, page)]
        title, lesson = f"Lesson {station.number}: done", [lesson_offer(station.number)]
        return Page(title, blocks, ways, lesson, here=station.number, picture=station.picture)

    return page()


def _ways(desk: Desk, station: Station, recalled: int | None) -> Iterator[Next]:
    """The first is the one that Enter takes."""
    study, number = desk.study, station.number
    palace, learner = study.palace, study.learner()
    room = palace.room_of(number)
    following = study.state.next_lesson()
    onward = [Next("n", f"Lesson {following}", lambda: learn_next(desk))] if following else []
    if number and not any(later.concept for later in palace.stations_in(room) if later.number > number):
        yield Next("s", "Closing walk", lambda: closing(desk, room))
    if not number or (learner.goal and lessons_wanted(study)):
        yield from onward
        onward = []
    elif learner.goal:
        yield DONE._replace(key="d")  # the plan takes the place of the daily walk
    route = choose_route(palace, 0, first=None if number else 0, last=number)
    yield Next("w", f"Walk to {number}", lambda: walk(desk, route))
    if room.numbers[0] > 1:
        yield Next("r", "Walk this room", lambda: walk_room(desk, room.id, number))
    if recalled is not None and (earlier := palace.room_of(recalled)) != room:
        yield Next("b", f"Walk {in_sentence(earlier.name)}", lambda: walk_room(desk, earlier.id))
    yield from onward
