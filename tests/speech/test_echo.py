"""Which sounds count as a reply. A hum stands in for speech, and its loudness for what was said."""

import numpy as np
import pytest

from palace_tui.hearing.meaning import Heard
from palace_tui.model.verdict import Verdict
from palace_tui.speech.endpointing import FRAME, RATE
from palace_tui.voice.reply import Reply
from palace_tui.voice.tones import CUE, VERDICT_TONES, CueFinder
from tests.noises import NOISES, pink_noise

OWN_VOICE, WRONG, RIGHT = 0.3, 0.5, 0.7


def speech(loudness, seconds=1):
    return np.full(round(seconds * RATE), loudness, np.float32)


def quiet(seconds):
    return speech(0, seconds)


class HumTurn:
    """Ends half a second after the hum does."""

    def __init__(self):
        self.loudness = self.silent_seconds = 0

    @property
    def is_speaking(self):
        return self.loudness > 0

    def feed(self, block):
        if block.min() > 0.2:
            self.loudness, self.silent_seconds = round(float(block[0]), 1), 0
        self.silent_seconds += len(block) / RATE
        if self.is_speaking and self.silent_seconds > 0.5:
            return Heard(str(self.loudness), Verdict("right" if self.loudness == RIGHT else "wrong"))
        return None


def blocks(*sounds):
    sound = np.concatenate(sounds)
    return [sound[start : start + FRAME] for start in range(0, len(sound), FRAME)]


def first_reply(*sounds, echo_seconds=0.0):
    """Return the loudness of what is taken for the reply, and how often the cue sounded again."""
    cues = []
    reply = Reply(HumTurn, lambda: cues.append(1), echo_seconds)
    heard = next(filter(None, map(reply.feed, blocks(*sounds, quiet(2)))), None)
    return heard and float(heard.text), len(cues)


def test_what_comes_before_the_cue_is_an_echo():
    echo = (quiet(0.3), speech(OWN_VOICE), quiet(0.1), CUE)
    assert first_reply(*echo) == (None, 0)
    assert first_reply(*echo, quiet(0.3), speech(WRONG)) == (WRONG, 0)


def test_an_echo_with_a_gap_is_passed_over_once_its_delay_is_known():
    echo = (quiet(0.3), speech(OWN_VOICE, 0.4), quiet(0.7), speech(OWN_VOICE, 0.4), CUE)
    assert first_reply(*echo, quiet(0.3), speech(WRONG), echo_seconds=1.85) == (WRONG, 0)


def test_with_a_headset_no_cue_is_waited_for():
    assert first_reply(quiet(0.2), speech(WRONG)) == (WRONG, 0)


def test_the_tail_of_something_is_asked_for_again_unless_it_is_right():
    assert first_reply(speech(WRONG), quiet(1), speech(RIGHT)) == (RIGHT, 1)
    assert first_reply(speech(RIGHT)) == (RIGHT, 0)


@pytest.mark.parametrize("seed", range(5))
def test_a_faint_cue_is_found_in_noise_and_nothing_else_passes_for_it(seed):
    def holds_cue(sound):
        return any(map(CueFinder().is_in, blocks(sound)))

    rng = np.random.default_rng(seed)
    faint = np.concatenate([quiet(0.2), CUE / 4, quiet(0.2)])
    assert holds_cue(faint + pink_noise(rng, len(faint)) * 0.005)
    assert not any(map(holds_cue, [*VERDICT_TONES.values(), *(make(rng) for make in NOISES.values())]))
