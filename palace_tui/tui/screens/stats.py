"""Progress you can see, a page at a time."""

import asyncio
import time
from enum import IntEnum
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content

from palace_tui.activities.drill import drill
from palace_tui.activities.stats_report import READINESS, Stats
from palace_tui.floorplan.drawing import Overlay
from palace_tui.model.errors import PalaceError, UsageError
from palace_tui.reports.readiness import BANDS, UNSEEN, heat_mark
from palace_tui.reports.workload import DAYS_AHEAD
from palace_tui.tui.screens.base import PalaceScreen
from palace_tui.tui.screens.dialogs import TextDialog
from palace_tui.tui.screens.sitting import start_sitting
from palace_tui.tui.stats import calendar, pages
from palace_tui.tui.stats.readiness import ReadinessTable
from palace_tui.tui.stats.sheet import StatsSheet
from palace_tui.tui.stats.tabs import PageTabs
from palace_tui.tui.themes import STATE_STYLES
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import HELP_KEY, Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView

Tab = IntEnum("Tab", "RECALL DAYS LOAD RETENTION WALKS SCORES STATION MIX_UPS", start=0)

_UP_AND_DOWN = {
    Tab.RECALL: "Room",
    Tab.DAYS: "Month",
    Tab.SCORES: "Scroll",
    Tab.STATION: "Station",
    Tab.MIX_UPS: "Scroll",
}
_EXTRA_KEYS = {
    Tab.STATION: [Key("g", "Go to", "screen.choose_station"), Key("Space", "More", "screen.scroll_by(1)")],
    Tab.MIX_UPS: [Key("x", "Drill", "screen.drill")],
}
_WORK, _REST = 0.02, 0.002  # seconds of the survey, then for keys and drawing
_TABLE_ROWS = 4


class StatsScreen(PalaceScreen):
    HELP = (
        "Recall and readiness are the memory model's estimates, and speak of the concepts, not of their "
        "order. Retention shows how far to trust them. Click a station on the plan for its curve."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l,tab", "turn(1)", "The next page (or Tab)", key_display="→"),
        Binding("left,h,shift+tab", "turn(-1)", "The page before", key_display="←"),
        Binding("1", "open(0)", "Go to that page", key_display=f"1-{len(Tab)}"),
        *(Binding(str(tab + 1), f"open({tab})") for tab in range(1, len(Tab))),
        Binding("down,j", "step(1)", "Another room, month, station", key_display="↑ ↓"),
        Binding("up,k", "step(-1)"),
        Binding("space,pagedown", "scroll_by(1)", "Scroll on (PgUp goes back)", key_display="Space"),
        Binding("pageup", "scroll_by(-1)"),
        Binding("g", "choose_station", "A station's curve"),
        Binding("x", "drill", "Drill your mix-ups"),
        Binding("escape,q,backspace", "dismiss", "Back", key_display="Esc"),
    ]

    def __init__(self, here: int) -> None:
        super().__init__()
        self.here = here
        self.tab = Tab.RECALL
        self._tabs = PageTabs([tab.name.capitalize().replace("_", "-") for tab in Tab])
        self._plan, self._table = PlanView(self.app.drawing), ReadinessTable()
        self._frame, self._sheet, self._footer = Frame(), StatsSheet(), KeyBar(classes="footer")
        self._stats = Stats(self.study)
        self._last_day = self._stats.learner.today
        self._waiting = ""
        """What the pages that need the survey say until it is done."""
        self._stale = True

    def compose(self) -> ComposeResult:
        yield from (self._tabs, self._plan)
        with self._frame:
            yield from (self._table, self._sheet)
        yield self._footer

    def on_resize(self) -> None:
        self.call_next(self.refresh_from_study)  # the table's rows depend on the height

    def read_study(self) -> None:
        if self._stale:
            self._stats, self._stale, self._waiting = Stats(self.study), False, "Reading your answers"
            self.run_worker(self._survey(), exclusive=True)
        self.set_class(self.tab is Tab.RECALL, "-recall")
        self._tabs.show(self.tab)
        self._footer.keys = tuple(self._keys())
        if self.tab is Tab.RECALL:
            self._draw_recall()
            return
        page = self._page()
        answers = self._stats.days.answers if self.tab is Tab.DAYS and page.charts else {}
        self._frame.heading = page.title
        self._frame.border_subtitle = calendar.LEGEND if answers else ""
        self._sheet.show(page, self.study.library.settings.ascii, answers, self._last_day)

    def on_plan_view_clicked(self, event: PlanView.Clicked) -> None:
        if event.station is not None:
            self.here, self.tab = event.station, Tab.STATION
        elif event.room:
            self.here = self.study.palace.find_room(event.room).numbers[0]
        self.refresh_from_study()

    def action_open(self, index: int) -> None:
        self.tab = Tab(index)
        self.read_study()

    def action_turn(self, step: int) -> None:
        self.action_open((self.tab + step) % len(Tab))

    def action_step(self, step: int) -> None:
        palace, today = self.study.palace, self._stats.learner.today
        if self.tab is Tab.RECALL:
            numbers = palace.room_of(self.here).numbers
            beyond = numbers.stop if step > 0 else numbers.start - 1
            if palace.start <= beyond <= palace.end:
                self.here = palace.room_of(beyond).numbers[0]
        elif self.tab is Tab.STATION:
            self.here = min(max(self.here + step, palace.start), palace.end)
        elif self.tab is Tab.DAYS:
            if min(self._stats.days.answers, default=today) <= self._last_day + 28 * step <= today:
                self._last_day += 28 * step
        else:
            self.action_scroll_by(step)
        self.read_study()

    def action_scroll_by(self, step: int) -> None:
        self._sheet.scroll_by(step)

    def action_choose_station(self) -> None:
        palace = self.study.palace

        def use(text: str | None) -> None:
            with self.app.reporting_errors():
                if text and (not text.isdecimal() or len(text) > 9):
                    raise UsageError(f"{text!r} is not a station's number. Press g to try again.")
                if text:
                    self.here = palace.station(int(text)).number
                    self.action_open(Tab.STATION)

        self.app.push_screen(
            TextDialog("A station's curve", f"Which, from {palace.start} to {palace.end}?"), use
        )

    def action_drill(self) -> None:
        self.workers.cancel_node(self)
        self._stale = True
        start_sitting(self.app, drill)

    async def _survey(self) -> None:
        """Takes turns with the screen on its thread, which is the one that may use the journal."""
        turn_ends = time.monotonic() + _WORK
        try:
            for share in self._stats.survey():
                if time.monotonic() > turn_ends:
                    self._wait_with(f"Reading your answers: {share:.0%}")
                    await asyncio.sleep(_REST)
                    turn_ends = time.monotonic() + _WORK
        except PalaceError as error:
            self._wait_with(str(error))
        else:
            self._wait_with("")

    def _wait_with(self, text: str) -> None:
        before, self._waiting = self._waiting, text
        if text != before and self.tab in (Tab.DAYS, Tab.LOAD, Tab.RETENTION):
            self.refresh_from_study()

    def _page(self) -> pages.Page:
        stats = self._stats
        if self.tab is Tab.STATION:
            return pages.station_page(stats, self.here)
        if self.tab is Tab.LOAD and len(stats.load) == DAYS_AHEAD:
            return pages.load_page(stats)
        if self._waiting and self.tab in (Tab.DAYS, Tab.LOAD, Tab.RETENTION):
            return pages.Page(self.tab.name.capitalize(), [self._waiting, "The other pages are ready."])
        if self.tab is Tab.DAYS:
            return pages.days_page(stats, self._last_day)
        return {
            Tab.RETENTION: pages.retention_page,
            Tab.WALKS: pages.walks_page,
            Tab.SCORES: pages.scores_page,
            Tab.MIX_UPS: pages.mix_ups_page,
        }[self.tab](stats)

    def _draw_recall(self) -> None:
        stats, ascii_only = self._stats, self.study.library.settings.ascii
        room = stats.learner.palace.room_of(self.here)
        overlay = Overlay(partial(heat_mark, stats.learner, ascii_only), room.id)
        self._plan.show(overlay)
        spare = self.app.size.height - (3 if self.is_small else 4 + self.app.drawing.height)
        self._table.show(stats.route, stats.rooms, overlay, max(spare, _TABLE_ROWS))
        legend = Content("  ").join(
            Content.assemble((band.mark(ascii_only), STATE_STYLES[band.tone]), f" {band.label}")
            for band in (*BANDS, UNSEEN)
        )
        self._frame.heading = "Model's estimate for the concepts" if self.is_small else READINESS
        self._frame.border_subtitle = legend

    def _keys(self) -> list[Key]:
        keys = [Key("←→", "Page", "screen.turn(1)")]
        if not self.has_class("-narrow"):
            if label := _UP_AND_DOWN.get(self.tab, "Scroll" * self.is_small):
                keys.append(Key("↑↓", label, "screen.step(1)"))
            keys += _EXTRA_KEYS.get(self.tab, [])
        return [*keys, Key("Esc", "Back", "screen.dismiss"), HELP_KEY]
