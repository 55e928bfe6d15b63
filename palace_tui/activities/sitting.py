"""The one object that a front end talks to."""

from palace_tui.activities.activity import Activity
from palace_tui.activities.lessons import open_lesson
from palace_tui.model.days import iso
from palace_tui.model.events import Answer
from palace_tui.model.view import Action, Block, Do, Role, View
from palace_tui.quiz.engine import LONGEST_ANSWER, TOO_LONG
from palace_tui.study.study import Study


class Sitting:
    def __init__(self, study: Study, activity: Activity) -> None:
        self.study = study
        self.over = False
        self._activity = activity
        self._ended = False
        self._warning = clock_warning(study)

    @property
    def parting(self) -> str:
        """What to say to a learner who leaves now, by any key or none."""
        return "" if self._ended else self._activity.parting

    def view(self) -> View:
        view = self._activity.view()
        if self._warning:
            return view._replace(blocks=(Block(Role.WARNING, self._warning), *view.blocks))
        return view

    def act(self, action: Action) -> View | None:
        """Returns a lesson, if one was asked for: show it, then come back to the same spot."""
        if action.do is Do.LESSON:
            return open_lesson(self.study, action.number)
        if action.do is Do.STOP:
            # An activity may have something to put away first.
            self._activity, self.over = self._activity.act(action) or self._activity, True
        elif len(action.text) > LONGEST_ANSWER:
            self._warning = TOO_LONG
        else:
            following = self._activity.act(action)
            self.over = self._ended = following is None
            self._activity, self._warning = following or self._activity, ""
        return None


def clock_warning(study: Study) -> str:
    latest, today = study.newest(Answer), study.today()
    if not latest or latest[0].day <= today + 1:
        return ""
    return (
        f"Warning: the clock says {iso(today)}, but your last answer is dated {iso(latest[0].day)}. "
        "If the clock is wrong, stop and set it before you answer."
    )
