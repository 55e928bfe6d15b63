"""What transcripts mean, and when a turn ends. A small pronouncing dictionary stands in for eSpeak NG."""

from pathlib import Path

import numpy as np
import pytest

from palace_tui.api import judge, load_palace
from palace_tui.hearing.language import can_hear
from palace_tui.hearing.meaning import Asked, Heard, Interpreter
from palace_tui.hearing.requests import Request
from palace_tui.hearing.turn import Turn
from palace_tui.judge.sounds import Sounds
from palace_tui.judge.spoken import tidy_transcript
from palace_tui.model.palace import Palace, Room, Station
from palace_tui.model.verdict import Transcript, Verdict
from palace_tui.speech.endpointing import RATE, Endpointer
from palace_tui.speech.pronouncing import respelt

SAID = {"cache": "kæʃ", "cash": "kˈæʃ", "paws": "pɔːz", "pause": "pˈɔːz", "4": "fɔːɹ", "for": "fɔːɹ"}
SOUNDS = Sounds(lambda word: SAID.get(word.lower(), word.lower()))
RIGHT = Verdict("right")


def palace_of(*concepts):
    objects = ("kettle", "mirror", "ladder", "piano", "candle", "basket")
    stations = tuple(Station(n, str(n), "hall", objects[n - 1], text) for n, text in enumerate(concepts, 1))
    return Palace("Made up", Path(), (Room("hall", "Hall", range(1, len(stations) + 1)),), stations)


PALACE = palace_of("KV cache", "Parallelism", "Stop", "4", "Quantisation", "Stop codon")


def hear(plain, asked, prompted=None, confidence=0.9):
    def transcribe(prompt):
        return Transcript(prompted if prompt and prompted else plain, confidence)

    return Interpreter(PALACE, SOUNDS, asked).interpret(transcribe)


@pytest.mark.parametrize(("number", "text"), [(1, "K-V cash."), (4, "For.")])
def test_a_sound_alike_is_right_only_when_spoken(number, text):
    assert hear(text, Asked(number)).is_right
    assert judge(PALACE, number, text).result != "right"


@pytest.mark.parametrize(("said", "typed"), [("M-O-E.", "MOE"), ("A mirror", "A mirror")])
def test_letters_spelt_out_are_joined(said, typed):
    assert tidy_transcript(said) == typed


def test_a_prompt_does_not_turn_another_word_into_the_answer():
    assert hear("Paralysis.", Asked(2), prompted="Parallelism.").verdict == Verdict("unsure")


def test_a_prompt_mends_a_garbled_word():
    assert hear("Kwontisashun.", Asked(5), prompted="Quantisation.").verdict.result != "wrong"


def test_another_stations_answer_is_wrong():
    assert hear("Quantisation.", Asked(2)).verdict == Verdict("wrong", 5)


def test_the_prompt_never_singles_out_the_expected_answer():
    assert len({Interpreter(PALACE, SOUNDS, Asked(number)).prompt() for number in range(1, 7)}) == 1
    assert "Entropy" not in Interpreter(palace_of("Entropy"), SOUNDS, Asked(1)).prompt()


@pytest.mark.parametrize("text", ["", "Um...", "You", "Thank you."])
def test_noise_is_nothing_whatever_a_prompt_makes_of_it(text):
    assert hear(text, Asked(2), prompted="Parallelism.") == Heard("")


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        *((each.value, each) for each in Request),
        ("Could you give me a hint, please?", Request.HINT),
        ("Say that again.", Request.AGAIN),
        ("Um, no idea.", Request.DONT_KNOW),
        ("No, I had it right!", Request.HAD_IT),
        ("Paws.", Request.PAUSE),
        ("No, I didn't.", Request.NO),
    ],
)
def test_requests(text, request_):
    heard = hear(text, Asked(2))
    assert (heard.request, heard.verdict) == (request_, None)


def test_a_concept_that_is_a_request_can_be_answered():
    assert hear("Stop.", Asked(3)).is_right
    assert hear("Please stop.", Asked(3)).request is Request.STOP
    assert hear("Stop.", Asked(6)).request is Request.STOP


def test_the_object_is_heard_alone_or_with_its_concept():
    assert hear("The mirror.", Asked(2, "object")).is_right
    assert hear("The kettle, KV cash.", Asked(1, "both"))[1:3] == (RIGHT, RIGHT)
    alone = hear("The kettle.", Asked(1, "both"))
    assert (alone.is_right, alone.object_verdict) == (False, RIGHT)


def take_turn(heard, *seconds):
    """Feed speech and pauses by turns. Return when the turn ended, or None."""
    sound = np.concatenate(
        [np.full(round(each * RATE), 1 - n % 2, np.float32) for n, each in enumerate(seconds)]
    )
    turn = Turn(Endpointer(lambda frame: float(frame.mean())), lambda speech: heard)
    return next((at / RATE for at in range(0, len(sound), 160) if turn.feed(sound[at : at + 160])), None)


def test_a_right_answer_ends_the_turn_soon():
    assert take_turn(Heard("Tokens", RIGHT), 1, 3) == pytest.approx(1.5, abs=0.06)


def test_an_unfinished_answer_may_pause_for_thought():
    assert take_turn(Heard("Mixture of", Verdict("unsure")), 1, 2, 1, 3) > 4


def test_a_click_or_a_cough_ends_no_turn():
    assert take_turn(Heard("Tokens", RIGHT), 0.04, 3) is None
    assert take_turn(Heard(""), 0.5, 5) is None


def test_endless_speech_is_cut_off():
    assert take_turn(Heard("Tokens", RIGHT), 40) == pytest.approx(30, abs=0.1)


def test_only_english_can_be_heard():
    assert can_hear(load_palace())
    assert can_hear(palace_of("1066", "1914"))
    assert not can_hear(palace_of("Bestäubung durch den Wind", "Wurzel"))
    assert not can_hear(palace_of("光合作用"))


def test_a_listed_word_is_respelt_with_its_plural():
    listed = (("RAG", "R-A-G"), ("quay", "key"))
    assert respelt("RAGs, a rag, the Quay, quayside", listed) == "R-A-G's, a rag, the key, quayside"
