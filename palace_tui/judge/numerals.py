"""One way to write each number: VIII, eight, eighth and 8th are all "8"."""

import re

from palace_tui.judge.vocabulary import MONTHS

_CARDINALS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_TENS = "thirty forty fifty sixty seventy eighty ninety"
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")

NUMERALS = {
    **{word: str(n) for names in (_CARDINALS, _ORDINALS) for n, word in enumerate(names.split())},
    **{word: str(10 * n) for n, word in enumerate(_TENS.split(), 3)},
    # Higher ones (LI, MIX, CD) are more often words, and are matched letter for letter.
    **{"x" * (n // 10) + _ROMAN_UNITS[n % 10]: str(n) for n in range(1, 40)},
    **{f"{n}{ending}": str(n) for n in range(1, 101) for ending in ("st", "nd", "rd", "th", "er", "eme")},
    **dict.fromkeys(("premier", "premiere", "ier", "primero", "primera", "erste", "erster"), "1"),
    "plus": "+",
    "minus": "-",
    "percent": "%",
}

_COMPOUND = re.compile(rf"\b(twenty|{_TENS.replace(' ', '|')})[ -]([a-z]+)")
_NOTE = re.compile(r"\b([a-g])[ -](sharp|flat)\b")
_HAN_DIGITS = "零一二三四五六七八九"
_HAN = re.compile(f"([{_HAN_DIGITS}]?)十([{_HAN_DIGITS}]?)|[{_HAN_DIGITS}]{{3,}}|[{_HAN_DIGITS}]")
_POWER = re.compile(r"(?<=[a-z])\^(?=\d)")  # x² has been tidied to x2
_BARE_POINT = re.compile(r"(?<![\w.)])\.(?=\d)")
_THOUSANDS = re.compile(r"\b\d{1,3}(?:(?:,\d{3})+|(?: \d{3}){2,}| 000)\b")
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9}
_SCALED = re.compile(r"\b(\d{1,3}(?:\.\d{1,3})?|[a-z]+)(?:[ -](hundred|thousand|[mb]illion)|(?<=\d\d)(k))\b")
_DOTTED_DATE = re.compile(r"\b(\d\d?)\.(\d\d?)\.(\d{4})\b")
_ISO_DATE = re.compile(r"\b(\d{4})-([01]?\d)-([0-3]?\d)\b")
_SHORT_RANGE = re.compile(r"\b(\d\d)(\d\d)-(\d\d)\b(?!-)")
_DECIMAL_COMMA = re.compile(r"(?<![\d,])(\d+),(\d+)(?![\d,])")


def plain_numbers(text: str) -> str:
    """Rewrites the numbers and signs that span several words: "twenty-one", "1,000", "1914-18", "F sharp"."""
    text = _NOTE.sub(lambda found: found[1] + ("#" if found[2] == "sharp" else "♭"), text)
    text = _ISO_DATE.sub(_date, _DOTTED_DATE.sub(r"\1/\2/\3", text))
    text = _BARE_POINT.sub("0.", _POWER.sub("", text))
    text = _COMPOUND.sub(_compound, _HAN.sub(_han, text))
    text = _THOUSANDS.sub(lambda found: re.sub("[, ]", "", found[0]), text)
    text = _SHORT_RANGE.sub(_range, _SCALED.sub(_scaled, text))
    return _DECIMAL_COMMA.sub(
        lambda found: found[0] if len(found[2]) == 4 else f"{found[1]}.{found[2]}", text
    )


def _compound(found: re.Match[str]) -> str:
    unit = NUMERALS.get(found[2], "")
    return NUMERALS[found[1]][0] + unit if len(unit) == 1 and unit.isdigit() else found[0]


def _scaled(found: re.Match[str]) -> str:
    count = NUMERALS.get(found[1], found[1])
    return str(round(float(count) * _SCALES[found[2] or found[3]])) if count[0].isdigit() else found[0]


def _date(found: re.Match[str]) -> str:
    month = next((name for name, number in MONTHS.items() if int(number) == int(found[2])), None)
    return f"{found[3]} {month} {found[1]}" if month else found[0]


def _han(found: re.Match[str]) -> str:
    digits = (found[1] or "一") + (found[2] or "零") if "十" in found[0] else found[0]
    return " " + "".join(str(_HAN_DIGITS.index(digit)) for digit in digits)


def _range(found: re.Match[str]) -> str:
    century, start, end = found.groups()
    return f"{century}{start}-{century}{end}" if end > start else found[0]
