"""Decide whether an answer that has less than a title, or more, still stands for that title."""

from collections.abc import Iterable
from itertools import pairwise

from palace_tui.judge.fit import Fit
from palace_tui.judge.language import (
    ALTERNATIVES,
    COMMON,
    EVERYDAY,
    FAMILIAR,
    LINKS,
    NEGATIONS,
    RARE,
    frequency,
    has_opposite,
    is_english,
)
from palace_tui.judge.words import Word

_CURRENCIES = frozenset("$€£")
_FIRST_HAN = "\u3400"
"""From here on, a character has a meaning. Kana and Thai letters, which come before, have only a sound."""
# The share of a title that an answer must have, by the kind of title.
_SHARE_OF_UNSPACED_TITLE = 0.4
_SHARE_OF_LIST = 0.3
_SHARE_OF_LONG_TITLE = 0.5
_SHARE_OF_VERY_LONG_TITLE = 0.4
_COMMON_NOUN_ENDINGS = (
    *("ion", "ment", "ity", "ism", "ics", "ogy"),
    *("ide", "ate", "ite", "ine", "id", "is", "um", "us"),
)


def names_concept(fit: Fit) -> bool:
    """Say whether the answer has enough of a concept's title to stand for all of it."""
    if fit.complete:
        return True
    if not fit.distinctive or all(map(_is_label, fit.found_words)):
        return False
    lacks_only_years = all(word.is_year for word in fit.missing_unbracketed)
    if len(fit.found_words) > 1 and lacks_only_years:  # an event without its date
        return True
    if _lacks_decisive_word(fit):
        return False
    if any(word.unspaced for word in fit.missing_unbracketed):
        return _has_enough_characters(fit)
    if len(fit.found_words) == 1 and frequency(fit.found_words[0].text) > EVERYDAY:
        return False
    return (
        all(word.generic for word in fit.missing_unbracketed)
        or _has_whole_item(fit)
        or _has_most_words(fit)
        or _has_the_rare_word(fit)
        or _has_rare_first_word(fit)
        or _has_surname(fit)
    )


def names_object(fit: Fit) -> bool:
    """Say whether the answer has enough of an object's name. Any distinctive word will do."""
    return fit.complete or (fit.distinctive and not all(word.exact for word in fit.found_words))


def only_adds_remark(fit: Fit) -> bool:
    """Say whether the added words leave a title the same thing. "Flash attention" is not attention."""
    if not fit.complete or any(word.text in NEGATIONS | ALTERNATIVES for word in fit.answer):
        return False
    if any(word.unspaced for word in fit.extra):
        # One added character within the phrase is seldom more than grammar.
        return len(fit.extra) == 1 and fit.extra[0] in fit.answer[2:-1]
    if any(is_decisive(word) and not word.is_year for word in fit.extra):
        return False
    if len(fit.needed) == 1 and (fit.needed[0].exact or frequency(fit.needed[0].text) > FAMILIAR):
        return False

    positions = [fit.answer.index(pair.typed) for pair in fit.found]
    before, after = fit.answer[: min(positions)], fit.answer[max(positions) + 1 :]
    if all(word in after for word in fit.extra):  # "Haber process for making ammonia"
        return after[0].bracketed or after[0].text in LINKS
    # "Signing of the Magna Carta"
    opens_with_gerund = (
        len(fit.extra) == 1 and fit.extra[0] in before[:-1] and fit.extra[0].text.endswith("ing")
    )
    return opens_with_gerund and len(fit.needed) > 1 and before[-1].text in LINKS


def is_one_common_word(fit: Fit) -> bool:
    """Say whether the answer is one common word of a long title that has a rarer one."""
    if len(fit.found) != 1 or fit.extra or _is_name(fit.found_words[0], fit):
        return False
    missing = [word for word in fit.missing_unbracketed if not word.exact and not word.generic]
    uses = frequency(fit.found_words[0].text)
    return len(missing) >= 2 and uses > COMMON and _lowest_frequency(missing) < uses / 2


def is_decisive(word: Word) -> bool:
    """Say whether a title names something else without this word: Henry "VIII", "left" ventricle."""
    return word.exact or word.text in NEGATIONS or (has_opposite(word.text) and not word.generic)


def _is_label(word: Word) -> bool:
    """Say whether a word only tags a title: it is in brackets, a number, or a single letter or sign."""
    return word.bracketed or word.text.isdigit() or (word.exact and len(word.text) == 1)


def _is_name(word: Word, fit: Fit) -> bool:
    """Say whether a word has a capital that it does not owe to opening the title."""
    return word.capitals == 1 and word != fit.needed[0] and not word.generic


def _lacks_decisive_word(fit: Fit) -> bool:
    missing = fit.missing_unbracketed
    optional = [word for word in missing if word.text in _CURRENCIES]
    # A "not" may go if what it denies goes too.
    optional += [
        word for word, denied in pairwise(fit.needed) if word.text in NEGATIONS and denied in missing
    ]
    # So may what stands between two names, as in "Isabella I of Castile" or "John F. Kennedy".
    if len(fit.found_words) > 1 and all(word.capitals for word in fit.found_words):
        optional += [word for word in fit.needed[1:-1] if word.capitals and word.exact]
    items_begun = {word.item for word in fit.found_words}
    return any(
        is_decisive(word) and word not in optional and (word.exact or word.item in items_begun)
        for word in missing
    )


def _has_enough_characters(fit: Fit) -> bool:
    """Say whether the answer has enough of a title in a script without spaces."""
    found_words = fit.found_words
    meaningful = [word for word in found_words if word.text >= _FIRST_HAN]
    spans_title = fit.needed[0] in found_words and fit.needed[-1] in found_words and len(found_words) >= 5
    fewest_meaningful = 2 if spans_title else 3
    return fit.share_of_wording >= _SHARE_OF_UNSPACED_TITLE and len(meaningful) >= fewest_meaningful


def _has_whole_item(fit: Fit) -> bool:
    """Say whether the answer has enough of a title that lists several things.

    It needs one whole item. That must be the first, unless the answer has a fair share of the title.
    """
    begun = {word.item for word in fit.found_words if not word.generic}
    unfinished = {word.item for word in fit.missing if not word.generic}
    whole = begun - unfinished
    is_substantial = len(fit.needed) > 2 or len(fit.found_words[0].text) > 8
    if not whole or not is_substantial:
        return False
    return fit.needed[0].item in whole or fit.share_of_wording > _SHARE_OF_LIST


def _has_most_words(fit: Fit) -> bool:
    """Say whether the answer has about half of a long title, with its first word or its rarest."""
    found_words = fit.found_words
    key_words = [word for word in fit.needed if not (word.generic or word.bracketed or word.exact)]
    least_share = _SHARE_OF_VERY_LONG_TITLE if len(key_words) > 4 else _SHARE_OF_LONG_TITLE
    distinctive = [word for word in found_words if not word.generic]
    if len(distinctive) < 2 or fit.share_of_wording < least_share:
        return False
    lacks_middle_of_three = [word in found_words for word in key_words] == [True, False, True]
    if lacks_middle_of_three and all(is_english(word.text) for word in found_words):
        return False  # sodium carbonate is not sodium hydrogen carbonate
    if key_words and key_words[0] in found_words:
        return True
    return _lowest_frequency(found_words) <= 3 * _lowest_frequency(fit.missing)


def _has_the_rare_word(fit: Fit) -> bool:
    """Say whether the answer has the title's rare word and lacks only a few familiar ones."""
    if len(fit.missing) > 4:
        return False
    first_typed = fit.found_words[0]
    has_a_name = first_typed.capitals > 0 and first_typed != fit.needed[0]
    if not has_a_name and any(_is_name(word, fit) for word in fit.missing_unbracketed):
        return False
    familiar = max(FAMILIAR, 10 * _lowest_frequency(fit.found_words))
    return all(frequency(word.text) > familiar for word in fit.missing_unbracketed)


def _has_rare_first_word(fit: Fit) -> bool:
    """Say whether the answer has a long, rare word that opens the title, such as "Volenti"."""
    first = next(word for word in fit.needed if word in fit.found_words or not word.generic)
    # The first word of "Bataille de Verdun" is rare only in an English dictionary.
    precedes_name = len(fit.needed) == 2 and _is_name(fit.needed[1], fit)
    shortest = 10 if precedes_name else 6
    return first in fit.found_words and len(first.text) >= shortest and frequency(first.text) < RARE


def _has_surname(fit: Fit) -> bool:
    name = [word for word in fit.needed if not word.bracketed]
    looks_like_name = len(name) <= 3 and all(word.capitals == 1 for word in name)
    if not looks_like_name:
        return False
    surname = name[-1]
    return surname in fit.found_words and not surname.text.endswith(_COMMON_NOUN_ENDINGS)


def _lowest_frequency(words: Iterable[Word]) -> int:
    return min((frequency(word.text) for word in words if not word.exact), default=EVERYDAY)
