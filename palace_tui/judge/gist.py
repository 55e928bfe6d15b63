"""Whether what an answer has of a title is enough to stand for all of it."""

from collections.abc import Iterable
from itertools import pairwise

from palace_tui.judge.dictionary import FAMILIAR, frequency
from palace_tui.judge.fit import Fit, is_decisive, is_general, is_year
from palace_tui.judge.vocabulary import ALTERNATIVES, LINKS, NEGATIONS
from palace_tui.judge.words import Word

_EVERYDAY = 40_000_000
"""The frequency of the 2,000 or so commonest words. One of them alone stands for no title."""
_FIRST_HAN = "\u3400"
"""From here on, a character has a meaning. Kana and Thai letters, which come before, have only a sound."""
_NO_SURNAME = ("ion", "ide", "ate", "ite", "ine", "ment", "ity", "ism", "is", "ics", "um", "us", "ogy", "id")


def has_concept(fit: Fit) -> bool:
    if fit.complete:
        return True
    had = [pair.wanted for pair in fit.found]
    lacks = [word for word in fit.missing if not word.aside]
    parts = {word.part for word in had}
    if not fit.telling:
        return False
    if all(word.aside or word.text.isdigit() or (word.exact and len(word.text) == 1) for word in had):
        return False
    # A "not" may go if what it denies goes too.
    idle = [word for word, denied in pairwise(fit.title) if word.text in NEGATIONS and denied in lacks]
    idle += [word for word in lacks if word.text in "$€£"]
    # So may what stands between two names, in "Isabella I of Castile" or "John F. Kennedy".
    if len(had) > 1 and all(word.capitals for word in had):
        idle += [word for word in fit.title[1:-1] if word.capitals and word.exact]
    if all(map(is_year, lacks)) and len(had) > 1:  # an event, less its date
        return True
    if any(is_decisive(word) and word not in idle and (word.part in parts or word.exact) for word in lacks):
        return False
    if any(word.unspaced for word in lacks):
        meaningful = sum(word.text >= _FIRST_HAN for word in had)
        both_ends = fit.title[0] in had and fit.title[-1] in had and len(had) >= 5
        return fit.covered >= 0.4 and meaningful >= 3 - both_ends
    if len(had) == 1 and frequency(had[0].text) > _EVERYDAY:
        return False
    return all(map(is_general, lacks)) or any(
        rule(fit, had) for rule in (_whole_item, _most, _rarest, _head, _surname)
    )


def has_object(fit: Fit) -> bool:
    """Any telling word will do, as long as no other object has it."""
    if fit.complete:
        return True
    return fit.telling and not all(pair.wanted.exact for pair in fit.found)


def is_framed(fit: Fit) -> bool:
    """All of a title, and more words that leave it the same thing. "Flash attention" is another thing."""
    if not fit.complete or any(word.text in NEGATIONS | ALTERNATIVES for word in fit.answer):
        return False
    if any(word.unspaced for word in fit.extra):  # within the phrase, one is seldom more than grammar
        return len(fit.extra) == 1 and fit.extra[0] in fit.answer[2:-1]
    if any(is_decisive(word) and not is_year(word) for word in fit.extra):
        return False
    if len(fit.title) == 1 and (fit.title[0].exact or frequency(fit.title[0].text) > FAMILIAR):
        return False
    places = [fit.answer.index(pair.typed) for pair in fit.found]
    before, after = fit.answer[: min(places)], fit.answer[max(places) + 1 :]
    if all(word in after for word in fit.extra):  # "Haber process for making ammonia"
        return after[0].aside or after[0].text in LINKS
    # "Signing of the Magna Carta"
    leads = len(fit.extra) == 1 and fit.extra[0] in before[:-1] and fit.extra[0].text.endswith("ing")
    return leads and len(fit.title) > 1 and before[-1].text in LINKS


def is_name(word: Word, fit: Fit) -> bool:
    """A capital shows a name, except at the start."""
    return word.capitals == 1 and word != fit.title[0] and not is_general(word)


def _whole_item(fit: Fit, had: list[Word]) -> bool:
    """Of a title that lists several things: the first, or a fair share of them."""
    open_parts = {word.part for word in fit.missing if not is_general(word)}
    whole = {word.part for word in had if not is_general(word)} - open_parts
    long = len(fit.title) > 2 or len(had[0].text) > 8
    return long and bool(whole) and (fit.title[0].part in whole or fit.covered > 0.3)


def _most(fit: Fit, had: list[Word]) -> bool:
    """Half or more of a long title."""
    telling = [word for word in fit.title if not is_general(word) and not word.aside and not word.exact]
    shape = "".join("x" if word in had else " " for word in telling)
    if sum(not is_general(word) for word in had) < 2 or fit.covered < (0.4 if len(shape) > 4 else 0.5):
        return False
    if shape == "x x" and all(frequency(word.text) for word in had):  # sodium (hydrogen) carbonate
        return False
    return shape.startswith("x") or 3 * _rarity(fit.missing) >= _rarity(had)


def _rarity(words: Iterable[Word]) -> int:
    """The frequency of the rarest."""
    return min((frequency(word.text) for word in words if not word.exact), default=_EVERYDAY)


def _rarest(fit: Fit, had: list[Word]) -> bool:
    """A rare word among familiar ones: "Lionheart"."""
    floor = max(FAMILIAR, 10 * _rarity(had))
    named = not had[0].capitals or had[0] == fit.title[0]
    return len(fit.missing) <= 4 and all(
        word.aside or (frequency(word.text) > floor and not (named and is_name(word, fit)))
        for word in fit.missing
    )


def _head(fit: Fit, had: list[Word]) -> bool:
    """A long, rare word that opens the title: "Volenti"."""
    first = next(word for word in fit.title if word in had or not is_general(word))
    # In "Bataille de Verdun", it is only unknown to an English dictionary.
    shortest = 10 if len(fit.title) == 2 and is_name(fit.title[1], fit) else 6
    return first in had and len(first.text) >= shortest and frequency(first.text) < FAMILIAR / 10


def _surname(fit: Fit, had: list[Word]) -> bool:
    name = [word for word in fit.title if not word.aside]
    capitalised = len(name) <= 3 and all(word.capitals == 1 for word in name)
    return capitalised and name[-1] in had and not name[-1].text.endswith(_NO_SURNAME)
