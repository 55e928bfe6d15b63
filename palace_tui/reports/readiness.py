"""How a walk would go, as the memory model sees it. It speaks of the concepts, not of their order."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from palace_tui.model.days import Day
from palace_tui.schedule.learner import Learner


class Readiness(NamedTuple):
    expected_hitches: float
    """An unseen station counts as one."""
    chance_of_none: float
    unseen: int


def readiness(learner: Learner, numbers: Iterable[int] | None = None, day: Day | None = None) -> Readiness:
    """For a walk of `numbers` on `day`, with no review before it. By default, the whole route today."""
    palace = learner.palace
    stations = palace.stations if numbers is None else map(palace.station, numbers)
    # Station 0 is scenery: a walk does not ask it.
    asked = [learner.concept(station.number) for station in stations if station.concept and station.number]
    chances = [learner.recall(progress, day or learner.today) or 0.0 for progress in asked]
    unseen = sum(not progress.seen for progress in asked)
    return Readiness(len(chances) - sum(chances, 0.0), prod(chances, start=1.0), unseen)
