"""The days studied, a column a week, shaded by how much was answered."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil

from textual.content import Content

from palace_tui.model.days import Day
from palace_tui.reports.workload import monday_of
from palace_tui.tui.widgets.prose import Lines

_SHADES = "░▒▓█"
_TONE, _MUTED, _FAINT = "$text-success", "$foreground 65%", "$foreground 35%"
_MARGIN, _PITCH = 4, 3

LEGEND = Content.assemble("fewer ", (" ".join(_SHADES), _TONE), " more answers")


class Calendar(Lines):
    _answers: Mapping[Day, int] = {}
    _last: Day = 0

    def show(self, answers: Mapping[Day, int], last: Day) -> None:
        self._answers, self._last = answers, last
        self.display = bool(answers)
        self.refresh_lines()

    def lines(self, width: int) -> list[Content]:
        if not self._answers:
            return []
        weeks = max((width - _MARGIN) // _PITCH, 1)
        mondays = range(monday_of(self._last) - 7 * (weeks - 1), self._last + 1, 7)
        amounts = sorted(self._answers.values())
        rows = [Content.styled(" " * _MARGIN + _months(mondays), _MUTED)]
        for weekday in range(7):
            name = f"{date.fromordinal(mondays[0] + weekday):%a}"[: _MARGIN - 1].ljust(_MARGIN)
            days = (monday + weekday for monday in mondays if monday + weekday <= self._last)
            rows.append(Content.assemble((name, _MUTED), *(self._cell(day, amounts) for day in days)))
        return rows

    def _cell(self, day: Day, amounts: Sequence[int]) -> tuple[str, str]:
        """Shaded by rank, so that one marathon does not turn every ordinary day pale."""
        if answers := self._answers.get(day):
            return _SHADES[
                ceil(len(_SHADES) * bisect_right(amounts, answers) / len(amounts)) - 1
            ] * 2 + " ", _TONE
        return "·  ", _FAINT


def _months(mondays: range) -> str:
    """Each name stands over the week that holds the month's first day."""
    line = ""
    for column, monday in enumerate(mondays):
        sunday = date.fromordinal(monday + 6)
        if sunday.day <= 7:
            line = line.ljust(column * _PITCH) + (f"{sunday:%b %Y}" if sunday.month == 1 else f"{sunday:%b}")
    return line
