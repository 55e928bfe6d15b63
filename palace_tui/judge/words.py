"""Splits a title or an answer into words, in any script."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from palace_tui.judge.dictionary import frequency
from palace_tui.judge.numerals import NUMERALS, plain_numbers
from palace_tui.judge.vocabulary import CONJUNCTIONS, FILLER, GLUE, HEDGES, UNSPACED_PHRASES

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc\u3400-\u9fff"
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese. Each character is held as a word."""
_POINTS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f"
_INDIC = "\u0900-\u0963\u0966-\u0dff"  # \w leaves out their vowel signs, as it does points and accents
_ASCII_TOKEN = r"\d+\.\d+(?![.\d])|[^\W_]+|\S"
# Left for `re` to compile on first use: their wide ranges take several milliseconds.
_TOKEN = rf"[{UNSPACED}]|\d+\.\d+(?![.\d])|(?:[^\W_{UNSPACED}]|[{_INDIC}{_POINTS}])+|\S"
_ACCENTS = re.compile(f"[{_POINTS}]")
_INVISIBLE = re.compile("[\x80-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
_MARKS = {
    "‐": "-",
    "–": "-",
    "−": "-",
    "—": " - ",
    "’": "'",
    "‘": "'",
    "♯": "#",
    "×": "*",
    "⁄": "/",
    "′": "'",
}
_PLAIN_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d"}
_RAISED = re.compile("(?<=[0-9])(?=[⁰¹²³⁴-⁹⁻])")
_ELISION = re.compile(r"\b([ld])'(?=\w\w)")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_OTHERWISE = re.compile(r"\b(?:anything|everything) but\b|\b(?:other|rather) than\b|\binstead of\b")
_WORLD_WAR = re.compile(r"\bww ?(?=(?:[12]|ii?)\b)")
_MINUS = re.compile(
    r"(?<![\w)])-(?=\.?\d)|(?<=\w)-(?=$|[)\],]| (?!and|or|und))|(?<=\b[a-z])-(?=[a-z]\b)"
    r"|(?<=\b[a-z] )-(?= \w\b)"
)
_FORMULA = re.compile(r"\b\w{1,2} ?[=^*] ?-?\w{1,3}\b")
_LOOSE_PREFIX = re.compile(r"\b(un|de|di|in|il|a)([- ])([a-z]{4,})")
_SIGNS = frozenset("+−#%=<>*^√≤≥≠±÷♭∞$€£")
_BREAKS = frozenset(",;:/&、")


class Word(NamedTuple):
    text: str
    """Without case or accents, and in figures if it is a number."""
    written: str
    """With its accents."""
    minor: bool = False
    """Glue in a title; filler in an answer."""
    part: int = 0
    """Which item it is in, where a title lists several."""
    aside: bool = False
    """In brackets."""
    capitals: int = 0
    exact: bool = False
    """A number, sign, formula or single letter, which has no near spellings."""
    unspaced: bool = False


def tidy(text: str) -> str:
    """One form for what looks or reads the same: case, width, dashes and quotes."""
    if text.isascii():
        return text.lower()
    text = _RAISED.sub("^", _INVISIBLE.sub("", text))  # or 10² would become 102
    text = unicodedata.normalize("NFKC", text).casefold()
    return _replace(text, _MARKS)


def fold(text: str) -> str:
    """Drops the accents from tidy text. Marks that make another letter, as in Hindi or kana, stay."""
    if text.isascii():
        return text
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return _replace(unicodedata.normalize("NFC", bare), _PLAIN_LETTERS)


def literal(text: str) -> str:
    """Equal for two texts that differ only in case, spacing or a closing full stop."""
    return " ".join(tidy(text).split()).rstrip(".。") or text.strip()


@lru_cache(maxsize=4096)
def title_words(title: str) -> tuple[Word, ...]:
    capitals = {tidy(word): sum(map(str.isupper, word)) for word in re.findall(r"\w+", title)}
    found = _split(tidy(title))
    words = []
    for at, word in enumerate(found):
        upper = capitals.get(word.written, 0)
        # The A of "Vitamin A" and the IT of "IT security" are no glue, nor the end of "to give in".
        label = upper == len(word.text) and not title.isupper() and (at > 0 or upper > 1)
        versus = word.written == "v" and not upper and at > 0
        glue = (word.text in GLUE or versus) and not label and at < len(found) - 1
        words.append(word._replace(minor=word.minor or glue, capitals=upper))
    if all(word.minor or word.aside for word in words):
        return tuple(word._replace(minor=False, aside=False) for word in words)
    return tuple(words)


def answer_words(answer: str, keep_hedges: bool = False) -> tuple[Word, ...]:
    text = _APOSTROPHE.sub("", _ELISION.sub(r"\1 ", tidy(answer)))
    words = _split(text if keep_hedges else HEDGES.sub(" ", text))
    return tuple(
        word._replace(minor=word.minor or _is_filler(word, last=at == len(words) - 1))
        for at, word in enumerate(words)
    )


def _is_filler(word: Word, last: bool) -> bool:
    return fold(word.written) in FILLER and not (last and word.exact and len(word.written) == 1)


def _split(text: str) -> list[Word]:
    text = _APOSTROPHE.sub("", _ELISION.sub(r"\1 ", text))
    for phrase, word in () if text.isascii() else UNSPACED_PHRASES:
        text = re.sub(phrase, word, text)
    text = _WORLD_WAR.sub("world war ", text)
    text = plain_numbers(_LOOSE_PREFIX.sub(_close_prefix, _OTHERWISE.sub("not", text)))
    text = text.replace("-", "−") if _FORMULA.search(text) else _MINUS.sub("−", text).replace(" - ", ", ")
    tokens = re.findall(_ASCII_TOKEN if text.replace("−", "").isascii() else _TOKEN, text)
    has_asides = not re.search(r"\w\(", text)  # "Iron(III)" has none
    words, part, depth = [], 0, 0
    for at, token in enumerate(tokens):
        if token in "([)]":
            depth, part = max(0, depth + (1 if token in "([" else -1)), part + 1
        elif token in _BREAKS:
            part += 1
        elif (bare := fold(token)) and (
            token in _SIGNS or len(token) > 1 or token.isalnum() or _is_sign(token)
        ):
            joins = token in "+=>" and _joins_words(tokens, at, text)
            part += joins or bare in CONJUNCTIONS
            bare = _figures(NUMERALS.get(bare, bare).replace("−", "-"))
            unspaced = not bare.isascii() and bool(re.match(f"[{UNSPACED}]", bare))
            exact = not unspaced and (len(bare) == 1 or any(map(str.isdigit, bare)))
            words.append(Word(bare, token, joins, part, has_asides and depth > 0, 0, exact, unspaced))
    return words


def _close_prefix(found: re.Match[str]) -> str:
    """The "un" of "un-supervised" must not pass for an article."""
    prefix, gap, rest = found.groups()
    attached = gap == "-" or (prefix in ("un", "de", "di") and frequency(prefix + rest))
    return prefix + rest if attached else found[0]


def _is_sign(token: str) -> bool:
    """A picture, or a vowel or tone mark of Thai and its neighbours."""
    return (unicodedata.category(token) == "So" and token != "°") or "\u0e00" <= token <= "\u17ff"


def _joins_words(tokens: list[str], at: int, text: str) -> bool:
    """Whether a sign stands for "and" or "is", as in "fog = entropy"."""
    around = tokens[max(0, at - 1) : at] + tokens[at + 1 : at + 2]
    if tokens[at] == ">":
        return around[:1] in (["-"], ["−"], ["="])  # an arrow
    attached = len(around) == 2 and f"{around[0]}{tokens[at]} " in text
    return len(around) == 2 and not attached and all(len(word) > 2 and word.isalpha() for word in around)


def _figures(word: str) -> str:
    """Digits of any script as 0 to 9, and a day or month without its leading zero."""
    if not word.isdecimal():
        return word
    figures = "".join(str(unicodedata.decimal(digit)) for digit in word)
    return figures[1] if len(figures) == 2 and figures[0] == "0" else figures


def _replace(text: str, table: dict[str, str]) -> str:
    # Far quicker than str.translate on the text of a whole palace.
    if not text.isascii():
        for old, new in table.items():
            text = text.replace(old, new)
    return text
