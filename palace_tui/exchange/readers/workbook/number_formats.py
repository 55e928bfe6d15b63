"""Show a workbook's number as its format says: as money, a fraction, a date, an elapsed time and so on."""

import re
from datetime import date
from enum import Enum, auto
from functools import lru_cache
from math import floor

from xlfmt import format_value

_ISO_DATE = "yyyy-mm-dd"
_BUILT_IN = {
    # These dates look different in each country, and the file does not say how.
    **dict.fromkeys((14, *range(27, 32), 34, 35, 36, *range(50, 59)), _ISO_DATE),
    22: f"{_ISO_DATE} hh:mm",
    32: "h:mm",
    33: "h:mm:ss",
    # openpyxl lists these two without some of their signs.
    44: '"$"#,##0.00;("$"#,##0.00);"$"-',
    47: "mm:ss.0",
}

_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_DOT_OR_LITERAL = re.compile(rf"{_LITERAL}|(?P<dot>\.)(?!0)")
_YEAR_OR_LITERAL = re.compile(rf"(?i){_LITERAL}|(?P<year>y+)")
_ELAPSED_TIME = re.compile(r"(?i)\[[hms]+\]")
_NUMBER_AND_BARE_UNIT = re.compile(r"(?P<number>[#0,.]+)(?P<unit> ?[A-Za-z/]+)")
_DAY_MONTH_OR_YEAR = re.compile("(?i)[dy]|mmm")
_YEAR_OF_ERA = re.compile("(?i)g+e|bb")
_NAME_OF_DAY_OR_MONTH = re.compile("(?i)ddd|mmm|aaa")
_LOCALE = re.compile(r"\[\$-([^\]]+)\]")
_ENGLISH = re.compile("(?i).*09|en(-.*)?")

_DAY_ZERO = date(1899, 12, 30).toordinal()
_FIRST_GREGORIAN_DAY = date(1582, 10, 15).toordinal()
_MARCH_1900 = 61
"""The number of the first day on which all programs agree. Excel has a 29 February before it."""
_YEARS_OF_EVERY_KIND = range(2000, 2028)
"""Among them, each date falls on each day of the week."""


class Calendar(Enum):
    """How a workbook numbers its days."""

    EXCEL = auto()
    """Excel stops at 1900. Google Sheets counts on below zero, in the Gregorian calendar."""
    LIBREOFFICE = auto()
    """It too counts below zero, but in the Julian calendar before 1582."""
    FROM_1904 = auto()


def shown_number(value: str, format_id: int, custom_format: str, calendar: Calendar) -> str:
    """Return the text that a sheet shows for a stored number. One that it would hide is given plainly."""
    number = float(value)
    if format_id and (code := _format_code(format_id, custom_format)):
        try:
            shown = " ".join(_formatted(number, code, calendar).split())
        except (ArithmeticError, LookupError, ValueError):
            shown = ""
        if shown.strip("#"):
            return shown
    return value if value.isdigit() else f"{number:.15G}"  # Excel keeps 15 digits.


def _formatted(number: float, code: str, calendar: Calendar) -> str:
    if number < 0 and _ELAPSED_TIME.search(code):
        return f"-{format_value(-number, code)}"
    is_early = number < (_MARCH_1900 if calendar is Calendar.LIBREOFFICE else 0)
    if is_early and calendar is not Calendar.FROM_1904 and _DAY_MONTH_OR_YEAR.search(_signs(code)):
        return _early_date(number, code, calendar)
    return str(format_value(number, code, calendar is Calendar.FROM_1904))


def _early_date(number: float, code: str, calendar: Calendar) -> str:
    """Return a date from before 1900. xlfmt shows none, so it is given a like day, and the year as text."""
    whole_days = floor(number)
    gregorian = date.fromordinal(_DAY_ZERO + whole_days)
    year, month, day = gregorian.year, gregorian.month, gregorian.day
    if calendar is Calendar.LIBREOFFICE and gregorian.toordinal() < _FIRST_GREGORIAN_DAY:
        year, month, day = _in_julian_calendar(gregorian)
    years = _YEARS_OF_EVERY_KIND[::4] if (month, day) == (2, 29) else _YEARS_OF_EVERY_KIND
    candidates = (date(each, month, day) for each in years)
    like_day = next(each for each in candidates if each.weekday() == gregorian.weekday())

    def with_year(found: re.Match[str]) -> str:
        if not found["year"]:
            return found[0]
        return f'"{year:04}"' if len(found["year"]) > len("yy") else f'"{year % 100:02}"'

    like_number = like_day.toordinal() - _DAY_ZERO + number - whole_days
    return str(format_value(like_number, _YEAR_OR_LITERAL.sub(with_year, code)))


def _in_julian_calendar(day: date) -> tuple[int, int, int]:
    """Return a day's year, month and day of the month, in the calendar where every fourth year is leap."""
    first_day, days_in_four_years = -1, 1461  # as Python numbers days, 1 January of the year 1
    fours, rest = divmod(day.toordinal() - first_day, days_in_four_years)
    alike = date.fromordinal(1 + rest)  # The two calendars have the same first four years.
    return 4 * fours + alike.year, alike.month, alike.day


@lru_cache(maxsize=1024)
def _format_code(format_id: int, custom_format: str) -> str:
    """Return a format's code in a form that xlfmt shows rightly, or "" if it leaves a number as it is."""
    code = custom_format or _built_in(format_id)
    if code.casefold() in ("general", "@"):
        return ""
    signs = _signs(code)
    if _YEAR_OF_ERA.search(signs) or (_NAME_OF_DAY_OR_MONTH.search(signs) and _is_foreign(code)):
        return f"{_ISO_DATE} hh:mm" if "h" in signs else _ISO_DATE
    if unquoted := _NUMBER_AND_BARE_UNIT.fullmatch(code):  # xlfmt would take the unit for a date.
        return f'{unquoted["number"]}"{unquoted["unit"]}"'
    if _DAY_MONTH_OR_YEAR.search(signs) or "h" in signs:
        # xlfmt drops a bare dot, as in dd.mm.yy.
        return _DOT_OR_LITERAL.sub(lambda found: r"\." if found["dot"] else found[0], code)
    return _LOCALE.sub("", code)  # xlfmt takes a bare locale for a dollar sign.


def _signs(code: str) -> str:
    """Return a format's code less the text that it shows as it is."""
    return re.sub(_LITERAL, "", code).casefold().replace("general", "")


def _built_in(format_id: int) -> str:
    # openpyxl is slow to load, and most workbooks format no number.
    from openpyxl.styles.numbers import BUILTIN_FORMATS

    return _BUILT_IN.get(format_id) or BUILTIN_FORMATS.get(format_id, "")


def _is_foreign(code: str) -> bool:
    """Return whether a format names months in a language other than English, or in that of the computer."""
    locale = _LOCALE.search(code)
    return locale is not None and not _ENGLISH.fullmatch(locale[1])
