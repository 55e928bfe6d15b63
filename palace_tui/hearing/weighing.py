"""Decide what was said, where the recogniser may have misheard it.

Speech is first transcribed plainly, and that stands if it is right or a request. Otherwise it is weighed
against other readings: a transcript made with a prompt, and the expected phrases that sound most like it.
A prompt spells jargon well, but also hears it where it was not said, so a reading must win clearly.

A score is the natural logarithm of a text's chance. A reading's lead is its score less the plain
transcript's, so a lead of 2 makes it seven times as likely.
"""

from typing import NamedTuple, Protocol

from palace_tui.hearing.expecting import as_written, expected_at
from palace_tui.hearing.meaning import Heard, Interpreter, has_words
from palace_tui.hearing.requests import Request
from palace_tui.judge.language import NUMERALS
from palace_tui.judge.matchers import RIGHT, UNSURE
from palace_tui.judge.spoken import tidy_transcript
from palace_tui.model.verdict import Transcript, Verdict


class _Standard(NamedTuple):
    """What a reading needs if it is to be believed over the plain transcript."""

    least_score: float
    least_lead: float


_FOR_ANSWER = _Standard(least_score=-6, least_lead=2.5)
_FOR_LONG_PROMPTED_ANSWER = _Standard(least_score=-6, least_lead=0.5)
"""A prompt easily turns one word into another, but seldom a whole phrase."""
_FOR_REQUEST = _Standard(least_score=-2, least_lead=0)
_FOR_HARMLESS_REQUEST = _Standard(least_score=-4.5, least_lead=-3)
"""Such a request may trail, since a learner is far likelier to say "hint" than "print"."""
_HARMLESS_REQUESTS = (Request.HINT, Request.AGAIN, Request.UNDO, Request.PAUSE, Request.CONTINUE)
_MOST_BEHIND_BEST = 2
"""An answer is not believed if another reading scores this much more."""
_WEIGHT_WITHOUT_PROMPT = 0.4

_LONGEST_WEIGHED_SECONDS = 8
"""Longer speech would be slow to weigh, so it is never called wrong."""
_PHRASES_WEIGHED = 3
_LEAST_RESEMBLANCE = 0.35
_LEAST_RESEMBLANCE_TO_REQUEST = 0.55
_MOST_SOUNDS_IN_SHORT_TEXT = 7
_FEWEST_SOUNDS_IN_LONG_TEXT = 14

_LEAST_CONFIDENCE_IN_REQUEST = 0.1
_LEAST_LEAD_FOR_DOUBT = -6
_LEAST_CONFIDENCE_IF_CLEAR = 0.5
_LEAST_AGREEMENT_IF_CLEAR = 0.8


class Speech(Protocol):
    """One stretch of speech, as the recogniser holds it."""

    seconds: float

    def transcribe(self, prompt: str = "") -> Transcript: ...

    def score(self, text: str, prompt: str = "") -> float: ...


def understand(speech: Speech, interpreter: Interpreter) -> Heard:
    """Return the meaning of the reading that is to be believed. An answer is wrong only beyond doubt."""
    transcript = speech.transcribe()
    text = tidy_transcript(transcript.text)
    plain = interpreter.meaning_of(text)
    if plain.request and transcript.confidence < _LEAST_CONFIDENCE_IN_REQUEST:
        # A mere guess must not change a grade, so it counts only if it is heard again with a prompt.
        prompt = expected_at(interpreter.palace, interpreter.asked, with_requests=True).prompt
        again = interpreter.meaning_of(speech.transcribe(prompt).text)
        return plain if again.request is plain.request else Heard("")
    if plain.request or plain.is_right or not has_words(text):
        return plain
    if speech.seconds > _LONGEST_WEIGHED_SECONDS:
        return _in_doubt(plain)
    weighing = _Weighing(speech, interpreter, text)
    if better := weighing.better_reading():
        return better
    return plain if weighing.leaves_no_doubt() else _in_doubt(plain)


class _Reading(NamedTuple):
    text: str
    score: float
    lead: float

    def meets(self, standard: _Standard) -> bool:
        return self.score >= standard.least_score and self.lead >= standard.least_lead


class _Weighing:
    """A plain transcript, beside the other readings of the same speech."""

    def __init__(self, speech: Speech, interpreter: Interpreter, plain: str) -> None:
        self._speech = speech
        self._meaning_of = interpreter.meaning_of
        self._sounds = interpreter.sounds
        self._plain = plain
        with_requests = self._is_short(plain) or self._resembles_request(plain)
        self._prompt, self._phrases = expected_at(interpreter.palace, interpreter.asked, with_requests)
        transcript = speech.transcribe(self._prompt)
        self._prompted, self._confidence = tidy_transcript(transcript.text), transcript.confidence
        self._may_be_request = not self._is_likely_answer(plain)
        self._readings = self._scored(self._other_texts())

    def better_reading(self) -> Heard | None:
        """Return the likeliest request or right answer that is to be believed over the plain transcript."""
        for reading in self._readings:
            heard = self._meaning_of(reading.text)
            if heard.request and self._may_be_request and reading.meets(_standard_for(heard.request)):
                return heard
            if RIGHT in (heard.verdict, heard.object_verdict) and self._wins_clearly(reading):
                return heard
            if heard.verdict and reading.text in self._phrases and reading.lead >= 0:
                break  # an answer of the palace fits better than all that follow
        return None

    def leaves_no_doubt(self) -> bool:
        """Say whether the prompt made little difference, and every other reading with a chance is wrong."""
        if self._may_be_request and self._resembles_request(self._plain):
            return False
        is_clear = (
            self._confidence >= _LEAST_CONFIDENCE_IF_CLEAR
            and self._sounds.likeness(self._plain, self._prompted) >= _LEAST_AGREEMENT_IF_CLEAR
        )
        possible = [reading.text for reading in self._readings if reading.lead >= _LEAST_LEAD_FOR_DOUBT]
        return is_clear and all(_is_wrong(self._meaning_of(text).verdict) for text in possible)

    def _other_texts(self) -> list[str]:
        """Return what may have been misheard as the plain transcript. No two of them sound the same."""
        sounds, plain = self._sounds, self._plain

        def resemblance(phrase: str) -> float:
            return max(sounds.resemblance(phrase, plain), sounds.resemblance(phrase, self._prompted))

        nearest = sorted(self._phrases, key=resemblance, reverse=True)[:_PHRASES_WEIGHED]
        texts = [
            text
            for text in (self._prompted, *nearest)
            if sounds.resemblance(text, plain) >= _LEAST_RESEMBLANCE
        ]
        if self._may_be_request and self._is_short(plain):  # one short word may be heard as any other
            texts += [request.value for request in Request if self._is_short(request.value)]
        by_sound = {sounds.of(text): text for text in reversed(texts)}
        by_sound.pop(sounds.of(plain), None)
        return list(by_sound.values())

    def _scored(self, texts: list[str]) -> list[_Reading]:
        """Return the texts as readings, the likeliest first."""
        if not texts:
            return []
        plain_score = self._score(self._plain, self._prompt)
        scores = {text: self._score(text, self._prompt) for text in texts}
        readings = [_Reading(text, score, score - plain_score) for text, score in scores.items()]
        return sorted(readings, key=lambda reading: reading.score, reverse=True)

    def _wins_clearly(self, reading: _Reading) -> bool:
        if reading.score < self._readings[0].score - _MOST_BEHIND_BEST:
            return False
        if reading.text == self._prompted and self._is_long(reading.text):
            return reading.meets(_FOR_LONG_PROMPTED_ANSWER)
        if not reading.meets(_FOR_ANSWER):
            return False
        # The lead must make up for how far the reading trails with no prompt to help it.
        unprompted_lead = self._score(reading.text) - self._score(self._plain)
        return reading.lead + _WEIGHT_WITHOUT_PROMPT * unprompted_lead >= 0

    def _score(self, text: str, prompt: str = "") -> float:
        return self._speech.score(as_written(text), prompt)

    def _is_likely_answer(self, text: str) -> bool:
        """Say whether the text is a number or an expected phrase, which are as likely as a request."""
        is_number = NUMERALS.get(text.lower(), text).isdigit() and text != "I"  # the pronoun, not the numeral
        return is_number or self._sounds.of(text) in map(self._sounds.of, self._phrases)

    def _resembles_request(self, text: str) -> bool:
        resemblance = max(self._sounds.resemblance(text, request.value) for request in Request)
        return resemblance >= _LEAST_RESEMBLANCE_TO_REQUEST

    def _is_short(self, text: str) -> bool:
        return len(self._sounds.of(text)) <= _MOST_SOUNDS_IN_SHORT_TEXT

    def _is_long(self, text: str) -> bool:
        return len(self._sounds.of(text)) >= _FEWEST_SOUNDS_IN_LONG_TEXT


def _standard_for(request: Request) -> _Standard:
    return _FOR_HARMLESS_REQUEST if request in _HARMLESS_REQUESTS else _FOR_REQUEST


def _is_wrong(verdict: Verdict | None) -> bool:
    return verdict is not None and verdict.result == "wrong"


def _in_doubt(heard: Heard) -> Heard:
    """Return what was heard, with unsure in place of wrong."""
    return heard._replace(
        verdict=UNSURE if _is_wrong(heard.verdict) else heard.verdict,
        object_verdict=UNSURE if _is_wrong(heard.object_verdict) else heard.object_verdict,
    )
