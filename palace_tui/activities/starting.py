"""The activity that each command starts, for a learner who is looking around the palace."""

from collections.abc import Sequence
from functools import partial

from palace_tui.activities.activity import DONE, Activity, Context, Reading, next_step
from palace_tui.activities.advice import Advice, advise
from palace_tui.activities.calibrate import calibrate
from palace_tui.activities.closing import closing_walk
from palace_tui.activities.coaching import Coaching
from palace_tui.activities.drill import drill
from palace_tui.activities.every_palace import EveryPalace
from palace_tui.activities.learn import learn_next, next_lesson_steps
from palace_tui.activities.palace_day import PalaceDay, Scope, palace_days
from palace_tui.activities.recital import recite_room
from palace_tui.activities.resuming import resume_walk
from palace_tui.activities.reviews import review
from palace_tui.activities.today import today
from palace_tui.activities.walks import walk_room, walk_thread, walk_to_lesson
from palace_tui.model.commands import Command
from palace_tui.model.pages import Notice
from palace_tui.model.palace import Room, Thread
from palace_tui.model.view import View
from palace_tui.study.study import Study


def start(command: Command, context: Context, room: Room, thread: Thread | None) -> Activity:
    """Start an activity. `room` is where the learner stands, and `thread` is the one that is lit."""
    starts = {
        Command.TODAY: lambda: follow_advice(context),
        Command.REVIEW: lambda: review(context),
        Command.NEXT_LESSON: lambda: learn_next(context),
        Command.WALK: lambda: walk_to_lesson(context),
        Command.RESUME_WALK: lambda: resume_walk(context),
        Command.WALK_ROOM: lambda: walk_room(context, room.id),
        Command.RECITE: lambda: recite_room(context, room),
        Command.CLOSING_WALK: lambda: closing_walk(context, room),
        Command.CALIBRATE: lambda: calibrate(context, room),
        Command.DRILL: lambda: drill(context),
    }
    if command is Command.WALK and thread:
        return walk_thread(context, thread.id)
    return starts[command]()


def coached_day(context: Context) -> Activity:
    """Start today's work with no landing before it. If that is done, say so rather than start a walk."""
    first = advise(context.study)[0]
    if first.is_for_today:
        return follow_advice(context)
    walk_anyway = next_step(Command.WALK, "Walk anyway", lambda: follow_advice(context))
    page = Notice(text=first.sentence)
    return Reading(View("Today", page), [DONE, walk_anyway, *next_lesson_steps(context)])


def follow_advice(context: Context) -> Activity:
    """Start what the landing names first, and go on through the rest of today's work."""
    return Coaching(context, partial(_begin, context))


def _begin(context: Context, advice: Advice) -> Activity:
    if advice.command in (Command.TODAY, Command.REVIEW):  # `today` knows the day's share and depth
        return today(context, leads_to_lesson=False)
    return start(advice.command, context, advice.room or context.study.palace.rooms[0], thread=None)


def every_palace(context: Context, studies: Sequence[Study], scope: Scope) -> Activity:
    """Start the day's work in all these palaces. If there is none, say so."""
    day = EveryPalace(context, palace_days(context, studies, scope), scope, partial(_begin, context))
    if day.start():
        return day
    return Reading(View("Review" if scope.is_review_only else "Today", Notice(text=day.ending)))


def follow_landing(context: Context, days: Sequence[PalaceDay]) -> Activity:
    """Start the day that the landing has worked out for every palace. If that is done, start a walk."""
    day = EveryPalace(context, days, Scope(), partial(_begin, context))
    return day if day.start() else walk_to_lesson(context)
