"""How would a walk go today, by the memory model? Only the concepts are estimated, not their order."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from palace_tui.model.days import Day
from palace_tui.model.palace import Room, Station
from palace_tui.model.progress import State
from palace_tui.schedule.goal import percent
from palace_tui.schedule.learner import Learner

_LEAST_CHANCE_SHOWN = 0.01


# A stretch of the route.


class Readiness(NamedTuple):
    expected_hitches: float
    """An unseen station counts as one hitch."""
    chance_of_none: float
    """The chance of a flawless walk."""
    unseen: int


class Stretch(NamedTuple):
    """A part of the route, and how a walk of it would go today."""

    name: str
    readiness: Readiness
    room: Room | None = None

    def figures(self) -> tuple[str, str, str]:
        """Return the hitches, the chance of none and the unseen stations as text. The last is empty for 0."""
        hitches, chance, unseen = self.readiness
        if unseen:
            return f"{hitches:,.1f}", percent(chance), f"{unseen:,}"
        chance_shown = "<1%" if chance < _LEAST_CHANCE_SHOWN else percent(chance)
        return f"{hitches:,.1f}", chance_shown, ""


def readiness(learner: Learner, numbers: Iterable[int] | None = None, day: Day | None = None) -> Readiness:
    """Return how a walk would go with no review before it. By default it is of the whole route, today."""
    palace = learner.palace
    stations = palace.stations if numbers is None else map(palace.station, numbers)
    schedules = [learner.concept(station.number) for station in stations if _is_asked(station)]
    chances = [learner.recall(schedule, day or learner.today) or 0.0 for schedule in schedules]
    return Readiness(
        expected_hitches=len(chances) - sum(chances, 0.0),
        chance_of_none=prod(chances, start=1.0),
        unseen=sum(1 for schedule in schedules if not schedule.seen),
    )


def route_stretches(learner: Learner) -> list[Stretch]:
    """Return the whole route, then the part up to the current lesson if that is shorter."""
    stretches = [Stretch("Whole route", readiness(learner))]
    if 0 < learner.lesson < learner.palace.end:
        to_lesson = range(1, learner.lesson + 1)
        stretches.append(Stretch(f"To lesson {learner.lesson}", readiness(learner, to_lesson)))
    return stretches


def room_stretches(learner: Learner) -> list[Stretch]:
    """Return each room in which a walk asks something."""
    palace = learner.palace
    return [
        Stretch(room.name, readiness(learner, room.numbers), room)
        for room in palace.rooms
        if any(map(_is_asked, palace.stations_in(room)))
    ]


def _is_asked(station: Station) -> bool:
    """Return whether a walk asks this station. It passes over empty places, and station 0 is scenery."""
    return bool(station.concept) and station.number > 0


# A single station.


class Band(NamedTuple):
    """A range of recall. Its mark differs from the others by shape as well as by colour."""

    label: str
    least: float
    """The lowest recall in the range."""
    symbol: str
    ascii_symbol: str
    tone: State
    """The state whose colour it is drawn in."""

    def mark(self, ascii_only: bool = False) -> str:
        return self.ascii_symbol if ascii_only else self.symbol


BANDS = (
    Band("95%+", 0.95, "●", "#", State.SOLID),
    Band("90–95%", 0.9, "◕", "+", State.SOLID),
    Band("80–90%", 0.8, "◑", "~", State.DUE),
    Band("under 80%", 0.0, "◔", "!", State.FUZZY),
)
UNSEEN = Band("unseen", 0.0, "○", "o", State.UNSEEN)
_EMPTY_PLACE = Band("empty", 0.0, "◌", "o", State.UNSEEN)


def band_of(recall: float) -> Band:
    for band in BANDS:
        if recall >= band.least:
            return band
    return BANDS[-1]


def heat_mark(learner: Learner, ascii_only: bool, number: int) -> tuple[str, str]:
    """Return the symbol that shows a station's recall today on the plan, and the state that colours it."""
    recall = learner.recall(learner.concept(number), learner.today)
    if not learner.palace.station(number).concept:
        band = _EMPTY_PLACE
    elif recall is None:
        band = UNSEEN
    else:
        band = band_of(recall)
    return band.mark(ascii_only), band.tone
