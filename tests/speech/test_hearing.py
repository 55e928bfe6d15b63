"""What transcripts mean, and when a turn ends. A small pronouncing dictionary stands in for eSpeak NG."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from palace_tui.api import judge, load_palace
from palace_tui.hearing.expecting import expected_at
from palace_tui.hearing.language import can_hear
from palace_tui.hearing.meaning import Asked, Heard, Interpreter
from palace_tui.hearing.requests import Request
from palace_tui.hearing.turn import Turn
from palace_tui.hearing.weighing import understand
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


class Speech(NamedTuple):
    """Stands in for the recogniser. A text that has no score fits the sound very badly."""

    plain: str
    prompted: str = ""
    scores: tuple = ()
    """Each is a text, its score with a prompt, and its score without."""
    confidence: float = 0.9
    seconds: float = 2

    def transcribe(self, prompt=""):
        return Transcript(self.prompted if prompt and self.prompted else self.plain, self.confidence)

    def score(self, text, prompt=""):
        for scored, prompted, unprompted in self.scores:
            if scored.lower() == text.lower():
                return prompted if prompt else unprompted
        return -1 if text == tidy_transcript(self.plain) else -30


def hear(plain, asked, **speech):
    return understand(Speech(plain, **speech), Interpreter(PALACE, SOUNDS, asked))


@pytest.mark.parametrize(("number", "text"), [(1, "K-V cash."), (4, "For.")])
def test_a_sound_alike_is_right_only_when_spoken(number, text):
    assert hear(text, Asked(number)).is_right
    assert judge(PALACE, number, text).result != "right"


@pytest.mark.parametrize(("said", "typed"), [("M-O-E.", "MOE"), ("A mirror", "A mirror")])
def test_letters_spelt_out_are_joined(said, typed):
    assert tidy_transcript(said) == typed


@pytest.mark.parametrize(
    ("plain", "of_plain", "of_answer", "result"),
    [
        ("Herrilism", (-7, -5), (-1, -7), "right"),
        ("Paralysis", (-2, -1), (-1, -9), "unsure"),  # too small a lead
        ("Paralysis", (-4, -1), (-1, -14), "unsure"),  # the lead is all the prompt's doing
        ("Harry the listen", (-14, -9), (-8, -9), "unsure"),  # neither fits the sound
    ],
)
def test_the_answer_is_believed_over_the_plain_transcript_only_if_it_wins_clearly(
    plain, of_plain, of_answer, result
):
    scores = ((plain, *of_plain), ("Parallelism", *of_answer))
    assert hear(plain, Asked(2), prompted="Parallelism.", scores=scores).verdict == Verdict(result)


def test_a_long_answer_that_the_prompt_brings_out_needs_less_of_a_lead():
    interpreter = Interpreter(
        palace_of("Tensor cores and matmul", "Mars", "Venus", "Earth"), SOUNDS, Asked(1)
    )
    scores = (("Tensor codes and mobile", -3, -2), ("Tensor cores and matmul", -2, -15))
    assert understand(
        Speech("Tensor codes and mobile", "Tensor cores and matmul", scores), interpreter
    ).is_right


def test_a_near_miss_that_the_prompt_brings_out_is_not_right():
    scores = (("Antiparaleeson", -9, -5), ("Antiparallelism", -0.2, -3), ("Parallelism", -3, -6))
    assert not hear("Antiparaleeson", Asked(2), prompted="Antiparallelism.", scores=scores).is_right


@pytest.mark.parametrize("plain", ["Int", "and", "Print"])
def test_a_misheard_hint_is_a_hint(plain):
    assert hear(plain, Asked(2), scores=(("hint", -3, -9),)).request is Request.HINT


@pytest.mark.parametrize(("request_", "score"), [("hint", -6), ("stop", -3), ("I had it", -3)])
def test_what_may_have_been_a_request_is_never_a_wrong_answer(request_, score):
    assert hear("Kettle", Asked(1)).verdict == Verdict("wrong")
    assert hear("Kettle", Asked(1), scores=((request_, score, -9),)) == Heard("Kettle", Verdict("unsure"))


def test_what_sounds_like_a_request_is_not_wrong():
    assert Interpreter(PALACE, SOUNDS, Asked(1)).meaning_of("I had kettle").verdict == Verdict("wrong")
    assert hear("I had kettle", Asked(1)).verdict == Verdict("unsure")


def test_a_guess_at_a_request_counts_only_if_it_is_heard_twice():
    assert hear("Yeah", None, prompted="no.", confidence=0.05) == Heard("")
    assert hear("Yeah", None, prompted="yes.", confidence=0.05).request is Request.YES


def test_a_number_is_not_taken_for_a_request():
    assert hear("Two", None, scores=(("undo", -2, -9),)) == Heard("Two")


@pytest.mark.parametrize("doubt", [{"confidence": 0.2}, {"prompted": "One to station."}, {"seconds": 20}])
def test_an_answer_that_was_not_clearly_heard_is_not_wrong(doubt):
    assert hear("Quantisation.", Asked(2), **doubt).verdict == Verdict("unsure")


def test_a_prefix_that_is_written_apart_is_not_overlooked():
    interpreter = Interpreter(palace_of("Organic"), SOUNDS, Asked(1))
    assert interpreter.meaning_of("In organic.").verdict == Verdict("unsure")
    assert interpreter.meaning_of("It's organic.").is_right


def test_another_stations_answer_is_wrong():
    assert hear("Quantisation.", Asked(2)).verdict == Verdict("wrong", 5)


@pytest.mark.parametrize("with_requests", [True, False])
def test_the_prompt_never_singles_out_the_expected_answer(with_requests):
    assert len({expected_at(PALACE, Asked(number), with_requests).prompt for number in range(1, 7)}) == 1
    assert "Entropy" not in expected_at(palace_of("Entropy"), Asked(1), with_requests).prompt


@pytest.mark.parametrize(
    "text", ["", "Um...", "Ha ha!", "You", "Thank you.", "I think it's", "Let me think."]
)
def test_noise_or_thinking_aloud_is_nothing_whatever_a_prompt_makes_of_it(text):
    assert hear(text, Asked(2), prompted="Parallelism.") == Heard("")


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        *((each.value, each) for each in Request),
        ("Could you give me a hint, please?", Request.HINT),
        ("Say that again.", Request.AGAIN),
        ("Um, no idea.", Request.DONT_KNOW),
        ("No, I had it right!", Request.HAD_IT),
        ("Stop, stop!", Request.STOP),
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


def test_a_misheard_object_is_weighed_where_both_are_asked():
    scores = (("Nearer", -5, -3), ("mirror", -1, -4))
    assert hear("Nearer", Asked(2, "both"), prompted="Mirror", scores=scores).object_verdict == RIGHT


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


def test_a_ramble_is_not_recognised_again_at_every_breath():
    lengths = []

    def interpret(speech):
        lengths.append(len(speech) / RATE)
        return Heard("Tokens", Verdict("unsure"))

    breaths = np.tile(np.repeat(np.float32([1, 1, 1, 1, 0]), RATE // 2), 10)
    assert Turn(Endpointer(np.mean), interpret).feed(np.pad(breaths, (0, RATE)))
    assert sum(lengths) < 1.5 * len(breaths) / RATE


def test_fainter_speech_is_left_out_and_keeps_no_turn_open():
    tone = np.sin(np.arange(RATE, dtype=np.float32))
    lengths = []

    def interpret(speech):
        lengths.append(len(speech) / RATE)
        return Heard("Tokens", RIGHT)

    radio = np.tile(0.02 * tone, 3)
    assert Turn(Endpointer(lambda frame: 1), interpret).feed(np.concatenate([radio, tone, radio]))
    assert lengths == [pytest.approx(1.7, abs=0.1)]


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
