"""The home screen: the floor plan, the landing, and in a large window a preview of the selected room."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Container
from textual.content import Content

from palace_tui.activities.landing import landing_title
from palace_tui.activities.overlay import drawing_of, progress_overlay, signs_in_use
from palace_tui.floorplan.drawing import Drawing, Overlay
from palace_tui.model.commands import Command
from palace_tui.model.palace import Palace, Room
from palace_tui.model.progress import Depth
from palace_tui.tui import themes
from palace_tui.tui.actions import Place, bindings_in
from palace_tui.tui.screens.landing_text import landing_text, opening_text, thread_text
from palace_tui.tui.screens.palace_choices import PalaceChoicesScreen
from palace_tui.tui.screens.schematic_layout import (
    Layout,
    Preview,
    layout_with_list,
    layout_with_plan,
    space_for_plan,
)
from palace_tui.tui.widgets.key_bar import HELP_KEY, MENU_KEY, Key, KeyBar
from palace_tui.tui.widgets.landing import LandingPanel
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.room_facts import (
    MARKS_EXPLAINED,
    Heading,
    legend,
    state_counts,
    station_range,
    subject_of,
)
from palace_tui.tui.widgets.rooms import Position, RoomList

if TYPE_CHECKING:
    from palace_tui.activities.outlook import Outlook
    from palace_tui.activities.waiting import Survey
    from palace_tui.tui.widgets.room_preview import RoomPreview

_SURVEY = "survey"

_TODAY = Key("Space", "Today", "screen.start('TODAY')")
_STEP_IN = Key("Enter", "Step in", "screen.step_in")
_CHOOSE = Key("Enter", "Choose", "screen.choose_step")
_STATS = Key("s", "Stats", "app.stats")
_QUIT = Key("q", "Quit", "app.quit")


class SchematicScreen(PalaceChoicesScreen):
    """The keys are the plan's, unless the landing has the focus."""

    CSS_PATH = "schematic.tcss"
    HELP = MARKS_EXPLAINED
    PLACE = Place.SCHEMATIC
    BINDINGS: ClassVar[list[BindingType]] = bindings_in(PLACE)

    def __init__(self) -> None:
        super().__init__()
        self._drawn: tuple[Palace, tuple[int, int], Drawing] | None = None
        self._heading = Heading(id="heading")
        self._plan = PlanView(self.drawing)
        self._rooms = RoomList()
        self._landing = LandingPanel()
        self._panes = Container(self._landing, id="panes")
        self._preview: RoomPreview | None = None
        self._footer = KeyBar(classes="footer")
        self._overlay = Overlay()
        self._outlook: Outlook | None = None
        self._survey: Survey | None = None
        self._surveyed_for: Outlook | None = None
        self._arranged_for = self.app.size
        self._arrangement = self._arrange()

    @property
    def drawing(self) -> Drawing:
        """The plan of the palace in use. It is drawn again only for another palace, name or window."""
        palace = self.study.palace
        space = (0, 0) if self.is_small else space_for_plan(self.app.size.width, self._rows_to_share)
        if self._drawn is None or self._drawn[0] is not palace or self._drawn[1] != space:
            self._drawn = palace, space, drawing_of(self.study, space)
        return self._drawn[2]

    @property
    def menu_title(self) -> str:
        return self.study.palace.title

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._plan
        yield self._rooms
        yield self._panes
        yield self._footer

    # Sharing out the window.

    @property
    def _rows_to_share(self) -> int:
        """All the rows but the footer's and the heading's. A short window has no heading."""
        return max(self.app.size.height - (1 if self.has_class("-short") else 2), 0)

    @property
    def _has_preview(self) -> bool:
        return self._arrangement.preview is not Preview.NONE

    def on_resize(self) -> None:
        if self.app.size != self._arranged_for:
            self.call_later(self.update_or_report)  # after the base class has marked the new size

    def _arrange(self) -> Layout:
        if self.is_small:
            layout = layout_with_list(self._rows_to_share, len(self.study.palace.rooms))
        else:
            layout = layout_with_plan(self.app.size.width, self._rows_to_share, self.drawing.height)
        self._plan.styles.height = self._rooms.styles.height = layout.plan_rows
        self._landing.styles.height = layout.landing_rows
        for place in Preview:  # restyling before the screen is mounted would slow the start
            self._panes.set_class(place is layout.preview, place, update=self.is_mounted)
        self._arranged_for = self.app.size
        return layout

    def _add_preview(self) -> None:
        from palace_tui.tui.widgets.room_preview import RoomPreview  # the first paint does not wait for it

        if not self._preview:
            self._preview = RoomPreview(self._overlay)
            self._panes.mount(self._preview)

    # Showing the study.

    def update_widgets(self) -> None:
        self._arrangement = self._arrange()
        self._update_progress()
        if not self._outlook:
            self.call_after_refresh(self._look_ahead)
        self._update_footer()
        if self._has_preview and not self._preview:
            self.call_after_refresh(self._add_preview)
        if self.study.state.set_aside:
            self.call_after_refresh(self.ask_about_edits)

    def update_position(self) -> None:
        room, here = self.room, self.app.here
        selected = "" if self.focused else room.id
        self._plan.overlay = self._overlay._replace(room=selected, here=here)
        self._plan.drawing = self.drawing
        ticked, failed = self._overlay.ticked, self._overlay.failed
        position = Position(self.study.learner(), self.app.review, here, self.app.weak_facts, ticked, failed)
        self._rooms.position = position
        self._landing.position = None if self.is_small else position
        if not self._has_preview:
            name = Content.styled(room.name, themes.HEADING)
            self._heading.ends = (
                _with_note(name, subject_of(room)),
                Content.styled(station_range(room), themes.NOTE),
            )
        elif self._preview:
            self._preview.show(self._overlay)

    def _look_ahead(self) -> None:
        from palace_tui.activities.outlook import outlook  # the first paint does not wait for the advice

        with self.app.reporting_errors():
            self._outlook = self._outlook or outlook(self.study)
            self._update_progress()

    def _update_progress(self) -> None:
        app = self.app
        if self._outlook:
            self._outlook = self._outlook.up_to_date(self.study)
            app.review, app.weak_facts = self._outlook.review, self._outlook.weak_facts
        self._overlay = progress_overlay(self.study, app.review, app.weak_facts)._replace(
            lit=app.lit_stations
        )
        self.update_position()
        self._update_titles()
        if self._outlook is not self._surveyed_for:
            self._survey = None
            self._look_around()
        self._update_landing()

    def on_screen_resume(self) -> None:
        if self._survey:  # the list of palaces or a file on it may have changed
            self._look_around()

    def _look_around(self) -> None:
        self._surveyed_for = self._outlook
        self.workers.cancel_group(self, _SURVEY)
        if self._outlook and self._outlook.look_around:
            self._take_survey(self._outlook.look_around)

    @work(group=_SURVEY)
    async def _take_survey(self, look_around: Callable[[], "Survey"]) -> None:
        with self.app.reporting_errors():
            self._survey = self.app.survey = await asyncio.to_thread(look_around)
            if self.is_active:  # a sitting may have taken the study to another palace
                self._update_landing()

    def _update_landing(self) -> None:
        outlook = self._outlook
        if self.app.thread:
            self._landing.text = thread_text(self.app.thread)
        elif outlook and (self._survey or not outlook.look_around):
            self._landing.text = landing_text(self.study, outlook, self.menu_keys(), self._survey)
        else:
            self._landing.text = opening_text(self.study)

    def _update_titles(self) -> None:
        """Name the palace on the landing, or else, when the preview names the room, in the heading."""
        learner, settings = self.study.learner(), self.study.library.settings
        palace, title = learner.palace, landing_title(self.study)
        parts = ["What next" if self._has_preview else title]
        if settings.depth is not Depth.RISING:
            parts.append(f"{settings.depth} depth")
        if learner.minutes:
            parts.append(f"{learner.minutes} min a day")
        if not learner.facts_on:
            parts.append("facts off")
        if settings.typing:
            parts.append("typed")
        self._landing.heading = " · ".join(parts)
        signs = signs_in_use(self._overlay, self.app.weak_facts)
        self._landing.border_subtitle = legend(signs, with_states=not self._has_preview)
        if self._has_preview:
            reached = f"lesson {learner.lesson:,} of {palace.end:,}" if learner.lesson else ""
            numbers = range(palace.start, palace.end + 1) if self._outlook else ()
            counts = state_counts(learner, self.app.review, numbers)
            self._heading.ends = _with_note(Content.styled(title, themes.CONCEPT), reached), counts

    def _update_footer(self) -> None:
        enter = _CHOOSE if self.focused else _STEP_IN
        if self.has_class("-narrow"):
            self._footer.keys = (enter, MENU_KEY, _QUIT, HELP_KEY)
        else:
            self._footer.keys = (_TODAY, enter, MENU_KEY, _STATS, _QUIT, HELP_KEY)

    # Going between the plan and the landing.

    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def follow_focus(self) -> None:
        self._update_footer()
        with self.app.reporting_errors():
            self.update_position()

    @on(LandingPanel.Chosen)
    async def take_step(self, event: LandingPanel.Chosen) -> None:
        self._landing.cursor = 0  # the list will be another once the step is done
        await self.app.run_action(event.action, self)

    def action_choose_step(self) -> None:
        self._landing.action_choose()

    def action_switch_pane(self) -> None:
        self._landing.cursor = 0
        self.set_focus(None if self.focused else self._landing)

    def action_back_to_plan(self) -> None:
        """Leave the landing, or else put out the lit thread."""
        if self.focused:
            self.set_focus(None)
        elif self.app.thread:
            self.app.thread = None
            self.update_widgets()

    # Moving about.

    @on(PlanView.Clicked)
    def click_plan(self, event: PlanView.Clicked) -> None:
        if event.station is not None:
            from palace_tui.tui.screens.station import open_station  # as for a room, below

            open_station(self.app, event.station)
        elif event.workbench:
            self.choose_room_to_test()
        elif event.room:
            self._select_or_step_in(event.room)

    @on(RoomList.Clicked)
    def click_room(self, event: RoomList.Clicked) -> None:
        self._select_or_step_in(event.room)

    def action_move(self, dx: int, dy: int) -> None:
        """Select the room in that direction. Below the lowest room lies the landing."""
        palace = self.study.palace
        if self.is_small:
            index = palace.rooms.index(self.room) + dx + dy
            room = palace.rooms[index].id if 0 <= index < len(palace.rooms) else None
        else:
            room = self.drawing.room_toward(self.room.id, dx, dy)
        if room:
            self._select(palace.find_room(room))
        elif dy > 0:
            self.action_switch_pane()

    def action_move_along_route(self, rooms: int) -> None:
        palace = self.study.palace
        self.action_go_to(palace.start + palace.rooms.index(self.room) + rooms)

    def action_go_to(self, room_number: int) -> None:
        """Rooms are numbered from 0 or from 1, as the palace's stations are."""
        palace = self.study.palace
        index = room_number - palace.start
        if 0 <= index < len(palace.rooms):
            self._select(palace.rooms[index])

    def action_step_in(self) -> None:
        from palace_tui.tui.screens.room import RoomScreen  # the first paint needs no page widgets

        self.app.push_screen(RoomScreen())

    def _select_or_step_in(self, room: str) -> None:
        with self.app.reporting_errors():
            if room == self.room.id and not self.focused:
                self.action_step_in()
            else:
                self._select(self.study.palace.find_room(room))

    def _select(self, room: Room) -> None:
        self.set_focus(None)
        lesson = self.study.learner().lesson
        self.app.here = lesson if lesson in room.numbers else room.numbers[0]

    # Starting something.

    def action_start_at(self, command: str, station: int) -> None:
        """Start something in the room of that station."""
        self.app.here = station
        self.action_start(command)

    def action_walk(self) -> None:
        """Walk to the current lesson, or along the thread if one is lit."""
        self.launch(Command.WALK, self.app.thread)


def _with_note(name: Content, note: str) -> Content:
    return name + Content.styled(f" · {note}", themes.NOTE) if note else name
