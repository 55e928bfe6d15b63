"""Telling the Latin code pages apart, by whether the words that each gives could be words.

Windows-1250 shares most of its bytes with Windows-1252, so "kočka" decodes without complaint as "koèka".
"""

import re
from contextlib import suppress
from typing import NamedTuple

_CONSONANTS = "[b-df-hj-np-tv-z]"
# A word is Western if one of these fits all of it. Letters that other code pages use for something else
# are held to the places where the language puts them.
_WESTERN = (
    rf"([a-zéàâçëîôü]|è(?={_CONSONANTS}{{1,3}}e|s$)|ê(?=[clmnptv])|(?<=[aouc])ï|(?<=où)$|(?<=o)ù$"
    r"|(?<=[ocbdfjmprsl])û(?=[clmnrt]|s?$)|œ(?=[uidscn]|[tl]))+",  # French
    r"[a-z]*[àèéìòù]",  # Italian
    rf"[a-zç·]*(è(?={_CONSONANTS}{{1,3}}([iu]|o[cd])|s$)|ò(?={_CONSONANTS})|[àéíóúïü])[a-zç·]*",  # Catalan
    r"[¿¡]?([a-záéíóúü]|(?<=[aeiouáéíóú])ñ(?=[aeiouáéíóú])|^ñ)+|[a-z]{0,3}[ºª]s?",  # Spanish
    r"([a-záàâçéíóôú]|ã(?=[oe])|(?<=[hmçflr])ã(?=s?$)|õ(?=e)|ê(?=[a-z])|(?<=[cvldubq])ê$)+",  # Portuguese
    r"[a-zäöüßåéëï]+",  # German, Swedish, Finnish, Dutch
    r"([a-zåé]|(?<![aeiou])ø(?![aiou])|(?<![aeiouy])æ(?![aiouy])"
    r"|(?<=[a-z]{2}[ioe])[øæ](?=[a-z]{2}))+",  # Danish
    r"([a-záéíóúöæ]|^þ|(?<=[a-z]{2})þ(?=[jrv]?[áéíóúýöæ])|(?<=.)ð|ý(?=[a-zð])|(?<=^n)ý)+",  # Icelandic
    r"[a-zäöüšž]*õ[a-zäöüõšž]+",  # Estonian
    r"µ[a-z]{0,3}|([a-z]?|[ckmd]m)[²³]k?|[¹¼½¾©®£]",  # units
)
_CENTRAL = ("áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ")
_ALPHABETS = {
    "cp1250": _CENTRAL,  # Czech, Slovak, Polish, Hungarian, Croatian and Slovene, Romanian
    "iso8859_2": _CENTRAL,
    "cp1254": ("âçğıîöşûü\u0307",),  # Turkish, whose İ is two characters in lower case
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),  # Lithuanian, Latvian
}
# Where none of those languages puts a letter, though a misread Western word would.
_MISPLACED = (
    r"^[čšđţńęąėįųūğ]$|^[ěůňďęąńğ][^au]|[ŕĺ]($|[aeiouy])|(^|[aeiouy])[ŕĺ]|[aeiouy][ěů]|ůů"
    r"|[^dtnbpvmf]ě|[^aeiouyáéíúýě]ň$|ď[^aáouk]|[lmnrz]ř"
)
# Quotes, dashes and the like, which stand beside words in every language.
_NOT_LETTERS = b"\x80\x82\x84\x85\x91-\x97\x99\xa0\xa7\xab\xad\xb0\xb4\xbb\xd7"
_WORD = re.compile(rb"[^\x00-@\[-`{-\x7f" + _NOT_LETTERS + rb"]+")
_MOST_WORDS = 2_000


class Rival(NamedTuple):
    """Another reading than Windows-1252, in which the words are those of one language."""

    encoding: str
    is_clear: bool
    """Otherwise Windows-1252 makes about as much sense."""


def rival_reading(data: bytes) -> Rival | None:
    words = list(dict.fromkeys(word for word in _WORD.findall(data) if not word.isascii()))[:_MOST_WORDS]
    western = [word.decode("cp1252", "replace").lower() for word in words]
    to_beat = sum(any(re.fullmatch(language, word) for language in _WESTERN) for word in western)
    fitting = {}
    for encoding, alphabets in _ALPHABETS.items():
        with suppress(UnicodeDecodeError):
            read = list(filter(_is_latin_word, (word.decode(encoding) for word in words)))
            fitting[encoding] = max(sum(_fits(word, alphabet) for word in read) for alphabet in alphabets)
    best = max(fitting, key=fitting.__getitem__)
    if not words or fitting[best] < max(to_beat, 0.8 * len(words)):
        return None
    # One foreign name in a Western text must not tip the whole file.
    disputed = sum(word.decode(best).lower() != other for word, other in zip(words, western, strict=True))
    return Rival(best, is_clear=(fitting[best] - to_beat) * 8 > disputed)


def _is_latin_word(word: str) -> bool:
    # With few plain letters, a longer word is more likely Cyrillic or Greek.
    plain = len(word.encode("ascii", "ignore"))
    is_cased = word[1:].islower() or word.isupper() or len(word) == 1
    return is_cased and plain * 4 >= len(word) - 3 and not re.search(_MISPLACED, word.lower())


def _fits(word: str, alphabet: str) -> bool:
    return all(letter.isascii() or letter in alphabet for letter in word.lower())
