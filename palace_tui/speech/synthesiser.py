"""Turn text into speech with Piper, and into phonemes with the eSpeak NG inside it."""

import json
import logging
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from palace_tui.model.errors import PalaceError
from palace_tui.model.palace import Pronunciations
from palace_tui.speech.catalogue import VOICES
from palace_tui.speech.endpointing import Samples
from palace_tui.speech.heap import release_memory, sparing_memory
from palace_tui.speech.pronouncing import respelt
from palace_tui.speech.store import SET_UP_AGAIN, installed

_VOLUME = 0.8
_SECONDS_TO_BREATHE = 0.1
_MOST_PHONEMES_IN_A_BREATH = 80
"""At the usual speed. Piper's memory grows with the length of the sound that it makes at once."""
_END_OF_SENTENCE = re.compile(r"(?<=[.!?;:])\s+(?=[A-Z])")
_PLACES_TO_BREATHE = (
    re.compile(r"(?<=[,;:.!?—])\s"),
    re.compile(r"\s(?=(?:and|or|but|so|that|which|when|while|as|to|of|in|on|with|for|from|into)\s)"),
    re.compile(r"\s"),
)
"""The best come first."""
_FURTHEST_FROM_MIDDLE = 0.3
"""As a share of the text's length."""
_UNSAID = re.compile(r"[\[\]*_`\x00-\x08]")
"""Markdown's marks would be read out, and Piper takes what is in double brackets for phonemes."""

# Piper warns of each phoneme that a voice lacks, which would be written over the screen.
logging.getLogger("piper").addHandler(logging.NullHandler())


class Synthesiser:
    def __init__(self, folder: Path, voice: str, speed: float = 1.0) -> None:
        """Load a voice of the catalogue from the models' folder, or else the Piper voice at that path."""
        if model := VOICES.get(voice):
            self._piper = _load(installed(model, folder) / f"{model.name}.onnx", SET_UP_AGAIN)
        else:
            self._piper = _load(Path(voice), "A Piper voice is NAME.onnx, with NAME.onnx.json beside it.")
        # Piper's random variation now and then garbles a lone word, and a concept is often just that.
        self._manner = SynthesisConfig(
            length_scale=self._piper.config.length_scale / speed,
            noise_scale=0,
            noise_w_scale=0,
            volume=_VOLUME,
        )
        self._most_phonemes = _MOST_PHONEMES_IN_A_BREATH * speed
        self.rate: int = self._piper.config.sample_rate

    def sentences(self, text: str, pronunciations: Pronunciations = ()) -> Iterator[Samples]:
        """Yield the sound of each sentence, or of each part of a long one, as soon as it is made."""
        pause = np.zeros(round(_SECONDS_TO_BREATHE * self.rate), np.float32)
        for sentence in _END_OF_SENTENCE.split(_UNSAID.sub(" ", respelt(text, pronunciations))):
            for breath in self._breaths(sentence.strip()):
                with sparing_memory():
                    chunks = list(self._piper.synthesize(breath, self._manner))
                for chunk in chunks:
                    yield np.concatenate([chunk.audio_float_array, pause])

    def say(self, text: str, pronunciations: Pronunciations = ()) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self.sentences(text, pronunciations)])

    def _breaths(self, text: str) -> list[str]:
        """Divide text into parts that are each short enough to say at once."""
        if len(text) <= 1 or sum(map(len, self._piper.phonemize(text))) <= self._most_phonemes:
            return [text]
        place = _place_to_breathe(text)
        return self._breaths(text[:place]) + self._breaths(text[place:].lstrip())


def _place_to_breathe(text: str) -> int:
    """Return the best position at which to divide text, away from its ends."""
    middle = len(text) // 2
    for pattern in _PLACES_TO_BREATHE:
        places = [match.start() for match in pattern.finditer(text)]
        nearest = min(places, key=lambda place: abs(place - middle), default=0)
        if abs(nearest - middle) < _FURTHEST_FROM_MIDDLE * len(text):
            return nearest
    return middle


def _load(path: Path, advice: str) -> PiperVoice:
    onnxruntime.disable_telemetry_events()  # some builds for Windows ignore the variable
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest sentence for good
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # noqa: BLE001 (onnxruntime's errors have no other base class)
        raise PalaceError(f"Cannot load the voice {path}: {error}. {advice}") from None
    release_memory()
    return PiperVoice(session, config)


# A voice with no model can still phonemise, and it shares Piper's lock on eSpeak NG with those that speak.
_ENGLISH = PiperVoice(
    session=None,
    config=PiperConfig.from_dict(
        {
            "num_symbols": 0,
            "num_speakers": 1,
            "audio": {"sample_rate": 0},
            "espeak": {"voice": "en-us"},
            "phoneme_id_map": {},
        }
    ),
)


@lru_cache(maxsize=4096)
def phonemes_of(text: str) -> str:
    """Return how text is said in American English, in the International Phonetic Alphabet."""
    return "".join(phoneme for sentence in _ENGLISH.phonemize(_UNSAID.sub(" ", text)) for phoneme in sentence)
