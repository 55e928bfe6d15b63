"""What shows that an answer is wrong, rather than a synonym that the judge does not know."""

import re
from collections import Counter

from palace_tui.judge.answer import Answer
from palace_tui.judge.dictionary import FAMILIAR, frequency
from palace_tui.judge.fit import Fit, is_decisive, is_general
from palace_tui.judge.gist import is_name
from palace_tui.judge.vocabulary import ALTERNATIVES, SMALL_TALK
from palace_tui.judge.words import Word, fold, tidy
from palace_tui.model.palace import Station

_THOROUGH = 6
"""A station with this many `accept` wordings has listed its synonyms."""
_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm azertyuiop qwertzuiop lkjhgfdsa"
_UNSAYABLE = re.compile(r"[^aeiouy]{7}|(.{1,3})\1\1|^[asdfghjkl]{6,}$")


def is_scrap(title: Fit) -> bool:
    """One everyday word of a long title that has a rarer one: "free" for "Free school meals"."""
    lacks = [word for word in title.missing if not word.aside and not word.exact and not is_general(word)]
    if len(title.found) != 1 or title.extra or len(lacks) < 2 or is_name(title.found[0].wanted, title):
        return False
    common = frequency(title.found[0].wanted.text)
    return common > 4 * FAMILIAR and any(2 * frequency(word.text) < common for word in lacks)


def is_list(title: Fit) -> bool:
    """The title is one of three short items or more, or is offered with its opposite."""
    items = Counter(word.part for word in title.answer if not word.minor)
    foreign = {word.part for word in title.extra} - {pair.typed.part for pair in title.found}
    alternatives = sum(word.text in ALTERNATIVES for word in title.answer)
    single = len({word.part for word in title.title}) == 1 and max(items.values(), default=0) <= 2
    if alternatives and title.complete and any(map(is_decisive, title.extra)):
        return True
    return len(foreign) >= 2 and (alternatives >= 2 or (single and title.complete))


def is_off_topic(answer: Answer, station: Station, fits: list[Fit]) -> bool:
    """It shares nothing with the station, and there is reason to expect that a synonym would."""
    if any(each.found and each.telling for each in fits):
        return False
    words = [word for word in answer.words if not word.minor and not is_general(word)]
    if all(word.text in SMALL_TALK or _is_mash(word) for word in words):
        return True
    if answer.index.subject == "object":
        return False
    if any(word.text.isdigit() and len(word.text) >= 3 and not word.aside for word in fits[0].title):
        return not any(word.exact for word in words) and not fits[0].found
    text = fold(tidy(f"{station.hint} {station.image}"))
    return len(station.accept) >= _THOROUGH and not any(word.text[:5] in text for word in words)


def _is_mash(word: Word) -> bool:
    text = word.written
    if len(text) < 4 or not (text.isascii() and text.isalpha()) or frequency(text):
        return text == "qwerty"
    return text[:4] in _KEY_ROWS or bool(_UNSAYABLE.search(text))
