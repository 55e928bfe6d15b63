"""Walks and reviews: starting one, and taking a stopped walk up again."""

from collections.abc import Iterable, Sequence

from palace_tui.activities.activity import DONE, Activity, Context, NextStep, Reading, next_step
from palace_tui.activities.agenda import seconds_per_station
from palace_tui.activities.questions import QuestionBank
from palace_tui.activities.quizzing import QuizRun, new_quiz
from palace_tui.activities.summary import is_finish_line, summary, what_waits
from palace_tui.history.event_writer import new_id
from palace_tui.model.commands import Command
from palace_tui.model.errors import PalaceError
from palace_tui.model.events import (
    Answer,
    Entry,
    Event,
    LessonReached,
    OwnWording,
    Payload,
    PlaceReply,
    QuestionReply,
    Reply,
    RunMode,
    Taught,
    WalkStarted,
)
from palace_tui.model.pages import Notice
from palace_tui.model.palace import Question, Station
from palace_tui.model.progress import Depth
from palace_tui.model.view import View
from palace_tui.quiz import engine
from palace_tui.quiz.prompts import review_prompts, walk_prompts
from palace_tui.quiz.route import Route, choose_route
from palace_tui.quiz.state import Opening, Quiz
from palace_tui.schedule.review import most_urgent, todays_review
from palace_tui.study.study import Study

_REPLIES: tuple[type[Reply | Taught], ...] = (Answer, Taught, PlaceReply, QuestionReply)
_REPLIES_AND_EFFECTS: tuple[type[Payload], ...] = (*_REPLIES, LessonReached, OwnWording)
_WALK_STOPPED = "Stopped. Your answers are kept, and `palace walk --resume` goes on from here."
_REVIEW_STOPPED = "Stopped. Your answers are kept, and `palace review` holds the rest."


def review(context: Context, minutes: float | None = None) -> Activity:
    """Ask today's review, or as much of it as fits in `minutes`."""
    study = context.study
    learner = study.learner()
    numbers = todays_review(learner)
    if not numbers:
        walk_anyway = next_step(Command.WALK, "Walk", lambda: walk_to_lesson(context))
        return Reading(View("Review", Notice(text=f"{what_waits(study)} Walk anyway?")), [DONE, walk_anyway])
    if minutes is not None:
        stations_that_fit = int(60 * minutes / seconds_per_station(study))
        numbers = most_urgent(learner, numbers, max(stations_that_fit, 1))
    return review_stations(context, numbers)


def review_stations(
    context: Context,
    numbers: Sequence[int],
    next_steps: Sequence[NextStep] = (DONE,),
    depth: Depth = Depth.QUICK,
) -> Activity:
    study = context.study
    prompts = review_prompts(study.palace, numbers, depth, study.learner().lost_ways())
    quiz = new_quiz(context.at_depth(depth), "Review", prompts)
    return QuizRun(
        study,
        RunMode.REVIEW,
        quiz,
        lambda done: summary(study, RunMode.REVIEW, done, next_steps),
        stop_message=_REVIEW_STOPPED,
    )


def walk_to_lesson(context: Context, next_steps: Sequence[NextStep] = (DONE,)) -> Activity:
    study = context.study
    return walk(context, choose_route(study.palace, lesson=study.learner().lesson), next_steps)


def walk_room(
    context: Context, room: str, last: int | None = None, next_steps: Sequence[NextStep] = (DONE,)
) -> Activity:
    return walk(context, choose_route(context.study.palace, room=room, last=last), next_steps)


def walk_thread(context: Context, thread: str) -> Activity:
    return walk(context, choose_route(context.study.palace, thread=thread))


def walk(context: Context, route: Route, next_steps: Sequence[NextStep] = (DONE,)) -> Activity:
    run = new_id()
    quiz = _walk_quiz(context, route, run)
    if not quiz.prompts:
        raise PalaceError(
            "These places hold no concepts yet. Walk them with --depth route, or fill them first."
        )
    context.study.record([Entry(_describe_start(context, route))], run)
    return _walk_run(context.study, quiz, run, next_steps)


def resume_walk(context: Context) -> Activity:
    study = context.study
    start = study.unfinished_walk()
    route = _route_of(study, start.payload) if start else None
    if not start or not route or not route.numbers:
        raise PalaceError("There is no unfinished walk to resume. Start one with `palace walk`.")
    context = context._replace(depth=start.payload.depth, typing=context.typing or start.payload.typing)
    replies = list(study.state.logged(study.events_of_run(start.run, _REPLIES)))
    quiz = _walk_quiz(context, route, start.run)
    # What this very walk has answered had not been answered when it started.
    answered_before = quiz.material.answered_today - {reply.number for reply in replies}
    quiz = quiz._replace(material=quiz.material._replace(answered_today=answered_before), opening=Opening())
    quiz = engine.restore(quiz, replies)
    events, present = study.events_of_run(start.run, _REPLIES_AND_EFFECTS), study.state.numbers
    recorded = _group_by_reply(event for event in events if event.station in present)
    return _walk_run(study, quiz, start.run, (DONE,), recorded[: len(quiz.outcomes())])


def _walk_run(
    study: Study,
    quiz: Quiz,
    run: str,
    next_steps: Sequence[NextStep],
    recorded: Sequence[list[Event[Payload]]] = (),
) -> QuizRun:
    def summarise(finished: Quiz) -> Activity:
        return summary(study, RunMode.WALK, finished, next_steps, is_finish_line(study, finished, run))

    return QuizRun(
        study, RunMode.WALK, quiz, summarise, stop_message=_WALK_STOPPED, run_id=run, recorded=recorded
    )


def _walk_quiz(context: Context, route: Route, run: str) -> Quiz:
    study, bank = context.study, QuestionBank(context.study)

    def open_question(station: Station) -> Question | None:
        questions = [question for question in bank.at(station) if not question.wrong]
        # It is drawn from the run's id, so that a resumed walk asks what it would have asked.
        return questions[(int(run, 16) + station.number) % len(questions)] if questions else None

    prompts = walk_prompts(study.palace, route.numbers, context.depth, open_question)
    quiz = new_quiz(context, route.title, prompts)
    return quiz._replace(opening=_opening(study, route, quiz)._replace(warnings=tuple(bank.faults)))


def _opening(study: Study, route: Route, quiz: Quiz) -> Opening:
    opening = Opening()
    if quiz.material.answered_today.issuperset(route.numbers):
        opening = Opening(
            note="You have answered these today, so this is practice: only a miss changes anything."
        )
    elif not study.learner().lesson and list(route.numbers) == [study.state.next_lesson()]:
        opening = Opening(is_first_lesson=True)
    if study.palace.start == 0 and route.numbers[0] == 1 and quiz.depth is not Depth.ROUTE:
        return opening._replace(scenery=f"{study.palace.station(0).object}.")
    return opening


def _describe_start(context: Context, route: Route) -> WalkStarted:
    numbers, key_of = route.numbers, context.study.state.key_of
    start = WalkStarted(route.title, context.depth, context.typing)
    is_unbroken = abs(numbers[-1] - numbers[0]) + 1 == len(numbers)
    if is_unbroken:
        return start._replace(ends=(key_of(numbers[0]), key_of(numbers[-1])))
    return start._replace(stations=tuple(map(key_of, numbers)))


def _route_of(study: Study, start: WalkStarted) -> Route:
    numbers = study.state.numbers
    if start.stations is not None:
        return Route(start.title, [numbers[key] for key in start.stations if key in numbers])
    assert start.ends
    if not all(key in numbers for key in start.ends):
        raise PalaceError("An end of the stopped walk has left the palace. Start afresh with `palace walk`.")
    first, last = (numbers[key] for key in start.ends)
    stride = 1 if first <= last else -1
    return Route(start.title, range(first, last + stride, stride))


def _group_by_reply(events: Iterable[Event[Payload]]) -> list[list[Event[Payload]]]:
    """Put each reply with the events that it led to, since undo takes them back together."""
    groups: list[list[Event[Payload]]] = []
    for event in events:
        if isinstance(event.payload, _REPLIES):
            groups.append([])
        if groups:
            groups[-1].append(event)
    return groups
