"""Telling the learner's reply from the voice's own echo, and from the tail of a reply that came too soon."""

from collections.abc import Callable

from palace_tui.hearing.meaning import Heard
from palace_tui.hearing.turn import Turn
from palace_tui.speech.endpointing import RATE, Samples
from palace_tui.voice.tones import CueFinder

_LONGEST_ECHO_SECONDS = 3.0
_TOO_SOON_SECONDS = 0.15
"""Speech that is noticed within this time was already under way when the listening began."""


class Reply:
    def __init__(
        self, start_turn: Callable[[], Turn], ask_again: Callable[[], None], echo_seconds: float | None
    ) -> None:
        """`echo_seconds` is how long the cue last took to come back, or None if no cue has just sounded."""
        self.echo_seconds = echo_seconds or 0.0
        self._start_turn = start_turn
        self._ask_again = ask_again
        self._cue = None if echo_seconds is None else CueFinder()
        self._seconds = 0.0
        self._listen_afresh()

    @property
    def silent_seconds(self) -> float:
        return self._turn.silent_seconds

    def feed(self, block: Samples) -> Heard | None:
        """Take in more sound, and return what the learner said once they have finished."""
        self._seconds += len(block) / RATE
        if self._cue and self._seconds < _LONGEST_ECHO_SECONDS and self._cue.is_in(block):
            self._cue, self.echo_seconds = None, self._seconds
            self._listen_afresh()
            return None
        if self._cue and self._seconds < self.echo_seconds:
            self._started_at = self._seconds  # a long echo has gaps, which would end the turn before its cue
            return None
        heard = self._turn.feed(block)
        if self._turn.is_speaking and self._seconds - self._started_at < _TOO_SOON_SECONDS:
            self._missed_its_start = True
        if heard and self._missed_its_start and not heard.is_right:
            self._cue = None
            self._listen_afresh()
            self._ask_again()
            return None
        return heard

    def _listen_afresh(self) -> None:
        self._turn, self._started_at, self._missed_its_start = self._start_turn(), self._seconds, False
