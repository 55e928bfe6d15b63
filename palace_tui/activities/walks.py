"""Starting a walk, and taking one up again."""

from collections.abc import Iterator, Sequence

from palace_tui.activities.activity import DONE, Activity, Desk, Next
from palace_tui.activities.finish_line import celebration, is_finish_line
from palace_tui.activities.material import new_quiz
from palace_tui.activities.questions import Questions
from palace_tui.activities.run import Run
from palace_tui.activities.summary import summary
from palace_tui.history.event_writer import new_id
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import (
    Answer,
    Entry,
    Event,
    LessonReached,
    Logged,
    OwnWording,
    Payload,
    PlaceReply,
    QuestionReply,
    Reply,
    Taught,
    WalkStarted,
)
from palace_tui.model.palace import Question, Station
from palace_tui.model.progress import Depth
from palace_tui.model.view import Block, Role
from palace_tui.quiz import engine
from palace_tui.quiz.state import Quiz
from palace_tui.quiz.walk import Route, choose_route, walk_prompts
from palace_tui.study.study import Study

_REPLIES: tuple[type[Reply | Taught], ...] = (Answer, Taught, PlaceReply, QuestionReply)
_UNDONE_TOGETHER: tuple[type[Payload], ...] = (*_REPLIES, LessonReached, OwnWording)
_RESUME = "Stopped. Your answers are kept, and `palace walk --resume` goes on from here."


def walk_to_lesson(desk: Desk, ways: Sequence[Next] = (DONE,)) -> Activity:
    return walk(desk, choose_route(desk.study.palace, desk.study.learner().lesson), ways)


def walk_room(desk: Desk, room: str, last: int | None = None, ways: Sequence[Next] = (DONE,)) -> Activity:
    return walk(desk, choose_route(desk.study.palace, 0, room=room, last=last), ways)


def walk_thread(desk: Desk, thread: str) -> Activity:
    return walk(desk, choose_route(desk.study.palace, 0, thread=thread))


def walk(desk: Desk, route: Route, ways: Sequence[Next] = (DONE,)) -> Activity:
    run = new_id()
    quiz = _quiz(desk, route, run)
    if not quiz.prompts:
        raise PalaceError(
            "These places hold no concepts yet. Walk them with --depth route, or fill them first."
        )
    desk.study.record([Entry(_start(desk, route))], run)
    return _run(desk.study, quiz, run, ways)


def resume(desk: Desk) -> Activity:
    study = desk.study
    start = study.unfinished_walk()
    route = start and _route(study, start)
    if not start or not route or not route.numbers:
        raise PalaceError("There is no unfinished walk to resume. Start one with `palace walk`.")
    events = study.events_of_run(start.run, _UNDONE_TOGETHER)
    desk = desk._replace(depth=start.payload.depth, typing=desk.typing or start.payload.typing)
    replies = list(study.state.logged(study.events_of_run(start.run, _REPLIES)))
    quiz = _as_it_began(_quiz(desk, route, start.run), replies)
    quiz = engine.restore(quiz, replies)
    batches = _batches(event for event in events if event.station in study.state.numbers)
    return _run(study, quiz, start.run, (DONE,), batches[: len(quiz.outcomes())])


def _run(
    study: Study, quiz: Quiz, run: str, ways: Sequence[Next], recorded: Sequence[list[Event[Payload]]] = ()
) -> Run:
    def summarise(finished: Quiz, run: str) -> Activity:
        return summary(
            study, finished, ways, celebration(study) if is_finish_line(study, finished, run) else ()
        )

    return Run(study, "walk", quiz, summarise, _RESUME, run, recorded)


def _quiz(desk: Desk, route: Route, run: str) -> Quiz:
    questions = Questions(desk.study)

    def open_question(station: Station) -> Question | None:
        asked = [question for question in questions.at(station) if not question.wrong]
        # Drawn from the run's id, so that a resumed walk asks what it would have asked.
        return asked[(int(run, 16) + station.number) % len(asked)] if asked else None

    prompts = list(walk_prompts(desk.study.palace, route.numbers, desk.depth, open_question))
    quiz = new_quiz(desk, route.title, prompts)
    return quiz._replace(opening=(*questions.faults, *_opening(desk.study, route, quiz)))


def _opening(study: Study, route: Route, quiz: Quiz) -> Iterator[Block]:
    if quiz.material.met_today.issuperset(route.numbers):
        yield Block(
            Role.NOTE, "You have answered these today, so this is practice: only a miss changes anything."
        )
    elif not study.learner().lesson and list(route.numbers) == [study.state.next_lesson()]:
        yield Block(Role.ASK, "No lesson reached yet. Press t to be taught this first one.")
    if study.palace.start == 0 and route.numbers[0] == 1 and quiz.depth != Depth.ROUTE:
        scenery = study.palace.station(0)
        yield Block(Role.WAY, f"{scenery.object}.")


def _start(desk: Desk, route: Route) -> WalkStarted:
    """The route by ids, so that it survives an edit; an unbroken stretch needs only its ends."""
    numbers, key_of = route.numbers, desk.study.state.key_of
    start = WalkStarted(route.title, desk.depth, desk.typing)
    if abs(numbers[-1] - numbers[0]) + 1 == len(numbers):
        return start._replace(ends=(key_of(numbers[0]), key_of(numbers[-1])))
    return start._replace(stations=tuple(map(key_of, numbers)))


def _route(study: Study, start: Event[WalkStarted]) -> Route:
    known = study.state.numbers
    if start.payload.stations is not None:
        return Route(start.payload.title, [known[key] for key in start.payload.stations if key in known])
    if not all(key in known for key in start.payload.ends or ()):
        raise PalaceError("An end of the stopped walk has left the palace. Start afresh with `palace walk`.")
    first, last = (known[key] for key in start.payload.ends or ())
    stride = 1 if first <= last else -1
    return Route(start.payload.title, range(first, last + stride, stride))


def _as_it_began(quiz: Quiz, replies: Sequence[Logged[Reply | Taught]]) -> Quiz:
    """Stations that this very walk answered were not "met today" when it started."""
    answered = {reply.number for reply in replies}
    return quiz._replace(
        material=quiz.material._replace(met_today=quiz.material.met_today - answered), opening=()
    )


def _batches(events: Iterator[Event[Payload]]) -> list[list[Event[Payload]]]:
    """Each reply with what it led to, which undo takes back together."""
    batches: list[list[Event[Payload]]] = []
    for event in events:
        if isinstance(event.payload, _REPLIES):
            batches.append([])
        if batches:
            batches[-1].append(event)
    return batches
