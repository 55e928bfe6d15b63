"""Whether a palace is in English, which is the one language that the recogniser knows."""

from itertools import islice

from palace_tui.judge.language import is_english
from palace_tui.judge.sounds import words_in
from palace_tui.model.palace import Palace

_MOST_STATIONS_READ = 500
_LEAST_SHARE_OF_ENGLISH = 0.75


def can_hear(palace: Palace) -> bool:
    """Say whether enough of the concepts' words are English, or are listed under `pronounce`.

    Numbers, formulas and acronyms count neither way.
    """
    listed = {word.lower() for word, _ in palace.pronunciations}
    concepts = islice(filter(None, (station.concept for station in palace.stations)), _MOST_STATIONS_READ)
    words = [word.lower() for concept in concepts for word in words_in(concept) if _has_a_language(word)]
    known = [word for word in words if word in listed or is_english(word.partition("'")[0])]
    return len(known) >= _LEAST_SHARE_OF_ENGLISH * len(words)


def _has_a_language(word: str) -> bool:
    if not word.isascii():
        return True
    return len(word) > 1 and word.replace("'", "").isalpha() and word[1:].islower()
