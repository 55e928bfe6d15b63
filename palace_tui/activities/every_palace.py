"""Going through the day's work palace by palace, in one sitting."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from palace_tui.activities.activity import DONE, Activity, Context, Reading, continue_to
from palace_tui.activities.advice import Advice
from palace_tui.activities.coaching import DONE_FOR_TODAY, is_last_page, leading_to
from palace_tui.activities.palace_day import SECONDS_IN_MINUTE, PalaceDay, Scope, Task, palace_day
from palace_tui.activities.reviews import review_plan
from palace_tui.activities.today import today
from palace_tui.activities.whole_day import WholeDay, plan_whole_day
from palace_tui.model.commands import UNDO, Action, Command, Offer
from palace_tui.model.pages import Notice, Summary
from palace_tui.model.text import count, in_sentence
from palace_tui.model.view import Sight, View, Viewpoint
from palace_tui.study.planning import seconds_spent_today, timing_of
from palace_tui.study.study import Study

Begin = Callable[[Advice], Activity]


class _Step(NamedTuple):
    """A task that has been started."""

    task: Task
    activity: Activity
    opening: View | None = None
    """The first view of the work itself, or None while the learner stands at the palace's entrance."""


class EveryPalace:
    """It shows each task in its own palace, and leads on from its last page to the next.

    A front end knows one study. So that study is switched to each palace in turn, and back at the end.
    """

    def __init__(self, context: Context, days: Sequence[PalaceDay], scope: Scope, begin: Begin) -> None:
        """The first of `days` is of the palace in use. `begin` starts whatever is not a review."""
        self._context = context
        self._days = list(days)
        self._scope = scope
        self._begin = begin
        self._steps: list[_Step] = []
        self._rest_of_day: WholeDay | None = plan_whole_day(days, scope)
        """What follows the page on show, if that is a last page."""

    def start(self) -> bool:
        """Go to the first task, and return whether there is one."""
        if tasks := self._what_follows().tasks:
            self._go_to(tasks[0])
        return bool(tasks)

    @property
    def ending(self) -> str:
        return self._what_follows().ending

    @property
    def stop_message(self) -> str:
        step = self._steps[-1]
        if step.opening and not step.activity.stop_message:
            return ""
        # The last line names a command that would go on in the palace in use, which this may not be.
        notes = step.activity.stop_message.splitlines()[:-1]
        command = "review" if self._scope.is_review_only else "today"
        return "\n".join([*notes, f"Stopped. Your answers are kept, and `palace {command} --all` goes on."])

    def view(self) -> View:
        step = self._steps[-1]
        view = step.activity.view()
        if self._undo_leads_back(view):
            view = view._replace(offers=(*view.offers, UNDO))
        if is_last_page(view):
            view = self._leading_on(view)
        return view._replace(title=f"{step.task.title} · {view.title}") if step.opening else view

    def act(self, action: Action) -> Activity | None:
        step, command = self._steps[-1], action.command
        view = step.activity.view()
        if command is Command.STOP:
            self._steps[-1] = step._replace(activity=step.activity.act(action) or step.activity)
            return self._leave(self)
        if command is Command.UNDO and self._undo_leads_back(view):
            self._steps.pop()
            self._update_days()  # since the answers in this palace have been taken back
            self._enter(self._steps[-1].task.path)
            self._rest_of_day = None
            return self.act(action)
        if is_last_page(view) and command is Command.DONE:
            return self._leave(None)
        if is_last_page(view) and command is Command.CONTINUE and self._what_follows().tasks:
            self._go_to(self._what_follows().tasks[0])
        elif following := step.activity.act(action):
            self._steps[-1] = step._replace(activity=following, opening=step.opening or following.view())
        else:
            return self._leave(None)
        self._rest_of_day = None
        return self

    # What comes next.

    def _what_follows(self) -> WholeDay:
        if not self._rest_of_day:
            self._update_days()
            done = [step.task.name for step in self._steps if step.task.review]
            self._rest_of_day = plan_whole_day(self._days, self._scope, done)
        return self._rest_of_day

    def _update_days(self) -> None:
        self._days = list(map(self._up_to_date, self._days))

    def _up_to_date(self, day: PalaceDay) -> PalaceDay:
        """Return a palace's part as it stands. Until the day turns, only the palace on show can change."""
        study = self._context.study
        if day.palace.path != study.as_written.path:
            if day.today == study.today():
                return day
            study = Study(study.library, day.palace)
        return palace_day(self._context._replace(study=study), self._scope, is_in_use=day is self._days[0])

    def _leading_on(self, view: View) -> View:
        day = self._what_follows()
        if not day.tasks:
            return _with_outlook(leading_to(view, DONE_FOR_TODAY, Command.DONE), day.ending)
        task = day.tasks[0]
        is_here = task.path == self._steps[-1].task.path
        label = task.advice.what if is_here else f"On to {in_sentence(task.title)}"
        lead = Offer(Command.CONTINUE, label, is_default=True)
        view = leading_to(view, lead, task.advice.command if is_here else Command.CONTINUE)
        if task.review and not self._context.follows_plan and isinstance(view.page, Summary):
            # A script expects the next question, so nothing is offered for the stations that were missed.
            return view._replace(page=view.page._replace(missed=(), slipping=None, outlook=""), waits=False)
        return _with_outlook(view, _still_to_come(day))

    def _undo_leads_back(self, view: View) -> bool:
        """Return whether the last answer is that of the task before, since this one has yet to have any."""
        if len(self._steps) == 1 or view.offer_of(Command.UNDO):
            return False
        before, (task, _, opening) = self._steps[-2:]
        has_not_begun = not opening or (task.review and opening.counter and view.title == opening.title)
        return bool(has_not_begun and before.task.review and before.activity.view().offer_of(Command.UNDO))

    # Going from one palace to another.

    def _go_to(self, task: Task) -> None:
        context, self._rest_of_day = self._context, None
        is_there = task.path == context.study.as_written.path
        if is_there and (self._steps or context.follows_plan):
            activity = self._start_task(task)
            self._steps.append(_Step(task, activity, activity.view()))
            return
        self._enter(task.path)
        entrance = _entrance(context.study, task)._replace(waits=context.follows_plan)
        self._steps.append(
            _Step(task, Reading(entrance, [continue_to(lambda: self._start_task(task), "Go in")]))
        )

    def _start_task(self, task: Task) -> Activity:
        if not task.review:
            return self._begin(task.advice)
        if task.advice.command is Command.TODAY:  # a goal's walk, or a welcome back
            return today(self._context, leads_to_lesson=False)
        return review_plan(self._context, task.review.plan, [DONE], task.review.agenda.review_depth)

    def _enter(self, path: Path) -> None:
        study = self._context.study
        if path != study.as_written.path:
            study.switch_to(next(day.palace for day in self._days if day.palace.path == path))

    def _leave(self, following: Activity | None) -> Activity | None:
        self._enter(self._days[0].palace.path)
        return following


def review_scope(studies: Sequence[Study], minutes: float | None) -> Scope:
    """Return the scope of a review. `minutes` count from now, and one question always fits in them."""
    if minutes is None:
        return Scope(is_review_only=True)
    longest_question = max(max(each.way + each.concept, each.fact) for each in map(timing_of, studies))
    seconds = max(SECONDS_IN_MINUTE * minutes, longest_question + 1)
    return Scope(is_review_only=True, seconds=sum(map(seconds_spent_today, studies)) + seconds)


def _entrance(study: Study, task: Task) -> View:
    """Return the page that says which palace the learner has come to, in the room where its work starts."""
    palace, review = study.palace, task.review
    if review and review.plan.visits and not task.is_goal_walk:
        first = review.plan.visits[0].number
    elif review:
        first = max(palace.start, 1)
    else:
        first = study.state.next_lesson() or palace.end
    hidden = range(first, palace.end + 1) if review and review.ways else range(0)
    start = f"Your first room is {in_sentence(palace.room_of(first).name)}."
    page = Notice(text=task.advice.sentence, way=start)
    return View(task.title, page, viewpoint=Viewpoint(first, Sight.ROOM, hidden=hidden))


def _still_to_come(day: WholeDay) -> str:
    reviews = [task for task in day.tasks if task.review]
    if not reviews:
        return f"{count(day.put_off, 'question')} can wait until tomorrow." if day.put_off else ""
    questions, palaces = sum(task.questions for task in reviews), {task.path for task in reviews}
    return f"Still to come: {count(questions, 'question')} in {count(len(palaces), 'palace')}."


def _with_outlook(view: View, outlook: str) -> View:
    """Put what is true of every palace in place of what a summary says of its own."""
    return view._replace(page=view.page._replace(outlook=outlook)) if isinstance(view.page, Summary) else view
