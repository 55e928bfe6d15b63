"""What the learner can ask for. Which key, click or spoken word gives a command is up to the front end."""

from enum import Enum, auto
from typing import NamedTuple

from palace_tui.model.verdict import Verdict


class Command(Enum):
    # In a quiz.
    REVEAL = auto()
    SEND = auto()
    """Send typed text. With no text, it does whatever its label says."""
    SAY = auto()
    """Give a spoken answer, which has been judged by its sound. With no text, the learner did not know."""
    PICK_OPTION = auto()
    """Answer a multiple-choice question. The number counts from 1."""
    GRADE = auto()
    CHOOSE = auto()
    """Take one of a few labelled choices, such as a confidence. The number counts from 1."""
    MOVE_ON = auto()
    """Leave a verdict or a teaching for the next question."""
    HINT = auto()
    TEACH = auto()
    LOST_WAY = auto()
    """Say that the way was missed, and go on to the concept alone."""
    SET_ASIDE = auto()
    """Stop asking the fact on show."""
    HAD_IT = auto()
    """Turn the last miss into a pass, though the quiz has moved on from it."""
    UNDO = auto()
    STOP = auto()

    # Open a lesson, then come back to the same view. The number is the station's.
    LESSON = auto()
    EARLIER_LESSON = auto()
    RESTUDY = auto()

    # Go on to something else.
    CONTINUE = auto()
    DONE = auto()
    TODAY = auto()
    REVIEW = auto()
    WALK = auto()
    RESUME_WALK = auto()
    WALK_ROOM = auto()
    WALK_EARLIER_ROOM = auto()
    RECITE = auto()
    CLOSING_WALK = auto()
    CALIBRATE = auto()
    DRILL = auto()
    NEXT_LESSON = auto()
    SET_LESSON = auto()
    SET_GOAL = auto()
    FILL = auto()
    WRITE_NOTE = auto()
    WRITE_IMAGE = auto()
    LAB = auto()


LESSON_COMMANDS = (Command.LESSON, Command.EARLIER_LESSON, Command.RESTUDY)


class Action(NamedTuple):
    """A command as the learner gives it."""

    command: Command
    number: int = 0
    text: str = ""
    verdict: Verdict = Verdict("wrong")
    """What was made of a spoken answer."""
    object_verdict: Verdict | None = None
    """What was made of it as the name of the object, if that was asked together with the concept."""


class Offer(NamedTuple):
    """A command that applies to a view."""

    command: Command
    label: str
    number: int = 0
    detail: str = ""
    short_detail: str = ""
    is_default: bool = False
    """Whether this is what "go ahead" means here. A view has at most one."""
    is_listed: bool = True
    """Whether a menu should show it. An offer that is not listed still works."""
    is_suggested: bool = False
    """Whether a menu's cursor starts here. Unlike the default, this must be chosen by name in line mode."""

    @property
    def action(self) -> Action:
        return Action(self.command, self.number)


UNDO = Offer(Command.UNDO, "Undo")
HAD_IT = Offer(Command.HAD_IT, "I had it", is_listed=False)
STOP = Offer(Command.STOP, "Stop")
