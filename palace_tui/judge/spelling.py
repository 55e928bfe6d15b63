"""Decide whether a typed word is the wanted one, a typo for it, or another word that looks like it.

Throughout, an edit is one letter added, dropped or changed, or two neighbouring letters swapped.
"""

import re
from collections.abc import Container
from enum import IntEnum
from itertools import product

from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from palace_tui.judge.language import (
    CHANGING_PREFIXES,
    CONTRASTING_PREFIXES,
    CONTRASTING_SUFFIXES,
    FAMILIAR,
    MONTHS,
    OBSCURE,
    UNCOMMON,
    are_forms_of_one_word,
    are_opposites,
    forms,
    frequency,
    is_english,
    share_a_root,
)
from palace_tui.judge.words import Word


class Likeness(IntEnum):
    """How a typed word compares with the wanted one, from least alike to most."""

    UNRELATED = 0
    CONTRARY = 1
    """It stands in the wanted word's place and means something else."""
    DOUBTFUL = 2
    CLOSE = 3
    """It is doubtful alone, but a typo if the rest of the answer bears it out."""
    TYPO = 4
    SAME = 5


_STRICT_LOOK_ALIKE = 0.6
"""With strict spelling, a word that has this share of the wanted word's letters is a failed try at it."""
# Words are too far apart for a typo if edits make up more than this share of the longer one.
_MOST_CHANGE = 0.4
_MOST_CHANGE_WITH_SAME_STEM = 0.6
_LONGEST_ACRONYM = 5
_LONGEST_AFFIX = 6
_LONGEST_SHORT_WORD = 4
_FEWEST_LETTERS_CLIPPED = 4
_SHORTEST_STEM = 4
_LONG_STEM = 7
"""Two foreign words that differ only in inflection after this many letters are taken for one."""

_UMLAUTS_WRITTEN_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_HIRAGANA_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}
_FOREIGN_INFLECTION = re.compile("[aeiouymnrsxаеиоуыьюявймхαεηιουωνσ]{0,3}")
_SOUNDS = (
    (re.compile("ph"), "f"),
    (re.compile("(?:[tsc]|ss|sh)i(?=[aoe])"), "s"),
    (re.compile("s?c(?=[eiy])|z"), "s"),
    (re.compile("ch|ck|c|q"), "k"),
    (re.compile("x"), "ks"),
    (re.compile("(?<=.)h"), ""),
    (re.compile("(?<=..)e$"), ""),
    (re.compile("[aeiouy]+"), "a"),
)


def strict_likeness(typed: Word, wanted: Word) -> Likeness:
    """Compare two words in a palace that asks for strict spelling."""
    if typed.written == wanted.written or (typed.text == wanted.text and typed.text.isdigit()):
        return Likeness.SAME
    if not typed.minor and OSA.normalized_similarity(typed.text, wanted.text) >= _STRICT_LOOK_ALIKE:
        return Likeness.CONTRARY
    return Likeness.UNRELATED


def likeness(typed: Word, wanted: Word, palace_words: Container[str]) -> Likeness:
    """Compare two words. One of the palace's own words is never taken for a typo of another."""
    in_palace = typed.text in palace_words
    if typed.text in (wanted.text, wanted.written.translate(_UMLAUTS_WRITTEN_OUT)):
        return Likeness.SAME
    if MONTHS.get(wanted.text) == typed.written.lstrip("0"):
        return Likeness.CLOSE
    if not in_palace and not typed.minor and _is_clipped(typed.text, wanted.text):
        return Likeness.CLOSE

    # A long number in words, such as "nineteenth", may be misspelt like any other word.
    is_number_word = wanted.exact and wanted.written.isalpha() and len(wanted.written) > _LONGEST_SHORT_WORD
    if typed.exact or (wanted.exact and not is_number_word):
        return Likeness.UNRELATED
    spelling = wanted.written if is_number_word else wanted.text

    if are_forms_of_one_word(typed.text, spelling) or (wanted.unspaced and _same_kana(typed.text, spelling)):
        return Likeness.SAME
    if typed.minor or wanted.unspaced:
        return Likeness.UNRELATED
    if are_opposites(typed.text, spelling):
        return Likeness.CONTRARY
    if wanted.capitals > 1 and len(spelling) <= _LONGEST_ACRONYM:
        return _compare_acronyms(typed.text.removesuffix("s"), spelling.removesuffix("s"), palace_words)
    by_letters = _compare_letters(typed.text, spelling, in_palace)
    if wanted.capitals and not in_palace and _is_variant_of_name(typed.text, spelling):
        return max(by_letters, Likeness.CLOSE)
    return by_letters


def is_typo_for_function_word(typed: Word, wanted: Word) -> bool:
    """Say whether a word is a typo for a function word, such as "teh" for "the"."""
    if typed.exact or typed.unspaced or wanted.unspaced:
        return False
    most_edits = 2 if len(wanted.text) > 3 else 1
    return OSA.distance(typed.text, wanted.text) <= most_edits and frequency(typed.text) < UNCOMMON


def _is_clipped(typed: str, wanted: str) -> bool:
    """Say whether a word is short for another: "misrep", "SA" for sinoatrial, "R" for right."""
    if typed[0] != wanted[0] or not typed.isalpha() or len(wanted) - len(typed) < _FEWEST_LETTERS_CLIPPED:
        return False
    if len(typed) <= 2:
        return typed[1:] in wanted[1:]
    if not wanted.startswith(typed.removesuffix("s")):
        return False
    return frequency(typed) < FAMILIAR and typed not in CONTRASTING_PREFIXES


def _is_variant_of_name(typed: str, wanted: str) -> bool:
    """Say whether two names differ by a doubled or silent letter: Philip and Phillip, Teresa and Theresa."""
    if min(len(typed), len(wanted)) <= _LONGEST_SHORT_WORD or Indel.distance(typed, wanted) != 1:
        return False
    if typed[0] != wanted[0] or typed[-1] != wanted[-1]:
        return False
    silent = "[he]" if frequency(typed) < FAMILIAR else "h"
    return _undoubled(re.sub(silent, "", typed)) == _undoubled(re.sub(silent, "", wanted))


def _compare_acronyms(typed: str, wanted: str, palace_words: Container[str]) -> Likeness:
    """Compare two acronyms, in which only swapped letters are a typo: a CPU is no GPU."""
    if OSA.distance(typed, wanted) > 1:
        return Likeness.UNRELATED
    if typed in palace_words:
        return Likeness.CONTRARY
    if _are_anagrams(typed, wanted):
        return Likeness.TYPO if len(wanted) >= 4 else Likeness.DOUBTFUL
    return Likeness.CONTRARY if len(typed) == len(wanted) else Likeness.DOUBTFUL


def _compare_letters(typed: str, wanted: str, in_palace: bool) -> Likeness:
    edits = OSA.distance(typed, wanted)
    shared_start = Prefix.similarity(typed, wanted)
    is_start_of_wanted = shared_start == len(typed)

    most_change = _MOST_CHANGE_WITH_SAME_STEM if shared_start >= _SHORTEST_STEM else _MOST_CHANGE
    if edits / max(len(typed), len(wanted)) > most_change:
        starts_alike = shared_start >= 6 or (is_start_of_wanted and len(typed) >= 3)
        return Likeness.DOUBTFUL if starts_alike else Likeness.UNRELATED

    # "Chloroplast" is English, but for the German "Chloroplasten" it only lacks the ending.
    lacks_ending = is_start_of_wanted and len(typed) >= 8 and edits <= 2
    if (lacks_ending or _are_respellings(typed, wanted)) and not in_palace and not is_english(wanted):
        return Likeness.TYPO
    if _differ_by_affix(typed, wanted):
        return Likeness.CONTRARY
    if in_palace or is_english(typed):
        return _compare_real_words(typed, wanted)
    return _compare_unknown_word(typed, wanted)


def _compare_real_words(typed: str, wanted: str) -> Likeness:
    """Compare two real words. "Embodied" may stand for "embodiment", but "sectors" are no "vectors"."""
    if share_a_root(typed, wanted) or _are_anagrams(typed, wanted) or _are_respellings(typed, wanted):
        return Likeness.CLOSE
    edits = OSA.distance(typed, wanted)
    start_alike = typed[0] == wanted[0]
    is_short = min(len(typed), len(wanted)) <= _LONGEST_SHORT_WORD
    if is_short and edits > 1 and not start_alike:
        return Likeness.UNRELATED
    if 0 < frequency(typed) < OBSCURE:
        return Likeness.CLOSE if edits == 1 else Likeness.DOUBTFUL
    # Words that start alike and end differently may well be related: "France" and "French".
    end_differently = edits > 1 and Postfix.similarity(typed, wanted) < 2
    if start_alike and (is_short or end_differently):
        return Likeness.DOUBTFUL
    return Likeness.CONTRARY


def _compare_unknown_word(typed: str, wanted: str) -> Likeness:
    """Compare a word that is neither English nor the palace's own with the wanted one."""
    stem = Prefix.similarity(typed, wanted)
    is_inflected = (
        not is_english(wanted)
        and stem >= _SHORTEST_STEM
        and all(_FOREIGN_INFLECTION.fullmatch(word, stem) for word in (typed, wanted))
    )
    if is_inflected and stem >= _LONG_STEM:
        return Likeness.TYPO

    is_typo = _is_english_typo if is_english(wanted) else _is_foreign_typo
    nearest_form = min(forms(wanted), key=lambda form: (OSA.distance(typed, form), form != wanted, form))
    if is_typo(typed, wanted) or (len(nearest_form) > 5 and is_typo(typed, nearest_form)):
        return Likeness.TYPO

    most_edits = 2 if len(wanted) > 6 and typed[0] == wanted[0] else 1
    if is_inflected or OSA.distance(typed, wanted) <= most_edits or share_a_root(typed, wanted):
        return Likeness.CLOSE
    return Likeness.DOUBTFUL


def _is_english_typo(typed: str, wanted: str) -> bool:
    """Say whether a difference is small enough for a typo. The longer the word, the more is forgiven."""
    edits, length = OSA.distance(typed, wanted), len(wanted)
    start_alike = typed[0] == wanted[0]
    if _is_swap_or_doubling(typed, wanted):
        return length >= 3
    if edits == 1:
        return length >= (4 if start_alike else 5)
    if _sound_alike(typed, wanted):
        return (edits == 2 and length >= 5) or (edits == 3 and length >= 8)
    if edits == 2 and start_alike:
        return length >= (6 if set(typed) == set(wanted) else 8)
    return False


def _is_foreign_typo(typed: str, wanted: str) -> bool:
    """Say whether a difference is a typo. Less is forgiven than in English, as it may be a real word."""
    edits, length = OSA.distance(typed, wanted), len(wanted)
    if _is_swap_or_doubling(typed, wanted):
        return length >= 5
    changes_last_vowel = typed[:-1] == wanted[:-1] and wanted[-1] in "aeio"  # hermano, hermana
    if typed[0] != wanted[0] or changes_last_vowel:
        return False
    if edits == 1 and len(typed) == length:
        return length >= (7 if _sound_alike(typed, wanted) else 9)
    if edits == 1:
        return length >= 6
    return edits == 2 and length >= 8 and (_sound_alike(typed, wanted) or set(typed) == set(wanted))


def _differ_by_affix(typed: str, wanted: str) -> bool:
    typed, wanted = typed.removesuffix("s"), wanted.removesuffix("s")
    if _adds_prefix(typed, wanted) or _swaps_prefix(typed, wanted):
        return True
    # The "s" that was taken off may belong to the suffix, as it does in -itis and -ous.
    return any(_swaps_suffix(a, b) for a, b in product((typed, typed + "s"), (wanted, wanted + "s")))


def _adds_prefix(a: str, b: str) -> bool:
    """Say whether one word is the other with a prefix such as un-."""
    short, long = sorted((a, b), key=len)
    for size in range(1, _LONGEST_AFFIX + 1):
        prefix, stem = long[:size], long[size:]
        if prefix in CHANGING_PREFIXES and _same_stem(stem, short, loosely=size > 1 and long[0] != short[0]):
            return True
    return False


def _swaps_prefix(typed: str, wanted: str) -> bool:
    """Say whether the typed word has, for example, hyper- for hypo-."""
    for size in range(1, _LONGEST_AFFIX + 1):
        prefix, stem = wanted[:size], wanted[size:]
        for other in CONTRASTING_PREFIXES.get(prefix, ()):
            if typed.startswith(other) and _same_stem(typed.removeprefix(other), stem, loosely=size > 2):
                return True
    return False


def _swaps_suffix(typed: str, wanted: str) -> bool:
    """Say whether the typed word has, for example, -ite for -ate."""
    for size in range(2, _LONGEST_AFFIX + 1):
        stem, suffix = wanted[:-size], wanted[-size:]
        for other in CONTRASTING_SUFFIXES.get(suffix, ()):
            if typed.endswith(other) and _same_stem(typed.removesuffix(other), stem, loosely=True):
                return True
    return False


def _same_stem(a: str, b: str, loosely: bool) -> bool:
    """Compare what is left without an affix. Loosely, the two need only sound alike or be inflections."""
    if a == b:
        return len(b) >= 3
    return loosely and len(b) >= _SHORTEST_STEM and (_sound_alike(a, b) or are_forms_of_one_word(a, b))


def _is_swap_or_doubling(a: str, b: str) -> bool:
    return OSA.distance(a, b) == 1 and (_are_anagrams(a, b) or _undoubled(a) == _undoubled(b))


def _are_anagrams(a: str, b: str) -> bool:
    return sorted(a) == sorted(b)


def _are_respellings(a: str, b: str) -> bool:
    """Say whether two words differ only in letters that languages trade for one another."""

    def levelled(word: str) -> str:
        return word.replace("ph", "f").replace("k", "c").replace("z", "s")

    return levelled(a) == levelled(b)


def _sound_alike(a: str, b: str) -> bool:
    for spelling, sound in _SOUNDS:
        a, b = spelling.sub(sound, a), spelling.sub(sound, b)
    return _undoubled(a) == _undoubled(b)


def _same_kana(a: str, b: str) -> bool:
    return a.translate(_HIRAGANA_TO_KATAKANA) == b.translate(_HIRAGANA_TO_KATAKANA)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)
