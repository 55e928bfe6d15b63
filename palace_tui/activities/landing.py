"""What now? The lines beside the schematic. An ITEM starts with the key that acts on it."""

from collections.abc import Iterator

from palace_tui.activities.agenda import agenda, minutes_for
from palace_tui.model.days import Day, when
from palace_tui.model.events import Answer, FinishLineCrossed, NoteForNextTime
from palace_tui.model.palace import Thread
from palace_tui.model.text import count, in_sentence, listed
from palace_tui.model.view import Block, Role
from palace_tui.schedule import goal
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import next_due
from palace_tui.study.study import Study

_RECENT = 50
_STILL_OFFERED = 7  # days
_METHOD = (
    "Each station is an object that acts out one concept. Walk the route in your head and name what lives "
    "at each; the ones that go fuzzy come back."
)


def landing(study: Study, figures: bool = True) -> list[Block]:
    """The figures weigh every station, so a screen may first show the same lines without them."""
    learner = study.learner()
    return [*_next_steps(study, figures), *([_goal(learner, learner.goal, figures)] if learner.goal else [])]


def landing_title(study: Study) -> str:
    """A star marks a palace whose finish line has been crossed."""
    return study.palace.title + " ★" * bool(study.newest(FinishLineCrossed))


def thread_lines(thread: Thread) -> list[Block]:
    """In the landing's place, while a thread is lit."""
    blocks = [
        Block(Role.HEADING, f"{thread.name}: {listed(thread.numbers)}"),
        Block(Role.TEXT, thread.why),
        Block(Role.ITEM, "w      Walk this thread. T chooses another, or none."),
    ]
    return [block for block in blocks if block.text]


def _next_steps(study: Study, figures: bool) -> list[Block]:
    learner = study.learner()
    if not learner.lesson and not study.state.studied:
        return [
            Block(Role.TEXT, _METHOD),
            Block(Role.ITEM, "Space  New to the course? Begin with the first lesson."),
            Block(Role.ITEM, "L      Already on your way? Say which lesson you have reached."),
        ]
    return [_work(study) if figures else Block(Role.ITEM, "Space  Today's work"), *_where_you_stopped(study)]


def _goal(learner: Learner, day: Day, figures: bool) -> Block:
    text = goal.sentence(learner) if figures else f"Goal {when(day, learner.today)}"
    return Block(Role.ITEM, f"g      {text}")


def _work(study: Study) -> Block:
    learner, work = study.learner(), agenda(study)
    lesson = f"lesson {work.lesson}" if work.lesson else ""
    if work.route_walk:
        lead = "The day has come" if learner.goal == learner.today else "Rehearse"
        steps = f"{lead}: walk to {learner.lesson} at route depth"
    elif work.coming_back:
        return Block(Role.ITEM, "Space  Welcome back. Start with a short step; nothing was reset.")
    elif work.review:
        steps = f"Review {count(len(work.review), 'station')}" + (lesson and f", then {lesson}")
    elif lesson:
        steps = f"Nothing due. Take {lesson}"
    else:
        day = learner.today + 1 if work.backlog else next_due(learner)
        until = f"Nothing due until {when(day, learner.today)}" if day else "Nothing is due"
        return Block(Role.ITEM, f"w      {'Enough for today' if work.backlog else until}. Walk anyway?")
    later = f"; {work.backlog:,} can wait" if work.backlog and not work.route_walk else ""
    return Block(Role.ITEM, f"Space  {steps} (about {minutes_for(study, work)} min{later}).")


def _where_you_stopped(study: Study) -> Iterator[Block]:
    today = study.today()
    # Retries come last, and out of order.
    latest = next((last for last in study.newest(Answer, _RECENT) if not last.payload.round), None)
    if (stopped := study.unfinished_walk()) and today - stopped.day <= _STILL_OFFERED:
        at = f" at {latest.number}" if latest and latest.run == stopped.run else ""
        yield Block(
            Role.ITEM,
            f"c      Continue: {stopped.payload.title}, stopped{at} {when(stopped.day, today, on=True)}.",
        )
    elif latest and latest.number is not None:
        place = in_sentence(study.palace.station(latest.number).object)
        yield Block(Role.NOTE, f"You stopped {when(latest.day, today, on=True)} at {latest.number}, {place}.")
    for line in study.newest(NoteForNextTime):
        if line.payload.text and (not latest or latest.day <= line.day):
            yield Block(Role.OWN_IMAGE, f"Your line: {line.payload.text}")
