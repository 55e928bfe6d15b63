"""The learner's progress, as marks to lay over a plan."""

from collections.abc import Callable
from functools import partial

from palace_tui.floorplan.drawing import Drawing, Overlay, draw_palace
from palace_tui.model.events import Calibrated, OwnName
from palace_tui.model.progress import State
from palace_tui.reports.calibrations import ticked_rooms
from palace_tui.schedule.learner import Learner
from palace_tui.study import notes
from palace_tui.study.study import Study

LEGEND = tuple((state.mark(), state.value) for state in State)
_EMPTY_PLACE = "◌"


def station_mark(learner: Learner, number: int) -> tuple[str, str]:
    """Its glyph and its tone."""
    if not learner.palace.station(number).concept:
        return _EMPTY_PLACE, State.UNSEEN
    state = learner.state(learner.concept(number))
    return state.mark(), state


def marks_of(learner: Learner) -> Callable[[int], tuple[str, str]]:
    return partial(station_mark, learner)


def drawing_of(study: Study) -> Drawing:
    return draw_palace(study.palace, renamed=notes.by_room(study, OwnName))


def progress_overlay(study: Study) -> Overlay:
    learner = study.learner()
    return Overlay(
        mark=marks_of(learner),
        ticked=ticked_rooms(study.history(Calibrated)),
        weak=learner.lost_ways(),
    )
