"""Hear answers to a palace's questions, from a stream of sound or from a clip."""

from pathlib import Path

import numpy as np

from palace_tui.hearing.meaning import Asked, Heard, Interpreter
from palace_tui.hearing.turn import Turn
from palace_tui.hearing.weighing import understand
from palace_tui.judge import warm_up
from palace_tui.judge.sounds import Sounds
from palace_tui.model.palace import Palace
from palace_tui.speech.detector import Detector
from palace_tui.speech.endpointing import FRAME, Samples
from palace_tui.speech.pronouncing import respelt
from palace_tui.speech.recogniser import Recogniser
from palace_tui.speech.synthesiser import phonemes_of


def sounds_in(palace: Palace) -> Sounds:
    """Return the sounds of words, as this palace pronounces them."""
    return Sounds(lambda word: phonemes_of(respelt(word, palace.pronunciations)))


class Listener:
    def __init__(self, palace: Palace, folder: Path, model: str) -> None:
        """Load the recogniser of that size from the models' folder."""
        self.palace = palace
        self._recogniser = Recogniser(folder, model)
        self._detector = Detector()
        warm_up(palace)

    def listen(self, asked: Asked | None) -> Turn:
        """Start a turn, which takes the place of the last. With nothing asked, there is no verdict."""
        is_passage = self.palace.exact_spelling and asked is not None and asked.subject != "object"
        return Turn(self._detector.start(), lambda speech: self._interpret(speech, asked), is_passage)

    def hear(self, clip: Samples, asked: Asked | None) -> Heard:
        """Return what is said in a whole clip, whatever pauses it has."""
        endpointer = self._detector.start()
        for _ in endpointer.feed(np.pad(clip, (0, FRAME))):
            pass
        return self._interpret(endpointer.speech(), asked) if endpointer.has_begun else Heard("")

    def _interpret(self, speech: Samples, asked: Asked | None) -> Heard:
        interpreter = Interpreter(self.palace, sounds_in(self.palace), asked)
        return understand(self._recogniser.listen_to(speech), interpreter)
