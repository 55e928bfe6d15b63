"""Taking turns with the voice: one line at a time, and the state that a front end shows of it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from palace_tui.hearing.language import can_hear
from palace_tui.hearing.meaning import Heard
from palace_tui.model.palace import Palace
from palace_tui.voice.messages import Fault, Finished, Line, Listening, Lost
from palace_tui.voice.voice import Voice

_NOT_ENGLISH = "Only English can be heard."


class State(Enum):
    STARTING = auto()
    SPEAKING = auto()
    LISTENING = auto()
    READING_ALOUD = auto()
    """It speaks, but cannot hear."""
    RESTING = auto()
    """It has let go of the microphone, until there is something more to say."""
    OFF = auto()


class Status(NamedTuple):
    state: State = State.STARTING
    is_paused: bool = False
    heard: str = ""
    """The last thing that was heard at this question."""
    fault: str = ""
    """Why it cannot hear, or is off."""


class Turns:
    def __init__(self, voice: Voice, palace: Palace) -> None:
        self.status = Status()
        self.line = Line()
        """The line that is being said, or whose reply is awaited."""
        self._voice = voice
        self._when_finished: Callable[[Heard], None] | None = None
        self._lost_device = ""
        self._palace = palace
        self._is_english = can_hear(palace)

    @property
    def cannot_hear(self) -> str:
        """Why nothing is listened for, or "" if there is no such reason."""
        return self._lost_device or ("" if self._is_english else _NOT_ENGLISH)

    def enter(self, palace: Palace) -> None:
        """Speak of this palace from now on. A day may lead through several."""
        if palace is not self._palace:
            self._palace, self._is_english = palace, can_hear(palace)

    def say(self, line: Line, then: Callable[[Heard], None] | None, is_paused: bool = False) -> None:
        """Say a line in place of any other, and pass on what is heard after it.

        If nothing can be heard, `then` is never called, so only a key moves the sitting on.
        """
        state = self.status.state
        if self.cannot_hear:
            line, then, state = line._replace(seconds_to_wait=0), None, State.READING_ALOUD
        elif state in (State.STARTING, State.RESTING):
            state = State.STARTING
        elif line.text:
            state = State.SPEAKING
        self.status = self.status._replace(state=state, is_paused=is_paused, fault=self.cannot_hear)
        self.line = line._replace(text=" ".join(line.text.split()), number=self.line.number + 1)
        self._when_finished = then
        self._voice.say(self.line, self._palace)

    def take(self, report: Listening | Finished) -> None:
        if report.number != self.line.number:
            return  # a key has overtaken its line
        if isinstance(report, Listening):
            self.status = self.status._replace(state=State.LISTENING)
            return
        if report.heard.text and not self.status.is_paused:  # talk in a pause is not meant for palace
            self.status = self.status._replace(heard=report.heard.text)
        if self._when_finished:
            self._when_finished(report.heard)

    def forget_what_was_heard(self) -> None:
        self.status = self.status._replace(heard="")

    def do_without(self, fault: Fault) -> None:
        self._lost_device = fault.why
        if fault.lost is Lost.EVERYTHING:
            self.rest()
            self.status = self.status._replace(state=State.OFF, is_paused=False, fault=fault.why)

    def rest(self) -> None:
        """Let go of the devices and the models. The next line takes them up again."""
        self.status = self.status._replace(state=State.RESTING)
        self.line = Line(number=self.line.number + 1)
        self._voice.close()
