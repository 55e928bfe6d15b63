"""What is known of the learner's memory, and the words for how they are asked and graded."""

from datetime import date
from enum import IntEnum, StrEnum
from typing import NamedTuple

from palace_tui.model.days import Day


class Grade(IntEnum):
    FUZZY = 1
    SLOW = 2
    GOT_IT = 3
    INSTANT = 4

    @property
    def label(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Depth(StrEnum):
    """How much a walk asks at each station."""

    QUICK = "quick"
    """It shows the object and asks for the concept."""
    ROUTE = "route"
    """It asks for the object too."""
    DEEP = "deep"
    """It adds an open question."""


class State(StrEnum):
    UNSEEN = "unseen"
    FUZZY = "fuzzy"
    DUE = "due"
    SOLID = "solid"

    def mark(self, ascii_only: bool = False) -> str:
        """Return a symbol for the state. The symbols differ by shape, so they need no colour."""
        return _ASCII_MARKS[self] if ascii_only else _MARKS[self]


_MARKS = {State.UNSEEN: "○", State.FUZZY: "▲", State.DUE: "◆", State.SOLID: "●"}
_ASCII_MARKS = {State.UNSEEN: "o", State.FUZZY: "!", State.DUE: "*", State.SOLID: "#"}


class Schedule(NamedTuple):
    """The learner's memory of one thing, such as a station's concept. A day is 0 until it has happened."""

    stability: float = 0.0
    difficulty: float = 0.0
    first_day: Day = 0
    counted_day: Day = 0
    """The day of the latest answer that fed FSRS."""
    day_before_jump: Day = 0
    """`counted_day` as it stood before the clock jumped back, in case the jump was the mistake."""
    answered_day: Day = 0
    passed: bool = False
    """Whether the latest answer was a pass."""
    fuzzy: bool = False
    due_by: Day = 0
    """A day that overrides a later one from FSRS, set by a miss or by teaching."""
    read_day: Day = 0
    taught_day: Day = 0

    @property
    def seen(self) -> bool:
        return self.counted_day > 0


class Progress(NamedTuple):
    """All that the learner remembers at one station. It is derived from the station's events."""

    concept: Schedule = Schedule()
    way_lost_day: Day = 0
    """When the way here was last lost; 0 once it has been found on a later day."""


class Standing(NamedTuple):
    """A schedule as it reads on one day."""

    state: State
    due: date | None = None
    stability: float | None = None
    difficulty: float | None = None
