"""What a transcript means at a question: nothing, a request, or an answer with its verdict."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from palace_tui.hearing.requests import Request, request_in
from palace_tui.judge import Subject
from palace_tui.judge.language import FILLER
from palace_tui.judge.matchers import RIGHT
from palace_tui.judge.sounds import Sounds, words_in
from palace_tui.judge.spoken import SpokenJudge, tidy_transcript
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Verdict

_MOST_WORDS_DIVIDED = 24
_GRUNT = re.compile(r"u+[hm]+|e+r+m*|[hm]{2,}|[aeo]+h+|(?:h[aeu]h?)+|ugh|ahem|cough(?:s|ing)?")
_NO_ANSWER = re.compile(
    r"\b(?:let(?: me|s) (?:think|see)|i know (?:this|it)|thanks? (?:you|for watching)|bye)\b"
)
"""Thinking aloud, and what Whisper is apt to write when it has heard no words."""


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
    """Gives transcripts their meaning at one question."""

    palace: Palace
    sounds: Sounds
    asked: Asked | None
    """None where only a request is listened for."""

    def meaning_of(self, transcribed: str) -> Heard:
        text = tidy_transcript(transcribed)
        request = request_in(text, self.sounds)
        if request is None and not _is_filler(text):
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


def has_words(text: str) -> bool:
    """Say whether a transcript holds anything but grunts such as "um"."""
    return not all(map(_GRUNT.fullmatch, words_in(text.lower())))


def _is_filler(text: str) -> bool:
    """Say whether the text has no word that could be part of an answer, as with "um, I think it's"."""
    words = words_in(_NO_ANSWER.sub("", text.lower().replace("'", "")))
    return words != ["one"] and all(word in FILLER or _GRUNT.fullmatch(word) for word in words)


def _divisions(text: str) -> Iterator[tuple[str, str]]:
    """Yield each way to divide a text in two, both ways round. Guesses joined by "or" are not divided."""
    words = text.split()
    if len(words) > _MOST_WORDS_DIVIDED or "or" in words:
        return
    for position in range(1, len(words)):
        start, end = tidy_transcript(" ".join(words[:position])), " ".join(words[position:])
        yield start, end
        yield end, start
