"""Inside a room. Concepts stay hidden until a station is opened, so that it can be walked in the head."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from palace_tui.activities.overlay import progress_overlay
from palace_tui.activities.station import station_glance
from palace_tui.floorplan.drawing import Drawing, draw_room
from palace_tui.model.palace import Room
from palace_tui.tui.screens.authoring import AuthoringScreen
from palace_tui.tui.screens.base import HELP_KEY
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.room_strip import RoomStrip
from palace_tui.tui.widgets.sheet import Sheet

_WIDEST = 110
_FOOTER = (
    Key("←→", "Move", "screen.step(1)"),
    Key("Enter", "Open", "screen.open"),
    Key("W", "Walk room", "screen.walk_room"),
    Key("o", "Lesson", "screen.lesson"),
    Key("Esc", "Back", "screen.dismiss"),
    HELP_KEY,
)


class RoomScreen(AuthoringScreen):
    HELP = "The stations stand as they do in the room. Moving past the last one leads into the next room."
    DEFAULT_CSS = """
    RoomScreen {
        align-horizontal: center;
        & PlanView { max-height: 50%; max-width: 110; }
        & RoomStrip { display: none; }
        & Sheet { margin-top: 1; }
        &.-narrow PlanView, &.-short PlanView { display: none; }
        &.-narrow RoomStrip, &.-short RoomStrip { display: block; }
        &.-short Sheet { margin-top: 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l,up,k,tab", "step(1)", "The next station (or l)", key_display="→"),
        Binding("left,h,down,j,shift+tab", "step(-1)", "The one before (or h)", key_display="←"),
        Binding("home", "to_end(0)", "First of the room", key_display="Home"),
        Binding("end", "to_end(-1)", "Last of the room", key_display="End"),
        Binding("enter,space", "open", "Open the station", key_display="Enter"),
        Binding("escape,q,backspace", "dismiss", "Back to the schematic", key_display="Esc"),
    ]

    def __init__(self, here: int) -> None:
        super().__init__()
        self.here = here
        self._drawn: tuple[Room, int, Drawing] | None = None
        self._plan, self._strip = PlanView(self._interior()), RoomStrip()
        self._frame, self._sheet = Frame(), Sheet()

    def compose(self) -> ComposeResult:
        yield from (self._plan, self._strip)
        with self._frame:
            yield self._sheet
        yield KeyBar(_FOOTER, classes="footer")

    def draw(self) -> None:
        overlay = progress_overlay(self.study)
        self._plan.show(overlay._replace(here=self.here, lit=self.app.lit), self._interior())
        self._strip.show(self.study.learner(), self.here)
        view = station_glance(self.study, self.here)
        self._frame.entitle(view.title)
        self._sheet.show(view)

    def on_resize(self) -> None:
        self._plan.show(self._plan.overlay, self._interior())

    def on_plan_view_clicked(self, event: PlanView.Clicked) -> None:
        if event.station == self.here:
            self.action_open()
        elif event.station is not None:
            self.stand_at(event.station)

    def action_step(self, step: int) -> None:
        self.stand_at(self.here + step)

    def action_to_end(self, end: int) -> None:
        self.stand_at(self.room.numbers[end])

    def action_open(self) -> None:
        self.open_station(self.here)

    def _interior(self) -> Drawing:
        room, width = self.room, min(self.app.size.width, _WIDEST) - 2
        if self._drawn is None or self._drawn[:2] != (room, width):
            self._drawn = room, width, draw_room(self.study.palace, room, width)
        return self._drawn[2]
