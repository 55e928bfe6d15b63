"""What today holds, and how long it will take."""

from math import ceil, inf
from typing import NamedTuple

from palace_tui.model.events import Answer, RunFinished, Taught
from palace_tui.model.progress import Depth
from palace_tui.schedule import goal
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import most_urgent, todays_review
from palace_tui.study.study import Study

_LONG_ABSENCE = 7  # days
_OVERDUE = 3  # days after which a waiting station is backlog
_LEAST_SHARE = 15
_DAYS_TO_CLEAR = 7
_LAST_DAYS = 14  # so near a goal, nothing is put off
_ROUTE_DAYS = 3  # and so near, the order is asked too
_USUAL_SECONDS = 10.0
_LESSON_SECONDS = 180
_RECENT_ANSWERS = 100


class Agenda(NamedTuple):
    review: list[int]
    backlog: int = 0
    """How many waiting stations are left for later days."""
    lesson: int | None = None
    route_walk: bool = False
    """Whether the goal asks for the whole walk at route depth, before anything else."""
    depth: Depth = Depth.QUICK
    """Of the review."""
    days_away: int = 0

    @property
    def coming_back(self) -> bool:
        """The last days before a goal leave no time for a gentle start."""
        return self.days_away >= _LONG_ABSENCE and bool(self.review) and self.depth == Depth.QUICK


def agenda(study: Study) -> Agenda:
    learner = study.learner()
    done = [run.payload for run in study.newest(RunFinished, 20) if run.day == learner.today]
    days_left = inf if learner.goal is None else learner.goal - learner.today
    waiting = review = todays_review(learner)
    if days_left > _LAST_DAYS:
        review = _share(learner, waiting, any(run.mode == "review" for run in done))
    walked = any(run.depth == Depth.ROUTE and run.stations >= learner.lesson for run in done)
    latest = study.newest(Answer)
    return Agenda(
        review=review,
        backlog=len(waiting) - len(review),
        lesson=study.state.next_lesson()
        if lessons_wanted(study) and (learner.goal or review == waiting)
        else None,
        route_walk=days_left <= 1 and learner.lesson > 0 and not walked,
        depth=Depth.ROUTE if days_left <= _ROUTE_DAYS else Depth.QUICK,
        days_away=learner.today - latest[0].day if latest else 0,
    )


def lessons_wanted(study: Study) -> bool:
    """One a day, or as many as the goal needs."""
    learner = study.learner()
    pace = 1 if learner.goal is None else max(goal.pace(learner, learner.goal).per_day, 1)
    taught = {lesson.number for lesson in study.newest(Taught, 2 * pace) if lesson.day == learner.today}
    return len(taught) < pace


def seconds_per_station(study: Study) -> float:
    """The learner's own median, with an allowance for the share of misses that come back."""
    answers = [answer.payload for answer in study.newest(Answer, _RECENT_ANSWERS) if answer.payload.ms]
    if len(answers) < 5:
        return _USUAL_SECONDS
    median: float = sorted(answer.seconds for answer in answers)[len(answers) // 2]
    first_tries = sum(not answer.round for answer in answers)
    return max(median, 1.0) * len(answers) / max(first_tries, len(answers) // 3)


def minutes_for(study: Study, today: Agenda) -> int:
    prompts = (
        2 * study.learner().lesson
        if today.route_walk
        else len(today.review) * (1 + (today.depth == Depth.ROUTE))
    )
    return max(round((prompts * seconds_per_station(study) + _LESSON_SECONDS * bool(today.lesson)) / 60), 1)


def daily_share(backlog: int) -> int:
    return max(_LEAST_SHARE, ceil(backlog / _DAYS_TO_CLEAR))


def _share(learner: Learner, waiting: list[int], reviewed: bool) -> list[int]:
    """All that has lately fallen due, and a day's share of any backlog."""
    overdue = [
        number
        for number in waiting
        if (progress := learner.concept(number)).seen
        and learner.due_day(progress) <= learner.today - _OVERDUE
    ]
    if len(overdue) <= _LEAST_SHARE and not reviewed:
        return waiting
    share = [] if reviewed else most_urgent(learner, overdue, daily_share(len(overdue)))
    return sorted({*waiting}.difference(overdue).union(share))
