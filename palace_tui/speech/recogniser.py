"""Turn speech into text, with Whisper run by CTranslate2."""

import math
import re
from contextlib import nullcontext
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from tokenizers import Tokenizer

from palace_tui.model.errors import PalaceError
from palace_tui.model.verdict import Transcript
from palace_tui.speech.catalogue import RECOGNISERS
from palace_tui.speech.endpointing import LONGEST_SPEECH_SECONDS, RATE, Samples
from palace_tui.speech.heap import release_memory, sparing_memory
from palace_tui.speech.store import SET_UP_AGAIN, installed

# Whisper was trained on windows of 30 seconds. Shorter ones are quicker, but it stutters if they are tight.
_SHORTEST_WINDOW_SECONDS = 10
_SPARE_SECONDS = 4
_PEAK = 0.5
_TOKENS_A_SECOND = 6
_SPARE_TOKENS = 8
_LONGEST_PROMPT = 160
_MOST_TOKENS = 448
_LEAST_CHANCE = 1e-12
_FRAMES_ALIGNED = 20
"""CTranslate2 scores a text only in the course of timing its words. Timing a few frames is quickest."""
_STUTTER = re.compile(r"(\b.+?)(?: \1){2,}.*")
"""Whisper may write a few words over and over, until it is stopped."""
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
            self._tokenizer = Tokenizer.from_file(str(path / "tokenizer.json")).compile()
            release_memory()
            # One thread leaves a core for the screen and the voice.
            self._whisper = ctranslate2.models.Whisper(str(path), compute_type="int8", intra_threads=1)
        except (RuntimeError, ValueError) as error:
            raise PalaceError(f"Cannot load {path}: {error}. {SET_UP_AGAIN}") from None
        release_memory()

    def listen_to(self, speech: Samples) -> "EncodedSpeech":
        return EncodedSpeech(self._whisper, self._tokenizer, speech)


class EncodedSpeech:
    """Speech that has been through Whisper's encoder. That is most of the work, and is done only once."""

    def __init__(self, whisper: ctranslate2.models.Whisper, tokenizer: Tokenizer, speech: Samples) -> None:
        self._whisper = whisper
        self._tokenizer = tokenizer
        self.seconds = len(speech) / RATE
        features = ctranslate2.StorageView.from_array(_spectrogram(_in_window(speech)))
        is_long = self.seconds > _SHORTEST_WINDOW_SECONDS
        with sparing_memory() if is_long else nullcontext():
            self._encoded = whisper.encode(features)

    def transcribe(self, prompt: str = "") -> Transcript:
        """Return the likeliest text. A prompt makes its own words likelier."""
        start = [*self._start(prompt), *self._special("notimestamps")]
        most_tokens = round(self.seconds * _TOKENS_A_SECOND) + _SPARE_TOKENS
        (result,) = self._whisper.generate(
            self._encoded,
            [start],
            beam_size=1,
            # CTranslate2 writes at most half of this, and the prompt counts against the whole.
            max_length=min(max(2 * most_tokens, len(start) + most_tokens), _MOST_TOKENS),
            return_scores=True,
            # Brackets are let through. Otherwise it would have to write a cough as some word.
            suppress_tokens=self._special("startoftranscript", "startofprev", "nocaptions"),
        )
        tokens = result.sequences_ids[0]
        text = " ".join(_SOUND_DESCRIBED.sub(" ", self._tokenizer.decode(tokens)).split())
        if len(tokens) >= most_tokens:
            return Transcript(_STUTTER.sub(r"\1", text), confidence=0)
        return Transcript(text, confidence=math.exp(result.scores[0]))

    def score(self, text: str, prompt: str = "") -> float:
        """Return the natural logarithm of the chance that this text is all that was said."""
        sentence = self._tokens(f"{text}.")
        (result,) = self._whisper.align(self._encoded, self._start(prompt), [sentence], _FRAMES_ALIGNED)
        return float(np.log(np.maximum(result.text_token_probs, _LEAST_CHANCE)).sum())

    def _start(self, prompt: str) -> list[int]:
        start = self._special("startoftranscript")
        if not prompt:
            return start
        return [*self._special("startofprev"), *self._tokens(prompt)[-_LONGEST_PROMPT:], *start]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _special(self, *names: str) -> list[int]:
        return [self._tokenizer.token_to_id(f"<|{name}|>") for name in names]


def _in_window(speech: Samples) -> Samples:
    """Return the speech at a standard loudness, followed by enough silence to fill a window."""
    seconds = max(_SHORTEST_WINDOW_SECONDS, math.ceil(len(speech) / RATE) + _SPARE_SECONDS)
    window = np.zeros(min(seconds, LONGEST_SPEECH_SECONDS) * RATE, np.float32)
    window[: len(speech)] = speech[: len(window)] - speech.mean()
    peak = float(np.abs(window).max())
    return window * (_PEAK / peak) if peak else window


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
