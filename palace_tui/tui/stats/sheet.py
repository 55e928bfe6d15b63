"""Lays out a page of stats: its sentences, a calendar, its plots, then its details, which scroll."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import zip_longest
from math import ceil

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var

from palace_tui.model.days import DAYS_IN_WEEK
from palace_tui.reports.workload import monday_of
from palace_tui.tui import themes
from palace_tui.tui.stats.pages import DailyAnswers, Page
from palace_tui.tui.stats.plot import FAINT, GOOD, Plot
from palace_tui.tui.widgets.lines import Lines
from palace_tui.tui.widgets.prose import Paragraph, Prose

_SHADES = "░▒▓█"
_WEEKDAY_WIDTH = 4
_DAY_WIDTH = 3


class StatsSheet(VerticalScroll, can_focus=False):
    # It updates even for an equal page, because the layout also depends on the screen's height.
    page: var[Page | None] = var(None, init=False, always_update=True)

    def __init__(self, ascii_only: bool) -> None:
        super().__init__()
        self._lead = Prose(tight=True)
        self._calendar = Calendar()
        self._plots = (Plot(ascii_only), Plot(ascii_only))
        self._plot_area = Vertical(*self._plots, id="plots")
        self._details = Prose(tight=True)
        self._detail_area = Vertical(self._details, id="details")

    def compose(self) -> ComposeResult:
        yield self._lead
        yield self._calendar
        yield self._plot_area
        yield self._detail_area

    def watch_page(self, before: Page | None, page: Page) -> None:
        headline = Paragraph(page.sentences[0], themes.HEADING)
        notes = [Paragraph(sentence, themes.NOTE) for sentence in page.sentences[1:]]
        if page.charts and self.screen.has_class("-short"):
            # The notes go below, so that the first plot is in view.
            self._lead.sections = (headline,)
            self._details.sections = (*notes, *page.details)
        else:
            self._lead.sections = (headline, *notes)
            self._details.sections = tuple(page.details)
        self._calendar.days = page.calendar
        for plot, chart in zip_longest(self._plots, page.charts):
            plot.chart = chart
        self._plot_area.display = bool(page.charts)
        self._detail_area.display = bool(self._details.sections)
        self._detail_area.set_class(not page.charts, "-alone")
        if before is None or before.title != page.title:
            self.scroll_home(animate=False, immediate=True)
            self._detail_area.scroll_home(animate=False, immediate=True)

    def scroll_screenfuls(self, screenfuls: int) -> None:
        """Scroll the whole sheet if it overflows, or else its details. One line stays in view."""
        part = self if self.max_scroll_y else self._detail_area
        part.scroll_relative(y=screenfuls * max(part.size.height - 1, 1), animate=False, immediate=True)


class Calendar(Lines):
    """The days studied, a column for each week, shaded by how much was answered."""

    LEGEND = Content.assemble("fewer ", (" ".join(_SHADES), GOOD), " more answers")

    days: var[DailyAnswers | None] = var(None)

    def watch_days(self, days: DailyAnswers | None) -> None:
        self.display = days is not None
        self.refresh_lines()

    def lines(self, width: int) -> list[Content]:
        if self.days is None:
            return []
        answers, last_day = self.days
        weeks = max((width - _WEEKDAY_WIDTH) // _DAY_WIDTH, 1)
        first_monday = monday_of(last_day) - DAYS_IN_WEEK * (weeks - 1)
        ranked = sorted(answers.values())
        months = _month_names(range(first_monday, last_day + 1, DAYS_IN_WEEK))
        lines = [Content.styled(" " * _WEEKDAY_WIDTH + months, themes.NOTE)]
        for first_day in range(first_monday, first_monday + DAYS_IN_WEEK):
            weekday = f"{date.fromordinal(first_day):%a}"[: _WEEKDAY_WIDTH - 1].ljust(_WEEKDAY_WIDTH)
            cells = [
                _day_cell(answers.get(day, 0), ranked) for day in range(first_day, last_day + 1, DAYS_IN_WEEK)
            ]
            lines.append(Content.assemble((weekday, themes.NOTE), *cells))
        return lines


def _day_cell(answers: int, ranked: Sequence[int]) -> tuple[str, str]:
    """Shade a day by its rank among all days, so that one very long day does not turn the others pale."""
    if not answers:
        return "·".ljust(_DAY_WIDTH), FAINT
    rank = bisect_right(ranked, answers)
    shade = _SHADES[ceil(len(_SHADES) * rank / len(ranked)) - 1]
    return (shade * 2).ljust(_DAY_WIDTH), GOOD


def _month_names(mondays: range) -> str:
    """Return a line in which each month's name stands over the week that holds its first day."""
    line = ""
    for column, monday in enumerate(mondays):
        sunday = date.fromordinal(monday + DAYS_IN_WEEK - 1)
        if sunday.day <= DAYS_IN_WEEK:
            name = f"{sunday:%b %Y}" if sunday.month == 1 else f"{sunday:%b}"
            line = line.ljust(column * _DAY_WIDTH) + name
    return line
