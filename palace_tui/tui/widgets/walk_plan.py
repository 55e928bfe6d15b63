"""The floor plan above a walk, which follows the learner from station to station."""

from functools import partial

from palace_tui.activities.overlay import drawing_of, progress_overlay
from palace_tui.reports.station import station_mark
from palace_tui.study.study import Study
from palace_tui.tui.widgets.plan_view import PlanView


class WalkPlan(PlanView):
    def __init__(self, study: Study, review: frozenset[int]) -> None:
        super().__init__(drawing_of(study))
        self.overlay = progress_overlay(study, review)
        self._study = study
        self._review = review

    def move_to(self, here: int) -> None:
        """Show the learner at that station, with the marks as their answers have left them."""
        marks = partial(station_mark, self._study.learner(), self._review)
        room = self._study.palace.station(here).room
        self.overlay = self.overlay._replace(mark=marks, here=here, room=room)
