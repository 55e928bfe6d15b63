"""Turn speech into text, with Whisper run by CTranslate2."""

import math
import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from tokenizers import Tokenizer

from palace_tui.model.errors import PalaceError
from palace_tui.model.verdict import Transcript
from palace_tui.speech.catalogue import RECOGNISERS
from palace_tui.speech.endpointing import LONGEST_SPEECH_SECONDS, RATE, Samples
from palace_tui.speech.store import SET_UP_AGAIN, installed

# Whisper was trained on windows of 30 seconds. Shorter ones are quicker, but it stutters if they are tight.
_SHORTEST_WINDOW_SECONDS = 10
_SPARE_SECONDS = 4
_TOKENS_A_SECOND = 6
_SPARE_TOKENS = 6
_LONGEST_PROMPT = 120
_MOST_TOKENS = 448
_SOUND_DESCRIBED = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|[♪>]")
"""Whisper writes "(coughs)" or "[Music]" for what is not speech."""

# The spectrogram that Whisper was trained on.
_FFT_SIZE = 400
_HOP = 160
_BANDS = 80
_DECADES_KEPT = 8


class Recogniser:
    def __init__(self, folder: Path, size: str) -> None:
        path = installed(RECOGNISERS[size], folder)
        try:
            # One thread leaves a core for the screen and the voice.
            self._whisper = ctranslate2.models.Whisper(str(path), compute_type="int8", intra_threads=1)
            self._tokenizer = Tokenizer.from_file(str(path / "tokenizer.json")).compile()
        except (RuntimeError, ValueError) as error:
            raise PalaceError(f"Cannot load {path}: {error}. {SET_UP_AGAIN}") from None

    def listen_to(self, speech: Samples) -> Callable[[str], Transcript]:
        """Return a function that transcribes this speech, given a prompt of likely words or "".

        Most of the work is done here, and is shared by every transcript.
        """
        seconds = len(speech) / RATE
        window = min(
            max(_SHORTEST_WINDOW_SECONDS, math.ceil(seconds) + _SPARE_SECONDS), LONGEST_SPEECH_SECONDS
        )
        padded = np.zeros(window * RATE, np.float32)
        padded[: len(speech)] = speech[: len(padded)]
        encoded = self._whisper.encode(ctranslate2.StorageView.from_array(_spectrogram(padded)))
        return partial(self._transcribe, encoded, round(seconds * _TOKENS_A_SECOND) + _SPARE_TOKENS)

    def _transcribe(self, encoded: object, most_tokens: int, prompt: str) -> Transcript:
        start = self._special("startoftranscript", "notimestamps")
        if prompt:
            prompted = self._tokenizer.encode(f" {prompt}", add_special_tokens=False).ids
            start = [*self._special("startofprev"), *prompted[-_LONGEST_PROMPT:], *start]
        # CTranslate2 writes at most half of `max_length`, and the prompt counts against the whole.
        max_length = min(max(2 * most_tokens, len(start) + most_tokens), _MOST_TOKENS)
        (result,) = self._whisper.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=max_length,
            return_scores=True,
            # Brackets are let through. Otherwise it would have to write a cough as some word.
            suppress_tokens=self._special("startoftranscript", "startofprev", "nocaptions"),
        )
        text = _SOUND_DESCRIBED.sub(" ", self._tokenizer.decode(result.sequences_ids[0]))
        return Transcript(" ".join(text.split()), confidence=math.exp(result.scores[0]))

    def _special(self, *names: str) -> list[int]:
        return [self._tokenizer.token_to_id(f"<|{name}|>") for name in names]


def _spectrogram(samples: Samples) -> Samples:
    """Return Whisper's log-mel spectrogram, as a batch of one."""
    centred = np.pad(samples, _FFT_SIZE // 2, mode="reflect")
    frames = sliding_window_view(centred, _FFT_SIZE)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_FFT_SIZE + 1)[:-1])) ** 2
    # A matrix product would wake the threads of BLAS, which then spin while Whisper works.
    bands = np.einsum("bf,tf->bt", _mel_filters(), power)
    levels = np.log10(np.maximum(bands, 1e-10))
    levels = np.maximum(levels, levels.max() - _DECADES_KEPT)
    return np.ascontiguousarray((levels[np.newaxis] + 4) / 4, np.float32)


@cache
def _mel_filters() -> Samples:
    """Return triangular filters of equal area on Slaney's mel scale, which is linear up to 1,000 Hz."""
    knee_hertz, knee_mel, log_step = 1000, 15, math.log(6.4) / 27
    mels = np.linspace(0, knee_mel + math.log(RATE / 2 / knee_hertz) / log_step, _BANDS + 2)
    edges = knee_hertz * np.where(mels < knee_mel, mels / knee_mel, np.exp(log_step * (mels - knee_mel)))
    hertz = np.fft.rfftfreq(_FFT_SIZE, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, [0, 2 / (each[2] - each[0]), 0]) for each in corners], np.float32)
