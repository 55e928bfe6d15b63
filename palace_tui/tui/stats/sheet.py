"""Lays out a page of stats: its sentences, its plots, then its details, which scroll."""

from collections.abc import Mapping
from itertools import zip_longest

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from palace_tui.model.days import Day
from palace_tui.tui import themes
from palace_tui.tui.stats.calendar import Calendar
from palace_tui.tui.stats.pages import Page
from palace_tui.tui.stats.plot import Plot
from palace_tui.tui.widgets.prose import Paragraph, Prose


class StatsSheet(VerticalScroll, can_focus=False):
    """On a short terminal each plot takes a screenful, and the whole sheet scrolls instead."""

    SCOPED_CSS = False  # some rules depend on the screen's classes
    DEFAULT_CSS = """
    StatsSheet Calendar, StatsSheet Plot, StatsSheet #details { margin-top: 1; }
    StatsSheet #plots { layout: horizontal; min-height: 7; }
    StatsSheet #details { height: auto; max-height: 5; overflow-y: auto; }
    .-tall StatsSheet #plots, .-narrow StatsSheet #plots { layout: vertical; }
    .-tall StatsSheet #details { max-height: 9; }
    StatsSheet #details.-alone { height: 1fr; max-height: 100%; }
    .-short StatsSheet Calendar, .-short StatsSheet Plot { margin-top: 0; }
    .-short StatsSheet Plot { height: 67vh; }
    .-short StatsSheet #plots, .-short StatsSheet #details, .-short StatsSheet #details.-alone {
        height: auto;
        max-height: 9999;
        margin-top: 0;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._lead, self._calendar, self._plots = Prose(tight=True), Calendar(), (Plot(), Plot())
        self._gallery = Vertical(*self._plots, id="plots")
        self._list = Prose(tight=True)
        self._details = Vertical(self._list, id="details")
        self._title = ""

    def compose(self) -> ComposeResult:
        yield from (self._lead, self._calendar, self._gallery, self._details)

    def show(self, page: Page, ascii_only: bool, answers: Mapping[Day, int], last_day: Day) -> None:
        """With `answers`, a calendar that ends on `last_day` comes before the plots."""
        headline, *rest = page.sentences
        notes, details = [Paragraph(sentence, themes.NOTE) for sentence in rest], list(page.details)
        if page.charts and self.screen.has_class("-short"):
            notes, details = [], [*notes, *details]
        self._lead.sections = (Paragraph(headline, themes.HEADING), *notes)
        self._calendar.show(answers, last_day)
        for plot, chart in zip_longest(self._plots, page.charts):
            plot.show(chart, ascii_only)
        self._gallery.display = bool(page.charts)
        self._list.sections = tuple(details)
        self._details.display = bool(details)
        self._details.set_class(not page.charts, "-alone")
        if page.title != self._title:
            self._title = page.title
            for part in (self, self._details):
                part.scroll_home(animate=False, immediate=True)

    def scroll_by(self, step: int) -> None:
        """Nearly a screenful, in whichever part has more to show."""
        part = self if self.max_scroll_y else self._details
        part.scroll_relative(y=step * max(part.size.height - 1, 1), animate=False, immediate=True)
