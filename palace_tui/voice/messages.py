"""What passes between a conversation and the process that speaks and listens for it."""

from enum import Enum, auto
from typing import NamedTuple

from palace_tui.hearing.meaning import Asked, Heard
from palace_tui.model.pages import Result


class Line(NamedTuple):
    """Something to say, and what to listen for afterwards. It cuts short the line before it."""

    text: str = ""
    tone: Result | None = None
    """The verdict whose tone comes before the text."""
    seconds_to_wait: float = 0
    """How long a silence ends the listening. With 0, nothing is listened for."""
    asked: Asked | None = None
    """The question on which a reply is judged. Without one, there is no verdict."""
    number: int = 0
    """Tells the reports on this line from those on an earlier one."""


class Listening(NamedTuple):
    """The line has been said, and the microphone is on."""

    number: int


class Finished(NamedTuple):
    """The line has been said, and any listening is over."""

    number: int
    heard: Heard = Heard("")


class Lost(Enum):
    HEARING = auto()
    EVERYTHING = auto()


class Fault(NamedTuple):
    """A device, a model or the process itself has failed, and the line was dropped."""

    lost: Lost
    why: str


Report = Listening | Finished | Fault
