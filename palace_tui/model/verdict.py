"""What the judge makes of a typed or spoken answer."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple


class Verdict(NamedTuple):
    result: Literal["right", "unsure", "wrong"]
    confused_with: int | None = None
    """The number of the station that the answer belongs to, if it is another's."""


class Transcript(NamedTuple):
    """What the recogniser made of some speech."""

    text: str
    confidence: float = 1.0
    """The chance that it gave to a typical piece of the text, from 0 to 1."""


class Stretch(NamedTuple):
    """A run of a passage's words, and what the learner made of it. Together they hold the whole passage."""

    kind: Literal["same", "missing", "wrong", "extra"]
    wanted: str
    """The passage's own text, with its punctuation and line breaks. It is empty if the words are extra."""
    typed: str = ""
    """The words that are wrong or extra."""
    words: int = 0
    """How many words are missing, wrong or extra."""


def with_spaces(stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    """Yield the stretches as they are shown, with a space to set extra words apart from the passage's own."""
    space = Stretch("same", " ")
    for position, stretch in enumerate(stretches):
        if stretch.kind != "extra":
            yield stretch
        else:
            yield from (space, stretch) if position > 0 else (stretch, space)


def in_words(differences: Sequence[Stretch]) -> str:
    """Return a passage with each difference named in words, which a screen reader can say."""
    forms = {
        "same": "{wanted}",
        "missing": "[missing: {wanted}]",
        "wrong": "[wrong: {typed}; right: {wanted}]",
        "extra": "[extra: {typed}]",
    }
    return "".join(forms[each.kind].format(**each._asdict()) for each in with_spaces(differences))
