"""Whether a typed word is the wanted one, a slip for it, or another word that looks like it."""

import re
from collections.abc import Container, Mapping
from enum import IntEnum

from rapidfuzz.distance import OSA, Indel, Postfix, Prefix

from palace_tui.judge.dictionary import FAMILIAR, frequency
from palace_tui.judge.forms import are_kin, forms
from palace_tui.judge.vocabulary import (
    CHANGING_BEGINNINGS,
    EVENTS,
    MONTHS,
    OPPOSITES,
    RIVAL_BEGINNINGS,
    RIVAL_ENDINGS,
)
from palace_tui.judge.words import Word


class Likeness(IntEnum):
    UNRELATED = 0
    CONTRARY = 1
    """Stands in the wanted word's place and means something else."""
    DOUBTFUL = 2
    CLOSE = 3
    """Doubtful alone, but a slip if the rest of the answer bears it out."""
    SLIP = 4
    SAME = 5


_SOUNDS = [
    (re.compile(spelt), sound)
    for spelt, sound in (
        ("ph", "f"),
        ("(?:[tsc]|ss|sh)i(?=[aoe])", "s"),
        ("s?c(?=[eiy])|z", "s"),
        ("ch|ck|c|q", "k"),
        ("x", "ks"),
        ("(?<=.)h", ""),
        ("(?<=..)e$", ""),
        ("[aeiouy]+", "a"),
        (r"(.)\1+", r"\1"),
    )
]


_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_INFLECTION = re.compile("[aeiouymnrsxаеиоуыьюявймхαεηιουωνσ]{0,3}")
"""What may follow a stem in the languages that `forms` lacks."""
_RARE = 50_000
"""Below this frequency, the dictionary holds some misspellings too."""


def strict_likeness(typed: Word, wanted: Word) -> Likeness:
    if typed.written == wanted.written or (typed.text == wanted.text and typed.text.isdigit()):
        return Likeness.SAME
    near = OSA.normalized_similarity(typed.text, wanted.text) >= 0.6
    return Likeness.CONTRARY if near and not typed.minor else Likeness.UNRELATED


def likeness(typed: Word, wanted: Word, known: Container[str]) -> Likeness:
    """`known` holds the palace's own words. One of those is never a slip for another."""
    a, b = typed.text, wanted.text
    if a == b or a == wanted.written.translate(_UMLAUTS):
        return Likeness.SAME
    if MONTHS.get(b) == typed.written.lstrip("0") or _is_clipped(typed, wanted, known):
        return Likeness.CLOSE
    if wanted.exact and len(wanted.written) > 4 and wanted.written.isalpha():
        b = wanted.written  # a number in words may be misspelt like any word
    elif wanted.exact:
        return Likeness.UNRELATED
    if typed.exact:
        return Likeness.UNRELATED
    if not forms(a).isdisjoint(forms(b)) or (wanted.unspaced and _katakana(a) == _katakana(b)):
        return Likeness.SAME
    if typed.minor or wanted.unspaced:
        return Likeness.UNRELATED
    if _grouped(a, b, OPPOSITES):
        return Likeness.CONTRARY
    if _grouped(a, b, EVENTS):
        return Likeness.CLOSE
    if wanted.capitals > 1 and len(b) <= 5:
        return _acronym(a.removesuffix("s"), b.removesuffix("s"), known)
    if wanted.capitals and a not in known and _is_variant(a, b):
        return max(Likeness.CLOSE, _misspelt(a, b, known))
    return _misspelt(a, b, known)


def is_slip_for_glue(typed: Word, glue: Word) -> bool:
    """As "teh" is for "the"."""
    a, b = typed.text, glue.text
    if typed.exact or typed.unspaced or glue.unspaced:
        return False
    return OSA.distance(a, b) <= 1 + (len(b) > 3) and frequency(a) < 20 * _RARE


def _is_clipped(typed: Word, wanted: Word, known: Container[str]) -> bool:
    """As "misrep" is for misrepresentation, "SA" for sinoatrial, or "R" for right."""
    a, b = typed.text, wanted.text
    if a[0] != b[0] or len(b) < len(a) + 4 or typed.minor or not a.isalpha() or a in known:
        return False
    if len(a) <= 2:
        return a[1:] in b[1:]
    return b.startswith(a.removesuffix("s")) and frequency(a) < FAMILIAR and a not in RIVAL_BEGINNINGS


def _is_variant(a: str, b: str) -> bool:
    """A name has many spellings, and the dictionary holds most: Philip and Phillip, Teresa and Theresa."""
    if min(len(a), len(b)) < 5 or a[0] != b[0] or a[-1] != b[-1] or Indel.distance(a, b) != 1:
        return False
    silent = "[he]" if frequency(a) < FAMILIAR else "h"
    return _single(re.sub(silent, "", a)) == _single(re.sub(silent, "", b))


def _misspelt(a: str, b: str, known: Container[str]) -> Likeness:
    edits, shared = OSA.distance(a, b), Prefix.similarity(a, b)
    apart = edits / max(len(a), len(b))
    if apart > (0.6 if shared >= 4 else 0.4):
        return Likeness.DOUBTFUL if shared >= 6 or shared == len(a) >= 3 else Likeness.UNRELATED
    stem = shared == len(a) >= 8 and edits <= 2  # "Chloroplast" is English, but here stands for a plural
    if (stem or _respelt(a) == _respelt(b)) and a not in known and not frequency(b):
        return Likeness.SLIP
    if _rival_affixes(a, b):
        return Likeness.CONTRARY
    if frequency(a) or a in known:
        return _look_alike(a, b, edits, shared)
    english = bool(frequency(b))
    inflected = not english and shared >= 4 and all(_INFLECTION.fullmatch(word, shared) for word in (a, b))
    if inflected and shared >= 7:
        return Likeness.SLIP
    nearest = min(forms(b), key=lambda form: (OSA.distance(a, form), form != b, form))
    if _is_slip(a, b, english) or (len(nearest) > 5 and _is_slip(a, nearest, english)):
        return Likeness.SLIP
    close = inflected or edits <= 1 + (len(b) > 6 and shared > 0) or are_kin(a, b)
    return Likeness.CLOSE if close else Likeness.DOUBTFUL


def _look_alike(a: str, b: str, edits: int, shared: int) -> Likeness:
    """Two real words. "Embodied" for "embodiment" may be the idea; "sectors" for "vectors" is not."""
    if are_kin(a, b) or sorted(a) == sorted(b) or _respelt(a) == _respelt(b):
        return Likeness.CLOSE
    short = min(len(a), len(b)) <= 4
    if short and edits > 1 and not shared:
        return Likeness.UNRELATED
    if 0 < frequency(a) < _RARE:
        return Likeness.CLOSE if edits == 1 else Likeness.DOUBTFUL
    # Words that start alike and then part may well share a root: "France" and "French".
    parted = edits > 1 and Postfix.similarity(a, b) < 2
    return Likeness.DOUBTFUL if shared and (short or parted) else Likeness.CONTRARY


def _is_slip(a: str, b: str, english: bool) -> bool:
    """Outside the dictionary, `a` may be a real word for all we know, so less is forgiven."""
    edits = OSA.distance(a, b)
    if edits == 1 and (sorted(a) == sorted(b) or _single(a) == _single(b)):
        return len(b) >= (3 if english else 5)
    if english:
        if edits == 1:
            return len(b) >= 5 or (len(b) == 4 and a[0] == b[0])
        if _sound(a) == _sound(b):
            return edits <= (3 if len(b) >= 8 else 2) and len(b) >= 5
        return edits == 2 and a[0] == b[0] and (len(b) >= 8 or (len(b) >= 6 and _same_letters(a, b)))
    if a[0] != b[0] or (a[:-1] == b[:-1] and b[-1] in "aeio"):  # hermano, hermana
        return False
    if edits == 1 and len(a) == len(b):
        return len(b) >= (7 if _sound(a) == _sound(b) else 9)
    if edits == 1:
        return len(b) >= 6
    return edits == 2 and len(b) >= 8 and (_sound(a) == _sound(b) or _same_letters(a, b))


def _acronym(a: str, b: str, known: Container[str]) -> Likeness:
    if OSA.distance(a, b) > 1:
        return Likeness.UNRELATED
    if sorted(a) == sorted(b) and a not in known:
        return Likeness.SLIP if len(b) >= 4 else Likeness.DOUBTFUL
    return Likeness.CONTRARY if len(a) == len(b) or a in known else Likeness.DOUBTFUL


def _grouped(a: str, b: str, groups: Mapping[str, frozenset[str]]) -> bool:
    return any(not forms(a).isdisjoint(groups[form]) for form in forms(b) if form in groups)


def _rival_affixes(a: str, b: str) -> bool:
    """Hyper- for hypo-, -ite for -ate, or an un- added or dropped, whether or not the dictionary has both."""
    a, b = a.removesuffix("s"), b.removesuffix("s")
    short, long = sorted((a, b), key=len)
    for size in range(1, 7):
        if long[:size] in CHANGING_BEGINNINGS and _nearly(
            long[size:], short, size > 1 and long[0] != short[0]
        ):
            return True
        if any(
            a.startswith(rival) and _nearly(a[len(rival) :], b[size:], size > 2)
            for rival in RIVAL_BEGINNINGS.get(b[:size], ())
        ):
            return True
    return any(
        x.endswith(rival) and _nearly(x[: -len(rival)], y[:-size], True)
        for x, y in ((a, b), (a + "s", b), (a, b + "s"), (a + "s", b + "s"))
        for size in range(2, 7)
        for rival in RIVAL_ENDINGS.get(y[-size:], ())
    )


def _nearly(a: str, b: str, loosely: bool) -> bool:
    return len(b) >= 3 and (
        a == b or (loosely and len(b) >= 4 and (_sound(a) == _sound(b) or not forms(a).isdisjoint(forms(b))))
    )


def _respelt(word: str) -> str:
    """Levels the letters that languages and their reforms trade for one another."""
    return word.replace("ph", "f").replace("k", "c").replace("z", "s")


def _katakana(word: str) -> str:
    return word.translate(_KATAKANA)


def _single(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _same_letters(a: str, b: str) -> bool:
    return set(a) == set(b)


def _sound(word: str) -> str:
    for spelt, sound in _SOUNDS:
        word = spelt.sub(sound, word)
    return word
