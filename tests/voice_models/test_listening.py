"""How a learner really speaks, heard by the real models a block at a time."""

import numpy as np
import pytest

from palace_tui.api import load_palace
from palace_tui.hearing.listener import Listener
from palace_tui.hearing.meaning import Asked
from palace_tui.hearing.requests import Request
from palace_tui.speech.sound import RATE, resample
from tests.noises import NOISES, hum, pink_noise

POSITIONAL_ENCODING = Asked(42)
BLOCK = RATE // 10


@pytest.fixture(scope="module")
def listener(models):
    return Listener(load_palace(), models, "base")


@pytest.fixture
def say(synthesiser):
    def say(*parts):
        """Return the sound of these texts, and of pauses of these seconds, with quiet on either side."""
        sounds = [
            resample(synthesiser.say(part), synthesiser.rate)
            if isinstance(part, str)
            else np.zeros(round(part * RATE), np.float32)
            for part in (1, *parts, 4)
        ]
        return np.concatenate(sounds)

    return say


def first_heard(turn, sound):
    blocks = (sound[start : start + BLOCK] for start in range(0, len(sound), BLOCK))
    return next(filter(None, map(turn.feed, blocks)), None)


@pytest.mark.parametrize(
    "parts",
    [
        ("I think it's positional encoding.",),
        ("Positional,", 0.6, "encoding."),
        ("I think it's the,", 3, "positional encoding."),
        ("Let me think.", 2, "Positional encoding."),
    ],
)
def test_an_answer_may_come_in_a_sentence_or_with_a_pause(listener, say, parts):
    assert first_heard(listener.listen(POSITIONAL_ENCODING), say(*parts)).is_right


@pytest.mark.parametrize(("gain", "offset"), [(0.005, 0), (0.01, 0.1), (8, 0)])
def test_a_microphone_may_be_very_quiet_or_too_loud(listener, say, gain, offset):
    sound = np.round(np.clip(say("Positional encoding.") * gain + offset, -1, 1) * 2**15) / 2**15
    assert first_heard(listener.listen(POSITIONAL_ENCODING), sound).is_right


def test_another_stations_answer_is_wrong(listener, say):
    heard = first_heard(listener.listen(POSITIONAL_ENCODING), say("Scaling laws."))
    assert heard.verdict == ("wrong", 51)


@pytest.mark.parametrize("request_", Request)
def test_each_request_is_understood_in_noise(listener, say, request_):
    sound = say(f"{request_.value}.")
    sound += 0.02 * pink_noise(np.random.default_rng(0), len(sound))
    assert first_heard(listener.listen(POSITIONAL_ENCODING), sound).request is request_


def test_a_fan_does_not_keep_the_turn_open(listener, say):
    sound = say("Positional encoding.")
    sound += np.resize(hum(np.random.default_rng(0)), len(sound))
    assert first_heard(listener.listen(POSITIONAL_ENCODING), sound[: -2 * RATE]).is_right


@pytest.mark.parametrize("noise", NOISES)
def test_noise_counts_as_silence(listener, noise):
    rng = np.random.default_rng(0)
    sound = np.concatenate([np.pad(NOISES[noise](rng), (0, RATE)) for _ in range(4)])
    turn = listener.listen(POSITIONAL_ENCODING)
    assert first_heard(turn, sound) is None
    assert turn.silent_seconds > 0.9 * len(sound) / RATE


def test_a_ramble_is_cut_off_and_left_to_the_learner(listener, say):
    ramble = say("Well, I remember standing by the wall, and there was a ruler or a clock on it. " * 9)
    assert first_heard(listener.listen(POSITIONAL_ENCODING), ramble[: 32 * RATE]).verdict.result == "unsure"


def test_long_text_is_said_in_short_parts(synthesiser):
    text = "a sentence that goes on and on about many things, " * 4 + "1914 " * 12 + "x" * 60
    assert max(len(part) / synthesiser.rate for part in synthesiser.sentences(text)) < 7
