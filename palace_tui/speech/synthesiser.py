"""Turn text into speech with Piper, and into phonemes with the eSpeak NG inside it."""

import json
import logging
import re
import textwrap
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
from palace_tui.speech.pronouncing import respelt
from palace_tui.speech.store import SET_UP_AGAIN, installed

_VOLUME = 0.8
_SECONDS_AFTER_SENTENCE = 0.15
_LONGEST_PIECE = 160
"""Piper's memory grows with the characters that it says in one breath."""
_END_OF_SENTENCE = re.compile(r"(?<=[.!?;:])\s+(?=[A-Z])")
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
        self._manner = SynthesisConfig(length_scale=self._piper.config.length_scale / speed, volume=_VOLUME)
        self.rate: int = self._piper.config.sample_rate

    def sentences(self, text: str, pronunciations: Pronunciations = ()) -> Iterator[Samples]:
        """Yield the sound of each sentence as soon as it is made."""
        pause = np.zeros(round(_SECONDS_AFTER_SENTENCE * self.rate), np.float32)
        for sentence in _END_OF_SENTENCE.split(_UNSAID.sub(" ", respelt(text, pronunciations))):
            for piece in textwrap.wrap(sentence, _LONGEST_PIECE):
                for chunk in self._piper.synthesize(piece, self._manner):
                    yield np.concatenate([chunk.audio_float_array, pause])

    def say(self, text: str, pronunciations: Pronunciations = ()) -> Samples:
        return np.concatenate([np.zeros(0, np.float32), *self.sentences(text, pronunciations)])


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
