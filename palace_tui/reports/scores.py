"""The history of scores at the workbench."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from palace_tui.model.days import Day, when
from palace_tui.model.events import Calibrated, Logged
from palace_tui.model.palace import Palace, Room
from palace_tui.model.text import count
from palace_tui.reports.calibrations import PASS_PERCENT, passes


class Score(NamedTuple):
    day: Day
    room: Room
    right: int
    asked: int
    sure_and_wrong: int

    @property
    def percent(self) -> int:
        """Rounded down, so that a fail never reads as the pass mark."""
        return 100 * self.right // self.asked

    @property
    def passed(self) -> bool:
        return passes(self.right, self.asked)


def scores(palace: Palace, calibrations: Iterable[Logged[Calibrated]]) -> list[Score]:
    """Oldest first, less those of rooms that the palace no longer has."""
    rooms = {room.id: room for room in palace.rooms}
    return [
        Score(event.day, room, event.payload.right, event.payload.asked, event.payload.sure_and_wrong)
        for event in calibrations
        if (room := rooms.get(event.payload.room)) and event.payload.asked
    ]


def sentences(taken: Sequence[Score]) -> list[str]:
    if not taken:
        return [
            "No calibrations yet.",
            f"Sit one when you finish a room, with `palace calibrate`. {PASS_PERCENT}% ticks the room off.",
        ]
    ticked = {score.room.id for score in taken if score.passed}
    return [f"{count(len(taken), 'calibration')}, {count(len(ticked), 'room')} ticked off."]


def by_room(taken: Sequence[Score], today: Day) -> Iterator[tuple[str, str]]:
    """In route order, each room's name and what to say of its latest score."""
    rooms: dict[Room, list[Score]] = {}
    for score in sorted(taken, key=lambda score: score.room.numbers.start):
        rooms.setdefault(score.room, []).append(score)
    for room, tries in rooms.items():
        last, best = tries[-1], max(tries, key=lambda score: score.percent)
        facts = [
            f"{last.percent}% {when(last.day, today, on=True)}",
            f"best {best.percent}%" if best.percent > last.percent else "",
            f"{last.sure_and_wrong} sure and wrong" if last.sure_and_wrong else "",
        ]
        yield room.name + " ✓" * best.passed, ", ".join(filter(None, facts))
