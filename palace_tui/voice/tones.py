"""The tones of the verdicts, the cue that says "your turn", and how the cue's echo is found."""

import numpy as np

from palace_tui.model.pages import Result
from palace_tui.speech.endpointing import RATE, Samples

_CUE_HERTZ = 3000
"""A headset still carries this. Lower down, a vowel can hold enough of its strength at one pitch to pass."""
_FRAME = 256
_FRAMES_OF_CUE = 5
_SHARE_AT_PITCH = 0.5
_HUM_HERTZ = 450
_FADE_SECONDS = 0.015


def _notes(*hertz: float, seconds: float, volume: float = 0.15) -> Samples:
    times = np.arange(round(seconds * RATE)) / RATE
    fade = np.minimum(np.minimum(times, seconds - times) / _FADE_SECONDS, 1)
    return np.concatenate(
        [volume * fade * np.sin(2 * np.pi * each * times) for each in hertz], dtype=np.float32
    )


VERDICT_TONES: dict[Result, Samples] = {
    "right": _notes(660, 880, seconds=0.09),
    "unsure": _notes(520, 520, seconds=0.09),
    "wrong": _notes(330, 262, seconds=0.11),
}
CUE = _notes(_CUE_HERTZ, seconds=0.14, volume=0.06)


class CueFinder:
    """Looks for the cue in what the microphone hears.

    The cue follows every question, so whatever is heard before it is the voice's own echo, however long the
    speaker takes to play.
    """

    def __init__(self) -> None:
        self._left_over: Samples = np.zeros(0, np.float32)
        self._frames_in_a_row = 0

    def is_in(self, block: Samples) -> bool:
        """Take in the next block, and return whether the cue has sounded by its end."""
        self._left_over = np.concatenate([self._left_over, block])
        while len(self._left_over) >= _FRAME:
            frame, self._left_over = self._left_over[:_FRAME], self._left_over[_FRAME:]
            self._frames_in_a_row = self._frames_in_a_row + 1 if _is_at_cue_pitch(frame) else 0
            if self._frames_in_a_row >= _FRAMES_OF_CUE:
                return True
        return False


def _is_at_cue_pitch(frame: Samples) -> bool:
    """Return whether most of the frame's strength above the hum of a room is at the cue's pitch."""
    strengths = np.abs(np.fft.rfft(frame * np.hanning(_FRAME))) ** 2
    hum, pitch = (round(hertz * _FRAME / RATE) for hertz in (_HUM_HERTZ, _CUE_HERTZ))
    above_hum = strengths[hum:].sum()
    return bool(strengths[pitch - 1 : pitch + 2].sum() > _SHARE_AT_PITCH * above_hum)
