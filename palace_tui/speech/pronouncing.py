"""Respell the words that a palace says how to pronounce."""

import re
from functools import lru_cache

from palace_tui.model.palace import Pronunciations


def respelt(text: str, pronunciations: Pronunciations) -> str:
    """Return the text with each listed word, or its plural, as it is said.

    A word that is listed with a capital matches only as listed, so "RAG" leaves "rag" alone.
    """
    if not pronunciations:
        return text
    sayings = dict(pronunciations)

    def saying(match: re.Match[str]) -> str:
        word, plural = match.groups()
        said = sayings.get(word) or sayings.get(word.lower(), word)
        return f"{said}'s" if plural else said

    return _pattern(pronunciations).sub(saying, text)


@lru_cache(maxsize=4)
def _pattern(pronunciations: Pronunciations) -> re.Pattern[str]:
    longest_first = sorted(dict(pronunciations), key=len, reverse=True)
    words = [f"(?i:{re.escape(word)})" if word.islower() else re.escape(word) for word in longest_first]
    return re.compile(rf"(?<!\w)({'|'.join(words)})(s?)(?!\w)")
