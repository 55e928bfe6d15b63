"""Judge the transcript of a spoken answer, by the rules for typed ones and by how it sounds."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from palace_tui.judge import Subject, judge
from palace_tui.judge.index import index_of
from palace_tui.judge.language import is_english
from palace_tui.judge.matchers import RIGHT, UNSURE
from palace_tui.judge.sounds import Sounds
from palace_tui.model.palace import Palace
from palace_tui.model.verdict import Verdict

_MAY_BE_MISHEARD = 0.6
"""An answer that sounds this much like a wording is not called wrong."""

_LETTERS_SPELT_OUT = re.compile(r"\b[A-Z](?:(?:[-. ]|[.,] )[A-Z](?![\w']{3}|[a-rt-z']))+(?:'?s)?\b")
_PREFIX_APART = re.compile(r"\b(a|an|in) (\w{5,})")
_BETWEEN_LETTERS = re.compile(r"[-.,' ]")


def tidy_transcript(text: str) -> str:
    """Return the text as it would be typed: "M-O-E." becomes "MOE"."""
    joined = _LETTERS_SPELT_OUT.sub(lambda letters: _BETWEEN_LETTERS.sub("", letters[0]), text)
    return joined.strip(' .,!?-"…')


class SpokenJudge(NamedTuple):
    """The judge of what is said for one station's concept, or for its object."""

    palace: Palace
    number: int
    subject: Subject
    confirmed: Sequence[str]
    """The other answers that the learner has confirmed."""
    sounds: Sounds

    @property
    def wordings(self) -> tuple[str, ...]:
        own = index_of(self.palace, self.subject).wordings_of(self.palace.station(self.number))
        return (*own, *self.confirmed)

    def verdict(self, text: str) -> Verdict:
        as_heard = self._as_typed(text)
        if as_heard.result == "right":
            return UNSURE if self._may_have_prefix(text) else as_heard
        respelt = self._as_typed(self.sounds.respelt(text, self.wordings))
        if respelt.result == "right" or self.is_a_wording(text):
            return RIGHT
        if as_heard.result == "unsure" or respelt.result == "unsure":
            return UNSURE
        if as_heard.confused_with is not None:
            return as_heard
        is_passage = self.palace.exact_spelling and self.subject == "concept"
        return UNSURE if is_passage or self._likeness(text) >= _MAY_BE_MISHEARD else as_heard

    def is_a_wording(self, text: str) -> bool:
        """Say whether the text sounds just like the whole of a wording."""
        return bool(self.sounds.of(text)) and self._likeness(text) == 1

    def _may_have_prefix(self, text: str) -> bool:
        """Say whether a small word may be the start of the next, as in "a symmetric" or "in organic"."""
        return any(
            is_english(prefix + word)
            and not any(f"{prefix} {word}" in each.lower() for each in self.wordings)
            for prefix, word in _PREFIX_APART.findall(text.lower())
        )

    def _likeness(self, text: str) -> float:
        return max(self.sounds.likeness(text, wording) for wording in self.wordings)

    def _as_typed(self, text: str) -> Verdict:
        return judge(self.palace, self.number, text, self.subject, self.confirmed)
