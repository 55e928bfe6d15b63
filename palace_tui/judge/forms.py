"""The forms of one English word: British and American, singular and plural, noun and verb."""

import re
from functools import lru_cache

from palace_tui.judge.vocabulary import SAME_WORDS

_AMERICAN = [
    (re.compile(british), american)
    for british, american in (
        (r"(?<=\w{3}[iy])s(?=e[sdr]?$|ers$|ing|ation|able)", "z"),
        (r"(?<=\w{2}[^aeoufhpt])our|(?<=vap)our", "or"),
        (r"(?<=\w{2}[tb])re(?=s?$)", "er"),
        (r"(?<=\w{2}[aeiou])ll(?=ing|ed|er|ous)", "l"),
        (r"(?<=^def|^off|^lic)ence", "ense"),
        (r"(?<=\wl)ogue", "og"),
        (r"(?<=gra)mme", "m"),
        (r"[ao]e(?=\w{3}|a$)", "e"),
        (r"sulph", "sulf"),
    )
]
_ANY_BRITISH = re.compile("[iy]s[eia]|our|[tb]re|ll|ence|ogue|mme|[ao]e|sulph")

# An ending, what may have stood in its place, and the fewest letters that must come before it.
_ENDINGS = (
    ("s", ("",), 3),
    ("es", ("", "is"), 3),
    ("ies", ("y",), 2),
    ("ves", ("f", "fe"), 3),
    ("ices", ("ix", "ex"), 3),
    ("ae", ("a",), 3),
    ("i", ("us",), 4),
    ("ia", ("ium", "ion"), 3),
    ("la", ("lum",), 4),
    ("ta", ("tum",), 3),
    ("ra", ("rum",), 4),
    ("ena", ("enon",), 4),
    ("x", ("",), 5),
    ("ed", ("", "e"), 3),
    ("ied", ("y",), 3),
    ("ing", ("", "e"), 3),
    ("ly", ("",), 5),
    ("ion", ("", "e"), 6),
    ("ation", ("", "e"), 6),
    ("ment", ("",), 5),
    ("al", ("", "e"), 7),
    ("ence", ("ent", "e"), 5),
)


_SUFFIXES = re.compile(
    "(?:[eyiastn]|ic|al|ar|ive|ion|at|ment|ed|[ae]n[tc]e?|ity|[eo]r|ous|ish|is[mt]|i[sz]|an|ly|ing|ness|able|ful)"
    "{0,3}"
)


def are_kin(a: str, b: str) -> bool:
    """Whether two words seem to be made from one root, as "practical" and "practice" are."""
    return any(
        a[:root] == b[:root] and _SUFFIXES.fullmatch(a, root) and _SUFFIXES.fullmatch(b, root)
        for root in range(max(4, min(len(a), len(b)) - 5), min(len(a), len(b)) + 1)
    )


@lru_cache(maxsize=8192)
def forms(word: str) -> frozenset[str]:
    """All that `word` may be a form of. Two words are the same if they have one in common."""
    found = {word}
    if word.isascii() and len(word) > 3:
        found |= {_american(word)}
        found |= {base for form in found for base in _bases(form)}
        if word.endswith("s"):
            found |= {base for form in found for base in _bases(form) if not form.endswith("s")}
    return frozenset(found | {SAME_WORDS[form] for form in found if form in SAME_WORDS})


def _american(word: str) -> str:
    if not _ANY_BRITISH.search(word):
        return word
    for british, american in _AMERICAN:
        word = british.sub(american, word)
    return word


def _bases(word: str) -> list[str]:
    bases = []
    for ending, originals, shortest in _ENDINGS:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= shortest:
            if ending == "s" and stem.endswith("s") and not stem.endswith("ss"):  # but "Hess's"
                continue
            if ending == "es" and not stem.endswith(("s", "x", "z", "h", "o")):
                continue
            bases += [stem + original for original in originals]
            if ending in ("ed", "ing") and stem[-1] == stem[-2]:
                bases.append(stem[:-1])
    return bases
