"""Which stations today's review holds."""

from collections.abc import Iterable, Iterator

from palace_tui.model.days import Day
from palace_tui.model.progress import Schedule, State
from palace_tui.schedule import goal
from palace_tui.schedule.learner import Learner

UNSEEN_PER_DAY = 10
_WEEK = 7


def todays_review(learner: Learner) -> list[int]:
    """Station numbers, in route order."""
    return sorted({*_waiting(learner), *_planned(learner), *_newcomers(learner)})


def next_due(learner: Learner) -> Day | None:
    """The first day after today on which a review holds something."""
    return min(_days_ahead(learner), default=None)


def most_urgent(learner: Learner, numbers: Iterable[int], limit: int) -> list[int]:
    """The `limit` that matter most, in route order.

    Fuzzy stations come first, then those that would fade most in another week, and unseen ones last. A
    station that has faded already loses little by waiting.
    """

    def urgency(number: int) -> tuple[bool, bool, float]:
        schedule = learner.concept(number)
        now, later = (learner.recall(schedule, learner.today + days) or 0.0 for days in (0, _WEEK))
        return not schedule.seen, not schedule.fuzzy, later - now

    return sorted(sorted(sorted(numbers), key=urgency)[: max(limit, 0)])


def _done_today(learner: Learner, schedule: Schedule) -> bool:
    return schedule.passed and learner.answered_today(schedule)


def _waiting(learner: Learner) -> list[int]:
    return [
        station.number
        for station, schedule in learner.concepts()
        if learner.state(schedule) in (State.DUE, State.FUZZY) and not _done_today(learner, schedule)
    ]


def _planned(learner: Learner) -> list[int]:
    if learner.goal is None:
        return []
    return [
        number
        for number, day in goal.planned_days(learner, learner.goal)
        if day <= learner.today and not _done_today(learner, learner.concept(number))
    ]


def _newcomers(learner: Learner) -> list[int]:
    """Unseen stations: all that were taught before today, and the day's share of those up to the lesson."""
    taught, reached, met_today = [], [], 0
    for station, schedule in learner.concepts():
        within = 1 <= station.number <= learner.lesson
        if schedule.seen:
            met_today += within and schedule.first_day == learner.today
        elif 0 < schedule.taught_day < learner.today:
            taught.append(station.number)
        elif within:
            reached.append(station.number)
    share = UNSEEN_PER_DAY
    if reached and learner.goal is not None:
        share = max(share, min(goal.pace(learner, learner.goal).per_day, goal.MOST_NEW_PER_DAY))
    return taught + reached[: max(share - met_today, 0)]


def _days_ahead(learner: Learner) -> Iterator[Day]:
    """For each reason to ask a station, the first day after today on which it holds."""
    for station, schedule in learner.concepts():
        if schedule.seen:
            yield max(learner.due_day(schedule), _free_from(learner, schedule))
        elif schedule.taught_day or 1 <= station.number <= learner.lesson:
            yield max(schedule.taught_day, learner.today) + 1
    if learner.goal is not None:
        for number, planned in goal.planned_days(learner, learner.goal):
            if (day := max(planned, _free_from(learner, learner.concept(number)))) < learner.goal:
                yield day


def _free_from(learner: Learner, schedule: Schedule) -> Day:
    """Tomorrow, unless a flight west has left the learner with tomorrow's pass already made."""
    return (schedule.answered_day if _done_today(learner, schedule) else learner.today) + 1
