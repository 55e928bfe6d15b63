"""The day's work in every palace: all the reviews and then the lessons, within one limit of minutes."""

from collections.abc import Collection, Iterator, Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from palace_tui.activities.agenda import nothing_due_until
from palace_tui.activities.palace_day import SECONDS_IN_MINUTE, Demand, PalaceDay, Scope, Task
from palace_tui.model.commands import Command
from palace_tui.model.text import count
from palace_tui.schedule.day_plan import next_review_day
from palace_tui.schedule.shares import share_out
from palace_tui.schedule.ways import waiting_ways


class WholeDay(NamedTuple):
    tasks: Sequence[Task] = ()
    """What fits, in the order in which it is taken."""
    wanted: Sequence[Task] = ()
    """What the day would hold with no limit."""
    dropped: Sequence[Task] = ()
    """The lessons and extras that do not fit."""
    put_off: int = 0
    """How many questions are left for later days."""
    minutes: float | None = None
    ending: str = ""
    """What to say once no task is left."""

    @property
    def no_time_for_lessons(self) -> str:
        """A sentence on the lessons that do not fit, or "" if all do."""
        lessons = sum(1 for task in self.dropped if task.is_lesson)
        return f"No time for {count(lessons, 'lesson')} in your {self.minutes} min a day." if lessons else ""


def plan_whole_day(
    days: Sequence[PalaceDay], scope: Scope, done: Collection[tuple[Path, Command]] = ()
) -> WholeDay:
    """Plan the rest of the day. The first of `days` is in use, and `done` names the reviews just taken."""
    demands = [day.demand for day in days if day.demand]
    demands.sort(key=lambda demand: demand.work.agenda.has_reviewed)
    minutes, spent = days[0].minutes, sum(day.seconds_spent for day in days)
    limit = _limit(minutes, scope)
    to_review = [demand for demand in demands if demand.review and demand.review.name not in done]
    tasks = list(_reviews_within(to_review, limit - spent))

    longest_untaught = sorted(demands, key=lambda demand: demand.last_taught)
    after_reviews = [day.first_lesson for day in days if day.first_lesson]
    after_reviews += [demand.lesson for demand in longest_untaught if demand.lesson]
    after_reviews += [extra for demand in demands for extra in demand.extras]
    taken, dropped = spent + sum(task.advice.seconds for task in tasks), []
    for task in after_reviews:
        if not taken or taken + task.advice.seconds <= limit:  # an empty day takes one thing of any length
            tasks.append(task)
            taken += task.advice.seconds
        else:
            dropped.append(task)

    reviews = [demand.review for demand in demands if demand.review]
    put_off = sum(demand.work.plan.put_off + demand.work.agenda.backlog for demand in demands)
    put_off += sum(task.questions for task in reviews) - sum(task.questions for task in tasks)
    day = WholeDay(tasks, reviews + after_reviews, dropped, put_off, minutes)
    return day if tasks else day._replace(ending=_ending(day, demands))


def _limit(minutes: float | None, scope: Scope) -> float:
    if scope.seconds is not None:
        return scope.seconds
    return inf if minutes is None else minutes * SECONDS_IN_MINUTE


def _reviews_within(demands: Sequence[Demand], seconds: float) -> Iterator[Task]:
    """Yield each goal's walk, which is never cut, and then each palace's share of the time that is left."""
    sharing = []
    for demand in demands:
        if demand.review and demand.review.is_goal_walk:
            seconds -= demand.review.advice.seconds
            yield demand.review
        else:
            sharing.append(demand)
    shares = share_out([demand.claim() for demand in sharing], seconds)
    for demand, questions in zip(sharing, shares, strict=True):
        if task := demand.review_cut_to(questions):
            yield task


def _ending(day: WholeDay, demands: Sequence[Demand]) -> str:
    if not demands and not day.dropped:
        return "No palace is waiting."
    if day.put_off:
        waiting = f"{count(day.put_off, 'question')} can wait until tomorrow."
        return f"Enough for today. {waiting} {day.no_time_for_lessons}".strip()
    if day.dropped:
        return f"Enough for today. Nothing more fits in your {day.minutes} min a day."
    if any(demand.work.plan.visits for demand in demands):
        return "Done for today. The rest can wait until tomorrow."
    if ways := sum(len(waiting_ways(each.learner)) for each in demands if each.leaves_ways_to_the_app):
        return f"Done for today, but for {count(ways, 'way')}, which only the app's review asks."
    coming = (next_review_day(demand.learner, demand.with_ways) for demand in demands)
    soonest = min(filter(None, coming), default=None)
    return f"Done for today. {nothing_due_until(soonest, demands[0].learner.today)}"
