"""What to do next, and why. The landing shows this ranking and Space follows it, so they cannot disagree."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from palace_tui.activities.agenda import (
    WELCOME_BACK,
    Agenda,
    lessons_left_today,
    nothing_due_sentence,
    whole_minutes,
)
from palace_tui.activities.extras import extras
from palace_tui.activities.landing import first_steps, stopped_walk
from palace_tui.activities.todays_work import TodaysWork, todays_work
from palace_tui.model.commands import Command
from palace_tui.model.palace import Room
from palace_tui.model.progress import Depth
from palace_tui.model.text import count, in_sentence, joined
from palace_tui.schedule.day_plan import DayPlan, Timing, Visit
from palace_tui.schedule.facts import facts_to_walk
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.ways import waiting_ways
from palace_tui.study.planning import LESSON_SECONDS, seconds_spent_today, timing_of
from palace_tui.study.study import Study


class Advice(NamedTuple):
    command: Command
    what: str
    why: str = ""
    seconds: float = 0.0
    room: Room | None = None
    is_for_today: bool = False
    """Whether it is a part of today's work. Anything else is only a choice."""
    can_wait: bool = False
    """Whether it is put off if it does not fit in the learner's minutes."""

    @property
    def sentence(self) -> str:
        if not self.why:
            return self.what
        time = f" ({whole_minutes(self.seconds):,} min)" if self.seconds else ""
        return f"{self.what}: {self.why}{time}."

    def out_of_time(self, minutes: float | None) -> "Advice":
        """Return it as only a choice, since the learner's minutes leave no time for it."""
        why = f"it does not fit in your {minutes} min a day"
        return self._replace(why=why, seconds=0.0, is_for_today=False)


class _Today(NamedTuple):
    """What the rules go by."""

    study: Study
    learner: Learner
    agenda: Agenda
    plan: DayPlan
    ways: int
    timing: Timing

    @property
    def put_off(self) -> int:
        return self.plan.put_off + self.agenda.backlog


def advise(study: Study, work: TodaysWork | None = None) -> list[Advice]:
    """Return what can be done, best first: today's work in its order, and then the other choices.

    A caller that has worked out `todays_work` already can pass it in.
    """
    if steps := first_steps(study):
        first, *others = (Advice(step.command, step.label) for step in steps)
        return [first._replace(is_for_today=True), *others]
    work = work or todays_work(study)
    today, wanted = _today(study, work), advise_with_no_limit(study, work)
    ranked = _within_minutes(today, wanted)
    for_today = [advice for advice in ranked if advice.is_for_today]
    choices = [advice for advice in ranked if not advice.is_for_today]
    return [*(for_today or [_day_is_done(today, is_out_of_time=ranked != wanted)]), *choices]


def advise_with_no_limit(study: Study, work: TodaysWork) -> list[Advice]:
    """Return the ranking for a palace that has been begun, whether or not it all fits in the minutes."""
    today = _today(study, work)
    return [advice for rule in _RULES for advice in rule(today)]


def _today(study: Study, work: TodaysWork) -> _Today:
    return _Today(study, study.learner(), work.agenda, work.plan, work.ways, timing_of(study))


def _walk_before_goal(today: _Today) -> Iterator[Advice]:
    learner, timing = today.learner, today.timing
    if today.agenda.route_walk:
        why = "today is the day of your goal" if learner.goal == learner.today else "your goal is tomorrow"
        seconds = learner.lesson * (timing.way + timing.concept)
        what = f"Recall {count(learner.lesson, 'station')} in order"
        yield Advice(Command.TODAY, what, why, seconds, is_for_today=True)


def _comeback(today: _Today) -> Iterator[Advice]:
    if today.agenda.is_comeback:
        yield Advice(Command.TODAY, WELCOME_BACK, is_for_today=True)


def _review(today: _Today) -> Iterator[Advice]:
    plan, agenda = today.plan, today.agenda
    if agenda.route_walk:
        if plan.facts:  # the walk leaves only these
            what, seconds = f"Review {count(plan.facts, 'fact')}", plan.facts * today.timing.fact
            yield Advice(Command.REVIEW, what, "due today", seconds, is_for_today=True, can_wait=True)
        return
    if not plan.visits or agenda.is_comeback:
        return
    why, is_for_today = _reason_to_review(today)
    what = f"Review {review_contents(plan, today.ways)}"
    yield Advice(Command.REVIEW, what, why, plan.seconds, is_for_today=is_for_today)


def _reason_to_review(today: _Today) -> tuple[str, bool]:
    """Return why the plan is on offer, and whether that makes it a part of today's work."""
    plan, agenda = today.plan, today.agenda
    if all(_was_tried_today(today.learner, visit) for visit in plan.visits):
        return "missed earlier today", False  # asking until they are right would hold up all else
    if agenda.has_reviewed and (agenda.backlog or not _holds_more_than_ways(today)):
        return "optional today", False
    if today.put_off:
        return f"{today.put_off:,} more can wait", True
    return "due today", True


def review_contents(plan: DayPlan, ways: int) -> str:
    """Return what a review asks, as in "8 stations, 3 ways and 6 facts"."""
    parts = []
    if plan.concepts:
        parts.append(count(plan.concepts, "station"))
    if ways:
        parts.append(count(ways, "way"))
    if plan.facts:
        parts.append(count(plan.facts, "fact"))
    return joined(parts)


def _lesson(today: _Today) -> Iterator[Advice]:
    learner, number = today.learner, today.study.state.next_lesson()
    if number is None:
        return
    agenda = today.agenda
    is_for_today = agenda.lesson is not None and not agenda.is_comeback
    room = learner.palace.room_of(number)
    if not is_for_today:
        is_behind = agenda.backlog > 0 or agenda.is_comeback
        why = (
            "best left until you have caught up on reviews" if is_behind else "if you want another one today"
        )
    elif (lessons := lessons_left_today(today.study)) > 1:
        why = f"your goal needs {lessons:,} more lessons today"
    elif number == room.numbers[0]:
        why = f"it is the first in {in_sentence(room.name)}"
    elif number == room.numbers[-1]:
        why = f"it is the last in {in_sentence(room.name)}"
    else:
        why = f"{room.numbers.stop - number:,} lessons are left in {in_sentence(room.name)}"
    seconds = LESSON_SECONDS + today.timing.fact * len(facts_to_walk(learner, number))
    what = f"Take lesson {number}"
    yield Advice(Command.NEXT_LESSON, what, why, seconds, is_for_today=is_for_today, can_wait=True)


def _extras(today: _Today) -> Iterator[Advice]:
    agenda, palace = today.agenda, today.learner.palace
    is_goal_near = agenda.review_depth is Depth.ROUTE
    ends_room = agenda.lesson is not None and agenda.lesson == palace.room_of(agenda.lesson).numbers[-1]
    is_busy = is_goal_near or ends_room or agenda.is_comeback or agenda.backlog > 0
    for extra in extras(today.study):
        is_for_today = extra.is_for_today and not is_busy
        yield Advice(
            extra.command, extra.what, extra.why, extra.seconds, extra.room, is_for_today, can_wait=True
        )


def _stopped_walk(today: _Today) -> Iterator[Advice]:
    if offer := stopped_walk(today.study):
        yield Advice(offer.command, offer.label)


_RULES: tuple[Callable[[_Today], Iterator[Advice]], ...] = (
    _walk_before_goal,
    _comeback,
    _review,
    _stopped_walk,
    _lesson,
    _extras,
)
"""The ranking. What is due comes first, and no extra stands before the lesson."""


def _within_minutes(today: _Today, ranked: Sequence[Advice]) -> list[Advice]:
    """Put off what can wait and does not fit. A day with nothing else in it takes one thing of any length."""
    minutes = today.learner.minutes
    limit = inf if minutes is None else 60 * minutes
    taken = seconds_spent_today(today.study)
    fitted = []
    for advice in ranked:
        if advice.is_for_today and advice.can_wait and taken and taken + advice.seconds > limit:
            fitted.append(advice.out_of_time(minutes))
            continue
        if advice.is_for_today:
            taken += advice.seconds
        fitted.append(advice)
    return fitted


def _day_is_done(today: _Today, is_out_of_time: bool) -> Advice:
    """Return what Space does once today's work is done."""
    if today.put_off:
        state = f"Enough for today. {count(today.put_off, 'question')} can wait until tomorrow."
    elif is_out_of_time:
        state = f"Enough for today. Nothing more fits in your {today.learner.minutes} min a day."
    elif today.plan.visits:
        state = "Done for today. The rest can wait until tomorrow."
    elif ways := waiting_ways(today.learner):
        state = f"Done for today. Your depth setting skips asking the way to {count(len(ways), 'station')}."
    else:
        state = f"Done for today. {nothing_due_sentence(today.learner)}"
    return Advice(Command.WALK, f"{state} Walk anyway?")


def _holds_more_than_ways(today: _Today) -> bool:
    """Return whether a concept or a fact is still untried. Spare time can always be filled with ways."""
    untried = (visit for visit in today.plan.visits if not _was_tried_today(today.learner, visit))
    concepts = set(today.agenda.review)
    return any(visit.facts or visit.number in concepts for visit in untried)


def _was_tried_today(learner: Learner, visit: Visit) -> bool:
    facts = learner.facts(visit.number)
    schedules = [facts[position].schedule for position in visit.facts]
    if visit.concept:
        schedules.append(learner.concept(visit.number))
    return all(map(learner.answered_today, schedules))
