"""The learner's progress, as marks to lay over a plan."""

from functools import partial
from typing import NamedTuple

from palace_tui.floorplan.drawing import Drawing, Overlay, draw_palace
from palace_tui.model.events import Calibrated, OwnName
from palace_tui.model.progress import State
from palace_tui.reports.calibrations import ticked_rooms
from palace_tui.schedule.learner import Learner
from palace_tui.study import notes
from palace_tui.study.study import Study

_EMPTY_PLACE = "◌"


class Mark(NamedTuple):
    symbol: str
    state: State


def station_mark(learner: Learner, review: frozenset[int], number: int) -> Mark:
    """Return a station's mark. One that is in today's `review` is marked as due, unless it is fuzzy.

    The review is slow to work out, so it may date from before the latest answers.
    """
    if not learner.palace.station(number).concept:
        return Mark(_EMPTY_PLACE, State.UNSEEN)
    schedule = learner.concept(number)
    state = learner.state(schedule)
    if number in review and state is not State.FUZZY and not learner.answered_today(schedule):
        state = State.DUE
    return Mark(state.mark(), state)


def drawing_of(study: Study) -> Drawing:
    return draw_palace(study.palace, renamed=notes.by_room(study, OwnName))


def progress_overlay(study: Study, review: frozenset[int]) -> Overlay:
    learner = study.learner()
    return Overlay(
        mark=partial(station_mark, learner, review),
        ticked=ticked_rooms(study.history(Calibrated)),
        weak=learner.lost_ways(),
    )
