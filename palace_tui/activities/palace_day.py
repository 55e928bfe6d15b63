"""One palace's part in the day, before the learner's minutes are shared among them all.

Nothing here keeps hold of a study, so it can be worked out on one thread and used on another.
"""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from palace_tui.activities.activity import Context
from palace_tui.activities.advice import Advice, advise, advise_with_no_limit, review_contents
from palace_tui.activities.agenda import Agenda, todays_agenda
from palace_tui.activities.landing import first_steps
from palace_tui.activities.todays_work import TodaysWork, ways_asked
from palace_tui.model.commands import Command
from palace_tui.model.days import Day
from palace_tui.model.events import Answer, FactReply, Payload, Taught
from palace_tui.model.palace import Palace
from palace_tui.model.progress import Depth
from palace_tui.schedule.day_plan import plan_day
from palace_tui.schedule.learner import Learner
from palace_tui.schedule.review import Backlog, todays_review
from palace_tui.schedule.shares import Claim
from palace_tui.study.palace_list import is_resting
from palace_tui.study.planning import LESSON_SECONDS, seconds_spent_today, timing_of
from palace_tui.study.study import Study

SECONDS_IN_MINUTE = 60
_FOR_ROUNDING = 0.001  # seconds


class Scope(NamedTuple):
    """Which of the day's work is wanted."""

    is_review_only: bool = False
    """Whether to ask all that is due, as `palace review` does, and nothing else."""
    seconds: float | None = None
    """A limit for the whole day, in place of the learner's minutes."""
    may_begin: bool = False
    """Whether the palace in use has its first lesson, if it has never been studied."""


class Task(NamedTuple):
    """One piece of work in one palace, such as its review or its lesson."""

    path: Path
    title: str
    advice: Advice
    review: TodaysWork | None = None
    """What it asks, if it is a review."""

    @property
    def name(self) -> tuple[Path, Command]:
        return self.path, self.advice.command

    @property
    def questions(self) -> int:
        if not self.review:
            return 0
        if self.is_goal_walk:
            return self.review.ways
        return self.review.plan.concepts + self.review.plan.facts

    @property
    def is_goal_walk(self) -> bool:
        return bool(self.review and self.review.agenda.route_walk) and self.advice.command is Command.TODAY

    @property
    def is_lesson(self) -> bool:
        # TODAY with no review is the first lesson of a palace.
        return not self.review and self.advice.command in (Command.NEXT_LESSON, Command.TODAY)


class Demand:
    """What a palace that is awake and begun would ask today, with no limit of minutes."""

    def __init__(self, context: Context, scope: Scope, seconds_spent: float, is_in_use: bool) -> None:
        study = context.study
        self.learner = _read_in_full(study.learner())
        self.with_ways = context.follows_plan and context.depth.asks_ways
        self.leaves_ways_to_the_app = not context.follows_plan and study.library.settings.depth.asks_ways
        self.last_taught = _last_day(study, Taught)
        self._last_studied = max(_last_day(study, Answer), _last_day(study, FactReply))
        self._path = study.as_written.path
        self._depth = context.depth
        self._asks_facts = not scope.is_review_only or context.follows_plan or context.adds_facts
        self._timing = timing_of(study)
        self._seconds_spent = seconds_spent
        self._waiting = todays_review(self.learner)
        self._agenda = _agenda_in_scope(context, scope, self._waiting)
        self.work = self._work_within(inf)

        tasks = [] if scope.is_review_only else self._advised_tasks(study)
        # A review that is asked for by name, or in line mode, holds even what was missed earlier today.
        if self.work.plan.visits and (scope.is_review_only or not context.follows_plan):
            tasks.append(self._plain_review(self.work))
        self.review = next((task for task in tasks if task.review), None)
        self.lesson = next((task for task in tasks if task.is_lesson), None)
        has_extras = is_in_use and context.follows_plan  # so that a day has one at most
        self.extras = [task for task in tasks if has_extras and not task.review and not task.is_lesson]

    def claim(self) -> Claim:
        assert self.review
        questions, seconds = self.review.questions, self.work.plan.seconds
        return Claim(questions, seconds, self._agenda.has_reviewed, self._seconds_spent, self._last_studied)

    def review_cut_to(self, questions: int) -> Task | None:
        """Return the most urgent part of the review, in the time that so many of its questions take."""
        assert self.review
        if questions == self.review.questions:
            return self.review
        work = self._work_within(self.work.plan.seconds * questions / self.review.questions + _FOR_ROUNDING)
        if not work.plan.visits:
            return None
        if self._agenda.is_comeback:  # its first step is never cut
            return self.review
        return self._plain_review(work)

    def _work_within(self, seconds: float) -> TodaysWork:
        agenda, spent = self._agenda, self._seconds_spent
        learner = self.learner._replace(
            minutes=(spent + seconds) / SECONDS_IN_MINUTE, facts_on=self.learner.facts_on and self._asks_facts
        )
        plan = plan_day(learner, agenda.review, self._timing, spent, self.with_ways, agenda.backlog_taken)
        return TodaysWork(self._waiting, agenda, plan, ways_asked(learner, self._depth, agenda, plan))

    def _advised_tasks(self, study: Study) -> list[Task]:
        tasks = []
        for advice in advise_with_no_limit(study, self.work):
            if not advice.is_for_today:
                continue
            if advice.command in (Command.TODAY, Command.REVIEW):
                seconds = advice.seconds or self.work.plan.seconds  # a welcome back has none
                tasks.append(self._task(advice._replace(seconds=seconds), self.work))
            else:
                tasks.append(self._task(advice))
        return tasks

    def _plain_review(self, work: TodaysWork) -> Task:
        later = work.plan.put_off + work.agenda.backlog
        why = f"{later:,} more can wait" if later else "due today"
        what = f"Review {review_contents(work.plan, work.ways)}"
        return self._task(Advice(Command.REVIEW, what, why, work.plan.seconds, is_for_today=True), work)

    def _task(self, advice: Advice, review: TodaysWork | None = None) -> Task:
        return Task(self._path, self.learner.palace.title, advice, review)


class PalaceDay(NamedTuple):
    palace: Palace
    """The palace as its file has it."""
    today: Day
    minutes: float | None
    """The learner's minutes a day, which are the same in every palace."""
    seconds_spent: float
    demand: Demand | None = None
    """It is None if the palace is resting, or has not been begun."""
    first_lesson: Task | None = None


def palace_days(context: Context, studies: Sequence[Study], scope: Scope) -> list[PalaceDay]:
    """Work out each palace's part. The first of `studies` is of the palace in use."""
    return [palace_day(context._replace(study=study), scope, study is studies[0]) for study in studies]


def palace_day(context: Context, scope: Scope, is_in_use: bool) -> PalaceDay:
    study, learner = context.study, context.study.learner()
    day = PalaceDay(study.as_written, learner.today, learner.minutes, seconds_spent_today(study))
    if is_resting(study):
        return day
    if not first_steps(study):
        return day._replace(demand=Demand(context, scope, day.seconds_spent, is_in_use))
    if is_in_use and scope.may_begin:
        advice = advise(study)[0]._replace(seconds=LESSON_SECONDS)
        return day._replace(first_lesson=Task(study.as_written.path, study.palace.title, advice))
    return day


def _agenda_in_scope(context: Context, scope: Scope, waiting: list[int]) -> Agenda:
    agenda = todays_agenda(context.study, waiting)
    if scope.is_review_only:
        return Agenda(
            review=waiting,
            review_depth=Depth.QUICK,
            backlog=0,
            backlog_taken=Backlog.ALL,
            lesson=None,
            route_walk=False,
            days_away=0,
            has_reviewed=agenda.has_reviewed,
        )
    if not context.follows_plan:  # a welcome back would read input between two palaces
        return agenda._replace(days_away=0)
    return agenda


def _read_in_full(learner: Learner) -> Learner:
    """Return a learner who needs the journal no more."""
    return learner._replace(ways_and_facts=dict(learner.ways_and_facts))


def _last_day(study: Study, kind: type[Payload]) -> Day:
    return max((event.day for event in study.newest(kind)), default=0)
