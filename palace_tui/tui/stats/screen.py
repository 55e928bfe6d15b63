"""The stats screen, which shows the learner's progress a page at a time."""

import asyncio
import time
from functools import partial
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.reactive import var

from palace_tui.activities.overlay import drawing_of
from palace_tui.activities.stats_report import READINESS_TITLE, Stats
from palace_tui.floorplan.drawing import Overlay
from palace_tui.keyboard import digit_keys
from palace_tui.model.commands import Command
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.model.text import MOST_DIGITS
from palace_tui.reports.readiness import BANDS, UNSEEN, heat_mark
from palace_tui.reports.workload import DAYS_AHEAD
from palace_tui.tui.screens.base import PalaceScreen
from palace_tui.tui.screens.launch import launch
from palace_tui.tui.stats import pages
from palace_tui.tui.stats.readiness import ReadinessRows, ReadinessTable
from palace_tui.tui.stats.sheet import Calendar, StatsSheet
from palace_tui.tui.stats.tabs import PageTabs, Tab
from palace_tui.tui.themes import STATE_STYLES
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import HELP_KEY, Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView

_SCROLL = Key("↑↓", "Scroll", "screen.step(1)")
_KEYS_OF_PAGE = {
    Tab.RECALL: [Key("↑↓", "Room", "screen.step(1)")],
    Tab.DAYS: [Key("↑↓", "Month", "screen.step(1)")],
    Tab.SCORES: [_SCROLL],
    Tab.STATION: [
        Key("↑↓", "Station", "screen.step(1)"),
        Key("g", "Go to", "screen.choose_station"),
        Key("Space", "More", "screen.scroll_by(1)"),
    ],
    Tab.MIX_UPS: [_SCROLL, Key("x", "Drill", "screen.drill")],
}
_TABS_THAT_NEED_SURVEY = (Tab.DAYS, Tab.LOAD, Tab.RETENTION)
_SECONDS_OF_WORK = 0.02
_SECONDS_OF_REST = 0.002
_FEWEST_TABLE_LINES = 4
_FOUR_WEEKS = 28


class StatsScreen(PalaceScreen):
    CSS_PATH = "stats.tcss"
    HELP = (
        "Recall and readiness are the memory model's estimates, and speak of the concepts, not of their "
        "order. Retention shows how far to trust them. Click a station on the plan for its curve."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l,tab", "turn(1)", "The next page (or Tab)", key_display="→"),
        Binding("left,h,shift+tab", "turn(-1)", "The page before", key_display="←"),
        Binding(digit_keys(1), "open(1)", "Go to that page", key_display=f"1-{len(Tab)}"),
        *(Binding(digit_keys(digit), f"open({digit})") for digit in range(2, len(Tab) + 1)),
        Binding("down,j", "step(1)", "Another room, month, station", key_display="↑ ↓"),
        Binding("up,k", "step(-1)"),
        Binding("space,pagedown", "scroll_by(1)", "Scroll on (PgUp goes back)", key_display="Space"),
        Binding("pageup", "scroll_by(-1)"),
        Binding("g", "choose_station", "A station's curve"),
        Binding("x", "drill", "Drill your mix-ups"),
        Binding("escape,q,backspace", "dismiss", "Back", key_display="Esc"),
    ]

    tab = var(Tab.RECALL, init=False)

    station = var(0, init=False)
    """The station whose curve is shown. Its room is the one that is selected on the plan."""

    last_day = var(0, init=False)
    """The day on which the calendar ends."""

    survey_status = var("", init=False)
    """What the pages that need the survey say in place of their figures. It is empty once that is done."""

    def __init__(self, station: int) -> None:
        super().__init__()
        self._ascii_only = self.study.library.settings.ascii
        self._stats = Stats(self.study)
        self._needs_survey = True
        self.set_reactive(StatsScreen.station, station)
        self.set_reactive(StatsScreen.last_day, self._stats.learner.today)
        self._plan = PlanView(drawing_of(self.study))
        self._frame = Frame()
        self._table = ReadinessTable()
        self._sheet = StatsSheet(self._ascii_only)
        self._footer = KeyBar(classes="footer")

    def compose(self) -> ComposeResult:
        yield PageTabs().data_bind(StatsScreen.tab)
        yield self._plan
        with self._frame:
            yield self._table
            yield self._sheet
        yield self._footer

    def watch_tab(self) -> None:
        self.update_or_report()

    def watch_station(self) -> None:
        self.update_or_report()

    def watch_last_day(self) -> None:
        self.update_or_report()

    def watch_survey_status(self) -> None:
        if self.tab in _TABS_THAT_NEED_SURVEY:
            self.update_or_report()

    def on_resize(self) -> None:
        self.call_next(self.update_or_report)  # The table's length depends on the height.

    @on(PageTabs.Clicked)
    def open_clicked_page(self, event: PageTabs.Clicked) -> None:
        self.tab = event.tab

    @on(PlanView.Clicked)
    def open_station_or_select_room(self, event: PlanView.Clicked) -> None:
        if event.station is not None:
            self._open_curve(event.station)
        elif event.room:
            self.station = self.study.palace.find_room(event.room).numbers[0]

    # Keys.

    def action_open(self, digit: int) -> None:
        self.tab = Tab(digit)

    def action_turn(self, step: int) -> None:
        tabs = list(Tab)
        self.tab = tabs[(tabs.index(self.tab) + step) % len(tabs)]

    def action_step(self, step: int) -> None:
        palace = self.study.palace
        match self.tab:
            case Tab.RECALL:
                self._step_room(step)
            case Tab.DAYS:
                self._step_month(step)
            case Tab.STATION:
                self.station = min(max(self.station + step, palace.start), palace.end)
            case _:
                self.action_scroll_by(step)

    def action_scroll_by(self, screenfuls: int) -> None:
        self._sheet.scroll_screenfuls(screenfuls)

    def action_choose_station(self) -> None:
        palace = self.study.palace
        self.ask(
            "A station's curve", f"Which, from {palace.start} to {palace.end}?", self._open_typed_station
        )

    def action_drill(self) -> None:
        self.workers.cancel_node(self)
        self._needs_survey = True  # A drill changes the figures.
        launch(self.app, Command.DRILL)

    def _step_room(self, step: int) -> None:
        palace = self.study.palace
        numbers = palace.room_of(self.station).numbers
        just_outside = numbers.stop if step > 0 else numbers.start - 1
        if palace.start <= just_outside <= palace.end:
            self.station = palace.room_of(just_outside).numbers[0]

    def _step_month(self, step: int) -> None:
        today = self._stats.learner.today
        first_day_studied = min(self._stats.days.answers, default=today)
        day = self.last_day + step * _FOUR_WEEKS
        if first_day_studied <= day <= today:
            self.last_day = day

    def _open_typed_station(self, text: str) -> None:
        if not text:
            return
        if not text.isdecimal() or len(text) > MOST_DIGITS:
            raise UsageError(f"{text!r} is not a station's number. Press g to try again.")
        self._open_curve(self.study.palace.station(int(text)).number)

    def _open_curve(self, number: int) -> None:
        self.station = number
        self.tab = Tab.STATION

    # The survey, which reads every answer.

    def _start_survey(self) -> None:
        self._stats = Stats(self.study)
        self._needs_survey = False
        self.survey_status = "Reading your answers"
        self._survey()

    @work(exclusive=True)
    async def _survey(self) -> None:
        """Run the survey, pausing for keys and drawing. A thread could not share the journal's connection."""
        rest_at = time.monotonic() + _SECONDS_OF_WORK
        try:
            for share in self._stats.survey():
                if time.monotonic() > rest_at:
                    self.survey_status = f"Reading your answers: {share:.0%}"
                    await asyncio.sleep(_SECONDS_OF_REST)
                    rest_at = time.monotonic() + _SECONDS_OF_WORK
        except PalaceError as error:
            self.survey_status = str(error)
        else:
            self.survey_status = ""

    # What is shown.

    def update_widgets(self) -> None:
        if self._needs_survey:
            self._start_survey()
        self.set_class(self.tab is Tab.RECALL, "-recall")
        self._footer.keys = self._footer_keys()
        if self.tab is Tab.RECALL:
            self._show_recall()
        else:
            page = self._page()
            self._frame.heading = page.title
            self._frame.border_subtitle = Calendar.LEGEND if page.calendar else ""
            self._sheet.page = page

    def _show_recall(self) -> None:
        stats = self._stats
        room = stats.learner.palace.room_of(self.station)
        overlay = Overlay(partial(heat_mark, stats.learner, self._ascii_only), room.id)
        self._plan.overlay = overlay
        self._table.rows = ReadinessRows(stats.route, stats.rooms, overlay, self._lines_for_table())
        self._frame.heading = "Model's estimate for the concepts" if self.is_small else READINESS_TITLE
        self._frame.border_subtitle = Content("  ").join(
            Content.assemble((band.mark(self._ascii_only), STATE_STYLES[band.tone]), f" {band.label}")
            for band in (*BANDS, UNSEEN)
        )

    def _lines_for_table(self) -> int:
        lines = self.app.size.height - 3  # less the tabs, the frame's top and the footer
        if not self.is_small:
            lines -= self._plan.drawing.height + 1  # and the plan, and the frame's foot
        return max(lines, _FEWEST_TABLE_LINES)

    def _page(self) -> pages.Page:
        stats = self._stats
        if self._is_waiting_for_survey():
            return pages.Page(self.tab.label, [self.survey_status, "The other pages are ready."])
        match self.tab:
            case Tab.DAYS:
                page = pages.days_page(stats, self.last_day)
            case Tab.LOAD:
                page = pages.load_page(stats)
            case Tab.RETENTION:
                page = pages.retention_page(stats)
            case Tab.WALKS:
                page = pages.walks_page(stats)
            case Tab.SCORES:
                page = pages.scores_page(stats)
            case Tab.STATION:
                page = pages.station_page(stats, self.station)
            case _:
                page = pages.mix_ups_page(stats)
        return page

    def _is_waiting_for_survey(self) -> bool:
        if self.tab is Tab.LOAD:  # The survey works the load out first.
            return len(self._stats.load) < DAYS_AHEAD
        return self.tab in _TABS_THAT_NEED_SURVEY and bool(self.survey_status)

    def _footer_keys(self) -> tuple[Key, ...]:
        page_keys = _KEYS_OF_PAGE.get(self.tab, [])
        if self.has_class("-narrow"):
            page_keys = []
        elif self.has_class("-short") and not page_keys:
            page_keys = [_SCROLL]
        return Key("←→", "Page", "screen.turn(1)"), *page_keys, Key("Esc", "Back", "screen.dismiss"), HELP_KEY
