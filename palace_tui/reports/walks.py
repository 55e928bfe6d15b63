"""Finished walks, and the personal bests among them."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from palace_tui.model.days import Day, duration, when
from palace_tui.model.events import Logged, RunFinished
from palace_tui.model.text import count

_KEPT = 100
_FEWEST_TO_TIME = 5


class Walk(NamedTuple):
    day: Day
    depth: str
    stations: int
    hitches: int
    clean_run: int
    seconds: float

    @property
    def pace(self) -> float:
        return self.seconds / self.stations


class Walks:
    """A best stays with the walk that set it until another beats it."""

    def __init__(self, finished: Iterable[Logged[RunFinished]]) -> None:
        self.total = 0
        self.latest: deque[Walk] = deque(maxlen=_KEPT)
        self.cleanest: Walk | None = None
        self.flawless: Walk | None = None
        """The longest without a hitch; of those, the quickest."""
        self.quickest: Walk | None = None
        for run in finished:
            walk = run.payload
            if walk.mode == "walk" and walk.stations:
                self._add(
                    Walk(run.day, walk.depth, walk.stations, walk.hitches, walk.clean_run, walk.seconds)
                )

    def sentences(self, today: Day) -> list[str]:
        if not self.latest:
            return ["No finished walks yet.", "Walk to the end, and its hitches and time will show here."]
        last = self.latest[-1]
        return [
            f"{count(self.total, 'finished walk')}.",
            f"The last, {when(last.day, today, on=True)}: "
            f"{count(last.stations, 'station')}, {count(last.hitches, 'hitch', 'hitches')}{_time(last)}.",
        ]

    def bests(self, today: Day) -> Iterator[str]:
        if walk := self.cleanest:
            yield f"Best clean run: {count(walk.clean_run, 'station')}, {when(walk.day, today, on=True)}."
        if walk := self.flawless:
            stations = count(walk.stations, "station")
            yield f"Longest without a hitch: {stations}{_time(walk)}, {when(walk.day, today, on=True)}."
        if walk := self.quickest:
            yield f"Quickest pace: {walk.pace:.1f} s a station, {when(walk.day, today, on=True)}."

    def _add(self, walk: Walk) -> None:
        self.total += 1
        self.latest.append(walk)
        if walk.clean_run > (self.cleanest.clean_run if self.cleanest else 0):
            self.cleanest = walk
        # A station that had to be taught is no hitch, but it breaks the clean run.
        if walk.clean_run == walk.stations:
            self.flawless = min(self.flawless or walk, walk, key=lambda each: (-each.stations, each.seconds))
        if walk.seconds >= 1 and walk.stations >= _FEWEST_TO_TIME:
            self.quickest = min(self.quickest or walk, walk, key=lambda each: each.pace)


def _time(walk: Walk) -> str:
    return f", {duration(walk.seconds)}" if walk.seconds >= 1 else ""
