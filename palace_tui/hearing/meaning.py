"""What some speech means at a question: nothing, a request, or an answer with its verdict.

Speech is first transcribed plainly. Unless that is right or a request, it is transcribed again with a prompt
of the answers round about. A prompt spells jargon well, but also hears it where it was not said, so the
second transcript is believed only where the first sounds like it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from palace_tui.hearing.requests import Request, request_in
from palace_tui.judge import Subject
from palace_tui.judge.language import is_english
from palace_tui.judge.matchers import RIGHT, UNSURE
from palace_tui.judge.sounds import Sounds, words_in
from palace_tui.judge.spoken import SpokenJudge, tidy_transcript
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Transcript, Verdict

Transcriber = Callable[[str], Transcript]
"""Transcribes one stretch of speech, given a prompt or ""."""

_STATIONS_IN_PROMPT = 9
_FEWEST_IN_PROMPT = 4
"""With fewer answers than this, a prompt would all but give the expected one."""
_LONGEST_IN_PROMPT = 60
_SOUNDS_THE_SAME = 0.7
_SURE_OF_ITSELF = 0.6
"""A plain transcript of English words with this much confidence is not overruled by a prompted one."""
_TOO_DOUBTFUL_TO_REJECT = 0.3
_MOST_WORDS_DIVIDED = 24
_HESITATIONS = frozenset(
    [
        "um",
        "umm",
        "uh",
        "uhh",
        "er",
        "erm",
        "hm",
        "hmm",
        "hmmm",
        "mm",
        "mmm",
        "mhm",
        "ah",
        "oh",
        "huh",
        "eh",
        "ugh",
        "ahem",
    ]
)
_SAID_OF_NOISE = frozenset(["you", "thank you", "thanks for watching", "bye", "cough", "coughing", "the"])
"""What Whisper is apt to write when it has heard no words."""


class Asked(NamedTuple):
    """The question that is waiting for an answer."""

    number: int
    subject: Literal["concept", "object", "both"] = "concept"
    wordings: Sequence[str] = ()
    """The other answers that the learner has confirmed for the concept."""


class Heard(NamedTuple):
    text: str
    """Empty if nothing was said."""
    verdict: Verdict | None = None
    """On the concept, or on the object if that alone was asked."""
    object_verdict: Verdict | None = None
    """On the object, if both were asked."""
    request: Request | None = None

    @property
    def is_right(self) -> bool:
        return self.verdict == RIGHT


class Interpreter(NamedTuple):
    palace: Palace
    sounds: Sounds
    asked: Asked | None
    """None where only a request is listened for."""

    def interpret(self, transcribe: Transcriber) -> Heard:
        transcript = transcribe("")
        plain = self._meaning_of(transcript.text)
        if not plain.text or plain.request or plain.is_right:
            return plain
        prompted = self._meaning_of(transcribe(self.prompt()).text)
        if (prompted.is_right or prompted.request) and self._bears_out(transcript, prompted):
            return prompted
        if plain.verdict is None or plain.verdict.result == "unsure":
            return plain
        is_disputed = prompted.verdict is not None and prompted.verdict.result != "wrong"
        if is_disputed or transcript.confidence < _TOO_DOUBTFUL_TO_REJECT:
            return plain._replace(verdict=UNSURE)
        return plain

    def prompt(self) -> str:
        """Return the requests and the nearby stations' answers, in an order that favours none of them."""
        phrases = [request.value for request in (Request.HINT, Request.AGAIN, Request.UNDO, Request.PAUSE)]
        if self.asked is None:
            phrases = [request.value for request in Request]
        elif len(answers := self._answers_nearby(self.asked)) >= _FEWEST_IN_PROMPT:
            phrases += sorted(answers)
        return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases)

    def _answers_nearby(self, asked: Asked) -> set[str]:
        stations = self.palace.stations
        centred = asked.number - self.palace.start - _STATIONS_IN_PROMPT // 2
        first = max(0, min(centred, len(stations) - _STATIONS_IN_PROMPT))
        nearby = stations[first : first + _STATIONS_IN_PROMPT]
        answers = {station.object if asked.subject == "object" else station.concept for station in nearby}
        return {answer for answer in answers if 0 < len(answer) <= _LONGEST_IN_PROMPT}

    def _bears_out(self, plain: Transcript, prompted: Heard) -> bool:
        """Say whether the plain transcript may be a mishearing of the prompted one."""
        text = tidy_transcript(plain.text)
        is_english_throughout = all(is_english(word.lower()) for word in words_in(text))
        if is_english_throughout and plain.confidence >= _SURE_OF_ITSELF:
            return False
        return self.sounds.likeness(text, prompted.text) >= _SOUNDS_THE_SAME

    def _meaning_of(self, transcribed: str) -> Heard:
        text = tidy_transcript(transcribed)
        request = request_in(text, self.sounds)
        if request is None and not _is_empty(text):
            return self._as_answer(text)
        if self.asked and any(judge.is_a_wording(text) for judge in self._judges(self.asked)):
            return self._as_answer(text)  # the concept itself may be "Stop" or "Thank you"
        return Heard(text, request=request) if request else Heard("")

    def _judge(self, asked: Asked, subject: Subject) -> SpokenJudge:
        confirmed = asked.wordings if subject == "concept" else ()
        return SpokenJudge(self.palace, asked.number, subject, confirmed, self.sounds)

    def _judges(self, asked: Asked) -> list[SpokenJudge]:
        subjects: list[Subject] = ["concept", "object"] if asked.subject == "both" else [asked.subject]
        return [self._judge(asked, subject) for subject in subjects]

    def _as_answer(self, text: str) -> Heard:
        if self.asked is None:
            return Heard(text)
        verdicts = [judge.verdict(text) for judge in self._judges(self.asked)]
        if any(verdict != RIGHT for verdict in verdicts) and self._names_both(self.asked, text):
            verdicts = [RIGHT for _ in verdicts]
        return Heard(text, verdicts[0], verdicts[1] if self.asked.subject == "both" else None)

    def _names_both(self, asked: Asked, text: str) -> bool:
        """Say whether the text is the station's object and its concept, in either order."""
        if not self.palace.station(asked.number).concept:
            return False
        of_object, of_concept = self._judge(asked, "object"), self._judge(asked, "concept")
        return any(
            of_object.verdict(one) == RIGHT and of_concept.verdict(other) == RIGHT
            for one, other in _divisions(text)
        )


def _is_empty(text: str) -> bool:
    words = [word for word in words_in(text.lower()) if word not in _HESITATIONS]
    return not words or " ".join(words) in _SAID_OF_NOISE


def _divisions(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to divide a text in two, both ways round. Guesses joined by "or" are not divided."""
    words = text.split()
    if len(words) > _MOST_WORDS_DIVIDED or "or" in words:
        return
    for position in range(1, len(words)):
        start, end = tidy_transcript(" ".join(words[:position])), " ".join(words[position:])
        yield start, end
        yield end, start
