"""Listen to one answer as it is spoken, and decide when the learner has finished."""

from collections.abc import Callable

from palace_tui.hearing.meaning import Heard
from palace_tui.judge.language import FUNCTION_WORDS
from palace_tui.judge.sounds import words_in
from palace_tui.speech.endpointing import FRAME, RATE, Endpointer, Samples

# Each is the length of a pause, in seconds.
_BEFORE_RECOGNISING = 0.2
"""Recognition starts early, so that it overlaps the wait to see whether more is coming."""
_AFTER_SURE_ANSWER = 0.5
_AFTER_OTHER_ANSWER = 1.1
_WHILE_THINKING = 2.5

_LONGEST_RECOGNISED_EARLY = 5
"""In seconds of speech. To recognise more than this at every breath would fall behind the speaker."""

_LEADS_ON = FUNCTION_WORDS | {"um", "uh", "er", "it's", "think", "like", "about", "called", "but"}


class Turn:
    def __init__(
        self, endpointer: Endpointer, interpret: Callable[[Samples], Heard], is_passage: bool = False
    ) -> None:
        """In a passage, the learner may stop for breath at the end of any line."""
        self._endpointer = endpointer
        self._interpret = interpret
        self._is_passage = is_passage
        self._so_far: Heard | None = None
        """What was said before the present pause, once that has been worked out."""
        self.silent_seconds = 0.0
        """How much sound has come with no answer under way."""

    @property
    def is_speaking(self) -> bool:
        return self._endpointer.has_begun

    def feed(self, block: Samples) -> Heard | None:
        """Take in more sound, and return what was said once the learner has finished."""
        for _ in self._endpointer.feed(block):
            if not self.is_speaking:
                self.silent_seconds += FRAME / RATE
            elif heard := self._if_finished():
                return heard
        return None

    def _if_finished(self) -> Heard | None:
        endpointer = self._endpointer
        if endpointer.pause_seconds == 0:
            self._so_far = None
        is_long = endpointer.speech_seconds > _LONGEST_RECOGNISED_EARLY
        least_pause = _AFTER_OTHER_ANSWER if is_long else _BEFORE_RECOGNISING
        is_pausing = endpointer.pause_seconds >= least_pause and not endpointer.may_be_resuming
        if not is_pausing and not endpointer.is_full:
            return None
        heard = self._so_far = self._so_far or self._interpret(endpointer.speech())
        if not heard.text:
            # The sound counts as silence, or a noisy room would keep the turn open for ever.
            self.silent_seconds += endpointer.speech_seconds
            endpointer.forget()
            return None
        return heard if endpointer.is_full or endpointer.pause_seconds >= self._patience(heard) else None

    def _patience(self, heard: Heard) -> float:
        """Return how long a pause must be to end the turn, after what has been heard."""
        if heard.is_right or heard.request:
            return _AFTER_SURE_ANSWER
        has_only_object = heard.object_verdict is not None and heard.object_verdict.result == "right"
        if self._is_passage or has_only_object or words_in(heard.text.lower())[-1] in _LEADS_ON:
            return _WHILE_THINKING
        return _AFTER_OTHER_ANSWER
