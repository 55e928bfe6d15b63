"""Find where speech begins and ends in a stream of sound."""

from collections.abc import Callable, Iterator
from heapq import nlargest

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Sound in one channel, from -1 to 1."""

RATE = 16_000
"""The samples in a second of all sound that is heard."""
FRAME = 512
"""The samples that the detector takes at a time."""
LONGEST_SPEECH_SECONDS = 30
"""The most that the recogniser takes at a time."""

# It takes more to begin speech than to keep it going, so that the soft end of a word is not cut off.
_CHANCE_TO_BEGIN = 0.4
_CHANCE_TO_GO_ON = 0.3
_FRAMES_TO_BEGIN = 3
"""A click is shorter than this."""
_FRAMES_KEPT_BEFORE = 12
_FRAMES_KEPT_AFTER = 6
_FAINTEST_SHARE = 0.1
"""Speech that stays this much fainter than the loudest is someone else's, such as a radio's."""


class Endpointer:
    """Gathers one stretch of speech, with any pauses in it. The caller decides how long a pause ends it."""

    def __init__(self, chance_of_speech: Callable[[Samples], float]) -> None:
        self._chance_of_speech = chance_of_speech
        self._left_over: Samples = np.zeros(0, np.float32)
        self._frames: list[Samples] = []
        self._levels: list[float] = []
        """How loud each of `_frames` is, or 0 if it is not speech."""
        self._frames_of_speech = 0
        """How many of the latest frames, in a row, seemed to be speech."""
        self._end: int | None = None
        """The position in `_frames` at which the latest speech ended, or None if none has begun."""

    def feed(self, block: Samples) -> Iterator[None]:
        """Take in a block of any size. Yield after each frame, so that the caller can look at the state."""
        self._left_over = np.concatenate([self._left_over, block], dtype=np.float32)
        while len(self._left_over) >= FRAME:
            frame, self._left_over = self._left_over[:FRAME], self._left_over[FRAME:]
            self._take(frame)
            yield

    @property
    def has_begun(self) -> bool:
        return self._end is not None

    @property
    def speech_seconds(self) -> float:
        """The length of the speech so far, up to the present pause."""
        return _seconds(self._end or 0)

    @property
    def pause_seconds(self) -> float:
        """The time since the latest speech ended. It is 0 while speech goes on, and before any has begun."""
        return 0 if self._end is None else _seconds(len(self._frames) - self._end)

    @property
    def may_be_resuming(self) -> bool:
        """Whether the latest frame seemed to be speech, though it may yet turn out to be a click."""
        return self._frames_of_speech > 0

    @property
    def is_full(self) -> bool:
        return _seconds(len(self._frames) + 1) > LONGEST_SPEECH_SECONDS

    def speech(self) -> Samples:
        """Return the speech so far, with a little of the sound on either side."""
        if self._end is None:
            return np.zeros(0, np.float32)
        faintest = self._faintest_level()
        start = next(position for position, level in enumerate(self._levels) if level >= faintest)
        start = max(0, min(start, self._end) - _FRAMES_KEPT_BEFORE)
        return np.concatenate(self._frames[start : self._end + _FRAMES_KEPT_AFTER])

    def forget(self) -> None:
        """Drop the speech so far, and wait for more."""
        self._end = None
        self._levels = [0.0] * len(self._frames)

    def _take(self, frame: Samples) -> None:
        least_chance = _CHANCE_TO_GO_ON if self.may_be_resuming else _CHANCE_TO_BEGIN
        is_speech = self._chance_of_speech(frame) >= least_chance
        self._frames.append(frame)
        self._levels.append(float(frame.std()) if is_speech else 0)
        if is_speech and max(self._levels[-_FRAMES_KEPT_AFTER:]) >= self._faintest_level():
            self._frames_of_speech += 1
        else:
            self._frames_of_speech = 0
        if self._frames_of_speech >= _FRAMES_TO_BEGIN:
            self._end = len(self._frames)
        elif self._end is None:
            del self._frames[:-_FRAMES_KEPT_BEFORE], self._levels[:-_FRAMES_KEPT_BEFORE]

    def _faintest_level(self) -> float:
        """Return the level below which speech is not the learner's. One loud click does not raise it."""
        return _FAINTEST_SHARE * nlargest(_FRAMES_TO_BEGIN, self._levels)[-1]


def _seconds(frames: int) -> float:
    return frames * FRAME / RATE
