"""What a goal adds to the review: earlier days for known stations, and a pace for new ones."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from palace_tui.memory.forecast import Memory, first_pass
from palace_tui.model.days import Day
from palace_tui.model.progress import Schedule
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.planner import planner_for

MOST_NEW_PER_DAY = 20
_SETTLED_RISK = 0.01
_LONGEST_SETTLING = 14


class Pace(NamedTuple):
    stations_left: int
    met_today: int
    per_day: int
    """Today's share included, so that it holds still while the day's new stations are learned."""


def planned_days(learner: Learner, goal: Day) -> Iterator[tuple[int, Day]]:
    """Each seen station that the plan will ask again, and the day of that. A day may have passed."""
    if learner.today < goal:
        for station, schedule in learner.concepts():
            if schedule.seen and (day := _planned_day(learner, schedule, goal - 1)):
                yield station.number, day


def pace(learner: Learner, goal: Day) -> Pace:
    """How fast to take on new stations, so that the last has time to settle."""
    route = [schedule for station, schedule in learner.concepts() if station.number]
    left = sum(not schedule.seen for schedule in route)
    met_today = sum(schedule.first_day == learner.today for schedule in route)
    if not left:
        return Pace(0, met_today, 0)
    days = max(goal - learner.today, 1)
    unhurried = ceil((left + met_today) / max(days - _settling_days(learner), 1))
    slowest = ceil((left + met_today) / days)
    return Pace(left, met_today, max(min(unhurried, MOST_NEW_PER_DAY), slowest))


def risks(learner: Learner, goal: Day, pace: Pace) -> Iterator[float]:
    """For each station that a walk asks, the chance of a hitch on the day if the plan and pace are kept."""
    planner, new, eve = planner_for(learner.model), first_pass(learner.model), goal - 1
    for station, schedule in learner.concepts():
        if station.number and schedule.seen:
            yield _risk(learner, schedule, eve)
    for place in range(pace.met_today, pace.met_today + pace.stations_left):
        to_eve = eve - learner.today - place // pace.per_day
        yield planner.risk(new, to_eve) if to_eve >= 0 else 1.0


def _planned_day(learner: Learner, schedule: Schedule, eve: Day) -> Day | None:
    if schedule.counted_day >= eve:
        return None
    if learner.today == eve:
        return eve
    memory = Memory(schedule.stability, schedule.difficulty)
    return schedule.counted_day + planner_for(learner.model).gap(memory, eve - schedule.counted_day)


def _risk(learner: Learner, schedule: Schedule, eve: Day) -> float:
    day = _planned_day(learner, schedule, eve) if learner.today <= eve else None
    if day is None:
        return 1 - (learner.recall(schedule, eve + 1) or 0.0)
    memory, last = Memory(schedule.stability, schedule.difficulty), schedule.counted_day
    overdue_wait = learner.today - last if day < learner.today else 0
    return planner_for(learner.model).risk(memory, eve - last, overdue_wait)


def _settling_days(learner: Learner) -> int:
    planner, new = planner_for(learner.model), first_pass(learner.model)
    settled = (days for days in range(_LONGEST_SETTLING) if planner.risk(new, days) <= _SETTLED_RISK)
    return next(settled, _LONGEST_SETTLING)
